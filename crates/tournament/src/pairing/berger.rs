//! The rounds of a round robin, by Berger's tables.

use super::Pairs;
use crate::{System, Tournament};

/// The next round. Those who are away keep their places, and so lose by forfeit.
pub(super) fn pair(tournament: &Tournament) -> Pairs {
    let field = &tournament.field;
    // With an odd number, whoever meets the empty last place has the bye.
    let places = field.len().next_multiple_of(2);
    let cycle = places - 1;
    let played = tournament.rounds.len();
    let is_return = played >= cycle;
    let mut round = played % cycle;
    // The first cycle's last two rounds change places, or some would open three times running.
    let is_double = tournament.settings.system == System::DoubleRoundRobin;
    if is_double && !is_return && cycle > 1 && round + 2 >= cycle {
        round = 2 * cycle - 3 - round;
    }

    let mut pairs = Pairs::default();
    for seats in table(places, round) {
        match seats.map(|place| field.get(place).copied()) {
            [Some(first), Some(second)] if is_return => pairs.boards.push([second, first]),
            [Some(first), Some(second)] => pairs.boards.push([first, second]),
            [first, second] => pairs.bye = first.or(second).filter(|&it| tournament.is_playing(it)),
        }
    }
    pairs
}

/// One round for an even number of places, all counted from 0. The last place stays at the first
/// board, and the others go round by half the circle.
fn table(places: usize, round: usize) -> impl Iterator<Item = [usize; 2]> {
    let last = places - 1;
    let pivot = round * (places / 2) % last;
    let top = if round.is_multiple_of(2) { [pivot, last] } else { [last, pivot] };
    let others = (1..places / 2).map(move |i| [(pivot + i) % last, (pivot + last - i) % last]);
    std::iter::once(top).chain(others)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn six_players_meet_as_in_bergers_table() {
        let written = |round: usize| {
            let boards = table(6, round).map(|[a, b]| format!("{}-{}", a + 1, b + 1));
            boards.collect::<Vec<String>>().join(" ")
        };
        assert_eq!(
            [0, 1, 2, 3, 4].map(written),
            ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]
        );
    }
}
