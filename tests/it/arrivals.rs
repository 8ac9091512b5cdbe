//! Coming and going in the window: a second start, a first name, passwords, and closing a lobby.

use std::{
    fs,
    process::{Command, Stdio},
};

use bevy::input::keyboard::Key;
use bevy_egui::egui::accesskit::Action;
use tempfile::TempDir;
use tengen::{gui::Screen, profile::Settings};

use crate::{
    headless_game::HeadlessGame,
    namespace::cut_off,
    programs::{Running, bot_in, server},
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
