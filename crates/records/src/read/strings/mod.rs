//! Moves as people write them, and set-ups: in files, on the clipboard, in links and in commands.

mod c5;
mod layout;
mod links;
mod position;
mod rows;
mod transcript;

use std::iter;

use tengen_rules::Size;

pub use self::{
    layout::Reading,
    position::{PositionError, read_position},
    rows::is_comment,
};
use self::{
    layout::layout,
    rows::{Kind, Row, rows},
    transcript::Transcript,
};
use super::{
    Fault, Game,
    words::{Token, Tokens},
};
use crate::{Cause, Info};

/// Far more than the longest game has.
const MAX_TOKENS: usize = 16_384;

/// The tokens of one game, from all its lines.
struct Passage {
    tokens: Tokens,
    info: Option<Box<Info>>,
    end: usize,
}

impl Passage {
    fn transcribe(self, text: &str) -> Result<Transcript, Fault> {
        Transcript::new(text, &self.tokens, self.info.map(|info| *info).unwrap_or_default())
    }

    /// Makes the game fail at a word that may have been one of its moves.
    fn spoil(&mut self, word: Option<usize>) {
        self.tokens.extend(word.map(|at| (at, Token::Other)));
    }

    /// Whether a line names points, and only such as have been played.
    fn is_discussed_by(&self, row: &Row) -> bool {
        let is_played = |point| self.tokens.iter().any(|(_, token)| token.point() == Some(point));
        row.points().next().is_some() && row.points().all(is_played)
    }
}

/// Whether the text is for this reader. A link alone is, so that it is refused as a link.
pub fn has_moves(text: &str) -> bool {
    rows(text).any(|row| row.kind == Kind::Moves && !row.is_result())
        || links::lone_link(text).is_some()
}

/// Whether each line is a game, beyond doubt.
pub fn is_list(text: &str) -> bool {
    let layout = layout(text, Size::MAX);
    layout.reading == Reading::GameOnEachLine && !layout.is_ambiguous
}

/// The reading that [`games`] takes, if the other is possible too.
pub fn ambiguity(text: &str, size: Size) -> Option<Reading> {
    let layout = layout(text, size);
    layout.is_ambiguous.then_some(layout.reading)
}

pub fn games(text: &str, size: Size) -> impl Iterator<Item = Game> {
    let is_list = layout(text, size).reading == Reading::GameOnEachLine;
    let mut games = passages(text, is_list).peekable();
    let empty_link = if games.peek().is_none() { links::lone_link(text) } else { None };
    let refusal = empty_link.map(|at| (Err(Fault(at, Cause::LinkWithoutMoves)), text.len()));
    games.map(move |passage| game(text, passage, size)).chain(refusal)
}

/// The games of the links in one line of the text, which starts at `at`.
pub fn linked_games(text: &str, at: usize, line: &str) -> Vec<Game> {
    let end = at + line.len();
    let found = links::links(line)
        .filter_map(|link| links::moves(super::text::offset_in(text, link), link));
    found.map(|tokens| game(text, Passage { tokens, info: None, end }, Size::default())).collect()
}

fn game(text: &str, passage: Passage, size: Size) -> Game {
    let end = passage.end;
    (passage.transcribe(text).and_then(|transcript| transcript.into_record(size)), end)
}

fn passages(text: &str, is_list: bool) -> impl Iterator<Item = Passage> {
    let mut rows = rows(text).peekable();
    let mut is_first = true;
    iter::from_fn(move || {
        let mut doubt: Option<usize> = None;
        // A doubtful line above all games that is play, though h8 starts the next.
        let mut begun: Option<usize> = None;
        let first = loop {
            let row = rows.next()?;
            match row.kind {
                Kind::Moves
                    if row.is_turn() && rows.peek().is_some_and(|next| !next.is_set_up()) => {}
                Kind::Moves if !row.is_result() => break row,
                Kind::Doubtful
                    if is_list
                        && (row.leads_with_moves()
                            || !rows.peek().is_some_and(Row::is_opening)) =>
                {
                    break row;
                }
                Kind::Doubtful => {
                    doubt = doubt.or(row.first_word());
                    if is_first && row.leads_with_moves() {
                        begun = begun.or(row.first_word());
                    }
                }
                _ => {}
            }
        };
        let mut is_over = first.ends_game();
        let mut is_set_up = first.is_set_up();
        is_first = false;
        let begun = begun.filter(|_| !first.starts_game && !is_set_up);
        let doubt_above = doubt.take().filter(|_| !first.is_opening()).or(begun);
        let mut game = Passage { tokens: Tokens::new(), info: first.info, end: first.end };
        game.spoil(doubt_above);
        game.tokens.extend(first.tokens);

        let mut prose: Option<usize> = None;
        while let Some(next) =
            rows.next_if(|next| !is_over && !next.starts_game && (!is_list || next.is_result()))
        {
            match next.kind {
                Kind::Doubtful if !game.is_discussed_by(&next) => {
                    doubt = doubt.or(next.first_word())
                }
                Kind::Doubtful | Kind::Prose => prose = prose.or(next.first_word()),
                Kind::Moves => {
                    let has_moves = next.has(Token::is_move);
                    game.spoil(doubt.take());
                    // Without numbers, nothing shows that the words between moves were no move.
                    game.spoil(prose.take().filter(|_| has_moves && !next.is_numbered()));
                    let is_variation = has_moves && next.is_aside && !first.is_aside;
                    game.spoil(is_variation.then_some(next.start));
                    is_set_up |= next.is_set_up();
                    is_over = next.ends_game() || (is_set_up && next.has(|it| it == Token::Turn));
                    game.end = next.end;
                    game.tokens.extend(next.tokens);
                    game.tokens.truncate(MAX_TOKENS);
                }
            }
        }
        // Above another game, a doubtful line is that game's title.
        game.spoil(doubt.filter(|_| rows.peek().is_none()));
        Some(game)
    })
}
