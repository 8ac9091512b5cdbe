//! The stones, the cloth and the shadows, computed at the start.

use std::ops::Range;

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

/// The side of the cloth's tile, in cells.
pub const CLOTH_TILE: f32 = 6.0;
pub const CLOTH_PIXELS: u32 = 256;
/// The share of `board_shadow`'s width that lies under the board.
pub const SHADOW_CORE: f32 = 0.86;

#[derive(Resource)]
pub struct Textures {
    /// Nearly white, to be tinted and tiled.
    pub cloth: Handle<Image>,
    /// Likewise, with no light painted on it.
    pub shell_grain: Handle<Image>,
    /// The rounded edge of the 2D board, as light and shade.
    pub bevel: Handle<Image>,
    pub slate: Handle<Image>,
    /// Each with its grain running another way.
    pub shells: [Handle<Image>; 3],
    pub disc: Handle<Image>,
    pub stone_shadow: Handle<Image>,
    pub board_shadow: Handle<Image>,
    /// Dark where a round thing touches down, and soft where the lamp casts it.
    pub cast_shadow: Handle<Image>,
}

impl FromWorld for Textures {
    fn from_world(world: &mut World) -> Textures {
        let mut images = world.resource_mut::<Assets<Image>>();
        let mut add = |side: u32, shade: &dyn Fn(Vec2) -> Vec4| images.add(paint(side, shade));
        let white = |alpha: f32| Vec3::ONE.extend(alpha);
        Textures {
            cloth: add(CLOTH_PIXELS, &cloth),
            shell_grain: add(64, &|at| {
                Vec3::splat(0.975 + 0.05 * shell_lines(at, 0.0)).extend(1.0)
            }),
            bevel: add(16, &|at| Vec3::ZERO.extend(fade(1.0, -1.0, at.x).powi(2))),
            slate: add(256, &slate),
            shells: [0.4, 1.3, 2.5].map(|angle| add(256, &|at| shell(at, angle))),
            disc: add(64, &|at| white(fade(0.96, 0.92, at.length()))),
            stone_shadow: add(64, &|at| white(fade(1.0, 0.45, at.length()))),
            board_shadow: add(256, &|at| {
                let outside = (at.abs() - (SHADOW_CORE - 0.06)).max(Vec2::ZERO).length();
                white(fade(1.06 - SHADOW_CORE, 0.0, outside).powi(2))
            }),
            cast_shadow: add(128, &|at| {
                let contact = fade(0.68, 0.3, at.length());
                let cast = 0.72 * fade(0.8, 0.38, (at - Vec2::new(0.15, 0.13)).length());
                white(contact + cast - contact * cast)
            }),
        }
    }
}

/// Calls `shade` from -1 to 1 each way, y downwards.
pub fn paint(side: u32, shade: &dyn Fn(Vec2) -> Vec4) -> Image {
    let mut bytes: Vec<u8> = Vec::with_capacity((side * side * 16 / 3) as usize);
    paint_rows(&mut bytes, side, 0..side, shade);
    with_mipmaps(bytes, side)
}

/// Appends some rows of a square texture.
pub fn paint_rows(bytes: &mut Vec<u8>, side: u32, rows: Range<u32>, shade: &dyn Fn(Vec2) -> Vec4) {
    let centre =
        |index: u32| (UVec2::new(index % side, index / side).as_vec2() + 0.5) / side as f32;
    for index in rows.start * side..rows.end * side {
        bytes.extend(
            shade(centre(index) * 2.0 - 1.0).to_array().map(|part| (part * 255.0 + 0.5) as u8),
        );
    }
}

