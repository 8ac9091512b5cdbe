//! One thread of the trainer, which takes whole batches.

use tengen_engine::internals::{EmbeddingIndex, layout::WEIGHTS};
use tengen_rules::{Color, Size};

use super::{
    board::{Board, LivePoint},
    loss::Loss,
    pass,
    sample::Sample,
    tables::{self, Factorization, Tables},
};

pub struct Worker {
    boards: Vec<Board>,
    net: Tables,
    by_tables: Tables,
    /// By the weights. Whoever takes them leaves zeros.
    pub gradients: Vec<f32>,
}

impl Worker {
    pub fn new() -> Worker {
        Worker {
            boards: Vec::new(),
            net: Tables::zero(),
            by_tables: Tables::zero(),
            gradients: vec![0.0; WEIGHTS],
        }
    }

    /// The samples are of one size, and of the factorization's rule.
    pub fn run(
        &mut self,
        factorization: &Factorization,
        weights: &[f32],
        batch: &[&Sample],
        learns: bool,
    ) -> Loss {
        let board = board_of(&mut self.boards, batch[0].size);
        let live: Vec<Vec<LivePoint>> =
            batch.iter().map(|sample| board.live_points(sample)).collect();
        let used = used_embeddings(&live);
        tables::build(factorization, weights, &used, &mut self.net);
        let mut loss = Loss::default();
        for (sample, live) in batch.iter().zip(&live) {
            loss +=
                pass::run(board, &self.net, sample, live, learns.then_some(&mut self.by_tables));
        }
        if learns {
            tables::drain(factorization, &used, &mut self.by_tables, &mut self.gradients);
        }
        loss
    }
}

fn board_of(boards: &mut Vec<Board>, size: Size) -> &mut Board {
    let at = boards.iter().position(|board| board.size == size).unwrap_or_else(|| {
        boards.push(Board::new(size));
        boards.len() - 1
    });
    &mut boards[at]
}

pub fn used_embeddings(live: &[Vec<LivePoint>]) -> Vec<u16> {
    let mut is_used = vec![false; EmbeddingIndex::MAX_COUNT];
    let of_points = live.iter().flatten().flat_map(|&(_, numbers)| numbers);
    for number in of_points.chain(Color::BOTH.map(EmbeddingIndex::of_stone)) {
        is_used[usize::from(number)] = true;
    }
    (0..).zip(is_used).filter_map(|(number, is_used)| is_used.then_some(number)).collect()
}
