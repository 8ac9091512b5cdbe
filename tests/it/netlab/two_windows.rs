//! Two real windows in two homes, from the menu to the end of a rematch.

use std::{
    cell::Cell,
    collections::BTreeSet,
    sync::{Mutex, MutexGuard, PoisonError},
};

use bevy::math::Vec2;
use tengen::{
    profile::View,
    protocol::{Fact, Participant},
};
use tengen_library::{GameScore, Library, Query};
use tengen_rules::Point;

use crate::{
    desktop::{Desktop, HEIGHT, Picture, projection},
    headless_game::HeadlessGame,
    netlab::{
        HOME_1, HOME_2, Machine, Nat, ROUTER_1, ROUTER_2, count_moves, in_lab, is_hole_punched,
        poll, start_relay, stored_games,
    },
    programs::Running,
};

/// Black makes five with the last of them.
const MOVES: [&str; 9] = ["d8", "d11", "e8", "e11", "f8", "f11", "g8", "g11", "h8"];

struct Player {
    name: &'static str,
    /// Ends before its desktop does.
    _window: Running,
    desktop: Desktop,
}

impl Player {
    fn start(name: &'static str, home: Machine, arguments: &[&str]) -> Player {
        let desktop = Desktop::new();
        let _window = home.start(desktop.game().args(["--name", name]).args(arguments));
        Player { name, _window, desktop }
    }

    /// The pointer then leaves, so that it lights no button and shows no ghost stone.
    fn click(&self, place: Vec2) {
        self.desktop.click(place);
        self.desktop.send("mousemove 600 3");
    }

    /// Clicks the main button in the sidebar's footer, once that has come to rest.
    #[track_caller]
    fn press(&self, label: &str) {
        let last_seen = Cell::new(None);
        let what = format!("{} is offered {label}", self.name);
        self.click(self.desktop.wait_until(&what, |picture| {
            let seen = picture.lowest_main_button().filter(|it| it.y > HEIGHT as f32 / 2.0);
            if last_seen.replace(seen) == seen { seen } else { None }
        }));
    }

    #[track_caller]
    fn wait_for_board(&self, moves: &[Point]) {
        let stones: [BTreeSet<Point>; 2] =
            [0, 1].map(|side| moves.iter().copied().skip(side).step_by(2).collect());
        self.desktop.wait_until(&format!("{} sees a game with {moves:?}", self.name), |picture| {
            let is_shown =
                picture.shows_players() && picture.stones(&projection(View::TwoD)) == stones;
            is_shown.then_some(())
        });
    }

    /// Waits until the library has a game that `black` has won with `MOVES`.
    #[track_caller]
    fn wait_for_record(&self, black: &str) {
        let path = self.desktop.folder.path().join("library.sqlite");
        let game = poll(&format!("{} keeps {black}'s win", self.name), || {
            let games = Library::open(&path).ok()?.search(&Query::default()).ok()?.games;
            games.into_iter().find(|game| game.black == black)
        });
        assert_eq!((game.score, game.moves as usize), (GameScore::BlackWins, MOVES.len()));
    }
}

struct Friends {
    host: Player,
    guest: Player,
}

impl Friends {
    /// The host makes a link and copies it. The guest opens it and accepts.
    fn meet(relay: &str) -> Friends {
        let entry = menu_entry("Play a friend");
        let host = Player::start("Ann", HOME_1, &["--relay", relay]);
        host.desktop.wait_until("the menu shows", Picture::main_button);
        host.click(entry);
        host.press("Create the link");
        // Copy stands where Create the link stood, so only the clipboard tells them apart.
        let link = poll("the link is copied", || {
            host.press("Copy");
            host.desktop.clipboard()
        });

        let guest = Player::start("Bo", HOME_2, &[link.trim()]);
        guest.press("Accept");
        Friends { host, guest }
    }

    fn log(&self, index: usize) -> Option<Vec<Fact>> {
        stored_games(&self.host.desktop.folder.path().join("games.sqlite"))?.into_iter().nth(index)
    }

    /// Plays `MOVES` in the host's game with this index, and returns the name of the winner.
    fn play(&self, index: usize) -> &'static str {
        let log = poll("the game starts", || self.log(index));
        let Fact::Started(setup) = &log[0] else { panic!("{log:?}") };
        let mut players = [&self.host, &self.guest];
        if setup.players[0] != Participant::Named(self.host.name.into()) {
            players.reverse();
        }
        let moves = MOVES.map(|name| name.parse::<Point>().unwrap());
        let flat = projection(View::TwoD);
        for (played, &point) in moves.iter().enumerate() {
            let player = players[played % 2];
            player.wait_for_board(&moves[..played]);
            player.click(flat.project(flat.locate(point)));
            poll(&format!("{}'s {point} reaches the host", player.name), || {
                (count_moves(&self.log(index)?) > played).then_some(())
            });
        }
        for player in players {
            player.wait_for_record(players[0].name);
        }
        players[0].name
    }

    /// Both ask for it, which agrees it.
    fn rematch(&self) {
        for player in [&self.guest, &self.host] {
            player.press("Rematch");
        }
    }
}

/// Four windows on a software driver starve two cores, so these tests run one at a time.
fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Where a window of the desktop's size has this entry.
fn menu_entry(label: &str) -> Vec2 {
    let bounds = HeadlessGame::start("--lang en").find(label).1.bounds().unwrap();
    Vec2::new((bounds.x0 + bounds.x1) as f32, (bounds.y0 + bounds.y1) as f32) / 2.0
}

#[test]
#[ignore = "needs a network namespace, nftables, Xvfb, xdotool, xclip and a Vulkan driver"]
fn in_a_namespace_two_windows_punch_a_hole_and_play_their_rematch_with_the_relay_gone() {
    let _turn = take_turn();
    in_lab(Nat::Punchable, || {
        let (relay, url) = start_relay();
        let friends = Friends::meet(&url);
        let first_winner = friends.play(0);
        poll("a hole is punched", || is_hole_punched().then_some(()));
        drop(relay);
        friends.rematch();
        assert_ne!(friends.play(1), first_winner, "a rematch swaps the colours");
    });
}

#[test]
#[ignore = "needs a network namespace, nftables, Xvfb, xdotool, xclip and a Vulkan driver"]
fn in_a_namespace_two_windows_behind_random_ports_play_a_game_and_a_rematch_by_the_relay() {
    let _turn = take_turn();
    in_lab(Nat::Random, || {
        let (_relay, url) = start_relay();
        let friends = Friends::meet(&url);
        let first_winner = friends.play(0);
        friends.rematch();
        assert_ne!(friends.play(1), first_winner, "a rematch swaps the colours");
        assert_eq!([ROUTER_1, ROUTER_2].map(Machine::direct_datagrams), [0, 0]);
    });
}
