//! A net's weights, and the file that holds them.

use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use tengen_rules::Rule;
use twox_hash::XxHash64;

use super::{
    layout::{CHANNELS, HIDDEN, WEIGHTS},
    packed_weights::PackedWeights,
};

const FORMAT: &str = "tengen-net ";
/// Changes with the meaning of any weight.
const VERSION: u32 = 2;
const CHECKSUM_BYTES: usize = 8;

/// A trained NNUE network. Clones share its weights.
#[derive(Clone)]
pub struct Nnue(Arc<Shared>);

struct Shared {
    weights: Vec<i16>,
    packed_by_rule: [OnceLock<Arc<PackedWeights>>; Rule::ALL.len()],
}

/// Why a file was not accepted as a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NnueError {
    /// It does not start with the format's name.
    NotANet,
    /// It is in another version of the format.
    OtherVersion,
    /// Its layers have other sizes than this engine's.
    OtherSize,
    /// It is cut short, or its checksum is wrong.
    Damaged,
}

impl fmt::Display for NnueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            NnueError::NotANet => "it is not a Tengen net",
            NnueError::OtherVersion => "it is a net for another version of Tengen",
            NnueError::OtherSize => "its layers are not of this engine's sizes",
            NnueError::Damaged => "its weights are cut short or damaged",
        })
    }
}

impl std::error::Error for NnueError {}

impl Nnue {
    /// No network file is longer than this.
    pub const MAX_BYTES: usize = 8 << 20;

    /// The network that ships with the engine.
    pub fn built_in() -> Nnue {
        static BUILT_IN: OnceLock<Nnue> = OnceLock::new();
        let bytes = include_bytes!("../../../../assets/engine/net.bin");
        BUILT_IN.get_or_init(|| Nnue::from_bytes(bytes).expect("the built-in net is whole")).clone()
    }

    /// Reads a network file, as `tengen-lab train` writes it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Nnue, NnueError> {
        let expected = [NnueError::NotANet, NnueError::OtherVersion, NnueError::OtherSize];
        let body = header().iter().zip(expected).try_fold(bytes, |rest, (field, error)| {
            let is_cut_short = error != NnueError::NotANet && rest.len() < field.len();
            rest.strip_prefix(field.as_bytes()).ok_or(if is_cut_short {
                NnueError::Damaged
            } else {
                error
            })
        })?;
        let (weights, sum) = body.split_last_chunk::<CHECKSUM_BYTES>().ok_or(NnueError::Damaged)?;
        if weights.len() != 2 * WEIGHTS || checksum(weights) != *sum {
            return Err(NnueError::Damaged);
        }
        let (weights, _) = weights.as_chunks::<2>();
        Ok(Nnue::from_fn(|index| i16::from_le_bytes(weights[index])))
    }

    #[doc(hidden)]
    pub fn from_fn(weight: impl FnMut(usize) -> i16) -> Nnue {
        Nnue(Arc::new(Shared {
            weights: (0..WEIGHTS).map(weight).collect(),
            packed_by_rule: Default::default(),
        }))
    }

    #[doc(hidden)]
    pub fn weights(&self) -> &[i16] {
        &self.0.weights
    }

    #[doc(hidden)]
    pub fn to_bytes(&self) -> Vec<u8> {
        let body: Vec<u8> = self.weights().iter().flat_map(|weight| weight.to_le_bytes()).collect();
        [header().concat().as_bytes(), &body, &checksum(&body)].concat()
    }

    /// Made when a rule is first played.
    pub(crate) fn packed_weights(&self, rule: Rule) -> &Arc<PackedWeights> {
        self.0.packed_by_rule[rule as usize]
            .get_or_init(|| Arc::new(PackedWeights::new(self.weights(), rule)))
    }
}

fn header() -> [String; 3] {
    [FORMAT.into(), format!("{VERSION} "), format!("{CHANNELS} {HIDDEN}\n")]
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    XxHash64::oneshot(0, bytes).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_net_survives_its_file_and_each_fault_is_named() {
        let bytes = Nnue::built_in().to_bytes();
        assert!(bytes.len() < Nnue::MAX_BYTES);
        assert_eq!(Nnue::from_bytes(&bytes).unwrap().weights(), Nnue::built_in().weights());
        let changed = |at: usize| {
            let mut bytes = bytes.clone();
            bytes[at] ^= 1;
            Nnue::from_bytes(&bytes).err()
        };
        assert_eq!(changed(0), Some(NnueError::NotANet));
        assert_eq!(changed(FORMAT.len()), Some(NnueError::OtherVersion));
        assert_eq!(changed(FORMAT.len() + 2), Some(NnueError::OtherSize));
        assert_eq!(changed(9000), Some(NnueError::Damaged));
        for length in [FORMAT.len(), 15, 18, 9000, bytes.len() - 1] {
            assert_eq!(Nnue::from_bytes(&bytes[..length]).err(), Some(NnueError::Damaged));
        }
    }
}
