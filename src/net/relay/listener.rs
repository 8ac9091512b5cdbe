//! A host at its relay: it stays there, or comes back, and takes the calls of the link's holders.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::log::warn;
use iroh::{
    Endpoint, PublicKey, SecretKey,
    endpoint::{Connection, Incoming, IncomingAddr, RecvStream, SendStream, VarInt},
};
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{sleep, timeout},
};
use web_time::Instant;

use super::{
    endpoint::{
        bind, chosen_relay, close, is_at_relay, runtime, with_discovery, without_discovery,
    },
    proof,
    quic::{QuicCarrier, WITHDRAWN},
};
use crate::{
    hosting::{ListenConfig, Relay, RelayAddress},
    net::{
        PeerKey, RelayState,
        carrier::TIME_TO_SHAKE_HANDS,
        listener::{Acceptor, Caller},
    },
    protocol::LinkSecret,
};

const TICK: Duration = Duration::from_millis(250);
/// How long the public relays have to show which is nearest.
const TIME_TO_CHOOSE: Duration = Duration::from_secs(5);
/// After so long without its relay, a host says so.
const RELAY_TIMEOUT: Duration = Duration::from_secs(10);
/// iroh would look for a relay that it has never reached only every 20 s or so.
const SEARCH_PAUSE: Duration = Duration::from_secs(2);
/// For the last words to a guest, such as a rejection, to arrive.
const LINGER: Duration = Duration::from_secs(3);
/// Callers with no proof are answered only to be told so: this many at once, each for a second or more.
const STRANGERS: usize = 16;
/// The handshakes at once of those whose link has been withdrawn.
const FORMER_HOLDERS: usize = 16;
const STRANGER_PAUSE: Duration = Duration::from_secs(1);

/// Where a host waits for guests from other networks.
#[derive(Clone, PartialEq)]
pub struct Whereabouts {
    /// `None` until a public relay is chosen.
    pub relay: Option<RelayAddress>,
    pub state: RelayState,
}

struct Shared {
    whereabouts: Whereabouts,
    secret: Option<LinkSecret>,
    former_secrets: Vec<LinkSecret>,
    is_retired: bool,
}

/// Once it is dropped, the host leaves the relay as soon as its guests there have gone.
pub struct RelayListener(Arc<Attendant>);

struct Attendant {
    shared: Mutex<Shared>,
    key: SecretKey,
    acceptor: Acceptor,
    /// Holders have handshakes of their own, which no stranger can use up, here or at the TCP port.
    holders: Arc<Semaphore>,
    former_holders: Arc<Semaphore>,
    strangers: Arc<Semaphore>,
    /// Each guest's task holds a clone.
    guests: Arc<()>,
}

impl RelayListener {
    pub fn start(relay: Relay, host: &ListenConfig, acceptor: Acceptor) -> RelayListener {
        let relay = match relay {
            Relay::Public => None,
            Relay::Own(address) => Some(address),
        };
        let whereabouts = Whereabouts { relay: relay.clone(), state: RelayState::Connecting };
        let attendant = Arc::new(Attendant {
            shared: Mutex::new(Shared {
                whereabouts,
                secret: None,
                former_secrets: Vec::new(),
                is_retired: false,
            }),
            key: host.key.iroh_key(),
            acceptor,
            holders: Arc::new(Semaphore::new(host.hosting.limits.handshakes)),
            former_holders: Arc::new(Semaphore::new(FORMER_HOLDERS)),
            strangers: Arc::new(Semaphore::new(STRANGERS)),
            guests: Arc::new(()),
        });
        match runtime() {
            Ok(runtime) => {
                runtime.spawn(Arc::clone(&attendant).run(relay));
            }
            Err(error) => {
                warn!("no relay can be reached: {error}");
                let relay = relay.or_else(|| RelayAddress::public_relays().next());
                attendant.shared().whereabouts =
                    Whereabouts { relay, state: RelayState::Unreachable };
            }
        }
        RelayListener(attendant)
    }

    pub fn whereabouts(&self) -> Whereabouts {
        self.0.shared().whereabouts.clone()
    }

    /// Whether this is the relay that is wanted, so that guests need not be disturbed.
    pub fn is_at(&self, wanted: &Relay) -> bool {
        let present = self.whereabouts().relay.map_or(Relay::Public, Relay::Own);
        present == *wanted || (*wanted == Relay::Public && present.is_public())
    }

    /// A caller who proves none of these hears that their link is withdrawn.
    pub fn set_secrets(&self, present: Option<LinkSecret>, former: Vec<LinkSecret>) {
        let mut shared = self.0.shared();
        shared.secret = present;
        shared.former_secrets = former;
    }
}

impl Drop for RelayListener {
    fn drop(&mut self) {
        self.0.shared().is_retired = true;
    }
}

impl Attendant {
    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_retired(&self) -> bool {
        self.shared().is_retired
    }

    fn report(&self, relay: &RelayAddress, state: RelayState) {
        let latest = Whereabouts { relay: Some(relay.clone()), state };
        let old = std::mem::replace(&mut self.shared().whereabouts, latest.clone());
        if old != latest {
            self.acceptor.wake_host();
        }
    }

