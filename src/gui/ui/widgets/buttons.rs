//! Buttons.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align2, Color32, FontId, Response, Sense, Ui, WidgetInfo, WidgetType, pos2, text::LayoutJob,
    vec2,
};

use super::{finish, fitted, strong};
use crate::gui::ui::{
    fonts,
    theme::{self, colors},
};

const ICON_SIZE: f32 = 18.0;
const PADDING: f32 = 12.0;

#[derive(Clone, Copy, PartialEq)]
pub enum ButtonStyle {
    Plain,
    /// The one thing that a screen is for.
    Primary,
    /// An entry of the menu, with its text at the left.
    Entry,
    /// An entry that shares its row, with its text in the middle.
    HalfEntry,
    /// As wide as its text, to stand in a row.
    Small,
    /// Its text is only a tooltip, to stand in a row of many.
    Icon,
}

/// A button that has yet to be shown. As a rule `UiContext::button` makes it, and `UiContext::show`
/// draws it.
pub struct Button {
    style: ButtonStyle,
    text: String,
    icon: Option<&'static str>,
    detail: Option<String>,
    is_enabled: bool,
}

impl Button {
    pub fn new(style: ButtonStyle, text: String) -> Button {
        Button { style, text, icon: None, detail: None, is_enabled: true }
    }

    /// One of the constants in `egui_phosphor::regular`.
    pub fn icon(self, icon: &'static str) -> Button {
        Button { icon: Some(icon), ..self }
    }

    /// A second, smaller line.
    pub fn detail(self, detail: String) -> Button {
        Button { detail: Some(detail), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Button {
        Button { is_enabled, ..self }
    }

    /// Returns whether it was clicked.
    pub fn show(self, ui: &mut Ui) -> bool {
        let response = ui.add_enabled(self.is_enabled, |ui: &mut Ui| self.paint(ui));
        if self.style == ButtonStyle::Icon { with_tip(ui, response, self.text) } else { response }
            .clicked()
    }

    fn paint(&self, ui: &mut Ui) -> Response {
        let (fill, lit, ink) = match self.style {
            ButtonStyle::Primary if self.is_enabled => {
                (theme::HONEY, theme::HONEY.lerp_to_gamma(Color32::WHITE, 0.2), theme::ON_HONEY)
            }
            ButtonStyle::Entry | ButtonStyle::HalfEntry => {
                (colors(ui).card, colors(ui).raised, colors(ui).text)
            }
            ButtonStyle::Primary | ButtonStyle::Plain | ButtonStyle::Small | ButtonStyle::Icon => {
                (colors(ui).raised, colors(ui).hovered, colors(ui).text)
            }
        };
        let is_centred = self.style != ButtonStyle::Entry && self.detail.is_none();
        let room = ui.available_width() - if is_centred { PADDING } else { 1.75 * PADDING };
        let size = if self.style == ButtonStyle::Small { theme::SMALL } else { theme::BODY };
        let words = strong(&self.text, size).color(ink);
        let icon_room = ICON_SIZE + if is_centred { 7.0 } else { PADDING };
        // Words matter more than the icon.
        let is_tight =
            || fitted(ui, words.clone(), f32::INFINITY).size().x * 0.9 + icon_room > room;
        let icon =
            self.icon.filter(|_| self.style == ButtonStyle::Icon || !is_centred || !is_tight());
        let icon_room = icon.map_or(0.0, |_| icon_room);
        let wrapped = |text: &str, font: FontId, color: Color32| {
            let mut job = LayoutJob::simple(text.to_owned(), font, color, room - icon_room);
            job.wrap.max_rows = 2;
            ui.painter().layout_job(job)
        };
        let text = match self.style {
            // A row that wraps gives it the whole of the next line.
            ButtonStyle::Small => fitted(ui, words, ui.max_rect().width() - 2.0 * PADDING),
            _ if is_centred => fitted(ui, words, room - icon_room),
            _ => wrapped(&self.text, FontId::new(size, fonts::bold()), ink),
        };
        let faint = if self.style == ButtonStyle::Primary { ink } else { colors(ui).muted };
        let detail = self
            .detail
            .as_ref()
            .map(|detail| wrapped(detail, FontId::proportional(theme::SMALL), faint));
        let detail_height = detail.as_ref().map_or(0.0, |detail| detail.size().y + 1.0);
        let height = (theme::CONTROL_HEIGHT + 2.0).max(text.size().y + PADDING) + detail_height;
        let size = match self.style {
            ButtonStyle::Small => {
                vec2(text.size().x + icon_room + 2.0 * PADDING, theme::target(ui))
            }
            _ => vec2(ui.available_width(), height),
        };

        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response
            .widget_info(|| WidgetInfo::labeled(WidgetType::Button, self.is_enabled, &self.text));
        if let Some(detail) = &self.detail {
            ui.ctx()
                .accesskit_node_builder(response.id, |node| node.set_description(detail.as_str()));
        }
        let painter = ui.painter();
        super::fill(ui, rect, theme::RADIUS, if response.hovered() { lit } else { fill });
        if let (ButtonStyle::Icon, Some(icon)) = (self.style, self.icon) {
            painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                icon,
                FontId::new(ICON_SIZE + 2.0, fonts::icons()),
                ink,
            );
            return finish(ui, response);
        }

        let left = if is_centred {
            rect.center().x - (icon_room + text.size().x) / 2.0
        } else {
            rect.left() + PADDING
        };
        if let Some(icon) = icon {
            let color = if self.style == ButtonStyle::Entry { colors(ui).accent } else { ink };
            painter.text(
                pos2(left, rect.center().y),
                Align2::LEFT_CENTER,
                icon,
                FontId::new(ICON_SIZE, fonts::icons()),
                color,
            );
        }
        let top = pos2(left + icon_room, rect.center().y - (text.size().y + detail_height) / 2.0);
        if let Some(detail) = detail {
            painter.galley(top + vec2(0.0, text.size().y + 1.0), detail, faint);
        }
        painter.galley(top, text, ink);
        finish(ui, response)
    }
}

/// A small button with no frame. `name` is its tooltip, and what a screen reader calls it. Returns
/// whether it was clicked.
pub fn icon_button(ui: &mut Ui, icon: &str, name: String) -> bool {
    let side = theme::target(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(side, side), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), &name));
    if response.hovered() {
        ui.painter().rect_filled(rect, theme::RADIUS, colors(ui).raised);
    }
    let color = if response.hovered() { colors(ui).text } else { colors(ui).muted };
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        icon,
        FontId::new(ICON_SIZE + 1.0, fonts::icons()),
        color,
    );
    with_tip(ui, finish(ui, response), name).clicked()
}

pub(super) fn with_tip(ui: &Ui, response: Response, name: String) -> Response {
    let tip = super::muted(name).color(colors(ui).text);
    if response.has_focus() {
        response.show_tooltip_text(tip);
        return response;
    }
    response.on_hover_text(tip.clone()).on_disabled_hover_text(tip)
}
