//! The formats that give each move a line of numbers: PSQ, `.rec` and `.sav`.

use std::iter;

use tengen_rules::{Color, Move, Rule, Size};

use super::{
    Fault, Game, MAX_NODES,
    text::{after, lines},
};
use crate::{
    Cause, Ending, GameResult, Info, Notes, Record, Tree, coordinates::point_at, error::quote,
};

type Line<'a> = (usize, &'a str);

/// Two names, the end code and the result, with room for lines of other programs.
const MAX_TRAILER_LINES: usize = 16;

/// `None` unless the line holds one to three numbers and nothing else.
pub fn numbers(line: &str) -> Option<Vec<i64>> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"');
    let parts = line.split(is_separator).filter(|part| !part.is_empty());
    let numbers: Vec<i64> = parts.take(4).map(|part| part.parse().ok()).collect::<Option<_>>()?;
    (1..=3).contains(&numbers.len()).then_some(numbers)
}

fn count(line: &str) -> usize {
    numbers(line).map_or(0, |numbers| numbers.len())
}

/// How a format counts.
#[derive(Clone, Copy)]
enum Counting {
    FromOne,
    FromZero,
    RowFirst,
}

/// Reads lines of moves, and returns the few lines that follow them.
fn moves<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    size: Size,
    counting: Counting,
) -> Result<(Tree, Vec<Line<'a>>), Fault> {
    let mut tree = Tree::default();
    let mut node = tree.root();
    let mut color = Color::Black;
    let mut trailer: Vec<Line<'a>> = Vec::new();
    for (at, line) in lines {
        let numbers = numbers(line).unwrap_or_default();
        let [first, second, ref spent @ ..] = numbers[..] else {
            trailer.extend((trailer.len() < MAX_TRAILER_LINES).then_some((at, line)));
            continue;
        };
        if let Some(&(at, broken)) = trailer.first() {
            // Only what follows the end code may be anything.
            let ends = trailer.iter().take(3).skip(1).any(|line| count(line.1) == 1);
            if ends || self::numbers(broken) == Some(vec![-1]) {
                trailer.extend((trailer.len() < MAX_TRAILER_LINES).then_some((at, line)));
                continue;
            }
            return Err(Fault(at, Cause::NotAMove(quote(broken))));
        }
        let [first, second] = [first, second].map(|number| number.clamp(-1, 99) as i32);
        let point = match counting {
            Counting::FromOne => point_at(size, first - 1, second - 1),
            Counting::FromZero => point_at(size, first, second),
            Counting::RowFirst => point_at(size, second, first),
        };
        let point = point.ok_or_else(|| Fault(at, Cause::OffBoard(quote(line), size)))?;
        if tree.id_count() > MAX_NODES / 8 {
            return Err(Fault(at, Cause::TooManyNodes));
        }
        node = tree.add(node, Some((color, Move::Stone(point))));
        color = color.opponent();
        let spent_ms = spent.first().and_then(|&ms| u32::try_from(ms).ok()).filter(|&ms| ms > 0);
        tree.set_notes(node, Notes { spent_ms, ..Notes::default() });
    }
    // A last move that is mistyped or cut off is neither a name nor an end code.
    let is_broken = |line: &str| {
        line.split_once(',').is_some_and(|(x, _)| count(x) == 1) && numbers(line) != Some(vec![-1])
    };
    match trailer.first() {
        Some(&(at, line)) if is_broken(line) => Err(Fault(at, Cause::NotAMove(quote(line)))),
        _ => Ok((tree, trailer)),
    }
}

