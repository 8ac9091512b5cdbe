//! Setting up a game against the AI, or for two at this screen.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_engine::Level;
use tengen_text::{Phrase, phrase};

use super::commands::PlayCommand;
use crate::{
    gui::{
        app::UpdateSystems,
        board::show_empty_board,
        ui::{
            Canvas, Screen, ScreenAppExt, UiContext, clock, sidebar, terms,
            widgets::{ButtonStyle, caption, choice, legend, stepper},
        },
    },
    profile::{OpponentKind, THINK_MS},
};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::NewGame, draw);
    let backdrop =
        show_empty_board.in_set(UpdateSystems::ChooseBoard).run_if(in_state(Screen::NewGame));
    app.add_systems(Update, backdrop);
}

fn draw(mut canvas: Canvas) {
    canvas.sidebar(show);
}

fn show(ui: &mut Ui, cx: &mut UiContext) {
    sidebar::header(ui, cx, Some(cx.say(phrase!("new-game"))));
    sidebar::footer(ui, |ui| {
        cx.show(
            ui,
            cx.button(ButtonStyle::Primary, phrase!("start")).icon(icon::PLAY),
            PlayCommand::Start,
        );
    });
    sidebar::body(ui, cx, "new game", |ui, cx| {
        terms::edit_preset(ui, cx.language, &mut cx.settings.rules);
        let opponents = [
            (OpponentKind::Ai, phrase!("against-ai")),
            (OpponentKind::Friend, phrase!("two-players")),
        ];
        let opponents = opponents.map(|(opponent, name)| (opponent, cx.say(name)));
        choice(ui, &mut cx.settings.opponent, &opponents);
        if cx.settings.opponent == OpponentKind::Ai {
            edit_ai(ui, cx);
            terms::edit_color(ui, cx.language, &mut cx.settings.color, cx.settings.rules.opening);
        }
        clock::edit(ui, cx.language, &mut cx.settings.clock);
        terms::edit_rules(ui, cx.language, &mut cx.settings.rules);
    });
}

fn edit_ai(ui: &mut Ui, cx: &mut UiContext) {
    legend(ui, cx.say(phrase!("level")));
    let levels: Vec<(Level, String)> =
        Level::all().map(|level| (level, u8::from(level).to_string())).collect();
    choice(ui, &mut cx.settings.level, &levels);
    caption(ui, cx.say(level_explained(cx.settings.level)));
    if cx.settings.level == Level::HARD {
        let now = cx.settings.think_ms;
        let seconds = cx.say(phrase!("seconds", seconds = (f64::from(now) / 1000.0).to_string()));
        let names = [phrase!("think-less"), phrase!("think-more")].map(|name| cx.say(name));
        let next = match stepper(ui, cx.say(phrase!("think-time")), seconds, names) {
            1 => THINK_MS.into_iter().find(|&time| time > now),
            -1 => THINK_MS.into_iter().rfind(|&time| time < now),
            _ => None,
        };
        cx.settings.think_ms = next.unwrap_or(now);
    }
}

fn level_explained(level: Level) -> Phrase {
    let explained = match u8::from(level) {
        1 => phrase!("level-child"),
        2 => phrase!("level-beginner"),
        3 => phrase!("level-classic"),
        4..=5 => phrase!("level-casual"),
        6..=7 => phrase!("level-club"),
        8..=9 => phrase!("level-master"),
        _ => phrase!("level-full"),
    };
    phrase!("pair", first = terms::level_name(level), second = explained)
}
