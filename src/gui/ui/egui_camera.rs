//! The camera that egui draws with, over either view, and keeping its fonts, theme and zoom up to date.

use bevy::{
    camera::{CameraOutputMode, visibility::RenderLayers},
    core_pipeline::tonemapping::Tonemapping,
    prelude::*,
    render::render_resource::BlendState,
    shader::Source,
};
use bevy_egui::{EguiContext, PrimaryEguiContext, render::EGUI_SHADER_HANDLE};
use tengen_text::Language;

use super::{fonts, layout::Layout, locale::Locale, theme};
use crate::{page, profile::Settings};

pub fn plugin(app: &mut App) {
    app.add_plugins(fonts::plugin).add_systems(Startup, (spawn_camera, mend_blending));
    app.add_systems(Update, (follow_look, tell_page_the_language));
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

fn tell_page_the_language(
    locale: Res<Locale>,
    settings: Res<Settings>,
    mut last: Local<Option<Language>>,
) {
    let language = locale.language(&settings);
    if last.replace(language) != Some(language) {
        page::set_language(language);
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
