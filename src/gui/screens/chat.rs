//! A room's chat. A click on a name opens that player's page, where they can be muted.

use bevy_egui::egui::{Align, CursorIcon, Frame, Label, Layout, RichText, ScrollArea, Sense, Ui};
use tengen_text::phrase;

use super::Page;
use crate::{
    gui::{
        desk::{Field, Intent},
        theme, widgets,
    },
    protocol::{ChatLine, ClientMessage, Room, name_key},
};

pub fn tab_name(page: &Page, room: Room) -> String {
    page.say(if page.drafts.has_unread[room as usize] {
        phrase!("chat-unread")
    } else {
        phrase!("chat")
    })
}

/// Call it when the chat's tab is chosen, so that what is typed next is no shortcut.
pub fn focus(page: &mut Page) {
    page.drafts.focus = Some(Field::Chat);
}

pub fn show(ui: &mut Ui, page: &mut Page, room: Room) {
    page.drafts.has_unread[room as usize] = false;
    let takes_focus = page.takes_focus(ui, Field::Chat);
    if !page.session.lobby.has_chat {
        return widgets::caption(ui, page.say(phrase!("chat-off")));
    }
    ui.with_layout(Layout::bottom_up(Align::Min), |ui| {
        let hint = page.say(phrase!("chat-hint"));
        let is_entered = widgets::chat_prompt(ui, &mut page.drafts.chat, hint, takes_focus);
        if is_entered && !page.drafts.chat.trim().is_empty() {
            let text = std::mem::take(&mut page.drafts.chat);
            page.tell(true, ClientMessage::Chat(room, text));
        }
        let well = Frame::new().fill(page.colors.well).corner_radius(theme::RADIUS).inner_margin(9);
        let lines = ScrollArea::vertical()
            .id_salt(room as u8)
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .stick_to_bottom(true);
        ui.vertical(|ui| {
            well.show(ui, |ui| {
                lines.show(ui, |ui| {
                    ui.spacing_mut().item_spacing = [5.0, 3.0].into();
                    page.session
                        .chat
                        .iter()
                        .filter(|it| it.room == room)
                        .for_each(|it| line(ui, page, it));
                    widgets::scroll_by_keys(ui);
                });
            });
        });
    });
}

fn line(ui: &mut Ui, page: &mut Page, line: &ChatLine) {
    if page.settings.muted.contains(&name_key(&line.from)) {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        let ink =
            if page.session.is_me(&line.from) { page.colors.muted } else { page.colors.accent };
        let name = Label::new(widgets::strong(&line.from, theme::SMALL + 0.5).color(ink))
            .sense(Sense::click());
        let is_clicked = ui.add(name).on_hover_cursor(CursorIcon::PointingHand).clicked();
        page.want_if(is_clicked, Intent::ShowPlayer(line.from.clone()));
        ui.add(Label::new(RichText::new(&line.text).size(theme::SMALL + 0.5)).wrap());
    });
}
