//! SGF's syntax: trees, nodes and properties. `sgf_node` gives the properties their meaning.

use std::iter;

use super::{
    Fault, Game, MAX_NESTING, MAX_NODES,
    sgf_node::{Builder, Value},
};
use crate::{Cause, NodeId, error::quote};

/// Where the first tree opens. Text above it may hold brackets of its own.
pub fn start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        text[at + 1..].trim_start().strip_prefix(';').map(str::trim_start).is_some_and(|node| {
            let rest = node.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
            node.is_empty()
                || node.starts_with([';', '(', ')'])
                || rest.trim_start().starts_with('[')
        })
    })
}

pub fn games(text: &str) -> impl Iterator<Item = Game> {
    let mut parser = Parser { text, at: 0, values: Vec::new(), fault: None };
    let mut marks: usize = 0;
    iter::from_fn(move || {
        parser.at += start(&text[parser.at..])?;
        let mut builder = Builder::after(marks);
        let ended = parser.tree(&mut builder);
        marks = builder.marks();
        let game = match (ended, parser.fault.take()) {
            (Err(limit @ Fault(_, Cause::TooManyNodes | Cause::TooDeep)), _) => Err(limit),
            (_, Some(fault)) | (Err(fault), None) => Err(fault),
            (Ok(()), None) => Ok(builder.finish()),
        };
        Some((game, parser.at))
    })
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    /// The values of the node being read.
    values: Vec<Value<'a>>,
    /// The game's first fault. Reading goes on to the game's end, where the next one may be good.
    fault: Option<Fault>,
}

impl<'a> Parser<'a> {
    /// An error here is one after which the game has no end to find.
    fn tree(&mut self, builder: &mut Builder) -> Result<(), Fault> {
        let mut node: Option<NodeId> = None;
        let mut forks: Vec<Option<NodeId>> = Vec::new();
        let mut just_opened: Option<usize> = None;
        loop {
            let next = self.peek().ok_or(Fault(self.at, Cause::CutShort))?;
            let at = self.at;
            let opened = just_opened.take();
            self.at += next.len_utf8();
            match next {
                '(' if forks.len() > MAX_NESTING => return Err(Fault(at, Cause::TooDeep)),
                '(' => {
                    forks.push(node);
                    just_opened = Some(at);
                }
                ')' if forks.len() > 1 => node = forks.pop().flatten(),
                // Nodes that trail a game mean that one bracket too many has closed it early.
                ')' if self.peek() == Some(';') => self.unexpected(at),
                ')' => return Ok(()),
                ';' => {
                    self.properties()?;
                    let is_root = self.values.iter().any(Value::belongs_to_root);
                    if let Some(opened) = opened.filter(|_| is_root && builder.has_moves()) {
                        return Err(self.next_game_at(opened));
                    }
                    if self.fault.is_none() {
                        match builder.add(node, &self.values) {
                            Ok(added) => node = Some(added),
                            Err(Fault(_, limit @ Cause::TooManyNodes)) => {
                                return Err(Fault(at, limit));
                            }
                            Err(fault) => self.fault = Some(fault),
                        }
                    }
                }
                _ => self.unexpected(at),
            }
        }
    }

    fn properties(&mut self) -> Result<(), Fault> {
        self.values.clear();
        let mut name: Option<&'a str> = None;
        loop {
            match (self.peek(), name) {
                (None | Some(';' | '(' | ')'), _) => return Ok(()),
                (Some('['), _) if self.values.len() > MAX_NODES / 4 => {
                    return Err(Fault(self.at, Cause::TooManyNodes));
                }
                (Some('['), Some(name)) => {
                    let at = self.at + 1;
                    let raw = self.value()?;
                    self.values.push(Value { name, raw, at });
                }
                (Some(other), _) => {
                    let at = self.at;
                    let rest = &self.text[self.at..];
                    let length = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
                    self.at += length.max(other.len_utf8());
                    match self.peek() {
                        Some('[') if length > 0 => name = Some(&rest[..length]),
                        Some(_) => self.unexpected(at),
                        None => {}
                    }
                }
            }
        }
    }

    /// The text between the brackets, still escaped.
    fn value(&mut self) -> Result<&'a str, Fault> {
        let open = self.at;
        let bytes = self.text.as_bytes();
        let mut next_game: Option<usize> = None;
        let mut end = open + 1;
        loop {
            match bytes.get(end..).unwrap_or_default() {
                [] => {
                    self.at = bytes.len();
                    return Err(Fault(open, Cause::CutShort));
                }
                [b']', ..] => break,
                [b'\\', escaped, ..] => {
                    next_game = next_game.filter(|_| *escaped != b']');
                    end += 1;
                }
                [b'(', b';', ..] => next_game = Some(end),
                _ => {}
            }
            end += 1;
        }
        // A value that was never closed runs on into the first property of the next game.
        if let Some(at) = next_game.filter(|&at| self.text[at..end].contains('[')) {
            self.at = at;
            return Err(Fault(open, Cause::CutShort));
        }
        self.at = end + 1;
        Ok(&self.text[open + 1..end])
    }

    /// The next character that is not blank.
    fn peek(&mut self) -> Option<char> {
        let rest = self.text[self.at..].trim_start();
        self.at = self.text.len() - rest.len();
        rest.chars().next()
    }

    fn next_game_at(&mut self, at: usize) -> Fault {
        self.at = at;
        Fault(at, Cause::CutShort)
    }

    fn unexpected(&mut self, at: usize) {
        self.fault.get_or_insert_with(|| Fault(at, Cause::Unexpected(quote(&self.text[at..]))));
    }
}
