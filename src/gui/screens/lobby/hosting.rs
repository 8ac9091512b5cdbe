//! What only the host sees: the invite, how far it reaches, and the controls of the lobby.

use std::net::SocketAddr;

use bevy_egui::egui::{Label, Ui};
use egui_phosphor::regular as icon;
use tengen_engine::Level;
use tengen_text::{Phrase, phrase};

use super::Page;
use crate::{
    gui::{
        desk::{Intent, Network, Router},
        screens::terms,
        theme,
        widgets::{self, Look, icon_button},
    },
    net::{Invite, is_public},
    protocol::{Admin, DEFAULT_PORT, HostCommand, Opened},
};

const MAX_ADDRESSES: usize = 2;

pub fn invitation(ui: &mut Ui, page: &Page) {
    let Network::Hosting(opened, addresses) = &page.desk.network else { return };
    let (invites, reach) = invites(page, *opened, addresses);
    widgets::card(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::caption(ui, page.say(phrase!("lobby-address")));
        for invite in invites {
            let (address, whole) = (invite.address(), invite.to_string());
            let size = if address.len() < 22 { theme::BODY + 1.0 } else { theme::SMALL };
            let text = Label::new(widgets::strong(address, size).color(page.colors.accent)).wrap();
            let copy = |ui: &mut Ui| {
                let is_copied =
                    ui.data(|data| data.get_temp("copied".into())) == Some(whole.clone());
                if icon_button(
                    ui,
                    if is_copied { icon::CHECK } else { icon::COPY },
                    page.say(phrase!("copy")),
                ) {
                    ui.ctx().copy_text(whole.clone());
                    ui.data_mut(|data| data.insert_temp("copied".into(), whole));
                }
            };
            widgets::row(ui, 32.0, |ui| _ = ui.add(text), copy);
        }
        widgets::caption(ui, page.say(reach));
    });
}

/// The one for the internet, if there is one, comes first.
fn invites(page: &Page, opened: Opened, addresses: &[SocketAddr]) -> (Vec<Invite>, Phrase) {
    let (port, invite) =
        (opened.address.port(), |address: SocketAddr| Invite::to(address, opened.fingerprint));
    let forwarded = match page.desk.router {
        Router::Answered(Ok(ip)) => Some(invite(SocketAddr::new(ip, port))),
        _ => None,
    };
    let named = page.settings.public_name.parse::<Invite>().ok().map(|named| {
        // A port in the name is the router's, which need not be ours.
        let has_port = named.port != DEFAULT_PORT
            || page.settings.public_name.contains(&format!(":{DEFAULT_PORT}"));
        Invite {
            port: if has_port { named.port } else { port },
            fingerprint: Some(opened.fingerprint),
            ..named
        }
    });
    let is_asked = page.desk.router != Router::NotAsked;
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

pub fn controls(ui: &mut Ui, page: &mut Page) {
    internet(ui, page);
    let lobby = &page.session.lobby;
    let switch = |ui: &mut Ui,
                  page: &mut Page,
                  was_on: bool,
                  name: Phrase,
                  order: &dyn Fn(bool) -> Admin| {
        let mut is_on = was_on;
        widgets::switch(ui, &mut is_on, page.say(name));
        page.want_if(is_on != was_on, Intent::Order(HostCommand::Admin(order(is_on))));
    };
    widgets::legend(ui, page.say(phrase!("lobby")));
    switch(ui, page, lobby.has_chat, phrase!("chat"), &Admin::Chat);
    for level in Level::all().filter(|&level| [1, 3, 5, 7, 10].contains(&u8::from(level))) {
        let name = phrase!("ai-name", level = terms::level_name(level));
        switch(ui, page, lobby.ai_levels.contains(&level), name, &|is_on| {
            Admin::SeatAi(level, is_on)
        });
    }
    widgets::legend(ui, page.say(phrase!("bans")));
    for target in &page.desk.bans {
        let lift = |ui: &mut Ui| {
            let order = Intent::Order(HostCommand::Admin(Admin::Unban(target.clone())));
            page.offer(ui, page.button(Look::Small, phrase!("unban")), order);
        };
        widgets::row(ui, 30.0, |ui| _ = widgets::line(ui, target), lift);
    }
    widgets::caption(ui, page.say(phrase!("bans-explained")));
}

fn internet(ui: &mut Ui, page: &mut Page) {
    let is_idle = matches!(page.desk.router, Router::NotAsked | Router::Answered(Err(_)));
    let open = page.button(Look::Plain, phrase!("router-open")).icon(icon::GLOBE).enabled(is_idle);
    page.offer(ui, open, Intent::Order(HostCommand::OpenRouter));
    let (ink, state) = match &page.desk.router {
        Router::NotAsked => (page.colors.muted, phrase!("router-explained")),
        Router::Asked => (page.colors.muted, phrase!("router-asking")),
        Router::Answered(Ok(ip)) => {
            (page.colors.good, phrase!("router-open-at", address = ip.to_string()))
        }
        Router::Answered(Err(why)) => (page.colors.danger, why.clone().into()),
    };
    ui.add(Label::new(widgets::muted(page.say(state)).color(ink)).wrap());
    if matches!(page.desk.router, Router::Answered(Err(_))) {
        widgets::caption(ui, page.say(phrase!("router-retrying")));
    }
    let was_public = page.settings.has_public_name();
    let (name, hint) = (page.say(phrase!("public-name")), page.say(phrase!("public-name-hint")));
    widgets::field(ui, &mut page.settings.public_name, name, hint);
    let is_public = page.settings.has_public_name();
    page.want_if(is_public != was_public, Intent::Order(HostCommand::SetPublic(is_public)));
    widgets::caption(ui, page.say(phrase!("public-name-explained")));
    if let (Err(why), false) =
        (page.settings.public_name.parse::<Invite>(), page.settings.public_name.trim().is_empty())
    {
        widgets::caption(ui, page.say(why));
    }
}
