//! The form that opens a lobby on this computer.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_text::phrase;

use super::share;
use crate::{
    gui::{
        session::{Connection, Network, SessionControl},
        ui::{
            Canvas, Field, FocusRequest, Gui, GuiCommand, Navigate, Screen, ScreenAppExt,
            UiContext, sidebar, terms, theme,
            widgets::{ButtonStyle, caption, field, password_field, switch},
        },
    },
    hosting::Invitation,
    profile::Profile,
    protocol::{DEFAULT_PORT, clean_name},
};

#[derive(Resource, Default)]
struct HostForm {
    /// For our own lobby only.
    password: String,
}

/// Hosts from the form, where a failure is then shown.
#[derive(Debug, PartialEq)]
pub struct StartHosting;

impl GuiCommand for StartHosting {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        Box::new(Navigate::To(Screen::Host)).queue(commands);
        commands.run_system_cached(start_hosting);
    }
}

fn start_hosting(
    mut gui: Gui,
    mut session: SessionControl,
    form: Res<HostForm>,
    profile: Res<Profile>,
    mut focus: ResMut<FocusRequest>,
) {
    let link = profile.returns().lobby_link.clone().filter(|_| !gui.settings.skips_lobby_link);
    match clean_name(&gui.settings.name) {
        Ok(name) => session.host(&gui.settings, &name, form.password.trim().to_owned(), link),
        Err(why) => {
            focus.0 = Some(Field::Name);
            gui.fail(why);
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Host, draw).init_resource::<HostForm>();
    app.add_plugins(share::plugin);
}

fn draw(
    mut canvas: Canvas,
    mut form: ResMut<HostForm>,
    connection: Res<Connection>,
    profile: Res<Profile>,
) {
    let link = profile.returns().lobby_link.as_ref();
    canvas.sidebar(|ui, cx| show(ui, cx, &mut form, &connection, link));
}

fn show(
    ui: &mut Ui,
    cx: &mut UiContext,
    form: &mut HostForm,
    connection: &Connection,
    link: Option<&Invitation>,
) {
    sidebar::header(ui, cx, Some(cx.say(phrase!("host-game"))));
    sidebar::form(ui, cx, "host", |ui, cx| {
        caption(ui, cx.say(phrase!("host-explained")));
        let mut is_entered = terms::name_field(ui, cx);

        // What is typed is kept apart from the setting, as it is not always a port yet.
        let id = ui.id().with("port");
        let mut typed: String =
            ui.data(|data| data.get_temp(id)).unwrap_or(cx.settings.port.to_string());
        is_entered |= field(ui, &mut typed, cx.say(phrase!("port")), DEFAULT_PORT.to_string());
        let port =
            if typed.trim().is_empty() { Some(DEFAULT_PORT) } else { typed.trim().parse().ok() };
        ui.data_mut(|data| data.insert_temp(id, typed));
        if port.is_none() {
            caption(ui, cx.say(phrase!("port-invalid")));
        }

        let name = cx.say(phrase!("password"));
        let hint = cx.say(phrase!("password-hint-host"));
        is_entered |= password_field(ui, &mut form.password, name, hint, false);
        switch(ui, &mut cx.settings.announce, cx.language.say(phrase!("announce")));
        switch(ui, &mut cx.settings.serves_web, cx.language.say(phrase!("serve-switch")));
        if let Some(link) = link {
            let mut opens_link = !cx.settings.skips_lobby_link;
            switch(ui, &mut opens_link, cx.say(phrase!("link-reopen")));
            cx.settings.skips_lobby_link = !opens_link;
            share::relay_notice(ui, cx, link.relay.as_ref().filter(|_| opens_link));
        }

        ui.add_space(theme::GAP);
        let start = cx.button(ButtonStyle::Primary, phrase!("host-start")).icon(icon::BROADCAST);
        let is_ready = port.is_some() && connection.network == Network::Offline;
        if (start.enabled(is_ready).show(ui) || is_entered) && is_ready {
            cx.settings.port = port.unwrap_or(DEFAULT_PORT);
            cx.send(StartHosting);
        }
    });
}
