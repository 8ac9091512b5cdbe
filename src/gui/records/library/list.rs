//! How games are named in lists, here and on other screens.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_library::{GameScore, Summary};
use tengen_text::{Language, Phrase, phrase};

use crate::gui::{
    records::{
        files::{FileCommand, RecordSource},
        open_record::OpenRecord,
        screen::{self, MAX_NAME_CHARS, excerpt},
    },
    ui::{Navigate, Screen, UiContext, terms, widgets::ButtonStyle},
};

/// The way back to the record that is open.
pub fn open_record_entry(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord) {
    let entry = cx
        .button(ButtonStyle::Entry, way_back(open))
        .icon(icon::TREE_STRUCTURE)
        .detail(cx.say(screen::title(open)));
    cx.show(ui, entry, Navigate::To(Screen::Record));
}

/// What the way back to the open record is called.
pub fn way_back(open: &OpenRecord) -> Phrase {
    if open.document.is_modified() { phrase!("record-unsaved") } else { phrase!("record-open") }
}

/// A record's own text, as much of it as a table's cell can show, on one line.
pub fn cell(text: &str) -> String {
    excerpt(text, MAX_NAME_CHARS).replace(char::is_control, " ")
}

/// A button that opens a game.
pub fn entry(ui: &mut Ui, cx: &mut UiContext, game: &Summary) {
    let button = cx
        .button(ButtonStyle::Entry, screen::players(&game.black, &game.white))
        .detail(details(cx.language, game));
    cx.show(ui, button, FileCommand::Open(RecordSource::Library(game.id)));
}

/// The result, the date, the rule, and in Renju the opening.
pub fn details(language: Language, game: &Summary) -> String {
    let parts = [
        figures(game.score).to_owned(),
        excerpt(&game.date, MAX_NAME_CHARS),
        language.say(game.rule),
        game.opening.map(|opening| language.say(terms::named_opening(opening))).unwrap_or_default(),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<String>>().join(" · ")
}

/// Black's score first.
pub fn figures(score: GameScore) -> &'static str {
    match score {
        GameScore::BlackWins => "1–0",
        GameScore::Draw => "½–½",
        GameScore::WhiteWins => "0–1",
        GameScore::Unknown => "",
    }
}
