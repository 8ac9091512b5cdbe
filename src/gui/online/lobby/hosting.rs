//! What only the host sees: the invite, how far it reaches, and the controls of the lobby.

use std::net::SocketAddr;

use bevy::prelude::*;
use bevy_egui::egui::{Label, Ui};
use egui_phosphor::regular as icon;
use tengen_engine::Level;
use tengen_text::{Phrase, phrase};

use super::{LobbyCommand, LobbyTab, LobbyView, Router};
use crate::{
    gui::{
        online::share,
        session::{LinkCommand, Network},
        ui::{
            UiContext, terms, theme,
            widgets::{self, ButtonStyle, icon_button},
        },
    },
    hosting::{Admin, Opened},
    link::HostCommand,
    net::{Invite, is_public},
    protocol::DEFAULT_PORT,
};

const MAX_ADDRESSES: usize = 2;
/// From this width the ways in stand beside the other controls.
const WIDTH_FOR_TWO_COLUMNS: f32 = 600.0;

pub fn invitation(ui: &mut Ui, cx: &mut UiContext, view: &LobbyView) {
    let Network::Hosting(opened, addresses) = &view.connection.network else { return };
    let (invites, reach) = invites(cx, view, opened, addresses);
    web_page(ui, cx, view, opened, addresses);
    widgets::card(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::caption(ui, cx.say(phrase!("lobby-address")));
        for invite in invites {
            copyable(ui, cx, invite.address(), invite.to_string(), phrase!("copy"));
        }
        widgets::caption(ui, cx.say(reach));
        // The Host tab has the link itself, with its QR code.
        if let Some(link) = view.connection.own_link()
            && view.state.tab != LobbyTab::Host
        {
            let shown = cx.say(phrase!("link-yours"));
            copyable(ui, cx, shown, link.to_string(), phrase!("link-copy-yours"));
        }
    });
}

/// The link to the browser game, or why there is none.
fn web_page(
    ui: &mut Ui,
    cx: &mut UiContext,
    view: &LobbyView,
    opened: &Opened,
    addresses: &[SocketAddr],
) {
    let Some(served) = &opened.web else { return };
    // A browser on loopback would not be let in.
    let reachable = addresses.iter().find(|address| !address.ip().is_loopback());
    let url = match (served, reachable) {
        (Ok(served), Some(own)) => {
            Ok(format!("http://{}/", SocketAddr::new(own.ip(), served.port())))
        }
        (Ok(_), None) => Err(phrase!("serve-no-network")),
        (Err(why), _) => Err(Phrase::from(why.clone())),
    };
    widgets::card(ui, url.is_err().then_some(cx.colors.danger), |ui| match url {
        Ok(url) => {
            widgets::caption(ui, cx.say(phrase!("serve-link")));
            let shown = url.trim_end_matches('/').to_owned();
            copyable(ui, cx, shown, url.clone(), phrase!("serve-copy"));
            if view.state.tab == LobbyTab::Host {
                share::qr_code(ui, &url, cx.say(phrase!("serve-qr-code")));
            }
            let show = cx.button(ButtonStyle::Plain, phrase!("serve-project")).icon(icon::QR_CODE);
            cx.show(ui, show, share::Projection(url));
        }
        Err(why) => widgets::caption(ui, cx.say(why)),
    });
}

/// A line with a button that copies `whole`, and shows a tick once it has.
fn copyable(ui: &mut Ui, cx: &UiContext, shown: String, whole: String, button_name: Phrase) {
    let size = if shown.len() < 22 { theme::BODY + 1.0 } else { theme::SMALL };
    let text = Label::new(widgets::strong(shown, size).color(cx.colors.accent)).wrap();
    let copy = |ui: &mut Ui| {
        let is_copied = ui.data(|data| data.get_temp("copied".into())) == Some(whole.clone());
        if icon_button(ui, if is_copied { icon::CHECK } else { icon::COPY }, cx.say(button_name)) {
            ui.ctx().copy_text(whole.clone());
            ui.data_mut(|data| data.insert_temp("copied".into(), whole));
        }
    };
    widgets::row(ui, 32.0, |ui| ui.add(text), copy);
}

/// The one for the internet, if there is one, comes first.
fn invites(
    cx: &UiContext,
    view: &LobbyView,
    opened: &Opened,
    addresses: &[SocketAddr],
) -> (Vec<Invite>, Phrase) {
    let port = opened.address.port();
    let invite = |address: SocketAddr| Invite::to(address, opened.fingerprint);
    let forwarded = match view.state.router {
        Router::Answered(Ok(ip)) => Some(invite(SocketAddr::new(ip, port))),
        _ => None,
    };
    let named = cx.settings.public_name.parse::<Invite>().ok().map(|named| {
        // A port in the name is the router's, which need not be ours.
        let has_port = named.port != DEFAULT_PORT
            || cx.settings.public_name.contains(&format!(":{DEFAULT_PORT}"));
        Invite {
            port: if has_port { named.port } else { port },
            fingerprint: Some(opened.fingerprint),
            ..named
        }
    });
    let is_asked = view.state.router != Router::NotAsked;
    let public = addresses.iter().copied().find(|address| is_asked && is_public(address.ip()));
    let is_loopback = addresses.iter().all(|address| address.ip().is_loopback());
    let (first, reach) = match (named, forwarded) {
        (Some(named), Some(_)) if named.is_public() => (Some(named), phrase!("reach-forwarded")),
        (_, Some(forwarded)) => (Some(forwarded), phrase!("reach-forwarded")),
        (Some(named), _) if named.is_public() => (Some(named), phrase!("reach-named", port = port)),
        _ if public.is_some() => (public.map(invite), phrase!("reach-public", port = port)),
        (named, _) if is_loopback => (named, phrase!("lobby-address-loopback")),
        (named, _) if is_asked => (named, phrase!("reach-unforwarded", port = port)),
        (named, _) => (named, phrase!("reach-local")),
    };
    let mut all: Vec<Invite> = addresses.iter().copied().map(invite).collect();
    if let Some(first) = first {
        all.retain(|other| *other != first);
        all.insert(0, first);
    }
    all.truncate(MAX_ADDRESSES);
    (all, reach)
}

