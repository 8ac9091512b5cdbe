//! One game or library, and the stones that stand at any of its nodes.

use std::collections::BTreeMap;

use tengen_rules::{Board, Color, FoulPolicy, Move, Point, Position, Rule, Rules, Size};

use crate::{GameResult, Info, NodeId, Tree};

/// One game, or one library of variations.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The players, the result and the other details.
    pub info: Info,
    /// The size of the board.
    pub size: Size,
    /// The rule, or `None` if the file does not say.
    pub rule: Option<Rule>,
    /// The moves and their notes.
    pub tree: Tree,
}

/// The board at one node.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    /// The size of the board.
    pub size: Size,
    /// Set-up stones first, then moves in their order.
    pub stones: Vec<Stone>,
    /// The colour of the next move.
    pub to_move: Color,
    /// Where the last move went, unless it was a pass or has been cleared.
    pub last: Option<Point>,
    /// The moves so far, passes included.
    pub moves: u32,
}

/// A stone in a [`Snapshot`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stone {
    /// Where it stands.
    pub point: Point,
    /// Its colour.
    pub color: Color,
    /// Its move number, from 1. A set-up stone has none.
    pub number: Option<u32>,
}

impl Snapshot {
    /// The stones as a board of the rules, without their numbers.
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.size);
        for stone in &self.stones {
            board.place(stone.point, stone.color);
        }
        board
    }
}

impl Record {
    /// The board at a node. No rule is applied: a colour may move twice, play goes on past a five,
    /// and a move on a taken point replaces the stone.
    pub fn board_at(&self, node: NodeId) -> Snapshot {
        let mut standing: BTreeMap<Point, Stone> = BTreeMap::new();
        let mut put = |point: Point, color: Option<Color>, number: Option<u32>| match color {
            Some(color) => standing.insert(point, Stone { point, color, number }),
            None => standing.remove(&point),
        };
        let mut to_move: Option<Color> = None;
        let mut moves: u32 = 0;
        for step in self.tree.path(node) {
            let notes = self.tree.notes(step);
            for &(point, color) in notes.iter().flat_map(|notes| &notes.set_up) {
                put(point, color, None);
            }
            if let Some((color, played)) = self.tree.play(step) {
                moves += 1;
                to_move = Some(color.opponent());
                if let Move::Stone(point) = played {
                    put(point, Some(color), Some(moves));
                }
            }
            to_move = notes.and_then(|notes| notes.to_move).or(to_move);
        }
        let mut stones: Vec<Stone> = standing.into_values().collect();
        stones.sort_by_key(|stone| stone.number);
        let next_mover = || self.tree.walk(node).find_map(|(below, _)| self.tree.play(below));
        let to_move = to_move.or_else(|| Some(next_mover()?.0)).unwrap_or_else(|| {
            let black = stones.iter().filter(|stone| stone.color == Color::Black).count();
            if 2 * black > stones.len() { Color::White } else { Color::Black }
        });
        let last = stones.last().filter(|stone| stone.number == Some(moves));
        Snapshot { size: self.size, last: last.map(|stone| stone.point), stones, to_move, moves }
    }

    /// The stated result, or else the one that the main line's last stone decides under the
    /// record's rule.
    pub fn result(&self) -> Option<GameResult> {
        self.info.result.or_else(|| {
            let end = self.board_at(self.tree.main_end());
            let mut board = end.board();
            let last = end.last?;
            let mover = board.lift(last)?;
            let rule = self.rule?;
            let size = self.size;
            let rules = Rules { rule, size, fouls: FoulPolicy::Lose, ..Rules::default() };
            let mut position = Position::set_up(rules, board, mover)?;
            position.play(last).ok()?;
            position.outcome().map(GameResult::from)
        })
    }
}
