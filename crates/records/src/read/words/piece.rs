//! Recognises the one thing that starts a text: a point, a number, a word or punctuation.

use tengen_rules::{Color, Point};

use super::{Token, vocabulary};
use crate::{read::text::after, terms::parse_result};

/// In characters: no result, and no host's name in a link without `http`, is longer.
const MAX_WORD: usize = 48;

pub enum Piece {
    Nothing,
    One(Token),
    /// `8h`, or several such run together.
    RowFirst(Vec<Point>),
    /// "White to move".
    ToMove(Color),
}

/// What came earlier on the line.
#[derive(Default)]
pub struct Context {
    pub previous: Option<char>,
    /// Outside brackets.
    pub has_move: bool,
    pub has_letter_first: bool,
    pub has_color: bool,
    /// After an unknown word, until a colon.
    pub in_prose: bool,
}

impl Context {
    pub fn starts_word(&self) -> bool {
        !self.previous.is_some_and(|c| c.is_ascii_alphanumeric())
    }
}

/// The piece that starts a folded text that is not empty, and its length, which is never 0.
pub fn next(text: &str, context: &Context) -> (Piece, usize) {
    let (piece, rest) = split(text, context);
    (piece, text.len() - rest.len())
}

fn split<'a>(text: &'a str, context: &Context) -> (Piece, &'a str) {
    let mut characters = text.chars();
    let first = characters.next().unwrap_or(' ');
    let after_first = characters.as_str();
    if first.is_whitespace() {
        return (Piece::Nothing, after_first);
    }
    if context.starts_word()
        && let Some(link) = link_at(text)
    {
        return (Piece::Nothing, &text[link.len()..]);
    }
    if let Some((point, rest)) = point(text) {
        return (Piece::One(Token::Move(point.into())), rest);
    }
    let word = prefix(text, |c| !c.is_whitespace() && !",;)]\"".contains(c));
    if let Some(result) = parse_result(word.trim_end_matches(['.', '!'])) {
        return (Piece::One(Token::End(Some(result))), &text[word.len()..]);
    }
    if let Some((color, rest)) = vocabulary::color(text).or_else(|| initial(text, context)) {
        return colored(color, rest);
    }
    if let Some((token, rest)) = vocabulary::keyword(text) {
        return (Piece::One(token), rest);
    }
    if let Some(rest) = vocabulary::after_filler(text) {
        return (Piece::Nothing, rest);
    }
    if first.is_ascii_digit() {
        return row_first(text, context).unwrap_or_else(|| number(text));
    }
    let is_circled_number = matches!(first, '①'..='⓿' | '❶'..='➓' | '㉑'..='㉟' | '㊱'..='㊿');
    if first.is_alphanumeric() && !is_circled_number {
        let is_unspaced = vocabulary::is_unspaced(first);
        let is_alike = |c: char| c.is_alphanumeric() && vocabulary::is_unspaced(c) == is_unspaced;
        return (Piece::One(Token::Other), after_first.trim_start_matches(is_alike));
    }
    punctuation(first, after_first, context)
}

fn punctuation<'a>(first: char, rest: &'a str, context: &Context) -> (Piece, &'a str) {
    let stands_apart = context.previous.is_some_and(char::is_whitespace);
    let is_remark = match first {
        '/' => rest.starts_with('/'),
        '#' => digits(rest).is_empty(),
        _ => false,
    };
    match first {
        _ if is_remark && stands_apart => (Piece::Nothing, rest.trim_start_matches(|c| c != '\n')),
        '-' if rest.starts_with('-') => (Piece::One(Token::EmptyTurn), &rest[1..]),
        // Bold type, and the bullet of a list.
        '*' if rest.starts_with('*') => (Piece::Nothing, rest.trim_start_matches('*')),
        '*' if context.previous.is_none() && !rest.is_empty() => (Piece::Nothing, rest),
        '*' => (Piece::One(Token::End(None)), rest),
        // A character that did not decode may have been a move.
        '\0' | char::REPLACEMENT_CHARACTER => (Piece::One(Token::Other), rest),
        _ => (Piece::Nothing, rest),
    }
}

/// The start of the text, for as long as `is` holds and up to [`MAX_WORD`].
fn prefix(text: &str, is: impl Fn(char) -> bool) -> &str {
    let length = text.chars().take(MAX_WORD).take_while(|&c| is(c)).map(char::len_utf8).sum();
    text.split_at(length).0
}

fn digits(text: &str) -> &str {
    prefix(text, |c| c.is_ascii_digit())
}

