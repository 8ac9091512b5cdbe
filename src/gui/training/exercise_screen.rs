//! A puzzle or a step of a lesson on screen: its board, and the sidebar beside it.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Label, Ui},
};
use egui_phosphor::regular as icon;
use tengen_coach::{Lesson, MovePatterns, Pattern, Progress, Puzzle, PuzzleTheme};
use tengen_rules::Point;
use tengen_text::{Phrase, phrase};

use super::{
    commands::{CurrentExercise, TrainingCommand},
    exercise::{ExerciseSession, ExerciseStage, ExerciseSubject},
    progress::ProgressStore,
};
use crate::{
    game::numbered_stones,
    gui::{
        app::{DrawSystems, UpdateSystems},
        board::{BoardCanvas, BoardMode, DisplayedBoard, StaticBoard},
        ui::{
            Canvas, Screen, ScreenAppExt, UiContext,
            action_bar::{self, BarButton, Space},
            sidebar, terms, theme,
            widgets::{self, ButtonStyle},
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Exercise, draw);
    app.add_systems(
        Update,
        show_board.in_set(UpdateSystems::ChooseBoard).run_if(in_state(Screen::Exercise)),
    );
    let overlay = draw_overlay.in_set(DrawSystems::BoardAdvice).run_if(in_state(Screen::Exercise));
    app.add_systems(EguiPrimaryContextPass, overlay);
}

fn show_board(current: Res<CurrentExercise>, mut displayed: ResMut<DisplayedBoard>) {
    let Some(session) = &current.0 else { return };
    let mode = BoardMode {
        is_interactive: true,
        shows_ghost: session.takes_clicks() && !session.wants_pointing(),
        hides_fouls: session.hides_fouls(),
        hides_patterns: session.is_open_puzzle(),
        ..default()
    };
    displayed.show_position(session.revision, session.shown.moves().len(), mode, || StaticBoard {
        position: session.shown.clone(),
        stones: numbered_stones(&session.shown),
    });
}

/// How a wrong move fails, where the second hint points, or the order of the solution.
fn draw_overlay(mut canvas: BoardCanvas, current: Res<CurrentExercise>) {
    let Some(session) = &current.0 else { return };
    if let ExerciseStage::Wrong(wrong) = &session.stage {
        canvas.painter().refutation(session.shown.to_move(), &wrong.line);
    } else if session.hints > 1 && session.takes_clicks() {
        canvas.painter().target(session.exercise.key);
    } else if matches!(session.stage, ExerciseStage::Revealed) {
        let moves = session.shown.moves();
        let line: Vec<Point> = moves.iter().map_while(|played| played.point()).collect();
        canvas.painter().numbered_stones(session.exercise.position.to_move(), &line);
    }
}

fn draw(mut canvas: Canvas, current: Res<CurrentExercise>, store: Res<ProgressStore>) {
    if let Some(session) = &current.0 {
        canvas.sidebar(|ui, cx| show(ui, cx, &store.progress, session));
    }
}

fn show(ui: &mut Ui, cx: &mut UiContext, progress: &Progress, session: &ExerciseSession) {
    let (title, place, task) = match &session.subject {
        &ExerciseSubject::Lesson(index, step) => {
            let lesson = &Lesson::all()[index];
            (
                phrase!("lesson-number", number = index + 1),
                lesson.title(),
                lesson.steps()[step].task(),
            )
        }
        ExerciseSubject::Puzzle(puzzle, ..) => {
            (phrase!("puzzle"), puzzle.theme.into(), task(puzzle, session))
        }
    };
    sidebar::header(ui, cx, Some(cx.say(title)));
    let space = Space::of(ui, cx);
    sidebar::footer(ui, |ui| action_bar::show(ui, cx, buttons(session), space));
    let response = response(cx, progress, session);
    // A response has a scroll position of its own, so that it comes into view.
    let name = if response.is_some() { "exercise response" } else { "exercise" };
    sidebar::body(ui, cx, name, |ui, cx| {
        let task = Label::new(cx.say(task)).wrap();
        if space == Space::Scarce {
            ui.spacing_mut().item_spacing.y = 6.0;
            turn(ui, cx, session, place);
            if let Some(response) = response {
                response.show(ui, cx);
            }
            widgets::announce(&ui.add(task));
            return explain_rule(ui, cx, session);
        }
        ui.add(
            Label::new(widgets::strong(cx.say(place), theme::BODY).color(cx.colors.accent)).wrap(),
        );
        if let ExerciseSubject::Lesson(index, step) = session.subject {
            let done = step + usize::from(session.is_over());
            widgets::progress(ui, done as f32 / Lesson::all()[index].steps().len() as f32);
        }
        widgets::card(ui, None, |ui| {
            turn(ui, cx, session, terms::rules_name(session.exercise.position.rules()));
            explain_rule(ui, cx, session);
        });
        ui.add_space(theme::GAP / 2.0);
        widgets::announce(&ui.add(task));
        ui.add_space(theme::GAP / 2.0);
        if let Some(response) = response {
            response.show(ui, cx);
        }
    });
}

fn turn(ui: &mut Ui, cx: &UiContext, session: &ExerciseSession, detail: Phrase) {
    let color = session.exercise.position.to_move();
    ui.horizontal(|ui| {
        widgets::stone(ui, color, 28.0);
        let turn = cx.say(phrase!("turn-color", color = phrase!(color)));
        widgets::two_lines(ui, widgets::strong(turn, theme::BODY), widgets::muted(cx.say(detail)));
    });
}

/// A puzzle may be of a rule that the player has never met.
fn explain_rule(ui: &mut Ui, cx: &UiContext, session: &ExerciseSession) {
    if session.is_puzzle() {
        let rule = session.exercise.position.rules().rule;
        let text = phrase!("pair", first = phrase!(rule), second = terms::rule_explained(rule));
        widgets::caption(ui, cx.say(text));
    }
}

fn task(puzzle: &Puzzle, session: &ExerciseSession) -> Phrase {
    let task = match puzzle.theme {
        PuzzleTheme::Defence if puzzle.rating.is_none() => {
            phrase!("task-hold", color = phrase!(session.exercise.position.to_move().opponent()))
        }
        PuzzleTheme::Defence => {
            phrase!("task-defend", color = phrase!(session.exercise.position.to_move().opponent()))
        }
        PuzzleTheme::Foul => phrase!("task-foul"),
        PuzzleTheme::Threats => phrase!("task-threats"),
        _ => phrase!("task-fours"),
    };
    if puzzle.rating.is_none() { phrase!("task-own", task = task) } else { task }
}

/// What the coach says to the player's last step.
struct Response {
    color: Color32,
    headline: Phrase,
    lines: Vec<Phrase>,
}

impl Response {
    fn show(self, ui: &mut Ui, cx: &UiContext) {
        widgets::card(ui, Some(self.color), |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            let headline = widgets::strong(cx.say(self.headline), theme::BODY).color(self.color);
            widgets::announce(&ui.add(Label::new(headline).wrap()));
            for line in self.lines {
                sidebar::paragraph(ui, cx.say(line));
            }
        });
    }
}

