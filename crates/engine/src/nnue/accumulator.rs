//! Runs the network. It remembers the last board that it read, and redoes only the points that see a change,
//! so the many positions that a search passes through without asking cost nothing.

use std::{array::from_fn, sync::Arc};

use tengen_rules::{Color, Rules};

use super::{
    EmbeddingIndex, Grid, Nnue, SEGMENT, SimdBackend,
    embedding::SIGHT,
    layout::{AT_POINTS, DENSE_UNIT, HIDDEN, IN_SEGMENTS, KNEE, MAX_HIDDEN, ROW_UNIT, WIDTH},
    masked_array::MaskedArray,
    packed_weights::{EmbeddingRow, PackedWeights},
    simd::{Block, Kernel, LANES, Simd, Sums},
};
use crate::{
    cell::{CELLS, Cell, CellSet, MAX_POINTS, bits},
    eval::{MAX_SCORE, POLICY_UNIT, SCORE_UNIT},
    pattern::{Lines, REACH, Snapshot, watcher},
    state::State,
};

const POINT_BLOCKS: usize = AT_POINTS / LANES;
// A second block would push the sweep of the segments out of the nearest cache.
const _: () = assert!(IN_SEGMENTS == LANES);
const IN_SIGHT: u64 = ((2 << (2 * SIGHT)) - 1) << (REACH - SIGHT);
const POINTS: usize = MAX_POINTS.next_power_of_two();
const ZERO: Block = Block::splat(0);
const ONE: Block = Block::splat(ROW_UNIT);
const HIDDEN_RANGE: [i32; 2] = [0, MAX_HIDDEN * DENSE_UNIT];

type AtPoint = [Block; POINT_BLOCKS];

/// The network's incrementally updated sums for one board.
pub struct Accumulator {
    packed_weights: Arc<PackedWeights>,
    backend: SimdBackend,
    grid: Grid,
    is_usual_size: bool,
    embedding_index: &'static EmbeddingIndex,
    board: Snapshot,
    /// The position that `hidden` and `score` are true of.
    hash: Option<u64>,
    /// Each empty point's embedding in each direction.
    rows: Box<[[u16; 4]; CELLS]>,
    stale: MaskedArray<u16, POINTS>,
    points: MaskedArray<AtPoint, POINTS>,
    points_total: AtPoint,
    /// What each point gives to the segments of each direction, by slot.
    crossings: MaskedArray<Block, { 4 * POINTS }>,
    /// The total of all the segments before each one.
    running: MaskedArray<Block, { 4 * POINTS }>,
    hidden: [i16; HIDDEN],
    score: i32,
}

impl Accumulator {
    /// An accumulator for the empty board.
    pub fn new(net: &Nnue, rules: Rules, backend: SimdBackend) -> Accumulator {
        let grid = Grid::new(rules.size);
        let board = Lines::new(rules.size);
        let embedding_index = EmbeddingIndex::shared();
        let mut rows = Box::new([[0; 4]; CELLS]);
        for cell in rules.size.points().map(Cell::of) {
            rows[cell.index()] = embedding_index.around(&board, cell);
        }
        Accumulator {
            packed_weights: net.packed_weights(rules.rule).clone(),
            backend,
            embedding_index,
            board: board.snapshot(),
            hash: None,
            rows,
            stale: MaskedArray::default(),
            points: MaskedArray::default(),
            points_total: AtPoint::default(),
            crossings: MaskedArray::default(),
            running: MaskedArray::default(),
            hidden: [0; HIDDEN],
            score: 0,
            is_usual_size: rules.size.lines() == 15,
            grid,
        }
    }

    /// The score for the side to move.
    #[inline]
    pub fn score(&mut self, state: &State) -> i32 {
        if self.hash != Some(state.hash()) {
            self.hash = Some(state.hash());
            self.backend.run(ValueKernel(self, state));
        }
        self.score
    }

