//! The board as one word for each row, column and diagonal, two bits a cell.

use tengen_rules::{Color, Size};

use super::Window;
use crate::cell::{Cell, CellSet, ROWS, STRIDES, bits};

/// How far along a line a stone matters: four points for a five, one more for an overline or a cap.
pub const REACH: i32 = 5;
const EMPTY: usize = 0;
pub const WALL: usize = 3;
/// The ways to fill the cells on one side of a point.
pub const HALVES: usize = 1 << (2 * REACH);

/// The board by lines. Each word starts with `REACH` cells of wall, and what is left over at its
/// end is wall too.
#[derive(Clone, Debug, PartialEq)]
pub struct Lines([[u64; 64]; 4]);

/// The rows of a board as they once were.
pub struct Snapshot([u64; ROWS]);

impl Lines {
    /// An empty board.
    pub fn new(size: Size) -> Lines {
        let mut lines = Lines([[u64::MAX; 64]; 4]);
        for point in size.points() {
            lines.flip(Cell::of(point), WALL as u64);
        }
        lines
    }

    /// Puts a stone on an empty cell, or lifts it again.
    #[inline]
    pub fn toggle(&mut self, cell: Cell, color: Color) {
        self.flip(cell, color as u64 + 1);
    }

    /// The cells of one line around this one.
    #[inline]
    pub fn around(&self, cell: Cell, direction: usize) -> Stretch {
        let (line, along) = locate(cell, direction);
        Stretch(
            self.0[direction % 4][line].rotate_right((2 * along).wrapping_sub(2 * REACH as u32)),
        )
    }

    /// A copy of the rows, for [`Lines::changes`].
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(std::array::from_fn(|row| self.0[0][row]))
    }

    /// The cells that differ from the snapshot, which is then brought up to date.
    #[inline(always)]
    pub fn changes(&self, snapshot: &mut Snapshot) -> CellSet {
        let mut changed_rows: u64 = 0;
        for row in 0..ROWS {
            changed_rows |= u64::from(self.0[0][row] != snapshot.0[row]) << row;
        }
        let mut changes = CellSet::default();
        for row in bits(changed_rows) {
            let changed = std::mem::replace(&mut snapshot.0[row], self.0[0][row]) ^ self.0[0][row];
            changes.extend(bits(changed >> (2 * REACH)).map(|bit| Cell::at(bit / 2, row)));
        }
        changes
    }

    /// The stone on a cell.
    #[inline]
    pub fn stone(&self, cell: Cell) -> Option<Color> {
        match self.0[0][cell.row()] >> (2 * (cell.column() + REACH as usize)) & WALL as u64 {
            1 => Some(Color::Black),
            2 => Some(Color::White),
            _ => None,
        }
    }

    #[inline]
    fn flip(&mut self, cell: Cell, bits: u64) {
        for direction in 0..4 {
            let (line, along) = locate(cell, direction);
            self.0[direction][line] ^= bits << (2 * (along + REACH as u32));
        }
    }
}

/// Which line of a direction holds the cell, and how far along it the cell lies.
#[inline]
fn locate(cell: Cell, direction: usize) -> (usize, u32) {
    let (column, row) = (cell.column(), cell.row());
    let (line, along) = match direction {
        0 => (row, column),
        1 => (column, row),
        2 => (column + 32 - row, column),
        _ => (column + row, column),
    };
    (line % 64, along as u32)
}

/// The 21 cells of a line around one of them. A slot is `REACH` plus the steps from that cell.
#[derive(Clone, Copy)]
pub struct Stretch(u64);

impl Stretch {
    /// An empty cell between two sides, each given from its nearest cell.
    pub fn between([behind, ahead]: [usize; 2]) -> Stretch {
        Stretch(((mirror(behind) | ahead << (2 * REACH + 2)) as u64) << (2 * REACH))
    }

    /// The cells behind a slot, furthest first, and those ahead of it.
    #[inline]
    pub fn halves(self, slot: usize) -> (usize, usize) {
        let cells = (self.0 >> (2 * slot)) as usize;
        (cells % HALVES, (cells >> (2 * REACH + 2)) % HALVES)
    }

    /// Black's view and White's from a slot that is on the board.
    #[inline]
    pub fn windows(self, slot: usize) -> [Window; 2] {
        let (behind, ahead) = self.halves(slot);
        let both = VIEWS.behind[behind] | VIEWS.ahead[ahead];
        [Window(both as u16), Window((both >> 16) as u16)]
    }

    /// A bit for each empty slot from which either colour can see the middle cell.
    #[inline]
    pub fn watchers(self) -> u64 {
        let (behind, ahead) = self.halves(REACH as usize);
        u64::from(VIEWS.watchers_behind[behind] | VIEWS.watchers_ahead[ahead])
    }
}

/// The cell that a bit stands for, where the watchers of a cell have sixteen bits for each direction.
#[inline(always)]
pub fn watcher(cell: Cell, bit: usize) -> Cell {
    static OFFSETS: [u16; 64] = {
        let mut offsets = [0; 64];
        let mut bit = 0;
        while bit < 64 {
            offsets[bit] = (STRIDES[bit / 16] * (bit as i32 % 16 - REACH)) as u16;
            bit += 1;
        }
        offsets
    };
    Cell(cell.0.wrapping_add(OFFSETS[bit % 64]))
}

struct Views {
    behind: [u32; HALVES],
    ahead: [u32; HALVES],
    watchers_behind: [u16; HALVES],
    watchers_ahead: [u16; HALVES],
}

static VIEWS: Views = {
    let windows = [0; HALVES];
    let slots = [0; HALVES];
    let mut views =
        Views { behind: windows, ahead: windows, watchers_behind: slots, watchers_ahead: slots };
    let mut cells: usize = 0;
    while cells < HALVES {
        let (black, black_gaps, black_edge) = look(cells, 1);
        let (white, white_gaps, white_edge) = look(cells, 2);
        let edges = black_edge as u32 | (white_edge as u32) << 16;
        let both = black | white << 16;
        let gaps = black_gaps | white_gaps;
        views.ahead[cells] = both | edges << Window::EDGES;
        views.watchers_ahead[cells] = gaps << (REACH + 1);
        views.behind[mirror(cells)] = both << 6 | edges << (Window::EDGES + 1);
        views.watchers_behind[mirror(cells)] = gaps.reverse_bits() >> (16 - REACH);
        cells += 1;
    }
    views
};

/// Half a `Window` for the colour with these two bits, the empty cells in its view, and whether
/// the edge ends that view.
const fn look(cells: usize, own: usize) -> (u32, u16, bool) {
    let mut half: u32 = 0;
    let mut gaps: u16 = 0;
    let mut step: i32 = 0;
    while step < REACH {
        match cells >> (2 * step) & WALL {
            EMPTY => gaps |= 1 << step,
            stone if stone == own => half |= 1 << step,
            _ => break,
        }
        step += 1;
    }
    (half | 1 << step, gaps, cells >> (2 * step) & WALL == WALL)
}

pub const fn mirror(cells: usize) -> usize {
    let reversed = (cells as u16).reverse_bits() as usize >> (16 - 2 * REACH);
    (reversed & 0x155) << 1 | reversed >> 1 & 0x155
}
