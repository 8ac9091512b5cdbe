//! Hands each game's new facts to the store and to its table, and counts the results.

use bevy::prelude::*;
use tengen_rules::Reason;

use super::{
    accounts::Accounts,
    lobby::Lobby,
    missed,
    outbox::Outbox,
    presence::have_both_acted,
    schedule::HostSystems,
    seating::vacate,
    store::{Entry, Row},
    tables::Table,
};
use crate::{
    game::{Board, LiveStatus, Log, Turn},
    protocol::{Fact, GameId, HostMessage},
    runtime::seconds_since_1970,
};

/// The end of this tournament game has been handed to the store in this update.
#[derive(Message)]
pub struct TournamentGameEnded(pub Entity);

pub fn plugin(app: &mut App) {
    app.add_message::<TournamentGameEnded>();
    let systems = (publish_facts, publish_statuses, clear_adjourned_seats);
    app.add_systems(Update, systems.chain().in_set(HostSystems::PublishGames));
}

fn publish_facts(
    mut games: Query<(Entity, &GameId, &Log, &Board, &Turn, &mut Table), Changed<Log>>,
    mut lobby: ResMut<Lobby>,
    mut accounts: ResMut<Accounts>,
    mut outbox: ResMut<Outbox>,
    mut ended: MessageWriter<TournamentGameEnded>,
    clock: Res<Time<Real>>,
) {
    for (entity, &game, log, board, turn, mut table) in &mut games {
        lobby.are_live_games_stale |= table.is_online;
        for (index, fact) in log.iter().enumerate().skip(table.published) {
            let time = seconds_since_1970();
            table.played_at = time;
            outbox.store(Entry::Fact(Row {
                game,
                index,
                is_online: table.is_online,
                time,
                fact: fact.clone(),
            }));
            // The header went out with the seats.
            for subscriber in table.subscribers.iter().filter(|_| index >= log.header_length()) {
                outbox.tell(subscriber.player, HostMessage::Fact(game, fact.clone()));
            }
            let Fact::Ended(outcome) = fact else { continue };
            for player in table.holders() {
                lobby.set_playing(player, None);
            }
            lobby.is_stale = true;
            if log.tournament().is_some() {
                ended.write(TournamentGameEnded(entity));
            }
            if outcome.reason == Reason::Aborted {
                let players = table.keys.iter().flatten().cloned().collect();
                outbox.store(Entry::Erase { game, players });
                continue;
            }
            let now = clock.elapsed();
            missed::note_end(game, outcome.reason, &table, &mut lobby, &mut outbox, now);
            if !matches!(outcome.reason, Reason::Expired | Reason::DoubleForfeit)
                && let [Some(first), Some(second)] = &table.keys
            {
                let is_rated = log.setup().rated
                    && outcome.reason != Reason::Adjudicated
                    && have_both_acted(board.game());
                let winner = outcome.winner.map(|color| turn.seat_of(color));
                let ratings = accounts.count_game(
                    [first, second],
                    log.setup(),
                    winner,
                    is_rated,
                    &mut outbox,
                );
                if is_rated {
                    table.ratings = ratings;
                    for subscriber in &table.subscribers {
                        outbox.tell(subscriber.player, HostMessage::SeatRatings(game, ratings));
                    }
                }
            }
        }
        table.published = log.len();
    }
}

fn publish_statuses(
    mut games: Query<(&GameId, &LiveStatus, &mut Table)>,
    mut outbox: ResMut<Outbox>,
) {
    for (&game, live, mut table) in &mut games {
        for subscriber in table.subscribers.iter_mut().filter(|subscriber| subscriber.needs_status)
        {
            subscriber.needs_status = false;
            outbox.tell(subscriber.player, HostMessage::Status(game, live.status));
        }
    }
}

/// Players who stayed at a game that was just adjourned would resume it at once.
fn clear_adjourned_seats(games: Query<(Ref<Log>, &Table), Changed<Log>>, mut commands: Commands) {
    for (log, table) in &games {
        if !log.is_added() && log.last() == Some(&Fact::Adjourned) {
            for player in table.holders() {
                commands.queue(move |world: &mut World| {
                    vacate(world, player);
                });
            }
        }
    }
}
