//! What is read back from the database.

use std::{
    collections::{BTreeMap, BTreeSet},
    net::IpAddr,
};

use bevy::log::warn;
use rusqlite::{Connection, OptionalExtension, types::Type};
use serde::de::DeserializeOwned;
use tengen_rules::{Color, Seat};

use super::{
    Account, Friend,
    schema::FACT_VERSION,
    tournaments::{self, ReloadedTournament},
};
use crate::{
    game::{logged_outcome, replay},
    hosting::{Admin, HostKey},
    link::Unreadable,
    protocol::{Fact, GameId, Participant, PastGame, Snapshot, name_key},
};

const MAX_HISTORY_GAMES: i64 = 50;
const ANSWER_LIFE_SECONDS: i64 = 3600;

/// A game as the store has it.
#[derive(Debug, PartialEq)]
pub struct StoredGame {
    pub game: GameId,
    /// Seconds since 1970.
    pub played_at: i64,
    pub log: Vec<Fact>,
}

/// A finished game that one of its players has yet to be sent.
pub struct MissedGame {
    pub game: GameId,
    pub seat: Seat,
    pub log: Vec<Fact>,
    /// Seconds since 1970.
    pub played_at: i64,
}

/// All that a host keeps in memory from its start.
#[derive(Default)]
pub struct StartupData {
    pub key: Option<HostKey>,
    pub accounts: Vec<Account>,
    pub bans: BTreeMap<String, Option<IpAddr>>,
    pub in_play: Vec<StoredGame>,
    pub friend: Option<Friend>,
    pub tournaments: Vec<ReloadedTournament>,
    /// The keys of the names that have the role.
    pub organisers: BTreeSet<String>,
}

pub fn all<T>(
    connection: &Connection,
    query: &str,
    values: impl rusqlite::Params,
    read: impl Fn(&rusqlite::Row) -> rusqlite::Result<T>,
) -> rusqlite::Result<Vec<T>> {
    connection.prepare_cached(query)?.query_map(values, read)?.collect()
}

pub fn parsed<T: DeserializeOwned>(row: &rusqlite::Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(&row.get::<_, String>(column)?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
    })
}

/// A damaged account fails it all, or the name would go to whoever asked next. A damaged game does not.
pub fn startup_data(connection: &Connection) -> rusqlite::Result<StartupData> {
    let key = connection.query_row("SELECT * FROM host", [], |row| {
        Ok(HostKey { certificate: row.get(0)?, private: row.get(1)? })
    });
    let bans = all(connection, "SELECT * FROM bans", [], |row| {
        Ok((row.get(0)?, row.get::<_, Option<String>>(1)?.and_then(|ip| ip.parse().ok())))
    })?;
    let in_play = games_where(connection, "online AND NOT finished")?.into_iter().filter_map(
        |(game, played_at)| {
            let log = log(connection, game)
                .inspect_err(|why| warn!("game {} cannot be resumed: {why:?}", game.0));
            Some(StoredGame { game, played_at, log: log.ok()? })
        },
    );
    let in_play: Vec<StoredGame> = in_play.collect();
    Ok(StartupData {
        key: key.optional()?,
        accounts: all(connection, "SELECT account FROM players", [], |row| parsed(row, 0))?,
        bans: bans.into_iter().collect(),
        tournaments: tournaments::reload(connection, &in_play)?,
        in_play,
        friend: friend(connection)?,
        organisers: organisers(connection)?,
    })
}

/// A database that is only read is not migrated, and may lack the newer tables.
pub fn has_table(connection: &Connection, name: &str) -> rusqlite::Result<bool> {
    connection.prepare("SELECT 1 FROM sqlite_master WHERE name = ?1")?.exists([name])
}

fn friend(connection: &Connection) -> rusqlite::Result<Option<Friend>> {
    if !has_table(connection, "friend")? {
        return Ok(None);
    }
    connection.query_row("SELECT friend FROM friend", [], |row| parsed(row, 0)).optional()
}

fn organisers(connection: &Connection) -> rusqlite::Result<BTreeSet<String>> {
    if !has_table(connection, "organisers")? {
        return Ok(BTreeSet::new());
    }
    let keys: Vec<String> = all(connection, "SELECT key FROM organisers", [], |row| row.get(0))?;
    Ok(keys.into_iter().collect())
}

