//! What the bots have played and measured, and when they are done.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use bevy::prelude::Resource;
use indicatif::ProgressBar;
use serde::Serialize;
use tengen_text::{Phrase, phrase};
use tengen_tournament::BoardId;

use super::rounds::{RoundStart, RoundTimes, milliseconds};
use crate::{
    protocol::{Fact, Fingerprint, GameId, TournamentGame, TournamentId},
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
    pub max_ms: f64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rounds: Vec<RoundStart>,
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
    /// The one that the bots play in, once it is known.
    pub(super) tournament: Option<TournamentId>,
    /// How many bots still have a part in it. `None` if they enter none.
    entries_left: Option<usize>,
    /// Why the first of them that had to leave it did.
    lost_entry: Option<Phrase>,
    /// Its games that have ended. Two of our bots may have played one, or only one of them.
    finished_boards: HashSet<BoardId>,
    pub(super) rounds: RoundTimes,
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
            tournament: None,
            entries_left: None,
            lost_entry: None,
            finished_boards: HashSet::new(),
            rounds: RoundTimes::default(),
            host: None,
            stopped: StopFlag::default(),
            failure: None,
            progress: ProgressBar::hidden(),
        }
    }

    /// With no id, the bots choose from the host's list.
    pub(super) fn for_tournament(tournament: Option<TournamentId>, bots: usize) -> Tally {
        Tally { tournament, entries_left: Some(bots), ..Tally::new(None) }
    }

    pub(super) fn is_done(&self) -> bool {
        self.failure.is_some()
            || self.stopped.is_raised()
            || self.entries_left == Some(0)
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

    /// The place of the game with this log, if it is in the bots' tournament.
    pub(super) fn board_of(&self, log: &[Fact]) -> Option<BoardId> {
        let place = TournamentGame::of(log)?;
        (Some(place.tournament) == self.tournament).then_some(place.board)
    }

    /// It counts at its end, as the next round may seat a bot before the host's log has come.
    pub(super) fn count_tournament_game(&mut self, log: &[Fact]) {
        if let Some(board) = self.board_of(log) {
            self.counts.games += usize::from(self.finished_boards.insert(board));
        }
    }

    pub(super) fn count_finished_entry(&mut self) {
        self.entries_left = self.entries_left.map(|left| left.saturating_sub(1));
    }

    pub(super) fn count_lost_entry(&mut self, why: Phrase) {
        self.lost_entry.get_or_insert(why);
        self.count_finished_entry();
    }

    /// What stopped all the bots, or else what put one out of the tournament.
    pub(super) fn first_failure(&self) -> Option<&Phrase> {
        self.failure.as_ref().or(self.lost_entry.as_ref())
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
            milliseconds(delays.get(delays.len() * percent / 100).copied().unwrap_or_default())
        };
        Summary {
            moves: delays.len(),
            p50_ms: percentile(50),
            p99_ms: percentile(99),
            max_ms: milliseconds(delays.last().copied().unwrap_or_default()),
            rounds: self.rounds.starts(),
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
