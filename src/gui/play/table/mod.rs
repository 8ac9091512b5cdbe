//! The sidebar during a game: the players, the state of play, the moves and what can be done.

mod actions;
mod confetti;
mod moves;
mod offers;
mod opening;
mod path;
mod players;
mod result;
mod status;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{ScrollArea, Ui, vec2};
use egui_phosphor::regular as icon;
use tengen_text::phrase;

use super::{
    blunder_check::BlunderCheck,
    commands::{PlayCommand, TableState, has_won},
    hint::{HintState, may_have_hint},
};
use crate::{
    client::Session,
    gui::{
        app::UpdateSystems,
        board::{BoardMode, DisplayedBoard, MoveInput},
        online::ChatState,
        session::{Connection, GameView, SessionView},
        tournament::board_name,
        training::ProgressStore,
        ui::{
            Canvas, Field, Screen, ScreenAppExt, UiContext,
            action_bar::{self, Space},
            page, sidebar, terms, theme, widgets,
        },
    },
    protocol::Room,
};

/// The current game, with all that the window adds to it.
#[derive(Clone, Copy, Deref)]
pub struct TableView<'a> {
    #[deref]
    game: GameView<'a>,
    connection: &'a Connection,
    client: &'a Session,
    table: &'a TableState,
    progress: &'a ProgressStore,
    input: &'a MoveInput,
    hint: &'a HintState,
    may_have_hint: bool,
    check: &'a BlunderCheck,
}

impl TableView<'_> {
    fn has_chat(&self) -> bool {
        self.connection.is_online() && self.client.lobby.has_chat
    }
}

/// The resources that a `TableView` borrows.
#[derive(SystemParam)]
struct TableParts<'w> {
    table: Res<'w, TableState>,
    progress: Res<'w, ProgressStore>,
    input: Res<'w, MoveInput>,
    hint: Res<'w, HintState>,
    check: Res<'w, BlunderCheck>,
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

fn draw(mut canvas: Canvas, session: SessionView, parts: TableParts, mut chat: ResMut<ChatState>) {
    let Some(game) = session.game() else { return };
    let view = TableView {
        game,
        connection: &session.connection,
        client: &session.client,
        table: &parts.table,
        progress: &parts.progress,
        input: &parts.input,
        hint: &parts.hint,
        may_have_hint: may_have_hint(&session),
        check: &parts.check,
    };
    canvas.sidebar(|ui, cx| show(ui, cx, view, &mut chat));
}

fn show(ui: &mut Ui, cx: &mut UiContext, game: TableView, chat: &mut ChatState) {
    let title = match game.log.tournament() {
        Some(place) => board_name(place.board),
        None => terms::rules_name(game.board.rules()),
    };
    sidebar::header(ui, cx, Some(cx.say(title)));
    let space = Space::of(ui, cx);
    sidebar::footer(ui, |ui| {
        // Down here no banner can push a choice out of sight.
        if space != Space::Ample && game.is_our_turn() {
            opening::buttons(ui, cx, game, space);
        }
        action_bar::show(ui, cx, actions::rows(game), space);
    });
    sidebar::fixed_body(ui, cx, |ui, cx| {
        // A phone has no room for a notice, the result and the players, and the result says who won.
        let is_crowded = space == Space::Scarce && game.outcome.is_some() && cx.has_notices();
        if !is_crowded {
            players::show(ui, cx, game, space);
        }
        let below_players = ui.available_rect_before_wrap();
        if space == Space::Scarce {
            one_at_a_time(ui, cx, game, chat);
        } else {
            all_at_once(ui, cx, game, chat, space);
        }
        if let Some(ended_at) = game.table.ended_at.filter(|_| has_won(*game)) {
            confetti::show(ui, cx, below_players, ended_at.elapsed());
        }
    });
}

fn all_at_once(
    ui: &mut Ui,
    cx: &mut UiContext,
    game: TableView,
    chat: &mut ChatState,
    space: Space,
) {
    path::show(ui, cx, game);
    status::show(ui, cx, game, space);
    if space == Space::Ample && game.is_our_turn() {
        opening::buttons(ui, cx, game, space);
    }
    if game.has_chat() {
        let tabs = [
            (false, cx.say(phrase!("moves"))),
            (true, cx.say(chat.tab_name(Room::Table, chat.is_open_at_table))),
        ];
        if widgets::choice(ui, &mut chat.is_open_at_table, &tabs) && chat.is_open_at_table {
            cx.request_focus(Field::Chat);
        }
    }
    if game.has_chat() && chat.is_open_at_table {
        chat.show(ui, cx, game.client, Room::Table);
    } else {
        moves::show(ui, cx, game);
    }
}

/// The state of play, or on request the moves or the chat, beside the buttons that choose.
fn one_at_a_time(ui: &mut Ui, cx: &mut UiContext, game: TableView, chat: &mut ChatState) {
    let whole = ui.available_rect_before_wrap();
    if whole.height() < theme::BODY {
        return;
    }
    let (content, switches) = whole.split_left_right_at_x(whole.right() - theme::target(ui));
    switch_views(&mut page::child(ui, "switches", switches), cx, game, chat);
    let ui = &mut page::child(ui, "view", content.with_max_x(content.right() - 4.0));
    if game.has_chat() && chat.is_open_at_table {
        chat.show(ui, cx, game.client, Room::Table);
    } else if game.table.shows_moves {
        moves::show(ui, cx, game);
    } else {
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            status::show(ui, cx, game, Space::Scarce);
            path::show(ui, cx, game);
            widgets::scroll_by_keys(ui);
        });
    }
}

/// The button of the view that is open closes it.
fn switch_views(ui: &mut Ui, cx: &mut UiContext, game: TableView, chat: &mut ChatState) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let shows_chat = game.has_chat() && chat.is_open_at_table;
    let shows_moves = game.table.shows_moves && !shows_chat;
    let close = || (icon::X, phrase!("table-close"));
    let (sign, name) = if shows_moves { close() } else { (icon::LIST_NUMBERS, phrase!("moves")) };
    if widgets::icon_button(ui, sign, cx.say(name)) {
        chat.is_open_at_table = false;
        cx.send(PlayCommand::ShowMoves(!shows_moves));
    }
    if !game.has_chat() {
        return;
    }
    let name = chat.tab_name(Room::Table, shows_chat);
    if chat.has_unread(Room::Table) && !shows_chat {
        let corner = ui.available_rect_before_wrap().right_top();
        ui.painter().circle_filled(corner + vec2(-8.0, 8.0), 4.0, cx.colors.accent);
    }
    let (sign, name) = if shows_chat { close() } else { (icon::CHAT_CIRCLE, name) };
    if widgets::icon_button(ui, sign, cx.say(name)) {
        chat.is_open_at_table = !shows_chat;
        cx.send(PlayCommand::ShowMoves(false));
        if !shows_chat {
            cx.request_focus(Field::Chat);
        }
    }
}
