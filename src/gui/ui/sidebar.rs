//! The parts of the sidebar: a header, a footer that stays put, the banners above it, and a body.
//!
//! Call `header` first, then `bar` and `footer` if they are wanted, and last one of `body`, `form` and
//! `fixed_body`. That one draws the notices and banners, and takes the room that is left.

use bevy::prelude::*;
use bevy_egui::egui::{self, Frame, Label, Margin, Panel, RichText, ScrollArea, Ui};
use egui_phosphor::regular as icon;
use tengen_text::phrase;

pub use super::banners::show_banners;
use super::{
    areas::HEADER_HEIGHT,
    banners::show_notice,
    board_zoom::ShowWholeBoard,
    context::UiContext,
    navigation::Navigate,
    theme::{self, MARGIN},
    widgets::{self, icon_button},
};
use crate::profile::View;

/// Below this height, as under the board of a phone, margins shrink.
const LOW_SIDEBAR: f32 = 360.0;

pub(super) fn edge(panel: Panel, top: i8, bottom: i8) -> Panel {
    let frame = Frame::new().inner_margin(Margin { left: MARGIN, right: MARGIN, top, bottom });
    panel.resizable(false).show_separator_line(false).min_size(0.0).frame(frame)
}

/// The title with its Back button, the switch between 2D and 3D, and the settings' gear. With no
/// title there is no Back button. While the board is zoomed, a further button shows it whole.
pub fn header(ui: &mut Ui, cx: &mut UiContext, title: Option<String>) {
    let back = cx.say(phrase!("back"));
    let settings = cx.say(phrase!("settings"));
    let (view_icon, view) = match cx.settings.view {
        View::TwoD => (icon::CUBE, cx.say(phrase!("switch-to-3d"))),
        View::ThreeD => (icon::GRID_FOUR, cx.say(phrase!("switch-to-2d"))),
    };
    let whole_board = cx.is_zoomed.then(|| cx.say(phrase!("show-whole-board")));
    let mut shows_whole_board = false;
    let mut goes_back = false;
    let mut toggles_settings = false;
    let mut switches_view = false;
    let height = theme::target(ui) + 2.0;
    let above = ((HEADER_HEIGHT - height) * 2.0 / 3.0) as i8;
    edge(Panel::top("header"), above, 0).exact_size(HEADER_HEIGHT).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let left = |ui: &mut Ui| {
            if let Some(title) = title {
                ui.add_space(-6.0);
                goes_back = icon_button(ui, icon::ARROW_LEFT, back);
                widgets::announce(&widgets::line(ui, widgets::strong(title, theme::HEADING)));
            }
        };
        widgets::row(ui, height, left, |ui| {
            toggles_settings = icon_button(ui, icon::GEAR_SIX, settings);
            switches_view = cx.has_board && icon_button(ui, view_icon, view);
            shows_whole_board =
                whole_board.is_some_and(|name| icon_button(ui, icon::MAGNIFYING_GLASS_MINUS, name));
        });
    });
    if cx.board_gap > 0.0 {
        edge(Panel::top("board"), 0, 0).exact_size(cx.board_gap + 4.0).show(ui, |_| {});
    }
    cx.send_if(goes_back, Navigate::Back);
    cx.send_if(toggles_settings, Navigate::ToggleSettings);
    cx.send_if(shows_whole_board, ShowWholeBoard);
    if switches_view {
        cx.settings.view = cx.settings.view.other();
    }
}

/// Stays at the bottom while the body scrolls: the place for a screen's main buttons.
pub fn footer(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let is_low = ui.available_height() < LOW_SIDEBAR;
    let [above, below] = if is_low { [4, 6] } else { [8, MARGIN] };
    edge(Panel::bottom("footer"), above, below).show(ui, content);
}

/// Takes what the header, the footer and the notices leave. It does not scroll by itself.
pub fn fixed_body(ui: &mut Ui, cx: &mut UiContext, content: impl FnOnce(&mut Ui, &mut UiContext)) {
    show_banners(ui, cx);
    let rect = ui.available_rect_before_wrap();
    let mut body =
        ui.new_child(egui::UiBuilder::new().max_rect(rect.shrink2(egui::vec2(MARGIN.into(), 4.0))));
    body.set_clip_rect(rect);
    content(&mut body, cx);
}

/// The part that scrolls. `name` tells its scroll position from those of other screens and tabs.
pub fn body(
    ui: &mut Ui,
    cx: &mut UiContext,
    name: &str,
    content: impl FnOnce(&mut Ui, &mut UiContext),
) {
    show_banners(ui, cx);
    scroll(ui, name, |ui| content(ui, cx));
}

/// A `body` with no notices, for a screen that has several. Returns the height of its content.
pub fn scroll(ui: &mut Ui, name: &str, content: impl FnOnce(&mut Ui)) -> f32 {
    // The scroll bar runs in the margin, clear of the controls.
    let area = ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0);
    let shown = area.show(ui, |ui| {
        let frame = Frame::new().inner_margin(Margin::symmetric(MARGIN, 4));
        let height = frame.show(ui, content).response.rect.height();
        widgets::scroll_by_keys(ui);
        height
    });
    shown.inner
}

/// Wrapped text in the usual colour. `widgets::caption` is the fainter kind.
pub fn paragraph(ui: &mut Ui, text: String) {
    ui.add(Label::new(RichText::new(text).size(theme::SMALL + 0.5)).wrap());
}

/// Stands between the header and the body, and does not scroll.
pub fn bar(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    edge(Panel::top("bar"), 2, 6).show(ui, content);
}

/// For a form: the notices stand right below it, where the player is looking.
pub fn form(
    ui: &mut Ui,
    cx: &mut UiContext,
    name: &str,
    content: impl FnOnce(&mut Ui, &mut UiContext),
) {
    let notices = std::mem::take(&mut cx.notices);
    body(ui, cx, name, |ui, cx| {
        content(ui, cx);
        for shown in notices.iter().rev() {
            show_notice(ui, cx, shown);
        }
    });
}
