//! The player's ratings as charts, above the tables of their results and a preview.

use bevy_egui::egui::{Rect, Ui, vec2};
use egui_phosphor::regular as icon;
use tengen_coach::{PastRating, Progress, Puzzle, Rating};
use tengen_text::{Phrase, phrase};

use super::{
    progress_tables::{self, Sorts, date},
    tiles::paint_position,
};
use crate::gui::ui::{
    UiContext, page, sidebar, terms, theme,
    widgets::{self, LineChart, Tab},
};

/// A rating is marked as a guess while it may be this far out.
const UNSURE: f64 = 120.0;
/// A smaller page shows the charts or a table, and not both.
const MIN_WIDTH_FOR_BOTH: f32 = 720.0;
const MIN_HEIGHT_FOR_BOTH: f32 = 440.0;
const GAP: f32 = 12.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    #[default]
    Ratings,
    Levels,
    Themes,
    Puzzles,
    Mistakes,
}

/// How the player looks at their progress.
#[derive(Default)]
pub struct ProgressView {
    part: Part,
    sorts: Sorts,
    /// The puzzle that was last pointed at.
    previewed: Option<Puzzle>,
}

pub fn body(ui: &mut Ui, cx: &mut UiContext, progress: &Progress, view: &mut ProgressView) {
    sidebar::fixed_body(ui, cx, |ui, cx| {
        let mut rest = ui.available_rect_before_wrap();
        rest.max.y -= theme::GAP;
        let shows_both = rest.width() >= MIN_WIDTH_FOR_BOTH && rest.height() >= MIN_HEIGHT_FOR_BOTH;
        if shows_both {
            let (above, below) =
                rest.split_top_bottom_at_y(rest.top() + (0.38 * rest.height()).round());
            charts(ui, cx, progress, above);
            rest = below.with_min_y(below.top() + theme::GAP);
        }
        let ui = &mut page::child(ui, "parts", rest);
        match choose_part(ui, cx, view, shows_both) {
            Part::Ratings => {
                let room = ui.available_rect_before_wrap();
                charts(ui, cx, progress, room);
            }
            Part::Mistakes => progress_tables::mistakes(ui, cx, progress, &mut view.sorts),
            Part::Levels if shows_both => {
                let [left, right] = side_by_side(ui.available_rect_before_wrap());
                let sorts = &mut view.sorts;
                progress_tables::levels(&mut page::child(ui, "levels", left), cx, progress, sorts);
                progress_tables::mistakes(
                    &mut page::child(ui, "mistakes", right),
                    cx,
                    progress,
                    sorts,
                );
            }
            Part::Levels => progress_tables::levels(ui, cx, progress, &mut view.sorts),
            part @ (Part::Themes | Part::Puzzles) => {
                table_with_preview(ui, cx, progress, view, part)
            }
        }
    });
}

/// A large page shows the ratings and the mistakes anyway, so there they have no tabs.
fn choose_part(ui: &mut Ui, cx: &UiContext, view: &mut ProgressView, shows_both: bool) -> Part {
    let all = [
        (Part::Ratings, icon::CHART_LINE_UP, phrase!("progress-ratings"), !shows_both),
        (Part::Levels, icon::CPU, phrase!("progress-by-level"), true),
        (Part::Themes, icon::PUZZLE_PIECE, phrase!("puzzles-themes"), true),
        (Part::Puzzles, icon::REPEAT, phrase!("progress-own-puzzles"), true),
        (Part::Mistakes, icon::WARNING, phrase!("progress-mistakes"), !shows_both),
    ];
    let mut tabs: Vec<Tab<Part>> = Vec::new();
    for (value, icon, name, is_offered) in all {
        if is_offered {
            tabs.push(Tab { value, icon, name: cx.say(name) });
        }
    }
    let is_offered = tabs.iter().any(|tab| tab.value == view.part);
    let shown = if is_offered { view.part } else { Part::Levels };
    let Some(clicked) = widgets::tabs(ui, shown, &tabs) else { return shown };
    view.part = clicked;
    view.previewed = None;
    clicked
}

fn side_by_side(area: Rect) -> [Rect; 2] {
    let middle = area.center().x.round();
    [area.with_max_x(middle - GAP / 2.0), area.with_min_x(middle + GAP / 2.0)]
}

