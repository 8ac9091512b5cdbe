//! What the tokens of one game say, before any board or rule is asked.

use tengen_rules::{Board, Color, Move, Point, Size};

use crate::{
    Cause, Info, Notes, Record,
    error::quote,
    read::{
        Fault,
        words::{Line, Token, count, not_a_move, place},
    },
};

/// Moves or a set-up. Each move and stone has its offset in the text.
#[derive(Default)]
pub struct Transcript {
    pub info: Info,
    pub size: Option<Size>,
    pub moves: Vec<(usize, Move)>,
    pub set_up: Option<SetUp>,
}

#[derive(Default)]
pub struct SetUp {
    pub stones: Vec<(usize, Point, Color)>,
    pub turn: Option<Color>,
}

impl Transcript {
    pub fn new(text: &str, tokens: &[(usize, Token)], info: Info) -> Result<Transcript, Fault> {
        let mut transcript = Transcript { info, ..Transcript::default() };
        let mut tokens = tokens;
        if let [(_, Token::Size), (at, Token::Number(lines)), rest @ ..] = tokens {
            let lines = lines.to_string();
            transcript.size = Some(lines.parse().map_err(|_| Fault(*at, Cause::BadSize(lines)))?);
            tokens = rest;
        }
        if is_set_up(tokens) {
            transcript.set_up = Some(set_up(text, tokens)?);
        } else {
            transcript.read_moves(text, tokens)?;
        }
        Ok(transcript)
    }

    fn read_moves(&mut self, text: &str, tokens: &[(usize, Token)]) -> Result<(), Fault> {
        let first_move = tokens.iter().position(|(_, token)| token.is_move()).unwrap_or(0);
        let head = &tokens[..first_move];
        let is_numbered = count(head, |token| matches!(token, Token::Number(_))) > 0;
        // Where the first move has no colour, a colour is a choice in Swap2, and binds no move.
        let is_color = |token: Token| matches!(token, Token::Color(_) | Token::Stones(_));
        let colors = |tokens: &[(usize, Token)]| {
            count(tokens, is_color).saturating_sub(count(tokens, |token| token == Token::Turn))
        };
        let is_colored = colors(head) > 0;
        // A lone colour only says who begins.
        let colors_last = colors(tokens) > 1;
        let mut named: Option<Color> = None;
        let mut has_ended = false;
        let mut tokens = tokens.iter().copied();
        while let Some((at, token)) = tokens.next() {
            let played = self.moves.len();
            let due = Color::BOTH[played % 2];
            match token {
                Token::Move(_) if is_colored && named.is_some_and(|color| color != due) => {
                    return Err(Fault(at, Cause::OutOfTurn(played + 1, due)));
                }
                Token::Move(next) if !has_ended => {
                    self.moves.push((at, next));
                    named = named.filter(|_| colors_last);
                }
                Token::End(result) => {
                    has_ended |= result.is_some();
                    self.info.result = result.or(self.info.result);
                }
                Token::Color(color) | Token::Stones(color) => named = Some(color),
                Token::Turn => match tokens.next() {
                    Some((_, Token::Color(color))) if color == due || played == 0 => {}
                    _ => return Err(Fault(at, Cause::Unexpected(quote(&text[at..])))),
                },
                Token::Number(number) if is_numbered || !is_lone_row(number, played) => {}
                Token::EmptyTurn => {}
                _ => return Err(not_a_move(at, &text[at..])),
            }
        }
        Ok(())
    }

    pub fn into_record(self, assumed: Size) -> Result<Record, Fault> {
        let size = self.size.unwrap_or(assumed);
        let mut line = Line::new(size);
        for (at, played) in self.moves {
            line.play(at, played)?;
        }
        let mut record = Record { info: self.info, ..line.finish() };
        if let Some(SetUp { stones, turn }) = self.set_up {
            let mut board = Board::new(size);
            let mut notes = Notes { to_move: turn, ..Notes::default() };
            for (at, point, color) in stones {
                place(&mut board, at, point, color)?;
                notes.set_up.push((point, Some(color)));
            }
            record.tree.set_notes(record.tree.root(), notes);
        }
        Ok(record)
    }
}

/// Whether a number after so many moves counts neither them nor their pairs, and so may be a
/// point that has lost its letter.
fn is_lone_row(number: u32, played: usize) -> bool {
    let counts = [played, played + 1, played / 2 + 1].contains(&(number as usize));
    !counts && number <= Size::MAX.lines() as u32
}

/// "Black: h8 White: i9 Black: j10" is moves, although it has the words of a set-up.
fn is_set_up(tokens: &[(usize, Token)]) -> bool {
    let lists = count(tokens, |token| matches!(token, Token::Stones(_)));
    let moves = count(tokens, Token::is_move);
    let has_turn = count(tokens, |token| token == Token::Turn) > 0;
    if lists == 0 {
        return has_turn && moves == 0;
    }
    let colors = tokens.iter().filter_map(|(_, token)| match token {
        Token::Stones(color) => Some(*color),
        _ => None,
    });
    let alternate = colors.enumerate().all(|(index, color)| color == Color::BOTH[index % 2]);
    let is_numbered = count(tokens, |token| matches!(token, Token::Number(_))) > 0;
    has_turn || !(alternate && lists == moves && (lists > 2 || is_numbered))
}

fn set_up(text: &str, tokens: &[(usize, Token)]) -> Result<SetUp, Fault> {
    let mut set_up = SetUp::default();
    let mut listing: Option<Color> = None;
    let mut tokens = tokens.iter().copied();
    while let Some((at, token)) = tokens.next() {
        match (token, listing) {
            (Token::Stones(color), _) => listing = Some(color),
            (Token::Move(Move::Stone(point)), Some(color)) => {
                set_up.stones.push((at, point, color))
            }
            (Token::Turn, _) => match tokens.next() {
                Some((_, Token::Color(color))) if set_up.turn.is_none_or(|turn| turn == color) => {
                    set_up.turn = Some(color);
                    listing = None;
                }
                _ => return Err(Fault(at, Cause::BadTurn)),
            },
            (Token::End(None), _) => {}
            _ => return Err(not_a_move(at, &text[at..])),
        }
    }
    Ok(set_up)
}
