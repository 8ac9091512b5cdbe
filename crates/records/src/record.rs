//! One game or library, and the stones that stand at any of its nodes.

use tengen_rules::{Board, Color, FoulPolicy, Point, Position, Rule, Rules, Size};

use crate::{Cursor, GameResult, Info, NodeId, Stone, Tree};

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
        let mut cursor = Cursor::default();
        for step in self.tree.path(node) {
            cursor.push(&self.tree, step);
        }
        self.snapshot(&cursor)
    }

    /// What [`Record::board_at`] gives for the node where a cursor of this record's tree stands.
    pub fn snapshot(&self, cursor: &Cursor) -> Snapshot {
        let node = cursor.node().unwrap_or(self.tree.root());
        let moves = cursor.moves();
        let mut stones = cursor.stones();
        stones.sort_by_key(|stone| stone.number);
        let next_mover = || self.tree.walk(node).find_map(|(below, _)| self.tree.play(below));
        let to_move = cursor.next_color().or_else(|| Some(next_mover()?.0)).unwrap_or_else(|| {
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
