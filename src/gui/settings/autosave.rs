//! Writes the settings once they have stopped changing, so that typing never waits for the disk.

use std::time::Duration;

use bevy::prelude::*;
use web_time::Instant;

use crate::{
    gui::{
        app::{Redraw, request_redraw},
        ui::Notices,
    },
    platform::IS_PAGE,
    profile::{Profile, Settings},
};

/// A page waits for no disk, and any frame may be its last.
const PAUSE: Duration = Duration::from_millis(if IS_PAGE { 0 } else { 400 });

pub fn plugin(app: &mut App) {
    app.add_systems(Last, save_settings.before(request_redraw));
}

fn save_settings(
    settings: Res<Settings>,
    mut profile: ResMut<Profile>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
    exits: MessageReader<AppExit>,
    mut due: Local<Option<Instant>>,
) {
    if settings.is_changed() {
        *due = Some(Instant::now() + PAUSE);
        redraw.request();
    }
    if due.take_if(|due| *due <= Instant::now() || !exits.is_empty()).is_some()
        && let Err(error) = profile.save(&settings)
    {
        notices.storage_error(error);
        redraw.request();
    }
    if let Some(due) = *due {
        redraw.request_in(due.saturating_duration_since(Instant::now()));
    }
}
