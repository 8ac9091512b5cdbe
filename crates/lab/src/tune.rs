//! The `tune` command. SPSA: each pair of games is played between two opposite random changes to
//! all the numbers at once, and the numbers drift towards the winner.

use std::{ops::ControlFlow, path::PathBuf, sync::Mutex};

use anyhow::{Context, Result, anyhow};
use tengen_engine::internals::SCORE_UNIT;

use crate::{
    Setting,
    examples::sigmoid,
    openings::Book,
    player::{SPEC_HELP, Spec},
    selfplay,
    shard::{Record, Recorder},
};

/// Near an even score, a lead of 1 in every game would be so many Elo.
const ELO_PER_LEAD: f64 = 347.4;

#[derive(clap::Args)]
pub struct Options {
    #[arg(default_value = "nodes=5000", help = SPEC_HELP)]
    start: Spec,
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    games: u64,
    /// How far a pair won outright moves each number at first, in its own steps. At 0 they are only measured
    #[arg(long, value_name = "R", default_value_t = 0.06)]
    rate: f64,
    /// Other steps than those of search/tuning.rs. A step of 0 leaves a number alone
    #[arg(long, value_name = "NAME=N,…", value_delimiter = ',')]
    steps: Vec<String>,
    /// One opening a line, as moves [default: fresh balanced ones]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Keep the games in this folder, to train on
    #[arg(long, value_name = "FOLDER")]
    record: Option<PathBuf>,
}

/// One of the search's numbers under tuning.
#[derive(Clone)]
struct Parameter {
    name: &'static str,
    value: f64,
    step: f64,
    /// Over all the pairs, the lead of the side on which it was a step higher.
    lead: f64,
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    let start = options.start.limited(None, None);
    let pairs = options.games.div_ceil(2);
    let book = Book::open(options.openings.as_deref(), setting)?.suited_to(&start.limits);
    let parameters = Mutex::new(parameters(&start, &options.steps)?);
    let lock = || parameters.lock().map_err(|_| anyhow!("a game panicked"));
    let name = format!("{}-tuning", setting.seed);
    let mut recorder = options.record.as_deref().map(|folder| Recorder::new(folder, name));
    let mut squared_leads: f64 = 0.0;
    setting.run_parallel(
        pairs,
        || Ok(()),
        |(), number| {
            let mut random = setting.random(number);
            let centre = lock()?.clone();
            let signs: Vec<f64> =
                centre.iter().map(|_| if random.bool() { 1.0 } else { -1.0 }).collect();
            let build = |way: f64| {
                let mut spec = start.clone();
                let numbers = spec.config.tuning().parameters();
                for (((_, number, _), at), sign) in numbers.into_iter().zip(&centre).zip(&signs) {
                    *number = (at.value + way * sign * at.step).round() as i32;
                }
                spec.engine()
            };
            let opening = book.opening(number, &mut random);
            let mut play = |way: f64| -> Result<Record> {
                let mut engines = [build(way)?, build(-way)?];
                Ok(selfplay::play(&mut engines, start.limits, opening.clone(), 0.0, &mut random))
            };
            let games = [play(1.0)?, play(-1.0)?];
            let lead = (starters_lead(&games[0]) - starters_lead(&games[1])) / 2.0;
            let rate = options.rate * (1.0 - 0.8 * number as f64 / pairs as f64);
            for (parameter, sign) in lock()?.iter_mut().zip(signs) {
                parameter.value += rate * lead * sign * parameter.step;
                parameter.lead += lead * sign;
            }
            Ok((opening.rules(), games, lead))
        },
        |(rules, games, lead), _| {
            squared_leads += lead * lead;
            if let Some(recorder) = &mut recorder {
                games.into_iter().try_for_each(|game| recorder.add(rules, game))?;
            }
            Ok(ControlFlow::Continue(()))
        },
    )?;
    report(&lock()?, squared_leads, pairs);
    recorder.map_or(Ok(()), Recorder::finish)
}

fn parameters(start: &Spec, steps: &[String]) -> Result<Vec<Parameter>> {
    let mut tuning = *start.clone().config.tuning();
    let mut parameters: Vec<Parameter> = (tuning.parameters().into_iter())
        .map(|(name, value, step)| Parameter {
            name,
            value: (*value).into(),
            step: step.into(),
            lead: 0.0,
        })
        .collect();
    for setting in steps {
        let mut set = || -> Result<()> {
            let (name, step) = setting.split_once('=').context("it needs a value")?;
            let parameter = parameters.iter_mut().find(|parameter| parameter.name == name);
            parameter.context("there is no such number")?.step = step.parse::<i16>()?.into();
            Ok(())
        };
        set().with_context(|| format!("--steps {setting}"))?;
    }
    Ok(parameters)
}

/// Prints what each number's step was worth, and then the numbers as a player.
fn report(parameters: &[Parameter], squared_leads: f64, pairs: u64) {
    let elo = |lead: f64| ELO_PER_LEAD * lead / pairs as f64;
    println!(
        "Elo of a step up against a step down, each ±{:.0}:",
        elo(1.96 * squared_leads.sqrt())
    );
    for Parameter { name, value, step, lead } in parameters.iter().filter(|it| it.step != 0.0) {
        println!("{:+4.0} {name} {value:.0} ±{step}", elo(*lead));
    }
    let settings: Vec<String> =
        parameters.iter().map(|it| format!("{}={}", it.name, it.value.round() as i32)).collect();
    println!("{}", settings.join(","));
}

/// From 1 for a win by the side that moved first to -1 for a loss, by the last score.
fn starters_lead(game: &Record) -> f64 {
    let last = game.turns.last().filter(|_| !game.is_drawn);
    let chance = last.map_or(0.5, |last| sigmoid(last.score as f32 / SCORE_UNIT as f32));
    f64::from(2.0 * chance - 1.0) * if game.turns.len() % 2 == 1 { 1.0 } else { -1.0 }
}
