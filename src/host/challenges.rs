//! Challenges and open seeks, from the offer to the pairing or the refusal.

use std::time::Duration;

use bevy::prelude::*;
use tengen_engine::Level;
use tengen_rules::{Color, FoulPolicy};

use super::{accounts::Accounts, lobby::Lobby, outbox::Outbox};
use crate::{
    protocol::{
        AiSettings, Challenge, ChallengeEnd, ChallengeId, ConnectionId, HostMessage, Opponent,
        Participant, Refusal, Setup, Terms, name_key,
    },
    runtime::NextWakeup,
};

const CHALLENGE_LIFE: Duration = Duration::from_secs(60);
const MAX_OPEN_CHALLENGES: usize = 5;
/// The host's AI players share its processor.
const MAX_AI_GAMES: usize = 16;
const AI_THINK_MS: u32 = 1000;

/// A game that has been agreed on.
pub struct Pairing {
    pub setup: Setup,
    pub people: Vec<ConnectionId>,
}

struct Open {
    challenge: Challenge,
    from: ConnectionId,
    /// With the time at which it expires. A seek has neither.
    to: Option<(ConnectionId, Duration)>,
}

impl Open {
    fn to(&self) -> Option<ConnectionId> {
        self.to.map(|to| to.0)
    }

    fn end(&self, why: ChallengeEnd, outbox: &mut Outbox) {
        for player in self.to().into_iter().chain([self.from]) {
            outbox.tell(player, HostMessage::ChallengeEnded(self.challenge.id, why));
        }
    }
}

#[derive(Default)]
pub struct Challenges {
    /// Oldest first.
    open: Vec<Open>,
    issued: u64,
}

impl Challenges {
    pub fn seeks(&self) -> impl Iterator<Item = &Challenge> {
        self.open.iter().filter(|open| open.to.is_none()).map(|open| &open.challenge)
    }

    /// Tells the other party of each of a player's challenges why it has ended.
    pub fn end_all_of(&mut self, player: ConnectionId, why: ChallengeEnd, outbox: &mut Outbox) {
        for ended in
            self.open.extract_if(.., |open| open.from == player || open.to() == Some(player))
        {
            for party in ended.to().into_iter().chain([ended.from]) {
                let why = if party == player { ChallengeEnd::Superseded } else { why };
                outbox.tell(party, HostMessage::ChallengeEnded(ended.challenge.id, why));
            }
        }
    }

    fn take(&mut self, wanted: impl Fn(&Open) -> bool) -> Option<Open> {
        let index = self.open.iter().position(wanted)?;
        Some(self.open.remove(index))
    }
}

pub fn expire(
    mut lobby: ResMut<Lobby>,
    time: Res<Time<Real>>,
    mut outbox: ResMut<Outbox>,
    mut wakeup: ResMut<NextWakeup>,
) {
    let (now, open) = (time.elapsed(), &mut lobby.challenges.open);
    for expired in open.extract_if(.., |open| open.to.is_some_and(|to| to.1 <= now)) {
        expired.end(ChallengeEnd::Expired, &mut outbox);
    }
    if let Some((_, next)) = open.iter().find_map(|open| open.to) {
        wakeup.within(next.saturating_sub(now));
    }
}

impl Lobby {
    /// Crossed challenges on the same terms pair at once, and the earlier choice of colour holds.
    /// On different terms both stand, so that nobody plays terms that they have not seen.
    pub fn challenge(
        &mut self,
        (from, opponent, mut terms): (ConnectionId, Opponent, Terms),
        accounts: &Accounts,
        now: Duration,
        outbox: &mut Outbox,
    ) -> Result<Option<Pairing>, Refusal> {
        terms.rules.check().map_err(Refusal::BadRules)?;
        if terms.clock.is_some_and(|clock| !clock.is_valid()) {
            return Err(Refusal::BadClock);
        }
        if !terms.rules.rule.has_fouls(Color::Black) {
            // A setting left over from Renju must not keep two like challenges from crossing.
            terms.rules.fouls = FoulPolicy::default();
        }
        let to = match &opponent {
            Opponent::Ai(level) => return self.pair_with_ai(from, *level, terms).map(Some),
            Opponent::Named(name) => Some(self.find(&name_key(name)).ok_or(Refusal::PlayerGone)?),
            Opponent::Anybody => None,
        };
        self.check_free(from, to)?;
        let is_alike =
            |other: Terms| Terms { color: None, ..other } == Terms { color: None, ..terms };
        let is_crossed = |open: &Open| {
            Some(open.from) == to && open.to() == Some(from) && is_alike(open.challenge.terms)
        };
        if let Some(mut earlier) = self.challenges.take(is_crossed) {
            let color = &mut earlier.challenge.terms.color;
            *color = color.or(terms.color.map(Color::opponent));
            return self.pair(earlier, from, accounts, outbox).map(Some);
        }
        if let Some(replaced) = self.challenges.take(|open| (open.from, open.to()) == (from, to)) {
            replaced.end(ChallengeEnd::Superseded, outbox);
        }
        if self.challenges.open.iter().filter(|open| open.from == from).count()
            >= MAX_OPEN_CHALLENGES
        {
            return Err(Refusal::TooManyChallenges);
        }
        self.challenges.issued += 1;
        let challenger = &self.members[&from].user;
        let challenge = Challenge {
            id: ChallengeId(self.challenges.issued),
            from: challenger.name.clone(),
            rating: accounts
                .ratings(&challenger.key)
                .into_iter()
                .find(|rating| rating.0 == terms.rules.rule)
                .map(|rating| rating.1),
            to: to.map_or(Opponent::Anybody, |to| {
                Opponent::Named(self.members[&to].user.name.clone())
            }),
            terms,
        };
        to.into_iter()
            .chain([from])
            .for_each(|player| outbox.tell(player, HostMessage::Challenge(challenge.clone())));
        self.challenges.open.push(Open {
            challenge,
            from,
            to: to.map(|to| (to, now + CHALLENGE_LIFE)),
        });
        self.is_stale |= to.is_none();
        Ok(None)
    }

