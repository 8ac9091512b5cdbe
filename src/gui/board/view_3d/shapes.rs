//! The meshes of the 3D view. Each is an outline, seen from the side, swept round the vertical.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use crate::gui::board::projection::{
    BOWL_HEIGHT, BOWL_RADIUS, STONE_HEIGHT, STONE_RADIUS, THICKNESS,
};

const CORNER: f32 = 0.16;
const BEVEL: f32 = 0.09;
/// Inside a bowl, the height that its stones lie on, and the radius there.
pub const BOWL_FLOOR: Vec2 = Vec2::new(2.05, 1.75);

/// With its top at the origin.
pub fn block(half_side: f32) -> Mesh {
    let rounding = |step: u8| Vec2::from_angle(FRAC_PI_2 * (1.0 - f32::from(step) / 3.0)) * BEVEL;
    let mut outline = vec![Vec2::ZERO, Vec2::ZERO];
    outline.extend((0..=3).map(|step| Vec2::new(CORNER - BEVEL, -BEVEL) + rounding(step)));
    outline.push(Vec2::new(CORNER, -THICKNESS));
    // The rings lean a little, so that the grain shows on the sides too.
    let grain = |at: Vec3| Vec2::new(at.x + 0.3 * at.z, -at.y) / (2.0 * half_side) + 0.5;
    sweep(&outline, half_side - CORNER, 3, grain)
}

/// A lens, centred on the origin.
pub fn stone() -> Mesh {
    let point = |turn: f32| {
        let (out, up) = (PI * turn).sin_cos();
        Vec2::new(STONE_RADIUS * out, STONE_HEIGHT / 2.0 * up * (0.8 + 0.2 * up.abs()))
    };
    // The underside is barely seen.
    let outline = [0.0, 0.09, 0.18, 0.27, 0.35, 0.43, 0.5, 0.58, 0.72, 1.0].map(point);
    sweep(&outline, 0.0, 7, |at| at.xy() / (2.0 * STONE_RADIUS) + 0.5)
}

/// Standing on the origin: its inside, and the rest.
pub fn bowl() -> [Mesh; 2] {
    let lip = [(1.93, -0.1), (1.96, -0.02), (2.04, 0.0), (2.12, -0.04)];
    let belly = |step: u8| {
        let (out, up) = (PI * (0.27 + 0.053 * f32::from(step))).sin_cos();
        Vec2::new(BOWL_RADIUS * (0.35 + 0.65 * out), BOWL_HEIGHT * (0.545 + 0.62 * up))
    };
    let lip = lip.map(|(out, down)| Vec2::new(out, BOWL_HEIGHT + down));
    let inside = vec![BOWL_FLOOR.with_x(0.0), BOWL_FLOOR, lip[0]];
    let grain = |at: Vec3| Vec2::new(0.5 + 0.03 * at.x + 0.07 * at.z, 0.5 + 0.05 * at.y);
    [inside, lip.into_iter().chain((0..12).map(belly)).collect()]
        .map(|outline| sweep(&outline, 0.0, 12, grain))
}

/// `outline` runs outwards and down. It goes round a square, which may be a point,
/// and turns each corner in so many steps.
fn sweep(outline: &[Vec2], half_square: f32, steps: u32, grain: impl Fn(Vec3) -> Vec2) -> Mesh {
    let per_corner = steps + u32::from(half_square > 0.0);
    let round = 4 * per_corner;
    let (mut places, mut normals): (Vec<Vec3>, Vec<Vec3>) = default();
    for (ring, point) in outline.iter().enumerate() {
        let along = outline[(ring + 1).min(outline.len() - 1)] - outline[ring.saturating_sub(1)];
        let normal = along.perp().normalize_or(Vec2::Y);
        for (corner, step) in
            (0..round).map(|index| ((index / per_corner) as f32, (index % per_corner) as f32))
        {
            let way = Vec2::from_angle(FRAC_PI_2 * (corner + step / steps as f32));
            let pivot = Vec2::from_angle(FRAC_PI_2 * corner).rotate(Vec2::splat(half_square));
            places.push((pivot * ring.min(1) as f32 + way * point.x).extend(point.y));
            normals.push((way * normal.x).extend(normal.y));
        }
    }
    let quad = |near: u32| {
        let beside = near - near % round + (near + 1) % round;
        [near, near + round, beside + round, near, beside + round, beside]
    };
    let corners = (0..places.len() as u32 - round).flat_map(quad).collect();
    let on_grain: Vec<Vec2> = places.iter().copied().map(grain).collect();
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, on_grain)
        .with_inserted_indices(Indices::U32(corners))
}

/// A level square, whose texture repeats so many times.
pub fn square(repeats: f32) -> Mesh {
    let on_grain = [Vec2::X, Vec2::ZERO, Vec2::Y, Vec2::ONE].map(|corner| corner * repeats);
    Mesh::from(Rectangle::from_length(1.0))
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, on_grain.to_vec())
}
