//! Finds the text that the readers pass over, which saving the records would lose.

use super::{
    numbers, sgf, strings,
    text::lines,
    words::{Token, count, link_at, tokens},
};
use crate::{Format, Record};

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
    let is_link =
        (line.contains("://") || link_at(line).is_some()) && !line.contains(char::is_whitespace);
    if is_link || line.starts_with("{[") {
        return false;
    }
    if let Some((name, _)) = line.strip_prefix('[').and_then(|tag| tag.split_once(" \""))
        && name.chars().all(char::is_alphanumeric)
    {
        return !READ_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name));
    }
    // The reader passes over brackets and comments, so they are opened up to see what they hold.
    let opened =
        line.replace("//", " ").replace(['#', '(', ')', '[', ']', '（', '）', '【', '】'], " ");
    let opened = tokens(0, &opened);
    strings::is_comment(line)
        || line.contains(['!', '?', '！', '？', '{', '｛'])
        || holds_time(line)
        || count(&opened, Token::is_other) > 0
        || count(&opened, Token::is_move) != count(&tokens(0, line), Token::is_move)
}

/// As in `0:05`. The score `1:0` is none.
fn holds_time(line: &str) -> bool {
    let is_time = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b':', b'0'..=b'9', b'0'..=b'9']);
    line.as_bytes().windows(4).any(is_time)
}
