//! Arithmetic on 32 bytes at once: in AVX2, and in a portable twin that gives the same results.

#![allow(unsafe_code)]

use std::ops::{Add, Sub};

use bytemuck::cast;
use wide::{i8x32, i16x16, i32x8, u8x32, u16x16};

pub const LANES: usize = 16;

/// Signed, except where an operation says that it reads them as unsigned.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(32))]
pub struct Bytes(pub [i8; 2 * LANES]);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(32))]
pub struct Words(pub [i16; LANES]);

#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub struct Sums(pub [i32; LANES / 2]);

impl Bytes {
    #[inline(always)]
    pub const fn splat(value: i8) -> Bytes {
        Bytes([value; 2 * LANES])
    }
}

impl Words {
    #[inline(always)]
    pub const fn splat(value: i16) -> Words {
        Words([value; LANES])
    }
}

impl Sums {
    #[inline(always)]
    pub fn total(self) -> i32 {
        self.0.into_iter().fold(0, i32::wrapping_add)
    }
}

/// What does not saturate wraps on overflow.
pub trait Simd {
    fn add(a: Bytes, b: Bytes) -> Bytes;
    fn sub(a: Bytes, b: Bytes) -> Bytes;
    fn max(a: Bytes, b: Bytes) -> Bytes;
    fn min(a: Bytes, b: Bytes) -> Bytes;
    fn saturating_add(a: Bytes, b: Bytes) -> Bytes;
    fn saturating_add_unsigned(a: Bytes, b: Bytes) -> Bytes;
    fn saturating_sub_unsigned(a: Bytes, b: Bytes) -> Bytes;
    /// The even bytes and the odd ones, read as unsigned.
    fn widen(bytes: Bytes) -> [Words; 2];

    fn add_words(a: Words, b: Words) -> Words;
    fn min_words(a: Words, b: Words) -> Words;
    fn saturating_add_words(a: Words, b: Words) -> Words;
    /// Each sum gains the products of two neighbouring lanes.
    fn dot(sums: Sums, a: Words, b: Words) -> Sums;
    /// The two numbers in turn, in all lanes.
    fn alternate(pair: [i16; 2]) -> Words;
}

/// Work that is compiled once for each SIMD backend. `run` and all that it calls must be `#[inline(always)]`.
pub trait Kernel {
    fn run<S: Simd>(self);
}

/// Which instructions the net runs on. Having one is proof that the processor has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SimdBackend(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
}

impl SimdBackend {
    /// It runs on any processor.
    pub const PORTABLE: SimdBackend = SimdBackend(Instructions::Portable);

    /// All that this processor supports, the fastest first.
    pub fn supported() -> impl Iterator<Item = SimdBackend> {
        let all = [
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx2, x86::has_avx2()),
            (Instructions::Portable, true),
        ];
        all.into_iter().filter_map(|(it, is_supported)| is_supported.then_some(SimdBackend(it)))
    }

    /// The fastest that this processor supports.
    pub fn fastest() -> SimdBackend {
        SimdBackend::supported().next().unwrap_or(SimdBackend::PORTABLE)
    }

    /// Its name, for reports.
    pub fn name(self) -> &'static str {
        match self.0 {
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "AVX2",
        }
    }

    #[inline]
    pub(crate) fn run(self, kernel: impl Kernel) {
        match self.0 {
            Instructions::Portable => run_portable(kernel),
            // SAFETY: `supported` has found these features on this processor.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { x86::run_avx2(kernel) },
        }
    }
}

/// Kept out of line, so that its frame does not weigh on the callers that take the other path.
#[inline(never)]
fn run_portable(kernel: impl Kernel) {
    kernel.run::<Portable>()
}

/// Starts to fetch a value into the cache. It does nothing on other processors than x86-64.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// By the vectors that every processor of the target has: SSE2, NEON or WebAssembly's.
struct Portable;

macro_rules! portable {
    ($($name:ident($vector:ident as $lanes:ident): $operation:ident;)*) => {$(
        #[inline(always)]
        fn $name(a: $vector, b: $vector) -> $vector {
            $vector(cast($lanes::$operation(cast(a.0), cast::<_, $lanes>(b.0))))
        }
    )*};
}