fn table_with_preview(
    ui: &mut Ui,
    cx: &mut UiContext,
    progress: &Progress,
    view: &mut ProgressView,
    part: Part,
) {
    if part == Part::Puzzles && progress.cards().is_empty() {
        return widgets::caption(ui, cx.say(phrase!("puzzles-explained")));
    }
    let (mut main, aside) = page::columns(ui);
    let listed = if part == Part::Themes {
        progress_tables::themes(&mut main, cx, progress, &mut view.sorts)
    } else {
        progress_tables::own_puzzles(&mut main, cx, progress, &mut view.sorts)
    };
    if let Some(pointed) = listed.pointed {
        view.previewed = Some(pointed.clone());
    }
    if let Some(mut aside) = aside
        && let Some(puzzle) = view.previewed.as_ref().or(listed.first)
    {
        preview(&mut aside, cx, puzzle);
    }
}

fn preview(ui: &mut Ui, cx: &UiContext, puzzle: &Puzzle) {
    let Some(exercise) = puzzle.exercise() else { return };
    let position = &exercise.position;
    let side = ui.available_width().min(ui.available_height() - 46.0).max(64.0).floor();
    let (_, square) = ui.allocate_space(vec2(side, side));
    paint_position(ui, cx, square, position);
    let turn = phrase!("turn-color", color = phrase!(position.to_move()));
    let detail = phrase!("pair", first = turn, second = terms::rules_name(position.rules()));
    let title = widgets::strong(cx.say(puzzle.theme), theme::BODY);
    widgets::two_lines(ui, title, widgets::muted(cx.say(detail)));
}

/// One of the two ratings, with what is said of it.
struct RatingCard {
    name: Phrase,
    rating: Rating,
    history: Vec<PastRating>,
    summary: Phrase,
    /// In place of the chart, while it has no points.
    when_empty: Phrase,
}

/// Side by side, or in an upright area one above the other.
fn charts(ui: &mut Ui, cx: &UiContext, progress: &Progress, area: Rect) {
    let (solved, tried) = progress.puzzles_solved();
    let [won, drawn, lost] = progress_tables::total_results(progress);
    let games = RatingCard {
        name: phrase!("progress-play"),
        rating: progress.play_rating(),
        history: progress.play_ratings().collect(),
        summary: phrase!("progress-totals", won = won, drawn = drawn, lost = lost),
        when_empty: phrase!("progress-no-results"),
    };
    let puzzles = RatingCard {
        name: phrase!("puzzles"),
        rating: progress.puzzle_rating(),
        history: progress.puzzle_ratings().collect(),
        summary: phrase!("progress-solved", solved = solved, tried = tried),
        when_empty: phrase!("progress-no-puzzles"),
    };
    let [first, second] = if area.width() > 1.3 * area.height() {
        side_by_side(area)
    } else {
        let middle = area.center().y.round();
        [area.with_max_y(middle - GAP / 2.0), area.with_min_y(middle + GAP / 2.0)]
    };
    games.show(ui, cx, first);
    puzzles.show(ui, cx, second);
}

impl RatingCard {
    fn show(self, ui: &mut Ui, cx: &UiContext, rect: Rect) {
        ui.painter().rect_filled(rect, theme::RADIUS, cx.colors.card);
        let ui = &mut page::child(ui, self.name.id, rect.shrink2(vec2(12.0, 9.0)));
        let name = cx.say(self.name);
        let doubt = if self.rating.deviation > UNSURE { "?" } else { "" };
        let figure =
            widgets::strong(format!("{:.0}{doubt}", self.rating.value), theme::HEADING + 6.0);
        let summary = widgets::muted(cx.say(self.summary));
        widgets::row(
            ui,
            36.0,
            |ui| widgets::two_lines(ui, widgets::strong(&name, theme::BODY), summary),
            |ui| ui.label(figure.color(cx.colors.accent)),
        );
        if self.history.is_empty() {
            return widgets::caption(ui, cx.say(self.when_empty));
        }
        let history = self.history;
        let values: Vec<i32> = history.iter().map(|past| past.value as i32).collect();
        let label = |index: usize| {
            history[index]
                .time
                .and_then(date)
                .unwrap_or_else(|| cx.say(phrase!("progress-earlier")))
        };
        LineChart { name, values: &values, label: &label }.show(ui);
    }
}
