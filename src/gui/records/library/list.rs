//! The library's screen: the ways to a record, and a search of every game that is kept.

use std::{sync::atomic::Ordering::Relaxed, time::Duration};

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_library::{GameScore, Query, SearchPage, Summary};
use tengen_rules::NamedOpening;
use tengen_text::{Language, Phrase, phrase};

use super::{LibraryCommand, LibraryState, import::ImportCommand};
use crate::gui::{
    records::{
        commands::Records,
        files::{FileCommand, Reading, RecordSource},
        open_record::OpenRecord,
        screen::{self, MAX_NAME_CHARS, excerpt},
    },
    ui::{
        Canvas, Navigate, Screen, ScreenAppExt, UiContext, sidebar, terms,
        widgets::{self, ButtonStyle, icon_button},
    },
};

const PROGRESS_TICK: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Library, draw);
}

fn draw(
    mut canvas: Canvas,
    mut library: ResMut<LibraryState>,
    records: Res<Records>,
    reading: Res<Reading>,
) {
    canvas.page(|ui, cx| show(ui, cx, &mut library, records.open.as_ref(), &reading));
}

fn show(
    ui: &mut Ui,
    cx: &mut UiContext,
    library: &mut LibraryState,
    open: Option<&OpenRecord>,
    reading: &Reading,
) {
    sidebar::header(ui, cx, Some(cx.say(phrase!("library"))));
    sidebar::footer(ui, |ui| ways_in(ui, cx, library, reading));
    sidebar::body(ui, cx, "library", |ui, cx| {
        if let Some(open) = open {
            open_record_entry(ui, cx, open);
        }
        let before = library.query.clone();
        search(ui, cx, library);
        if library.query != before {
            library.query.page = 0;
        }
        match &library.found {
            Some(Ok(found)) => results(ui, cx, &mut library.query, found),
            Some(Err(why)) => widgets::caption(ui, cx.say(why.clone())),
            None => {}
        }
    });
}

/// The way back to the record that is open.
pub fn open_record_entry(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord) {
    let text = if open.document.is_modified() {
        phrase!("record-unsaved")
    } else {
        phrase!("record-open")
    };
    let entry = cx
        .button(ButtonStyle::Entry, text)
        .icon(icon::TREE_STRUCTURE)
        .detail(cx.say(screen::title(open)));
    cx.show(ui, entry, Navigate::To(Screen::Record));
}

fn ways_in(ui: &mut Ui, cx: &mut UiContext, library: &LibraryState, reading: &Reading) {
    if let Some(import) = &library.import {
        let percent = import.percent.load(Relaxed);
        cx.redraw_in(PROGRESS_TICK);
        let text = cx.say(phrase!(
            "import-progress",
            count = import.games.load(Relaxed),
            percent = percent
        ));
        widgets::card(ui, None, |ui| {
            let stop = |ui: &mut Ui| {
                cx.show(
                    ui,
                    cx.button(ButtonStyle::Small, phrase!("import-stop")),
                    ImportCommand::Stop,
                )
            };
            widgets::row(ui, 30.0, |ui| widgets::line(ui, widgets::muted(text)), stop);
            widgets::progress(ui, percent as f32 / 100.0);
        });
    }
    let button = |cx: &UiContext, text: Phrase, icon: &'static str| {
        cx.button(ButtonStyle::Plain, text).icon(icon)
    };
    let open =
        if reading.is_under_way { phrase!("record-reading") } else { phrase!("record-choose") };
    cx.show_row(
        ui,
        [
            (button(cx, open, icon::FOLDER_OPEN), FileCommand::ChooseFile),
            (button(cx, phrase!("paste"), icon::CLIPBOARD), FileCommand::Paste),
        ],
    );
    let import =
        button(cx, phrase!("import"), icon::TRAY_ARROW_DOWN).enabled(library.import.is_none());
    let new = button(cx, phrase!("record-new"), icon::PLUS);
    ui.columns_const(|[left, right]| {
        cx.show(left, import, ImportCommand::ChooseFile);
        cx.show(right, new, FileCommand::Open(RecordSource::EmptyBoard));
    });
}

fn search(ui: &mut Ui, cx: &mut UiContext, library: &mut LibraryState) {
    let language = cx.language;
    let query = &mut library.query;
    let say = |phrase: Phrase| language.say(phrase);
    widgets::prompt(ui, &mut query.player, say(phrase!("library-player")));
    let had_filters = library.shows_filters;
    widgets::switch(ui, &mut library.shows_filters, say(phrase!("library-filters")));
    if !library.shows_filters {
        if had_filters {
            *query = Query { player: query.player.clone(), ..Query::default() };
        }
        return;
    }
    let scores =
        [None, Some(GameScore::BlackWins), Some(GameScore::Draw), Some(GameScore::WhiteWins)];
    widgets::choice(
        ui,
        &mut query.score,
        &scores.map(|it| (it, it.map_or(say(phrase!("library-any")), |it| figures(it).to_owned()))),
    );
    let openings: Vec<Option<NamedOpening>> =
        [None].into_iter().chain(NamedOpening::all().map(Some)).collect();
    let here = openings.iter().position(|it| *it == query.opening).unwrap_or_default() as i32;
    let (name, code) = match query.opening {
        Some(opening) => (opening.into(), opening.code().to_string()),
        None => (phrase!("library-opening"), say(phrase!("library-any"))),
    };
    let step =
        widgets::stepper(ui, say(name), code, [phrase!("previous"), phrase!("next")].map(say));
    query.opening = openings[(here + step).rem_euclid(openings.len() as i32) as usize];
    ui.columns_const(|[left, right]| {
        widgets::prompt(left, &mut query.from, say(phrase!("library-from")));
        widgets::prompt(right, &mut query.to, say(phrase!("library-to")));
    });
    widgets::switch(ui, &mut query.own, say(phrase!("library-own")));
}

fn results(ui: &mut Ui, cx: &mut UiContext, query: &mut Query, found: &SearchPage) {
    if found.total == 0 {
        let is_unfiltered = *query == Query::default();
        return widgets::caption(
            ui,
            cx.say(if is_unfiltered {
                phrase!("library-empty")
            } else {
                phrase!("library-no-match")
            }),
        );
    }
    let count = cx.say(phrase!("library-count", count = found.total));
    let last = (found.total - 1) / SearchPage::LENGTH;
    let here = query.page.min(last);
    let step = if last == 0 {
        widgets::legend(ui, count);
        0
    } else {
        widgets::stepper(
            ui,
            count,
            (here + 1).to_string(),
            [phrase!("page-previous"), phrase!("page-next")].map(|it| cx.say(it)),
        )
    };
    query.page = here.saturating_add_signed(step).min(last);
    for game in &found.games {
        let mut deletes = false;
        let delete = cx.say(phrase!("delete"));
        let trash = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            deletes = icon_button(ui, icon::TRASH, delete);
        };
        widgets::row(ui, 56.0, |ui| entry(ui, cx, game), trash);
        cx.send_if(deletes, LibraryCommand::AskToDelete(Box::new(game.clone())));
    }
}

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
