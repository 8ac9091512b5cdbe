//! What the XML databases share: `<game>` elements, read so that a broken one costs no other.

use std::{iter, ops::Range};

use quick_xml::{
    Reader, XmlVersion,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{Fault, Game, text::after};
use crate::{Cause, Format, Record};

/// Far more elements than any game has.
const MAX_CHILDREN: usize = 4096;

/// Whether the element that opens at `at` has this name.
fn is_named(text: &str, at: usize, name: &str) -> bool {
    let ends_name = |c: char| c.is_whitespace() || matches!(c, '>' | '/');
    after(&text[at + 1..], name).is_some_and(|rest| rest.starts_with(ends_name))
}

fn find_element(text: &str, name: &str) -> Option<usize> {
    text.match_indices('<').map(|(at, _)| at).find(|&at| is_named(text, at, name))
}

pub fn start(text: &str) -> Option<usize> {
    ["database", "games", "game"].iter().filter_map(|name| find_element(text, name)).min()
}

/// The first element that holds moves tells whose database it is.
pub fn format(text: &str) -> Format {
    for (at, _) in text.match_indices('<') {
        if is_named(text, at, "move") {
            break;
        }
        if is_named(text, at, "board") || is_named(text, at, "moves") {
            return Format::RenjuOffline;
        }
    }
    Format::Rif
}

/// Whether a text is XML or HTML, of whatever kind.
pub fn is_markup(text: &str) -> bool {
    text.contains("<?xml")
        || (text.starts_with('<') && (text.contains("</") || text.contains("/>")))
}

/// XML events with their offsets. After an error they resume at the next game, and go on a game
/// at a time, so that an open quote or comment costs one game and not the rest of the file.
pub struct Events<'a> {
    text: &'a str,
    part: Range<usize>,
    reader: Reader<&'a [u8]>,
}

impl<'a> Events<'a> {
    pub fn from(text: &'a str, part: Range<usize>) -> Events<'a> {
        let mut reader = Reader::from_str(&text[part.clone()]);
        let config = reader.config_mut();
        config.check_end_names = false;
        config.allow_unmatched_ends = true;
        config.allow_dangling_amp = true;
        config.expand_empty_elements = true;
        Events { text, part, reader }
    }

    fn offset(&self) -> usize {
        self.text.floor_char_boundary(self.part.start + self.reader.buffer_position() as usize)
    }

    pub fn next(&mut self) -> Result<(usize, Event<'a>), Fault> {
        let at = self.offset();
        match self.reader.read_event() {
            Ok(Event::Eof) if self.part.end < self.text.len() => {
                self.resume_at(self.part.end);
                self.next()
            }
            Ok(event) => Ok((at, event)),
            Err(error) => {
                self.resume_after(at);
                Err(Fault(at, Cause::BadXml(error.to_string())))
            }
        }
    }

    fn resume_after(&mut self, at: usize) {
        self.resume_at(self.game_after(at));
    }

    fn resume_at(&mut self, game: usize) {
        *self = Events::from(self.text, game..self.game_after(game));
    }

    fn game_after(&self, at: usize) -> usize {
        let past = self.text.ceil_char_boundary(at + 1);
        find_element(&self.text[past..], "game").map_or(self.text.len(), |game| past + game)
    }
}

pub fn is(element: &BytesStart<'_>, name: &str) -> bool {
    element.local_name().as_ref().eq_ignore_ascii_case(name)
}

/// The values of these attributes; one that is missing is empty.
pub fn attributes<const N: usize>(
    element: &BytesStart<'_>,
    names: [&str; N],
) -> Result<[String; N], Cause> {
    let mut values = [const { String::new() }; N];
    for attribute in element.html_attributes().with_checks(false) {
        let attribute = attribute.map_err(|error| Cause::BadXml(error.to_string()))?;
        if let Some(index) =
            names.iter().position(|name| name.eq_ignore_ascii_case(attribute.key.0))
        {
            // A bare `&` in a name is taken as written.
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            values[index] = value.unwrap_or(attribute.value).trim().to_owned();
        }
    }
    Ok(values)
}

/// An element directly inside a game.
pub struct Child {
    /// In lower case.
    pub name: String,
    /// All the text inside it.
    pub text: String,
    /// Where that text starts.
    pub at: usize,
    /// It has attributes, or elements of its own.
    pub has_parts: bool,
}

/// `read` gets each game's offset, its start tag and its elements.
pub fn games(
    text: &str,
    read: impl Fn(usize, &BytesStart<'_>, &[Child]) -> Result<Record, Fault>,
) -> impl Iterator<Item = Game> {
    let mut events = Events::from(text, start(text).unwrap_or(0)..text.len());
    iter::from_fn(move || {
        let game = loop {
            match events.next() {
                Ok((_, Event::Eof)) => return None,
                Ok((at, Event::Start(element))) if is(&element, "game") => {
                    let game =
                        children(&mut events, at).and_then(|found| read(at, &element, &found));
                    break game.inspect_err(|_| events.resume_after(at));
                }
                Ok(_) => {}
                Err(fault) => break Err(fault),
            }
        };
        Some((game, events.offset()))
    })
}

/// Reads to the end of the game that opens at `start`.
fn children(events: &mut Events<'_>, start: usize) -> Result<Vec<Child>, Fault> {
    let mut children: Vec<Child> = Vec::new();
    let mut open: Option<Child> = None;
    loop {
        let (_, event) = events.next()?;
        match (event, open.as_mut()) {
            (Event::End(end), _) if end.local_name().as_ref().eq_ignore_ascii_case("game") => {
                children.extend(open);
                return Ok(children);
            }
            (Event::Eof, _) => return Err(Fault(start, Cause::CutShort)),
            (Event::Start(next), _) if is(&next, "game") => {
                return Err(Fault(start, Cause::CutShort));
            }
            (Event::Start(_), Some(child)) => child.has_parts = true,
            (Event::Start(_), None) if children.len() == MAX_CHILDREN => {
                return Err(Fault(start, Cause::UnknownXml));
            }
            (Event::Start(next), None) => {
                open = Some(Child {
                    name: next.local_name().as_ref().to_ascii_lowercase(),
                    text: String::new(),
                    at: events.offset(),
                    has_parts: next.html_attributes().next().is_some(),
                });
            }
            (Event::End(end), Some(child)) => {
                let is_closed = end.local_name().as_ref().eq_ignore_ascii_case(&child.name);
                children.extend(open.take_if(|_| is_closed));
            }
            (Event::Text(text), Some(child)) => child.text.push_str(&text),
            (Event::CData(text), Some(child)) => child.text.push_str(&text),
            (Event::GeneralRef(name), Some(child)) => {
                let written = format!("&{};", &*name);
                child.text.push_str(&unescape(&written).unwrap_or(written.as_str().into()));
            }
            _ => {}
        }
    }
}
