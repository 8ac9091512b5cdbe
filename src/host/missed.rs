//! A game that ends while one of its players is away is kept for them until they next join.

use std::time::Duration;

use bevy::prelude::*;
use tengen_rules::{Reason, Seat};

use super::{
    lobby::{Lobby, Member, in_lobby},
    outbox::Outbox,
    store::{Entry, MissedGame},
    tables::Table,
};
use crate::{
    net::ConnectionId,
    protocol::{GameId, HostMessage},
};

/// Silence takes a while to notice, so what was sent this long before may not have arrived.
const IN_DOUBT: Duration = Duration::from_secs(4);

/// Notes who has not heard that a game has ended for this reason.
pub fn note_end(
    game: GameId,
    reason: Reason,
    table: &Table,
    lobby: &mut Lobby,
    outbox: &mut Outbox,
    now: Duration,
) {
    for seat in Seat::BOTH {
        let Some(key) = &table.keys[seat as usize] else { continue };
        // Somebody who is in the lobby and has lost by leaving has walked away from the table.
        let has_walked_away = reason == Reason::Left && lobby.find(key).is_some();
        match table.holder(seat).and_then(|player| lobby.members.get_mut(&player)) {
            Some(member) => note_sent(member, game, outbox, now),
            None if has_walked_away => {}
            None => outbox.store(Entry::Missed(key.clone(), game)),
        }
    }
}

fn note_sent(member: &mut Member, game: GameId, outbox: &mut Outbox, now: Duration) {
    if member.is_silent {
        outbox.store(Entry::Missed(member.user.key.clone(), game));
    } else {
        forget_old_ends(member, now);
    }
    member.ends_sent.push((game, now));
}

fn forget_old_ends(member: &mut Member, now: Duration) {
    member.ends_sent.retain(|&(_, sent_at)| now <= sent_at + IN_DOUBT);
}

/// A connection that is heard again delivers all that was sent on it.
pub fn set_silent(world: &mut World, player: ConnectionId, is_silent: bool) {
    let now = world.resource::<Time<Real>>().elapsed();
    in_lobby(world, |lobby, outbox| {
        let Some(member) = lobby.members.get_mut(&player) else { return };
        if std::mem::replace(&mut member.is_silent, is_silent) == is_silent {
            return;
        }
        if is_silent {
            forget_old_ends(member, now);
            for &(game, _) in &member.ends_sent {
                outbox.store(Entry::Missed(member.user.key.clone(), game));
            }
        } else {
            for (game, _) in member.ends_sent.drain(..) {
                outbox.store(Entry::Delivered(member.user.key.clone(), game));
            }
        }
    });
}

/// Sends a player what the store has kept for them, unless they have gone again.
pub fn deliver(world: &mut World, player: ConnectionId, key: &str, games: Vec<MissedGame>) {
    let now = world.resource::<Time<Real>>().elapsed();
    in_lobby(world, |lobby, outbox| {
        // The owner's connection is the same under any name.
        let member = lobby.members.get_mut(&player).filter(|member| member.user.key == key);
        let Some(member) = member else { return };
        for MissedGame { game, seat, log, played_at } in games {
            outbox.tell(player, HostMessage::Missed { seat, log, played_at });
            outbox.store(Entry::Delivered(key.to_owned(), game));
            note_sent(member, game, outbox, now);
        }
    });
}
