//! The games that are ticked in the library's table.

use bevy::platform::collections::HashSet;
use tengen_library::LibraryId;

/// It holds only games that are listed, so nothing out of sight is exported or deleted.
#[derive(Default)]
pub struct Selection {
    games: HashSet<LibraryId>,
    /// The game that was last ticked or unticked, from which a range runs.
    anchor: Option<LibraryId>,
}

impl Selection {
    pub fn count(&self) -> usize {
        self.games.len()
    }

    pub fn contains(&self, game: LibraryId) -> bool {
        self.games.contains(&game)
    }

    /// Ticks or unticks a row. With `is_range`, the rows back to the last one follow it.
    pub fn toggle(&mut self, listed: &[LibraryId], row: usize, is_range: bool) {
        let Some(&game) = listed.get(row) else { return };
        let anchor = self.anchor.replace(game).filter(|_| is_range);
        let start = anchor.and_then(|id| listed.iter().position(|&it| it == id)).unwrap_or(row);
        let range = &listed[start.min(row)..=start.max(row)];
        if self.contains(game) {
            for game in range {
                self.games.remove(game);
            }
        } else {
            self.games.extend(range.iter().copied());
        }
    }

    pub fn select_all(&mut self, listed: &[LibraryId]) {
        self.games = listed.iter().copied().collect();
    }

    pub fn clear(&mut self) {
        *self = Selection::default();
    }

    /// The ticked games, as they are listed.
    pub fn in_order(&self, listed: &[LibraryId]) -> Vec<LibraryId> {
        listed.iter().copied().filter(|&game| self.contains(game)).collect()
    }

    /// Unticks the games that a new list lacks.
    pub fn narrow_to(&mut self, listed: &[LibraryId]) {
        if !self.games.is_empty() {
            self.games = self.in_order(listed).into_iter().collect();
        }
    }
}
