//! Arithmetic on sixteen numbers at once: in AVX2, and in a portable twin that gives the same results.

#![allow(unsafe_code)]

use std::array::from_fn;

pub const LANES: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(32))]
pub struct Block(pub [i16; LANES]);

#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub struct Sums(pub [i32; LANES / 2]);

impl Block {
    #[inline(always)]
    pub const fn splat(value: i16) -> Block {
        Block([value; LANES])
    }
}

/// All of it wraps on overflow.
pub trait Simd {
    fn add(a: Block, b: Block) -> Block;
    fn sub(a: Block, b: Block) -> Block;
    fn max(a: Block, b: Block) -> Block;
    fn min(a: Block, b: Block) -> Block;
    /// Each sum gains the products of two neighbouring lanes.
    fn dot(sums: Sums, a: Block, b: Block) -> Sums;
    /// The two numbers in turn, in all lanes.
    fn alternate(pair: [i16; 2]) -> Block;
}

/// Work that is compiled once for each SIMD backend. `run` and all that it calls must be `#[inline(always)]`.
pub trait Kernel {
    fn run<S: Simd>(self);
}

/// Which instructions the net runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SimdBackend {
    /// Private, because it promises that the processor has them.
    is_avx2: bool,
}

impl SimdBackend {
    /// Plain Rust, which runs on any processor.
    pub const PORTABLE: SimdBackend = SimdBackend { is_avx2: false };

    /// The fastest that this processor supports.
    pub fn fastest() -> SimdBackend {
        #[cfg(target_arch = "x86_64")]
        return SimdBackend {
            is_avx2: is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2"),
        };
        #[cfg(not(target_arch = "x86_64"))]
        SimdBackend::PORTABLE
    }

    /// Its name, for reports.
    pub fn name(self) -> &'static str {
        if self.is_avx2 { "AVX2" } else { "portable" }
    }

    #[inline]
    pub(super) fn run(self, kernel: impl Kernel) {
        #[cfg(target_arch = "x86_64")]
        if self.is_avx2 {
            // SAFETY: `fastest` has found these features on this processor.
            return unsafe { avx2::run(kernel) };
        }
        kernel.run::<Portable>()
    }
}

struct Portable;

impl Simd for Portable {
    #[inline(always)]
    fn add(a: Block, b: Block) -> Block {
        Block(from_fn(|lane| a.0[lane].wrapping_add(b.0[lane])))
    }

    #[inline(always)]
    fn sub(a: Block, b: Block) -> Block {
        Block(from_fn(|lane| a.0[lane].wrapping_sub(b.0[lane])))
    }

    #[inline(always)]
    fn max(a: Block, b: Block) -> Block {
        Block(from_fn(|lane| a.0[lane].max(b.0[lane])))
    }

    #[inline(always)]
    fn min(a: Block, b: Block) -> Block {
        Block(from_fn(|lane| a.0[lane].min(b.0[lane])))
    }

    #[inline(always)]
    fn dot(sums: Sums, a: Block, b: Block) -> Sums {
        let products: [i32; LANES] = from_fn(|lane| i32::from(a.0[lane]) * i32::from(b.0[lane]));
        Sums(from_fn(|at| {
            sums.0[at].wrapping_add(products[2 * at].wrapping_add(products[2 * at + 1]))
        }))
    }

    #[inline(always)]
    fn alternate(pair: [i16; 2]) -> Block {
        Block(from_fn(|lane| pair[lane % 2]))
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::{arch::x86_64::*, mem::transmute};

    use super::{Block, Kernel, Simd, Sums};

    struct Avx2;

    #[target_feature(enable = "avx2,bmi1,bmi2")]
    pub fn run(kernel: impl Kernel) {
        kernel.run::<Avx2>()
    }

    macro_rules! lanewise {
        ($($name:ident: $instruction:ident),*) => {$(
            #[inline(always)]
            fn $name(a: Block, b: Block) -> Block {
                // SAFETY: `Avx2` is named only in `run`, and any 32 bytes are a block or a register.
                unsafe { transmute::<__m256i, Block>($instruction(register(a), register(b))) }
            }
        )*};
    }

    #[inline(always)]
    fn register(block: Block) -> __m256i {
        // SAFETY: any 32 bytes are a register.
        unsafe { transmute(block) }
    }

    impl Simd for Avx2 {
        lanewise!(add: _mm256_add_epi16, sub: _mm256_sub_epi16, max: _mm256_max_epi16, min: _mm256_min_epi16);

        #[inline(always)]
        fn dot(sums: Sums, a: Block, b: Block) -> Sums {
            // SAFETY: as above.
            unsafe {
                let products = _mm256_madd_epi16(register(a), register(b));
                transmute(_mm256_add_epi32(transmute::<Sums, __m256i>(sums), products))
            }
        }

        #[inline(always)]
        fn alternate(pair: [i16; 2]) -> Block {
            // SAFETY: as above, and any four bytes are an `i32`.
            unsafe { transmute(_mm256_set1_epi32(transmute::<[i16; 2], i32>(pair))) }
        }
    }
}
