//! Sends a tournament's log to those who follow it, at a pace that holds up no game.

use std::time::Duration;

use bevy::prelude::*;

use super::state::Tournaments;
use crate::{
    host::{
        lobby::{Lobby, in_lobby},
        outbox::Outbox,
        rate_limiter::RateLimiter,
        store::{StoreRequest, StoredTournament},
        subscriptions::{LogFollower, PAUSE, pause_for},
    },
    net::ConnectionId,
    protocol::{HostMessage, LogPage, Refusal, TournamentId},
    runtime::NextWakeup,
};

/// The most pages in each `PAUSE`, to all followers together. A new round is news to all of them
/// at once, and must not crowd out the seats that go with it.
const MAX_BACKLOG_PAGES: usize = 16;
const MAX_NEWS_PAGES: usize = 50;

/// Starts a log from its beginning, or with `None` stops it.
pub fn follow(
    world: &mut World,
    player: ConnectionId,
    id: Option<TournamentId>,
    now: Duration,
) -> Result<(), Refusal> {
    let mut lobby = world.resource_mut::<Lobby>();
    lobby.subscriptions.logs.remove(&player);
    let Some(tournament) = id else { return Ok(()) };
    lobby.allow_query(player, now)?;
    let follower = LogFollower { tournament, sent: 0, is_behind: false, next_at: now };
    lobby.subscriptions.logs.insert(player, follower);
    if world.resource::<Tournaments>().get(tournament).is_err() {
        world.resource_mut::<Outbox>().ask_store(StoreRequest::Tournament(tournament));
    }
    Ok(())
}

/// Takes up an old tournament that the store has read. If it has none, its followers are refused.
pub fn add_loaded(world: &mut World, id: TournamentId, stored: Option<StoredTournament>) {
    let mut tournaments = world.resource_mut::<Tournaments>();
    if let Some(stored) = stored {
        tournaments.add_stored(id, stored);
    }
    if tournaments.get(id).is_ok() {
        return;
    }
    in_lobby(world, |lobby, outbox| {
        lobby.subscriptions.logs.retain(|&player, follower| {
            if follower.tournament == id {
                outbox.refuse(player, Refusal::TournamentGone);
            }
            follower.tournament != id
        });
    });
}

pub fn send_logs(
    mut lobby: ResMut<Lobby>,
    mut outbox: ResMut<Outbox>,
    mut wakeup: ResMut<NextWakeup>,
    tournaments: Res<Tournaments>,
    time: Res<Time<Real>>,
    mut backlog: Local<RateLimiter>,
    mut news: Local<RateLimiter>,
) {
    let now = time.elapsed();
    let news_pause = pause_for(lobby.subscriptions.logs.len());
    for (&player, follower) in &mut lobby.subscriptions.logs {
        let Ok(hosted) = tournaments.get(follower.tournament) else { continue };
        if follower.sent >= hosted.tournament.log().len() {
            continue;
        }
        if now < follower.next_at {
            wakeup.within(follower.next_at - now);
            continue;
        }
        let has_room = match (follower.sent, follower.is_behind) {
            (0, _) => true,
            (_, true) => backlog.take(MAX_BACKLOG_PAGES, PAUSE, now),
            (_, false) => news.take(MAX_NEWS_PAGES, PAUSE, now),
        };
        if !has_room {
            wakeup.within(PAUSE);
            continue;
        }
        let page =
            LogPage::of(follower.tournament, hosted.terms, &hosted.tournament, follower.sent);
        follower.sent += page.facts.len();
        follower.is_behind = !page.is_last;
        if follower.is_behind {
            follower.next_at = now + PAUSE;
            wakeup.within(PAUSE);
        } else {
            follower.next_at = now + news_pause;
        }
        outbox.tell(player, HostMessage::TournamentLog(page));
    }
}
