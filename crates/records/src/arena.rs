//! A list that grows without moving its items, and whose clones share what neither has changed.

use std::{
    mem,
    ops::{Index, IndexMut},
    sync::Arc,
};

/// The items in a chunk. Changing a shared item copies so many.
const CHUNK: usize = 2048;

#[derive(Clone, Debug)]
pub struct Arena<T> {
    full: Vec<Arc<Vec<T>>>,
    /// Never shared, so that reading a file seldom pays for a reference count.
    last: Vec<T>,
}

impl<T> Arena<T> {
    pub fn of(first: T) -> Arena<T> {
        Arena { full: Vec::new(), last: vec![first] }
    }

    pub fn len(&self) -> usize {
        self.full.len() * CHUNK + self.last.len()
    }

    /// Makes room for so many more items, as far as the last chunk holds them.
    pub fn reserve(&mut self, items: usize) {
        self.last.reserve_exact(items.min(CHUNK - self.last.len()));
    }

    pub fn push(&mut self, item: T) {
        if self.last.len() == CHUNK {
            self.full.push(Arc::new(mem::replace(&mut self.last, Vec::with_capacity(CHUNK))));
        }
        self.last.push(item);
    }
}

impl<T> Index<usize> for Arena<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        match self.full.get(index / CHUNK) {
            Some(chunk) => &chunk[index % CHUNK],
            None => &self.last[index - self.full.len() * CHUNK],
        }
    }
}

impl<T: Clone> IndexMut<usize> for Arena<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        let shared = self.full.len() * CHUNK;
        match self.full.get_mut(index / CHUNK) {
            Some(chunk) => &mut Arc::make_mut(chunk)[index % CHUNK],
            None => &mut self.last[index - shared],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clone_keeps_its_items_and_shares_the_chunks_that_were_not_changed() {
        let mut arena = Arena::of(0);
        for item in 1..3 * CHUNK {
            arena.push(item);
        }
        let before = arena.clone();
        arena[CHUNK] = 7;
        arena.push(8);
        assert!((0..before.len()).all(|index| before[index] == index));
        assert_eq!((arena[CHUNK], arena[3 * CHUNK], arena.len()), (7, 8, 3 * CHUNK + 1));
        assert!(Arc::ptr_eq(&arena.full[0], &before.full[0]));
    }
}
