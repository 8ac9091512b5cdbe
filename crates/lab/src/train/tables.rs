//! The weights as one rule uses them, summed from their parts, and the gradients by those sums.

use multiversion::multiversion;
use tengen_engine::internals::{
    EmbeddingIndex, Parts,
    layout::{BYTE_UNIT, CHANNELS, NetRole, SHARED_HEAD, VIEW, WIDTH, head, own_head},
};
use tengen_rules::{Color, Rule};

use super::vector::Vector;

/// The channels of one kind: Black's view, then White's.
pub type Channels = Vector<{ 2 * CHANNELS }>;

/// An embedding's point and crossing channels, or a point's own channels and its link.
#[derive(Clone, Copy)]
pub struct Pair {
    pub point: Channels,
    pub line: Channels,
}

impl Pair {
    pub const ZERO: Pair = Pair { point: Vector::ZERO, line: Vector::ZERO };

    /// In the order that a head reads.
    #[inline(always)]
    pub fn mover_first(&self, mover: Color) -> Vector<WIDTH> {
        let mut all = Vector::<WIDTH>::ZERO;
        let (views, _) = all.0.as_chunks_mut::<CHANNELS>();
        for (kind, channels) in [&self.point, &self.line].into_iter().enumerate() {
            for (color, view) in channels.0.as_chunks::<CHANNELS>().0.iter().enumerate() {
                views[2 * kind + (color ^ mover as usize)] = *view;
            }
        }
        all
    }

    /// The inverse of `mover_first`.
    #[inline(always)]
    pub fn from_mover_first(all: Vector<WIDTH>, mover: Color) -> Pair {
        let halves = |all: Vector<WIDTH>| Pair {
            point: Vector::load(&all.0),
            line: Vector::load(&all.0[WIDTH / 2..]),
        };
        halves(halves(all).mover_first(mover))
    }
}

/// Which parts make up each embedding of a rule, in each colour's view.
pub struct Factorization {
    pub rule: Rule,
    parts: Vec<[Parts; 2]>,
}

impl Factorization {
    pub fn new(rule: Rule) -> Factorization {
        let [black, white] = Color::BOTH.map(|view| EmbeddingIndex::parts(rule, view));
        Factorization { rule, parts: black.zip(white).map(<[Parts; 2]>::from).collect() }
    }
}

/// The embeddings that one batch uses, and the heads; or the gradients by them.
pub struct Tables {
    pub embeddings: Vec<Pair>,
    /// By the side to move.
    pub heads: [Vec<f32>; 2],
}

impl Tables {
    pub fn zero() -> Tables {
        Tables {
            embeddings: vec![Pair::ZERO; EmbeddingIndex::MAX_COUNT],
            heads: [(); 2].map(|()| vec![0.0; head::LENGTH]),
        }
    }
}

/// Sums the `used` embeddings and the heads. It rounds the embeddings to bytes as the engine does,
/// so that the net learns around the error.
#[multiversion(targets("x86_64+avx2"))]
pub fn build(factorization: &Factorization, weights: &[f32], used: &[u16], tables: &mut Tables) {
    let all_parts = weights.as_chunks::<VIEW>().0;
    let unit = f32::from(BYTE_UNIT);
    for number in used.iter().copied().map(usize::from) {
        let [min, max] = EmbeddingIndex::bounds(number).map(f32::from);
        let embedding = &mut tables.embeddings[number];
        for (view, parts) in factorization.parts[number].iter().enumerate() {
            let mut sum = Vector::ZERO;
            for &part in parts {
                sum += Vector(all_parts[usize::from(part)]);
            }
            let sum = sum.zip(sum, |sum, _| (sum * unit + 0.5).floor().clamp(min, max) / unit);
            let (point, line) = sum.0.split_at(CHANNELS);
            embedding.point.0[view * CHANNELS..][..CHANNELS].copy_from_slice(point);
            embedding.line.0[view * CHANNELS..][..CHANNELS].copy_from_slice(line);
        }
    }
    for (head, mover) in tables.heads.iter_mut().zip(Color::BOTH) {
        head.copy_from_slice(&weights[SHARED_HEAD]);
        add(head, &weights[own_head(NetRole::of(factorization.rule, mover))]);
    }
}

/// Hands the gradients by the tables on to the weights, and clears them.
#[multiversion(targets("x86_64+avx2"))]
pub fn drain(
    factorization: &Factorization,
    used: &[u16],
    gradients: &mut Tables,
    by_weights: &mut [f32],
) {
    for number in used.iter().copied().map(usize::from) {
        let Pair { point, line } = std::mem::replace(&mut gradients.embeddings[number], Pair::ZERO);
        for (view, parts) in factorization.parts[number].iter().enumerate() {
            let mut by_sum = Vector::<VIEW>::ZERO;
            by_sum.0[..CHANNELS].copy_from_slice(&point.0[view * CHANNELS..][..CHANNELS]);
            by_sum.0[CHANNELS..].copy_from_slice(&line.0[view * CHANNELS..][..CHANNELS]);
            for &part in parts {
                by_sum.add_to(&mut by_weights[usize::from(part) * VIEW..]);
            }
        }
    }
    for (head, mover) in gradients.heads.iter_mut().zip(Color::BOTH) {
        add(&mut by_weights[SHARED_HEAD], head);
        add(&mut by_weights[own_head(NetRole::of(factorization.rule, mover))], head);
        head.fill(0.0);
    }
}

#[inline(always)]
pub fn add(to: &mut [f32], from: &[f32]) {
    for (to, from) in to.iter_mut().zip(from) {
        *to += from;
    }
}
