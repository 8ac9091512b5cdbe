//! Fields that take typed text.

use bevy_egui::egui::{FontId, Frame, Key, Margin, Response, RichText, ScrollArea, TextEdit, Ui};

use super::legend;
use crate::gui::ui::{
    text_input::{FieldKind, note_field},
    theme::{self, colors},
};

/// A line of text under its name. Returns whether Enter was pressed in it.
pub fn field(ui: &mut Ui, text: &mut String, name: String, hint: String) -> bool {
    focusable_field(ui, text, name, hint, false)
}

/// A `field` with room for a pasted message.
pub fn long_field(ui: &mut Ui, text: &mut String, name: String, hint: String) -> bool {
    let name = legend(ui, name);
    let response = ui.add(line(ui, text, hint).char_limit(4000)).labelled_by(name.id);
    note_field(ui, &response, text, FieldKind::Line);
    is_entered(&response)
}

/// A `field` that can take the keyboard.
pub fn focusable_field(
    ui: &mut Ui,
    text: &mut String,
    name: String,
    hint: String,
    takes_focus: bool,
) -> bool {
    let name = legend(ui, name);
    let response = ui.add(line(ui, text, hint)).labelled_by(name.id);
    note_field(ui, &response, text, FieldKind::Line);
    focus_if(&response, takes_focus)
}

/// A `focusable_field` with dots for its letters.
pub fn password_field(
    ui: &mut Ui,
    text: &mut String,
    name: String,
    hint: String,
    takes_focus: bool,
) -> bool {
    let name = legend(ui, name);
    let response = ui.add(line(ui, text, hint).password(true)).labelled_by(name.id);
    note_field(ui, &response, text, FieldKind::Password);
    focus_if(&response, takes_focus)
}

/// A line with no name, which keeps the keyboard after Enter.
pub fn prompt(ui: &mut Ui, text: &mut String, hint: String) -> bool {
    let response = ui.add(line(ui, text, hint.clone()));
    note_field(ui, &response, text, FieldKind::Line);
    finish_prompt(&response, hint, false)
}

/// The chat's `prompt`. Its id is fixed, so it keeps the keyboard while controls come and go above it.
pub fn chat_prompt(ui: &mut Ui, text: &mut String, hint: String, takes_focus: bool) -> bool {
    let response = ui.add(line(ui, text, hint.clone()).id("chat".into()));
    // The caller is about to send it.
    let left = if is_entered(&response) { "" } else { text.as_str() };
    note_field(ui, &response, left, FieldKind::Chat);
    finish_prompt(&response, hint, takes_focus)
}

fn finish_prompt(response: &Response, hint: String, takes_focus: bool) -> bool {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(hint));
    focus_if(response, takes_focus || is_entered(response))
}

/// Returns whether Enter was pressed in it.
fn focus_if(response: &Response, takes_focus: bool) -> bool {
    let is_entered = is_entered(response);
    if takes_focus {
        response.request_focus();
    }
    is_entered
}

/// Several lines, which scroll within a fixed height.
pub fn text_area(ui: &mut Ui, text: &mut String, hint: String, height: f32) {
    let well = Frame::new().fill(colors(ui).well).corner_radius(theme::RADIUS).inner_margin(9);
    let hint = RichText::new(hint).color(colors(ui).muted.gamma_multiply(0.75));
    well.show(ui, |ui| {
        let area = ScrollArea::vertical()
            .id_salt("text")
            .auto_shrink(false)
            .max_height(height - 18.0)
            .min_scrolled_height(0.0);
        area.show(ui, |ui| {
            let edit = TextEdit::multiline(text)
                .hint_text(hint)
                .frame(Frame::NONE)
                .desired_rows((((height - 18.0) / 16.5) as usize).max(1))
                .desired_width(f32::INFINITY);
            let response = ui.add(edit.font(FontId::proportional(theme::SMALL + 0.5)));
            note_field(ui, &response, text, FieldKind::Lines);
        });
    });
}

fn line<'a>(ui: &Ui, text: &'a mut String, hint: String) -> TextEdit<'a> {
    let hint = RichText::new(hint).color(colors(ui).muted.gamma_multiply(0.75));
    // Above every real limit, which are checked with a message; this one stops a runaway paste.
    let edit = TextEdit::singleline(text).hint_text(hint).char_limit(300);
    edit.margin(Margin::symmetric(11, 10)).desired_width(f32::INFINITY)
}

fn is_entered(response: &Response) -> bool {
    response.lost_focus() && response.ctx.input(|input| input.key_pressed(Key::Enter))
}
