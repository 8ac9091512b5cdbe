//! The screen that says who invites the player and to what, from the link alone.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Label, Ui},
};
use egui_phosphor::regular as icon;
use tengen_rules::Color;
use tengen_text::{Phrase, phrase};

use super::{
    accept::{InvitationCommand, ShownInvitation, WaitingInvitation, has_game_in_play},
    invite::name_field,
};
use crate::{
    gui::{
        app::{DrawSystems, UpdateSystems},
        board::DisplayedBoard,
        online::share,
        session::{Connection, Network, SessionView},
        ui::{
            BannerSlot, Banners, Canvas, Field, Screen, ScreenAppExt, UiContext, sidebar, terms,
            theme,
            widgets::{self, ButtonStyle},
        },
    },
    link::Disconnect,
    net::{InviteLink, LinkError},
    platform::IS_PAGE,
    protocol::{Rejection, Terms, clean_name},
};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Invitation, draw);
    app.add_systems(EguiPrimaryContextPass, add_banner.in_set(DrawSystems::Banners));
    let backdrop =
        show_board.in_set(UpdateSystems::ChooseBoard).run_if(in_state(Screen::Invitation));
    app.add_systems(Update, backdrop);
}

fn show_board(shown: Res<ShownInvitation>, mut displayed: ResMut<DisplayedBoard>) {
    if let Some(offered) = shown.link.as_ref().ok().and_then(InviteLink::terms) {
        displayed.show_empty(offered.rules.size);
    }
}

fn headline(link: &InviteLink) -> Phrase {
    match link.terms() {
        Some(_) => phrase!("invitation-to-game", name = link.title()),
        None => phrase!("invitation-to-lobby", name = link.title()),
    }
}

fn add_banner(waiting: Res<WaitingInvitation>, session: SessionView, mut banners: ResMut<Banners>) {
    let Some(link) = waiting.0.clone().filter(|_| !has_game_in_play(&session)) else { return };
    banners.add(BannerSlot::Lobby, move |ui, cx| {
        widgets::card(ui, Some(cx.colors.accent), |ui| {
            sidebar::paragraph(ui, cx.say(headline(&link)));
            let button = |text: Phrase| cx.button(ButtonStyle::Plain, text);
            let answers = [
                (button(phrase!("dismiss")), InvitationCommand::DismissWaiting),
                (button(phrase!("invitation-view")), InvitationCommand::Show(link.to_string())),
            ];
            cx.show_row(ui, answers);
        });
    });
}

fn draw(mut canvas: Canvas, mut shown: ResMut<ShownInvitation>, connection: Res<Connection>) {
    canvas.sidebar(|ui, cx| {
        sidebar::header(ui, cx, Some(cx.say(phrase!("invitation"))));
        match shown.link.clone() {
            Ok(link) => show(ui, cx, &link, &mut shown, &connection),
            Err(why) => sidebar::body(ui, cx, "bad link", |ui, cx| {
                let why: Phrase = match why {
                    LinkError::Newer if IS_PAGE => phrase!("link-newer-than-page"),
                    other => other.into(),
                };
                widgets::card(ui, Some(cx.colors.danger), |ui| {
                    widgets::announce(&ui.add(Label::new(cx.say(why)).wrap()));
                });
                paste_button(ui, cx);
            }),
        }
    });
}

fn paste_button(ui: &mut Ui, cx: &mut UiContext) {
    let paste = cx.button(ButtonStyle::Plain, phrase!("link-paste")).icon(icon::CLIPBOARD_TEXT);
    cx.show(ui, paste, InvitationCommand::Paste);
}

fn show(
    ui: &mut Ui,
    cx: &mut UiContext,
    link: &InviteLink,
    shown: &mut ShownInvitation,
    connection: &Connection,
) {
    let progress = match connection.network {
        _ if !shown.is_used_by(connection) => None,
        Network::Joining => Some(phrase!("joining")),
        Network::Joined => Some(phrase!("invitation-no-game-yet")),
        _ => None,
    };
    sidebar::footer(ui, |ui| {
        share::relay_notice(ui, cx, link.relay().as_ref());
        buttons(ui, cx, shown, progress.clone());
    });
    sidebar::body(ui, cx, "invitation", |ui, cx| {
        ui.add(Label::new(widgets::strong(cx.say(headline(link)), theme::HEADING)).wrap());
        match link.terms() {
            Some(offered) => widgets::card(ui, None, |ui| game(ui, cx, offered)),
            None => widgets::caption(ui, cx.say(phrase!("invitation-lobby-explained"))),
        }
        let is_host_away = matches!(
            shown.failure,
            Some(Disconnect::HostOffline(_) | Disconnect::NotOnThisNetwork(_))
        );
        if is_host_away && link.terms().is_some() {
            sidebar::paragraph(ui, cx.say(phrase!("invitation-host-must-return")));
        }
        ui.add_enabled_ui(progress.is_none(), |ui| fields(ui, cx, link, shown));
    });
}

fn buttons(ui: &mut Ui, cx: &mut UiContext, shown: &ShownInvitation, progress: Option<Phrase>) {
    if let Some(progress) = progress {
        widgets::announce(
            &ui.add(Label::new(widgets::strong(cx.say(progress), theme::BODY)).wrap()),
        );
        let cancel = cx.button(ButtonStyle::Plain, phrase!("cancel"));
        return cx.show(ui, cancel, InvitationCommand::Cancel);
    }
    let text = match shown.failure {
        Some(Disconnect::Rejected(Rejection::LinkWithdrawn)) => return paste_button(ui, cx),
        None | Some(Disconnect::Rejected(Rejection::NeedsPassword)) => phrase!("accept"),
        Some(_) => phrase!("invitation-again"),
    };
    cx.show(ui, cx.button(ButtonStyle::Primary, text).icon(icon::PLAY), InvitationCommand::Accept);
}

/// All the terms, from the guest's side.
fn game(ui: &mut Ui, cx: &UiContext, offered: Terms) {
    ui.spacing_mut().item_spacing.y = 3.0;
    let rules = offered.rules;
    let seat = terms::own_seat(offered.color.map(Color::opponent), rules.opening);
    ui.label(widgets::strong(cx.say(terms::rules_name(rules)), theme::BODY));
    sidebar::paragraph(ui, cx.say(seat));
    sidebar::paragraph(ui, cx.say(terms::stakes(offered)));
    for line in [terms::rule_explained(rules.rule)].into_iter().chain(terms::small_print(rules)) {
        widgets::caption(ui, cx.say(line));
    }
}

fn fields(ui: &mut Ui, cx: &mut UiContext, link: &InviteLink, shown: &mut ShownInvitation) {
    if !shown.asks_name && clean_name(&cx.settings.name).is_err() {
        shown.asks_name = true;
        cx.request_focus(Field::Name);
    }
    let mut is_entered = shown.asks_name && name_field(ui, cx);
    if let Some(password) = &mut shown.password {
        let takes_focus = cx.takes_focus(ui, Field::Password);
        let name = cx.say(phrase!("password-for", address = link.title()));
        is_entered |= widgets::password_field(ui, password, name, String::new(), takes_focus);
    }
    cx.send_if(is_entered, InvitationCommand::Accept);
}
