//! The lobby, in tabs: games to be had, chat, ratings, and the host's own controls.

mod hosting;
pub mod player;
mod ranks;
mod tables;

use bevy_egui::egui::Ui;
use tengen_text::{Phrase, phrase};

use super::{Page, chat, frame};
use crate::{
    gui::{desk::LobbyTab, widgets},
    protocol::{ClientMessage, Room},
};

pub fn show(ui: &mut Ui, page: &mut Page) {
    let title = if page.desk.is_hosting() {
        phrase!("lobby")
    } else {
        phrase!("player-name", name = page.session.title.as_str())
    };
    frame::header(ui, page, Some(page.say(title)));
    frame::bar(ui, |ui| {
        let mut tabs = vec![
            (LobbyTab::Play, page.say(phrase!("menu-play"))),
            (LobbyTab::Chat, chat::tab_name(page, Room::Lobby)),
            (LobbyTab::Ranks, page.say(phrase!("ranks"))),
        ];
        tabs.extend(
            page.desk.is_hosting().then(|| (LobbyTab::Host, page.say(phrase!("host-tab")))),
        );
        if widgets::choice(ui, &mut page.drafts.lobby_tab, &tabs) {
            match page.drafts.lobby_tab {
                LobbyTab::Ranks => {
                    page.tell(true, ClientMessage::AskLeaders(page.drafts.leaders_rule))
                }
                LobbyTab::Chat => chat::focus(page),
                LobbyTab::Play | LobbyTab::Host => {}
            }
        }
    });
    match page.drafts.lobby_tab {
        LobbyTab::Play => frame::body(ui, page, "tables", tables::show),
        LobbyTab::Ranks => frame::body(ui, page, "ranks", ranks::show),
        LobbyTab::Host => frame::body(ui, page, "hosting", hosting::controls),
        LobbyTab::Chat => frame::fixed_body(ui, page, |ui, page| {
            ui.set_max_height(ui.available_height() - 12.0);
            chat::show(ui, page, Room::Lobby);
        }),
    }
}

/// What closing our lobby does to those who are in it.
pub fn cost_of_closing(page: &Page) -> Phrase {
    let lobby = &page.session.lobby;
    match lobby.games {
        0 => phrase!("ask-guests-leave", count = lobby.online.saturating_sub(1)),
        games => phrase!("ask-games-end", count = games),
    }
}
