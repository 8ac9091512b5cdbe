//! Rules, openings and results, as files spell them.

use tengen_rules::{Color, Opening, Rule};

use crate::{Ending, GameResult};

fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "Freestyle",
        Rule::Standard => "Standard",
        Rule::Renju => "Renju",
        Rule::Caro => "Caro",
        Rule::CaroOverline => "Caro-overline",
    }
}

fn opening_name(opening: Opening) -> &'static str {
    match opening {
        Opening::Free => "Free opening",
        Opening::Centre => "Centre",
        Opening::Pro => "Pro",
        Opening::LongPro => "Long Pro",
        Opening::Swap => "Swap",
        Opening::Swap1 => "Swap1",
        Opening::Swap2 => "Swap2",
        Opening::Rif => "RIF",
        Opening::Yamaguchi => "Yamaguchi",
        Opening::Soosyrv8 => "Soosyrv-8",
        Opening::Taraguchi10 => "Taraguchi-10",
    }
}

pub fn rules_text(rule: Option<Rule>, opening: Option<Opening>) -> String {
    let names = [rule.map(rule_name), opening.map(opening_name)];
    names.into_iter().flatten().collect::<Vec<&str>>().join(", ")
}

/// Finds names in free text, however they are spaced or hyphenated; or reads Gomocup's number.
pub fn parse_rules(text: &str) -> (Option<Rule>, Option<Opening>) {
    let words = |text: &str| -> Vec<String> {
        let parts = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        parts.take(32).map(str::to_lowercase).collect()
    };
    let single = words(text);
    let pairs: Vec<String> = single.windows(2).map(<[String]>::concat).collect();
    let has = |name: &str| {
        let name = words(name).concat();
        single.contains(&name) || pairs.contains(&name)
    };
    let openings = Opening::ALL.into_iter().filter(|&opening| has(opening_name(opening)));
    // "Long Pro" holds "Pro", and "Swap 2" holds "Swap".
    let opening = openings.max_by_key(|&opening| opening_name(opening).len());
    let rule = match text.trim() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" | "连珠" | "連珠" | "有禁手" => Some(Rule::Renju),
        "8" => Some(Rule::CaroOverline),
        "9" => Some(Rule::Caro),
        // "Standard Renju" is Renju.
        _ => Rule::ALL.into_iter().rev().find(|&rule| has(rule_name(rule))),
    };
    let is_renju = opening.is_some_and(Opening::has_offers);
    (rule.or(is_renju.then_some(Rule::Renju)), opening)
}

/// In SGF's spelling.
pub fn result_text(result: GameResult) -> String {
    let how = match result.how {
        Ending::Played => "",
        Ending::Resigned => "R",
        Ending::Time => "T",
        Ending::Forfeit => "F",
    };
    match result.winner {
        Some(Color::Black) => format!("B+{how}"),
        Some(Color::White) => format!("W+{how}"),
        None => "0".to_owned(),
    }
}

/// One word in lower case. A bare `0` is a draw only in SGF, so it is not read here.
pub fn parse_result(word: &str) -> Option<GameResult> {
    let (winner, how) = match word {
        "1-0" | "1:0" | "黑胜" | "黑勝" => (Color::Black, ""),
        "0-1" | "0:1" | "白胜" | "白勝" => (Color::White, ""),
        "1/2-1/2" | "1/2" | "½-½" | "0.5-0.5" | "0.5:0.5" | "draw" | "b+draw" | "w+draw"
        | "和棋" => {
            return Some(GameResult::DRAW);
        }
        _ => match word.split_at_checked(2)? {
            ("b+", how) => (Color::Black, how),
            ("w+", how) => (Color::White, how),
            _ => return None,
        },
    };
    let how = match how {
        "r" | "resign" => Ending::Resigned,
        "t" | "time" => Ending::Time,
        "f" | "forfeit" => Ending::Forfeit,
        _ => Ending::Played,
    };
    Some(GameResult::win(winner, how))
}
