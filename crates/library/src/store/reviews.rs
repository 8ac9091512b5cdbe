//! Reviews, kept with their games. The coach gives each its key and its text.

use rusqlite::{Connection, OptionalExtension, Result, params};
use tengen_rules::Position;

use super::{Library, LibraryId};
use crate::Error;

/// So many reviews of games that are not in the library are kept: those that were used last.
const MAX_LOOSE_REVIEWS: u32 = 200;

impl Library {
    /// The review that is kept under this key. The other arguments are as for
    /// [`Library::keep_review`], since the game may have joined the library meanwhile.
    pub fn review(
        &mut self,
        key: &str,
        end: &Position,
        game: Option<LibraryId>,
    ) -> Result<Option<String>, Error> {
        let select = "SELECT review FROM reviews WHERE key = ?1";
        let review: Option<String> = self
            .read(|connection| connection.query_row(select, [key], |row| row.get(0)).optional())?;
        if let Some(review) = &review {
            self.keep_review(key, end, game, review)?;
        }
        Ok(review)
    }

    /// Keeps a review of the moves that lead to `end`, in place of any other with its key. It lasts
    /// as long as `game`, or else as long as a game of the library that has those moves.
    pub fn keep_review(
        &mut self,
        key: &str,
        end: &Position,
        game: Option<LibraryId>,
        review: &str,
    ) -> Result<(), Error> {
        let game = match game {
            Some(game) => Some(game),
            None => self.game_with_moves(end)?,
        };
        self.write(|connection| {
            // The game may have been deleted while it was open.
            connection.execute(
                "INSERT INTO reviews VALUES (
                     ?1,
                     (SELECT id FROM games WHERE id = ?2),
                     (SELECT coalesce(max(used), 0) + 1 FROM reviews WHERE game IS NULL),
                     ?3
                 )
                 ON CONFLICT (key) DO UPDATE SET
                     game = coalesce(game, excluded.game), used = excluded.used, review = ?3",
                params![key, game.map(|game| game.0), review],
            )?;
            forget_oldest(connection)
        })
    }

    fn game_with_moves(&self, end: &Position) -> Result<Option<LibraryId>, Error> {
        let reached = self.explore(end.rules().rule, end.board(), end.to_move())?.examples;
        let has_moves = |&id: &LibraryId| {
            self.get(id).is_ok_and(|record| {
                let moves = record.tree.main_moves().map(|(_, played)| played);
                moves.take(end.moves().len()).eq(end.moves().iter().copied())
            })
        };
        Ok(reached.iter().map(|game| game.id).find(has_moves))
    }
}

fn forget_oldest(connection: &Connection) -> Result<()> {
    let delete = "DELETE FROM reviews WHERE rowid IN (
                      SELECT rowid FROM reviews WHERE game IS NULL
                      ORDER BY used DESC LIMIT -1 OFFSET ?1
                  )";
    connection.execute(delete, [MAX_LOOSE_REVIEWS]).map(drop)
}
