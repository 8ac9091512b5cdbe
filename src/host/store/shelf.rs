//! The games that the host has: those in the database, and what a failing disk has not taken yet.

use std::collections::BTreeMap;

use super::{Database, Row};
use crate::{
    game::replay,
    protocol::{Fact, GameId, Participant, Report, SavedGame, StorageTrouble, Unreadable},
};

/// Past this many unwritten facts, those of networked games are given up, to bound the memory used.
const MOST_UNSAVED_ROWS: usize = 50_000;

pub struct Shelf {
    database: Option<Database>,
    unsaved: Vec<Row>,
    is_failing: bool,
}

impl Shelf {
    pub fn new(database: Option<Database>) -> Shelf {
        // Whoever opened a database that cannot be written has already said so.
        let is_failing = database.as_ref().is_some_and(|database| !database.is_writable());
        Shelf { database, unsaved: Vec::new(), is_failing }
    }

    pub fn add(&mut self, rows: Vec<Row>) {
        self.unsaved.extend(rows);
    }

    /// Writes what is unsaved, and reports when writing starts or stops failing.
    pub fn flush(&mut self) -> Option<Report> {
        let database = self.database.as_mut().filter(|_| !self.unsaved.is_empty());
        let written = database.map(|database| database.append(&self.unsaved));
        if self.unsaved.len() > MOST_UNSAVED_ROWS {
            self.unsaved.retain(|row| !row.is_online);
        }
        let written = written?;
        let was_failing = std::mem::replace(&mut self.is_failing, written.is_err());
        match written {
            Ok(()) => {
                self.unsaved.clear();
                was_failing.then_some(Report::StorageRecovered)
            }
            Err(trouble) => (!was_failing).then_some(Report::Storage(trouble)),
        }
    }

    pub fn log(&self, game: GameId) -> Result<Vec<Fact>, Unreadable> {
        let mut log =
            self.database.as_ref().map_or(Ok(Vec::new()), |database| database.log(game))?;
        log.extend(self.unsaved.iter().filter(|row| row.game == game).map(|row| row.fact.clone()));
        Ok(log)
    }

    /// The suspended solo and local games, newest first. One that nobody has moved in is left out.
    pub fn unfinished(&self) -> Vec<(GameId, Result<SavedGame, Unreadable>)> {
        let mut played: BTreeMap<GameId, i64> =
            self.database.iter().flat_map(Database::unfinished).collect();
        played.extend(
            self.unsaved.iter().filter(|row| !row.is_online).map(|row| (row.game, row.time)),
        );
        let mut played: Vec<(GameId, i64)> = played.into_iter().collect();
        played.sort_by_key(|&(game, time)| std::cmp::Reverse((time, game)));
        let listed = played
            .into_iter()
            .map(|(game, time)| Some((game, self.summary(game, time).transpose()?)));
        listed.flatten().collect()
    }

    fn summary(&self, game: GameId, played_at: i64) -> Result<Option<SavedGame>, Unreadable> {
        let log = self.log(game)?;
        let (setup, position) = replay(&log).map_err(|_| Unreadable::Damaged)?;
        let moves = position.moves().to_vec();
        let ai_opened = matches!(setup.players[0], Participant::Ai(_));
        let is_suspended =
            moves.len() > usize::from(ai_opened) && !matches!(log.last(), Some(Fact::Ended(_)));
        Ok(is_suspended.then(|| SavedGame { setup: setup.clone(), moves, played_at }))
    }

    pub fn delete(&mut self, game: GameId) -> Result<(), StorageTrouble> {
        self.database.as_mut().map_or(Ok(()), |database| database.delete(game))?;
        self.unsaved.retain(|row| row.game != game);
        Ok(())
    }
}
