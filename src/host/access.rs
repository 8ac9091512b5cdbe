//! Who may come in: the password, the bans, and the limits on numbers.

use std::{
    collections::{BTreeMap, HashMap},
    net::IpAddr,
    time::Duration,
};

use bevy::prelude::*;

use super::{
    accounts::Accounts, lobby::Lobby, outbox::Outbox, rate_limiter::RateLimiter, store::Entry,
};
use crate::protocol::{
    ConnectionId, Hello, HostConfig, HostKey, Limits, ListenConfig, ListenError, Rejection, Secret,
    address_group, clean_name, name_key,
};

const MINUTE: Duration = Duration::from_secs(60);
/// A little longer than a token lasts.
const TIME_TO_ARRIVE: Duration = Duration::from_secs(20);

/// Somebody who has been let in.
pub struct AdmittedUser {
    pub name: String,
    pub key: String,
    pub address_group: Option<IpAddr>,
}

#[derive(Default)]
struct Visits {
    joins: RateLimiter,
    wrong_passwords: RateLimiter,
}

#[derive(Resource, Default)]
pub struct AccessControl {
    /// Set while the host is open.
    pub hosting: Option<HostConfig>,
    key: Option<HostKey>,
    /// By the key of a name, or by an address as text; each with an address that goes with it.
    pub bans: BTreeMap<String, Option<IpAddr>>,
    /// Those who hold a token, and when it lapses.
    expected: HashMap<ConnectionId, (AdmittedUser, Duration)>,
    visits: HashMap<IpAddr, Visits>,
    next_sweep: Duration,
}

impl AccessControl {
    pub fn new(key: Option<HostKey>, bans: BTreeMap<String, Option<IpAddr>>) -> AccessControl {
        AccessControl { key, bans, ..default() }
    }

    pub fn limits(&self) -> Limits {
        self.hosting.as_ref().map(|hosting| hosting.limits).unwrap_or_default()
    }

    /// The host's key is made the first time that it opens.
    pub fn open(
        &mut self,
        hosting: HostConfig,
        outbox: &mut Outbox,
    ) -> Result<ListenConfig, ListenError> {
        outbox.fault().cloned().map_or(Ok(()), |fault| Err(ListenError::Storage(fault)))?;
        let key = match &self.key {
            Some(key) => key.clone(),
            None => {
                let key =
                    HostKey::generate().map_err(|error| ListenError::Other(error.to_string()))?;
                outbox.store(Entry::HostKey(key.clone()));
                self.key.insert(key).clone()
            }
        };
        self.hosting = Some(hosting.clone());
        Ok(ListenConfig { hosting, key })
    }

    pub fn close(&mut self) {
        (self.hosting, self.expected) = default();
    }

    pub fn arrive(&mut self, player: ConnectionId) -> Option<AdmittedUser> {
        self.expected
            .remove(&player)
            .map(|expected| expected.0)
            .filter(|user| !self.is_banned(user))
    }

    pub fn is_banned(&self, user: &AdmittedUser) -> bool {
        self.bans.contains_key(&user.key)
            || user.address_group.is_some_and(|address_group| {
                self.bans.values().any(|ip| *ip == Some(address_group))
            })
    }

    /// Tokens for a name that has been released are void.
    pub fn forget(&mut self, key: &str) {
        self.expected.retain(|_, expected| expected.0.key != key);
    }

    fn check_password(
        &mut self,
        typed: &str,
        address_group: Option<IpAddr>,
        now: Duration,
    ) -> Result<(), Rejection> {
        let max = self.limits().wrong_passwords_a_minute_per_address;
        let password = self.hosting.as_ref().map_or("", |hosting| &hosting.password);
        let tries = address_group.map(|address_group| {
            &mut self.visits.entry(address_group).or_default().wrong_passwords
        });
        if password.is_empty() {
            Ok(())
        } else if typed.is_empty() {
            Err(Rejection::NeedsPassword)
        } else if tries.as_ref().is_some_and(|tries| tries.is_spent(max, now)) {
            Err(Rejection::TooManyTries)
        } else if Secret::digest_of(typed.trim().as_bytes())
            == Secret::digest_of(password.trim().as_bytes())
        {
            Ok(())
        } else {
            tries.into_iter().for_each(|tries| _ = tries.take(max, MINUTE, now));
            Err(Rejection::WrongPassword)
        }
    }

    /// One who only comes back takes no more room.
    fn check_room(
        &mut self,
        user: &AdmittedUser,
        lobby: &Lobby,
        now: Duration,
    ) -> Result<(), Rejection> {
        let limits = self.limits();
        let coming =
            self.expected.values().map(|it| &it.0).filter(|other| lobby.find(&other.key).is_none());
        let others = lobby
            .members
            .values()
            .map(|member| &member.user)
            .chain(coming)
            .filter(|other| other.key != user.key);
        let (all, alike) = others.fold((0_usize, 0_usize), |(all, alike), other| {
            (all + 1, alike + usize::from(other.address_group == user.address_group))
        });
        if let Some(address_group) = user.address_group {
            let joins = &mut self.visits.entry(address_group).or_default().joins;
            if alike >= limits.clients_per_address
                || !joins.take(limits.joins_a_minute_per_address, MINUTE, now)
            {
                return Err(Rejection::TooManyFromAddress);
            }
        }
        if all < limits.clients { Ok(()) } else { Err(Rejection::Full) }
    }

    fn sweep(&mut self, now: Duration) {
        if now >= self.next_sweep {
            self.next_sweep = now + Duration::from_secs(1);
            self.expected.retain(|_, expected| expected.1 > now);
            self.visits
                .retain(|_, it| !it.joins.has_lapsed(now) || !it.wrong_passwords.has_lapsed(now));
        }
    }
}

/// The password comes before the name, so that a stranger learns nothing of who plays here.
pub fn check_join_request(
    In((player, from, hello)): In<(ConnectionId, IpAddr, Hello)>,
    (mut access, mut accounts, mut outbox): (
        ResMut<AccessControl>,
        ResMut<Accounts>,
        ResMut<Outbox>,
    ),
    (lobby, time): (Res<Lobby>, Res<Time<Real>>),
) {
    let (now, address_group) = (time.elapsed(), address_group(from));
    access.sweep(now);
    let mut admit = || {
        if outbox.fault().is_some() {
            return Err(Rejection::Storage);
        }
        access.check_password(&hello.password, address_group, now)?;
        let name = clean_name(&hello.name).map_err(Rejection::Name)?;
        let max = access.limits().name_length;
        if name.chars().count() > max {
            return Err(Rejection::NameOverLimit(max as u16));
        }
        let user = AdmittedUser { key: name_key(&name), name, address_group };
        // A ban would take such a name for an address, and fall on whoever has that.
        if user.key.parse::<IpAddr>().is_ok() {
            return Err(Rejection::NameTaken);
        }
        if access.is_banned(&user) {
            return Err(Rejection::Banned);
        }
        access.check_room(&user, &lobby, now)?;
        let name = accounts.claim(user.name, hello.secret.digest(), &mut outbox)?;
        access.forget(&user.key);
        access.expected.insert(player, (AdmittedUser { name, ..user }, now + TIME_TO_ARRIVE));
        Ok(())
    };
    let verdict = admit();
    outbox.answer_join_request(player, verdict);
}
