//! An array on the heap whose length is a power of two, so that an index needs a mask and no bounds check.

use std::ops::{Index, IndexMut};

pub struct MaskedArray<T, const N: usize>(pub Box<[T; N]>);

impl<T: Clone + Default, const N: usize> Default for MaskedArray<T, N> {
    fn default() -> Self {
        MaskedArray(vec![T::default(); N].try_into().ok().expect("the length is right"))
    }
}

impl<T, const N: usize> Index<u16> for MaskedArray<T, N> {
    type Output = T;

    #[inline(always)]
    fn index(&self, at: u16) -> &T {
        &self.0[usize::from(at) % N]
    }
}

impl<T, const N: usize> IndexMut<u16> for MaskedArray<T, N> {
    #[inline(always)]
    fn index_mut(&mut self, at: u16) -> &mut T {
        &mut self.0[usize::from(at) % N]
    }
}
