//! Text: its lines, and places in it.

use crate::Place;

/// The lines that are not blank, trimmed, each with its offset.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{1A}');
    let trimmed = text.split(['\n', '\r']).map(move |line| line.trim_matches(is_blank));
    trimmed.filter(|line| !line.is_empty()).map(move |line| (offset_in(text, line), line))
}

/// Where a slice of `text` starts in it.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// What follows an ASCII prefix in either case.
pub fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Turns offsets into lines and columns, counting on from the last one asked for.
pub struct Places<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
    column: usize,
}

impl Places<'_> {
    pub fn new(text: &str) -> Places<'_> {
        Places { text: text.as_bytes(), offset: 0, line: 1, column: 1 }
    }

    pub fn at(&mut self, offset: usize) -> Place {
        while self.offset < offset.min(self.text.len()) {
            match self.text[self.offset..] {
                [b'\r', b'\n', ..] | [0x80..0xC0, ..] => {}
                [b'\r' | b'\n', ..] => {
                    self.line += 1;
                    self.column = 1;
                }
                _ => self.column += 1,
            }
            self.offset += 1;
        }
        Place::Text { line: self.line, column: self.column }
    }
}
