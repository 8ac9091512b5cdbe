//! One window to a data folder: a second start hands its command line to the first, and ends.

mod socket;

pub use socket::Inbox;

use std::{env, path::Path, thread, time::Instant};

use bevy::prelude::*;
use clap::Parser;
use tengen_text::{Phrase, phrase};

use super::{
    Phase,
    desk::{Desk, Intent, Screen},
    desktop::ComeForward,
    frames::Frames,
    hosts::Hosts,
    notices::{Kind, Notices},
    options::Options,
};
use crate::{
    options::cannot_start,
    profile::{Profile, Settings},
    protocol::StorageError,
    runtime::Waker,
};
use socket::{RETRY, Start, TIME_TO_ANSWER};

/// What `Profile::open` gives.
pub type OpenedProfile = (Profile, Settings, Vec<StorageError>);

/// Opens the folder, or gives `None` once the window that holds it has taken this start.
pub fn open_or_hand_over(folder: &Path) -> Result<Option<OpenedProfile>, Phrase> {
    let start = Start {
        working_folder: env::current_dir().unwrap_or_default().into_os_string(),
        arguments: env::args_os().collect(),
    };
    let deadline = Instant::now() + TIME_TO_ANSWER;
    // The other window may be just starting, or just closing.
    while Instant::now() < deadline {
        let (profile, settings, warnings) = Profile::open(folder.to_owned());
        if !profile.is_in_use() {
            return Ok(Some((profile, settings, warnings)));
        }
        if socket::send(folder, &start).is_ok() {
            return Ok(None);
        }
        thread::sleep(RETRY);
    }
    Err(phrase!("handover-unanswered", path = folder))
}

pub fn plugin(app: &mut App) {
    if let Some(inbox) = app.world().get_resource::<Inbox>() {
        inbox.wakes(app.world().resource::<Waker>().clone());
    }
    app.add_systems(PreUpdate, take_starts.in_set(Phase::Input))
        .add_systems(Last, close_inbox.run_if(on_message::<AppExit>));
}

/// A start that comes while we close waits for the folder, and opens a window of its own.
fn close_inbox(world: &mut World) {
    world.remove_resource::<Inbox>();
}

fn take_starts(world: &mut World) {
    while let Some(start) = world.get_resource::<Inbox>().and_then(Inbox::receive) {
        world.write_message(ComeForward);
        world.resource_mut::<Frames>().settle();
        if let Err(why) = obey(world, start) {
            world.resource_mut::<Notices>().post(Kind::Warning, why);
        }
    }
}

fn obey(world: &mut World, start: Start) -> Result<(), Phrase> {
    let mut options = Options::try_parse_from(start.arguments).map_err(cannot_start)?;
    options.locate_record(Path::new(&start.working_folder));
    let mut settings = world.resource::<Settings>().clone();
    let intent = options.apply(&mut settings)?;
    if matches!(intent, Some(Intent::Play | Intent::Host | Intent::Join)) {
        // Leaving would lose a game, or send guests away. An invite waits in its field.
        if world.resource::<Desk>().is_online() {
            world.resource_mut::<Settings>().address = settings.address;
            return Err(phrase!("handover-online"));
        }
        world.write_message(Intent::Open(Screen::Menu));
    }
    world.resource_mut::<Settings>().set_if_neq(settings);
    if options.bind.is_some() {
        world.resource_mut::<Hosts>().bind = options.bind;
    }
    if options.common.lang.is_some() {
        world.resource_mut::<Desk>().language_flag = options.common.lang;
    }
    if let Some(intent) = intent {
        world.write_message(intent);
    }
    Ok(())
}
