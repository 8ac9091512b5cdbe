//! The course of the game: Black's winning chances by move, and each side's accuracy.

use bevy_egui::egui::{Align2, Color32, FontId, Id, Rect, Ui, UiBuilder, pos2, vec2};
use tengen_coach::{MoveVerdict, Review, ReviewedMove};
use tengen_rules::Color;
use tengen_text::phrase;

use super::state::ReviewState;
use crate::gui::{
    records::{OpenRecord, RecordCommand},
    ui::{
        UiContext, theme,
        widgets::{self, Chart},
    },
};

const PLOT_HEIGHT: f32 = 80.0;
/// The room for the percentages at the left, and for the move numbers below.
const AXIS_WIDTH: f32 = 34.0;
const AXIS_HEIGHT: f32 = 14.0;
/// How far inside its frame a `Chart` draws.
const INSET: f32 = 5.0;
const MIN_LABEL_SPACING: f32 = 36.0;

/// Black's share of the chances fills it from below. It begins where the opening rule ends.
pub fn chances(
    ui: &mut Ui,
    cx: &mut UiContext,
    open: &OpenRecord,
    state: &ReviewState,
    review: &Review,
) {
    let values: Vec<f32> = review.moves.iter().filter_map(ReviewedMove::black_chance).collect();
    // One figure makes no curve, and a bare chart would read as a win for White.
    if values.len() < 2 {
        return;
    }
    let first = review.moves.len() - values.len();
    let dot = |(index, reviewed): (usize, &ReviewedMove)| {
        let verdict = reviewed.bad_verdict()?;
        Some((index, theme::badge(verdict).0, radius(verdict)))
    };
    let dots: Vec<(usize, Color32, f32)> =
        review.moves[first..].iter().enumerate().filter_map(dot).collect();
    let cursor = state.at(open.node).and_then(|(index, _)| index.checked_sub(first));
    let name = cx.say(phrase!("review-chances"));
    let title = match cursor.and_then(|index| values.get(index)) {
        Some(chance) => format!("{name} · {:.0}%", 100.0 * chance),
        None => name.clone(),
    };
    widgets::line(ui, widgets::muted(title));
    ui.add_space(-4.0);

    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), PLOT_HEIGHT + AXIS_HEIGHT));
    let frame =
        Rect::from_min_max(whole.min + vec2(AXIS_WIDTH, 0.0), whole.max - vec2(0.0, AXIS_HEIGHT));
    label_axes(ui, frame, first + 1, review.moves.len());
    // A drag must outlast changes in what stands above the chart.
    let mut plot = ui.new_child(UiBuilder::new().id(Id::new("review chart")).max_rect(frame));
    let fills = [theme::SIDES[2], theme::SIDES[0]];
    let chart = Chart { name, values: &values, fills, dots: &dots, cursor };
    let clicked = chart.show(&mut plot, PLOT_HEIGHT).filter(|&index| Some(index) != cursor);
    if let Some(&node) = clicked.and_then(|index| state.nodes().get(first + index)) {
        cx.send(RecordCommand::Go(node));
    }
}

fn radius(verdict: MoveVerdict) -> f32 {
    match verdict {
        MoveVerdict::Good | MoveVerdict::Inaccuracy => 2.0,
        MoveVerdict::Mistake => 3.25,
        MoveVerdict::Blunder | MoveVerdict::MissedWin => 4.5,
    }
}

/// The chart runs from move number `first` to `last`, which is greater.
fn label_axes(ui: &Ui, frame: Rect, first: usize, last: usize) {
    let plot = frame.shrink(INSET);
    let font = FontId::proportional(theme::TINY);
    let ink = theme::colors(ui).muted;
    for (text, y) in [("100%", plot.top()), ("50%", plot.center().y), ("0%", plot.bottom())] {
        let at = pos2(frame.left() - 3.0, y);
        ui.painter().text(at, Align2::RIGHT_CENTER, text, font.clone(), ink);
    }
    let spacing = plot.width() / (last - first) as f32;
    for number in move_labels(first, last, spacing) {
        let at = pos2(plot.left() + spacing * (number - first) as f32, frame.bottom() + 1.0);
        ui.painter().text(at, Align2::CENTER_TOP, number, font.clone(), ink);
    }
}

/// Round move numbers with room between them, when moves stand `spacing` apart.
fn move_labels(first: usize, last: usize, spacing: f32) -> impl Iterator<Item = usize> {
    let has_room = |&step: &usize| step as f32 * spacing >= MIN_LABEL_SPACING;
    let step = [1, 2, 5, 10, 20, 50].into_iter().find(has_room).unwrap_or(100);
    (first.next_multiple_of(step)..=last).step_by(step)
}

pub fn accuracy(ui: &mut Ui, cx: &UiContext, review: &Review) {
    let name = widgets::muted(cx.say(phrase!("review-accuracy")));
    let figures = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        for color in [Color::White, Color::Black] {
            let figure =
                review.accuracy(color).map_or("–".to_owned(), |percent| format!("{percent:.0}%"));
            ui.label(widgets::strong(figure, theme::BODY));
            widgets::stone(ui, color, 16.0);
            ui.add_space(theme::GAP);
        }
    };
    widgets::row(ui, 20.0, |ui| widgets::line(ui, name), figures);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn move_numbers_are_round_and_never_crowd() {
        let labels = |first, last, spacing| move_labels(first, last, spacing).collect::<Vec<_>>();
        assert_eq!(labels(5, 41, 6.0), [10, 20, 30, 40]);
        assert_eq!(labels(1, 3, 100.0), [1, 2, 3]);
        assert_eq!(labels(1, 400, 0.5), [100, 200, 300, 400]);
    }
}
