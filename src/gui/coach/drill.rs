//! The puzzle or the step of a lesson that the player is working on.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use tengen_coach::{Exercise, Goal, Lesson, Prover, Puzzle, PuzzleTheme, Reply, WrongAnswer};
use tengen_rules::{Point, Position};
use tengen_text::Phrase;

use super::{Coach, ledger};
use crate::gui::{act, desk::Screen, frames::Frames, job::Job, sound::Sound};

/// The player's stone stands alone for this long, so that the reply is seen to come.
const PAUSE: Duration = Duration::from_millis(350);

/// Hint and Skip appear where Next was, so they ignore the second half of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// Where puzzles come from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Supply {
    /// Those that are due again, and then any.
    Due,
    Fresh(Option<PuzzleTheme>),
}

#[derive(Clone)]
pub enum Subject {
    /// With the player's rating at the start.
    Puzzle(Puzzle, Supply, f64),
    /// The lesson's place in the course, and the step's in the lesson.
    Lesson(usize, usize),
}

pub enum Stage {
    Asking,
    /// Until the reply is known, and this time has come.
    Checking(Instant),
    Right,
    Wrong(WrongAnswer),
    Void(Phrase),
    Solved,
}

pub struct Drill {
    pub subject: Subject,
    pub exercise: Exercise,
    pub stage: Stage,
    /// For this move: the first says what to look for, and the second where.
    pub hints: u8,
    /// Whether there has been a wrong move or a hint.
    pub has_slipped: bool,
    pub shown: Position,
    /// New whenever `shown` is.
    pub stamp: u64,
    begun: Instant,
    job: Option<Job<Reply>>,
}

impl Drill {
    pub fn new(subject: Subject, exercise: Exercise) -> Drill {
        let (shown, stamp) = (exercise.position.clone(), fastrand::u64(..));
        Drill {
            subject,
            exercise,
            stage: Stage::Asking,
            hints: 0,
            has_slipped: false,
            shown,
            stamp,
            begun: Instant::now(),
            job: None,
        }
    }

    pub fn takes_clicks(&self) -> bool {
        !matches!(self.stage, Stage::Checking(_) | Stage::Solved)
    }

    fn may_give_up(&self) -> bool {
        self.takes_clicks() && self.begun.elapsed() > DOUBLE_CLICK
    }

    /// Whether the answer is a point to be found, and not a move.
    pub fn wants_pointing(&self) -> bool {
        matches!(self.exercise.goal, Goal::Foul | Goal::OneOf(_))
    }

    pub fn is_open_puzzle(&self) -> bool {
        matches!(self.subject, Subject::Puzzle(..)) && !matches!(self.stage, Stage::Solved)
    }

    pub fn hides_fouls(&self) -> bool {
        self.wants_pointing() && !matches!(self.stage, Stage::Solved)
    }

    fn show(&mut self, position: Position, stage: Stage) {
        (self.shown, self.stage, self.stamp) = (position, stage, fastrand::u64(..));
    }
}

fn drill(world: &mut World) -> Option<&mut Drill> {
    world.resource_mut::<Coach>().into_inner().drill.as_mut()
}

fn begin(world: &mut World, drill: Option<Drill>) {
    let screen = if drill.is_some() { Screen::Drill } else { Screen::Learn };
    world.resource_mut::<Coach>().drill = drill;
    act::open(world, screen);
}

fn step(lesson: usize, step: usize) -> Option<Drill> {
    let exercise = Lesson::all().get(lesson)?.steps().get(step)?.exercise();
    Some(Drill::new(Subject::Lesson(lesson, step), exercise))
}

/// From where the player left off, or from its start if it is finished.
pub fn take_lesson(world: &mut World, index: usize) {
    let done = Lesson::all()
        .get(index)
        .map_or(0, |it| world.resource::<Coach>().ledger.progress.steps_done(it));
    begin(world, step(index, done).or_else(|| step(index, 0)));
}

