//! A client's side of the TLS exchange: find the host, check who it is, say who we are, and get in.

use std::{
    io::{self, ErrorKind},
    net::{Ipv4Addr, SocketAddr, TcpStream},
    time::Duration,
};

use renetcode::ConnectToken;
use rustls::{ClientConnection, StreamOwned, pki_types::ServerName};

use super::{
    Destination, InviteLink,
    carrier::{Deadline, WaitingCarrier, WaitingTcp},
    race::{Attempt, Race},
    relay,
    stream::Admitted,
    tls::{client_config, read_frame, write_frame},
};
use crate::{
    link::Disconnect,
    protocol::{Admission, Fingerprint, Hello, Rejection, Secret, VERSIONS, decode},
};

/// How long each of a host's addresses has to answer.
const TIME_TO_ANSWER: Duration = Duration::from_secs(5);
/// How long one address of a name has before the next is tried beside it.
const ADDRESS_HEAD_START: Duration = Duration::from_millis(300);
/// How long a link's addresses have before its relay is contacted. On a LAN that is ample.
const LAN_HEAD_START: Duration = Duration::from_millis(150);

/// Whom to join, and as whom.
#[derive(Clone)]
pub struct ConnectParams {
    pub destination: Destination,
    pub name: String,
    pub password: String,
    /// The profile's secret, from which the one for this name and host is derived.
    pub identity: Secret,
}

/// An admission. The host counts us in only once a session starts from it.
pub struct ConnectGrant {
    pub host: Fingerprint,
    /// For UDP; `None` through iroh. Its one address is the one that we reached, whatever the host
    /// believes its own to be.
    pub token: Option<ConnectToken>,
    pub(super) stream: Admitted,
}

/// A host that has shown the right key, and has been told nothing yet.
struct Reached {
    stream: StreamOwned<ClientConnection, Box<dyn WaitingCarrier>>,
    host: Fingerprint,
    /// `None` through iroh.
    address: Option<SocketAddr>,
}

type Way = Attempt<Result<Reached, Disconnect>>;

/// Tries each way to the host until one lets us in. Waits for the name server and for the host.
pub fn handshake(params: &ConnectParams) -> Result<ConnectGrant, Disconnect> {
    handshake_as(params, 0)
}

/// Each `client` of one profile has a key of its own in iroh.
pub fn handshake_as(params: &ConnectParams, client: u16) -> Result<ConnectGrant, Disconnect> {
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
            // The host may count us as its own by another of its addresses.
            Err(Disconnect::Rejected(why)) if why != Rejection::LocalOnly => {
                return Err(Disconnect::Rejected(why));
            }
            Err(why) if weight(&why, destination) > weight(&failure, destination) => failure = why,
            Err(_) => {}
        }
    }
    Err(failure)
}

/// How much a failure says about the host. An address that is stale, or that belongs to another
/// home's network, may lead to some other machine.
fn weight(failure: &Disconnect, destination: &Destination) -> u8 {
    match failure {
        Disconnect::Rejected(_) => 3,
        Disconnect::RelayDown(_) | Disconnect::HostOffline(_) | Disconnect::Socket(_) => 2,
        Disconnect::NoAnswer(_) | Disconnect::NotOnThisNetwork(_) => 0,
        Disconnect::Busy => 1,
        _ => u8::from(matches!(destination, Destination::Address(_))),
    }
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
    let call = relay::Call {
        host: link.relayed()?.clone(),
        title: link.title().to_owned(),
        secret: link.secret(),
        key: params.identity.iroh_key_for(link.fingerprint(), client),
    };
    let destination = params.destination.clone();
    let run = move || -> Result<Reached, Disconnect> {
        check_host(Box::new(call.open()?), None, &destination).map_err(|why| match why {
            Disconnect::NoAnswer(name) => Disconnect::HostOffline(name),
            why => why,
        })
    };
    Some(Attempt { delay: LAN_HEAD_START, run: Box::new(run) })
}

fn explain(error: &io::Error, destination: &Destination) -> Disconnect {
    match error.kind() {
        _ if relay::is_withdrawal(error) => Disconnect::Rejected(Rejection::LinkWithdrawn),
        ErrorKind::TimedOut | ErrorKind::WouldBlock => Disconnect::NoAnswer(destination.name()),
        ErrorKind::InvalidData => Disconnect::ProtocolError,
        _ => Disconnect::Busy,
    }
}

fn check_host(
    carrier: Box<dyn WaitingCarrier>,
    address: Option<SocketAddr>,
    destination: &Destination,
) -> Result<Reached, Disconnect> {
    let reached = start_tls(carrier, address).map_err(|error| explain(&error, destination))?;
    match destination.fingerprint() {
        Some(expected) if expected != reached.host => Err(Disconnect::Changed(reached.host)),
        _ => Ok(reached),
    }
}

fn start_tls(carrier: Box<dyn WaitingCarrier>, address: Option<SocketAddr>) -> io::Result<Reached> {
    // An address as the name means that none is sent.
    let name = ServerName::from(Ipv4Addr::UNSPECIFIED);
    let connection = client_config().and_then(|config| ClientConnection::new(config, name));
    let mut stream = StreamOwned::new(connection.map_err(io::Error::other)?, carrier);
    while stream.conn.is_handshaking() {
        stream.conn.complete_io(&mut stream.sock)?;
    }
    let certificate = stream.conn.peer_certificates().and_then(<[_]>::first);
    let host = Fingerprint::of(certificate.ok_or(ErrorKind::InvalidData)?);
    Ok(Reached { stream, host, address })
}

fn request_grant(reached: Reached, params: &ConnectParams) -> Result<ConnectGrant, Disconnect> {
    let Reached { mut stream, host, address } = reached;
    let hello = Hello {
        name: params.name.clone(),
        secret: params.identity.for_name(host, &params.name),
        password: params.password.clone(),
        link: match &params.destination {
            Destination::Address(_) => None,
            Destination::Link(link) => Some(link.secret()),
        },
    };
    let answer = write_frame(&mut stream, &VERSIONS)
        .and_then(|()| write_frame(&mut stream, &hello))
        .and_then(|()| read_frame(&mut stream))
        .map_err(|error| explain(&error, &params.destination))?;
    let token = match decode(&answer).ok_or(Disconnect::ProtocolError)? {
        Admission::Token(bytes) => {
            address.map(|address| read_token(&bytes, address)).transpose()?
        }
        Admission::Rejected(why) => return Err(Disconnect::Rejected(why)),
    };
    let (tls, carrier) = stream.into_parts();
    Ok(ConnectGrant { host, token, stream: Admitted { tls: tls.into(), carrier } })
}

fn read_token(mut bytes: &[u8], address: SocketAddr) -> Result<ConnectToken, Disconnect> {
    let mut token = ConnectToken::read(&mut bytes).map_err(|_| Disconnect::ProtocolError)?;
    // renetcode panics on a token with no address, or one that expires before it was made.
    token.server_addresses = [None; 32];
    token.server_addresses[0] = Some(address);
    let is_sound = token.create_timestamp < token.expire_timestamp
        && (1..=120).contains(&token.timeout_seconds);
    is_sound.then_some(token).ok_or(Disconnect::ProtocolError)
}
