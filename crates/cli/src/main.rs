//! `tengen-cli`: the referee and the engine on the command line.

#![warn(clippy::print_stderr, clippy::print_stdout)]

mod bench;
mod best;
mod convert;
mod diagnostics;
mod judge;
mod library;
mod lines;
mod positions;
mod record_file;
mod review;
mod show;
mod solve;

use std::{process::ExitCode, time::Duration};

use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};
use tengen_records::Assumed;
use tengen_rules::{FoulPolicy, Opening, Rule, Rules, Size};
use tengen_text::{Language, Phrase};

const POSITION_HELP: &str = "\
Moves from Black's first (h8i9j10), a set-up ('black:f8,i8 white:a1 turn:black'), \
or - to answer each line of standard input";

/// Judge five-in-a-row positions, find good moves in them, and read, convert and review game records
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// For a record, only if it states none [default: freestyle]
    #[arg(long, global = true, value_enum, ignore_case = true)]
    rule: Option<Rule>,
    /// Lines on the board, 9 to 22
    #[arg(long, global = true, value_name = "N", default_value = "15")]
    size: Size,
    #[arg(long, global = true, value_enum, ignore_case = true, default_value_t)]
    opening: Opening,
    /// Print one line of JSON for each position
    #[arg(long, global = true)]
    json: bool,
    /// The language of text and errors: en, zh-CN, zh-TW, ja, ko, ru or vi [default: the system's]
    #[arg(long, global = true, value_name = "CODE")]
    lang: Option<Language>,
    /// Where the library is kept [default: the platform's usual folder, as for the game]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<std::path::PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Say who is to move, who has won, and which points are forbidden to Black
    Judge {
        #[arg(help = POSITION_HELP)]
        position: String,
    },
    /// Find the best move
    Best {
        #[arg(help = POSITION_HELP)]
        position: String,
        #[command(flatten)]
        options: best::Options,
    },
    /// Prove a forced win for the side to move, or find the moves that stop the opponent's
    Solve {
        #[arg(help = POSITION_HELP)]
        position: String,
        #[command(flatten)]
        options: solve::Options,
    },
    /// Print the players, the result and the main line of each game in a record
    Show {
        /// SGF, PSQ, RenLib .lib, .pos, RIF or RenjuOffline XML, .rec, .sav, PlayOK text or move strings, gzipped or not
        file: std::path::PathBuf,
        #[command(flatten)]
        reading: record_file::ReadArgs,
    },
    /// Write a record in another format, say what is left out, and keep a file that it replaces
    Convert(convert::Options),
    /// Judge each move of a record's main line, and say why in plain words
    Review(review::Options),
    /// Add games to the game's library, or write them out
    #[command(subcommand)]
    Library(library::Command),
    /// Search fixed positions to a fixed depth; the number of nodes is the engine's signature
    Bench,
}

fn main() -> ExitCode {
    let Arguments { command, rule, size, opening, json, lang, data_dir } = Arguments::parse();
    let language = lang.unwrap_or_else(Language::of_system);
    let assumed = Assumed { size, rule, encoding: None, language: Some(language) };
    let rule = rule.unwrap_or_default();
    // As in engine matches, where nobody is there to claim it, a foul loses at once.
    let rules = Rules { rule, size, opening, fouls: FoulPolicy::Lose };
    let run = positions::Run { rules, language, json };
    let done = match command {
        Command::Judge { position } => run.answer(&position, judge::judge),
        Command::Best { position, options } => options.engine().and_then(|mut engine| {
            run.try_answer(&position, |at| with_spinner(|| best::best(&mut engine, at, &options)))
        }),
        Command::Solve { position, options } if options.defend => {
            run.answer(&position, |at| with_spinner(|| solve::defend(at, &options)))
        }
        Command::Solve { position, options } => {
            run.answer(&position, |at| with_spinner(|| solve::solve(at, &options)))
        }
        Command::Show { file, reading } => show::show(&run, &file, &reading, assumed),
        Command::Convert(options) => convert::convert(&options, assumed, language),
        Command::Review(options) => review::review(&run, &options, assumed),
        Command::Library(command) => library::library(&run, command, data_dir, assumed),
        Command::Bench => run.tell(&with_spinner(bench::bench)),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            warn(language, failure);
            ExitCode::FAILURE
        }
    }
}

/// Writes a line on standard error, in the language of the user.
fn warn(language: Language, message: impl Into<Phrase>) {
    diagnostics::report(language.say(message));
}

/// Drawn only on a terminal.
fn with_spinner<T>(work: impl FnOnce() -> T) -> T {
    let style = ProgressStyle::with_template("{spinner} {elapsed}").expect("the template is valid");
    let progress = ProgressBar::new_spinner().with_style(style);
    if !progress.is_hidden() {
        progress.enable_steady_tick(Duration::from_millis(200));
    }
    let result = work();
    progress.finish_and_clear();
    result
}
