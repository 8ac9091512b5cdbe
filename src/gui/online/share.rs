//! The parts with which a host shares a link, and what players are told of a relay.

use bevy_egui::egui::{Id, Label, Ui};
use egui_phosphor::regular as icon;
use tengen_text::{Phrase, phrase};

use crate::{
    gui::{
        session::{Connection, LinkCommand},
        ui::{
            UiContext, sidebar,
            widgets::{self, ButtonStyle},
        },
    },
    hosting::Relay,
    net::RelayState,
};

/// A larger code scans no better, and pushes the buttons out of sight.
const MAX_QR_SIDE: f32 = 300.0;

/// The link as text and as a QR code, and how far it reaches just now.
pub fn link(ui: &mut Ui, cx: &UiContext, connection: &Connection) {
    let status = connection.link_status.as_ref();
    let (ink, state) = match status.map(|status| status.relay) {
        None => (cx.colors.muted, phrase!("link-preparing")),
        Some(RelayState::NotUsed) => (cx.colors.muted, phrase!("link-local")),
        Some(RelayState::Connecting) => (cx.colors.muted, phrase!("link-relay-connecting")),
        Some(RelayState::Connected) => (cx.colors.good, phrase!("link-relay-connected")),
        Some(RelayState::Unreachable) => (cx.colors.danger, phrase!("link-relay-unreachable")),
    };
    widgets::announce(&ui.add(Label::new(widgets::muted(cx.say(state)).color(ink)).wrap()));
    if let Some(link) = connection.own_link() {
        let text = link.to_string();
        widgets::card(ui, None, |ui| {
            widgets::line(ui, widgets::muted(&text).color(cx.colors.accent));
        });
        ui.vertical_centered(|ui| {
            ui.set_max_width(ui.available_width().min(MAX_QR_SIDE));
            widgets::qr_code(ui, &text, cx.say(phrase!("link-qr-code")));
        });
    }
}

/// Copy, which shows a tick once it has been used, and Withdraw.
pub fn link_buttons(ui: &mut Ui, cx: &mut UiContext, connection: &Connection) {
    let text = connection.own_link().map(ToString::to_string);
    let id = Id::new("copied link");
    let copied: Option<String> = ui.data(|data| data.get_temp(id));
    let icon = if copied.is_some() && copied == text { icon::CHECK } else { icon::COPY };
    let copy = cx.button(ButtonStyle::Primary, phrase!("link-copy")).icon(icon);
    if copy.enabled(text.is_some()).show(ui)
        && let Some(text) = text
    {
        ui.ctx().copy_text(text.clone());
        ui.data_mut(|data| {
            data.insert_temp(id, text);
        });
    }
    let withdraw = cx.button(ButtonStyle::Plain, phrase!("link-withdraw")).icon(icon::LINK_BREAK);
    cx.show(ui, withdraw.enabled(connection.is_hosting()), LinkCommand::AskToWithdraw);
}

/// Stands beside any button that would contact this relay. What it can see is said until it is first used.
pub fn relay_notice(ui: &mut Ui, cx: &UiContext, relay: Option<&Relay>) {
    let Some(relay) = relay else {
        return widgets::caption(ui, cx.say(phrase!("relay-none")));
    };
    let whose: Phrase = match relay {
        Relay::Own(address) if !relay.is_public() => phrase!("relay-own", relay = address.host()),
        Relay::Own(_) | Relay::Public => phrase!("relay-public"),
    };
    if cx.settings.is_relay_explained(relay) {
        widgets::caption(ui, cx.say(whose));
    } else {
        sidebar::paragraph(ui, cx.say(phrase!("relay-explained", whose = whose)));
    }
}

/// The notice for the relay of the settings, or what is wrong with its address.
pub fn chosen_relay_notice(ui: &mut Ui, cx: &UiContext) {
    match cx.settings.chosen_relay() {
        Ok(relay) => relay_notice(ui, cx, Some(&relay)),
        Err(_) => widgets::caption(ui, cx.say(phrase!("relay-setting-bad"))),
    }
}
