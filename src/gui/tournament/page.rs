//! A tournament's page: its tabs, and the overview that stands beside them or above them.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_text::phrase;
use tengen_tournament::{CrosstableRow, PlayerId, Tournament};

use super::{Crosstable, ShownTournament, crosstable, overview, tables};
use crate::{
    gui::{
        session::SessionView,
        ui::{
            Canvas, Screen, ScreenAppExt, UiContext, lists, sidebar,
            widgets::{self, Tab},
        },
    },
    protocol::{TournamentId, TournamentSummary},
};

const WIDTH_FOR_ASIDE: f32 = 740.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum PageTab {
    #[default]
    Standings,
    Pairings,
    Crosstable,
    /// Only where the page has no aside.
    Details,
}

/// How the player looks at one tournament.
#[derive(Resource, Default)]
pub struct PageState {
    of: Option<TournamentId>,
    pub tab: PageTab,
    /// The round whose pairings are on show. `None` keeps up with the tournament.
    pub round: Option<u16>,
    /// The same for the last round that the crosstable has room for.
    pub last_column: Option<u16>,
    /// Whose row of the crosstable is marked, if not the player's own.
    pub chosen: Option<PlayerId>,
    /// Whether the crosstable has been scrolled to that row.
    pub has_scrolled: bool,
}

/// What the page draws from.
#[derive(Clone, Copy)]
pub struct PageView<'a> {
    pub summary: &'a TournamentSummary,
    /// `None` until the first page of its log has come.
    pub tournament: Option<&'a Tournament>,
    pub rows: &'a [CrosstableRow],
    pub countdown: Option<Duration>,
    pub is_organiser: bool,
}

impl PageView<'_> {
    pub fn me(&self) -> Option<PlayerId> {
        self.summary.own.map(|own| own.player)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<PageState>().add_screen(Screen::Tournament, draw);
    app.add_systems(OnEnter(Screen::Lobby), reset);
}

fn reset(mut state: ResMut<PageState>) {
    *state = PageState::default();
}

fn draw(
    mut canvas: Canvas,
    session: SessionView,
    shown: Res<ShownTournament>,
    crosstable: Res<Crosstable>,
    mut state: ResMut<PageState>,
) {
    if state.of != shown.0 {
        *state = PageState { of: shown.0, ..default() };
    }
    let tournaments = session.tournaments();
    let followed = tournaments.followed.as_ref().filter(|it| Some(it.id) == shown.0);
    // One that ended long ago is no longer listed, but its games still lead to it.
    let listed = shown.0.and_then(|id| tournaments.summary(id)).cloned();
    let summary = listed.or_else(|| {
        followed.map(|it| TournamentSummary::of(it.id, it.terms, &it.tournament, None))
    });
    let view = summary.as_ref().map(|summary| PageView {
        summary,
        tournament: followed.map(|it| &it.tournament),
        rows: if followed.is_some() { crosstable.0.as_slice() } else { &[] },
        countdown: tournaments.countdown(summary.id),
        is_organiser: tournaments.is_organiser,
    });
    canvas.page(|ui, cx| match view {
        Some(view) => show(ui, cx, view, &mut state),
        None => {
            sidebar::header(ui, cx, Some(cx.say(phrase!("tourney"))));
            let (mut main, _) = lists::body(ui, cx, None);
            lists::empty(&mut main, cx, icon::HOURGLASS, phrase!("tourney-loading"));
        }
    });
}

fn show(ui: &mut Ui, cx: &mut UiContext, view: PageView, state: &mut PageState) {
    sidebar::header(ui, cx, Some(view.summary.setup.settings.title.clone()));
    let has_aside = ui.available_width() >= WIDTH_FOR_ASIDE;
    if has_aside && state.tab == PageTab::Details {
        state.tab = PageTab::Standings;
    }
    if !has_aside && view.is_organiser && state.tab != PageTab::Details {
        sidebar::footer(ui, |ui| overview::other_screens(ui, cx, view));
    }
    let aside_width = (0.26 * ui.available_width()).clamp(320.0, 400.0);
    let (mut main, aside) = lists::body(ui, cx, has_aside.then_some(aside_width));
    lists::column(&mut main, "tournament", |ui, bottom| {
        if !has_aside {
            overview::state(ui, cx, view);
        }
        tabs(ui, cx, state, has_aside);
        content(ui, cx, view, state, bottom);
    });
    if let Some(mut aside) = aside {
        lists::column(&mut aside, "overview", |ui, _| {
            overview::state(ui, cx, view);
            overview::details(ui, cx, view);
        });
    }
}

fn tabs(ui: &mut Ui, cx: &UiContext, state: &mut PageState, has_aside: bool) {
    let all = [
        (PageTab::Standings, icon::RANKING, phrase!("tourney-standings")),
        (PageTab::Pairings, icon::SWORD, phrase!("tourney-pairings")),
        (PageTab::Crosstable, icon::TABLE, phrase!("tourney-crosstable")),
        (PageTab::Details, icon::INFO, phrase!("tourney-details")),
    ];
    let offered = all.into_iter().filter(|(tab, ..)| *tab != PageTab::Details || !has_aside);
    let offered: Vec<Tab<PageTab>> =
        offered.map(|(value, icon, name)| Tab { value, icon, name: cx.say(name) }).collect();
    if let Some(tab) = widgets::tabs(ui, state.tab, &offered) {
        state.tab = tab;
        state.chosen = None;
        state.has_scrolled = false;
    }
}

fn content(ui: &mut Ui, cx: &mut UiContext, view: PageView, state: &mut PageState, bottom: f32) {
    let (sign, why) = match (state.tab, view.tournament) {
        (PageTab::Details, _) => return overview::details(ui, cx, view),
        (_, None) => (icon::HOURGLASS, phrase!("tourney-loading")),
        (PageTab::Standings, _) if view.rows.is_empty() => {
            (icon::USERS, phrase!("tourney-no-entries"))
        }
        (PageTab::Standings, Some(tournament)) => {
            return tables::standings(ui, cx, view, tournament, state, bottom);
        }
        (_, Some(tournament)) if tournament.round() == 0 => {
            (icon::HOURGLASS, phrase!("tourney-no-rounds"))
        }
        (PageTab::Pairings, Some(tournament)) => {
            return tables::pairings(ui, cx, view, tournament, state, bottom);
        }
        (PageTab::Crosstable, Some(tournament)) => {
            return crosstable::show(ui, cx, view, tournament, state, bottom);
        }
    };
    lists::down_to(ui, bottom, |ui| lists::empty(ui, cx, sign, why));
}
