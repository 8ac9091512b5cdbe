//! The two materials of the 3D view. Under software rendering, Bevy's own lighting and shadow maps
//! take several times as long, and their shadows are harder than a lamp's.

use bevy::{
    asset::{load_internal_asset, uuid_handle},
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
};

const SURFACE: Handle<Shader> = uuid_handle!("9a4c1f0e-72d3-4b58-8e61-0c5f3d27b9a4");
const DECAL_SHADER: Handle<Shader> = uuid_handle!("5b0d7e52-3c1f-4a86-9d24-7e1f0a6c8b31");

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
pub struct SurfaceMaterial {
    #[uniform(0)]
    pub color: LinearRgba,
    /// The colour of the grid; transparent for none.
    #[uniform(0)]
    pub ink: LinearRgba,
    /// From the centre to the outer lines, then to the corner stars; then 1 if the centre has no star.
    #[uniform(0)]
    pub grid: Vec4,
    /// How bright the lamp's reflection is, and how small.
    #[uniform(0)]
    pub sheen: f32,
    #[uniform(0)]
    pub polish: f32,
    /// One over the square of the distance from the centre at which the lamp's light has faded.
    #[uniform(0)]
    pub pool: f32,
    #[texture(1)]
    #[sampler(2)]
    pub grain: Handle<Image>,
}

impl SurfaceMaterial {
    pub fn new(grain: &Handle<Image>, color: Color, sheen: f32, polish: f32) -> SurfaceMaterial {
        SurfaceMaterial {
            color: color.into(),
            ink: LinearRgba::NONE,
            sheen,
            polish,
            grain: grain.clone(),
            ..default()
        }
    }
}

impl Material for SurfaceMaterial {
    fn fragment_shader() -> ShaderRef {
        SURFACE.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        if self.color.alpha < 1.0 { AlphaMode::Blend } else { AlphaMode::Opaque }
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }
}

/// A soft shadow, lying on a surface.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub struct DecalMaterial {
    #[uniform(0)]
    color: LinearRgba,
    /// Only its alpha is used.
    #[texture(1)]
    #[sampler(2)]
    mask: Handle<Image>,
}

impl DecalMaterial {
    pub fn new(mask: &Handle<Image>, color: Color) -> DecalMaterial {
        DecalMaterial { color: color.into(), mask: mask.clone() }
    }
}

impl Material for DecalMaterial {
    fn fragment_shader() -> ShaderRef {
        DECAL_SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Blend
    }

    /// Bevy sorts by distance plus this, and the ghost stone must come after every shadow.
    fn depth_bias(&self) -> f32 {
        -1000.0
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }
}

pub fn plugin(app: &mut App) {
    load_internal_asset!(
        app,
        SURFACE,
        "../../../../assets/shaders/surface.wgsl",
        Shader::from_wgsl
    );
    load_internal_asset!(
        app,
        DECAL_SHADER,
        "../../../../assets/shaders/decal.wgsl",
        Shader::from_wgsl
    );
    app.add_plugins((
        MaterialPlugin::<SurfaceMaterial>::default(),
        MaterialPlugin::<DecalMaterial>::default(),
    ));
}
