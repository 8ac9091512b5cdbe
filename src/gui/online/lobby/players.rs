//! The table of who is online. The host sorts it, because a long one comes a page at a time.

use bevy_egui::egui::{RichText, Ui};
use tengen_engine::Level;
use tengen_text::{Phrase, phrase};

use super::LobbyView;
use crate::{
    gui::{
        online::player::{Approach, PlayerCommand},
        ui::{
            UiContext, lists, terms,
            widgets::{self, Column, Row, Sort, Table},
        },
    },
    protocol::{ClientMessage, Opponent, PlayerInfo, PlayerOrder, Rating},
};

/// The last column, in which a click challenges or watches at once.
const APPROACH_WIDTH: f32 = 102.0;
/// The columns that sort, by their index.
const ORDERS: [(usize, PlayerOrder); 3] =
    [(0, PlayerOrder::Name), (1, PlayerOrder::Rating), (3, PlayerOrder::Status)];

#[derive(Clone, Copy)]
enum Entry<'a> {
    Ai(Level),
    Person(&'a PlayerInfo),
}

/// It fills its column down to `bottom`.
pub fn show(ui: &mut Ui, cx: &mut UiContext, view: &mut LobbyView, bottom: f32) {
    let session = view.session;
    let lobby = &session.lobby;
    let before = view.state.browsing.clone();
    widgets::legend(ui, cx.say(phrase!("lobby-online", count = lobby.online)));
    pager(ui, cx, view);
    let levels = lobby.ai_levels.iter().filter(|_| before.search.is_empty());
    let people = lobby.players.iter().map(Entry::Person);
    let entries: Vec<Entry> = levels.copied().map(Entry::Ai).chain(people).collect();
    if entries.is_empty() && !before.search.is_empty() {
        widgets::caption(ui, cx.say(phrase!("lobby-nobody-found")));
    } else if lobby.online == 1 {
        widgets::caption(ui, cx.say(phrase!("lobby-alone")));
    }

    let columns = [
        Column::new(cx.say(phrase!("lobby-column-player")), 120.0).grow(2.0),
        Column::new(cx.say(phrase!("lobby-column-rating")), 84.0).numeric(),
        Column::new(cx.say(phrase!("rule")), 96.0).unsorted().optional(2),
        Column::new(cx.say(phrase!("lobby-column-status")), 130.0).grow(2.0).optional(1),
        Column::new(String::new(), APPROACH_WIDTH).numeric().grow(0.0).unsorted(),
    ];
    let sorted_by = ORDERS.iter().find(|(_, order)| *order == before.order);
    let sort = sorted_by.map(|&(column, _)| Sort { column, is_descending: before.is_descending });
    let table =
        Table { name: "players", columns: &columns, rows: entries.len(), sort, ticks: None };
    let last_column = ui.max_rect().right() - APPROACH_WIDTH;
    let done =
        lists::down_to(ui, bottom, |ui| table.show(ui, |index| row(cx, view, entries[index])));

    if let Some(index) = done.clicked {
        let click = ui.input(|it| it.pointer.interact_pos().filter(|_| it.pointer.any_click()));
        let is_direct = click.is_some_and(|at| at.x > last_column);
        match (entries[index], approach(view, entries[index])) {
            (Entry::Ai(_), Some(approach)) => approach.send(cx),
            (Entry::Person(_), Some(approach)) if is_direct => approach.send(cx),
            (Entry::Person(player), _) => cx.send(PlayerCommand::Show(player.name.clone())),
            (Entry::Ai(_), None) => {}
        }
    }
    let browsing = &mut view.state.browsing;
    if let Some(sort) = done.sorted
        && let Some(&(_, order)) = ORDERS.iter().find(|(column, _)| *column == sort.column)
    {
        browsing.order = order;
        browsing.is_descending = sort.is_descending;
        browsing.page = 0;
    }
    cx.send_if(*browsing != before, ClientMessage::Browse(browsing.clone()));
}

/// Only a lobby too long for one page has a search and pages.
fn pager(ui: &mut Ui, cx: &UiContext, view: &mut LobbyView) {
    let lobby = &view.session.lobby;
    let browsing = &mut view.state.browsing;
    // The field stays when its last letter is deleted, until the host has answered.
    let is_whole = lobby.pages < 2 && lobby.players.len() >= lobby.online as usize;
    if is_whole && browsing.search.is_empty() {
        return;
    }
    let searched = browsing.search.clone();
    widgets::prompt(ui, &mut browsing.search, cx.say(phrase!("lobby-search")));
    if browsing.search != searched {
        browsing.page = 0;
    }
    if lobby.pages > 1 {
        let place = format!("{} / {}", lobby.page.saturating_add(1), lobby.pages);
        let names = [phrase!("page-previous"), phrase!("page-next")].map(|name| cx.say(name));
        let step = widgets::stepper(ui, cx.say(phrase!("page")), place, names);
        if step != 0 {
            browsing.page = lobby.page.saturating_add_signed(step as i16).min(lobby.pages - 1);
        }
    }
}

fn approach(view: &LobbyView, entry: Entry) -> Option<Approach> {
    match entry {
        Entry::Ai(level) => Some(Approach::Challenge(Opponent::Ai(level))),
        Entry::Person(player) => Approach::to(player, view.session),
    }
}

fn row(cx: &UiContext, view: &LobbyView, entry: Entry) -> Row {
    let approach = approach(view, entry);
    let (name, rating, is_me) = match entry {
        Entry::Ai(level) => {
            (cx.say(phrase!("ai-name", level = terms::level_name(level))), None, false)
        }
        Entry::Person(it) => {
            (it.name.clone(), Rating::most_played(&it.ratings), view.session.is_me(&it.name))
        }
    };
    let (ink, status): (_, Phrase) = match entry {
        Entry::Person(PlayerInfo { playing: Some((_, other)), .. }) => {
            (cx.colors.muted, phrase!("lobby-playing", name = terms::participant_name(other)))
        }
        _ if is_me => (cx.colors.muted, phrase!("you")),
        _ if approach.is_none() => (cx.colors.accent, phrase!("lobby-challenged")),
        _ => (cx.colors.good, phrase!("lobby-free")),
    };
    let action = approach.map_or(String::new(), |approach| cx.say(approach.name()));
    let cells = vec![
        lists::strong_cell(name),
        lists::rating_cell(rating.map(|(_, rating)| rating)),
        RichText::new(rating.map_or(String::new(), |(rule, _)| cx.say(rule))).weak(),
        RichText::new(cx.say(status)).color(ink),
        lists::strong_cell(action).color(cx.colors.accent),
    ];
    Row { cells, is_highlighted: is_me, is_ticked: false }
}
