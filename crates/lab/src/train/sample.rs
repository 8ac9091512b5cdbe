//! A labelled position, small enough that a million fit in memory.

use tengen_engine::internals::{Cell, layout::room_cue};
use tengen_rules::{Color, Rule, Size};

use crate::examples::Example;

pub struct Sample {
    pub rule: Rule,
    pub size: Size,
    /// In the order played, from Black's first.
    pub stones: Box<[Cell]>,
    /// Those of the first layer's bias.
    pub cues: [u8; 3],
    pub chance: f32,
    pub is_drawn: bool,
    /// Each with its cues. Empty where the choice teaches nothing.
    pub moves: Box<[(Cell, [u16; 3])]>,
    /// The first moves' shares of the policy's target.
    pub targets: Box<[f32]>,
}

impl Sample {
    pub fn of(example: &Example) -> Sample {
        let Example { state, stones, chance, is_drawn, parrying, .. } = *example;
        let moves = if example.targets.is_empty() { &[][..] } else { &example.moves };
        let with_cues =
            |&cell: &Cell| (cell, state.move_cues(cell, parrying).map(|cue| cue as u16));
        let [own, other] = state.stance_cues();
        Sample {
            rule: state.rules().rule,
            size: state.rules().size,
            stones: stones.into(),
            cues: [own, other, room_cue(state.vacancies())].map(|cue| cue as u8),
            chance,
            is_drawn,
            moves: moves.iter().map(with_cues).collect(),
            targets: example.targets[..].into(),
        }
    }

    pub fn mover(&self) -> Color {
        Color::BOTH[self.stones.len() % 2]
    }
}
