//! A labelled position, small enough that millions fit in memory.

use tengen_engine::internals::Cell;
use tengen_rules::{Color, Rule, Size};

use crate::examples::Example;

pub struct Sample {
    pub rule: Rule,
    pub size: Size,
    /// In the order played, from Black's first.
    pub stones: Box<[Cell]>,
    pub stances: [u8; 2],
    pub chance: f32,
    /// Each with its cues, and the search's choice first. Empty where the choice teaches nothing.
    pub moves: Box<[(Cell, [u16; 3])]>,
}

impl Sample {
    pub fn of(example: &Example) -> Sample {
        let Example { position, state, chance, parrying, .. } = *example;
        let mut moves = example.moves.clone();
        match example.chosen {
            Some(chosen) => moves.swap(0, chosen),
            None => moves.clear(),
        }
        let with_cues = |cell: Cell| (cell, state.move_cues(cell, parrying).map(|cue| cue as u16));
        Sample {
            rule: state.rules().rule,
            size: state.rules().size,
            stones: crate::game::stones(position).into_iter().map(Cell::of).collect(),
            stances: state.stance_cues().map(|cue| cue as u8),
            chance,
            moves: moves.into_iter().map(with_cues).collect(),
        }
    }

    pub fn mover(&self) -> Color {
        Color::BOTH[self.stones.len() % 2]
    }
}
