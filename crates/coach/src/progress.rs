//! What a player has done and should do next. Times are seconds since 1970, and are passed in.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use tengen_engine::Level;
use tengen_rules::Color;

use crate::{
    Lesson, MistakeKind, PastRating, Puzzle, PuzzleFilter, PuzzleTheme, Rating, Review,
    ReviewedMove,
    position::{after, canonical_key},
};

const MINUTE: u64 = 60;
const DAY: u64 = 24 * 60 * MINUTE;
/// The wait after a failure, and after each success since. One more success retires the puzzle.
const WAITS: [u64; 5] = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY];
const MAX_CARDS: usize = 500;
const MAX_REMEMBERED: usize = 200;
const MAX_PUZZLES_PER_GAME: usize = 4;
/// A new puzzle is drawn from so many nearest to the player's rating.
const NEAREST: usize = 12;
/// Each level scores about 85% against the one below, which is this many points.
const LEVEL_STEP: f64 = 300.0;

/// A puzzle to repeat: one that was failed, or one from the player's own games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub puzzle: Puzzle,
    /// When it comes back.
    pub due: u64,
    /// Successes since the last failure.
    pub streak: usize,
}

impl Card {
    /// So many successes in a row retire a puzzle.
    pub const SUCCESSES_TO_RETIRE: usize = WAITS.len();
}

/// How the first tries at shipped puzzles went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleTally {
    pub solved: u32,
    pub tried: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The steps done, by lesson.
    lessons: BTreeMap<String, usize>,
    puzzle_rating: Rating,
    /// After each of the latest rated puzzles.
    puzzle_ratings: VecDeque<PastRating>,
    /// The canonical key of every shipped puzzle that was tried.
    tried: BTreeSet<String>,
    solved: u32,
    themes: BTreeMap<PuzzleTheme, PuzzleTally>,
    cards: Vec<Card>,
    play_rating: Rating,
    /// After each of the latest rated games.
    play_ratings: VecDeque<PastRating>,
    /// Wins, draws and losses, from level 1 up.
    results: [[u32; 3]; 10],
    #[serde(rename = "lapses")]
    mistake_counts: BTreeMap<MistakeKind, u32>,
    /// The canonical key after each of the latest mistakes, so that none counts twice.
    reviewed: VecDeque<String>,
}

impl Progress {
    pub fn steps_done(&self, lesson: &Lesson) -> usize {
        self.lessons.get(lesson.id()).map_or(0, |&done| done.min(lesson.steps().len()))
    }

    pub fn finish_step(&mut self, lesson: &Lesson, step: usize) {
        self.lessons.insert(lesson.id().to_owned(), self.steps_done(lesson).max(step + 1));
    }

    pub fn puzzle_rating(&self) -> Rating {
        self.puzzle_rating
    }

    /// Oldest first.
    pub fn puzzle_ratings(&self) -> impl Iterator<Item = PastRating> {
        self.puzzle_ratings.iter().copied()
    }

    /// How many puzzles were solved at the first try, and how many were tried.
    pub fn puzzles_solved(&self) -> (u32, usize) {
        (self.solved, self.tried.len())
    }

    /// The first tries at one theme. Those that version 1 stored are in `puzzles_solved` alone.
    pub fn tally(&self, theme: PuzzleTheme) -> PuzzleTally {
        self.themes.get(&theme).copied().unwrap_or_default()
    }

    /// Every puzzle to repeat, whether or not it is due.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The puzzles to repeat, longest overdue first.
    pub fn due(&self, now: u64) -> Vec<&Puzzle> {
        let mut due: Vec<&Card> = self.cards.iter().filter(|card| card.due <= now).collect();
        due.sort_by_key(|card| card.due);
        due.into_iter().map(|card| &card.puzzle).collect()
    }

