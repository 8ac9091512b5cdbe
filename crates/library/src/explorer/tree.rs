//! The explorer of open records: every move of every variation, sorted by position.

use std::{borrow::Borrow, cmp::Reverse, ops::Range};

use rustc_hash::FxHashMap;
use tengen_records::{GameResult, NodeId, Record};
use tengen_rules::{Board, Color, Point, Position, Rule, Rules, Symmetry};

use super::{Code, GameScore, Key, NextMove, Stones, Tally};

/// Takes 32 bytes a move. It answers for the records as they were when it was built, whatever
/// their rules.
#[derive(Default)]
pub struct TreeIndex {
    entries: Vec<Entry>,
    labels: Vec<String>,
    /// Lines are numbered depth first, so those through one node make a range.
    line_count: u32,
    first_lines: Vec<u32>,
    /// The lines with each score but the unknown.
    scored: [Vec<u32>; 3],
}

struct Entry {
    key: Key,
    code: Code,
    /// From the record's orientation to the stored one.
    turn: Symmetry,
    node: NodeId,
    /// The numbers of the lines that pass through the node.
    lines: Range<u32>,
    label: Option<u32>,
}

/// A next move, whose tally counts the lines that go on through it. A line's result is known if
/// it ends in a five, or is the main line of a record with a result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Branch {
    pub next: NextMove,
    /// RenLib's label, or empty.
    pub label: String,
    /// The record in which the move is made. One in the caller's orientation is preferred, and
    /// then the one with the most lines.
    pub record: usize,
    pub node: NodeId,
    /// Turns the board at `node` into the caller's board after the move.
    pub turn: Symmetry,
}

impl TreeIndex {
    pub fn new(records: &[impl Borrow<Record>]) -> TreeIndex {
        let records: Vec<&Record> = records.iter().map(Borrow::borrow).collect();
        let mut index = TreeIndex::default();
        index.entries.reserve_exact(records.iter().map(|record| record.tree.id_count()).sum());
        let mut labels: FxHashMap<&str, u32> = FxHashMap::default();
        for record in records {
            index.add(record, &mut labels);
        }
        index.entries.sort_unstable_by_key(|entry| (entry.key, entry.code, entry.lines.start));
        index
    }

    /// The next moves, those with the most lines first.
    pub fn explore(&self, board: &Board, to_move: Color) -> Vec<Branch> {
        let stones = Stones::of(board);
        let key = stones.key(None, to_move);
        let from = &self.entries[self.entries.partition_point(|entry| entry.key < key)..];
        let here = &from[..from.partition_point(|entry| entry.key == key)];
        let moves = here.chunk_by(|one, other| one.code == other.code);
        let mut branches: Vec<Branch> =
            moves.filter_map(|same| self.branch(same, &stones)).collect();
        branches.sort_by_key(|branch| (Reverse(branch.next.tally.total), branch.next.played));
        branches
    }

    fn branch(&self, same: &[Entry], stones: &Stones) -> Option<Branch> {
        let turns: Vec<Symmetry> = stones.turns().collect();
        let upright = |entry: &Entry| turns.contains(&entry.turn);
        // `max_by_key` returns the last of equals, so this goes backwards to get the first.
        let best = (same.iter().rev())
            .max_by_key(|entry| (upright(entry), entry.lines.end - entry.lines.start))?;
        let back = if upright(best) { best.turn } else { *turns.first()? }.inverse();
        let played = stones.turned(best.code.played()?, back);
        let label = best.label.or_else(|| same.iter().find_map(|entry| entry.label));
        Some(Branch {
            next: stones.decode(best.code, Some(played), self.tally(same))?,
            label: label.map(|number| self.labels[number as usize].clone()).unwrap_or_default(),
            record: self.first_lines.partition_point(|&first| first <= best.lines.start) - 1,
            node: best.node,
            turn: best.turn.then(back),
        })
    }

