//! The state of the connection. It lasts while the stack holds a screen that needs it, as the game does.

use std::{collections::HashMap, net::SocketAddr};

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;
use tengen_text::{Phrase, phrase};

use super::{
    hosts::Hosts,
    view::{Client, SessionView},
};
use crate::{
    client::Session,
    game::{LiveStatus, Outcome},
    gui::{
        app::DrawSystems,
        ui::{BannerSlot, Banners, Navigated, Navigation, Screen, widgets},
    },
    hosting::{Bind, HostConfig, Invitation, ListenError, Opened},
    link::HostCommand,
    net::{self, ConnectParams, Destination, InvitationStatus, PathInfo},
    options::cannot_start,
    profile::{FriendLink, Settings},
    protocol::{ClientMessage, GameId, Terms, TournamentId},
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
    /// The host that we are joining or have joined, or else the last one.
    pub destination: Option<Destination>,
    pub is_reconnecting: bool,
    /// Our path to the host that we have joined.
    pub path: Option<PathInfo>,
    /// How our own host is set up, while it opens or listens.
    pub hosted: Option<HostConfig>,
    /// What our own host last said of its link.
    pub link_status: Option<InvitationStatus>,
    pub is_link_withdrawn: bool,
    /// Our guests' paths to us, by name.
    pub guest_paths: HashMap<String, PathInfo>,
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

    /// The terms of the friend's link by which we host or join, as the inviter sees them.
    pub fn friend_terms(&self) -> Option<Terms> {
        match (&self.network, &self.destination) {
            (Network::Joining | Network::Joined, Some(Destination::Link(link))) => link.terms(),
            _ => self.hosted.as_ref()?.invitation.as_ref()?.terms,
        }
    }

    /// Whether the connection is for one pair's games, with no lobby screen.
    pub fn is_friend_game(&self) -> bool {
        self.friend_terms().is_some()
    }

    /// The screen from which the connection is made, and on which its failure is told.
    pub(super) fn form(&self) -> Screen {
        match (&self.network, &self.destination) {
            (Network::Joining | Network::Joined, Some(Destination::Link(_))) => Screen::Invitation,
            (Network::Joining | Network::Joined, _) => Screen::Join,
            _ if self.is_friend_game() => Screen::Friend,
            _ => Screen::Host,
        }
    }

    fn is_needed_by(&self, navigation: &Navigation) -> bool {
        if self.is_friend_game() {
            let before =
                if self.hosted.is_some() { Screen::FriendLink } else { Screen::Invitation };
            return navigation.contains(before) || navigation.contains(Screen::Game);
        }
        match self.network {
            Network::Offline => true,
            Network::Opening => navigation.contains(Screen::Host),
            Network::Hosting(..) => {
                navigation.contains(Screen::Host) || navigation.contains(Screen::Lobby)
            }
            // The host's answer changes the screen, so the join ends if another has been opened.
            Network::Joining => navigation.screen() == self.form(),
            Network::Joined => navigation.contains(Screen::Lobby),
            Network::CutOff => navigation.contains(Screen::Game),
        }
    }
}

/// We have disconnected or stopped hosting. What was known of the lobby is out of date.
#[derive(Event)]
pub struct WentOffline;

/// The player has left a game in play while its host could hear it, which ends that game.
#[derive(Event)]
pub(super) struct GaveUpSeat(pub GameId);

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
    /// Opens a lobby.
    pub fn host(
        &mut self,
        settings: &Settings,
        title: &str,
        password: String,
        invitation: Option<Invitation>,
    ) {
        self.listen(HostConfig {
            password,
            is_announced: settings.announce,
            is_public: settings.has_public_name(),
            invitation,
            web: settings.serves_web.then(Box::default),
            ..HostConfig::at(Bind { ip: self.hosts.bind, port: settings.port }, title)
        });
    }

    /// Waits for the holders of a friend's link, and for nobody else.
    pub fn host_friend(&mut self, link: FriendLink) {
        let plain = HostConfig::at(Bind { ip: self.hosts.bind, port: link.port }, &link.name);
        self.listen(HostConfig { invitation: Some(link.invitation), ..plain });
    }

    fn listen(&mut self, config: HostConfig) {
        self.go_offline();
        self.hosts.command(HostCommand::Listen(config.clone()));
        self.connection.hosted = Some(config);
        self.connection.network = Network::Opening;
    }

    /// A link names its port, so any will do. Returns whether the system is now asked for a free one.
    pub(super) fn tries_another_port(&mut self, why: &ListenError) -> bool {
        let may_move = self.connection.is_friend_game()
            && matches!(why, ListenError::PortInUse(_) | ListenError::PortDenied(_));
        let hosted = self.connection.hosted.as_mut();
        let Some(hosted) = hosted.filter(|it| may_move && it.bind.port != 0) else { return false };
        hosted.bind.port = 0;
        self.hosts.command(HostCommand::Listen(hosted.clone()));
        true
    }

    pub fn join(&mut self, params: ConnectParams) -> Result<(), Phrase> {
        self.go_offline();
        self.connection.destination = Some(params.destination.clone());
        self.hosts.remote = Some(net::join(params, self.waker.clone()).map_err(cannot_start)?);
        self.connection.network = Network::Joining;
        Ok(())
    }

    /// Disconnects or stops hosting, and forgets the lobby. The current game stays.
    pub fn go_offline(&mut self) {
        let network = std::mem::take(&mut self.connection.network);
        let destination = self.connection.destination.take();
        *self.connection = Connection { destination, ..default() };
        self.hosts.remote = None;
        if matches!(network, Network::Opening | Network::Hosting(..)) {
            self.hosts.command(HostCommand::StopListening);
        }
        if network != Network::Offline {
            self.commands.trigger(WentOffline);
        }
        self.client.0 = Session { current_game: self.client.current_game.take(), ..default() };
    }

    /// Asks for a tournament's log, unless this connection has. So it may be called in each frame.
    pub fn follow_tournament(&mut self, id: Option<TournamentId>) {
        if self.connection.is_online()
            && let Some(message) = self.client.tournaments.follow(id)
        {
            self.hosts.send(message);
        }
    }

    /// The same for live boards with their clocks.
    pub fn watch_boards(&mut self, games: &[GameId]) {
        if self.connection.is_online()
            && let Some(message) = self.client.tournaments.watch(games)
        {
            self.hosts.send(message);
        }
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
    games: Query<(&LiveStatus, Has<Outcome>)>,
) {
    // Only a game that is over may wait beneath another screen: a live one would play on unseen.
    // A tournament's screens are the exception, as they show the player's clock.
    let current = session.client.current_game.as_ref();
    let state = current.and_then(|current| games.get(current.game).ok());
    let is_over = state.is_some_and(|(_, is_over)| is_over);
    let is_adjourned = state.is_some_and(|(live, _)| live.status.is_adjourned);
    let at_stake = current.filter(|it| !it.seats.is_empty() && !is_adjourned).map(|it| it.id);
    let top = navigation.screen();
    if top != Screen::Game && !Screen::OF_TOURNAMENTS.contains(&top) && !is_over {
        navigation.forget(Screen::Game);
    }
    // Disconnecting first leaves a seat held, where a farewell might get through and lose it.
    if !session.connection.is_needed_by(&navigation) {
        session.go_offline();
    }
    if !navigation.contains(Screen::Game) {
        if let Some(game) = at_stake.filter(|_| session.connection.is_online()) {
            session.commands.trigger(GaveUpSeat(game));
        }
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
