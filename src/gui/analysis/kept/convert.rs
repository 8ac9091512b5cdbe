//! From the analyst's reports to findings, and from what is known back to a report.

use tengen_analysis::{Finding, Known, KnownMove, ScoredLine, Value};
use tengen_coach::{AnalysisMode, AnalysisResult, Line, chance};
use tengen_rules::{Color, Position};
use tengen_text::phrase;

/// What is worth keeping of a report. A balancing move says nothing of what its position is worth.
pub fn findings(mover: Color, mode: AnalysisMode, result: &AnalysisResult) -> Vec<Finding> {
    let scored = |line: &Line| {
        let score = line.score?;
        Some(ScoredLine { moves: line.moves.clone(), score, mate: line.mate, depth: result.depth })
    };
    let proof = |line: &Line| {
        let mate = line.mate.filter(|_| line.is_proved)?;
        let winner = if mate > 0 { mover } else { mover.opponent() };
        let line = line.moves.clone();
        // A search's line is its own guess, even where the solver has confirmed its first move.
        Some(match mode {
            AnalysisMode::Proof(..) => Finding::ProvedLine { winner, line },
            _ => Finding::ProvedMove { winner, line },
        })
    };
    let mut findings = Vec::new();
    let lines: Vec<ScoredLine> = result.lines.iter().filter_map(scored).collect();
    if mode.ranks_moves() && !lines.is_empty() {
        findings.push(match result.is_restricted {
            true => Finding::RestrictedSearch(lines),
            false => Finding::Search(lines),
        });
    }
    findings.extend(result.lines.iter().filter_map(proof));
    findings.extend(result.defences.clone().map(Finding::Defences));
    findings
}

/// For the side to move.
pub fn chance_of(value: Value, position: &Position) -> f32 {
    match value {
        Value::Proved { winner, .. } => f32::from(winner == position.to_move()),
        Value::Scored { score, .. } => chance(score, position.rules().rule),
    }
}

/// The known moves, as the engine's pane lists them. `None` if there are none.
pub fn lines(known: &Known, position: &Position) -> Option<AnalysisResult> {
    let distinct = known.moves.iter().filter(|it| !it.is_twin);
    let lines: Vec<Line> = distinct.map(|it| line(it, position)).collect();
    if lines.is_empty() {
        return None;
    }
    let depth_of = |value: Value| match value {
        Value::Scored { depth, .. } => Some(depth),
        Value::Proved { .. } => None,
    };
    let shallowest = known.moves.iter().filter_map(|it| depth_of(it.value)).min();
    let depth = known.value.and_then(depth_of).or(shallowest).unwrap_or(0);
    let summary = match known.value {
        Some(Value::Proved { winner, .. }) => phrase!("kept-proved", color = phrase!(winner)),
        Some(Value::Scored { .. }) => phrase!("kept-depth", depth = depth),
        None => phrase!("kept-some-moves"),
    };
    let is_restricted = known.value.is_none();
    Some(AnalysisResult { summary, lines, depth, nodes: 0, is_restricted, defences: None })
}

fn line(known: &KnownMove, position: &Position) -> Line {
    let chance = Some(chance_of(known.value, position));
    let moves = known.line.clone();
    match known.value {
        Value::Proved { winner, plies } => {
            let mate = plies.map(|it| if winner == position.to_move() { it } else { -it });
            Line { moves, chance, mate, score: None, is_proved: true }
        }
        Value::Scored { score, mate, .. } => {
            Line { moves, chance, mate, score: Some(score), is_proved: false }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use tengen_coach::Analyst;
    use tengen_engine::Attack;
    use tengen_rules::Rules;

    use super::*;

    fn found(stones: &str, mode: AnalysisMode) -> Vec<Finding> {
        let position = Position::parse(Rules::default(), stones).unwrap();
        let mut last = Vec::new();
        let mut report =
            |result: AnalysisResult| last = findings(position.to_move(), mode, &result);
        Analyst::new(0, 1).answer(&position, mode, &AtomicBool::new(false), &mut report);
        last
    }

    #[test]
    fn the_defences_that_are_kept_include_the_fours_that_only_delay() {
        let stones = "black:h8,i8,j8,a1 white:a2,a3,a4 turn:white";
        let mut findings = found(stones, AnalysisMode::Defences);
        let Some(Finding::Defences(points)) = findings.pop() else { panic!("{findings:?}") };
        for name in ["g8", "k8", "a5", "a6"] {
            assert!(points.contains(&name.parse().unwrap()), "{name}");
        }
        assert_eq!(points.len(), 4);
    }

    #[test]
    fn a_position_is_kept_as_lost_only_if_no_move_holds() {
        let mode = AnalysisMode::Proof(Attack::Vcf, Color::Black);
        let hopeless = found("h8 a1 i8 a3 j8 o15 g8", mode);
        assert!(matches!(hopeless[0], Finding::ProvedLine { winner: Color::Black, .. }));
        assert_eq!(hopeless.last(), Some(&Finding::Defences(Vec::new())));
        assert!(found("h8 a1 i8 a3 j8", mode).is_empty());
    }
}
