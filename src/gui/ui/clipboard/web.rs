//! A browser's clipboard, which gives its text only when the player pastes or agrees.

use bevy::{ecs::system::SystemParam, input::keyboard::Key, prelude::*};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet, egui::OutputCommand};
use serde::Deserialize;
use tengen_text::{Language, phrase};
use wasm_bindgen::prelude::*;

use crate::{
    gui::{
        app::{GuiSystems, Redraw},
        ui::{BoxedCommand, Focus, GuiCommand, KeyPress, Locale, PendingCommands, waking},
    },
    profile::Settings,
    runtime::Waker,
};

/// A screen sees what was pasted into its field a frame or two later, and may then ask for it.
const FRAMES_KEPT: u8 = 4;

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = startClipboard)]
    fn start_clipboard(wake: &JsValue);
    #[wasm_bindgen(js_name = setClipboardWords)]
    fn set_words(copy: &str, paste: &str, close: &str);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str);
    #[wasm_bindgen(js_name = askForPaste)]
    fn ask_for_paste();
    #[wasm_bindgen(js_name = takePaste)]
    fn take_paste() -> Option<String>;
}

#[derive(Deserialize)]
struct Paste {
    text: String,
    source: Source,
}

#[derive(Deserialize)]
enum Source {
    /// Ctrl+V, outside any field.
    Keys,
    /// The field has taken the text already.
    Field,
    /// The answer to `ask_for_paste`.
    Request,
}

#[derive(Resource, Default)]
pub struct Pasted {
    text: Option<String>,
    frames_left: u8,
    waiting: Option<BoxedCommand>,
}

#[derive(SystemParam)]
pub struct Clipboard<'w> {
    pasted: ResMut<'w, Pasted>,
}

impl Clipboard<'_> {
    pub fn copy(&mut self, text: &str) {
        copy_text(text);
    }

    /// The text that has just been pasted. With none, the player is asked, and `again` is sent
    /// once the text is there.
    pub fn paste(&mut self, again: impl GuiCommand) -> Option<String> {
        let text = self.pasted.text.take();
        if text.is_none() {
            self.pasted.waiting = Some(Box::new(again));
            ask_for_paste();
        }
        text
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Pasted>();
    app.add_systems(Startup, |waker: Res<Waker>| start_clipboard(&waking(&waker)));
    app.add_systems(PreUpdate, (follow_language, read_paste).in_set(GuiSystems::Input));
    app.add_systems(
        PostUpdate,
        copy_for_egui.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
    );
}

fn follow_language(
    locale: Res<Locale>,
    settings: Res<Settings>,
    mut last: Local<Option<Language>>,
) {
    let language = locale.chosen(&settings);
    if last.replace(language) != Some(language) {
        let [copy, paste, close] =
            [phrase!("copy-by-hand"), phrase!("paste-by-hand"), phrase!("dismiss")]
                .map(|words| language.say(words));
        set_words(&copy, &paste, &close);
    }
}

fn read_paste(
    mut pasted: ResMut<Pasted>,
    mut pending: ResMut<PendingCommands>,
    mut redraw: ResMut<Redraw>,
) {
    if let Some(paste) = take_paste().and_then(|json| serde_json::from_str::<Paste>(&json).ok()) {
        pasted.text = Some(paste.text);
        pasted.frames_left = FRAMES_KEPT;
        match paste.source {
            Source::Keys => pending.send(KeyPress {
                key: Key::Character("v".into()),
                sign: Some('v'),
                is_shifted: false,
                is_commanding: true,
                is_repeat: false,
                focus: Focus::Nothing,
            }),
            Source::Request => pending.0.extend(pasted.waiting.take()),
            Source::Field => {}
        }
    }
    if pasted.frames_left == 0 {
        pasted.text = None;
    } else {
        pasted.frames_left -= 1;
        redraw.request_one();
    }
}

/// bevy_egui would call `navigator.clipboard`, which a page on plain HTTP lacks.
fn copy_for_egui(mut output: Single<&mut EguiFullOutput>) {
    let Some(output) = &mut output.0 else { return };
    for command in std::mem::take(&mut output.platform_output.commands) {
        if let OutputCommand::CopyText(text) = command {
            copy_text(&text);
        }
    }
}
