//! Times a channel from a piece to its acknowledgement.
//!
//! renet's own figure also times acknowledgements, which a quiet peer answers seconds later.

use std::time::Duration;

/// The least of so many counts, as a packet that had to be sent again says nothing of the path.
const SAMPLES: usize = 3;

#[derive(Clone, Copy, Default, PartialEq)]
enum Timing {
    #[default]
    Off,
    /// A piece has entered an empty window.
    Armed,
    Since(Duration),
}

#[derive(Default)]
pub struct RoundTrip {
    timing: Timing,
    samples: [Option<Duration>; SAMPLES],
    sampled_at: Option<Duration>,
}

impl RoundTrip {
    /// `None` until something has been acknowledged.
    pub fn get(&self) -> Option<Duration> {
        self.samples.iter().flatten().copied().min()
    }

    pub fn is_older_than(&self, age: Duration, now: Duration) -> bool {
        self.sampled_at.is_none_or(|at| now >= at + age)
    }

    /// A piece that joins others in flight spoils the measurement.
    pub fn note_piece(&mut self, is_window_empty: bool) {
        if is_window_empty {
            self.timing = Timing::Armed;
        } else if self.timing != Timing::Armed {
            self.timing = Timing::Off;
        }
    }

    pub fn note_sending(&mut self, now: Duration) {
        if self.timing == Timing::Armed {
            self.timing = Timing::Since(now);
        }
    }

    pub fn note_empty_window(&mut self, now: Duration) {
        if let Timing::Since(sent) = std::mem::take(&mut self.timing) {
            self.samples.rotate_right(1);
            self.samples[0] = Some(now.saturating_sub(sent));
            self.sampled_at = Some(now);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_slow_answer_is_passed_over_and_a_slower_path_is_not() {
        let mut round_trip = RoundTrip::default();
        let mut after = |ms: u64| {
            round_trip.note_piece(true);
            round_trip.note_sending(Duration::ZERO);
            round_trip.note_empty_window(Duration::from_millis(ms));
            round_trip.get().unwrap().as_millis()
        };
        assert_eq!([40, 200, 210, 220, 30].map(&mut after), [40, 40, 40, 200, 30]);
    }
}
