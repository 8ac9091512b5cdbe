//! Real renet over loopback.

use std::{
    io::Write,
    net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream, UdpSocket},
    thread,
    time::Duration,
};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use bevy_renet::RenetServer;
use clap::Parser;
use renetcode::{ClientAuthentication, NetcodeClient};
use tengen::{
    bot::{self, Summary, Tally},
    host,
    hosting::{Bind, HostConfig, Invitation, Limits, ListenError, Opened},
    link::{Disconnect, Downstream, HostCommand, HostEvent, Link, Upstream},
    net::{self, ConnectGrant, ConnectParams, Destination, Invite, InviteLink, PathKind},
    protocol::*,
    runtime::{Runner, Waker},
};

use crate::{
    relay::{Relay, loopback_socket, mangle, waiting},
    test_host::{start_window_host, stop_the_clock},
    until,
    wire::{client_messages, damaged},
};

const STEP: Duration = Duration::from_millis(20);
const ANY_PORT: Bind = Bind { ip: Some(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST)), port: 0 };

fn server_with(hosting: HostConfig) -> (App, Result<Opened, ListenError>) {
    let mut app = host::app(&Runner::new().unwrap(), None).unwrap();
    app.add_plugins(net::server_plugin).insert_resource(TimeUpdateStrategy::ManualDuration(STEP));
    let listen_config = host::open(app.world_mut(), hosting).unwrap();
    let opened = net::listen(app.world_mut(), &listen_config);
    (app, opened)
}

fn server() -> (App, SocketAddr) {
    let (app, opened) = server_with(HostConfig::at(ANY_PORT, "Club"));
    (app, opened.unwrap().address)
}

fn bots(address: SocketAddr, clients: u16, games: usize) -> App {
    let line = format!(
        "bot --join {address} --clients {clients} --games {games} --level 3 --move-ms 0 --rule renju --size 9"
    );
    let options = bot::Options::parse_from(line.split(' '));
    let mut app = bot::app(
        &Runner::new().unwrap(),
        &options,
        &options.join.parse().unwrap(),
        Secret::generate(),
    )
    .unwrap();
    app.insert_resource(TimeUpdateStrategy::ManualDuration(STEP));
    app
}

/// The step is told how many moves have been played.
fn play_out(bots: &mut App, mut step_network: impl FnMut(usize)) -> Summary {
    until("the bots are done", || {
        step_network(bots.world().resource::<Tally>().moves());
        bots.update();
        bots.should_exit()
    });
    bots.world().resource::<Tally>().summary()
}

#[test]
fn games_finish_alike_through_loss_delay_duplicates_and_an_outage() {
    let (mut server, address) = server();
    let mut relay = Relay::new(address);
    // 200 to 400 ms each way, and after the first moves 20 s of nothing at all.
    relay.loss = 0.3;
    relay.delay = 10..=20;
    let mut outage: u32 = 1000;
    let summary = play_out(&mut bots(relay.address(), 12, 6), |moves| {
        relay.is_down = moves > 40 && outage > 0;
        outage -= u32::from(relay.is_down);
        relay.step();
        server.update();
    });
    assert_eq!((summary.games, summary.mismatches, outage), (6, 0, 0));
    assert!(summary.disconnects >= 12 && relay.lost > summary.moves);
}

#[test]
fn junk_datagrams_from_a_peers_address_disturb_neither_side() {
    let (mut server, address) = server();
    let mut relay = Relay::new(address);
    relay.adds_junk = true;
    let summary = play_out(&mut bots(relay.address(), 4, 4), |_| {
        relay.step();
        server.update();
    });
    assert_eq!((summary.games, summary.mismatches), (4, 0));
}

fn connect_params(address: SocketAddr, name: &str) -> ConnectParams {
    ConnectParams {
        destination: address.to_string().parse().unwrap(),
        name: name.into(),
        password: String::new(),
        identity: Secret::UNMATCHABLE,
    }
}

fn handshake(server: &mut App, params: ConnectParams) -> Result<ConnectGrant, Disconnect> {
    let handshaking = thread::spawn(move || net::handshake(&params));
    until("the host has answered", || {
        server.update();
        handshaking.is_finished().then_some(())
    });
    handshaking.join().unwrap()
}

/// Joins as a client does, and then sends whatever it likes.
struct Rogue {
    socket: UdpSocket,
    netcode: NetcodeClient,
}