/// The width, the height, and the rest of the line.
fn psq_header(line: &str) -> Option<(&str, &str, &str)> {
    let (width, rest) = after(line, "piskvorky")?.split_once(['x', 'X'])?;
    let rest = rest.trim_start();
    let (height, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    (count(width) == 1).then_some((width.trim(), height, rest))
}

pub fn is_psq_header(line: &str) -> bool {
    psq_header(line).is_some()
}

/// Files that have been joined end to end make a collection.
pub fn psq_games(text: &str) -> impl Iterator<Item = Game> {
    let mut lines = lines(text).peekable();
    iter::from_fn(move || {
        let (at, header) = lines.find_map(|(at, line)| Some((at, psq_header(line)?)))?;
        let game = psq(at, header, iter::from_fn(|| lines.next_if(|line| !is_psq_header(line.1))));
        Some((game, lines.peek().map_or(text.len(), |line| line.0)))
    })
}

fn psq<'a>(
    at: usize,
    (width, height, rest): (&str, &str, &str),
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<Record, Fault> {
    let size = square(at, width, height)?;
    let (tree, trailer) = moves(lines, size, Counting::FromOne)?;
    let (names, ending) = match trailer[..] {
        [(_, first), (_, second), (_, code), ..]
            if count(code) == 1 && result_line(second).is_none() =>
        {
            ([first, second], &trailer[2..])
        }
        [(_, first), (_, second), ..] if count(first) == 0 && count(second) == 0 => {
            ([first, second], &trailer[2..])
        }
        _ => ([""; 2], &trailer[..]),
    };
    let [mut black, mut white] =
        names.map(|name| if name == "?" { String::new() } else { name.to_owned() });
    if rest.split([',', ';']).nth(2).is_some_and(|began| began.trim() == "1") {
        std::mem::swap(&mut black, &mut white);
    }
    let mut record =
        Record { info: Info { black, white, ..Info::default() }, size, rule: None, tree };
    // An end code that a spreadsheet has padded, `0,,`, is not a draw.
    let has_code = ending.first().is_some_and(|line| count(line.1) == 1);
    let mut after_code = ending.iter().skip(usize::from(has_code));
    if let Some((stated, event)) = after_code.find_map(|line| result_line(line.1)) {
        // GomocupJudge always names its tournament.
        let result = if event.is_empty() { stated } else { by_color(&mut record, stated) };
        record.info.result = Some(result);
        record.info.event = event.to_owned();
    }
    Ok(record)
}

/// GomocupJudge's last line: 1 for Black's win, 2 for White's or 0 for a draw, and the event.
pub fn result_line(line: &str) -> Option<(GameResult, &str)> {
    let (number, event) = line.trim_matches('"').split_once([',', ';', '\t'])?;
    let result = match number.trim().trim_matches('"') {
        "0" => GameResult::DRAW,
        "1" => GameResult::win(Color::Black, Ending::Played),
        "2" => GameResult::win(Color::White, Ending::Played),
        _ => return None,
    };
    Some((result, event.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"'))))
}

/// After a set opening of an odd length, GomocupJudge numbers the engines and not the colours. In
/// its games, though, the winner has always made the last move, be it a five or not.
fn by_color(record: &mut Record, stated: GameResult) -> GameResult {
    if stated.winner.is_none() {
        return stated;
    }
    let tree = &record.tree;
    let is_timed = |node| tree.notes(node).is_some_and(|notes| notes.spent_ms.is_some());
    let opening = tree.main_line().skip(1).position(is_timed);
    if opening.is_some_and(|stones| stones >= 3 && stones % 2 == 1) {
        return GameResult { winner: tree.main_moves().last().map(|(color, _)| color), ..stated };
    }
    // An instant reply looks like one more stone of the opening, so a five decides.
    let rule = record.rule.replace(Rule::Standard);
    let five = record.result().filter(|result| result.winner.is_some());
    record.rule = rule;
    five.unwrap_or(stated)
}

/// Whether a line of a game went into its record.
pub fn is_read(line: &str, info: &Info) -> bool {
    count(line) > 0
        || is_psq_header(line)
        || ["?", info.black.as_str(), info.white.as_str()].contains(&line)
        || result_line(line).is_some_and(|(_, event)| event == info.event)
}

fn square(at: usize, width: &str, height: &str) -> Result<Size, Fault> {
    let size = width.parse().ok().filter(|_| width == height);
    size.ok_or_else(|| Fault(at, Cause::BadSize(quote(&format!("{width}x{height}")))))
}

fn is_rec_move(line: &str) -> bool {
    count(line) == 3 && line.contains([',', ';', '\t']) && !line.contains('-')
}

/// It has no signature: at least a name, then a move, then a move or the end code.
pub fn is_rec(text: &str) -> bool {
    let names = lines(text).take_while(|line| !is_rec_move(line.1)).count();
    names > 0 && lines(text).nth(names + 1).is_some_and(|line| count(line.1) % 2 == 1)
}

pub fn rec(text: &str) -> Result<Record, Fault> {
    let size = Size::try_from(20).unwrap_or_default();
    // A first move that is mistyped must not pass for a name.
    let is_name = |line: &str| line.split([',', ';']).filter(|field| count(field) == 1).count() < 2;
    let names = lines(text).take_while(|line| !is_rec_move(line.1) && is_name(line.1)).count();
    let name = |back: usize| {
        let line = names.checked_sub(2).and_then(|first| lines(text).nth(first + back));
        line.map_or(String::new(), |line| line.1.to_owned())
    };
    let (tree, _) = moves(lines(text).skip(names), size, Counting::FromZero)?;
    let info = Info { black: name(0), white: name(1), ..Info::default() };
    Ok(Record { info, size, rule: None, tree })
}

fn sav_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines(text).skip_while(|line| count(line.1) == 0)
}

/// Three lone numbers, and then pairs.
pub fn is_sav(text: &str) -> bool {
    let counts: Vec<usize> = sav_lines(text).take(4).map(|line| count(line.1)).collect();
    matches!(counts[..], [1, 1, 1] | [1, 1, 1, 2])
}

pub fn sav(text: &str) -> Result<Record, Fault> {
    let mut lines = sav_lines(text);
    let [(at, height), (_, width), (_, stated)] =
        [(); 3].map(|()| lines.next().unwrap_or_default());
    let size = square(at, width, height)?;
    let stated: usize = stated.parse().map_err(|_| Fault(at, Cause::Unexpected(quote(stated))))?;
    let (tree, trailer) = moves(lines.take(stated), size, Counting::RowFirst)?;
    match trailer.first() {
        Some(&(at, line)) => Err(Fault(at, Cause::NotAMove(quote(line)))),
        None if tree.move_count() < stated => Err(Fault(text.len(), Cause::CutShort)),
        None => Ok(Record { size, tree, ..Record::default() }),
    }
}
