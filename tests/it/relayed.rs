//! Joining by a link through iroh, with our own relay on loopback. iroh listens at every address,
//! so each test has a network of its own.

use std::{
    net::{Ipv4Addr, TcpListener},
    sync::mpsc,
    thread::{self, JoinHandle},
    time::Duration,
};

use clap::Parser;
use iroh::{
    Endpoint, EndpointAddr, NetReportConfig, PublicKey, RelayMap, RelayMode, RelayUrl,
    endpoint::presets,
};
use tengen::{
    bot::{self, Tally},
    hosting::{Bind, HostConfig, Invitation, Limits, Relay},
    link::{Disconnect, Downstream, HostCommand, HostEvent, Link, Upstream},
    net::{self, ConnectParams, Destination, InviteLink, PathKind, RelayState},
    protocol::{ClientMessage, HostMessage, LinkSecret, Rejection, Secret},
    runtime::{Runner, StopFlag, Waker},
};

use crate::{
    namespace::{in_own_network, next_event, shell},
    test_host::start_window_host,
    until,
};

const RELAY: &str = "http://127.0.0.1:3340";
/// The host's address in its own home, which leads nowhere once the guest has left.
const HOME: Ipv4Addr = Ipv4Addr::new(10, 77, 0, 1);

struct RunningRelay {
    stop: StopFlag,
    thread: JoinHandle<()>,
}

impl RunningRelay {
    fn start() -> RunningRelay {
        let stop = StopFlag::default();
        let flag = stop.clone();
        let (ready, is_ready) = mpsc::channel();
        let thread = thread::spawn(move || {
            let bind = Bind { ip: Some(Ipv4Addr::LOCALHOST.into()), port: 3340 };
            net::run_relay(bind, &flag, |_| ready.send(()).unwrap()).unwrap();
        });
        is_ready.recv().unwrap();
        RunningRelay { stop, thread }
    }

    fn stop(self) {
        self.stop.raise();
        self.thread.join().unwrap();
    }
}

fn invitation() -> Invitation {
    let relay = Some(Relay::Own(RELAY.parse().unwrap()));
    Invitation { secret: LinkSecret::generate(), terms: None, relay }
}

fn listen(host: &Link, invitation: &Invitation, limits: Limits) {
    shell(&format!("ip route replace local {HOME} dev lo"));
    let plain = HostConfig::at(Bind { ip: Some(HOME.into()), port: 4000 }, "Club");
    let config = HostConfig { invitation: Some(invitation.clone()), limits, ..plain };
    host.send(Upstream::Command(HostCommand::Listen(config)));
}

fn link_once(host: &Link, wanted: RelayState) -> InviteLink {
    until("the relay's state is reached", || match next_event(host) {
        HostEvent::Invitation(status) if status.relay == wanted => status.link,
        _ => None,
    })
}

/// The link of a host that only its relay leads to.
fn listen_far_away(host: &Link, invitation: &Invitation, limits: Limits) -> InviteLink {
    listen(host, invitation, limits);
    let link = link_once(host, RelayState::Connected);
    shell(&format!("ip route del local {HOME} dev lo"));
    link
}

fn block_udp() {
    shell("ip rule add pref 1 ipproto udp blackhole");
    shell("ip rule add pref 2 lookup local && ip rule del pref 0");
}

fn params(link: &InviteLink, name: &str) -> ConnectParams {
    ConnectParams {
        // As it would come out of a chat.
        destination: format!("Come and play: {link}!").parse().unwrap(),
        name: name.into(),
        password: String::new(),
        identity: Secret::digest_of(name.as_bytes()),
    }
}

fn refusal(link: &InviteLink) -> Option<Disconnect> {
    net::handshake(&params(link, "Cy")).err()
}

fn hear(link: &Link, what: &str, is_it: impl Fn(&Downstream) -> bool) {
    until(what, || link.receive().ok().filter(|heard| is_it(heard)));
}

fn join(link: &InviteLink, name: &str) -> Link {
    let guest = net::join(params(link, name), Waker::new(|| ())).unwrap();
    hear(&guest, "the guest is welcomed", |heard| {
        assert!(!matches!(heard, Downstream::Event(HostEvent::Disconnected(_))), "{heard:?}");
        matches!(heard, Downstream::Message(HostMessage::Welcome { .. }))
    });
    guest
}

