//! The game's integration tests, in one binary because each further one links Bevy again.

#![allow(clippy::unwrap_used)]

mod abort;
mod absence;
mod access;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod arrivals;
mod clocks;
mod club;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod desktop;
#[cfg(unix)]
mod engines;
mod friends;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod headless_game;
mod import_graph;
mod link_holders;
mod live_games;
mod lobby;
mod memory;
mod missed;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod monkey;
#[cfg(target_os = "linux")]
mod namespace;
#[cfg(target_os = "linux")]
mod netlab;
mod network;
mod offers;
mod openings;
mod programs;
mod progress;
#[cfg(target_os = "linux")]
mod reach;
mod referee;
mod relay;
#[cfg(target_os = "linux")]
mod relayed;
mod restore;
mod settings;
mod solo;
mod storage;
mod structure;
mod test_host;
mod tournament_programs;
mod tournaments;
mod web;
mod web_client;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;
mod wire;

use std::{
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

/// Waits for a state. The deadline only keeps a broken test from hanging.
#[track_caller]
fn until<T>(what: &str, mut reached: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        if let Some(state) = reached() {
            return state;
        }
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        thread::sleep(Duration::from_micros(200));
    }
}

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}
