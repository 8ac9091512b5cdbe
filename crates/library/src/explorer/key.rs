//! One key for a position in all eight orientations. Keys are stored, so the hashing is fixed.

use std::array;

use tengen_rules::{Board, Color, Move, Point, Rule, Size, Symmetry};
use twox_hash::XxHash64;

use super::{NextMove, Tally};

/// A board with a hash of each of its orientations.
pub struct Stones {
    board: Board,
    hashes: [(Symmetry, u64); 8],
}

impl Stones {
    pub fn new(size: Size) -> Stones {
        let mut symmetries = Symmetry::all();
        let hashes = array::from_fn(|_| (symmetries.next().unwrap_or_default(), 0));
        Stones { board: Board::new(size), hashes }
    }

    pub fn of(board: &Board) -> Stones {
        let mut stones = Stones::new(board.size());
        for (point, color) in board.stones() {
            stones.put(point, Some(color));
        }
        stones
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Returns what stood there.
    pub fn put(&mut self, point: Point, stone: Option<Color>) -> Option<Color> {
        let lifted = self.board.lift(point);
        let placed = stone.filter(|&color| self.board.place(point, color));
        for color in lifted.into_iter().chain(placed) {
            for (symmetry, hash) in &mut self.hashes {
                let Code(code) = Code::of(symmetry.apply(point, self.board.size()).into());
                *hash ^= scramble(u64::from(code) << 1 | color as u64);
            }
        }
        lifted
    }

    /// Whether a move here is one that the explorer can offer.
    pub fn allows(&self, played: Move) -> bool {
        played.point().is_none_or(|point| self.board.is_empty(point))
    }

    pub fn key(&self, rule: Option<Rule>, to_move: Color) -> Key {
        let rule: u64 = match rule {
            None => 0,
            Some(Rule::Freestyle) => 1,
            Some(Rule::Standard) => 2,
            Some(Rule::Renju) => 3,
            Some(Rule::Caro) => 4,
            Some(Rule::CaroOverline) => 5,
        };
        let terms = (self.board.size().lines() as u64) << 16 | rule << 8 | to_move as u64;
        // Scrambled again, because the least of eight hashes leans towards zero.
        Key(scramble(self.lowest() ^ terms))
    }

    /// The symmetries that lead to the stored orientation: several if the position is symmetric.
    pub fn turns(&self) -> impl Iterator<Item = Symmetry> {
        let lowest = self.lowest();
        self.hashes.into_iter().filter(move |entry| entry.1 == lowest).map(|entry| entry.0)
    }

    /// A move in the stored orientation, the same for all its twins, and the way there.
    pub fn encode(&self, played: Move) -> (Code, Symmetry) {
        let coded = |turn: Symmetry| (Code::of(self.turned(played, turn)), turn);
        self.turns()
            .map(coded)
            .min_by_key(|found| found.0)
            .unwrap_or((Code::END, Symmetry::IDENTITY))
    }

    /// Of twins, the first choice is `preferred`, and then the highest and rightmost.
    pub fn decode(&self, code: Code, preferred: Option<Move>, tally: Tally) -> Option<NextMove> {
        let stored = code.played()?;
        let back = |turn: Symmetry| self.turned(stored, turn.inverse()).point();
        let mut twins: Vec<Point> = self.turns().filter_map(back).collect();
        twins.sort_by_key(|&point| (preferred == Some(point.into()), point.row(), point.column()));
        twins.dedup();
        let played = twins.pop().map_or(Move::Pass, Move::Stone);
        self.allows(played).then_some(NextMove { played, twins, tally })
    }

    pub fn turned(&self, played: Move, turn: Symmetry) -> Move {
        played.point().map_or(Move::Pass, |point| turn.apply(point, self.board.size()).into())
    }

    fn lowest(&self) -> u64 {
        self.hashes.iter().fold(u64::MAX, |lowest, entry| lowest.min(entry.1))
    }
}

fn scramble(number: u64) -> u64 {
    XxHash64::oneshot(0, &number.to_le_bytes())
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(pub u64);

/// A move in nine bits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Code(pub u16);

impl Code {
    pub const BITS: u32 = 9;
    /// The game went no further.
    pub const END: Code = Code(511);
    const PASS: Code = Code(510);
    const ROW: i32 = 22;

    fn of(played: Move) -> Code {
        const { assert!(Size::MAX.lines() <= Code::ROW) };
        let stone = |point: Point| Code((point.row() * Code::ROW + point.column()) as u16);
        played.point().map_or(Code::PASS, stone)
    }

    pub fn played(self) -> Option<Move> {
        let number = i32::from(self.0);
        match self {
            Code::END => None,
            Code::PASS => Some(Move::Pass),
            _ => Point::new(number % Code::ROW, number / Code::ROW).map(Move::Stone),
        }
    }
}
