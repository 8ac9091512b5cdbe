//! China's computer-games competition: `{[C5][first][second][result][date][event];B(H,8);W(I,9)}`.

use crate::{
    Info,
    read::{
        text::{after, offset_in},
        words::{Token, Tokens, tokens},
    },
};

/// The header and the moves, if the line that starts at `at` is such a record.
pub fn game(at: usize, line: &str) -> Option<(Info, Tokens)> {
    let rest = after(line.strip_prefix('{')?.trim_start(), "[C5]")?;
    let mut ends = rest.match_indices(';').map(|(end, _)| end);
    let end = ends.find(|&end| end == 0 || rest[..end].trim_end().ends_with(']'));
    let end = end.or_else(|| rest.rfind(']')).unwrap_or(0);
    let (header, moves) = rest.split_at(end);
    let mut fields = header.split('[').skip(1).map(|field| field.split(']').next().unwrap_or(""));
    let [black, white, result, date, event] =
        [(); 5].map(|()| fields.next().unwrap_or("").trim().to_owned());
    let result = match tokens(0, &result)[..] {
        [(_, Token::End(result))] => result,
        _ => None,
    };
    let info = Info { black, white, result, date, event, ..Info::default() };
    Some((info, tokens(at + offset_in(line, moves), moves)))
}
