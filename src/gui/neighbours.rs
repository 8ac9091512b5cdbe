//! Fills the lists of hosts, and looks round the local network only while they are on show.

use bevy::prelude::*;

use super::{
    desk::{Desk, Screen},
    frames::Frames,
};
use crate::{net::LanBrowser, profile::Profile, runtime::Waker};

const RECENT_HOSTS: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow);
}

fn follow(
    (screen, profile, wake): (Res<State<Screen>>, Res<Profile>, Res<Waker>),
    (mut desk, mut frames): (ResMut<Desk>, ResMut<Frames>),
    mut search: Local<Option<Option<LanBrowser>>>,
) {
    if *screen.get() != Screen::Join {
        *search = None;
        return;
    }
    let search = search.get_or_insert_with(|| {
        desk.recent_hosts = profile.identity.hosts().iter().take(RECENT_HOSTS).cloned().collect();
        let scout = LanBrowser::start(wake.clone());
        scout.inspect_err(|error| warn!("cannot look for hosts on the local network: {error}")).ok()
    });
    let found = search.as_ref().map(LanBrowser::found).unwrap_or_default();
    if found != desk.neighbours {
        desk.neighbours = found;
        frames.settle();
    }
}
