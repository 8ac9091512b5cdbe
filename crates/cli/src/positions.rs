//! Reads one position from an argument, or many from standard input, and prints an answer for each.

use std::io::{self, BufRead, BufReader, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Serialize;
use tengen_rules::{Position, Rules};
use tengen_text::{Language, Phrase, phrase};

/// In bytes. A full board of the largest size takes under 3,000.
const LONGEST_LINE: usize = 65_536;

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
        ask: impl Fn(&Position) -> A,
    ) -> Result<(), Phrase> {
        self.rules.check()?;
        let answer = |text: &str| Ok(self.render(&ask(&Position::parse(self.rules, text)?)));
        if source != "-" {
            return print(&answer(source)?).map(drop);
        }
        let unreadable = |error: io::Error| phrase!("cli-read-failed", cause = error.to_string());
        let mut stdin = io::stdin().lock();
        // Looking for a byte-order mark waits for three bytes, and a caller may wait after fewer.
        let may_wait = !matches!(stdin.fill_buf().map_err(unreadable)?, b"\n" | b"\r\n");
        let mut input =
            BufReader::new(DecodeReaderBytesBuilder::new().bom_sniffing(may_wait).build(stdin));
        let mut first_bad: Option<(usize, Phrase)> = None;
        let (mut number, mut bad_count): (usize, usize) = (0, 0);
        'input: while let Some(lines) = read_lines(&mut input).map_err(unreadable)? {
            for line in lines {
                number += 1;
                let text = line.and_then(|line| answer(&line)).unwrap_or_else(|error: Phrase| {
                    bad_count += 1;
                    first_bad.get_or_insert_with(|| (number, error.clone()));
                    self.render_error(error)
                });
                if !print(&text)? {
                    break 'input;
                }
            }
        }
        first_bad.map_or(Ok(()), |(line, why)| {
            Err(phrase!("cli-bad-lines", count = bad_count, line = line, why = why))
        })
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

/// The text up to the next line feed, which is several lines if they end in a bare carriage return.
/// `None` at the end of the input.
fn read_lines(input: &mut impl BufRead) -> io::Result<Option<Vec<Result<String, Phrase>>>> {
    let mut bytes: Vec<u8> = Vec::new();
    let length = input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)?;
    if length > LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(vec![Err(phrase!("cli-line-too-long", limit = LONGEST_LINE))]));
    }
    let text = String::from_utf8_lossy(&bytes);
    let lines = text.trim_end_matches(['\r', '\n']).split('\r');
    Ok((length > 0).then(|| lines.map(|line| Ok(line.to_owned())).collect()))
}

/// Returns whether anybody is still reading.
fn print(line: &str) -> Result<bool, Phrase> {
    match writeln!(io::stdout(), "{line}") {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(phrase!("cli-write-failed", cause = error.to_string())),
    }
}
