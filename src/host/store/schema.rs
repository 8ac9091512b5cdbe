//! The database's tables, and how entries go into them. `docs/development/formats.md` describes them.

use std::net::IpAddr;

use rusqlite::{Connection, Transaction, params};
use rusqlite_migration::M;
use tengen_tournament::{Fact as TournamentFact, Logged};

use crate::{
    host::store::{Account, Friend},
    hosting::{AdminAnswer, HostKey, RelayAddress},
    protocol::{Fact, GameId, Participant, Terms, TournamentId, name_key},
};

/// The version of the JSON in a row of `facts` or `tournament_facts`.
pub const FACT_VERSION: i64 = 1;
/// The first version of the schema in which the server's commands can leave orders.
pub const ORDERS_SINCE: usize = 2;
/// For each player; the newest are kept. So many of the longest logs still fit a client's queue.
const MAX_MISSED_GAMES: i64 = 20;
/// The schema's version is the number of these. Add to the list, and never change an entry.
pub const MIGRATIONS: &[M] = &[
    M::up(
        "CREATE TABLE games (
             id        INTEGER PRIMARY KEY,
             online    INTEGER NOT NULL,
             finished  INTEGER NOT NULL,
             played_at INTEGER NOT NULL
         ) STRICT;
         CREATE INDEX suspended_games ON games (played_at) WHERE NOT online AND NOT finished;
         CREATE TABLE facts (
             game     INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
             position INTEGER NOT NULL,
             version  INTEGER NOT NULL,
             fact     TEXT NOT NULL,
             PRIMARY KEY (game, position)
         ) STRICT, WITHOUT ROWID;",
    ),
    M::up(
        "CREATE INDEX games_in_play ON games (id) WHERE online AND NOT finished;
         CREATE TABLE players (key TEXT PRIMARY KEY, account TEXT NOT NULL) STRICT;
         CREATE TABLE seats (
             player TEXT NOT NULL,
             game   INTEGER NOT NULL,
             PRIMARY KEY (player, game)
         ) STRICT, WITHOUT ROWID;
         CREATE TABLE bans (target TEXT PRIMARY KEY, address TEXT) STRICT;
         CREATE TABLE host (certificate BLOB NOT NULL, private_key BLOB NOT NULL) STRICT;
         CREATE TABLE orders (id INTEGER PRIMARY KEY AUTOINCREMENT, command TEXT NOT NULL) STRICT;",
    ),
    // Each rating is dated by its player's last rated game under that rule.
    M::up(
        "UPDATE players SET account = json_set(account, '$.ratings', json((
             SELECT json_group_object(rating.key, json_set(rating.value, '$.rated_at', coalesce(
                 (SELECT max(games.played_at)
                  FROM seats
                  JOIN games ON games.id = seats.game
                  JOIN facts ON facts.game = games.id AND facts.position = 0
                  WHERE seats.player = players.key AND games.finished
                    AND CASE WHEN json_valid(facts.fact) THEN
                        json_extract(facts.fact, '$.started.rated')
                        AND json_extract(facts.fact, '$.started.rules.rule') = rating.key
                    END),
                 CAST(strftime('%s', 'now') AS INTEGER))))
             FROM json_each(players.account, '$.ratings') AS rating)));
         CREATE TABLE missed (
             player TEXT NOT NULL,
             game   INTEGER NOT NULL,
             PRIMARY KEY (player, game)
         ) STRICT, WITHOUT ROWID;
         CREATE TABLE friend (id INTEGER PRIMARY KEY CHECK (id = 1), friend TEXT NOT NULL) STRICT;
         CREATE TABLE link (
             id           INTEGER PRIMARY KEY CHECK (id = 1),
             secret       TEXT NOT NULL,
             public_relay TEXT
         ) STRICT;",
    ),
    M::up(
        "CREATE TABLE tournaments (
             id        INTEGER PRIMARY KEY,
             terms     TEXT NOT NULL,
             finished  INTEGER NOT NULL,
             played_at INTEGER NOT NULL DEFAULT 0
         ) STRICT;
         CREATE TABLE tournament_facts (
             tournament INTEGER NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
             position   INTEGER NOT NULL,
             version    INTEGER NOT NULL,
             fact       TEXT NOT NULL,
             PRIMARY KEY (tournament, position)
         ) STRICT, WITHOUT ROWID;
         CREATE TABLE organisers (key TEXT PRIMARY KEY) STRICT;
         CREATE TABLE answers (
             id          INTEGER PRIMARY KEY,
             answer      TEXT NOT NULL,
             answered_at INTEGER NOT NULL
         ) STRICT;",
    ),
];

pub struct Row {
    pub game: GameId,
    pub index: usize,
    pub is_online: bool,
    /// Seconds since 1970.
    pub time: i64,
    pub fact: Fact,
}

pub struct TournamentRow {
    pub tournament: TournamentId,
    pub terms: Terms,
    pub index: usize,
    pub logged: Logged,
}

pub enum Entry {
    Fact(Row),
    TournamentFact(TournamentRow),
    /// Whether the name with this key has the organiser's role.
    Organiser(String, bool),
    /// An aborted game, with the keys of its players. Its row in `games` stays, so that a player
    /// who comes back and asks for its number is not given another game.
    Erase {
        game: GameId,
        players: Vec<String>,
    },
    Account(Account),
    Ban(String, Option<IpAddr>),
    Unban(String),
    HostKey(HostKey),
    /// One of the `orders` has been carried out or refused.
    Answer {
        order: i64,
        answer: AdminAnswer,
        /// Seconds since 1970.
        time: i64,
    },
    /// The player with this name's key has yet to hear how this game ended.
    Missed(String, GameId),
    /// Now they have heard.
    Delivered(String, GameId),
    Friend(Option<Friend>),
    /// The public relay that a server's link names.
    PublicRelay(RelayAddress),
}

