//! Telling an engine a position.

use std::fmt::Write as _;

use tengen_rules::{Board, Color, Move, Point, Position, Rule};

use crate::Pair;

/// `TURN`, if the position is one stone on from the board that the engine has.
pub(crate) fn turn(position: &Position, told: Option<&Board>) -> Option<String> {
    let last = position.moves().last()?.point()?;
    let mut before = position.board().clone();
    before.lift(last);
    (told? == &before).then(|| format!("TURN {}\n", Pair::of(last, position.rules().size)))
}

/// Asks an engine with an empty board for its move.
pub(crate) fn board(position: &Position) -> String {
    if position.board().stone_count() == 0 {
        return "BEGIN\n".into();
    }
    format!("BOARD\n{}DONE\n", list(position))
}

/// Asks for the best moves by Yixin's extensions. Their list has to show whose turn it is, so
/// `None` for stones that no alternating moves lead to.
pub(crate) fn best_moves(position: &Position, count: usize) -> Option<String> {
    let alternates = has_passes(position) || !in_turns(position).contains(&Move::Pass);
    alternates.then(|| format!("yxboard\n{}done\nyxnbest {count}\n", list(position)))
}

/// An engine tells its colour by counting. Only in Renju does the colour matter, and only there do
/// engines know a pass.
fn has_passes(position: &Position) -> bool {
    position.rules().rule == Rule::Renju
}

fn list(position: &Position) -> String {
    let size = position.rules().size;
    let mut entries: Vec<(Pair, Color)> = Vec::new();
    for (played, color) in in_turns(position).into_iter().zip(Color::BOTH.into_iter().cycle()) {
        let pair = match played {
            Move::Stone(point) => Pair::of(point, size),
            Move::Pass if has_passes(position) => Pair::PASS,
            Move::Pass => continue,
        };
        entries.push((pair, color));
    }
    // Rapfi moves for the side that did not place the last stone, whoever is said to own it.
    if let Some(last) = entries.iter().rposition(|&(_, color)| color != position.to_move()) {
        entries[last..].rotate_left(1);
    }
    let mut lines = String::new();
    for (pair, color) in entries {
        let owner = if color == position.to_move() { 1 } else { 2 };
        let _ = writeln!(lines, "{pair},{owner}");
    }
    lines
}

/// The stones as moves from Black's first, with passes for a colour that has too few.
fn in_turns(position: &Position) -> Vec<Move> {
    let board = position.board();
    let played: Vec<Point> = position.moves().iter().filter_map(|played| played.point()).collect();
    let set_up = board.stones().map(|stone| stone.0).filter(|point| !played.contains(point));
    let in_order: Vec<Point> = set_up.chain(played.iter().copied()).collect();
    let mut stones = Color::BOTH.map(|color| {
        in_order.iter().copied().filter(move |&point| board.get(point) == Some(color))
    });
    let mut moves: Vec<Move> = Vec::new();
    let mut left = in_order.len();
    let mut color = Color::Black;
    while left > 0 || color != position.to_move() {
        let next = stones[color as usize].next();
        left -= usize::from(next.is_some());
        moves.push(next.map_or(Move::Pass, Move::Stone));
        color = color.opponent();
    }
    moves
}

#[cfg(test)]
mod tests {
    use tengen_rules::Rules;

    use super::*;

    fn after(rule: Rule, moves: &str) -> Position {
        let mut position = Position::new(Rules { rule, ..Rules::default() });
        for played in moves.split(' ') {
            position.make(played.parse().unwrap()).unwrap();
        }
        position
    }

    #[test]
    fn a_game_is_listed_in_its_order_with_the_engine_as_the_first_owner() {
        let position = after(Rule::Freestyle, "j9 a1 b15");
        assert_eq!(board(&position), "BOARD\n9,6,2\n0,14,1\n1,0,2\nDONE\n");
    }

    #[test]
    fn only_the_next_move_is_a_turn() {
        let position = after(Rule::Freestyle, "h8 a1 j9");
        let told = |moves: &str| turn(&position, Some(after(Rule::Freestyle, moves).board()));
        assert_eq!(told("h8 a1").unwrap(), "TURN 9,6\n");
        assert_eq!(told("h8 a2"), None);
    }

    #[test]
    fn a_pass_keeps_the_colours_apart_in_renju() {
        let position = after(Rule::Renju, "h8 a1 j9 a2 pass");
        assert!(board(&position).ends_with("0,13,1\n-1,-1,2\nDONE\n"));
    }

    #[test]
    fn uneven_stones_end_with_one_of_the_opponent() {
        let [first, second, white] = ["a15", "b15", "a1"].map(|it| it.parse::<Point>().unwrap());
        let position =
            Position::from_stones(Rules::default(), &[first, second], &[white], Color::Black);
        assert_eq!(board(&position.unwrap()), "BOARD\n0,0,1\n1,0,1\n0,14,2\nDONE\n");
    }

    #[test]
    fn uneven_stones_are_listed_by_owner_alone_under_other_rules() {
        let black = ["a15", "b15"].map(|name| name.parse::<Point>().unwrap());
        let position = Position::from_stones(Rules::default(), &black, &[], Color::Black).unwrap();
        assert_eq!(board(&position), "BOARD\n0,0,1\n1,0,1\nDONE\n");
        assert_eq!(best_moves(&position, 2), None);
    }
}
