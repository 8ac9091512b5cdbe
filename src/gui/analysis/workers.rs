//! Has the engine fetched once the window is up, and tells the player when it cannot be run.

use bevy::prelude::*;

use super::engine_lines::Analysis;
use crate::{
    gui::{app::UpdateSystems, ui::Gui},
    runtime::{Waker, prepare_workers, take_work_failure},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, prepare.run_if(run_once));
    app.add_systems(Update, tell_of_failure.in_set(UpdateSystems::Tasks));
}

fn prepare(waker: Res<Waker>) {
    prepare_workers(&waker);
}

fn tell_of_failure(mut analysis: ResMut<Analysis>, mut gui: Gui) {
    let Some(failure) = take_work_failure() else { return };
    gui.fail(failure);
    // Otherwise its pane would say that the search has finished. Switching it on tries again.
    analysis.switch(false);
    gui.redraw.request();
}
