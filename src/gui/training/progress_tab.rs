//! The player's ratings, results by level, and commonest mistakes.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, FontId, Ui, vec2};
use tengen_coach::{Progress, Rating};
use tengen_engine::Level;
use tengen_text::{Phrase, phrase};

use crate::gui::ui::{
    UiContext, theme,
    widgets::{self, Chart},
};

/// A rating is marked as a guess while it may be this far out.
const UNSURE: f64 = 120.0;
const MAX_MISTAKE_KINDS: usize = 5;

pub fn show(ui: &mut Ui, cx: &mut UiContext, progress: &Progress) {
    ui.columns_const(|[left, right]| {
        rating(left, cx, phrase!("progress-play"), progress.play_rating());
        rating(right, cx, phrase!("puzzles"), progress.puzzle_rating());
    });
    puzzles(ui, cx, progress);
    results(ui, cx, progress);
    widgets::legend(ui, cx.say(phrase!("progress-lapses")));
    let mistakes = progress.mistake_counts();
    if mistakes.is_empty() {
        widgets::caption(ui, cx.say(phrase!("progress-no-lapses")));
    }
    for (mistake, count) in mistakes.into_iter().take(MAX_MISTAKE_KINDS) {
        let name = widgets::muted(cx.say(mistake)).color(cx.colors.text);
        widgets::row(
            ui,
            16.0,
            |ui| widgets::line(ui, name),
            |ui| ui.label(widgets::strong(count.to_string(), theme::SMALL)),
        );
    }
}

fn rating(ui: &mut Ui, cx: &UiContext, name: Phrase, rating: Rating) {
    let figure = format!("{:.0}{}", rating.value, if rating.deviation > UNSURE { "?" } else { "" });
    widgets::card(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::line(ui, widgets::muted(cx.say(name)));
        ui.label(widgets::strong(figure, theme::HEADING + 4.0).color(cx.colors.accent));
    });
}

fn puzzles(ui: &mut Ui, cx: &UiContext, progress: &Progress) {
    let (solved, tried) = progress.puzzles_solved();
    let name = cx.say(phrase!("progress-solved", solved = solved, tried = tried));
    widgets::caption(ui, name.clone());
    let [low, high] =
        [f64::min, f64::max].map(|pick| progress.puzzle_ratings().reduce(pick).unwrap_or(0.0));
    let values: Vec<f32> = progress
        .puzzle_ratings()
        .map(|it| ((it - low + 20.0) / (high - low + 40.0)) as f32)
        .collect();
    if values.len() > 1 {
        let fills = [cx.colors.well, cx.colors.hovered];
        Chart { name, values: &values, fills, dots: &[], cursor: None }.show(ui, 64.0);
    }
}

fn results(ui: &mut Ui, cx: &UiContext, progress: &Progress) {
    widgets::legend(ui, cx.say(phrase!("progress-results")));
    let played: Vec<(Level, [u32; 3])> = Level::all()
        .map(|level| (level, progress.results(level)))
        .filter(|it| it.1 != [0; 3])
        .collect();
    if played.is_empty() {
        widgets::caption(ui, cx.say(phrase!("progress-no-results")));
    }
    for (level, [won, drawn, lost]) in played {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 18.0));
        let name = cx.say(phrase!("level-number", level = u8::from(level)));
        let font = FontId::proportional(theme::SMALL);
        ui.painter().text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            name,
            font.clone(),
            cx.colors.text,
        );
        ui.painter().text(
            rect.right_center(),
            Align2::RIGHT_CENTER,
            format!("{won} · {drawn} · {lost}"),
            font,
            cx.colors.text,
        );
        let parts = [
            (won as f32, theme::JADE),
            (drawn as f32, theme::SIDES[1]),
            (lost as f32, theme::VERMILION),
        ];
        widgets::shares(
            ui,
            rect.with_min_x(rect.left() + 76.0).with_max_x(rect.right() - 80.0).shrink(1.0),
            &parts,
        );
    }
}
