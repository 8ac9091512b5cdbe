//! The lobby's page: its tabs, and what stands beside them in a window with room for it.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_text::{Phrase, phrase};

use super::{LobbyCommand, LobbyState, LobbyView, games, hosting, players, ratings, seeks};
use crate::{
    gui::{
        online::chat::ChatState,
        session::SessionView,
        tournament,
        ui::{
            Arrangement, Canvas, Field, Layout, UiContext, lists, page, sidebar, theme,
            widgets::{self, Tab},
        },
    },
    protocol::Room,
};

const WIDTH_FOR_CHAT: f32 = 740.0;
const WIDTH_FOR_GAMES: f32 = 1140.0;
/// The tables' share of the room that they and the games have.
const TABLES_SHARE: f32 = 0.56;
/// A lower column has no room for the invite above its own content.
const HEIGHT_FOR_INVITE: f32 = 400.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum LobbyTab {
    #[default]
    Play,
    Tournaments,
    Games,
    Ratings,
    Chat,
    Host,
}

/// The parts that have a column of their own, and so no tab.
#[derive(Clone, Copy)]
pub struct Columns {
    has_games: bool,
    has_chat: bool,
}

impl Columns {
    pub fn of(layout: &Layout) -> Columns {
        let width = layout.areas(Arrangement::Page).sidebar.width();
        Columns { has_games: width >= WIDTH_FOR_GAMES, has_chat: width >= WIDTH_FOR_CHAT }
    }

    /// Whether the games are in sight while this tab is chosen.
    pub fn shows_games(self, chosen: LobbyTab) -> bool {
        self.has_games || chosen == LobbyTab::Games
    }

    fn has_tab(self, tab: LobbyTab, view: &LobbyView) -> bool {
        let tournaments = &view.session.tournaments;
        match tab {
            LobbyTab::Play | LobbyTab::Ratings => true,
            LobbyTab::Tournaments => tournaments.is_organiser || !tournaments.list.is_empty(),
            LobbyTab::Games => !self.has_games,
            LobbyTab::Chat => !self.has_chat,
            LobbyTab::Host => view.connection.is_hosting(),
        }
    }
}

pub fn draw(
    mut canvas: Canvas,
    session: SessionView,
    layout: Res<Layout>,
    mut state: ResMut<LobbyState>,
    mut chat: ResMut<ChatState>,
) {
    let mut view =
        LobbyView { session: &session.client, connection: &session.connection, state: &mut state };
    canvas.page(|ui, cx| show(ui, cx, &mut view, &mut chat, Columns::of(&layout)));
}

fn show(
    ui: &mut Ui,
    cx: &mut UiContext,
    view: &mut LobbyView,
    chat: &mut ChatState,
    columns: Columns,
) {
    let title = if view.connection.is_hosting() {
        phrase!("lobby")
    } else {
        phrase!("player-name", name = view.session.title.as_str())
    };
    sidebar::header(ui, cx, Some(cx.say(title)));
    let aside_width = (0.24 * ui.available_width()).clamp(290.0, 370.0);
    let (mut main, aside) = lists::body(ui, cx, columns.has_chat.then_some(aside_width));

    if columns.has_games {
        let whole = main.max_rect();
        let edge = (whole.left() + TABLES_SHARE * whole.width()).round();
        let left = whole.with_max_x(edge - f32::from(theme::MARGIN));
        tabs(&mut page::child(&mut main, "tabs", left), cx, view, chat, columns);
        let mut wall = page::child(&mut main, "games", whole.with_min_x(edge));
        heading(&mut wall, cx, games_name(view));
        games::show(&mut wall, cx, view.session);
    } else {
        tabs(&mut main, cx, view, chat, columns);
    }
    if let Some(mut aside) = aside {
        if view.state.tab != LobbyTab::Host && aside.available_height() >= HEIGHT_FOR_INVITE {
            hosting::invitation(&mut aside, cx, view);
        }
        heading(&mut aside, cx, phrase!("chat"));
        chat.show(&mut aside, cx, view.session, Room::Lobby);
    }
}

/// As high as the tabs, so that the columns below them begin level.
fn heading(ui: &mut Ui, cx: &UiContext, text: Phrase) {
    let height = theme::target(ui) + 2.0;
    let text = widgets::strong(cx.say(text), theme::SMALL).weak();
    widgets::row(ui, height, |ui| widgets::line(ui, text), |_| ());
}

fn games_name(view: &LobbyView) -> Phrase {
    match view.session.lobby.games {
        0 => phrase!("lobby-games"),
        count => phrase!("pair", first = phrase!("lobby-games"), second = count),
    }
}

fn tabs(
    ui: &mut Ui,
    cx: &mut UiContext,
    view: &mut LobbyView,
    chat: &mut ChatState,
    columns: Columns,
) {
    let chosen = Some(view.state.tab).filter(|&tab| columns.has_tab(tab, view)).unwrap_or_default();
    let chat_icon = if chat.has_unread(Room::Lobby) { icon::CHAT_DOTS } else { icon::CHAT };
    let all = [
        (LobbyTab::Play, icon::SWORD, phrase!("menu-play")),
        (LobbyTab::Tournaments, icon::MEDAL, phrase!("tourneys")),
        (LobbyTab::Games, icon::EYE, games_name(view)),
        (LobbyTab::Ratings, icon::TROPHY, phrase!("ranks")),
        (LobbyTab::Chat, chat_icon, chat.tab_name(Room::Lobby, chosen == LobbyTab::Chat)),
        (LobbyTab::Host, icon::BROADCAST, phrase!("host-tab")),
    ];
    let offered = all.into_iter().filter(|(tab, ..)| columns.has_tab(*tab, view));
    let offered: Vec<Tab<LobbyTab>> =
        offered.map(|(value, icon, name)| Tab { value, icon, name: cx.say(name) }).collect();
    if let Some(tab) = widgets::tabs(ui, chosen, &offered) {
        cx.send(LobbyCommand::Open(tab));
        if tab == LobbyTab::Chat {
            cx.request_focus(Field::Chat);
        }
    }

    match chosen {
        LobbyTab::Play => lists::column(ui, "play", |ui, bottom| {
            // A host who is alone has nothing to do but invite somebody.
            let has_room = bottom - ui.cursor().top() >= HEIGHT_FOR_INVITE;
            if !columns.has_chat && view.session.lobby.online < 2 && has_room {
                hosting::invitation(ui, cx, view);
            }
            tournament::list::featured(ui, cx, &view.session.tournaments);
            seeks::adjourned(ui, cx, &view.session.lobby.adjourned);
            seeks::show(ui, cx, view, bottom);
            players::show(ui, cx, view, bottom);
        }),
        LobbyTab::Tournaments => lists::column(ui, "tournaments", |ui, bottom| {
            tournament::list::all(ui, cx, &view.session.tournaments, bottom)
        }),
        LobbyTab::Games => games::show(ui, cx, view.session),
        LobbyTab::Ratings => {
            lists::column(ui, "ratings", |ui, bottom| ratings::show(ui, cx, view, bottom))
        }
        LobbyTab::Chat => chat.show(ui, cx, view.session, Room::Lobby),
        LobbyTab::Host => lists::column(ui, "hosting", |ui, _| hosting::controls(ui, cx, view)),
    }
}
