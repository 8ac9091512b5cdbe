//! The XML database of renju.net: tables of players, tournaments and rules, and games that cite them.

use std::collections::HashMap;

use quick_xml::events::{BytesStart, Event};
use tengen_rules::{Color, Opening, Rule, Size};

use super::{
    Fault, Game, MAX_GAMES,
    text::with_line_feeds,
    words::{Line, Token, not_a_move, tokens},
    xml::{self, Child, Events, attributes, is},
};
use crate::{Cause, Ending, GameResult, Info, Notes, Property, Record, terms::parse_rules};

/// Attributes whose meaning is not confirmed; they are kept as text.
const KEPT: [&str; 4] = ["alt", "swap", "btime", "wtime"];

#[derive(Default)]
struct Tables {
    players: HashMap<String, String>,
    /// The name, the first day and the rule.
    tournaments: HashMap<String, [String; 3]>,
    rules: HashMap<String, (Option<Rule>, Option<Opening>)>,
}

impl Tables {
    /// A pass of its own, so that the tables may stand anywhere.
    fn read(text: &str, start: usize) -> Tables {
        let mut tables = Tables::default();
        let mut events = Events::from(text, start..text.len());
        while tables.players.len() + tables.tournaments.len() + tables.rules.len() < MAX_GAMES {
            match events.next() {
                Ok((_, Event::Eof)) => break,
                Ok((_, Event::Start(element))) => {
                    // A bad entry only leaves a gap in its table.
                    let _ = tables.add(&element);
                }
                _ => {}
            }
        }
        tables
    }

    fn add(&mut self, element: &BytesStart<'_>) -> Result<(), Cause> {
        if is(element, "player") {
            let [id, name, surname] = attributes(element, ["id", "name", "surname"])?;
            self.players.insert(id, format!("{name} {surname}").trim().to_owned());
        } else if is(element, "tournament") {
            let [id, rest @ ..] = attributes(element, ["id", "name", "start", "rule"])?;
            self.tournaments.insert(id, rest);
        } else if is(element, "rule") {
            let [id, name, category] = attributes(element, ["id", "name", "category"])?;
            let (named, opening) = parse_rules(&name);
            let rule = match &*category {
                "1" => Some(Rule::Renju),
                "2" => named.filter(|&rule| rule != Rule::Renju).or(Some(Rule::Standard)),
                _ => named,
            };
            self.rules.insert(id, (rule, opening));
        }
        Ok(())
    }

    fn header(&self, game: &BytesStart<'_>) -> Result<(Info, Option<Rule>), Cause> {
        let [black, white, tournament, round, rule, score] =
            attributes(game, ["black", "white", "tournament", "round", "rule", "bresult"])?;
        let [black, white] =
            [black, white].map(|id| self.players.get(&id).cloned().unwrap_or_default());
        let [event, date, usual] = self.tournaments.get(&tournament).cloned().unwrap_or_default();
        let rules = self.rules.get(&rule).or_else(|| self.rules.get(&usual));
        let (rule, opening) = rules.copied().unwrap_or_default();
        let result = match score.replace(',', ".").parse::<f32>() {
            Ok(1.0) => Some(GameResult::win(Color::Black, Ending::Played)),
            Ok(0.0) => Some(GameResult::win(Color::White, Ending::Played)),
            Ok(0.5) => Some(GameResult::DRAW),
            _ => None,
        };
        let kept = KEPT.iter().zip(attributes(game, KEPT)?).filter(|kept| !kept.1.is_empty());
        let other = kept.map(|(name, value)| Property::new(&name.to_uppercase(), &value)).collect();
        Ok((Info { black, white, result, date, event, round, opening, time: None, other }, rule))
    }
}

pub fn games(text: &str) -> impl Iterator<Item = Game> {
    let tables = Tables::read(text, xml::start(text).unwrap_or(0));
    xml::games(text, move |at, element, children| game(at, element, children, &tables))
}

fn game(
    start: usize,
    element: &BytesStart<'_>,
    children: &[Child],
    tables: &Tables,
) -> Result<Record, Fault> {
    let (info, rule) = tables.header(element).map_err(|cause| Fault(start, cause))?;
    let lists: Vec<&Child> = children.iter().filter(|child| child.name == "move").collect();
    // A game that was not played has a result and no moves. With neither, it is no game of ours.
    if lists.is_empty() && info.result.is_none() {
        return Err(Fault(start, Cause::UnknownXml));
    }
    let mut record = Record { info, rule, ..record_of(&lists)? };
    let comments = children.iter().filter(|child| child.name == "info");
    let comments: Vec<&str> = comments.map(|child| child.text.trim()).collect();
    let notes = Notes { comment: with_line_feeds(&comments.join("\n")), ..Notes::default() };
    record.tree.set_notes(record.tree.root(), notes);
    Ok(record)
}

/// The game whose moves are the text of these elements.
pub fn record_of(lists: &[&Child]) -> Result<Record, Fault> {
    let mut line = Line::new(Size::default());
    for list in lists {
        let moves = &list.text;
        let moves_at = list.at;
        if list.has_parts && moves.trim().is_empty() {
            return Err(Fault(moves_at, Cause::UnknownXml));
        }
        for (at, token) in tokens(0, moves) {
            match token {
                Token::Move(played) => line.play(moves_at + at, played)?,
                _ => return Err(not_a_move(moves_at + at, &moves[at..])),
            }
        }
    }
    Ok(line.finish())
}
