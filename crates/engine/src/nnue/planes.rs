//! The layers of the net that lie on the board, in bytes. They remember the last board that they read,
//! so the many positions that a search passes through without asking cost nothing.

use std::array::from_fn;

use tengen_rules::Rules;

use super::{
    EmbeddingIndex,
    grid::{Grid, Line, PITCH, PLANE, Region, SEGMENT},
    layout::{BYTE_UNIT, LINK_THRESHOLD, MAX_POINT, MAX_SEGMENT, POINT_GAIN, WIDTH},
    masked_array::MaskedArray,
    packed_weights::PackedWeights,
};
use crate::{
    cell::{CELLS, Cell, bits},
    pattern::{Lines, REACH, Snapshot, watcher},
    simd::{Bytes, LANES, Simd, Words},
};

const RISING: usize = PITCH + 1;
const FALLING: usize = PITCH - 1;
const ZERO: Bytes = Bytes::splat(0);
const ONE: Bytes = Bytes::splat(BYTE_UNIT);

/// The mover's point channels, the opponent's, and then their links.
pub type Features = [Words; WIDTH / LANES];

pub struct Planes {
    grid: Grid,
    index: &'static EmbeddingIndex,
    board: Snapshot,
    /// Each empty cell's embedding in each direction.
    embeddings: Box<[[u16; 4]; CELLS]>,
    stale: MaskedArray<u16, PLANE>,
    /// The sum of each point's four lines.
    points: MaskedArray<Bytes, PLANE>,
    /// By slot, the sum of the three other lines through its point.
    crossings: MaskedArray<Bytes, { 4 * PLANE }>,
    /// The sum of the segments that hold each point, unsigned.
    links: MaskedArray<Bytes, PLANE>,
}

impl Planes {
    /// For the empty board.
    pub fn new(rules: Rules) -> Planes {
        let board = Lines::new(rules.size);
        let index = EmbeddingIndex::shared(rules.rule);
        let mut embeddings = Box::new([[0; 4]; CELLS]);
        for cell in rules.size.points().map(Cell::of) {
            embeddings[cell.index()] = index.around(&board, cell);
        }
        Planes {
            grid: Grid::new(rules.size),
            index,
            board: board.snapshot(),
            embeddings,
            stale: MaskedArray::default(),
            points: MaskedArray::default(),
            crossings: MaskedArray::default(),
            links: MaskedArray::default(),
        }
    }

    #[inline(always)]
    pub fn read<S: Simd>(&mut self, lines: &Lines, weights: &PackedWeights) {
        let stale = self.catch_up(lines, weights);
        self.update_points::<S>(stale, weights);
        self.link::<S>();
    }

    #[inline(always)]
    pub fn regions(&self) -> &[Region] {
        &self.grid.regions
    }

    /// The sums of a region, with Black's view first. `None` if they are all zero.
    #[inline(always)]
    pub fn pool<S: Simd>(&self, region: &Region) -> Option<Features> {
        let [a, b, c, d] = match region.columns.len() {
            3 => self.pool_rows::<S, 3>(region),
            4 => self.pool_rows::<S, 4>(region),
            _ => self.pool_rows::<S, 5>(region),
        };
        let add = S::add_words;
        let is_empty = add(add(a, b), add(c, d)) == Words::default();
        let gained = |sums: Words| Words(from_fn(|lane| sums.0[lane] * POINT_GAIN));
        (!is_empty).then_some([gained(a), gained(b), c, d])
    }

    #[inline(always)]
    fn pool_rows<S: Simd, const COLUMNS: usize>(&self, region: &Region) -> Features {
        let add = S::add_words;
        let mut sums = Features::default();
        for row in region.rows.clone() {
            let first = PITCH * row + region.columns.start;
            let points = &self.points.0[first..][..COLUMNS];
            let links = &self.links.0[first..][..COLUMNS];
            // Five points add up in an unsigned byte.
            let mut in_row = ZERO;
            for at in 0..COLUMNS {
                in_row = S::add(in_row, points[at]);
                let link = S::saturating_sub_unsigned(links[at], Bytes::splat(LINK_THRESHOLD));
                let [black, white] = S::widen(link);
                sums = [sums[0], sums[1], add(sums[2], black), add(sums[3], white)];
            }
            let [black, white] = S::widen(in_row);
            sums = [add(sums[0], black), add(sums[1], white), sums[2], sums[3]];
        }
        sums
    }

    /// What a move is judged by, with Black's view first.
    #[inline(always)]
    pub fn at<S: Simd>(&self, cell: Cell) -> Features {
        let point = self.grid.place(cell).point;
        let ([a, b], [c, d]) = (S::widen(self.points[point]), S::widen(self.links[point]));
        [a, b, c, d]
    }

