//! The desktop's ways to a host, tried side by side on threads: TCP to each address, and the relay.

use std::{
    net::{SocketAddr, TcpStream},
    sync::{Arc, Mutex, PoisonError},
    thread,
    time::Duration,
};

use super::{
    ConnectGrant, ConnectParams, call_for, check_key, explain, greeting::Greeting, is_final, weight,
};
use crate::{
    link::Disconnect,
    net::{
        Destination, InviteLink,
        carrier::{Deadline, WaitingCarrier, WaitingTcp},
        race::{Attempt, Race},
    },
    protocol::Fingerprint,
    runtime::Waker,
};

/// How long each of a host's addresses has to answer.
const TIME_TO_ANSWER: Duration = Duration::from_secs(5);
/// How long one address of a name has before the next is tried beside it.
const ADDRESS_HEAD_START: Duration = Duration::from_millis(300);
/// How long a link's addresses have before its relay is contacted. On a LAN that is ample.
const LAN_HEAD_START: Duration = Duration::from_millis(150);

/// A handshake under way, which wakes the app when it is over.
pub struct PendingHandshake(Arc<Mutex<Option<Result<ConnectGrant, Disconnect>>>>);

impl PendingHandshake {
    pub fn start(
        params: ConnectParams,
        client: u16,
        waker: Waker,
    ) -> Result<PendingHandshake, Disconnect> {
        let pending = PendingHandshake(Arc::default());
        let result = Arc::clone(&pending.0);
        let work = move || {
            let outcome = handshake_as(&params, client);
            *result.lock().unwrap_or_else(PoisonError::into_inner) = Some(outcome);
            waker.wake();
        };
        let spawned = thread::Builder::new().name("handshake".into()).spawn(work);
        spawned.map(|_| pending).map_err(|error| Disconnect::Socket(error.to_string()))
    }

    /// The outcome, once. Its thread keeps its own time.
    pub fn poll(&mut self, _now: Duration) -> Option<Result<ConnectGrant, Disconnect>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

/// A host that has shown the right key, and has been told nothing yet.
struct Reached {
    greeting: Greeting,
    host: Fingerprint,
    /// `None` through iroh.
    address: Option<SocketAddr>,
}

type Way = Attempt<Result<Reached, Disconnect>>;

/// Tries each way to the host until one lets us in. Waits for the name server and for the host.
pub fn handshake(params: &ConnectParams) -> Result<ConnectGrant, Disconnect> {
    handshake_as(params, 0)
}

fn handshake_as(params: &ConnectParams, client: u16) -> Result<ConnectGrant, Disconnect> {
    let destination = &params.destination;
    let (ways, mut failure) = match destination {
        Destination::Address(invite) => (
            ways_by_tcp(invite.resolve()?, ADDRESS_HEAD_START, destination),
            Disconnect::NoAnswer(invite.address()),
        ),
        Destination::Link(link) => {
            let mut ways = ways_by_tcp(link.addresses(), Duration::ZERO, destination);
            ways.extend(way_by_relay(link, params, client));
            (ways, Disconnect::NotOnThisNetwork(destination.name()))
        }
    };
    // One way at a time is told who we are, as a second admission would void the first.
    for reached in Race::new(ways) {
        match reached.and_then(|reached| request_grant(reached, params)) {
            Ok(grant) => return Ok(grant),
            Err(why) if is_final(&why) => return Err(why),
            Err(why) if weight(&why, destination) > weight(&failure, destination) => failure = why,
            Err(_) => {}
        }
    }
    Err(failure)
}

fn ways_by_tcp(addresses: Vec<SocketAddr>, delay: Duration, destination: &Destination) -> Vec<Way> {
    let mut ways: Vec<Way> = Vec::new();
    for address in addresses {
        let destination = destination.clone();
        let run = move || -> Result<Reached, Disconnect> {
            let deadline = Deadline::start();
            let carrier = TcpStream::connect_timeout(&address, TIME_TO_ANSWER)
                .and_then(|stream| WaitingTcp::new(stream, deadline))
                .map_err(|_| Disconnect::NoAnswer(destination.name()))?;
            check_host(Box::new(carrier), Some(address), &destination)
        };
        ways.push(Attempt { delay, run: Box::new(run) });
    }
    ways
}

fn way_by_relay(link: &InviteLink, params: &ConnectParams, client: u16) -> Option<Way> {
    let call = call_for(link, params, client)?;
    let destination = params.destination.clone();
    let run = move || -> Result<Reached, Disconnect> {
        check_host(Box::new(call.open()?), None, &destination).map_err(|why| match why {
            Disconnect::NoAnswer(name) => Disconnect::HostOffline(name),
            why => why,
        })
    };
    Some(Attempt { delay: LAN_HEAD_START, run: Box::new(run) })
}

fn check_host(
    carrier: Box<dyn WaitingCarrier>,
    address: Option<SocketAddr>,
    destination: &Destination,
) -> Result<Reached, Disconnect> {
    let mut greeting = Greeting::new(carrier).map_err(|error| explain(&error, destination))?;
    let host = greeting.identify_host().map_err(|error| explain(&error, destination))?;
    check_key(host, destination)?;
    Ok(Reached { greeting, host, address })
}

fn request_grant(reached: Reached, params: &ConnectParams) -> Result<ConnectGrant, Disconnect> {
    let Reached { mut greeting, host, address } = reached;
    let answer = greeting
        .say_hello(host, params)
        .and_then(|()| greeting.read_answer())
        .map_err(|error| explain(&error, &params.destination))?;
    greeting.into_grant(host, &answer, address)
}
