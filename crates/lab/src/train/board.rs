//! The network's planes in floats: forwards to the regions' sums, and backwards to the embeddings.

use tengen_engine::internals::{
    Cell, EmbeddingIndex, Grid, Line, Lines, PLANE, SEGMENT,
    layout::{BYTE_UNIT, LINK_THRESHOLD, MAX_POINT, MAX_SEGMENT},
};
use tengen_rules::{Color, Size};

use super::{
    sample::Sample,
    tables::{Channels, Pair},
    vector::Vector,
};

const UNIT: f32 = BYTE_UNIT as f32;
const POINT_TOP: f32 = MAX_POINT as f32 / UNIT;
const SEGMENT_TOP: f32 = MAX_SEGMENT as f32 / UNIT;
const LINK_TOP: f32 = u8::MAX as f32 / UNIT;
const THRESHOLD: Channels = Vector([LINK_THRESHOLD as f32 / UNIT; _]);

/// An empty point that sees a stone, and the embeddings of its four lines.
pub type LivePoint = (Cell, [u16; 4]);

pub struct Board {
    pub size: Size,
    grid: Grid,
    empty: Lines,
    cells: Vec<Cell>,
    /// By point: its own channels and its link.
    points: Vec<Pair>,
    by_points: Vec<Pair>,
    /// By slot. A segment has the slot of its first point.
    crossings: Vec<Channels>,
    by_crossings: Vec<Channels>,
    segments: Vec<Channels>,
}

impl Board {
    pub fn new(size: Size) -> Board {
        let grid = Grid::new(size);
        let slots = vec![Vector::ZERO; grid.slots];
        Board {
            size,
            empty: Lines::new(size),
            cells: size.points().map(Cell::of).collect(),
            points: vec![Pair::ZERO; PLANE],
            by_points: vec![Pair::ZERO; PLANE],
            crossings: slots.clone(),
            by_crossings: slots.clone(),
            segments: slots,
            grid,
        }
    }

    pub fn live_points(&self, sample: &Sample) -> Vec<LivePoint> {
        let index = EmbeddingIndex::shared(sample.rule);
        let mut lines = self.empty.clone();
        for (cell, color) in colored(&sample.stones) {
            lines.toggle(cell, color);
        }
        let mut live: Vec<LivePoint> = Vec::with_capacity(self.cells.len());
        for &cell in &self.cells {
            let numbers = index.around(&lines, cell);
            if lines.stone(cell).is_none() && !index.are_bare(numbers) {
                live.push((cell, numbers));
            }
        }
        live
    }

    /// Returns the sums of each region.
    #[inline(always)]
    pub fn read(&mut self, stones: &[Cell], live: &[LivePoint], table: &[Pair]) -> Vec<Pair> {
        for &cell in &self.cells {
            self.points[usize::from(self.grid.place(cell).point)] = Pair::ZERO;
        }
        self.crossings.fill(Vector::ZERO);
        for (cell, color) in colored(stones) {
            for slot in self.grid.place(cell).slots {
                self.crossings[usize::from(slot)] =
                    table[usize::from(EmbeddingIndex::of_stone(color))].line;
            }
        }
        for &(cell, numbers) in live {
            let place = self.grid.place(cell);
            let row = |direction: usize| &table[usize::from(numbers[direction])];
            let [a, b, c, d] = [row(0), row(1), row(2), row(3)];
            self.points[usize::from(place.point)].point =
                ((a.point + b.point) + (c.point + d.point)).clipped(POINT_TOP);
            let all = (a.line + b.line) + (c.line + d.line);
            for (slot, own) in place.slots.into_iter().zip([a, b, c, d]) {
                self.crossings[usize::from(slot)] = (all - own.line).clipped(1.0);
            }
        }
        self.link();
        let mut regions: Vec<Pair> = Vec::with_capacity(self.grid.regions.len());
        for region in &self.grid.regions {
            let mut sums = Pair::ZERO;
            for at in region.points() {
                let Pair { point, line: link } = &mut self.points[at];
                *link = link.clipped(LINK_TOP);
                sums.point += *point;
                sums.line += (*link - THRESHOLD).clipped(f32::MAX);
            }
            regions.push(sums);
        }
        regions
    }

