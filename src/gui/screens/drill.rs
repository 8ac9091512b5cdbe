//! The column beside a puzzle or a step of a lesson.

use bevy_egui::egui::{Color32, Label, Ui};
use egui_phosphor::regular as icon;
use tengen_coach::{Lesson, MovePatterns, Pattern, Puzzle, PuzzleTheme};
use tengen_text::{Phrase, phrase};

use super::{Page, frame, terms};
use crate::gui::{
    coach::{Drill, Plea, Stage, Subject},
    theme,
    widgets::{self, Look},
};

pub fn show(ui: &mut Ui, page: &mut Page, drill: &Drill) {
    let position = &drill.exercise.position;
    let (title, place, task) = match &drill.subject {
        &Subject::Lesson(index, step) => {
            let lesson = &Lesson::all()[index];
            (
                phrase!("lesson-number", number = index + 1),
                lesson.title(),
                lesson.steps()[step].task(),
            )
        }
        Subject::Puzzle(puzzle, ..) => {
            (phrase!("puzzle"), puzzle.theme.into(), task(puzzle, drill))
        }
    };
    frame::header(ui, page, Some(page.say(title)));
    frame::footer(ui, |ui| buttons(ui, page, drill));
    frame::body(ui, page, "drill", |ui, page| {
        ui.add(
            Label::new(widgets::strong(page.say(place), theme::BODY).color(page.colors.accent))
                .wrap(),
        );
        if let Subject::Lesson(index, step) = drill.subject {
            let done = step + usize::from(matches!(drill.stage, Stage::Solved));
            widgets::progress(ui, done as f32 / Lesson::all()[index].steps().len() as f32);
        }
        widgets::card(ui, None, |ui| {
            ui.horizontal(|ui| {
                widgets::stone(ui, position.to_move(), 28.0);
                let turn = widgets::strong(
                    page.say(phrase!("turn-color", color = phrase!(position.to_move()))),
                    theme::BODY,
                );
                widgets::two_lines(
                    ui,
                    turn,
                    widgets::muted(page.say(terms::rules_name(position.rules()))),
                );
            });
            // A puzzle may be of a rule that the player has never met.
            if matches!(drill.subject, Subject::Puzzle(..)) {
                widgets::caption(ui, page.say(terms::rule_explained(position.rules().rule)));
            }
        });
        ui.add_space(theme::GAP / 2.0);
        widgets::announce(&ui.add(Label::new(page.say(task)).wrap()));
        ui.add_space(theme::GAP / 2.0);
        if let Some((color, headline, detail)) = response(page, drill) {
            widgets::card(ui, Some(color), |ui| {
                widgets::announce(
                    &ui.label(widgets::strong(page.say(headline), theme::BODY).color(color)),
                );
                detail.into_iter().for_each(|detail| frame::paragraph(ui, page.say(detail)));
            });
        }
    });
}

fn task(puzzle: &Puzzle, drill: &Drill) -> Phrase {
    let task = match puzzle.theme {
        PuzzleTheme::Defence if puzzle.rating.is_none() => {
            phrase!("task-hold", color = phrase!(drill.exercise.position.to_move().opponent()))
        }
        PuzzleTheme::Defence => {
            phrase!("task-defend", color = phrase!(drill.exercise.position.to_move().opponent()))
        }
        PuzzleTheme::Foul => phrase!("task-foul"),
        PuzzleTheme::Threats => phrase!("task-threats"),
        _ => phrase!("task-fours"),
    };
    if puzzle.rating.is_none() { phrase!("task-own", task = task) } else { task }
}

fn response(page: &Page, drill: &Drill) -> Option<(Color32, Phrase, Option<Phrase>)> {
    let colors = page.colors;
    Some(match &drill.stage {
        Stage::Solved => (colors.good, phrase!("drill-solved"), Some(moral(page, drill))),
        Stage::Wrong(slip) => (colors.danger, phrase!("drill-wrong"), Some(slip.why.clone())),
        Stage::Void(why) => (colors.accent, phrase!("drill-again"), Some(why.clone())),
        Stage::Checking(_) => (colors.muted, phrase!("drill-checking"), None),
        _ if drill.hints > 0 => (colors.accent, phrase!("hint"), Some(hint(drill))),
        Stage::Right => (colors.good, phrase!("drill-right"), Some(phrase!("drill-go-on"))),
        Stage::Asking => return None,
    })
}

fn moral(page: &Page, drill: &Drill) -> Phrase {
    let now = page.coach.ledger.progress.puzzle_rating().value;
    match &drill.subject {
        &Subject::Lesson(index, step) => Lesson::all()[index].steps()[step].moral(),
        Subject::Puzzle(Puzzle { rating: Some(rating), .. }, _, before) if *before != now => {
            phrase!(
                "puzzle-rated",
                puzzle = *rating,
                rating = now as u32,
                change = format!("{:+.0}", now - before)
            )
        }
        _ if drill.has_slipped => phrase!("puzzle-comes-back"),
        _ => phrase!("puzzle-mended"),
    }
}

fn hint(drill: &Drill) -> Phrase {
    let (position, key) = (&drill.exercise.position, drill.exercise.key);
    let made = MovePatterns::by(position, position.to_move(), key);
    match (made.blocks, made.names.first().filter(|&&name| name >= Pattern::OpenTwo)) {
        _ if drill.hints > 1 => phrase!("hint-point", point = key),
        (_, Some(&Pattern::Five)) => phrase!("drill-hint-make", pattern = phrase!(Pattern::Five)),
        (Some(theirs), _) => phrase!("drill-hint-block", pattern = phrase!(theirs.pattern)),
        (None, Some(&ours)) => phrase!("drill-hint-make", pattern = phrase!(ours)),
        (None, None) => phrase!("drill-hint-quiet"),
    }
}

fn buttons(ui: &mut Ui, page: &mut Page, drill: &Drill) {
    if matches!(drill.stage, Stage::Solved) {
        let name = match drill.subject {
            Subject::Lesson(index, step) if step + 1 == Lesson::all()[index].steps().len() => {
                phrase!("lesson-finish")
            }
            _ => phrase!("next"),
        };
        return page.plead(
            ui,
            page.button(Look::Primary, name).icon(icon::ARROW_RIGHT),
            Plea::Next,
        );
    }
    let may_skip = matches!(drill.subject, Subject::Puzzle(..));
    ui.columns(1 + usize::from(may_skip), |columns| {
        let hint = page
            .button(Look::Plain, phrase!("hint"))
            .icon(icon::LIGHTBULB)
            .enabled(drill.hints < 2);
        page.plead(&mut columns[0], hint, Plea::Hint);
        if let Some(ui) = columns.get_mut(1) {
            page.plead(
                ui,
                page.button(Look::Plain, phrase!("puzzle-skip")).icon(icon::SKIP_FORWARD),
                Plea::Next,
            );
        }
    });
}