fn hear_of_path(link: &Link, kind: PathKind) {
    hear(link, "the path is reported", |heard| match heard {
        Downstream::Event(HostEvent::Path { path, .. }) => path.kind == kind,
        _ => false,
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn a_guest_who_comes_by_the_relay_gets_a_direct_path_if_there_is_one() {
    in_own_network(|| {
        let _relay = RunningRelay::start();
        let host = start_window_host();
        let link = listen_far_away(&host, &invitation(), Limits::default());
        let guest = join(&link, "Ann");
        hear_of_path(&guest, PathKind::Direct);
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn with_no_udp_games_are_relayed_and_end_alike_through_a_restart_of_the_relay() {
    in_own_network(|| {
        block_udp();
        let mut relay = Some(RunningRelay::start());
        let host = start_window_host();
        let link = listen_far_away(&host, &invitation(), Limits::default());
        hear_of_path(&join(&link, "Ann"), PathKind::Relayed);
        let line = "bot --join - --clients 2 --games 2 --level 3 --move-ms 0 --size 9";
        let options = bot::Options::parse_from(line.split(' '));
        let runner = Runner::new().unwrap();
        let mut bots =
            bot::app(&runner, &options, &Destination::Link(link), Secret::generate()).unwrap();
        let mut restarted: Option<RunningRelay> = None;
        until("the bots are done", || {
            bots.update();
            let so_far = bots.world().resource::<Tally>().summary();
            if let Some(relay) = relay.take_if(|_| so_far.moves > 2) {
                relay.stop();
            }
            if so_far.disconnects > 0 {
                restarted.get_or_insert_with(RunningRelay::start);
            }
            bots.should_exit()
        });
        let summary = bots.world().resource::<Tally>().summary();
        assert_eq!((summary.games, summary.mismatches, restarted.is_some()), (2, 0, true));
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn a_link_outlives_a_restart_of_its_host_and_is_refused_once_replaced_or_withdrawn() {
    const WITHDRAWN: Option<Disconnect> = Some(Disconnect::Rejected(Rejection::LinkWithdrawn));
    in_own_network(|| {
        let _relay = RunningRelay::start();
        let host = start_window_host();
        let first = invitation();
        let link = listen_far_away(&host, &first, Limits::default());
        host.send(Upstream::Command(HostCommand::StopListening));
        until("the host has closed", || TcpListener::bind((Ipv4Addr::UNSPECIFIED, 4000)).ok());
        assert_eq!(refusal(&link), Some(Disconnect::HostOffline("Club".into())));
        assert_eq!(listen_far_away(&host, &first, Limits::default()), link);
        let guest = join(&link, "Ann");

        host.send(Upstream::Command(HostCommand::Invite(Some(invitation()))));
        let new_link = link_once(&host, RelayState::Connected);
        assert_eq!((refusal(&link), refusal(&new_link)), (WITHDRAWN, None));
        host.send(Upstream::Command(HostCommand::Invite(None)));
        let mut newcomers = (0_u32..).map(|number| params(&new_link, &format!("New {number}")));
        until("the new link is withdrawn", || {
            (net::handshake(&newcomers.next()?).err() == WITHDRAWN).then_some(())
        });
        guest.send(Upstream::Message(ClientMessage::AskHistory("Ann".into())));
        hear(&guest, "the guest is still served", |heard| {
            matches!(heard, Downstream::Message(HostMessage::History(..)))
        });
        assert_eq!(net::handshake(&params(&link, "Ann")).err(), None, "she may reconnect");
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn while_the_relay_is_down_a_link_works_at_home_and_names_the_relay_elsewhere() {
    in_own_network(|| {
        let host = start_window_host();
        listen(&host, &invitation(), Limits::default());
        let link = link_once(&host, RelayState::Unreachable);
        assert_eq!(refusal(&link), None);
        shell(&format!("ip route del local {HOME} dev lo"));
        assert_eq!(refusal(&link), Some(Disconnect::RelayDown("127.0.0.1".into())));
        let _relay = RunningRelay::start();
        link_once(&host, RelayState::Connected);
        assert_eq!(refusal(&link), None);
    });
}

/// The host's key in iroh, which follows the header, the fingerprint, the secret and one byte.
fn iroh_key(link: &InviteLink) -> PublicKey {
    let text = link.to_string();
    let letters = text.rsplit([':', '#']).next().unwrap();
    let bytes = data_encoding::BASE32_NOPAD.decode(letters.as_bytes()).unwrap();
    PublicKey::from_bytes(bytes[34..].first_chunk().unwrap()).unwrap()
}

#[test]
#[ignore = "needs a network namespace"]
fn strangers_with_new_keys_take_no_handshake_from_the_links_holders() {
    in_own_network(|| {
        let _relay = RunningRelay::start();
        let host = start_window_host();
        let link =
            listen_far_away(&host, &invitation(), Limits { handshakes: 1, ..Limits::default() });
        let url: RelayUrl = RELAY.parse().unwrap();
        let address = EndpointAddr::new(iroh_key(&link)).with_relay_url(url.clone());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(async {
            let mut silent = Vec::new();
            for _ in 0..8 {
                let stranger = Endpoint::builder(presets::Minimal)
                    .relay_mode(RelayMode::Custom(RelayMap::from(url.clone())))
                    .net_report_config(NetReportConfig::minimal());
                let stranger = stranger.bind().await.unwrap();
                let connection = stranger.connect(address.clone(), b"tengen").await.unwrap();
                silent.push((stranger, connection));
            }
            let holder = thread::spawn(move || refusal(&link));
            while !holder.is_finished() {
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
            assert_eq!(holder.join().unwrap(), None);
            drop(silent);
        });
    });
}
