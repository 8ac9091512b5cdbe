//! Who may come in: the password, the bans, and the limits on numbers.

use std::{
    collections::{BTreeMap, HashMap},
    net::IpAddr,
    time::Duration,
};

use bevy::prelude::*;

use super::{
    accounts::Accounts,
    lobby::{AdmittedUser, Lobby},
    outbox::Outbox,
    rate_limiter::RateLimiter,
    store::{DamagedKey, Entry},
};
use crate::{
    hosting::{HostConfig, HostKey, Limits, ListenConfig, ListenError, address_group},
    net::ConnectionId,
    protocol::{Hello, Rejection, Secret, clean_name, name_key},
};

const MINUTE: Duration = Duration::from_secs(60);
/// A little longer than a token lasts.
const TIME_TO_ARRIVE: Duration = Duration::from_secs(20);

/// Somebody who holds a token, and has yet to connect with it.
struct ExpectedUser {
    user: AdmittedUser,
    expires_at: Duration,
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
    expected: HashMap<ConnectionId, ExpectedUser>,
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
    fn open(
        &mut self,
        hosting: HostConfig,
        outbox: &mut Outbox,
    ) -> Result<ListenConfig, ListenError> {
        if let Some(fault) = outbox.fault() {
            return Err(ListenError::Storage(fault.clone()));
        }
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
        self.hosting = None;
        self.expected = HashMap::new();
    }

    pub fn arrive(&mut self, player: ConnectionId) -> Option<AdmittedUser> {
        self.expected
            .remove(&player)
            .map(|expected| expected.user)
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
        self.expected.retain(|_, expected| expected.user.key != key);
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
            if let Some(tries) = tries {
                tries.take(max, MINUTE, now);
            }
            Err(Rejection::WrongPassword)
        }
    }

    /// A player who reconnects is not counted twice.
    fn check_room(
        &mut self,
        user: &AdmittedUser,
        lobby: &Lobby,
        now: Duration,
    ) -> Result<(), Rejection> {
        let limits = self.limits();
        let coming = self
            .expected
            .values()
            .map(|it| &it.user)
            .filter(|other| lobby.find(&other.key).is_none());
        let others = lobby
            .members
            .values()
            .map(|member| &member.user)
            .chain(coming)
            .filter(|other| other.key != user.key);
        let mut all = 0_usize;
        let mut from_same_address = 0_usize;
        for other in others {
            all += 1;
            from_same_address += usize::from(other.address_group == user.address_group);
        }
        if let Some(address_group) = user.address_group {
            let joins = &mut self.visits.entry(address_group).or_default().joins;
            if from_same_address >= limits.clients_per_address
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
            self.expected.retain(|_, expected| expected.expires_at > now);
            self.visits
                .retain(|_, it| !it.joins.has_lapsed(now) || !it.wrong_passwords.has_lapsed(now));
        }
    }
}

/// Readies the host for guests, and returns what a transport needs to let them in.
pub fn open(world: &mut World, hosting: HostConfig) -> Result<ListenConfig, ListenError> {
    if let Some(DamagedKey(path)) = world.get_resource::<DamagedKey>() {
        return Err(ListenError::DamagedKey(path.clone()));
    }
    world.resource_scope(|world, mut access: Mut<AccessControl>| {
        access.open(hosting, &mut world.resource_mut())
    })
}

/// The password comes before the name, so that a stranger learns nothing of who plays here.
pub fn check_join_request(
    In((player, from, hello)): In<(ConnectionId, IpAddr, Hello)>,
    mut access: ResMut<AccessControl>,
    mut accounts: ResMut<Accounts>,
    mut outbox: ResMut<Outbox>,
    lobby: Res<Lobby>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed();
    let address_group = address_group(from);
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
        let user = AdmittedUser { name, ..user };
        access.expected.insert(player, ExpectedUser { user, expires_at: now + TIME_TO_ARRIVE });
        Ok(())
    };
    let decision = admit();
    outbox.answer_join_request(player, decision);
}
