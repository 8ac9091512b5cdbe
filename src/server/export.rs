//! `tengen-server export`: a server's finished games as one SGF file.

use std::{collections::HashMap, path::Path};

use tengen_records::{Format, Record, UTF_8, replace_file, write};
use tengen_text::{Language, Phrase, phrase};
use tengen_tournament::Tournament;

use crate::{
    export::{stored_record, tournament_record},
    game::logged_outcome,
    host::{AdminDb, AdminDbError},
    options::{CommonOptions, print_line},
    protocol::{GameId, TournamentGame, TournamentId},
};

pub fn run(
    database: &AdminDb,
    file: &Path,
    only: Option<TournamentId>,
    options: &CommonOptions,
) -> Result<(), Phrase> {
    // A slip must not put games in the place of the database, or of any other file.
    let is_sgf = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("sgf"));
    if !is_sgf && file.exists() {
        return Err(AdminDbError::Exists(file.to_owned()).into());
    }
    let language = options.language();
    let mut reader = Reader { database, language, tournaments: HashMap::new() };
    let games = match only {
        Some(id) => reader.games_of(id)?,
        None => database.finished_games()?,
    };
    let mut bytes: Vec<u8> = Vec::new();
    let mut written: usize = 0;
    let mut damaged: usize = 0;
    for game in games {
        match reader.record(game) {
            Ok(Some(record)) => {
                bytes.extend(write(Format::Sgf, &[record], UTF_8)?);
                written += 1;
            }
            Ok(None) => {}
            Err(AdminDbError::Damaged) => damaged += 1,
            Err(error) => return Err(error.into()),
        }
    }
    if written > 0 {
        if let Some(backup) = replace_file(file, &bytes)? {
            options.warn(phrase!("convert-backup", backup = backup.as_path()));
        }
        print_line(&language.say(phrase!("library-exported", count = written)))?;
    }
    match (written, damaged) {
        (0, 0) => Err(phrase!("export-no-finished-games")),
        (_, 0) => Ok(()),
        _ => Err(phrase!("admin-export-damaged", count = damaged)),
    }
}

struct Reader<'a> {
    database: &'a AdminDb,
    language: Language,
    /// `None` for one whose log cannot be read. Its games then have their own results.
    tournaments: HashMap<TournamentId, Option<Tournament>>,
}

impl Reader<'_> {
    /// Those of the boards that have a result, by round and board.
    fn games_of(&mut self, id: TournamentId) -> Result<Vec<GameId>, AdminDbError> {
        let (_, tournament) = self.database.tournament(id)?;
        let boards = tournament.rounds().iter().flat_map(|round| &round.boards);
        let finished = boards.filter(|board| board.result.is_some());
        let games: Vec<GameId> = finished.filter_map(|board| board.game.map(GameId)).collect();
        self.tournaments.insert(id, Some(tournament));
        Ok(games)
    }

    /// `None` for a game that has not ended, or was aborted and so has left no log.
    fn record(&mut self, game: GameId) -> Result<Option<Record>, AdminDbError> {
        let database = self.database;
        let stored = database.game(game)?;
        if logged_outcome(&stored.log).is_none() {
            return Ok(None);
        }
        if let Some(&TournamentGame { tournament: id, board, .. }) = TournamentGame::of(&stored.log)
        {
            let read = || database.tournament(id).ok().map(|(_, tournament)| tournament);
            // A game from a real board may have taken this one's place.
            if let Some(tournament) = self.tournaments.entry(id).or_insert_with(read)
                && tournament.board(board).is_some_and(|board| board.game == Some(game.0))
            {
                let record = tournament_record(tournament, board, &stored.log, self.language);
                return record.map(Some).map_err(|_| AdminDbError::Damaged);
            }
        }
        let record = stored_record(&stored.log, stored.played_at, self.language);
        record.map(Some).map_err(|_| AdminDbError::Damaged)
    }
}
