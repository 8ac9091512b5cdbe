//! What a player is told on any screen: an organiser's acts, the countdown, a bye, and their board.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use egui_phosphor::regular as icon;
use tengen_text::{Phrase, phrase};
use tengen_tournament::{Actor, Attendance, Notice, Phase};

use super::{ShownTournament, TournamentCommand, board_name};
use crate::{
    client::{ClientEvent, TournamentEvent},
    gui::{
        app::DrawSystems,
        session::{FromHost, GameView, SessionView},
        ui::{
            BannerSlot, Banners, Gui, Navigation, Screen, UiContext, clock, sidebar,
            widgets::{self, ButtonStyle},
        },
    },
    protocol::{Assignment, GameId, TournamentNotice, TournamentSummary},
};

pub fn plugin(app: &mut App) {
    app.add_observer(tell);
    app.add_systems(EguiPrimaryContextPass, add_banners.in_set(DrawSystems::Banners));
}

fn tell(event: On<FromHost>, mut gui: Gui, session: SessionView) {
    match &**event {
        ClientEvent::Tournament(TournamentEvent::Notice(notice)) => {
            let is_own_act =
                matches!(&notice.by, Actor::Organiser(name) if session.client.is_me(name));
            if must_be_seen(notice) && !is_own_act {
                gui.warn(notice.clone());
            } else {
                gui.inform(notice.clone());
            }
        }
        ClientEvent::Tournament(TournamentEvent::Listed(before)) => {
            for summary in &session.tournaments().list {
                let is_known =
                    |old: &TournamentSummary| old.id == summary.id && old.round == summary.round;
                if summary.phase == Phase::Playing && !before.iter().any(is_known) {
                    tell_of_round(&mut gui, summary);
                }
            }
        }
        _ => {}
    }
}

/// A change to a player's score or place must outlast the start of their next game.
fn must_be_seen(told: &TournamentNotice) -> bool {
    matches!(
        told.notice,
        Notice::Scored { .. }
            | Notice::Attends(..)
            | Notice::UsesRealBoard(..)
            | Notice::Moderated(..)
    )
}

/// A player with a game on the host is taken to it, and needs no telling.
fn tell_of_round(gui: &mut Gui, summary: &TournamentSummary) {
    match summary.own.map(|own| own.assignment) {
        Some(Assignment::Bye) => {
            gui.inform(titled(summary, phrase!("tourney-own-bye", round = summary.round)));
            gui.call_player();
        }
        Some(Assignment::RealBoard(_)) => gui.call_player(),
        Some(Assignment::Free | Assignment::Game(..)) | None => {}
    }
}

fn titled(summary: &TournamentSummary, text: Phrase) -> Phrase {
    phrase!("pair", first = summary.setup.settings.title.as_str(), second = text)
}

fn add_banners(
    session: SessionView,
    navigation: Res<Navigation>,
    shown: Res<ShownTournament>,
    mut banners: ResMut<Banners>,
) {
    let screen = navigation.screen();
    if !session.connection.is_reachable() || screen == Screen::Projector {
        return;
    }
    for summary in &session.tournaments().list {
        let Some(own) = summary.own else { continue };
        match own.assignment {
            Assignment::Game(board, id) => {
                let seated = session.game().filter(|game| game.current.id == id);
                // The desk shows the clock of a game beneath it.
                let is_in_sight = matches!(screen, Screen::Game | Screen::Desk);
                if seated.is_none_or(|game| game.is_playing() && !is_in_sight) {
                    let place = titled(summary, board_name(board));
                    let card = OwnGame { id, place, clock: seated.and_then(OwnClock::of) };
                    banners.add(BannerSlot::Game, move |ui, cx| card.show(ui, cx));
                }
            }
            Assignment::RealBoard(board) => {
                let text = phrase!("tourney-own-real-board", place = board_name(board));
                let text = titled(summary, text);
                banners.add(BannerSlot::Game, move |ui, cx| say_in_card(ui, cx, text));
            }
            Assignment::Free | Assignment::Bye => {}
        }
        let has_countdown =
            shown.0 == Some(summary.id) && matches!(screen, Screen::Tournament | Screen::Desk);
        if own.attendance == Attendance::Playing
            && !has_countdown
            && let Some(left) = session.tournaments().countdown(summary.id)
        {
            let summary = summary.clone();
            banners.add(BannerSlot::Game, move |ui, cx| {
                let time = clock::face(cx.seconds(left, true));
                let round = summary.round.saturating_add(1);
                let text = phrase!("tourney-countdown", round = round, time = time);
                say_in_card(ui, cx, titled(&summary, text));
            });
        }
    }
}

fn say_in_card(ui: &mut Ui, cx: &UiContext, text: Phrase) {
    widgets::card(ui, Some(cx.colors.accent), |ui| sidebar::paragraph(ui, cx.say(text)));
}

/// The player's game, while they look at something else.
struct OwnGame {
    id: GameId,
    place: Phrase,
    /// `None` if they have left the table.
    clock: Option<OwnClock>,
}

struct OwnClock {
    left: Duration,
    is_running: bool,
}

impl OwnClock {
    fn of(game: GameView) -> Option<OwnClock> {
        let left = game.live.time_left(*game.seats.first()?, game.turn.seat)?;
        Some(OwnClock { left, is_running: game.is_our_turn() && game.live.is_running() })
    }
}

impl OwnGame {
    fn show(self, ui: &mut Ui, cx: &mut UiContext) {
        let state = match self.clock {
            Some(OwnClock { left, is_running: true }) => {
                let time = clock::face(cx.seconds(left, true));
                phrase!("pair", first = phrase!("turn-yours"), second = time)
            }
            _ => phrase!("tourney-own-game"),
        };
        widgets::card(ui, Some(cx.colors.accent), |ui| {
            widgets::line(ui, widgets::muted(cx.say(self.place)));
            sidebar::paragraph(ui, cx.say(state));
            let sit = cx.button(ButtonStyle::Primary, phrase!("tourney-to-board")).icon(icon::PLAY);
            cx.show(ui, sit, TournamentCommand::Sit(self.id));
        });
    }
}
