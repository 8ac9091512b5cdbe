//! Coming and going in the window: a second start, a first name, passwords, closing a lobby, links, and returning.

use std::{
    fs,
    net::{TcpListener, TcpStream},
    os::unix::fs::PermissionsExt,
    process::{Command, Stdio},
};

use bevy::{input::keyboard::Key, prelude::Messages, window::RequestRedraw};
use bevy_egui::egui::accesskit::Action;
use tempfile::TempDir;
use tengen::{
    gui::Screen,
    link::Disconnect,
    net::InviteLink,
    profile::{Profile, Returns, Settings},
    protocol::Rejection,
};
use tengen_text::Language;

use crate::{
    headless_game::HeadlessGame,
    namespace::cut_off,
    programs::{Running, bot_in, server},
    sample, until,
};

/// The real program, on the same data folder. With no display it succeeds only by handing over.
fn start_again(game: &mut HeadlessGame, arguments: &[&str]) {
    let mut again = Command::new(env!("CARGO_BIN_EXE_tengen"));
    again.current_dir(game.folder.path()).args(["--data-dir", "."]).args(arguments);
    let output = again.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    game.step(3);
}

fn start_server(password: Option<&str>) -> (Running, String, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = server(folder.path(), "0");
    if let Some(password) = password {
        fs::write(folder.path().join("password"), password).unwrap();
        command.arg("--password-file").arg(folder.path().join("password"));
    }
    let (running, line) = Running::until_it_speaks(&mut command);
    (running, line.strip_prefix("listening on ").unwrap().to_owned(), folder)
}

