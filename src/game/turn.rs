//! Whose turn it is, and the seats that take turns.

use bevy::prelude::*;
use tengen_rules::{Color, Game, RequiredAction, Seat};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    /// The colour that this seat holds, which in an opening need not be that of the next stone.
    pub color: Color,
    pub action: RequiredAction,
    /// Counts the facts that have changed the board or the turn.
    pub revision: u32,
}

impl Turn {
    pub(super) fn of(game: &Game, revision: u32) -> Turn {
        let to_act = game.to_act();
        Turn {
            seat: to_act.seat,
            color: game.color_of(to_act.seat),
            action: to_act.action,
            revision,
        }
    }

    /// Whether it is this seat's turn.
    pub fn is_to_act(&self, seat: Seat) -> bool {
        seat == self.seat
    }

    pub fn color_of(&self, seat: Seat) -> Color {
        if self.is_to_act(seat) { self.color } else { self.color.opponent() }
    }

    pub fn seat_of(&self, color: Color) -> Seat {
        if color == self.color { self.seat } else { self.seat.other() }
    }
}

/// Which of its game's two seats an entity is.
#[derive(Component, Deref, Clone, Copy, Debug)]
pub struct SeatId(pub Seat);

/// On a seat's entity, which also has a `SeatId` and whoever fills it: a player or an AI.
#[derive(Component, Debug)]
#[relationship(relationship_target = Seats)]
pub struct SeatOf(pub Entity);

#[derive(Component, Default, Deref, Debug)]
#[relationship_target(relationship = SeatOf, linked_spawn)]
pub struct Seats(Vec<Entity>);
