//! Who is online, and what they say to one another.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    net::{Ipv6Addr, SocketAddr},
    time::Duration,
};

use bevy::prelude::*;
use tengen_engine::Level;

use super::{
    challenges::Challenges, outbox::Outbox, presence::Route, rate_limiter::RateLimiter,
    source::Source, subscriptions::Subscriptions,
};
use crate::{
    hosting::Limits,
    net::{ConnectionId, PathInfo, shareable_addresses},
    protocol::{
        Browsing, ChallengeEnd, ChatLine, GameId, LobbyPage, Participant, Refusal, Room, Secret,
        clean_chat,
    },
};

const TEN_SECONDS: Duration = Duration::from_secs(10);
/// Far more than a person can click.
const MAX_REQUESTS_IN_TEN_SECONDS: usize = 60;
/// Enough to take a large tournament home, page by page, with no pause.
const MAX_TOURNAMENT_REQUESTS_IN_TEN_SECONDS: usize = 300;

/// Somebody who has been let in.
pub struct AdmittedUser {
    pub name: String,
    pub key: String,
    pub source: Source,
    /// The digest of the secret of the link that they came by.
    pub link: Option<Secret>,
}

pub struct Member {
    pub user: AdmittedUser,
    /// Their networked game in play, and their opponent.
    pub playing: Option<(GameId, Participant)>,
    /// Whether they have a tournament game in play, even if they have left its table.
    pub is_paired: bool,
    pub route: Route,
    pub is_silent: bool,
    pub lag: Duration,
    pub path: Option<PathInfo>,
    /// The games whose ends they were sent lately, and when. They may not have heard.
    pub ends_sent: Vec<(GameId, Duration)>,
    /// What they have asked to see of the lobby.
    pub browsing: Option<Browsing>,
    /// The page that they were last sent.
    pub last_page: Option<LobbyPage>,
    chats: RateLimiter,
    queries: RateLimiter,
    tournament_requests: RateLimiter,
}

impl Member {
    /// The page is sent afresh, even if it has not changed.
    pub fn browse(&mut self, browsing: Browsing) {
        self.browsing = Some(browsing);
        self.last_page = None;
    }
}

/// A member who is looking at the live games.
pub struct Follower {
    /// Whether they have yet to be sent any.
    pub is_new: bool,
}

#[derive(Resource, Default)]
pub struct Lobby {
    pub members: BTreeMap<ConnectionId, Member>,
    by_key: HashMap<String, ConnectionId>,
    pub challenges: Challenges,
    pub ai_levels: BTreeSet<Level>,
    pub is_chat_off: bool,
    /// Whether some page may now look different.
    pub is_stale: bool,
    pub followers: BTreeMap<ConnectionId, Follower>,
    /// Whether a follower may be owed the live games.
    pub are_live_games_stale: bool,
    pub subscriptions: Subscriptions,
}

impl Lobby {
    pub fn find(&self, key: &str) -> Option<ConnectionId> {
        self.by_key.get(key).copied()
    }

    pub fn add(&mut self, id: ConnectionId, user: AdmittedUser) {
        info!("{:?} joined", user.name);
        self.by_key.insert(user.key.clone(), id);
        let own = || {
            let everywhere = SocketAddr::from((Ipv6Addr::UNSPECIFIED, 0));
            shareable_addresses(everywhere).iter().map(SocketAddr::ip).collect()
        };
        let route = if id == ConnectionId::OWNER {
            Route::Window
        } else {
            Route::of_guest(user.source, own)
        };
        let member = Member {
            user,
            route,
            playing: None,
            is_paired: false,
            is_silent: false,
            lag: Duration::ZERO,
            path: None,
            ends_sent: Vec::new(),
            browsing: None,
            last_page: None,
            chats: RateLimiter::default(),
            queries: RateLimiter::default(),
            tournament_requests: RateLimiter::default(),
        };
        self.members.insert(id, member);
        self.subscriptions.owed_list.insert(id);
        self.is_stale = true;
    }

