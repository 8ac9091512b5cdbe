//! Reads lines of play out of an engine's remarks, for which the protocol has no form.
//!
//! Rapfi prints blocks of `INFO` with points as pairs, which can be shown as they come. Others print
//! a `MESSAGE` with named points, such as `(1) depth 12, score 620, 36406 nodes: h7 i8`. Engines
//! differ in how they name points, so those wait for the move that ends the search.

use std::{cmp::Reverse, collections::BTreeMap};

use tengen_rules::{Move, Point, Position, Size};

use crate::{Pair, Report, ReportedLine};

/// Figures beyond these are no depth or score.
const MAX_PLIES: i32 = Size::MAX.area() as i32;
const MAX_SCORE: i32 = 1_000_000;

/// How an engine's name for a point follows from the pair that it is sent.
#[derive(Clone, Copy, PartialEq)]
enum Orientation {
    /// As in our notation.
    Ours,
    RowsFromTop,
    /// Yixin-Board puts the row first in a pair.
    Transposed,
}

impl Orientation {
    fn read(self, named: Point, size: Size) -> Option<Point> {
        let Pair(x, y) = Pair::of(named, size);
        match self {
            Orientation::Ours => Pair(x, y),
            Orientation::RowsFromTop => Pair(x, named.row()),
            Orientation::Transposed => Pair(y, x),
        }
        .point(size)
    }
}

/// The orientations that an engine's moves have ruled out so far.
#[derive(Default)]
pub(crate) struct Naming(Vec<Orientation>);

impl Naming {
    /// The likeliest orientation in which the point that it `named` is the one that it `played`.
    fn settle(
        &mut self,
        named: Point,
        played: Point,
        size: Size,
        is_extended: bool,
    ) -> Option<Orientation> {
        use Orientation::*;
        let likeliest_first = if is_extended {
            [Transposed, Ours, RowsFromTop]
        } else {
            [Ours, RowsFromTop, Transposed]
        };
        let (fitting, unfit): (Vec<Orientation>, Vec<Orientation>) = likeliest_first
            .into_iter()
            .filter(|orientation| !self.0.contains(orientation))
            .partition(|orientation| orientation.read(named, size) == Some(played));
        // If none fits, it has played another move than the one that it named.
        let &likeliest = fitting.first()?;
        self.0.extend(unfit);
        Some(likeliest)
    }
}

/// What an engine has said during one search.
pub(crate) struct SearchOutput<'a> {
    position: &'a Position,
    count: usize,
    depth: Option<i32>,
    /// The `INFO` block that is being read, with its rank from 0 and the number of ranks.
    block: ReportedLine,
    rank: usize,
    ranks: usize,
    /// The lines of the blocks so far, by rank.
    paired: BTreeMap<usize, ReportedLine>,
    /// The last depth for which every block has come.
    complete: Option<Report>,
    /// The lines of the messages so far, by rank, with the points as the engine names them.
    named: BTreeMap<usize, ReportedLine>,
    named_depth: Option<i32>,
}

