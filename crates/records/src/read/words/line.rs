//! Collects the moves of one line of play, and refuses those that do not fit the board.

use tengen_rules::{Board, Color, Move, Point, Size};

use crate::{Cause, Record, Tree, error::quote, read::Fault};

/// More than the largest board has points, with a pass for each.
const MAX_MOVES: usize = 4096;

/// Moves that alternate from Black, each on a free point of the board.
pub struct Line {
    board: Board,
    moves: Vec<Move>,
}

impl Line {
    pub fn new(size: Size) -> Line {
        Line { board: Board::new(size), moves: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn play(&mut self, at: usize, played: Move) -> Result<(), Fault> {
        match played {
            Move::Stone(point) => place(&mut self.board, at, point, Color::Black)?,
            Move::Pass if self.len() > MAX_MOVES => return Err(not_a_move(at, "pass")),
            Move::Pass => {}
        }
        self.moves.push(played);
        Ok(())
    }

    pub fn finish(self) -> Record {
        Record { size: self.board.size(), tree: Tree::from_moves(self.moves), ..Record::default() }
    }
}

pub fn place(board: &mut Board, at: usize, point: Point, color: Color) -> Result<(), Fault> {
    if !board.size().contains(point) {
        Err(Fault(at, Cause::OffBoard(point.to_string(), board.size())))
    } else if !board.place(point, color) {
        Err(Fault(at, Cause::Taken(point)))
    } else {
        Ok(())
    }
}

/// Quotes the first word of `rest`.
pub fn not_a_move(at: usize, rest: &str) -> Fault {
    let quoted = quote(rest);
    Fault(at, Cause::NotAMove(quoted.split_whitespace().next().unwrap_or_default().to_owned()))
}
