//! Tells the player when the browser stops storing their data, and when it starts again.

use bevy::prelude::*;
use tengen_text::{Phrase, phrase};

use super::browser::{StorageState, watch_storage};
use crate::{
    gui::{app::UpdateSystems, ui::Gui},
    runtime::Waker,
};

pub fn plugin(app: &mut App) {
    watch_storage(app.world().resource::<Waker>().clone());
    app.add_systems(Update, tell_of_change.in_set(UpdateSystems::Tasks));
}

fn tell_of_change(mut gui: Gui, mut told: Local<StorageState>) {
    let state = StorageState::now();
    if state == *told {
        return;
    }
    let outdated = warning(*told);
    *told = state;
    gui.notices.shown.retain(|notice| Some(&notice.text) != outdated.as_ref());
    match warning(state) {
        Some(warning) => gui.warn(warning),
        None => gui.inform(phrase!("storage-recovered")),
    }
    gui.redraw.request();
}

fn warning(state: StorageState) -> Option<Phrase> {
    Some(phrase!("browser-storage-play-on", why = state.fault()?))
}
