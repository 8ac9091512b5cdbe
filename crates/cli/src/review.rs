//! The `review` command.

use std::{path::PathBuf, sync::atomic::AtomicBool, time::Duration};

use indicatif::ProgressBar;
use serde::Serialize;
use tengen_coach::{Decision, DecisionKind, MoveList, MoveVerdict, Review, ReviewedMove, Reviewer};
use tengen_engine::SolverLimits;
use tengen_records::{Assumed, Collection, Record};
use tengen_rules::{Color, Move, Symmetry};
use tengen_text::{Language, Phrase, phrase};

use crate::{
    positions::{Run, print},
    record_file::{ReadArgs, in_file, report},
};

#[derive(clap::Args)]
pub struct Options {
    /// A record in any format
    file: PathBuf,
    /// Which game of a collection, by its place in the file, from 1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    game: u32,
    /// The effort for each move; the same number gives the same review [default: 400000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// About the most time for each move, in place of the usual nodes; reviews then vary
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u32).range(1..))]
    time_ms: Option<u32>,
    #[command(flatten)]
    reading: ReadArgs,
}

impl Options {
    fn effort(&self) -> SolverLimits {
        match (self.nodes, self.time_ms) {
            (None, None) => Reviewer::DEFAULT_EFFORT,
            (nodes, ms) => {
                SolverLimits { time: ms.map(|ms| Duration::from_millis(ms.into())), nodes }
            }
        }
    }
}

#[derive(Serialize)]
struct Reviewed {
    moves: Vec<Entry>,
    accuracy: Accuracy,
    /// The move's number, from 1.
    turning_point: Option<usize>,
    opening: Vec<DecisionEntry>,
}

/// A choice of the opening rule.
#[derive(Serialize)]
struct DecisionEntry {
    kind: &'static str,
    /// The number of the move that it goes with.
    number: usize,
    /// The colour that whoever decided went on to play.
    color: Option<Color>,
    verdict: Option<MoveVerdict>,
    reason: String,
}

#[derive(Serialize)]
struct Accuracy {
    black: Option<u32>,
    white: Option<u32>,
}

#[derive(Serialize)]
struct Entry {
    #[serde(rename = "move")]
    played: Move,
    verdict: Option<MoveVerdict>,
    best: Move,
    reason: String,
    /// Black's after the move, in percent.
    chance: Option<u32>,
}

pub fn review(run: &Run, options: &Options, assumed: Assumed) -> Result<(), Phrase> {
    let path = options.file.as_path();
    let collection = options.reading.read(path, assumed)?;
    let mut record =
        game_at(&collection, options.game as usize).map_err(|why| in_file(path, why))?.clone();
    record.info.opening.get_or_insert(run.rules.opening);
    let move_list =
        MoveList::through(&record, record.tree.root()).map_err(|why| in_file(path, why))?;
    let progress = ProgressBar::new(move_list.moves().len() as u64);
    let review = Reviewer::new(options.effort())
        .review(&move_list, &AtomicBool::new(false), &mut |done| progress.set_position(done as u64))
        .expect("nothing stops it");
    progress.finish_and_clear();
    let reviewed = Reviewed::of(&review, run.language);
    print(&if run.json {
        serde_json::to_string(&reviewed).expect("it holds only strings and numbers")
    } else {
        reviewed.for_people(run.language)
    })?;
    if let Some(note) = move_list.shortfall() {
        crate::warn(run.language, note);
    }
    report(path, &collection.errors)
}

/// The game at this place in the file, from 1, or why it cannot be had.
fn game_at(collection: &Collection, number: usize) -> Result<&Record, Phrase> {
    let Collection { records, numbers, errors, .. } = collection;
    let good_before = numbers.partition_point(|&place| place < number);
    if numbers.get(good_before) == Some(&number) {
        return Ok(&records[good_before]);
    }
    // Each place holds a record or an error, and both lists are in the file's order.
    Err(match errors.get(number - 1 - good_before) {
        Some(error) => phrase!(error.clone()),
        None => phrase!("review-no-such-game", count = records.len() + errors.len()),
    })
}

impl Reviewed {
    fn of(review: &Review, language: Language) -> Reviewed {
        let entry = |reviewed: &ReviewedMove| Entry {
            played: reviewed.played,
            verdict: reviewed.verdict,
            best: reviewed.best(),
            reason: language.say(reviewed.sentence(Symmetry::IDENTITY)),
            chance: reviewed.black_chance().map(|chance| (100.0 * chance).round() as u32),
        };
        let decision = |decision: &Decision| DecisionEntry {
            kind: match decision.kind {
                DecisionKind::Color { .. } => "color",
                DecisionKind::Offers { .. } => "offers",
                DecisionKind::Pick { .. } => "pick",
            },
            number: decision.index + 1,
            color: decision.color(),
            verdict: decision.verdict,
            reason: language.say(decision.sentence(|point| point)),
        };
        let [black, white] =
            Color::BOTH.map(|color| review.accuracy(color).map(|it| it.round() as u32));
        Reviewed {
            moves: review.moves.iter().map(entry).collect(),
            accuracy: Accuracy { black, white },
            turning_point: review.turning_point().map(|index| index + 1),
            opening: review.decisions.iter().map(decision).collect(),
        }
    }

    fn for_people(&self, language: Language) -> String {
        let with_verdict = |verdict: Option<MoveVerdict>, reason: &str| match verdict {
            None | Some(MoveVerdict::Good) => reason.to_owned(),
            Some(bad) => {
                language.say(phrase!("review-comment", verdict = phrase!(bad), reason = reason))
            }
        };
        let mut lines: Vec<String> = Vec::new();
        for (number, entry) in (1_usize..).zip(&self.moves) {
            let reason = with_verdict(entry.verdict, &entry.reason);
            let chance = entry.chance.map_or(String::new(), |percent| format!("{percent}%"));
            lines.push(format!("{number:3}  {chance:>4}  {reason}"));
            for decision in self.opening.iter().filter(|it| it.number == number) {
                lines.push(format!(
                    "{:11}{}",
                    "",
                    with_verdict(decision.verdict, &decision.reason)
                ));
            }
        }
        let accuracies = Color::BOTH.into_iter().zip([self.accuracy.black, self.accuracy.white]);
        let accuracies = accuracies.filter_map(|(color, it)| {
            Some(phrase!("review-accuracy-of", color = phrase!(color), percent = it?))
        });
        let turn =
            self.turning_point.map(|number| phrase!("review-turning-point", number = number));
        lines.extend(accuracies.chain(turn).map(|line| language.say(line)));
        lines.join("\n")
    }
}
