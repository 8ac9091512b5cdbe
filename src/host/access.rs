//! Who may come in: the link, the password, the bans, and the limits on numbers.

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
    source::Source,
    store::{DamagedKey, Entry},
    visits::{Visitor, Visits},
};
use crate::{
    hosting::{HostConfig, HostKey, Invitation, Limits, ListenConfig, ListenError},
    net::ConnectionId,
    protocol::{LinkSecret, Rejection, Secret},
};

/// A little longer than a token lasts.
const TIME_TO_ARRIVE: Duration = Duration::from_secs(20);

/// Somebody who holds a token, and has yet to connect with it.
struct ExpectedUser {
    user: AdmittedUser,
    expires_at: Duration,
}

#[derive(Resource, Default)]
pub struct AccessControl {
    /// Set while the host is open.
    pub hosting: Option<HostConfig>,
    /// Set by a friend link. It outlasts the link, whose withdrawal must not let everybody in.
    needs_link: bool,
    key: Option<HostKey>,
    /// By the key of a name, or by an address as text; each with an address that goes with it.
    pub bans: BTreeMap<String, Option<IpAddr>>,
    expected: HashMap<ConnectionId, ExpectedUser>,
    visits: Visits,
    next_sweep: Duration,
}

impl AccessControl {
    pub fn new(key: Option<HostKey>, bans: BTreeMap<String, Option<IpAddr>>) -> AccessControl {
        AccessControl { key, bans, ..default() }
    }

    pub fn limits(&self) -> Limits {
        self.hosting.as_ref().map(|hosting| hosting.limits).unwrap_or_default()
    }

    /// Whether the host was opened by a friend link, and so has no lobby to show.
    pub fn is_for_friend(&self) -> bool {
        self.needs_link
    }

    pub fn invitation(&self) -> Option<&Invitation> {
        self.hosting.as_ref()?.invitation.as_ref()
    }

    /// Does nothing while the host is closed.
    pub fn set_invitation(&mut self, invitation: Option<Invitation>) {
        let Some(hosting) = &mut self.hosting else { return };
        if let Some(new) = &invitation {
            self.needs_link = new.terms.is_some();
            if hosting.invitation.as_ref().is_none_or(|old| old.secret != new.secret) {
                self.visits.forget(&Visitor::Link);
            }
        }
        hosting.invitation = invitation;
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
        self.needs_link = false;
        self.set_invitation(hosting.invitation.clone());
        Ok(ListenConfig { hosting, key })
    }

    pub fn close(&mut self) {
        self.hosting = None;
        self.needs_link = false;
        self.expected = HashMap::new();
    }

    /// Only the latest token for a name is good.
    pub fn expect_user(&mut self, player: ConnectionId, user: AdmittedUser, now: Duration) {
        self.forget(&user.key);
        self.expected.insert(player, ExpectedUser { user, expires_at: now + TIME_TO_ARRIVE });
    }

    pub fn arrive(&mut self, player: ConnectionId, accounts: &Accounts) -> Option<AdmittedUser> {
        self.expected
            .remove(&player)
            .map(|expected| expected.user)
            .filter(|user| !self.is_banned(user, accounts))
    }

    /// A ban on a name also covers the key with which that name last came through a relay.
    pub fn is_banned(&self, user: &AdmittedUser, accounts: &Accounts) -> bool {
        let is_source_banned = match user.source {
            Source::ThisMachine => false,
            Source::Address(address) => self.bans.values().any(|ip| *ip == Some(address)),
            Source::Key(key) => {
                let key = key.to_string();
                self.bans.keys().any(|name| accounts.peer_key(name) == Some(key.as_str()))
            }
        };
        is_source_banned || self.bans.contains_key(&user.key)
    }

    /// Tokens for a name that has been released are void.
    pub fn forget(&mut self, key: &str) {
        self.expected.retain(|_, expected| expected.user.key != key);
    }

    /// Withdrawing a link turns away newcomers, and not those who are only reconnecting.
    pub fn check_link(
        &self,
        link: Option<LinkSecret>,
        source: Source,
        is_returning: bool,
    ) -> Result<(), Rejection> {
        let present = self.invitation().map(|invitation| invitation.secret);
        match link {
            None if self.needs_link || matches!(source, Source::Key(_)) => {
                Err(Rejection::NeedsLink)
            }
            Some(_) if link != present && !is_returning => Err(Rejection::LinkWithdrawn),
            _ => Ok(()),
        }
    }

    /// A wrong password counts against each of the `guessers`, and any of them can be out of tries.
    pub fn check_password(
        &mut self,
        typed: &str,
        guessers: Vec<Visitor>,
        now: Duration,
    ) -> Result<(), Rejection> {
        let max = self.limits().wrong_passwords_a_minute_per_address;
        let password = self.hosting.as_ref().map_or("", |hosting| &hosting.password);
        if password.is_empty() {
            Ok(())
        } else if typed.is_empty() {
            Err(Rejection::NeedsPassword)
        } else if !guessers.iter().all(|guesser| self.visits.may_try_password(guesser, max, now)) {
            Err(Rejection::TooManyTries)
        } else if Secret::digest_of(typed.trim().as_bytes())
            == Secret::digest_of(password.trim().as_bytes())
        {
            Ok(())
        } else {
            for guesser in guessers {
                self.visits.count_wrong_password(guesser, max, now);
            }
            Err(Rejection::WrongPassword)
        }
    }

    /// A player who reconnects is not counted twice. Each new name takes room on the disk, so those
    /// that come through the relay count against the link, whatever their keys.
    pub fn check_room(
        &mut self,
        user: &AdmittedUser,
        is_new_name: bool,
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
        let mut from_same_source = 0_usize;
        for other in others {
            all += 1;
            from_same_source += usize::from(other.source == user.source);
        }
        let max_joins = limits.joins_a_minute_per_address;
        if user.source != Source::ThisMachine
            && (from_same_source >= limits.clients_per_address
                || !self.visits.join(Visitor::From(user.source), max_joins, now))
        {
            return Err(Rejection::TooManyFromAddress);
        }
        if is_new_name
            && matches!(user.source, Source::Key(_))
            && !self.visits.join(Visitor::Link, max_joins, now)
        {
            return Err(Rejection::TooManyFromAddress);
        }
        if all < limits.clients { Ok(()) } else { Err(Rejection::Full) }
    }

    pub fn sweep(&mut self, now: Duration) {
        if now >= self.next_sweep {
            self.next_sweep = now + Duration::from_secs(1);
            self.expected.retain(|_, expected| expected.expires_at > now);
            self.visits.drop_lapsed(now);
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
