//! Cards that stand on whichever screen is on show: notices, a challenge, an offer, a lost connection.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Label, Panel, RichText, ScrollArea, Ui},
};
use egui_phosphor::regular as icon;
use tengen_text::phrase;

use super::{
    context::UiContext,
    notices::{DismissNotice, Notice, NoticeKind},
    sidebar, theme,
    widgets::{self, icon_button},
};
use crate::gui::app::DrawSystems;

/// The most of the sidebar that notices and challenges may take before they scroll.
const NOTICE_SHARE: f32 = 0.55;

/// Where a banner stands, from the top. The notices come after `Input`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum BannerSlot {
    Input,
    Connection,
    Game,
    Lobby,
}

struct Banner {
    slot: BannerSlot,
    draw: Box<dyn FnOnce(&mut Ui, &mut UiContext) + Send + Sync>,
}

/// The banners of this pass. Features add theirs anew in every pass, in `DrawSystems::Banners`.
#[derive(Resource, Default)]
pub struct Banners(Vec<Banner>);

impl Banners {
    /// Has the sidebar draw this above its footer, as a rule in a `widgets::card`.
    pub fn add(
        &mut self,
        slot: BannerSlot,
        draw: impl FnOnce(&mut Ui, &mut UiContext) + Send + Sync + 'static,
    ) {
        self.0.push(Banner { slot, draw: Box::new(draw) });
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Banners>();
    app.add_systems(EguiPrimaryContextPass, forget_undrawn.in_set(DrawSystems::Finish));
}

fn forget_undrawn(mut banners: ResMut<Banners>) {
    banners.0.clear();
}

/// Draws the notices and banners at the bottom of the room that is left. Each kind of body does so.
pub fn show_banners(ui: &mut Ui, cx: &mut UiContext) {
    let mut banners = std::mem::take(&mut cx.banners.0);
    if banners.is_empty() && cx.notices.is_empty() {
        return;
    }
    banners.sort_by_key(|banner| banner.slot);
    let lower =
        banners.split_off(banners.partition_point(|banner| banner.slot == BannerSlot::Input));
    let height = ui.available_height() * NOTICE_SHARE;
    let is_lowest = ui.available_rect_before_wrap().bottom() >= ui.max_rect().bottom();
    let margin = if is_lowest { theme::MARGIN } else { 0 };
    sidebar::edge(Panel::bottom("banners"), 6, margin).show(ui, |ui| {
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for banner in banners {
                (banner.draw)(ui, cx);
            }
            for notice in cx.notices {
                show_notice(ui, cx, notice);
            }
            for banner in lower {
                (banner.draw)(ui, cx);
            }
            widgets::follow_focus(ui);
        });
    });
}

pub(super) fn show_notice(ui: &mut Ui, cx: &mut UiContext, notice: &Notice) {
    let outline = match notice.kind {
        NoticeKind::Info => cx.colors.hovered,
        NoticeKind::Refusal | NoticeKind::Failure => cx.colors.danger,
        NoticeKind::Warning => cx.colors.accent,
    };
    let text =
        Label::new(RichText::new(cx.say(notice.text.clone())).size(theme::SMALL + 0.5)).wrap();
    widgets::card(ui, Some(outline), |ui| {
        if notice.kind != NoticeKind::Warning {
            return widgets::announce(&ui.add(text));
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
            let is_dismissed = icon_button(ui, icon::X, cx.say(phrase!("dismiss")));
            cx.send_if(is_dismissed, DismissNotice(notice.id));
            ui.vertical(|ui| widgets::announce(&ui.add(text)));
        });
    });
}