/// Writes all of the entries, or none.
pub fn append(connection: &mut Connection, entries: &[Entry]) -> rusqlite::Result<()> {
    let transaction = connection.transaction()?;
    let run = |sql: &str, values: &[&dyn rusqlite::ToSql]| {
        transaction.prepare_cached(sql)?.execute(values).map(drop)
    };
    for entry in entries {
        match entry {
            Entry::Fact(row) => append_fact(&transaction, row),
            Entry::TournamentFact(row) => append_tournament_fact(&transaction, row),
            Entry::Organiser(key, true) => run("REPLACE INTO organisers VALUES (?1)", params![key]),
            Entry::Organiser(key, false) => {
                run("DELETE FROM organisers WHERE key = ?1", params![key])
            }
            Entry::Erase { game, players } => erase(&transaction, *game, players),
            Entry::Account(account) => run(
                "REPLACE INTO players VALUES (?1, ?2)",
                params![name_key(&account.name), json(account)],
            ),
            Entry::Ban(target, ip) => run(
                "REPLACE INTO bans VALUES (?1, ?2)",
                params![target, ip.map(|ip| ip.to_string())],
            ),
            Entry::Unban(target) => run("DELETE FROM bans WHERE target = ?1", params![target]),
            Entry::HostKey(key) => {
                run("INSERT INTO host VALUES (?1, ?2)", params![key.certificate, key.private])
            }
            Entry::Answer { order, answer, time } => {
                run("DELETE FROM orders WHERE id = ?1", params![order])?;
                run("REPLACE INTO answers VALUES (?1, ?2, ?3)", params![order, json(answer), time])
            }
            Entry::Missed(player, game) => add_missed(&transaction, player, *game),
            Entry::Delivered(player, game) => run(
                "DELETE FROM missed WHERE player = ?1 AND game = ?2",
                params![player, game.0 as i64],
            ),
            Entry::Friend(Some(friend)) => {
                run("REPLACE INTO friend VALUES (1, ?1)", params![json(friend)])
            }
            Entry::Friend(None) => run("DELETE FROM friend", &[]),
            Entry::PublicRelay(relay) => {
                run("UPDATE link SET public_relay = ?1", params![relay.to_string()])
            }
        }?;
    }
    transaction.commit()
}

fn append_fact(transaction: &Transaction, row: &Row) -> rusqlite::Result<()> {
    let game = row.game.0 as i64;
    let is_finished = matches!(row.fact, Fact::Ended(_));
    let upsert = "INSERT INTO games VALUES (?1, ?2, ?3, ?4)
                  ON CONFLICT (id) DO UPDATE SET finished = ?3, played_at = ?4";
    transaction.prepare_cached(upsert)?.execute(params![
        game,
        row.is_online,
        is_finished,
        row.time
    ])?;
    let insert = "INSERT INTO facts VALUES (?1, ?2, ?3, ?4)";
    transaction.prepare_cached(insert)?.execute(params![
        game,
        row.index as i64,
        FACT_VERSION,
        json(&row.fact)
    ])?;
    let Fact::Started(setup) = &row.fact else { return Ok(()) };
    for player in &setup.players {
        if let Participant::Named(name) = player {
            transaction
                .prepare_cached("INSERT INTO seats VALUES (?1, ?2)")?
                .execute(params![name_key(name), game])?;
        }
    }
    Ok(())
}

fn append_tournament_fact(transaction: &Transaction, row: &TournamentRow) -> rusqlite::Result<()> {
    let id = row.tournament.0 as i64;
    let is_end = matches!(row.logged.fact, TournamentFact::Ended(_));
    let upsert = "INSERT INTO tournaments VALUES (?1, ?2, ?3, ?4)
                  ON CONFLICT (id) DO UPDATE SET finished = finished OR ?3, played_at = ?4";
    transaction.prepare_cached(upsert)?.execute(params![
        id,
        json(&row.terms),
        is_end,
        row.logged.at
    ])?;
    let insert = "INSERT INTO tournament_facts VALUES (?1, ?2, ?3, ?4)";
    transaction.prepare_cached(insert)?.execute(params![
        id,
        row.index as i64,
        FACT_VERSION,
        json(&row.logged)
    ])?;
    Ok(())
}

fn add_missed(transaction: &Transaction, player: &str, game: GameId) -> rusqlite::Result<()> {
    transaction.execute("REPLACE INTO missed VALUES (?1, ?2)", params![player, game.0 as i64])?;
    let trim = "DELETE FROM missed WHERE player = ?1 AND game NOT IN
                (SELECT game FROM missed WHERE player = ?1 ORDER BY game DESC LIMIT ?2)";
    transaction.execute(trim, params![player, MAX_MISSED_GAMES]).map(drop)
}

fn erase(transaction: &Transaction, game: GameId, players: &[String]) -> rusqlite::Result<()> {
    let game = game.0 as i64;
    transaction.execute("DELETE FROM facts WHERE game = ?1", [game])?;
    for player in players {
        transaction
            .execute("DELETE FROM seats WHERE player = ?1 AND game = ?2", params![player, game])?;
    }
    Ok(())
}

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("what is stored holds only strings and numbers")
}
