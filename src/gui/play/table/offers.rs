//! What waits for a player's decision: the opponent's offer or absence, or a game's first steps.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use tengen_rules::Seat;
use tengen_text::{Phrase, phrase};

use crate::{
    gui::{
        app::DrawSystems,
        play::commands::PlayCommand,
        session::SessionView,
        ui::{
            BannerSlot, Banners, UiContext, clock, sidebar, terms,
            widgets::{self, ButtonStyle},
        },
    },
    protocol::{Action, Offer},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, add_banners.in_set(DrawSystems::Banners));
}

fn add_banners(session: SessionView, mut banners: ResMut<Banners>) {
    let Some(game) = session.game().filter(|_| session.connection.is_reachable()) else { return };
    let name = |seat: Seat| terms::participant_name(&game.players[seat as usize]);
    let status = game.live.status;
    if let Some(left) = game.live.time_to_abort() {
        let awaited = (!game.is_our_turn()).then(|| name(game.turn.seat));
        banners.add(BannerSlot::Game, move |ui, cx| abort_countdown(ui, cx, left, awaited));
    }
    let is_paired = game.log.tournament().is_some();
    // In a tournament no seat is held and no win is claimed: the clock decides.
    if let Some(absence) = status.absence.filter(|_| is_paired && game.outcome.is_none()) {
        let text = phrase!("tourney-away", name = name(absence.seat));
        banners.add(BannerSlot::Game, |ui, cx| {
            widgets::card(ui, Some(cx.colors.hovered), |ui| sidebar::paragraph(ui, cx.say(text)));
        });
    }
    if let Some(absence) = status.absence.filter(|_| !is_paired) {
        let away = Away {
            name: name(absence.seat),
            left: game.live.hold_left().unwrap_or_default(),
            is_counting: absence.is_counting,
            is_before_start: status.may_abort,
            may_claim: absence.held_ms == 0 && game.seats.contains(&absence.seat.other()),
        };
        banners.add(BannerSlot::Game, |ui, cx| {
            widgets::card(ui, Some(cx.colors.accent), |ui| away.show(ui, cx));
        });
    } else if let Some((from, offer)) = status.offer.filter(|_| !game.seats.is_empty()) {
        if game.seats.contains(&from) {
            let text = phrase!("offer-waiting", name = name(from.other()));
            banners.add(BannerSlot::Game, |ui, cx| {
                widgets::card(ui, Some(cx.colors.hovered), |ui| {
                    sidebar::paragraph(ui, cx.say(text))
                });
            });
        } else {
            let name = name(from);
            banners.add(BannerSlot::Game, move |ui, cx| {
                widgets::card(ui, Some(cx.colors.accent), |ui| offered(ui, cx, offer, name));
            });
        }
    }
}

/// `awaited` names the player who must act, unless that is us.
fn abort_countdown(ui: &mut Ui, cx: &mut UiContext, left: Duration, awaited: Option<Phrase>) {
    let time = clock::face(cx.seconds(left, true));
    let outline = if awaited.is_some() { cx.colors.hovered } else { cx.colors.accent };
    let text = match awaited {
        Some(name) => phrase!("abort-countdown", name = name, time = time),
        None => phrase!("abort-countdown-yours", time = time),
    };
    widgets::card(ui, Some(outline), |ui| sidebar::paragraph(ui, cx.say(text)));
}

fn offered(ui: &mut Ui, cx: &mut UiContext, offer: Offer, name: Phrase) {
    let question = match offer {
        Offer::Draw => phrase!("offered-draw", name = name),
        Offer::TakeBack => phrase!("offered-take-back", name = name),
        Offer::Adjourn => phrase!("offered-adjourn", name = name),
        Offer::Hints => phrase!("offered-hints", name = name),
    };
    sidebar::paragraph(ui, cx.say(question));
    let answers = [
        (cx.button(ButtonStyle::Plain, phrase!("decline")), PlayCommand::Request(Action::Decline)),
        (
            cx.button(ButtonStyle::Primary, phrase!("accept")),
            PlayCommand::Request(Action::Accept(offer)),
        ),
    ];
    cx.show_row(ui, answers);
}

/// A player who has lost their connection.
struct Away {
    name: Phrase,
    /// How long their seat is still held.
    left: Duration,
    is_counting: bool,
    is_before_start: bool,
    may_claim: bool,
}

impl Away {
    fn show(self, ui: &mut Ui, cx: &mut UiContext) {
        let name = self.name;
        let time = clock::face(cx.seconds(self.left, self.is_counting));
        let text = if self.is_before_start {
            phrase!("away-before-start", name = name)
        } else if self.may_claim {
            phrase!("away-too-long", name = name)
        } else if self.is_counting {
            phrase!("away-held", name = name, time = time)
        } else {
            phrase!("away-not-counting", name = name, time = time)
        };
        sidebar::paragraph(ui, cx.say(text));
        if self.may_claim && !self.is_before_start {
            let adjourn = PlayCommand::Request(Action::Offer(Offer::Adjourn));
            let answers = [
                (cx.button(ButtonStyle::Plain, phrase!("adjourn")), adjourn),
                (
                    cx.button(ButtonStyle::Primary, phrase!("claim-win")),
                    PlayCommand::Request(Action::ClaimWin),
                ),
            ];
            cx.show_row(ui, answers);
        }
    }
}
