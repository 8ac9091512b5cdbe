//! `pbrain-tengen`: the engine over the Gomocup protocol, with Yixin-Board's extensions.

#![warn(clippy::print_stderr, clippy::print_stdout)]

mod diagnostics;
mod gomocup;
mod lines;

use clap::Parser;

/// Tengen's engine for Piskvork, Yixin-Board and Gomocup: commands on standard input, answers on
/// standard output
#[derive(Parser)]
#[command(name = "pbrain-tengen", version)]
struct Arguments {}

fn main() {
    Arguments::parse();
    gomocup::serve();
}
