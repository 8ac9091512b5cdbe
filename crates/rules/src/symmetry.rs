//! The eight ways to turn and mirror a square, and those that leave a position as it is.

use crate::{Board, Color, Point, Size};

/// One of the eight rotations and reflections of a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symmetry(
    /// Bit 4 exchanges columns and rows; after that, bit 1 reverses the columns and bit 2 the rows.
    u8,
);

impl Symmetry {
    /// Leaves everything as it is.
    pub const IDENTITY: Symmetry = Symmetry(0);
    /// A quarter turn clockwise.
    pub const QUARTER_TURN: Symmetry = Symmetry(6);
    /// Left and right change places.
    pub const MIRROR: Symmetry = Symmetry(1);

    /// All eight, starting with [`Symmetry::IDENTITY`].
    pub fn all() -> impl Iterator<Item = Symmetry> + Clone {
        (0..8).map(Symmetry)
    }

    /// Where a step of so many columns and rows points afterwards.
    #[inline]
    pub fn turn(self, (columns, rows): (i32, i32)) -> (i32, i32) {
        let (columns, rows) = if self.0 & 4 == 0 { (columns, rows) } else { (rows, columns) };
        let sign = |bit: u8| if self.0 & bit == 0 { 1 } else { -1 };
        (columns * sign(1), rows * sign(2))
    }

    /// Where a point lies once the whole board is turned. A point off the board stays where it is.
    #[inline]
    pub fn apply(self, point: Point, size: Size) -> Point {
        // Doubled coordinates give an even board a centre too.
        let last = size.lines() - 1;
        let (columns, rows) = self.turn((2 * point.column() - last, 2 * point.row() - last));
        let image = Point::new((columns + last) / 2, (rows + last) / 2);
        image.filter(|_| size.contains(point)).unwrap_or(point)
    }

    /// The symmetry that undoes this one.
    #[inline]
    pub fn inverse(self) -> Symmetry {
        Symmetry(self.0 & 4 | self.flips_seen_through(self))
    }

    /// This symmetry followed by `next`.
    #[inline]
    pub fn then(self, next: Symmetry) -> Symmetry {
        Symmetry((self.0 & 4 | self.flips_seen_through(next)) ^ next.0)
    }

    /// The two reversing bits, which change places if `other` exchanges columns and rows.
    #[inline]
    fn flips_seen_through(self, other: Symmetry) -> u8 {
        if other.0 & 4 == 0 { self.0 & 3 } else { (self.0 & 1) << 1 | (self.0 & 2) >> 1 }
    }
}

/// The turns and mirrors that map a board's stones onto themselves, colours kept. Their centre is
/// that of the stones, so the edges of the board play no part.
#[derive(Clone, Debug)]
pub struct Symmetries {
    kept: Vec<Symmetry>,
    /// The number of stones, and the sums of their columns and rows.
    count: i32,
    sums: (i32, i32),
}

impl Symmetries {
    /// Finds the symmetries of a board's stones. An empty board has only the identity.
    pub fn of(board: &Board) -> Symmetries {
        let stones: Vec<(Point, Color)> = board.stones().collect();
        let sum = |part: fn(Point) -> i32| stones.iter().map(|stone| part(stone.0)).sum();
        let mut found = Symmetries {
            kept: vec![Symmetry::IDENTITY],
            count: stones.len().max(1) as i32,
            sums: (sum(Point::column), sum(Point::row)),
        };
        for symmetry in Symmetry::all().skip(1).filter(|_| !stones.is_empty()) {
            let lands = |&(point, color): &(Point, Color)| {
                found.image(symmetry, point).and_then(|image| board.get(image)) == Some(color)
            };
            if stones.iter().all(lands) {
                found.kept.push(symmetry);
            }
        }
        found
    }

    /// The points that stand to the stones as this one does, itself first. Some may be off the board.
    pub fn images(&self, point: Point) -> impl Iterator<Item = Point> {
        self.kept.iter().filter_map(move |&symmetry| self.image(symmetry, point))
    }

    /// Scaled by the number of stones, their centre is a whole number.
    fn image(&self, symmetry: Symmetry, point: Point) -> Option<Point> {
        let Symmetries { count, sums, .. } = *self;
        let offset = (count * point.column() - sums.0, count * point.row() - sums.1);
        let (columns, rows) = symmetry.turn(offset);
        let whole = |scaled: i32| (scaled % count == 0).then_some(scaled / count);
        Point::new(whole(columns + sums.0)?, whole(rows + sums.1)?)
    }
}