    pub fn accept(
        &mut self,
        player: ConnectionId,
        id: ChallengeId,
        accounts: &Accounts,
        outbox: &mut Outbox,
    ) -> Result<Pairing, Refusal> {
        let is_theirs = |open: &Open| {
            open.challenge.id == id
                && open.from != player
                && open.to().is_none_or(|to| to == player)
        };
        self.check_free(player, None)?;
        let open = self.challenges.take(is_theirs).ok_or(Refusal::ChallengeGone)?;
        self.pair(open, player, accounts, outbox)
    }

    pub fn decline(&mut self, player: ConnectionId, id: ChallengeId, outbox: &mut Outbox) {
        if let Some(ended) = self.challenges.take(|open| {
            open.challenge.id == id && (open.from == player || open.to() == Some(player))
        }) {
            ended.end(
                if ended.from == player { ChallengeEnd::Withdrawn } else { ChallengeEnd::Declined },
                outbox,
            );
            self.is_stale |= ended.to.is_none();
        }
    }

    fn check_free(&self, player: ConnectionId, other: Option<ConnectionId>) -> Result<(), Refusal> {
        match other {
            _ if !self.members.contains_key(&player) => Err(Refusal::PlayerGone),
            _ if self.is_playing(player) => Err(Refusal::YouAreBusy),
            Some(other) if other == player => Err(Refusal::OwnChallenge),
            Some(other) if self.is_playing(other) => Err(Refusal::PlayerBusy),
            _ => Ok(()),
        }
    }

    fn pair(
        &mut self,
        agreed: Open,
        taker: ConnectionId,
        accounts: &Accounts,
        outbox: &mut Outbox,
    ) -> Result<Pairing, Refusal> {
        agreed.end(ChallengeEnd::Accepted, outbox);
        if let Some(counter) =
            self.challenges.take(|open| (open.from, open.to()) == (taker, Some(agreed.from)))
        {
            counter.end(ChallengeEnd::Superseded, outbox);
        }
        let people = by_seat(agreed.challenge.terms, [agreed.from, taker]);
        let [Some(first), Some(second)] =
            people.map(|id| self.members.get(&id).map(|member| &member.user))
        else {
            return Err(Refusal::PlayerGone);
        };
        let players = [first, second].map(|user| Participant::Named(user.name.clone()));
        let Terms { rules, clock, rated, .. } = agreed.challenge.terms;
        let score = accounts.running_score([&first.key, &second.key]);
        Ok(Pairing {
            setup: Setup { rules, players, clock, rated, score, start: None },
            people: people.into(),
        })
    }

    pub fn is_ai_busy(&self) -> bool {
        let playing = self.members.values().filter_map(|member| member.playing.as_ref());
        playing.filter(|game| matches!(game.1, Participant::Ai(_))).count() >= MAX_AI_GAMES
    }

    fn pair_with_ai(
        &self,
        player: ConnectionId,
        level: Level,
        terms: Terms,
    ) -> Result<Pairing, Refusal> {
        self.check_free(player, None)?;

        if !self.ai_levels.contains(&level) {
            return Err(Refusal::PlayerGone);
        } else if self.is_ai_busy() {
            return Err(Refusal::PlayerBusy);
        } else if terms.rated {
            return Err(Refusal::NotInRatedGame);
        }
        let person = Participant::Named(self.members[&player].user.name.clone());
        let players =
            by_seat(terms, [person, Participant::Ai(AiSettings { level, think_ms: AI_THINK_MS })]);
        Ok(Pairing {
            setup: Setup { clock: terms.clock, ..Setup::new(terms.rules, players) },
            people: vec![player],
        })
    }
}

fn by_seat<T>(terms: Terms, [challenger, other]: [T; 2]) -> [T; 2] {
    let is_black = terms.color.map_or_else(fastrand::bool, |color| color == Color::Black);
    if is_black { [challenger, other] } else { [other, challenger] }
}
