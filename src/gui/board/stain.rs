//! A material for what lies on a surface and takes no light: the grid, soft shadows, a glow.
//! These cover much of the screen, and software rendering runs all of Bevy's lighting even for an
//! unlit standard material.

use bevy::{
    asset::{load_internal_asset, uuid_handle},
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
};

const SHADER: Handle<Shader> = uuid_handle!("5b0d7e52-3c1f-4a86-9d24-7e1f0a6c8b31");

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub struct Stain {
    /// An alpha above 1 strengthens the faint parts of the mask.
    #[uniform(0)]
    color: LinearRgba,
    #[uniform(0)]
    repeats: f32,
    #[uniform(0)]
    offset: f32,
    /// Only its alpha is used.
    #[texture(1)]
    #[sampler(2)]
    mask: Handle<Image>,
    layer: u8,
}

impl Stain {
    /// Higher layers are drawn later, wherever the camera is.
    pub fn new(mask: &Handle<Image>, color: Color, layer: u8) -> Stain {
        Stain { color: color.into(), repeats: 1.0, offset: 0.0, mask: mask.clone(), layer }
    }

    pub fn tiled(self, repeats: f32, offset: f32) -> Stain {
        Stain { repeats, offset, ..self }
    }
}

impl Material for Stain {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Blend
    }

    /// Bevy sorts by distance plus this, and the ghost stone, with none, must come last.
    fn depth_bias(&self) -> f32 {
        100.0 * (f32::from(self.layer) - 10.0)
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }
}

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "../../../assets/shaders/stain.wgsl", Shader::from_wgsl);
    app.add_plugins(MaterialPlugin::<Stain>::default());
}