    async fn run(self: Arc<Self>, relay: Option<RelayAddress>) {
        let mut last_there = Instant::now();
        let relay = match relay {
            Some(relay) => Some(relay),
            // With no internet any will do, as the link must work on the LAN meanwhile.
            None => nearest_public_relay().await.or_else(|| RelayAddress::public_relays().next()),
        };
        let Some(relay) = relay else { return };
        while !self.is_retired() {
            // iroh would wait 3 s for a discovery that fails before it went to the relay at all.
            match bind(self.key.clone(), vec![without_discovery(&relay)], true).await {
                Ok(endpoint) => {
                    self.attend(&endpoint, &relay, &mut last_there).await;
                    close(endpoint).await;
                }
                Err(error) => {
                    warn!("the relay cannot be reached: {error}");
                    self.report(&relay, RelayState::Unreachable);
                    sleep(RELAY_TIMEOUT).await;
                }
            }
        }
    }

    /// Returns when the endpoint has no guests and no more use. One that has lost its relay waits
    /// ever longer between tries, so a new one is back sooner.
    async fn attend(&self, endpoint: &Endpoint, relay: &RelayAddress, last_there: &mut Instant) {
        let bound_at = Instant::now();
        let mut last_search = bound_at;
        let mut has_arrived = false;
        loop {
            let is_there = is_at_relay(endpoint);
            if is_there {
                *last_there = Instant::now();
            }
            let is_lost = last_there.elapsed() >= RELAY_TIMEOUT;
            let state = match (is_there, is_lost) {
                (true, _) => RelayState::Connected,
                (false, false) => RelayState::Connecting,
                (false, true) => RelayState::Unreachable,
            };
            self.report(relay, state);
            let is_useless = self.is_retired() || (is_lost && bound_at.elapsed() >= RELAY_TIMEOUT);
            if is_useless && Arc::strong_count(&self.guests) == 1 {
                return;
            }
            // Setting a relay's details makes iroh probe it afresh.
            if !has_arrived && (is_there || last_search.elapsed() >= SEARCH_PAUSE) {
                has_arrived = is_there;
                last_search = Instant::now();
                let details =
                    if is_there { with_discovery(relay) } else { without_discovery(relay) };
                endpoint.insert_relay(relay.url().clone(), Arc::new(details)).await;
            }
            match timeout(TICK, endpoint.accept()).await {
                Ok(Some(incoming)) => self.take_call(incoming),
                Ok(None) => return,
                Err(_) => {}
            }
        }
    }

    /// A call that is ignored for want of room repeats itself.
    fn take_call(&self, incoming: Incoming) {
        // A guest knows no address of ours but the relay, which vouches for the key that it names.
        let IncomingAddr::Relay { endpoint_id: key, .. } = incoming.remote_addr() else {
            incoming.ignore();
            return;
        };
        let secret = self.shared().secret;
        // A host that is closing has withdrawn nothing, and its guests must go on trying.
        if secret.is_some() && self.is_retired() {
            incoming.ignore();
            return;
        }
        let former_secrets = self.shared().former_secrets.clone();
        let is_proved = |secret: LinkSecret| proof::is_in(&incoming, secret, &key);
        let (slots, is_holder) = if secret.is_some_and(is_proved) {
            (&self.holders, true)
        } else if former_secrets.into_iter().any(is_proved) {
            (&self.former_holders, true)
        } else {
            (&self.strangers, false)
        };
        let Ok(slot) = Arc::clone(slots).try_acquire_owned() else {
            incoming.ignore();
            return;
        };
        if is_holder {
            let counted = Arc::clone(&self.guests);
            tokio::spawn(serve_holder(incoming, key, slot, self.acceptor.clone(), counted));
        } else {
            tokio::spawn(turn_away(incoming, slot));
        }
    }
}

/// The connection, once the caller has opened its stream.
async fn answer(incoming: Incoming) -> Option<(Connection, (SendStream, RecvStream))> {
    let connection = incoming.await.ok()?;
    let streams = connection.accept_bi().await.ok()?;
    Some((connection, streams))
}

async fn serve_holder(
    incoming: Incoming,
    key: PublicKey,
    slot: OwnedSemaphorePermit,
    acceptor: Acceptor,
    _counted: Arc<()>,
) {
    let answered = timeout(TIME_TO_SHAKE_HANDS, answer(incoming)).await;
    let Ok(Some((connection, streams))) = answered else { return };
    // A relay could have copied the proof from another key's call.
    if connection.remote_id() == key {
        let (carrier, dropped) = QuicCarrier::new(connection.clone(), streams);
        acceptor.serve_on_thread(Box::new(carrier), Caller::Iroh(PeerKey(*key.as_bytes())), slot);
        let _ = dropped.await;
        let _ = timeout(LINGER, connection.closed()).await;
    }
    connection.close(VarInt::from_u32(0), b"");
}

/// Only a finished handshake can show that it is the host who says so.
async fn turn_away(incoming: Incoming, _slot: OwnedSemaphorePermit) {
    if let Ok(Some((connection, _streams))) = timeout(LINGER, answer(incoming)).await {
        connection.close(WITHDRAWN, b"");
    }
    sleep(STRANGER_PAUSE).await;
}

async fn nearest_public_relay() -> Option<RelayAddress> {
    let relays = RelayAddress::public_relays().map(|relay| without_discovery(&relay)).collect();
    let endpoint = bind(SecretKey::generate(), relays, false).await.ok()?;
    let started = Instant::now();
    while chosen_relay(&endpoint).is_none() && started.elapsed() < TIME_TO_CHOOSE {
        sleep(TICK).await;
    }
    let nearest = chosen_relay(&endpoint);
    tokio::spawn(close(endpoint));
    nearest
}
