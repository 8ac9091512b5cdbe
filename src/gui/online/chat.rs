//! A room's chat. A click on a name opens that player's page, where they can be muted.

use bevy::prelude::*;
use bevy_egui::egui::{Align, CursorIcon, Frame, Label, Layout, RichText, ScrollArea, Sense, Ui};
use tengen_text::{Phrase, phrase};

use super::player::PlayerCommand;
use crate::{
    client::{ClientEvent, Session},
    gui::{
        session::{FromHost, WentOffline},
        ui::{Field, UiContext, theme, widgets},
    },
    profile::Settings,
    protocol::{ChatLine, ClientMessage, Room, name_key},
};

#[derive(Resource, Default)]
pub struct ChatState {
    pub draft: String,
    pub is_open_at_table: bool,
    /// By room: whether a line has come since the chat was last on show.
    has_unread: [bool; 2],
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ChatState>().add_observer(note_unread).add_observer(reset);
}

fn reset(_: On<WentOffline>, mut chat: ResMut<ChatState>) {
    *chat = ChatState::default();
}

fn note_unread(event: On<FromHost>, mut chat: ResMut<ChatState>, settings: Res<Settings>) {
    match &**event {
        ClientEvent::Chat(line) if !settings.muted.contains(&name_key(&line.from)) => {
            chat.has_unread[line.room as usize] = true;
        }
        ClientEvent::Seated { is_same_game: false, .. } => {
            chat.is_open_at_table = false;
            chat.has_unread[Room::Table as usize] = false;
        }
        _ => {}
    }
}

impl ChatState {
    /// Whether a line has come since this room's chat was last on show.
    pub fn has_unread(&self, room: Room) -> bool {
        self.has_unread[room as usize]
    }

    /// It is marked while there are lines to read in a chat that is closed.
    pub fn tab_name(&self, room: Room, is_open: bool) -> Phrase {
        if self.has_unread[room as usize] && !is_open {
            phrase!("chat-unread")
        } else {
            phrase!("chat")
        }
    }

    /// When its tab is chosen, request the focus for `Field::Chat`, so that what is typed is no shortcut.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut UiContext, session: &Session, room: Room) {
        self.has_unread[room as usize] = false;
        let takes_focus = cx.takes_focus(ui, Field::Chat);
        if !session.lobby.has_chat {
            return widgets::caption(ui, cx.say(phrase!("chat-off")));
        }
        ui.with_layout(Layout::bottom_up(Align::Min), |ui| {
            let hint = cx.say(phrase!("chat-hint"));
            let is_entered = widgets::chat_prompt(ui, &mut self.draft, hint, takes_focus);
            if is_entered && !self.draft.trim().is_empty() {
                let text = std::mem::take(&mut self.draft);
                cx.send(ClientMessage::Chat(room, text));
            }
            let well =
                Frame::new().fill(cx.colors.well).corner_radius(theme::RADIUS).inner_margin(9);
            let lines = ScrollArea::vertical()
                .id_salt(room as u8)
                .auto_shrink(false)
                .min_scrolled_height(0.0)
                .stick_to_bottom(true);
            ui.vertical(|ui| {
                well.show(ui, |ui| {
                    lines.show(ui, |ui| {
                        ui.spacing_mut().item_spacing = [5.0, 3.0].into();
                        for it in session.chat.iter().filter(|it| it.room == room) {
                            line(ui, cx, session, it);
                        }
                        if session.chat.iter().all(|it| it.room != room) {
                            widgets::caption(ui, cx.say(phrase!("chat-empty")));
                        }
                        widgets::scroll_by_keys(ui);
                    });
                });
            });
        });
    }
}

fn line(ui: &mut Ui, cx: &mut UiContext, session: &Session, line: &ChatLine) {
    if cx.settings.muted.contains(&name_key(&line.from)) {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        let ink = if session.is_me(&line.from) { cx.colors.muted } else { cx.colors.accent };
        let name = Label::new(widgets::strong(&line.from, theme::SMALL + 0.5).color(ink))
            .sense(Sense::click());
        let is_clicked = ui.add(name).on_hover_cursor(CursorIcon::PointingHand).clicked();
        cx.send_if(is_clicked, PlayerCommand::Show(line.from.clone()));
        ui.add(Label::new(RichText::new(&line.text).size(theme::SMALL + 0.5)).wrap());
    });
}
