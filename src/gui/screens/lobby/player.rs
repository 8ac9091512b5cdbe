//! One player's page: ratings, past games, mute, and what a host can do about them.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_rules::Color;
use tengen_text::phrase;

use super::{Page, frame};
use crate::{
    gui::{
        desk::{Intent, Question},
        screens::{saves::local_time, terms},
        widgets::{self, Look},
    },
    protocol::{Admin, ClientMessage, HostCommand, Participant, PastGame, name_key},
};

pub fn show(ui: &mut Ui, page: &mut Page, name: &str) {
    frame::header(ui, page, Some(name.to_owned()));
    frame::body(ui, page, "player", |ui, page| {
        let key = name_key(name);
        let online = page.session.lobby.players.iter().find(|player| name_key(&player.name) == key);
        for (rule, rank) in online.iter().flat_map(|player| &player.ratings) {
            let line = phrase!(
                "player-rank",
                rule = phrase!(*rule),
                rating = terms::rating(*rank),
                count = rank.games
            );
            frame::paragraph(ui, page.say(line));
        }
        if page.session.me.as_deref().is_none_or(|me| name_key(me) != key) {
            controls(ui, page, name, &key);
        }
        let Some((_, games)) = page.session.history.as_ref().filter(|it| name_key(&it.0) == key)
        else {
            return;
        };
        widgets::legend(ui, page.say(phrase!("history")));
        games.iter().for_each(|game| past_game(ui, page, game, &key));
        if games.is_empty() {
            widgets::caption(ui, page.say(phrase!("history-none")));
        }
    });
}

fn controls(ui: &mut Ui, page: &mut Page, name: &str, key: &str) {
    let mut is_muted = page.settings.muted.contains(key);
    widgets::switch(ui, &mut is_muted, page.say(phrase!("mute")));
    if is_muted {
        page.settings.muted.insert(key.to_owned());
    } else {
        page.settings.muted.remove(key);
    }
    if page.desk.is_hosting() {
        ui.columns_const(|[left, right]| {
            let kick = Intent::Order(HostCommand::Admin(Admin::Kick(name.to_owned())));
            page.offer(left, page.button(Look::Plain, phrase!("kick")).icon(icon::SIGN_OUT), kick);
            page.offer(
                right,
                page.button(Look::Plain, phrase!("ban")).icon(icon::PROHIBIT),
                Intent::Ask(Question::Ban),
            );
        });
        page.offer(
            ui,
            page.button(Look::Plain, phrase!("release")).icon(icon::KEY),
            Intent::Ask(Question::Release),
        );
    }
}

fn past_game(ui: &mut Ui, page: &mut Page, game: &PastGame, key: &str) {
    let is_black = matches!(&game.setup.players[game.black as usize], Participant::Named(name) if name_key(name) == key);
    let (own, other) =
        if is_black { (Color::Black, game.black.other()) } else { (Color::White, game.black) };
    let name = terms::participant_name(&game.setup.players[other as usize]);
    let (icon, title) = match game.outcome.winner {
        Some(winner) if winner == own => (icon::TROPHY, phrase!("history-won", name = name)),
        Some(_) => (icon::X, phrase!("history-lost", name = name)),
        None => (icon::EQUALS, phrase!("history-drew", name = name)),
    };
    let detail = phrase!(
        "pair",
        first = phrase!(game.setup.rules.rule),
        second = local_time(game.played_at).unwrap_or_default()
    );
    let entry = page.button(Look::Entry, title).icon(icon).detail(page.say(detail));
    page.offer(ui, entry, Intent::Say(ClientMessage::Sit(game.game)));
}