fn response(cx: &UiContext, progress: &Progress, session: &ExerciseSession) -> Option<Response> {
    let colors = cx.colors;
    let (color, headline, lines) = match &session.stage {
        ExerciseStage::Solved if session.is_puzzle() && session.has_failed => {
            (colors.muted, phrase!("puzzle-failed"), moral(progress, session))
        }
        ExerciseStage::Solved => {
            (colors.good, phrase!("exercise-solved"), moral(progress, session))
        }
        ExerciseStage::Revealed => {
            let step = session.shown.moves().len();
            let total = session.end.as_ref().map_or(step, |end| end.moves().len());
            let headline = phrase!("solution-step", step = step, total = total);
            (colors.accent, headline, moral(progress, session))
        }
        ExerciseStage::Wrong(wrong) => {
            (colors.danger, phrase!("exercise-wrong"), vec![wrong.why.clone()])
        }
        ExerciseStage::Void(why) => (colors.accent, phrase!("exercise-again"), vec![why.clone()]),
        ExerciseStage::Checking(_) | ExerciseStage::Revealing(_) => {
            (colors.muted, phrase!("exercise-checking"), Vec::new())
        }
        _ if session.hints > 0 => (colors.accent, phrase!("hint"), vec![hint(session)]),
        ExerciseStage::Right => {
            (colors.good, phrase!("exercise-right"), vec![phrase!("exercise-go-on")])
        }
        ExerciseStage::Asking => return None,
    };
    Some(Response { color, headline, lines })
}