pub fn set_puzzle(world: &mut World, supply: Supply) {
    let progress = &world.resource::<Coach>().ledger.progress;
    let (due, theme) = match supply {
        Supply::Due => (progress.due(ledger::now()), None),
        Supply::Fresh(theme) => (Vec::new(), theme),
    };
    let fresh = std::iter::once_with(|| progress.fresh_puzzle(theme, fastrand::u64(..))).flatten();
    let subject =
        |puzzle: &Puzzle| Subject::Puzzle(puzzle.clone(), supply, progress.puzzle_rating().value);
    let drill = due
        .into_iter()
        .chain(fresh)
        .find_map(|puzzle| Some(Drill::new(subject(puzzle), puzzle.exercise()?)));
    begin(world, drill);
}

pub fn next(world: &mut World) -> Option<()> {
    match drill(world)?.subject {
        Subject::Lesson(lesson, done) => begin(world, step(lesson, done + 1)),
        Subject::Puzzle(_, supply, _) => {
            // Skipping is giving up.
            if !matches!(drill(world)?.stage, Stage::Solved) {
                drill(world).filter(|it| it.may_give_up())?;
                slip(world);
            }
            set_puzzle(world, supply);
        }
    }
    Some(())
}

pub fn answer(world: &mut World, point: Point) -> Option<()> {
    let exercise = drill(world).filter(|it| it.takes_clicks())?.exercise.clone();
    let mut position = exercise.position.clone();
    let job = Job::start(world.resource(), move |stop, report| {
        report(exercise.reply(point, &mut Prover::default(), stop))
    });
    let drill = drill(world)?;
    let is_placed = !drill.wants_pointing() && position.play(point).is_ok();
    drill.job = Some(job);
    drill.show(position, Stage::Checking(Instant::now() + PAUSE * u32::from(is_placed)));
    world.write_message_batch(is_placed.then_some(Sound::Stone));
    Some(())
}

pub fn hint(world: &mut World) -> Option<()> {
    let drill = drill(world).filter(|it| it.may_give_up())?;
    let has_words = matches!(drill.exercise.goal, Goal::Win | Goal::Defend);
    (drill.hints, drill.stage) =
        (if has_words { (drill.hints + 1).min(2) } else { 2 }, Stage::Asking);
    slip(world)
}

/// A puzzle is failed at its first slip, so that walking away changes nothing.
fn slip(world: &mut World) -> Option<()> {
    let drill = drill(world).filter(|it| !it.has_slipped)?;
    drill.has_slipped = true;
    let Subject::Puzzle(puzzle, ..) = drill.subject.clone() else { return None };
    ledger::write(world, |progress| progress.finish_puzzle(&puzzle, false, ledger::now()));
    Some(())
}

pub fn follow(world: &mut World) {
    let Some(Drill { stage: Stage::Checking(due), job, .. }) = drill(world) else { return };
    let wait = due.saturating_duration_since(Instant::now());
    if !wait.is_zero() {
        world.resource_mut::<Frames>().wake_in(wait);
    } else if let Some(reply) = Job::poll(job) {
        take_reply(world, reply);
        world.resource_mut::<Frames>().settle();
    }
}

fn take_reply(world: &mut World, reply: Reply) -> Option<()> {
    let drill = drill(world)?;
    let start = drill.exercise.position.clone();
    let sound = match reply {
        Reply::GoOn(exercise) => {
            drill.show(exercise.position.clone(), Stage::Right);
            (drill.exercise, drill.hints) = (exercise, 0);
            Sound::Stone
        }
        Reply::Void(why) => {
            drill.show(start, Stage::Void(why));
            Sound::Refusal
        }
        Reply::Wrong(wrong) => {
            drill.show(start, Stage::Wrong(wrong));
            slip(world);
            Sound::Refusal
        }
        Reply::Solved(end) => {
            drill.show(end, Stage::Solved);
            drill.hints = 0;
            let (subject, has_slipped) = (drill.subject.clone(), drill.has_slipped);
            ledger::write(world, |progress| match subject {
                Subject::Lesson(lesson, step) => progress.finish_step(&Lesson::all()[lesson], step),
                Subject::Puzzle(puzzle, ..) if !has_slipped => {
                    progress.finish_puzzle(&puzzle, true, ledger::now())
                }
                Subject::Puzzle(..) => {}
            });
            Sound::Win
        }
    };
    world.write_message(sound).map(drop)
}
