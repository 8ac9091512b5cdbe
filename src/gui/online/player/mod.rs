//! One player's page: ratings, past games, mute, and what a host can do about them.

mod approach;
mod history;
mod page;

pub use approach::Approach;

use bevy::prelude::*;
use tengen_text::phrase;

use self::history::HistoryState;
use crate::{
    gui::{
        session::{Connection, LinkCommand, SessionView, WentOffline},
        ui::{Canvas, ConfirmDialog, Gui, GuiCommand, Navigation, Screen, ScreenAppExt},
    },
    hosting::Admin,
    link::HostCommand,
    protocol::ClientMessage,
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
}

impl GuiCommand for PlayerCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<PlayerPage>().add_observer(reset);
    app.add_panel::<PlayerPanel, _>(draw_panel).add_screen(Screen::Lobby, draw_page);
}

fn reset(_: On<WentOffline>, mut state: ResMut<PlayerPage>) {
    *state = PlayerPage::default();
}

fn handle(
    In(command): In<PlayerCommand>,
    mut gui: Gui,
    connection: Res<Connection>,
    mut state: ResMut<PlayerPage>,
) {
    let ban = |target: String| PlayerCommand::Administer(Admin::Ban { target, with_address: true });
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
            let release = PlayerCommand::Administer(Admin::Release(name));
            gui.ask(
                dialog.line(phrase!("ask-release-explained")).confirm(phrase!("release"), release),
            );
        }
        PlayerCommand::Administer(admin) => {
            gui.navigation.close::<PlayerPanel>();
            state.name = None;
            gui.send(HostCommand::Admin(admin));
        }
    }
}

fn draw_panel(
    mut canvas: Canvas,
    navigation: Res<Navigation>,
    session: SessionView,
    mut state: ResMut<PlayerPage>,
) {
    if let Some(panel) = navigation.panel::<PlayerPanel>() {
        canvas.sidebar(|ui, cx| page::show(ui, cx, &session, &panel.name, &mut state.history));
    }
}

fn draw_page(mut canvas: Canvas, session: SessionView, mut state: ResMut<PlayerPage>) {
    if let Some(name) = state.name.clone() {
        canvas.page(|ui, cx| page::show(ui, cx, &session, &name, &mut state.history));
    }
}