impl<'a> SearchOutput<'a> {
    pub fn new(position: &'a Position, count: usize) -> SearchOutput<'a> {
        SearchOutput {
            position,
            count,
            depth: None,
            block: ReportedLine::default(),
            rank: 0,
            ranks: 1,
            paired: BTreeMap::new(),
            complete: None,
            named: BTreeMap::new(),
            named_depth: None,
        }
    }

    /// Returns a report if this line completes one.
    pub fn read(&mut self, line: &str) -> Option<Report> {
        if let Some(message) = line.strip_prefix("MESSAGE ") {
            self.read_message(&message.to_lowercase());
            return None;
        }
        let (key, value) = line.strip_prefix("INFO ")?.split_once(' ')?;
        match key {
            "PV" if value == "DONE" => return self.end_block(),
            "PV" => self.rank = value.parse().ok()?,
            "NUMPV" => self.ranks = value.parse().ok()?,
            "DEPTH" => self.depth = read_depth(value),
            "EVAL" => read_value(&value.to_lowercase(), &mut self.block),
            "WINRATE" => {
                self.block.chance = value.parse::<f32>().ok().filter(|it| (0.0..=1.0).contains(it));
            }
            "BESTLINE" => {
                let size = self.position.rules().size;
                let pairs = value.split_whitespace().map_while(Pair::parse);
                self.block.moves = pairs.map_while(|pair| pair.point(size)).collect();
            }
            _ => {}
        }
        None
    }

    fn end_block(&mut self) -> Option<Report> {
        let line = std::mem::take(&mut self.block);
        if self.rank < self.count {
            self.paired.insert(self.rank, line);
        }
        if self.rank.saturating_add(1) < self.ranks {
            return None;
        }
        let mut lines: Vec<ReportedLine> = std::mem::take(&mut self.paired).into_values().collect();
        // Rapfi prints each line of a depth as it is searched, and a later one may turn out better.
        if self.depth.is_some() && lines.iter().all(|line| worth(line).is_some()) {
            lines.sort_by_key(|line| Reverse(worth(line)));
        }
        self.complete = Some(Report::checked(self.position, self.depth, lines, self.count));
        self.complete.clone()
    }

    fn read_message(&mut self, message: &str) {
        let words = words(message);
        let after = |keys: &[&str]| {
            words.windows(2).find(|pair| keys.contains(&pair[0])).map(|pair| pair[1])
        };
        let Some(&first) = words.first().filter(|&&first| first != "pondering") else { return };
        let bracketed = first.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let rank = bracketed.or(after(&["multipv"])).and_then(|rank| rank.parse::<usize>().ok());
        let depth = after(&["depth"]).and_then(read_depth);
        let mut moves: Vec<Point> =
            words.iter().rev().map_while(|word| word.parse().ok()).collect();
        moves.reverse();
        let index = rank.unwrap_or(1).saturating_sub(1);
        if moves.is_empty() || (rank.is_none() && depth.is_none()) || index >= self.count {
            return;
        }
        let mate = after(&["mate"]).and_then(read_plies);
        let mut line = ReportedLine { moves, mate, ..ReportedLine::default() };
        if let Some(value) = after(&["score", "eval", "ev", "evaluation"]) {
            read_value(value, &mut line);
        }
        self.named.insert(index, line);
        self.named_depth = depth.or(self.named_depth);
    }

    /// All that is known once the engine has played: at the least, that move.
    pub fn finish(self, played: Move, naming: &mut Naming, is_extended: bool) -> Report {
        if let Some(report) = self.complete.filter(|report| !report.lines.is_empty()) {
            return report;
        }
        let Move::Stone(played) = played else { return Report::default() };
        let size = self.position.rules().size;
        let named = self.named.get(&0).and_then(|line| line.moves.first());
        let orientation = named.and_then(|&named| naming.settle(named, played, size, is_extended));
        let Some(orientation) = orientation else {
            let line = ReportedLine { moves: vec![played], ..ReportedLine::default() };
            return Report::checked(self.position, None, [line], self.count);
        };
        let lines = self.named.into_values().map(|line| {
            let moves = line.moves.iter().map_while(|&named| orientation.read(named, size));
            ReportedLine { moves: moves.collect(), ..line }
        });
        Report::checked(self.position, self.named_depth, lines, self.count)
    }
}

fn words(message: &str) -> Vec<&str> {
    let is_gap = |c: char| c.is_whitespace() || ",|:=[]".contains(c);
    message.split(is_gap).filter(|word| !word.is_empty()).collect()
}

/// The size of a search, from a message with `Node 36K` or `36406 nodes` in it.
pub(crate) fn read_nodes(line: &str) -> Option<u64> {
    let message = line.strip_prefix("MESSAGE ")?.to_lowercase();
    words(&message).windows(2).find_map(|pair| match *pair {
        ["node", count] | [count, "nodes"] => read_count(count),
        _ => None,
    })
}

fn read_count(word: &str) -> Option<u64> {
    let (digits, unit) = [("k", 1000), ("m", 1_000_000), ("", 1)]
        .into_iter()
        .find_map(|(suffix, unit)| Some((word.strip_suffix(suffix)?, unit)))?;
    digits.parse::<u64>().ok()?.checked_mul(unit)
}

/// A quick win is worth most, and a quick loss least.
fn worth(line: &ReportedLine) -> Option<i32> {
    line.mate.map(|plies| plies.signum() * 2 * MAX_SCORE - plies).or(line.score)
}

/// `12`, or `12-30` with the depth of the longest line.
fn read_depth(word: &str) -> Option<i32> {
    read_plies(word.split('-').next()?)
}

fn read_plies(word: &str) -> Option<i32> {
    word.parse::<i32>().ok().filter(|plies| *plies != 0 && (-MAX_PLIES..=MAX_PLIES).contains(plies))
}

/// A score, or a forced five as `+m5` or `-m4`.
fn read_value(word: &str, line: &mut ReportedLine) {
    if word.contains('m') {
        line.mate = read_plies(&word.replace('m', ""));
    } else {
        line.score =
            word.parse::<i32>().ok().filter(|score| (-MAX_SCORE..=MAX_SCORE).contains(score));
    }
}

#[cfg(test)]
mod tests {
    use tengen_rules::Rules;