impl Rogue {
    fn new(grant: ConnectGrant) -> Rogue {
        // Its clock is decades from the host's.
        let now = Duration::from_secs(2_000_000_000);
        let connect_token = grant.token.unwrap();
        Rogue {
            socket: loopback_socket(),
            netcode: NetcodeClient::new(now, ClientAuthentication::Secure { connect_token })
                .unwrap(),
        }
    }

    fn join(server: &mut App, address: SocketAddr) -> Rogue {
        let mut rogue = Rogue::new(handshake(server, connect_params(address, "Rogue")).unwrap());
        until("the rogue has joined", || {
            server.update();
            rogue.step().is_connected().then_some(())
        });
        rogue
    }

    fn step(&mut self) -> &NetcodeClient {
        for (mut datagram, _) in waiting(&self.socket) {
            self.netcode.process_packet(&mut datagram);
        }
        if let Some((datagram, to)) = self.netcode.update(STEP) {
            self.socket.send_to(datagram, to).unwrap();
        }
        &self.netcode
    }

    fn send(&mut self, payload: &[u8]) -> Option<Vec<u8>> {
        let (to, datagram) = self.netcode.generate_payload_packet(payload).ok()?;
        self.socket.send_to(datagram, to).ok().map(|_| datagram.to_vec())
    }
}

/// A renet packet that holds one piece, of a message that never ends.
fn endless_piece(number: u8) -> Vec<u8> {
    [&[0, number, 0, 0, 1, number, 0x43, 0xE8][..], &[1; 1000]].concat()
}

#[test]
fn a_joined_peer_that_sends_what_would_panic_or_bloat_renet_is_dropped() {
    let slice_past_the_end = vec![[&[2, 0, 0, 0, 5, 1, 0x44, 0xB0][..], &[9; 1200]].concat()];
    let empty_message = vec![vec![0, 0, 0, 0, 1, 7, 0]];
    let oversized_message = (0..5).map(endless_piece).collect();
    for payloads in [slice_past_the_end, empty_message, oversized_message] {
        let (mut server, address) = server();
        let mut rogue = Rogue::join(&mut server, address);
        // With the host's clock stopped, it cannot be a timeout that drops the peer.
        stop_the_clock(&mut server);
        for payload in &payloads {
            rogue.send(payload);
        }
        let reason = until("the rogue is dropped", || {
            server.update();
            rogue.step().disconnect_reason()
        });
        assert_eq!(reason, renetcode::DisconnectReason::DisconnectedByServer);
        server.insert_resource(TimeUpdateStrategy::ManualDuration(STEP));
        assert_eq!(play_out(&mut bots(address, 2, 1), |_| server.update()).games, 1);
    }
}

#[test]
fn a_peer_that_falls_silent_is_timed_out() {
    let (mut server, address) = server();
    let mut bot = bots(address, 1, 1);
    // The handshake takes real time, which the apps' clocks outrun.
    let peer = until("the host has heard the bot", || {
        bot.update();
        server.update();
        let renet = server.world().resource::<RenetServer>();
        renet.clients_id_iter().find(|&peer| renet.bytes_received_per_sec(peer) > 0.0)
    });
    let peers = |server: &App| server.world().resource::<RenetServer>().clients_id();
    for _ in 0..1500 {
        bot.update();
        server.update();
    }
    assert_eq!(peers(&server), [peer], "keep-alives hold an idle peer for 30 s");
    for _ in 0..800 {
        server.update();
    }
    assert!(peers(&server).is_empty());
}

