//! A board's lines laid end to end, so that one sliding sum visits every segment of five points.

use std::cmp::Reverse;

use tengen_rules::Size;

use crate::cell::{CELLS, Cell};

/// The number of points in a segment.
pub const SEGMENT: usize = 5;

#[derive(Clone, Copy, Default)]
pub struct Place {
    /// Where the point lies among the lines of each direction. The first numbers the points densely.
    pub slots: [u16; 4],
    /// In each direction, the first segment that holds the point and the one after the last.
    pub segments: [[u16; 2]; 4],
}

/// Where each point lies among the lines and segments of a board.
pub struct Grid {
    /// Of the lines with room for five, longest first.
    pub lengths: Vec<usize>,
    /// One more than those lines fill. The last takes the points of the shorter ones.
    pub slots: usize,
    /// The number of segments.
    pub segments: usize,
    places: Box<[Place; CELLS]>,
}

impl Grid {
    /// The grid of a board of this size.
    pub fn new(size: Size) -> Grid {
        let is_on_board = |cell: &Cell| cell.row().max(cell.column()) < size.lines() as usize;
        let lines = (0..4).flat_map(|direction| {
            let cells = size.points().map(Cell::of);
            let starts = cells.filter(move |cell| !is_on_board(&cell.step(direction, -1)));
            starts.map(move |start| {
                let cells = (0..).map(|steps| start.step(direction, steps)).take_while(is_on_board);
                (direction, cells.collect::<Vec<Cell>>())
            })
        });
        let mut lines: Vec<(usize, Vec<Cell>)> =
            lines.filter(|(_, cells)| cells.len() >= SEGMENT).collect();
        lines.sort_by_key(|(_, cells)| Reverse(cells.len()));
        let lengths: Vec<usize> = lines.iter().map(|(_, cells)| cells.len()).collect();
        let spare = Place { slots: [lengths.iter().sum::<usize>() as u16; 4], ..Place::default() };
        let mut places = Box::new([spare; CELLS]);
        let mut slots: usize = 0;
        let mut segments: usize = 0;
        for (direction, cells) in lines {
            let count = cells.len() + 1 - SEGMENT;
            for (along, cell) in cells.iter().enumerate() {
                let place = &mut places[cell.index()];
                place.slots[direction] = (slots + along) as u16;
                place.segments[direction] =
                    [(along + 1).saturating_sub(SEGMENT), count.min(along + 1)]
                        .map(|segment| (segments + segment) as u16);
            }
            slots += cells.len();
            segments += count;
        }
        Grid { lengths, slots: slots + 1, segments, places }
    }

    /// The slots and segments of a cell.
    #[inline]
    pub fn place(&self, cell: Cell) -> &Place {
        &self.places[cell.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_board_has_572_fives_of_which_the_centre_is_in_20_and_a_corner_in_3() {
        let grid = Grid::new(Size::default());
        let count = |name: &str| -> u16 {
            let place = grid.place(Cell::of(name.parse().unwrap()));
            place.segments.iter().map(|[first, end]| end - first).sum()
        };
        assert_eq!((grid.segments, count("h8"), count("a1"), count("o1")), (572, 20, 3, 3));
    }
}
