//! What the organiser has chosen or typed at the desk, and has yet to send.

use bevy::prelude::*;
use tengen_rules::Seat;
use tengen_text::Phrase;
use tengen_tournament::{Board, BoardId, GameResult, PlayerId};

use crate::protocol::TournamentId;

const DEFAULT_ADDED_SECONDS: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeskTab {
    Boards,
    Players,
    Log,
    /// What a wider window has in its second column.
    More,
}

/// The dialog that is open over the desk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeskDialog {
    Board(BoardId),
    Entrant(PlayerId),
    /// Enters one player after another.
    Entry,
}

/// They are for one tournament, and outlast a visit to the organiser's own game.
#[derive(Resource, Default)]
pub struct Drafts {
    pub tournament: Option<TournamentId>,
    /// `None` follows the tournament's phase.
    pub tab: Option<DeskTab>,
    /// The round whose boards are on show. `None` follows the present one.
    pub round: Option<u16>,
    /// Overrules the number of rounds that a Swiss was created with.
    pub rounds: Option<u16>,
    pub search: String,
    /// How often the log has been asked for earlier lines.
    pub earlier_pages: usize,
    pub board: Option<BoardDraft>,
    pub name: String,
    pub uses_real_board: bool,
    /// The host's answer, for the dialog that covers the notices.
    pub answer: Option<Result<Phrase, Phrase>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BoardTask {
    Result,
    Time,
    RealBoard,
}

pub struct BoardDraft {
    pub id: BoardId,
    pub task: BoardTask,
    pub result: Option<GameResult>,
    /// Whose clock gets time; `None` for both.
    pub seat: Option<Seat>,
    pub seconds: u32,
    pub black: Seat,
    pub moves: String,
}

impl BoardDraft {
    pub fn of(id: BoardId, board: &Board) -> BoardDraft {
        let is_awaited = board.game.is_none() && board.result.is_none();
        BoardDraft {
            id,
            task: if is_awaited { BoardTask::RealBoard } else { BoardTask::Result },
            result: board.result,
            seat: None,
            seconds: DEFAULT_ADDED_SECONDS,
            black: Seat::First,
            moves: String::new(),
        }
    }
}
