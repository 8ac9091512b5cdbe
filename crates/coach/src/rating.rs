//! A player's rating, and the points of its history.

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko::{GlickoConfig, GlickoRating, glicko},
};

const MIN_DEVIATION: f64 = 60.0;

/// A Glicko rating.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
}

impl Default for Rating {
    fn default() -> Rating {
        Rating { value: 900.0, deviation: 300.0 }
    }
}

impl Rating {
    pub(crate) fn update(&mut self, rating: f64, outcome: Outcomes) {
        let ours = GlickoRating {
            rating: self.value.clamp(0.0, 5000.0),
            deviation: self.deviation.clamp(MIN_DEVIATION, 350.0),
        };
        let (now, _) = glicko(
            &ours,
            &GlickoRating { rating, deviation: MIN_DEVIATION },
            &outcome,
            &GlickoConfig { c: 15.0 },
        );
        *self = Rating { value: now.rating.max(100.0).round(), deviation: now.deviation.round() };
    }
}

/// A rating as it stood after a game or a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredRating")]
pub struct PastRating {
    pub value: f64,
    /// In seconds since 1970. `None` if it was stored by version 1, which kept no times.
    pub time: Option<u64>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum StoredRating {
    Version1(f64),
    Dated { value: f64, time: Option<u64> },
}

impl From<StoredRating> for PastRating {
    fn from(stored: StoredRating) -> PastRating {
        match stored {
            StoredRating::Version1(value) => PastRating { value, time: None },
            StoredRating::Dated { value, time } => PastRating { value, time },
        }
    }
}
