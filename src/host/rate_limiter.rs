//! Allows a number of uses in each period, on the host's own clock.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct RateLimiter {
    used: usize,
    renews_at: Duration,
}

impl RateLimiter {
    pub fn is_spent(&self, max: usize, now: Duration) -> bool {
        !self.has_lapsed(now) && self.used >= max
    }

    pub fn has_lapsed(&self, now: Duration) -> bool {
        now >= self.renews_at
    }

    /// Uses one, unless it is spent.
    pub fn take(&mut self, max: usize, period: Duration, now: Duration) -> bool {
        if self.has_lapsed(now) {
            *self = RateLimiter { used: 0, renews_at: now + period };
        }
        self.used += 1;
        self.used <= max
    }
}
