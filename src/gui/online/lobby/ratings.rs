//! The leaderboard, and the way to any player's page.

use bevy_egui::egui::{RichText, Ui};
use egui_phosphor::regular as icon;
use tengen_rules::Rule;
use tengen_text::phrase;

use super::LobbyView;
use crate::{
    gui::{
        online::player::PlayerCommand,
        ui::{
            UiContext, lists,
            widgets::{self, Column, Row, Table},
        },
    },
    protocol::{ClientMessage, Rating, clean_name},
};

/// From this width the rules stand in one row.
const WIDTH_FOR_ALL_RULES: f32 = 560.0;

struct Leader<'a> {
    place: usize,
    name: &'a str,
    rating: Rating,
}

/// It fills its column down to `bottom`.
pub fn show(ui: &mut Ui, cx: &mut UiContext, view: &mut LobbyView, bottom: f32) {
    let hint = cx.say(phrase!("ranks-look-up"));
    if widgets::prompt(ui, &mut view.state.look_up, hint)
        && let Ok(name) = clean_name(&view.state.look_up)
    {
        cx.send(PlayerCommand::Show(name));
    }
    let rules = Rule::ALL.map(|rule| (rule, cx.say(rule)));
    let in_a_row = if ui.available_width() < WIDTH_FOR_ALL_RULES { 3 } else { rules.len() };
    let asks = widgets::grid(ui, &mut view.state.leaders_rule, &rules, in_a_row);
    cx.send_if(asks, ClientMessage::AskLeaders(view.state.leaders_rule));

    let session = view.session;
    let answer = session.leaders.as_ref().filter(|(rule, _)| *rule == view.state.leaders_rule);
    let Some((_, leaders)) = answer else { return };
    if leaders.is_empty() {
        let why = phrase!("ranks-none");
        return lists::down_to(ui, bottom, |ui| lists::empty(ui, cx, icon::TROPHY, why));
    }
    if leaders.iter().any(|(_, rating)| rating.is_provisional) {
        widgets::caption(ui, cx.say(phrase!("ranks-explained")));
    }
    let mut rows: Vec<Leader> = (1..)
        .zip(leaders)
        .map(|(place, (name, rating))| Leader { place, name, rating: *rating })
        .collect();
    let sort = view.state.leaders_sort;
    lists::sort_rows(&mut rows, sort, |column, first, second| match column {
        0 => first.place.cmp(&second.place),
        1 => first.name.to_lowercase().cmp(&second.name.to_lowercase()),
        2 => first.rating.rating.cmp(&second.rating.rating),
        _ => first.rating.games.cmp(&second.rating.games),
    });

    let columns = [
        Column::new("#".into(), 44.0).grow(0.0),
        Column::new(cx.say(phrase!("lobby-column-player")), 110.0).grow(2.0),
        Column::new(cx.say(phrase!("lobby-column-rating")), 84.0).numeric(),
        Column::new(cx.say(phrase!("lobby-column-games")), 78.0).numeric(),
    ];
    let table = Table {
        name: "leaders",
        columns: &columns,
        rows: rows.len(),
        sort: Some(sort),
        ticks: None,
    };
    let row = |index: usize| {
        let Leader { place, name, rating } = rows[index];
        let ink = if place <= 3 { cx.colors.accent } else { cx.colors.muted };
        let cells = vec![
            lists::strong_cell(place.to_string()).color(ink),
            lists::strong_cell(name),
            lists::rating_cell(Some(rating)),
            RichText::new(rating.games.to_string()),
        ];
        Row { cells, is_highlighted: session.is_me(name), is_ticked: false }
    };
    let done = lists::down_to(ui, bottom, |ui| table.show(ui, row));
    view.state.leaders_sort = done.sorted.unwrap_or(sort);
    if let Some(index) = done.clicked {
        cx.send(PlayerCommand::Show(rows[index].name.to_owned()));
    }
}
