//! Elo with its error, and the sequential test. The two games of an opening count as one trial,
//! because their results are far from independent.

use std::{fmt, str::FromStr};

/// How many pairs gave each number of half points, from 0 to 4.
#[derive(Clone, Copy, Default)]
pub struct Pairs(pub [u32; 5]);

impl Pairs {
    pub fn count(&self) -> u32 {
        self.0.iter().sum()
    }

    fn mean_of(&self, measure: impl Fn(f64) -> f64) -> f64 {
        let scores = (0..).map(|half_points: u32| f64::from(half_points) / 4.0);
        let sum: f64 = scores.zip(self.0).map(|(score, n)| measure(score) * f64::from(n)).sum();
        sum / f64::from(self.count().max(1))
    }

    pub fn score(&self) -> f64 {
        self.mean_of(|score| score)
    }

    /// Of the mean score. One imagined sweep each way keeps a short, even run from looking certain.
    fn variance(&self) -> f64 {
        let [lost, a, b, c, won] = self.0;
        let padded = Pairs([lost + 1, a, b, c, won + 1]);
        let mean = padded.score();
        padded.mean_of(|score| (score - mean).powi(2)) / f64::from(padded.count())
    }

    /// The ends of the 95% interval of the score.
    pub fn interval(&self) -> [f64; 2] {
        [-1.96, 1.96].map(|sigmas: f64| self.score() + sigmas * self.variance().sqrt())
    }
}

impl fmt::Display for Pairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, high] = self.interval().map(elo);
        write!(
            f,
            "{:.1}%, Elo {:+.0} ({low:+.0} to {high:+.0})",
            100.0 * self.score(),
            elo(self.score())
        )
    }
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

/// Tells an Elo gain of `low` from one of `high`, and errs either way one time in twenty.
#[derive(Clone, Copy)]
pub struct Sprt {
    low: f64,
    high: f64,
}

impl Sprt {
    /// The logarithm of 19 to 1.
    pub const BOUND: f64 = 2.944;

    /// The log-likelihood ratio, by the normal approximation.
    pub fn ratio(&self, pairs: &Pairs) -> f64 {
        let [low, high] = [self.low, self.high].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        (high - low) * (2.0 * pairs.score() - low - high) / (2.0 * pairs.variance())
    }

    /// Whether the gain is the higher one; `None` while that is open.
    pub fn decision(&self, pairs: &Pairs) -> Option<bool> {
        Some(self.ratio(pairs)).filter(|ratio| ratio.abs() >= Sprt::BOUND).map(|ratio| ratio > 0.0)
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Sprt, &'static str> {
        let bounds = text.split_once(',').and_then(|(low, high)| {
            Some(Sprt { low: low.trim().parse().ok()?, high: high.trim().parse().ok()? })
        });
        bounds
            .filter(|sprt| sprt.low < sprt.high)
            .ok_or("give two Elo figures, the lower first, as in 0,20")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_points_in_four_is_191_elo_and_more_games_narrow_the_interval() {
        assert!(Pairs([0, 0, 50, 0, 50]).to_string().starts_with("75.0%, Elo +191 ("));
        let width = |pairs: Pairs| pairs.interval()[1] - pairs.interval()[0];
        let ratio = width(Pairs([100, 0, 200, 0, 100])) / width(Pairs([400, 0, 800, 0, 400]));
        assert!((ratio - 2.0).abs() < 0.01);
    }

    #[test]
    fn the_test_errs_about_as_often_as_it_promises() {
        let sprt = "0,35".parse::<Sprt>().unwrap();
        let mut random = fastrand::Rng::with_seed(1);
        let mut accepted = |chance: f64| {
            let trial = |_: &u32| {
                let mut pairs = Pairs::default();
                loop {
                    pairs.0[2 * (0..2).filter(|_| random.f64() < chance).count()] += 1;
                    if let Some(gains) = sprt.decision(&pairs) {
                        return gains;
                    }
                }
            };
            (0..400).filter(trial).count()
        };
        assert!((5..40).contains(&accepted(0.5)));
        assert!((360..395).contains(&accepted(0.55)));
    }
}