/// Sealed payloads from a joined peer, which joins again whenever it is dropped, and mangled
/// datagrams from its address and from a stranger's. `TENGEN_FUZZ` sets how many.
#[test]
fn mutated_datagrams_leave_the_host_up_and_its_games_undisturbed() {
    let wanted: usize = std::env::var("TENGEN_FUZZ").map_or(60_000, |count| count.parse().unwrap());
    let (mut server, address) = server();
    let mut random = fastrand::Rng::with_seed(3);
    let stranger = loopback_socket();
    let messages: Vec<Vec<u8>> = client_messages().iter().map(encode).collect();
    let mut rogue = Rogue::join(&mut server, address);
    let mut number = 0_u16;
    let mut sent = 0;
    let mut players = bots(address, 2, usize::MAX);
    let mut rejoining: Option<thread::JoinHandle<Result<ConnectGrant, Disconnect>>> = None;
    while sent < wanted {
        for _ in 0..10 {
            let piece = [vec![0], damaged(&messages, &mut random)].concat();
            let [high, low] = (number | 0x4000).to_be_bytes();
            let mut payload =
                [&[0, high, low, 0, 0, 1, high, low, piece.len() as u8][..], &piece].concat();
            if random.u16(..400) == 0 {
                payload = damaged(&[payload], &mut random);
            }
            let Some(real) = rogue.send(&payload) else { break };
            for socket in [&rogue.socket, &stranger] {
                socket.send_to(&mangle(&real, &mut random), address).unwrap();
                socket
                    .send_to(&damaged(std::slice::from_ref(&real), &mut random), address)
                    .unwrap();
            }
            number = (number + 1) % 0x4000;
            sent += 5;
        }
        server.update();
        players.update();
        if let Some(handshaken) = rejoining.take_if(|handshaking| handshaking.is_finished()) {
            rogue = Rogue::new(handshaken.join().unwrap().unwrap());
            number = 0;
        }
        if rogue.step().is_disconnected() {
            rejoining.get_or_insert_with(|| {
                thread::spawn(move || net::handshake(&connect_params(address, "Rogue")))
            });
        }
    }
    let summary = players.world().resource::<Tally>().summary();
    println!("{sent} datagrams: {summary:?}");
    assert!(
        summary.games > 0 && (summary.mismatches, summary.disconnects) == (0, 0),
        "{summary:?}"
    );
}

#[test]
fn a_port_in_use_is_named() {
    let (_first, taken) = server();
    let second = server_with(HostConfig::at(Bind { port: taken.port(), ..ANY_PORT }, "Club"));
    assert_eq!(second.1, Err(ListenError::PortInUse(taken.port())));
}

#[test]
fn a_wrong_fingerprint_stops_the_client_before_it_says_who_it_is() {
    let (mut server, opened) = server_with(HostConfig::at(ANY_PORT, "Club"));
    let Opened { address, fingerprint, .. } = opened.unwrap();
    let pinned = |fingerprint, identity| ConnectParams {
        destination: Destination::Address(Invite::to(address, fingerprint)),
        identity,
        ..connect_params(address, "Ann")
    };
    let misled = handshake(&mut server, pinned(Fingerprint::of(b"another"), Secret::generate()));
    assert_eq!(misled.err(), Some(Disconnect::Changed(fingerprint)));
    assert!(
        handshake(&mut server, pinned(fingerprint, Secret::generate())).is_ok(),
        "the name is still free"
    );
}

#[test]
fn junk_and_silence_at_the_handshake_hold_nobody_up_until_the_limit_of_handshakes() {
    let limits = Limits { handshakes: 3, ..default() };
    let (mut server, opened) =
        server_with(HostConfig { limits, ..HostConfig::at(ANY_PORT, "Club") });
    let address = opened.unwrap().address;
    TcpStream::connect(address).unwrap().write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
    let mut silent = vec![TcpStream::connect(address).unwrap()];
    assert!(handshake(&mut server, connect_params(address, "Ann")).is_ok());
    let refusal = until("the listener is crowded", || {
        silent.push(TcpStream::connect(address).unwrap());
        handshake(&mut server, connect_params(address, "Ann")).err()
    });
    assert!(refusal == Disconnect::Busy && silent.len() >= 2);
}

/// The next message or event, other than a report of the path.
fn next(link: &Link) -> Downstream {
    let is_path = |heard: &Downstream| matches!(heard, Downstream::Event(HostEvent::Path { .. }));
    until("the link delivers", || link.receive().ok().filter(|heard| !is_path(heard)))
}

/// The calling end of a connection, which is closed for as long as the sockets are held. A port that
/// is merely dropped may be taken by another test, or stay open in a program that one is starting.
fn closed_port() -> ((TcpListener, TcpStream), SocketAddr) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let stream = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let address = stream.local_addr().unwrap();
    ((listener, stream), address)
}

#[test]
fn a_closed_port_is_named() {
    let (_held, closed) = closed_port();
    assert_eq!(
        net::handshake(&connect_params(closed, "Ann")).err(),
        Some(Disconnect::NoAnswer(closed.to_string()))
    );
}

