//! The library's page: the bar, the table with its preview, and the footer's ways in and out.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Align, Label, Layout, RichText, ScrollArea, Ui, vec2};
use egui_phosphor::regular as icon;
use tengen_library::Query;
use tengen_rules::{Color, Point, Size};
use tengen_text::{Phrase, phrase};

use super::{
    LibraryState, bulk::BulkCommand, filters, import::ImportCommand, list, listing::Listing,
    preview, table,
};
use crate::{
    gui::{
        board::Thumbnail,
        records::{
            commands::Records,
            files::{FileCommand, Reading, RecordSource},
            open_record::OpenRecord,
        },
        ui::{
            Canvas, Navigate, Screen, ScreenAppExt, UiContext, page, sidebar, theme,
            widgets::{self, Button, ButtonStyle},
        },
    },
    platform::CAN_IMPORT_COLLECTIONS,
};

/// A narrower footer has its buttons in a row of their own.
const WIDTH_FOR_ONE_ROW: f32 = 600.0;
/// In a narrower row only some buttons would have room for an icon, so none has one.
const WIDTH_FOR_ICONS: f32 = 520.0;
const MESSAGE_WIDTH: f32 = 380.0;
/// What the welcome's words and button take below its board.
const WELCOME_TEXT_HEIGHT: f32 = 190.0;
const WELCOME_GAME: &str = "h8 i9 i7 g9 h9 h7 g8 f8 i8 j8 j6 k5 i6 k6 f9 e10 g7 i5 f6 e5 j10 h6 g6";

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Library, draw);
}

fn draw(
    mut canvas: Canvas,
    mut library: ResMut<LibraryState>,
    records: Res<Records>,
    reading: Res<Reading>,
) {
    let is_idle = library.job.is_none();
    let listing = &mut library.listing;
    canvas.page(|ui, cx| {
        let before = listing.query.clone();
        sidebar::header(ui, cx, Some(cx.say(phrase!("library"))));
        if !listing.is_library_empty() {
            sidebar::bar(ui, |ui| filters::show(ui, cx.language, listing));
        }
        sidebar::footer(ui, |ui| {
            let open = records.open.as_ref();
            if ui.available_width() >= WIDTH_FOR_ONE_ROW {
                ui.columns_const(|[left, right]| {
                    status(left, cx, listing, open);
                    actions(right, cx, listing, &reading, is_idle);
                });
            } else {
                status(ui, cx, listing, open);
                actions(ui, cx, listing, &reading, is_idle);
            }
        });
        sidebar::fixed_body(ui, cx, |ui, cx| body(ui, cx, listing));
        if listing.query != before {
            cx.redraw_in(Duration::ZERO);
        }
    });
}

fn body(ui: &mut Ui, cx: &mut UiContext, listing: &mut Listing) {
    if listing.is_library_empty() {
        welcome(ui, cx);
    } else if !listing.ids.is_empty() && listing.error.is_none() {
        let (mut main, aside) = page::columns(ui);
        table::show(&mut main, cx, listing, aside.is_some());
        if let (Some(mut aside), Some(shown)) = (aside, &listing.preview) {
            preview::show(&mut aside, cx, shown);
        }
    } else if listing.answered.is_some() {
        let why = listing.error.clone().unwrap_or(phrase!("library-no-match"));
        centred(ui, 100.0, |ui| {
            ui.add(Label::new(cx.say(why)).wrap());
            let clear = cx.button(ButtonStyle::Plain, phrase!("library-show-all"));
            if listing.query.has_filters() && clear.show(ui) {
                listing.query = Query { order: listing.query.order, ..Query::default() };
            }
        });
    }
}

