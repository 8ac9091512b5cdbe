//! The puzzle or the step of a lesson that the player is working on.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use tengen_coach::{Exercise, Goal, Lesson, Progress, Puzzle, PuzzleTheme, Reply, WrongAnswer};
use tengen_rules::Position;
use tengen_text::Phrase;

use super::progress::unix_time;
use crate::runtime::BackgroundTask;

/// Hint and Skip appear where Next was, so they ignore the second half of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// Where puzzles come from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleSource {
    /// Those that are due again, and then any.
    Due,
    Fresh(Option<PuzzleTheme>),
}

#[derive(Clone)]
pub enum ExerciseSubject {
    /// With the player's rating at the start.
    Puzzle(Puzzle, PuzzleSource, f64),
    /// The lesson's place in the course, and the step's in the lesson.
    Lesson(usize, usize),
}

pub enum ExerciseStage {
    Asking,
    /// Until the reply is known, and this time has come.
    Checking(Instant),
    Right,
    Wrong(WrongAnswer),
    Void(Phrase),
    Solved,
}

pub struct ExerciseSession {
    pub subject: ExerciseSubject,
    pub exercise: Exercise,
    pub stage: ExerciseStage,
    /// For this move: the first says what to look for, and the second where.
    pub hints: u8,
    /// Whether there has been a wrong move or a hint.
    pub has_failed: bool,
    pub shown: Position,
    /// New whenever `shown` is.
    pub revision: u64,
    begun: Instant,
    pub task: Option<BackgroundTask<Reply>>,
}

impl ExerciseSession {
    pub fn new(subject: ExerciseSubject, exercise: Exercise) -> ExerciseSession {
        let shown = exercise.position.clone();
        let revision = fastrand::u64(..);
        ExerciseSession {
            subject,
            exercise,
            stage: ExerciseStage::Asking,
            hints: 0,
            has_failed: false,
            shown,
            revision,
            begun: Instant::now(),
            task: None,
        }
    }

    /// A step of a lesson, by their places in the course and in the lesson.
    pub fn of_lesson(lesson: usize, step: usize) -> Option<ExerciseSession> {
        let exercise = Lesson::all().get(lesson)?.steps().get(step)?.exercise();
        Some(ExerciseSession::new(ExerciseSubject::Lesson(lesson, step), exercise))
    }

    /// The next puzzle from this source.
    pub fn of_puzzle(source: PuzzleSource, progress: &Progress) -> Option<ExerciseSession> {
        let (due, theme) = match source {
            PuzzleSource::Due => (progress.due(unix_time()), None),
            PuzzleSource::Fresh(theme) => (Vec::new(), theme),
        };
        let fresh =
            std::iter::once_with(|| progress.fresh_puzzle(theme, fastrand::u64(..))).flatten();
        let rating = progress.puzzle_rating().value;
        due.into_iter().chain(fresh).find_map(|puzzle| {
            let subject = ExerciseSubject::Puzzle(puzzle.clone(), source, rating);
            Some(ExerciseSession::new(subject, puzzle.exercise()?))
        })
    }

    pub fn takes_clicks(&self) -> bool {
        !matches!(self.stage, ExerciseStage::Checking(_) | ExerciseStage::Solved)
    }

    pub fn may_give_up(&self) -> bool {
        self.takes_clicks() && self.begun.elapsed() > DOUBLE_CLICK
    }

    /// Whether the answer is a point to be found, and not a move.
    pub fn wants_pointing(&self) -> bool {
        matches!(self.exercise.goal, Goal::Foul | Goal::OneOf(_))
    }

    pub fn is_open_puzzle(&self) -> bool {
        matches!(self.subject, ExerciseSubject::Puzzle(..))
            && !matches!(self.stage, ExerciseStage::Solved)
    }

    pub fn hides_fouls(&self) -> bool {
        self.wants_pointing() && !matches!(self.stage, ExerciseStage::Solved)
    }

    pub fn show(&mut self, position: Position, stage: ExerciseStage) {
        self.shown = position;
        self.stage = stage;
        self.revision = fastrand::u64(..);
    }
}
