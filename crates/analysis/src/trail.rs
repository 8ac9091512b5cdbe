//! A position, with the moves that led to it.

use std::iter;

use tengen_records::{NodeId, Record, Snapshot};
use tengen_rules::{Board, Color, Point, Position, Rule, Rules, Symmetry};

/// Nodes further than this below a root are left alone. No board holds half as many stones.
const MAX_NODE_DEPTH: usize = 1000;

/// A position, and the way back along which what is found there is carried.
///
/// Only the rule, the stones and the side to move count. The opening is free, and fouls are refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trail {
    position: Position,
    /// They are checked only as they are taken back, since a record need not obey the rules.
    moves: Vec<Point>,
}

impl From<Position> for Trail {
    fn from(position: Position) -> Trail {
        let moves = position.moves().iter().filter_map(|played| played.point()).collect();
        let board = position.board().clone();
        Trail::new(position.rules().rule, board, position.to_move(), moves)
            .unwrap_or(Trail { position, moves: Vec::new() })
    }
}

impl Trail {
    /// `None` if both colours have a five.
    fn new(rule: Rule, board: Board, to_move: Color, moves: Vec<Point>) -> Option<Trail> {
        let rules = Rules { rule, size: board.size(), ..Rules::default() };
        Some(Trail { position: Position::set_up(rules, board, to_move)?, moves })
    }

    /// A record's board, turned by a symmetry. `None` if both colours have a five.
    pub fn of(snapshot: &Snapshot, rule: Rule, symmetry: Symmetry) -> Option<Trail> {
        let mut board = Board::new(snapshot.size);
        let mut moves: Vec<Point> = Vec::new();
        for stone in &snapshot.stones {
            let point = symmetry.apply(stone.point, snapshot.size);
            board.place(point, stone.color);
            moves.extend(stone.number.map(|_| point));
        }
        Trail::new(rule, board, snapshot.to_move, moves)
    }

    /// The board at a node. `None` also for a node that is not in the tree, or lies too deep.
    pub fn at(record: &Record, rule: Rule, node: NodeId) -> Option<Trail> {
        let tree = &record.tree;
        let known = (node.index() < tree.id_count()).then_some(node);
        let top = iter::successors(known, |&below| tree.parent(below)).take(MAX_NODE_DEPTH).last();
        if top != Some(tree.root()) {
            return None;
        }
        Trail::of(&record.board_at(node), rule, Symmetry::IDENTITY)
    }

    /// Where it ends.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Makes a move, and returns whether it was legal.
    pub(crate) fn play(&mut self, point: Point) -> bool {
        let is_legal = self.position.play(point).is_ok();
        self.moves.extend(is_legal.then_some(point));
        is_legal
    }

    /// Takes back the last move and returns it, if it was a legal move that led here.
    pub(crate) fn take_back(&mut self) -> Option<Point> {
        let point = *self.moves.last()?;
        let mut board = self.position.board().clone();
        let mover = board.lift(point).filter(|&color| color != self.position.to_move())?;
        let before = Position::set_up(self.position.rules(), board, mover)?;
        before.check(point).ok()?;
        self.position = before;
        self.moves.pop()
    }
}
