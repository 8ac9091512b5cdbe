//! Starting an exercise, answering it, and what follows from the answer.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use tengen_coach::{Goal, Lesson, Puzzle, Reply};
use tengen_work::{ReplyRequest, SolutionRequest};
use web_time::Instant;

use super::{
    exercise::{ExerciseSession, ExerciseStage, ExerciseSubject, PuzzleSource},
    progress::{ProgressStore, unix_time},
    solution,
};
use crate::{
    gui::{
        app::{Redraw, UpdateSystems},
        board::{MoveInput, PointChosen},
        records::{FileCommand, Pane, RecordSource, Records},
        ui::{BoxedCommand, Gui, GuiCommand, KeyPress, KeysAppExt, Screen, Sound},
    },
    runtime::BackgroundTask,
};

/// The player's stone stands alone for this long, so that the reply is seen to come.
const PAUSE: Duration = Duration::from_millis(350);

#[derive(Resource, Default)]
pub struct CurrentExercise(pub Option<ExerciseSession>);

#[derive(Clone, Debug, PartialEq)]
pub enum TrainingCommand {
    /// By its place in the course.
    Lesson(usize),
    Puzzle(PuzzleSource),
    /// One from the list of those to repeat, whether or not it is due.
    Repeat(Puzzle),
    Hint,
    /// Gives the puzzle up, and shows how it is solved.
    ShowSolution,
    /// So many moves on, or back, in a puzzle that is over.
    Step(isize),
    /// Opens a puzzle that is over on the study board, with the engine on.
    Analyse,
    /// The next step or puzzle.
    Next,
}

impl GuiCommand for TrainingCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

#[derive(SystemParam)]
struct Training<'w, 's> {
    gui: Gui<'w, 's>,
    current: ResMut<'w, CurrentExercise>,
    store: ResMut<'w, ProgressStore>,
    records: ResMut<'w, Records>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentExercise>()
        .add_keys(Some(Screen::Exercise), keys)
        .add_observer(answer.run_if(in_state(Screen::Exercise)))
        .add_systems(Update, (await_reply, await_solution).in_set(UpdateSystems::Tasks));
}

fn keys(In(press): In<KeyPress>) -> Option<BoxedCommand> {
    match press.plain_sign() {
        Some('h') => press.once(TrainingCommand::Hint),
        _ => press.repeating(TrainingCommand::Step(press.step()?)),
    }
}

fn handle(In(command): In<TrainingCommand>, mut training: Training) {
    match command {
        TrainingCommand::Lesson(index) => {
            // From where the player left off, or from its start if it is finished.
            let done = Lesson::all()
                .get(index)
                .map_or(0, |lesson| training.store.progress.steps_done(lesson));
            training.begin(
                ExerciseSession::of_lesson(index, done)
                    .or_else(|| ExerciseSession::of_lesson(index, 0)),
            );
        }
        TrainingCommand::Puzzle(source) => training.begin_puzzle(source),
        TrainingCommand::Repeat(puzzle) => {
            let progress = &training.store.progress;
            let session = ExerciseSession::of_puzzle(&puzzle, PuzzleSource::Due, progress);
            training.begin(session);
        }
        TrainingCommand::ShowSolution => training.show_solution(),
        TrainingCommand::Step(moves) => {
            if let Some(session) = &mut training.current.0 {
                session.step(moves);
            }
        }
        TrainingCommand::Analyse => training.analyse(),
        TrainingCommand::Hint => training.hint(),
        TrainingCommand::Next => training.next(),
    }
}

fn answer(
    chosen: On<PointChosen>,
    mut input: ResMut<MoveInput>,
    mut current: ResMut<CurrentExercise>,
    mut gui: Gui,
) {
    let Some(session) = current.0.as_mut().filter(|it| it.takes_clicks() && input.accepts(&chosen))
    else {
        return;
    };
    let point = chosen.point;
    let exercise = session.exercise.clone();
    let mut position = exercise.position.clone();
    session.task = Some(BackgroundTask::request(&gui.waker, ReplyRequest { exercise, point }));
    let is_placed = !session.wants_pointing() && position.play(point).is_ok();
    session.show(position, ExerciseStage::Checking(Instant::now() + PAUSE * u32::from(is_placed)));
    if is_placed {
        gui.play(Sound::Stone);
    }
}

/// It runs on every screen, so that leaving does not undo an answer.
fn await_reply(mut training: Training) {
    let Some(ExerciseSession { stage: ExerciseStage::Checking(due), task, .. }) =
        &mut training.current.0
    else {
        return;
    };
    let wait = due.saturating_duration_since(Instant::now());
    if !wait.is_zero() {
        training.gui.redraw.request_in(wait);
    } else if let Some(reply) = BackgroundTask::poll(task) {
        training.take_reply(reply);
        training.gui.redraw.request();
    } else if task.is_none()
        && let Some(session) = &mut training.current.0
    {
        // The answer could not be checked, so it may be given again.
        session.show(session.exercise.position.clone(), ExerciseStage::Asking);
        training.gui.redraw.request();
    }
}

