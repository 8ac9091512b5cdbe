//! The board as the manager has described it. The rule may come later, so it is applied last.

use tengen_gomocup::Pair;
use tengen_rules::{
    Board, Color, FoulPolicy, Move, Opening, Point, Position, Reason, Rule, Rules, Size,
};

use super::problem::Problem;

pub struct Stones {
    pub size: Size,
    placed: Vec<(Move, Color)>,
    to_move: Color,
}

impl Stones {
    pub fn new(size: Size) -> Stones {
        Stones { size, placed: Vec::new(), to_move: Color::Black }
    }

    /// `BOARD` lists owners in any order, and the engine is to move. `yxboard` lists a game's moves.
    pub fn listed(size: Size, is_yixin: bool, list: &[(Pair, bool)]) -> Result<Stones, Problem> {
        let own = list.iter().filter(|stone| stone.1).count();
        let is_black = match (list.len() - own).checked_sub(own) {
            Some(lead @ 0..=1) if !is_yixin => lead == 0,
            _ => list.first().is_none_or(|first| first.1),
        };
        let color_of = |is_own: bool| if is_own == is_black { Color::Black } else { Color::White };
        let mut stones = Stones::new(size);
        for &(pair, is_own) in list {
            stones.to_move = color_of(is_own);
            stones.place(pair)?;
        }
        if !is_yixin {
            stones.to_move = color_of(true);
        }
        Ok(stones)
    }

    /// Moves from Black's first.
    pub fn played(size: Size, pairs: &[Pair]) -> Result<Stones, Problem> {
        let mut stones = Stones::new(size);
        for &pair in pairs {
            stones.place(pair)?;
        }
        Ok(stones)
    }

    pub fn pair(&self, point: Point) -> Pair {
        Pair::of(point, self.size)
    }

    /// Yixin-Board puts the row first, so its name for a point is that of the point's mirror image.
    pub fn name(&self, point: Point, is_yixin: bool) -> Point {
        let Pair(first, second) = self.pair(point);
        self.point(Pair(second, first)).ok().filter(|_| is_yixin).unwrap_or(point)
    }

    pub fn point(&self, pair: Pair) -> Result<Point, Problem> {
        pair.point(self.size).ok_or(Problem::OffBoard(pair))
    }

    fn read_move(&self, pair: Pair) -> Result<Move, Problem> {
        pair.to_move(self.size).ok_or(Problem::OffBoard(pair))
    }

    /// Makes a move, or passes, for the side to move.
    pub fn place(&mut self, pair: Pair) -> Result<(), Problem> {
        let played = self.read_move(pair)?;
        if played != Move::Pass && self.placed.iter().any(|stone| stone.0 == played) {
            return Err(Problem::Occupied(pair));
        }
        self.placed.push((played, self.to_move));
        self.to_move = self.to_move.opponent();
        Ok(())
    }

    pub fn lift(&mut self, pair: Pair) -> Result<(), Problem> {
        let played = self.read_move(pair)?;
        let index =
            self.placed.iter().rposition(|stone| stone.0 == played).ok_or(Problem::Empty(pair))?;
        self.placed.remove(index);
        self.to_move = self.to_move.opponent();
        Ok(())
    }

    pub fn board(&self) -> Board {
        let mut board = Board::new(self.size);
        for &(played, color) in &self.placed {
            if let Move::Stone(point) = played {
                board.place(point, color);
            }
        }
        board
    }

    /// As a game where the stones allow it, because the engine looks first near the last moves.
    /// Fouls are the manager's to call.
    pub fn position(&self, rule: Rule) -> Result<Position, Problem> {
        let rules =
            Rules { rule, size: self.size, opening: Opening::Free, fouls: FoulPolicy::Claim };
        let mut game = Position::new(rules);
        let replays = self
            .placed
            .iter()
            .all(|&(played, color)| game.to_move() == color && game.make(played).is_ok());
        let position = if replays && game.to_move() == self.to_move {
            Some(game)
        } else {
            Position::set_up(rules, self.board(), self.to_move)
        };
        // A manager does not foresee that nobody can win, and still waits for Black's pass.
        let goes_on = |position: &Position| {
            position.outcome().is_none_or(|outcome| outcome.reason == Reason::NoLegalMove)
        };
        position.filter(goes_on).ok_or(Problem::GameOver)
    }
}
