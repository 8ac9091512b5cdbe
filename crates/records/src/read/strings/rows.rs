//! Tells the lines of a game from the titles and remarks around them.

use std::iter;

use tengen_rules::{Point, Size};

use super::{c5, links};
use crate::{
    Info,
    read::{
        text::{lines, offset_in},
        words::{Token, Tokens, count, plain, tokens},
    },
};

/// In bytes, for brackets that close on a later line.
const MAX_BRACKETED: usize = 8192;
/// Before moves, where no colon ends them.
const MAX_LABEL_WORDS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// Part of a game, be it mistyped.
    #[default]
    Moves,
    /// A title, a heading or a remark.
    Prose,
    /// Either, such as "Table A1" or "jj10". The lines around it decide.
    Doubtful,
}

/// One line of the text, or one link in it.
#[derive(Default)]
pub struct Row {
    pub kind: Kind,
    pub tokens: Tokens,
    pub info: Option<Box<Info>>,
    pub starts_game: bool,
    /// A link or a C5 record, which no other line goes on with.
    pub is_whole: bool,
    /// In brackets, or with words after unnumbered moves: below a game, it may be a variation.
    pub is_aside: bool,
    /// Nothing stands between its moves, as in `h8i9j10`.
    pub is_run: bool,
    pub start: usize,
    pub end: usize,
}

pub fn rows(text: &str) -> impl Iterator<Item = Row> {
    let mut lines = lines(text).peekable();
    let joined = iter::from_fn(move || {
        let (at, line) = lines.find(|(_, line)| !is_comment(line))?;
        let mut end = at + line.len();
        if let Some(closer) = late_closer(line, &text[end..]) {
            let closer = end + closer;
            while let Some((next_at, next)) = lines.next_if(|(next_at, _)| *next_at <= closer) {
                end = next_at + next.len();
            }
        }
        Some((at, &text[at..end]))
    });
    joined.flat_map(|(at, line)| rows_of_line(at, line))
}

/// Whether the whole line is a comment. The `#` of "#4 g7" only numbers a move.
pub fn is_comment(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('#') else { return line.starts_with("//") };
    !(rest.starts_with(|c: char| c.is_ascii_digit()) && Row::new(0, line).is_numbered())
}

/// Where in `below` a bracket closes that the line leaves open.
fn late_closer(line: &str, below: &str) -> Option<usize> {
    let below = &below[..below.floor_char_boundary(MAX_BRACKETED)];
    [['{', '}'], ['(', ')'], ['（', '）']].into_iter().find_map(|pair| {
        let is_open = line[line.rfind(pair)?..].starts_with(pair[0]);
        let next = if is_open { below.find(pair)? } else { return None };
        // The bracket of "2) i9" closes nothing.
        let before = below[..next].rsplit(['\n', '\r']).next()?.trim();
        (below[next..].starts_with(pair[1]) && before.parse::<u32>().is_err()).then_some(next)
    })
}

fn rows_of_line(at: usize, line: &str) -> Vec<Row> {
    let end = at + line.len();
    let whole = |tokens: Tokens, info: Option<Box<Info>>| Row {
        tokens,
        info,
        starts_game: true,
        is_whole: true,
        start: at,
        end,
        ..Row::default()
    };
    if let Some((info, tokens)) = c5::game(at, line) {
        return vec![whole(tokens, Some(Box::new(info)))];
    }
    let linked =
        links::links(line).filter_map(|link| links::moves(at + offset_in(line, link), link));
    let mut rows: Vec<Row> = linked.map(|tokens| whole(tokens, None)).collect();
    let row = Row::new(at, line);
    if rows.is_empty() || (row.kind == Kind::Moves && row.points().count() > 1) {
        rows.insert(0, row);
    }
    rows
}

impl Row {
    fn new(at: usize, line: &str) -> Row {
        let end = at + line.len();
        let mut row = Row { tokens: tokens(at, line), start: at, end, ..Row::default() };
        let is_labelled = row.drop_label(line);
        row.starts_game =
            is_labelled || matches!(row.tokens.first(), Some((_, Token::Number(1) | Token::Size)));
        let has_remark = row.drop_remark(line);
        let is_bracketed = line.starts_with(['(', '{', '（']) && line.ends_with([')', '}', '）']);
        row.is_aside = is_bracketed || (has_remark && !row.is_numbered());
        row.kind = row.classify(line);
        let mut moves = row.tokens.iter().filter(|(_, token)| token.is_move());
        if let Some(&(first, _)) = moves.next() {
            let last = moves.next_back().map_or(first, |&(last, _)| last);
            row.is_run = line[first - at..last - at].chars().all(char::is_alphanumeric);
        }
        row
    }

