//! The words that stand among moves, in lower case, in each of Tengen's languages.

use tengen_rules::{Color, Move};

use super::Token;
use crate::{Ending, GameResult};

const BLACK: &str =
    "black|黑方|黑棋|黑子|黑|黒番|黒|先手|흑돌|흑|чёрные|черные|чёрных|черных|đen|●|⚫|⬤";
const WHITE: &str = "white|白方|白棋|白子|白番|白|后手|後手|백돌|백|белые|белых|trắng|○|⚪|◯|〇";

/// These follow a colour.
const WINS: &str = "wins|won|win|获胜|獲勝|胜|の勝ち|勝ち|勝|승리|승|выиграли|победили|thắng";
const RESIGNS: &str = "resigns|resigned|认输|認輸|投了|기권|сдались|xin thua";
const WINS_BY_RESIGNATION: &str = "中盘胜|中盤勝|中押し勝ち|불계승";
const TO_MOVE: &str = "to move|to play";

/// These follow "wins".
const ENDINGS: [(&str, Ending); 4] = [
    ("by resignation|by resign", Ending::Resigned),
    ("on time|by timeout|by time", Ending::Time),
    ("by forfeit", Ending::Forfeit),
    ("by five in a row|by five", Ending::Played),
];

const PASS: &str = "pass|パス|패스|пас|bỏ lượt|停一手|虛手|虚手";
const DRAW: &str = "draw|和棋|和局|平局|引き分け|무승부|ничья|hòa|hoà";

/// These lead or number moves, and say nothing themselves. `mark` is C5's judgement of a move.
const FILLERS: &str = "moves|move|then|swap|result|mark|第|手目|手|步|수|ходы|ход|nước";

/// Whether a character is of a script in which words need no space between them.
pub fn is_unspaced(c: char) -> bool {
    c >= '\u{2E80}'
}

/// What follows the first of the words, separated by `|`, that the text starts with.
fn after<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    words.split('|').find_map(|word| {
        let rest = text.strip_prefix(word)?;
        let is_spaced_letter = |c: char| c.is_alphabetic() && !is_unspaced(c);
        let goes_on = word.ends_with(is_spaced_letter) && rest.starts_with(is_spaced_letter);
        let is_move =
            matches!(rest.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]) || rest.starts_with("pass");
        (!goes_on || is_move).then_some(rest)
    })
}

/// The colour that starts the text, and the rest.
pub fn color(text: &str) -> Option<(Color, &str)> {
    let black = after(text, BLACK).map(|rest| (Color::Black, rest));
    black.or_else(|| after(text, WHITE).map(|rest| (Color::White, rest)))
}

/// The result that a colour and the text after it state, and the rest.
pub fn stated_result(color: Color, text: &str) -> Option<(GameResult, &str)> {
    if let Some(rest) = after(text, WINS_BY_RESIGNATION) {
        return Some((GameResult::win(color, Ending::Resigned), rest));
    }
    match after(text, WINS) {
        Some(rest) => {
            let stated = ENDINGS
                .into_iter()
                .find_map(|(words, how)| Some((how, after(rest.trim_start(), words)?)));
            let (how, rest) = stated.unwrap_or((Ending::Played, rest));
            Some((GameResult::win(color, how), rest))
        }
        None => Some((GameResult::win(color.opponent(), Ending::Resigned), after(text, RESIGNS)?)),
    }
}

pub fn after_to_move(text: &str) -> Option<&str> {
    after(text, TO_MOVE)
}

pub fn after_filler(text: &str) -> Option<&str> {
    after(text, FILLERS)
}

/// The token for a word that starts the text, and the rest.
pub fn keyword(text: &str) -> Option<(Token, &str)> {
    for (word, token) in [("turn", Token::Turn), ("size", Token::Size)] {
        if let Some(rest) = text.strip_prefix(word)
            && let Some(rest) = rest.trim_start().strip_prefix(':')
        {
            return Some((token, rest));
        }
    }
    let win = |color: Color| Token::End(Some(GameResult::win(color, Ending::Played)));
    let words = [
        (PASS, Token::Move(Move::Pass)),
        (DRAW, Token::End(Some(GameResult::DRAW))),
        ("1 - 0", win(Color::Black)),
        ("0 - 1", win(Color::White)),
    ];
    words.into_iter().find_map(|(words, token)| Some((token, after(text, words)?)))
}
