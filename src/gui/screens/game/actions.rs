//! The buttons under a game.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_rules::{Color, FoulPolicy, Reason, Rule, Step};
use tengen_text::phrase;

use super::{Game, Page};
use crate::{
    gui::{
        coach::Plea,
        desk::{Intent, Network, Question, Screen},
        widgets::{Button, Look},
    },
    protocol::{Action, Offer, Participant, Seat},
};

pub fn show(ui: &mut Ui, page: &mut Page, game: Game, seats: &[Seat]) {
    let is_live = game.outcome.is_none() && !game.standing.status.is_adjourned && !seats.is_empty();
    if page.desk.network == Network::CutOff || page.desk.is_reconnecting {
        return page.offer(ui, page.button(Look::Plain, phrase!("to-menu")), Intent::Back);
    }
    let rules = game.board.rules();
    // The claim is there whether or not there is a foul, which would otherwise be given away.
    let may_claim =
        rules.fouls == FoulPolicy::Claim && seats.contains(&game.turn.seat_of(Color::White));
    if is_live && rules.rule == Rule::Renju && !game.board.game().is_in_opening() {
        let may_pass =
            seats.contains(&game.turn.seat) && game.board.game().check(Step::Pass).is_ok();
        ui.columns(1 + usize::from(may_claim), |columns| {
            let pass = page.button(Look::Plain, phrase!("pass")).enabled(may_pass);
            page.offer(
                &mut columns[0],
                if may_claim { pass } else { pass.icon(icon::SKIP_FORWARD) },
                Intent::Request(Action::Take(Step::Pass)),
            );
            if let Some(ui) = columns.get_mut(1) {
                page.offer(
                    ui,
                    page.button(Look::Plain, phrase!("claim-foul")),
                    Intent::Request(Action::ClaimFoul),
                );
            }
        });
    }
    match (page.desk.is_online(), is_live) {
        (true, true) => networked(ui, page, game, seats),
        (true, false) => networked_at_rest(ui, page, game),
        (false, _) => local(ui, page, game, seats),
    }
}

fn networked(ui: &mut Ui, page: &mut Page, game: Game, seats: &[Seat]) {
    let status = game.standing.status;
    let offer = |offer: Offer| Intent::Request(Action::Offer(offer));
    let faces_ai = game.players.iter().any(|player| matches!(player, Participant::Ai(_)));
    let hint = match status.allows_hints {
        true => (phrase!("hint"), Intent::Hint, may_have_hint(game, seats)),
        false => (phrase!("offer-hints"), offer(Offer::Hints), !game.log.setup().rated),
    };
    let give_up = if status.may_abort {
        (icon::X, (phrase!("abort"), Intent::Request(Action::Abort), true))
    } else {
        (icon::FLAG, (phrase!("resign"), Intent::Ask(Question::Resign), true))
    };
    let buttons = [
        (
            icon::ARROW_U_UP_LEFT,
            (phrase!("offer-take-back"), offer(Offer::TakeBack), has_moved(game, seats)),
        ),
        (icon::LIGHTBULB, hint),
        (icon::PAUSE, (phrase!("offer-adjourn"), offer(Offer::Adjourn), true)),
        (icon::HANDSHAKE, (phrase!("offer-draw"), offer(Offer::Draw), !faces_ai)),
        give_up,
    ];
    ui.columns(buttons.len(), |columns| {
        for (ui, (icon, (name, intent, is_enabled))) in columns.iter_mut().zip(buttons) {
            page.offer(ui, page.button(Look::Icon, name).icon(icon).enabled(is_enabled), intent);
        }
    });
}

fn networked_at_rest(ui: &mut Ui, page: &mut Page, game: Game) {
    if let Some((rival, _)) = page.session.rematch(game.log).filter(|_| game.outcome.is_some()) {
        let is_offered = page.session.challenges.iter().any(|open| open.to == rival);
        let rematch = page.button(Look::Primary, phrase!("rematch")).icon(icon::ARROWS_CLOCKWISE);
        page.offer(ui, rematch.enabled(!is_offered), Intent::Rematch);
    }
    if game.outcome.is_some_and(|outcome| !outcome.is_aborted()) {
        let (button, intent) = review(page);
        page.offer(ui, button, intent);
    }
    page.offer(ui, page.button(Look::Plain, phrase!("to-lobby")).icon(icon::USERS), Intent::Back);
}

fn local(ui: &mut Ui, page: &mut Page, game: Game, seats: &[Seat]) {
    let has_resigned = game.outcome.is_some_and(|outcome| outcome.reason == Reason::Resigned);
    let undo = page.button(Look::Plain, phrase!("undo")).icon(icon::ARROW_U_UP_LEFT);
    let undo =
        (undo.enabled(has_moved(game, seats) && !has_resigned), Intent::Request(Action::Undo));
    let new_game = (
        page.button(Look::Plain, phrase!("new-game")).icon(icon::PLUS),
        Intent::Open(Screen::NewGame),
    );
    let rows = if game.outcome.is_some() {
        let rematch = page.button(Look::Primary, phrase!("rematch")).icon(icon::ARROWS_CLOCKWISE);
        vec![vec![undo, new_game], vec![review(page), (rematch, Intent::Rematch)]]
    } else {
        let hint = page.button(Look::Plain, phrase!("hint")).icon(icon::LIGHTBULB);
        let resign = page.button(Look::Plain, phrase!("resign")).icon(icon::FLAG);
        let hint = (hint.enabled(may_have_hint(game, seats)), Intent::Hint);
        vec![vec![undo, hint], vec![new_game, (resign, Intent::Ask(Question::Resign))]]
    };
    for row in rows {
        ui.columns(row.len(), |columns| {
            columns
                .iter_mut()
                .zip(row)
                .for_each(|(ui, (button, intent))| page.offer(ui, button, intent));
        });
    }
}

fn review(page: &Page) -> (Button, Intent) {
    (
        page.button(Look::Plain, phrase!("review")).icon(icon::CHART_LINE_UP),
        Intent::Coach(Plea::ReviewGame),
    )
}

fn has_moved(game: Game, seats: &[Seat]) -> bool {
    game.board.game().steps().iter().any(|taken| seats.contains(&taken.0.into()))
}

fn may_have_hint(game: Game, seats: &[Seat]) -> bool {
    seats.contains(&game.turn.seat) && !game.board.game().is_in_opening()
}
