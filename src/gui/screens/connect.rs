//! The forms for hosting and for joining.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_text::phrase;

use super::{Page, frame};
use crate::{
    gui::{
        desk::{Field, Intent, Network, Screen},
        theme,
        widgets::{Button, Look, caption, field, focusable_field, legend, password_field, switch},
    },
    net::Invite,
    protocol::DEFAULT_PORT,
};

pub fn host(ui: &mut Ui, page: &mut Page) {
    frame::header(ui, page, Some(page.say(phrase!("host-game"))));
    frame::form(ui, page, "host", |ui, page| {
        caption(ui, page.say(phrase!("host-explained")));
        let mut is_entered = name_field(ui, page);

        // What is typed is kept apart from the setting, as it is not always a port yet.
        let id = ui.id().with("port");
        let mut typed: String =
            ui.data(|data| data.get_temp(id)).unwrap_or(page.settings.port.to_string());
        is_entered |= field(ui, &mut typed, page.say(phrase!("port")), DEFAULT_PORT.to_string());
        let port =
            if typed.trim().is_empty() { Some(DEFAULT_PORT) } else { typed.trim().parse().ok() };
        ui.data_mut(|data| data.insert_temp(id, typed));
        if port.is_none() {
            caption(ui, page.say(phrase!("port-invalid")));
        }

        let (name, hint) = (page.say(phrase!("password")), page.say(phrase!("password-hint-host")));
        is_entered |= password_field(ui, &mut page.drafts.host_password, name, hint, false);
        switch(ui, &mut page.settings.announce, page.language.say(phrase!("announce")));

        ui.add_space(theme::GAP);
        let start = page.button(Look::Primary, phrase!("host-start")).icon(icon::BROADCAST);
        let is_ready = port.is_some() && page.desk.network == Network::Offline;
        if (start.enabled(is_ready).show(ui) || is_entered) && is_ready {
            page.settings.port = port.unwrap_or(DEFAULT_PORT);
            page.intents.push(Intent::Host);
        }
    });
}

pub fn join(ui: &mut Ui, page: &mut Page) {
    frame::header(ui, page, Some(page.say(phrase!("join-game"))));
    let is_joining = page.desk.network == Network::Joining;
    if is_joining || page.desk.stranger.is_some() || page.drafts.pending_join.is_some() {
        frame::footer(ui, |ui| match &page.desk.stranger {
            Some(stranger) => {
                let trust = page.button(Look::Plain, phrase!("join-trust")).icon(icon::WARNING);
                page.offer(ui, trust, Intent::JoinAt(stranger.clone()));
            }
            None => {
                if page.button(Look::Plain, phrase!("cancel")).show(ui) {
                    page.drafts.pending_join = None;
                    page.intents.push(Intent::Open(Screen::Join));
                }
            }
        });
    }
    frame::body(ui, page, "join", |ui, page| {
        ui.add_enabled_ui(!is_joining, |ui| {
            let mut is_entered = name_field(ui, page);
            let intent = match page.drafts.pending_join.as_ref().map(|it| it.host.clone()) {
                Some(host) => {
                    is_entered |= pending_fields(ui, page, &host);
                    Intent::JoinAt(host)
                }
                None => {
                    host_lists(ui, page);
                    let name = page.say(phrase!("address"));
                    let hint = page.say(phrase!("address-hint"));
                    is_entered |= field(ui, &mut page.settings.address, name, hint);
                    Intent::Join
                }
            };
            let text = if is_joining { phrase!("joining") } else { phrase!("join") };
            let is_clicked = page.button(Look::Primary, text).icon(icon::SIGN_IN).show(ui);
            page.want_if(is_clicked || is_entered, intent);
        });
    });
}

/// Once the host is chosen: its password if it has asked for one, and otherwise why a name is wanted.
fn pending_fields(ui: &mut Ui, page: &mut Page, host: &Invite) -> bool {
    let takes_focus = page.takes_focus(ui, Field::Password);
    let name = page.say(phrase!("password-for", address = host.address()));
    if let Some(password) = page.drafts.pending_join.as_mut().and_then(|it| it.password.as_mut()) {
        return password_field(ui, password, name, String::new(), takes_focus);
    }
    caption(ui, page.say(phrase!("name-wanted", address = host.address())));
    false
}

fn host_lists(ui: &mut Ui, page: &mut Page) {
    let desk = page.desk;
    let entry = |ui: &mut Ui, page: &mut Page, icon: &'static str, title: &str, invite: &Invite| {
        let button = Button::new(Look::Entry, title.to_owned()).icon(icon).detail(invite.address());
        page.offer(ui, button, Intent::JoinAt(invite.clone()));
    };
    legend(ui, page.say(phrase!("hosts-near")));
    for host in &desk.neighbours {
        entry(
            ui,
            page,
            if host.is_locked { icon::LOCK } else { icon::WIFI_HIGH },
            &host.title,
            &host.invite,
        );
    }
    if desk.neighbours.is_empty() {
        caption(ui, page.say(phrase!("hosts-none")));
    }
    let is_near = |invite: &Invite| {
        desk.neighbours.iter().any(|near| near.invite.fingerprint == invite.fingerprint)
    };
    let mut recent = desk.recent_hosts.iter().filter(|host| !is_near(&host.invite)).peekable();
    if recent.peek().is_some() {
        legend(ui, page.say(phrase!("hosts-recent")));
        recent.for_each(|host| {
            entry(ui, page, icon::CLOCK_COUNTER_CLOCKWISE, &host.title, &host.invite)
        });
    }
}

/// Returns whether Enter was pressed in it.
pub fn name_field(ui: &mut Ui, page: &mut Page) -> bool {
    let takes_focus = page.takes_focus(ui, Field::Name);
    let (name, hint) = (page.say(phrase!("your-name")), page.say(phrase!("name-hint")));
    focusable_field(ui, &mut page.settings.name, name, hint, takes_focus)
}
