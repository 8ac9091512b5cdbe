//! A game as the referee sees it: whose turn it is, which moves are legal, and when it is over.

use crate::{
    Board, Color, Foul, FoulPolicy, IllegalMove, Move, Outcome, Point, Reason, Rule, Rules, Zone,
};

/// A board under given rules, with the colour to move, the moves so far and the outcome.
///
/// ```
/// use tengen_rules::{Color, IllegalMove, Move, Position, Rules};
///
/// let mut position = Position::new(Rules::default());
/// let h8 = "h8".parse().unwrap();
/// position.play(h8).unwrap();
/// assert_eq!(position.to_move(), Color::White);
/// assert_eq!(position.play(h8), Err(IllegalMove::Occupied(h8)));
/// assert_eq!(position.undo(), Some(Move::Stone(h8)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    board: Board,
    to_move: Color,
    moves: Vec<Move>,
    /// The fouls that were let stand, each with its index in `moves`.
    fouls: Vec<(usize, Foul)>,
    outcome: Option<Outcome>,
}

impl Position {
    /// An empty board, with Black to move.
    pub fn new(rules: Rules) -> Position {
        Position {
            rules,
            board: Board::new(rules.size),
            to_move: Color::Black,
            moves: Vec::new(),
            fouls: Vec::new(),
            outcome: None,
        }
    }

    /// Stones with no history. `None` if both colours have a five, which no game can reach.
    pub fn set_up(rules: Rules, board: Board, to_move: Color) -> Option<Position> {
        let five = |color: Color| {
            let mut own = board.stones().filter(|stone| stone.1 == color);
            let (from, to) = own.find_map(|(point, _)| board.five_through(point, rules.rule))?;
            Some(Outcome::win(color, Reason::Five(from, to)))
        };
        let won = match (five(Color::Black), five(Color::White)) {
            (Some(_), Some(_)) => return None,
            (black, white) => black.or(white),
        };
        let overline = (board.size().points())
            .find(|&point| rules.rule.has_fouls(Color::Black) && board.in_overline(point))
            .map(|point| Outcome::win(Color::White, Reason::Foul(point, Foul::Overline)));
        let mut position = Position { board, to_move, ..Position::new(rules) };
        position.outcome = won.or(overline).or_else(|| position.deadlock());
        Some(position)
    }

