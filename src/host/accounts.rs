//! Everybody whom the host has met: the secret behind each name, and their Glicko-2 ratings.

use std::collections::{BTreeMap, HashMap};

use bevy::prelude::Resource;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};
use tengen_rules::{Rule, Seat};

use super::{
    outbox::Outbox,
    rating::StoredRating,
    store::{Account, Entry, Series},
};
use crate::{
    net::PeerKey,
    protocol::{Rating, Rejection, SeatRating, Secret, Setup, name_key},
    runtime::seconds_since_1970,
};

const LEADERS: usize = 30;
/// Ratings turn provisional with time alone, so a list of leaders is made again after this long.
const LEADERS_LIFE_SECONDS: u64 = 3600;

#[derive(Resource, Default)]
pub struct Accounts {
    by_key: HashMap<String, Account>,
    leaders: BTreeMap<Rule, Vec<(String, Rating)>>,
    /// When `leaders` was last emptied, in seconds since 1970.
    leaders_since: i64,
}

impl Accounts {
    pub fn new(all: Vec<Account>) -> Accounts {
        let by_key = all.into_iter().map(|account| (name_key(&account.name), account)).collect();
        Accounts { by_key, leaders: BTreeMap::new(), leaders_since: 0 }
    }

    /// A new or released name goes to the first who asks. Returns the name as it was first written.
    pub fn claim(
        &mut self,
        name: String,
        digest: Secret,
        outbox: &mut Outbox,
    ) -> Result<String, Rejection> {
        let fresh = || Account {
            name: name.clone(),
            secret: None,
            peer_key: None,
            ratings: BTreeMap::new(),
            series: None,
        };
        let account = self.by_key.entry(name_key(&name)).or_insert_with(fresh);
        if account.secret.is_none() {
            account.secret = Some(digest);
            account.peer_key = None;
            outbox.store(Entry::Account(account.clone()));
        }
        (account.secret == Some(digest)).then(|| account.name.clone()).ok_or(Rejection::NameTaken)
    }

    pub fn is_known(&self, key: &str) -> bool {
        self.by_key.contains_key(key)
    }

    /// The name with this key, as it was first written.
    pub fn name(&self, key: &str) -> Option<&str> {
        self.by_key.get(key).map(|account| account.name.as_str())
    }

    /// Whether the name with this key belongs to the secret with this digest.
    pub fn is_held_by(&self, key: &str, digest: Secret) -> bool {
        self.by_key.get(key).is_some_and(|account| account.secret == Some(digest))
    }

    pub fn peer_key(&self, key: &str) -> Option<&str> {
        self.by_key.get(key)?.peer_key.as_deref()
    }

    pub fn set_peer_key(&mut self, key: &str, peer_key: PeerKey, outbox: &mut Outbox) {
        let peer_key = Some(peer_key.to_string());
        if let Some(account) = self.by_key.get_mut(key)
            && account.peer_key != peer_key
        {
            account.peer_key = peer_key;
            outbox.store(Entry::Account(account.clone()));
        }
    }

    pub fn release(&mut self, key: &str, outbox: &mut Outbox) {
        if let Some(account) = self.by_key.get_mut(key) {
            account.secret = None;
            outbox.store(Entry::Account(account.clone()));
        }
    }

    pub fn ratings(&self, key: &str) -> Vec<(Rule, Rating)> {
        let Some(account) = self.by_key.get(key) else { return Vec::new() };
        let now = seconds_since_1970();
        account.ratings.iter().map(|(&rule, rating)| (rule, rating.summary(now))).collect()
    }

    /// `None` until the player has finished a rated game under this rule.
    pub fn rating(&self, key: &str, rule: Rule) -> Option<Rating> {
        Some(self.by_key.get(key)?.ratings.get(&rule)?.summary(seconds_since_1970()))
    }

    /// The ratings under one rule of those for whom a table keeps its seats.
    pub fn ratings_of_seats(&self, keys: &[Option<String>; 2], rule: Rule) -> [Option<Rating>; 2] {
        keys.each_ref().map(|key| self.rating(key.as_deref()?, rule))
    }

    /// Settled ratings come first.
    pub fn leaders(&mut self, rule: Rule) -> Vec<(String, Rating)> {
        let now = seconds_since_1970();
        if now.abs_diff(self.leaders_since) > LEADERS_LIFE_SECONDS {
            self.leaders.clear();
            self.leaders_since = now;
        }
        let rank_all = || {
            let rated = self
                .by_key
                .values()
                .filter_map(|it| Some((&it.name, it.ratings.get(&rule)?.summary(now))));
            let mut all: Vec<(&String, Rating)> = rated.collect();
            all.sort_unstable_by_key(|&(name, rating)| {
                (rating.is_provisional, std::cmp::Reverse(rating.rating), name)
            });
            all.into_iter().take(LEADERS).map(|(name, rating)| (name.clone(), rating)).collect()
        };
        self.leaders.entry(rule).or_insert_with(rank_all).clone()
    }

    /// The score with which a game between these two starts, by seat.
    pub fn running_score(&self, keys: [&str; 2]) -> [u16; 2] {
        let against = |seat: usize| {
            let series = self.by_key.get(keys[seat])?.series.as_ref()?;
            (series.opponent == keys[1 - seat]).then_some(series.score)
        };
        against(0).filter(|_| against(1).is_some()).unwrap_or_default()
    }

    /// Returns by seat what it has done to the ratings, if it is rated.
    pub fn count_game(
        &mut self,
        keys: [&str; 2],
        setup: &Setup,
        winner: Option<Seat>,
        is_rated: bool,
        outbox: &mut Outbox,
    ) -> [Option<SeatRating>; 2] {
        let rule = setup.rules.rule;
        let now = seconds_since_1970();
        let [first, second] = keys.map(|key| {
            let known = self.by_key.get(key).and_then(|account| account.ratings.get(&rule));
            known.map_or_else(Glicko2Rating::new, |rating| rating.at(now))
        });
        let result = match winner {
            Some(Seat::First) => Outcomes::WIN,
            Some(Seat::Second) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let ratings: [Glicko2Rating; 2] =
            glicko2(&first, &second, &result, &Glicko2Config::new()).into();
        let score = setup.score_after(winner);
        let mut changes = [None; 2];
        for (seat, rating) in ratings.into_iter().enumerate() {
            let Some(account) = self.by_key.get_mut(keys[seat]) else { continue };
            account.series = Some(Series {
                opponent: keys[1 - seat].to_owned(),
                score: [score[seat], score[1 - seat]],
            });
            if is_rated {
                let games = account.ratings.get(&rule).map_or(0, |old| old.games) + 1;
                let stored = StoredRating::new(rating, games, now);
                let before = i32::from([first, second][seat].rating.round() as u16);
                let after = i32::from(stored.summary(now).rating);
                changes[seat] = Some(SeatRating { rating: after, change: Some(after - before) });
                account.ratings.insert(rule, stored);
                outbox.store(Entry::Account(account.clone()));
                self.leaders.remove(&rule);
            }
        }
        changes
    }
}
