//! The static score of a position and the policy score of a move, from weights fitted to self-play.

mod classic;
mod features;
mod model;
mod weights;

pub use classic::classic_worth;
pub use features::{
    MAX_SCORE, MOVE_CUES, MOVE_FEATURES, PARRYING, POLICY_UNIT, SCORE_UNIT, STANCE_CUES, STANCES,
    VALUE_FEATURES, WORTH_UNIT,
};
pub use model::{Evaluation, Model, Tally};
pub use weights::{Role, RoleWeights, Weights};
