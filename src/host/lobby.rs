//! Who is online, and what they say to one another.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    net::{Ipv6Addr, SocketAddr},
    time::Duration,
};

use bevy::prelude::*;
use tengen_engine::Level;

use super::{
    allowance::Allowance, challenges::Challenges, gate::Pass, outbox::Outbox, presence::Route,
};
use crate::{
    net::shareable_addresses,
    protocol::{
        Browsing, ChallengeEnd, ChatLine, GameId, Limits, LobbyPage, Participant, PlayerId,
        Refusal, Room, clean_chat,
    },
};

const TEN_SECONDS: Duration = Duration::from_secs(10);
/// Far more than a person can click.
const MOST_ERRANDS_IN_TEN_SECONDS: usize = 60;

pub struct Member {
    pub pass: Pass,
    pub playing: Option<(GameId, Participant)>,
    pub route: Route,
    pub is_silent: bool,
    pub lag: Duration,
    /// What they asked to see, and what they were last sent.
    pub browsing: Option<(Browsing, Option<LobbyPage>)>,
    chats: Allowance,
    errands: Allowance,
}

#[derive(Resource, Default)]
pub struct Lobby {
    pub members: BTreeMap<PlayerId, Member>,
    by_key: HashMap<String, PlayerId>,
    pub challenges: Challenges,
    pub ai_levels: BTreeSet<Level>,
    pub is_chat_off: bool,
    /// Whether some page may now look different.
    pub is_stale: bool,
}

impl Lobby {
    pub fn find(&self, key: &str) -> Option<PlayerId> {
        self.by_key.get(key).copied()
    }

    pub fn add(&mut self, id: PlayerId, pass: Pass) {
        info!("{:?} joined", pass.name);
        self.by_key.insert(pass.key.clone(), id);
        let (chats, errands) = default();
        let own = || {
            let everywhere = SocketAddr::from((Ipv6Addr::UNSPECIFIED, 0));
            shareable_addresses(everywhere).iter().map(SocketAddr::ip).collect()
        };
        let route =
            if id == PlayerId::OWNER { Route::Window } else { Route::of_guest(pass.site, own) };
        let member = Member {
            pass,
            route,
            playing: None,
            is_silent: false,
            lag: Duration::ZERO,
            browsing: None,
            chats,
            errands,
        };
        self.members.insert(id, member);
        self.is_stale = true;
    }

    pub fn remove(&mut self, id: PlayerId, outbox: &mut Outbox) {
        if let Some(member) = self.members.remove(&id) {
            info!("{:?} left", member.pass.name);
            self.by_key.remove(&member.pass.key);
            self.challenges.end_all_of(id, ChallengeEnd::Left, outbox);
            self.is_stale = true;
        }
    }

    pub fn set_playing(&mut self, id: PlayerId, playing: Option<(GameId, Participant)>) {
        self.members
            .get_mut(&id)
            .into_iter()
            .for_each(|member| member.playing.clone_from(&playing));
        self.is_stale = true;
    }

    pub fn is_playing(&self, id: PlayerId) -> bool {
        self.members.get(&id).is_some_and(|member| member.playing.is_some())
    }

    /// For a request that costs the host a read of its disk, or a long answer.
    pub fn allow_errand(&mut self, id: PlayerId, now: Duration) -> Result<(), Refusal> {
        let errands = &mut self.members.get_mut(&id).ok_or(Refusal::PlayerGone)?.errands;
        errands
            .take(MOST_ERRANDS_IN_TEN_SECONDS, TEN_SECONDS, now)
            .then_some(())
            .ok_or(Refusal::TooFast)
    }

    /// `None` if nothing is left of it once it is cleaned.
    pub fn chat_line(
        &mut self,
        id: PlayerId,
        (room, typed): (Room, &str),
        limits: Limits,
        now: Duration,
    ) -> Result<Option<ChatLine>, Refusal> {
        let (member, text) =
            (self.members.get_mut(&id).ok_or(Refusal::PlayerGone)?, clean_chat(typed));
        if self.is_chat_off {
            Err(Refusal::ChatIsOff)
        } else if text.chars().count() > limits.chat_length {
            Err(Refusal::ChatTooLong(limits.chat_length as u16))
        } else if !member.chats.take(limits.chats_in_ten_seconds, TEN_SECONDS, now) {
            Err(Refusal::TooFast)
        } else {
            Ok((!text.is_empty()).then(|| ChatLine { room, from: member.pass.name.clone(), text }))
        }
    }

    pub fn browsers(&self) -> impl Iterator<Item = PlayerId> {
        self.members.iter().filter(|member| member.1.browsing.is_some()).map(|member| *member.0)
    }
}

pub fn in_lobby<T>(world: &mut World, act: impl FnOnce(&mut Lobby, &mut Outbox) -> T) -> T {
    world.resource_scope(|world, mut lobby: Mut<Lobby>| {
        act(&mut lobby, &mut world.resource_mut::<Outbox>())
    })
}
