//! RenjuOffline's `games.xml`, in which each fact of a game is an element.

use tengen_rules::{Color, Rule};

use super::{
    Fault, Game,
    rif::record_of,
    xml::{self, Child},
};
use crate::{Cause, Ending, GameResult, Info, Property, Record, terms::parse_rules};

/// Elements that are kept as text, and the names of their properties.
const KEPT: [(&str, &str); 2] = [("id", "GAMEID"), ("creation_time", "CREATED")];

pub fn games(text: &str) -> impl Iterator<Item = Game> {
    xml::games(text, |at, _, children| game(at, children))
}

fn game(start: usize, children: &[Child]) -> Result<Record, Fault> {
    let child = |name: &str| children.iter().find(|child| child.name == name);
    let text = |name: &str| child(name).map_or("", |child| child.text.trim());
    // A game may have both, and then `board` is what stands on it.
    let board = child("board").filter(|board| !board.text.trim().is_empty());
    let moves = board.or(child("moves")).or(child("board"));
    let record = record_of(&[moves.ok_or(Fault(start, Cause::UnknownXml))?])?;

    let how = match text("winby").to_lowercase().as_str() {
        "resign" => Ending::Resigned,
        "time" | "timeout" => Ending::Time,
        _ => Ending::Played,
    };
    let result = match text("winner").to_lowercase().as_str() {
        "black" => Some(GameResult::win(Color::Black, how)),
        "white" => Some(GameResult::win(Color::White, how)),
        "draw" => Some(GameResult::DRAW),
        _ => text("winby").eq_ignore_ascii_case("draw").then_some(GameResult::DRAW),
    };
    let (named, opening) = parse_rules(text("rule"));
    let is_gomoku = text("rule").to_lowercase().contains("gomoku");
    let rule = named.unwrap_or(if is_gomoku { Rule::Standard } else { Rule::Renju });
    let kept = KEPT.into_iter().filter(|&(element, _)| !text(element).is_empty());
    let info = Info {
        black: text("black").to_owned(),
        white: text("white").to_owned(),
        result,
        opening,
        other: kept.map(|(element, name)| Property::new(name, text(element))).collect(),
        ..Info::default()
    };
    Ok(Record { info, rule: Some(rule), ..record })
}
