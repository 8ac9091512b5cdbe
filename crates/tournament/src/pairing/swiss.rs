//! A Swiss round: the cheapest way to match the players that keeps every rule.
//!
//! The matching's time grows with the players times the pairs that it may choose from. So a large
//! field first tries only the likely pairs, and all of them before it gives up.

use std::collections::BTreeMap;

use tengen_rules::Seat;

use super::{
    Pairs,
    cost::Costs,
    history::History,
    matching::{Edge, cheapest_perfect},
};
use crate::{PlayerId, Points};

/// Up to this many players, every pair is weighed.
const MAX_SMALL_FIELD: usize = 64;
/// In a larger field, how many places from a player or their ideal opponent a likely one stands.
const REACH: usize = 10;
const WIDE_REACH: usize = 24;

/// `None` only if no legal round exists.
pub(super) fn pair(ranked: &[History]) -> Option<Pairs> {
    let mates = Graph { ranked, costs: Costs::new(ranked) }.solve()?;
    let mut pairs = Pairs::default();
    for (place, higher) in ranked.iter().enumerate().filter(|&(place, _)| place < mates[place]) {
        let Some(lower) = ranked.get(mates[place]) else {
            pairs.bye = Some(higher.player);
            continue;
        };
        pairs.boards.push(match seat_of_higher(higher, lower, pairs.boards.len()) {
            Seat::First => [higher.player, lower.player],
            Seat::Second => [lower.player, higher.player],
        });
    }
    Some(pairs)
}

/// Whether a round has each of the players once, and keeps every rule.
pub(super) fn is_legal(
    ranked: &[History],
    boards: &[[PlayerId; 2]],
    bye: Option<PlayerId>,
) -> bool {
    let mut unpaired: BTreeMap<PlayerId, &History> =
        ranked.iter().map(|history| (history.player, history)).collect();
    let are_boards_legal = boards.iter().all(|players| {
        matches!(players.map(|player| unpaired.remove(&player)),
            [Some(first), Some(second)] if first.may_meet_from(Seat::First, second))
    });
    are_boards_legal
        && bye.is_none_or(|player| unpaired.remove(&player).is_some_and(|it| !it.has_had_bye))
        && unpaired.is_empty()
}

/// The stronger wish is granted. Of equal ones, the two change over from the last time that their
/// seats differed, and failing that the higher player has their way.
fn seat_of_higher(higher: &History, lower: &History, board: usize) -> Seat {
    match (higher.preference(), lower.preference()) {
        (None, None) => Seat::BOTH[board % 2],
        (Some(own), None) => own.seat,
        (None, Some(other)) => other.seat.other(),
        (Some(own), Some(other)) if own.seat != other.seat || own.strength > other.strength => {
            own.seat
        }
        (Some(own), Some(other)) if own.strength < other.strength => other.seat.other(),
        (Some(own), Some(_)) => {
            let mut past = higher.seats.iter().rev().zip(lower.seats.iter().rev());
            past.find(|(a, b)| a != b).map_or(own.seat, |(seat, _)| seat.other())
        }
    }
}

/// The players by their place in the ranking, and after an odd number of them, the bye.
struct Graph<'a> {
    ranked: &'a [History],
    costs: Costs<'a>,
}

impl Graph<'_> {
    fn solve(&self) -> Option<Vec<usize>> {
        let vertices = self.ranked.len().next_multiple_of(2);
        let without_bye = self.ranked.iter().filter(|it| !it.has_had_bye);
        let lowest_score: Option<Points> = without_bye.map(|it| it.score).min();
        let likely = self.edges(|a, b| match self.ranked.get(b) {
            Some(_) => self.is_near(a, b, REACH),
            None => Some(self.ranked[a].score) == lowest_score,
        });
        if let Some(mates) = cheapest_perfect(vertices, &likely) {
            return Some(mates);
        }
        // With no costs the search is quick. What it finds makes sure that the last one succeeds.
        let mut all = self.edges(|_, _| true);
        for edge in &mut all {
            edge.cost = 0;
        }
        let any = cheapest_perfect(vertices, &all)?;
        let is_bye = |b: usize| b == self.ranked.len();
        let wide = self.edges(|a, b| is_bye(b) || any[a] == b || self.is_near(a, b, WIDE_REACH));
        cheapest_perfect(vertices, &wide)
    }

    fn is_near(&self, a: usize, b: usize, reach: usize) -> bool {
        self.ranked.len() <= MAX_SMALL_FIELD
            || a.abs_diff(b).min(self.costs.stray(a, b)).min(self.costs.stray(b, a)) <= reach
    }

    /// The legal edges that are wanted. The higher place comes first.
    fn edges(&self, is_wanted: impl Fn(usize, usize) -> bool) -> Vec<Edge> {
        let mut edges: Vec<Edge> = Vec::new();
        for (a, higher) in self.ranked.iter().enumerate() {
            for b in (a + 1..self.ranked.len().next_multiple_of(2)).filter(|&b| is_wanted(a, b)) {
                let cost = match self.ranked.get(b) {
                    Some(lower) if higher.may_meet(lower) => self.costs.of_pair(a, b),
                    None if !higher.has_had_bye => self.costs.of_bye(a),
                    _ => continue,
                };
                edges.push(Edge { ends: [a, b], cost });
            }
        }
        edges
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Thirty score groups, in which the first `must_reply` players have opened twice too often.
    fn lopsided(players: u16, must_reply: u16) -> Vec<History> {
        let history = |place: u16| {
            let mut history = History::new(PlayerId(place));
            for _ in 0..(players - place) * 30 / players {
                history.score += Points::ONE;
            }
            history.balance = if place < must_reply { 2 } else { 0 };
            history
        };
        (0..players).map(history).collect()
    }

    #[test]
    fn a_large_field_is_paired_though_no_likely_pairs_will_do() {
        let ranked = lopsided(1001, 501);
        let pairs = pair(&ranked).unwrap();
        assert!(is_legal(&ranked, &pairs.boards, pairs.bye));
    }

    #[test]
    fn a_large_field_in_which_over_half_must_reply_has_no_legal_round() {
        assert_eq!(pair(&lopsided(1000, 501)), None);
    }
}
