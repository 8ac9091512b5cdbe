//! Answers a request to join, by putting it through each check in turn.

use std::net::IpAddr;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    access::AccessControl,
    accounts::Accounts,
    lobby::{AdmittedUser, Lobby},
    outbox::Outbox,
    seating,
    source::Source,
    visits::Visitor,
};
use crate::{
    net::{ConnectionId, Origin},
    protocol::{Hello, Rejection, clean_name, name_key},
};

struct Applicant {
    player: ConnectionId,
    source: Source,
    hello: Hello,
    /// The key of their name, if they are only reconnecting.
    returning_as: Option<String>,
}

#[derive(SystemParam)]
struct Checks<'w> {
    access: ResMut<'w, AccessControl>,
    accounts: ResMut<'w, Accounts>,
    outbox: ResMut<'w, Outbox>,
    lobby: Res<'w, Lobby>,
    time: Res<'w, Time<Real>>,
}

pub fn answer_join_request(world: &mut World, player: ConnectionId, origin: Origin, hello: Hello) {
    let returning_as = returning_player(world, &hello);
    let applicant = Applicant { player, source: origin.into(), hello, returning_as };
    if let Err(error) = world.run_system_cached_with(answer, applicant) {
        error!("a join request was not answered: {error}");
    }
}

/// The key of a name that is proved, and is still in the lobby or has a game in play.
fn returning_player(world: &World, hello: &Hello) -> Option<String> {
    let key = name_key(&clean_name(&hello.name).ok()?);
    let is_proved = world.resource::<Accounts>().is_held_by(&key, hello.secret.digest());
    let is_in = world.resource::<Lobby>().find(&key).is_some()
        || seating::games_of(world, &key).iter().any(|(_, is_adjourned)| !is_adjourned);
    (is_proved && is_in).then_some(key)
}

fn answer(In(applicant): In<Applicant>, mut checks: Checks) {
    let decision = checks.admit(&applicant);
    checks.outbox.answer_join_request(applicant.player, decision);
}

impl Applicant {
    /// Somebody who is reconnecting has tries of their own, so that no other holder of the link
    /// can keep them from their game by guessing.
    fn guessers(&self) -> Vec<Visitor> {
        let mut guessers = Vec::new();
        if matches!(self.source, Source::Address(_)) {
            guessers.push(Visitor::From(self.source));
        }
        if self.hello.link.is_some() {
            guessers.push(self.returning_as.clone().map_or(Visitor::Link, Visitor::Player));
        }
        guessers
    }
}

impl Checks<'_> {
    /// The link and the password come before the name, so that a stranger learns nothing of who
    /// plays here, and uses up none of the link's tries.
    fn admit(&mut self, applicant: &Applicant) -> Result<(), Rejection> {
        let hello = &applicant.hello;
        let source = applicant.source;
        let now = self.time.elapsed();
        self.access.sweep(now);
        if self.outbox.fault().is_some() {
            return Err(Rejection::Storage);
        }
        self.access.check_link(hello.link, source, applicant.returning_as.is_some())?;
        self.access.check_password(&hello.password, applicant.guessers(), now)?;
        let name = clean_name(&hello.name).map_err(Rejection::Name)?;
        let max = self.access.limits().name_length;
        if name.chars().count() > max {
            return Err(Rejection::NameOverLimit(max as u16));
        }
        let link = hello.link.map(|secret| secret.digest());
        let user = AdmittedUser { key: name_key(&name), name, source, link };
        // A ban would take such a name for an address, and fall on whoever has that.
        if user.key.parse::<IpAddr>().is_ok() {
            return Err(Rejection::NameTaken);
        }
        if self.access.is_banned(&user, &self.accounts) {
            return Err(Rejection::Banned);
        }
        let is_new_name = !self.accounts.is_known(&user.key);
        self.access.check_room(&user, is_new_name, &self.lobby, now)?;
        let name = self.accounts.claim(user.name, hello.secret.digest(), &mut self.outbox)?;
        if let Source::Key(peer_key) = source {
            self.accounts.set_peer_key(&user.key, peer_key, &mut self.outbox);
        }
        self.access.expect_user(applicant.player, AdmittedUser { name, ..user }, now);
        Ok(())
    }
}
