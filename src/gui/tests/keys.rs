//! Typed moves and shortcuts.

use std::any::Any;

use bevy::{
    input::keyboard::Key,
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};
use bevy_egui::egui;
use tengen_rules::Size;

use super::scene::Scene;
use crate::{
    gui::{
        board::{BoardCommand, BoardProjection, DisplayedBoard, InputDevice, Orbit, ViewCommand},
        play::{Aid, PlayCommand},
        settings::SettingsCommand,
        ui::{Focus, KeyPress, Layout, Navigate, Navigation, Screen, command_for_key},
    },
    profile::View,
};

#[derive(Debug, PartialEq)]
enum Effect {
    Board(BoardCommand),
    View(ViewCommand),
    Play(PlayCommand),
    Navigate(Navigate),
}

fn scene(screen: Screen, lines: u8) -> Scene {
    let mut scene = Scene::on(screen);
    let size = Size::try_from(lines).unwrap();
    let projection =
        BoardProjection::new(View::TwoD, size, scene.get::<Layout>(), &Orbit::default());
    scene.app.insert_resource(projection);
    scene.get_mut::<DisplayedBoard>().mode.is_interactive =
        matches!(screen, Screen::Game | Screen::Record | Screen::Exercise);
    scene
}

/// A capital is shifted; a line break is Enter, `<` is Backspace and `~` is Esc.
fn effect(scene: &mut Scene, sign: char, focus: Focus) -> Option<Effect> {
    let key = match sign {
        '\n' => Key::Enter,
        '<' => Key::Backspace,
        '~' => Key::Escape,
        _ => Key::Character(sign.to_string().into()),
    };
    let press = KeyPress {
        key,
        sign: Some(sign.to_ascii_lowercase()).filter(char::is_ascii_alphanumeric),
        is_shifted: sign.is_uppercase(),
        is_commanding: false,
        is_repeat: false,
        focus,
    };
    let command: Box<dyn Any> = command_for_key(scene.app.world_mut(), &press)?;
    let effect = (command.downcast_ref().cloned().map(Effect::Board))
        .or(command.downcast_ref().copied().map(Effect::View))
        .or(command.downcast_ref().cloned().map(Effect::Play))
        .or(command.downcast_ref().copied().map(Effect::Navigate));
    Some(effect.expect("a command of another type was sent"))
}

/// The effects other than typing.
fn press(keys: &str, screen: Screen, focus: Focus, lines: u8) -> Vec<Effect> {
    let mut scene = scene(screen, lines);
    let mut effects = Vec::new();
    for sign in keys.chars() {
        match effect(&mut scene, sign, focus) {
            Some(Effect::Board(typing @ BoardCommand::Type(_))) => scene.run(typing),
            other => effects.extend(other),
        }
    }
    effects
}

fn plays(point: &str) -> Effect {
    Effect::Board(BoardCommand::Choose(point.parse().unwrap(), InputDevice::Keys))
}

fn types_nothing() -> Option<Effect> {
    Some(Effect::Board(BoardCommand::Type(String::new())))
}

#[test]
fn a_move_is_typed_mended_and_entered_if_it_is_on_the_board() {
    let typed = |keys| press(keys, Screen::Game, Focus::Nothing, 15);
    assert_eq!(typed("h8\n"), [plays("h8")]);
    assert_eq!(typed("g3n19<2\n"), [plays("n12")]);
    for keys in ["h\n", "h16\n", "h0\n", "8\n"] {
        assert_eq!(typed(keys), [], "{keys}");
    }
}

#[test]
fn a_move_typed_in_the_frame_of_a_tab_keeps_the_focus_from_the_controls() {
    let mut harness = Scene::on(Screen::Menu).open();
    let mut tab_and_type = |typed: Option<&str>| {
        if let Some(typed) = typed {
            harness.state_mut().run(BoardCommand::Type(typed.to_owned()));
        }
        harness.key_press(egui::Key::Tab);
        harness.run_steps(3);
        *harness.state().get::<Focus>()
    };
    assert_eq!(tab_and_type(Some("n2")), Focus::Nothing);
    assert_eq!(tab_and_type(None), Focus::Control);
}

#[test]
fn escape_beside_a_board_leaves_a_control_before_it_leaves_the_screen() {
    let escape = |screen: Screen, focus: Focus| effect(&mut scene(screen, 15), '~', focus);
    assert_eq!(escape(Screen::Game, Focus::Control), types_nothing());
    assert_eq!(escape(Screen::Game, Focus::Nothing), Some(Effect::Navigate(Navigate::Back)));
    assert_eq!(escape(Screen::Saves, Focus::Control), Some(Effect::Navigate(Navigate::Back)));
}

#[test]
fn a_move_typed_beside_the_sheet_of_keys_asks_for_no_hint() {
    let mut scene = scene(Screen::Exercise, 15);
    scene.run(SettingsCommand::ToggleShortcuts);
    assert_eq!(effect(&mut scene, 'h', Focus::Nothing), types_nothing());
}

#[test]
fn a_letter_is_a_shortcut_when_shifted_or_when_it_names_no_column() {
    let switch_view = || Effect::View(ViewCommand::SwitchView);
    assert_eq!(
        press("Hv", Screen::Game, Focus::Control, 15),
        [Effect::Play(PlayCommand::AskForAid(Aid::Hint)), switch_view()]
    );
    assert_eq!(press("v3\nV", Screen::Record, Focus::Nothing, 22), [plays("v3"), switch_view()]);
    assert_eq!(
        press("n", Screen::Menu, Focus::Nothing, 15),
        [Effect::View(ViewCommand::SwitchNumbers)]
    );
    assert_eq!(press("vHh8\n", Screen::Game, Focus::Text, 15), []);
}

#[test]
fn f11_turns_full_screen_on_and_off_even_beneath_a_dialog_where_other_keys_do_nothing() {
    let mut scene = scene(Screen::Menu, 15);
    let world = scene.app.world_mut();
    let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
    let is_full_after_f11 = |scene: &mut Scene| {
        scene.run(KeyPress {
            key: Key::F11,
            sign: None,
            is_shifted: false,
            is_commanding: false,
            is_repeat: false,
            focus: Focus::Nothing,
        });
        scene.app.world().get::<Window>(window).unwrap().mode != WindowMode::Windowed
    };
    assert!(is_full_after_f11(&mut scene));
    scene.get_mut::<Navigation>().open_dialog(());
    assert!(!is_full_after_f11(&mut scene));
    assert_eq!(effect(&mut scene, 'n', Focus::Nothing), None);
}
