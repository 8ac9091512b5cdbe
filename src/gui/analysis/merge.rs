//! Joins the lines of the running search with those that were kept from earlier ones.

use tengen_coach::{AnalysisResult, Line};
use tengen_engine::{MoveFilter, Twins};

/// The first line for each move and its twins.
pub fn distinct(lines: impl IntoIterator<Item = Line>, twins: &Twins) -> Vec<Line> {
    let mut distinct: Vec<Line> = Vec::new();
    for line in lines {
        if let Some(&first) = line.moves.first()
            && !distinct.iter().any(|known| twins.are_same(known.moves[0], first))
        {
            distinct.push(line);
        }
    }
    distinct
}

/// The best `count` lines. For each move a proof is believed first, the quickest win before any
/// other, and then the deeper search.
pub fn merged(
    live: Option<AnalysisResult>,
    kept: &AnalysisResult,
    filter: &MoveFilter,
    twins: &Twins,
    count: usize,
) -> Option<AnalysisResult> {
    let is_deeper = live.as_ref().is_none_or(|live| kept.depth > live.depth);
    let counts = |line: &&Line| {
        (is_deeper || line.is_proved)
            && line.moves.first().is_some_and(|&first| filter.allows(first, twins))
    };
    let mut lines: Vec<Line> = kept.lines.iter().filter(counts).cloned().collect();
    if lines.is_empty() {
        return live;
    }
    let found = live.iter().flat_map(|live| live.lines.iter().cloned());
    if is_deeper {
        lines.extend(found);
    } else {
        lines = found.chain(lines).collect();
    }
    lines.sort_by_key(|line| {
        let proved_win = line.mate.filter(|&plies| line.is_proved && plies > 0);
        (!line.is_proved, proved_win.unwrap_or(i32::MAX))
    });
    let mut lines = distinct(lines, twins);
    lines.sort_by(|one, other| other.chance.unwrap_or(0.5).total_cmp(&one.chance.unwrap_or(0.5)));
    lines.truncate(count);
    // The depth of a few kept moves is not that of a search of them all.
    let has_depth = is_deeper && !(kept.is_restricted && filter.is_empty());
    let source = live.as_ref().filter(|_| !has_depth).unwrap_or(kept);
    Some(AnalysisResult {
        summary: source.summary.clone(),
        lines,
        depth: source.depth,
        nodes: source.nodes,
        is_restricted: !filter.is_empty(),
        defences: None,
    })
}

#[cfg(test)]
mod tests {
    use tengen_rules::{Position, Rules};
    use tengen_text::phrase;

    use super::*;

    /// A chance of 1 stands for a proved win.
    fn result(depth: i32, lines: &[(&str, f32)]) -> AnalysisResult {
        let lines = lines.iter().map(|&(name, chance)| Line {
            moves: vec![name.parse().unwrap()],
            chance: Some(chance),
            mate: None,
            score: None,
            is_proved: chance >= 1.0,
        });
        let summary = phrase!("analysis-stopped");
        AnalysisResult {
            summary,
            lines: lines.collect(),
            depth,
            nodes: 0,
            is_restricted: false,
            defences: None,
        }
    }

    fn merge(
        live: Option<AnalysisResult>,
        kept: &AnalysisResult,
        filter: &MoveFilter,
    ) -> Vec<Line> {
        let position = Position::parse(Rules::default(), "h8 h9").unwrap();
        merged(live, kept, filter, &Twins::of_board(position.board()), 3).unwrap().lines
    }

    #[test]
    fn kept_lines_stand_until_the_search_is_deeper_and_it_fills_the_places_that_they_leave() {
        let all = MoveFilter::default();
        let kept = result(20, &[("g9", 0.7), ("h7", 0.5)]);
        let live = |depth| result(depth, &[("i9", 0.9), ("i8", 0.6), ("a1", 0.1)]);
        assert_eq!(merge(None, &kept, &all), kept.lines);
        let both = result(20, &[("g9", 0.7), ("i8", 0.6), ("h7", 0.5)]);
        assert_eq!(merge(Some(live(5)), &kept, &all), both.lines);
        assert_eq!(merge(Some(live(21)), &kept, &all), live(21).lines);
    }

    #[test]
    fn one_deeply_searched_move_does_not_lend_its_depth_to_the_others() {
        let kept = AnalysisResult { is_restricted: true, ..result(25, &[("a1", 0.1)]) };
        let live = result(9, &[("i8", 0.6)]);
        let twins = Twins::of_board(Position::parse(Rules::default(), "h8 h9").unwrap().board());
        let shown = merged(Some(live), &kept, &MoveFilter::default(), &twins, 3).unwrap();
        assert_eq!((shown.depth, shown.lines.len()), (9, 2));
    }

    #[test]
    fn a_kept_proof_outlasts_any_depth_unless_its_move_is_excluded() {
        let kept = result(0, &[("g9", 1.0)]);
        let live = result(30, &[("i8", 0.6)]);
        let proof_first = result(30, &[("g9", 1.0), ("i8", 0.6)]);
        assert_eq!(merge(Some(live.clone()), &kept, &MoveFilter::default()), proof_first.lines);
        let filter = MoveFilter { excluded: vec!["i9".parse().unwrap()], only: Vec::new() };
        assert_eq!(merge(Some(live.clone()), &kept, &filter), live.lines);
    }

    #[test]
    fn a_slower_win_by_the_search_does_not_hide_a_kept_quicker_one() {
        let win_in = |depth: i32, plies: i32| {
            let mut won = result(depth, &[("g9", 1.0)]);
            won.lines[0].mate = Some(plies);
            won
        };
        let all = MoveFilter::default();
        assert_eq!(merge(Some(win_in(12, 19)), &win_in(0, 17), &all)[0].mate, Some(17));
        assert_eq!(merge(Some(win_in(12, 15)), &win_in(20, 17), &all)[0].mate, Some(15));
    }
}
