//! A client's side of the TLS exchange: check who the host is, say who we are, and get a token.

use std::{
    io::{self, ErrorKind},
    net::{Ipv4Addr, SocketAddr, TcpStream},
};

use renetcode::ConnectToken;
use rustls::{ClientConnection, StreamOwned, pki_types::ServerName};

use super::{
    Invite,
    race::Race,
    tls::{Hurried, client_config, read_frame, write_frame},
};
use crate::protocol::{
    Admission, Disconnect, Fingerprint, Hello, Rejection, Secret, VERSIONS, decode,
};

#[derive(Clone)]
pub struct Caller {
    pub invite: Invite,
    pub name: String,
    pub password: String,
    /// The profile's secret, from which the one for this name and host is derived.
    pub identity: Secret,
}

pub struct Ticket {
    pub host: Fingerprint,
    /// Its one address is the one that we reached, whatever the host believes its own to be.
    pub token: ConnectToken,
}

/// Tries each of the host's addresses until one lets us in. Waits for the name server and for the host.
pub fn dial(caller: &Caller) -> Result<Ticket, Disconnect> {
    let mut trouble = Disconnect::NoAnswer(caller.invite.address());
    for (stream, address) in Race::new(caller.invite.resolve()?) {
        match ask_for_ticket(stream, address, caller) {
            Ok(ticket) => return Ok(ticket),
            // The host may count us as its own by another of its addresses.
            Err(why @ Disconnect::Rejected(Rejection::LocalOnly)) => trouble = why,
            Err(why @ Disconnect::Rejected(_)) => return Err(why),
            // A stale address may lead to another machine, which says nothing about the host.
            Err(why) if matches!(trouble, Disconnect::NoAnswer(_)) => trouble = why,
            Err(_) => {}
        }
    }
    Err(trouble)
}

fn ask_for_ticket(
    stream: TcpStream,
    address: SocketAddr,
    caller: &Caller,
) -> Result<Ticket, Disconnect> {
    let exchanged = exchange(stream, caller).map_err(|error| match error.kind() {
        ErrorKind::TimedOut | ErrorKind::WouldBlock => {
            Disconnect::NoAnswer(caller.invite.address())
        }
        ErrorKind::InvalidData => Disconnect::Nonsense,
        _ => Disconnect::Busy,
    })?;
    let (host, bytes) = exchanged?;
    let mut token = ConnectToken::read(&mut &bytes[..]).map_err(|_| Disconnect::Nonsense)?;
    // renetcode panics on a token with no address, or one that expires before it was made.
    token.server_addresses = [None; 32];
    token.server_addresses[0] = Some(address);
    let is_sound = token.create_timestamp < token.expire_timestamp
        && (1..=120).contains(&token.timeout_seconds);
    is_sound.then_some(Ticket { host, token }).ok_or(Disconnect::Nonsense)
}

fn exchange(
    stream: TcpStream,
    caller: &Caller,
) -> io::Result<Result<(Fingerprint, Vec<u8>), Disconnect>> {
    // An address as the name means that none is sent.
    let name = ServerName::from(Ipv4Addr::UNSPECIFIED);
    let connection = client_config().and_then(|config| ClientConnection::new(config, name));
    let mut stream = StreamOwned::new(connection.map_err(io::Error::other)?, Hurried::new(stream)?);
    while stream.conn.is_handshaking() {
        stream.conn.complete_io(&mut stream.sock)?;
    }
    let certificate = stream.conn.peer_certificates().and_then(<[_]>::first);
    let host = Fingerprint::of(certificate.ok_or(ErrorKind::InvalidData)?);
    if caller.invite.fingerprint.is_some_and(|expected| expected != host) {
        return Ok(Err(Disconnect::Changed(host)));
    }
    let secret = caller.identity.for_name(host, &caller.name);
    write_frame(&mut stream, &VERSIONS)?;
    write_frame(
        &mut stream,
        &Hello { name: caller.name.clone(), secret, password: caller.password.clone() },
    )?;
    Ok(match decode(&read_frame(&mut stream)?).ok_or(ErrorKind::InvalidData)? {
        Admission::Token(token) => Ok((host, token)),
        Admission::Rejected(why) => Err(Disconnect::Rejected(why)),
    })
}
