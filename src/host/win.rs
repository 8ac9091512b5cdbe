//! Win detection: after each change to a board, asks the rules whether the game is over.

use bevy::prelude::*;

use super::record::record;
use crate::{
    game::{Board, GameSystems, Outcome},
    protocol::Fact,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, detect_wins.in_set(GameSystems::DetectWin));
}

fn detect_wins(
    games: Query<(Entity, &Board), (Changed<Board>, Without<Outcome>)>,
    mut commands: Commands,
) {
    for (game, board) in &games {
        if let Some(outcome) = board.outcome() {
            record(&mut commands, game, vec![Fact::Ended(outcome)]);
        }
    }
}
