//! Points as indices, and sets of them.

use std::ops::{BitAndAssign, BitOrAssign};

use tengen_rules::{Point, Size};

const WIDTH: i32 = 32;
pub const ROWS: usize = Size::MAX.lines() as usize;
/// A power of two, so that an index needs a mask and no bounds check.
pub const CELLS: usize = 1024;
pub const MAX_POINTS: usize = Size::MAX.area();
/// Across, up, rising and falling.
pub const STRIDES: [i32; 4] = [1, WIDTH, WIDTH + 1, 1 - WIDTH];

/// A point as an index into rows of 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(pub u16);

impl Cell {
    /// Far from every point of every board.
    pub const NOWHERE: Cell = Cell(27 * WIDTH as u16 + 27);

    /// The cell of a point.
    #[inline]
    pub fn of(point: Point) -> Cell {
        Cell((point.row() * WIDTH + point.column()) as u16)
    }

    /// The cell in this column and row.
    #[inline]
    pub fn at(column: usize, row: usize) -> Cell {
        Cell((row * WIDTH as usize + column) as u16)
    }

    /// Its point. Panics for a cell that lies on no board.
    #[inline]
    pub fn point(self) -> Point {
        Point::new(self.column() as i32, self.row() as i32).expect("a move is on the board")
    }

    /// Its place in an array with an element for each cell.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    /// Its column, from 0.
    #[inline]
    pub fn column(self) -> usize {
        self.index() % WIDTH as usize
    }

    /// Its row, from 0.
    #[inline]
    pub fn row(self) -> usize {
        self.index() / WIDTH as usize
    }

    /// The cell so many steps away along one of the four directions.
    #[inline]
    pub fn step(self, direction: usize, steps: i32) -> Cell {
        Cell((i32::from(self.0) + STRIDES[direction] * steps) as u16)
    }

    /// How two cells lie: 1 to 4 steps apart on a row or column, 5 to 8 on a diagonal,
    /// 9 to 12 close but in no line, and 0 far apart.
    #[inline]
    pub fn bearing(self, other: Cell) -> usize {
        usize::from(BEARINGS[self.index().abs_diff(other.index()) % CELLS]) % 16
    }

    /// Whether one five could hold both cells.
    #[inline]
    pub fn in_line_with(self, other: Cell) -> bool {
        (1..=8).contains(&self.bearing(other))
    }

    /// The direction of the five that could hold both cells.
    #[inline]
    pub fn direction_to(self, other: Cell) -> Option<usize> {
        self.in_line_with(other).then(|| {
            let same_sense = (self.row() < other.row()) == (self.column() < other.column());
            match (self.row() == other.row(), self.column() == other.column()) {
                (true, _) => 0,
                (_, true) => 1,
                _ => 3 - usize::from(same_sense),
            }
        })
    }
}

static BEARINGS: [u8; CELLS] = {
    let mut bearings = [0; CELLS];
    let mut distance: i32 = 1;
    while distance <= 4 * WIDTH + 4 {
        let up = (distance + WIDTH / 2) / WIDTH;
        let across = (distance - up * WIDTH).abs();
        let (short, long) = if up < across { (up, across) } else { (across, up) };
        bearings[distance as usize] = match (short, long) {
            (_, 5..) => 0,
            (0, _) => long,
            _ if short == long => 4 + long,
            (1, 2) => 9,
            (1, 3) => 10,
            (2, 3) => 11,
            _ => 12,
        } as u8;
        distance += 1;
    }
    bearings
};

/// A set of cells, as one word of bits for each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet {
    rows: [u32; ROWS],
    /// One bit for each row that holds a cell, which makes sparse sets quick to walk.
    used: u32,
}

impl CellSet {
    /// Adds a cell.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.rows[cell.row()] |= 1 << cell.column();
        self.used |= 1 << cell.row();
    }

    /// Takes a cell out.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.set(cell, false);
    }

    /// Adds a cell or takes it out, without a branch.
    #[inline]
    pub fn set(&mut self, cell: Cell, present: bool) {
        let row = &mut self.rows[cell.row()];
        *row = *row & !(1 << cell.column()) | u32::from(present) << cell.column();
        self.used = self.used & !(1 << cell.row()) | u32::from(*row != 0) << cell.row();
    }

    /// Whether the cell is in the set.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.get(cell.row()).is_some_and(|row| row >> cell.column() & 1 == 1)
    }

    /// Whether it holds no cell.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.used == 0
    }

    /// Its cells, row by row.
    #[inline]
    pub fn iter(&self) -> Cells<'_> {
        Cells { set: self, rows_left: self.used, row: 0, columns_left: 0 }
    }

    /// Every cell within two steps of a member, or three along a line. It may overhang the board.
    #[inline]
    pub fn surroundings(&self) -> CellSet {
        let mut grown = [0_u32; ROWS + 6];
        for row in bits(self.used.into()) {
            let cells = self.rows[row];
            let square = cells | cells << 1 | cells >> 1 | cells << 2 | cells >> 2;
            let rays = cells | cells << 3 | cells >> 3;
            let stamp = [rays, square, square, square | rays, square, square, rays];
            grown[row..row + 7].iter_mut().zip(stamp).for_each(|(row, cells)| *row |= cells);
        }
        let used = (0..=3).fold(0, |used, rows| used | self.used << rows | self.used >> rows);
        CellSet { rows: std::array::from_fn(|row| grown[row + 3]), used: used % (1 << ROWS) }
    }
}

impl BitAndAssign<&CellSet> for CellSet {
    #[inline]
    fn bitand_assign(&mut self, other: &CellSet) {
        self.used = 0;
        for (index, (row, other)) in self.rows.iter_mut().zip(other.rows).enumerate() {
            *row &= other;
            self.used |= u32::from(*row != 0) << index;
        }
    }
}

impl BitOrAssign<&CellSet> for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: &CellSet) {
        self.rows.iter_mut().zip(other.rows).for_each(|(row, other)| *row |= other);
        self.used |= other.used;
    }
}

impl Extend<Cell> for CellSet {
    #[inline]
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

impl FromIterator<Cell> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        let mut set = CellSet::default();
        set.extend(cells);
        set
    }
}

pub struct Cells<'a> {
    set: &'a CellSet,
    rows_left: u32,
    row: u32,
    columns_left: u32,
}

impl Iterator for Cells<'_> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.columns_left == 0 {
            if self.rows_left == 0 {
                return None;
            }
            self.row = self.rows_left.trailing_zeros();
            self.rows_left &= self.rows_left - 1;
            self.columns_left = self.set.rows[self.row as usize];
        }
        let column = self.columns_left.trailing_zeros();
        self.columns_left &= self.columns_left - 1;
        Some(Cell((self.row * WIDTH as u32 + column) as u16))
    }
}

/// The places of a word's set bits, lowest first.
#[inline]
pub fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
