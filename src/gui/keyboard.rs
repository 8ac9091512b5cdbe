//! The keys: shortcuts and typed moves. Tab, Enter and Space on a control belong to egui.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use bevy_egui::{EguiContext, EguiPrimaryContextPass};
use tengen_library::Edit;
use tengen_rules::Point;

use super::{
    Phase,
    board::{Lens, Orbit},
    desk::{Desk, Intent, Means, Screen},
    frames::Frames,
    screens,
    study::{Study, Wish, is_asking},
};
use crate::{profile::Settings, protocol::Action};

/// Command stands for Ctrl on a Mac.
const COMMANDS: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];
const SHIFTS: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
const LETTERS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};
/// In heights of the window, as a drag is.
const TURN: f32 = 0.04;

/// What had egui's focus when it last drew.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Focus {
    #[default]
    Nothing,
    Control,
    Text,
}

struct Stroke<'a> {
    key: &'a Key,
    /// The sign on the key, or the letter in its place on keyboards with no Latin letters.
    sign: Option<char>,
    is_shifted: bool,
    is_commanding: bool,
}

struct Situation<'a> {
    screen: Screen,
    focus: Focus,
    is_asking: bool,
    lines: i32,
    desk: &'a Desk,
}

#[derive(Debug, PartialEq)]
enum Effect {
    Want(Intent),
    /// The typed move becomes this, and any control loses the focus.
    Type(String),
    SwitchView,
    SwitchNumbers,
    SwitchPatterns,
    /// Up, down, or for 0 back to the usual size.
    Scale(i32),
    Turn(Vec2),
    Zoom(f32),
    ResetCamera,
}

pub fn is_commanding(held: &ButtonInput<KeyCode>) -> bool {
    held.any_pressed(COMMANDS)
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .add_systems(PreUpdate, read_keys.in_set(Phase::Input))
        .add_systems(EguiPrimaryContextPass, note_focus.after(screens::draw));
}

fn note_focus(mut context: Single<&mut EguiContext>, mut focus: ResMut<Focus>) {
    *focus = match context.get_mut() {
        context if context.text_edit_focused() => Focus::Text,
        context if context.egui_wants_keyboard_input() => Focus::Control,
        _ => Focus::Nothing,
    };
}

fn read_keys(
    (mut keys, held_now): (MessageReader<KeyboardInput>, Res<ButtonInput<KeyCode>>),
    (screen, study, lens): (Res<State<Screen>>, Res<Study>, Res<Lens>),
    (mut desk, mut settings, mut orbit): (ResMut<Desk>, ResMut<Settings>, ResMut<Orbit>),
    (mut focus, mut context): (ResMut<Focus>, Single<&mut EguiContext>),
    (mut intents, mut frames): (MessageWriter<Intent>, ResMut<Frames>),
    mut held: Local<ButtonInput<KeyCode>>,
) {
    // A slow frame can hold a whole chord, so the modifiers are followed key by key.
    for key in keys.read() {
        if !key.state.is_pressed() {
            held.release(key.key_code);
            continue;
        }
        held.press(key.key_code);
        let (is_shifted, is_commanding) = (held.any_pressed(SHIFTS), is_commanding(&held));
        let stroke = Stroke { key: &key.logical_key, sign: sign(key), is_shifted, is_commanding };
        let (is_asking, lines) = (is_asking(&desk, &study), lens.size().lines());
        let situation =
            Situation { screen: *screen.get(), focus: *focus, is_asking, lines, desk: &desk };
        let Some(effect) = situation.effect(&stroke).filter(|it| !key.repeat || it.may_repeat())
        else {
            continue;
        };
        frames.settle();
        match effect {
            Effect::Want(intent) => {
                // At once, because a slow frame can hold the start of the next move too.
                if matches!(intent, Intent::Click(..)) {
                    desk.typed.clear();
                }
                intents.write(intent);
            }
            Effect::Type(typed) => {
                // Enter now means the move, and not the button that had the focus.
                context.get_mut().memory_mut(|memory| memory.stop_text_input());
                (desk.typed, *focus) = (typed, Focus::Nothing);
            }
            Effect::SwitchView => settings.view = settings.view.other(),
            Effect::SwitchNumbers => settings.move_numbers ^= true,
            Effect::SwitchPatterns => settings.patterns ^= true,
            Effect::Scale(0) => settings.scale = 100,
            Effect::Scale(way) => settings.step_scale(way),
            Effect::Turn(drag) => orbit.turn(drag),
            Effect::Zoom(steps) => orbit.zoom(steps),
            Effect::ResetCamera => *orbit = Orbit::default(),
        }
    }
    held.clone_from(&held_now);
}

