//! What leaves a home that has a route to the internet and a name server: nothing, until it is asked for.

use std::{
    net::{Ipv4Addr, SocketAddrV4},
    process::Command,
    sync::mpsc,
};

use bevy::{a11y::ActionRequest, input::keyboard::Key, prelude::*};
use bevy_egui::{
    EguiOutput,
    egui::{
        OutputCommand,
        accesskit::{self, Action},
    },
};
use tengen::gui::Screen;

use super::capture::{Capture, Flow};
use crate::{
    headless_game::HeadlessGame,
    netlab::{HOME_1, HOME_2, NEIGHBOUR, Nat, Program, in_lab, poll, start_relay},
};

const HERE: Ipv4Addr = Ipv4Addr::new(192, 168, 1, 2);
const NEXT_ROOM: Ipv4Addr = Ipv4Addr::new(192, 168, 1, 3);
const NAME_SERVER: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::new(203, 0, 113, 1), 53);
const RELAY: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::new(203, 0, 113, 1), 3340);

/// Multicast is how hosts are found on a LAN, and no router passes it on.
#[track_caller]
fn assert_nothing_has_left(capture: &Capture, after: &str) {
    let stays = |flow: &Flow| {
        let to = flow.to.ip();
        let is_near = to.is_loopback() || to.is_multicast() || [HERE, NEXT_ROOM].contains(to);
        is_near && flow.to.port() != NAME_SERVER.port()
    };
    let leaving: Vec<Flow> = capture.flows().into_iter().filter(|flow| !stays(flow)).collect();
    assert!(leaving.is_empty(), "after {after}: {leaving:?}");
}

fn play_solo() {
    let mut game = HeadlessGame::start("--lang en --solo --level 1");
    game.find("Black: no stones");
    game.write("h8");
    game.chord(&[Key::Enter]);
    game.find("Move 2: White");
}

fn host_a_lobby() {
    let mut game = HeadlessGame::start("--lang en --host --port 4001");
    game.wait_for(Screen::Lobby);
    let flags = "--clients 2 --games 1 --level 3 --move-ms 0";
    let mut guests = Program::bot(NEIGHBOUR, &format!("--join {HERE}:4001 {flags}"));
    let status = poll("the guests have played", || {
        game.step(1);
        guests.running.0.try_wait().unwrap()
    });
    assert!(status.success());
}

fn play_a_friend_on_this_network_only(relay: &str) {
    let mut game = HeadlessGame::start(&format!("--lang en --port 4002 --relay {relay}"));
    let (copy, copied) = mpsc::channel();
    game.app.add_systems(Last, move |output: Single<&EguiOutput>| {
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                copy.send(text.clone()).unwrap();
            }
        }
    });
    for label in ["Play a friend", "This network only", "Create the link"] {
        press(&mut game, label);
    }
    let link: String = poll("the link is copied", || {
        press(&mut game, "Copy");
        copied.try_recv().ok()
    });

    let _friend = Program::bot(NEIGHBOUR, &format!("--join {link} --level 3 --move-ms 0"));
    game.wait_for(Screen::Game);
}

/// `ask` would also take a sentence that only mentions the label.
#[track_caller]
fn press(game: &mut HeadlessGame, label: &str) {
    let (target_node, _) = poll(label, || {
        game.step(1);
        game.nodes().into_iter().find(|(_, node)| {
            node.label() == Some(label)
                && node.supports_action(Action::Click)
                && !node.is_disabled()
        })
    });
    game.app.world_mut().write_message(ActionRequest(accesskit::ActionRequest {
        action: Action::Click,
        target_tree: accesskit::TreeId::ROOT,
        target_node,
        data: None,
    }));
    game.step(3);
}

#[test]
#[ignore = "needs a network namespace and nftables"]
fn in_a_namespace_nothing_leaves_for_a_relay_or_a_name_server_until_a_link_is_accepted() {
    in_lab(Nat::Punchable, || {
        let (_relay, url) = start_relay();
        let mut far_host = Program::server(HOME_2, &format!("--relay {url}"));
        let link = far_host.says("invite: ");
        // So that the capture also sees all that the guests send towards the internet.
        NEIGHBOUR.shell(&format!("ip route replace default via {HERE}"));
        let capture = Capture::start();

        // The offer stands through the other games, which gives it time to misbehave.
        let mut invited = HeadlessGame::start(&format!("--lang en {link}"));
        invited.find("Accept");
        play_solo();
        assert_nothing_has_left(&capture, "a solo game, beside an offer to join");
        host_a_lobby();
        assert_nothing_has_left(&capture, "a game in a lobby on the LAN");
        play_a_friend_on_this_network_only(&url);
        invited.step(10);
        assert_nothing_has_left(&capture, "a game for a friend on this network only");

        // The controls: the same capture does see both kinds of traffic.
        press(&mut invited, "Accept");
        invited.wait_for(Screen::Lobby);
        assert!(capture.flows().contains(&Flow { from: HERE, to: RELAY }));
        let line = format!("--lang en --name Zoe --join {link}");
        HeadlessGame::start_nameless(&line).wait_for(Screen::Lobby);
        for (machine, from) in [(HOME_1, HERE), (NEIGHBOUR, NEXT_ROOM)] {
            let _lookup = machine.start(Command::new("getent").args(["hosts", "relay.test"]));
            poll("a lookup is captured", || {
                capture.flows().contains(&Flow { from, to: NAME_SERVER }).then_some(())
            });
        }
    });
}
