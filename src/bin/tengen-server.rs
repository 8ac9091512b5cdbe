//! A host with no window.

use std::process::ExitCode;

use clap::Parser;
use tengen::server::{Options, run};

fn main() -> ExitCode {
    let options = Options::parse();
    options.common.exit(run(&options))
}
