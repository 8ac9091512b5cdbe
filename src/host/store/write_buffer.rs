//! The games that the host has: those in the database, and what a failing disk has not taken yet.

use std::collections::BTreeMap;

use bevy::log::warn;
use tengen_rules::{Color, Seat, Step};
use tengen_tournament::BoardId;

use super::{Database, Entry, MissedGame, Row, StoredTournament, link, queries, tournaments};
use crate::{
    disk::StorageError,
    game::{logged_outcome, replay},
    hosting::Admin,
    link::{SavedGame, Unreadable},
    protocol::{
        Fact, GAMES_PAGE_BYTES, GameId, GamesPage, LinkSecret, LiveBoard, LiveGame, Participant,
        PastGame, TournamentGame, TournamentId, encode, name_key,
    },
    runtime::seconds_since_1970,
};

pub struct WriteBuffer {
    database: Option<Database>,
    unsaved: Vec<Entry>,
    is_failing: bool,
    last_command: i64,
    last_link: Option<LinkSecret>,
}

impl WriteBuffer {
    pub fn new(database: Option<Database>) -> WriteBuffer {
        if let Some(database) = database.as_ref().filter(|database| database.takes_commands)
            && let Err(error) =
                queries::drop_stale_orders(&database.connection, seconds_since_1970())
        {
            warn!("old orders could not be dropped: {error}");
        }
        // Whoever opened a database that cannot be written has already said so.
        let is_failing = database.as_ref().is_some_and(|database| database.fault().is_some());
        WriteBuffer { database, unsaved: Vec::new(), is_failing, last_command: 0, last_link: None }
    }

    /// With no database, only the facts are of any use later.
    pub fn add(&mut self, entries: Vec<Entry>) {
        for entry in entries {
            match entry {
                _ if self.database.is_some() => self.unsaved.push(entry),
                Entry::Fact(_) => self.unsaved.push(entry),
                Entry::Erase { game, .. } => self.drop_unsaved(game),
                _ => {}
            }
        }
    }

    fn drop_unsaved(&mut self, game: GameId) {
        self.unsaved.retain(|entry| !matches!(entry, Entry::Fact(row) if row.game == game));
    }

    /// Whether there is something to try again, or to look out for.
    pub fn needs_polling(&self) -> bool {
        self.database.as_ref().is_some_and(|it| it.takes_commands || !self.unsaved.is_empty())
    }

    /// Writes what is unsaved. Returns the result if writing has just started or stopped failing.
    pub fn flush(&mut self) -> Option<Result<(), StorageError>> {
        let database = self.database.as_mut().filter(|_| !self.unsaved.is_empty())?;
        let written = database.append(&self.unsaved);
        if written.is_ok() {
            self.unsaved.clear();
        }
        let was_failing = std::mem::replace(&mut self.is_failing, written.is_err());
        (was_failing != self.is_failing).then_some(written)
    }

    /// An order that its command may withdraw is claimed first, so that it is never both withdrawn
    /// and obeyed. Any other stays until it is answered, and so outlasts a crash.
    pub fn new_commands(&mut self) -> Vec<(i64, Admin)> {
        let Some(database) = self.database.as_ref().filter(|it| it.takes_commands) else {
            return Vec::new();
        };
        let connection = &database.connection;
        let mut commands =
            queries::commands_after(connection, self.last_command).unwrap_or_default();
        if let Some(&(id, _)) = commands.last() {
            self.last_command = id;
        }
        commands.retain(|(id, command)| {
            !command.needs_running_server()
                || queries::claim_order(connection, *id)
                    .inspect_err(|error| warn!("a command could not be taken: {error}"))
                    .unwrap_or(false)
        });
        commands
    }

    /// The secret of a server's link, if it is not the one that was returned last.
    pub fn new_link(&mut self) -> Option<LinkSecret> {
        let database = self.database.as_ref().filter(|database| database.takes_commands)?;
        let secret = link::read(&database.connection).ok()??.secret;
        (self.last_link.replace(secret) != Some(secret)).then_some(secret)
    }

