//! What a player has done and should do next. Times are seconds since 1970, and are passed in.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko::{GlickoConfig, GlickoRating, glicko},
};
use tengen_engine::Level;
use tengen_rules::Color;

use crate::{
    Lesson, MistakeKind, Puzzle, PuzzleTheme, Review, ReviewedMove,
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
const MIN_DEVIATION: f64 = 60.0;

/// A Glicko rating.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
}

impl Default for Rating {
    fn default() -> Rating {
        Rating { value: 900.0, deviation: 300.0 }
    }
}

impl Rating {
    fn update(&mut self, rating: f64, outcome: Outcomes) {
        let ours = GlickoRating {
            rating: self.value.clamp(0.0, 5000.0),
            deviation: self.deviation.clamp(MIN_DEVIATION, 350.0),
        };
        let (now, _) = glicko(
            &ours,
            &GlickoRating { rating, deviation: MIN_DEVIATION },
            &outcome,
            &GlickoConfig { c: 15.0 },
        );
        *self = Rating { value: now.rating.max(100.0).round(), deviation: now.deviation.round() };
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Card {
    puzzle: Puzzle,
    due: u64,
    /// Successes since the last failure.
    streak: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The steps done, by lesson.
    lessons: BTreeMap<String, usize>,
    puzzle_rating: Rating,
    /// After each of the latest rated puzzles.
    puzzle_ratings: VecDeque<f64>,
    /// The canonical key of every shipped puzzle that was tried.
    tried: BTreeSet<String>,
    solved: u32,
    cards: Vec<Card>,
    play_rating: Rating,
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
    pub fn puzzle_ratings(&self) -> impl Iterator<Item = f64> {
        self.puzzle_ratings.iter().copied()
    }

    /// How many puzzles were solved at the first try, and how many were tried.
    pub fn puzzles_solved(&self) -> (u32, usize) {
        (self.solved, self.tried.len())
    }

    /// The puzzles to repeat, longest overdue first.
    pub fn due(&self, now: u64) -> Vec<&Puzzle> {
        let mut due: Vec<&Card> = self.cards.iter().filter(|card| card.due <= now).collect();
        due.sort_by_key(|card| card.due);
        due.into_iter().map(|card| &card.puzzle).collect()
    }

    /// One near the player's rating; a tried one only when the theme has no other.
    pub fn fresh_puzzle(&self, theme: Option<PuzzleTheme>, seed: u64) -> Option<&'static Puzzle> {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut fitting: Vec<&Puzzle> = Puzzle::shipped()
            .iter()
            .filter(|it| theme.is_none_or(|theme| theme == it.theme))
            .collect();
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

    /// Only the first meeting with a shipped puzzle moves the rating.
    pub fn finish_puzzle(&mut self, puzzle: &Puzzle, is_solved: bool, now: u64) {
        if let Some(rating) = puzzle.rating
            && self.tried.insert(puzzle.canonical_key())
        {
            self.puzzle_rating
                .update(rating.into(), if is_solved { Outcomes::WIN } else { Outcomes::LOSS });
            remember(&mut self.puzzle_ratings, self.puzzle_rating.value);
            self.solved = self.solved.saturating_add(is_solved.into());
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

    /// Wins, draws and losses against the AI.
    pub fn results(&self, level: Level) -> [u32; 3] {
        self.results[usize::from(u8::from(level)) - 1]
    }

    /// `won` is `None` for a draw.
    pub fn finish_game(&mut self, level: Level, won: Option<bool>) {
        let (column, outcome): (usize, Outcomes) = match won {
            Some(true) => (0, Outcomes::WIN),
            None => (1, Outcomes::DRAW),
            Some(false) => (2, Outcomes::LOSS),
        };
        let count = &mut self.results[usize::from(u8::from(level)) - 1][column];
        *count = count.saturating_add(1);
        self.play_rating.update(LEVEL_STEP * f64::from(u8::from(level)), outcome);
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
