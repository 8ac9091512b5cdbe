//! One player's page: ratings, past games, mute, and what a host or an organiser can do about them.

mod approach;
mod history;
mod page;

pub use approach::Approach;

use bevy::prelude::*;
use tengen_text::phrase;
use tengen_tournament::Moderation;

use self::history::HistoryState;
use crate::{
    gui::{
        session::{Connection, FromLink, LinkCommand, SessionView, WentOffline},
        ui::{Canvas, ConfirmDialog, Gui, GuiCommand, Navigation, Screen, ScreenAppExt},
    },
    hosting::Admin,
    link::{HostCommand, HostEvent},
    protocol::{ClientMessage, OrganiserAct},
};

/// A player's page at a table, where the board stays in sight.
struct PlayerPanel {
    name: String,
}

/// A player's page in the lobby. It is no panel, so it takes the window, and Back from one of its
/// games returns to it.
#[derive(Resource, Default)]
pub struct PlayerPage {
    /// Whose page is on show in place of the lobby's own.
    pub name: Option<String>,
    history: HistoryState,
}

/// The keys of the names that have the organiser's role on our own host. They outlast a connection.
#[derive(Resource, Default)]
struct Organisers(Vec<String>);

/// Each is about a player, by name.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayerCommand {
    Show(String),
    AskToBan(String),
    /// Keys cost nothing, so only a new link keeps out somebody who holds the old one.
    BanAndReplaceLink(String),
    AskToRelease(String),
    /// Closes the player's page, and has our host do this.
    Administer(Admin),
    /// The same for an organiser on another's host, who deals in names and never in addresses.
    Moderate(String, Moderation),
}

impl GuiCommand for PlayerCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<PlayerPage>().add_observer(reset);
    app.init_resource::<Organisers>().add_observer(follow_organisers);
    app.add_panel::<PlayerPanel, _>(draw_panel).add_screen(Screen::Lobby, draw_page);
}

fn reset(_: On<WentOffline>, mut state: ResMut<PlayerPage>) {
    *state = PlayerPage::default();
}

fn follow_organisers(event: On<FromLink>, mut organisers: ResMut<Organisers>) {
    if let HostEvent::Organisers(keys) = &**event {
        organisers.0.clone_from(keys);
    }
}

fn handle(
    In(command): In<PlayerCommand>,
    mut gui: Gui,
    connection: Res<Connection>,
    mut state: ResMut<PlayerPage>,
) {
    let ban = |target: String| PlayerCommand::Administer(Admin::Ban { target, with_address: true });
    let is_owner = connection.hosted.is_some();
    match command {
        PlayerCommand::Show(name) => {
            gui.send(ClientMessage::AskHistory(name.clone()));
            state.history = HistoryState::default();
            if gui.navigation.screen() == Screen::Lobby {
                state.name = Some(name);
            } else {
                gui.navigation.open_panel(PlayerPanel { name });
            }
        }
        PlayerCommand::AskToBan(name) if !is_owner => {
            let dialog = ConfirmDialog::new(phrase!("ask-ban", name = name.as_str()))
                .line(phrase!("desk-ban-explained"));
            gui.ask(dialog.confirm(phrase!("ban"), PlayerCommand::Moderate(name, Moderation::Ban)));
        }
        PlayerCommand::AskToBan(target) => {
            let mut dialog = ConfirmDialog::new(phrase!("ask-ban", name = target.as_str()))
                .line(phrase!("ask-ban-explained"));
            if connection.invitation().is_some() {
                let both = PlayerCommand::BanAndReplaceLink(target.clone());
                dialog =
                    dialog.line(phrase!("ask-ban-link")).choice(phrase!("ban-and-replace"), both);
            }
            gui.ask(dialog.confirm(phrase!("ban"), ban(target)));
        }
        PlayerCommand::BanAndReplaceLink(target) => {
            gui.send(ban(target));
            gui.send(LinkCommand::Replace);
            gui.inform(phrase!("link-replaced"));
        }
        PlayerCommand::AskToRelease(name) => {
            let dialog = ConfirmDialog::new(phrase!("ask-release", name = name.as_str()));
            let release = if is_owner {
                PlayerCommand::Administer(Admin::Release(name))
            } else {
                PlayerCommand::Moderate(name, Moderation::Release)
            };
            gui.ask(
                dialog.line(phrase!("ask-release-explained")).confirm(phrase!("release"), release),
            );
        }
        PlayerCommand::Administer(admin) => {
            gui.navigation.close::<PlayerPanel>();
            state.name = None;
            gui.send(HostCommand::Admin(admin));
        }
        PlayerCommand::Moderate(name, action) => {
            gui.navigation.close::<PlayerPanel>();
            state.name = None;
            gui.send(ClientMessage::Organise(OrganiserAct::Moderate(name, action)));
        }
    }
}

fn draw_panel(
    mut canvas: Canvas,
    navigation: Res<Navigation>,
    session: SessionView,
    organisers: Res<Organisers>,
    mut state: ResMut<PlayerPage>,
) {
    if let Some(panel) = navigation.panel::<PlayerPanel>() {
        canvas.sidebar(|ui, cx| {
            page::show(ui, cx, &session, &panel.name, &organisers.0, &mut state.history);
        });
    }
}

fn draw_page(
    mut canvas: Canvas,
    session: SessionView,
    organisers: Res<Organisers>,
    mut state: ResMut<PlayerPage>,
) {
    if let Some(name) = state.name.clone() {
        canvas
            .page(|ui, cx| page::show(ui, cx, &session, &name, &organisers.0, &mut state.history));
    }
}
