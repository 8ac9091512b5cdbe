//! Black's forbidden moves in Renju, by the recursive rule of RIF sections 3, 9.2 and 9.3.

use serde::{Deserialize, Serialize};

use crate::{Board, Color, Point, board::Direction, line::Line};

/// A kind of move that Renju forbids to Black, unless the move also makes exactly five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Foul {
    /// Two threes at once, each of which can legally become a straight four.
    DoubleThree,
    /// Two fours at once, even on one line.
    DoubleFour,
    /// Six or more in a row.
    Overline,
}

#[derive(PartialEq)]
enum BlackMoveKind {
    Five,
    Foul(Foul),
    Ordinary,
}

impl Board {
    /// The foul that a black stone on this empty point would be in Renju.
    ///
    /// ```
    /// use tengen_rules::{Board, Color, Foul, Size};
    ///
    /// let mut board = Board::new(Size::default());
    /// for stone in ["g8", "i8", "h7", "h9"] {
    ///     board.place(stone.parse().unwrap(), Color::Black);
    /// }
    /// assert_eq!(board.foul_at("h8".parse().unwrap()), Some(Foul::DoubleThree));
    /// assert_eq!(board.foul_at("f8".parse().unwrap()), None);
    /// ```
    #[inline]
    pub fn foul_at(&self, point: Point) -> Option<Foul> {
        match self.is_empty(point).then(|| self.classify(point))? {
            BlackMoveKind::Foul(foul) => Some(foul),
            BlackMoveKind::Five | BlackMoveKind::Ordinary => None,
        }
    }

    /// Every point that Renju forbids to Black.
    pub fn forbidden_points(&self) -> impl Iterator<Item = (Point, Foul)> {
        self.size().points().filter_map(|point| Some((point, self.foul_at(point)?)))
    }

    /// Whether the black stone on this point is part of six or more in a row.
    pub(crate) fn in_overline(&self, point: Point) -> bool {
        self.get(point) == Some(Color::Black)
            && self.black_lines(point).iter().any(|line| line.run() > 5)
    }

    #[inline]
    fn black_lines(&self, point: Point) -> [Line; 4] {
        Direction::ALL.map(|direction| self.line(point, Color::Black, direction))
    }

    fn classify(&self, point: Point) -> BlackMoveKind {
        let lines = self.black_lines(point);
        let mut overline = false;
        let mut fours = 0_u32;
        let mut threes = 0_usize;
        for line in lines.into_iter().filter(|line| line.could_be_three()) {
            match line.run() {
                5 => return BlackMoveKind::Five,
                6.. => overline = true,
                _ => {
                    fours += line.fours();
                    threes += usize::from(line.straight_four_steps().next().is_some());
                }
            }
        }
        if overline {
            BlackMoveKind::Foul(Foul::Overline)
        } else if fours >= 2 {
            BlackMoveKind::Foul(Foul::DoubleFour)
        } else if threes >= 2 && self.has_two_real_threes(point, lines) {
            BlackMoveKind::Foul(Foul::DoubleThree)
        } else {
            BlackMoveKind::Ordinary
        }
    }

    /// A three is real if it can become a straight four by a move that is neither a foul nor a five.
    fn has_two_real_threes(&self, point: Point, lines: [Line; 4]) -> bool {
        let mut after = self.clone();
        after.place(point, Color::Black);
        let mut real = Direction::ALL.into_iter().zip(lines).filter(|(direction, line)| {
            line.straight_four_steps()
                .filter_map(|steps| direction.step(point, steps))
                .any(|next| after.classify(next) == BlackMoveKind::Ordinary)
        });
        real.nth(1).is_some()
    }
}
