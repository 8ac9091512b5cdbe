//! Keeps the games that ended while the player was away.

use bevy::prelude::*;
use tengen_rules::{Reason, Seat};
use tengen_text::phrase;

use super::LibraryState;
use crate::{
    client::ClientEvent,
    game::{self, Board, Log, Outcome, Turn},
    gui::{
        records::to_record::{PlayedGame, played_to_record},
        session::FromHost,
        ui::{Gui, terms},
    },
    protocol::GameId,
};

struct MissedGame {
    game: Entity,
    seat: Seat,
    played_at: i64,
}

pub fn plugin(app: &mut App) {
    app.add_observer(replay);
}

fn replay(event: On<FromHost>, mut commands: Commands) {
    let ClientEvent::MissedGame { seat, log, played_at } = &**event else { return };
    let (seat, log, played_at) = (*seat, log.clone(), *played_at);
    commands.queue(move |world: &mut World| {
        let Ok(game) = game::spawn(world, GameId(0), &log) else { return };
        world.commands().run_system_cached_with(keep, MissedGame { game, seat, played_at });
        world.flush();
        world.despawn(game);
    });
}

fn keep(
    In(missed): In<MissedGame>,
    mut gui: Gui,
    library: Res<LibraryState>,
    games: Query<(&Board, &Log, &Turn, &Outcome)>,
) {
    let Ok((board, log, turn, outcome)) = games.get(missed.game) else { return };
    if outcome.is_aborted() {
        return;
    }
    let ended = jiff::Timestamp::from_second(missed.played_at);
    let ended = ended.unwrap_or_else(|_| jiff::Timestamp::now());
    let played = PlayedGame { board, log, turn, outcome: Some(outcome), ended };
    let record = played_to_record(played, &gui.settings, gui.language());
    let key = log.identity().map(|identity| identity.to_string());
    library.change(&mut gui, move |library| library.keep(&record, key.as_deref()));

    let name = terms::participant_name(&log.setup().players[missed.seat.other() as usize]);
    let result = match outcome.winner.map(|color| turn.seat_of(color)) {
        Some(winner) if winner == missed.seat => phrase!("history-won", name = name),
        Some(_) => phrase!("history-lost", name = name),
        None if outcome.reason == Reason::DoubleForfeit => phrase!("tourney-double-forfeit"),
        None => phrase!("history-drew", name = name),
    };
    // A passing notice would go as soon as the player is seated.
    gui.warn(phrase!("missed-game", result = result));
}
