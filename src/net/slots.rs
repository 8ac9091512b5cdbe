//! Bounds how many handshakes or connections are served at once.

use std::{collections::HashMap, net::IpAddr, sync::Arc};

use crate::hosting::Limits;

/// A place among `Slots`, which is free again once this is dropped.
pub struct Slot {
    _counter: Arc<()>,
}

/// There is a limit on all, and one on those from one address.
pub struct Slots {
    /// Each slot holds a clone of its address's counter.
    counters: HashMap<Option<IpAddr>, Arc<()>>,
    max: usize,
    max_per_address: usize,
}

impl Slots {
    pub fn new(max: usize, max_per_address: usize) -> Slots {
        Slots { counters: HashMap::new(), max, max_per_address }
    }

    pub fn for_handshakes(limits: &Limits) -> Slots {
        Slots::new(limits.handshakes, limits.handshakes_per_address)
    }

    /// With no group of addresses, only the limit on all applies.
    pub fn take(&mut self, group: Option<IpAddr>) -> Option<Slot> {
        let count = |counter: &Arc<()>| Arc::strong_count(counter) - 1;
        self.counters.retain(|_, counter| count(counter) > 0);
        let all: usize = self.counters.values().map(count).sum();
        let counter = self.counters.entry(group).or_default();
        let has_room = all < self.max && (group.is_none() || count(counter) < self.max_per_address);
        has_room.then(|| Slot { _counter: Arc::clone(counter) })
    }
}
