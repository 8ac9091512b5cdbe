//! What waits for a player's decision: the opponent's offer or absence, or a game's first steps.

use bevy_egui::egui::Ui;
use tengen_text::{Phrase, phrase};

use super::{Game, Page, clock, frame::paragraph, terms};
use crate::{
    gui::{
        desk::{Intent, Network},
        widgets::{self, Look},
    },
    protocol::{Absence, Action, Offer, Seat},
};

pub fn has_any(page: &Page, game: Game) -> bool {
    let status = game.standing.status;
    let is_current = !page.desk.is_reconnecting && page.desk.network != Network::CutOff;
    let has_offer = status.offer.is_some() && !seats(page).is_empty();
    is_current && (has_offer || status.absence.is_some() || status.aborts_in_ms.is_some())
}

fn seats<'a>(page: &Page<'a>) -> &'a [Seat] {
    page.session.current_game.as_ref().map_or(&[], |current| &current.seats)
}

pub fn show(ui: &mut Ui, page: &mut Page, game: Game) {
    let name = |seat: Seat| terms::participant_name(&game.players[seat as usize]);
    if let Some(left) = game.standing.time_to_abort() {
        let time = clock::face(page.seconds(left, true));
        let (outline, words) = if seats(page).contains(&game.turn.seat) {
            (page.colors.accent, phrase!("abort-countdown-yours", time = time))
        } else {
            (
                page.colors.hovered,
                phrase!("abort-countdown", name = name(game.turn.seat), time = time),
            )
        };
        widgets::card(ui, Some(outline), |ui| paragraph(ui, page.say(words)));
    }
    let offer = game.standing.status.offer.filter(|_| !seats(page).is_empty());
    match (game.standing.status.absence, offer) {
        (Some(absence), _) => widgets::card(ui, Some(page.colors.accent), |ui| {
            away(ui, page, game, absence, name(absence.seat))
        }),
        (None, Some((from, _))) if seats(page).contains(&from) => {
            widgets::card(ui, Some(page.colors.hovered), |ui| {
                paragraph(ui, page.say(phrase!("offer-waiting", name = name(from.other()))))
            });
        }
        (None, Some((from, offer))) => widgets::card(ui, Some(page.colors.accent), |ui| {
            let name = name(from);
            let question = match offer {
                Offer::Draw => phrase!("offered-draw", name = name),
                Offer::TakeBack => phrase!("offered-take-back", name = name),
                Offer::Adjourn => phrase!("offered-adjourn", name = name),
                Offer::Hints => phrase!("offered-hints", name = name),
            };
            paragraph(ui, page.say(question));
            choose(
                ui,
                page,
                (phrase!("decline"), Action::Decline),
                (phrase!("accept"), Action::Accept(offer)),
            );
        }),
        (None, None) => {}
    }
}

fn away(ui: &mut Ui, page: &mut Page, game: Game, absence: Absence, name: Phrase) {
    let seconds = page.seconds(game.standing.hold_left().unwrap_or_default(), absence.is_counting);
    let time = clock::face(seconds);
    if game.standing.status.may_abort {
        paragraph(ui, page.say(phrase!("away-before-start", name = name)));
    } else if absence.held_ms == 0 && seats(page).contains(&absence.seat.other()) {
        paragraph(ui, page.say(phrase!("away-too-long", name = name)));
        choose(
            ui,
            page,
            (phrase!("adjourn"), Action::Offer(Offer::Adjourn)),
            (phrase!("claim-win"), Action::ClaimWin),
        );
    } else if absence.is_counting {
        paragraph(ui, page.say(phrase!("away-held", name = name, time = time)));
    } else {
        paragraph(ui, page.say(phrase!("away-not-counting", name = name, time = time)));
    }
}

fn choose(ui: &mut Ui, page: &mut Page, plain: (Phrase, Action), primary: (Phrase, Action)) {
    ui.columns_const(|[left, right]| {
        page.offer(left, page.button(Look::Plain, plain.0), Intent::Request(plain.1));
        page.offer(right, page.button(Look::Primary, primary.0), Intent::Request(primary.1));
    });
}
