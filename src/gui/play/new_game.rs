//! Setting up a game against the AI or another engine, or for two at this screen.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Ui};
use egui_phosphor::regular as icon;
use tengen_engine::Level;
use tengen_text::{Phrase, phrase};

use super::commands::PlayCommand;
use crate::{
    gui::{
        app::UpdateSystems,
        board::show_empty_board,
        engines,
        ui::{
            Canvas, Screen, ScreenAppExt, Shape, UiContext, clock, sidebar, terms, theme,
            widgets::{ButtonStyle, caption, grid, legend, stepper},
        },
    },
    platform::CAN_RUN_ENGINES,
    profile::{OpponentKind, Settings, THINK_MS},
};

/// In less, the opponents do not fit in one row.
const MIN_WIDTH_FOR_ROWS: f32 = 290.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::NewGame, draw);
    let backdrop =
        show_empty_board.in_set(UpdateSystems::ChooseBoard).run_if(in_state(Screen::NewGame));
    app.add_systems(Update, backdrop);
}

fn draw(mut canvas: Canvas, mut shows_all: Local<bool>) {
    canvas.sidebar(|ui, cx| show(ui, cx, &mut shows_all));
}

fn show(ui: &mut Ui, cx: &mut UiContext, shows_all: &mut bool) {
    sidebar::header(ui, cx, Some(cx.say(phrase!("new-game"))));
    let has_opponent =
        cx.settings.opponent != OpponentKind::Engine || !cx.settings.engines.is_empty();
    let was_folded = !*shows_all;
    // There the presets and the opponents take more rows, and would push the button out of sight.
    let is_narrow = ui.available_width() - 2.0 * f32::from(theme::MARGIN) < MIN_WIDTH_FOR_ROWS;
    sidebar::footer(ui, |ui| {
        sidebar::paragraph(ui, cx.say(summary(cx.settings)));
        let start = cx.button(ButtonStyle::Primary, phrase!("start"));
        let start = start.icon(icon::PLAY).enabled(has_opponent);
        if is_narrow {
            ui.columns(2, |columns| {
                terms::fold_button(&mut columns[0], cx, shows_all);
                cx.show(&mut columns[1], start, PlayCommand::Start);
            });
        } else {
            cx.show(ui, start, PlayCommand::Start);
        }
    });
    sidebar::body(ui, cx, "new game", |ui, cx| {
        terms::edit_preset(ui, cx.language, &mut cx.settings.rules);
        edit_opponent(ui, cx);
        if !is_narrow {
            ui.add_space(theme::GAP / 2.0);
            terms::fold_button(ui, cx, shows_all);
        } else if was_folded && *shows_all {
            ui.scroll_to_cursor(Some(Align::TOP));
        }
        if *shows_all {
            edit_the_rest(ui, cx);
        }
    });
}

/// All that is chosen, so that nothing which is folded away comes as a surprise.
fn summary(settings: &Settings) -> Phrase {
    let rules = settings.rules;
    let opponent = match settings.opponent {
        OpponentKind::Ai => phrase!("ai-name", level = terms::level_name(settings.level)),
        OpponentKind::Engine => phrase!("player-name", name = settings.opponent_engine.as_str()),
        OpponentKind::Friend => phrase!("two-players"),
    };
    let has_name =
        settings.opponent != OpponentKind::Engine || !settings.opponent_engine.is_empty();
    let seat = (settings.opponent != OpponentKind::Friend)
        .then(|| terms::own_seat(settings.color, rules.opening));
    let parts = [has_name.then_some(opponent), seat, Some(clock::name(settings.clock))];
    parts.into_iter().flatten().fold(terms::full_rules_name(rules), |first, second| {
        phrase!("pair", first = first, second = second)
    })
}

fn edit_opponent(ui: &mut Ui, cx: &mut UiContext) {
    legend(ui, cx.say(phrase!("opponent")));
    let opponents = [
        (OpponentKind::Ai, phrase!("against-ai")),
        (OpponentKind::Friend, phrase!("two-players")),
        (OpponentKind::Engine, phrase!("against-other-engine")),
    ];
    let opponents = opponents.map(|(opponent, name)| (opponent, cx.say(name)));
    let offered = if CAN_RUN_ENGINES { &opponents[..] } else { &opponents[..2] };
    let columns = if ui.available_width() < MIN_WIDTH_FOR_ROWS { 2 } else { offered.len() };
    grid(ui, &mut cx.settings.opponent, offered, columns);
    match cx.settings.opponent {
        OpponentKind::Ai => edit_level(ui, cx),
        OpponentKind::Engine if CAN_RUN_ENGINES => engines::choose(ui, cx),
        OpponentKind::Engine | OpponentKind::Friend => {}
    }
}

fn edit_level(ui: &mut Ui, cx: &mut UiContext) {
    legend(ui, cx.say(phrase!("level")));
    let levels: Vec<(Level, String)> =
        Level::all().map(|level| (level, u8::from(level).to_string())).collect();
    let rows = if cx.shape == Shape::Tall { 2 } else { 1 };
    grid(ui, &mut cx.settings.level, &levels, levels.len() / rows);
    caption(ui, cx.say(level_explained(cx.settings.level)));
}

fn edit_the_rest(ui: &mut Ui, cx: &mut UiContext) {
    let Settings { opponent, level, .. } = *cx.settings;
    if opponent == OpponentKind::Engine || (opponent == OpponentKind::Ai && level == Level::HARD) {
        edit_think_time(ui, cx);
    }
    if opponent != OpponentKind::Friend {
        terms::edit_color(ui, cx.language, &mut cx.settings.color, cx.settings.rules.opening);
    }
    clock::edit(ui, cx.language, &mut cx.settings.clock);
    terms::edit_rules(ui, cx.language, &mut cx.settings.rules);
}

fn edit_think_time(ui: &mut Ui, cx: &mut UiContext) {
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
