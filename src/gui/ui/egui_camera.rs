//! The camera that egui draws with, over either view, and keeping its fonts, theme and zoom up to date.

use bevy::{
    camera::{CameraOutputMode, visibility::RenderLayers},
    core_pipeline::tonemapping::Tonemapping,
    prelude::*,
    render::render_resource::BlendState,
    shader::Source,
};
use bevy_egui::{EguiContext, PrimaryEguiContext, render::EGUI_SHADER_HANDLE};
use tengen_text::{Language, phrase};

use super::{
    fonts::{self, Typefaces},
    gui::Gui,
    layout::Layout,
    locale::Locale,
    theme,
};
use crate::{
    profile::Settings,
    runtime::{BackgroundTask, Waker},
};

/// The search through the system's fonts, which can take seconds on a cold disk.
#[derive(Resource)]
struct FontSearch(Option<BackgroundTask<Typefaces>>);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, (spawn_camera, start_font_search, mend_blending));
    app.init_resource::<Typefaces>();
    app.add_systems(
        Update,
        (follow_look, take_fonts.run_if(resource_exists::<FontSearch>), follow_language).chain(),
    );
}

fn spawn_camera(mut commands: Commands) {
    let output_mode = CameraOutputMode::Write {
        blend_state: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        clear_color: ClearColorConfig::None,
    };
    let camera = Camera { order: 1, output_mode, clear_color: Color::NONE.into(), ..default() };
    let mut context = EguiContext::default();
    theme::apply(context.get_mut());
    commands.spawn((
        Camera2d,
        camera,
        Msaa::Off,
        Tonemapping::None,
        RenderLayers::none(),
        context,
        PrimaryEguiContext,
    ));
}

/// bevy_egui takes colours out of gamma space with their alpha multiplied in, which darkens every
/// smoothed edge. On a light background that shows as a grey fringe.
fn mend_blending(mut shaders: ResMut<Assets<Shader>>) {
    let dark = "linear_from_gamma_rgb(color_gamma.rgb)";
    let even = "linear_from_gamma_rgb(color_gamma.rgb / max(color_gamma.a, 0.001)) * color_gamma.a";
    match shaders
        .get_mut(&EGUI_SHADER_HANDLE)
        .filter(|shader| shader.source.as_str().contains(dark))
    {
        Some(mut shader) => {
            shader.source = Source::Wgsl(shader.source.as_str().replace(dark, even).into())
        }
        None => warn!("bevy_egui's shader has changed, and its blending was left as it is"),
    }
}

/// Until it ends, a language that needs the system's fonts gives way to English.
fn start_font_search(waker: Res<Waker>, mut locale: ResMut<Locale>, mut commands: Commands) {
    locale.missing_fonts = Typefaces::default().lacking();
    let search = BackgroundTask::spawn(&waker, |_, report| report(Typefaces::find()));
    commands.insert_resource(FontSearch(Some(search)));
}

fn take_fonts(
    mut search: ResMut<FontSearch>,
    mut locale: ResMut<Locale>,
    mut typefaces: ResMut<Typefaces>,
    mut commands: Commands,
) {
    let Some(found) = BackgroundTask::poll(&mut search.0) else { return };
    locale.missing_fonts = found.lacking();
    *typefaces = found;
    commands.remove_resource::<FontSearch>();
}

fn follow_language(
    typefaces: Res<Typefaces>,
    mut gui: Gui,
    mut context: Single<&mut EguiContext>,
    search: Option<Res<FontSearch>>,
    mut last: Local<Option<Language>>,
) {
    let chosen = gui.locale.chosen(&gui.settings);
    if last.replace(chosen) != Some(chosen) || typefaces.is_changed() {
        context.get_mut().set_fonts(fonts::definitions(&typefaces.chain(chosen)));
        if search.is_none() && gui.locale.missing_fonts.contains(&chosen) {
            gui.warn(phrase!("font-missing", language = chosen.english_name()));
        }
        gui.redraw.request();
    }
}

fn follow_look(
    layout: Res<Layout>,
    settings: Res<Settings>,
    mut context: Single<&mut EguiContext>,
) {
    if settings.is_changed() {
        theme::choose(context.get_mut(), settings.theme);
    }
    context.get_mut().set_zoom_factor(layout.zoom);
}
