//! What an organiser can ask of a host, from a window or by a server's commands.

use serde::{Deserialize, Serialize};
use tengen_rules::{Move, Seat};
use tengen_tournament::{Attendance, BoardId, GameResult, Moderation};

use super::{TournamentId, TournamentSetup};

/// An organiser's request. A server's commands store it as JSON, so its names are kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OrganiserAct {
    /// Creates a tournament, which then takes entries.
    Create(TournamentSetup),
    /// Acts in a tournament.
    In(TournamentId, TournamentAct),
    /// Kicks, bans or releases a name. Every open tournament logs it.
    Moderate(String, Moderation),
}

/// What an organiser can do in one tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TournamentAct {
    /// Starts it, with the countdown to its first round.
    Start {
        /// Overrules the number of rounds that a Swiss was created with.
        rounds: Option<u16>,
    },
    /// Gives the word for this round, the next. The number makes a double click harmless.
    CallRound(u16),
    /// Lets rounds follow by themselves, or makes them wait for the word and stops a countdown.
    SetPace {
        /// Whether they follow by themselves.
        is_automatic: bool,
    },
    /// Enters a player, who need not be on the host.
    Enter {
        /// The name to enter.
        name: String,
        /// Whether they play on a real board.
        uses_real_board: bool,
    },
    /// Has a player sit out, withdraws or removes them, or brings them back.
    SetAttendance(String, Attendance),
    /// Moves a player's games to a real board from the next round on, or back to the host.
    SetRealBoard(String, bool),
    /// Sets or corrects a result. A game that is still in play ends with it.
    SetResult(BoardId, GameResult),
    /// Adds time to a clock.
    AddTime {
        /// The game in play.
        board: BoardId,
        /// Whose clock; `None` for both.
        seat: Option<Seat>,
        /// How much.
        seconds: u32,
    },
    /// Enters a game that was played on a real board.
    EnterGame(RealBoardGame),
    /// Pairs no more rounds. The games in play go on.
    End,
}

/// A game from a real board, as its scoresheet has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RealBoardGame {
    /// The pairing that it was for.
    pub board: BoardId,
    /// How it came out.
    pub result: GameResult,
    /// The seat of the pairing that had Black once the opening was over.
    pub black: Seat,
    /// Its stones and passes, Black's first; empty if they were not written down.
    pub moves: Vec<Move>,
}

/// The answer to an organiser's act that was met and stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Organised {
    /// The new tournament has this number.
    Created(TournamentId),
    /// Any other act is done.
    Done,
}
