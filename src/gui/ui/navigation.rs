//! The one stack of screens, panels and dialogs, so that Back returns to where the player came from.

use std::{any::Any, collections::HashMap};

use bevy::prelude::*;

use super::{
    areas::Arrangement,
    command::{BoxedCommand, GuiCommand},
    gui::Gui,
    screen::{Screen, SettingsPanel},
};
use crate::gui::app::GuiSystems;

/// The screens, panels and dialogs that are open. The menu lies beneath them all and is never put
/// in. Panels and dialogs stand only above the topmost screen. Change the screens through
/// `Gui::navigate`, or nothing hears of it; panels and dialogs may be opened and closed directly.
#[derive(Resource, Default)]
pub struct Navigation(Vec<Layer>);

/// A panel or a dialog is known by the type of its state, which goes when it closes.
enum Layer {
    Screen(Screen),
    /// Takes the screen's place beside the board.
    Panel(Box<dyn Any + Send + Sync>),
    /// Stands over the whole window, and takes all input.
    Dialog(Box<dyn Any + Send + Sync>),
}

impl Layer {
    fn screen(&self) -> Option<Screen> {
        match self {
            Layer::Screen(screen) => Some(*screen),
            Layer::Panel(_) | Layer::Dialog(_) => None,
        }
    }

    fn holds<T: Any>(&self) -> bool {
        matches!(self, Layer::Panel(state) | Layer::Dialog(state) if state.is::<T>())
    }
}

impl Navigation {
    /// The topmost screen, even if a panel or a dialog covers it.
    pub fn screen(&self) -> Screen {
        self.0.iter().rev().find_map(Layer::screen).unwrap_or(Screen::Menu)
    }

    /// How the window is shared just now. A panel is a form, whatever screen it covers.
    pub fn arrangement(&self) -> Arrangement {
        if self.has_panel() { Arrangement::Form } else { self.screen().arrangement() }
    }

    /// Whether the screen is on show, or Back leads to it.
    pub fn contains(&self, screen: Screen) -> bool {
        self.0.iter().any(|layer| layer.screen() == Some(screen))
    }

    /// Puts a screen on top, and closes all panels and dialogs. One that is in the stack already
    /// moves to the top. For the menu, use `back_to`.
    pub fn open(&mut self, screen: Screen) {
        self.0.retain(|layer| layer.screen().is_some_and(|other| other != screen));
        self.0.push(Layer::Screen(screen));
    }

    /// Opens a screen in place of the present one, to which there is then no way back.
    pub fn replace(&mut self, screen: Screen) {
        self.leave_screen();
        self.open(screen);
    }

    /// Closes the topmost screen, with its panels and dialogs.
    pub fn leave_screen(&mut self) {
        self.0.retain(|layer| layer.screen().is_some());
        self.0.pop();
    }

    /// Goes back as far as this screen, or to the menu if it is not in the stack.
    pub fn back_to(&mut self, screen: Screen) {
        let place = self.0.iter().position(|layer| layer.screen() == Some(screen));
        self.0.truncate(place.map_or(0, |place| place + 1));
    }

    /// Takes out a screen that the player can no longer return to.
    pub fn forget(&mut self, screen: Screen) {
        self.0.retain(|layer| layer.screen() != Some(screen));
    }

    /// Covers the sidebar with the panel that `add_panel` registered for `T`, in place of any other
    /// `T`.
    pub fn open_panel<T: Any + Send + Sync>(&mut self, state: T) {
        self.close::<T>();
        self.0.push(Layer::Panel(Box::new(state)));
    }

    /// Closes the panel if it is on show, and otherwise opens it.
    pub fn toggle_panel<T: Any + Send + Sync>(&mut self, state: T) {
        if self.panel::<T>().is_some() {
            self.close::<T>();
        } else {
            self.open_panel(state);
        }
    }

    /// Opens a dialog over whatever is on show, in place of any other `T`. A system in
    /// `DrawSystems::Dialogs` must draw it, when `dialog` returns it.
    pub fn open_dialog<T: Any + Send + Sync>(&mut self, state: T) {
        self.close::<T>();
        self.0.push(Layer::Dialog(Box::new(state)));
    }

    /// Whether a panel hides the screen's sidebar.
    pub fn has_panel(&self) -> bool {
        self.0.iter().any(|layer| matches!(layer, Layer::Panel(_)))
    }

    /// Whether a dialog is on top, and so takes all input.
    pub fn has_dialog(&self) -> bool {
        matches!(self.0.last(), Some(Layer::Dialog(_)))
    }

