//! The table of the library's games.

use std::time::Duration;

use bevy_egui::egui::{RichText, Ui};
use tengen_library::{Order, SortKey, Summary};
use tengen_rules::Color;
use tengen_text::{Language, Phrase, phrase};

use super::{
    bulk::BulkCommand,
    list::{cell, figures},
    listing::Listing,
    preview::ShowPreview,
};
use crate::gui::{
    records::files::{FileCommand, RecordSource},
    ui::{
        UiContext, terms,
        widgets::{Column, Row, Sort, Table, TableResponse, Ticks},
    },
};

/// From the left.
pub const COLUMNS: [SortKey; 8] = [
    SortKey::Black,
    SortKey::White,
    SortKey::Score,
    SortKey::Rule,
    SortKey::Opening,
    SortKey::Moves,
    SortKey::Event,
    SortKey::Date,
];

/// The name of a column.
pub fn title(key: SortKey) -> Phrase {
    match key {
        SortKey::Black => Color::Black.into(),
        SortKey::White => Color::White.into(),
        SortKey::Score => phrase!("record-result"),
        SortKey::Rule => phrase!("rule"),
        SortKey::Opening => phrase!("library-opening"),
        SortKey::Moves => phrase!("library-moves"),
        SortKey::Event => phrase!("record-event"),
        SortKey::Date => phrase!("record-date"),
    }
}

/// The order in which a column is first sorted: the latest and the longest games are as a rule the
/// ones wanted.
pub fn usual_order(key: SortKey) -> Order {
    Order { key, is_descending: matches!(key, SortKey::Date | SortKey::Moves) }
}

fn column(language: Language, key: SortKey) -> Column {
    let of_width = |width: f32| Column::new(language.say(title(key)), width);
    match key {
        SortKey::Black | SortKey::White => of_width(92.0).grow(2.0),
        SortKey::Score => of_width(80.0).grow(0.2),
        SortKey::Date => of_width(100.0).grow(0.2).optional(1),
        SortKey::Rule => of_width(92.0).grow(0.2).optional(2),
        SortKey::Moves => of_width(68.0).numeric().optional(3),
        SortKey::Opening => of_width(140.0).optional(4),
        SortKey::Event => of_width(120.0).grow(2.0).optional(5),
    }
}

fn text(language: Language, game: &Summary, key: SortKey) -> RichText {
    match key {
        SortKey::Black => cell(&game.black).into(),
        SortKey::White => cell(&game.white).into(),
        SortKey::Score => figures(game.score).into(),
        SortKey::Rule => RichText::new(language.say(game.rule)).weak(),
        SortKey::Opening => {
            let name = game.opening.map(|opening| language.say(terms::named_opening(opening)));
            RichText::new(name.unwrap_or_default()).weak()
        }
        SortKey::Moves => RichText::new(game.moves.to_string()).weak(),
        SortKey::Event => RichText::new(cell(&game.event)).weak(),
        SortKey::Date => RichText::new(cell(&game.date)).weak(),
    }
}

/// With a preview beside it, a click opens a game. Without, it brings up the preview.
pub fn show(ui: &mut Ui, cx: &mut UiContext, listing: &mut Listing, has_preview: bool) {
    let language = cx.language;
    let order = listing.query.order;
    let sorted = COLUMNS.iter().position(|&key| key == order.key);
    let are_all_ticked = listing.selection.count() == listing.ids.len();
    let names = [phrase!("library-select"), phrase!("library-select-all")].map(|it| cx.say(it));
    let previewed = listing.preview.as_ref().filter(|_| has_preview).map(|it| it.game.id);
    let name = format!("library {}", listing.rewinds);
    let columns = COLUMNS.map(|key| column(language, key));
    let table = Table {
        name: &name,
        columns: &columns,
        rows: listing.ids.len(),
        sort: sorted.map(|column| Sort { column, is_descending: order.is_descending }),
        ticks: Some(Ticks { names, are_all_ticked }),
    };
    let response = table.show(ui, |index| match listing.row(index) {
        Some(game) => Row {
            cells: COLUMNS.iter().map(|&key| text(language, game, key)).collect(),
            is_highlighted: previewed == Some(game.id),
            is_ticked: listing.selection.contains(game.id),
        },
        None => Row::default(),
    });
    let toggle_all = if are_all_ticked { BulkCommand::SelectNone } else { BulkCommand::SelectAll };
    cx.send_if(response.ticked_all, toggle_all);
    if let Some(Sort { column, is_descending }) = response.sorted {
        let key = COLUMNS[column];
        listing.query.order =
            if key == order.key { Order { key, is_descending } } else { usual_order(key) };
    }
    follow_view(cx, listing, &response);

    let keys = ui.input(|input| input.modifiers);
    let is_selecting = keys.shift || keys.command || listing.selection.count() > 0;
    if let Some(row) = response.ticked.or(response.clicked.filter(|_| is_selecting)) {
        listing.selection.toggle(&listing.ids, row, keys.shift);
        cx.redraw_in(Duration::ZERO);
    } else if let Some(&game) = response.clicked.and_then(|row| listing.ids.get(row)) {
        if has_preview {
            cx.send(FileCommand::Open(RecordSource::Library(game)));
        } else {
            cx.send(ShowPreview(game));
        }
    }
}

/// Notes what is in view and pointed at, and asks for the frame in which that is fetched.
fn follow_view(cx: &mut UiContext, listing: &mut Listing, response: &TableResponse) {
    let pointed = response.pointed.and_then(|row| listing.ids.get(row).copied());
    let pointed = pointed.or(listing.pointed);
    if pointed != listing.pointed || response.visible != listing.visible {
        listing.pointed = pointed;
        listing.visible = response.visible.clone();
        cx.redraw_in(Duration::ZERO);
    }
}
