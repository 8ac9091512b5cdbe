//! Choosing a point: by a click, by two taps, or by typing its name.

use std::mem::take;

use bevy::{input::keyboard::Key, prelude::*};
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui::FocusDirection};
use tengen_rules::Point;
use tengen_text::phrase;

use super::{displayed::DisplayedBoard, projection::BoardProjection};
use crate::{
    game::Board,
    gui::{
        app::DrawSystems,
        ui::{
            BannerSlot, Banners, BoxedCommand, Focus, GuiCommand, KeyPress, KeysAppExt, Navigated,
            Navigation, widgets,
        },
    },
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum InputDevice {
    #[default]
    Mouse,
    /// A finger hides the point, so a tap always wants a second.
    Touch,
    Keys,
}

/// The move that the player is in the middle of.
#[derive(Resource, Default)]
pub struct MoveInput {
    /// The part of its name that has been typed.
    pub typed: String,
    /// The point that a second click will play.
    pub unconfirmed: Option<Point>,
    /// How the last point was chosen.
    pub device: InputDevice,
    /// Whether some of the name was typed since egui last drew.
    is_just_typed: bool,
}

impl MoveInput {
    /// The point that Enter, or a second click, would play.
    pub fn pending(&self) -> Option<Point> {
        if self.typed.is_empty() { self.unconfirmed } else { self.typed.parse().ok() }
    }

    /// Whether to act on the point. A first tap only marks it.
    pub fn accepts(&mut self, chosen: &PointChosen) -> bool {
        let is_first_tap = self.device == InputDevice::Touch && !chosen.is_confirmed;
        if is_first_tap {
            self.unconfirmed = Some(chosen.point);
        }
        !is_first_tap
    }
}

/// The player has chosen a point. What that means is up to the feature on show.
#[derive(Event)]
pub struct PointChosen {
    pub point: Point,
    /// It was typed, or chosen twice in a row.
    pub is_confirmed: bool,
}

/// The wheel has turned by so many steps, on a board whose mode asks for that.
#[derive(Event)]
pub struct WheelStepped(pub isize);

#[derive(Clone, Debug, PartialEq)]
pub enum BoardCommand {
    Choose(Point, InputDevice),
    /// The typed move becomes this, and any control loses the focus.
    Type(String),
    /// Forgets the point that waits for a second click.
    Deselect,
    Wheel(isize),
}

impl GuiCommand for BoardCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<MoveInput>().add_keys(None, keys).add_observer(reset);
    app.add_systems(EguiPrimaryContextPass, (cancel_tab, add_banner).in_set(DrawSystems::Banners));
}

fn reset(_: On<Navigated>, mut input: ResMut<MoveInput>) {
    input.typed.clear();
    input.unconfirmed = None;
}

fn handle(
    In(command): In<BoardCommand>,
    mut input: ResMut<MoveInput>,
    mut focus: ResMut<Focus>,
    mut contexts: Query<&mut EguiContext>,
    mut commands: Commands,
) {
    match command {
        BoardCommand::Choose(point, device) => {
            input.device = device;
            input.typed.clear();
            let is_confirmed =
                input.unconfirmed.take() == Some(point) || device == InputDevice::Keys;
            commands.trigger(PointChosen { point, is_confirmed });
        }
        BoardCommand::Type(typed) => {
            // Enter now means the move, and not the button that had the focus.
            for mut context in &mut contexts {
                context.get_mut().memory_mut(|memory| memory.stop_text_input());
            }
            input.is_just_typed |= !typed.is_empty();
            input.typed = typed;
            *focus = Focus::Nothing;
        }
        BoardCommand::Deselect => input.unconfirmed = None,
        BoardCommand::Wheel(steps) => commands.trigger(WheelStepped(steps)),
    }
}

/// egui acts on a Tab only as it draws. In a slow frame that is after the typing which followed the
/// Tab, and a control would then take the Enter that was meant for the move.
fn cancel_tab(mut input: ResMut<MoveInput>, mut context: Single<&mut EguiContext>) {
    if take(&mut input.bypass_change_detection().is_just_typed) {
        context.get_mut().memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
}

fn keys(
    In(press): In<KeyPress>,
    input: Res<MoveInput>,
    displayed: Res<DisplayedBoard>,
    projection: Res<BoardProjection>,
    navigation: Res<Navigation>,
) -> Option<BoxedCommand> {
    if !press.is_plain() || !displayed.mode.is_interactive {
        return None;
    }
    let typed = &input.typed;
    let size = projection.size();
    let names_column =
        |letter: char| !press.is_shifted && letter as i32 - ('a' as i32) < size.lines();
    let command = match (&press.key, press.sign) {
        // Even when it types nothing it is no shortcut, as a hint would fail a puzzle.
        (_, Some(letter @ 'a'..='z')) if names_column(letter) => {
            BoardCommand::Type(if navigation.has_panel() { String::new() } else { letter.into() })
        }
        _ if navigation.has_panel() => return None,
        (Key::Enter, _) if press.focus == Focus::Nothing => {
            let point = input.pending().filter(|&point| size.contains(point))?;
            BoardCommand::Choose(point, InputDevice::Keys)
        }
        // Hands the arrows back to the board, where going back would leave the game.
        (Key::Escape, _) if press.focus == Focus::Control || !typed.is_empty() => {
            BoardCommand::Type(String::new())
        }
        (Key::Escape, _) if input.unconfirmed.is_some() => BoardCommand::Deselect,
        _ if typed.is_empty() => return None,
        (_, Some(digit @ '0'..='9')) if typed.len() < 3 => {
            BoardCommand::Type(format!("{typed}{digit}"))
        }
        (Key::Backspace, _) => BoardCommand::Type(typed[..typed.len() - 1].to_owned()),
        _ => return None,
    };
    press.once(command)
}

/// The move that is being typed, or that waits for a second tap outside a game.
fn add_banner(
    input: Res<MoveInput>,
    displayed: Res<DisplayedBoard>,
    navigation: Res<Navigation>,
    boards: Query<&Board>,
    mut banners: ResMut<Banners>,
) {
    // A panel has the keys that would finish the move.
    let game = displayed.game.filter(|_| !navigation.has_panel());
    let Some(position) = game.and_then(|game| boards.get(game).ok()) else { return };
    let point = input.pending().filter(|&point| position.rules().size.contains(point));
    let text = if input.typed.is_empty() {
        let Some(point) = point.filter(|_| displayed.is_static()) else { return };
        phrase!("confirm-tap", point = point)
    } else {
        let advice = match point.map(|point| position.board().get(point)) {
            Some(Some(color)) => phrase!("typed-stone", color = phrase!(color)),
            Some(None) => phrase!("typed-enter"),
            None if input.typed.len() == 1 => phrase!("typed-row"),
            None => phrase!("typed-off-board"),
        };
        phrase!("pair", first = input.typed.as_str(), second = advice)
    };
    banners.add(BannerSlot::Input, |ui, cx| {
        widgets::card(ui, Some(cx.colors.accent), |ui| widgets::announce(&ui.label(cx.say(text))));
    });
}
