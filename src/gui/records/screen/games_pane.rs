//! The games of an open collection.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use tengen_text::phrase;

use super::panes::{Pane, PaneAppExt, PaneCanvas};
use crate::gui::{
    records::{
        commands::{RecordCommand, Records},
        open_record::OpenRecord,
    },
    ui::{UiContext, widgets},
};

pub fn plugin(app: &mut App) {
    app.add_pane(Pane::Games, draw);
}

fn draw(mut canvas: PaneCanvas, records: Res<Records>) {
    let Some(open) = &records.open else { return };
    canvas.scrolling(Pane::Games, |ui, cx| games(ui, cx, open));
}

fn games(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord) {
    let here = open.document.current();
    let count = open.document.game_count();
    if count > 1 {
        let names = [phrase!("previous"), phrase!("next")].map(|name| cx.say(name));
        let step = widgets::stepper(
            ui,
            cx.say(phrase!("library-count", count = count)),
            open.document.number().to_string(),
            names,
        );
        cx.send_if(step != 0, RecordCommand::Select(here.saturating_add_signed(step as isize)));
    }
}
