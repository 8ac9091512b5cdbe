//! The projector: a tournament's live boards beside its standings, in type for the back of a hall.
//! It follows the event by itself. It shows no notices or challenges, which are one player's business.

mod card;
mod full_screen;
mod header;
mod places;
mod stage;
mod standings;
mod text;
mod wall;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use tengen_text::{Phrase, phrase};
use tengen_tournament::Phase;
use web_time::Instant;

use self::{places::Places, text::Typesetter, wall::Wall};
use crate::{
    client::{Followed, Tournaments},
    gui::{
        app::{Redraw, UpdateSystems},
        session::{SessionControl, SessionView},
        tournament::Crosstable,
        ui::{Canvas, Layout, Screen, ScreenAppExt, UiContext},
    },
    protocol::describe_phase,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Wall>().add_plugins(full_screen::plugin);
    app.add_screen(Screen::Projector, draw).add_systems(OnExit(Screen::Projector), stop_watching);
    let follow = (choose_boards, watch_boards).chain().in_set(UpdateSystems::ChooseBoard);
    app.add_systems(Update, follow.run_if(in_state(Screen::Projector)));
}

/// Half a log would show a round that is long over.
fn loaded(tournaments: &Tournaments) -> Option<&Followed> {
    tournaments.followed.as_ref().filter(|followed| followed.is_loaded)
}

/// Why the clocks on show stand still, if they do.
fn interruption(session: &SessionView) -> Option<Phrase> {
    if session.connection.is_reachable() {
        session.client.fault.is_some().then(|| phrase!("projector-paused"))
    } else {
        Some(phrase!("projector-reconnecting"))
    }
}

pub(super) fn choose_boards(
    session: SessionView,
    layout: Res<Layout>,
    mut wall: ResMut<Wall>,
    mut redraw: ResMut<Redraw>,
) {
    let tournaments = session.tournaments();
    let Some(followed) = loaded(tournaments) else { return };
    let now = Instant::now();
    wall.follow(followed.id, &followed.tournament, Places::of(&layout).capacity(), now);
    if interruption(&session).is_none() {
        wall.read_clocks(&tournaments.boards);
    }
    if let Some(delay) = wall.next_change(now) {
        redraw.request_in(delay);
    }
}

pub(super) fn watch_boards(wall: Res<Wall>, mut session: SessionControl) {
    session.watch_boards(&wall.games());
}

fn stop_watching(mut wall: ResMut<Wall>, mut session: SessionControl) {
    *wall = Wall::default();
    session.watch_boards(&[]);
}

fn draw(
    mut canvas: Canvas,
    session: SessionView,
    layout: Res<Layout>,
    wall: Res<Wall>,
    crosstable: Res<Crosstable>,
) {
    let places = Places::of(&layout);
    let interruption = interruption(&session);
    let is_held = interruption.is_some();
    let tournaments = session.tournaments();
    canvas.panel("projector".into(), places.window, |ui, cx| {
        let followed = loaded(tournaments);
        let event = followed.map(|followed| &followed.tournament);
        let title = event.map_or(session.client.title.as_str(), |it| it.settings().title.as_str());
        let phase = event.map(|it| describe_phase(it.phase(), it.round(), it.total_rounds()));
        let (status, ink) = match interruption {
            Some(why) => (why, cx.colors.danger),
            None => (phase.unwrap_or_else(|| phrase!("projector-loading")), cx.colors.accent),
        };
        header::show(ui, cx, &places, title, status, ink);
        let Some(followed) = followed else { return };
        show_stage(ui, cx, &places, Shown { followed, tournaments, is_held }, &wall, &crosstable);
        let text = Typesetter::new(ui, places.unit);
        let age = wall.age(Instant::now());
        standings::show(text, cx, places.standings, &followed.tournament, &crosstable.0, age);
    });
}

/// The tournament on show, with what the host says of it besides its log.
#[derive(Clone, Copy)]
struct Shown<'a> {
    followed: &'a Followed,
    tournaments: &'a Tournaments,
    is_held: bool,
}

fn show_stage(
    ui: &Ui,
    cx: &mut UiContext,
    places: &Places,
    Shown { followed, tournaments, is_held }: Shown,
    wall: &Wall,
    crosstable: &Crosstable,
) {
    let text = Typesetter::new(ui, places.unit);
    let tournament = &followed.tournament;
    // The game that ends a round deserves its moment too.
    let is_settled = tournament.in_play() == 0 && wall.next_change(Instant::now()).is_none();
    match tournament.phase() {
        Phase::Due if is_settled => {
            let left = tournaments.countdown(followed.id).filter(|_| !is_held);
            stage::countdown(text, cx, places.stage, tournament, left);
        }
        Phase::Over(reason) if is_settled => {
            stage::podium(text, cx, places.stage, tournament, &crosstable.0, reason);
        }
        _ if tournament.round() == 0 => stage::welcome(text, cx, places.stage, followed),
        _ => {
            for (slot, rect) in wall.slots().iter().zip(places.cards(wall.slots().len())) {
                let live = slot.find(&tournaments.boards).map(|watched| &watched.live);
                card::show(text, cx, rect, followed, slot, live, is_held);
            }
        }
    }
}