    pub fn has(&self, is: impl Fn(Token) -> bool) -> bool {
        count(&self.tokens, is) > 0
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.tokens.iter().filter_map(|(_, token)| token.point())
    }

    /// Where its first unknown word is.
    pub fn first_word(&self) -> Option<usize> {
        self.tokens.iter().find(|(_, token)| token.is_other()).map(|&(at, _)| at)
    }

    pub fn is_numbered(&self) -> bool {
        let is_color = |token: &Token| matches!(token, Token::Color(_) | Token::Stones(_));
        let mut tokens = self.tokens.iter().map(|&(_, token)| token).filter(|it| !is_color(it));
        matches!(
            (tokens.next(), tokens.next()),
            (Some(Token::Number(..1000)), Some(Token::Move(_)))
        )
    }

    /// Whether it starts with two moves, as no title does.
    pub fn leads_with_moves(&self) -> bool {
        matches!(self.tokens[..], [(_, Token::Move(_)), (_, Token::Move(_)), ..])
    }

    pub fn is_set_up(&self) -> bool {
        self.has(|token| matches!(token, Token::Stones(_)))
    }

    /// A result and nothing else.
    pub fn is_result(&self) -> bool {
        matches!(self.tokens[..], [(_, Token::End(Some(_)))])
    }

    /// "White to move" and nothing else: part of a set-up, and otherwise a title.
    pub fn is_turn(&self) -> bool {
        matches!(self.tokens[..], [(_, Token::Turn), (_, Token::Color(_))])
    }

    pub fn ends_game(&self) -> bool {
        self.is_whole
            || self.has(|token| matches!(token, Token::End(_)))
            || (self.is_set_up() && self.has(|token| token == Token::Turn))
    }

    /// Whether it plainly holds a game's first move, so that no line above it can.
    pub fn is_opening(&self) -> bool {
        self.starts_game || self.is_set_up() || self.points().next().is_some_and(is_centre)
    }

