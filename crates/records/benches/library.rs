//! Opens a large `.lib` and one a tenth of its size, each in a process of its own, and prints the
//! time and that process's peak memory (on Linux).

use std::{env, fs, path::Path, process::Command, time::Instant};

use encoding_rs::GBK;
use tengen_records::{Format, NodeId, Notes, Record, read_file, save};
use tengen_rules::{Color, Move, Point};

const RUNS: usize = 5;

/// Like a solved opening: a label on every node, and a Chinese comment of its own on one in twenty.
fn library(nodes: usize) -> Record {
    let mut random = fastrand::Rng::with_seed(1);
    let mut record = Record::default();
    let points: Vec<Point> = record.size.points().collect();
    let mut path: Vec<NodeId> = vec![record.tree.root()];
    for number in 0..nodes {
        if path.len() > random.usize(12..60) {
            path.truncate(random.usize(4..path.len()));
        }
        let play = (Color::BOTH[(path.len() + 1) % 2], Move::Stone(points[random.usize(..225)]));
        let node = record.tree.add(path[path.len() - 1], Some(play));
        let comment = match number % 20 {
            0 => format!("黑棋必胜，白棋无法防守，参见第 {number} 变"),
            _ => String::new(),
        };
        let label = format!("W{}", random.u8(..60));
        record.tree.set_notes(node, Notes { comment, label, ..Notes::default() });
        path.push(node);
    }
    record
}

fn open(path: &Path) {
    let mut times: Vec<u128> = Vec::new();
    let mut nodes: usize = 0;
    for _ in 0..RUNS {
        let started = Instant::now();
        let collection = read_file(path).expect("the library was just written");
        times.push(started.elapsed().as_millis());
        nodes = collection.records[0].tree.move_count();
    }
    times.sort();
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    let peak = peak.and_then(|kilobytes| kilobytes.parse().ok()).unwrap_or(f64::NAN) * 1024.0 / 1e6;
    let file = fs::metadata(path).map_or(0, |file| file.len()) as f64 / 1e6;
    let median = times[RUNS / 2];
    let slowest = times[RUNS - 1];
    println!("{nodes:>9} nodes, {file:4.1} MB: {median} ms (at most {slowest}), peak {peak:.0} MB");
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    if let Some(path) = env::args().skip_while(|argument| argument != "--open").nth(1) {
        open(Path::new(&path));
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    for nodes in [100_000, 1_000_000] {
        let path = folder.path().join("library.lib");
        save(&path, Format::Lib, &[library(nodes)], GBK).map_err(|error| format!("{error:?}"))?;
        assert!(Command::new(env::current_exe()?).arg("--open").arg(path).status()?.success());
    }
    Ok(())
}
