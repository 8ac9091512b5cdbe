//! The `learning` command: whether a sequence of moves that won once wins again.

use anyhow::{Result, ensure};
use fastrand::Rng;
use indicatif::ProgressIterator;
use tengen_engine::{Engine, Experience, Level, Limits};
use tengen_rules::{Color, Point, Position, Rules, Symmetry};

use crate::{Setting, game::stones, player::NEVER};

const TEACHER_NODES: u64 = 20_000;
const MAX_SCRIPT_MOVES: usize = 60;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "N", default_value_t = 20)]
    scripts: usize,
    /// The level that learns. Its variety is off
    #[arg(long, value_name = "N", default_value = "5")]
    level: Level,
}

#[derive(Clone, Copy)]
struct Pupil<'a> {
    rules: Rules,
    level: Level,
    experience: &'a Experience,
}

impl Pupil<'_> {
    fn choose(&self, position: &Position) -> Option<Point> {
        let mut steady = Limits::of(self.level).with_nodes(10 * TEACHER_NODES);
        steady.seed = None;
        Engine::new(1 << 18).think_with(self.experience, position, &steady, &NEVER).point()
    }

    /// Black plays its moves of the script blindly. The first `given` moves are played for both sides.
    fn face(&self, script: &[Point], given: usize) -> Position {
        let mut game = Position::new(self.rules);
        for (number, &scripted) in script.iter().enumerate() {
            let point =
                if number % 2 == 0 || number < given { Some(scripted) } else { self.choose(&game) };
            if point.is_none_or(|point| game.play(point).is_err()) {
                break;
            }
        }
        game
    }
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    let naive =
        Pupil { rules: setting.rules, level: options.level, experience: &Experience::default() };
    let mut games: Vec<Position> = Vec::new();
    for attempt in 0..50 * options.scripts as u64 {
        if games.len() == options.scripts {
            break;
        }
        let game = teach(naive, &mut setting.random(attempt));
        if black_won(&game) && games.iter().all(|old| old.moves() != game.moves()) {
            games.push(game);
        }
    }
    ensure!(
        games.len() == options.scripts,
        "only {} scripts were found that beat this level",
        games.len()
    );
    let mut experience = Experience::default();
    for game in games.iter().progress() {
        if let Some(mistake) = experience.post_mortem(game, Color::White, &NEVER) {
            experience.add(mistake);
        }
    }
    let wise = Pupil { experience: &experience, ..naive };
    let mut wins = [[0_usize; 2]; 3];
    for (number, game) in (0_u64..).zip(&games).progress_count(games.len() as u64) {
        let script = &stones(game);
        let copy = moved(game, &mut setting.random(number));
        let again = wise.face(script, 0);
        let turning_point =
            stones(&again).iter().zip(script).take_while(|(now, then)| now == then).count();
        for (column, pupil) in [naive, wise].into_iter().enumerate() {
            let errs_again =
                stones(&pupil.face(&copy[..copy.len().min(turning_point + 1)], turning_point))
                    .get(turning_point)
                    == copy.get(turning_point);
            let outcomes =
                [black_won(&pupil.face(script, 0)), black_won(&pupil.face(&copy, 0)), errs_again];
            for (row, holds) in wins.iter_mut().zip(outcomes) {
                row[column] += usize::from(holds);
            }
        }
    }
    // A blind copy is mostly thrown off by the pupil's other way of breaking ties, so the last row
    // puts the pupil straight into the copy's turning point.
    let names = [
        "scripts that win",
        "turned and shifted copies that win",
        "copies in which the mistake is repeated",
    ];
    for (name, [before, after]) in names.into_iter().zip(wins) {
        println!("{name}: {before} of {} before learning, {after} after", games.len());
    }
    Ok(())
}

fn black_won(game: &Position) -> bool {
    game.outcome().is_some_and(|outcome| outcome.winner == Some(Color::Black))
}

/// A game of the full engine, as Black, against the pupil. Its first two stones are drawn at random.
fn teach(pupil: Pupil, random: &mut Rng) -> Position {
    let mut game = Position::new(pupil.rules);
    let mut teacher = Engine::new(1 << 20);
    while game.outcome().is_none() && game.moves().len() < MAX_SCRIPT_MOVES {
        let limits = Limits::of(Level::HARD).with_nodes(TEACHER_NODES).with_seed(random.u64(..));
        let point = match game.to_move() {
            Color::White => pupil.choose(&game),
            Color::Black if game.moves().len() < 4 => {
                pupil.rules.size.centre().shifted((random.i32(-2..=2), random.i32(-2..=2)))
            }
            Color::Black => teacher.think(&game, &limits, &NEVER).point(),
        };
        if point.is_none_or(|point| game.play(point).is_err()) {
            break;
        }
    }
    game
}

/// The game's moves turned or mirrored, and shifted by up to two points where they then still fit.
fn moved(game: &Position, random: &mut Rng) -> Vec<Point> {
    let size = game.rules().size;
    let mut placings: Vec<(Symmetry, (i32, i32))> = Symmetry::all()
        .skip(1)
        .flat_map(|way| (0..25).map(move |shift| (way, (shift % 5 - 2, shift / 5 - 2))))
        .collect();
    random.shuffle(&mut placings);
    placings.sort_by_key(|placing| placing.1 == (0, 0));
    let copy = |(way, shift): (Symmetry, (i32, i32))| {
        let place = |point: &Point| {
            size.centre().shifted(shift)?.shifted(way.turn(point.offset_from(size.centre())))
        };
        stones(game)
            .iter()
            .map(|point| place(point).filter(|&point| size.contains(point)))
            .collect()
    };
    placings.into_iter().find_map(copy).unwrap_or_else(|| stones(game))
}
