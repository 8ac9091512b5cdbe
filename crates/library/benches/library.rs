//! Import, explorer, search and journal times: `cargo bench -p tengen-library [-- GAMES...]`.

#![allow(clippy::unwrap_used)]

use std::{
    fmt::Write,
    fs,
    hint::black_box,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use fastrand::Rng;
use tengen_library::{Document, Edit, Library, Query, TreeIndex};
use tengen_records::{NodeId, Record};
use tengen_rules::{Board, Color, Point, Rule, Size, Symmetry};

const PLAYERS: usize = 5_000;

fn main() {
    let asked: Vec<usize> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    for count in if asked.is_empty() { vec![20_000, 200_000] } else { asked } {
        library(count);
        tree(5 * count);
    }
}

fn near(moves: &[Point], rng: &mut Rng) -> Point {
    loop {
        let reach = if moves.len() == 1 { 1 } else { 2 };
        let step = (rng.i32(-reach..=reach), rng.i32(-reach..=reach));
        let point = moves[rng.usize(..moves.len())].shifted(step);
        if let Some(point) = point.filter(|p| Size::default().contains(*p) && !moves.contains(p)) {
            return point;
        }
    }
}

/// Each game follows an earlier one for a while, so popular lines grow more popular.
fn games(count: usize, rng: &mut Rng) -> Vec<Vec<Point>> {
    let mut games: Vec<Vec<Point>> = vec![vec![Size::default().centre()]];
    while games.len() < count {
        let earlier = &games[rng.usize(..games.len())];
        let mut moves: Vec<Point> = earlier.iter().copied().take(rng.usize(1..=20)).collect();
        for _ in moves.len()..rng.usize(21..=49) {
            moves.push(near(&moves, rng));
        }
        games.push(moves);
    }
    games
}

fn rif(games: &[Vec<Point>], rng: &mut Rng) -> String {
    let mut xml = String::from(
        "<database><rules><rule id=\"1\" name=\"RIF\" category=\"1\"/></rules><players>\n",
    );
    for id in 0..PLAYERS {
        writeln!(xml, "<player id=\"{id}\" name=\"Player\" surname=\"Number {id}\"/>").unwrap();
    }
    xml += "</players><tournaments>\n";
    for id in 0..=games.len() / 50 {
        let start =
            format!("{}-{:02}-{:02}", rng.u32(1990..2027), rng.u32(1..=12), rng.u32(1..=28));
        writeln!(xml, "<tournament id=\"{id}\" name=\"Open {id}\" start=\"{start}\"/>").unwrap();
    }
    xml += "</tournaments><games>\n";
    for (id, moves) in games.iter().enumerate() {
        let turn = Symmetry::all().nth(rng.usize(..8)).unwrap();
        let moves: Vec<String> =
            moves.iter().map(|&p| turn.apply(p, Size::default()).to_string()).collect();
        let event = id / 50;
        let black = rng.usize(..PLAYERS);
        let white = rng.usize(..PLAYERS);
        let score = ["1", "0.5", "0"][rng.usize(..3)];
        let moves = moves.join(" ");
        write!(xml, "<game id=\"{id}\" tournament=\"{event}\" round=\"1\" rule=\"1\" ").unwrap();
        write!(xml, "black=\"{black}\" white=\"{white}\" bresult=\"{score}\" ").unwrap();
        writeln!(xml, "btime=\"90\" wtime=\"90\" swap=\"R-\"><move>{moves}</move></game>").unwrap();
    }
    xml + "</games></database>\n"
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (black_box(work()), start.elapsed())
}

fn report(what: &str, times: impl IntoIterator<Item = Duration>) {
    let mut times: Vec<Duration> = times.into_iter().collect();
    times.sort();
    println!(
        "  {what}: median {:.2?}, worst {:.2?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
}

fn library(count: usize) {
    let mut rng = Rng::with_seed(1);
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("games.rif");
    let path = folder.path().join("library.sqlite");
    let games = games(count, &mut rng);
    fs::write(&source, rif(&games, &mut rng)).unwrap();
    let moves: usize = games.iter().map(Vec::len).sum();
    println!("{count} games of RIF XML, {} moves each", (moves + count / 2) / count);

    let (imported, time) = timed(|| {
        let mut library = Library::open(&path).unwrap();
        library.import(&source, Rule::Renju, |_, _| (), &AtomicBool::new(false)).unwrap()
    });
    assert_eq!(imported.added, count);
    let megabytes = fs::metadata(&path).unwrap().len() as f64 / 1e6;
    println!("  import: {time:.2?}, into {megabytes:.1} MB");
    let (library, time) = timed(|| Library::open(&path).unwrap());
    println!("  open and check: {time:.2?}");

    // A new handle has nothing in its cache.
    let mut library = library.try_clone().unwrap();
    for depths in [0..=0, 1..=3, 4..=20] {
        let times = (0..200).map(|_| {
            let mut board = Board::new(Size::default());
            let played = games[rng.usize(1..count)].iter().take(rng.usize(depths.clone()));
            for (&p, &c) in played.zip(Color::BOTH.iter().cycle()) {
                board.place(p, c);
            }
            let to_move = Color::BOTH[board.stone_count() % 2];
            let (found, time) = timed(|| library.explore(Rule::Renju, &board, to_move).unwrap());
            assert!(!found.moves.is_empty());
            time
        });
        report(&format!("explore after {} to {} moves", depths.start(), depths.end()), times);
    }
    let by = |number: usize| Query { player: format!("number {number}"), ..Query::default() };
    report("search by player", (1_000..1_010).map(|n| timed(|| library.search(&by(n)).unwrap()).1));
    let game = library.get(library.search(&Query::default()).unwrap().games[0].id).unwrap();
    report("keep a game", (0..10).map(|_| timed(|| library.keep(&game, None).unwrap()).1));
}

fn tree(nodes: usize) {
    let mut rng = Rng::with_seed(2);
    let mut record = Record { rule: Some(Rule::Renju), ..Record::default() };
    let centre = record.size.centre();
    let mut ends: Vec<NodeId> =
        vec![record.tree.add(record.tree.root(), Some((Color::Black, centre.into())))];
    while record.tree.id_count() < nodes {
        let path = record.tree.path(ends[rng.usize(..ends.len())]);
        let path = &path[..rng.usize(2..=path.len())];
        let mut node = path[path.len() - 1];
        let mut moves: Vec<Point> =
            path.iter().filter_map(|&n| record.tree.play(n)?.1.point()).collect();
        for _ in 0..rng.usize(1..=16) {
            let color = Color::BOTH[moves.len() % 2];
            let point = near(&moves, &mut rng);
            let known = record.tree.child_with(node, point.into());
            node = known.unwrap_or_else(|| record.tree.add(node, Some((color, point.into()))));
            moves.push(point);
        }
        ends.push(node);
    }
    println!("A tree of {nodes} nodes");
    let folder = tempfile::tempdir().unwrap();
    let mut document = Document::new(record, Some(folder.path()));
    let (index, time) = timed(|| TreeIndex::new(document.records()));
    println!("  index: {time:.2?}");
    let record = document.record();
    let along = ends.iter().take(20).flat_map(|&end| record.tree.path(end));
    let positions = along.map(|node| record.board_at(node));
    report("explore", positions.map(|at| timed(|| index.explore(&at.board(), at.to_move)).1));
    let mut comment =
        |node: NodeId| timed(|| document.edit(node, Edit::Comment("x".into())).unwrap()).1;
    println!("  first edit: {:.2?}", comment(ends[0]));
    report("later edits", ends.iter().rev().take(200).map(|&end| comment(end)));
    drop(document);
    println!("  recover: {:.2?}", timed(|| Document::recover(folder.path()).unwrap().unwrap()).1);
}