    /// Takes over the board, and lists the empty cells that are or see a change. Returns their number.
    #[inline(always)]
    fn catch_up(&mut self, lines: &Lines, weights: &PackedWeights) -> usize {
        let mut count: usize = 0;
        let mut listed: [bool; CELLS] = [false; CELLS];
        let index = self.index;
        let in_sight = index.slots_in_sight();
        for cell in lines.changes(&mut self.board).iter() {
            let mut watched = in_sight;
            if let Some(color) = lines.stone(cell) {
                let place = self.grid.place(cell);
                self.points[place.point] = ZERO;
                for slot in place.slots {
                    self.crossings[slot] =
                        weights.embeddings[EmbeddingIndex::of_stone(color)].crossing;
                }
                watched ^= 1 << REACH;
            }
            let stretches = [0, 1, 2, 3].map(|direction| lines.around(cell, direction));
            let slots =
                |line: usize| ((stretches[line].watchers() | 1 << REACH) & watched) << (16 * line);
            for bit in bits(slots(0) | slots(1) | slots(2) | slots(3)) {
                let direction = bit / 16 % 4;
                let watcher = watcher(cell, bit);
                self.embeddings[watcher.index()][direction] =
                    index.at(stretches[direction], bit % 16);
                self.stale[count as u16] = watcher.0;
                count += usize::from(!std::mem::replace(&mut listed[watcher.index()], true));
            }
        }
        count
    }

    #[inline(always)]
    fn update_points<S: Simd>(&mut self, count: usize, weights: &PackedWeights) {
        static CEILINGS: [[Bytes; 2]; 2] = [[Bytes::splat(MAX_POINT), ONE], [ZERO; 2]];
        let Planes { grid, index, embeddings, stale, points, crossings, .. } = self;
        let (points, crossings) = (&mut *points.0, &mut *crossings.0);
        for &cell in &stale.0[..count] {
            let numbers = embeddings[Cell(cell).index()];
            let place = *grid.place(Cell(cell));
            let [max_point, max_crossing] = CEILINGS[usize::from(index.are_bare(numbers))];
            let table = &weights.embeddings;
            let [a, b, c, d] =
                [&table[numbers[0]], &table[numbers[1]], &table[numbers[2]], &table[numbers[3]]];
            points[usize::from(place.point) % PLANE] =
                clipped_sum::<S>(S::add(a.point, b.point), S::add(c.point, d.point), max_point);
            let straight = S::add(a.crossing, b.crossing);
            let diagonal = S::add(c.crossing, d.crossing);
            let others = [(b, diagonal), (a, diagonal), (d, straight), (c, straight)];
            for (slot, (one, two)) in place.slots.into_iter().zip(others) {
                crossings[usize::from(slot) % (4 * PLANE)] =
                    clipped_sum::<S>(one.crossing, two, max_crossing);
            }
        }
    }

    /// A move changes most of the lines near it, so this does them all.
    #[inline(always)]
    fn link<S: Simd>(&mut self) {
        let mut crossings = &self.crossings.0[..];
        for &Line { first, stride, length } in &self.grid.lines {
            let links = &mut self.links.0[first..];
            match stride {
                1 => link_line_of_length::<S, 1>(length, crossings, links),
                PITCH => link_line_of_length::<S, PITCH>(length, crossings, links),
                RISING => link_line_of_length::<S, RISING>(length, crossings, links),
                _ => link_line_of_length::<S, FALLING>(length, crossings, links),
            }
            crossings = &crossings[length..];
        }
    }
}

/// Swaps the views if White is to move. It is its own inverse.
#[inline(always)]
pub fn mover_first([a, b, c, d]: Features, mover: usize) -> Features {
    if mover == 0 { [a, b, c, d] } else { [b, a, d, c] }
}

/// With the length known, the compiler unrolls the line and keeps its windows in registers.
#[inline(always)]
fn link_line_of_length<S: Simd, const STRIDE: usize>(
    length: usize,
    crossings: &[Bytes],
    links: &mut [Bytes],
) {
    macro_rules! by_length {
        ($($length:literal)*) => {
            match length {
                $($length => link_line::<S, STRIDE, $length>(crossings, links),)*
                _ => unreachable!("a line has from 5 to 22 points"),
            }
        };
    }
    by_length!(5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22)
}

/// Two moving sums along the line that both slices start with: of five crossings to a segment, and of
/// five segments to a link. A row overwrites the links, and the other lines add to them.
#[inline(always)]
fn link_line<S: Simd, const STRIDE: usize, const LENGTH: usize>(
    crossings: &[Bytes],
    links: &mut [Bytes],
) {
    let line = &crossings[..LENGTH];
    let links = &mut links[..STRIDE * (LENGTH - 1) + 1];
    // A segment is its sum less one. That one is left in, and a missing segment stands as one.
    let mut segments = [ONE; LENGTH];
    let mut shared = ZERO;
    let mut link = ZERO;
    for at in 0..LENGTH {
        if at + SEGMENT <= LENGTH {
            // Two neighbours share four crossings. A sum that saturates is too low to count anyway.
            let add = S::saturating_add;
            let sum = if at % 2 == 0 {
                shared = add(add(line[at + 1], line[at + 2]), add(line[at + 3], line[at + 4]));
                add(shared, line[at])
            } else {
                add(shared, line[at + 4])
            };
            segments[at] = S::min(S::max(sum, ONE), Bytes::splat(BYTE_UNIT + MAX_SEGMENT));
        }
        let leaving = if at >= SEGMENT { segments[at - SEGMENT] } else { ONE };
        link = S::add(link, S::sub(segments[at], leaving));
        let total = &mut links[STRIDE * at];
        *total = if STRIDE == 1 { link } else { S::saturating_add_unsigned(*total, link) };
    }
}

#[inline(always)]
fn clipped_sum<S: Simd>(one: Bytes, other: Bytes, max: Bytes) -> Bytes {
    S::min(S::max(S::saturating_add(one, other), ZERO), max)
}
