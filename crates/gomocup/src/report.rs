//! What an analysing engine has found, cut down to what the rules allow.

use tengen_rules::{Point, Position};

/// An engine's best lines at one moment of its search.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// In plies, if the engine tells.
    pub depth: Option<i32>,
    /// Best first. No two begin with the same move.
    pub lines: Vec<ReportedLine>,
}

/// A line of play. Its figures are the engine's own claims, for the side to move.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReportedLine {
    /// At least one, and each legal after those before it.
    pub moves: Vec<Point>,
    /// The chance of winning, from 0 to 1.
    pub chance: Option<f32>,
    /// The plies to a forced five, negative when it is the opponent's.
    pub mate: Option<i32>,
    /// In the engine's own units.
    pub score: Option<i32>,
}

impl Report {
    /// Ends each line before its first illegal move or foul, and keeps at most `count` lines.
    pub(crate) fn checked(
        position: &Position,
        depth: Option<i32>,
        claimed: impl IntoIterator<Item = ReportedLine>,
        count: usize,
    ) -> Report {
        let mut lines: Vec<ReportedLine> = Vec::new();
        for mut line in claimed {
            let mut after = position.clone();
            let legal = line
                .moves
                .iter()
                .take_while(|&&point| {
                    after.check(point).is_ok()
                        && after.foul_at(point).is_none()
                        && after.play(point).is_ok()
                })
                .count();
            line.moves.truncate(legal);
            if legal > 0 && lines.iter().all(|other| other.moves.first() != line.moves.first()) {
                lines.push(line);
            }
        }
        lines.truncate(count);
        Report { depth, lines }
    }
}
