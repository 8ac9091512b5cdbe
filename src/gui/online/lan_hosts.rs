//! The lists of hosts to join. The local network is searched only while they are on show.

use bevy::prelude::*;

use crate::{
    gui::{app::Redraw, ui::Screen},
    net::{DiscoveredHost, LanBrowser},
    platform::CAN_HOST,
    profile::{KnownHost, Profile},
    runtime::Waker,
};

const MAX_RECENT_HOSTS: usize = 4;

#[derive(Resource, Default)]
pub struct HostLists {
    pub on_lan: Vec<DiscoveredHost>,
    pub recent: Vec<KnownHost>,
    browser: Option<LanBrowser>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<HostLists>();
    if CAN_HOST {
        app.add_systems(OnEnter(Screen::Join), start_browsing)
            .add_systems(OnExit(Screen::Join), stop_browsing)
            .add_systems(Update, take_found.run_if(in_state(Screen::Join)));
    }
}

fn start_browsing(mut lists: ResMut<HostLists>, profile: Res<Profile>, waker: Res<Waker>) {
    lists.recent = profile.identity.hosts().iter().take(MAX_RECENT_HOSTS).cloned().collect();
    match LanBrowser::start(waker.clone()) {
        Ok(browser) => lists.browser = Some(browser),
        Err(error) => warn!("cannot look for hosts on the local network: {error}"),
    }
}

fn stop_browsing(mut lists: ResMut<HostLists>) {
    *lists = HostLists::default();
}

fn take_found(mut lists: ResMut<HostLists>, mut redraw: ResMut<Redraw>) {
    let found = lists.browser.as_ref().map(LanBrowser::found).unwrap_or_default();
    if found != lists.on_lan {
        lists.on_lan = found;
        redraw.request();
    }
}
