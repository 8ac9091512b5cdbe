//! The way to the lessons, the puzzles and the player's progress.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_coach::{Lesson, Progress, PuzzleTheme};
use tengen_text::phrase;

use super::{
    commands::TrainingCommand,
    exercise::PuzzleSource,
    progress::{ProgressStore, unix_time},
    progress_tab,
};
use crate::gui::ui::{
    Canvas, Screen, ScreenAppExt, UiContext, sidebar,
    widgets::{self, ButtonStyle},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum LearnTab {
    #[default]
    Lessons,
    Puzzles,
    Progress,
}

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Learn, draw);
}

fn draw(mut canvas: Canvas, store: Res<ProgressStore>, mut tab: Local<LearnTab>) {
    canvas.page(|ui, cx| show(ui, cx, &store.progress, &mut tab));
}

fn show(ui: &mut Ui, cx: &mut UiContext, progress: &Progress, tab: &mut LearnTab) {
    sidebar::header(ui, cx, Some(cx.say(phrase!("learn"))));
    sidebar::bar(ui, |ui| {
        let tabs = [
            (LearnTab::Lessons, phrase!("lessons")),
            (LearnTab::Puzzles, phrase!("puzzles")),
            (LearnTab::Progress, phrase!("progress")),
        ];
        let tabs = tabs.map(|(tab, name)| (tab, cx.say(name)));
        widgets::choice(ui, tab, &tabs);
    });
    match *tab {
        LearnTab::Lessons => sidebar::body(ui, cx, "lessons", |ui, cx| lessons(ui, cx, progress)),
        LearnTab::Puzzles => sidebar::body(ui, cx, "puzzles", |ui, cx| puzzles(ui, cx, progress)),
        LearnTab::Progress => {
            sidebar::body(ui, cx, "progress", |ui, cx| progress_tab::show(ui, cx, progress))
        }
    }
}

fn lessons(ui: &mut Ui, cx: &mut UiContext, progress: &Progress) {
    let next = Lesson::all().iter().position(|it| progress.steps_done(it) < it.steps().len());
    ui.spacing_mut().item_spacing.y = 4.0;
    for (index, lesson) in Lesson::all().iter().enumerate() {
        let (style, icon) = match progress.steps_done(lesson) {
            _ if Some(index) == next => (ButtonStyle::Primary, icon::PLAY),
            0 => (ButtonStyle::Entry, icon::CIRCLE),
            done if done < lesson.steps().len() => (ButtonStyle::Entry, icon::CIRCLE_HALF),
            _ => (ButtonStyle::Entry, icon::CHECK_CIRCLE),
        };
        let button = cx.button(style, lesson.title()).icon(icon).detail(cx.say(lesson.summary()));
        cx.show(ui, button, TrainingCommand::Lesson(index));
    }
}

fn puzzles(ui: &mut Ui, cx: &mut UiContext, progress: &Progress) {
    let due = progress.due(unix_time()).len();
    let rating = progress.puzzle_rating().value as u32;
    if due > 0 {
        let button =
            cx.button(ButtonStyle::Primary, phrase!("puzzles-due", count = due)).icon(icon::REPEAT);
        cx.show(
            ui,
            button.detail(cx.say(phrase!("puzzles-due-explained"))),
            TrainingCommand::Puzzle(PuzzleSource::Due),
        );
    }
    let button = cx
        .button(
            if due > 0 { ButtonStyle::Entry } else { ButtonStyle::Primary },
            phrase!("puzzles-any"),
        )
        .icon(icon::PUZZLE_PIECE);
    cx.show(
        ui,
        button.detail(cx.say(phrase!("puzzles-near", rating = rating))),
        TrainingCommand::Puzzle(PuzzleSource::Fresh(None)),
    );
    widgets::legend(ui, cx.say(phrase!("puzzles-themes")));
    ui.spacing_mut().item_spacing.y = 4.0;
    for (theme, icon) in PuzzleTheme::ALL.iter().copied().zip([
        icon::LIGHTNING,
        icon::SWORD,
        icon::SHIELD,
        icon::PROHIBIT,
    ]) {
        cx.show(
            ui,
            cx.button(ButtonStyle::Entry, theme.into()).icon(icon),
            TrainingCommand::Puzzle(PuzzleSource::Fresh(Some(theme))),
        );
    }
    ui.add_space(4.0);
    widgets::caption(ui, cx.say(phrase!("puzzles-explained")));
}
