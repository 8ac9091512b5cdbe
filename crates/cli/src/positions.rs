//! Reads one position from an argument, or many from standard input, and prints an answer for each.

use std::io::{self, Write};

use serde::Serialize;
use tengen_records::read_position;
use tengen_rules::{Point, Position, Rules};
use tengen_text::{Language, Phrase, phrase};

use crate::lines::{MAX_LINE_BYTES, standard_input};

/// Serialised for `--json`, and otherwise described in a line for people.
pub trait Answer: Serialize {
    fn describe(&self) -> Vec<Phrase>;
}

pub struct Run {
    pub rules: Rules,
    pub language: Language,
    pub json: bool,
}

impl Run {
    pub fn answer<A: Answer>(
        &self,
        source: &str,
        mut ask: impl FnMut(&Position) -> A,
    ) -> Result<(), Phrase> {
        self.try_answer(source, |position| Ok(ask(position)))
    }

    /// Like `answer`, for a question that some positions do not admit.
    pub fn try_answer<A: Answer>(
        &self,
        source: &str,
        mut ask: impl FnMut(&Position) -> Result<A, Phrase>,
    ) -> Result<(), Phrase> {
        self.rules.check()?;
        let mut answer = |text: &str| Ok(self.render(&ask(&read_position(text, self.rules)?)?));
        if source != "-" {
            return print(&answer(source)?).map(drop);
        }
        let unreadable = |error: io::Error| phrase!("cli-read-failed", cause = error.to_string());
        let mut first_bad: Option<(usize, Phrase)> = None;
        let mut bad_count: usize = 0;
        for (number, line) in (1_usize..).zip(standard_input().map_err(unreadable)?) {
            let too_long = || phrase!("cli-line-too-long", limit = MAX_LINE_BYTES);
            let line = line.map_err(unreadable)?.ok_or_else(too_long);
            let text = line.and_then(|line| answer(&line)).unwrap_or_else(|error: Phrase| {
                bad_count += 1;
                first_bad.get_or_insert_with(|| (number, error.clone()));
                self.render_error(error)
            });
            if !print(&text)? {
                break;
            }
        }
        first_bad.map_or(Ok(()), |(line, why)| {
            Err(phrase!("cli-bad-lines", count = bad_count, line = line, why = why))
        })
    }

    pub fn tell(&self, answer: &impl Answer) -> Result<(), Phrase> {
        print(&self.render(answer)).map(drop)
    }

    fn render(&self, answer: &impl Answer) -> String {
        if self.json {
            return serde_json::to_string(answer).expect("answers hold only strings and numbers");
        }
        let parts: Vec<String> =
            answer.describe().into_iter().map(|p| self.language.say(p)).collect();
        parts.join(" ")
    }

    fn render_error(&self, error: Phrase) -> String {
        let sentence = self.language.say(error);
        if self.json { serde_json::json!({ "error": sentence }).to_string() } else { sentence }
    }
}

/// Prints a line, and returns whether standard output is still open.
pub fn print(line: &str) -> Result<bool, Phrase> {
    match writeln!(io::stdout(), "{line}") {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(phrase!("cli-write-failed", cause = error.to_string())),
    }
}

pub fn spelled(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<String>>().join(" ")
}
