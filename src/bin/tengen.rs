//! The game.

use std::process::ExitCode;

use clap::Parser;
use tengen::gui::{Options, run};

fn main() -> ExitCode {
    let options = Options::parse();
    options.common.exit(run(&options))
}
