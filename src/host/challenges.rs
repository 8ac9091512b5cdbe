//! Challenges, from the offer to the pairing or the refusal.

use std::time::Duration;

use tengen_rules::{Color, FoulPolicy};

use super::{lobby::Lobby, outbox::Outbox};
use crate::protocol::{
    Challenge, ChallengeEnd, ChallengeId, HostMessage, Participant, PlayerId, Refusal, Setup, Terms,
};

const CHALLENGE_LIFE: Duration = Duration::from_secs(60);
const MOST_OPEN_CHALLENGES: usize = 5;

/// A game that two players have agreed on.
pub struct Pairing {
    pub setup: Setup,
    pub people: [PlayerId; 2],
}

#[derive(Default)]
pub struct Challenges {
    /// Oldest first, each with the time at which it expires.
    open: Vec<(Challenge, Duration)>,
    issued: u64,
}

impl Challenges {
    pub fn expire(&mut self, now: Duration, outbox: &mut Outbox) {
        for (challenge, _) in self.open.extract_if(.., |open| open.1 <= now) {
            announce_end(challenge, ChallengeEnd::Expired, outbox);
        }
    }

    pub fn next_expiry(&self) -> Option<Duration> {
        self.open.first().map(|open| open.1)
    }

    /// Tells the other party of each of a player's challenges why it has ended.
    pub fn end_all_of(&mut self, player: PlayerId, why: ChallengeEnd, outbox: &mut Outbox) {
        while let Some(ended) = self.take(|open| open.from == player || open.to == player) {
            let other = if ended.from == player { ended.to } else { ended.from };
            outbox.tell(other, HostMessage::ChallengeEnded(ended.id, why));
            outbox.tell(player, HostMessage::ChallengeEnded(ended.id, ChallengeEnd::Superseded));
        }
    }

    pub fn decline(&mut self, player: PlayerId, id: ChallengeId, outbox: &mut Outbox) {
        if let Some(ended) =
            self.take(|open| open.id == id && [open.from, open.to].contains(&player))
        {
            let why =
                if ended.from == player { ChallengeEnd::Withdrawn } else { ChallengeEnd::Declined };
            announce_end(ended, why, outbox);
        }
    }

    fn take(&mut self, wanted: impl Fn(&Challenge) -> bool) -> Option<Challenge> {
        let index = self.open.iter().position(|open| wanted(&open.0))?;
        Some(self.open.remove(index).0)
    }
}

fn announce_end(challenge: Challenge, why: ChallengeEnd, outbox: &mut Outbox) {
    for player in [challenge.from, challenge.to] {
        outbox.tell(player, HostMessage::ChallengeEnded(challenge.id, why));
    }
}

impl Lobby {
    /// Crossed challenges under the same rules pair at once, and the earlier choice of colour holds.
    /// Under different rules both stand, so that nobody plays terms that they have not seen.
    pub fn challenge(
        &mut self,
        [from, to]: [PlayerId; 2],
        mut terms: Terms,
        now: Duration,
        outbox: &mut Outbox,
    ) -> Result<Option<Pairing>, Refusal> {
        terms.rules.check().map_err(Refusal::BadRules)?;
        self.check_both_free(from, to)?;
        if !terms.rules.rule.has_fouls(Color::Black) {
            // A setting left over from Renju must not keep two like challenges from crossing.
            terms.rules.fouls = FoulPolicy::default();
        }
        let challenges = &mut self.challenges;
        let is_crossed =
            |open: &Challenge| (open.from, open.to, open.terms.rules) == (to, from, terms.rules);
        if let Some(mut earlier) = challenges.take(is_crossed) {
            earlier.terms.color = earlier.terms.color.or(terms.color.map(Color::opponent));
            return self.pair(earlier, outbox).map(Some);
        }
        if let Some(replaced) = challenges.take(|open| (open.from, open.to) == (from, to)) {
            announce_end(replaced, ChallengeEnd::Superseded, outbox);
        }
        if challenges.open.iter().filter(|open| open.0.from == from).count() >= MOST_OPEN_CHALLENGES
        {
            return Err(Refusal::TooManyChallenges);
        }
        challenges.issued += 1;
        let challenge = Challenge { id: ChallengeId(challenges.issued), from, to, terms };
        challenges.open.push((challenge, now + CHALLENGE_LIFE));
        for player in [from, to] {
            outbox.tell(player, HostMessage::Challenge(challenge));
        }
        Ok(None)
    }

    pub fn accept(
        &mut self,
        player: PlayerId,
        id: ChallengeId,
        outbox: &mut Outbox,
    ) -> Result<Pairing, Refusal> {
        let challenge = self.challenges.take(|open| open.id == id && open.to == player);
        self.pair(challenge.ok_or(Refusal::ChallengeGone)?, outbox)
    }

    fn check_both_free(&self, from: PlayerId, to: PlayerId) -> Result<(), Refusal> {
        let is_busy = |id: PlayerId| self.members.get(&id).map(|member| member.opponent.is_some());
        match (is_busy(from), is_busy(to)) {
            _ if from == to => Err(Refusal::OwnChallenge),
            (None, _) | (_, None) => Err(Refusal::PlayerGone),
            (Some(true), _) => Err(Refusal::YouAreBusy),
            (_, Some(true)) => Err(Refusal::PlayerBusy),
            _ => Ok(()),
        }
    }

    fn pair(&mut self, agreed: Challenge, outbox: &mut Outbox) -> Result<Pairing, Refusal> {
        let Challenge { from, to, terms, .. } = agreed;
        announce_end(agreed, ChallengeEnd::Accepted, outbox);
        if let Some(counter) = self.challenges.take(|open| (open.from, open.to) == (to, from)) {
            announce_end(counter, ChallengeEnd::Superseded, outbox);
        }
        let challenger_is_black =
            terms.color.map_or_else(fastrand::bool, |color| color == Color::Black);
        let people = if challenger_is_black { [from, to] } else { [to, from] };
        let name = |id: PlayerId| self.members.get(&id).map(|member| member.name.clone());
        let [Some(first), Some(second)] = people.map(name) else { return Err(Refusal::PlayerGone) };
        for player in people {
            self.challenges.end_all_of(player, ChallengeEnd::Busy, outbox);
        }
        let players = [first, second].map(Participant::Named);
        Ok(Pairing { setup: Setup { rules: terms.rules, players }, people })
    }
}
