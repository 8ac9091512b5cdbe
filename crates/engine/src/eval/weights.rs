//! The fitted weights, and the file that holds them.

use std::fmt;

use bincode::config::standard;
use serde::{Deserialize, Serialize};
use tengen_rules::{Color, Rule};

use super::{MOVE_FEATURES, VALUE_FEATURES};

/// The format and its version, which changes with the meaning of any feature.
const HEADER: &[u8] = b"tengen-patterns 1\n";

/// Whose turn it is, as far as the weights care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Either colour, under a rule without fouls.
    Gomoku,
    /// The colour that has fouls.
    RenjuBlack,
    /// The opponent of the colour that has fouls.
    RenjuWhite,
}

impl Role {
    /// The role of a colour under a rule.
    pub fn of(rule: Rule, color: Color) -> Role {
        match (rule.has_fouls(color), rule.has_fouls(color.opponent())) {
            (true, _) => Role::RenjuBlack,
            (_, true) => Role::RenjuWhite,
            _ => Role::Gomoku,
        }
    }
}

/// The weights that apply when one role is to move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoleWeights {
    /// The weights of the static score, by value feature.
    pub value: Vec<i16>,
    /// The weights of the policy, by move feature.
    pub policy: Vec<i16>,
}

/// All the pattern weights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weights {
    /// By [`Role`].
    pub roles: [RoleWeights; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeightsError {
    OtherFormat,
    Damaged,
}

impl fmt::Display for WeightsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            WeightsError::OtherFormat => "it holds no pattern weights of this version",
            WeightsError::Damaged => "its weights are cut short or damaged",
        })
    }
}

impl std::error::Error for WeightsError {}

impl Weights {
    /// Weights that are all zero.
    pub fn zero() -> Weights {
        let role =
            || RoleWeights { value: vec![0; VALUE_FEATURES], policy: vec![0; MOVE_FEATURES] };
        Weights { roles: [role(), role(), role()] }
    }

    /// The contents of a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = bincode::serde::encode_to_vec(self, standard()).expect("numbers always encode");
        [HEADER, &body].concat()
    }

    /// Reads a weights file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, WeightsError> {
        let body = bytes.strip_prefix(HEADER).ok_or(WeightsError::OtherFormat)?;
        let (weights, length): (Weights, usize) =
            bincode::serde::decode_from_slice(body, standard())
                .map_err(|_| WeightsError::Damaged)?;
        let fits = |role: &RoleWeights| {
            role.value.len() == VALUE_FEATURES && role.policy.len() == MOVE_FEATURES
        };
        let is_whole = length == body.len() && weights.roles.iter().all(fits);
        is_whole.then_some(weights).ok_or(WeightsError::Damaged)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_survive_their_file_and_a_bad_file_is_refused() {
        let bytes = Weights::classic().to_bytes();
        assert_eq!(Weights::from_bytes(&bytes), Ok(Weights::classic()));
        assert_eq!(Weights::from_bytes(&bytes[..9000]), Err(WeightsError::Damaged));
        assert_eq!(Weights::from_bytes(&bytes[1..]), Err(WeightsError::OtherFormat));
    }
}
