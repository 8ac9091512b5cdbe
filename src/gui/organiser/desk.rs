//! The desk's page: the next step on top, the tabs below it, and the rest beside them.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_text::phrase;
use tengen_tournament::{MAX_SWISS_ROUNDS, Phase};

use super::{
    boards,
    commands::DeskCommand,
    controls::step_rounds,
    drafts::{DeskTab, Drafts},
    entrants,
    export::{self, Downloads},
    log, next_step,
    view::DeskView,
};
use crate::{
    gui::{
        session::{GameView, SessionView},
        tournament::{ShownTournament, TournamentCommand},
        ui::{
            Canvas, Navigate, Screen, ScreenAppExt, UiContext, clock, lists, sidebar, theme,
            widgets::{self, ButtonStyle, Tab},
        },
    },
    protocol::TournamentAct,
};

const WIDTH_FOR_ASIDE: f32 = 780.0;
/// That of the exports, for a player who has nothing else here.
const EXPORTS_WIDTH: f32 = 480.0;
/// From here down the organiser's own clock turns red.
const SHORT_SECONDS: u64 = 30;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Desk, draw);
}

fn draw(
    mut canvas: Canvas,
    session: SessionView,
    shown: Res<ShownTournament>,
    downloads: Res<Downloads>,
    mut drafts: ResMut<Drafts>,
) {
    if drafts.tournament != shown.0 {
        *drafts = Drafts { tournament: shown.0, ..default() };
    }
    let view = DeskView::of(&session, &shown);
    canvas.page(|ui, cx| {
        let title = view.map(|view| view.tournament.settings().title.clone());
        sidebar::header(ui, cx, Some(title.unwrap_or_else(|| cx.say(phrase!("desk-name")))));
        if let Some(game) = session.game().filter(|game| game.is_playing()) {
            sidebar::bar(ui, |ui| own_game(ui, cx, game));
        }
        match view {
            Some(view) if view.session.tournaments.is_organiser => {
                show(ui, cx, view, &downloads, &mut drafts);
            }
            Some(view) => sidebar::body(ui, cx, "exports", |ui, cx| {
                ui.set_max_width(ui.available_width().min(EXPORTS_WIDTH));
                export::show(ui, cx, view, &downloads);
            }),
            None => sidebar::fixed_body(ui, cx, |ui, cx| {
                lists::empty(ui, cx, icon::HOURGLASS, phrase!("desk-loading"));
            }),
        }
    });
}

/// The organiser's clock runs on beneath the desk.
fn own_game(ui: &mut Ui, cx: &mut UiContext, game: GameView) {
    let is_ours = game.is_our_turn();
    let left = game.seats.first().and_then(|&seat| game.live.time_left(seat, game.turn.seat));
    let seconds = left.map(|left| cx.seconds(left, is_ours && game.live.is_running()));
    let ink = match seconds {
        _ if !is_ours => cx.colors.muted,
        Some(..=SHORT_SECONDS) => cx.colors.danger,
        _ => cx.colors.accent,
    };
    let state = cx.say(if is_ours { phrase!("turn-yours") } else { phrase!("desk-own-game") });
    let back = cx.button(ButtonStyle::Small, phrase!("desk-to-board"));
    widgets::card(ui, is_ours.then_some(ink), |ui| {
        let words = |ui: &mut Ui| {
            if let Some(seconds) = seconds {
                ui.label(widgets::strong(clock::face(seconds), theme::HEADING).color(ink));
            }
            widgets::announce(&widgets::line(ui, state));
        };
        widgets::row(ui, 30.0, words, |ui| cx.show(ui, back, Navigate::BackTo(Screen::Game)));
    });
}

