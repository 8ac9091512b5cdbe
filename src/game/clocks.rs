//! A game's clocks as its log has them, and its state of play as last heard.

use std::time::Duration;

use bevy::prelude::*;
use tengen_rules::Seat;
use web_time::Instant;

use crate::protocol::{Fact, Status, TimeControl};

/// In milliseconds, by seat.
#[derive(Component, Debug)]
pub struct Clocks {
    /// The last reading.
    pub left: [u32; 2],
    /// The reading after each number of steps, to which a take-back returns.
    after_steps: Vec<[u32; 2]>,
}

impl Clocks {
    pub(super) fn new(control: Option<TimeControl>) -> Clocks {
        let left = [control.map_or(0, TimeControl::start_ms); 2];
        Clocks { left, after_steps: vec![left] }
    }

    /// `steps` counts those that stand once the fact has happened.
    pub(super) fn follow(&mut self, fact: &Fact, steps: usize) {
        match *fact {
            Fact::Clocked(left) => self.left = left,
            Fact::TimeAdded { seat, seconds } => {
                let left = &mut self.left[seat as usize];
                *left = left.saturating_add(seconds.saturating_mul(1000));
            }
            Fact::Placed(_) | Fact::Took(_) => self.after_steps.push(self.left),
            Fact::TakenBack(_) => {
                self.after_steps.truncate(steps + 1);
                self.left = self.after_steps[steps];
            }
            _ => {}
        }
    }
}

/// A status, and when it was true. The host's clock rules; this only runs on for display.
#[derive(Component, Clone, Copy, Debug)]
pub struct LiveStatus {
    pub status: Status,
    since: Instant,
    /// Since when the host has been out of reach.
    stalled_at: Option<Instant>,
}

impl Default for LiveStatus {
    fn default() -> LiveStatus {
        LiveStatus::now(Status::default())
    }
}

impl LiveStatus {
    pub fn now(status: Status) -> LiveStatus {
        LiveStatus { status, since: Instant::now(), stalled_at: None }
    }

    /// `None` in a game with no clock.
    pub fn time_left(&self, seat: Seat, to_move: Seat) -> Option<Duration> {
        let left = self.status.left_ms?[seat as usize];
        Some(self.run_down(left, self.status.is_running && seat == to_move))
    }

    /// How much longer an absent player's seat is held.
    pub fn hold_left(&self) -> Option<Duration> {
        self.status.absence.map(|absence| self.run_down(absence.held_ms, absence.is_counting))
    }

    /// How much longer the game waits for a player's first steps.
    pub fn time_to_abort(&self) -> Option<Duration> {
        self.status.aborts_in_ms.map(|ms| self.run_down(ms, true))
    }

    /// While the host is out of reach nobody knows what runs, so the display stands still. It
    /// catches up afterwards, because a host that noticed nothing sends nothing.
    pub fn set_stalled(&mut self, is_stalled: bool) {
        self.stalled_at = is_stalled.then(|| self.stalled_at.unwrap_or_else(Instant::now));
    }

    /// Whether the clock of the player to move is shown running.
    pub fn is_running(&self) -> bool {
        self.status.is_running && self.stalled_at.is_none()
    }

    /// Stops the display where it stands.
    pub fn freeze(&mut self, to_move: Seat) {
        let left = Seat::BOTH
            .map(|seat| self.time_left(seat, to_move).map_or(0, |left| left.as_millis() as u32));
        let left_ms = self.status.left_ms.map(|_| left);
        *self = LiveStatus::now(Status {
            left_ms,
            is_running: false,
            absence: None,
            aborts_in_ms: None,
            ..self.status
        });
    }

    fn run_down(&self, ms: u32, is_running: bool) -> Duration {
        let until = self.stalled_at.unwrap_or_else(Instant::now);
        let passed = if is_running { until.duration_since(self.since) } else { Duration::ZERO };
        Duration::from_millis(ms.into()).saturating_sub(passed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_stands_still_while_the_host_is_out_of_reach_and_catches_up_afterwards() {
        let status = Status { left_ms: Some([60_000; 2]), is_running: true, ..default() };
        let since = Instant::now().checked_sub(Duration::from_secs(10)).unwrap();
        let stalled_at = Some(since + Duration::from_secs(2));
        let mut live = LiveStatus { status, since, stalled_at };
        let left = |live: &LiveStatus| live.time_left(Seat::First, Seat::First).unwrap();
        live.set_stalled(true);
        assert_eq!((left(&live), live.is_running()), (Duration::from_secs(58), false));
        live.set_stalled(false);
        assert!(left(&live) <= Duration::from_secs(50) && live.is_running());
    }
}