#[test]
#[ignore = "needs a network namespace"]
fn in_a_namespace_a_second_start_hands_its_record_and_its_invite_to_the_window() {
    cut_off("true", || {
        let mut game = HeadlessGame::start("--lang en");
        fs::write(game.folder.path().join("game.sgf"), "(;GM[4]RU[Renju];B[hh];W[ig])").unwrap();
        start_again(&mut game, &["game.sgf"]);
        game.wait_for(Screen::Record);

        let (_server, address, _folder) = start_server(None);
        start_again(&mut game, &["--join", &address]);
        game.wait_for(Screen::Lobby);
        start_again(&mut game, &["--solo"]);
        game.find("Leave the lobby");
        assert_eq!(game.screen(), Screen::Lobby);
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn in_a_namespace_a_new_player_is_asked_for_a_name_once() {
    cut_off("true", || {
        let (_server, address, _folder) = start_server(None);
        let mut game = HeadlessGame::start_nameless(&format!("--lang en --join {address}"));
        game.find("Choose the name");
        game.enter("Bo");
        game.wait_for(Screen::Lobby);
        assert_eq!(game.app.world().resource::<Settings>().name, "Bo");

        game.ask(Action::Click, "Back");
        game.wait_for(Screen::Menu);
        start_again(&mut game, &["--join", &address]);
        game.wait_for(Screen::Lobby);
    });
}

/// Both hosts have the same password, so the second would let in a player who sent it the first's.
#[test]
#[ignore = "needs a network namespace"]
fn in_a_namespace_a_password_goes_only_to_the_host_that_it_was_typed_for() {
    cut_off("true", || {
        let hosts = [start_server(Some("sesame")), start_server(Some("sesame"))];
        let mut game = HeadlessGame::start("--lang en --bind 127.0.0.1 --port 4000");
        for (_, address, _) in &hosts {
            start_again(&mut game, &["--join", address]);
            game.find(&format!("Password for {address}"));
            game.enter("sesame");
            game.wait_for(Screen::Lobby);
            game.ask(Action::Click, "Back");
            game.wait_for(Screen::Menu);
        }

        start_again(&mut game, &["--host"]);
        game.wait_for(Screen::Lobby);
        let mut guest = bot_in(game.folder.path(), "--join 127.0.0.1:4000 --name Visitor");
        let _guest = Running(guest.stdout(Stdio::null()).spawn().unwrap());
        game.find("Visitor");
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn in_a_namespace_going_back_asks_before_it_sends_an_idle_guest_away() {
    cut_off("true", || {
        let mut game = HeadlessGame::start("--lang en --host --bind 127.0.0.1 --port 4000");
        game.wait_for(Screen::Lobby);
        let mut guest = bot_in(game.folder.path(), "--join 127.0.0.1:4000 --name Visitor");
        let _guest = Running(guest.stdout(Stdio::null()).spawn().unwrap());
        game.find("Visitor");
        game.chord(&[Key::Escape]);
        game.step(3);
        assert_eq!(game.screen(), Screen::Lobby);
        game.find("1 guest is in your lobby");
    });
}

/// The relay is never reached, and keeps a slip from trying a public one.
const INVITER: &str = "--lang en --bind 127.0.0.1 --port 4000 --relay http://127.0.0.1:9";

fn shown_link(game: &mut HeadlessGame) -> InviteLink {
    until("the link shows", || {
        game.step(1);
        game.nodes().into_iter().find_map(|(_, node)| node.label().or(node.value())?.parse().ok())
    })
}

fn invite_a_friend() -> (HeadlessGame, InviteLink) {
    let mut host = HeadlessGame::start(INVITER);
    for label in ["Play a friend", "This network only", "Create the link"] {
        host.ask(Action::Click, label);
    }
    let link = shown_link(&mut host);
    (host, link)
}

#[test]
#[ignore = "needs a network namespace"]
fn in_a_namespace_a_link_is_only_offered_and_both_return_to_its_game_after_a_restart() {
    cut_off("true", || {
        let usual_port = TcpListener::bind("127.0.0.1:4000").unwrap();
        let (mut host, link) = invite_a_friend();
        let address = link.addresses()[0];
        assert_ne!(address.port(), 4000);
        drop(usual_port);

        let mut guest = HeadlessGame::start_nameless("--lang en");
        start_again(&mut guest, &["--", &link.to_string()]);
        guest.find("Ann invites you");
        host.step(50);
        assert_eq!(host.screen(), Screen::FriendLink);
        guest.enter("Bo");
        guest.wait_for(Screen::Game);
        host.wait_for(Screen::Game);
        host.find("Direct, ");

        let mut guest = guest.restart("--lang en");
        let mut host = host.restart(INVITER);
        host.find("Return to your game");
        assert!(TcpStream::connect(address).is_err(), "it listens before it is asked to");
        host.ask(Action::Click, "Return to your game");
        until("the host listens", || {
            host.step(1);
            TcpStream::connect(address).ok()
        });
        guest.ask(Action::Click, "Return to your game");
        guest.wait_for(Screen::Game);
        host.wait_for(Screen::Game);
        host.ask(Action::Click, "Your link");
        assert_eq!(shown_link(&mut host), link);
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn in_a_namespace_a_closed_link_can_be_tried_again_and_a_withdrawn_one_says_so() {
    cut_off("true", || {
        let (host, link) = invite_a_friend();
        let mut host = host.restart(INVITER);
        let mut guest = HeadlessGame::start_nameless(&format!("--lang en --name Bo {link}"));
        guest.ask(Action::Click, "Accept");
        guest.find(&Language::English.say(Disconnect::NotOnThisNetwork("Ann".into())));

        host.ask(Action::Click, "Return to your game");
        assert_eq!(shown_link(&mut host), link);
        host.ask(Action::Click, "Withdraw the link");
        host.ask(Action::Click, "Withdraw it");
        host.find("The link is withdrawn");
        assert_eq!(host.app.world().resource::<Profile>().returns(), &Returns::default());
        guest.ask(Action::Click, "Try again");
        guest.find(&Language::English.say(Rejection::LinkWithdrawn));
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn in_a_namespace_the_window_asks_for_no_frames_while_it_waits_for_a_friend() {
    cut_off("true", || {
        let (mut host, _) = invite_a_friend();
        let mut quiet_frames = 0;
        until("the window falls asleep", || {
            host.step(1);
            let mut requests = host.app.world_mut().resource_mut::<Messages<RequestRedraw>>();
            quiet_frames = if requests.drain().count() == 0 { quiet_frames + 1 } else { 0 };
            (quiet_frames == 50).then_some(())
        });
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn in_a_namespace_a_guest_of_a_server_returns_to_their_game_after_a_restart() {
    cut_off("true", || {
        let (_server, address, _folder) = start_server(None);
        let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| {
            HeadlessGame::start_nameless(&format!("--lang en --name {name} --join {address}"))
        });
        ann.ask(Action::Click, "Look for a game");
        ann.ask(Action::Click, "Post in the lobby");
        bo.ask(Action::Click, "Ann, –, Freestyle");
        bo.ask(Action::Click, "Accept");
        ann.wait_for(Screen::Game);

        let mut ann = ann.restart("--lang en");
        ann.ask(Action::Click, "Return to your game");
        ann.wait_for(Screen::Game);
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn in_a_namespace_the_whole_menu_fits_the_smallest_window_with_a_game_to_return_to() {
    cut_off("true", || {
        let game = HeadlessGame::start("--lang en");
        fs::copy(sample("returns-v1.json"), game.folder.path().join("returns.json")).unwrap();
        let mut game = game.restart("--lang en");
        game.find("Return to your game");
        assert!(game.find("Quit").1.bounds().unwrap().y1 <= 600.0);
    });
}

#[test]
fn the_sample_of_returns_opens_whole_and_is_kept_private() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("returns.json");
    fs::copy(sample("returns-v1.json"), &path).unwrap();
    let stored: serde_json::Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    let (mut profile, _, warnings) = Profile::open(folder.path().into());
    assert!(warnings.is_empty(), "{warnings:?}");
    let mut read = serde_json::to_value(profile.returns()).unwrap();
    read["version"] = 1.into();
    assert_eq!(read, stored);

    profile.change_returns(|returns| returns.game = None).unwrap();
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}
