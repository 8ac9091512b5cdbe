//! The buttons in a sidebar's footer: several rows where there is space, and otherwise one.

use bevy_egui::egui::{Ui, vec2};
use tengen_text::Phrase;

use super::{
    areas::Shape, command::GuiCommand, context::UiContext, page, theme, widgets::ButtonStyle,
};

/// A lower sidebar has no room for a list beneath its text.
const MIN_HEIGHT_FOR_A_LIST: f32 = 400.0;
const GAP: f32 = 4.0;
/// In one row, a narrower button shows its icon alone.
const MIN_WIDTH_FOR_WORDS: f32 = 100.0;
const MAIN_BUTTON_WIDTH: f32 = 136.0;

/// How much a sidebar has room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    /// Beside the board, where things stand one below another.
    Ample,
    /// Below the board, where they stand side by side.
    Modest,
    /// As on a phone, where lists open only on request.
    Scarce,
}

impl Space {
    /// Call it right after `sidebar::header`, so that no banner changes the answer.
    pub fn of(ui: &Ui, cx: &UiContext) -> Space {
        match cx.shape {
            _ if ui.available_height() < MIN_HEIGHT_FOR_A_LIST => Space::Scarce,
            Shape::Tall => Space::Modest,
            Shape::Wide | Shape::Compact => Space::Ample,
        }
    }
}

/// A button of the bar, with the command that it sends.
pub struct BarButton {
    icon: &'static str,
    name: Phrase,
    style: ButtonStyle,
    is_enabled: bool,
    send: Box<dyn FnOnce(&mut UiContext)>,
}

impl BarButton {
    /// A plain one. `icon` is one of the constants in `egui_phosphor::regular`.
    pub fn new(icon: &'static str, name: Phrase, command: impl GuiCommand) -> BarButton {
        let send = Box::new(move |cx: &mut UiContext| cx.send(command));
        BarButton { icon, name, style: ButtonStyle::Plain, is_enabled: true, send }
    }

    /// A primary button keeps its words even in a crowded row.
    pub fn style(self, style: ButtonStyle) -> BarButton {
        BarButton { style, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> BarButton {
        BarButton { is_enabled, ..self }
    }

    fn is_main(&self) -> bool {
        self.style == ButtonStyle::Primary
    }

    fn show(self, ui: &mut Ui, cx: &mut UiContext) {
        if cx.button(self.style, self.name).icon(self.icon).enabled(self.is_enabled).show(ui) {
            (self.send)(cx);
        }
    }
}

/// Shows the rows as they are given if the space is ample, and otherwise as one.
pub fn show(ui: &mut Ui, cx: &mut UiContext, rows: Vec<Vec<BarButton>>, space: Space) {
    if space != Space::Ample {
        return one_row(ui, cx, rows.into_iter().flatten().collect());
    }
    for row in rows.into_iter().filter(|row| !row.is_empty()) {
        ui.columns(row.len(), |columns| {
            for (ui, button) in columns.iter_mut().zip(row) {
                button.show(ui, cx);
            }
        });
    }
}

fn one_row(ui: &mut Ui, cx: &mut UiContext, mut buttons: Vec<BarButton>) {
    buttons.sort_by_key(BarButton::is_main);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), theme::CONTROL_HEIGHT + 2.0));
    let count = buttons.len() as f32;
    let room = row.width() - GAP * (count - 1.0);
    let has_words = room / count >= MIN_WIDTH_FOR_WORDS;
    let has_wide_main = !has_words && count > 1.0 && buttons.iter().any(BarButton::is_main);
    let mut left = row.left();
    for button in buttons {
        let width = match (has_wide_main, button.is_main()) {
            (false, _) => room / count,
            (true, true) => MAIN_BUTTON_WIDTH,
            (true, false) => (room - MAIN_BUTTON_WIDTH) / (count - 1.0),
        };
        let place = row.with_min_x(left).with_max_x(left + width.max(0.0));
        left += width + GAP;
        let style = if has_words || button.is_main() { button.style } else { ButtonStyle::Icon };
        let mut ui = page::child(ui, button.name.id, place);
        button.style(style).show(&mut ui, cx);
    }
}
