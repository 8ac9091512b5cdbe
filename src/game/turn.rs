//! Whose turn it is, and the seats that take turns.

use bevy::prelude::*;
use tengen_rules::Color;

use crate::protocol::Seat;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    pub color: Color,
    /// Counts the facts that have changed the board.
    pub revision: u32,
}

impl Turn {
    pub(super) const FIRST: Turn = Turn { seat: Seat::First, color: Color::Black, revision: 0 };

    pub fn color_of(&self, seat: Seat) -> Color {
        if seat == self.seat { self.color } else { self.color.opponent() }
    }

    pub fn seat_of(&self, color: Color) -> Seat {
        if color == self.color { self.seat } else { self.seat.other() }
    }

    pub(super) fn pass_to(&mut self, color: Color) {
        *self = Turn { seat: self.seat_of(color), color, revision: self.revision.wrapping_add(1) };
    }
}

/// On a seat's entity, which also has a `Seat` and whoever fills it: a player or an AI.
#[derive(Component, Debug)]
#[relationship(relationship_target = Seats)]
pub struct SeatOf(pub Entity);

#[derive(Component, Default, Deref, Debug)]
#[relationship_target(relationship = SeatOf, linked_spawn)]
pub struct Seats(Vec<Entity>);