fn sign(key: &KeyboardInput) -> Option<char> {
    match &key.logical_key {
        Key::Character(typed) if typed.is_ascii() => typed.to_ascii_lowercase().chars().next(),
        _ => LETTERS.into_iter().zip('a'..).find(|it| it.0 == key.key_code).map(|it| it.1),
    }
}

impl Effect {
    fn may_repeat(&self) -> bool {
        use Wish::{Redo, Sidestep, Step, Undo};
        matches!(
            self,
            Effect::Want(Intent::Step(_) | Intent::Study(Step(_) | Sidestep(_) | Undo | Redo))
                | Effect::Turn(_)
                | Effect::Zoom(_)
        )
    }
}

impl Situation<'_> {
    fn effect(&self, stroke: &Stroke) -> Option<Effect> {
        match stroke.key {
            _ if self.is_asking => {
                (*stroke.key == Key::Escape).then_some(Effect::Want(Intent::Back))
            }
            Key::F1 => Some(Effect::Want(Intent::ToggleKeys)),
            _ if stroke.is_commanding => self.command(stroke),
            _ if self.focus == Focus::Text => None,
            _ => self.typing(stroke).or_else(|| self.walk(stroke)).or_else(|| shortcut(stroke)),
        }
    }

    fn command(&self, stroke: &Stroke) -> Option<Effect> {
        let has_record = self.screen == Screen::Study;
        Some(Effect::Want(Intent::Study(match stroke.sign? {
            '+' | '=' => return Some(Effect::Scale(1)),
            '-' => return Some(Effect::Scale(-1)),
            '0' => return Some(Effect::Scale(0)),
            'o' => Wish::ChooseFile,
            's' if has_record => Wish::Save,
            _ if self.focus == Focus::Text => return None,
            'v' => Wish::Paste,
            'c' if has_record => Wish::Copy,
            'z' if has_record && !stroke.is_shifted => Wish::Undo,
            'z' | 'y' if has_record => Wish::Redo,
            _ => return None,
        })))
    }

    fn typing(&self, stroke: &Stroke) -> Option<Effect> {
        let typed = &self.desk.typed;
        let is_covered = self.desk.shows_settings || self.desk.shows_keys;
        let is_on_board = |point: &Point| point.column().max(point.row()) < self.lines;
        match (stroke.key, stroke.sign) {
            _ if !self.screen.has_board() => None,
            (_, Some(letter @ 'a'..='z'))
                if !stroke.is_shifted && letter as i32 - ('a' as i32) < self.lines =>
            {
                // Even when it types nothing it is no shortcut, as a hint would fail a puzzle.
                Some(Effect::Type(if is_covered { String::new() } else { letter.into() }))
            }
            _ if is_covered => None,
            (Key::Enter, _) if self.focus == Focus::Nothing => {
                let point = self.desk.pending().filter(is_on_board)?;
                Some(Effect::Want(Intent::Click(point, Means::Keys)))
            }
            // Hands the arrows back to the board, where going back would leave the game.
            (Key::Escape, _) if self.focus == Focus::Control => Some(Effect::Type(String::new())),
            _ if typed.is_empty() => None,
            (_, Some(digit @ '0'..='9')) if typed.len() < 3 => {
                Some(Effect::Type(format!("{typed}{digit}")))
            }
            (Key::Backspace, _) => Some(Effect::Type(typed[..typed.len() - 1].to_owned())),
            (Key::Escape, _) => Some(Effect::Type(String::new())),
            _ => None,
        }
    }

    /// While a control has the focus, the arrows move that.
    fn walk(&self, stroke: &Stroke) -> Option<Effect> {
        let (has_record, is_free) =
            (self.screen == Screen::Study, self.focus == Focus::Nothing && !stroke.is_shifted);
        let step = |moves: isize| {
            if has_record { Intent::Study(Wish::Step(moves)) } else { Intent::Step(moves) }
        };
        Some(Effect::Want(match stroke.key {
            Key::Home => step(isize::MIN),
            Key::End => step(isize::MAX),
            _ if !is_free => return None,
            Key::ArrowLeft => step(-1),
            Key::ArrowRight => step(1),
            Key::ArrowUp if has_record => Intent::Study(Wish::Sidestep(-1)),
            Key::ArrowDown if has_record => Intent::Study(Wish::Sidestep(1)),
            Key::Delete if has_record => Intent::Study(Wish::Edit(Edit::Delete)),
            _ => return None,
        }))
    }
}

