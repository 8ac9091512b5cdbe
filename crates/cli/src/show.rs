//! The `show` command.

use std::path::Path;

use serde::Serialize;
use tengen_records::{Assumed, Collection, Format, Record};
use tengen_rules::{Color, Move, Opening, Rule, Size};
use tengen_text::{Phrase, phrase};

use crate::{
    judge::{result_name, result_phrase},
    positions::{Run, print},
    record_file::{ReadArgs, report},
};

#[derive(Serialize)]
struct Shown {
    games: Vec<Game>,
    format: Format,
    encoding: &'static str,
    errors: Vec<String>,
    /// The place of each of `games` in the file, from 1.
    numbers: Vec<usize>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Game {
    rule: Rule,
    size: Size,
    black: String,
    white: String,
    result: Option<&'static str>,
    moves: Vec<Move>,
    nodes: usize,
    /// Neither the file nor `--rule` gave one.
    rule_assumed: bool,
    opening: Option<Opening>,
    date: String,
    event: String,
    #[serde(skip)]
    winner: Option<Option<Color>>,
}

pub fn show(run: &Run, path: &Path, reading: &ReadArgs, assumed: Assumed) -> Result<(), Phrase> {
    let Collection { format, encoding, records, errors, numbers, warnings, .. } =
        reading.read(path, assumed)?;
    let games = records.into_iter().map(Game::of);
    if run.json {
        let errors = errors.iter().map(|error| run.language.say(error.clone())).collect();
        let warnings = warnings.iter().map(|warning| run.language.say(warning)).collect();
        let shown = Shown {
            games: games.collect(),
            format,
            encoding: encoding.name(),
            errors,
            numbers,
            warnings,
        };
        print(&serde_json::to_string(&shown).expect("it holds only strings and numbers"))?;
    } else {
        for (number, game) in numbers.into_iter().zip(games) {
            let facts = game.describe(number).map(|fact| run.language.say(fact) + "\n");
            let moves: Vec<String> = game.moves.iter().map(Move::to_string).collect();
            if !print(&(facts.collect::<String>() + &moves.join(" ")))? {
                break;
            }
        }
    }
    report(path, &errors)
}

impl Game {
    fn of(mut record: Record) -> Game {
        let rule_assumed = record.rule.is_none();
        let rule = *record.rule.get_or_insert_default();
        let winner = record.result().map(|result| result.winner);
        let Record { info, size, tree, .. } = record;
        Game {
            rule,
            size,
            black: info.black,
            white: info.white,
            result: winner.map(result_name),
            moves: tree.main_moves().map(|play| play.1).collect(),
            nodes: tree.move_count(),
            rule_assumed,
            opening: info.opening,
            date: info.date,
            event: info.event,
            winner,
        }
    }

    fn describe(&self, game: usize) -> impl Iterator<Item = Phrase> {
        let rule = match phrase!(self.rule) {
            rule if self.rule_assumed => phrase!("show-assumed", rule = rule),
            rule => rule,
        };
        let lines = self.size.lines();
        let moves = self.moves.len();
        let nodes = self.nodes;
        let heading = phrase!(
            "show-game",
            game = game,
            rule = rule,
            lines = lines,
            moves = moves,
            nodes = nodes
        );
        let players = (Color::BOTH.into_iter().zip([&self.black, &self.white]))
            .filter(|(_, name)| !name.is_empty())
            .map(|(color, name)| {
                phrase!("show-player", color = phrase!(color), name = name.as_str())
            });
        [heading].into_iter().chain(players).chain(self.winner.map(result_phrase))
    }
}
