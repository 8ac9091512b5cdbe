//! A host's use of renetcode: its settings, its tokens and its replies.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV4},
    time::Duration,
};

use renet::ClientId;
use renetcode::{ConnectToken, NetcodeServer, ServerAuthentication, ServerConfig, ServerResult};

use super::{
    channel::PROTOCOL_ID,
    socket::{Route, Socket},
};
use crate::hosting::Limits;

/// A peer that is silent for so long is dropped.
pub const TIMEOUT: Duration = Duration::from_secs(10);
/// A token must name an address of its server. Behind a router we do not know ours, so both name this.
const PLACEHOLDER: SocketAddr = SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::new(192, 0, 2, 1), 1));
const TOKEN_SECONDS: u64 = 15;

/// Makes the tokens that one server honours.
pub struct Tokens {
    /// Made afresh at each start, so that no older token is worth anything.
    private_key: [u8; 32],
}

pub fn server() -> (NetcodeServer, Tokens) {
    let private_key = renetcode::generate_random_bytes();
    let server = NetcodeServer::new(ServerConfig {
        current_time: Duration::ZERO,
        // The host keeps its own limit. The rest is room for those who come back.
        max_clients: Limits::MAX_CLIENTS,
        protocol_id: PROTOCOL_ID,
        public_addresses: vec![PLACEHOLDER],
        authentication: ServerAuthentication::Secure { private_key },
    });
    (server, Tokens { private_key })
}

impl Tokens {
    pub fn issue(&self, client: ClientId, now: Duration) -> Option<Vec<u8>> {
        let token = ConnectToken::generate(
            now,
            PROTOCOL_ID,
            TOKEN_SECONDS,
            client,
            TIMEOUT.as_secs() as i32,
            vec![PLACEHOLDER],
            None,
            &self.private_key,
        );
        let mut bytes: Vec<u8> = Vec::new();
        token.ok()?.write(&mut bytes).ok().map(|()| bytes)
    }
}

pub enum Change<'a> {
    None,
    Connected(ClientId),
    Disconnected(ClientId),
    Payload(ClientId, &'a [u8]),
}

/// Sends whatever renetcode wants sent, and says what else has happened.
pub fn send_reply<'a>(
    socket: &Socket,
    local: Option<IpAddr>,
    result: ServerResult<'a, '_>,
) -> Change<'a> {
    let send = |payload: &[u8], peer: SocketAddr| socket.reply(payload, Route { peer, local });
    match result {
        ServerResult::None => Change::None,
        ServerResult::Payload { client_id, payload } => Change::Payload(client_id, payload),
        ServerResult::PacketToSend { addr, payload } => {
            send(payload, addr);
            Change::None
        }
        ServerResult::ClientConnected { client_id, addr, payload, .. } => {
            send(payload, addr);
            Change::Connected(client_id)
        }
        ServerResult::ClientDisconnected { client_id, addr, payload } => {
            if let Some(payload) = payload {
                send(payload, addr);
            }
            Change::Disconnected(client_id)
        }
    }
}
