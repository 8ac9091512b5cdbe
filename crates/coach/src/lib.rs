//! The coach: it names patterns, analyses, reviews games, and sets puzzles and lessons.
//!
//! ```
//! use tengen_coach::{Made, Pattern};
//! use tengen_rules::{Color, Position, Rules};
//!
//! let position = Position::parse(Rules::default(), "h8 a1 i8 a3").unwrap();
//! let made = Made::by(&position, Color::Black, "k8".parse().unwrap());
//! assert_eq!(made.names, [Pattern::BrokenThree]);
//! ```

mod analysis;
mod chances;
mod course;
mod defence;
mod exercise;
mod pattern;
mod position;
mod progress;
mod proof;
mod puzzle;
mod review;

pub use analysis::{Analyst, Findings, Line, Question};
pub use chances::chance;
pub use course::{Lesson, LessonStep};
pub use defence::Stoppers;
pub use exercise::{Exercise, Goal, Reply, Slip};
pub use pattern::{Formation, Made, Pattern};
pub use position::{Unfit, searchable};
pub use progress::{Progress, Rating};
pub(crate) use proof::Resistance;
pub use proof::{Means, Prover, Win, to_the_five};
pub use puzzle::{Puzzle, Theme};
pub use review::{Judged, Lapse, Review, Reviewer, Score, Verdict};