    /// Tells `take` how likely each of the empty cells is to be the best move, as a logarithm.
    #[inline]
    pub fn policy_scores(
        &mut self,
        state: &State,
        cells: &CellSet,
        parrying: bool,
        take: impl FnMut(Cell, i32),
    ) {
        self.score(state);
        self.backend.run(PolicyKernel { accumulator: self, state, cells, parrying, take });
    }

    /// Takes over the state's board, and lists the empty cells that are or see a change. Returns their number.
    #[inline(always)]
    fn catch_up<S: Simd>(&mut self, lines: &Lines) -> usize {
        let mut count: usize = 0;
        let mut listed: [bool; CELLS] = [false; CELLS];
        for cell in lines.changes(&mut self.board).iter() {
            let mut watched = IN_SIGHT;
            if let Some(color) = lines.stone(cell) {
                let crossing = self.packed_weights.rows[EmbeddingIndex::of_stone(color) as u16].0
                    [POINT_BLOCKS];
                let slots = self.grid.place(cell).slots;
                let old = std::mem::take(&mut self.points[slots[0]]);
                self.points_total = from_fn(|block| S::sub(self.points_total[block], old[block]));
                slots.into_iter().for_each(|slot| self.crossings[slot] = crossing);
                watched ^= 1 << REACH;
            }
            let stretches = [0, 1, 2, 3].map(|direction| lines.around(cell, direction));
            let slots =
                |line: usize| ((stretches[line].watchers() | 1 << REACH) & watched) << (16 * line);
            for bit in bits(slots(0) | slots(1) | slots(2) | slots(3)) {
                let direction = bit / 16 % 4;
                let watcher = watcher(cell, bit);
                self.rows[watcher.index()][direction] =
                    self.embedding_index.at(stretches[direction], bit % 16);
                self.stale[count as u16] = watcher.0;
                count += usize::from(!std::mem::replace(&mut listed[watcher.index()], true));
            }
        }
        count
    }

    #[inline(always)]
    fn update_points<S: Simd>(&mut self, count: usize) {
        let table = &self.packed_weights.rows;
        let mut total = self.points_total;
        for &cell in &self.stale.0[..count] {
            let rows @ [a, b, c, d] = self.rows[Cell(cell).index()];
            let slots = self.grid.place(Cell(cell)).slots;
            let max = if EmbeddingIndex::are_bare(rows) { ZERO } else { ONE };
            let rows: [&EmbeddingRow; 4] = [&table[a], &table[b], &table[c], &table[d]];
            for (block, old) in self.points[slots[0]].iter_mut().enumerate() {
                let new = clip::<S>(sum::<S>(rows, block), max);
                total[block] = S::add(total[block], S::sub(new, std::mem::replace(old, new)));
            }
            let all = sum::<S>(rows, POINT_BLOCKS);
            for direction in 0..4 {
                self.crossings[slots[direction]] =
                    clip::<S>(S::sub(all, rows[direction].0[POINT_BLOCKS]), max);
            }
        }
        self.points_total = total;
    }

    /// A move changes most of the lines near it, so this does them all, without a branch.
    #[inline(always)]
    fn sum_segments<S: Simd>(&mut self) -> Block {
        let mut total = ZERO;
        let mut crossings = &self.crossings.0[..];
        let mut running = &mut self.running.0[1..];
        if self.is_usual_size {
            // With the lengths known, the compiler unrolls each line and loads each point once.
            macro_rules! lines {
                ($count:literal of $($length:literal)*) => {$(for _ in 0..$count {
                    total = sum_line::<S>(total, &mut crossings, &mut running, $length);
                })*};
            }
            lines!(32 of 15);
            lines!(4 of 14 13 12 11 10 9 8 7 6 5);
        } else {
            for &length in &self.grid.lengths {
                total = sum_line::<S>(total, &mut crossings, &mut running, length);
            }
        }
        total
    }