/// Oldest first. One that is damaged is left out.
pub fn missed(connection: &Connection, key: &str) -> rusqlite::Result<Vec<MissedGame>> {
    let query = "SELECT id, played_at FROM missed JOIN games ON id = missed.game
        WHERE player = ?1 ORDER BY missed.game";
    let games: Vec<(i64, i64)> = all(connection, query, [key], |row| row.try_into())?;
    let is_theirs =
        |player: &Participant| matches!(player, Participant::Named(name) if name_key(name) == key);
    let read = |(id, played_at): (i64, i64)| {
        let game = GameId(id as u64);
        let log = log(connection, game).ok()?;
        let (setup, _) = replay(&log).ok()?;
        let seat = Seat::BOTH.into_iter().find(|&seat| is_theirs(&setup.players[seat as usize]))?;
        let has_ended = logged_outcome(&log).is_some();
        has_ended.then_some(MissedGame { game, seat, log, played_at })
    };
    Ok(games.into_iter().filter_map(read).collect())
}

/// Each with the time of its last fact.
pub fn games_where(
    connection: &Connection,
    condition: &str,
) -> rusqlite::Result<Vec<(GameId, i64)>> {
    let query = format!("SELECT id, played_at FROM games WHERE {condition}");
    all(connection, &query, [], |row| Ok((GameId(row.get::<_, i64>(0)? as u64), row.get(1)?)))
}

pub fn log(connection: &Connection, game: GameId) -> Result<Vec<Fact>, Unreadable> {
    let query = "SELECT position, version, fact FROM facts WHERE game = ?1 ORDER BY position";
    facts(connection, query, game.0)
}

/// The log with this id, by a query for the position, the version and the JSON of each fact.
pub fn facts<T: DeserializeOwned>(
    connection: &Connection,
    query: &str,
    id: u64,
) -> Result<Vec<T>, Unreadable> {
    let rows: Vec<(i64, i64, String)> = all(connection, query, [id as i64], |row| row.try_into())
        .map_err(|_| Unreadable::Damaged)?;
    let read = |(expected, (position, version, json)): (i64, (i64, i64, String))| match version {
        _ if version > FACT_VERSION => Err(Unreadable::Newer),
        _ if position != expected => Err(Unreadable::Damaged),
        _ => serde_json::from_str::<T>(&json).map_err(|_| Unreadable::Damaged),
    };
    (0..).zip(rows).map(read).collect()
}

/// A player's last finished games, newest first.
pub fn history(connection: &Connection, key: &str) -> rusqlite::Result<Vec<PastGame>> {
    let query = "SELECT id, played_at FROM seats JOIN games ON id = seats.game
        WHERE player = ?1 AND finished ORDER BY seats.game DESC LIMIT ?2";
    let games: Vec<(i64, i64)> =
        all(connection, query, (key, MAX_HISTORY_GAMES), |row| row.try_into())?;
    let past = |(id, played_at): (i64, i64)| {
        let game = GameId(id as u64);
        let log = log(connection, game).ok()?;
        let (setup, played) = replay(&log).ok()?;
        let outcome = logged_outcome(&log)?;
        Some(PastGame {
            game,
            setup: setup.clone(),
            outcome,
            black: played.seat_of(Color::Black),
            played_at,
            moves: played.position().moves().len() as u16,
            board: Snapshot::of(played.position()),
        })
    };
    Ok(games.into_iter().filter_map(past).collect())
}

/// The administrator's commands that wait, each with the id of its row.
/// One that does not parse is from a later version, and is left for it.
pub fn commands_after(connection: &Connection, id: i64) -> rusqlite::Result<Vec<(i64, Admin)>> {
    let commands = all(connection, "SELECT * FROM orders WHERE id > ?1 ORDER BY id", [id], |row| {
        Ok(parsed(row, 1).ok().and_then(|command| Some((row.get(0).ok()?, command))))
    });
    Ok(commands?.into_iter().flatten().collect())
}

/// Takes an order out of its command's reach. Returns false if the command has withdrawn it.
pub fn claim_order(connection: &Connection, id: i64) -> rusqlite::Result<bool> {
    connection.execute("DELETE FROM orders WHERE id = ?1", [id]).map(|rows| rows > 0)
}

/// At a server's start: no command is waiting for these orders or answers any more.
pub fn drop_stale_orders(connection: &Connection, now: i64) -> rusqlite::Result<()> {
    for (id, command) in commands_after(connection, 0)? {
        if command.needs_running_server() {
            connection.execute("DELETE FROM orders WHERE id = ?1", [id])?;
        }
    }
    let oldest_kept = now - ANSWER_LIFE_SECONDS;
    connection.execute("DELETE FROM answers WHERE answered_at < ?1", [oldest_kept]).map(drop)
}