/// Adds the smaller copies that keep a texture from shimmering.
pub fn with_mipmaps(mut bytes: Vec<u8>, side: u32) -> Image {
    for width in (0..side.ilog2()).map(|halvings| side as usize >> halvings) {
        let level = bytes.len() - 4 * width * width;
        let half = width / 2;
        for index in 0..half * half {
            let corner = level + 4 * (index / half * 2 * width + index % half * 2);
            for at in corner..corner + 4 {
                let sum: u16 = [0, 4, 4 * width, 4 * width + 4]
                    .iter()
                    .map(|step| u16::from(bytes[at + step]))
                    .sum();
                bytes.push(((sum + 2) / 4) as u8);
            }
        }
    }
    let size = Extent3d { width: side, height: side, depth_or_array_layers: 1 };
    let mut image = Image::new_uninit(
        size,
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    image.data = Some(bytes);
    image.texture_descriptor.mip_level_count = side.ilog2() + 1;
    // Not anisotropic: at this pitch it gains little, and it makes software rendering crawl.
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::Repeat);
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}

/// Rises smoothly from 0 at `gone` to 1 at `full`.
pub fn fade(gone: f32, full: f32, value: f32) -> f32 {
    let t = ((value - gone) / (full - gone)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Smooth noise from -0.5 to 0.5, with one random value at each whole coordinate.
pub fn noise(x: f32, y: f32) -> f32 {
    let x = x + 4096.0;
    let y = y + 4096.0;
    let column = x as u64;
    let row = y as u64;
    let at = |right: u64, down: u64| {
        fastrand::Rng::with_seed((column + right) << 32 | (row + down)).f32() - 0.5
    };
    let across = fade(0.0, 1.0, x - column as f32);
    let down = fade(0.0, 1.0, y - row as f32);
    at(0, 0).lerp(at(1, 0), across).lerp(at(0, 1).lerp(at(1, 1), across), down)
}

/// Linen. Its threads repeat with the tile, so that no seam shows.
fn cloth(at: Vec2) -> Vec4 {
    let thread = |across: f32, along: f32, layer: f32| {
        let across = (across * 64.0).floor() + layer;
        let along = along * 3.0;
        noise(across, along + 3.0).lerp(noise(across, along - 3.0), along / 6.0 + 0.5)
    };
    Vec3::splat(0.95 + 0.06 * (thread(at.x, at.y, 0.0) + thread(at.y, at.x, 500.0))).extend(1.0)
}

fn shell_lines(at: Vec2, angle: f32) -> f32 {
    let along = at.rotate(Vec2::from_angle(angle));
    noise((along.x + 0.14 * along.y * along.y) * 15.0, angle)
}

/// How a lens-shaped stone is lit from the upper left: its diffuse light, its gleam and its outline.
fn dome(at: Vec2) -> (f32, f32, f32) {
    let slope = at.clamp_length_max(1.0) * 0.86;
    let normal = slope.extend((1.0 - slope.length_squared()).sqrt());
    let light = Vec3::new(-0.45, -0.55, 0.7).normalize();
    let gleam = normal.dot((light + Vec3::Z).normalize()).max(0.0);
    (normal.dot(light).max(0.0), gleam, fade(0.995, 0.975, at.length()))
}

fn slate(at: Vec2) -> Vec4 {
    let (diffuse, gleam, outline) = dome(at);
    let bounce = Vec3::new(0.07, 0.045, 0.015) * fade(0.55, 1.0, at.dot(Vec2::new(0.6, 0.8)));
    let light = 0.035 + 0.09 * diffuse + 0.13 * gleam.powi(10) + 0.2 * gleam.powi(48);
    (Vec3::new(0.96, 1.0, 1.08) * light + bounce).extend(outline)
}

fn shell(at: Vec2, angle: f32) -> Vec4 {
    let (diffuse, gleam, outline) = dome(at);
    let grain = shell_lines(at, angle);
    let light = 0.69 + 0.27 * diffuse.powf(0.7) + 0.05 * gleam.powi(30) + 0.022 * grain;
    (Vec3::new(1.0, 0.99, 0.96) * light + Vec3::new(0.03, 0.01, -0.02) * (1.0 - diffuse))
        .extend(outline)
}
