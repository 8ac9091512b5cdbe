//! One position through the net in floats: forwards to its loss, and backwards to the gradients.
//! By hand, because a tensor library would copy out some 600 embeddings for each position.

use multiversion::multiversion;
use tengen_engine::internals::layout::head::MOVES;

use super::{
    board::{Board, LivePoint},
    head::{Head, scaled},
    loss::Loss,
    sample::Sample,
    tables::{Pair, Tables},
};

/// Adds the gradients of the loss, if there is a place for them.
#[multiversion(targets("x86_64+avx2"))]
pub fn run(
    board: &mut Board,
    net: &Tables,
    sample: &Sample,
    live: &[LivePoint],
    gradients: Option<&mut Tables>,
) -> Loss {
    let (head, mut moves) = forward(board, net, sample, live);
    let (loss, by_outputs) = Loss::of(sample, head.outputs, &mut moves);
    let Some(Tables { embeddings: by_embeddings, heads: by_heads }) = gradients else {
        return loss;
    };
    let mover = sample.mover() as usize;
    let mut by_policy = Pair::ZERO;
    for (&(cell, cues), gradient) in sample.moves.iter().zip(moves) {
        by_policy.point += board.at(cell).point * gradient;
        by_policy.line += board.at(cell).line * gradient;
        for cue in cues {
            by_heads[mover][MOVES][usize::from(cue)] += gradient;
        }
        board.add_gradient(cell, scaled(head.policy, gradient, gradient));
    }
    let by_regions =
        head.backward(by_outputs, by_policy, sample, &net.heads[mover], &mut by_heads[mover]);
    board.backward(&sample.stones, live, &by_regions, by_embeddings);
    loss
}

/// The dense layers, and the logit of each of the sample's moves.
#[inline(always)]
pub fn forward(
    board: &mut Board,
    net: &Tables,
    sample: &Sample,
    live: &[LivePoint],
) -> (Head, Vec<f32>) {
    let weights = &net.heads[sample.mover() as usize];
    let head = Head::new(&board.read(&sample.stones, live, &net.embeddings), sample, weights);
    let mut moves: Vec<f32> = Vec::with_capacity(sample.moves.len());
    for &(cell, [a, b, c]) in &sample.moves {
        let Pair { point, line } = board.at(cell);
        let cue = |cue: u16| weights[MOVES][usize::from(cue)];
        moves.push(
            point.dot(head.policy.point) + line.dot(head.policy.line) + cue(a) + cue(b) + cue(c),
        );
    }
    (head, moves)
}
