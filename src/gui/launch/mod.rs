//! Builds the window's app. `native.rs` runs it as a program, and `web.rs` in a page.

#[cfg(not(web))]
mod native;
#[cfg(web)]
mod web;

#[cfg(not(web))]
pub use native::{headless_app, main};
#[cfg(web)]
pub use web::main;

use std::net::IpAddr;

use bevy::{
    app::PluginGroupBuilder,
    log::{Level, LogPlugin},
    pbr::PbrPlugin,
    prelude::*,
    render::{
        RenderPlugin,
        settings::{MemoryHints, WgpuSettings},
    },
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::{EguiGlobalSettings, EguiPlugin};
use tengen_text::{Language, Phrase};

use super::{
    app::OpenedProfile,
    session::Hosts,
    ui::{Locale, Notices},
};
use crate::{
    host,
    options::cannot_start,
    runtime::{Waker, start_task_pool},
};

/// What a command line sets for this run alone.
#[derive(Default)]
struct RunFlags {
    bind: Option<IpAddr>,
    is_relay_fixed: bool,
    language: Option<Language>,
}

/// Sets what both targets want of Bevy's plugins. `log_filter` quietens further libraries.
fn configure(plugins: PluginGroupBuilder, window: Window, log_filter: &str) -> PluginGroupBuilder {
    let frugal = WgpuSettings { memory_hints: MemoryHints::MemoryUsage, ..default() };
    plugins
        .set(WindowPlugin {
            primary_window: Some(Window { title: "Tengen".into(), ..window }),
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin {
            level: Level::WARN,
            filter: format!("wgpu=error,winit=error,bevy_egui=error,{log_filter}"),
            ..default()
        })
        // Compiling in step never shows half a board, and leaves less memory in other threads.
        .set(RenderPlugin {
            render_creation: frugal.into(),
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .set(PbrPlugin { add_default_deferred_lighting_plugin: false, ..default() })
}

/// Bevy and egui, with no game yet.
fn bare_app(plugins: PluginGroupBuilder) -> App {
    start_task_pool();
    let mut app = App::new();
    app.add_plugins((plugins, EguiPlugin::default()));
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app
}

fn event_loop_waker(app: &App) -> Waker {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|it| (**it).clone());
    Waker::new(move || _ = proxy.as_ref().map(|it| it.send_event(WinitUserEvent::WakeUp)))
}

/// Starts the player's own host, and adds all of the window's plugins.
fn add_game(
    app: &mut App,
    waker: Waker,
    OpenedProfile { profile, settings, warnings }: OpenedProfile,
    flags: RunFlags,
) -> Result<(), Phrase> {
    let (memory, error) = profile.memory(waker.clone());
    let home = host::start_for_window(waker.clone(), memory.clone(), profile.games())
        .map_err(cannot_start)?;
    let mut notices = Notices::default();
    for warning in warnings.into_iter().chain(error) {
        notices.storage_error(warning);
    }
    app.insert_resource(Hosts::new(home, flags.bind, flags.is_relay_fixed))
        .insert_resource(Locale::new(flags.language))
        .insert_resource(waker)
        .insert_resource(notices)
        .insert_resource(memory)
        .insert_resource(profile)
        .insert_resource(settings);
    app.add_plugins(super::plugin);
    Ok(())
}
