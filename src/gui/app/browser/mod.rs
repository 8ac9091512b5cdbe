//! The game in a page: links in its address, its loading screen, its title and failed graphics.

mod timer;

pub use timer::WakeTimer;

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        error_handler::{RenderErrorHandler, RenderErrorPolicy},
        render_resource::PipelineCache,
    },
};

use super::{Attention, Redraw, StartRequest, is_meant_for_link};
use crate::{page, runtime::Waker};

/// egui lays out by the last frame's sizes, and the canvas's own size arrives a frame late.
const MIN_LOADING_FRAMES: u8 = 3;
/// A shader that we never use may never arrive.
const MAX_LOADING_FRAMES: u8 = 10;

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    page::on_link(move || waker.wake());
    app.add_systems(First, offer_link);
    app.add_systems(Last, page::mark_title.run_if(on_message::<Attention>));
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        page::crashed(&format!("Graphics: {:?}. {}", error.ty, error.description));
        RenderErrorPolicy::StopRendering
    }));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Render, end_loading.in_set(RenderSystems::Cleanup));
    }
}

fn offer_link(mut requests: MessageWriter<StartRequest>, mut redraw: ResMut<Redraw>) {
    if let Some(text) = page::take_link().filter(|text| is_meant_for_link(text)) {
        requests.write(StartRequest::ShowLink(text));
        redraw.request();
    }
}

#[derive(Default)]
struct Loading {
    frames: u8,
    is_over: bool,
}

/// The loading screen stays until a frame has had every shader that it needs.
fn end_loading(pipelines: Res<PipelineCache>, waker: Res<Waker>, mut loading: Local<Loading>) {
    if loading.is_over {
        return;
    }
    loading.frames += 1;
    let is_whole = pipelines.waiting_pipelines().next().is_none();
    loading.is_over =
        loading.frames >= if is_whole { MIN_LOADING_FRAMES } else { MAX_LOADING_FRAMES };
    if loading.is_over {
        page::ready();
    } else {
        waker.wake();
    }
}
