//! What the host keeps of its friend link.

use serde::{Deserialize, Serialize};

use crate::protocol::{GameId, Secret};

/// Who has taken the seat that a friend link offers, and how far their games with the owner have got.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Friend {
    /// The digest of the link's secret.
    pub link: Secret,
    /// The key of their name.
    pub key: String,
    /// The pair's present game.
    pub game: GameId,
    /// Their last game that ended and was kept.
    pub finished: Option<GameId>,
}
