//! Reads tournaments back from the database.

use std::collections::BTreeSet;

use rusqlite::{Connection, OptionalExtension};
use tengen_tournament::{BoardId, Logged, Tournament};

use super::queries::{self, StoredGame, all, has_table, parsed};
use crate::{
    link::Unreadable,
    protocol::{
        Fact, GameId, MAX_LISTED_TOURNAMENTS, Terms, TournamentGame, TournamentId, TournamentSetup,
    },
};

/// A tournament as the store has it.
pub struct StoredTournament {
    pub terms: Terms,
    pub tournament: Tournament,
}

/// A tournament that a host takes up at its start.
pub struct ReloadedTournament {
    pub id: TournamentId,
    pub stored: Result<StoredTournament, Unreadable>,
    /// The boards that wait for a game which is not in play, each with what can be read of its log.
    pub stranded: Vec<(BoardId, Vec<Fact>)>,
}

pub fn next_id(connection: &Connection) -> rusqlite::Result<u64> {
    if !has_table(connection, "tournaments")? {
        return Ok(1);
    }
    let query = "SELECT max(coalesce((SELECT max(id) FROM tournaments), 0),
                            coalesce((SELECT max(tournament) FROM tournament_facts), 0))";
    let last: i64 = connection.query_row(query, [], |row| row.get(0))?;
    Ok(last.max(0) as u64 + 1)
}

/// `None` if there is no such tournament.
pub fn read(
    connection: &Connection,
    id: TournamentId,
) -> Result<Option<StoredTournament>, Unreadable> {
    let query = "SELECT terms FROM tournaments WHERE id = ?1";
    let terms = connection.query_row(query, [id.0 as i64], |row| parsed::<Terms>(row, 0));
    let Some(terms) = terms.optional().map_err(|_| Unreadable::Damaged)? else { return Ok(None) };
    let query = "SELECT position, version, fact FROM tournament_facts
        WHERE tournament = ?1 ORDER BY position";
    let log: Vec<Logged> = queries::facts(connection, query, id.0)?;
    let tournament = Tournament::replay(log).map_err(|_| Unreadable::Damaged)?;
    let setup = TournamentSetup { settings: tournament.settings().clone(), terms };
    setup.check().map_err(|_| Unreadable::Damaged)?;
    Ok(Some(StoredTournament { terms, tournament }))
}

/// A host has every open tournament from its start, so only a finished one is read on demand.
pub fn read_finished(connection: &Connection, id: TournamentId) -> Option<StoredTournament> {
    let query = "SELECT finished FROM tournaments WHERE id = ?1";
    let is_finished: bool = connection.query_row(query, [id.0 as i64], |row| row.get(0)).ok()?;
    if is_finished { read(connection, id).ok()? } else { None }
}

/// The open tournaments, the last finished ones, and those that still have a game in play.
pub fn reload(
    connection: &Connection,
    in_play: &[StoredGame],
) -> rusqlite::Result<Vec<ReloadedTournament>> {
    if !has_table(connection, "tournaments")? {
        return Ok(Vec::new());
    }
    let query = "SELECT id FROM tournaments WHERE NOT finished OR id IN
        (SELECT id FROM tournaments WHERE finished ORDER BY played_at DESC, id DESC LIMIT ?1)";
    let listed: Vec<i64> =
        all(connection, query, [MAX_LISTED_TOURNAMENTS as i64], |row| row.get(0))?;
    let mut ids: BTreeSet<TournamentId> =
        listed.into_iter().map(|id| TournamentId(id as u64)).collect();
    ids.extend(in_play.iter().filter_map(|game| Some(TournamentGame::of(&game.log)?.tournament)));

    let in_play: BTreeSet<GameId> = in_play.iter().map(|stored| stored.game).collect();
    let mut reloaded = Vec::new();
    for id in ids {
        let stored = read(connection, id).and_then(|stored| stored.ok_or(Unreadable::Damaged));
        let stranded = match &stored {
            Ok(stored) => stranded_boards(connection, &stored.tournament, &in_play),
            Err(_) => Vec::new(),
        };
        reloaded.push(ReloadedTournament { id, stored, stranded });
    }
    Ok(reloaded)
}

fn stranded_boards(
    connection: &Connection,
    tournament: &Tournament,
    in_play: &BTreeSet<GameId>,
) -> Vec<(BoardId, Vec<Fact>)> {
    let Some(round) = tournament.rounds().last() else { return Vec::new() };
    let mut stranded = Vec::new();
    for (number, board) in (1_u16..).zip(&round.boards) {
        if let Some(game) = board.game.map(GameId)
            && board.result.is_none()
            && !in_play.contains(&game)
        {
            let log = queries::log(connection, game).unwrap_or_default();
            stranded.push((BoardId { round: tournament.round(), number }, log));
        }
    }
    stranded
}