impl Simd for Portable {
    portable! {
        add(Bytes as i8x32): add;
        sub(Bytes as i8x32): sub;
        max(Bytes as i8x32): max;
        min(Bytes as i8x32): min;
        saturating_add(Bytes as i8x32): saturating_add;
        saturating_add_unsigned(Bytes as u8x32): saturating_add;
        saturating_sub_unsigned(Bytes as u8x32): saturating_sub;
        add_words(Words as i16x16): add;
        min_words(Words as i16x16): min;
        saturating_add_words(Words as i16x16): saturating_add;
    }

    #[inline(always)]
    fn widen(bytes: Bytes) -> [Words; 2] {
        const { assert!(cfg!(target_endian = "little")) };
        let words: u16x16 = cast(bytes.0);
        [Words(cast(words & u16x16::splat(0xFF))), Words(cast(words >> 8))]
    }

    #[inline(always)]
    fn dot(sums: Sums, a: Words, b: Words) -> Sums {
        Sums(cast(i32x8::from(sums.0) + i16x16::from(a.0).dot(i16x16::from(b.0))))
    }

    #[inline(always)]
    fn alternate(pair: [i16; 2]) -> Words {
        Words(cast(i32x8::splat(cast(pair))))
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::{arch::x86_64::*, mem::transmute};

    use super::{Bytes, Kernel, Simd, Sums, Words};

    struct Avx2;

    pub fn has_avx2() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
    }

    #[target_feature(enable = "avx2,bmi1,bmi2")]
    pub fn run_avx2(kernel: impl Kernel) {
        kernel.run::<Avx2>()
    }

    macro_rules! lanewise {
        ($($name:ident($vector:ident): $instruction:ident;)*) => {$(
            #[inline(always)]
            fn $name(a: $vector, b: $vector) -> $vector {
                // SAFETY: `Avx2` is named only where its features are enabled, and any 32 bytes
                // are a vector or a register.
                unsafe {
                    let [a, b] = transmute::<[$vector; 2], [__m256i; 2]>([a, b]);
                    transmute::<__m256i, $vector>($instruction(a, b))
                }
            }
        )*};
    }

    impl Simd for Avx2 {
        lanewise! {
            add(Bytes): _mm256_add_epi8;
            sub(Bytes): _mm256_sub_epi8;
            max(Bytes): _mm256_max_epi8;
            min(Bytes): _mm256_min_epi8;
            saturating_add(Bytes): _mm256_adds_epi8;
            saturating_add_unsigned(Bytes): _mm256_adds_epu8;
            saturating_sub_unsigned(Bytes): _mm256_subs_epu8;
            add_words(Words): _mm256_add_epi16;
            min_words(Words): _mm256_min_epi16;
            saturating_add_words(Words): _mm256_adds_epi16;
        }

        #[inline(always)]
        fn widen(bytes: Bytes) -> [Words; 2] {
            // SAFETY: as above.
            unsafe {
                let bytes = transmute::<Bytes, __m256i>(bytes);
                let even = _mm256_and_si256(bytes, _mm256_set1_epi16(0xFF));
                transmute::<[__m256i; 2], [Words; 2]>([even, _mm256_srli_epi16::<8>(bytes)])
            }
        }

        #[inline(always)]
        fn dot(sums: Sums, a: Words, b: Words) -> Sums {
            // SAFETY: as above.
            unsafe {
                let [a, b] = transmute::<[Words; 2], [__m256i; 2]>([a, b]);
                let sums = transmute::<Sums, __m256i>(sums);
                transmute::<__m256i, Sums>(_mm256_add_epi32(sums, _mm256_madd_epi16(a, b)))
            }
        }

        #[inline(always)]
        fn alternate(pair: [i16; 2]) -> Words {
            // SAFETY: as above, and any four bytes are an `i32`.
            unsafe { transmute(_mm256_set1_epi32(transmute::<[i16; 2], i32>(pair))) }
        }
    }
}
