//! Corrects the input that egui gets, for a window that sleeps between frames and may draw slowly.

use std::mem::replace;

use bevy::{
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui};
use web_time::Instant;

use super::{layout::Layout, navigation::Navigation};
use crate::gui::app::Redraw;

/// How far a finger may stray in a tap, in points. egui's own figure is for a mouse.
const TAP_SLACK: f32 = 10.0;
/// The most seconds that egui sees pass between the frames of a click.
const LONGEST_STEP: f64 = 0.2;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        keep_keyless_text.after(InputSystems).before(EguiPreUpdateSet::ProcessInput),
    );
    app.add_systems(
        PreUpdate,
        (tell_the_time, count_in_characters, fit_the_device, drop_idle_events, pace_events)
            .chain()
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

/// On Windows, a program that types for the player sends text that belongs to no key. bevy_egui reads
/// only the key, and would drop it.
fn keep_keyless_text(mut keys: MessageMutator<KeyboardInput>) {
    for key in keys.read() {
        if let (Key::Unidentified(_), Some(text)) = (&key.logical_key, &key.text) {
            key.logical_key = Key::Character(text.clone());
        }
    }
}

/// Bevy's time is that of the last frame drawn. After a sleep, a press would seem as old as the sleep.
fn tell_the_time(mut input: Single<&mut EguiInput>, time: Res<Time<Real>>) {
    input.time = Some(Instant::now().duration_since(time.startup()).as_secs_f64());
}

/// bevy_egui hands on an input method's cursor in bytes.
fn count_in_characters(mut input: Single<&mut EguiInput>) {
    for event in &mut input.events {
        if let egui::Event::Ime(egui::ImeEvent::Preedit { text, active_range_chars: Some(range) }) =
            event
        {
            let before = |byte: usize| text.char_indices().filter(|it| it.0 < byte).count();
            *range = before(range.start)..before(range.end);
        }
    }
}

/// egui answers any event with further frames, so it is spared those that mean nothing to it: the
/// modifier keys, which bevy_egui reports in every frame, and the pointer's moves over the board.
fn drop_idle_events(
    mut input: Single<&mut EguiInput>,
    layout: Res<Layout>,
    buttons: Res<ButtonInput<MouseButton>>,
    touches: Res<Touches>,
    navigation: Res<Navigation>,
    mut last_modifiers: Local<egui::Modifiers>,
    mut was_over_board: Local<bool>,
) {
    // A dialog stands over the board, and a drag from the sidebar may run across it.
    let is_held = buttons.pressed(MouseButton::Left) || touches.iter().next().is_some();
    let is_board_free = !navigation.has_dialog() && !is_held;
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => replace(&mut *last_modifiers, *now) != *now,
        egui::Event::PointerMoved(to) => {
            let is_over_board =
                is_board_free && layout.is_on_board(Vec2::new(to.x, to.y) * layout.zoom);
            !(replace(&mut *was_over_board, is_over_board) && is_over_board)
        }
        _ => true,
    });
}

/// Fits egui to what the pointer is: a finger, or a browser's wheel.
fn fit_the_device(egui: Single<(&mut EguiContext, &mut EguiInput)>, layout: Res<Layout>) {
    let (mut context, mut input) = egui.into_inner();
    for event in &mut input.events {
        match event {
            egui::Event::Touch { phase: egui::TouchPhase::Start, .. } => {
                context.get_mut().options_mut(|it| it.input_options.max_click_dist = TAP_SLACK);
            }
            egui::Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } => {
                *delta /= layout.wheel_scale();
            }
            _ => {}
        }
    }
}

/// Spreads over several frames the events that egui would misread in one.
#[derive(Default)]
struct Pacing {
    deferred: Vec<egui::Event>,
    /// egui's time in the last frame, if that left a click unfinished.
    unfinished_at: Option<f64>,
}

impl Pacing {
    fn pace(&mut self, input: &mut egui::RawInput) {
        // However slow that frame was, it does not turn a tap into a long press.
        if let Some(last) = self.unfinished_at {
            input.time = input.time.map(|now| now.min(last + LONGEST_STEP));
        }
        let events = &mut input.events;
        events.splice(..0, self.deferred.drain(..));
        let count = events_in_one_frame(events);
        self.deferred = events.split_off(count);
        let is_press =
            |event: &egui::Event| matches!(event, egui::Event::PointerButton { pressed: true, .. });
        let is_unfinished = !self.deferred.is_empty() || events.iter().any(is_press);
        self.unfinished_at = input.time.filter(|_| is_unfinished);
    }
}

/// egui goes by where the pointer ends the frame. So it would miss a click that the pointer has
/// already left, and a swipe whose finger is already lifted, and would join two touches into a drag.
/// And it takes the focus away first, so it would drop what was typed just before Esc or Tab.
fn events_in_one_frame(events: &[egui::Event]) -> usize {
    let mut must_stay = false;
    let mut has_moved = false;
    let mut has_typed = false;
    for (index, event) in events.iter().enumerate() {
        match event {
            egui::Event::PointerMoved(_) | egui::Event::PointerGone if must_stay => return index,
            egui::Event::PointerMoved(_) => has_moved = true,
            egui::Event::PointerButton { .. } | egui::Event::PointerGone => must_stay = true,
            egui::Event::Touch { phase: egui::TouchPhase::End, .. } if has_moved && !must_stay => {
                return index;
            }
            egui::Event::Key { key: egui::Key::Escape | egui::Key::Tab, pressed: true, .. }
                if has_typed =>
            {
                return index;
            }
            egui::Event::Key { key: egui::Key::Escape | egui::Key::Tab, .. } => {}
            egui::Event::Key { pressed: true, .. }
            | egui::Event::Text(_)
            | egui::Event::Paste(_)
            | egui::Event::Cut
            | egui::Event::Ime(_) => has_typed = true,
            _ => {}
        }
    }
    events.len()
}

