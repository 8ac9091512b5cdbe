//! The words of a move string, as people type and paste them.

mod line;
mod piece;
mod vocabulary;

use tengen_rules::{Color, Move, Point};

use self::piece::{Context, Piece};
use crate::GameResult;

pub use self::{
    line::{Line, not_a_move, place},
    piece::link_at,
};

/// In bytes. What lies beyond counts as one unknown word.
const MAX_LINE: usize = 65_536;
/// The deepest nesting of brackets.
const MAX_DEPTH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Move(Move),
    Number(u32),
    /// `*` ends a game with no result.
    End(Option<GameResult>),
    /// The colour of the next move, or one chosen in Swap2.
    Color(Color),
    /// `--`, a turn that Swap2 skips.
    EmptyTurn,
    /// `black:` or `white:` in a set-up.
    Stones(Color),
    Turn,
    Size,
    /// A word that means nothing here.
    Other,
}

impl Token {
    pub fn is_move(self) -> bool {
        matches!(self, Token::Move(_))
    }

    pub fn is_other(self) -> bool {
        self == Token::Other
    }

    pub fn point(self) -> Option<Point> {
        match self {
            Token::Move(played) => played.point(),
            _ => None,
        }
    }
}

/// Tokens, each with its offset in the text.
pub type Tokens = Vec<(usize, Token)>;

pub fn count(tokens: &[(usize, Token)], is: impl Fn(Token) -> bool) -> usize {
    tokens.iter().filter(|&&(_, token)| is(token)).count()
}

/// Full-width and typographic characters become ASCII.
pub fn plain(c: char) -> char {
    match c {
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8),
        '。' => '.',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '×' => 'x',
        _ => c,
    }
}

/// The tokens of a text that starts at `offset`. Punctuation, marks and remarks give none.
pub fn tokens(offset: usize, text: &str) -> Tokens {
    let end = text.floor_char_boundary(MAX_LINE);
    let mut folded = String::with_capacity(end);
    // Where each byte of the folded text was written.
    let mut places: Vec<usize> = Vec::with_capacity(end);
    for (at, c) in text[..end].char_indices() {
        folded.extend(plain(c).to_lowercase());
        places.resize(folded.len(), offset + at);
    }
    let mut tokens = scan(&folded, 0);
    for (at, _) in &mut tokens {
        *at = places[*at];
    }
    if end < text.len() {
        tokens.push((offset + end, Token::Other));
    }
    tokens
}

/// Reads folded text that lies inside `depth` pairs of brackets.
fn scan(text: &str, depth: usize) -> Tokens {
    let mut tokens = Tokens::new();
    let mut context = Context::default();
    let mut pairs_brackets = depth < MAX_DEPTH;
    // Where the present run of ASCII letters and digits starts, in the text and in the tokens.
    let mut run_at: usize = 0;
    let mut run_index: usize = 0;
    let mut at: usize = 0;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        context.previous = text[..at].chars().next_back();
        if context.starts_word() || !first.is_ascii_alphanumeric() {
            run_at = at;
            run_index = tokens.len();
        }
        if pairs_brackets && matches!(first, '(' | '[' | '{') {
            if let Some(inside) = bracketed(rest) {
                let inner = scan(inside, depth + 1).into_iter();
                let inner = inner.map(|(place, token)| (at + 1 + place, token)).collect();
                let kept = sift(inner, at, first, &context, tokens.is_empty());
                tokens.extend(kept);
                at += inside.len() + 2;
                continue;
            }
            pairs_brackets = false;
        }
        let (piece, length) = piece::next(rest, &context);
        match piece {
            Piece::Nothing if first == ':' => context.in_prose = false,
            Piece::Nothing => {}
            Piece::One(Token::Other) => {
                // A word is understood whole or not at all, so that "B2B" holds no move.
                tokens.truncate(run_index);
                tokens.push((run_at, Token::Other));
                context.in_prose = true;
            }
            Piece::One(token) => {
                context.has_move |= token.is_move();
                context.has_letter_first |= token.point().is_some();
                context.has_color |= matches!(token, Token::Color(_) | Token::Stones(_));
                tokens.push((at, token));
            }
            Piece::RowFirst(points) => {
                context.has_move = true;
                tokens.extend(points.into_iter().map(|point| (at, Token::Move(point.into()))));
            }
            Piece::ToMove(color) => tokens.extend([(at, Token::Turn), (at, Token::Color(color))]),
        }
        at += length;
    }
    tokens
}

/// What stands between the bracket that starts the text and its partner.
fn bracketed(text: &str) -> Option<&str> {
    let opener = *text.as_bytes().first()?;
    let closer = match opener {
        b'(' => b')',
        b'[' => b']',
        _ => b'}',
    };
    let mut open: usize = 0;
    for (index, byte) in text.bytes().enumerate() {
        if byte == opener {
            open += 1;
        } else if byte == closer {
            open -= 1;
            if open == 0 {
                return Some(&text[1..index]);
            }
        }
    }
    None
}

/// The tokens in a pair of brackets that belong to the game, and not to a remark or a variation.
fn sift(mut inner: Tokens, at: usize, opener: char, context: &Context, leads: bool) -> Tokens {
    let moves = count(&inner, Token::is_move);
    let words = count(&inner, Token::is_other);
    let is_variation = opener == '{' || matches!(inner.first(), Some((_, Token::Number(_))));
    if moves == 0 && words == 0 {
        inner.retain(|(_, token)| match token {
            Token::End(_) => true,
            Token::Number(_) => leads,
            _ => false,
        });
        inner
    } else if words >= moves || (context.has_move && (words > 0 || is_variation)) {
        Tokens::new()
    } else if context.has_move {
        // Nothing tells whether the i9 of "h8 (i9)" was played.
        vec![(at, Token::Other)]
    } else {
        inner
    }
}