    /// Like [`Position::set_up`]. Also `None` if a point is off the board or listed twice.
    pub fn from_stones(
        rules: Rules,
        black: &[Point],
        white: &[Point],
        to_move: Color,
    ) -> Option<Position> {
        let mut board = Board::new(rules.size);
        let fit = black.iter().all(|&point| board.place(point, Color::Black))
            && white.iter().all(|&point| board.place(point, Color::White));
        fit.then(|| Position::set_up(rules, board, to_move))?
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The stones.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The colour of the next stone.
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// The moves so far, passes included. The stones of a set-up are not among them.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The result that the stones themselves decide; resigning and claiming are not among them.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Where the opening lets the next stone go. Taraguchi-10's fifth stone has a zone only if it
    /// is not offered, so [`Game::to_act`](crate::Game::to_act) alone knows that one.
    pub fn zone(&self) -> Zone {
        self.rules.opening.zone(self.board.stone_count())
    }

    /// Whether the side to move may pass: in Renju, once the opening's stones are laid.
    pub fn may_pass(&self) -> bool {
        self.check_pass().is_ok()
    }

    /// Whether the game goes on, though every empty point is forbidden to Black, who is to move.
    pub fn must_pass(&self) -> bool {
        self.outcome.is_none() && self.has_only_fouls_left()
    }

    pub(crate) fn check_pass(&self) -> Result<(), IllegalMove> {
        let stones_first = if self.rules.opening.has_offers() { 5 } else { 3 };
        if self.outcome.is_some() {
            Err(IllegalMove::GameOver)
        } else if self.rules.rule != Rule::Renju {
            Err(IllegalMove::NoPassing)
        } else if self.board.stone_count() < stones_first {
            Err(IllegalMove::EarlyPass)
        } else {
            Ok(())
        }
    }

    /// The foul that the side to move would commit here, whatever the game does about fouls.
    pub fn foul_at(&self, point: Point) -> Option<Foul> {
        self.rules.rule.has_fouls(self.to_move).then(|| self.board.foul_at(point)).flatten()
    }

    /// Whether the side to move may put a stone here, and if not, why.
    pub fn check(&self, point: Point) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            Err(IllegalMove::GameOver)
        } else if !self.rules.size.contains(point) {
            Err(IllegalMove::OffBoard(point))
        } else if !self.board.is_empty(point) {
            Err(IllegalMove::Occupied(point))
        } else if let Err(why) = self.zone().check(point, self.rules.size) {
            Err(why)
        } else if let (FoulPolicy::Refuse, Some(foul)) = (self.rules.fouls, self.foul_at(point)) {
            Err(IllegalMove::Forbidden(point, foul))
        } else {
            Ok(())
        }
    }

    /// Puts down a stone for the side to move. An illegal move changes nothing.
    pub fn play(&mut self, point: Point) -> Result<(), IllegalMove> {
        self.check(point)?;
        let color = self.to_move;
        let foul = self.foul_at(point);
        if let Some(foul) = foul {
            self.fouls.push((self.moves.len(), foul));
        }
        self.moves.push(point.into());
        self.board.place(point, color);
        self.to_move = color.opponent();
        self.outcome = match (self.board.five_through(point, self.rules.rule), foul) {
            (Some((from, to)), _) => Some(Outcome::win(color, Reason::Five(from, to))),
            (None, Some(foul)) if self.rules.fouls == FoulPolicy::Lose => {
                Some(Outcome::win(Color::White, Reason::Foul(point, foul)))
            }
            (None, _) => self.deadlock(),
        };
        Ok(())
    }

    /// As [`Position::play`], for a move that may be a pass.
    pub fn make(&mut self, played: Move) -> Result<(), IllegalMove> {
        if let Move::Stone(point) = played {
            return self.play(point);
        }
        self.check_pass()?;
        let is_second = self.moves.last() == Some(&Move::Pass);
        self.moves.push(Move::Pass);
        self.to_move = self.to_move.opponent();
        self.outcome =
            is_second.then_some(Outcome::draw(Reason::Passes)).or_else(|| self.deadlock());
        Ok(())
    }

    /// Takes the last move back and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let played = self.moves.pop()?;
        if let Move::Stone(point) = played {
            self.board.lift(point);
        }
        self.fouls.retain(|&(index, _)| index < self.moves.len());
        self.to_move = self.to_move.opponent();
        self.outcome = None;
        Some(played)
    }

    /// The result if White claimed a foul now, or `None` if the claim would be false.
    /// A double three or four lapses once White moves; an overline does not (RIF 9.6, 9.8).
    pub fn claim(&self) -> Option<Outcome> {
        let stands = |&&(index, foul): &&(usize, Foul)| {
            self.outcome.is_none() && (foul == Foul::Overline || index + 1 == self.moves.len())
        };
        let &(index, foul) = self.fouls.iter().rev().find(stands)?;
        Some(Outcome::win(Color::White, Reason::Foul(self.moves[index].point()?, foul)))
    }

    fn has_only_fouls_left(&self) -> bool {
        self.board.empty_points().all(|point| self.foul_at(point).is_some())
    }

    fn deadlock(&self) -> Option<Outcome> {
        if self.board.stone_count() == self.rules.size.area() {
            Some(Outcome::draw(Reason::Full))
        } else if self.has_only_fouls_left() && !self.board.white_has_room_for_five() {
            Some(Outcome::draw(Reason::NoLegalMove))
        } else {
            None
        }
    }
}
