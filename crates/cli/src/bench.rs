//! The `bench` command.

use serde::Serialize;
use tengen_text::{Phrase, phrase};

use crate::positions::Answer;

#[derive(Serialize)]
pub struct Bench {
    nodes: u64,
    nodes_per_second: u64,
}

pub fn bench() -> Bench {
    let result = tengen_engine::bench();
    Bench { nodes: result.nodes, nodes_per_second: result.nodes_per_second() }
}

impl Answer for Bench {
    fn describe(&self) -> Vec<Phrase> {
        vec![phrase!("cli-bench", nodes = self.nodes, speed = self.nodes_per_second)]
    }
}
