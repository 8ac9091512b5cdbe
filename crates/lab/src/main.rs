//! `tengen-lab`: measures the engine and makes it stronger. It is a tool for developers.

mod arena;
mod book;
mod examples;
mod files;
mod fit;
mod game;
mod improve;
mod measure;
mod mine;
mod openings;
mod parallel;
mod player;
mod selfplay;
mod shard;
mod stats;
mod train;
mod tune;
mod turn;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tengen_rules::{FoulPolicy, Opening, Rule, Rules, Size};

/// Matches, self-play and tuning for Tengen's engine
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, value_enum, ignore_case = true, default_value_t)]
    rule: Rule,
    /// Lines on the board, 9 to 22
    #[arg(long, global = true, value_name = "N", default_value = "15")]
    size: Size,
    /// In selfplay, match and tune: take all the rules and sizes that the net learns, in turn
    #[arg(long, global = true, conflicts_with_all = ["rule", "size"])]
    mix: bool,
    /// Games at a time [default: the number of cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    jobs: Option<u16>,
    #[arg(long, global = true, value_name = "S", default_value_t = 0)]
    seed: u64,
}

/// What every command is given.
#[derive(Clone, Copy)]
struct Setting {
    rules: Rules,
    is_mixed: bool,
    jobs: usize,
    seed: u64,
}

/// The rules and sizes that the net learns, each as often as it stands here.
const MIX: [(Rule, u8); 12] = [
    (Rule::Freestyle, 15),
    (Rule::Renju, 15),
    (Rule::Standard, 15),
    (Rule::Caro, 15),
    (Rule::Freestyle, 20),
    (Rule::Renju, 15),
    (Rule::Freestyle, 15),
    (Rule::Standard, 15),
    (Rule::Freestyle, 20),
    (Rule::Renju, 15),
    (Rule::Freestyle, 15),
    (Rule::CaroOverline, 20),
];

impl Setting {
    fn rules_in_turn(&self) -> Vec<Rules> {
        if !self.is_mixed {
            return vec![self.rules];
        }
        let rules = MIX.map(|(rule, lines)| {
            let size = Size::try_from(lines).expect("the mix holds real sizes");
            Rules { rule, size, ..self.rules }
        });
        rules.into()
    }
}

#[derive(Subcommand)]
enum Command {
    /// Play two engines against each other, each opening with both colours
    Match(Box<arena::Options>),
    /// Print fresh balanced openings
    Openings(openings::Options),
    /// Print the opening book for a rule
    Book(book::Options),
    /// Make a better net by rounds of self-play, training and a gate
    Improve(Box<improve::Options>),
    /// Record games of the engine against itself, to learn from
    Selfplay(selfplay::Options),
    /// Train a net on recorded games
    Train(train::Options),
    /// Fit the pattern weights to recorded games
    Fit(fit::Options),
    /// Tune the search's numbers by SPSA
    Tune(tune::Options),
    /// Show the nodes and time to a fixed depth as each technique of the search is added
    Compare(measure::compare::Options),
    /// Compare nodes a second by the patterns, by the net and by another engine
    Speed(Box<measure::speed::Options>),
    /// Play each level against the one below it
    Ladder(measure::ladder::Options),
    /// Find scripts that beat a level, let it learn, and play them again
    Learning(measure::learning::Options),
    /// Solve a file of puzzles, and have the referee replay each proof
    Puzzles(measure::puzzles::Options),
    /// Play whole games under an opening rule, and show how the seat that opens scores
    Seats(measure::seats::Options),
    /// Print puzzles found in self-play, each proved by the solver
    Mine(mine::Options),
    /// Fit the scale from scores to winning chances on self-play
    Chances(measure::chances::Options),
    /// Plant blunders and missed wins in games, and see whether review names them; time it, and analysis
    Review(measure::review::Options),
}

fn main() -> ExitCode {
    let Arguments { command, rule, size, mix, jobs, seed } = Arguments::parse();
    let rules = Rules { rule, size, opening: Opening::Free, fouls: FoulPolicy::Lose };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let setting = Setting { rules, is_mixed: mix, jobs: jobs.map_or(cores, usize::from), seed };
    let done = match command {
        Command::Match(options) => arena::run(setting, *options),
        Command::Openings(options) => openings::run(setting, options),
        Command::Book(options) => book::run(setting, options),
        Command::Selfplay(options) => selfplay::run(setting, options),
        Command::Train(options) => train::run(setting, options),
        Command::Improve(options) => improve::run(setting, *options),
        Command::Speed(options) => measure::speed::run(setting, *options),
        Command::Fit(options) => fit::run(setting, options),
        Command::Tune(options) => tune::run(setting, options),
        Command::Compare(options) => measure::compare::run(setting, options),
        Command::Ladder(options) => measure::ladder::run(setting, options),
        Command::Learning(options) => measure::learning::run(setting, options),
        Command::Puzzles(options) => measure::puzzles::run(setting, options),
        Command::Mine(options) => mine::run(setting, options),
        Command::Chances(options) => measure::chances::run(setting, options),
        Command::Review(options) => measure::review::run(setting, options),
        Command::Seats(options) => measure::seats::run(setting, options),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("{failure:#}");
            ExitCode::FAILURE
        }
    }
}
