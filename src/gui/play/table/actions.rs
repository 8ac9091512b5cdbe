//! The buttons under a game.

use egui_phosphor::regular as icon;
use tengen_rules::{Color, FoulPolicy, Reason, Rule, Step};
use tengen_text::{Phrase, phrase};

use super::TableView;
use crate::{
    gui::{
        analysis::ReviewCommand,
        play::{
            aid::Aid,
            commands::{PlayCommand, next_level},
        },
        tournament::TournamentCommand,
        ui::{Navigate, Screen, action_bar::BarButton, widgets::ButtonStyle},
    },
    protocol::{Action, ClientMessage, Offer, Participant, TournamentId},
};

/// From the top. A row may be empty.
pub fn rows(game: TableView) -> Vec<Vec<BarButton>> {
    if !game.connection.is_reachable() {
        let menu = BarButton::new(icon::HOUSE, phrase!("to-menu"), Navigate::BackTo(Screen::Menu));
        return vec![Vec::from_iter(review(game)), vec![menu]];
    }
    let is_live = game.is_playing() && !game.live.status.is_adjourned;
    let mut rows = match (game.connection.is_online(), game.outcome) {
        (true, _) if let Some(place) = game.log.tournament() => {
            in_tournament(game, place.tournament, is_live)
        }
        (true, _) if is_live => vec![networked(game)],
        (true, _) => networked_at_rest(game),
        (false, None) => local(game),
        (false, Some(_)) => local_ended(game),
    };
    if is_live && game.board.rules().rule == Rule::Renju && !game.board.game().is_in_opening() {
        rows.insert(0, renju(game));
    }
    rows
}

fn request(icon: &'static str, name: Phrase, action: Action) -> BarButton {
    BarButton::new(icon, name, PlayCommand::Request(action))
}

fn renju(game: TableView) -> Vec<BarButton> {
    let may_pass = game.is_our_turn() && game.board.game().check(Step::Pass).is_ok();
    let pass = request(icon::SKIP_FORWARD, phrase!("pass"), Action::Take(Step::Pass));
    let mut row = vec![pass.enabled(may_pass)];
    // The claim is there whether or not there is a foul, which would otherwise be given away.
    if game.board.rules().fouls == FoulPolicy::Claim
        && game.seats.contains(&game.turn.seat_of(Color::White))
    {
        row.push(request(icon::GAVEL, phrase!("claim-foul"), Action::ClaimFoul));
    }
    row
}

fn networked(game: TableView) -> Vec<BarButton> {
    let status = game.live.status;
    let faces_ai = game.players.iter().any(|player| matches!(player, Participant::Ai(_)));
    let hint = if status.allows_hints {
        hint(game)
    } else {
        request(icon::LIGHTBULB, phrase!("offer-hints"), Action::Offer(Offer::Hints))
            .enabled(!game.log.setup().rated)
    };
    let give_up =
        if status.may_abort { request(icon::X, phrase!("abort"), Action::Abort) } else { resign() };
    let buttons = [
        undo(game, phrase!("offer-take-back")),
        hint,
        request(icon::PAUSE, phrase!("offer-adjourn"), Action::Offer(Offer::Adjourn)),
        request(icon::HANDSHAKE, phrase!("offer-draw"), Action::Offer(Offer::Draw))
            .enabled(!faces_ai),
        give_up,
    ];
    buttons.into_iter().map(|button| button.style(ButtonStyle::Icon)).collect()
}

/// A round must not stall, so there is no abort, adjournment, take-back, hint or rematch.
fn in_tournament(game: TableView, id: TournamentId, is_live: bool) -> Vec<Vec<BarButton>> {
    let page = BarButton::new(icon::RANKING, phrase!("tourney"), TournamentCommand::Open(id));
    let desk = game.client.tournaments.is_organiser.then(|| {
        let open = TournamentCommand::OpenDesk(id);
        BarButton::new(icon::CLIPBOARD_TEXT, phrase!("tourney-organise"), open)
    });
    if !is_live {
        let others = review(game).into_iter().chain(desk).collect();
        return vec![others, vec![page.style(ButtonStyle::Primary)]];
    }
    let draw = request(icon::HANDSHAKE, phrase!("offer-draw"), Action::Offer(Offer::Draw));
    let buttons = [page].into_iter().chain(desk).chain([draw, resign()]);
    vec![buttons.map(|button| button.style(ButtonStyle::Icon)).collect()]
}

fn networked_at_rest(game: TableView) -> Vec<Vec<BarButton>> {
    let mut buttons: Vec<BarButton> = Vec::new();
    if let Some((opponent, _)) = game.client.rematch(game.log).filter(|_| game.outcome.is_some()) {
        let is_offered = game.client.challenges.iter().any(|open| open.to == opponent);
        buttons.push(rematch().style(ButtonStyle::Primary).enabled(!is_offered));
    }
    buttons.extend(review(game));
    if game.connection.is_friend_game() {
        // There is no lobby from which to sit down again.
        if game.is_playing() {
            let sit = ClientMessage::Sit(game.current.id);
            buttons.push(BarButton::new(icon::PLAY, phrase!("resume"), sit));
        }
        buttons.push(BarButton::new(icon::HOUSE, phrase!("to-menu"), PlayCommand::Back));
    } else {
        let back = Navigate::BackTo(Screen::Lobby);
        buttons.push(BarButton::new(icon::USERS, phrase!("to-lobby"), back));
    }
    buttons.into_iter().map(|button| vec![button]).collect()
}

fn local(game: TableView) -> Vec<Vec<BarButton>> {
    vec![vec![undo(game, phrase!("undo")), hint(game)], vec![new_game(), resign()]]
}

fn local_ended(game: TableView) -> Vec<Vec<BarButton>> {
    let next = next_level(*game).map(|level| {
        let name = phrase!("next-level", level = u8::from(level));
        BarButton::new(icon::TREND_UP, name, PlayCommand::NextLevel).style(ButtonStyle::Primary)
    });
    let style = if next.is_some() { ButtonStyle::Plain } else { ButtonStyle::Primary };
    vec![
        vec![undo(game, phrase!("undo")), new_game()],
        review(game).into_iter().chain([rematch().style(style)]).collect(),
        Vec::from_iter(next),
    ]
}

fn undo(game: TableView, name: Phrase) -> BarButton {
    let has_resigned = game.outcome.is_some_and(|outcome| outcome.reason == Reason::Resigned);
    BarButton::new(icon::ARROW_U_UP_LEFT, name, PlayCommand::AskForAid(Aid::Undo))
        .enabled(game.has_moved() && !has_resigned)
}

fn hint(game: TableView) -> BarButton {
    BarButton::new(icon::LIGHTBULB, phrase!("hint"), PlayCommand::AskForAid(Aid::Hint))
        .enabled(game.may_have_hint)
}

fn resign() -> BarButton {
    BarButton::new(icon::FLAG, phrase!("resign"), PlayCommand::AskToResign)
}

fn new_game() -> BarButton {
    BarButton::new(icon::PLUS, phrase!("new-game"), Navigate::Replace(Screen::NewGame))
}

fn rematch() -> BarButton {
    BarButton::new(icon::ARROWS_CLOCKWISE, phrase!("rematch"), PlayCommand::Rematch)
}

/// `None` until the game has a result.
fn review(game: TableView) -> Option<BarButton> {
    let has_result = game.outcome.is_some_and(|outcome| !outcome.is_aborted());
    has_result
        .then(|| BarButton::new(icon::CHART_LINE_UP, phrase!("review"), ReviewCommand::ReviewGame))
}
