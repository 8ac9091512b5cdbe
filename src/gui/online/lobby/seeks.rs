//! The games that are to be had at once: our adjourned ones, and the table of open challenges.

use std::cmp::Ordering;

use bevy_egui::egui::{RichText, Ui};
use egui_phosphor::regular as icon;
use tengen_text::phrase;

use super::LobbyView;
use crate::{
    gui::{
        online::challenge::{self, ChallengeCommand},
        tournament,
        ui::{
            UiContext, clock, lists, terms,
            widgets::{self, ButtonStyle, Column, Row, Table},
        },
    },
    protocol::{AdjournedGame, Challenge, ClientMessage, Opponent, TimeControl},
};

/// Of the room that they share with the players, the seeks may always take this much.
const SHARE: f32 = 0.4;
/// For comparing clocks, a player is taken to make this many moves.
const USUAL_MOVES: u64 = 25;

pub fn adjourned(ui: &mut Ui, cx: &mut UiContext, games: &[AdjournedGame]) {
    if !games.is_empty() {
        widgets::legend(ui, cx.say(phrase!("adjourned-games")));
    }
    for game in games {
        let moves = phrase!("move-count", count = game.moves);
        let detail = if game.is_awaited {
            phrase!("adjourned-awaited")
        } else {
            phrase!("pair", first = phrase!(game.rules.rule), second = moves)
        };
        let opponent = terms::participant_name(&game.opponent);
        let title = phrase!("pair", first = phrase!("resume"), second = opponent);
        let style = if game.is_awaited { ButtonStyle::Primary } else { ButtonStyle::Entry };
        let resume = cx.button(style, title).icon(icon::PLAY).detail(cx.say(detail));
        cx.show(ui, resume, ClientMessage::Sit(game.game));
    }
}

/// It leaves the players their part of the room above `bottom`.
pub fn show(ui: &mut Ui, cx: &mut UiContext, view: &mut LobbyView, bottom: f32) {
    let session = view.session;
    let post = cx.button(ButtonStyle::Plain, phrase!("seek-new")).icon(icon::MEGAPHONE);
    let compose = ChallengeCommand::Compose(Opponent::Anybody);
    if session.tournaments.is_organiser {
        ui.columns_const(|[left, right]| {
            cx.show(left, post, compose);
            tournament::list::new_button(right, cx);
        });
    } else {
        cx.show(ui, post, compose);
    }
    widgets::legend(ui, cx.say(phrase!("seeks")));
    let mut seeks: Vec<&Challenge> =
        session.lobby.seeks.iter().filter(|seek| !session.is_me(&seek.from)).collect();
    if seeks.is_empty() {
        return widgets::caption(ui, cx.say(phrase!("lobby-no-seeks")));
    }
    let sort = view.state.seeks_sort;
    if let Some(sort) = sort {
        lists::sort_rows(&mut seeks, sort, |column, first, second| compare(column, first, second));
    }

    let columns = [
        Column::new(cx.say(phrase!("lobby-column-player")), 100.0).grow(2.0),
        Column::new(cx.say(phrase!("lobby-column-rating")), 84.0).numeric().optional(1),
        Column::new(cx.say(phrase!("rule")), 100.0),
        Column::new(cx.say(phrase!("opening")), 104.0).optional(3),
        Column::new(cx.say(phrase!("lobby-column-clock")), 116.0),
        Column::new(cx.say(phrase!("lobby-column-mode")), 104.0).optional(2),
    ];
    let room = bottom - ui.cursor().top();
    let players = session.lobby.players.len() + session.lobby.ai_levels.len();
    // One more row stands for the players' heading.
    let most = (room - lists::table_height(ui, players + 1)).max(SHARE * room);
    let height = lists::table_height(ui, seeks.len()).min(most.max(lists::table_height(ui, 2)));
    let chosen = view.state.chosen_seek;
    let table = Table { name: "seeks", columns: &columns, rows: seeks.len(), sort, ticks: None };
    let done = lists::with_height(ui, height, |ui| {
        let row = |index: usize| row(cx, seeks[index], chosen == Some(seeks[index].id));
        // With an id of its own, it follows the keyboard's focus apart from the players' table.
        ui.push_id("seeks", |ui| table.show(ui, row)).inner
    });
    view.state.seeks_sort = done.sorted.or(sort);

    // Rows come and go, and show only some of the terms, so a click on one starts no game.
    if let Some(index) = done.clicked {
        view.state.chosen_seek = Some(seeks[index].id).filter(|&id| Some(id) != chosen);
    }
    if let Some(seek) = seeks.iter().find(|seek| Some(seek.id) == view.state.chosen_seek) {
        let card = ui.scope(|ui| challenge::card(ui, cx, seek, false, None)).response;
        if done.clicked.is_some() {
            card.scroll_to_me(None);
        }
    }
}

fn compare(column: usize, first: &Challenge, second: &Challenge) -> Ordering {
    let by = |key: &dyn Fn(&Challenge) -> u64| key(first).cmp(&key(second));
    match column {
        0 => first.from.to_lowercase().cmp(&second.from.to_lowercase()),
        1 => by(&|seek| seek.rating.map_or(0, |it| it.rating.into())),
        2 => by(&|seek| seek.terms.rules.rule as u64),
        3 => by(&|seek| seek.terms.rules.opening as u64),
        4 => by(&|seek| seek.terms.clock.map_or(u64::MAX, usual_seconds)),
        _ => by(&|seek| seek.terms.rated.into()),
    }
}

/// How long one player may think in a game of the usual length.
fn usual_seconds(clock: TimeControl) -> u64 {
    u64::from(clock.seconds()) + USUAL_MOVES * clock.gain().as_secs()
}

fn row(cx: &UiContext, seek: &Challenge, is_chosen: bool) -> Row {
    let mode = if seek.terms.rated { phrase!("rated") } else { phrase!("unrated") };
    let cells = vec![
        lists::strong_cell(&seek.from),
        lists::rating_cell(seek.rating),
        RichText::new(cx.say(seek.terms.rules.rule)),
        RichText::new(cx.say(seek.terms.rules.opening)),
        RichText::new(cx.say(clock::name(seek.terms.clock))),
        RichText::new(cx.say(mode)),
    ];
    Row { cells, is_highlighted: is_chosen, is_ticked: false }
}
