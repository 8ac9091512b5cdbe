//! A puzzle or a step of a lesson on screen: its board, and the sidebar beside it.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Label, Ui},
};
use egui_phosphor::regular as icon;
use tengen_coach::{Lesson, MovePatterns, Pattern, Progress, Puzzle, PuzzleTheme};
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
            Canvas, Screen, ScreenAppExt, UiContext, sidebar, terms, theme,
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

/// How a wrong move fails, or where the second hint points.
fn draw_overlay(mut canvas: BoardCanvas, current: Res<CurrentExercise>) {
    let Some(session) = &current.0 else { return };
    if let ExerciseStage::Wrong(wrong) = &session.stage {
        canvas.painter().numbered_stones(session.shown.to_move(), &wrong.line);
    } else if session.hints > 1 && session.takes_clicks() {
        canvas.painter().target(session.exercise.key);
    }
}

fn draw(mut canvas: Canvas, current: Res<CurrentExercise>, store: Res<ProgressStore>) {
    if let Some(session) = &current.0 {
        canvas.sidebar(|ui, cx| show(ui, cx, &store.progress, session));
    }
}

fn show(ui: &mut Ui, cx: &mut UiContext, progress: &Progress, session: &ExerciseSession) {
    let position = &session.exercise.position;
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
    sidebar::footer(ui, |ui| buttons(ui, cx, session));
    sidebar::body(ui, cx, "exercise", |ui, cx| {
        ui.add(
            Label::new(widgets::strong(cx.say(place), theme::BODY).color(cx.colors.accent)).wrap(),
        );
        if let ExerciseSubject::Lesson(index, step) = session.subject {
            let done = step + usize::from(matches!(session.stage, ExerciseStage::Solved));
            widgets::progress(ui, done as f32 / Lesson::all()[index].steps().len() as f32);
        }
        widgets::card(ui, None, |ui| {
            ui.horizontal(|ui| {
                widgets::stone(ui, position.to_move(), 28.0);
                let turn = widgets::strong(
                    cx.say(phrase!("turn-color", color = phrase!(position.to_move()))),
                    theme::BODY,
                );
                widgets::two_lines(
                    ui,
                    turn,
                    widgets::muted(cx.say(terms::rules_name(position.rules()))),
                );
            });
            // A puzzle may be of a rule that the player has never met.
            if matches!(session.subject, ExerciseSubject::Puzzle(..)) {
                widgets::caption(ui, cx.say(terms::rule_explained(position.rules().rule)));
            }
        });
        ui.add_space(theme::GAP / 2.0);
        widgets::announce(&ui.add(Label::new(cx.say(task)).wrap()));
        ui.add_space(theme::GAP / 2.0);
        if let Some((color, headline, detail)) = response(cx, progress, session) {
            widgets::card(ui, Some(color), |ui| {
                widgets::announce(
                    &ui.label(widgets::strong(cx.say(headline), theme::BODY).color(color)),
                );
                if let Some(detail) = detail {
                    sidebar::paragraph(ui, cx.say(detail));
                }
            });
        }
    });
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

fn response(
    cx: &UiContext,
    progress: &Progress,
    session: &ExerciseSession,
) -> Option<(Color32, Phrase, Option<Phrase>)> {
    let colors = cx.colors;
    Some(match &session.stage {
        ExerciseStage::Solved => {
            (colors.good, phrase!("exercise-solved"), Some(moral(progress, session)))
        }
        ExerciseStage::Wrong(wrong) => {
            (colors.danger, phrase!("exercise-wrong"), Some(wrong.why.clone()))
        }
        ExerciseStage::Void(why) => (colors.accent, phrase!("exercise-again"), Some(why.clone())),
        ExerciseStage::Checking(_) => (colors.muted, phrase!("exercise-checking"), None),
        _ if session.hints > 0 => (colors.accent, phrase!("hint"), Some(hint(session))),
        ExerciseStage::Right => {
            (colors.good, phrase!("exercise-right"), Some(phrase!("exercise-go-on")))
        }
        ExerciseStage::Asking => return None,
    })
}

fn moral(progress: &Progress, session: &ExerciseSession) -> Phrase {
    let now = progress.puzzle_rating().value;
    match &session.subject {
        &ExerciseSubject::Lesson(index, step) => Lesson::all()[index].steps()[step].moral(),
        ExerciseSubject::Puzzle(Puzzle { rating: Some(rating), .. }, _, before)
            if *before != now =>
        {
            phrase!(
                "puzzle-rated",
                puzzle = *rating,
                rating = now as u32,
                change = format!("{:+.0}", now - before)
            )
        }
        _ if session.has_failed => phrase!("puzzle-comes-back"),
        _ => phrase!("puzzle-mended"),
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

fn buttons(ui: &mut Ui, cx: &mut UiContext, session: &ExerciseSession) {
    if matches!(session.stage, ExerciseStage::Solved) {
        let name = match session.subject {
            ExerciseSubject::Lesson(index, step)
                if step + 1 == Lesson::all()[index].steps().len() =>
            {
                phrase!("lesson-finish")
            }
            _ => phrase!("next"),
        };
        return cx.show(
            ui,
            cx.button(ButtonStyle::Primary, name).icon(icon::ARROW_RIGHT),
            TrainingCommand::Next,
        );
    }
    let may_skip = matches!(session.subject, ExerciseSubject::Puzzle(..));
    ui.columns(1 + usize::from(may_skip), |columns| {
        let hint = cx
            .button(ButtonStyle::Plain, phrase!("hint"))
            .icon(icon::LIGHTBULB)
            .enabled(session.hints < 2);
        cx.show(&mut columns[0], hint, TrainingCommand::Hint);
        if let Some(ui) = columns.get_mut(1) {
            cx.show(
                ui,
                cx.button(ButtonStyle::Plain, phrase!("puzzle-skip")).icon(icon::SKIP_FORWARD),
                TrainingCommand::Next,
            );
        }
    });
}
