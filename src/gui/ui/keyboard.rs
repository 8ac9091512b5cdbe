//! The keyboard: each press is offered to the features' bindings until one takes it.
//! Tab, Enter and Space on a control belong to egui.

use bevy::{
    ecs::system::SystemId,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use bevy_egui::{EguiContext, EguiPrimaryContextPass};

use super::{
    command::{BoxedCommand, GuiCommand, PendingCommands},
    navigation::{Navigate, Navigation},
    screen::Screen,
};
use crate::gui::app::{DrawSystems, GuiSystems};

/// Command stands for Ctrl on a Mac.
const COMMAND_KEYS: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];
const SHIFT_KEYS: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
const LETTERS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};

/// What had egui's focus when it last drew.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Focus {
    #[default]
    Nothing,
    Control,
    Text,
}

/// One press of a key, as a binding is given it.
#[derive(Clone)]
pub struct KeyPress {
    pub key: Key,
    /// The sign on the key, or the letter in its place on keyboards with no Latin letters.
    pub sign: Option<char>,
    pub is_shifted: bool,
    /// Ctrl is held, or Command on a Mac.
    pub is_commanding: bool,
    pub is_repeat: bool,
    pub focus: Focus,
}

impl KeyPress {
    /// Whether it is neither part of a chord with Ctrl nor meant for a text field.
    pub fn is_plain(&self) -> bool {
        !self.is_commanding && self.focus != Focus::Text
    }

    /// The sign, in lower case, of a press that `is_plain`.
    pub fn plain_sign(&self) -> Option<char> {
        self.sign.filter(|_| self.is_plain())
    }

    /// The sign, in lower case, of a chord with Ctrl, even if a text field has the focus.
    pub fn command_sign(&self) -> Option<char> {
        self.sign.filter(|_| self.is_commanding)
    }

    /// Whether the arrows are the board's. While a control has the focus, they move that.
    pub fn is_for_board(&self) -> bool {
        self.is_plain() && self.focus == Focus::Nothing && !self.is_shifted
    }

    /// How many moves on, or back, this key goes.
    pub fn step(&self) -> Option<isize> {
        match self.key {
            Key::Home if self.is_plain() => Some(isize::MIN),
            Key::End if self.is_plain() => Some(isize::MAX),
            Key::ArrowLeft if self.is_for_board() => Some(-1),
            Key::ArrowRight if self.is_for_board() => Some(1),
            _ => None,
        }
    }

    /// A binding's answer for a command that holding the key does not repeat.
    pub fn once(&self, command: impl GuiCommand) -> Option<BoxedCommand> {
        if self.is_repeat { None } else { self.repeating(command) }
    }

    /// A binding's answer for a command that repeats while the key is held.
    pub fn repeating(&self, command: impl GuiCommand) -> Option<BoxedCommand> {
        Some(Box::new(command))
    }
}

#[derive(Clone, Copy)]
struct Binding {
    screen: Option<Screen>,
    works_beneath_dialogs: bool,
    system: SystemId<In<KeyPress>, Option<BoxedCommand>>,
}

#[derive(Resource, Default)]
struct Bindings(Vec<Binding>);

/// Registers a feature's keys, in its `plugin`.
pub trait KeysAppExt {
    /// Adds a system that turns a press into a command: on one screen, or with `None` on all. It is
    /// asked beneath a panel too, but not beneath a dialog. On an interactive board, the letters of
    /// the columns type a move, and reach a feature only with Shift or Ctrl.
    fn add_keys<M>(
        &mut self,
        screen: Option<Screen>,
        keys: impl IntoSystem<In<KeyPress>, Option<BoxedCommand>, M> + 'static,
    ) -> &mut Self;

    /// The same for keys that act on the window itself, and so work everywhere, beneath a dialog too.
    fn add_window_keys<M>(
        &mut self,
        keys: impl IntoSystem<In<KeyPress>, Option<BoxedCommand>, M> + 'static,
    ) -> &mut Self;
}

impl KeysAppExt for App {
    fn add_keys<M>(
        &mut self,
        screen: Option<Screen>,
        keys: impl IntoSystem<In<KeyPress>, Option<BoxedCommand>, M> + 'static,
    ) -> &mut App {
        let system = self.register_system(keys);
        let binding = Binding { screen, works_beneath_dialogs: false, system };
        self.world_mut().resource_mut::<Bindings>().0.push(binding);
        self
    }

    fn add_window_keys<M>(
        &mut self,
        keys: impl IntoSystem<In<KeyPress>, Option<BoxedCommand>, M> + 'static,
    ) -> &mut App {
        let system = self.register_system(keys);
        let binding = Binding { screen: None, works_beneath_dialogs: true, system };
        self.world_mut().resource_mut::<Bindings>().0.push(binding);
        self
    }
}

/// A press waits in line with the other commands, because each may change what the next means.
impl GuiCommand for KeyPress {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.queue(move |world: &mut World| {
            let press = KeyPress { focus: *world.resource::<Focus>(), ..*self };
            if let Some(command) = command_for_key(world, &press) {
                command.queue(&mut world.commands());
                world.flush();
            }
        });
    }
}

/// What a press means just now. Esc goes back, unless a binding takes it.
pub fn command_for_key(world: &mut World, press: &KeyPress) -> Option<BoxedCommand> {
    let navigation = world.resource::<Navigation>();
    let screen = navigation.screen();
    let has_dialog = navigation.has_dialog();
    for binding in world.resource::<Bindings>().0.clone() {
        if (!has_dialog || binding.works_beneath_dialogs)
            && binding.screen.is_none_or(|only| only == screen)
            && let Ok(Some(command)) = world.run_system_with(binding.system, press.clone())
        {
            return Some(command);
        }
    }
    let goes_back = press.key == Key::Escape && (has_dialog || press.is_plain());
    if goes_back { press.once(Navigate::Back) } else { None }
}

/// Whether Ctrl is held, or Command on a Mac.
pub fn is_commanding(held: &ButtonInput<KeyCode>) -> bool {
    held.any_pressed(COMMAND_KEYS)
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>().init_resource::<Bindings>();
    app.add_systems(PreUpdate, read_keys.in_set(GuiSystems::Input));
    app.add_systems(EguiPrimaryContextPass, note_focus.in_set(DrawSystems::Finish));
}

fn note_focus(mut context: Single<&mut EguiContext>, mut focus: ResMut<Focus>) {
    *focus = match context.get_mut() {
        context if context.text_edit_focused() => Focus::Text,
        context if context.egui_wants_keyboard_input() => Focus::Control,
        _ => Focus::Nothing,
    };
}

fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    held_now: Res<ButtonInput<KeyCode>>,
    mut pending: ResMut<PendingCommands>,
    mut held: Local<ButtonInput<KeyCode>>,
) {
    // A slow frame can hold a whole chord, so the modifiers are followed key by key.
    for key in keys.read() {
        if !key.state.is_pressed() {
            held.release(key.key_code);
            continue;
        }
        held.press(key.key_code);
        pending.send(KeyPress {
            key: key.logical_key.clone(),
            sign: sign(key),
            is_shifted: held.any_pressed(SHIFT_KEYS),
            is_commanding: is_commanding(&held),
            is_repeat: key.repeat,
            focus: Focus::Nothing,
        });
    }
    held.clone_from(&held_now);
}

fn sign(key: &KeyboardInput) -> Option<char> {
    match &key.logical_key {
        Key::Character(typed) if typed.is_ascii() => typed.to_ascii_lowercase().chars().next(),
        _ => LETTERS.into_iter().zip('a'..).find(|it| it.0 == key.key_code).map(|it| it.1),
    }
}