    #[inline(always)]
    fn forward<S: Simd>(&mut self, segments_total: Block, mover: Color, stances: [usize; 2]) {
        let head = &self.packed_weights.heads[mover as usize];
        let mut inputs = [[0_i16; LANES]; WIDTH / LANES];
        for (block, inputs) in inputs.iter_mut().enumerate() {
            let totals = self.points_total.get(block).copied().unwrap_or(segments_total);
            for (input, total) in inputs.iter_mut().zip(totals.0) {
                // In `DENSE_UNIT`s, which are eight times finer.
                *input = (total as u16 / 4 + (total as u16).min((KNEE * ROW_UNIT) as u16)) as i16;
            }
        }
        let (own, other) = (&head.stances[stances[0]], &head.stances[stances[1]]);
        let bias = from_fn(|at| own[at].wrapping_add(other[at]));
        self.hidden = head.first.apply::<S, HIDDEN>(inputs.as_flattened(), &bias, HIDDEN_RANGE);
        let last = head.second.apply::<S, HIDDEN>(&self.hidden, &head.second_bias, HIDDEN_RANGE);
        let mut sums = Sums::default();
        for (&inputs, &weights) in last.as_chunks().0.iter().zip(head.score.as_chunks().0) {
            sums = S::dot(sums, Block(inputs), Block(weights));
        }
        let logit = sums.0.into_iter().fold(0, i32::wrapping_add);
        self.score = (logit / DENSE_UNIT * SCORE_UNIT / DENSE_UNIT).clamp(-MAX_SCORE, MAX_SCORE);
    }
}

/// Takes a line off the front of the crossings and of the running totals.
#[inline(always)]
fn sum_line<S: Simd>(
    mut total: Block,
    crossings: &mut &[Block],
    running: &mut &mut [Block],
    length: usize,
) -> Block {
    let line = crossings.split_off(..length).expect("every line has its slots");
    let totals =
        running.split_off_mut(..length + 1 - SEGMENT).expect("every line has its segments");
    let mut window = [line[0], line[1], line[2], line[3]];
    let mut sum = S::add(S::add(window[0], window[1]), S::add(window[2], S::sub(window[3], ONE)));
    for (&point, running) in line[SEGMENT - 1..].iter().zip(totals) {
        let segment = S::add(sum, point);
        sum = S::sub(segment, window[0]);
        window = [window[1], window[2], window[3], point];
        total = S::add(total, S::max(segment, ZERO));
        *running = total;
    }
    total
}

#[inline(always)]
fn sum<S: Simd>([a, b, c, d]: [&EmbeddingRow; 4], block: usize) -> Block {
    S::add(S::add(a.0[block], b.0[block]), S::add(c.0[block], d.0[block]))
}

#[inline(always)]
fn clip<S: Simd>(block: Block, max: Block) -> Block {
    S::min(S::max(block, ZERO), max)
}

struct ValueKernel<'a>(&'a mut Accumulator, &'a State);

impl Kernel for ValueKernel<'_> {
    #[inline(always)]
    fn run<S: Simd>(self) {
        let ValueKernel(accumulator, state) = self;
        let stale = accumulator.catch_up::<S>(state.lines());
        accumulator.update_points::<S>(stale);
        let segments_total = accumulator.sum_segments::<S>();
        accumulator.forward::<S>(segments_total, state.to_move(), state.stance_cues());
    }
}

struct PolicyKernel<'a, F> {
    accumulator: &'a Accumulator,
    state: &'a State,
    cells: &'a CellSet,
    parrying: bool,
    take: F,
}

