//! What controls need for the keyboard and for screen readers.

use bevy_egui::egui::{
    Id, InputState, Key, Rect, Response, Ui,
    accesskit::{Action, ActionData, Live, Role},
    vec2,
};

/// So much is kept in view beyond the focus, as rows out of sight are not there to be reached.
const LOOK_AHEAD: f32 = 48.0;

/// A screen reader says this text whenever it appears or changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

/// A screen reader says this name on coming to the controls in `ui`, to tell like rows apart.
pub fn name_group(ui: &Ui, name: &str) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(Role::Group);
        node.set_label(name);
    });
}

/// Offers a screen reader the steps of ten from 0 to 100, and does as it asks.
pub fn slide_by_reader(response: &Response, percent: &mut u8) {
    const STEP: f64 = 10.0;
    response.ctx.accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(100.0);
        node.set_numeric_value_step(STEP);
        for action in [Action::SetValue, Action::Increment, Action::Decrement] {
            node.add_action(action);
        }
    });
    let asked = |input: &InputState| {
        let count =
            |action: Action| input.num_accesskit_action_requests(response.id, action) as f64;
        let set = input.accesskit_action_requests(response.id, Action::SetValue).last();
        match set.and_then(|request| request.data.as_ref()) {
            Some(&ActionData::NumericValue(value)) => (value / STEP).round() * STEP,
            _ => f64::from(*percent) + STEP * (count(Action::Increment) - count(Action::Decrement)),
        }
    };
    *percent = response.ctx.input(asked).clamp(0.0, 100.0) as u8;
}

/// Where the control with the keyboard's focus is.
pub fn focused_rect(ui: &Ui) -> Option<Rect> {
    Some(ui.ctx().read_response(ui.memory(|memory| memory.focused())?)?.rect)
}

/// Scrolls to the control that a key has given the focus. Call it last inside a scroll area.
pub fn follow_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused());
    let last: Option<Id> =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), focused));
    // A header or a footer may lie over the part that is scrolled away, but is not cut off as that is.
    let is_ours = |it: &Response| {
        ui.min_rect().contains_rect(it.rect)
            && (it.interact_rect != it.rect || ui.clip_rect().contains_rect(it.rect))
    };
    let is_inside = |id: Id| ui.ctx().read_response(id).filter(is_ours);
    let is_by_key = !ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
    if let Some(response) = focused.filter(|_| focused != last && is_by_key).and_then(is_inside) {
        ui.scroll_to_rect(response.rect.expand2(vec2(0.0, LOOK_AHEAD)), None);
    }
}

/// Does what `follow_focus` does, and scrolls by Page Up and Page Down too.
pub fn scroll_by_keys(ui: &Ui) {
    follow_focus(ui);
    let presses = |key: Key| ui.input(|input| input.num_presses(key)) as f32;
    let pages = presses(Key::PageUp) - presses(Key::PageDown);
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, 0.8 * pages * ui.clip_rect().height()));
    }
}