fn show(
    ui: &mut Ui,
    cx: &mut UiContext,
    view: DeskView,
    downloads: &Downloads,
    drafts: &mut Drafts,
) {
    let width = ui.available_width();
    let aside_width = (width >= WIDTH_FOR_ASIDE).then(|| (0.3 * width).clamp(320.0, 420.0));
    let (mut main, aside) = lists::body(ui, cx, aside_width);
    lists::column(&mut main, "desk", |ui, bottom| {
        next_step::show(ui, cx, view, drafts.rounds);
        match tabs(ui, cx, view, drafts, aside_width.is_none()) {
            DeskTab::Boards => boards::show(ui, cx, view, drafts, bottom),
            DeskTab::Players => entrants::show(ui, cx, view, &mut drafts.search, bottom),
            DeskTab::Log => log::show(ui, cx, view.tournament, &mut drafts.earlier_pages),
            DeskTab::More => more(ui, cx, view, downloads, drafts),
        }
    });
    if let Some(mut aside) = aside {
        lists::column(&mut aside, "more", |ui, _| more(ui, cx, view, downloads, drafts));
    }
}

/// Returns the one to show. Until the organiser chooses, that is where the next step is taken.
fn tabs(
    ui: &mut Ui,
    cx: &UiContext,
    view: DeskView,
    drafts: &mut Drafts,
    has_more: bool,
) -> DeskTab {
    let usual = match view.tournament.round() {
        _ if has_more && view.is_over() => DeskTab::More,
        0 => DeskTab::Players,
        _ => DeskTab::Boards,
    };
    let is_offered = |tab: &DeskTab| has_more || *tab != DeskTab::More;
    let all = [
        (DeskTab::Players, icon::USERS, phrase!("desk-players")),
        (DeskTab::Boards, icon::SQUARES_FOUR, phrase!("desk-boards")),
        (DeskTab::Log, icon::SCROLL, phrase!("desk-log")),
        (DeskTab::More, icon::SLIDERS_HORIZONTAL, phrase!("desk-more")),
    ];
    let offered = all.into_iter().filter(|(tab, ..)| is_offered(tab));
    let offered: Vec<Tab<DeskTab>> =
        offered.map(|(value, icon, name)| Tab { value, icon, name: cx.say(name) }).collect();
    let chosen = drafts.tab.filter(is_offered).unwrap_or(usual);
    let clicked = widgets::tabs(ui, chosen, &offered);
    drafts.tab = clicked.or(drafts.tab);
    clicked.unwrap_or(chosen)
}

/// The other screens, the pace, the exports and the end.
fn more(
    ui: &mut Ui,
    cx: &mut UiContext,
    view: DeskView,
    downloads: &Downloads,
    drafts: &mut Drafts,
) {
    let standings = cx.button(ButtonStyle::Entry, phrase!("desk-standings"));
    cx.show(ui, standings.icon(icon::LIST_NUMBERS), TournamentCommand::Open(view.id));
    // The projector would hide the organiser's own clock.
    if !view.is_playing {
        let projector = cx.button(ButtonStyle::Entry, phrase!("desk-projector"));
        let open = TournamentCommand::OpenProjector(view.id);
        cx.show(ui, projector.icon(icon::PROJECTOR_SCREEN), open);
    }
    let settings = view.tournament.settings();
    if settings.system.is_swiss() && view.tournament.phase() == Phase::Entries {
        let rounds = drafts.rounds.unwrap_or(view.tournament.total_rounds());
        let stepped = step_rounds(ui, cx, rounds);
        if stepped != rounds {
            drafts.rounds = Some(stepped.clamp(1, MAX_SWISS_ROUNDS));
        }
    }
    if view.has_rounds_left() {
        let mut is_automatic = settings.is_automatic;
        widgets::switch(ui, &mut is_automatic, cx.say(phrase!("desk-automatic")));
        let pace = DeskCommand::act(view.id, TournamentAct::SetPace { is_automatic });
        cx.send_if(is_automatic != settings.is_automatic, pace);
    }
    export::show(ui, cx, view, downloads);
    if !view.is_over() {
        ui.add_space(theme::GAP);
        let end = cx.button(ButtonStyle::Plain, phrase!("desk-end")).icon(icon::FLAG_CHECKERED);
        cx.show(ui, end, DeskCommand::AskToEnd(view.id));
    }
}
