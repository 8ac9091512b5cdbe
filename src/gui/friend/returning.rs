//! The menu's way back to a networked game, or to a link that is still open.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, Ui, vec2};
use egui_phosphor::regular as icon;
use tengen_text::phrase;

use super::{
    accept::{InvitationCommand, ShownInvitation},
    invite::open_link,
};
use crate::{
    gui::{
        online::{JoinCommand, StartHosting},
        session::{Returning, SessionControl},
        ui::{
            ConfirmDialog, Gui, GuiCommand, Screen, UiContext, terms, theme,
            widgets::{ButtonStyle, icon_button},
        },
    },
    net::Destination,
    profile::{GameHost, Profile, Returns, UnfinishedGame},
};

/// Between the entry and the button beside it.
const GAP: f32 = 2.0;

/// Each is about the unfinished game, or with none about the link for a friend.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReturnCommand {
    Return,
    AskToForget,
    Forget,
}

impl GuiCommand for ReturnCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

fn handle(
    In(command): In<ReturnCommand>,
    mut gui: Gui,
    mut session: SessionControl,
    mut profile: ResMut<Profile>,
    mut returning: ResMut<Returning>,
) {
    let Returns { game, friend_link, .. } = profile.returns().clone();
    match command {
        ReturnCommand::Return => {
            if let Some(game) = game {
                returning.0 = true;
                return_to(&mut gui, game);
            } else if let Some(link) = friend_link {
                open_link(&mut gui, &mut session, link);
            }
        }
        ReturnCommand::AskToForget => {
            let cost = match game {
                Some(_) => phrase!("return-forget-game"),
                None => phrase!("return-forget-link"),
            };
            let dialog = ConfirmDialog::new(phrase!("return-ask-forget")).line(cost);
            gui.ask(dialog.confirm(phrase!("return-forget"), ReturnCommand::Forget));
        }
        ReturnCommand::Forget => {
            let stored = profile.change_returns(|returns| {
                if returns.game.take().is_none() {
                    returns.friend_link = None;
                }
            });
            if let Err(error) = stored {
                gui.notices.storage_error(error);
            }
        }
    }
}

fn return_to(gui: &mut Gui, game: UnfinishedGame) {
    // The seat is held for that name alone.
    gui.settings.name = game.name;
    match game.host {
        GameHost::OwnLobby { has_password: false } => gui.send(StartHosting),
        GameHost::OwnLobby { has_password: true } => {
            gui.open(Screen::Host);
            gui.inform(phrase!("return-needs-password"));
        }
        GameHost::Joined(Destination::Address(invite)) => gui.send(JoinCommand::At(invite)),
        GameHost::Joined(Destination::Link(link)) => {
            gui.commands.insert_resource(ShownInvitation::of(Ok(link)));
            gui.send(InvitationCommand::Join);
        }
    }
}

/// Shows nothing if there is nothing to return to.
pub fn return_entry(ui: &mut Ui, cx: &mut UiContext, returns: &Returns) {
    let detail = match (&returns.game, &returns.friend_link) {
        (Some(game), _) => {
            phrase!("return-against", name = terms::participant_name(&game.opponent))
        }
        (None, Some(_)) => phrase!("return-to-link"),
        (None, None) => return,
    };
    let entry = cx.button(ButtonStyle::Entry, phrase!("return")).icon(icon::ARROW_U_UP_RIGHT);
    let entry = entry.detail(cx.say(detail));
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        let room = vec2(ui.available_width() - GAP - theme::target(ui), theme::CONTROL_HEIGHT);
        ui.allocate_ui_with_layout(room, Layout::top_down(Align::Min), |ui| {
            cx.show(ui, entry, ReturnCommand::Return);
        });
        let beside = vec2(ui.available_width(), ui.min_rect().height());
        ui.allocate_ui_with_layout(beside, Layout::left_to_right(Align::Center), |ui| {
            let forgets = icon_button(ui, icon::X, cx.say(phrase!("return-forget")));
            cx.send_if(forgets, ReturnCommand::AskToForget);
        });
    });
}
