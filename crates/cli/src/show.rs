//! The `show` command, and the opening of a record, which `convert` and `review` share.

use std::path::Path;

use serde::Serialize;
use tengen_records::{
    Assumed, Collection, Encoding, Format, ReadError, ReadWarning, Record, load, read_assuming,
};
use tengen_rules::{Color, Move, Opening, Rule, Size};
use tengen_text::{Language, Phrase, phrase};

use crate::{
    judge::{result_name, result_phrase},
    positions::{Run, print},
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

/// The flags of every command that reads a record.
#[derive(clap::Args)]
pub struct ReadArgs {
    /// Read the file in this encoding, such as gbk, big5, shift_jis or windows-1251 [default: a guess]
    #[arg(long, value_name = "NAME", value_parser = encoding_named)]
    from_encoding: Option<&'static Encoding>,
}

impl ReadArgs {
    /// Reads a record, and prints its warnings on standard error in the language of `assumed`.
    pub fn read(&self, path: &Path, assumed: Assumed) -> Result<Collection, Phrase> {
        let assumed = Assumed { encoding: self.from_encoding, ..assumed };
        let collection = crate::with_spinner(|| read_assuming(&load(path)?, assumed));
        let collection = collection.map_err(|error| in_file(path, phrase!(error)))?;
        let language = assumed.language.unwrap_or_else(Language::of_system);
        for warning in &collection.warnings {
            crate::warn(language, in_file(path, phrase!(warning)));
        }
        if collection.warnings.iter().any(ReadWarning::is_about_encoding) {
            crate::warn(language, phrase!("show-name-encoding"));
        }
        Ok(collection)
    }
}

/// For clap.
pub fn encoding_named(name: &str) -> Result<&'static Encoding, &'static str> {
    tengen_records::encoding_named(name).ok_or("no encoding has this name")
}

pub fn in_file(path: &Path, why: Phrase) -> Phrase {
    phrase!("record-in-file", path = path, why = why)
}

/// Bad games fail a command only once the good ones have been dealt with.
pub fn report(path: &Path, errors: &[ReadError]) -> Result<(), Phrase> {
    errors.first().map_or(Ok(()), |first| {
        let why = phrase!(first.clone());
        Err(in_file(path, phrase!("show-bad-games", count = errors.len(), why = why)))
    })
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
        let (lines, moves, nodes) = (self.size.lines(), self.moves.len(), self.nodes);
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
