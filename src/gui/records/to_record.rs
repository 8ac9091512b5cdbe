//! The game that the player sits at, as a record.

use tengen_records::Record;
use tengen_rules::Color;
use tengen_text::Language;

use crate::{
    export::LoggedGame,
    game::{Board, Log, Outcome, Turn},
    gui::session::GameView,
    profile::Settings,
};

/// The parts of a game that its record is made from.
pub struct PlayedGame<'a> {
    pub board: &'a Board,
    pub log: &'a Log,
    pub turn: &'a Turn,
    pub outcome: Option<&'a Outcome>,
    pub ended: jiff::Timestamp,
}

pub fn to_record(game: GameView, settings: &Settings, language: Language) -> Record {
    let GameView { board, log, turn, outcome, .. } = game;
    let ended = jiff::Timestamp::now();
    played_to_record(PlayedGame { board, log, turn, outcome, ended }, settings, language)
}

pub fn played_to_record(game: PlayedGame, settings: &Settings, language: Language) -> Record {
    let PlayedGame { board, log, turn, outcome, ended } = game;
    let logged = LoggedGame {
        log,
        setup: log.setup(),
        game: board.game(),
        black: turn.seat_of(Color::Black),
        outcome: outcome.map(|outcome| **outcome),
        played_at: ended.as_second(),
    };
    logged.to_record(&settings.name_or_login(), language)
}
