//! Errors and warnings for people, on standard error.

use std::{
    fmt::Display,
    io::{self, Write},
};

/// Writes one line. If standard error is closed there is nobody to tell, so the work goes on.
pub fn report(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
