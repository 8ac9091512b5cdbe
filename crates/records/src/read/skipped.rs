//! Finds the text that the readers pass over, which saving the records would lose.

use super::{numbers, sgf, text::lines};
use crate::{Format, Record};

/// The words of a move string that become part of its record.
const READ_WORDS: [&str; 12] = [
    "pass", "black", "white", "size", "turn", "wins", "won", "resigns", "resigned", "draw",
    "resign", "time",
];
/// The same, in Chinese.
const READ_CHARACTERS: &str = "黑白胜勝和棋";
/// The tags of PlayOK that become part of a record.
const READ_TAGS: [&str; 7] = ["black", "white", "date", "event", "round", "result", "gametype"];

/// `part` runs from the end of the game before to the end of this one.
pub fn in_game(format: Format, part: &str, record: &Record) -> bool {
    match format {
        Format::Sgf => !is_blank(&part[..sgf::start(part).unwrap_or(0)]),
        Format::Psq | Format::Rec | Format::Sav => {
            lines(part).any(|(_, line)| !numbers::is_read(line, &record.info))
        }
        Format::Rif | Format::RenjuOffline => !is_blank(&part[..part.find('<').unwrap_or(0)]),
        _ => lines(part).any(|(_, line)| holds_remark(line)),
    }
}

/// `rest` follows the last game.
pub fn after_games(format: Format, rest: &str) -> bool {
    match format {
        Format::Rif | Format::RenjuOffline => {
            !is_blank(&rest[rest.rfind('>').map_or(0, |at| at + 1)..])
        }
        _ => !is_blank(rest),
    }
}

fn is_blank(text: &str) -> bool {
    lines(text).next().is_none()
}

/// Whether a line among moves is, or holds, a title, a remark or a mark such as `!`.
fn holds_remark(line: &str) -> bool {
    let is_link = line.contains("://") && !line.contains(char::is_whitespace);
    if is_link || line.starts_with("{[") {
        return false;
    }
    if let Some((name, _)) = line.strip_prefix('[').and_then(|tag| tag.split_once(" \""))
        && name.chars().all(char::is_alphanumeric)
    {
        return !READ_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name));
    }
    line.starts_with('#')
        || line.starts_with("//")
        || line.contains(" (")
        || line.contains(" {")
        || line.contains(['!', '?', '！', '？'])
        || line.split(|c: char| !c.is_alphabetic() || READ_CHARACTERS.contains(c)).any(is_remark)
}

/// One letter is a column.
fn is_remark(word: &str) -> bool {
    let is_column = |c: char| c.is_ascii() || matches!(c, 'Ａ'..='ｚ');
    let is_point = word.chars().count() <= 1 && word.chars().all(is_column);
    !is_point && !READ_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
}
