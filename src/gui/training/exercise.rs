//! The puzzle or the step of a lesson that the player is working on.

use std::time::Duration;

use bevy::prelude::*;
use tengen_coach::{
    Exercise, Goal, Lesson, Progress, Puzzle, PuzzleFilter, PuzzleTheme, Reply, WrongAnswer,
};
use tengen_rules::{Position, Rule};
use tengen_text::Phrase;
use web_time::Instant;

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
    /// The player has asked for the solution, which is being worked out.
    Revealing(Option<BackgroundTask<Position>>),
    Revealed,
}

pub struct ExerciseSession {
    pub subject: ExerciseSubject,
    pub exercise: Exercise,
    pub stage: ExerciseStage,
    /// For this move: the first says what to look for, and the second where.
    pub hints: u8,
    /// Whether there has been a wrong move, a hint or a look at the solution.
    pub has_failed: bool,
    pub shown: Position,
    /// New whenever `shown` is.
    pub revision: u64,
    /// Once a puzzle is over: the position at the end of its line, whose moves can be stepped through.
    pub end: Option<Position>,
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
            end: None,
            begun: Instant::now(),
            task: None,
        }
    }

    /// A step of a lesson, by their places in the course and in the lesson.
    pub fn of_lesson(lesson: usize, step: usize) -> Option<ExerciseSession> {
        let exercise = Lesson::all().get(lesson)?.steps().get(step)?.exercise();
        Some(ExerciseSession::new(ExerciseSubject::Lesson(lesson, step), exercise))
    }

    /// The next puzzle from this source. `rule` narrows the new ones, but none that is due.
    pub fn next_puzzle(
        source: PuzzleSource,
        rule: Option<Rule>,
        progress: &Progress,
    ) -> Option<ExerciseSession> {
        let (due, theme) = match source {
            PuzzleSource::Due => (progress.due(unix_time()), None),
            PuzzleSource::Fresh(theme) => (Vec::new(), theme),
        };
        let filter = PuzzleFilter { theme, rule };
        let fresh =
            std::iter::once_with(|| progress.fresh_puzzle(filter, fastrand::u64(..))).flatten();
        let mut puzzles = due.into_iter().chain(fresh);
        puzzles.find_map(|puzzle| ExerciseSession::of_puzzle(puzzle, source, progress))
    }

    /// This puzzle, after which more come from `source`. `None` if a stored one makes no sense.
    pub fn of_puzzle(
        puzzle: &Puzzle,
        source: PuzzleSource,
        progress: &Progress,
    ) -> Option<ExerciseSession> {
        let subject =
            ExerciseSubject::Puzzle(puzzle.clone(), source, progress.puzzle_rating().value);
        Some(ExerciseSession::new(subject, puzzle.exercise()?))
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self.subject, ExerciseSubject::Puzzle(..))
    }

    /// Whether it was solved, or its solution is on show.
    pub fn is_over(&self) -> bool {
        matches!(self.stage, ExerciseStage::Solved | ExerciseStage::Revealed)
    }

    pub fn takes_clicks(&self) -> bool {
        !self.is_over()
            && !matches!(self.stage, ExerciseStage::Checking(_) | ExerciseStage::Revealing(_))
    }

    pub fn may_give_up(&self) -> bool {
        self.takes_clicks() && self.begun.elapsed() > DOUBLE_CLICK
    }

    /// Whether the answer is a point to be found, and not a move.
    pub fn wants_pointing(&self) -> bool {
        matches!(self.exercise.goal, Goal::Foul | Goal::OneOf(_))
    }

    pub fn is_open_puzzle(&self) -> bool {
        self.is_puzzle() && !self.is_over()
    }

    pub fn hides_fouls(&self) -> bool {
        self.wants_pointing() && !self.is_over()
    }

    pub fn show(&mut self, position: Position, stage: ExerciseStage) {
        self.shown = position;
        self.stage = stage;
        self.revision = fastrand::u64(..);
    }
}
