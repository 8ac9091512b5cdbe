//! How promptly each round of a tournament began, as the bots saw it.

use std::{collections::BTreeMap, time::Duration};

use serde::Serialize;
use web_time::Instant;

#[derive(Serialize, Clone, Debug, PartialEq)]
pub struct RoundStart {
    pub round: u16,
    /// How many of the bots were taken to a board.
    pub seated: usize,
    /// From the end of the countdown until the first of them was. `None` if they saw no countdown.
    pub pairing_ms: Option<f64>,
    /// From the first of them to the last.
    pub spread_ms: f64,
}

struct Seatings {
    count: usize,
    due_at: Option<Instant>,
    first_at: Instant,
    last_at: Instant,
}

#[derive(Default)]
pub struct RoundTimes {
    /// The round that is due, and when its countdown ends.
    countdown: Option<(u16, Instant)>,
    rounds: BTreeMap<u16, Seatings>,
}

impl RoundTimes {
    /// Each list arrives a little late, so the earliest end is the nearest to the host's.
    pub fn note_countdown(&mut self, round: u16, ends_at: Instant) {
        let earliest = self.due_at(round).map_or(ends_at, |known| known.min(ends_at));
        self.countdown = Some((round, earliest));
    }

    /// An organiser has stopped it, or the host may have restarted.
    pub fn forget_countdown(&mut self) {
        self.countdown = None;
    }

    pub fn note_seated(&mut self, round: u16, now: Instant) {
        let first = Seatings { count: 0, due_at: self.due_at(round), first_at: now, last_at: now };
        let seatings = self.rounds.entry(round).or_insert(first);
        seatings.count += 1;
        seatings.last_at = now;
    }

    fn due_at(&self, round: u16) -> Option<Instant> {
        self.countdown.filter(|&(due, _)| due == round).map(|(_, ends_at)| ends_at)
    }

    pub fn starts(&self) -> Vec<RoundStart> {
        let between = |from: Instant, to: Instant| milliseconds(to.saturating_duration_since(from));
        let start = |(&round, seatings): (&u16, &Seatings)| RoundStart {
            round,
            seated: seatings.count,
            pairing_ms: seatings.due_at.map(|due_at| between(due_at, seatings.first_at)),
            spread_ms: between(seatings.first_at, seatings.last_at),
        };
        self.rounds.iter().map(start).collect()
    }
}

/// To a tenth.
pub fn milliseconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 10_000.0).round() / 10.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_is_timed_from_its_own_countdown_to_its_first_and_last_seat() {
        let zero = Instant::now();
        let at = |ms: u64| zero + Duration::from_millis(ms);
        let mut times = RoundTimes::default();
        times.note_countdown(1, at(100));
        times.note_countdown(1, at(130));
        for (round, ms) in [(1, 150), (1, 160), (1, 190), (2, 900)] {
            times.note_seated(round, at(ms));
        }
        let first = RoundStart { round: 1, seated: 3, pairing_ms: Some(50.0), spread_ms: 40.0 };
        let second = RoundStart { round: 2, seated: 1, pairing_ms: None, spread_ms: 0.0 };
        assert_eq!(times.starts(), [first, second]);
    }
}
