//! The first screen, with one click to a game; and the other ways into and out of the program.

mod command_line;
mod quit;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_rules::{Color, Opening, Rules};
use tengen_text::{Phrase, phrase};

use self::quit::QuitCommand;
use crate::{
    gui::{
        analysis::AnalysisCommand,
        play::{PlayCommand, SavedGames, saves},
        records::{Records, open_record_entry},
        ui::{
            Canvas, Navigate, Screen, ScreenAppExt, UiContext, sidebar, terms, theme,
            widgets::{self, ButtonStyle},
        },
    },
    link::HostCommand,
    profile::OpponentKind,
};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Menu, draw).add_plugins((command_line::plugin, quit::plugin));
}

fn draw(mut canvas: Canvas, saves: Res<SavedGames>, records: Res<Records>) {
    canvas.sidebar(|ui, cx| show(ui, cx, &saves, &records));
}

fn show(ui: &mut Ui, cx: &mut UiContext, saved: &SavedGames, records: &Records) {
    sidebar::header(ui, cx, None);
    sidebar::body(ui, cx, "menu", |ui, cx| {
        title(ui, cx);
        let play = cx.button(ButtonStyle::Primary, phrase!("menu-play")).icon(icon::PLAY);
        cx.show(ui, play.detail(last_choices(cx)), PlayCommand::Start);
        if let Some((id, save)) = saved.readable().next() {
            let resume = cx
                .button(ButtonStyle::Entry, phrase!("menu-continue"))
                .icon(icon::CLOCK_COUNTER_CLOCKWISE);
            cx.show(ui, resume.detail(cx.say(saves::progress(save))), HostCommand::Resume(id));
        }
        if let Some(open) = records.open.as_ref().filter(|open| open.document.is_modified()) {
            open_record_entry(ui, cx, open);
        }
        ui.add_space(theme::GAP);
        ui.spacing_mut().item_spacing.y = 4.0;
        for (icon, text, screen) in [
            (icon::SLIDERS_HORIZONTAL, phrase!("new-game"), Screen::NewGame),
            (icon::FOLDER_OPEN, phrase!("saved-games"), Screen::Saves),
            (icon::BROADCAST, phrase!("host-game"), Screen::Host),
            (icon::SIGN_IN, phrase!("join-game"), Screen::Join),
            (icon::GRADUATION_CAP, phrase!("learn-entry"), Screen::Learn),
        ] {
            cx.show(ui, cx.button(ButtonStyle::Entry, text).icon(icon), Navigate::To(screen));
        }
        let analysis =
            cx.button(ButtonStyle::Entry, phrase!("analysis-board")).icon(icon::CHART_LINE_UP);
        cx.show(ui, analysis, AnalysisCommand::OpenBoard);
        let library = cx.button(ButtonStyle::Entry, phrase!("library")).icon(icon::BOOKS);
        cx.show(ui, library, Navigate::To(Screen::Library));
        ui.add_space(theme::GAP);
        cx.show(
            ui,
            cx.button(ButtonStyle::Entry, phrase!("quit")).icon(icon::POWER),
            QuitCommand::Ask,
        );
    });
}

fn title(ui: &mut Ui, cx: &UiContext) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.label(widgets::strong(cx.say(phrase!("title")), theme::TITLE));
        ui.add_space(theme::GAP);
        for color in Color::BOTH {
            widgets::stone(ui, color, 22.0);
        }
    });
    ui.add_space(-4.0);
    widgets::caption(ui, cx.say(phrase!("tagline")));
    ui.add_space(2.0 * theme::GAP);
}

fn last_choices(cx: &UiContext) -> String {
    let Rules { rule, opening, .. } = cx.settings.rules;
    let rule: Phrase = if matches!(opening, Opening::Free | Opening::Centre) {
        rule.into()
    } else {
        opening.into()
    };
    cx.say(match cx.settings.opponent {
        OpponentKind::Friend => phrase!("pair", first = rule, second = phrase!("two-players")),
        OpponentKind::Ai => phrase!(
            "menu-solo-terms",
            rule = rule,
            color = terms::color_name(cx.settings.color, cx.settings.rules.opening),
            level = terms::level_name(cx.settings.level),
        ),
    })
}
