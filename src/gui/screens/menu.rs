//! The first screen: one click to a game.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_rules::{Color, Opening, Rules};
use tengen_text::{Phrase, phrase};

use super::{Page, frame, library, saves, terms};
use crate::{
    gui::{
        coach::Plea,
        desk::{Intent, Screen},
        theme,
        widgets::{self, Look},
    },
    profile::OpponentKind,
};

pub fn show(ui: &mut Ui, page: &mut Page) {
    frame::header(ui, page, None);
    frame::body(ui, page, "menu", |ui, page| {
        title(ui, page);
        let play = page.button(Look::Primary, phrase!("menu-play")).icon(icon::PLAY);
        page.offer(ui, play.detail(last_choices(page)), Intent::Play);
        if let Some((id, save)) = page.desk.readable_saves().next() {
            let resume = page
                .button(Look::Entry, phrase!("menu-continue"))
                .icon(icon::CLOCK_COUNTER_CLOCKWISE);
            page.offer(ui, resume.detail(saves::progress(page, save)), Intent::Resume(id));
        }
        library::open_record(ui, page, true);
        ui.add_space(theme::GAP);
        ui.spacing_mut().item_spacing.y = 4.0;
        for (icon, text, intent) in [
            (icon::SLIDERS_HORIZONTAL, phrase!("new-game"), Intent::Open(Screen::NewGame)),
            (icon::FOLDER_OPEN, phrase!("saved-games"), Intent::Open(Screen::Saves)),
            (icon::BROADCAST, phrase!("host-game"), Intent::Open(Screen::Host)),
            (icon::SIGN_IN, phrase!("join-game"), Intent::Open(Screen::Join)),
            (icon::GRADUATION_CAP, phrase!("learn-entry"), Intent::Open(Screen::Learn)),
            (icon::CHART_LINE_UP, phrase!("analysis-board"), Intent::Coach(Plea::Analyse)),
            (icon::BOOKS, phrase!("library"), Intent::Open(Screen::Library)),
        ] {
            page.offer(ui, page.button(Look::Entry, text).icon(icon), intent);
        }
        ui.add_space(theme::GAP);
        page.offer(
            ui,
            page.button(Look::Entry, phrase!("quit")).icon(icon::POWER),
            Intent::CloseWindow,
        );
    });
}

fn title(ui: &mut Ui, page: &Page) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.label(widgets::strong(page.say(phrase!("title")), theme::TITLE));
        ui.add_space(theme::GAP);
        Color::BOTH.into_iter().for_each(|color| widgets::stone(ui, color, 22.0));
    });
    ui.add_space(-4.0);
    widgets::caption(ui, page.say(phrase!("tagline")));
    ui.add_space(2.0 * theme::GAP);
}

fn last_choices(page: &Page) -> String {
    let Rules { rule, opening, .. } = page.settings.rules;
    let rule: Phrase = if matches!(opening, Opening::Free | Opening::Centre) {
        rule.into()
    } else {
        opening.into()
    };
    page.say(match page.settings.opponent {
        OpponentKind::Friend => phrase!("pair", first = rule, second = phrase!("two-players")),
        OpponentKind::Ai => phrase!(
            "menu-solo-terms",
            rule = rule,
            color = terms::color_name(page.settings.color, page.settings.rules.opening),
            level = terms::level_name(page.settings.level),
        ),
    })
}
