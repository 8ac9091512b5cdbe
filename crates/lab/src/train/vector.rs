//! Short vectors of floats. They are passed by value, so that the compiler keeps them in vector registers.

use std::ops::{Add, AddAssign, Mul, Sub};

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Vector<const N: usize>(pub [f32; N]);

impl<const N: usize> Vector<N> {
    pub const ZERO: Self = Vector([0.0; N]);

    /// From the start of the slice.
    #[inline(always)]
    pub fn load(from: &[f32]) -> Self {
        Vector(*from.first_chunk().expect("the slice holds a vector"))
    }

    #[inline(always)]
    pub fn add_to(self, to: &mut [f32]) {
        let sum = self + Vector::load(to);
        to[..N].copy_from_slice(&sum.0);
    }

    #[inline(always)]
    pub fn zip(mut self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for at in 0..N {
            self.0[at] = combine(self.0[at], other.0[at]);
        }
        self
    }

    /// Between zero and the most.
    #[inline(always)]
    pub fn clipped(self, max: f32) -> Self {
        let positive = self.zip(Self::ZERO, |value, zero| if value > zero { value } else { zero });
        positive.zip(Vector([max; N]), |value, max| if value < max { value } else { max })
    }

    /// Of gradients by clipped values, those that pass through the clipping.
    #[inline(always)]
    pub fn through(self, clipped: Self, max: f32) -> Self {
        // One comparison, because the compiler does not vectorise two.
        let room =
            clipped.zip(clipped, |value, _| if value < max - value { value } else { max - value });
        self.zip(room, |gradient, room| if room > 0.0 { gradient } else { 0.0 })
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        let mut sums = Vector::<8>::ZERO;
        for eight in self.zip(other, |a, b| a * b).0.as_chunks::<8>().0 {
            sums += Vector(*eight);
        }
        let [a, b, c, d] = (Vector::<4>::load(&sums.0) + Vector::load(&sums.0[4..])).0;
        (a + c) + (b + d)
    }

    /// This bias plus each input times its run of the matrix.
    #[inline(always)]
    pub fn dense(mut self, inputs: &[f32], matrix: &[f32]) -> Self {
        for (&input, run) in inputs.iter().zip(matrix.as_chunks::<N>().0) {
            // Many inputs are zero. The test also keeps the compiler from vectorising across the runs.
            if input != 0.0 {
                self += Vector(*run) * input;
            }
        }
        self
    }

    /// From these gradients by a dense layer's outputs, adds those by its matrix and returns those by its inputs.
    /// An input of zero has been clipped, so it gets none.
    #[inline(always)]
    pub fn dense_backward<const INPUTS: usize>(
        self,
        inputs: &Vector<INPUTS>,
        matrix: &[f32],
        by_matrix: &mut [f32],
    ) -> Vector<INPUTS> {
        let mut by_inputs = Vector::ZERO;
        for at in (0..INPUTS).filter(|&at| inputs.0[at] != 0.0) {
            by_inputs.0[at] = self.dot(Vector::load(&matrix[at * N..]));
            (self * inputs.0[at]).add_to(&mut by_matrix[at * N..]);
        }
        by_inputs
    }
}

impl<const N: usize> Add for Vector<N> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl<const N: usize> AddAssign for Vector<N> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const N: usize> Sub for Vector<N> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a - b)
    }
}

impl<const N: usize> Mul<f32> for Vector<N> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, scale: f32) -> Self {
        self.zip(self, |a, _| a * scale)
    }
}
