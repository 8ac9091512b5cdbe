//! AI players for a host's lobby.

use std::process::ExitCode;

use clap::Parser;
use tengen::bot::{Options, run};

fn main() -> ExitCode {
    let options = Options::parse();
    options.common.exit(run(&options))
}
