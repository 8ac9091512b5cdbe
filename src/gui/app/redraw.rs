//! When to draw: after input, a message or a deadline, and during an animation. Otherwise never.

use std::{mem::replace, time::Duration};

use bevy::{
    asset::AssetEventSystems,
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::EguiPostUpdateSet;

use super::surroundings::WakeTimer;
use crate::runtime::Waker;

/// A change can take this many frames to show: egui lays out by the last frame's sizes, and new
/// assets reach the renderer a frame late.
const FRAMES_TO_SETTLE: u8 = 3;
/// In a browser no other thread loads shaders, so what is coming has come within a few frames.
const FRAMES_FOR_A_SHADER: u8 = if cfg!(web) { 10 } else { 240 };
const ALMOST_FOR_EVER: Duration = Duration::from_secs(3600);

#[derive(Resource)]
pub struct Redraw {
    owed: u8,
    timer: WakeTimer,
    soonest: Option<Duration>,
    /// Whether this frame has followed the last with no sleep.
    pub is_continuous: bool,
}

impl Redraw {
    /// Asks for as many frames as a change needs to show.
    pub fn request(&mut self) {
        self.owed = FRAMES_TO_SETTLE;
    }

    /// Asks for the next frame of an animation.
    pub fn request_one(&mut self) {
        self.owed = self.owed.max(1);
    }

    /// Holds for this frame only, so whoever still waits asks again in the next.
    pub fn request_in(&mut self, delay: Duration) {
        self.soonest = Some(self.soonest.map_or(delay, |sooner| sooner.min(delay)));
    }
}

pub fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(ALMOST_FOR_EVER);
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Redraw {
        owed: FRAMES_TO_SETTLE,
        timer: WakeTimer::new(waker.clone()),
        soonest: None,
        is_continuous: false,
    });
    app.add_systems(Last, request_redraw);
    // Otherwise a letter that is new to egui reaches the renderer a frame late, and that frame may not come.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));

    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .insert_resource(waker)
            .add_systems(Render, await_shaders.in_set(RenderSystems::Cleanup));
    }
}

pub fn request_redraw(mut redraw: ResMut<Redraw>, mut requests: MessageWriter<RequestRedraw>) {
    if let Some(delay) = redraw.soonest.take() {
        redraw.timer.set(delay);
    }
    redraw.is_continuous = redraw.owed > 0;
    if redraw.owed > 0 {
        redraw.owed -= 1;
        requests.write(RequestRedraw);
    }
}

#[derive(Default)]
struct ShaderWait {
    pipelines: usize,
    frames_left: u8,
}

/// Whatever needs a shader that is still loading is left out of the frame. The wait is bounded,
/// because on some graphics a shader that we never use never arrives.
fn await_shaders(pipelines: Res<PipelineCache>, waker: Res<Waker>, mut wait: Local<ShaderWait>) {
    let waiting = pipelines.waiting_pipelines().count();
    if replace(&mut wait.pipelines, waiting) != waiting {
        wait.frames_left = if waiting == 0 { 1 } else { FRAMES_FOR_A_SHADER };
    }
    if wait.frames_left > 0 {
        wait.frames_left -= 1;
        waker.wake();
    }
}
