//! The list of screens, and how a feature adds what belongs to one.

use std::any::Any;

use bevy::{ecs::system::ScheduleSystem, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use super::{
    areas::Arrangement,
    command::GuiCommand,
    navigation::{BackCommands, Navigation},
};
use crate::gui::app::DrawSystems;

/// The topmost screen of the stack. A panel or a dialog may cover it, and it goes on beneath.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    NewGame,
    Saves,
    /// The terms of a game for a friend.
    Friend,
    /// The link to that game, until the friend accepts.
    FriendLink,
    /// What somebody else's link offers.
    Invitation,
    Host,
    Join,
    Lobby,
    /// A tournament's standings and pairings, and the player's own part in it.
    Tournament,
    NewTournament,
    /// The organiser's desk.
    Desk,
    Projector,
    Game,
    Library,
    /// The open record, with its analysis and review.
    Record,
    Learn,
    /// A puzzle, or a step of a lesson.
    Exercise,
}

impl Screen {
    /// Those that show a host's tournaments. They stand over its lobby, which holds the connection.
    pub const OF_TOURNAMENTS: [Screen; 4] =
        [Screen::Tournament, Screen::NewTournament, Screen::Desk, Screen::Projector];

    /// What it needs of the window. Its drawing system calls the `Canvas` method that goes with this.
    pub fn arrangement(self) -> Arrangement {
        match self {
            Screen::Game | Screen::Exercise => Arrangement::Play,
            Screen::Record => Arrangement::Study,
            Screen::Lobby
            | Screen::Tournament
            | Screen::NewTournament
            | Screen::Desk
            | Screen::Projector
            | Screen::Library
            | Screen::Learn => Arrangement::Page,
            Screen::Menu
            | Screen::NewGame
            | Screen::Saves
            | Screen::Friend
            | Screen::FriendLink
            | Screen::Invitation
            | Screen::Host
            | Screen::Join => Arrangement::Form,
        }
    }
}

/// The panel that the gear in every header opens.
pub struct SettingsPanel;

/// Registers a feature's screens and panels, in its `plugin`.
pub trait ScreenAppExt {
    /// Draws a screen, while no panel covers it. The system takes a `Canvas`; if it draws nothing,
    /// the sidebar is blank. A screen gets its `OnExit` when another is opened over it, and its
    /// `OnEnter` when Back returns to it.
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;

    /// Draws the panel whose state is a `T`, while it is the topmost.
    fn add_panel<T: Any, M>(
        &mut self,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;

    /// Has Back and Esc send this command on a screen, where leaving may cost something. Its
    /// handler leaves by `gui.navigate`, because `Navigate::Back` would send the command again.
    fn on_back(&mut self, screen: Screen, command: impl GuiCommand + Clone) -> &mut Self;
}

impl ScreenAppExt for App {
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut App {
        let is_on_show =
            move |stack: Res<Navigation>| stack.screen() == screen && !stack.has_panel();
        self.add_systems(
            EguiPrimaryContextPass,
            draw.in_set(DrawSystems::Screens).run_if(is_on_show),
        )
    }

    fn add_panel<T: Any, M>(
        &mut self,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut App {
        let is_on_show = |stack: Res<Navigation>| stack.panel::<T>().is_some();
        self.add_systems(
            EguiPrimaryContextPass,
            draw.in_set(DrawSystems::Screens).run_if(is_on_show),
        )
    }

    fn on_back(&mut self, screen: Screen, command: impl GuiCommand + Clone) -> &mut App {
        let mut commands = self.world_mut().resource_mut::<BackCommands>();
        commands.0.insert(screen, Box::new(move || Box::new(command.clone())));
        self
    }
}
