//! Runs the window's app as a program, and reports how it ended.

use std::{
    panic::{self, AssertUnwindSafe},
    process::ExitCode,
};

use bevy::{
    a11y::ActionRequest,
    app::{PanicHandlerPlugin, PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin, settings::WgpuSettings},
    window::{WindowCreated, WindowResizeConstraints},
    winit::WinitPlugin,
};
use clap::Parser;
use rfd::MessageLevel;
use tengen_text::{Phrase, phrase};

use super::{RunFlags, add_game, bare_app, configure, event_loop_waker};
use crate::{
    gui::app::{
        CrashWatch, DEFAULT_WINDOW_SIZE, Inbox, MIN_WINDOW_SIZE, OpenedProfile, Options,
        fit_small_screen, open_or_hand_over, show_box,
    },
    options::cannot_start,
    profile::Settings,
    runtime::{StopFlag, Waker, run_on_one_thread},
    server::QUIET_LIBRARIES,
};

/// On Windows the game has no console, so whatever it would print goes into a box.
const HAS_CONSOLE: bool = !cfg!(windows);

pub fn main() -> ExitCode {
    let options = Options::try_parse().unwrap_or_else(|usage| {
        if !HAS_CONSOLE {
            show_box(&usage.to_string(), MessageLevel::Info);
        }
        usage.exit()
    });
    let refusal = options.apply(&mut Settings::default()).map(drop);
    // A mistake on a command line is answered there, so that no script waits for a click.
    let needs_box = refusal.is_ok() || !HAS_CONSOLE;
    let result = refusal.and_then(|()| run(&options));
    tengen_gomocup::kill_all_engines();
    let status = options.common.exit(result.clone());
    if let (Err(failure), true) = (result, needs_box) {
        show_box(&options.common.language().say(failure), MessageLevel::Error);
    }
    status
}

fn run(options: &Options) -> Result<(), Phrase> {
    let folder = options.common.data_folder()?;
    let Some(profile) = open_or_hand_over(&folder)? else { return Ok(()) };
    let watch = CrashWatch::start(folder);
    let exit = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut app = build(options, profile, bevy_plugins(options))?;
        quit_on_signal(&mut app)?;
        quit_on_crash(&mut app, watch.clone());
        run_on_one_thread(&mut app);
        if app.run().is_success() { Ok(()) } else { Err(phrase!("graphics-failed")) }
    }));
    match watch.explanation() {
        Some(explanation) => Err(explanation),
        None => exit.unwrap_or_else(|_| Err(phrase!("graphics-failed"))),
    }
}

fn quit_on_crash(app: &mut App, watch: CrashWatch) {
    watch.wakes(app.world().resource::<Waker>().clone());
    app.add_systems(First, move |mut exit: MessageWriter<AppExit>| {
        exit.write_batch(watch.explanation().map(|_| AppExit::error()));
    });
}

/// The whole game, with no display and nothing drawn. Tests step it, and send it its input.
pub fn headless_app(arguments: &[&str]) -> Result<App, Phrase> {
    let options = Options::parse_from(arguments);
    let render_creation = WgpuSettings { backends: None, ..default() }.into();
    let plugins = bevy_plugins(&options).set(RenderPlugin { render_creation, ..default() });
    let profile = OpenedProfile::open(options.common.data_folder()?);
    let mut app = build(&options, profile, plugins.disable::<WinitPlugin>())?;
    // The window's plugin would have brought it.
    app.add_message::<ActionRequest>().finish();
    app.cleanup();
    run_on_one_thread(&mut app);
    Ok(app)
}

fn build(
    options: &Options,
    mut opened: OpenedProfile,
    plugins: PluginGroupBuilder,
) -> Result<App, Phrase> {
    // Before the graphics, which may take longer to start than a second start would wait.
    let inbox = opened.profile.own_folder().map(Inbox::open);
    let start_request = options.apply(&mut opened.settings)?;
    let mut app = bare_app(plugins);
    match inbox {
        Some(Ok(inbox)) => {
            app.insert_resource(inbox);
        }
        Some(Err(error)) => warn!("a second start cannot reach this window: {error}"),
        None => {}
    }
    if options.window.is_none() {
        app.add_systems(Update, fit_small_screen.run_if(on_message::<WindowCreated>));
    }
    let flags = RunFlags {
        bind: options.bind,
        is_relay_fixed: options.relay.is_some(),
        language: options.common.lang,
    };
    let waker = event_loop_waker(&app);
    add_game(&mut app, waker, opened, flags)?;
    app.world_mut().write_message_batch(start_request);
    Ok(app)
}

fn bevy_plugins(options: &Options) -> PluginGroupBuilder {
    let window = Window {
        name: Some("tengen".into()),
        resolution: options.window.unwrap_or(DEFAULT_WINDOW_SIZE).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: MIN_WINDOW_SIZE.0 as f32,
            min_height: MIN_WINDOW_SIZE.1 as f32,
            ..default()
        },
        ..default()
    };
    let plugins = configure(DefaultPlugins.build(), window, QUIET_LIBRARIES)
        .disable::<PanicHandlerPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();
    // macOS wants its surface made on the main thread, to which a one-thread schedule cannot hand it.
    if cfg!(target_os = "macos") { plugins.disable::<PipelinedRenderingPlugin>() } else { plugins }
}

fn quit_on_signal(app: &mut App) -> Result<(), Phrase> {
    let signalled = StopFlag::default();
    signalled.raise_on_signal(app.world().resource::<Waker>().clone()).map_err(cannot_start)?;
    app.add_systems(First, move |mut exit: MessageWriter<AppExit>| {
        if signalled.is_raised() {
            exit.write(AppExit::Success);
        }
    });
    Ok(())
}