    /// The unknown words among some of its tokens.
    fn words<'a>(&self, line: &'a str, tokens: &[(usize, Token)]) -> Vec<&'a str> {
        let unknown = tokens.iter().filter(|(_, token)| token.is_other());
        let word = |&(at, _): &(usize, Token)| -> &'a str {
            let rest = &line[at - self.start..];
            let rest = &rest[..rest.floor_char_boundary(64)];
            rest.split(|c: char| !c.is_alphanumeric()).next().unwrap_or("")
        };
        unknown.map(word).collect()
    }

    /// Removes words that lead the moves, as in "Game 2: h8 i9", and says if they begin a game.
    fn drop_label(&mut self, line: &str) -> bool {
        let has_moves = |tail: &[(usize, Token)], min: usize| {
            let clean = tail.iter().take_while(|(_, token)| !token.is_other());
            clean.filter(|(_, token)| token.is_move()).count() >= min
        };
        for (colon, _) in line.match_indices([':', '：']).take(4) {
            let length = self.tokens.partition_point(|&(at, _)| at < self.start + colon);
            let (head, tail) = self.tokens.split_at(length);
            let points: Vec<Point> = head.iter().filter_map(|(_, token)| token.point()).collect();
            let opens_at_centre =
                tail.first().and_then(|(_, it)| it.point()).is_some_and(is_centre);
            let is_label = match points[..] {
                [] => count(head, Token::is_other) > 0,
                [point] => is_opening_code(point) && opens_at_centre,
                _ => false,
            };
            let is_keyword =
                matches!(head.last(), Some((_, Token::Stones(_) | Token::Turn | Token::Size)));
            if is_label && !is_keyword && has_moves(tail, 2) {
                self.tokens.drain(..length);
                return !matches!(self.tokens.first(), Some((_, Token::Number(2..))));
            }
        }
        let first_move = self.tokens.iter().position(|(_, token)| token.is_move()).unwrap_or(0);
        let Some(last) = self.tokens[..first_move].iter().rposition(|(_, it)| it.is_other()) else {
            return false;
        };
        let (head, tail) = self.tokens.split_at(last + 1);
        let words = self.words(line, head);
        let is_label = words.len() <= MAX_LABEL_WORDS
            && !words
                .iter()
                .any(|word| is_mistyped_point(word) || is_spoilt_run(word) || word.len() < 2)
            && !matches!(head.first(), Some((_, Token::Number(2..1000))))
            && (has_moves(tail, 3)
                || (matches!(tail[0].1, Token::Number(1)) && has_moves(tail, 1)));
        if is_label {
            self.tokens.drain(..=last);
        }
        is_label
    }

    /// Removes words that follow the last move, unless one of them may be a move mistyped.
    fn drop_remark(&mut self, line: &str) -> bool {
        let Some(first) = self.tokens.iter().position(|(_, token)| token.is_other()) else {
            return false;
        };
        let (head, tail) = self.tokens.split_at(first);
        let words = self.words(line, tail);
        let moves = count(head, Token::is_move);
        let is_game =
            self.is_numbered() || moves > 2 || self.points().next().is_some_and(is_centre);
        let before = line[..tail[0].0 - self.start].trim_end();
        let is_set_off = matches!(head.last(), Some((_, Token::End(_))))
            || before.ends_with(|c: char| "-!?".contains(plain(c)));
        let is_remark = match words[..] {
            [word] if word.is_ascii() => {
                let is_name = moves > 2 && word.len() > 3 && word.starts_with(char::is_uppercase);
                is_name || (word.len() > 2 && (is_set_off || self.is_numbered()))
            }
            _ => true,
        };
        let may_be_move =
            |word: &&str| word.is_empty() || is_mistyped_point(word) || is_spoilt_run(word);
        let holds_game = |token: Token| token.is_move() || token == Token::Turn;
        if moves == 0
            || !(is_game && is_remark)
            || count(tail, holds_game) > 0
            || words.iter().any(may_be_move)
        {
            return false;
        }
        // A score after the remark counts, but "or Black wins" is part of it.
        let score = tail.last().copied().filter(|&(at, token)| {
            matches!(token, Token::End(_))
                && !line[at - self.start..].starts_with(char::is_alphabetic)
        });
        self.tokens.truncate(first);
        self.tokens.extend(score);
        true
    }

    fn classify(&self, line: &str) -> Kind {
        let words = self.words(line, &self.tokens);
        if words.is_empty() {
            let is_game = self.has(|token| token.is_move() || token == Token::Turn)
                || matches!(
                    self.tokens[..],
                    [(_, Token::End(_))] | [(_, Token::Size), (_, Token::Number(_)), ..]
                );
            return if is_game { Kind::Moves } else { Kind::Prose };
        }
        let points: Vec<Point> = self.points().collect();
        let starts_with_move = self.tokens[0].1.is_move();
        if self.is_numbered()
            || words.iter().any(|word| is_spoilt_run(word))
            || points.len() > words.len() + 1
            || (starts_with_move && points.len() > words.len())
            || (starts_with_move && points.first().copied().is_some_and(is_centre))
        {
            return Kind::Moves;
        }
        let is_doubtful = match points[..] {
            [] => words.iter().all(|word| is_mistyped_point(word)),
            [point] if is_opening_code(point) && !starts_with_move => {
                words.iter().any(|word| is_mistyped_point(word))
            }
            _ => {
                starts_with_move
                    || words.len() <= 2 * points.len()
                    || points.iter().copied().any(is_centre)
            }
        };
        if is_doubtful { Kind::Doubtful } else { Kind::Prose }
    }
}

fn is_centre(point: Point) -> bool {
    point == Size::default().centre()
}

/// Renju's openings are called D1 to D13 and I1 to I13.
fn is_opening_code(point: Point) -> bool {
    matches!(point.column(), 3 | 8) && point.row() < 13
}

/// Whether a word looks like one point mistyped, as `jj10` does.
fn is_mistyped_point(word: &str) -> bool {
    word.contains(char::is_numeric) && word.chars().filter(|c| c.is_alphabetic()).count() <= 3
}

/// Whether a word looks like points run together and mistyped, as `h8i9j10kk7` does.
fn is_spoilt_run(word: &str) -> bool {
    let runs = word.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let rows = runs.filter(|run| run[0].is_ascii_digit() && run.len() <= 2).count();
    rows >= 3 && word.is_ascii() && word.bytes().filter(u8::is_ascii_alphabetic).count() <= rows + 3
}
