//! Draws a player's page: in the lobby it takes the window, and at a table it covers the sidebar.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_rules::Rule;
use tengen_text::phrase;
use tengen_tournament::Moderation;

use super::{Approach, PlayerCommand, history::HistoryState};
use crate::{
    gui::{
        session::SessionView,
        ui::{
            UiContext, lists, sidebar, terms, theme,
            widgets::{self, ButtonStyle},
        },
    },
    hosting::Admin,
    link::HostCommand,
    protocol::{PastGame, Rating, name_key},
};

const WIDTH_FOR_PREVIEW: f32 = 740.0;
const TILE_WIDTH: f32 = 160.0;

pub fn show(
    ui: &mut Ui,
    cx: &mut UiContext,
    view: &SessionView,
    name: &str,
    organisers: &[String],
    history: &mut HistoryState,
) {
    let key = name_key(name);
    let has_role = organisers.contains(&key);
    let answer = view.client.history.as_ref().filter(|(name, _)| name_key(name) == key);
    let games: Option<&[PastGame]> = answer.map(|(_, games)| games.as_slice());
    sidebar::header(ui, cx, Some(name.to_owned()));
    let width = ui.available_width();
    let aside_width = (width >= WIDTH_FOR_PREVIEW).then(|| (0.32 * width).clamp(290.0, 500.0));
    let (mut main, aside) = lists::body(ui, cx, aside_width);

    lists::column(&mut main, "player", |ui, bottom| {
        let answer = view.client.player_ratings.as_ref();
        if let Some((_, ratings)) = answer.filter(|(name, _)| name_key(name) == key) {
            rating_tiles(ui, cx, ratings);
        }
        if aside.is_none() {
            controls(ui, cx, view, name, &key, has_role);
        }
        if let Some(games) = games {
            widgets::legend(ui, cx.say(phrase!("history")));
            lists::down_to(ui, bottom, |ui| history.table(ui, cx, games, &key));
        }
    });
    if let Some(mut aside) = aside {
        lists::column(&mut aside, "preview", |ui, bottom| {
            controls(ui, cx, view, name, &key, has_role);
            history.preview(ui, cx, games.unwrap_or_default(), bottom);
        });
    }
}

fn rating_tiles(ui: &mut Ui, cx: &UiContext, ratings: &[(Rule, Rating)]) {
    if ratings.is_empty() {
        return widgets::caption(ui, cx.say(phrase!("player-unrated")));
    }
    let in_a_row = ((ui.available_width() / TILE_WIDTH) as usize).clamp(1, Rule::ALL.len());
    for row in ratings.chunks(in_a_row) {
        ui.columns(in_a_row, |columns| {
            for (ui, &(rule, rating)) in columns.iter_mut().zip(row) {
                let figure = widgets::strong(terms::rating(rating), theme::HEADING);
                let games = phrase!("player-games", count = rating.games);
                let detail = cx.say(phrase!("pair", first = phrase!(rule), second = games));
                widgets::card(ui, None, |ui| {
                    widgets::two_lines(ui, figure, widgets::muted(detail))
                });
            }
        });
    }
}

/// There are none on our own page. `has_role` is whether they are an organiser on our own host.
fn controls(
    ui: &mut Ui,
    cx: &mut UiContext,
    view: &SessionView,
    name: &str,
    key: &str,
    has_role: bool,
) {
    if view.client.me.as_deref().is_some_and(|me| name_key(me) == key) {
        return;
    }
    let online = view.client.lobby.players.iter().find(|player| name_key(&player.name) == key);
    if let Some(approach) = online.and_then(|player| Approach::to(player, &view.client))
        && view.game().is_none()
        && cx.button(ButtonStyle::Primary, approach.name()).icon(approach.icon()).show(ui)
    {
        approach.send(cx);
    }
    let mut is_muted = cx.settings.muted.contains(key);
    widgets::switch(ui, &mut is_muted, cx.say(phrase!("mute")));
    if is_muted {
        cx.settings.muted.insert(key.to_owned());
    } else {
        cx.settings.muted.remove(key);
    }
    let is_owner = view.connection.is_hosting();
    // A friend's game has no lobby, and so no tournaments.
    if is_owner && !view.connection.is_friend_game() {
        let mut is_on = has_role;
        widgets::switch(ui, &mut is_on, cx.say(phrase!("desk-role")));
        let command = HostCommand::Admin(Admin::SetOrganiser(name.to_owned(), is_on));
        cx.send_if(is_on != has_role, command);
        widgets::caption(ui, cx.say(phrase!("desk-role-explained")));
    }
    if is_owner || view.client.tournaments.is_organiser {
        ui.columns_const(|[left, right]| {
            let kick = cx.button(ButtonStyle::Plain, phrase!("kick")).icon(icon::SIGN_OUT);
            if is_owner {
                cx.show(left, kick, HostCommand::Admin(Admin::Kick(name.to_owned())));
            } else {
                cx.show(left, kick, PlayerCommand::Moderate(name.to_owned(), Moderation::Kick));
            }
            let ban = cx.button(ButtonStyle::Plain, phrase!("ban")).icon(icon::PROHIBIT);
            cx.show(right, ban, PlayerCommand::AskToBan(name.to_owned()));
        });
        let release = cx.button(ButtonStyle::Plain, phrase!("release")).icon(icon::KEY);
        cx.show(ui, release, PlayerCommand::AskToRelease(name.to_owned()));
    }
}