/// A stream passes through a thread of the host, which a clock that runs ahead would not wait for.
fn in_real_time(mut app: App) -> App {
    app.insert_resource(TimeUpdateStrategy::Automatic);
    app
}

#[test]
fn games_finish_alike_over_tcp_when_udp_is_blocked_from_the_start() {
    let (server, address) = server();
    let mut server = in_real_time(server);
    let mut relay = Relay::new(address);
    relay.loss = 1.0;
    let summary = play_out(&mut in_real_time(bots(relay.address(), 4, 4)), |_| {
        relay.step();
        server.update();
    });
    assert_eq!((summary.games, summary.mismatches), (4, 0));
    assert!(relay.lost > 0, "UDP was tried");
}

#[test]
fn a_guest_moves_to_udp_and_back_to_tcp_once_that_is_blocked_and_is_told_each_path() {
    let (server, address) = server();
    let mut server = in_real_time(server);
    let mut relay = Relay::new(address);
    relay.loss = 0.0;
    let guest = net::join(connect_params(relay.address(), "Ann"), Waker::new(|| ())).unwrap();
    let mut await_path = |relay: &mut Relay, kind: PathKind| {
        until("the path is reported", || {
            relay.step();
            server.update();
            match guest.receive() {
                Ok(Downstream::Event(HostEvent::Path { path, .. })) if path.kind == kind => {
                    Some(())
                }
                Ok(Downstream::Event(HostEvent::Disconnected(why))) => panic!("{why:?}"),
                _ => None,
            }
        });
    };
    await_path(&mut relay, PathKind::Direct);
    until("the guest has closed its stream", || {
        relay.step();
        (!relay.has_streams()).then_some(())
    });
    relay.loss = 1.0;
    await_path(&mut relay, PathKind::DirectTcp);
}

#[test]
fn a_link_for_this_network_admits_its_holder_and_says_when_its_host_is_not_here() {
    let invitation = Invitation { secret: LinkSecret::generate(), terms: None, relay: None };
    let mut server = host::app(&Runner::new().unwrap(), None).unwrap();
    server.add_plugins(net::server_plugin);
    let hosting =
        HostConfig { invitation: Some(invitation.clone()), ..HostConfig::at(ANY_PORT, "Club") };
    let config = host::open(server.world_mut(), hosting).unwrap();
    let address = net::listen(server.world_mut(), &config).unwrap().address;
    let (_stranger, elsewhere) = self::server();
    let (_held, closed) = closed_port();
    let mut refusal = |invitation: &Invitation, at: SocketAddr| {
        let destination = Destination::Link(InviteLink::new(&config, invitation, None, &[at]));
        handshake(&mut server, ConnectParams { destination, ..connect_params(at, "Ann") }).err()
    };
    assert_eq!(refusal(&invitation, address), None);
    let old = Invitation { secret: LinkSecret::generate(), ..invitation.clone() };
    assert_eq!(refusal(&old, address), Some(Disconnect::Rejected(Rejection::LinkWithdrawn)));
    for at in [elsewhere, closed] {
        assert_eq!(refusal(&invitation, at), Some(Disconnect::NotOnThisNetwork("Club".into())));
    }
}

#[test]
fn a_windows_host_admits_a_guest_by_name_and_says_farewell_when_it_closes() {
    let mut owner = start_window_host();
    owner.send(Upstream::Command(HostCommand::Listen(HostConfig::at(ANY_PORT, "Club"))));
    let Downstream::Event(HostEvent::Listening(Ok(Opened { address, fingerprint, .. }))) =
        next(&owner)
    else {
        panic!("not listening")
    };
    let destination = format!("localhost:{}", address.port()).parse().unwrap();
    let guest = net::join(
        ConnectParams { destination, ..connect_params(address, "Ann") },
        Waker::new(|| ()),
    )
    .unwrap();
    assert_eq!(next(&guest), Downstream::Event(HostEvent::Admitted(fingerprint)));
    assert!(matches!(next(&guest), Downstream::Message(HostMessage::Welcome { version: 2, .. })));
    owner.close(Duration::from_secs(60));
    assert_eq!(next(&guest), Downstream::Message(HostMessage::Closing));
    assert!(
        UdpSocket::bind(address).is_ok() && TcpListener::bind(address).is_ok(),
        "the ports are free again"
    );
}