    fn tally(&self, same: &[Entry]) -> Tally {
        // Ranges that touch are joined. They overlap where passes bring a position back.
        let mut ranges: Vec<(u32, u32)> = Vec::new();
        for entry in same {
            let Range { start: from, end: to } = entry.lines;
            match ranges.last_mut() {
                Some((_, end)) if from <= *end => *end = to.max(*end),
                _ => ranges.push((from, to)),
            }
        }
        let [black_wins, draws, white_wins] = self.scored.each_ref().map(|lines| {
            let before = |line: u32| lines.partition_point(|&scored| scored < line) as u32;
            ranges.iter().map(|&(from, to)| before(to) - before(from)).sum()
        });
        let total = ranges.iter().map(|(from, to)| to - from).sum();
        Tally { total, black_wins, draws, white_wins }
    }

    fn add<'a>(&mut self, record: &'a Record, labels: &mut FxHashMap<&'a str, u32>) {
        let tree = &record.tree;
        let main_line = self.line_count;
        self.first_lines.push(main_line);
        let mut stones = Stones::new(record.size);
        let mut replaced: Vec<(Point, Option<Color>)> = Vec::new();
        // For each node from the root down: its entry, and how much of `replaced` came before it.
        let mut path: Vec<(Option<usize>, usize)> = Vec::new();
        let mut walk = tree.walk(tree.root()).peekable();
        while let Some((node, depth)) = walk.next() {
            let notes = tree.notes(node);
            let play = tree.play(node);
            let earlier = replaced.len();
            for &(point, stone) in notes.iter().flat_map(|notes| &notes.set_up) {
                replaced.push((point, stones.put(point, stone)));
            }
            let entry = play.filter(|play| stones.allows(play.1)).map(|(color, played)| {
                let label = notes.map(|notes| notes.label.as_str()).filter(|text| !text.is_empty());
                let label = label.map(|text| self.number(text, labels));
                let key = stones.key(None, color);
                let (code, turn) = stones.encode(played);
                self.entries.push(Entry {
                    key,
                    code,
                    turn,
                    node,
                    lines: self.line_count..self.line_count,
                    label,
                });
                self.entries.len() - 1
            });
            path.push((entry, earlier));
            let last = play.and_then(|(color, played)| Some((played.point()?, color)));
            if let Some((point, color)) = last {
                replaced.push((point, stones.put(point, Some(color))));
            }

            let next_depth = walk.peek().map_or(0, |next| next.1);
            if next_depth <= depth {
                let stated = (self.line_count == main_line).then(|| record.result()).flatten();
                self.end_line(stated.or_else(|| five(stones.board(), last?, record.rule?)).into());
                let kept = path[next_depth].1;
                for (point, stone) in replaced.drain(kept..).rev() {
                    stones.put(point, stone);
                }
                for entry in path.drain(next_depth..).filter_map(|step| step.0) {
                    self.entries[entry].lines.end = self.line_count;
                }
            }
        }
    }

    fn end_line(&mut self, score: GameScore) {
        if score != GameScore::Unknown {
            self.scored[score as usize - 1].push(self.line_count);
        }
        self.line_count += 1;
    }

    fn number<'a>(&mut self, label: &'a str, numbers: &mut FxHashMap<&'a str, u32>) -> u32 {
        *numbers.entry(label).or_insert_with(|| {
            self.labels.push(label.to_owned());
            self.labels.len() as u32 - 1
        })
    }
}

/// The result if the last stone made a five. The rules are slow to ask, so a run is counted first.
fn five(board: &Board, (last, color): (Point, Color), rule: Rule) -> Option<GameResult> {
    let run = |(right, up): (i32, i32)| {
        let along = (1..).map_while(|steps| last.shifted((right * steps, up * steps)));
        along.take_while(|&point| board.get(point) == Some(color)).count()
    };
    let steps: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
    steps.into_iter().find(|&(right, up)| run((right, up)) + run((-right, -up)) >= 4)?;
    let rules = Rules { rule, size: board.size(), ..Rules::default() };
    Position::set_up(rules, board.clone(), color.opponent())?.outcome().map(GameResult::from)
}
