//! The parts with which a host shares a link, and what players are told of a relay.

use bevy::prelude::{App, Commands, In, IntoScheduleConfigs, Res};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Context, Frame, Id, Label, Modal, Ui},
};
use egui_phosphor::regular as icon;
use tengen_text::{Phrase, phrase};

use crate::{
    gui::{
        app::DrawSystems,
        session::{Connection, LinkCommand},
        ui::{
            Canvas, Gui, GuiCommand, Navigate, Navigation, UiContext, sidebar,
            widgets::{self, ButtonStyle},
        },
    },
    hosting::Relay,
    net::RelayState,
};

/// A larger code scans no better, and pushes the buttons out of sight.
const MAX_QR_SIDE: f32 = 300.0;
/// What a projected code leaves free: beside it, and for its link and the button.
const PROJECTION_MARGINS: [f32; 2] = [60.0, 170.0];

/// A link whose QR code fills the window, for a whole room to scan. It is its dialog's state too.
#[derive(Debug, PartialEq)]
pub struct Projection(pub String);

impl GuiCommand for Projection {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(project, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_projection.in_set(DrawSystems::Dialogs));
}

fn project(In(projection): In<Projection>, mut gui: Gui) {
    gui.navigate(|stack| stack.open_dialog(projection));
}

fn draw_projection(mut canvas: Canvas, navigation: Res<Navigation>) {
    if let Some(Projection(link)) = navigation.dialog::<Projection>() {
        canvas.window(|context, cx| show_projection(context, cx, link));
    }
}

fn show_projection(context: &Context, cx: &mut UiContext, link: &str) {
    let room = context.content_rect().size();
    let [beside, below] = PROJECTION_MARGINS;
    let side = (room.x - beside).min(room.y - below).max(120.0);
    let frame = Frame::new().fill(cx.colors.sidebar).corner_radius(12).inner_margin(16);
    let modal = Modal::new("projection".into()).backdrop_color(Color32::from_black_alpha(200));
    let shown = modal.frame(frame).show(context, |ui| {
        ui.set_width(side);
        widgets::qr_code(ui, link, cx.say(phrase!("serve-qr-code")));
        // For those whose camera reads no codes, so it is as large as fits.
        let size = (1.6 * side / link.len() as f32).min(44.0);
        ui.vertical_centered(|ui| ui.add(Label::new(widgets::strong(link, size)).wrap()));
        cx.show(ui, cx.button(ButtonStyle::Plain, phrase!("back")), Navigate::CloseDialog);
    });
    cx.send_if(shown.backdrop_response.clicked(), Navigate::CloseDialog);
}

/// A QR code in a column.
pub fn qr_code(ui: &mut Ui, text: &str, name: String) {
    ui.vertical_centered(|ui| {
        ui.set_max_width(ui.available_width().min(MAX_QR_SIDE));
        widgets::qr_code(ui, text, name);
    });
}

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
        qr_code(ui, &text, cx.say(phrase!("link-qr-code")));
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