impl<F: FnMut(Cell, i32)> Kernel for PolicyKernel<'_, F> {
    #[inline(always)]
    fn run<S: Simd>(self) {
        let PolicyKernel { accumulator, state, cells, parrying, mut take } = self;
        let head = &accumulator.packed_weights.heads[state.to_move() as usize];
        let range = [i16::MIN.into(), i16::MAX.into()];
        let weights = head.policy.apply::<S, WIDTH>(&accumulator.hidden, &head.policy_bias, range);
        let (weights, _) = weights.as_chunks::<LANES>();
        for cell in cells.iter() {
            let place = accumulator.grid.place(cell);
            let mut sums = Sums::default();
            for (&point, &weights) in accumulator.points[place.slots[0]].iter().zip(weights) {
                sums = S::dot(sums, point, Block(weights));
            }
            let mut around = ZERO;
            for [first, end] in place.segments {
                around =
                    S::add(around, S::sub(accumulator.running[end], accumulator.running[first]));
            }
            sums = S::dot(sums, around, Block(weights[POINT_BLOCKS]));
            let product = sums.0.into_iter().fold(0, i32::wrapping_add);
            let [a, b, c] = state.move_cues(cell, parrying);
            let cues =
                i32::from(head.moves[a]) + i32::from(head.moves[b]) + i32::from(head.moves[c]);
            take(
                cell,
                (product >> (DENSE_UNIT * i32::from(ROW_UNIT) / POLICY_UNIT).ilog2()) + cues,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use tengen_rules::{Point, Position, Rule, Size};

    use super::*;
    use crate::eval::Evaluation;

    /// The score, and the policy score of each empty point under its turned name.
    fn scores(
        accumulator: &mut Accumulator,
        position: &Position,
        turn: impl Fn(Point) -> Point,
    ) -> (i32, Vec<(Point, i32)>) {
        let state = Evaluation::built_in().state(position);
        let mut policy_scores = Vec::new();
        accumulator.policy_scores(&state, state.vacant(), false, |cell, policy_score| {
            policy_scores.push((turn(cell.point()), policy_score))
        });
        policy_scores.sort();
        (accumulator.score(&state), policy_scores)
    }

    #[test]
    fn both_backends_agree_with_a_fresh_accumulator_after_any_moves_and_undos() {
        let net = Nnue::built_in();
        let mut random = fastrand::Rng::with_seed(8);
        for (game, size) in [15, 15, 15, 15, 9, 14, 20, 22].into_iter().enumerate() {
            let rules = Rules {
                rule: Rule::ALL[game % 5],
                size: Size::try_from(size).unwrap(),
                ..Rules::default()
            };
            let mut accumulators = [SimdBackend::fastest(), SimdBackend::PORTABLE]
                .map(|backend| Accumulator::new(&net, rules, backend));
            let mut position = Position::new(rules);
            for _ in 0..60 {
                for _ in 0..random.usize(..4) {
                    position.undo();
                }
                for _ in 0..random.usize(..7) {
                    // An illegal move is skipped.
                    let _ = position
                        .play(random.choice(rules.size.points().collect::<Vec<_>>()).unwrap());
                }
                let fresh = scores(
                    &mut Accumulator::new(&net, rules, SimdBackend::PORTABLE),
                    &position,
                    |it| it,
                );
                for accumulator in &mut accumulators {
                    assert_eq!(scores(accumulator, &position, |it| it), fresh);
                }
            }
        }
    }

    #[test]
    fn turning_the_board_changes_nothing_and_a_move_does() {
        let rules = Rules { rule: Rule::Renju, ..Rules::default() };
        let mut accumulator = Accumulator::new(&Nnue::built_in(), rules, SimdBackend::fastest());
        let moves =
            ["c4", "b1", "d3", "b5", "d2", "e4", "b4", "f3"].map(|name| name.parse().unwrap());
        let mut read = |moves: &[Point], turn: fn(Point) -> Point| {
            let mut position = Position::new(rules);
            for &point in moves.iter() {
                position.play(turn(point)).unwrap();
            }
            scores(&mut accumulator, &position, turn)
        };
        let plain = read(&moves, |point| point);
        assert_eq!(read(&moves, |it| Point::new(it.row(), it.column()).unwrap()), plain);
        assert_eq!(read(&moves, |it| Point::new(14 - it.column(), it.row()).unwrap()), plain);
        assert_ne!(read(&moves[..6], |point| point).0, plain.0);
    }
}
