//! The library: the ways to a record, and a search of every game that is kept.

use std::{sync::atomic::Ordering::Relaxed, time::Duration};

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_library::{GameScore, Query, SearchPage, Summary};
use tengen_rules::NamedOpening;
use tengen_text::{Phrase, phrase};

use super::{Page, frame, record, terms};
use crate::gui::{
    desk::{Intent, Screen},
    study::{Doubt, Source, Wish},
    widgets::{self, Look, icon_button},
};

const PROGRESS_TICK: Duration = Duration::from_millis(250);

pub fn show(ui: &mut Ui, page: &mut Page) {
    frame::header(ui, page, Some(page.say(phrase!("library"))));
    frame::footer(ui, |ui| ways_in(ui, page));
    frame::body(ui, page, "library", |ui, page| {
        open_record(ui, page, false);
        let before = page.drafts.query.clone();
        search(ui, page);
        if page.drafts.query != before {
            page.drafts.query.page = 0;
        }
        match &page.study.shelf.found {
            Some(Ok(found)) => results(ui, page, found),
            Some(Err(why)) => widgets::caption(ui, page.say(why.clone())),
            None => {}
        }
    });
}

/// The way back to the record that is open.
pub fn open_record(ui: &mut Ui, page: &mut Page, only_if_modified: bool) {
    if let Some(open) =
        page.study.open.as_ref().filter(|open| !only_if_modified || open.document.is_modified())
    {
        let text = if open.document.is_modified() {
            phrase!("record-unsaved")
        } else {
            phrase!("record-open")
        };
        let entry = page
            .button(Look::Entry, text)
            .icon(icon::TREE_STRUCTURE)
            .detail(page.say(record::title(open)));
        page.offer(ui, entry, Intent::Open(Screen::Study));
    }
}

fn ways_in(ui: &mut Ui, page: &mut Page) {
    if let Some(import) = &page.study.shelf.import {
        let percent = import.percent.load(Relaxed);
        page.next_change = Some(PROGRESS_TICK);
        let text = page.say(phrase!(
            "import-progress",
            count = import.games.load(Relaxed),
            percent = percent
        ));
        widgets::card(ui, None, |ui| {
            let stop = |ui: &mut Ui| {
                page.wish(ui, page.button(Look::Small, phrase!("import-stop")), Wish::StopImport)
            };
            widgets::row(ui, 30.0, |ui| _ = widgets::line(ui, widgets::muted(text)), stop);
            widgets::progress(ui, percent as f32 / 100.0);
        });
    }
    let button =
        |page: &Page, text: Phrase, icon: &'static str| page.button(Look::Plain, text).icon(icon);
    let open =
        if page.study.is_reading { phrase!("record-reading") } else { phrase!("record-choose") };
    page.wishes(
        ui,
        [
            (button(page, open, icon::FOLDER_OPEN), Wish::ChooseFile),
            (button(page, phrase!("paste"), icon::CLIPBOARD), Wish::Paste),
        ],
    );
    let import = button(page, phrase!("import"), icon::TRAY_ARROW_DOWN)
        .enabled(page.study.shelf.import.is_none());
    page.wishes(
        ui,
        [
            (import, Wish::ChooseImport),
            (button(page, phrase!("record-new"), icon::PLUS), Wish::Open(Source::EmptyBoard)),
        ],
    );
}

fn search(ui: &mut Ui, page: &mut Page) {
    let (language, drafts) = (page.language, &mut *page.drafts);
    let (query, say) = (&mut drafts.query, |phrase: Phrase| language.say(phrase));
    widgets::prompt(ui, &mut query.player, say(phrase!("library-player")));
    let had_filters = drafts.shows_filters;
    widgets::switch(ui, &mut drafts.shows_filters, say(phrase!("library-filters")));
    if !drafts.shows_filters {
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

fn results(ui: &mut Ui, page: &mut Page, found: &SearchPage) {
    if found.total == 0 {
        let is_unfiltered = page.drafts.query == Query::default();
        return widgets::caption(
            ui,
            page.say(if is_unfiltered {
                phrase!("library-empty")
            } else {
                phrase!("library-no-match")
            }),
        );
    }
    let (count, last) = (
        page.say(phrase!("library-count", count = found.total)),
        (found.total - 1) / SearchPage::LENGTH,
    );
    let here = page.drafts.query.page.min(last);
    let step = if last == 0 {
        widgets::legend(ui, count);
        0
    } else {
        widgets::stepper(
            ui,
            count,
            (here + 1).to_string(),
            [phrase!("page-previous"), phrase!("page-next")].map(|it| page.say(it)),
        )
    };
    page.drafts.query.page = here.saturating_add_signed(step).min(last);
    for game in &found.games {
        let (mut deletes, delete) = (false, page.say(phrase!("delete")));
        let trash = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            deletes = icon_button(ui, icon::TRASH, delete);
        };
        widgets::row(ui, 56.0, |ui| entry(ui, page, game), trash);
        page.want_if(deletes, Intent::Study(Wish::Ask(Doubt::Delete(Box::new(game.clone())))));
    }
}

pub fn entry(ui: &mut Ui, page: &mut Page, game: &Summary) {
    let button = page
        .button(Look::Entry, record::players(&game.black, &game.white))
        .detail(details(page, game));
    page.wish(ui, button, Wish::Open(Source::Library(game.id)));
}

/// The result, the date, the rule, and in Renju the opening.
pub fn details(page: &Page, game: &Summary) -> String {
    let parts = [
        figures(game.score).to_owned(),
        record::excerpt(&game.date, record::MAX_NAME_CHARS),
        page.say(game.rule),
        game.opening.map(|opening| page.say(terms::named_opening(opening))).unwrap_or_default(),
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
