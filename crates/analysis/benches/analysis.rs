//! Look-ups among analysed positions: `cargo bench -p tengen-analysis [-- POSITIONS...]`.

#![allow(clippy::unwrap_used)]

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use fastrand::Rng;
use tengen_analysis::{Finding, ScoredLine, Store, Trail};
use tengen_rules::{Point, Position, Rule, Rules};

const QUERIES: usize = 2_000;
const LINES: usize = 3;
const LINE_MOVES: usize = 12;

fn main() {
    let asked: Vec<u64> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    for count in if asked.is_empty() { vec![100_000, 1_000_000] } else { asked } {
        measure(count);
    }
}

fn near_centre(rng: &mut Rng) -> Point {
    Point::new(rng.i32(3..12), rng.i32(3..12)).unwrap()
}

/// A Renju position of 6 to 24 stones. It has no moves to take back, so it makes one row.
fn position(seed: u64) -> Position {
    let mut rng = Rng::with_seed(seed);
    let mut position = Position::new(Rules { rule: Rule::Renju, ..Rules::default() });
    let stones = rng.usize(6..=24);
    while position.board().stone_count() < stones {
        if position.play(near_centre(&mut rng)).is_ok() && position.outcome().is_some() {
            position.undo();
        }
    }
    Position::set_up(position.rules(), position.board().clone(), position.to_move()).unwrap()
}

fn search(position: &Position, rng: &mut Rng) -> Finding {
    let depth = rng.i32(10..=24);
    let mut line = || {
        let points = std::iter::repeat_with(|| near_centre(rng));
        let moves = points.filter(|&it| position.check(it).is_ok()).take(LINE_MOVES).collect();
        ScoredLine { moves, score: rng.i32(-300..=300), mate: None, depth }
    };
    Finding::Search((0..LINES).map(|_| line()).collect())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (black_box(work()), start.elapsed())
}

fn report(what: &str, times: impl Iterator<Item = Duration>) {
    let mut times: Vec<Duration> = times.collect();
    times.sort();
    let [median, most, worst] = [50, 99, 100].map(|rank| times[(times.len() - 1) * rank / 100]);
    println!("  {what}: median {median:.2?}, 99% within {most:.2?}, worst {worst:.2?}");
}

fn measure(count: u64) {
    let mut rng = Rng::with_seed(1);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("analysis.sqlite");
    let mut store = Store::open(&path).unwrap();
    let ((), time) = timed(|| {
        for seed in 0..count {
            let position = position(seed);
            let finding = search(&position, &mut rng);
            store.keep(&Trail::from(position), &[finding]).unwrap();
        }
    });
    let usage = store.usage().unwrap();
    println!("{} analysed positions, in {:.0} MB", usage.positions, usage.bytes as f64 / 1e6);
    println!("  make and keep one: {:.2?}", time.div_f64(count as f64));
    drop(store);
    let (mut store, time) = timed(|| Store::open(&path).unwrap());
    println!("  open and check: {time:.2?}");

    let known = (0..QUERIES).map(|_| {
        let position = position(rng.u64(..count));
        let (value, time) = timed(|| store.value(&position).unwrap());
        assert!(value.is_some());
        time
    });
    report("look up a known position", known);
    let unknown = (count..).take(QUERIES).map(position);
    report("look up a new one", unknown.map(|it| timed(|| store.value(&it).unwrap()).1));
    let boards = (0..QUERIES / 10).map(|_| Trail::from(position(rng.u64(..count))));
    report("look up a board's every move", boards.map(|it| timed(|| store.look(&it).unwrap()).1));
}
