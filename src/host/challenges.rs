//! The challenges and seeks that are open, and how each ends.

use std::time::Duration;

use super::outbox::Outbox;
use crate::{
    net::ConnectionId,
    protocol::{Challenge, ChallengeEnd, ChallengeId, HostMessage},
};

pub struct OpenChallenge {
    pub challenge: Challenge,
    pub from: ConnectionId,
    /// `None` for a seek.
    pub to: Option<ConnectionId>,
    /// `None` for a seek, which stands until it is taken or withdrawn.
    pub expires_at: Option<Duration>,
}

impl OpenChallenge {
    /// The challenged player, if there is one, and the challenger.
    pub fn parties(&self) -> impl Iterator<Item = ConnectionId> + use<> {
        [self.to, Some(self.from)].into_iter().flatten()
    }

    pub fn involves(&self, player: ConnectionId) -> bool {
        self.from == player || self.to == Some(player)
    }

    pub fn end(&self, why: ChallengeEnd, outbox: &mut Outbox) {
        for player in self.parties() {
            outbox.tell(player, HostMessage::ChallengeEnded(self.challenge.id, why));
        }
    }
}

#[derive(Default)]
pub struct Challenges {
    /// Oldest first.
    open: Vec<OpenChallenge>,
    issued: u64,
}

impl Challenges {
    pub fn seeks(&self) -> impl Iterator<Item = &Challenge> {
        self.open.iter().filter(|open| open.to.is_none()).map(|open| &open.challenge)
    }

    pub fn count_from(&self, player: ConnectionId) -> usize {
        self.open.iter().filter(|open| open.from == player).count()
    }

    pub fn next_id(&mut self) -> ChallengeId {
        self.issued += 1;
        ChallengeId(self.issued)
    }

    /// Keeps a new challenge, and tells its parties of it.
    pub fn add(&mut self, open: OpenChallenge, outbox: &mut Outbox) {
        for player in open.parties() {
            outbox.tell(player, HostMessage::Challenge(open.challenge.clone()));
        }
        self.open.push(open);
    }

    /// Removes the oldest that is wanted, and tells nobody.
    pub fn take(&mut self, wanted: impl Fn(&OpenChallenge) -> bool) -> Option<OpenChallenge> {
        let index = self.open.iter().position(wanted)?;
        Some(self.open.remove(index))
    }

    /// Tells the other party of each of a player's challenges why it has ended.
    pub fn end_all_of(&mut self, player: ConnectionId, why: ChallengeEnd, outbox: &mut Outbox) {
        for ended in self.open.extract_if(.., |open| open.involves(player)) {
            for party in ended.parties() {
                let why = if party == player { ChallengeEnd::Superseded } else { why };
                outbox.tell(party, HostMessage::ChallengeEnded(ended.challenge.id, why));
            }
        }
    }

    pub fn end_expired(&mut self, now: Duration, outbox: &mut Outbox) {
        for expired in self.open.extract_if(.., |open| open.expires_at.is_some_and(|at| at <= now))
        {
            expired.end(ChallengeEnd::Expired, outbox);
        }
    }

    pub fn next_expiry(&self) -> Option<Duration> {
        self.open.iter().find_map(|open| open.expires_at)
    }
}