    use super::*;

    fn position() -> Position {
        Position::parse(Rules::default(), "h8 h9").unwrap()
    }

    fn spelled(report: &Report) -> Vec<String> {
        report.lines.iter().map(|line| format!("{:?}", line.moves)).collect()
    }

    fn finish(remarks: &str, played: &str, is_extended: bool) -> Report {
        let position = position();
        let mut output = SearchOutput::new(&position, 2);
        for line in remarks.lines() {
            output.read(line);
        }
        output.finish(played.parse().unwrap(), &mut Naming::default(), is_extended)
    }

    #[test]
    fn blocks_are_reported_once_a_depth_is_whole_and_end_before_an_illegal_move() {
        let position = position();
        let mut output = SearchOutput::new(&position, 2);
        let blocks = "PV 0|NUMPV 2|DEPTH 9|EVAL +M5|WINRATE 1|BESTLINE 9,6 0,0 7,7 1,1|PV DONE|\
                      PV 1|NUMPV 2|DEPTH 9|EVAL -40|WINRATE 0.25|BESTLINE 0,14 99,0|PV DONE";
        let reports: Vec<Report> =
            blocks.split('|').filter_map(|line| output.read(&format!("INFO {line}"))).collect();
        let [report] = &reports[..] else { panic!("{reports:?}") };
        assert_eq!(spelled(report), ["[j9, a15]", "[a1]"]);
        assert_eq!((report.depth, report.lines[0].mate), (Some(9), Some(5)));
        assert_eq!((report.lines[1].score, report.lines[1].chance), (Some(-40), Some(0.25)));
    }

    #[test]
    fn the_lines_of_a_depth_are_put_best_first() {
        let position = position();
        let values = ["-M4", "-197", "+M9", "-183", "-M20", "+M3"];
        let mut output = SearchOutput::new(&position, values.len());
        let mut report = None;
        for (rank, value) in values.into_iter().enumerate() {
            let block =
                format!("PV {rank}|NUMPV 6|DEPTH 9|EVAL {value}|BESTLINE {rank},14|PV DONE");
            for line in block.split('|') {
                report = output.read(&format!("INFO {line}"));
            }
        }
        assert_eq!(spelled(&report.unwrap()), ["[f1]", "[c1]", "[d1]", "[b1]", "[e1]", "[a1]"]);
    }

    #[test]
    fn named_points_are_turned_to_agree_with_the_move_that_is_played() {
        for (message, is_extended) in [
            ("MESSAGE depth 7-12 ev 30 n 5K pv j9 a1", false),
            ("MESSAGE Depth 7-12 | Eval 30 | Time 1s | J7 A15", false),
            ("MESSAGE (1) depth 7, score 30, 900 nodes: g6 o15", true),
        ] {
            let report = finish(message, "j9", is_extended);
            assert_eq!(spelled(&report), ["[j9, a1]"], "{message}");
            assert_eq!((report.depth, report.lines[0].score), (Some(7), Some(30)), "{message}");
        }
    }

    #[test]
    fn nodes_are_read_before_or_after_their_word() {
        for (line, nodes) in [
            ("MESSAGE Speed 900K | Depth 7-12 | Node 36K | Time 40ms", Some(36_000)),
            ("MESSAGE Node 12M", Some(12_000_000)),
            ("MESSAGE (1) depth 7, score 30, 900 nodes: g6 o15", Some(900)),
            ("MESSAGE Node 18446744073709551615K", None),
            ("MESSAGE many nodes", None),
        ] {
            assert_eq!(read_nodes(line), nodes, "{line}");
        }
    }

    #[test]
    fn remarks_that_make_no_sense_leave_the_move_alone() {
        let remarks = "MESSAGE depth 99999999999 score nan z99\nINFO PV 18446744073709551615\n\
                       INFO BESTLINE 0,-2147483648\nINFO PV DONE\nMESSAGE (0) é1\nMESSAGE (1) c3";
        let line = ReportedLine { moves: vec!["j9".parse().unwrap()], ..ReportedLine::default() };
        assert_eq!(finish(remarks, "j9", true), Report { depth: None, lines: vec![line] });
    }
}
