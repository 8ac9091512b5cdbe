//! The coach: it names patterns, explains hints, analyses, reviews games, and sets puzzles and lessons.
//!
//! ```
//! use tengen_coach::{MovePatterns, Pattern};
//! use tengen_rules::{Color, Position, Rules};
//!
//! let position = Position::parse(Rules::default(), "h8 a1 i8 a3").unwrap();
//! let made = MovePatterns::by(&position, Color::Black, "k8".parse().unwrap());
//! assert_eq!(made.names, [Pattern::BrokenThree]);
//! ```

mod analysis;
mod chances;
mod course;
mod defence;
mod exercise;
mod hint;
mod pattern;
mod position;
mod progress;
mod proof;
mod puzzle;
mod rating;
mod review;

pub use analysis::{AnalysisMode, AnalysisResult, Analyst, Line};
pub use chances::chance;
pub use course::{Lesson, LessonStep};
pub use defence::Stoppers;
pub use exercise::{Exercise, Goal, Reply, WrongAnswer};
pub use hint::Hint;
pub use pattern::{Formation, MovePatterns, Pattern};
pub use position::{InvalidPosition, searchable};
pub use progress::{Card, Progress, PuzzleTally};
pub(crate) use proof::BestDefences;
pub use proof::{Prover, Win, WinKind, to_the_five};
pub use puzzle::{Puzzle, PuzzleFilter, PuzzleTheme};
pub use rating::{PastRating, Rating};
pub use review::{
    Decision, DecisionKind, MistakeKind, MoveList, MoveVerdict, Review, ReviewedMove, Reviewer,
    Trial, color_choice_property,
};
