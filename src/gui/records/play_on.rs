//! Playing on against the AI from a position of the open record.

use bevy::prelude::*;
use tengen_records::Snapshot;
use tengen_rules::{Color, FoulPolicy, Move, Rules};
use tengen_text::{Phrase, phrase};

use super::open_record::OpenRecord;
use crate::{
    game,
    profile::{OpponentKind, Settings},
    protocol::{Setup, Start},
};

/// The game in which the player takes the side to move, against the AI at their last level.
pub fn setup_from(open: &OpenRecord, settings: &Settings) -> Result<Setup, Phrase> {
    let plain = Settings {
        rules: Rules { fouls: FoulPolicy::Refuse, ..open.rules() },
        color: Some(open.snapshot.to_move),
        opponent: OpponentKind::Ai,
        clock: None,
        ..settings.clone()
    }
    .setup();
    let [with_moves, bare] =
        open.starts().map(|start| Setup { start: Some(start), ..plain.clone() });
    let position = |setup: &Setup| {
        let game = game::begin(setup).ok()?;
        Some(game.position().clone()).filter(|position| position.outcome().is_none())
    };
    let here = position(&bare).ok_or(phrase!("play-on-over"))?;
    let moves_lead_here = position(&with_moves)
        .is_some_and(|it| it.board() == here.board() && it.to_move() == here.to_move());
    Ok(if moves_lead_here { with_moves } else { bare })
}

impl OpenRecord {
    /// With its moves if the rules allow them all, and otherwise as bare stones. As seen on screen.
    pub fn starts(&self) -> [Start; 2] {
        let bare = |snapshot: &Snapshot, to_move: Color, moves: Vec<Move>| {
            let [black, white] = Color::BOTH.map(|color| {
                snapshot
                    .stones
                    .iter()
                    .filter(|it| it.color == color)
                    .map(|it| self.shown(it.point))
                    .collect()
            });
            Start { black, white, to_move, moves }
        };
        let root = self.record().board_at(self.tree().root());
        let plays: Vec<(Color, Move)> =
            self.tree().path(self.node).into_iter().filter_map(|it| self.tree().play(it)).collect();
        let moves = plays.iter().map(|play| self.shown_move(play.1)).collect();
        [
            bare(&root, plays.first().map_or(root.to_move, |play| play.0), moves),
            bare(&self.snapshot, self.snapshot.to_move, Vec::new()),
        ]
    }
}
