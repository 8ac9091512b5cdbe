//! The column during a game: the players, the state of play, the moves and what can be done.

mod actions;
pub mod appeals;
pub mod moves;
mod opening;
mod tip;

use bevy_egui::egui::{FontId, RichText, Ui};
use tengen_rules::{Color, Move};
use tengen_text::{Phrase, phrase};

use super::{Game, Page, chat, clock, frame, terms};
use crate::{
    gui::{
        coach::Danger,
        desk::{Intent, Means, Network},
        fonts, theme, widgets,
    },
    protocol::{Participant, Room, Seat, Terms},
};

/// From here down a clock turns red.
const SHORT_SECONDS: u64 = 10;

pub fn show(ui: &mut Ui, page: &mut Page, game: Game) {
    let seats: &[Seat] = page.session.current_game.as_ref().map_or(&[], |current| &current.seats);
    frame::header(ui, page, Some(page.say(terms::rules_name(game.board.rules()))));
    frame::footer(ui, |ui| actions::show(ui, page, game, seats));
    frame::fixed_body(ui, page, |ui, page| {
        Color::BOTH.into_iter().for_each(|color| player(ui, page, game, seats, color));
        status(ui, page, game, seats);
        super::progress::stake(ui, page, game);
        if game.outcome.is_none()
            && !game.standing.status.is_adjourned
            && seats.contains(&game.turn.seat)
        {
            opening::buttons(ui, page, game);
        }
        let has_chat = page.desk.is_online() && page.session.lobby.has_chat;
        if has_chat {
            let tabs =
                [(false, page.say(phrase!("moves"))), (true, chat::tab_name(page, Room::Table))];
            let is_clicked = widgets::choice(ui, &mut page.drafts.shows_table_chat, &tabs);
            if is_clicked && page.drafts.shows_table_chat {
                chat::focus(page);
            }
        }
        if has_chat && page.drafts.shows_table_chat {
            chat::show(ui, page, Room::Table);
        } else {
            let (played, to_move) = (game.board.moves(), game.board.to_move());
            let color = |index: usize| {
                if (played.len() - index).is_multiple_of(2) { to_move } else { to_move.opponent() }
            };
            let moves: Vec<(Color, Move)> =
                played.iter().enumerate().map(|(index, &it)| (color(index), it)).collect();
            let clicked =
                moves::show(ui, page, &moves, page.desk.cursor.unwrap_or(moves.len()), |_| false);
            page.intents.extend(clicked.map(Intent::Browse));
        }
    });
}

fn name(game: Game, seats: &[Seat], color: Color) -> Phrase {
    match &game.players[game.turn.seat_of(color) as usize] {
        Participant::Local if seats.len() == 2 => color.into(),
        other => terms::participant_name(other),
    }
}

fn player(ui: &mut Ui, page: &mut Page, game: Game, seats: &[Seat], color: Color) {
    let seat = game.turn.seat_of(color);
    let result = game.outcome.filter(|outcome| !outcome.is_aborted());
    let is_to_move =
        game.outcome.is_none() && game.turn.color == color && page.desk.network != Network::CutOff;
    let detail = match &game.players[seat as usize] {
        Participant::Named(_) if seats == [seat] => {
            phrase!("pair", first = phrase!(color), second = phrase!("you"))
        }
        Participant::Local if seats.len() == 2 => terms::seat_name(seat),
        _ => color.into(),
    };
    let setup = game.log.setup();
    let running = result
        .map_or(setup.score, |end| setup.score_after(end.winner.map(|it| game.turn.seat_of(it))));
    let detail = match setup.score {
        [0, 0] => detail,
        _ => phrase!(
            "pair",
            first = detail,
            second = phrase!("running-score", points = points(running[seat as usize]))
        ),
    };
    let left = game.standing.time_left(seat, game.turn.seat);
    let seconds = left.map(|left| page.seconds(left, game.standing.is_running() && is_to_move));
    let figure = match (result.map(|outcome| outcome.winner), seconds) {
        (Some(winner), _) => {
            let ink = if winner == Some(color) { page.colors.accent } else { page.colors.muted };
            Some(
                widgets::strong(
                    points(winner.map_or(1, |it| 2 * u16::from(it == color))),
                    theme::HEADING,
                )
                .color(ink),
            )
        }
        (None, Some(seconds)) => {
            let calm = if is_to_move { page.colors.text } else { page.colors.muted };
            let ink =
                if seconds <= SHORT_SECONDS && is_to_move { page.colors.danger } else { calm };
            Some(
                RichText::new(clock::face(seconds))
                    .font(FontId::new(theme::HEADING + 4.0, fonts::bold()))
                    .color(ink),
            )
        }
        (None, None) => None,
    };
    widgets::card(ui, is_to_move.then_some(page.colors.accent), |ui| {
        let left = |ui: &mut Ui| {
            widgets::stone(ui, color, 28.0);
            let name = widgets::strong(page.say(name(game, seats, color)), theme::BODY);
            widgets::two_lines(ui, name, widgets::muted(page.say(detail)));
        };
        widgets::row(ui, 36.0, left, |ui| {
            figure.into_iter().for_each(|figure| _ = ui.label(figure))
        });
    });
}