    pub fn remove(&mut self, id: ConnectionId, outbox: &mut Outbox) {
        if let Some(member) = self.members.remove(&id) {
            info!("{:?} left", member.user.name);
            self.by_key.remove(&member.user.key);
            self.followers.remove(&id);
            self.subscriptions.remove(id);
            self.challenges.end_all_of(id, ChallengeEnd::Left, outbox);
            self.is_stale = true;
        }
    }

    pub fn set_playing(&mut self, id: ConnectionId, playing: Option<(GameId, Participant)>) {
        if let Some(member) = self.members.get_mut(&id) {
            member.playing = playing;
        }
        self.is_stale = true;
    }

    pub fn set_following(&mut self, id: ConnectionId, is_following: bool) {
        if is_following && self.members.contains_key(&id) {
            self.followers.insert(id, Follower { is_new: true });
            self.are_live_games_stale = true;
        } else {
            self.followers.remove(&id);
        }
    }

    pub fn is_playing(&self, id: ConnectionId) -> bool {
        self.members.get(&id).is_some_and(|member| member.playing.is_some())
    }

    pub fn set_paired(&mut self, id: ConnectionId, is_paired: bool) {
        if let Some(member) = self.members.get_mut(&id) {
            member.is_paired = is_paired;
        }
    }

    /// Whether they may start no game.
    pub fn is_busy(&self, id: ConnectionId) -> bool {
        self.members.get(&id).is_some_and(|member| member.playing.is_some() || member.is_paired)
    }

    /// For an entry, an organiser's act, or a page of a tournament's games.
    pub fn allow_tournament_request(
        &mut self,
        id: ConnectionId,
        now: Duration,
    ) -> Result<(), Refusal> {
        let member = self.members.get_mut(&id).ok_or(Refusal::PlayerGone)?;
        let max = MAX_TOURNAMENT_REQUESTS_IN_TEN_SECONDS;
        if member.tournament_requests.take(max, TEN_SECONDS, now) {
            Ok(())
        } else {
            Err(Refusal::TooFast)
        }
    }

    /// For a request that costs the host a read of its disk, or a long answer.
    pub fn allow_query(&mut self, id: ConnectionId, now: Duration) -> Result<(), Refusal> {
        let queries = &mut self.members.get_mut(&id).ok_or(Refusal::PlayerGone)?.queries;
        if queries.take(MAX_REQUESTS_IN_TEN_SECONDS, TEN_SECONDS, now) {
            Ok(())
        } else {
            Err(Refusal::TooFast)
        }
    }

    /// `None` if nothing is left of it once it is cleaned.
    pub fn chat_line(
        &mut self,
        id: ConnectionId,
        room: Room,
        typed: &str,
        limits: Limits,
        now: Duration,
    ) -> Result<Option<ChatLine>, Refusal> {
        let member = self.members.get_mut(&id).ok_or(Refusal::PlayerGone)?;
        let text = clean_chat(typed);
        if self.is_chat_off {
            Err(Refusal::ChatIsOff)
        } else if text.chars().count() > limits.chat_length {
            Err(Refusal::ChatTooLong(limits.chat_length as u16))
        } else if !member.chats.take(limits.chats_in_ten_seconds, TEN_SECONDS, now) {
            Err(Refusal::TooFast)
        } else {
            Ok((!text.is_empty()).then(|| ChatLine { room, from: member.user.name.clone(), text }))
        }
    }

    pub fn browsers(&self) -> impl Iterator<Item = ConnectionId> {
        self.members.iter().filter(|(_, member)| member.browsing.is_some()).map(|(&id, _)| id)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Lobby>();
}

pub fn in_lobby<T>(world: &mut World, act: impl FnOnce(&mut Lobby, &mut Outbox) -> T) -> T {
    world.resource_scope(|world, mut lobby: Mut<Lobby>| {
        act(&mut lobby, &mut world.resource_mut::<Outbox>())
    })
}
