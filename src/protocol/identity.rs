//! What tells one game from every other, on any host.

use std::{fmt, num::ParseIntError};

use serde::{Deserialize, Serialize};

/// 128 random bits. A `GameId` is only a number on one host, and repeats once a backup is restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameIdentity(u128);

impl GameIdentity {
    /// Draws one from the system's source of randomness.
    pub fn generate() -> GameIdentity {
        GameIdentity(u128::from_le_bytes(renetcode::generate_random_bytes()))
    }
}

impl fmt::Display for GameIdentity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl From<GameIdentity> for String {
    fn from(identity: GameIdentity) -> String {
        identity.to_string()
    }
}

impl TryFrom<String> for GameIdentity {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<GameIdentity, ParseIntError> {
        u128::from_str_radix(&text, 16).map(GameIdentity)
    }
}
