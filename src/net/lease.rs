//! Keeps a router's port mappings alive through its failures. It does no I/O of its own.

use std::{collections::HashMap, net::IpAddr, time::Duration};

use igd_next::{AddPortError, PortMappingProtocol};

use super::is_public;
use crate::hosting::RouterError;

const PROTOCOLS: [PortMappingProtocol; 2] = [PortMappingProtocol::TCP, PortMappingProtocol::UDP];
/// A host that is killed leaves its ports open for no longer than this.
const LEASE_SECONDS: u32 = 3600;
/// The length of a lease that never ends.
const PERMANENT: u32 = 0;
const RENEWAL: Duration = Duration::from_secs(LEASE_SECONDS as u64 / 3);
const FIRST_RETRY: Duration = Duration::from_secs(2);
const MAX_RETRY: Duration = Duration::from_secs(64);
const TRIES_TO_GIVE_BACK: usize = 3;
const MAX_CAUSE_LENGTH: usize = 200;

/// Why a request to a router failed.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// The router may have obeyed all the same.
    NoAnswer,
    /// Error 725: it has no leases that end.
    OnlyPermanent,
    /// Error 718: the port is mapped already.
    PortInUse,
    Refused(String),
}

impl From<Failure> for RouterError {
    fn from(failure: Failure) -> RouterError {
        let cause = match failure {
            Failure::NoAnswer => return RouterError::NotFound,
            Failure::OnlyPermanent => AddPortError::OnlyPermanentLeasesSupported.to_string(),
            Failure::PortInUse => AddPortError::PortInUse.to_string(),
            Failure::Refused(cause) => cause,
        };
        RouterError::Refused(cause.chars().take(MAX_CAUSE_LENGTH).collect())
    }
}

/// What a lease needs of a router.
pub trait Router {
    /// Its address on our network.
    fn inside_ip(&self) -> IpAddr;
    /// Its address on the way to the internet.
    fn outside_ip(&self) -> Result<IpAddr, Failure>;
    /// Forwards a port to this machine, or renews that.
    fn add(&self, protocol: PortMappingProtocol, port: u16, seconds: u32) -> Result<(), Failure>;
    /// Whether the mapping is gone.
    fn remove(&self, protocol: PortMappingProtocol, port: u16) -> bool;
}

/// How the wait between two requests ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waited {
    InFull,
    /// The player wants an answer at once.
    AskedAgain,
    Closing,
}

/// Keeps `port` forwarded until `wait` says to close, and then gives it back. `tell` hears of
/// each change, with the router's outside address if the port is forwarded.
pub fn keep<R: Router>(
    port: u16,
    mut find: impl FnMut() -> Option<R>,
    mut tell: impl FnMut(Result<IpAddr, RouterError>),
    mut wait: impl FnMut(Duration) -> Waited,
) {
    let mut lease = Lease { port, router: None, mappings: HashMap::new() };
    let mut told: Option<Result<IpAddr, RouterError>> = None;
    let mut retry = FIRST_RETRY;
    loop {
        let result = lease.renew(&mut find);
        // The mappings outlast a failed renewal, so only a failure that persists is told.
        let is_hiccup = result.is_err() && matches!(told, Some(Ok(_))) && retry < MAX_RETRY;
        let delay = if result.is_ok() { RENEWAL } else { retry };
        retry = if result.is_ok() { FIRST_RETRY } else { (retry * 2).min(MAX_RETRY) };
        if !is_hiccup && told.as_ref() != Some(&result) {
            tell(result.clone());
            told = Some(result);
        }
        match wait(delay) {
            Waited::InFull => {}
            Waited::AskedAgain => {
                told = None;
                retry = FIRST_RETRY;
            }
            Waited::Closing => return lease.give_back(),
        }
    }
}

struct Lease<R> {
    port: u16,
    router: Option<R>,
    /// Those that the router may hold for us, each with the seconds that it was asked for.
    mappings: HashMap<PortMappingProtocol, u32>,
}

impl<R: Router> Lease<R> {
    fn renew(&mut self, find: impl FnOnce() -> Option<R>) -> Result<IpAddr, RouterError> {
        let result = self.forward();
        if result != Err(RouterError::NotFound) {
            return result;
        }
        // A router that has restarted may listen on another port.
        let found = find().ok_or(RouterError::NotFound)?;
        if self.router.as_ref().is_some_and(|known| known.inside_ip() != found.inside_ip()) {
            // On another router, the same port may be somebody else's.
            self.give_back();
        }
        self.router = Some(found);
        self.forward().map_err(|error| match error {
            RouterError::NotFound => RouterError::Refused("no valid answer".into()),
            other => other,
        })
    }

    fn forward(&mut self) -> Result<IpAddr, RouterError> {
        let router = self.router.as_ref().ok_or(RouterError::NotFound)?;
        let outside = router.outside_ip()?;
        if !is_public(outside) {
            return Err(RouterError::NotPublic(outside));
        }
        for protocol in PROTOCOLS {
            let mut seconds = LEASE_SECONDS;
            let mut result = router.add(protocol, self.port, seconds);
            if result == Err(Failure::OnlyPermanent) {
                seconds = PERMANENT;
                result = router.add(protocol, self.port, seconds);
            }
            if matches!(result, Ok(()) | Err(Failure::NoAnswer)) {
                self.mappings.insert(protocol, seconds);
            }
            match result {
                // Some routers take our own permanent mapping for a conflict.
                Err(Failure::PortInUse) if self.mappings.get(&protocol) == Some(&PERMANENT) => {}
                other => other?,
            }
        }
        Ok(outside)
    }

