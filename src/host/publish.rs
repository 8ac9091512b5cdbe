//! Hands each game's new facts to the store and to its table, and counts the results.

use bevy::prelude::*;
use tengen_rules::Reason;

use super::{
    accounts::Accounts,
    lobby::Lobby,
    outbox::Outbox,
    presence::have_both_acted,
    store::{Entry, Row},
    tables::{Table, vacate},
};
use crate::{
    game::{Board, LiveStatus, Log, Turn},
    protocol::{Fact, GameId, HostMessage, Seat},
    runtime::seconds_since_1970,
};

pub fn publish_facts(
    mut games: Query<(&GameId, &Log, &Board, &Turn, &mut Table), Changed<Log>>,
    (mut lobby, mut accounts, mut outbox): (ResMut<Lobby>, ResMut<Accounts>, ResMut<Outbox>),
) {
    for (&game, log, board, turn, mut table) in &mut games {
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
            // The first fact went out with the seats.
            for subscriber in table.subscribers.iter().filter(|_| index > 0) {
                outbox.tell(subscriber.player, HostMessage::Fact(game, fact.clone()));
            }
            let Fact::Ended(outcome) = fact else { continue };
            Seat::BOTH
                .into_iter()
                .filter_map(|seat| table.holder(seat))
                .for_each(|id| lobby.set_playing(id, None));
            lobby.is_stale = true;
            if outcome.reason == Reason::Aborted {
                let players = table.keys.iter().flatten().cloned().collect();
                outbox.store(Entry::Erase { game, players });
            } else if let ([Some(first), Some(second)], false) =
                (&table.keys, outcome.reason == Reason::Expired)
            {
                let is_rated = log.setup().rated && have_both_acted(board.game());
                let winner = outcome.winner.map(|color| turn.seat_of(color));
                accounts.count_game([first, second], log.setup(), winner, is_rated, &mut outbox);
            }
        }
        table.published = log.len();
    }
}

pub fn publish_statuses(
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
pub fn clear_adjourned_seats(
    games: Query<(Ref<Log>, &Table), Changed<Log>>,
    mut commands: Commands,
) {
    let just_put_by =
        games.iter().filter(|(log, _)| !log.is_added() && log.last() == Some(&Fact::Adjourned));
    for player in
        just_put_by.flat_map(|(_, table)| Seat::BOTH.map(|seat| table.holder(seat))).flatten()
    {
        commands.queue(move |world: &mut World| drop(vacate(world, player)));
    }
}
