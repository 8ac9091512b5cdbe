//! The network's accumulator in floats: forwards to the totals, and backwards to the embeddings.

use tengen_engine::internals::{
    Cell, EmbeddingIndex, Grid, Lines, SEGMENT, layout::SEGMENT_DAMPING,
};
use tengen_rules::{Color, Size};

use super::{
    tables::{AtPoint, EmbeddingRow, InSegment},
    vector::Vector,
};

const DAMPING: f32 = 1.0 / SEGMENT_DAMPING as f32;

/// Arrays by point use the first of its slots.
pub struct Board {
    pub size: Size,
    grid: Grid,
    empty: Lines,
    cells: Vec<Cell>,
    /// The empty points that see a stone, with their rows.
    live: Vec<(Cell, [u16; 4])>,
    points: Vec<AtPoint>,
    crossings: Vec<InSegment>,
    segments: Vec<InSegment>,
    /// The total of all the segments before each one.
    running: Vec<InSegment>,
    /// The gradient by the logit of the move on each point, and its changes from segment to segment.
    by_move: Vec<f32>,
    by_move_steps: Vec<f32>,
}

impl Board {
    pub fn new(size: Size) -> Board {
        let grid = Grid::new(size);
        Board {
            size,
            empty: Lines::new(size),
            cells: size.points().map(Cell::of).collect(),
            live: Vec::new(),
            points: vec![Vector::ZERO; size.area()],
            crossings: vec![Vector::ZERO; grid.slots],
            segments: vec![Vector::ZERO; grid.segments],
            running: vec![Vector::ZERO; grid.segments + 1],
            by_move: vec![0.0; size.area()],
            by_move_steps: vec![0.0; grid.segments + 1],
            grid,
        }
    }

    /// Returns the totals.
    #[inline(always)]
    pub fn read(&mut self, stones: &[Cell], table: &[EmbeddingRow]) -> EmbeddingRow {
        let mut lines = self.empty.clone();
        let embedding_index = EmbeddingIndex::shared();
        for (cell, color) in colored(stones) {
            lines.toggle(cell, color);
        }
        let mut total = AtPoint::ZERO;
        self.live.clear();
        for &cell in &self.cells {
            let mut point = AtPoint::ZERO;
            let mut crossings = [InSegment::ZERO; 4];
            if let Some(color) = lines.stone(cell) {
                crossings = [table[EmbeddingIndex::of_stone(color)].segment; 4];
            } else if let rows = embedding_index.around(&lines, cell)
                && !EmbeddingIndex::are_bare(rows)
            {
                self.live.push((cell, rows));
                let mut all = InSegment::ZERO;
                for row in rows {
                    point += table[usize::from(row)].point;
                    all += table[usize::from(row)].segment;
                }
                point = point.clipped(1.0);
                for (crossing, row) in crossings.iter_mut().zip(rows) {
                    *crossing = (all - table[usize::from(row)].segment).clipped(1.0);
                }
            }
            let slots = self.grid.place(cell).slots;
            self.points[usize::from(slots[0])] = point;
            total += point;
            for direction in 0..4 {
                self.crossings[usize::from(slots[direction])] = crossings[direction];
            }
        }
        EmbeddingRow { point: total, segment: self.sum_segments() }
    }

    #[inline(always)]
    fn sum_segments(&mut self) -> InSegment {
        let mut slot = 0;
        let mut segment = 0;
        let mut total = InSegment::ZERO;
        for &length in &self.grid.lengths {
            for &[a, b, c, d, e] in self.crossings[slot..slot + length].array_windows::<SEGMENT>() {
                let value = ((a + b) + (c + d) + (e - Vector([1.0; _]))).clipped(f32::INFINITY);
                total += value;
                self.segments[segment] = value;
                segment += 1;
                self.running[segment] = total;
            }
            slot += length;
        }
        total
    }

    /// What a move is judged by.
    #[inline(always)]
    pub fn features(&self, cell: Cell) -> EmbeddingRow {
        let place = self.grid.place(cell);
        let mut around = InSegment::ZERO;
        for [first, end] in place.segments {
            around += self.running[usize::from(end)] - self.running[usize::from(first)];
        }
        EmbeddingRow { point: self.points[usize::from(place.slots[0])], segment: around * DAMPING }
    }

    /// Notes the gradient by a move's logit, for `backward`.
    #[inline(always)]
    pub fn add_policy_gradient(&mut self, cell: Cell, gradient: f32) {
        let place = self.grid.place(cell);
        self.by_move[usize::from(place.slots[0])] = gradient;
        for [first, end] in place.segments {
            self.by_move_steps[usize::from(first)] += gradient;
            self.by_move_steps[usize::from(end)] -= gradient;
        }
    }

    /// Adds the gradients by the embeddings. `policy` is the weights that scored the moves.
    /// It overwrites what `read` left.
    #[inline(always)]
    pub fn backward(
        &mut self,
        stones: &[Cell],
        by_totals: EmbeddingRow,
        policy: EmbeddingRow,
        by_table: &mut [EmbeddingRow],
    ) {
        let mut by_moves = 0.0;
        let mut total = InSegment::ZERO;
        for (segment, &value) in self.segments.iter().enumerate() {
            by_moves += self.by_move_steps[segment];
            total += (by_totals.segment + policy.segment * (by_moves * DAMPING))
                .through(value, f32::INFINITY);
            self.running[segment + 1] = total;
        }
        for (cell, color) in colored(stones) {
            for direction in 0..4 {
                by_table[EmbeddingIndex::of_stone(color)].segment +=
                    self.by_crossing(cell, direction);
            }
        }
        for &(cell, rows) in &self.live {
            let slots = self.grid.place(cell).slots;
            let point = self.points[usize::from(slots[0])];
            let by_move = self.by_move[usize::from(slots[0])];
            let by_point = (by_totals.point + policy.point * by_move).through(point, 1.0);
            let mut by_all = InSegment::ZERO;
            let mut by_crossings = [InSegment::ZERO; 4];
            for direction in 0..4 {
                let crossing = self.crossings[usize::from(slots[direction])];
                by_crossings[direction] = self.by_crossing(cell, direction).through(crossing, 1.0);
                by_all += by_crossings[direction];
            }
            for direction in 0..4 {
                let by_row = &mut by_table[usize::from(rows[direction])];
                by_row.point += by_point;
                by_row.segment += by_all - by_crossings[direction];
            }
        }
        self.by_move.fill(0.0);
        self.by_move_steps.fill(0.0);
    }

    /// Once `running` holds the totals of the segments' gradients.
    #[inline(always)]
    fn by_crossing(&self, cell: Cell, direction: usize) -> InSegment {
        let [first, end] = self.grid.place(cell).segments[direction];
        self.running[usize::from(end)] - self.running[usize::from(first)]
    }
}

#[inline(always)]
fn colored(stones: &[Cell]) -> impl Iterator<Item = (Cell, Color)> {
    stones.iter().enumerate().map(|(number, &cell)| (cell, Color::BOTH[number % 2]))
}
