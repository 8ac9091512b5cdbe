//! Runs the window's app on the page's canvas, and tells the page if it cannot go on.

use std::{
    panic,
    process::ExitCode,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use bevy::{app::PluginGroupBuilder, asset::AssetMetaCheck, prelude::*};
use tengen_text::{Language, Phrase, phrase};
use wasm_bindgen_futures::spawn_local;

use super::{RunFlags, add_game, bare_app, configure, event_loop_waker};
use crate::{gui::app::OpenedProfile, page, runtime::Waker};

/// They would log each stray packet and lost path.
const QUIET_LIBRARIES: &str = "renetcode=off,renet=off,iroh=off,noq=off,netwatch=off,n0_=off";

/// Returns at once. The page's event loop keeps the app, and all that the app holds.
pub fn main() -> ExitCode {
    panic::set_hook(Box::new(|panic| {
        page::crashed(&format!("Tengen {} {panic}", env!("CARGO_PKG_VERSION")));
    }));
    if let Err(failure) = run() {
        page::crashed(&page::preferred_language().unwrap_or(Language::English).say(failure));
    }
    ExitCode::SUCCESS
}

fn run() -> Result<(), Phrase> {
    page::prepare_canvas();
    let folder = tengen_storage::usual_data_folder().ok_or(phrase!("no-data-folder"))?;
    let opened = OpenedProfile::open(folder);
    let mut app = bare_app(bevy_plugins());
    let waker = outside_frames(event_loop_waker(&app));
    add_game(&mut app, waker, opened, RunFlags::default())?;
    app.run();
    Ok(())
}

/// winit's loop takes a wake-up that is sent during a frame, but asks for no frame in answer. So
/// each is held back until the code that sent it has returned to the browser.
fn outside_frames(waker: Waker) -> Waker {
    let is_on_its_way = Arc::new(AtomicBool::new(false));
    Waker::new(move || {
        if !is_on_its_way.swap(true, Relaxed) {
            let is_on_its_way = Arc::clone(&is_on_its_way);
            let waker = waker.clone();
            spawn_local(async move {
                is_on_its_way.store(false, Relaxed);
                waker.wake();
            });
        }
    })
}

struct WebPlugins;

impl PluginGroup for WebPlugins {
    /// `DefaultPlugins` in its order, less the panic handler and sound. A plugin that was only
    /// disabled would still be part of the download.
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<WebPlugins>()
            .add(bevy::log::LogPlugin::default())
            .add(bevy::app::TaskPoolPlugin::default())
            .add(bevy::diagnostic::FrameCountPlugin)
            .add(bevy::time::TimePlugin)
            .add(bevy::transform::TransformPlugin)
            .add(bevy::diagnostic::DiagnosticsPlugin)
            .add(bevy::input::InputPlugin)
            .add(WindowPlugin::default())
            .add(bevy::a11y::AccessibilityPlugin)
            .add(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
            .add(bevy::winit::WinitPlugin::default())
            .add(bevy::render::RenderPlugin::default())
            .add(bevy::image::ImagePlugin::default())
            .add(bevy::mesh::MeshPlugin)
            .add(bevy::camera::CameraPlugin)
            .add(bevy::light::LightPlugin)
            .add(bevy::core_pipeline::CorePipelinePlugin)
            .add(bevy::sprite::SpritePlugin)
            .add(bevy::sprite_render::SpriteRenderPlugin)
            .add(bevy::pbr::PbrPlugin::default())
            .add(bevy::state::app::StatesPlugin)
    }
}

fn bevy_plugins() -> PluginGroupBuilder {
    let window = Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // Otherwise the first frames would take the memory for a desktop's window, at a phone's density.
        resolution: page::canvas_size().into(),
        ..default()
    };
    configure(WebPlugins.build(), window, QUIET_LIBRARIES)
}
