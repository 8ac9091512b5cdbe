//! A game's clocks and countdowns on the host, and the facts that reading them gives.

use std::time::Duration;

use bevy::{ecs::query::QueryData, prelude::*};
use tengen_rules::{Reason, Seat, Step};

use super::{
    presence::{self, Presence, SEAT_HOLD},
    tables::Table,
};
use crate::{
    game::{Board, Clocks, Log, Outcome, Turn},
    protocol::{Absence, Fact, Offer, Status, TimeControl},
};

#[derive(Component, Default)]
pub struct GameTimers {
    /// The time that the player to move has used since the last reading of the clocks.
    pub spent: Duration,
    /// The time spent waiting for the next step, while the game may be aborted.
    pub waited: Duration,
    pub is_adjourned: bool,
    pub offer: Option<(Seat, Offer)>,
    /// By seat, since the last move.
    pub has_offered: [bool; 2],
    pub hints_agreed: bool,
    pub is_frozen: bool,
    /// Whether the engine of the seat to act has failed, which freezes the game.
    pub awaits_engine: bool,
    pub presence: [Presence; 2],
    /// How much of its hold each seat has used.
    pub away: [Duration; 2],
    /// In a tournament, how long each seat's player has waited at the table for the other.
    pub attended: [Duration; 2],
    pub lag: Duration,
    pub announced: Option<Announced>,
}

/// What tells whether the players need a game's status again.
#[derive(Clone, Copy, PartialEq)]
pub struct Announced {
    /// The last one sent, without what only time changes.
    pub status: Status,
    /// The revision that its clocks were for.
    pub revision: u32,
}

impl GameTimers {
    pub fn new(is_adjourned: bool) -> GameTimers {
        GameTimers { is_adjourned, ..default() }
    }

    /// Counts the time of the player to move from now.
    pub fn start_turn(&mut self) {
        self.spent = Duration::ZERO;
        self.waited = Duration::ZERO;
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Game {
    pub entity: Entity,
    pub board: &'static Board,
    pub turn: &'static Turn,
    pub log: &'static Log,
    pub clocks: &'static Clocks,
    pub outcome: Option<&'static Outcome>,
    pub table: &'static mut Table,
    pub timers: &'static mut GameTimers,
}

impl GameItem<'_, '_> {
    pub fn is_ai(&self, seat: Seat) -> bool {
        self.log.setup().players[seat as usize].is_computer()
    }

    pub fn is_in_tournament(&self) -> bool {
        self.log.tournament().is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.outcome.is_none() && (self.timers.is_adjourned || self.timers.is_frozen)
    }

    /// The clocks start with the first stone, or in a tournament with the round.
    pub fn is_running(&self) -> bool {
        self.log.setup().clock.is_some()
            && self.outcome.is_none()
            && !self.is_paused()
            && (self.is_in_tournament() || !self.board.game().steps().is_empty())
    }

    /// The clocks now, with so much forgiven to the player to move.
    pub fn reading(&self, forgiven: Duration) -> Option<[u32; 2]> {
        let mut left = self.clocks.left;
        let spent = self.timers.spent.saturating_sub(forgiven);
        let own = &mut left[self.turn.seat as usize];
        *own = own.saturating_sub(spent.as_millis().try_into().unwrap_or(u32::MAX));
        self.log.setup().clock.map(|_| left)
    }

    /// Several steps in one turn, such as ten offers, earn one increment.
    fn earns_time(&self, step: Step, control: TimeControl) -> bool {
        let mut after = self.board.game().clone();
        matches!(control, TimeControl::PerMove { .. })
            || (after.take(step).is_ok() && !self.turn.is_to_act(after.to_act().seat))
    }

    /// The fact, and before it the reading of the clocks.
    pub fn clocked(&mut self, fact: Fact) -> Vec<Fact> {
        let mut reading = self.reading(self.timers.lag);
        if let Some(step) = fact.step()
            && let Some(left) = &mut reading
            && let Some(control) = self.log.setup().clock
            && self.earns_time(step, control)
        {
            left[self.turn.seat as usize] = control.after_move(left[self.turn.seat as usize]);
        }
        self.timers.start_turn();
        match reading {
            Some(left) => vec![Fact::Clocked(left), fact],
            None => vec![fact],
        }
    }

    pub fn lost_by(&mut self, seat: Seat, reason: Reason) -> Vec<Fact> {
        self.clocked(Fact::Ended(tengen_rules::Outcome::win(
            self.turn.color_of(seat.other()),
            reason,
        )))
    }

    pub fn may_abort(&self) -> bool {
        self.table.is_online
            && self.outcome.is_none()
            && !self.is_in_tournament()
            && !presence::have_both_acted(self.board.game())
    }

    pub fn abort(&mut self) -> Vec<Fact> {
        self.clocked(Fact::Ended(tengen_rules::Outcome::draw(Reason::Aborted)))
    }

    /// A loss by absence or on time, which only aborts a game in which somebody has yet to act.
    pub fn forfeit(&mut self, seat: Seat, reason: Reason) -> Vec<Fact> {
        if self.may_abort() { self.abort() } else { self.lost_by(seat, reason) }
    }

    pub fn aborts_in_ms(&self, forgiven: Duration) -> Option<u32> {
        let control = self.log.setup().clock.filter(|_| self.may_abort() && !self.is_paused())?;
        let wait = (presence::time_to_start(control) + forgiven).saturating_sub(self.timers.waited);
        let left = self.reading(forgiven)?[self.turn.seat as usize];
        let wait = wait.as_millis() as u32;
        Some(if self.is_running() { wait.min(left) } else { wait })
    }

    /// A clock that runs out ends the hold early. In a tournament nothing else ends it.
    pub fn absence(&self) -> Option<Absence> {
        let seats = [self.turn.seat, self.turn.seat.other()];
        let seat =
            seats.into_iter().find(|&seat| !self.timers.presence[seat as usize].can_move())?;
        let hold = SEAT_HOLD.saturating_sub(self.timers.away[seat as usize]).as_millis() as u32;
        let hold = if self.is_in_tournament() { u32::MAX } else { hold };
        let held_ms =
            self.reading(Duration::ZERO).map_or(hold, |left| hold.min(left[seat as usize]));
        let absence = Absence { seat, held_ms, is_counting: self.turn.is_to_act(seat) };
        Some(absence)
            .filter(|_| self.table.is_online && self.outcome.is_none() && !self.is_paused())
    }
}
