//! What every screen has: a header, a footer that stays put, the notices above it, and a body.

use bevy_egui::egui::{self, Frame, Label, Margin, Panel, RichText, ScrollArea, Ui};
use egui_phosphor::regular as icon;
use tengen_text::{Phrase, phrase};

use super::{Page, challenge, game};
use crate::{
    gui::{
        desk::Intent,
        notices::{Kind, Notice},
        theme::{self, MARGIN},
        widgets::{self, icon_button},
    },
    profile::View,
};

/// The most of the column that notices and challenges may take before they scroll.
const NOTICE_SHARE: f32 = 0.55;

fn edge(panel: Panel, top: i8, bottom: i8) -> Panel {
    let frame = Frame::new().inner_margin(Margin { left: MARGIN, right: MARGIN, top, bottom });
    panel.resizable(false).show_separator_line(false).min_size(0.0).frame(frame)
}

/// With no title there is no way back either.
pub fn header(ui: &mut Ui, page: &mut Page, title: Option<String>) {
    let (back, settings) = (page.say(phrase!("back")), page.say(phrase!("settings")));
    let (view_icon, view) = match page.settings.view {
        View::TwoD => (icon::CUBE, page.say(phrase!("switch-to-3d"))),
        View::ThreeD => (icon::GRID_FOUR, page.say(phrase!("switch-to-2d"))),
    };
    let (mut goes_back, mut toggles_settings, mut switches_view) = (false, false, false);
    edge(Panel::top("header"), 12, 6).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let left = |ui: &mut Ui| {
            if let Some(title) = title {
                ui.add_space(-6.0);
                goes_back = icon_button(ui, icon::ARROW_LEFT, back);
                widgets::announce(&widgets::line(ui, widgets::strong(title, theme::HEADING)));
            }
        };
        widgets::row(ui, 32.0, left, |ui| {
            toggles_settings = icon_button(ui, icon::GEAR_SIX, settings);
            switches_view = icon_button(ui, view_icon, view);
        });
    });
    page.want_if(goes_back, Intent::Back);
    page.want_if(toggles_settings, Intent::ToggleSettings);
    if switches_view {
        page.settings.view = page.settings.view.other();
    }
}

pub fn footer(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    edge(Panel::bottom("footer"), 8, MARGIN).show(ui, content);
}

/// Takes what the header, the footer and the notices leave. It does not scroll by itself.
pub fn fixed_body(ui: &mut Ui, page: &mut Page, content: impl FnOnce(&mut Ui, &mut Page)) {
    notices(ui, page);
    let rect = ui.available_rect_before_wrap();
    let mut body =
        ui.new_child(egui::UiBuilder::new().max_rect(rect.shrink2(egui::vec2(MARGIN.into(), 4.0))));
    body.set_clip_rect(rect);
    content(&mut body, page);
}

pub fn body(ui: &mut Ui, page: &mut Page, name: &str, content: impl FnOnce(&mut Ui, &mut Page)) {
    notices(ui, page);
    // The scroll bar runs in the margin, clear of the controls.
    ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0).show(
        ui,
        |ui| {
            Frame::new()
                .inner_margin(Margin::symmetric(MARGIN, 4))
                .show(ui, |ui| content(ui, page));
            widgets::scroll_by_keys(ui);
        },
    );
}

fn notices(ui: &mut Ui, page: &mut Page) {
    let has_trouble = page.desk.is_reconnecting || page.session.fault.is_some();
    let has_appeal = page.game.is_some_and(|game| game::appeals::has_any(page, game));
    let pending = pending(page);
    if page.notices.is_empty()
        && page.session.challenges.is_empty()
        && !has_trouble
        && !has_appeal
        && pending.is_none()
    {
        return;
    }
    let most = ui.available_height() * NOTICE_SHARE;
    let is_lowest = ui.available_rect_before_wrap().bottom() >= ui.max_rect().bottom();
    edge(Panel::bottom("notices"), 6, if is_lowest { MARGIN } else { 0 }).show(ui, |ui| {
        ScrollArea::vertical().max_height(most).min_scrolled_height(most).show(ui, |ui| {
            if let Some(text) = pending {
                widgets::card(ui, Some(page.colors.accent), |ui| {
                    widgets::announce(&ui.label(page.say(text)))
                });
            }
            page.notices.iter().for_each(|shown| notice(ui, page, shown));
            trouble(ui, page);
            page.game
                .filter(|_| has_appeal)
                .into_iter()
                .for_each(|game| game::appeals::show(ui, page, game));
            page.session.challenges.iter().for_each(|open| challenge::card(ui, page, open));
            widgets::follow_focus(ui);
        });
    });
}

/// The move that is being typed, or that waits for a second tap outside a game.
fn pending(page: &Page) -> Option<Phrase> {
    // These cover the game, and the keys that would finish the move are theirs.
    if page.desk.shows_settings || page.desk.shows_keys {
        return None;
    }
    let (typed, board) = (page.desk.typed.as_str(), page.position?.board());
    let advice = match page.desk.pending().filter(|&point| board.size().contains(point)) {
        point if typed.is_empty() => {
            return point
                .filter(|_| page.game.is_none())
                .map(|point| phrase!("confirm-tap", point = point));
        }
        Some(point) if let Some(color) = board.get(point) => {
            phrase!("typed-stone", color = phrase!(color))
        }
        Some(_) => phrase!("typed-enter"),
        None if typed.len() == 1 => phrase!("typed-row"),
        None => phrase!("typed-off-board"),
    };
    Some(phrase!("pair", first = typed, second = advice))
}

fn trouble(ui: &mut Ui, page: &Page) {
    let text = match &page.session.fault {
        _ if page.desk.is_reconnecting => phrase!("connection-reconnecting"),
        Some(fault) => phrase!("host-paused", why = phrase!(fault.clone())),
        None => return,
    };
    widgets::card(ui, Some(page.colors.danger), |ui| widgets::announce(&ui.label(page.say(text))));
}

pub fn paragraph(ui: &mut Ui, text: String) {
    ui.add(Label::new(RichText::new(text).size(theme::SMALL + 0.5)).wrap());
}

/// Stands between the header and the body, and does not scroll.
pub fn bar(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    edge(Panel::top("bar"), 2, 6).show(ui, content);
}

/// For a form: the notices stand right below it, where the player is looking.
pub fn form(ui: &mut Ui, page: &mut Page, name: &str, content: impl FnOnce(&mut Ui, &mut Page)) {
    let notices = std::mem::take(&mut page.notices);
    body(ui, page, name, |ui, page| {
        content(ui, page);
        notices.iter().rev().for_each(|shown| notice(ui, page, shown));
    });
}

fn notice(ui: &mut Ui, page: &mut Page, notice: &Notice) {
    let outline = match notice.kind {
        Kind::News => page.colors.hovered,
        Kind::Refusal | Kind::Failure => page.colors.danger,
        Kind::Warning => page.colors.accent,
    };
    let text =
        Label::new(RichText::new(page.say(notice.text.clone())).size(theme::SMALL + 0.5)).wrap();
    widgets::card(ui, Some(outline), |ui| {
        if notice.kind != Kind::Warning {
            return widgets::announce(&ui.add(text));
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
            let is_dismissed = icon_button(ui, icon::X, page.say(phrase!("dismiss")));
            page.want_if(is_dismissed, Intent::Dismiss(notice.id));
            ui.vertical(|ui| widgets::announce(&ui.add(text)));
        });
    });
}
