//! A club's relay, a server that is reached through it, and bots with its link: the real programs, on loopback.

use std::{
    io::{BufRead, BufReader, Read},
    net::{Ipv4Addr, SocketAddr},
    path::Path,
    process::{Command, Output, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
};

use bevy::prelude::default;
use tengen::{
    client::{ClientEvent, Session},
    game,
    hosting::{Bind, HostConfig},
    link::{Downstream, HostCommand, HostEvent, Upstream},
    net::InviteLink,
    protocol::{Action, ClientMessage, Fact},
};

use crate::{
    link_holders::{LINK, invitation},
    programs::{Running, assert_fails_with, bot_in, server},
    test_host::start_window_host,
    until,
};

/// A running program, and the lines of both its outputs.
struct Program {
    _running: Running,
    stdout: Receiver<String>,
    stderr: Receiver<String>,
}

impl Program {
    fn start(command: &mut Command) -> Program {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let stdout = lines_of(child.stdout.take().unwrap());
        let stderr = lines_of(child.stderr.take().unwrap());
        Program { _running: Running(child), stdout, stderr }
    }

    /// The rest of the next line on standard output that starts so.
    fn prints(&self, start: &str) -> String {
        until(start, || self.stdout.try_recv().ok()?.strip_prefix(start).map(str::to_owned))
    }
}

fn lines_of(output: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        for line in BufReader::new(output).lines().map_while(Result::ok) {
            let _ = sender.send(line);
        }
    });
    lines
}

fn start_relay(folder: &Path, port: &str) -> (Program, String) {
    let relay = Program::start(server(folder, port).arg("relay"));
    let url = relay.prints("relay: ");
    (relay, url)
}

fn start_server(folder: &Path, port: &str, relay: &str) -> Program {
    Program::start(server(folder, port).args(["--relay", relay]))
}

fn play_a_game(folder: &Path, link: &str) -> Output {
    let line = format!("--join {link} --clients 2 --games 1 --move-ms 0 --level 3");
    bot_in(folder, &line).output().unwrap()
}

fn port_of(address: &str) -> &str {
    address.rsplit(':').next().unwrap()
}

#[test]
fn a_servers_link_outlasts_a_restart_and_works_until_it_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let (_relay, url) = start_relay(folder, "0");
    let first = start_server(folder, "0", &url);
    let address = first.prints("listening on ");
    let link = first.prints("invite: ");
    drop(first);
    let running = start_server(folder, port_of(&address), &url);
    assert_eq!(running.prints("invite: "), link);
    let output = play_a_game(folder, &link);
    assert!(output.status.success(), "{output:?}");

    let banned = server(folder, "0").args(["ban", "Vandal"]).output().unwrap();
    assert!(String::from_utf8_lossy(&banned.stdout).contains("tengen-server new-link"));
    assert!(server(folder, "0").arg("new-link").output().unwrap().status.success());
    let new_link = running.prints("invite: ");
    assert_fails_with(&play_a_game(folder, &link), "withdrawn");
    assert!(play_a_game(folder, &new_link).status.success());
}

#[test]
fn a_server_says_that_its_relay_is_down_and_prints_its_link_once_that_is_back() {
    let folder = tempfile::tempdir().unwrap();
    let (relay, url) = start_relay(folder.path(), "0");
    drop(relay);
    let running = start_server(folder.path(), "0", &url);
    running.prints("listening on ");
    until("the server complains", || {
        running.stderr.try_recv().ok().filter(|line| line.contains("does not answer"))
    });
    assert!(running.stdout.try_recv().is_err());
    let _relay = start_relay(folder.path(), port_of(&url));
    assert!(running.prints("invite: ").parse::<InviteLink>().is_ok());
}

#[test]
fn the_server_names_a_bad_relay_and_a_link_that_it_never_had() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| server(folder.path(), "0").args(arguments).output().unwrap();
    assert_fails_with(&run(&["--relay", "nonsense"]), "--relay");
    Program::start(&mut server(folder.path(), "0")).prints("listening on ");
    assert_fails_with(&run(&["new-link"]), "no link yet");
}

#[test]
fn a_bot_takes_a_friend_links_seat_and_a_rematch_and_names_what_is_wrong_with_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let home = start_window_host();
    let bind = Bind { ip: Some(Ipv4Addr::LOCALHOST.into()), port: 0 };
    let mut hosting = HostConfig::at(bind, "Ann");
    hosting.invitation = invitation(LINK, Some(default()));
    home.send(Upstream::Command(HostCommand::Listen(hosting)));
    home.send(Upstream::Command(HostCommand::Enter("Ann".into())));
    let link = until("there is a link", || match home.receive() {
        Ok(Downstream::Event(HostEvent::Invitation(status))) => status.link,
        _ => None,
    });
    assert!(link.addresses().iter().map(SocketAddr::ip).all(|ip| ip.is_loopback()));
    let link = link.to_string();
    assert_fails_with(&play_a_game(folder.path(), &link), "one seat");
    assert_fails_with(&play_a_game(folder.path(), &link[..link.len() - 10]), "cut off");

    let bot =
        Program::start(&mut bot_in(folder.path(), &format!("--join {link} --games 2 --json")));
    let mut app = bevy::prelude::App::new();
    let world = app.add_plugins(game::plugin).world_mut();
    let mut session = Session::default();
    let mut ended = 0;
    until("Ann has resigned twice", || {
        let Ok(Downstream::Message(message)) = home.receive() else { return None };
        let answer = match session.handle_message(world, message)? {
            ClientEvent::Seated { .. } => session.request(world, Action::Resign)?,
            ClientEvent::Fact(Fact::Ended(_)) => {
                ended += 1;
                let log = world.get::<game::Log>(session.current_game.as_ref()?.game)?;
                let (to, terms) = session.rematch(log)?;
                ClientMessage::Challenge { to, terms }
            }
            _ => return None,
        };
        home.send(Upstream::Message(answer));
        (ended == 2).then_some(())
    });
    let summary: serde_json::Value = serde_json::from_str(&bot.prints("")).unwrap();
    assert_eq!([&summary["games"], &summary["mismatches"]], [2, 0]);
}
