//! A textbook search whose techniques can be left out, so that the engine's own needs no switches.

use std::{cmp::Reverse, collections::HashMap};

use tengen_engine::internals::{Cell, State, ThreatStatus};

const WIN: i32 = 30_000;

/// Each stage has the techniques of those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Technique {
    Minimax,
    AlphaBeta,
    Ordering,
    Table,
    Threats,
}

#[derive(Clone, Copy)]
struct Entry {
    depth: i32,
    /// The least and the most that the score can be.
    range: (i32, i32),
    best: Option<Cell>,
}

pub struct Textbook {
    pub state: State,
    technique: Technique,
    max_nodes: u64,
    table: HashMap<u64, Entry>,
}

impl Textbook {
    pub fn new(state: State, technique: Technique, max_nodes: u64) -> Textbook {
        Textbook { state, technique, max_nodes, table: HashMap::new() }
    }

    /// `None` if it ran out of nodes. With a table, it deepens step by step.
    pub fn score(&mut self, depth: i32) -> Option<i32> {
        let first = if self.technique >= Technique::Table { 1 } else { depth };
        (first..=depth).map(|depth| self.search(depth, -WIN, WIN)).last()?
    }

    fn search(&mut self, depth: i32, floor: i32, beta: i32) -> Option<i32> {
        let follows_threats = self.technique >= Technique::Threats;
        let threat_status =
            if follows_threats { self.state.threat_status() } else { self.state.urgency() };
        let (cells, parrying) = match threat_status {
            _ if self.state.nodes() > self.max_nodes => return None,
            ThreatStatus::Win(..) => return Some(WIN),
            ThreatStatus::Drawn => return Some(0),
            ThreatStatus::Lost if follows_threats => return Some(-WIN),
            _ if depth == 0 => return Some(self.state.evaluate()),
            ThreatStatus::Block(blocks) if follows_threats => (blocks.into_iter().collect(), true),
            _ if follows_threats => self.state.options(),
            _ => (self.state.candidates(), false),
        };
        let known = self.table.get(&self.state.hash()).copied();
        match known.filter(|entry| entry.depth >= depth).map(|entry| entry.range) {
            Some((min, _)) if min >= beta => return Some(min),
            Some((min, max)) if max <= floor || min == max => return Some(max),
            _ => {}
        }
        let mut moves: Vec<Cell> = cells.iter().filter(|&cell| self.state.allows(cell)).collect();
        if self.technique >= Technique::Ordering {
            let favourite = known.and_then(|entry| entry.best);
            moves.sort_by_cached_key(|&cell| {
                Reverse((Some(cell) == favourite, self.state.policy_score(cell, parrying)))
            });
        }
        let mut score: i32 = -WIN;
        let mut best: Option<Cell> = None;
        for cell in moves {
            self.state.place(cell);
            let reply = self.search(depth - 1, -beta, -floor.max(score));
            self.state.undo();
            if -reply? > score {
                score = -reply?;
                best = Some(cell);
            }
            if score >= beta && self.technique >= Technique::AlphaBeta {
                break;
            }
        }
        if self.technique >= Technique::Table {
            let range =
                (if score > floor { score } else { -WIN }, if score < beta { score } else { WIN });
            self.table.insert(self.state.hash(), Entry { depth, range, best });
        }
        Some(score)
    }
}

#[cfg(test)]
mod tests {
    use tengen_engine::internals::Evaluation;
    use tengen_rules::{Position, Rules};

    use super::*;

    #[test]
    fn each_exact_technique_gives_the_score_of_minimax_in_fewer_nodes() {
        let position = Position::parse(Rules::default(), "c3 d4 d2 b2").unwrap();
        let run = |technique| {
            let mut textbook =
                Textbook::new(Evaluation::built_in().state(&position), technique, u64::MAX);
            (textbook.score(3).unwrap(), textbook.state.nodes())
        };
        let [minimax, alpha_beta, ordered, table] =
            [Technique::Minimax, Technique::AlphaBeta, Technique::Ordering, Technique::Table]
                .map(run);
        assert_eq!([alpha_beta.0, ordered.0, table.0], [minimax.0; 3]);
        assert!(minimax.1 > alpha_beta.1 && alpha_beta.1 > ordered.1.max(table.1));
    }
}
