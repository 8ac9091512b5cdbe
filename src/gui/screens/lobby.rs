//! The lobby: the host's address, and who is online and who is playing.

use std::net::SocketAddr;

use bevy_egui::egui::{FontId, Label, Sense, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icon;
use tengen_text::phrase;

use super::{Page, frame};
use crate::{
    gui::{
        desk::{Intent, Network},
        fonts, theme,
        widgets::{self, Look, icon_button},
    },
    protocol::{ClientMessage, PlayerInfo},
};

const ROW_HEIGHT: f32 = 56.0;
const ROOM_BESIDE_A_NAME: f32 = 112.0;
const MOST_ADDRESSES: usize = 3;

pub fn show(ui: &mut Ui, page: &mut Page) {
    frame::header(ui, page, Some(page.say(phrase!("lobby"))));
    frame::body(ui, page, "lobby", |ui, page| {
        match &page.desk.network {
            Network::Hosting(addresses) => {
                widgets::card(ui, None, |ui| invitation(ui, page, addresses))
            }
            _ => widgets::caption(
                ui,
                page.say(phrase!("lobby-joined", address = page.settings.address.trim())),
            ),
        }
        let session = page.session;
        widgets::legend(ui, page.say(phrase!("lobby-online", count = session.players.len())));
        // In order of arrival, so that a row does not move from under the pointer when a game starts.
        for player in session.players.values() {
            let size = vec2(ui.available_width(), ROW_HEIGHT);
            let (_, rect) = ui.allocate_space(size);
            if ui.is_rect_visible(rect) {
                // Sensed first, so that the button lies on top of it.
                let area = ui.interact(rect, ui.id().with(player.id.0), Sense::click());
                let mut row = ui.new_child(UiBuilder::new().id_salt(player.id.0).max_rect(rect));
                let can_challenge =
                    widgets::card(&mut row, None, |ui| player_row(ui, page, player));
                page.want_if(can_challenge && area.double_clicked(), Intent::Challenge(player.id));
            }
        }
        let is_alone = session.players.len() < 2;
        widgets::caption(
            ui,
            page.say(if is_alone { phrase!("lobby-alone") } else { phrase!("lobby-how-to") }),
        );
    });
}

fn invitation(ui: &mut Ui, page: &Page, addresses: &[SocketAddr]) {
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::caption(ui, page.say(phrase!("lobby-address")));
    for address in addresses.iter().take(MOST_ADDRESSES) {
        let size = if address.is_ipv4() { theme::BODY + 1.0 } else { theme::SMALL };
        let text =
            Label::new(widgets::strong(address.to_string(), size).color(theme::ACCENT)).wrap();
        widgets::row(
            ui,
            32.0,
            |ui| _ = ui.add(text),
            |ui| {
                let is_copied = ui.data(|data| data.get_temp("copied".into())) == Some(*address);
                if icon_button(
                    ui,
                    if is_copied { icon::CHECK } else { icon::COPY },
                    page.say(phrase!("copy")),
                ) {
                    ui.ctx().copy_text(address.to_string());
                    ui.data_mut(|data| data.insert_temp("copied".into(), *address));
                }
            },
        );
    }
    let is_private = addresses.iter().all(|address| address.ip().is_loopback());
    let reach =
        if is_private { phrase!("lobby-address-loopback") } else { phrase!("lobby-address-reach") };
    widgets::caption(ui, page.say(reach));
}

/// Returns whether the player can be challenged.
fn player_row(ui: &mut Ui, page: &mut Page, player: &PlayerInfo) -> bool {
    let is_me = Some(player.id) == page.session.me;
    let offered = page.session.challenges.iter().find(|open| open.to == player.id && !is_me);
    let (light, status) = match player.opponent {
        None if offered.is_some() => (theme::ACCENT, phrase!("lobby-challenged")),
        Some(other) => {
            (theme::ACCENT, phrase!("lobby-playing", name = page.session.name_of(other)))
        }
        None if is_me => (theme::GOOD, phrase!("you")),
        None => (theme::GOOD, phrase!("lobby-free")),
    };
    let (name, status) =
        (widgets::strong(&player.name, theme::BODY), widgets::muted(page.say(status)));
    let can_challenge = !is_me && player.opponent.is_none() && offered.is_none();
    let left = |ui: &mut Ui| {
        let (_, dot) = ui.allocate_space(vec2(9.0, 9.0));
        ui.painter().circle_filled(dot.center(), 4.0, light);
        widgets::two_lines(ui, name, status);
    };
    widgets::row(ui, 36.0, left, |ui| {
        let (icon, text, intent) = match offered {
            Some(open) => {
                (icon::X, phrase!("withdraw"), Intent::Say(ClientMessage::Decline(open.id)))
            }
            None if can_challenge => {
                (icon::SWORD, phrase!("challenge"), Intent::Challenge(player.id))
            }
            None => return,
        };
        // A long name gets the room, and the button shrinks to its icon.
        let font = FontId::new(theme::BODY, fonts::bold());
        let name_width =
            ui.painter().layout_no_wrap(player.name.clone(), font, theme::TEXT).size().x;
        if name_width + ROOM_BESIDE_A_NAME > ui.available_width() {
            page.want_if(icon_button(ui, icon, page.say(text)), intent);
        } else {
            page.offer(ui, page.button(Look::Small, text), intent);
        }
    });
    can_challenge
}
