//! Screen readers. egui describes the controls; this passes on what a reader asks for.

use std::time::Duration;

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    prelude::*,
};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui};

use crate::gui::app::{Redraw, request_redraw};

/// Bevy does not wake for a reader's request.
const POLL: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    let before_the_pass =
        feed.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, before_the_pass);
    let has_adapter = |reader: Res<AccessibilityRequested>| reader.get();
    app.add_systems(Last, keep_listening.before(request_redraw).run_if(has_adapter));
}

/// A run condition: whether a screen reader is listening. A page cannot tell, so there one may be.
pub fn has_screen_reader(reader: Res<AccessibilityRequested>) -> bool {
    cfg!(web) || reader.get()
}

fn feed(
    reader: Res<AccessibilityRequested>,
    mut requests: MessageReader<ActionRequest>,
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
) {
    let (mut context, mut input) = egui.into_inner();
    // The description is made anew in each frame, so it waits for somebody to ask.
    if has_screen_reader(reader) {
        context.get_mut().enable_accesskit()
    } else {
        context.get_mut().disable_accesskit()
    }
    input
        .events
        .extend(requests.read().map(|it| egui::Event::AccessKitActionRequest(it.0.clone())));
}

fn keep_listening(mut requests: MessageReader<ActionRequest>, mut redraw: ResMut<Redraw>) {
    redraw.request_in(POLL);
    if requests.read().count() > 0 {
        redraw.request();
    }
}
