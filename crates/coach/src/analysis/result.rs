//! What an analysis answers with.

use serde::{Deserialize, Serialize};
use tengen_rules::{Point, Size, Symmetry};
use tengen_text::{Argument, Phrase};

use crate::chances::DOUBT;

/// A move, and the play that follows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// At least one.
    pub moves: Vec<Point>,
    /// For the side to move.
    pub chance: Option<f32>,
    /// The plies to a five that the search sees, negative when it is the opponent's.
    pub mate: Option<i32>,
    /// The engine's, for the side to move. A solver gives none.
    pub score: Option<i32>,
    /// Whether a solver has proved the win or the loss that `mate` gives the first move.
    /// A proved loss says nothing of the position's other moves. Its reply is proved to win.
    pub is_proved: bool,
}

/// What is known so far in answer to a question.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnalysisResult {
    pub summary: Phrase,
    /// Best first, where they have scores.
    pub lines: Vec<Line>,
    /// The last depth that the search finished, or 0 for a solver's answer.
    pub depth: i32,
    pub nodes: u64,
    /// Whether some moves were left out, so that the first line need not be the best.
    pub is_restricted: bool,
    /// If it is known, a pass and every move but these are proved to lose. With none, the game is lost.
    pub defences: Option<Vec<Point>>,
}

impl Line {
    /// Moves with no verdict on them.
    pub(super) fn unscored(moves: Vec<Point>) -> Line {
        Line { moves, chance: None, mate: None, score: None, is_proved: false }
    }

    /// A solver's line, with its plies to the five: negative when that is the opponent's.
    pub(super) fn proved(moves: Vec<Point>, mate: i32) -> Line {
        let chance = if mate > 0 { 1.0 } else { 0.0 };
        Line { moves, chance: Some(chance), mate: Some(mate), score: None, is_proved: true }
    }
}

impl AnalysisResult {
    /// An answer with no depth of search behind it.
    pub(super) fn of(summary: Phrase, lines: impl IntoIterator<Item = Line>) -> AnalysisResult {
        let lines = lines.into_iter().collect();
        AnalysisResult { summary, lines, depth: 0, nodes: 0, is_restricted: false, defences: None }
    }

    /// The chance of the side to move, by the first line. One lost move does not make a loss certain.
    pub fn chance(&self) -> Option<f32> {
        let chance = self.lines.first()?.chance?;
        let is_lost = self.defences.as_ref().is_some_and(Vec::is_empty);
        Some(if is_lost { chance } else { chance.max(DOUBT) })
    }

    /// The same answer for the board turned or mirrored, with the points in its summary too.
    pub fn turned(mut self, symmetry: Symmetry, size: Size) -> AnalysisResult {
        let moves = self.lines.iter_mut().flat_map(|line| &mut line.moves);
        for point in moves.chain(self.defences.iter_mut().flatten()) {
            *point = symmetry.apply(*point, size);
        }
        turn_names(&mut self.summary, symmetry, size);
        self
    }
}

/// The only texts that a summary is given are the names of points, with spaces between them.
fn turn_names(phrase: &mut Phrase, symmetry: Symmetry, size: Size) {
    let turn = |name: &str| match name.parse::<Point>() {
        Ok(point) => symmetry.apply(point, size).to_string(),
        Err(_) => name.to_owned(),
    };
    for (_, argument) in &mut phrase.arguments {
        match argument {
            Argument::Text(names) => {
                *names = names.split(' ').map(turn).collect::<Vec<String>>().join(" ");
            }
            Argument::Phrase(inner) => turn_names(inner, symmetry, size),
            _ => {}
        }
    }
}
