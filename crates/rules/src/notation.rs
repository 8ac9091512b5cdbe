//! The notation of Tengen's own books, lessons and tests: moves (`h8i9j10 pass`) or a set-up
//! (`black:f8,i8 white:a1 turn:black`). What people write goes to `tengen_records::read_position`.

use crate::{Board, Color, IllegalMove, Move, NotAPoint, Point, Position, Rules};

/// An error quotes no more of the input than this many characters.
const MAX_QUOTE_LENGTH: usize = 24;
const PASS: &str = "pass";

/// Why moves or a set-up give no position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotationError {
    /// This word stands where a point should.
    NotAPoint(String),
    /// The move, counted from 1, that cannot be played.
    Move(usize, IllegalMove),
    /// A stone of a set-up that cannot stand where it is listed.
    Stone(IllegalMove),
    /// Text in a set-up that belongs to none of `black:`, `white:` and `turn:`.
    UnknownPart(String),
    /// `turn:` is given twice, or is not followed by one colour.
    BadTurn,
    /// `turn:` is missing, and the numbers of stones do not tell.
    MissingTurn,
    /// Both colours have a five.
    TwoWinners,
}

impl Position {
    /// Reads moves from Black's first, or a set-up. Case, spaces and commas do not matter.
    pub fn parse(rules: Rules, text: &str) -> Result<Position, NotationError> {
        let text = text.to_ascii_lowercase();
        if text.contains(':') { parse_set_up(rules, &text) } else { parse_moves(rules, &text) }
    }

    /// A set-up as it was written down. Without `turn`, the numbers of stones tell who is to move.
    pub fn of_listed_stones(
        rules: Rules,
        stones: impl IntoIterator<Item = (Point, Color)>,
        turn: Option<Color>,
    ) -> Result<Position, NotationError> {
        let mut board = Board::new(rules.size);
        for (point, color) in stones {
            add_stone(&mut board, point, color)?;
        }
        let turn = turn.or_else(|| turn_by_count(&board)).ok_or(NotationError::MissingTurn)?;
        Position::set_up(rules, board, turn).ok_or(NotationError::TwoWinners)
    }
}

fn parse_moves(rules: Rules, text: &str) -> Result<Position, NotationError> {
    let mut position = Position::new(rules);
    for (number, token) in (1..).zip(tokens(text)) {
        let played = if token == PASS { Move::Pass } else { parse_point(token)?.into() };
        position.make(played).map_err(|why| NotationError::Move(number, why))?;
    }
    Ok(position)
}

fn parse_set_up(rules: Rules, text: &str) -> Result<Position, NotationError> {
    let mut stones: Vec<(Point, Color)> = Vec::new();
    let mut turn: Option<Color> = None;
    let mut words = tokens(text).peekable();
    let mut listing: Option<Color> = None;
    while let Some(word) = words.next() {
        let is_label = words.next_if_eq(&":").is_some();
        match (is_label, color_named(word), listing) {
            (true, Some(color), _) => listing = Some(color),
            (true, None, _) if word == "turn" => {
                let named = words.next().and_then(color_named).filter(|_| turn.is_none());
                turn = Some(named.ok_or(NotationError::BadTurn)?);
                listing = None;
            }
            (false, _, Some(color)) => stones.push((parse_point(word)?, color)),
            _ => return Err(NotationError::UnknownPart(quote(word))),
        }
    }
    Position::of_listed_stones(rules, stones, turn)
}

fn add_stone(board: &mut Board, point: Point, color: Color) -> Result<(), NotationError> {
    if !board.size().contains(point) {
        Err(NotationError::Stone(IllegalMove::OffBoard(point)))
    } else if !board.place(point, color) {
        Err(NotationError::Stone(IllegalMove::Occupied(point)))
    } else {
        Ok(())
    }
}

fn turn_by_count(board: &Board) -> Option<Color> {
    let black = board.stones().filter(|stone| stone.1 == Color::Black).count();
    match black.checked_sub(board.stone_count() - black)? {
        0 => Some(Color::Black),
        1 => Some(Color::White),
        _ => None,
    }
}

fn color_named(word: &str) -> Option<Color> {
    match word {
        "black" => Some(Color::Black),
        "white" => Some(Color::White),
        _ => None,
    }
}

fn parse_point(token: &str) -> Result<Point, NotationError> {
    token.parse().map_err(|NotAPoint(text)| NotationError::NotAPoint(quote(&text)))
}

fn quote(text: &str) -> String {
    text.chars().take(MAX_QUOTE_LENGTH).collect()
}

/// Splits at separators, around colons, after a pass, and where a number gives way to the next letter.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_separator);
        let mut previous = rest.chars().next()?;
        let end = rest.char_indices().skip(1).find(|&(index, c)| {
            let starts_point = previous.is_ascii_digit() && c.is_ascii_alphabetic();
            let at_colon = previous == ':' || c == ':';
            previous = c;
            is_separator(c) || starts_point || at_colon || &rest[..index] == PASS
        });
        let (token, after) = rest.split_at(end.map_or(rest.len(), |(index, _)| index));
        rest = after;
        Some(token)
    })
}
