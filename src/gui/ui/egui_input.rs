//! Corrects the input that egui gets, for a window that sleeps between frames and may draw slowly.

use std::mem::replace;

use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};
use web_time::Instant;

use super::{layout::Layout, navigation::Navigation};
use crate::gui::app::Redraw;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (tell_the_time, count_in_characters, drop_idle_events, defer_moves_after_a_click)
            .chain()
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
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

/// egui looks for a click where the pointer ends the frame, so in a slow one it would miss a click
/// that the pointer has already left.
fn defer_moves_after_a_click(
    mut input: Single<&mut EguiInput>,
    mut redraw: ResMut<Redraw>,
    mut deferred: Local<Vec<egui::Event>>,
) {
    let events = &mut input.events;
    events.splice(..0, deferred.drain(..));
    let mut has_clicked = false;
    let leaving = events.iter().position(|event| {
        has_clicked |= matches!(event, egui::Event::PointerButton { .. });
        has_clicked && matches!(event, egui::Event::PointerMoved(_) | egui::Event::PointerGone)
    });
    if let Some(leaving) = leaving {
        *deferred = events.split_off(leaving);
        redraw.request_one();
    }
}
