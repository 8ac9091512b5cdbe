//! The engine: a search that plays at ten levels, an NNUE network that guides it, solvers that prove
//! forced wins, and a memory of losses.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use tengen_engine::{Engine, Level, Limits};
//! use tengen_rules::{Position, Rules};
//!
//! let position = Position::parse(Rules::default(), "h8 g8 i8 a2 j8 a4 k8 a6").unwrap();
//! let limits = Limits::of(Level::HARD).with_nodes(10_000);
//! let result = Engine::new(1 << 20).think(&position, &limits, &AtomicBool::new(false));
//! assert_eq!(result.point(), "l8".parse().ok());
//! ```

#![warn(missing_docs)]

mod bench;
mod budget;
mod cell;
mod config;
mod engine;
mod eval;
mod evaluator;
mod experience;
mod level;
mod limits;
mod move_filter;
mod nnue;
mod one_ply;
mod opening;
mod pattern;
mod search;
mod simd;
mod solve;
mod state;
mod tactics;
mod time_manager;

pub use bench::{BenchResult, bench};
pub use engine::Engine;
pub use experience::{Experience, LearnedMistake};
pub use level::{Level, UnknownLevel};
pub use limits::{Limits, SearchResult, Variation};
pub use move_filter::{MAX_LINES, MoveFilter, Twins};
pub use nnue::{Nnue, NnueError};
pub use opening::book_move;
pub use solve::{Attack, Defences, Proof, Solver, SolverLimits};
pub use time_manager::Clock;

/// The engine's internals, for `tengen-lab` alone. They change with the engine and are promised to nobody.
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        budget::Budget,
        cell::{Cell, CellSet},
        config::EngineConfig,
        eval::{
            Evaluation, MOVE_FEATURES, PARRYING, POLICY_UNIT, Role, RoleWeights, SCORE_UNIT,
            STANCES, VALUE_FEATURES, WORTH_UNIT, Weights,
        },
        nnue::{Accumulator, EmbeddingIndex, Grid, Line, PLANE, Parts, SEGMENT, layout},
        opening::BookEntry,
        pattern::{CODES, Code, Lines, Shape, Threat},
        search::{OFF, PLY, Tuning, mate},
        simd::SimdBackend,
        solve::{VcfSolver, Width},
        state::State,
        tactics::{Blocks, ThreatStatus},
    };
}
