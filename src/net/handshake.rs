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
    tls::{DeadlineStream, client_config, read_frame, write_frame},
};
use crate::{
    link::Disconnect,
    protocol::{Admission, Fingerprint, Hello, Rejection, Secret, VERSIONS, decode},
};

#[derive(Clone)]
pub struct ConnectParams {
    pub invite: Invite,
    pub name: String,
    pub password: String,
    /// The profile's secret, from which the one for this name and host is derived.
    pub identity: Secret,
}

pub struct ConnectGrant {
    pub host: Fingerprint,
    /// Its one address is the one that we reached, whatever the host believes its own to be.
    pub token: ConnectToken,
}

/// Tries each of the host's addresses until one lets us in. Waits for the name server and for the host.
pub fn handshake(params: &ConnectParams) -> Result<ConnectGrant, Disconnect> {
    let mut failure = Disconnect::NoAnswer(params.invite.address());
    for (stream, address) in Race::new(params.invite.resolve()?) {
        match request_grant(stream, address, params) {
            Ok(grant) => return Ok(grant),
            // The host may count us as its own by another of its addresses.
            Err(why @ Disconnect::Rejected(Rejection::LocalOnly)) => failure = why,
            Err(why @ Disconnect::Rejected(_)) => return Err(why),
            // A stale address may lead to another machine, which says nothing about the host.
            Err(why) if matches!(failure, Disconnect::NoAnswer(_)) => failure = why,
            Err(_) => {}
        }
    }
    Err(failure)
}

fn request_grant(
    stream: TcpStream,
    address: SocketAddr,
    params: &ConnectParams,
) -> Result<ConnectGrant, Disconnect> {
    let exchanged = exchange(stream, params).map_err(|error| match error.kind() {
        ErrorKind::TimedOut | ErrorKind::WouldBlock => {
            Disconnect::NoAnswer(params.invite.address())
        }
        ErrorKind::InvalidData => Disconnect::ProtocolError,
        _ => Disconnect::Busy,
    })?;
    let (host, bytes) = exchanged?;
    let mut token = ConnectToken::read(&mut &bytes[..]).map_err(|_| Disconnect::ProtocolError)?;
    // renetcode panics on a token with no address, or one that expires before it was made.
    token.server_addresses = [None; 32];
    token.server_addresses[0] = Some(address);
    let is_sound = token.create_timestamp < token.expire_timestamp
        && (1..=120).contains(&token.timeout_seconds);
    is_sound.then_some(ConnectGrant { host, token }).ok_or(Disconnect::ProtocolError)
}

fn exchange(
    stream: TcpStream,
    params: &ConnectParams,
) -> io::Result<Result<(Fingerprint, Vec<u8>), Disconnect>> {
    // An address as the name means that none is sent.
    let name = ServerName::from(Ipv4Addr::UNSPECIFIED);
    let connection = client_config().and_then(|config| ClientConnection::new(config, name));
    let mut stream =
        StreamOwned::new(connection.map_err(io::Error::other)?, DeadlineStream::new(stream)?);
    while stream.conn.is_handshaking() {
        stream.conn.complete_io(&mut stream.sock)?;
    }
    let certificate = stream.conn.peer_certificates().and_then(<[_]>::first);
    let host = Fingerprint::of(certificate.ok_or(ErrorKind::InvalidData)?);
    if params.invite.fingerprint.is_some_and(|expected| expected != host) {
        return Ok(Err(Disconnect::Changed(host)));
    }
    let secret = params.identity.for_name(host, &params.name);
    write_frame(&mut stream, &VERSIONS)?;
    write_frame(
        &mut stream,
        &Hello { name: params.name.clone(), secret, password: params.password.clone() },
    )?;
    Ok(match decode(&read_frame(&mut stream)?).ok_or(ErrorKind::InvalidData)? {
        Admission::Token(token) => Ok((host, token)),
        Admission::Rejected(why) => Err(Disconnect::Rejected(why)),
    })
}
