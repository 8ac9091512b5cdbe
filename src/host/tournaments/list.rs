//! Sends the list of tournaments: at once to those whom a change concerns, and in time to the rest.

use std::{cmp::Reverse, mem, time::Duration};

use bevy::prelude::*;

use super::state::{HostedTournament, Tournaments};
use crate::{
    host::{lobby::Lobby, outbox::Outbox, subscriptions::pause_for},
    protocol::{HostMessage, MAX_LISTED_TOURNAMENTS, OwnEntry, TournamentId, TournamentSummary},
    runtime::NextWakeup,
};

pub fn send_lists(
    lobby: ResMut<Lobby>,
    mut outbox: ResMut<Outbox>,
    mut wakeup: ResMut<NextWakeup>,
    tournaments: Res<Tournaments>,
    time: Res<Time<Real>>,
    mut next_for_all: Local<Duration>,
) {
    let Lobby { members, subscriptions, .. } = lobby.into_inner();
    let now = time.elapsed();
    let mut owed = mem::take(&mut subscriptions.owed_list);
    if subscriptions.is_list_stale {
        if now >= *next_for_all || owed.len() == members.len() {
            owed.extend(members.keys().copied());
            subscriptions.is_list_stale = false;
            *next_for_all = now + pause_for(members.len());
        } else {
            wakeup.within(next_for_all.saturating_sub(now));
        }
    }
    if owed.is_empty() || tournaments.all.is_empty() {
        return;
    }
    let listed = listed(&tournaments);
    let common: Vec<TournamentSummary> =
        listed.iter().map(|&(id, hosted)| hosted.summary(id, now)).collect();
    for player in owed {
        let Some(member) = members.get(&player) else { continue };
        let mut list = common.clone();
        for (summary, (_, hosted)) in list.iter_mut().zip(&listed) {
            let entry = hosted.find(&member.user.key);
            summary.own = entry.and_then(|entry| OwnEntry::of(&hosted.tournament, entry));
        }
        outbox.tell(player, HostMessage::Tournaments(list));
    }
}

/// The open ones, oldest first, and then those in which something happened last.
fn listed(tournaments: &Tournaments) -> Vec<(TournamentId, &HostedTournament)> {
    let all = tournaments.all.iter().map(|(&id, hosted)| (id, hosted));
    let mut over: Vec<_> = all.filter(|(_, hosted)| !hosted.is_open()).collect();
    over.sort_by_key(|&(id, hosted)| Reverse((hosted.tournament.log().last().map(|it| it.at), id)));
    tournaments.open().chain(over).take(MAX_LISTED_TOURNAMENTS).collect()
}
