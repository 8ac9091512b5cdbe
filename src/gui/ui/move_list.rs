//! The list of moves. A click on one shows the board as it stood then.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align2, CursorIcon, FontId, Frame, Margin, Rect, ScrollArea, Sense, Ui, WidgetInfo, WidgetType,
    vec2,
};
use tengen_rules::{Color, Move};
use tengen_text::phrase;

use super::{context::UiContext, fonts, theme, widgets};

const ROW_HEIGHT: f32 = 26.0;

/// Something that happened between two moves, such as a swap.
#[derive(Debug, PartialEq)]
pub struct Note {
    /// The number of the move that it follows.
    pub after: usize,
    pub text: String,
}

/// `forks` says which moves have alternatives, by index. Returns the number of one that was clicked.
pub fn show(
    ui: &mut Ui,
    cx: &UiContext,
    moves: &[(Color, Move)],
    shown: usize,
    forks: impl Fn(usize) -> bool,
) -> Option<usize> {
    show_with_notes(ui, cx, moves, &[], shown, forks)
}

/// As `show`, with a line for each note. The notes are in the order of play.
pub fn show_with_notes(
    ui: &mut Ui,
    cx: &UiContext,
    moves: &[(Color, Move)],
    notes: &[Note],
    shown: usize,
    forks: impl Fn(usize) -> bool,
) -> Option<usize> {
    if ui.available_height() < 2.0 * ROW_HEIGHT {
        return None;
    }
    let mut clicked: Option<usize> = None;

    // The list follows the move on show, but only when that or its room changes, so it can be scrolled.
    let state = (shown, notes.len(), ui.available_height() as u32);
    let has_changed = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default("followed".into()), state))
        != state;
    Frame::new().fill(cx.colors.well).corner_radius(theme::RADIUS).inner_margin(5).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if moves.is_empty() {
            let text = cx.say(phrase!("moves-none"));
            ui.painter().text(
                ui.max_rect().center(),
                Align2::CENTER_CENTER,
                text,
                FontId::proportional(theme::SMALL),
                cx.colors.muted,
            );
        }
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            let mut notes = notes.iter().peekable();
            // The right half of the last row, until a note comes between.
            let mut free: Option<Rect> = None;
            for (index, &(color, played)) in moves.iter().enumerate() {
                let number = index + 1;
                let rect = free.take().unwrap_or_else(|| {
                    let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
                    let (left, right) = row.split_left_right_at_fraction(0.5);
                    if index.is_multiple_of(2) {
                        free = Some(right);
                        left
                    } else {
                        right
                    }
                });
                if ui.is_rect_visible(rect) {
                    if entry(ui, rect, (number, color, name(cx, played)), number == shown) {
                        clicked = Some(number);
                    }
                    if forks(index) {
                        mark_fork(ui, rect);
                    }
                }
                let mut with_notes = rect;
                while let Some(note) = notes.next_if(|note| note.after <= number) {
                    with_notes = with_notes.union(show_note(ui, note));
                    free = None;
                }
                if has_changed && number == shown.max(1) {
                    ui.scroll_to_rect(with_notes, None);
                }
            }
        });
    });
    clicked
}

/// A point's name, or the word for a pass.
pub fn name(cx: &UiContext, played: Move) -> String {
    played.point().map_or_else(|| cx.say(phrase!("pass")), |point| point.to_string())
}

fn mark_fork(ui: &Ui, entry: Rect) {
    ui.painter().text(
        entry.right_center() - vec2(6.0, 0.0),
        Align2::RIGHT_CENTER,
        egui_phosphor::regular::GIT_BRANCH,
        FontId::new(theme::SMALL, fonts::icons()),
        theme::colors(ui).muted,
    );
}

fn show_note(ui: &mut Ui, note: &Note) -> Rect {
    let frame = Frame::new().inner_margin(Margin::symmetric(14, 3));
    frame.show(ui, |ui| widgets::caption(ui, note.text.clone())).response.rect
}

fn entry(
    ui: &Ui,
    rect: Rect,
    (number, color, point): (usize, Color, String),
    is_shown: bool,
) -> bool {
    let response = ui
        .interact(rect, ui.id().with(number), Sense::CLICK)
        .on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| {
        WidgetInfo::selected(WidgetType::Button, true, is_shown, format!("{number}. {point}"))
    });
    let painter = ui.painter();
    let colors = theme::colors(ui);
    if is_shown || response.hovered() {
        painter.rect_filled(
            rect,
            theme::RADIUS - 3,
            if is_shown { colors.chosen } else { colors.card },
        );
    }
    let at = |x: f32| rect.left_center() + vec2(x, 0.0);
    painter.text(
        at(32.0),
        Align2::RIGHT_CENTER,
        number,
        FontId::proportional(theme::SMALL),
        colors.muted,
    );
    widgets::paint_stone(painter, at(47.0), 6.0, color);
    // In the monospaced font the column l cannot be taken for the digit 1.
    let ink = if is_shown { colors.accent } else { colors.text };
    let font = if point.len() > 3 {
        FontId::proportional(theme::SMALL)
    } else {
        FontId::monospace(theme::BODY)
    };
    painter.text(at(61.0), Align2::LEFT_CENTER, point, font, ink);
    response.clicked()
}