    #[inline(always)]
    fn link(&mut self) {
        let mut start: usize = 0;
        for &Line { first, stride, length } in &self.grid.lines {
            let line = &self.crossings[start..start + length];
            let segments = &mut self.segments[start..start + length + 1 - SEGMENT];
            let mut sum = (line[0] + line[1]) + (line[2] + line[3]) - Vector([1.0; _]);
            for (at, segment) in segments.iter_mut().enumerate() {
                sum += line[at + SEGMENT - 1];
                *segment = sum.clipped(SEGMENT_TOP);
                sum = sum - line[at];
            }
            let mut link = Channels::ZERO;
            for at in 0..length {
                link = slide(link, segments, at);
                self.points[first + stride * at].line += link;
            }
            start += length;
        }
    }

    /// What a move is judged by.
    #[inline(always)]
    pub fn at(&self, cell: Cell) -> &Pair {
        &self.points[usize::from(self.grid.place(cell).point)]
    }

    /// Adds to the gradients by a point's channels, for `backward`.
    #[inline(always)]
    pub fn add_gradient(&mut self, cell: Cell, gradient: Pair) {
        let by_point = &mut self.by_points[usize::from(self.grid.place(cell).point)];
        by_point.point += gradient.point;
        by_point.line += gradient.line;
    }

    /// Adds the gradients by the embeddings. It overwrites what `read` left.
    #[inline(always)]
    pub fn backward(
        &mut self,
        stones: &[Cell],
        live: &[LivePoint],
        by_regions: &[Pair],
        by_table: &mut [Pair],
    ) {
        for (region, by_region) in self.grid.regions.iter().zip(by_regions) {
            for at in region.points() {
                let (Pair { point, line: link }, by) = (&self.points[at], &mut self.by_points[at]);
                by.point = (by.point + by_region.point).through(*point, POINT_TOP);
                let by_pool = by_region.line.through(*link - THRESHOLD, f32::MAX);
                by.line = (by.line + by_pool)
                    .zip(*link, |by, link| if link < LINK_TOP { by } else { 0.0 });
            }
        }
        self.link_backward();
        for (cell, color) in colored(stones) {
            for slot in self.grid.place(cell).slots {
                by_table[usize::from(EmbeddingIndex::of_stone(color))].line +=
                    self.by_crossings[usize::from(slot)];
            }
        }
        for &(cell, numbers) in live {
            let place = self.grid.place(cell);
            let mut by_sums = [Channels::ZERO; 4];
            for (by_sum, slot) in by_sums.iter_mut().zip(place.slots.map(usize::from)) {
                *by_sum = self.by_crossings[slot].through(self.crossings[slot], 1.0);
            }
            let by_all = (by_sums[0] + by_sums[1]) + (by_sums[2] + by_sums[3]);
            for (number, by_own) in numbers.into_iter().zip(&by_sums) {
                let by_embedding = &mut by_table[usize::from(number)];
                by_embedding.point += self.by_points[usize::from(place.point)].point;
                by_embedding.line += by_all - *by_own;
            }
        }
        for &cell in &self.cells {
            self.by_points[usize::from(self.grid.place(cell).point)] = Pair::ZERO;
        }
    }

    #[inline(always)]
    fn link_backward(&mut self) {
        let mut start: usize = 0;
        for &Line { first, stride, length } in &self.grid.lines {
            let by_link = |at: usize| self.by_points[first + stride * at].line;
            let segments = &mut self.segments[start..start + length + 1 - SEGMENT];
            let mut sum = (by_link(0) + by_link(1)) + (by_link(2) + by_link(3));
            for (at, segment) in segments.iter_mut().enumerate() {
                sum += by_link(at + SEGMENT - 1);
                *segment = sum.through(*segment, SEGMENT_TOP);
                sum = sum - by_link(at);
            }
            let mut by_crossing = Channels::ZERO;
            for at in 0..length {
                by_crossing = slide(by_crossing, segments, at);
                self.by_crossings[start + at] = by_crossing;
            }
            start += length;
        }
    }
}

/// From the sum of the segments that hold the point before, the sum of those that hold this one.
#[inline(always)]
fn slide(mut sum: Channels, segments: &[Channels], at: usize) -> Channels {
    if let Some(&entering) = segments.get(at) {
        sum += entering;
    }
    if let Some(leaving) = at.checked_sub(SEGMENT) {
        sum = sum - segments[leaving];
    }
    sum
}

#[inline(always)]
fn colored(stones: &[Cell]) -> impl Iterator<Item = (Cell, Color)> {
    stones.iter().enumerate().map(|(number, &cell)| (cell, Color::BOTH[number % 2]))
}
