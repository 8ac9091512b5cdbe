//! What the host keeps of one player.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tengen_rules::Rule;

use crate::{host::rating::StoredRating, protocol::Secret};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Account {
    pub name: String,
    /// The digest of its secret; `None` once the name is released.
    pub secret: Option<Secret>,
    /// The key with which the player last came through a relay. A ban on the name covers it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub peer_key: Option<String>,
    pub ratings: BTreeMap<Rule, StoredRating>,
    #[serde(skip)]
    pub series: Option<Series>,
}

/// A run of games against one opponent.
#[derive(Clone, Debug)]
pub struct Series {
    /// The key of the opponent's name.
    pub opponent: String,
    /// In half points: the player's, then the opponent's.
    pub score: [u16; 2],
}
