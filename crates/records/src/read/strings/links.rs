//! Links that hold their moves: Gomocalc's, renju-note's, RenjuPortal's and their like.

use std::iter;

use percent_encoding::percent_decode_str;
use tengen_rules::{Color, Size};

use crate::{
    coordinates::point_at,
    read::{
        text::offset_in,
        words::{Token, Tokens, link_at, tokens},
    },
};

/// The web addresses in a line.
pub fn links(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = if line.contains('/') || line.contains("www.") { line } else { "" };
    iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(|c: char| !c.is_ascii_alphanumeric());
            if rest.is_empty() {
                return None;
            }
            if let Some(link) = link_at(rest) {
                rest = &rest[link.len()..];
                return Some(link);
            }
            rest = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        }
    })
}

/// The game in a link that starts at `at`, or `None` if it holds no move.
pub fn moves(at: usize, link: &str) -> Option<Tokens> {
    // Escapes shift what follows them, so every token is placed where the moves start.
    let at = at + link.find(['?', '#']).map_or(0, |mark| mark + 1);
    let link = percent_decode_str(link).decode_utf8_lossy().to_ascii_lowercase();
    let (address, fragment) = link.split_once('#').unwrap_or((link.as_str(), ""));
    let found = in_query(&link).or_else(|| in_fields(fragment)).or_else(|| {
        // Elsewhere, "#a1" is rather the name of a heading.
        let is_route = fragment.starts_with('/') || address.contains("gomocalc");
        let moves = fragment.trim_start_matches('/').split(['?', '&']).next()?;
        written(moves).filter(|found| is_route || (found.len() > 2 && are_moves(found)))
    })?;
    Some(found.into_iter().map(|token| (at, token)).collect())
}

fn are_moves(found: &[Token]) -> bool {
    found.iter().all(|token| token.is_move())
}

/// Moves in the usual notation, if the text starts like one.
fn written(text: &str) -> Option<Vec<Token>> {
    let starts_with_point = matches!(text.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]);
    starts_with_point.then(|| tokens(0, text).into_iter().map(|(_, token)| token).collect())
}

fn in_query(link: &str) -> Option<Vec<Token>> {
    link.split(['?', '&', '#']).skip(1).find_map(|field| match field.split_once('=')? {
        (_, "") => None,
        ("mv" | "mvs", digits) => Some(hexadecimal(digits.trim_end_matches('/'))),
        ("moves" | "pos" | "position", moves) => written(moves),
        _ => None,
    })
}

/// RenjuPortal's two digits for each move: the column, then the row from the top.
fn hexadecimal(digits: &str) -> Vec<Token> {
    let size = Size::default();
    let mut found = vec![Token::Size, Token::Number(size.lines() as u32)];
    for pair in digits.as_bytes().chunks(2) {
        let digit = |index: usize| Some(char::from(*pair.get(index)?).to_digit(16)? as i32);
        let point = digit(0).zip(digit(1)).and_then(|(x, y)| point_at(size, x, y));
        found.push(point.map_or(Token::Other, |point| Token::Move(point.into())));
    }
    found
}

/// renju-note's fields: `g:` is the game, `b:` and `w:` are stones beside it, and `o:i` gives
/// White the first move.
fn in_fields(fragment: &str) -> Option<Vec<Token>> {
    let field = |name: &str| {
        let mut fields = fragment.trim_start_matches('/').split(',');
        fields.find_map(|field| field.strip_prefix(name)).unwrap_or_default()
    };
    let [game, black, white] = ["g:", "b:", "w:"].map(|name| written(field(name)));
    let is_inverted = field("o:").contains('i');
    if black.is_none() && white.is_none() && !(is_inverted && game.is_some()) {
        return game;
    }
    let mut found: Vec<Token> = Vec::new();
    for (color, stones) in Color::BOTH.into_iter().zip([black, white]) {
        found.push(Token::Stones(color));
        found.extend(stones.unwrap_or_default());
    }
    let mut turn = if is_inverted { Color::White } else { Color::Black };
    for played in game.unwrap_or_default() {
        found.extend([Token::Stones(turn), played]);
        turn = turn.opponent();
    }
    found.extend([Token::Turn, Token::Color(turn)]);
    Some(found)
}

/// Where the link stands in a text that is a link, with a few words around it at most.
pub fn lone_link(text: &str) -> Option<usize> {
    // The addresses in markup are not what was meant to be opened.
    if text.len() > 2048 || text.contains("=\"") {
        return None;
    }
    links(text).next().map(|link| offset_in(text, link))
}