fn welcome(ui: &mut Ui, cx: &mut UiContext) {
    let side = (ui.available_height() - WELCOME_TEXT_HEIGHT).clamp(80.0, 300.0);
    let points = WELCOME_GAME.split(' ').filter_map(|name| name.parse::<Point>().ok());
    let stones: Vec<(Point, Color)> = points.zip(Color::BOTH.into_iter().cycle()).collect();
    let thumbnail = Thumbnail { size: Size::default(), stones: &stones, last: None };
    centred(ui, side + WELCOME_TEXT_HEIGHT, |ui| {
        preview::centred_board(ui, cx, &thumbnail, side);
        let title = widgets::strong(cx.say(phrase!("library-welcome")), theme::HEADING);
        ui.add(Label::new(title).wrap());
        if CAN_IMPORT_COLLECTIONS {
            ui.add(Label::new(RichText::new(cx.say(phrase!("library-empty"))).weak()).wrap());
            let import = cx.button(ButtonStyle::Primary, phrase!("library-import-collection"));
            cx.show(ui, import.icon(icon::TRAY_ARROW_DOWN), ImportCommand::ChooseFile);
        } else {
            ui.add(Label::new(RichText::new(cx.say(phrase!("library-empty-page"))).weak()).wrap());
            let play = cx.button(ButtonStyle::Primary, phrase!("new-game"));
            cx.show(ui, play.icon(icon::PLAY), Navigate::To(Screen::NewGame));
        }
    });
}

/// A narrow column in the middle of the room that is left, for content of about this height.
fn centred(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) {
    let whole = ui.available_rect_before_wrap();
    let spare = vec2(whole.width() - MESSAGE_WIDTH, whole.height() - height).max(vec2(0.0, 0.0));
    let place = whole.shrink2(vec2(spare.x / 2.0, 0.0)).with_min_y(whole.top() + spare.y / 2.0);
    let mut column = page::child(ui, "message", place);
    ScrollArea::vertical().auto_shrink(false).show(&mut column, |ui| {
        ui.with_layout(Layout::top_down(Align::Center), content);
    });
}

/// How many games are listed or selected, and the way out of a selection or back to the record.
fn status(ui: &mut Ui, cx: &mut UiContext, listing: &Listing, open: Option<&OpenRecord>) {
    let selected = listing.selection.count();
    let total = listing.ids.len();
    let text = if selected > 0 {
        let text = cx.say(phrase!("library-selected", count = selected, total = total));
        widgets::strong(text, theme::BODY)
    } else if total > 0 {
        widgets::muted(cx.say(phrase!("library-count", count = total)))
    } else {
        RichText::default()
    };
    let way_out = |ui: &mut Ui| {
        if selected > 0 {
            let is_cleared =
                widgets::icon_button(ui, icon::X, cx.say(phrase!("library-select-none")));
            cx.send_if(is_cleared, BulkCommand::SelectNone);
        } else if let Some(open) = open {
            let back = cx.button(ButtonStyle::Small, list::way_back(open));
            cx.show(ui, back.icon(icon::TREE_STRUCTURE), Navigate::To(Screen::Record));
        }
    };
    widgets::row(ui, theme::CONTROL_HEIGHT + 2.0, |ui| widgets::line(ui, text), way_out);
}

/// `is_idle` says that no import, export or deletion is under way.
fn actions(ui: &mut Ui, cx: &mut UiContext, listing: &Listing, reading: &Reading, is_idle: bool) {
    let language = cx.language;
    let has_icons = ui.available_width() >= WIDTH_FOR_ICONS;
    let button = |text: Phrase, icon: &'static str| {
        let plain = Button::new(ButtonStyle::Plain, language.say(text));
        if has_icons { plain.icon(icon) } else { plain }
    };
    if listing.selection.count() > 0 {
        let export = button(phrase!("library-export"), icon::EXPORT).enabled(is_idle);
        let delete = button(phrase!("delete"), icon::TRASH).enabled(is_idle);
        return cx.show_row(
            ui,
            [(export, BulkCommand::ExportSelected), (delete, BulkCommand::AskToDeleteSelected)],
        );
    }
    let open =
        if reading.is_under_way { phrase!("record-reading") } else { phrase!("record-choose") };
    let import = button(phrase!("import"), icon::TRAY_ARROW_DOWN).enabled(is_idle);
    let new = button(phrase!("record-new"), icon::PLUS);
    ui.spacing_mut().item_spacing.x = 4.0;
    let count = if CAN_IMPORT_COLLECTIONS { 4 } else { 3 };
    ui.columns(count, |columns| {
        cx.show(&mut columns[0], button(open, icon::FOLDER_OPEN), FileCommand::ChooseFile);
        cx.show(&mut columns[1], button(phrase!("paste"), icon::CLIPBOARD), FileCommand::Paste);
        if CAN_IMPORT_COLLECTIONS {
            cx.show(&mut columns[2], import, ImportCommand::ChooseFile);
        }
        cx.show(&mut columns[count - 1], new, FileCommand::Open(RecordSource::EmptyBoard));
    });
}
