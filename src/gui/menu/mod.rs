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
        friend::return_entry,
        play::{PlayCommand, SavedGames, saves},
        records::{Records, open_record_entry},
        ui::{
            Canvas, Navigate, Screen, ScreenAppExt, UiContext, sidebar, terms, theme,
            widgets::{self, ButtonStyle},
        },
    },
    link::HostCommand,
    profile::{OpponentKind, Profile, Returns},
};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Menu, draw).add_plugins((command_line::plugin, quit::plugin));
}

fn draw(mut canvas: Canvas, saves: Res<SavedGames>, records: Res<Records>, profile: Res<Profile>) {
    canvas.sidebar(|ui, cx| show(ui, cx, &saves, &records, profile.returns()));
}

fn show(ui: &mut Ui, cx: &mut UiContext, saved: &SavedGames, records: &Records, returns: &Returns) {
    sidebar::header(ui, cx, None);
    sidebar::body(ui, cx, "menu", |ui, cx| {
        title(ui, cx);
        let play = cx.button(ButtonStyle::Primary, phrase!("menu-play")).icon(icon::PLAY);
        cx.show(ui, play.detail(last_choices(cx)), PlayCommand::Start);
        return_entry(ui, cx, returns);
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
        entries(ui, cx);
        ui.add_space(theme::GAP);
        cx.show(
            ui,
            cx.button(ButtonStyle::Entry, phrase!("quit")).icon(icon::POWER),
            QuitCommand::Ask,
        );
    });
}

fn entries(ui: &mut Ui, cx: &mut UiContext) {
    ui.spacing_mut().item_spacing = [4.0, 4.0].into();
    let entry = |ui: &mut Ui, cx: &mut UiContext, icon: &'static str, text: Phrase, to: Screen| {
        cx.show(ui, cx.button(ButtonStyle::Entry, text).icon(icon), Navigate::To(to));
    };
    let half = |cx: &UiContext, icon: &'static str, text: Phrase| {
        cx.button(ButtonStyle::HalfEntry, text).icon(icon)
    };
    entry(ui, cx, icon::LINK, phrase!("friend-play"), Screen::Friend);
    entry(ui, cx, icon::SLIDERS_HORIZONTAL, phrase!("new-game"), Screen::NewGame);
    entry(ui, cx, icon::FOLDER_OPEN, phrase!("saved-games"), Screen::Saves);
    entry(ui, cx, icon::GRADUATION_CAP, phrase!("learn-entry"), Screen::Learn);
    let lobbies = [
        (half(cx, icon::BROADCAST, phrase!("host-game")), Navigate::To(Screen::Host)),
        (half(cx, icon::SIGN_IN, phrase!("join-game")), Navigate::To(Screen::Join)),
    ];
    cx.show_row(ui, lobbies);
    ui.columns_const(|[left, right]| {
        let analysis = half(cx, icon::CHART_LINE_UP, phrase!("analysis-board"));
        cx.show(left, analysis, AnalysisCommand::OpenBoard);
        let library = half(cx, icon::BOOKS, phrase!("library"));
        cx.show(right, library, Navigate::To(Screen::Library));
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
