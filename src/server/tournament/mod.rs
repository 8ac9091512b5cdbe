//! `tengen-server tournament`. An act goes to the running server; a report reads only its database.

mod options;
mod reports;

pub use options::TournamentCommand;

use tengen_records::read_position;
use tengen_rules::{Move, Rules, Seat};
use tengen_text::{Language, Phrase, phrase};
use tengen_tournament::{Attendance, Settings, System};

use super::orders::{Server, no_answer};
use crate::{
    export::{standings_csv, standings_html},
    hosting::{Admin, AdminReply},
    protocol::{
        Organised, OrganiserAct, RealBoardGame, Terms, TournamentAct, TournamentId,
        TournamentSetup, clean_name, describe_system,
    },
};
use options::{CreateOptions, PlayerOptions, SystemName};

impl TournamentCommand {
    /// Returns what to print.
    pub fn run(&self, server: &Server, language: Language) -> Result<String, Phrase> {
        let read = |id: u64| server.database.tournament(TournamentId(id));
        let (id, act) = match self {
            Self::Create(options) => {
                return organise(server, OrganiserAct::Create(setup(options, language)?), language);
            }
            Self::List { json } => return reports::list(&server.database, *json, language),
            &Self::Standings { id, json, csv, html } => {
                let (terms, tournament) = read(id)?;
                let text = match (json, csv, html) {
                    (true, _, _) => reports::standings_json(&tournament).to_string(),
                    (_, true, _) => standings_csv(&tournament, terms, language),
                    (_, _, true) => standings_html(&tournament, terms, language),
                    _ => reports::standings(&tournament, terms, language),
                };
                // Printing ends the last line.
                return Ok(text.trim_end_matches('\n').to_owned());
            }
            &Self::Pairings { id, round } => {
                let (_, tournament) = read(id)?;
                return reports::pairings(&tournament, round, language);
            }
            &Self::Log { id } => {
                let (_, tournament) = read(id)?;
                return Ok(reports::acts(&tournament, language));
            }
            &Self::Start { id, rounds } => (id, TournamentAct::Start { rounds }),
            &Self::Next { id } => {
                let (_, tournament) = read(id)?;
                (id, TournamentAct::CallRound(tournament.round().saturating_add(1)))
            }
            &Self::Hold { id } => (id, TournamentAct::SetPace { is_automatic: false }),
            &Self::Resume { id } => (id, TournamentAct::SetPace { is_automatic: true }),
            &Self::End { id } => (id, TournamentAct::End),
            Self::Enter { player, real_board } => {
                let name = clean_name(&player.name)?;
                (player.id, TournamentAct::Enter { name, uses_real_board: *real_board })
            }
            Self::SitOut(player) => (player.id, attend(player, Attendance::SittingOut)?),
            Self::Withdraw(player) => (player.id, attend(player, Attendance::Withdrawn)?),
            Self::Remove(player) => (player.id, attend(player, Attendance::Removed)?),
            Self::Return(player) => (player.id, attend(player, Attendance::Playing)?),
            Self::RealBoard { player, off } => {
                (player.id, TournamentAct::SetRealBoard(clean_name(&player.name)?, !off))
            }
            Self::Result { place, result } => {
                (place.id, TournamentAct::SetResult(place.board_id(), (*result).into()))
            }
            Self::AddTime { place, seconds, seat } => {
                let (board, seat) = (place.board_id(), seat.map(Seat::from));
                (place.id, TournamentAct::AddTime { board, seat, seconds: *seconds })
            }
            Self::EnterGame { place, result, moves, black } => {
                let (terms, _) = read(place.id)?;
                let game = RealBoardGame {
                    board: place.board_id(),
                    result: (*result).into(),
                    black: (*black).into(),
                    moves: read_moves(moves.as_deref().unwrap_or_default(), terms.rules)?,
                };
                (place.id, TournamentAct::EnterGame(game))
            }
        };
        organise(server, OrganiserAct::In(TournamentId(id), act), language)
    }
}

fn organise(server: &Server, act: OrganiserAct, language: Language) -> Result<String, Phrase> {
    match server.order(&Admin::Organise(act))? {
        Some(AdminReply::Organised(Organised::Created(id))) => Ok(id.0.to_string()),
        Some(_) => Ok(language.say(phrase!("admin-done"))),
        None => Err(no_answer()),
    }
}

fn setup(options: &CreateOptions, language: Language) -> Result<TournamentSetup, Phrase> {
    let system = match (options.system, options.rounds) {
        (SystemName::Swiss, rounds) => System::Swiss { rounds },
        (_, Some(_)) => return Err(phrase!("admin-only-for-swiss", option = "--rounds")),
        _ if options.late_entries => {
            return Err(phrase!("admin-only-for-swiss", option = "--late-entries"));
        }
        (SystemName::RoundRobin, None) => System::RoundRobin,
        (SystemName::DoubleRoundRobin, None) => System::DoubleRoundRobin,
    };
    let settings = Settings {
        title: options.title.clone().unwrap_or_else(|| language.say(describe_system(system))),
        system,
        is_automatic: !options.hold,
        countdown_seconds: options.countdown,
        allows_late_entry: options.late_entries,
    };
    let rules = options.rules.rules()?;
    let terms = Terms { rules, color: None, clock: Some(options.clock), rated: options.rated };
    Ok(TournamentSetup { settings, terms })
}

fn attend(player: &PlayerOptions, attendance: Attendance) -> Result<TournamentAct, Phrase> {
    Ok(TournamentAct::SetAttendance(clean_name(&player.name)?, attendance))
}

/// Set-up stones, or another size of board, would be lost without a word.
fn read_moves(text: &str, rules: Rules) -> Result<Vec<Move>, Phrase> {
    let position = read_position(text, rules)?;
    let played = position.moves().iter().filter(|&&played| played != Move::Pass).count();
    if position.rules().size != rules.size || position.board().stone_count() != played {
        return Err(phrase!("admin-moves-do-not-fit"));
    }
    Ok(position.moves().to_vec())
}
