//! Where a board's points lie in the net's planes: in rows, in regions, and in lines laid end to end.

use std::ops::Range;

use tengen_rules::Size;

use crate::cell::{CELLS, Cell, ROWS};

/// The number of points in a segment.
pub const SEGMENT: usize = 5;
/// The step from a point to the one in the next row, on every board.
pub const PITCH: usize = ROWS + 1;
/// The length of a plane that has a place for each point.
pub const PLANE: usize = (PITCH * ROWS).next_power_of_two();
/// No side of a region is longer.
const REGION_SIDE: usize = 5;

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct Place {
    /// Where it lies in a plane.
    pub point: u16,
    /// Where it lies among the lines, in each direction.
    pub slots: [u16; 4],
}

/// A line with room for five.
#[derive(Clone, Copy)]
pub struct Line {
    /// Its lowest point in a plane.
    pub first: usize,
    /// The step to the next.
    pub stride: usize,
    /// How many points it has.
    pub length: usize,
}

/// A rectangle of points.
pub struct Region {
    /// The rows that it covers.
    pub rows: Range<usize>,
    /// The columns that it covers.
    pub columns: Range<usize>,
}

impl Region {
    /// Where its points lie in a plane.
    pub fn points(&self) -> impl Iterator<Item = usize> {
        self.rows
            .clone()
            .flat_map(|row| self.columns.clone().map(move |column| PITCH * row + column))
    }
}

/// The lines and regions of one size of board.
pub struct Grid {
    /// The rows come first.
    pub lines: Vec<Line>,
    /// One more than those lines fill. The last takes the points of the shorter ones.
    pub slots: usize,
    /// They cover the board.
    pub regions: Vec<Region>,
    places: Box<[Place; CELLS]>,
}

impl Grid {
    /// The grid of a board of this size.
    pub fn new(size: Size) -> Grid {
        let point = |cell: Cell| PITCH * cell.row() + cell.column();
        let cells_by_line = cells_by_line(size);
        let spare: usize = cells_by_line.iter().map(|(_, cells)| cells.len()).sum();
        let mut places = Box::new([Place { point: 0, slots: [spare as u16; 4] }; CELLS]);
        let mut lines: Vec<Line> = Vec::new();
        let mut slot: u16 = 0;
        for (direction, cells) in cells_by_line {
            let first = point(cells[0]);
            lines.push(Line { first, stride: point(cells[1]) - first, length: cells.len() });
            for cell in cells {
                places[cell.index()].point = point(cell) as u16;
                places[cell.index()].slots[direction] = slot;
                slot += 1;
            }
        }
        let numbers: Vec<usize> = (0..size.lines() as usize).collect();
        let bands = numbers.chunk_by(|&one, &next| band(one, size) == band(next, size));
        let bands: Vec<Range<usize>> = bands.map(|band| band[0]..band[0] + band.len()).collect();
        let regions = bands.iter().flat_map(|rows| {
            bands.iter().map(|columns| Region { rows: rows.clone(), columns: columns.clone() })
        });
        Grid { lines, slots: spare + 1, regions: regions.collect(), places }
    }

    /// Where a cell lies in the planes.
    #[inline(always)]
    pub fn place(&self, cell: Cell) -> &Place {
        &self.places[cell.index()]
    }
}

/// Which band of regions a row or column lies in. The bands look the same from either edge.
fn band(line: usize, size: Size) -> usize {
    let lines = size.lines() as usize;
    // With an odd number of bands, no line lies on the border between two.
    let bands = lines.div_ceil(REGION_SIDE) | usize::from(!lines.is_multiple_of(4));
    (2 * line + 1) * bands / (2 * lines)
}

/// The lines with room for five, by direction and then by length. Each runs up the rows.
fn cells_by_line(size: Size) -> Vec<(usize, Vec<Cell>)> {
    let is_on_board = |cell: &Cell| cell.row().max(cell.column()) < size.lines() as usize;
    let mut lines: Vec<(usize, Vec<Cell>)> = Vec::new();
    for direction in 0..4 {
        let cells = size.points().map(Cell::of);
        for start in cells.filter(|cell| !is_on_board(&cell.step(direction, -1))) {
            let cells = (0..).map(|steps| start.step(direction, steps)).take_while(is_on_board);
            let mut cells: Vec<Cell> = cells.collect();
            cells.sort_unstable();
            lines.push((direction, cells));
        }
    }
    lines.retain(|(_, cells)| cells.len() >= SEGMENT);
    lines.sort_by_key(|(direction, cells)| (*direction, cells.len()));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_board_has_572_segments_and_nine_regions() {
        let grid = Grid::new(Size::default());
        assert_eq!(grid.lines.iter().map(|line| line.length + 1 - SEGMENT).sum::<usize>(), 572);
        let sizes = grid.regions.iter().map(|region| region.points().count());
        assert_eq!(sizes.collect::<Vec<_>>(), [25; 9]);
    }

    #[test]
    fn the_regions_of_every_board_are_small_and_symmetric() {
        for lines in 9..=22 {
            let size = Size::try_from(lines).unwrap();
            let last = usize::from(lines) - 1;
            assert!(
                (0..=last).all(|at| band(at, size) + band(last - at, size) == band(last, size))
            );
            assert!(
                Grid::new(size)
                    .regions
                    .iter()
                    .all(|it| (3..=REGION_SIDE).contains(&it.columns.len()))
            );
        }
    }
}