    /// Nothing else would ever end a permanent mapping, so a failure is tried again.
    fn give_back(&mut self) {
        let Some(router) = &self.router else { return };
        for _ in 0..TRIES_TO_GIVE_BACK {
            for protocol in PROTOCOLS {
                if self.mappings.contains_key(&protocol) && router.remove(protocol, self.port) {
                    self.mappings.remove(&protocol);
                }
            }
        }
        self.mappings.clear();
    }
}

#[cfg(test)]
mod tests {
    use std::{
        cell::{Cell, RefCell},
        net::Ipv4Addr,
    };

    use super::*;

    const OUTSIDE: IpAddr = IpAddr::V4(Ipv4Addr::new(203, 0, 113, 7));

    #[derive(Default)]
    struct Mock {
        is_down: Cell<bool>,
        /// It also takes a second request for the same port for a conflict.
        is_only_permanent: bool,
        removals_to_fail: Cell<usize>,
        mappings: RefCell<HashMap<PortMappingProtocol, u32>>,
    }

    impl Router for &Mock {
        fn inside_ip(&self) -> IpAddr {
            Ipv4Addr::new(192, 168, 1, 1).into()
        }

        fn outside_ip(&self) -> Result<IpAddr, Failure> {
            if self.is_down.get() { Err(Failure::NoAnswer) } else { Ok(OUTSIDE) }
        }

        fn add(&self, protocol: PortMappingProtocol, _: u16, seconds: u32) -> Result<(), Failure> {
            let mut mappings = self.mappings.borrow_mut();
            if self.is_only_permanent && seconds != PERMANENT {
                return Err(Failure::OnlyPermanent);
            }
            if self.is_only_permanent && mappings.contains_key(&protocol) {
                return Err(Failure::PortInUse);
            }
            mappings.insert(protocol, seconds);
            Ok(())
        }

        fn remove(&self, protocol: PortMappingProtocol, _: u16) -> bool {
            let failures = self.removals_to_fail.get();
            self.removals_to_fail.set(failures.saturating_sub(1));
            failures == 0 && self.mappings.borrow_mut().remove(&protocol).is_some()
        }
    }

    #[derive(Default)]
    struct Trace {
        told: Vec<Result<IpAddr, RouterError>>,
        /// After each round: the seconds waited, and how many ports were forwarded.
        rounds: Vec<(u64, usize)>,
    }

    /// One round for each character: the router is up at `+` and down at `-`.
    fn run(mock: &Mock, rounds: &str) -> Trace {
        let mut trace = Trace::default();
        let mut rounds = rounds.chars();
        let mut start_round = || match rounds.next() {
            Some(state) => {
                mock.is_down.set(state == '-');
                Waited::InFull
            }
            None => Waited::Closing,
        };
        start_round();
        let find = || (!mock.is_down.get()).then_some(mock);
        let wait = |delay: Duration| {
            trace.rounds.push((delay.as_secs(), mock.mappings.borrow().len()));
            start_round()
        };
        keep(4000, find, |result| trace.told.push(result), wait);
        trace
    }

    #[test]
    fn a_failed_renewal_keeps_the_mappings_and_is_tried_again() {
        let mock = Mock::default();
        let trace = run(&mock, "+--+-+");
        assert_eq!(trace.rounds, [(1200, 2), (2, 2), (4, 2), (1200, 2), (2, 2), (1200, 2)]);
        assert_eq!(trace.told, [Ok(OUTSIDE)]);
        assert!(mock.mappings.borrow().is_empty());
    }

    #[test]
    fn a_router_that_starts_late_is_asked_with_growing_pauses() {
        let trace = run(&Mock::default(), "-------+");
        let pauses: Vec<u64> = trace.rounds.iter().map(|round| round.0).collect();
        assert_eq!(pauses, [2, 4, 8, 16, 32, 64, 64, 1200]);
        assert_eq!(trace.told, [Err(RouterError::NotFound), Ok(OUTSIDE)]);
    }

    #[test]
    fn a_failure_that_persists_is_told_and_so_is_its_end() {
        let trace = run(&Mock::default(), "+--------+");
        assert_eq!(trace.told, [Ok(OUTSIDE), Err(RouterError::NotFound), Ok(OUTSIDE)]);
    }

    #[test]
    fn a_permanent_lease_is_given_back_even_if_the_router_stumbles() {
        let mock =
            Mock { is_only_permanent: true, removals_to_fail: Cell::new(2), ..Mock::default() };
        assert_eq!(run(&mock, "++").rounds, [(1200, 2), (1200, 2)]);
        assert!(mock.mappings.borrow().is_empty());
    }

    #[test]
    fn somebody_elses_mapping_is_left_alone() {
        let mock = Mock { is_only_permanent: true, ..Mock::default() };
        mock.mappings.borrow_mut().insert(PortMappingProtocol::UDP, PERMANENT);
        assert!(matches!(run(&mock, "++").told[..], [Err(RouterError::Refused(_))]));
        assert_eq!(mock.mappings.take(), HashMap::from([(PortMappingProtocol::UDP, PERMANENT)]));
    }
}
