//! The line that says how the other side is reached, and how many watch a friend's game.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_text::{Phrase, phrase};

use super::TableView;
use crate::{
    gui::{
        friend::LinkScreenCommand,
        ui::{UiContext, widgets},
    },
    net::{PathInfo, PathKind},
    protocol::Participant,
};

pub fn show(ui: &mut Ui, cx: &mut UiContext, game: TableView) {
    let watching = Some(spectators(game)).filter(|&count| count > 0);
    let watching = watching.map(|count| phrase!("watching", count = count));
    let text = match (path(game).map(describe), watching) {
        (Some(path), Some(watching)) => Some(phrase!("pair", first = path, second = watching)),
        (path, watching) => path.or(watching),
    };
    let has_link = game.connection.is_friend_game() && game.connection.invitation().is_some();
    if text.is_none() && !has_link {
        return;
    }
    let text = widgets::muted(text.map(|text| cx.say(text)).unwrap_or_default());
    widgets::row(
        ui,
        if has_link { 30.0 } else { 16.0 },
        |ui| widgets::line(ui, text),
        |ui| {
            if has_link && widgets::icon_button(ui, icon::LINK, cx.say(phrase!("link-yours"))) {
                cx.send(LinkScreenCommand::ShowAtTable);
            }
        },
    );
}

/// A guest's own path to the host, or at the host that of the opponent.
fn path(game: TableView) -> Option<PathInfo> {
    if !game.connection.is_hosting() {
        return game.connection.path.filter(|_| game.connection.is_reachable());
    }
    let Participant::Named(name) = &game.players[game.seats.first()?.other() as usize] else {
        return None;
    };
    game.connection.guest_paths.get(name).copied().filter(|_| game.live.status.absence.is_none())
}

fn describe(path: PathInfo) -> Phrase {
    let ms = u32::try_from(path.round_trip.as_millis()).unwrap_or(u32::MAX).max(1);
    match path.kind {
        PathKind::Direct => phrase!("path-direct", ms = ms),
        PathKind::DirectTcp => phrase!("path-direct-tcp", ms = ms),
        PathKind::Relayed => phrase!("path-relayed", ms = ms),
    }
}

/// On a friend's host, whoever is there and does not play is watching. A lobby does not tell.
fn spectators(game: TableView) -> usize {
    if !game.connection.is_friend_game() {
        return 0;
    }
    let lobby = &game.client.lobby;
    let plays = |name: &str| {
        game.players.iter().any(|it| matches!(it, Participant::Named(player) if player == name))
    };
    let playing = lobby.players.iter().filter(|member| plays(&member.name)).count();
    (lobby.online as usize).saturating_sub(playing)
}