fn point_of(letter: u8, row: &str) -> Option<Point> {
    let row: u8 = row.parse().ok()?;
    Point::new(i32::from(letter) - i32::from(b'a'), i32::from(row) - 1)
}

/// `h8`, `h-8`, `h,8` or `h 8`.
fn point(text: &str) -> Option<(Point, &str)> {
    let letter = text.bytes().next().filter(u8::is_ascii_lowercase)?;
    let gap = [", ", ",", "-", " ", ""].into_iter().find(|gap| text[1..].starts_with(gap))?;
    let rest = &text[1 + gap.len()..];
    let (row, rest) = rest.split_at(digits(rest).len());
    // Neither "a 5 minute game" nor the typo "h8 i 2. j10" holds a point with a space in it.
    let is_followed_by_word = prefix(rest.trim_start(), char::is_alphabetic).len() > 1;
    if gap.ends_with(' ') && (is_followed_by_word || rest.starts_with(['.', ')', ':'])) {
        return None;
    }
    Some((point_of(letter, row)?, rest))
}

/// A whole word such as `8h9i`. After `h8` or a name, `3d` is rather a time or a rank.
fn row_first<'a>(text: &'a str, context: &Context) -> Option<(Piece, &'a str)> {
    if context.has_letter_first || context.in_prose || !context.starts_word() {
        return None;
    }
    let mut points: Vec<Point> = Vec::new();
    let mut rest = text;
    while rest.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        let (row, after_row) = rest.split_at(digits(rest).len());
        points.push(point_of(after_row.bytes().next().filter(u8::is_ascii_lowercase)?, row)?);
        rest = &after_row[1..];
    }
    Some((Piece::RowFirst(points), rest))
}

fn number(text: &str) -> (Piece, &str) {
    let (written, rest) = text.split_at(digits(text).len());
    let is_joined =
        |marks: &[char]| rest.strip_prefix(marks).is_some_and(|r| !digits(r).is_empty());
    let is_time_or_date = is_joined(&[':']) || (written.len() == 4 && is_joined(&['-', '.', '/']));
    if is_time_or_date {
        let is_part = |c: char| c.is_ascii_digit() || ":-./".contains(c);
        return (Piece::Nothing, rest.trim_start_matches(is_part));
    }
    // "1... i9" repeats the number of Black's move.
    if rest.starts_with("...") || rest.starts_with('…') {
        return (Piece::Nothing, rest);
    }
    // "15x15" is one number.
    let rest = rest.strip_prefix('x').and_then(|rest| rest.strip_prefix(written)).unwrap_or(rest);
    (Piece::One(written.parse().map_or(Token::Other, Token::Number)), rest)
}

/// `B` or `W` before a point. Among moves with no colours, it is rather a point cut short.
fn initial<'a>(text: &'a str, context: &Context) -> Option<(Color, &'a str)> {
    let color = match text.bytes().next()? {
        b'b' => Color::Black,
        b'w' => Color::White,
        _ => return None,
    };
    let rest = &text[1..];
    let leads_point = point(rest.trim_start_matches([' ', ':', '.', '-', '(', '['])).is_some();
    (leads_point && (context.has_color || !context.has_move)).then_some((color, rest))
}

/// A colour, with what the text after it makes of it.
fn colored(color: Color, rest: &str) -> (Piece, &str) {
    let next = rest.trim_start();
    if let Some(rest) = next.strip_prefix(':') {
        (Piece::One(Token::Stones(color)), rest)
    } else if let Some((result, rest)) = vocabulary::stated_result(color, next) {
        (Piece::One(Token::End(Some(result))), rest)
    } else if let Some(rest) = vocabulary::after_to_move(next) {
        (Piece::ToMove(color), rest)
    } else {
        (Piece::One(Token::Color(color)), rest)
    }
}

/// The web address that starts the text, without the punctuation of the sentence around it.
pub fn link_at(text: &str) -> Option<&str> {
    let host = prefix(text, |c| c.is_ascii_alphanumeric() || matches!(c, '.' | '-'));
    let is_domain = |end: &str| end.len() > 1 && end.bytes().all(|b| b.is_ascii_alphabetic());
    let is_host = host.rsplit_once('.').is_some_and(|(name, end)| name.len() > 2 && is_domain(end))
        && text[host.len()..].starts_with(['/', '#', '?']);
    let has_scheme = ["http://", "https://", "www."].iter().any(|s| after(text, s).is_some());
    if !(is_host || has_scheme) || !text.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let end = text.find(|c: char| !c.is_ascii_graphic() || "\"'`<>()[]".contains(c));
    Some(text[..end.unwrap_or(text.len())].trim_end_matches(['.', ',', ';', '!', '?']))
}
