//! Challenging, accepting and declining, up to the pairing or the refusal.

use std::time::Duration;

use bevy::prelude::*;
use tengen_engine::Level;
use tengen_rules::{Color, FoulPolicy};

use super::{
    accounts::Accounts, challenges::OpenChallenge, lobby::Lobby, outbox::Outbox,
    schedule::HostSystems,
};
use crate::{
    net::ConnectionId,
    protocol::{
        AiSettings, Challenge, ChallengeEnd, ChallengeId, Opponent, Participant, Refusal, Setup,
        Terms, name_key,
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

pub fn plugin(app: &mut App) {
    app.add_systems(Update, expire_challenges.in_set(HostSystems::ExpireChallenges));
}

fn expire_challenges(
    mut lobby: ResMut<Lobby>,
    time: Res<Time<Real>>,
    mut outbox: ResMut<Outbox>,
    mut wakeup: ResMut<NextWakeup>,
) {
    let now = time.elapsed();
    lobby.challenges.end_expired(now, &mut outbox);
    if let Some(next) = lobby.challenges.next_expiry() {
        wakeup.within(next.saturating_sub(now));
    }
}

impl Lobby {
    /// Crossed challenges on the same terms pair at once, and the earlier choice of colour holds.
    /// On different terms both stand, so that nobody plays terms that they have not seen.
    pub fn challenge(
        &mut self,
        from: ConnectionId,
        opponent: Opponent,
        mut terms: Terms,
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
        let is_crossed = |open: &OpenChallenge| {
            Some(open.from) == to && open.to == Some(from) && is_alike(open.challenge.terms)
        };
        if let Some(mut earlier) = self.challenges.take(is_crossed) {
            let color = &mut earlier.challenge.terms.color;
            *color = color.or(terms.color.map(Color::opponent));
            return self.pair(earlier, from, accounts, outbox).map(Some);
        }
        if let Some(replaced) = self.challenges.take(|open| open.from == from && open.to == to) {
            replaced.end(ChallengeEnd::Superseded, outbox);
        }
        if self.challenges.count_from(from) >= MAX_OPEN_CHALLENGES {
            return Err(Refusal::TooManyChallenges);
        }
        let id = self.challenges.next_id();
        let challenger = &self.members[&from].user;
        let challenge = Challenge {
            id,
            from: challenger.name.clone(),
            rating: accounts.rating(&challenger.key, terms.rules.rule),
            to: to.map_or(Opponent::Anybody, |to| {
                Opponent::Named(self.members[&to].user.name.clone())
            }),
            terms,
        };
        let expires_at = to.map(|_| now + CHALLENGE_LIFE);
        self.challenges.add(OpenChallenge { challenge, from, to, expires_at }, outbox);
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
        let is_theirs = |open: &OpenChallenge| {
            open.challenge.id == id && open.from != player && open.to.is_none_or(|to| to == player)
        };
        self.check_free(player, None)?;
        let open = self.challenges.take(is_theirs).ok_or(Refusal::ChallengeGone)?;
        self.pair(open, player, accounts, outbox)
    }

    pub fn decline(&mut self, player: ConnectionId, id: ChallengeId, outbox: &mut Outbox) {
        if let Some(ended) =
            self.challenges.take(|open| open.challenge.id == id && open.involves(player))
        {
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
            _ if self.is_busy(player) => Err(Refusal::YouAreBusy),
            Some(other) if other == player => Err(Refusal::OwnChallenge),
            Some(other) if self.is_busy(other) => Err(Refusal::PlayerBusy),
            _ => Ok(()),
        }
    }

    fn pair(
        &mut self,
        agreed: OpenChallenge,
        taker: ConnectionId,
        accounts: &Accounts,
        outbox: &mut Outbox,
    ) -> Result<Pairing, Refusal> {
        agreed.end(ChallengeEnd::Accepted, outbox);
        if let Some(counter) =
            self.challenges.take(|open| open.from == taker && open.to == Some(agreed.from))
        {
            counter.end(ChallengeEnd::Superseded, outbox);
        }
        self.pairing(agreed.challenge.terms, [agreed.from, taker], accounts)
    }

    /// The game between two members, on the terms of the first.
    pub fn pairing(
        &self,
        terms: Terms,
        players: [ConnectionId; 2],
        accounts: &Accounts,
    ) -> Result<Pairing, Refusal> {
        let people = by_seat(terms, players);
        let [Some(first), Some(second)] =
            people.map(|id| self.members.get(&id).map(|member| &member.user))
        else {
            return Err(Refusal::PlayerGone);
        };
        let players = [first, second].map(|user| Participant::Named(user.name.clone()));
        let Terms { rules, clock, rated, .. } = terms;
        let score = accounts.running_score([&first.key, &second.key]);
        Ok(Pairing {
            setup: Setup { rules, players, clock, rated, score, start: None },
            people: people.into(),
        })
    }

    pub fn is_ai_busy(&self) -> bool {
        let playing = self.members.values().filter_map(|member| member.playing.as_ref());
        playing.filter(|(_, opponent)| matches!(opponent, Participant::Ai(_))).count()
            >= MAX_AI_GAMES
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
