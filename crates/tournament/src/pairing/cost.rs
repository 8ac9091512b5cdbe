//! The Dutch system's priorities as the cost of a pair. Players are known by their place in the ranking.

use super::history::{History, Strength};

/// Times the square of the difference in half points. It outweighs all the rest of six boards.
const SCORE: u32 = 1 << 14;
/// For a player who does not get the seat that they want, and twice that for each degree more.
const SEAT: u32 = 512;
/// For a player who floats the same way as in the last round.
const REPEATED_FLOAT: u32 = 128;
/// The most that straying from the ideal opponents costs, at 1 a place.
const MAX_STRAY: usize = 127;

pub(super) struct Costs<'a> {
    ranked: &'a [History],
    /// Whom each would meet if only scores and seeds counted.
    ideal: Vec<usize>,
}

impl Costs<'_> {
    /// In each score group the top half meets the bottom half. If one is left over, the lowest
    /// floats down to the highest of the next group.
    pub fn new(ranked: &[History]) -> Costs<'_> {
        let mut places: Vec<usize> = (0..ranked.len()).collect();
        let mut ideal = places.clone();
        if ranked.len() % 2 == 1
            && let Some(bye) = ranked.iter().rposition(|it| !it.has_had_bye)
        {
            places.remove(bye);
        }
        let mut join = |a: usize, b: usize| {
            ideal[a] = b;
            ideal[b] = a;
        };
        let mut floater: Option<usize> = None;
        for mut group in places.chunk_by(|&a, &b| ranked[a].score == ranked[b].score) {
            if let Some(floater) = floater {
                join(floater, group[0]);
                group = &group[1..];
            }
            let half = group.len() / 2;
            for index in 0..half {
                join(group[index], group[half + index]);
            }
            floater = group.get(2 * half).copied();
        }
        Costs { ranked, ideal }
    }

    /// How many places from their ideal opponent `b` is for `a`.
    pub fn stray(&self, a: usize, b: usize) -> usize {
        self.ideal[a].abs_diff(b)
    }

    pub fn of_pair(&self, a: usize, b: usize) -> u32 {
        let (one, other) = (&self.ranked[a], &self.ranked[b]);
        let gap = one.score.halves().abs_diff(other.score.halves());
        let stray = (self.stray(a, b) + self.stray(b, a)).min(MAX_STRAY) as u32;
        let floats = float_cost(one, other) + float_cost(other, one);
        SCORE * gap * gap + seat_cost(one, other) + floats + stray
    }

    /// The bye is like an opponent a point below everybody, but its gap counts four times over.
    pub fn of_bye(&self, a: usize) -> u32 {
        let last = self.ranked.len() - 1;
        let gap = self.ranked[a].score.halves() - self.ranked[last].score.halves();
        4 * SCORE * gap * (gap + 4) + (last - a).min(MAX_STRAY) as u32
    }
}

fn seat_cost(one: &History, other: &History) -> u32 {
    match (one.preference(), other.preference()) {
        (Some(a), Some(b)) if a.seat == b.seat => match a.strength.min(b.strength) {
            Strength::Mild => SEAT,
            Strength::Strong => 2 * SEAT,
            Strength::Urgent | Strength::Absolute => 4 * SEAT,
        },
        _ => 0,
    }
}

fn float_cost(player: &History, opponent: &History) -> u32 {
    let float = player.score.cmp(&opponent.score);
    if float.is_ne() && float == player.float { REPEATED_FLOAT } else { 0 }
}
