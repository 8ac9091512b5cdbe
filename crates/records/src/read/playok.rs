//! PlayOK's text: tags that name the two seats, then turns, some of which choose colours.

use std::iter;

use data_encoding::BASE64_NOPAD;
use percent_encoding::percent_decode_str;
use tengen_rules::{Color, Opening, Rule, Size};

use super::{
    Fault, Game, strings,
    text::{after, lines, offset_in},
    words::{Line, Token, not_a_move, tokens},
};
use crate::{Cause, GameResult, Info, Record, error::quote, terms::parse_result};

const LINK: &str = "?g=gm";

fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix(']')?.trim().split_once(' ')?;
    let value = value.trim().strip_prefix(['"', '“'])?.strip_suffix(['"', '”'])?;
    name.chars().all(char::is_alphanumeric).then_some((name, value))
}

pub fn is_start(line: &str) -> bool {
    tag(line).is_some() || line.contains(LINK)
}

pub fn games(text: &str) -> Box<dyn Iterator<Item = Game> + '_> {
    if lines(text).any(|line| tag(line.1).is_some()) {
        return Box::new(tagged(text));
    }
    Box::new(lines(text).flat_map(move |(at, line)| {
        // Other sites' links may stand in the same list.
        let mut games = strings::linked_games(text, at, line);
        for rest in line.split(LINK).skip(1) {
            let at = offset_in(text, rest);
            games.push((link(rest).map_err(|cause| Fault(at, cause)), at + rest.len()));
        }
        games
    }))
}

/// A link carries bare moves after `+`, or a whole record in Base64 after `.`. Any other only
/// names a game on the site.
fn link(rest: &str) -> Result<Record, Cause> {
    let data = rest.split(|c: char| !c.is_ascii_graphic() || "#&\"'`<>()[]".contains(c)).next();
    let data = data.unwrap_or_default().trim_end_matches(['.', ',', ';', '!', '?']);
    let data = percent_decode_str(data).decode_utf8_lossy().replace('-', "+").replace('_', "/");
    let text = match data.split_at_checked(1) {
        Some(("+" | " ", moves)) if !moves.is_empty() => moves.replace('+', " "),
        Some((".", base64)) => {
            let bytes = BASE64_NOPAD.decode(base64.trim_end_matches('=').as_bytes());
            String::from_utf8_lossy(&bytes.map_err(|_| Cause::Unexpected(quote(rest)))?)
                .into_owned()
        }
        _ => return Err(Cause::LinkWithoutMoves),
    };
    let tags = lines(&text).filter_map(|l| tag(l.1));
    let turns = lines(&text).filter(|l| tag(l.1).is_none());
    let header = tags.fold(Header::default(), |header, tag| header.with(0, tag));
    game(&text, header, turns).map_err(|fault| fault.1)
}

fn tagged(text: &str) -> impl Iterator<Item = Game> {
    let mut lines = lines(text).peekable();
    iter::from_fn(move || {
        let (at, first) = lines.find_map(|(at, line)| Some((at, tag(line)?)))?;
        let mut header = Header::default().with(at, first);
        // A game with no moves ends where its first tag comes again.
        let is_ours =
            |line: &str| line.starts_with('[') && tag(line).is_none_or(|t| t.0 != first.0);
        let mut broken: Option<Fault> = None;
        while let Some((at, line)) = lines.next_if(|line| is_ours(line.1)) {
            match tag(line) {
                Some(tag) => header = header.with(at, tag),
                None => broken = broken.or(Some(Fault(at, Cause::Unexpected(quote(line))))),
            }
        }
        let game = game(text, header, iter::from_fn(|| lines.next_if(|l| tag(l.1).is_none())));
        Some((broken.map_or(game, Err), lines.peek().map_or(text.len(), |line| line.0)))
    })
}

/// The tags. Here "Black" is the seat that opens, whichever colour it ends up with.
#[derive(Default)]
struct Header<'a> {
    info: Info,
    size: Option<(usize, &'a str)>,
}

impl<'a> Header<'a> {
    fn with(mut self, at: usize, (name, value): (&str, &'a str)) -> Header<'a> {
        let known = if matches!(value, "?" | "-") { String::new() } else { value.to_owned() };
        match &*name.to_ascii_lowercase() {
            "black" => self.info.black = known,
            "white" => self.info.white = known,
            "date" => self.info.date = known,
            "event" => self.info.event = known,
            "round" => self.info.round = known,
            "result" => self.info.result = parse_result(value),
            "gametype" => self.size = value.split(',').nth(1).map(|size| (at, size.trim())),
            _ => {}
        }
        self
    }
}

fn game<'a>(
    text: &str,
    Header { mut info, size }: Header<'_>,
    turns: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Record, Fault> {
    let size: Size = size.map_or(Ok(Size::default()), |(at, size)| {
        size.parse().map_err(|_| Fault(at, Cause::BadSize(quote(size))))
    })?;
    let mut line = Line::new(size);
    let mut turn: usize = 0;
    let mut is_swapped = false;
    for (at, token) in
        turns.filter(|l| after(l.1, "http").is_none()).flat_map(|(at, l)| tokens(at, l))
    {
        match token {
            Token::Move(played) => line.play(at, played)?,
            // Only a choice tells who has which colour: an empty turn shifts the stones' slots.
            Token::Color(color) => {
                is_swapped = turn % 2 != color as usize;
                info.opening = Some(Opening::Swap2);
            }
            Token::EmptyTurn => {}
            Token::Number(_) => continue,
            Token::End(result) => {
                info.result = result.or(info.result);
                break;
            }
            _ => return Err(not_a_move(at, &text[at..])),
        }
        turn += 1;
    }
    if is_swapped {
        std::mem::swap(&mut info.black, &mut info.white);
        let swap = |stated: GameResult| GameResult {
            winner: stated.winner.map(Color::opponent),
            ..stated
        };
        info.result = info.result.map(swap);
    }
    Ok(Record { info, rule: Some(Rule::Standard), ..line.finish() })
}