fn pace_events(
    mut input: Single<&mut EguiInput>,
    mut redraw: ResMut<Redraw>,
    mut pacing: Local<Pacing>,
) {
    pacing.pace(&mut input.0);
    if !pacing.deferred.is_empty() {
        redraw.request_one();
    }
}

#[cfg(test)]
mod tests {
    use bevy::input::{ButtonState, keyboard::NativeKey};
    use egui::{Event, TouchPhase, pos2};

    use super::*;

    /// What bevy_egui makes of one finger that goes down the screen through these heights.
    fn stroke(path: &[f32]) -> Vec<Event> {
        let at = |y: f32| pos2(20.0, y);
        let touch = |phase: TouchPhase, y: f32| Event::Touch {
            device_id: egui::TouchDeviceId(0),
            id: egui::TouchId(0),
            phase,
            pos: at(y),
            force: None,
        };
        let button = |pressed: bool, y: f32| Event::PointerButton {
            pos: at(y),
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: default(),
        };
        let (first, last) = (path[0], path[path.len() - 1]);
        let mut events = vec![
            touch(TouchPhase::Start, first),
            Event::PointerMoved(at(first)),
            button(true, first),
        ];
        for &y in &path[1..] {
            events.extend([touch(TouchPhase::Move, y), Event::PointerMoved(at(y))]);
        }
        events.extend([touch(TouchPhase::End, last), button(false, last), Event::PointerGone]);
        events
    }

    /// The clicks on a widget, and how far it was dragged, when all the events come in one frame
    /// and each frame takes two seconds.
    fn in_slow_frames(mut events: Vec<Event>, sense: egui::Sense) -> (usize, f32) {
        let context = egui::Context::default();
        let mut pacing = Pacing::default();
        let mut clicks = 0;
        let mut dragged = 0.0;
        for frame in 0..12 {
            let events = if frame == 2 { std::mem::take(&mut events) } else { Vec::new() };
            let mut input =
                egui::RawInput { time: Some(2.0 * f64::from(frame)), events, ..default() };
            pacing.pace(&mut input);
            let mut output = context.run_ui(input, |ui| {
                let response = ui.allocate_response(egui::Vec2::splat(300.0), sense);
                clicks += usize::from(response.clicked());
                dragged += response.drag_delta().y;
            });
            output.textures_delta.clear();
        }
        (clicks, dragged)
    }

    #[test]
    fn text_that_belongs_to_no_key_is_typed_and_a_named_key_keeps_its_name() {
        let press = |logical_key: Key, text: &str| KeyboardInput {
            key_code: KeyCode::KeyA,
            logical_key,
            state: ButtonState::Pressed,
            text: Some(text.into()),
            repeat: false,
            window: Entity::PLACEHOLDER,
        };
        let mut app = App::new();
        app.add_message::<KeyboardInput>().add_systems(Update, keep_keyless_text);
        let keyless = Key::Unidentified(NativeKey::Unidentified);
        app.world_mut().write_message_batch([press(keyless, "ễ"), press(Key::Enter, "\r")]);
        app.update();
        let mut messages = app.world_mut().resource_mut::<Messages<KeyboardInput>>();
        let keys: Vec<Key> = messages.drain().map(|it| it.logical_key).collect();
        assert_eq!(keys, [Key::Character("ễ".into()), Key::Enter]);
    }

    #[test]
    fn quick_taps_count_in_slow_frames() {
        let taps = [stroke(&[20.0]), stroke(&[200.0, 202.0])].concat();
        assert_eq!(in_slow_frames(taps, egui::Sense::click()), (2, 0.0));
    }

    #[test]
    fn quick_swipes_drag_as_far_as_the_fingers_went() {
        let swipes = [stroke(&[20.0, 60.0, 120.0]), stroke(&[30.0, 80.0])].concat();
        assert_eq!(in_slow_frames(swipes, egui::Sense::drag()), (0, 150.0));
    }

    #[test]
    fn what_is_typed_in_the_frame_of_esc_reaches_its_field() {
        let context = egui::Context::default();
        let mut pacing = Pacing::default();
        let mut text = String::new();
        let escape = Event::Key {
            key: egui::Key::Escape,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: default(),
        };
        let mut events = vec![Event::Text("sente".into()), escape];
        for frame in 0..5 {
            let events = if frame == 2 { std::mem::take(&mut events) } else { Vec::new() };
            let mut input = egui::RawInput { events, ..default() };
            pacing.pace(&mut input);
            let mut output = context.run_ui(input, |ui| {
                let response = ui.text_edit_multiline(&mut text);
                if frame == 0 {
                    response.request_focus();
                }
            });
            output.textures_delta.clear();
        }
        assert_eq!(text, "sente");
        assert!(!context.text_edit_focused());
    }
}
