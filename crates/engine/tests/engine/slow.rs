//! Plainly right solvers that ask only the referee, and try every move.

use std::collections::HashMap;

use tengen_rules::{Board, Color, Point, Position};

fn turned(position: &Position) -> Position {
    let board: Board = position.board().clone();
    Position::set_up(position.rules(), board, position.to_move().opponent()).unwrap()
}

pub fn children(position: &Position) -> impl Iterator<Item = (Point, Position)> {
    position.board().empty_points().filter_map(|point| {
        let mut child = position.clone();
        child.play(point).ok().map(|()| (point, child))
    })
}

fn is_won_by(position: &Position, color: Color) -> bool {
    position.outcome().is_some_and(|outcome| outcome.winner == Some(color))
}

fn has_five(position: &Position) -> bool {
    children(position).any(|(_, child)| is_won_by(&child, position.to_move()))
}

type Stones = Vec<(Point, Color)>;

/// Remembers its answers, as the same stones come up in every order.
#[derive(Default)]
pub struct Exhaustive(HashMap<(Stones, Color, u8), bool>);

impl Exhaustive {
    /// Rank 0 is a five in one move. At each higher rank, every move must threaten a win of the
    /// rank below: so 1 is by fours, and 2 by threats.
    pub fn wins(&mut self, position: &Position, rank: u8) -> bool {
        if position.outcome().is_some() || rank == 0 {
            return has_five(position);
        }
        let key = (position.board().stones().collect(), position.to_move(), rank);
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let wins = self.wins(position, rank - 1)
            || children(position).any(|(_, child)| {
                child.outcome().is_none()
                    && !has_five(&child)
                    && self.wins(&turned(&child), rank - 1)
                    && children(&child).all(|(_, reply)| self.wins(&reply, rank))
            });
        self.0.insert(key, wins);
        wins
    }
}

/// Whether the side to move makes five within so many plies, whatever is played.
pub fn wins_within(position: &Position, plies: i32) -> bool {
    let loses = |child: &Position| {
        child.outcome().is_none()
            && children(child).all(|(_, reply)| wins_within(&reply, plies - 2))
    };
    position.outcome().is_none()
        && (has_five(position)
            || (plies >= 3 && children(position).any(|(_, child)| loses(&child))))
}
