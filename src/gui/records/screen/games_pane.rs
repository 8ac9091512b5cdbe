//! The games of an open collection, in the order of its file.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui, vec2};
use egui_phosphor::regular as icon;
use tengen_library::{Document, GameScore};
use tengen_rules::Color;
use tengen_text::{Phrase, phrase};

use super::panes::{Pane, PaneAppExt, PaneCanvas};
use crate::gui::{
    records::{
        commands::{RecordCommand, Records},
        library::{
            ImportCommand,
            list::{cell, figures},
        },
    },
    ui::{
        UiContext, page, theme,
        widgets::{self, ButtonStyle, Column, Row, Table, icon_button},
    },
};

/// A lower pane, as on a phone, is all table. The File tab can add the games too.
const MIN_HEIGHT_FOR_TOOLS: f32 = 180.0;
/// A row is made in every frame, so no more than this of a game is walked for it.
const MAX_MOVES: usize = 999;

pub fn plugin(app: &mut App) {
    app.add_pane(Pane::Games, draw);
}

fn draw(mut canvas: PaneCanvas, records: Res<Records>) {
    let Some(open) = &records.open else { return };
    let mut row_height = 0.0;
    canvas.fixed(Pane::Games, |ui, cx| {
        row_height = theme::target(ui) + 2.0;
        let place = ui.max_rect().shrink2(vec2(theme::MARGIN.into(), 4.0));
        let mut ui = page::child(ui, "games", place);
        if place.height() >= MIN_HEIGHT_FOR_TOOLS {
            tools(&mut ui, cx, &open.document);
        }
        table(&mut ui, cx, &open.document, open.id);
    });
    // The tools, the table's header and the margins take three rows more.
    let height = (open.document.records().len() + 3) as f32 * row_height;
    canvas.wish(Pane::Games, height.max(MIN_HEIGHT_FOR_TOOLS + theme::GAP));
}

fn tools(ui: &mut Ui, cx: &mut UiContext, document: &Document) {
    let mut step: isize = 0;
    let mut adds_all = false;
    let add_all = cx.button(ButtonStyle::Small, phrase!("library-add-all")).icon(icon::BOOKS);
    let stepper = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        step -= isize::from(icon_button(ui, icon::CARET_UP, cx.say(phrase!("game-previous"))));
        step += isize::from(icon_button(ui, icon::CARET_DOWN, cx.say(phrase!("game-next"))));
        let place = format!("{} / {}", document.number(), document.game_count());
        widgets::line(ui, widgets::muted(place));
    };
    widgets::row(ui, 30.0, stepper, |ui| adds_all = add_all.show(ui));
    cx.send_if(step != 0, RecordCommand::Select(document.current().saturating_add_signed(step)));
    cx.send_if(adds_all, ImportCommand::AddOpenGames);
}

fn table(ui: &mut Ui, cx: &mut UiContext, document: &Document, open_id: u64) {
    let column = |title: Phrase, width: f32| Column::new(cx.say(title), width).unsorted();
    let digits = document.game_count().max(1).ilog10() + 1;
    let columns = [
        Column::new("#".to_owned(), 18.0 + 9.0 * digits as f32).unsorted().grow(0.0),
        column(Color::Black.into(), 80.0),
        column(Color::White.into(), 80.0),
        column(phrase!("record-result"), 74.0).grow(0.0),
        column(phrase!("record-date"), 96.0).grow(0.0).optional(1),
        column(phrase!("library-moves"), 60.0).numeric().optional(2),
        column(phrase!("record-event"), 120.0).optional(3),
    ];
    let name = format!("games {open_id}");
    let rows = document.records().len();
    let table = Table { name: &name, columns: &columns, rows, sort: None, ticks: None };
    if let Some(index) = table.show(ui, |index| row(document, index)).clicked {
        cx.send(RecordCommand::Select(index));
    }
}

fn row(document: &Document, index: usize) -> Row {
    let Some(record) = document.records().get(index) else { return Row::default() };
    let info = &record.info;
    let moves = record.tree.main_moves().take(MAX_MOVES).count();
    let result = if moves < MAX_MOVES { record.result() } else { info.result };
    let cells: Vec<RichText> = vec![
        RichText::new(document.number_of(index).to_string()).weak(),
        cell(&info.black).into(),
        cell(&info.white).into(),
        figures(GameScore::from(result)).into(),
        RichText::new(cell(&info.date)).weak(),
        RichText::new(format!("{moves}{}", if moves < MAX_MOVES { "" } else { "+" })).weak(),
        RichText::new(cell(&info.event)).weak(),
    ];
    Row { cells, is_highlighted: index == document.current(), is_ticked: false }
}
