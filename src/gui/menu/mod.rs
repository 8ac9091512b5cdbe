//! The first screen, with one click to a game; and the other ways into and out of the program.

#[cfg(not(web))]
mod command_line;
mod quit;
mod reload;
mod start;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_rules::{Color, Opening, Rules};
use tengen_text::{Phrase, phrase};

use self::quit::QuitCommand;
use crate::{
    gui::{
        analysis::AnalysisCommand,
        friend::return_entry,
        online::{JoinCommand, ServedBy},
        play::{PlayCommand, SavedGames, saves},
        records::{Records, open_record_entry},
        ui::{
            Canvas, GuiCommand, Navigate, Screen, ScreenAppExt, UiContext, sidebar, terms, theme,
            widgets::{self, ButtonStyle},
        },
    },
    link::HostCommand,
    platform::{CAN_HOST, CAN_QUIT, IS_PAGE},
    profile::{OpponentKind, Profile},
};

/// With Quit below them, where it is offered. In less room, the groups lose their headings
/// and some entries share a row.
const HEIGHT_OF_ALL_ENTRIES: f32 = if CAN_HOST { 465.0 } else { 325.0 };

/// What the menu may lead to, beside its fixed entries.
#[derive(SystemParam)]
struct Leads<'w> {
    saves: Res<'w, SavedGames>,
    records: Res<'w, Records>,
    profile: Res<'w, Profile>,
    served_by: Res<'w, ServedBy>,
}

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Menu, draw).add_plugins((start::plugin, quit::plugin));
    #[cfg(not(web))]
    app.add_plugins(command_line::plugin);
    if IS_PAGE {
        app.add_plugins(reload::plugin);
    }
}

fn draw(mut canvas: Canvas, leads: Leads) {
    canvas.sidebar(|ui, cx| show(ui, cx, &leads));
}

fn show(ui: &mut Ui, cx: &mut UiContext, leads: &Leads) {
    sidebar::header(ui, cx, None);
    sidebar::body(ui, cx, "menu", |ui, cx| {
        title(ui, cx);
        let mut play_style = ButtonStyle::Primary;
        if let Some(host) = &leads.served_by.0 {
            let text = phrase!("join-named", name = host.title.as_str());
            let join = cx.button(ButtonStyle::Primary, text).icon(icon::SIGN_IN);
            cx.show(ui, join.detail(cx.say(phrase!("join-named-explained"))), JoinCommand::Serving);
            play_style = ButtonStyle::Entry;
        }
        let play = cx.button(play_style, phrase!("menu-play")).icon(icon::PLAY);
        cx.show(ui, play.detail(last_choices(cx)), PlayCommand::Start);
        return_entry(ui, cx, leads.profile.returns());
        if let Some((id, save)) = leads.saves.readable().next() {
            let resume = cx
                .button(ButtonStyle::Entry, phrase!("menu-continue"))
                .icon(icon::CLOCK_COUNTER_CLOCKWISE);
            cx.show(ui, resume.detail(cx.say(saves::progress(save))), HostCommand::Resume(id));
        }
        if let Some(open) = leads.records.open.as_ref().filter(|open| open.document.is_modified()) {
            open_record_entry(ui, cx, open);
        }
        ui.add_space(theme::GAP);
        entries(ui, cx, !leads.saves.is_empty());
        if CAN_QUIT {
            ui.add_space(theme::GAP);
            let quit = cx.button(ButtonStyle::Entry, phrase!("quit")).icon(icon::POWER);
            cx.show(ui, quit, QuitCommand::Ask);
        }
    });
}

/// In three groups: games at this screen, games with others, and study.
fn entries(ui: &mut Ui, cx: &mut UiContext, has_saves: bool) {
    ui.spacing_mut().item_spacing = [4.0, 4.0].into();
    let is_short = ui.available_height() < HEIGHT_OF_ALL_ENTRIES;
    let link = |icon: &'static str, text: Phrase, to: Screen| Entry {
        icon,
        text,
        command: Navigate::To(to),
    };
    link(icon::SLIDERS_HORIZONTAL, phrase!("new-game"), Screen::NewGame).show(ui, cx);
    if has_saves {
        link(icon::FOLDER_OPEN, phrase!("saved-games"), Screen::Saves).show(ui, cx);
    }

    if !is_short {
        heading(ui, cx.say(phrase!("menu-online")));
    }
    if CAN_HOST {
        link(icon::LINK, phrase!("friend-play"), Screen::Friend).show(ui, cx);
    }
    let host = link(icon::BROADCAST, phrase!("host-game"), Screen::Host);
    let join = link(icon::SIGN_IN, phrase!("join-game"), Screen::Join);
    if !CAN_HOST {
        join.show(ui, cx);
    } else if is_short {
        host.show_beside(ui, cx, join);
    } else {
        host.show(ui, cx);
        join.show(ui, cx);
    }

    if !is_short {
        heading(ui, cx.say(phrase!("menu-study")));
    }
    link(icon::GRADUATION_CAP, phrase!("learn-entry"), Screen::Learn).show(ui, cx);
    let analysis = Entry {
        icon: icon::CHART_LINE_UP,
        text: phrase!("analysis-board"),
        command: AnalysisCommand::OpenBoard,
    };
    let library = link(icon::BOOKS, phrase!("library"), Screen::Library);
    if is_short {
        analysis.show_beside(ui, cx, library);
    } else {
        analysis.show(ui, cx);
        library.show(ui, cx);
    }
}

fn heading(ui: &mut Ui, text: String) {
    ui.add_space(theme::GAP);
    ui.label(widgets::strong(text, theme::SMALL).weak());
}

struct Entry<Command> {
    icon: &'static str,
    text: Phrase,
    command: Command,
}

impl<Command: GuiCommand> Entry<Command> {
    fn show(self, ui: &mut Ui, cx: &mut UiContext) {
        cx.show(ui, cx.button(ButtonStyle::Entry, self.text).icon(self.icon), self.command);
    }

    /// With no icons, for which half a row has room in only some languages.
    fn show_beside(self, ui: &mut Ui, cx: &mut UiContext, other: Entry<impl GuiCommand>) {
        ui.columns_const(|[left, right]| {
            cx.show(left, cx.button(ButtonStyle::HalfEntry, self.text), self.command);
            cx.show(right, cx.button(ButtonStyle::HalfEntry, other.text), other.command);
        });
    }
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
        OpponentKind::Engine if let Some(program) = cx.settings.chosen_engine() => {
            phrase!("pair", first = rule, second = program.name.as_str())
        }
        OpponentKind::Ai | OpponentKind::Engine => phrase!(
            "menu-solo-terms",
            rule = rule,
            color = terms::color_name(cx.settings.color, cx.settings.rules.opening),
            level = terms::level_name(cx.settings.level),
        ),
    })
}
