//! The lobby: who is online, the games to be had and those in play, ratings, chat and the host's tools.

mod games;
mod hosting;
mod players;
mod ratings;
mod screen;
mod seeks;

use std::net::IpAddr;

use bevy::prelude::*;
use tengen_rules::Rule;
use tengen_text::phrase;

use self::screen::{Columns, LobbyTab};
use super::player::PlayerPage;
use crate::{
    client::{ClientEvent, Session},
    gui::{
        app::UpdateSystems,
        session::{Connection, FromHost, FromLink, Hosts, SessionView, WentOffline},
        ui::{
            ConfirmDialog, Gui, GuiCommand, Layout, Navigate, Navigation, Screen, ScreenAppExt,
            widgets::Sort,
        },
    },
    hosting::RouterError,
    link::{HostCommand, HostEvent},
    protocol::{Browsing, ChallengeId, ClientMessage},
};

/// How far the router has got with forwarding our ports.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Router {
    #[default]
    NotAsked,
    Asked,
    Answered(Result<IpAddr, RouterError>),
}

/// It lasts for one connection.
#[derive(Resource, Default)]
pub struct LobbyState {
    tab: LobbyTab,
    browsing: Browsing,
    /// `None` keeps the oldest first.
    seeks_sort: Option<Sort>,
    /// The seek whose terms are on show.
    chosen_seek: Option<ChallengeId>,
    look_up: String,
    leaders_rule: Rule,
    leaders_sort: Sort,
    /// Whether the host has been asked for its live games.
    is_following: bool,
    pub wants_rated: bool,
    /// Whether the form of a challenge is unfolded.
    pub shows_all_terms: bool,
    router: Router,
    bans: Vec<String>,
}

/// What the tabs draw from.
pub struct LobbyView<'a> {
    session: &'a Session,
    connection: &'a Connection,
    state: &'a mut LobbyState,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum LobbyCommand {
    Open(LobbyTab),
    OpenRouter,
    /// Closes a player's page, or else leaves the lobby, but asks first if that would send others away.
    Back,
}

impl GuiCommand for LobbyCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    let shows_no_player = |player: Res<PlayerPage>| player.name.is_none();
    app.init_resource::<LobbyState>()
        .add_screen(Screen::Lobby, screen::draw.run_if(shows_no_player))
        .on_back(Screen::Lobby, LobbyCommand::Back);
    app.add_observer(browse_when_welcomed).add_observer(follow_own_host).add_observer(reset);
    app.add_systems(OnEnter(Screen::Lobby), refresh);
    app.add_systems(Update, follow_games_in_sight.in_set(UpdateSystems::Tasks));
}

fn handle(
    In(command): In<LobbyCommand>,
    mut gui: Gui,
    session: SessionView,
    mut state: ResMut<LobbyState>,
    mut player: ResMut<PlayerPage>,
) {
    match command {
        LobbyCommand::Open(tab) => {
            state.tab = tab;
            if tab == LobbyTab::Ratings {
                session.hosts.send(ClientMessage::AskLeaders(state.leaders_rule));
            }
        }
        LobbyCommand::Back if player.name.is_some() => player.name = None,
        LobbyCommand::OpenRouter => {
            state.router = Router::Asked;
            session.hosts.command(HostCommand::OpenRouter);
        }
        LobbyCommand::Back => match session.cost_of_closing() {
            Some(cost) => {
                let dialog = ConfirmDialog::new(phrase!("ask-stop-hosting")).line(cost);
                gui.ask(dialog.confirm(phrase!("stop-hosting"), Navigate::BackTo(Screen::Menu)));
            }
            None if session.client.is_in_tournament() => {
                let dialog = ConfirmDialog::new(phrase!("tourney-ask-leave-lobby"))
                    .line(phrase!("tourney-ask-leave-lobby-explained"));
                gui.ask(dialog.confirm(phrase!("leave"), Navigate::BackTo(Screen::Menu)));
            }
            None => gui.navigate(Navigation::leave_screen),
        },
    }
}

fn browse_when_welcomed(event: On<FromHost>, hosts: Res<Hosts>, mut state: ResMut<LobbyState>) {
    if matches!(**event, ClientEvent::Welcomed { .. }) {
        hosts.send(ClientMessage::Browse(state.browsing.clone()));
        // After a reconnection the host knows nothing of what we had asked for.
        state.is_following = false;
    }
}

/// A game that was played since the lobby was last on show may have changed these.
fn refresh(session: SessionView, state: Res<LobbyState>, player: Res<PlayerPage>) {
    if state.tab == LobbyTab::Ratings {
        session.hosts.send(ClientMessage::AskLeaders(state.leaders_rule));
    }
    if let Some(name) = &player.name {
        session.hosts.send(ClientMessage::AskHistory(name.clone()));
    }
}

/// Live boards cost the host work and wake the window, so they are asked for only while in sight.
fn follow_games_in_sight(
    session: SessionView,
    navigation: Res<Navigation>,
    layout: Res<Layout>,
    player: Res<PlayerPage>,
    mut state: ResMut<LobbyState>,
) {
    let are_in_sight = navigation.screen() == Screen::Lobby
        && !navigation.has_panel()
        && player.name.is_none()
        && Columns::of(&layout).shows_games(state.tab);
    if session.is_online() && are_in_sight != state.is_following {
        state.is_following = are_in_sight;
        session.hosts.send(ClientMessage::FollowGames(are_in_sight));
    }
}

fn follow_own_host(
    event: On<FromLink>,
    connection: Res<Connection>,
    mut state: ResMut<LobbyState>,
) {
    match &**event {
        HostEvent::Router(answer) if connection.is_hosting() => {
            state.router = Router::Answered(answer.clone())
        }
        HostEvent::Bans(bans) => state.bans.clone_from(bans),
        _ => {}
    }
}

/// The bans are our own host's, and outlast a connection.
fn reset(_: On<WentOffline>, mut state: ResMut<LobbyState>) {
    *state = LobbyState { bans: std::mem::take(&mut state.bans), ..default() };
}
