//! The weights as one rule uses them, summed from their parts; or the gradients by those sums.

use multiversion::multiversion;
use tengen_engine::internals::{
    EmbeddingIndex, Role,
    layout::{
        AT_POINTS, IN_SEGMENTS, POINT_CHANNELS, ROW_UNIT, SHARED_HEAD, VIEW, WIDTH, channels, head,
        own_head,
    },
};
use tengen_rules::{Color, Rule};

use super::vector::Vector;

pub type AtPoint = Vector<AT_POINTS>;
pub type InSegment = Vector<IN_SEGMENTS>;

#[derive(Clone, Copy)]
pub struct EmbeddingRow {
    pub point: AtPoint,
    pub segment: InSegment,
}

impl EmbeddingRow {
    pub const ZERO: EmbeddingRow = EmbeddingRow { point: Vector::ZERO, segment: Vector::ZERO };

    #[inline(always)]
    fn of(channels: &[f32; WIDTH]) -> EmbeddingRow {
        EmbeddingRow {
            point: Vector::load(channels),
            segment: Vector::load(&channels[AT_POINTS..]),
        }
    }

    #[inline(always)]
    fn channels(&self) -> [f32; WIDTH] {
        let mut channels = [0.0; WIDTH];
        channels[..AT_POINTS].copy_from_slice(&self.point.0);
        channels[AT_POINTS..].copy_from_slice(&self.segment.0);
        channels
    }

    #[inline(always)]
    pub fn in_order(&self, order: &[usize; WIDTH]) -> Vector<WIDTH> {
        let channels = self.channels();
        Vector(order.map(|channel| channels[channel]))
    }

    #[inline(always)]
    pub fn from_order(values: Vector<WIDTH>, order: &[usize; WIDTH]) -> EmbeddingRow {
        let mut channels = [0.0; WIDTH];
        for (&channel, value) in order.iter().zip(values.0) {
            channels[channel] = value;
        }
        EmbeddingRow::of(&channels)
    }
}

pub struct Tables {
    pub rows: Vec<EmbeddingRow>,
    /// By the side to move.
    pub heads: [Vec<f32>; 2],
}

impl Tables {
    pub fn zero() -> Tables {
        Tables {
            rows: vec![EmbeddingRow::ZERO; EmbeddingIndex::COUNT],
            heads: [(); 2].map(|()| vec![0.0; head::LENGTH]),
        }
    }
}

/// Which weights make up the tables of a rule.
pub struct Factorization {
    rule: Rule,
    parts: [Vec<Vec<usize>>; 2],
}

impl Factorization {
    pub fn new(rule: Rule) -> Factorization {
        Factorization {
            rule,
            parts: Color::BOTH.map(|view| EmbeddingIndex::shared().parts(rule, view)),
        }
    }
}

/// Rounds the rows as the engine does, because the error of a common row would add up over a board.
#[multiversion(targets("x86_64+avx2"))]
pub fn build(factorization: &Factorization, weights: &[f32], tables: &mut Tables) {
    let all_parts = weights.as_chunks::<VIEW>().0;
    let unit = f32::from(ROW_UNIT);
    for (index, row) in tables.rows.iter_mut().enumerate() {
        let mut both = [0.0; WIDTH];
        for view in Color::BOTH {
            let mut sum = Vector::ZERO;
            for &part in &factorization.parts[view as usize][index] {
                sum += Vector(all_parts[part]);
            }
            let sum = sum.zip(sum, |sum, _| (sum * unit + 0.5).floor() / unit);
            let [points, segments] = channels(view);
            both[points].copy_from_slice(&sum.0[..POINT_CHANNELS]);
            both[segments].copy_from_slice(&sum.0[POINT_CHANNELS..]);
        }
        *row = EmbeddingRow::of(&both);
    }
    for (head, mover) in tables.heads.iter_mut().zip(Color::BOTH) {
        head.copy_from_slice(&weights[SHARED_HEAD]);
        add(head, &weights[own_head(Role::of(factorization.rule, mover))]);
    }
}

/// Hands the gradients by the tables on to the weights, and clears them.
#[multiversion(targets("x86_64+avx2"))]
pub fn drain(factorization: &Factorization, gradients: &mut Tables, by_weights: &mut [f32]) {
    for (index, row) in gradients.rows.iter_mut().enumerate() {
        let both = std::mem::replace(row, EmbeddingRow::ZERO).channels();
        for view in Color::BOTH {
            let [points, segments] = channels(view);
            let mut by_sum = Vector::<VIEW>::ZERO;
            by_sum.0[..POINT_CHANNELS].copy_from_slice(&both[points]);
            by_sum.0[POINT_CHANNELS..].copy_from_slice(&both[segments]);
            for &part in &factorization.parts[view as usize][index] {
                by_sum.add_to(&mut by_weights[part * VIEW..]);
            }
        }
    }
    for (head, mover) in gradients.heads.iter_mut().zip(Color::BOTH) {
        add(&mut by_weights[SHARED_HEAD], head);
        add(&mut by_weights[own_head(Role::of(factorization.rule, mover))], head);
        head.fill(0.0);
    }
}

#[inline(always)]
fn add(to: &mut [f32], from: &[f32]) {
    for (to, from) in to.iter_mut().zip(from) {
        *to += from;
    }
}
