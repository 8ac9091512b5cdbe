//! One player's Glicko-2 rating under one rule, and how it grows uncertain while they stay away.

use serde::{Deserialize, Serialize};
use skillratings::glicko2::Glicko2Rating;

use crate::protocol::Rating;

/// As on Lichess.
const PROVISIONAL_DEVIATION: f64 = 110.0;
/// That of a new player.
const MAX_DEVIATION: f64 = 350.0;
/// Rating points to the unit of the Glicko-2 scale, in which volatility is measured.
const GLICKO_SCALE: f64 = 173.7178;
/// At the usual volatility, a year away makes a settled rating provisional.
const PERIOD_SECONDS: i64 = 4 * 24 * 3600;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct StoredRating {
    rating: f64,
    /// As the last rated game left it.
    deviation: f64,
    volatility: f64,
    pub games: u32,
    /// When that game ended, in seconds since 1970. `None` in a database that is read unmigrated.
    rated_at: Option<i64>,
}

impl StoredRating {
    /// The rating that a game has just brought about.
    pub fn new(after: Glicko2Rating, games: u32, now: i64) -> StoredRating {
        let Glicko2Rating { rating, deviation, volatility } = after;
        StoredRating { rating, deviation, volatility, games, rated_at: Some(now) }
    }

    /// With Glickman's step 6 taken once for each whole period since the last game.
    pub fn at(self, now: i64) -> Glicko2Rating {
        let idle = self.rated_at.map_or(0, |then| now.saturating_sub(then).max(0));
        let periods = (idle / PERIOD_SECONDS) as f64;
        let growth = self.volatility * GLICKO_SCALE * periods.sqrt();
        let deviation = self.deviation.hypot(growth).min(MAX_DEVIATION);
        Glicko2Rating { rating: self.rating, deviation, volatility: self.volatility }
    }

    /// What the lobby shows.
    pub fn summary(self, now: i64) -> Rating {
        let is_provisional = self.at(now).deviation > PROVISIONAL_DEVIATION;
        Rating { rating: self.rating.round() as u16, is_provisional, games: self.games }
    }
}

#[cfg(test)]
mod tests {
    use skillratings::glicko2::decay_deviation;

    use super::*;

    const SETTLED: Glicko2Rating =
        Glicko2Rating { rating: 1800.0, deviation: 60.0, volatility: 0.06 };

    #[test]
    fn each_period_away_is_one_step_6_up_to_a_new_players_deviation() {
        let rating = StoredRating::new(SETTLED, 50, 0);
        let mut expected = SETTLED;
        for period in 0..2000 {
            let aged = rating.at(period * PERIOD_SECONDS + 1);
            assert!((aged.deviation - expected.deviation).abs() < 1e-6, "{period}");
            expected = decay_deviation(&expected);
        }
    }

    #[test]
    fn a_year_away_makes_a_rating_provisional_and_a_clock_set_back_does_not() {
        let (rating, year) = (StoredRating::new(SETTLED, 50, 0), 365 * 24 * 3600);
        let are_provisional = [-year, 0, year].map(|now| rating.summary(now).is_provisional);
        assert_eq!(are_provisional, [false, false, true]);
    }
}