fn shortcut(stroke: &Stroke) -> Option<Effect> {
    Some(match (stroke.key, stroke.sign) {
        (_, Some('v')) => Effect::SwitchView,
        (_, Some('n')) => Effect::SwitchNumbers,
        (_, Some('p')) => Effect::SwitchPatterns,
        (_, Some('r')) => Effect::ResetCamera,
        (_, Some('u')) => Effect::Want(Intent::Request(Action::Undo)),
        (_, Some('h')) => Effect::Want(Intent::Hint),
        (_, Some('?')) => Effect::Want(Intent::ToggleKeys),
        (_, Some('+' | '=')) => Effect::Zoom(1.0),
        (_, Some('-')) => Effect::Zoom(-1.0),
        (Key::Escape, _) => Effect::Want(Intent::Back),
        _ if !stroke.is_shifted => return None,
        (Key::ArrowLeft, _) => Effect::Turn(Vec2::NEG_X * TURN),
        (Key::ArrowRight, _) => Effect::Turn(Vec2::X * TURN),
        (Key::ArrowUp, _) => Effect::Turn(Vec2::Y * TURN),
        (Key::ArrowDown, _) => Effect::Turn(Vec2::NEG_Y * TURN),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The effects other than typing. A capital is shifted; a line break is Enter, and `<` Backspace.
    fn press(keys: &str, screen: Screen, focus: Focus, lines: i32) -> Vec<Effect> {
        let (mut desk, mut effects) = (Desk::default(), Vec::new());
        for sign in keys.chars() {
            let (key, is_shifted) = (
                match sign {
                    '\n' => Key::Enter,
                    '<' => Key::Backspace,
                    _ => Key::Character(sign.to_string().into()),
                },
                sign.is_uppercase(),
            );
            let sign = Some(sign.to_ascii_lowercase()).filter(char::is_ascii_alphanumeric);
            let situation = Situation { screen, focus, is_asking: false, lines, desk: &desk };
            match situation.effect(&Stroke { key: &key, sign, is_shifted, is_commanding: false }) {
                Some(Effect::Type(typed)) => desk.typed = typed,
                other => effects.extend(other),
            }
        }
        effects
    }

    fn plays(point: &str) -> Effect {
        Effect::Want(Intent::Click(point.parse().unwrap(), Means::Keys))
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
    fn escape_beside_a_board_leaves_a_control_before_it_leaves_the_screen() {
        let escape = |screen: Screen, focus: Focus| {
            let desk = Desk::default();
            let situation = Situation { screen, focus, is_asking: false, lines: 15, desk: &desk };
            let key = Key::Escape;
            situation.effect(&Stroke {
                key: &key,
                sign: None,
                is_shifted: false,
                is_commanding: false,
            })
        };
        assert_eq!(escape(Screen::Game, Focus::Control), Some(Effect::Type(String::new())));
        assert_eq!(escape(Screen::Game, Focus::Nothing), Some(Effect::Want(Intent::Back)));
        assert_eq!(escape(Screen::Saves, Focus::Control), Some(Effect::Want(Intent::Back)));
    }

    #[test]
    fn a_move_typed_beside_the_sheet_of_keys_asks_for_no_hint() {
        let (mut desk, key) = (Desk::default(), Key::Character("h".into()));
        desk.shows_keys = true;
        let (screen, focus) = (Screen::Drill, Focus::Nothing);
        let situation = Situation { screen, focus, is_asking: false, lines: 15, desk: &desk };
        let stroke = Stroke { key: &key, sign: Some('h'), is_shifted: false, is_commanding: false };
        assert_eq!(situation.effect(&stroke), Some(Effect::Type(String::new())));
    }

    #[test]
    fn a_letter_is_a_shortcut_when_shifted_or_when_it_names_no_column() {
        assert_eq!(
            press("Hv", Screen::Game, Focus::Control, 15),
            [Effect::Want(Intent::Hint), Effect::SwitchView]
        );
        assert_eq!(
            press("v3\nV", Screen::Study, Focus::Nothing, 22),
            [plays("v3"), Effect::SwitchView]
        );
        assert_eq!(press("n", Screen::Menu, Focus::Nothing, 15), [Effect::SwitchNumbers]);
        assert_eq!(press("vHh8\n", Screen::Game, Focus::Text, 15), []);
    }
}
