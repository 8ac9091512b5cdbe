//! The `puzzles` command: how many positions a solver proves, and how fast.

use std::{
    ops::ControlFlow,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use tengen_engine::{Attack, Proof, Solver, SolverLimits};
use tengen_rules::{Color, Position, Rule, Rules};

use crate::{Setting, files::read_lines, game::in_words, player::NEVER};

#[derive(clap::Args)]
pub struct Options {
    /// Lines of JSON with rule, size, black, white and to_move. Rows of another --size are skipped
    file: PathBuf,
    /// Look for wins by threats, not only by fours
    #[arg(long)]
    vct: bool,
    /// Time for each puzzle
    #[arg(long, value_name = "T", default_value_t = 2000)]
    time_ms: u64,
    /// Nodes for each puzzle as well, which load on the machine cannot disturb
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Print each row's number, its answer and the nodes that it took
    #[arg(long)]
    list: bool,
}

#[derive(Deserialize)]
struct Row {
    rule: Rule,
    size: i32,
    black: Vec<String>,
    white: Vec<String>,
    to_move: Color,
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    let rows = read_lines(&options.file, |line| {
        let Row { rule, size, black, white, to_move } = serde_json::from_str(line)?;
        let text = format!("black:{} white:{} turn:{to_move:?}", black.join(","), white.join(","));
        let fits = size == setting.rules.size.lines();
        fits.then(|| Position::parse(Rules { rule, ..setting.rules }, &text).map_err(in_words))
            .transpose()
    })?;
    let puzzles: Vec<(usize, Position)> =
        (1..).zip(rows).filter_map(|(row, puzzle)| Some((row, puzzle?))).collect();
    let attack = if options.vct { Attack::Vct } else { Attack::Vcf };
    let solver_limits =
        SolverLimits { time: Some(Duration::from_millis(options.time_ms)), nodes: options.nodes };
    let mut times: Vec<Duration> = Vec::new();
    let mut counts: [usize; 3] = [0; 3];
    setting.run_parallel(
        puzzles.len() as u64,
        || Ok(()),
        |(), number| {
            let (row, puzzle) = &puzzles[number as usize];
            let start = Instant::now();
            let mut solver = Solver::default();
            let proof = solver.solve(puzzle, attack, solver_limits, &NEVER);
            let time = start.elapsed();
            replay(puzzle, &proof).with_context(|| format!("row {row} has a false proof"))?;
            Ok((row, proof, solver.nodes(), time))
        },
        |(row, proof, nodes, time), progress| {
            times.push(time);
            let (kind, word) = match proof {
                Proof::Win(_) => (0, "win"),
                Proof::None => (1, "none"),
                Proof::Unknown => (2, "unknown"),
            };
            counts[kind] += 1;
            if options.list {
                progress.suspend(|| println!("{row} {word} {nodes}"));
            }
            Ok(ControlFlow::Continue(()))
        },
    )?;
    times.sort_unstable();
    let median = times.get(times.len() / 2).context("no row has this size")?.as_secs_f64() * 1000.0;
    let [won, none, unknown] = counts;
    let all = puzzles.len();
    let share = 100.0 * won as f64 / all as f64;
    println!(
        "{won} of {all} won ({share:.1}%), {none} with no win, {unknown} out of time; median {median:.2} ms"
    );
    Ok(())
}

fn replay(puzzle: &Position, proof: &Proof) -> Result<()> {
    let Proof::Win(line) = proof else { return Ok(()) };
    let mut end = puzzle.clone();
    for &point in line {
        ensure!(end.foul_at(point).is_none(), "{point} is a foul");
        end.play(point).map_err(in_words)?;
    }
    ensure!(
        end.outcome().and_then(|end| end.winner) == Some(puzzle.to_move()),
        "the line does not win"
    );
    Ok(())
}
