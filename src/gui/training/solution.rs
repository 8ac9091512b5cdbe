//! The line of a puzzle that is over: stepping through it, and making a record of it.

use tengen_records::{Notes, Record, Tree};
use tengen_rules::Position;

use super::exercise::{ExerciseSession, ExerciseStage};

impl ExerciseSession {
    /// Shows the solution that ends in `end`, up to the move that the player could not find.
    pub fn reveal(&mut self, end: Position) {
        let found = self.exercise.position.moves().len();
        self.show(rewound(&end, found + 1), ExerciseStage::Revealed);
        self.end = Some(end);
    }

    /// So many moves on, or back. It does nothing until the puzzle is over.
    pub fn step(&mut self, moves: isize) {
        if let Some(end) = &self.end {
            self.shown = rewound(end, self.shown.moves().len().saturating_add_signed(moves));
            self.revision = fastrand::u64(..);
        }
    }
}

/// The position as it stood after so many of its moves.
fn rewound(end: &Position, moves: usize) -> Position {
    let mut position = end.clone();
    for _ in moves..end.moves().len() {
        position.undo();
    }
    position
}

/// The puzzle's stones as a set-up, and then its line.
pub fn to_record(end: &Position) -> Record {
    let start = rewound(end, 0);
    let set_up = start.board().stones().map(|(point, color)| (point, Some(color))).collect();
    let mut tree = Tree::default();
    let mut node = tree.root();
    let mut color = start.to_move();
    tree.set_notes(node, Notes { set_up, to_move: Some(color), ..Notes::default() });
    for &played in end.moves() {
        node = tree.add(node, Some((color, played)));
        color = color.opponent();
    }
    let rules = end.rules();
    Record { size: rules.size, rule: Some(rules.rule), tree, ..Record::default() }
}

#[cfg(test)]
mod tests {
    use tengen_rules::{Color, Move, Rule, Rules};

    use super::*;

    #[test]
    fn a_puzzles_record_has_its_rule_its_stones_and_its_line() {
        let rules = Rules { rule: Rule::Renju, ..Rules::default() };
        let mut end = Position::parse(rules, "black:h8,i8 white:a1 turn:white").unwrap();
        let line = ["j8", "g8"].map(|name| Move::Stone(name.parse().unwrap()));
        for played in line {
            end.make(played).unwrap();
        }
        let record = to_record(&end);
        let start = record.board_at(record.tree.root());
        assert_eq!(
            (record.rule, start.stones.len(), start.to_move),
            (Some(Rule::Renju), 3, Color::White)
        );
        let moves: Vec<(Color, Move)> = record.tree.main_moves().collect();
        assert_eq!(moves, [(Color::White, line[0]), (Color::Black, line[1])]);
    }
}