fn await_solution(mut current: ResMut<CurrentExercise>, mut redraw: ResMut<Redraw>) {
    let Some(session) = &mut current.0 else { return };
    let ExerciseStage::Revealing(task) = &mut session.stage else { return };
    match BackgroundTask::poll(task) {
        Some(end) => session.reveal(end),
        None if task.is_some() => return,
        // It could not be worked out, so it may be asked for again.
        None => session.stage = ExerciseStage::Asking,
    }
    redraw.request();
}

impl Training<'_, '_> {
    /// With nothing left to do, the player is back at the lists.
    fn begin(&mut self, session: Option<ExerciseSession>) {
        let screen = if session.is_some() { Screen::Exercise } else { Screen::Learn };
        self.current.0 = session;
        self.gui.navigate(|stack| {
            stack.forget(Screen::Exercise);
            stack.open(screen);
        });
    }

    fn begin_puzzle(&mut self, source: PuzzleSource) {
        let rule = self.gui.settings.puzzle_rule;
        self.begin(ExerciseSession::next_puzzle(source, rule, &self.store.progress));
    }

    fn next(&mut self) {
        let Some(session) = &self.current.0 else { return };
        match session.subject {
            ExerciseSubject::Lesson(lesson, done) => {
                self.begin(ExerciseSession::of_lesson(lesson, done + 1))
            }
            ExerciseSubject::Puzzle(_, source, _) => {
                // Skipping is giving up.
                if session.is_open_puzzle() {
                    if !session.may_give_up() {
                        return;
                    }
                    self.fail();
                }
                self.begin_puzzle(source);
            }
        }
    }

    fn hint(&mut self) {
        let Some(session) = self.current.0.as_mut().filter(|it| it.may_give_up()) else { return };
        let has_words = matches!(session.exercise.goal, Goal::Win | Goal::Defend);
        session.hints = if has_words { (session.hints + 1).min(2) } else { 2 };
        session.stage = ExerciseStage::Asking;
        self.fail();
    }

    fn show_solution(&mut self) {
        let Some(session) = self.current.0.as_mut().filter(|it| it.is_puzzle() && it.may_give_up())
        else {
            return;
        };
        let exercise = session.exercise.clone();
        let task = BackgroundTask::request(&self.gui.waker, SolutionRequest { exercise });
        session.stage = ExerciseStage::Revealing(Some(task));
        self.fail();
    }

    /// Not before the puzzle is over, or the engine would solve it for the player.
    fn analyse(&mut self) {
        let Some(end) = self.current.0.as_ref().and_then(|it| it.end.as_ref()) else { return };
        self.records.tab = Pane::Engine;
        self.gui.send(FileCommand::Open(RecordSource::Record(Box::new(solution::to_record(end)))));
    }

    /// A puzzle is failed at the first wrong move or hint, so that walking away changes nothing.
    fn fail(&mut self) {
        let Some(session) = self.current.0.as_mut().filter(|it| !it.has_failed) else { return };
        session.has_failed = true;
        if let ExerciseSubject::Puzzle(puzzle, ..) = &session.subject {
            self.store
                .change(&mut self.gui.notices, |it| it.finish_puzzle(puzzle, false, unix_time()));
        }
    }

    fn take_reply(&mut self, reply: Reply) {
        let Some(session) = &mut self.current.0 else { return };
        let start = session.exercise.position.clone();
        match reply {
            Reply::GoOn(exercise) => {
                session.show(exercise.position.clone(), ExerciseStage::Right);
                session.exercise = exercise;
                session.hints = 0;
                self.gui.play(Sound::Stone);
            }
            Reply::Void(why) => {
                session.show(start, ExerciseStage::Void(why));
                self.gui.play(Sound::Refusal);
            }
            Reply::Wrong(wrong) => {
                session.show(start, ExerciseStage::Wrong(wrong));
                self.fail();
                self.gui.play(Sound::Refusal);
            }
            Reply::Solved(end) => {
                session.end = session.is_puzzle().then(|| end.clone());
                session.show(end, ExerciseStage::Solved);
                session.hints = 0;
                self.store.change(&mut self.gui.notices, |progress| match &session.subject {
                    &ExerciseSubject::Lesson(lesson, step) => {
                        progress.finish_step(&Lesson::all()[lesson], step)
                    }
                    ExerciseSubject::Puzzle(puzzle, ..) if !session.has_failed => {
                        progress.finish_puzzle(puzzle, true, unix_time())
                    }
                    ExerciseSubject::Puzzle(..) => {}
                });
                let was_failed = session.is_puzzle() && session.has_failed;
                self.gui.play(if was_failed { Sound::Stone } else { Sound::Win });
            }
        }
    }
}
