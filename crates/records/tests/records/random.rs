//! Random records, with text that troubles parsers.

use fastrand::Rng;
use tengen_records::*;
use tengen_rules::{Color, Move, Opening, Point, Rule, Size};

const PIECES: [&str; 16] = [
    "win", " ", "]", "[", "\\", ":", "(;GM[4", ")", ";", "黑胜", "é", "<b>", "&", "\"", "h8", "1,2",
];

/// One line, with no blank at either end.
pub fn text(random: &mut Rng) -> String {
    let text: String = (0..random.usize(..5)).map(|_| random.choice(PIECES).unwrap()).collect();
    text.trim().to_owned()
}

pub fn size(random: &mut Rng) -> Size {
    Size::try_from(random.u8(9..=22)).unwrap()
}

/// All different, in their order.
pub fn points(random: &mut Rng, size: Size, max: usize) -> Vec<Point> {
    let count = random.usize(..=max);
    let mut points = random.choose_multiple(size.points(), count);
    points.sort();
    points
}

fn maybe<T>(random: &mut Rng, make: impl FnOnce(&mut Rng) -> T) -> Option<T> {
    (random.u8(..3) == 0).then(|| make(random))
}

fn color(random: &mut Rng) -> Color {
    random.choice(Color::BOTH).unwrap()
}

fn played(random: &mut Rng, size: Size) -> Move {
    let point = Point::new(random.i32(0..size.lines()), random.i32(0..size.lines()));
    point.filter(|_| random.u8(..12) > 0).map_or(Move::Pass, Move::Stone)
}

/// A line of alternating moves on free points.
pub fn line(random: &mut Rng, size: Size) -> Record {
    let mut points = points(random, size, 60);
    random.shuffle(&mut points);
    Record {
        size,
        tree: Tree::from_moves(points.into_iter().map(Move::Stone)),
        ..Record::default()
    }
}

/// All that a `.lib` holds.
pub fn library(random: &mut Rng) -> Record {
    let mut tree = Tree::default();
    let mut nodes: Vec<(NodeId, Color)> = vec![(tree.root(), Color::Black)];
    for _ in 0..random.usize(..40) {
        let (parent, color) = nodes[random.usize(nodes.len().saturating_sub(4)..nodes.len())];
        let node = tree.add(parent, Some((color, played(random, Size::default()))));
        nodes.push((node, color.opponent()));
    }
    for (node, _) in nodes {
        let mut notes = maybe(random, words).unwrap_or_default();
        notes.label = maybe(random, text).unwrap_or_default();
        let free = |&point: &Point| tree.child_with(node, Move::Stone(point)).is_none();
        let labelled = points(random, Size::default(), 1).into_iter().filter(free);
        notes.marks = labelled.map(|point| (point, Mark::Label(text(random) + "!"))).collect();
        tree.set_notes(node, notes);
    }
    Record { rule: Some(Rule::Renju), tree, ..Record::default() }
}

fn words(random: &mut Rng) -> Notes {
    let comment =
        maybe(random, |random| [text(random), text(random)].join("\n")).unwrap_or_default();
    let title = text(random);
    let marked = random.bool();
    let start = random.bool();
    Notes { comment, title, marked, start, ..Notes::default() }
}

/// All that SGF holds, with marks and stones in the order in which it lists them.
pub fn record(random: &mut Rng) -> Record {
    let size = size(random);
    let mut tree = Tree::default();
    let mut nodes = vec![tree.root()];
    for _ in 0..random.usize(..40) {
        let parent = nodes[random.usize(nodes.len().saturating_sub(4)..nodes.len())];
        let play = (random.u8(..10) > 0).then(|| (color(random), played(random, size)));
        nodes.push(tree.add(parent, play));
    }
    for node in nodes {
        let Some(mut notes) = maybe(random, words) else { continue };
        let label = Mark::Label(text(random));
        for mark in [Mark::Circle, label, Mark::Cross, Mark::Square, Mark::Triangle] {
            notes.marks.extend(points(random, size, 2).into_iter().map(|at| (at, mark.clone())));
        }
        let stone = |point: Point| (point, random.bool().then(|| color(random)));
        notes.set_up = points(&mut Rng::with_seed(node.index() as u64), size, 4)
            .into_iter()
            .map(stone)
            .collect();
        notes.set_up.sort_by_key(|stone| stone.1.map(|color| color as u8));
        notes.to_move = maybe(random, color);
        notes.spent_ms = maybe(random, |r| r.u32(..));
        notes.clock_ms = tree.play(node).map(|_| random.u32(..10_000_000));
        let other = maybe(random, |random| Property::new("5A", &text(random)));
        notes.other.extend(other.filter(|_| node != tree.root()));
        tree.set_notes(node, notes);
    }
    Record { info: info(random), size, rule: random.choice(Rule::ALL), tree }
}

fn info(random: &mut Rng) -> Info {
    let [black, white, date, event, round] = [(); 5].map(|()| text(random));
    let how = random.choice([Ending::Played, Ending::Resigned, Ending::Time, Ending::Forfeit]);
    let result = maybe(random, |random| GameResult::win(color(random), how.unwrap()));
    let result = result.or(random.bool().then_some(GameResult::DRAW));
    let opening = maybe(random, |random| random.choice(Opening::ALL).unwrap());
    let main_seconds = random.u32(..9_000);
    let increment_seconds = random.u32(..3);
    let time = random.bool().then_some(TimeControl { main_seconds, increment_seconds });
    let other = vec![Property::new("BR", &(text(random) + "d"))];
    Info { black, white, result, date, event, round, opening, time, other }
}
