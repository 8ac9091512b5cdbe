//! What the bots have played and measured, and when they are done.

use std::{collections::HashMap, time::Duration};

use bevy::prelude::Resource;
use indicatif::ProgressBar;
use serde::Serialize;
use tengen_text::{Phrase, phrase};

use crate::{
    protocol::{Fingerprint, GameId},
    runtime::StopFlag,
};

#[derive(Serialize, Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub games: usize,
    pub moves: usize,
    pub mismatches: usize,
    pub disconnects: usize,
    pub p50_ms: f64,
    pub p99_ms: f64,
}

impl From<&Summary> for Phrase {
    fn from(summary: &Summary) -> Phrase {
        phrase!(
            "bot-summary",
            games = summary.games,
            moves = summary.moves,
            mismatches = summary.mismatches,
            disconnects = summary.disconnects,
            median = summary.p50_ms.to_string(),
            slowest = summary.p99_ms.to_string(),
        )
    }
}

#[derive(Resource)]
pub struct Tally {
    wanted: Option<usize>,
    counts: Summary,
    /// Games offered or accepted, and not yet counted.
    booked: usize,
    /// Games between two of our bots that one has checked so far, with whether it matched.
    half_checked: HashMap<GameId, bool>,
    delays: Vec<Duration>,
    /// Who the host turned out to be.
    pub(super) host: Option<Fingerprint>,
    pub(super) stopped: StopFlag,
    pub failure: Option<Phrase>,
    pub(super) progress: ProgressBar,
}

impl Tally {
    pub(super) fn new(wanted: Option<usize>) -> Tally {
        Tally {
            wanted,
            counts: Summary::default(),
            booked: 0,
            half_checked: HashMap::new(),
            delays: Vec::new(),
            host: None,
            stopped: StopFlag::default(),
            failure: None,
            progress: ProgressBar::hidden(),
        }
    }

    pub(super) fn is_done(&self) -> bool {
        self.failure.is_some()
            || self.stopped.is_raised()
            || self.wanted.is_some_and(|wanted| self.counts.games >= wanted)
    }

    /// Takes one of the games that are left to play, if there is one.
    pub(super) fn book_game(&mut self) -> bool {
        let is_wanted = self.wanted.is_none_or(|wanted| self.counts.games + self.booked < wanted);
        self.booked += usize::from(is_wanted);
        is_wanted
    }

    pub(super) fn count_disconnect(&mut self) {
        self.counts.disconnects += 1;
    }

    pub(super) fn count_mismatch(&mut self) {
        self.counts.mismatches += 1;
    }

    pub(super) fn count_move(&mut self, delay: Duration) {
        self.delays.push(delay);
    }

    /// A game between two of our bots counts once both have compared it with the host's log.
    pub(super) fn count_check(&mut self, game: GameId, matches: bool, is_shared: bool) {
        let other = self.half_checked.remove(&game);
        if is_shared && other.is_none() {
            self.half_checked.insert(game, matches);
            return;
        }
        self.booked = self.booked.saturating_sub(1);
        self.counts.games += 1;
        self.counts.mismatches += usize::from(!matches || other == Some(false));
        self.progress.inc(1);
    }

    pub(super) fn fail(&mut self, why: Phrase) {
        self.failure.get_or_insert(why);
    }

    pub fn moves(&self) -> usize {
        self.delays.len()
    }

    pub fn summary(&self) -> Summary {
        let mut delays = self.delays.clone();
        delays.sort();
        let percentile = |percent: usize| {
            let delay = delays.get(delays.len() * percent / 100).copied().unwrap_or_default();
            (delay.as_secs_f64() * 10_000.0).round() / 10.0
        };
        Summary {
            moves: delays.len(),
            p50_ms: percentile(50),
            p99_ms: percentile(99),
            ..self.counts
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_game_counts_once_and_either_bot_can_find_it_wrong() {
        let mut tally = Tally::new(Some(2));
        assert_eq!([(); 3].map(|()| tally.book_game()), [true, true, false]);
        for (game, matches) in [(1, false), (2, true), (1, true), (2, true)] {
            assert!(!tally.is_done());
            tally.count_check(GameId(game), matches, true);
        }
        assert_eq!(
            (tally.summary().games, tally.summary().mismatches, tally.is_done()),
            (2, 1, true)
        );
    }
}
