//! The sheet of shortcuts. It opens over any screen, as the settings do.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Label, Layout, Ui, vec2};
use tengen_text::{Phrase, phrase};

use crate::gui::ui::{Canvas, ScreenAppExt, UiContext, sidebar, theme, widgets};

const KEY_WIDTH: f32 = 78.0;
const COMMAND: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

pub struct ShortcutsPanel;

pub fn plugin(app: &mut App) {
    app.add_panel::<ShortcutsPanel, _>(draw);
}

fn draw(mut canvas: Canvas) {
    canvas.sidebar(show);
}

fn show(ui: &mut Ui, cx: &mut UiContext) {
    sidebar::header(ui, cx, Some(cx.say(phrase!("keys"))));
    sidebar::body(ui, cx, "keys", |ui, cx| {
        let playing = [
            ("h8 Enter", phrase!("key-move")),
            ("U", phrase!("undo")),
            ("Shift H", phrase!("hint")),
            ("← →", phrase!("key-browse")),
            ("Home End", phrase!("key-ends")),
        ];
        group(ui, cx, phrase!("keys-playing"), playing);
        widgets::caption(ui, cx.say(phrase!("keys-explained")));
        let board = [
            ("V", phrase!("key-view")),
            ("Shift ←↑", phrase!("key-turn")),
            ("+ −", phrase!("key-zoom")),
            ("R", phrase!("key-reset")),
            ("Shift N", phrase!("move-numbers")),
            ("P", phrase!("patterns")),
        ];
        group(ui, cx, phrase!("keys-board"), board);
        widgets::caption(ui, cx.say(phrase!("orbit-explained")));
        let records = [
            ("↑ ↓", phrase!("key-variations")),
            ("Ctrl ← →", phrase!("key-forks")),
            ("Delete", phrase!("key-delete")),
            ("Ctrl Z, Y", phrase!("key-redo")),
            ("Space", phrase!("key-engine")),
            ("Ctrl O", phrase!("key-open")),
            ("Ctrl S", phrase!("save")),
            ("Ctrl C", phrase!("key-copy")),
            ("Ctrl V", phrase!("paste")),
        ];
        group(ui, cx, phrase!("keys-records"), records);
        let library = [
            ("Ctrl A", phrase!("library-select-all")),
            ("Delete", phrase!("delete")),
            ("Esc", phrase!("library-select-none")),
        ];
        group(ui, cx, phrase!("library"), library);
        let everywhere = [
            ("Tab", phrase!("key-focus")),
            ("Enter", phrase!("key-press")),
            ("PgUp PgDn", phrase!("key-scroll")),
            ("Ctrl V", phrase!("link-paste")),
            ("Ctrl + −", phrase!("scale")),
            ("F11", phrase!("key-full-screen")),
            ("Esc", phrase!("back")),
            ("F1", phrase!("key-sheet")),
        ];
        group(ui, cx, phrase!("keys-everywhere"), everywhere);
    });
}

fn group<const N: usize>(ui: &mut Ui, cx: &UiContext, name: Phrase, keys: [(&str, Phrase); N]) {
    widgets::legend(ui, cx.say(name));
    widgets::card(ui, None, |ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 5.0);
        for (key, meaning) in keys {
            ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                let key = ui.label(widgets::strong(key.replace("Ctrl", COMMAND), theme::SMALL));
                ui.add_space(KEY_WIDTH - key.rect.width());
                ui.add(Label::new(widgets::muted(cx.say(meaning))).wrap());
            });
        }
    });
}
