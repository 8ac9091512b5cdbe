//! Whose turn it is, and the seats that take turns.

use bevy::prelude::*;
use tengen_rules::{Color, Game, RequiredAction};

use crate::protocol::Seat;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    /// The colour that this seat holds, which in an opening need not be that of the next stone.
    pub color: Color,
    pub task: RequiredAction,
    /// Counts the facts that have changed the board or the turn.
    pub revision: u32,
}

impl Turn {
    pub(super) fn of(game: &Game, revision: u32) -> Turn {
        let to_act = game.to_act();
        Turn {
            seat: to_act.side.into(),
            color: game.color_of(to_act.side),
            task: to_act.action,
            revision,
        }
    }

    pub fn color_of(&self, seat: Seat) -> Color {
        if seat == self.seat { self.color } else { self.color.opponent() }
    }

    pub fn seat_of(&self, color: Color) -> Seat {
        if color == self.color { self.seat } else { self.seat.other() }
    }
}

/// On a seat's entity, which also has a `Seat` and whoever fills it: a player or an AI.
#[derive(Component, Debug)]
#[relationship(relationship_target = Seats)]
pub struct SeatOf(pub Entity);

#[derive(Component, Default, Deref, Debug)]
#[relationship_target(relationship = SeatOf, linked_spawn)]
pub struct Seats(Vec<Entity>);