    pub fn missed(&self, key: &str) -> Vec<MissedGame> {
        self.database
            .as_ref()
            .and_then(|it| queries::missed(&it.connection, key).ok())
            .unwrap_or_default()
    }

    fn unsaved_rows(&self) -> impl Iterator<Item = &Row> {
        self.unsaved.iter().filter_map(|entry| match entry {
            Entry::Fact(row) => Some(row),
            _ => None,
        })
    }

    pub fn log(&self, game: GameId) -> Result<Vec<Fact>, Unreadable> {
        let mut log = self
            .database
            .as_ref()
            .map_or(Ok(Vec::new()), |it| queries::log(&it.connection, game))?;
        log.extend(self.unsaved_rows().filter(|row| row.game == game).map(|row| row.fact.clone()));
        Ok(log)
    }

    pub fn history(&self, name: &str) -> Vec<PastGame> {
        self.database
            .as_ref()
            .and_then(|it| queries::history(&it.connection, &name_key(name)).ok())
            .unwrap_or_default()
    }

    pub fn finished_tournament(&self, id: TournamentId) -> Option<Box<StoredTournament>> {
        tournaments::read_finished(&self.database.as_ref()?.connection, id).map(Box::new)
    }

    /// As many of these games as fill a page. One that is damaged or unfinished is left out.
    pub fn games_page(
        &self,
        tournament: TournamentId,
        boards: Vec<(BoardId, GameId)>,
    ) -> GamesPage {
        let mut page = GamesPage { tournament, games: Vec::new(), next: None };
        let mut bytes = 0;
        for (board, game) in boards {
            if bytes >= GAMES_PAGE_BYTES {
                page.next = Some(board);
                break;
            }
            let log = self.log(game).unwrap_or_default();
            if logged_outcome(&log).is_some() && replay(&log).is_ok() {
                bytes += encode(&log).len();
                page.games.push((board, log));
            }
        }
        page
    }

    /// How a tournament game ended, with no ratings. `None` for any other, which may be private.
    pub fn final_board(&self, id: GameId) -> Option<LiveBoard> {
        let log = self.log(id).ok().filter(|log| TournamentGame::of(log).is_some())?;
        let outcome = logged_outcome(&log)?;
        let (setup, game) = replay(&log).ok()?;
        let last_reading = log.iter().rev().find_map(|fact| match *fact {
            Fact::Clocked(left) => Some(left),
            _ => None,
        });
        let left = last_reading.unwrap_or_default();
        Some(LiveBoard {
            game: LiveGame::of(id, setup, &game, [None, None]),
            left_ms: Color::BOTH.map(|color| left[game.seat_of(color) as usize]),
            running: None,
            outcome: Some(outcome),
        })
    }

    /// The suspended solo and local games, newest first. One that nobody has moved in is left out.
    pub fn unfinished(&self) -> Vec<(GameId, Result<SavedGame, Unreadable>)> {
        let stored = self
            .database
            .iter()
            .flat_map(|it| queries::games_where(&it.connection, "NOT online AND NOT finished"));
        let mut played: BTreeMap<GameId, i64> = stored.flatten().collect();
        played.extend(
            self.unsaved_rows().filter(|row| !row.is_online).map(|row| (row.game, row.time)),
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
        let (setup, game) = replay(&log).map_err(|_| Unreadable::Damaged)?;
        let setup = setup.clone();
        let moves = game.position().moves().len();
        let is_by_hand =
            |&(seat, _): &(Seat, Step)| setup.players[seat as usize] == Participant::Local;
        let is_suspended = game.steps().iter().any(is_by_hand) && logged_outcome(&log).is_none();
        Ok(is_suspended.then_some(SavedGame { setup, moves, log, played_at }))
    }

    pub fn delete(&mut self, game: GameId) -> Result<(), StorageError> {
        if let Some(database) = &mut self.database {
            database.delete(game)?;
        }
        self.drop_unsaved(game);
        Ok(())
    }
}