pub fn controls(ui: &mut Ui, cx: &mut UiContext, view: &LobbyView) {
    if ui.available_width() < WIDTH_FOR_TWO_COLUMNS {
        invitation(ui, cx, view);
        link(ui, cx, view);
        internet(ui, cx, view);
        return moderation(ui, cx, view);
    }
    ui.spacing_mut().item_spacing.x = theme::MARGIN.into();
    ui.columns_const(|[left, right]| {
        left.vertical(|ui| {
            invitation(ui, cx, view);
            link(ui, cx, view);
        });
        right.vertical(|ui| {
            moderation(ui, cx, view);
            internet(ui, cx, view);
        });
    });
}

/// Chat, the AI players, the bans, and where to name an organiser.
fn moderation(ui: &mut Ui, cx: &mut UiContext, view: &LobbyView) {
    let lobby = &view.session.lobby;
    let switch = |ui: &mut Ui,
                  cx: &mut UiContext,
                  was_on: bool,
                  name: Phrase,
                  command: &dyn Fn(bool) -> Admin| {
        let mut is_on = was_on;
        widgets::switch(ui, &mut is_on, cx.say(name));
        cx.send_if(is_on != was_on, HostCommand::Admin(command(is_on)));
    };
    widgets::legend(ui, cx.say(phrase!("lobby")));
    switch(ui, cx, lobby.has_chat, phrase!("chat"), &Admin::Chat);
    for level in Level::all().filter(|&level| [1, 3, 5, 7, 10].contains(&u8::from(level))) {
        let name = phrase!("ai-name", level = terms::level_name(level));
        switch(ui, cx, lobby.ai_levels.contains(&level), name, &|is_on| {
            Admin::SeatAi(level, is_on)
        });
    }
    widgets::legend(ui, cx.say(phrase!("bans")));
    for target in &view.state.bans {
        let lift = |ui: &mut Ui| {
            let command = HostCommand::Admin(Admin::Unban(target.clone()));
            cx.show(ui, cx.button(ButtonStyle::Small, phrase!("unban")), command);
        };
        widgets::row(ui, 30.0, |ui| widgets::line(ui, target), lift);
    }
    widgets::caption(ui, cx.say(phrase!("bans-explained")));
    widgets::legend(ui, cx.say(phrase!("desk-role")));
    widgets::caption(ui, cx.say(phrase!("desk-role-where")));
}

fn link(ui: &mut Ui, cx: &mut UiContext, view: &LobbyView) {
    widgets::legend(ui, cx.say(phrase!("link-yours")));
    if view.connection.invitation().is_some() {
        share::link(ui, cx, view.connection);
        share::link_buttons(ui, cx, view.connection);
    } else {
        widgets::caption(ui, cx.say(phrase!("link-lobby-explained")));
        share::chosen_relay_notice(ui, cx);
        let create = cx.button(ButtonStyle::Plain, phrase!("link-create")).icon(icon::LINK);
        cx.show(ui, create, LinkCommand::AddToLobby);
    }
}

fn internet(ui: &mut Ui, cx: &mut UiContext, view: &LobbyView) {
    widgets::legend(ui, cx.say(phrase!("without-relay")));
    let is_idle = matches!(view.state.router, Router::NotAsked | Router::Answered(Err(_)));
    let open =
        cx.button(ButtonStyle::Plain, phrase!("router-open")).icon(icon::GLOBE).enabled(is_idle);
    cx.show(ui, open, LobbyCommand::OpenRouter);
    let (ink, state) = match &view.state.router {
        Router::NotAsked => (cx.colors.muted, phrase!("router-explained")),
        Router::Asked => (cx.colors.muted, phrase!("router-asking")),
        Router::Answered(Ok(ip)) => {
            (cx.colors.good, phrase!("router-open-at", address = ip.to_string()))
        }
        Router::Answered(Err(why)) => (cx.colors.danger, why.clone().into()),
    };
    ui.add(Label::new(widgets::muted(cx.say(state)).color(ink)).wrap());
    if matches!(view.state.router, Router::Answered(Err(_))) {
        widgets::caption(ui, cx.say(phrase!("router-retrying")));
    }
    let was_public = cx.settings.has_public_name();
    let (name, hint) = (cx.say(phrase!("public-name")), cx.say(phrase!("public-name-hint")));
    widgets::field(ui, &mut cx.settings.public_name, name, hint);
    let is_public = cx.settings.has_public_name();
    cx.send_if(is_public != was_public, HostCommand::SetPublic(is_public));
    widgets::caption(ui, cx.say(phrase!("public-name-explained")));
    if let (Err(why), false) =
        (cx.settings.public_name.parse::<Invite>(), cx.settings.public_name.trim().is_empty())
    {
        widgets::caption(ui, cx.say(why));
    }
}
