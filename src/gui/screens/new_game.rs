//! Setting up a game against the AI, or for two at this screen.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_engine::Level;
use tengen_text::{Phrase, phrase};

use super::{Page, clock, frame, terms};
use crate::{
    gui::{
        desk::Intent,
        widgets::{Look, caption, choice, legend, stepper},
    },
    profile::{OpponentKind, THINK_MS},
};

pub fn show(ui: &mut Ui, page: &mut Page) {
    frame::header(ui, page, Some(page.say(phrase!("new-game"))));
    frame::footer(ui, |ui| {
        page.offer(ui, page.button(Look::Primary, phrase!("start")).icon(icon::PLAY), Intent::Play);
    });
    frame::body(ui, page, "new game", |ui, page| {
        terms::edit_preset(ui, page.language, &mut page.settings.rules);
        let opponents = [
            (OpponentKind::Ai, phrase!("against-ai")),
            (OpponentKind::Friend, phrase!("two-players")),
        ];
        let opponents = opponents.map(|(opponent, name)| (opponent, page.say(name)));
        choice(ui, &mut page.settings.opponent, &opponents);
        if page.settings.opponent == OpponentKind::Ai {
            edit_ai(ui, page);
            terms::edit_color(
                ui,
                page.language,
                &mut page.settings.color,
                page.settings.rules.opening,
            );
        }
        clock::edit(ui, page.language, &mut page.settings.clock);
        terms::edit_rules(ui, page.language, &mut page.settings.rules);
    });
}

fn edit_ai(ui: &mut Ui, page: &mut Page) {
    legend(ui, page.say(phrase!("level")));
    let levels: Vec<(Level, String)> =
        Level::all().map(|level| (level, u8::from(level).to_string())).collect();
    choice(ui, &mut page.settings.level, &levels);
    caption(ui, page.say(level_explained(page.settings.level)));
    if page.settings.level == Level::HARD {
        let now = page.settings.think_ms;
        let seconds = page.say(phrase!("seconds", seconds = (f64::from(now) / 1000.0).to_string()));
        let names = [phrase!("think-less"), phrase!("think-more")].map(|name| page.say(name));
        let next = match stepper(ui, page.say(phrase!("think-time")), seconds, names) {
            1 => THINK_MS.into_iter().find(|&time| time > now),
            -1 => THINK_MS.into_iter().rfind(|&time| time < now),
            _ => None,
        };
        page.settings.think_ms = next.unwrap_or(now);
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