fn points(halves: u16) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}

fn status(ui: &mut Ui, page: &Page, game: Game, seats: &[Seat]) {
    let is_ours = |color: Color| seats == [game.turn.seat_of(color)];
    let (headline, detail) = match (game.outcome, page.desk.cursor) {
        (_, Some(shown)) => (phrase!("browsing", number = shown), phrase!("browsing-explained")),
        (Some(outcome), None) => {
            let result = match outcome.winner {
                None if outcome.is_aborted() => phrase!("result-aborted"),
                None => phrase!("result-draw"),
                Some(winner) if is_ours(winner) => phrase!("result-you-win"),
                Some(winner) => phrase!("result-wins", who = name(game, seats, winner)),
            };
            (result, phrase!(**outcome))
        }
        _ if page.desk.network == Network::CutOff => {
            (phrase!("game-stopped"), phrase!("game-stopped-explained"))
        }
        _ if game.standing.status.is_adjourned => {
            (phrase!("adjourned"), phrase!("adjourned-explained"))
        }
        _ if let Some((point, danger)) =
            page.desk.unconfirmed.and_then(|it| Some((it, page.coach.guard.danger(it)?))) =>
        {
            let color = phrase!(game.turn.color.opponent());
            let why = match danger {
                Danger::Win(win) => phrase!(
                    "coach-warning",
                    point = point,
                    color = color,
                    means = phrase!(win.kind)
                ),
                &Danger::Foul(foul) => phrase!("coach-foul", point = point, foul = phrase!(foul)),
            };
            (phrase!("coach-careful"), why)
        }
        (None, None) if game.board.game().is_in_opening() && page.desk.unconfirmed.is_none() => {
            opening::words(game, seats)
        }
        (None, None) => match page.desk.tip.as_ref().filter(|_| page.desk.unconfirmed.is_none()) {
            Some(tip) => tip::words(tip),
            None => (turn(game, seats), advice(page, game)),
        },
    };
    let is_notable = game.outcome.is_some() || seats.contains(&game.turn.seat);
    // A steady height, so that the moves below do not jump from turn to turn.
    let bottom = ui.cursor().top() + if page.desk.is_online() { 58.0 } else { 74.0 };
    ui.add_space(4.0);
    let headline = widgets::strong(page.say(headline), theme::HEADING);
    let ink = if is_notable { page.colors.accent } else { page.colors.text };
    widgets::announce(&widgets::line(ui, headline.color(ink)));
    ui.add_space(-4.0);
    let remark = opening::remark(game)
        .filter(|_| game.outcome.is_none() && game.board.game().is_in_opening());
    remark.into_iter().for_each(|remark| frame::paragraph(ui, page.say(remark)));
    let detail = ui.label(widgets::muted(page.say(detail)));
    // The rule's small print comes back with every turn, and is not worth hearing each time.
    if game.outcome.is_some()
        || page.desk.tip.is_some()
        || page.desk.unconfirmed.is_some()
        || game.board.game().is_in_opening()
    {
        widgets::announce(&detail);
    }
    ui.add_space((bottom - ui.cursor().top()).max(0.0));
}

fn turn(game: Game, seats: &[Seat]) -> Phrase {
    match &game.players[game.turn.seat as usize] {
        _ if seats == [game.turn.seat] => phrase!("turn-yours"),
        Participant::Ai(_) => phrase!("turn-ai"),
        _ => phrase!("turn-color", color = phrase!(game.turn.color)),
    }
}

fn advice(page: &Page, game: Game) -> Phrase {
    match (page.desk.unconfirmed, opening::remark(game)) {
        (Some(point), _) if page.desk.means == Means::Touch => {
            phrase!("confirm-tap", point = point)
        }
        (Some(point), _) => phrase!("confirm-explained", point = point),
        (None, Some(remark)) => remark,
        (None, None) if page.desk.is_online() => {
            let setup = game.log.setup();
            terms::stakes(Terms { clock: setup.clock, rated: setup.rated, ..Terms::default() })
        }
        (None, None) => terms::rule_explained(game.board.rules().rule),
    }
}
