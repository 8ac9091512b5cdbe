//! The player's ratings, results by level, and commonest mistakes; and whether a game is rated.

use bevy_egui::egui::{Align2, FontId, Ui, vec2};
use tengen_coach::{Progress, Rating};
use tengen_engine::Level;
use tengen_text::{Phrase, phrase};

use super::{Game, Page};
use crate::gui::{
    coach::{Aid, Stake},
    theme,
    widgets::{self, Chart},
};

/// A rating is marked as a guess while it may be this far out.
const UNSURE: f64 = 120.0;
const MAX_MISTAKE_KINDS: usize = 5;

pub fn show(ui: &mut Ui, page: &mut Page) {
    let progress = &page.coach.ledger.progress;
    ui.columns_const(|[left, right]| {
        rating(left, page, phrase!("progress-play"), progress.play_rating());
        rating(right, page, phrase!("puzzles"), progress.puzzle_rating());
    });
    puzzles(ui, page, progress);
    results(ui, page, progress);
    widgets::legend(ui, page.say(phrase!("progress-lapses")));
    let lapses = progress.mistake_counts();
    if lapses.is_empty() {
        widgets::caption(ui, page.say(phrase!("progress-no-lapses")));
    }
    for (lapse, count) in lapses.into_iter().take(MAX_MISTAKE_KINDS) {
        let name = widgets::muted(page.say(lapse)).color(page.colors.text);
        widgets::row(
            ui,
            16.0,
            |ui| _ = widgets::line(ui, name),
            |ui| _ = ui.label(widgets::strong(count.to_string(), theme::SMALL)),
        );
    }
}

/// In a game against the AI, says whether it counts. The coach warns unasked, so this is there from the start.
pub fn stake(ui: &mut Ui, page: &Page, game: Game) {
    let Some(current) = &page.session.current_game else { return };
    let text = match Stake::of(current, game.log) {
        Some(Stake::Open) if page.settings.coach && !page.desk.is_online() => {
            phrase!("stake-open-coached")
        }
        Some(Stake::Open) => phrase!("stake-open"),
        Some(Stake::Aided) => phrase!("stake-aided"),
        Some(Stake::Counted) | None => return,
    };
    widgets::caption(ui, page.say(text));
}

/// The title, the consequence and the button that agrees, for the question before the first help.
pub fn aid_question(aid: Aid) -> [Phrase; 3] {
    let title = match aid {
        Aid::Hint => phrase!("ask-aid-hint"),
        Aid::Undo => phrase!("ask-aid-undo"),
    };
    [title, phrase!("ask-aid-explained"), phrase!("aid-play-unrated")]
}

fn rating(ui: &mut Ui, page: &Page, name: Phrase, rating: Rating) {
    let figure = format!("{:.0}{}", rating.value, if rating.deviation > UNSURE { "?" } else { "" });
    widgets::card(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::line(ui, widgets::muted(page.say(name)));
        ui.label(widgets::strong(figure, theme::HEADING + 4.0).color(page.colors.accent));
    });
}

fn puzzles(ui: &mut Ui, page: &Page, progress: &Progress) {
    let (solved, tried) = progress.puzzles_solved();
    let name = page.say(phrase!("progress-solved", solved = solved, tried = tried));
    widgets::caption(ui, name.clone());
    let [low, high] =
        [f64::min, f64::max].map(|pick| progress.puzzle_ratings().reduce(pick).unwrap_or(0.0));
    let values: Vec<f32> = progress
        .puzzle_ratings()
        .map(|it| ((it - low + 20.0) / (high - low + 40.0)) as f32)
        .collect();
    if values.len() > 1 {
        let fills = [page.colors.well, page.colors.hovered];
        Chart { name, values: &values, fills, dots: &[], cursor: None }.show(ui, 64.0);
    }
}

fn results(ui: &mut Ui, page: &Page, progress: &Progress) {
    widgets::legend(ui, page.say(phrase!("progress-results")));
    let played: Vec<(Level, [u32; 3])> = Level::all()
        .map(|level| (level, progress.results(level)))
        .filter(|it| it.1 != [0; 3])
        .collect();
    if played.is_empty() {
        widgets::caption(ui, page.say(phrase!("progress-no-results")));
    }
    for (level, [won, drawn, lost]) in played {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 18.0));
        let (name, font) = (
            page.say(phrase!("level-number", level = u8::from(level))),
            FontId::proportional(theme::SMALL),
        );
        ui.painter().text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            name,
            font.clone(),
            page.colors.text,
        );
        ui.painter().text(
            rect.right_center(),
            Align2::RIGHT_CENTER,
            format!("{won} · {drawn} · {lost}"),
            font,
            page.colors.text,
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
