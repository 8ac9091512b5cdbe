//! The state of the connection. It lasts while the stack holds a screen that needs it, as the game does.

use std::net::SocketAddr;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;
use tengen_text::{Phrase, phrase};

use super::{
    hosts::Hosts,
    view::{Client, SessionView},
};
use crate::{
    client::Session,
    game::Outcome,
    gui::{
        app::DrawSystems,
        ui::{BannerSlot, Banners, Navigated, Navigation, Screen, widgets},
    },
    hosting::Opened,
    link::HostCommand,
    net::{self, ConnectParams, Invite},
    options::cannot_start,
    profile::Settings,
    protocol::ClientMessage,
    runtime::Waker,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Network {
    #[default]
    Offline,
    Opening,
    /// With the addresses to pass on.
    Hosting(Opened, Vec<SocketAddr>),
    Joining,
    Joined,
    /// The connection is gone, and its last game is still on show.
    CutOff,
}

#[derive(Resource, Default)]
pub struct Connection {
    pub network: Network,
    /// The host that we are joining, or have joined.
    pub invite: Option<Invite>,
    pub is_reconnecting: bool,
}

impl Connection {
    pub fn is_online(&self) -> bool {
        matches!(self.network, Network::Hosting(..) | Network::Joined)
    }

    pub fn is_hosting(&self) -> bool {
        matches!(self.network, Network::Hosting(..))
    }

    /// Whether the current game's host, which may be our own, can hear us.
    pub fn is_reachable(&self) -> bool {
        self.network != Network::CutOff && !self.is_reconnecting
    }

    fn is_needed_by(&self, navigation: &Navigation) -> bool {
        match self.network {
            Network::Offline => true,
            Network::Opening => navigation.contains(Screen::Host),
            Network::Hosting(..) => {
                navigation.contains(Screen::Host) || navigation.contains(Screen::Lobby)
            }
            Network::Joining => navigation.contains(Screen::Join),
            Network::Joined => navigation.contains(Screen::Lobby),
            Network::CutOff => navigation.contains(Screen::Game),
        }
    }
}

/// We have disconnected or stopped hosting. What was known of the lobby is out of date.
#[derive(Event)]
pub struct WentOffline;

/// Opens and closes the connection.
#[derive(SystemParam)]
pub struct SessionControl<'w, 's> {
    pub connection: ResMut<'w, Connection>,
    pub(super) client: ResMut<'w, Client>,
    pub(super) hosts: ResMut<'w, Hosts>,
    waker: Res<'w, Waker>,
    commands: Commands<'w, 's>,
}

impl SessionControl<'_, '_> {
    pub fn host(&mut self, settings: &Settings, title: &str, password: String) {
        self.go_offline();
        self.hosts.listen(settings, title, password);
        self.connection.network = Network::Opening;
    }

    pub fn join(&mut self, params: ConnectParams) -> Result<(), Phrase> {
        self.go_offline();
        self.connection.invite = Some(params.invite.clone());
        self.hosts.remote = Some(net::join(params, self.waker.clone()).map_err(cannot_start)?);
        self.connection.network = Network::Joining;
        Ok(())
    }

    /// Disconnects or stops hosting, and forgets the lobby. The current game stays.
    pub fn go_offline(&mut self) {
        let network = std::mem::take(&mut self.connection.network);
        self.connection.is_reconnecting = false;
        self.hosts.remote = None;
        if matches!(network, Network::Opening | Network::Hosting(..)) {
            self.hosts.command(HostCommand::StopListening);
        }
        if network != Network::Offline {
            self.commands.trigger(WentOffline);
        }
        self.client.0 = Session { current_game: self.client.current_game.take(), ..default() };
    }

    fn leave_game(&mut self) {
        if let Some(current) = self.client.current_game.take() {
            self.commands.entity(current.game).despawn();
            self.hosts.send(ClientMessage::Leave(current.id));
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Connection>().add_observer(release_unneeded);
    app.add_systems(EguiPrimaryContextPass, add_banner.in_set(DrawSystems::Banners));
}

fn release_unneeded(
    _: On<Navigated>,
    mut navigation: ResMut<Navigation>,
    mut session: SessionControl,
    outcomes: Query<&Outcome>,
) {
    // Only a game that is over may wait beneath another screen: a live one would play on unseen.
    let current = session.client.current_game.as_ref();
    let is_over = current.is_some_and(|current| outcomes.contains(current.game));
    if navigation.screen() != Screen::Game && !is_over {
        navigation.forget(Screen::Game);
    }
    // Disconnecting first leaves a seat held, where a farewell might get through and lose it.
    if !session.connection.is_needed_by(&navigation) {
        session.go_offline();
    }
    if !navigation.contains(Screen::Game) {
        session.leave_game();
    }
}

fn add_banner(session: SessionView, mut banners: ResMut<Banners>) {
    let text = match &session.client.fault {
        _ if session.connection.is_reconnecting => phrase!("connection-reconnecting"),
        Some(fault) => phrase!("host-paused", why = phrase!(fault.clone())),
        None => return,
    };
    banners.add(BannerSlot::Connection, |ui, cx| {
        widgets::card(ui, Some(cx.colors.danger), |ui| widgets::announce(&ui.label(cx.say(text))));
    });
}
