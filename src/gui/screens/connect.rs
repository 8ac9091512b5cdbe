//! The forms for hosting and for joining.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_text::phrase;

use super::{Page, frame};
use crate::{
    gui::{
        desk::{Intent, Network, Screen},
        theme,
        widgets::{Look, caption, field},
    },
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
    frame::form(ui, page, "join", |ui, page| {
        caption(ui, page.say(phrase!("join-explained")));
        let is_joining = page.desk.network == Network::Joining;
        let form = ui.add_enabled_ui(!is_joining, |ui| {
            let (name, hint) = (page.say(phrase!("address")), page.say(phrase!("address-hint")));
            name_field(ui, page) | field(ui, &mut page.settings.address, name, hint)
        });
        ui.add_space(theme::GAP);
        let text = if is_joining { phrase!("joining") } else { phrase!("join") };
        let join = page.button(Look::Primary, text).icon(icon::SIGN_IN).enabled(!is_joining);
        page.want_if(join.show(ui) || form.inner, Intent::Join);
        if is_joining {
            page.offer(ui, page.button(Look::Plain, phrase!("cancel")), Intent::Open(Screen::Join));
        }
    });
}

fn name_field(ui: &mut Ui, page: &mut Page) -> bool {
    let (name, hint) = (page.say(phrase!("your-name")), page.say(phrase!("name-hint")));
    field(ui, &mut page.settings.name, name, hint)
}
