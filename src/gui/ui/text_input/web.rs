//! Keeps the field with the focus in step with the editor that `web/keyboard.js` lays over it.
//!
//! The editor is a real `<input>`, so keyboards, input methods, autocorrect and pasting are the
//! browser's. It reports its whole text after each change, and follows the field when idle.

use bevy::{input::keyboard::Key, prelude::*};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiInput, EguiPreUpdateSet, EguiPrimaryContextPass,
    egui::{self, Id, Modifiers, Response, Ui},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::FieldKind;
use crate::{
    gui::{
        app::{DrawSystems, GuiSystems, Redraw},
        ui::{
            Focus, KeyPress, Layout, PendingCommands, theme::Palette, waking,
            widget_list::in_pixels,
        },
    },
    profile::Settings,
    runtime::Waker,
};

#[wasm_bindgen(raw_module = "./keyboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = startKeyboard)]
    fn start_keyboard(wake: &JsValue);
    #[wasm_bindgen(js_name = takeTyping)]
    fn take_typing() -> Option<String>;
    #[wasm_bindgen(js_name = showFields)]
    fn show_fields(json: &str);
}

/// What the player has done in the editor of one field.
#[derive(Deserialize)]
struct Typing {
    field: String,
    act: Act,
}

#[derive(Deserialize)]
enum Act {
    Open,
    Close,
    /// The whole text.
    Edit(String),
    /// Enter, Tab, Escape, or a letter with Ctrl.
    Key {
        name: String,
        shift: bool,
        command: bool,
    },
}

#[derive(Clone)]
struct Field {
    id: Id,
    kind: FieldKind,
    text: String,
    /// The part that is not scrolled away.
    rect: egui::Rect,
}

/// The fields that can be typed in, as they were last drawn.
#[derive(Resource, Default)]
struct Fields(Vec<Field>);

/// An id is text, because JavaScript's numbers would round it.
fn name_of(id: Id) -> String {
    id.value().to_string()
}

/// Call it for each text field, after adding that to `ui`.
pub fn note_field(ui: &Ui, response: &Response, text: &str, kind: FieldKind) {
    let id = response.id;
    let window = ui.ctx().content_rect();
    let last_window =
        ui.data_mut(|data| data.get_temp_mut_or_default::<Option<egui::Rect>>(id).replace(window));
    // Some browsers make room for the keyboard by shrinking the page.
    if last_window != Some(window) && ui.memory(|memory| memory.has_focus(id)) {
        response.scroll_to_me(None);
    }
    if response.enabled() && ui.memory(|memory| memory.is_above_modal_layer(response.layer_id)) {
        let field = Field { id, kind, text: text.to_owned(), rect: response.interact_rect };
        ui.data_mut(|data| data.get_temp_mut_or_default::<Vec<Field>>(Id::NULL).push(field));
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Fields>().add_systems(Startup, start);
    app.add_systems(
        PreUpdate,
        read_typing.in_set(GuiSystems::Input).before(EguiPreUpdateSet::ProcessInput),
    );
    app.add_systems(EguiPrimaryContextPass, gather_fields.in_set(DrawSystems::Finish));
    app.add_systems(Last, report_fields);
}

/// bevy_egui's text agent loses what autocorrect changes, and on iOS opens a touch late.
fn start(waker: Res<Waker>, mut settings: ResMut<EguiGlobalSettings>) {
    settings.input_system_settings.run_write_text_agent_channel_messages_system = false;
    settings.input_system_settings.run_write_web_clipboard_messages_system = false;
    start_keyboard(&waking(&waker));
}

/// One act a frame, because each may move the focus or change what the next means.
fn read_typing(
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    fields: Res<Fields>,
    mut pending: ResMut<PendingCommands>,
    mut redraw: ResMut<Redraw>,
) {
    let Some(json) = take_typing() else { return };
    redraw.request();
    let Ok(Typing { field, act }) = serde_json::from_str(&json) else { return };
    let Some(id) = fields.0.iter().map(|it| it.id).find(|&id| name_of(id) == field) else { return };
    let (mut context, mut input) = egui.into_inner();
    context.get_mut().memory_mut(|memory| match act {
        Act::Close => memory.surrender_focus(id),
        _ if !memory.has_focus(id) => memory.request_focus(id),
        _ => {}
    });
    match act {
        Act::Open | Act::Close => {}
        Act::Edit(text) => {
            input.events.extend(stroke(egui::Key::A, Modifiers::COMMAND));
            if text.is_empty() {
                input.events.extend(stroke(egui::Key::Backspace, Modifiers::NONE));
            } else {
                input.events.push(egui::Event::Paste(text));
            }
        }
        Act::Key { name, shift, command } => {
            let (key, for_egui) = match name.as_str() {
                "Enter" => (Key::Enter, Some(egui::Key::Enter)),
                "Tab" => (Key::Tab, Some(egui::Key::Tab)),
                "Escape" => (Key::Escape, Some(egui::Key::Escape)),
                sign => (Key::Character(sign.into()), None),
            };
            if let Some(key) = for_egui {
                input.events.extend(stroke(key, Modifiers { shift, ..Modifiers::NONE }));
            }
            pending.send(KeyPress {
                key,
                sign: name.parse().ok(),
                is_shifted: shift,
                is_commanding: command,
                is_repeat: false,
                focus: Focus::Text,
            });
        }
    }
}

fn stroke(key: egui::Key, modifiers: Modifiers) -> [egui::Event; 2] {
    [true, false].map(|pressed| egui::Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    })
}

fn gather_fields(mut context: Single<&mut EguiContext>, mut fields: ResMut<Fields>) {
    let drawn = context.get_mut().data_mut(|data| data.remove_temp::<Vec<Field>>(Id::NULL));
    fields.0 = drawn.unwrap_or_default();
}

#[derive(Serialize)]
struct ReportedField<'a> {
    id: String,
    kind: FieldKind,
    text: &'a str,
    rect: [f32; 4],
    focused: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    fields: Vec<ReportedField<'a>>,
    zoom: f32,
    /// The background, the text and the outline.
    colors: [[u8; 4]; 3],
}

/// In every frame, as the editor waits to hear what became of each act.
fn report_fields(
    mut context: Single<&mut EguiContext>,
    fields: Res<Fields>,
    layout: Res<Layout>,
    settings: Res<Settings>,
) {
    let focused = context.get_mut().memory(|memory| memory.focused());
    let reported = fields.0.iter().map(|field| ReportedField {
        id: name_of(field.id),
        kind: field.kind,
        text: &field.text,
        rect: in_pixels(field.rect, layout.zoom),
        focused: focused == Some(field.id),
    });
    let palette = Palette::of(settings.theme);
    let colors = [palette.well, palette.text, palette.accent].map(|color| color.to_array());
    let report = Report { fields: reported.collect(), zoom: layout.zoom, colors };
    if let Ok(json) = serde_json::to_string(&report) {
        show_fields(&json);
    }
}
