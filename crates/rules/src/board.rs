//! Stones on a grid, kept as one word of bits for each row, column and diagonal.

use std::fmt;

use crate::{
    Color, Point, Rule, Size,
    line::{Line, REACH},
};

const LAST: i32 = Size::MAX.lines() - 1;
const DIAGONALS: usize = 2 * LAST as usize + 1;

#[derive(Clone, Copy)]
pub(crate) enum Direction {
    Across,
    Up,
    Rising,
    Falling,
}

impl Direction {
    pub(crate) const ALL: [Direction; 4] =
        [Direction::Across, Direction::Up, Direction::Rising, Direction::Falling];

    pub(crate) fn step(self, from: Point, steps: i32) -> Option<Point> {
        let (right, up) = [(1, 0), (0, 1), (1, 1), (1, -1)][self as usize];
        Point::new(from.column() + right * steps, from.row() + up * steps)
    }

    /// Which line of this direction holds the point, and how far along it the point lies.
    #[inline]
    fn locate(self, point: Point) -> (usize, i32) {
        let column = point.column();
        let row = point.row();
        let (line, along) = match self {
            Direction::Across => (row, column),
            Direction::Up => (column, row),
            Direction::Rising => (column - row + LAST, column),
            Direction::Falling => (column + row, column),
        };
        (line as usize, along)
    }
}

/// A set of points. Each word starts with `REACH` spare bits, so that no window runs off its end.
#[derive(Clone, PartialEq, Eq)]
struct Lines([[u32; DIAGONALS]; 4]);

impl Lines {
    const NONE: Lines = Lines([[0; DIAGONALS]; 4]);

    #[inline]
    fn toggle(&mut self, point: Point) {
        for direction in Direction::ALL {
            let (line, along) = direction.locate(point);
            self.0[direction as usize][line] ^= 1 << (along + REACH);
        }
    }

    #[inline]
    fn around(&self, point: Point, direction: Direction) -> u32 {
        let (line, along) = direction.locate(point);
        self.0[direction as usize][line] >> along
    }

    #[inline]
    fn contains(&self, point: Point) -> bool {
        self.around(point, Direction::Across) >> REACH & 1 == 1
    }
}

/// The stones on a square grid. It knows no turn and no history: see [`Position`](crate::Position).
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    size: Size,
    stones: [Lines; 2],
    empty: Lines,
    count: usize,
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Board {
        let mut empty = Lines::NONE;
        for point in size.points() {
            empty.toggle(point);
        }
        Board { size, stones: [Lines::NONE; 2], empty, count: 0 }
    }

    /// The number of lines each way.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The stone on a point; `None` if it is empty or off the board.
    #[inline]
    pub fn get(&self, point: Point) -> Option<Color> {
        let holds = |color: &Color| self.stones[*color as usize].contains(point);
        self.size.contains(point).then(|| Color::BOTH.into_iter().find(holds)).flatten()
    }

    /// Whether the point is on the board and free.
    #[inline]
    pub fn is_empty(&self, point: Point) -> bool {
        self.size.contains(point) && self.empty.contains(point)
    }

    /// How many stones of both colours are on the board.
    pub fn stone_count(&self) -> usize {
        self.count
    }

    /// Every stone, row by row from `a1`.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        self.size.points().filter_map(|point| Some((point, self.get(point)?)))
    }

    /// Every empty point, row by row from `a1`.
    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        self.size.points().filter(|&point| self.empty.contains(point))
    }

    /// Puts a stone down without asking any rule. Returns false if the point is not empty.
    #[inline]
    pub fn place(&mut self, point: Point, color: Color) -> bool {
        let free = self.is_empty(point);
        if free {
            self.stones[color as usize].toggle(point);
            self.empty.toggle(point);
            self.count += 1;
        }
        free
    }

    /// Takes the stone off a point and returns its colour, or `None` if there is none.
    #[inline]
    pub fn lift(&mut self, point: Point) -> Option<Color> {
        let color = self.get(point)?;
        self.stones[color as usize].toggle(point);
        self.empty.toggle(point);
        self.count -= 1;
        Some(color)
    }

    /// Whether White could still make five in Renju, if it were given every empty point.
    pub fn white_has_room_for_five(&self) -> bool {
        let mut filled = self.clone();
        self.empty_points().any(|point| {
            filled.place(point, Color::White);
            filled.five_through(point, Rule::Renju).is_some()
        })
    }

    /// The ends of a winning line through the stone on this point.
    pub(crate) fn five_through(&self, point: Point, rule: Rule) -> Option<(Point, Point)> {
        let color = self.get(point)?;
        Direction::ALL.into_iter().find_map(|direction| {
            let run = self.line(point, color, direction).run();
            if run < 5 || (run > 5 && !rule.overline_wins(color)) {
                return None;
            }
            let end = |sign: i32| {
                (0..)
                    .map_while(|steps| direction.step(point, sign * steps))
                    .take_while(|&next| self.get(next) == Some(color))
                    .last()
            };
            let is_capped = |end: Point, sign: i32| {
                direction.step(end, sign).is_some_and(|next| self.get(next).is_some())
            };
            let from = end(-1)?;
            let to = end(1)?;
            let is_spoiled =
                run == 5 && rule.caps_spoil_five() && is_capped(from, -1) && is_capped(to, 1);
            (!is_spoiled).then_some((from, to))
        })
    }

    #[inline]
    pub(crate) fn line(&self, point: Point, color: Color, direction: Direction) -> Line {
        let own = self.stones[color as usize].around(point, direction);
        Line::new(own, self.empty.around(point, direction))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..self.size.lines()).rev() {
            writeln!(f)?;
            for point in self.size.points().filter(|point| point.row() == row) {
                f.write_str(self.get(point).map_or(" .", |color| [" X", " O"][color as usize]))?;
            }
        }
        Ok(())
    }
}
