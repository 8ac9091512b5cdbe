//! Games at a glance: small boards, and the ratings at a table.

use serde::{Deserialize, Serialize};
use tengen_rules::{Color, Game, Outcome, Point, Position, Size};

use super::{GameId, Participant, Rating, Setup, Terms, clean_name};

/// The most games that a lobby shows as live boards.
pub const MAX_LIVE_GAMES: usize = 12;
/// The most games that one client watches with their clocks.
pub const MAX_WATCHED_BOARDS: usize = 16;
const POINTS_IN_A_BYTE: usize = 4;

/// The stones of a position. Its length depends on the board alone, however long the game is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    size: Size,
    /// Two bits a point, row by row from `a1` and low bits first: 1 for Black, and 2 for White.
    points: Vec<u8>,
    last: Option<Point>,
}

impl Snapshot {
    /// The position as it stands.
    pub fn of(position: &Position) -> Snapshot {
        let size = position.board().size();
        let mut points = vec![0; size.area().div_ceil(POINTS_IN_A_BYTE)];
        for (point, color) in position.board().stones() {
            let (byte, shift) = locate(size, point);
            let bits: u8 = if color == Color::Black { 1 } else { 2 };
            points[byte] |= bits << shift;
        }
        Snapshot { size, points, last: position.moves().last().and_then(|last| last.point()) }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The last move, unless it was a pass.
    pub fn last(&self) -> Option<Point> {
        self.last
    }

    /// Every stone. All lie on the board, whoever sent the snapshot.
    pub fn stones(&self) -> Vec<(Point, Color)> {
        self.size.points().filter_map(|point| Some((point, self.stone_at(point)?))).collect()
    }

    /// Whether it covers its board exactly, and its last move is one of its stones.
    pub fn is_valid(&self) -> bool {
        let has_stone = |point: Point| self.size.contains(point) && self.stone_at(point).is_some();
        self.points.len() == self.size.area().div_ceil(POINTS_IN_A_BYTE)
            && self.last.is_none_or(has_stone)
    }

    fn stone_at(&self, point: Point) -> Option<Color> {
        let (byte, shift) = locate(self.size, point);
        match (*self.points.get(byte)? >> shift) & 3 {
            1 => Some(Color::Black),
            2 => Some(Color::White),
            _ => None,
        }
    }
}

/// The byte that holds a point, and the first of its two bits.
fn locate(size: Size, point: Point) -> (usize, usize) {
    let index = (point.row() * size.lines() + point.column()) as usize;
    (index / POINTS_IN_A_BYTE, 2 * (index % POINTS_IN_A_BYTE))
}

/// A game in play, as the lobby shows it. A spectator sees all of this too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveGame {
    /// The game to sit at, to watch it.
    pub game: GameId,
    /// What is played. They name no colour.
    pub terms: Terms,
    /// Who holds Black just now, and who White.
    pub players: [Participant; 2],
    /// Their ratings under the game's rule, in the same order.
    pub ratings: [Option<Rating>; 2],
    /// The stones so far.
    pub board: Snapshot,
}

impl LiveGame {
    /// A game as it stands. The ratings are by seat.
    pub fn of(id: GameId, setup: &Setup, game: &Game, ratings: [Option<Rating>; 2]) -> LiveGame {
        let seats = Color::BOTH.map(|color| game.seat_of(color) as usize);
        LiveGame {
            game: id,
            terms: setup.terms(),
            players: seats.map(|seat| setup.players[seat].clone()),
            ratings: seats.map(|seat| ratings[seat]),
            board: Snapshot::of(game.position()),
        }
    }

    /// Whether an honest host could have sent it.
    pub fn is_valid(&self) -> bool {
        let has_bad_name = |player: &Participant| matches!(player, Participant::Named(name) if clean_name(name).is_err());
        self.board.is_valid()
            && self.board.size() == self.terms.rules.size
            && !self.players.iter().any(has_bad_name)
    }
}

/// A game with its clocks, as a projector shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveBoard {
    /// Its players and its stones.
    pub game: LiveGame,
    /// The milliseconds left to whoever holds Black, and White; 0 in a game with no clock.
    pub left_ms: [u32; 2],
    /// Whose clock is running. In an opening that need not be the colour of the next stone.
    pub running: Option<Color>,
    /// How it ended, once it has.
    pub outcome: Option<Outcome>,
}

/// A player's rating at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatRating {
    /// The rating under the game's rule, with `change` counted in.
    pub rating: i32,
    /// What the game has added to it, once a rated game has ended.
    pub change: Option<i32>,
}

impl SeatRating {
    /// Whether it is in the range of a [`Rating`], before its change and after.
    pub fn is_valid(self) -> bool {
        let before = self.rating.saturating_sub(self.change.unwrap_or(0));
        u16::try_from(self.rating).is_ok() && u16::try_from(before).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use tengen_rules::Rules;

    use super::*;

    #[test]
    fn a_snapshot_keeps_every_stone_and_the_last_move_on_any_board() {
        for (size, moves, last) in [(Size::MIN, "a1 b1 i9", "i9"), (Size::MAX, "v22 a22 v1", "v1")]
        {
            let position = Position::parse(Rules { size, ..Rules::default() }, moves).unwrap();
            let snapshot = Snapshot::of(&position);
            assert!(snapshot.is_valid());
            assert_eq!((snapshot.stones().len(), snapshot.last()), (3, last.parse().ok()));
            for (point, color) in snapshot.stones() {
                assert_eq!(position.board().get(point), Some(color));
            }
        }
    }

    #[test]
    fn a_snapshot_that_is_cut_short_or_marks_no_stone_is_not_valid() {
        let whole = Snapshot::of(&Position::parse(Rules::default(), "h8").unwrap());
        let short = Snapshot { points: vec![1], last: None, ..whole.clone() };
        assert!(!short.is_valid() && short.stones().len() == 1);
        // Counted row by row, w7 would fall on h8.
        for last in ["a1", "w7", "z99"] {
            assert!(!Snapshot { last: last.parse().ok(), ..whole.clone() }.is_valid(), "{last}");
        }
    }
}
