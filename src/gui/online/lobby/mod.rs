//! The lobby, in tabs: games to be had, chat, ratings, and the host's own controls.

mod hosting;
mod ratings;
mod tables;

use std::net::IpAddr;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use tengen_rules::Rule;
use tengen_text::phrase;

use super::chat::ChatState;
use crate::{
    client::{ClientEvent, Session},
    gui::{
        app::UpdateSystems,
        board::show_empty_board,
        session::{Connection, FromHost, FromLink, Hosts, SessionView, WentOffline},
        ui::{
            Canvas, ConfirmDialog, Field, Gui, GuiCommand, Navigate, Navigation, Screen,
            ScreenAppExt, UiContext, sidebar, widgets,
        },
    },
    hosting::RouterError,
    link::{HostCommand, HostEvent},
    protocol::{Browsing, ClientMessage, Room},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum LobbyTab {
    #[default]
    Play,
    Chat,
    Ratings,
    Host,
}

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
    search: String,
    look_up: String,
    leaders_rule: Rule,
    pub wants_rated: bool,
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
    OpenRouter,
    /// Leaves the lobby, but asks first if that would send others away.
    Back,
}

impl GuiCommand for LobbyCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<LobbyState>()
        .add_screen(Screen::Lobby, draw)
        .on_back(Screen::Lobby, LobbyCommand::Back);
    app.add_observer(browse_when_welcomed).add_observer(follow_own_host).add_observer(reset);
    let backdrop =
        show_empty_board.in_set(UpdateSystems::ChooseBoard).run_if(in_state(Screen::Lobby));
    app.add_systems(Update, backdrop);
}

fn handle(
    In(command): In<LobbyCommand>,
    mut gui: Gui,
    session: SessionView,
    mut state: ResMut<LobbyState>,
) {
    match command {
        LobbyCommand::OpenRouter => {
            state.router = Router::Asked;
            session.hosts.command(HostCommand::OpenRouter);
        }
        LobbyCommand::Back => match session.cost_of_closing() {
            Some(cost) => {
                let dialog = ConfirmDialog::new(phrase!("ask-stop-hosting")).line(cost);
                gui.ask(dialog.confirm(phrase!("stop-hosting"), Navigate::BackTo(Screen::Menu)));
            }
            None => gui.navigate(Navigation::leave_screen),
        },
    }
}

fn browse_when_welcomed(event: On<FromHost>, hosts: Res<Hosts>, state: Res<LobbyState>) {
    if matches!(**event, ClientEvent::Welcomed { .. }) {
        hosts.send(ClientMessage::Browse(Browsing { search: state.search.clone(), page: 0 }));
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

fn draw(
    mut canvas: Canvas,
    session: SessionView,
    mut state: ResMut<LobbyState>,
    mut chat: ResMut<ChatState>,
) {
    let mut view =
        LobbyView { session: &session.client, connection: &session.connection, state: &mut state };
    canvas.page(|ui, cx| show(ui, cx, &mut view, &mut chat));
}

fn show(ui: &mut Ui, cx: &mut UiContext, view: &mut LobbyView, chat: &mut ChatState) {
    let title = if view.connection.is_hosting() {
        phrase!("lobby")
    } else {
        phrase!("player-name", name = view.session.title.as_str())
    };
    sidebar::header(ui, cx, Some(cx.say(title)));
    sidebar::bar(ui, |ui| {
        let mut tabs = vec![
            (LobbyTab::Play, cx.say(phrase!("menu-play"))),
            (LobbyTab::Chat, cx.say(chat.tab_name(Room::Lobby, view.state.tab == LobbyTab::Chat))),
            (LobbyTab::Ratings, cx.say(phrase!("ranks"))),
        ];
        if view.connection.is_hosting() {
            tabs.push((LobbyTab::Host, cx.say(phrase!("host-tab"))));
        }
        if widgets::choice(ui, &mut view.state.tab, &tabs) {
            match view.state.tab {
                LobbyTab::Ratings => cx.send(ClientMessage::AskLeaders(view.state.leaders_rule)),
                LobbyTab::Chat => cx.request_focus(Field::Chat),
                LobbyTab::Play | LobbyTab::Host => {}
            }
        }
    });
    match view.state.tab {
        LobbyTab::Play => sidebar::body(ui, cx, "tables", |ui, cx| tables::show(ui, cx, view)),
        LobbyTab::Ratings => sidebar::body(ui, cx, "ratings", |ui, cx| ratings::show(ui, cx, view)),
        LobbyTab::Host => {
            sidebar::body(ui, cx, "hosting", |ui, cx| hosting::controls(ui, cx, view))
        }
        LobbyTab::Chat => sidebar::fixed_body(ui, cx, |ui, cx| {
            ui.set_max_height(ui.available_height() - 12.0);
            chat.show(ui, cx, view.session, Room::Lobby);
        }),
    }
}
