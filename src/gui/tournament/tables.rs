//! The standings, and the pairings of a round.

use bevy_egui::egui::{RichText, Ui};
use tengen_text::phrase;
use tengen_tournament::{Attendance, Entrant, PlayerId, Points, Tournament};

use super::{
    TournamentCommand,
    page::{PageState, PageTab, PageView},
};
use crate::{
    gui::ui::{
        UiContext, lists,
        widgets::{self, Column, Row, Table},
    },
    protocol::{GameId, result_text},
};

/// A click on a player finds their games in the crosstable.
pub fn standings(
    ui: &mut Ui,
    cx: &UiContext,
    view: PageView,
    tournament: &Tournament,
    state: &mut PageState,
    bottom: f32,
) {
    let columns = [
        Column::new("#".into(), 52.0).grow(0.0),
        Column::new(cx.say(phrase!("standings-name")), 108.0).grow(2.0),
        Column::new(cx.say(phrase!("standings-rating")), 76.0).numeric().optional(3),
        Column::new(cx.say(phrase!("standings-points")), 66.0).numeric(),
        Column::new(cx.say(phrase!("standings-buchholz")), 84.0).numeric().optional(1),
        Column::new(cx.say(phrase!("standings-sonneborn-berger")), 128.0).numeric().optional(2),
    ]
    .map(Column::unsorted);
    let has_begun = tournament.round() > 0;
    let row = |index: usize| {
        let standing = view.rows[index].standing;
        let Some(entrant) = tournament.entrant(standing.player) else { return Row::default() };
        // Before the first round all are level, and stand by seed.
        let place = if has_begun { usize::from(standing.rank) } else { index + 1 };
        let is_leading = place <= 3 && standing.points > Points::ZERO;
        let ink = if is_leading { cx.colors.accent } else { cx.colors.muted };
        let cells = vec![
            lists::strong_cell(place.to_string()).color(ink),
            name_cell(cx, entrant),
            RichText::new(entrant.rating.map_or("–".to_owned(), |it| it.to_string())).weak(),
            lists::strong_cell(standing.points.to_string()),
            RichText::new(standing.buchholz.to_string()),
            RichText::new(standing.sonneborn_berger.to_string()),
        ];
        Row { cells, is_highlighted: view.me() == Some(standing.player), is_ticked: false }
    };
    let rows = view.rows.len();
    let table = Table { name: "standings", columns: &columns, rows, sort: None, ticks: None };
    let done = lists::down_to(ui, bottom, |ui| table.show(ui, row));
    if let Some(index) = done.clicked.filter(|_| has_begun) {
        state.tab = PageTab::Crosstable;
        state.chosen = Some(view.rows[index].standing.player);
        state.has_scrolled = false;
    }
}

fn name_cell(cx: &UiContext, entrant: &Entrant) -> RichText {
    let remark = match entrant.attendance {
        Attendance::Playing => return lists::strong_cell(&entrant.name),
        Attendance::SittingOut => phrase!("tourney-is-sitting-out"),
        Attendance::Withdrawn | Attendance::Removed => phrase!("tourney-is-out"),
    };
    RichText::new(cx.say(phrase!("pair", first = entrant.name.as_str(), second = remark))).weak()
}

/// A click on a board opens its game. The bye is the last row.
pub fn pairings(
    ui: &mut Ui,
    cx: &mut UiContext,
    view: PageView,
    tournament: &Tournament,
    state: &mut PageState,
    bottom: f32,
) {
    let latest = tournament.round();
    let number = state.round.unwrap_or(latest).min(latest);
    let Some(round) = tournament.rounds().get(usize::from(number).saturating_sub(1)) else {
        return;
    };
    let names = [phrase!("tourney-earlier"), phrase!("tourney-later")].map(|name| cx.say(name));
    let step = widgets::stepper(ui, cx.say(phrase!("tourney-round")), number.to_string(), names);
    let wanted = number.saturating_add_signed(step as i16).max(1);
    state.round = (wanted < latest).then_some(wanted);

    let columns = [
        Column::new(cx.say(phrase!("tourney-board")), 56.0).grow(0.0),
        Column::new(cx.say(phrase!("tourney-opens")), 90.0).grow(2.0),
        Column::new(cx.say(phrase!("lobby-column-result")), 84.0),
        Column::new(cx.say(phrase!("tourney-replies")), 90.0).grow(2.0),
    ]
    .map(Column::unsorted);
    let name = |player: PlayerId| lists::strong_cell(tournament.name(player));
    let row = |index: usize| match round.boards.get(index) {
        Some(board) => {
            let result = match board.result {
                Some(result) => RichText::new(result_text(result)),
                None => RichText::new(cx.say(phrase!("tourney-in-play"))).color(cx.colors.accent),
            };
            let [first, second] = board.players.map(name);
            let cells = vec![RichText::new((index + 1).to_string()).weak(), first, result, second];
            let is_own = view.me().is_some_and(|me| board.players.contains(&me));
            Row { cells, is_highlighted: is_own, is_ticked: false }
        }
        None => {
            let bye = RichText::new(cx.say(phrase!("standings-bye"))).weak();
            let cells = vec![RichText::default(), round.bye.map(name).unwrap_or_default(), bye];
            Row { cells, is_highlighted: round.bye == view.me(), is_ticked: false }
        }
    };
    let rows = round.boards.len() + usize::from(round.bye.is_some());
    let table = Table { name: "pairings", columns: &columns, rows, sort: None, ticks: None };
    let done = lists::down_to(ui, bottom, |ui| table.show(ui, row));
    if let Some(game) = done.clicked.and_then(|index| round.boards.get(index)?.game) {
        cx.send(TournamentCommand::Sit(GameId(game)));
    }
}
