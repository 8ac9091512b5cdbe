//! Counts joins and wrong passwords, minute by minute.

use std::{collections::HashMap, time::Duration};

use super::{rate_limiter::RateLimiter, source::Source};

const MINUTE: Duration = Duration::from_secs(60);

/// Whom a visit is counted against.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Visitor {
    From(Source),
    /// All holders of the present link together, because each can make any number of keys.
    Link,
    /// The proven holder of the name with this key.
    Player(String),
}

#[derive(Default)]
struct Counts {
    joins: RateLimiter,
    wrong_passwords: RateLimiter,
}

#[derive(Default)]
pub struct Visits(HashMap<Visitor, Counts>);

impl Visits {
    /// Counts a join, and says whether it is within the limit.
    pub fn join(&mut self, visitor: Visitor, max: usize, now: Duration) -> bool {
        self.0.entry(visitor).or_default().joins.take(max, MINUTE, now)
    }

    pub fn may_try_password(&self, visitor: &Visitor, max: usize, now: Duration) -> bool {
        self.0.get(visitor).is_none_or(|counts| !counts.wrong_passwords.is_spent(max, now))
    }

    pub fn count_wrong_password(&mut self, visitor: Visitor, max: usize, now: Duration) {
        self.0.entry(visitor).or_default().wrong_passwords.take(max, MINUTE, now);
    }

    pub fn forget(&mut self, visitor: &Visitor) {
        self.0.remove(visitor);
    }

    pub fn drop_lapsed(&mut self, now: Duration) {
        self.0.retain(|_, it| !it.joins.has_lapsed(now) || !it.wrong_passwords.has_lapsed(now));
    }
}