fn moral(progress: &Progress, session: &ExerciseSession) -> Vec<Phrase> {
    let (puzzle, before) = match &session.subject {
        &ExerciseSubject::Lesson(index, step) => {
            return vec![Lesson::all()[index].steps()[step].moral()];
        }
        ExerciseSubject::Puzzle(puzzle, _, before) => (puzzle, *before),
    };
    let now = progress.puzzle_rating().value;
    let rated = puzzle.rating.filter(|_| before != now).map(|rating| {
        phrase!(
            "puzzle-rated",
            puzzle = rating,
            rating = now as u32,
            change = format!("{:+.0}", now - before)
        )
    });
    if session.has_failed {
        rated.into_iter().chain([phrase!("puzzle-comes-back")]).collect()
    } else {
        vec![rated.unwrap_or(phrase!("puzzle-mended"))]
    }
}

fn hint(session: &ExerciseSession) -> Phrase {
    let position = &session.exercise.position;
    let key = session.exercise.key;
    let made = MovePatterns::by(position, position.to_move(), key);
    match (made.blocks, made.names.first().filter(|&&name| name >= Pattern::OpenTwo)) {
        _ if session.hints > 1 => phrase!("hint-point", point = key),
        (_, Some(&Pattern::Five)) => {
            phrase!("exercise-hint-make", pattern = phrase!(Pattern::Five))
        }
        (Some(theirs), _) => phrase!("exercise-hint-block", pattern = phrase!(theirs.pattern)),
        (None, Some(&ours)) => phrase!("exercise-hint-make", pattern = phrase!(ours)),
        (None, None) => phrase!("exercise-hint-quiet"),
    }
}

fn buttons(session: &ExerciseSession) -> Vec<Vec<BarButton>> {
    if !session.is_over() {
        let hint = BarButton::new(icon::LIGHTBULB, phrase!("hint"), TrainingCommand::Hint)
            .enabled(session.hints < 2);
        if !session.is_puzzle() {
            return vec![vec![hint]];
        }
        let solution =
            BarButton::new(icon::EYE, phrase!("solution"), TrainingCommand::ShowSolution);
        let skip =
            BarButton::new(icon::SKIP_FORWARD, phrase!("puzzle-skip"), TrainingCommand::Next);
        return vec![vec![hint, solution], vec![skip]];
    }
    let name = match session.subject {
        ExerciseSubject::Lesson(index, step) if step + 1 == Lesson::all()[index].steps().len() => {
            phrase!("lesson-finish")
        }
        ExerciseSubject::Lesson(..) => phrase!("next"),
        ExerciseSubject::Puzzle(..) => phrase!("puzzle-next"),
    };
    let next =
        BarButton::new(icon::ARROW_RIGHT, name, TrainingCommand::Next).style(ButtonStyle::Primary);
    let Some(end) = &session.end else { return vec![vec![next]] };
    let shown = session.shown.moves().len();
    let steps = [
        BarButton::new(icon::CARET_LEFT, phrase!("solution-back"), TrainingCommand::Step(-1))
            .enabled(shown > 0),
        BarButton::new(icon::CARET_RIGHT, phrase!("solution-on"), TrainingCommand::Step(1))
            .enabled(shown < end.moves().len()),
    ];
    vec![
        steps.into_iter().map(|button| button.style(ButtonStyle::Icon)).collect(),
        vec![BarButton::new(icon::CPU, phrase!("puzzle-analyse"), TrainingCommand::Analyse)],
        vec![next],
    ]
}
