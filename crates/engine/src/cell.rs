//! Points as indices into a grid with a wall around it, so that walks need no bounds checks.

use tengen_rules::Point;

/// How far along a line a stone matters: four points for a five, one more for an overline.
pub const REACH: i32 = 5;
const WIDTH: i32 = 32;
pub const CELLS: usize = (WIDTH * WIDTH) as usize;
const STRIDES: [i32; 4] = [1, WIDTH, WIDTH + 1, WIDTH - 1];
/// The steps from a cell to the others in its window.
pub const STEPS: [i32; 10] = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(pub u16);

impl Cell {
    #[inline]
    pub fn of(point: Point) -> Cell {
        Cell(((point.row() + REACH) * WIDTH + point.column() + REACH) as u16)
    }

    #[inline]
    pub fn point(self) -> Point {
        let index = i32::from(self.0);
        Point::new(index % WIDTH - REACH, index / WIDTH - REACH).expect("a move is never a wall")
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    #[inline]
    pub fn step(self, direction: usize, steps: i32) -> Cell {
        Cell((i32::from(self.0) + STRIDES[direction] * steps) as u16)
    }

    /// Whether one five could hold both cells.
    #[inline]
    pub fn in_line_with(self, other: Cell) -> bool {
        let (a, b) = (i32::from(self.0), i32::from(other.0));
        let (across, up) = ((a % WIDTH - b % WIDTH).abs(), (a / WIDTH - b / WIDTH).abs());
        across.max(up) < REACH && (across == 0 || up == 0 || across == up)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet {
    words: [u64; CELLS / 64],
    /// One bit for each word that is not zero, which makes sparse sets quick to walk.
    used: u16,
}

impl CellSet {
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.words[cell.index() / 64] |= 1 << (cell.index() % 64);
        self.used |= 1 << (cell.index() / 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        let word = &mut self.words[cell.index() / 64];
        *word &= !(1 << (cell.index() % 64));
        self.used &= !(u16::from(*word == 0) << (cell.index() / 64));
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.words[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        bits(self.used.into()).flat_map(|word| {
            bits(self.words[usize::from(word)]).map(move |bit| Cell(word * 64 + bit))
        })
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        let mut set = CellSet::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

#[inline]
fn bits(mut word: u64) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as u16)?;
        word &= word - 1;
        Some(bit)
    })
}
