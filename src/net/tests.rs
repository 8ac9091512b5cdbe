//! A host's transport with no host above it, against a guest that writes to its stream by hand.

use std::{
    net::Ipv4Addr,
    thread,
    time::{Duration, Instant},
};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use renet::RenetClient;

use super::{
    ConnectParams, Connection, ConnectionEvent, Destination, FromNet, Invite, PathKind, ToNet,
    client_config, handshake, join, listen, server_plugin, stream::Stream,
};
use crate::{
    hosting::{Bind, HostConfig, HostKey, ListenConfig},
    protocol::{ClientMessage, HostMessage, Secret, encode},
    runtime::{NextWakeup, PageActivity, Runner, SocketWatch, Waker},
};

/// Admits everybody, until `is_done` says so of an update's events.
fn run_until(host: &mut App, mut is_done: impl FnMut(&[FromNet]) -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        host.update();
        let events: Vec<FromNet> =
            host.world_mut().resource_mut::<Messages<FromNet>>().drain().collect();
        for event in &events {
            if let FromNet::JoinRequest(player, ..) = event {
                host.world_mut().write_message(ToNet::Answer(*player, Ok(())));
            }
        }
        if is_done(&events) {
            return;
        }
        assert!(Instant::now() < deadline, "gave up waiting");
        thread::sleep(Duration::from_millis(1));
    }
}

fn listening_host() -> (App, ConnectParams) {
    let mut host = Runner::new().unwrap().app();
    host.add_message::<FromNet>().add_message::<ToNet>().add_plugins(server_plugin);
    let bind = Bind { ip: Some(Ipv4Addr::LOCALHOST.into()), port: 0 };
    let config =
        ListenConfig { hosting: HostConfig::at(bind, "Club"), key: HostKey::generate().unwrap() };
    let opened = listen(host.world_mut(), &config).unwrap();
    let params = ConnectParams {
        destination: Destination::Address(Invite::to(opened.address, opened.fingerprint)),
        name: "Ann".into(),
        password: String::new(),
        identity: Secret::generate(),
    };
    (host, params)
}

/// The host's clock stands still, so it is never a timeout that drops the guest.
fn host_and_guest() -> (App, Stream) {
    let (mut host, params) = listening_host();
    host.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    let joining = thread::spawn(move || handshake(&params));
    run_until(&mut host, |_| joining.is_finished());
    let admitted = joining.join().unwrap().unwrap().stream;
    let watch = host.world().resource::<SocketWatch>();
    let guest = Stream::open(admitted, watch, &Waker::new(|| ()), Duration::ZERO).unwrap();
    (host, guest)
}

fn send(guest: &mut Stream, packet: &[u8]) {
    guest.send(packet, Duration::ZERO);
    guest.flush(Duration::ZERO, &mut NextWakeup::default());
}

#[test]
fn a_stream_carries_messages_until_it_holds_what_would_panic_or_bloat_renet() {
    let slice_past_the_end = [&[2_u8, 1, 0, 0, 5, 1, 0x44, 0xB0][..], &[9; 1200][..]].concat();
    let empty_message = vec![0, 1, 0, 0, 1, 7, 0];
    let oversized_frame = vec![4; 1401];
    for packet in [slice_past_the_end, empty_message, oversized_frame] {
        let (mut host, mut guest) = host_and_guest();
        let message = encode(&ClientMessage::AskHistory("Bo".into()));
        let mut honest: Vec<u8> = vec![0, 0, 0, 0, 1, 0, message.len() as u8 + 1, 0];
        honest.extend(message);
        send(&mut guest, &honest);
        run_until(&mut host, |events| events.iter().any(|it| matches!(it, FromNet::Message(..))));
        send(&mut guest, &packet);
        run_until(&mut host, |events| events.iter().any(|it| matches!(it, FromNet::Left(_))));
    }
}

#[test]
fn a_host_is_told_the_path_of_a_guest_who_says_nothing() {
    let (mut host, params) = listening_host();
    let _guest = join(params, Waker::new(|| ())).unwrap();
    let is_direct =
        |event: &FromNet| matches!(event, FromNet::Path(_, path) if path.kind == PathKind::Direct);
    run_until(&mut host, |events| events.iter().any(is_direct));
}

/// The guest's clock stands still, so no pause between tries can have passed.
#[test]
fn a_page_that_was_frozen_for_a_day_joins_again_at_once() {
    let (mut host, params) = listening_host();
    let watch = host.world().resource::<SocketWatch>().clone();
    let mut guest = Connection::new(params, Duration::ZERO, watch, Waker::new(|| ()));
    let mut renet = RenetClient::new(client_config());
    let mut step = |guest: &mut Connection| {
        let events = guest.receive(&mut renet, Duration::ZERO, &mut NextWakeup::default());
        guest.send(&mut renet, &mut NextWakeup::default());
        assert_eq!(guest.ended(), None);
        events
    };
    let mut player = None;
    run_until(&mut host, |events| {
        step(&mut guest);
        player = events.iter().find_map(|event| match event {
            FromNet::Connected(player) => Some(*player),
            _ => None,
        });
        player.is_some()
    });
    host.world_mut().write_message(ToNet::Send(player.unwrap(), HostMessage::Closing));
    let word = ConnectionEvent::Message(HostMessage::Closing);
    run_until(&mut host, |_| step(&mut guest).contains(&word));

    let gap = Duration::from_secs(24 * 3600);
    guest.follow_page(PageActivity { is_hidden: false, has_returned: true, gap });
    assert_eq!(step(&mut guest), [ConnectionEvent::Reconnecting(true)]);
    run_until(&mut host, |_| step(&mut guest).contains(&ConnectionEvent::Reconnecting(false)));
}