    /// The topmost panel, if it is a `T`.
    pub fn panel<T: Any>(&self) -> Option<&T> {
        let topmost = self.0.iter().rev().find_map(|layer| match layer {
            Layer::Panel(state) => Some(state),
            Layer::Screen(_) | Layer::Dialog(_) => None,
        });
        topmost?.downcast_ref()
    }

    /// The dialog on show, if it is a `T`.
    pub fn dialog<T: Any>(&self) -> Option<&T> {
        match self.0.last()? {
            Layer::Dialog(state) => state.downcast_ref(),
            Layer::Screen(_) | Layer::Panel(_) => None,
        }
    }

    /// The dialog that is a `T`, even if another covers it.
    pub fn dialog_mut<T: Any>(&mut self) -> Option<&mut T> {
        self.0.iter_mut().find_map(|layer| match layer {
            Layer::Dialog(state) => state.downcast_mut(),
            Layer::Screen(_) | Layer::Panel(_) => None,
        })
    }

    /// Closes the panel or dialog that is a `T`, and returns its state.
    pub fn close<T: Any>(&mut self) -> Option<T> {
        let place = self.0.iter().position(Layer::holds::<T>)?;
        match self.0.remove(place) {
            Layer::Panel(state) | Layer::Dialog(state) => state.downcast().ok().map(|state| *state),
            Layer::Screen(_) => None,
        }
    }
}

/// The screens of the stack have changed. Whatever belonged to one that has left it can go.
#[derive(Event)]
pub struct Navigated;

/// The command that moves between screens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Navigate {
    /// Opens a screen over the present one, to which Back returns.
    To(Screen),
    /// Opens a screen in place of the present one.
    Replace(Screen),
    /// Closes the topmost dialog, panel or screen. A screen may ask first.
    Back,
    /// Goes back as far as this screen, or else to the menu, without asking.
    BackTo(Screen),
    /// Closes the dialog on show, if there still is one.
    CloseDialog,
    ToggleSettings,
}

impl GuiCommand for Navigate {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(navigate, *self);
    }
}

/// By screen, what Back sends instead of leaving it.
#[derive(Resource, Default)]
pub(super) struct BackCommands(pub HashMap<Screen, Box<dyn Fn() -> BoxedCommand + Send + Sync>>);

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<Navigation>().init_resource::<BackCommands>();
    app.add_systems(PreUpdate, follow_stack.in_set(GuiSystems::Navigate));
}

fn follow_stack(
    navigation: Res<Navigation>,
    now: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    if navigation.screen() != *now.get() {
        next.set(navigation.screen());
    }
}

fn navigate(In(command): In<Navigate>, mut gui: Gui, back_commands: Res<BackCommands>) {
    match command {
        Navigate::To(screen) => gui.open(screen),
        Navigate::Replace(screen) => gui.navigate(|stack| stack.replace(screen)),
        Navigate::BackTo(screen) => gui.navigate(|stack| stack.back_to(screen)),
        Navigate::CloseDialog if !gui.navigation.has_dialog() => {}
        Navigate::Back if !gui.navigation.has_dialog() && !gui.navigation.has_panel() => {
            match back_commands.0.get(&gui.navigation.screen()) {
                Some(command) => command().queue(&mut gui.commands),
                None if gui.navigation.0.is_empty() => {}
                None => gui.navigate(Navigation::leave_screen),
            }
        }
        Navigate::Back | Navigate::CloseDialog => {
            gui.navigation.0.pop();
        }
        Navigate::ToggleSettings => gui.navigation.toggle_panel(SettingsPanel),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn way_back(mut stack: Navigation) -> Vec<Screen> {
        let mut screens = Vec::new();
        while stack.screen() != Screen::Menu {
            screens.push(stack.screen());
            stack.leave_screen();
        }
        screens
    }

    #[test]
    fn a_screen_that_is_opened_again_moves_to_the_top() {
        let mut stack = Navigation::default();
        for screen in [Screen::NewGame, Screen::Game, Screen::Record, Screen::Game] {
            stack.open(screen);
        }
        assert_eq!(way_back(stack), [Screen::Game, Screen::Record, Screen::NewGame]);
    }

    #[test]
    fn panels_and_dialogs_close_with_their_screen() {
        let mut stack = Navigation::default();
        stack.open(Screen::Join);
        stack.open_panel(SettingsPanel);
        stack.open_dialog(7_u8);
        assert!(stack.panel::<SettingsPanel>().is_some() && stack.dialog::<u8>() == Some(&7));
        stack.replace(Screen::Lobby);
        assert!(!stack.has_panel() && !stack.has_dialog());
        assert_eq!(way_back(stack), [Screen::Lobby]);
    }
}
