//! One window to a data folder: a second start hands its command line to the first, and ends.

mod socket;

pub use socket::{Inbox, Start};

use std::{env, path::Path, thread};

use bevy::prelude::*;
use tengen_text::{Phrase, phrase};
use web_time::Instant;

use crate::{gui::app::OpenedProfile, runtime::Waker};
use socket::{RETRY, TIME_TO_ANSWER};

/// Opens the folder, or gives `None` once the window that holds it has taken this start.
pub fn open_or_hand_over(folder: &Path) -> Result<Option<OpenedProfile>, Phrase> {
    let start = Start {
        working_folder: env::current_dir().unwrap_or_default().into_os_string(),
        arguments: env::args_os().collect(),
    };
    let deadline = Instant::now() + TIME_TO_ANSWER;
    // The other window may be just starting, or just closing.
    while Instant::now() < deadline {
        let opened = OpenedProfile::open(folder.to_owned());
        if !opened.profile.is_in_use() {
            return Ok(Some(opened));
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
    app.add_systems(Last, close_inbox.run_if(on_message::<AppExit>));
}

/// A start that comes while we close waits for the folder, and opens a window of its own.
fn close_inbox(mut commands: Commands) {
    commands.remove_resource::<Inbox>();
}
