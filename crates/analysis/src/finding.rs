//! What a search or a solver has found out about a position.

use tengen_engine::SearchResult;
use tengen_rules::{Color, Point};

/// A move with the play that follows it, as a search saw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoredLine {
    /// At least one.
    pub moves: Vec<Point>,
    /// For the side to move.
    pub score: i32,
    /// The plies to a five that the search sees, negative when it is the opponent's. It is no proof.
    pub mate: Option<i32>,
    /// The depth of the search, the first move included.
    pub depth: i32,
}

/// Something to keep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The best lines of a search of all the moves.
    Search(Vec<ScoredLine>),
    /// The lines of a search that left moves out. They tell of their moves, not of the position.
    RestrictedSearch(Vec<ScoredLine>),
    /// The game is won after the line's first move. If that move loses, any reply in the line must
    /// be proved too, as it is shown as the winning move. The rest only shows how.
    ProvedMove {
        /// Who wins.
        winner: Color,
        /// The move, and the play that follows.
        line: Vec<Point>,
    },
    /// A solver's own line: the game is won after each of its moves.
    ProvedLine {
        /// Who wins.
        winner: Color,
        /// Both sides' moves.
        line: Vec<Point>,
    },
    /// A pass, and every move but these and their mirror images, is proved to lose.
    Defences(Vec<Point>),
}

impl Finding {
    pub(crate) fn of_search(result: &SearchResult) -> Finding {
        let lines = result.lines.iter().map(|line| ScoredLine {
            moves: line.moves.clone(),
            score: line.score,
            mate: line.mate,
            depth: result.depth,
        });
        Finding::Search(lines.collect())
    }

    /// Whether this is the same kind of search as `earlier`, and deeper.
    pub(crate) fn supersedes(&self, earlier: &Finding) -> bool {
        let depth = |lines: &[ScoredLine]| lines.first().map(|line| line.depth);
        match (self, earlier) {
            (Finding::Search(new), Finding::Search(old))
            | (Finding::RestrictedSearch(new), Finding::RestrictedSearch(old)) => {
                depth(new) > depth(old) && new.len() >= old.len()
            }
            _ => self == earlier,
        }
    }
}
