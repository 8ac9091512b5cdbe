//! Who is online and who is playing, told to everybody as it changes.

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;

use super::{challenges::Challenges, outbox::Outbox};
use crate::{
    headless::Alarm,
    protocol::{
        ChallengeEnd, HostMessage, PlayerId, PlayerInfo, Rejection, ToNet, VERSIONS, Versions,
        clean_name, name_key,
    },
};

/// How long a connection may stay without saying hello.
const TIME_TO_GREET: Duration = Duration::from_secs(10);

#[derive(Resource, Default)]
pub struct Lobby {
    /// Connections that have not said hello, each with its deadline.
    strangers: BTreeMap<PlayerId, Duration>,
    pub members: BTreeMap<PlayerId, PlayerInfo>,
    pub challenges: Challenges,
}

impl Lobby {
    pub fn expect(&mut self, stranger: PlayerId, now: Duration) {
        self.strangers.insert(stranger, now + TIME_TO_GREET);
    }

    pub fn greet(&mut self, id: PlayerId, versions: Versions, name: &str, outbox: &mut Outbox) {
        let is_expected = self.strangers.remove(&id).is_some() || id == PlayerId::OWNER;
        if !is_expected || self.members.contains_key(&id) {
            return;
        }
        match self.admit(versions, name) {
            Ok((version, name)) => {
                info!("{name} joined");
                let newcomer = PlayerInfo { id, name, opponent: None };
                self.broadcast(&HostMessage::Player(newcomer.clone()), outbox);
                self.members.insert(id, newcomer);
                let players = self.members.values().cloned().collect();
                outbox.tell(id, HostMessage::Welcome { version, you: id, players });
            }
            Err(rejection) => {
                outbox.tell(id, HostMessage::Rejected(rejection));
                outbox.order_net(ToNet::Dismiss(id));
            }
        }
    }

    fn admit(&self, versions: Versions, name: &str) -> Result<(u16, String), Rejection> {
        let version = VERSIONS.newest_shared_with(versions).ok_or(Rejection::Version(VERSIONS))?;
        let name = clean_name(name).map_err(Rejection::Name)?;
        let key = name_key(&name);
        if self.members.values().any(|member| name_key(&member.name) == key) {
            return Err(Rejection::NameTaken);
        }
        Ok((version, name))
    }

    pub fn remove(&mut self, id: PlayerId, outbox: &mut Outbox) {
        self.strangers.remove(&id);
        if let Some(member) = self.members.remove(&id) {
            info!("{} left", member.name);
            self.challenges.end_all_of(id, ChallengeEnd::Left, outbox);
            self.broadcast(&HostMessage::PlayerLeft(id), outbox);
        }
    }

    pub fn set_opponent(&mut self, id: PlayerId, opponent: Option<PlayerId>, outbox: &mut Outbox) {
        if let Some(member) = self.members.get_mut(&id).filter(|member| member.opponent != opponent)
        {
            member.opponent = opponent;
            let change = HostMessage::Player(member.clone());
            self.broadcast(&change, outbox);
        }
    }

    /// Forgets everybody and returns the members. Challenge ids start again, as nobody holds one.
    pub fn empty(&mut self) -> Vec<PlayerId> {
        std::mem::take(self).members.into_keys().collect()
    }

    fn broadcast(&self, message: &HostMessage, outbox: &mut Outbox) {
        self.members.keys().for_each(|&member| outbox.tell(member, message.clone()));
    }
}

pub fn in_lobby<T>(world: &mut World, act: impl FnOnce(&mut Lobby, &mut Outbox) -> T) -> T {
    world.resource_scope(|world, mut lobby: Mut<Lobby>| {
        act(&mut lobby, &mut world.resource_mut::<Outbox>())
    })
}

pub fn expire(
    mut lobby: ResMut<Lobby>,
    time: Res<Time<Real>>,
    mut outbox: ResMut<Outbox>,
    mut alarm: ResMut<Alarm>,
) {
    let now = time.elapsed();
    for (stranger, _) in lobby.strangers.extract_if(.., |_, deadline| *deadline <= now) {
        outbox.order_net(ToNet::Dismiss(stranger));
    }
    lobby.challenges.expire(now, &mut outbox);
    if let Some(next) =
        lobby.strangers.values().copied().chain(lobby.challenges.next_expiry()).min()
    {
        alarm.within(next.saturating_sub(now));
    }
}
