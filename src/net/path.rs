//! How a peer is reached, and when that is worth telling.

use std::time::Duration;

/// Each report wakes a window.
const REPORT_PAUSE: Duration = Duration::from_secs(2);
/// A round trip must move by this much, and by a fifth, to be reported.
const MIN_CHANGE: Duration = Duration::from_millis(10);

/// The way between a guest and a host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PathInfo {
    /// The time there and back, smoothed.
    pub round_trip: Duration,
    /// What carries the game.
    pub kind: PathKind,
}

/// What carries a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathKind {
    /// UDP, to the host's port or through a punched hole.
    Direct,
    /// The TCP connection to the host's port, as UDP does not get through.
    DirectTcp,
    /// A relay.
    Relayed,
}

/// Passes on only noticeable changes of one path, and those seldom.
#[derive(Default)]
pub struct PathReporter {
    told: Option<PathInfo>,
    next_report: Duration,
}

impl PathReporter {
    /// The path, if it is to be reported now.
    pub fn report(&mut self, path: PathInfo, now: Duration) -> Option<PathInfo> {
        let is_news = self.told.is_none_or(|told| {
            let change = told.round_trip.abs_diff(path.round_trip);
            told.kind != path.kind || change >= MIN_CHANGE.max(told.round_trip / 5)
        });
        if !is_news || now < self.next_report {
            return None;
        }
        self.told = Some(path);
        self.next_report = now + REPORT_PAUSE;
        Some(path)
    }
}

#[cfg(test)]
mod tests {
    use super::{PathKind::*, *};

    #[test]
    fn only_a_noticeable_change_is_reported_and_not_at_once() {
        let mut reporter = PathReporter::default();
        let mut is_told = |second: u64, ms: u64, kind: PathKind| {
            let path = PathInfo { round_trip: Duration::from_millis(ms), kind };
            reporter.report(path, Duration::from_secs(second)).is_some()
        };
        assert!(is_told(0, 100, Relayed));
        assert!(!is_told(1, 100, Direct), "too soon");
        assert!(is_told(2, 100, Direct));
        assert!(!is_told(9, 115, Direct), "too small");
        assert!(is_told(9, 125, Direct));
    }
}
