//! The page with the lessons, the puzzles and the player's progress.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_coach::{Lesson, Progress, Puzzle, PuzzleFilter, PuzzleTheme};
use tengen_rules::Rule;
use tengen_text::{Phrase, phrase};

use super::{
    commands::TrainingCommand,
    exercise::PuzzleSource,
    progress::{ProgressStore, unix_time},
    progress_tab::{self, ProgressView},
    tiles::{self, Tile},
};
use crate::gui::ui::{
    Canvas, Screen, ScreenAppExt, UiContext, sidebar,
    widgets::{self, Tab},
};

const MAX_RULE_CHOICE_WIDTH: f32 = 560.0;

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

fn draw(
    mut canvas: Canvas,
    store: Res<ProgressStore>,
    mut tab: Local<LearnTab>,
    mut view: Local<ProgressView>,
) {
    canvas.page(|ui, cx| {
        sidebar::header(ui, cx, Some(cx.say(phrase!("learn"))));
        sidebar::bar(ui, |ui| bar(ui, cx, &mut tab));
        match *tab {
            LearnTab::Lessons => {
                let tiles = lessons(cx, &store.progress);
                tiles::body(ui, cx, "lessons", &tiles, 3);
            }
            LearnTab::Puzzles => {
                let tiles = puzzles(cx, &store.progress);
                tiles::body(ui, cx, "puzzles", &tiles, 2);
            }
            LearnTab::Progress => progress_tab::body(ui, cx, &store.progress, &mut view),
        }
    });
}

fn bar(ui: &mut Ui, cx: &mut UiContext, tab: &mut LearnTab) {
    let tabs = [
        (LearnTab::Lessons, icon::GRADUATION_CAP, phrase!("lessons")),
        (LearnTab::Puzzles, icon::PUZZLE_PIECE, phrase!("puzzles")),
        (LearnTab::Progress, icon::CHART_LINE_UP, phrase!("progress")),
    ];
    let tabs = tabs.map(|(value, icon, name)| Tab { value, icon, name: cx.say(name) });
    *tab = widgets::tabs(ui, *tab, &tabs).unwrap_or(*tab);
    if *tab == LearnTab::Puzzles {
        let has_puzzles = |rule: &Rule| Puzzle::shipped().iter().any(|it| it.rule == *rule);
        let rules = Rule::ALL.into_iter().filter(has_puzzles).map(Some);
        let rules: Vec<(Option<Rule>, String)> =
            [None].into_iter().chain(rules).map(|rule| (rule, cx.say(rule_name(rule)))).collect();
        ui.scope(|ui| {
            ui.set_max_width(ui.available_width().min(MAX_RULE_CHOICE_WIDTH));
            widgets::choice(ui, &mut cx.settings.puzzle_rule, &rules);
        });
    }
}

fn rule_name(rule: Option<Rule>) -> Phrase {
    rule.map_or(phrase!("puzzles-any-rule"), Phrase::from)
}

fn lessons(cx: &UiContext, progress: &Progress) -> Vec<Tile> {
    let next = Lesson::all().iter().position(|it| progress.steps_done(it) < it.steps().len());
    let tile = |(index, lesson): (usize, &Lesson)| {
        let (done, total) = (progress.steps_done(lesson), lesson.steps().len());
        let is_suggested = Some(index) == next;
        let state = if done == total {
            phrase!("lesson-done")
        } else if is_suggested && done == 0 {
            phrase!("lesson-up-next")
        } else {
            phrase!("lesson-steps", done = done, total = total)
        };
        let number = phrase!("lesson-number", number = index + 1);
        let step = lesson.steps().get(done).or(lesson.steps().first());
        Tile {
            position: step.map(|step| step.exercise().position),
            kicker: cx.say(phrase!("pair", first = number, second = state)),
            title: cx.say(lesson.title()),
            detail: cx.say(lesson.summary()),
            share_done: Some(done as f32 / total as f32),
            is_suggested,
            command: TrainingCommand::Lesson(index),
        }
    };
    Lesson::all().iter().enumerate().map(tile).collect()
}

/// Those that are due, then any, then each theme that the chosen rule has.
fn puzzles(cx: &UiContext, progress: &Progress) -> Vec<Tile> {
    let picture = |puzzle: &Puzzle| puzzle.exercise().map(|exercise| exercise.position);
    let mut tiles: Vec<Tile> = Vec::new();
    let due = progress.due(unix_time());
    if let Some(first) = due.first() {
        tiles.push(Tile {
            position: picture(first),
            kicker: cx.say(phrase!("progress-own-puzzles")),
            title: cx.say(phrase!("puzzles-due", count = due.len())),
            detail: cx.say(phrase!("puzzles-due-explained")),
            share_done: None,
            is_suggested: true,
            command: TrainingCommand::Puzzle(PuzzleSource::Due),
        });
    }
    let rule = cx.settings.puzzle_rule;
    for theme in [None].into_iter().chain(PuzzleTheme::ALL.iter().copied().map(Some)) {
        let fitting: Vec<&Puzzle> = PuzzleFilter { theme, rule }.shipped().collect();
        // The two ends differ, so that the tile for any theme repeats no other's picture.
        let sample = if theme.is_some() { fitting.first() } else { fitting.last() };
        let Some(sample) = sample else { continue };
        let count = phrase!("puzzles-count", count = fitting.len());
        let rating = progress.puzzle_rating().value as u32;
        tiles.push(Tile {
            position: picture(sample),
            kicker: cx.say(phrase!("pair", first = rule_name(rule), second = count)),
            title: cx.say(theme.map_or(phrase!("puzzles-any"), Phrase::from)),
            detail: cx.say(theme.map_or(phrase!("puzzles-near", rating = rating), theme_explained)),
            share_done: None,
            is_suggested: theme.is_none() && due.is_empty(),
            command: TrainingCommand::Puzzle(PuzzleSource::Fresh(theme)),
        });
    }
    tiles
}

fn theme_explained(theme: PuzzleTheme) -> Phrase {
    match theme {
        PuzzleTheme::Defence => phrase!("puzzles-defence-explained"),
        PuzzleTheme::Foul => phrase!("task-foul"),
        PuzzleTheme::Threats => phrase!("task-threats"),
        _ => phrase!("task-fours"),
    }
}