    /// One near the player's rating; a tried one only when the filter leaves no other.
    pub fn fresh_puzzle(&self, filter: PuzzleFilter, seed: u64) -> Option<&'static Puzzle> {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut fitting: Vec<&Puzzle> = filter.shipped().collect();
        random.shuffle(&mut fitting);
        let any = fitting.first().copied();
        fitting.sort_by_key(|it| {
            it.rating.unwrap_or(0).abs_diff(self.puzzle_rating.value as u16) / 100
        });
        let fresh: Vec<&Puzzle> = fitting
            .into_iter()
            .filter(|it| !self.tried.contains(&it.canonical_key()))
            .take(NEAREST)
            .collect();
        random.choice(fresh).or(any)
    }

    /// Only the first meeting with a shipped puzzle moves the rating. Solving one before it is due
    /// brings it no nearer to being retired.
    pub fn finish_puzzle(&mut self, puzzle: &Puzzle, is_solved: bool, now: u64) {
        if let Some(rating) = puzzle.rating
            && self.tried.insert(puzzle.canonical_key())
        {
            self.puzzle_rating
                .update(rating.into(), if is_solved { Outcomes::WIN } else { Outcomes::LOSS });
            let value = self.puzzle_rating.value;
            remember(&mut self.puzzle_ratings, PastRating { value, time: Some(now) });
            self.solved = self.solved.saturating_add(is_solved.into());
            let tally = self.themes.entry(puzzle.theme).or_default();
            tally.tried = tally.tried.saturating_add(1);
            tally.solved = tally.solved.saturating_add(is_solved.into());
        }
        let is_early = |card: &Card| card.puzzle.position == puzzle.position && now < card.due;
        if is_solved && self.cards.iter().any(is_early) {
            return;
        }
        let earlier = self.take_card(puzzle);
        let streak =
            if is_solved { earlier.map(|card| card.streak.saturating_add(1)) } else { Some(0) };
        if let Some(streak) = streak
            && let Some(wait) = WAITS.get(streak)
        {
            self.add_card(Card { puzzle: puzzle.clone(), due: now + wait, streak });
        }
    }

    pub fn play_rating(&self) -> Rating {
        self.play_rating
    }

    /// Oldest first.
    pub fn play_ratings(&self) -> impl Iterator<Item = PastRating> {
        self.play_ratings.iter().copied()
    }

    /// Wins, draws and losses against the AI.
    pub fn results(&self, level: Level) -> [u32; 3] {
        self.results[usize::from(u8::from(level)) - 1]
    }

    /// `won` is `None` for a draw.
    pub fn finish_game(&mut self, level: Level, won: Option<bool>, now: u64) {
        let (column, outcome): (usize, Outcomes) = match won {
            Some(true) => (0, Outcomes::WIN),
            None => (1, Outcomes::DRAW),
            Some(false) => (2, Outcomes::LOSS),
        };
        let count = &mut self.results[usize::from(u8::from(level)) - 1][column];
        *count = count.saturating_add(1);
        self.play_rating.update(LEVEL_STEP * f64::from(u8::from(level)), outcome);
        let value = self.play_rating.value;
        remember(&mut self.play_ratings, PastRating { value, time: Some(now) });
    }

    /// Commonest first.
    pub fn mistake_counts(&self) -> Vec<(MistakeKind, u32)> {
        let mut mistake_counts: Vec<(MistakeKind, u32)> =
            self.mistake_counts.clone().into_iter().collect();
        mistake_counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        mistake_counts
    }

    /// Counts the player's mistakes, and makes puzzles of the costliest. Returns how many it made.
    pub fn learn_from(&mut self, review: &Review, color: Color, now: u64) -> usize {
        let mut own: Vec<&ReviewedMove> = review
            .moves
            .iter()
            .filter(|it| it.color() == color && it.mistake_kind().is_some())
            .collect();
        own.retain(|mistake| {
            let canonical_key = canonical_key(
                &after(&mistake.before, mistake.played).unwrap_or_else(|| mistake.before.clone()),
            );
            let is_new = !self.reviewed.contains(&canonical_key);
            if is_new {
                remember(&mut self.reviewed, canonical_key);
            }
            is_new
        });
        for mistake_kind in own.iter().filter_map(|it| it.mistake_kind()) {
            let count = self.mistake_counts.entry(mistake_kind).or_default();
            *count = count.saturating_add(1);
        }
        own.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
        let puzzles: Vec<Puzzle> =
            own.into_iter().filter_map(Puzzle::from_mistake).take(MAX_PUZZLES_PER_GAME).collect();
        // While the game is fresh in mind, its puzzles come before any that are overdue.
        let due = self.cards.iter().map(|card| card.due.saturating_sub(1)).fold(now, u64::min);
        for puzzle in &puzzles {
            self.take_card(puzzle);
            self.add_card(Card { puzzle: puzzle.clone(), due, streak: 0 });
        }
        puzzles.len()
    }

    /// Whether this mistake is among the player's own puzzles. It stays so at a later review of the
    /// game, until the puzzle is retired.
    pub fn has_puzzle_from(&self, mistake: &ReviewedMove) -> bool {
        Puzzle::from_mistake(mistake).is_some_and(|puzzle| {
            self.cards.iter().any(|card| card.puzzle.position == puzzle.position)
        })
    }

    fn take_card(&mut self, puzzle: &Puzzle) -> Option<Card> {
        let index = self.cards.iter().position(|card| card.puzzle.position == puzzle.position)?;
        Some(self.cards.remove(index))
    }

    /// The card that was touched longest ago makes room.
    fn add_card(&mut self, card: Card) {
        self.cards.push(card);
        self.cards.drain(..self.cards.len().saturating_sub(MAX_CARDS));
    }
}

fn remember<T>(latest: &mut VecDeque<T>, item: T) {
    latest.push_back(item);
    latest.drain(..latest.len().saturating_sub(MAX_REMEMBERED));
}
