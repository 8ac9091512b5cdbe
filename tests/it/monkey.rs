//! Seeded random clicks and keys. They start hosts and look for routers, so each test has a network of its own.

use std::{alloc::System as Malloc, collections::HashSet, fs};

use bevy::{
    input::{
        keyboard::Key,
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
};
use bevy_egui::egui::accesskit::{Action, Role};
use fastrand::Rng;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use tengen::gui::{FileRequest, Layout, Navigation, Screen};

use crate::{
    desktop::{Desktop, HEIGHT, Picture, WIDTH},
    headless_game::HeadlessGame,
    namespace::cut_off,
    programs::Running,
    until,
};

/// Without those of tournaments, which lie too deep for chance, and have a test of their own.
const SCREENS: usize = 14;
/// Nothing listens there. The flag keeps random input from choosing a public relay.
const RELAY: &str = "http://127.0.0.1:9";

#[global_allocator]
static HEAP: &StatsAlloc<Malloc> = &INSTRUMENTED_SYSTEM;

/// Exact, whereas the resident size holds whatever the allocator keeps for later.
fn heap_mb() -> usize {
    let stats = HEAP.stats();
    stats.bytes_allocated.saturating_sub(stats.bytes_deallocated) >> 20
}

/// Mapped files are left out, as fonts come in page by page.
fn resident_mb(process: u32) -> usize {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with("RssAnon")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap() / 1024
}

/// Analysis and the AI take memory and give it back, so the troughs are compared, after a third has warmed up.
fn assert_no_growth(what: &str, samples: &[usize], slack: usize) {
    println!("{what}: {samples:?}");
    let troughs: Vec<_> =
        samples.chunks(samples.len().div_ceil(3)).map(|it| it.iter().min().unwrap()).collect();
    assert!(*troughs[2] <= troughs[1] + slack, "{what} grows");
}

/// The middle of each control, top first. Some are scrolled out of sight.
fn controls(game: &mut HeadlessGame, role: Option<Role>) -> Vec<Vec2> {
    let zoom = game.app.world().resource::<Layout>().zoom;
    let nodes = game.nodes().into_iter().map(|it| it.1);
    let live = nodes.filter(|it| {
        it.supports_action(Action::Click)
            && !it.is_disabled()
            && role.is_none_or(|role| role == it.role())
    });
    let bounds = live.filter_map(|it| it.bounds());
    bounds
        .map(|it| Vec2::new((it.x0 + it.x1) as f32, (it.y0 + it.y1) as f32) / 2.0 * zoom)
        .collect()
}

fn act(game: &mut HeadlessGame, random: &mut Rng) {
    use Key::*;
    // Random input in the window's own file dialog would write to real folders.
    if game.app.world().resource::<Navigation>().dialog::<FileRequest>().is_some() {
        game.chord(&[Escape]);
        return game.step(2);
    }
    let anywhere = Vec2::new(random.f32() * 800.0, random.f32() * 600.0);
    let near_centre = Vec2::new(170.0 + random.f32() * 180.0, 210.0 + random.f32() * 180.0);
    let letter = Character(
        random
            .choice("hnpruvoscyz+-08?é連".chars().collect::<Vec<_>>())
            .unwrap()
            .to_string()
            .into(),
    );
    let keys = [
        Tab, Tab, Enter, Space, ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Home, End, PageUp,
        PageDown, Delete, Backspace,
    ];
    let key = random.choice(keys).unwrap();
    match random.u8(..100) {
        0..40 => {
            // The header leaves the screen, so it is clicked less.
            let all = controls(game, None).into_iter().filter(|at| at.y > 50.0 && at.y < 600.0);
            game.click(random.choice(all.collect::<Vec<_>>()).unwrap_or(anywhere))
        }
        40..56 => game.click(near_centre),
        56..64 => game.click(anywhere),
        64..67 => game.tap(anywhere),
        67..69 => (0..2).for_each(|_| game.tap(near_centre)),
        69..73 => {
            let (y, window, phase) = (random.f32() * 16.0 - 10.0, game.window, TouchPhase::Moved);
            game.send(MouseWheel { unit: MouseScrollUnit::Line, x: 0.0, y, window, phase });
            game.step(2);
        }
        73..77 => {
            game.write(&format!("{}{}", random.char('e'..='k'), random.u8(5..12)));
            game.chord(&[Enter]);
        }
        77..87 => game.chord(&[key]),
        87..91 => game.chord(&[letter]),
        91..94 => game.chord(&[Shift, if random.bool() { key } else { letter }]),
        94..97 => game.chord(&[Control, letter]),
        97..99 => game.chord(&[Escape]),
        _ => game.click(Vec2::new(770.0, 28.0)),
    }
}

/// By Esc, and by agreeing to whatever it asks.
fn go_home(game: &mut HeadlessGame) {
    for _ in 0..20 {
        let beneath = controls(game, Some(Role::Button));
        game.chord(&[Key::Escape]);
        game.step(4);
        if game.app.world().resource::<Navigation>().has_dialog() {
            let buttons = controls(game, Some(Role::Button));
            let answer = buttons.into_iter().rfind(|at| !beneath.contains(at));
            answer.into_iter().for_each(|at| game.click(at));
        } else if game.screen() == Screen::Menu {
            return;
        }
    }
    panic!("stuck on {:?}", game.screen());
}

/// `TENGEN_MONKEY` gives another seed.
fn seed() -> u64 {
    std::env::var("TENGEN_MONKEY").map_or(1, |seed| seed.parse().unwrap())
}

#[test]
#[ignore = "needs a network namespace"]
fn in_a_namespace_ten_thousand_inputs_reach_every_screen_and_break_nothing() {
    cut_off("true", || {
        let (mut game, mut random) =
            (HeadlessGame::start(&format!("--lang en --relay {RELAY}")), Rng::with_seed(seed()));
        let (mut seen, mut memory, mut entities) = (HashSet::new(), Vec::new(), Vec::new());
        // The AI's pace sends each run its own way, and now and then one needs longer to find a screen.
        while memory.len() < 100 || seen.len() < SCREENS {
            assert!(memory.len() < 1000, "only {seen:?} were reached");
            for _ in 0..100 {
                act(&mut game, &mut random);
                seen.extend(Some(game.screen()).filter(|it| !Screen::OF_TOURNAMENTS.contains(it)));
            }
            go_home(&mut game);
            memory.push(heap_mb());
            entities.push(game.app.world().entities().count_spawned() as usize);
        }

        assert_no_growth("memory", &memory, 50);
        assert_no_growth("entities", &entities, 100);
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn in_a_namespace_random_input_at_each_screen_of_a_tournament_leaves_a_way_home() {
    const CREATE: [&str; 2] = ["New tournament", "Create the tournament"];
    cut_off("true", || {
        let mut random = Rng::with_seed(seed());
        for (screen, buttons) in [
            (Screen::NewTournament, CREATE[..1].to_vec()),
            (Screen::Desk, CREATE.to_vec()),
            (Screen::Tournament, [&CREATE[..], &["More", "Standings"]].concat()),
            (Screen::Projector, [&CREATE[..], &["More", "Projector"]].concat()),
        ] {
            let mut game = HeadlessGame::start(&format!("--lang en --relay {RELAY} --host"));
            game.wait_for(Screen::Lobby);
            buttons.into_iter().for_each(|name| game.ask(Action::Click, name));
            game.wait_for(screen);
            (0..200).for_each(|_| act(&mut game, &mut random));
            go_home(&mut game);
        }
    });
}

#[test]
#[ignore = "needs a network namespace, Xvfb, xdotool and a Vulkan driver"]
fn in_a_namespace_five_hundred_inputs_leave_the_real_window_answering() {
    cut_off("true", || {
        let (desktop, mut random, mut memory) =
            (Desktop::new(), Rng::with_seed(seed()), Vec::new());
        let start = || {
            // With no path it shows its own file dialog, which starts in the home folder.
            let game = Running(
                desktop
                    .game()
                    .args(["--relay", RELAY])
                    .env("PATH", "")
                    .env("HOME", desktop.folder.path())
                    .spawn()
                    .unwrap(),
            );
            desktop.wait_until("the menu shows", Picture::main_button);
            desktop.send("search --name Tengen windowfocus --sync");
            game
        };
        let mut game = start();
        let keys: Vec<_> =
            "Tab Return Escape Left Right Next v h 8 u p shift+h shift+Up ctrl+v ctrl+z F1"
                .split(' ')
                .collect();
        for _ in 0..50 {
            for _ in 0..10 {
                let left = if random.bool() { WIDTH - 270 } else { 0 };
                let input = match random.u8(..3) {
                    0 => format!("key {}", random.choice(&keys).unwrap()),
                    _ => format!(
                        "mousemove {} {} click {}",
                        random.usize(left..WIDTH),
                        random.usize(..HEIGHT),
                        random.choice([1, 1, 1, 1, 5]).unwrap()
                    ),
                };
                desktop.send(&format!("{input} sleep 0.05"));
            }
            // Quit is among the buttons.
            if let Some(status) = game.0.try_wait().unwrap() {
                assert!(status.success());
                fs::remove_file(desktop.folder.path().join("settings.json")).ok();
                game = start();
            }
            memory.push(resident_mb(game.0.id()));
        }
        assert_no_growth("memory", &memory, 150);
        let settings =
            || fs::read_to_string(desktop.folder.path().join("settings.json")).unwrap_or_default();
        for is_shown in [true, false] {
            until("the window answers a key", || {
                desktop.send("key Escape Escape shift+n sleep 2");
                settings().contains(&format!("\"move_numbers\": {is_shown}")).then_some(())
            });
        }
    });
}
