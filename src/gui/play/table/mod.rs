//! The sidebar during a game: the players, the state of play, the moves and what can be done.

mod actions;
mod offers;
mod opening;
mod path;
mod status;

use bevy::prelude::*;
use bevy_egui::egui::{FontId, RichText, Ui};
use tengen_rules::{Color, Move};
use tengen_text::{Phrase, phrase};

use super::{
    blunder_check::BlunderCheck,
    commands::{PlayCommand, TableState},
    hint::{HintState, may_have_hint},
};
use crate::{
    client::Session,
    gui::{
        app::UpdateSystems,
        board::{BoardMode, DisplayedBoard, MoveInput},
        online::ChatState,
        session::{Connection, GameView, Network, SessionView},
        ui::{
            Canvas, Field, Screen, ScreenAppExt, UiContext, clock, fonts, move_list, sidebar,
            terms, theme, widgets,
        },
    },
    protocol::{Participant, Room},
};

/// From here down a clock turns red.
const SHORT_SECONDS: u64 = 10;

/// The current game, with all that the window adds to it.
#[derive(Clone, Copy, Deref)]
pub struct TableView<'a> {
    #[deref]
    game: GameView<'a>,
    connection: &'a Connection,
    client: &'a Session,
    cursor: Option<usize>,
    input: &'a MoveInput,
    hint: &'a HintState,
    may_have_hint: bool,
    check: &'a BlunderCheck,
}

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Game, draw).add_plugins(offers::plugin);
    app.add_systems(
        Update,
        show_board.in_set(UpdateSystems::ChooseBoard).run_if(in_state(Screen::Game)),
    );
}

fn show_board(session: SessionView, table: Res<TableState>, mut displayed: ResMut<DisplayedBoard>) {
    let Some(game) = session.game() else { return };
    let played = game.board.moves().len();
    let mode = BoardMode {
        is_interactive: true,
        shows_ghost: game.is_our_turn()
            && table.cursor.is_none()
            && session.connection.is_reachable(),
        is_past: table.cursor.is_some(),
        hides_patterns: session.is_online()
            && game.outcome.is_none()
            && !game.live.status.allows_hints,
        ended_at: table.ended_at,
        ..default()
    };
    displayed.show_game(game.current.game, table.cursor.unwrap_or(played).min(played), mode);
}

fn draw(
    mut canvas: Canvas,
    session: SessionView,
    table: Res<TableState>,
    input: Res<MoveInput>,
    hint: Res<HintState>,
    check: Res<BlunderCheck>,
    mut chat: ResMut<ChatState>,
) {
    let Some(game) = session.game() else { return };
    let view = TableView {
        game,
        connection: &session.connection,
        client: &session.client,
        cursor: table.cursor,
        input: &input,
        hint: &hint,
        may_have_hint: may_have_hint(&session),
        check: &check,
    };
    canvas.sidebar(|ui, cx| show(ui, cx, view, &mut chat));
}

fn show(ui: &mut Ui, cx: &mut UiContext, game: TableView, chat: &mut ChatState) {
    sidebar::header(ui, cx, Some(cx.say(terms::rules_name(game.board.rules()))));
    sidebar::footer(ui, |ui| actions::show(ui, cx, game));
    sidebar::fixed_body(ui, cx, |ui, cx| {
        for color in Color::BOTH {
            player(ui, cx, game, color);
        }
        path::show(ui, cx, game);
        status::show(ui, cx, game);
        status::stake(ui, cx, game);
        if game.is_our_turn() {
            opening::buttons(ui, cx, game);
        }
        let has_chat = game.connection.is_online() && game.client.lobby.has_chat;
        if has_chat {
            let tabs = [
                (false, cx.say(phrase!("moves"))),
                (true, cx.say(chat.tab_name(Room::Table, chat.is_open_at_table))),
            ];
            if widgets::choice(ui, &mut chat.is_open_at_table, &tabs) && chat.is_open_at_table {
                cx.request_focus(Field::Chat);
            }
        }
        if has_chat && chat.is_open_at_table {
            chat.show(ui, cx, game.client, Room::Table);
        } else {
            moves(ui, cx, game);
        }
    });
}

fn moves(ui: &mut Ui, cx: &mut UiContext, game: TableView) {
    let played = game.board.moves();
    let to_move = game.board.to_move();
    let color = |index: usize| {
        if (played.len() - index).is_multiple_of(2) { to_move } else { to_move.opponent() }
    };
    let moves: Vec<(Color, Move)> =
        played.iter().enumerate().map(|(index, &it)| (color(index), it)).collect();
    if let Some(number) =
        move_list::show(ui, cx, &moves, game.cursor.unwrap_or(moves.len()), |_| false)
    {
        cx.send(PlayCommand::Browse(number));
    }
}

fn player_name(game: TableView, color: Color) -> Phrase {
    match &game.players[game.turn.seat_of(color) as usize] {
        Participant::Local if game.seats.len() == 2 => color.into(),
        other => terms::participant_name(other),
    }
}

fn player(ui: &mut Ui, cx: &mut UiContext, game: TableView, color: Color) {
    let seat = game.turn.seat_of(color);
    let result = game.outcome.filter(|outcome| !outcome.is_aborted());
    let is_to_move = game.outcome.is_none()
        && game.turn.color == color
        && game.connection.network != Network::CutOff;
    let detail = match &game.players[seat as usize] {
        Participant::Named(_) if game.seats == [seat] => {
            phrase!("pair", first = phrase!(color), second = phrase!("you"))
        }
        Participant::Local if game.seats.len() == 2 => terms::seat_name(seat),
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
    let left = game.live.time_left(seat, game.turn.seat);
    let seconds = left.map(|left| cx.seconds(left, game.live.is_running() && is_to_move));
    let figure = match (result.map(|outcome| outcome.winner), seconds) {
        (Some(winner), _) => {
            let ink = if winner == Some(color) { cx.colors.accent } else { cx.colors.muted };
            Some(
                widgets::strong(
                    points(winner.map_or(1, |it| 2 * u16::from(it == color))),
                    theme::HEADING,
                )
                .color(ink),
            )
        }
        (None, Some(seconds)) => {
            let calm = if is_to_move { cx.colors.text } else { cx.colors.muted };
            let ink = if seconds <= SHORT_SECONDS && is_to_move { cx.colors.danger } else { calm };
            Some(
                RichText::new(clock::face(seconds))
                    .font(FontId::new(theme::HEADING + 4.0, fonts::bold()))
                    .color(ink),
            )
        }
        (None, None) => None,
    };
    widgets::card(ui, is_to_move.then_some(cx.colors.accent), |ui| {
        let left = |ui: &mut Ui| {
            widgets::stone(ui, color, 28.0);
            let name = widgets::strong(cx.say(player_name(game, color)), theme::BODY);
            widgets::two_lines(ui, name, widgets::muted(cx.say(detail)));
        };
        widgets::row(ui, 36.0, left, |ui| {
            if let Some(figure) = figure {
                ui.label(figure);
            }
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
