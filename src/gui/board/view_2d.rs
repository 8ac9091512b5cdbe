//! The 2D view: sprites, seen from straight above.

use std::f32::consts::FRAC_PI_2;

use bevy::{camera::ScalingMode, core_pipeline::tonemapping::Tonemapping, prelude::*};

use super::{
    projection::{BoardProjection, STONE_RADIUS},
    stones::Ghost,
    style::BoardStyle,
    textures::{CLOTH_PIXELS, CLOTH_TILE, SHADOW_CORE, Textures},
    wood::Grain,
};
use crate::{
    game::{StoneColor, StonePoint},
    gui::ui::theme::to_bevy,
    profile::{Quality, View},
};

const BEVEL: f32 = 0.16;

#[derive(Component)]
pub struct Camera2dView;

/// A part of the board itself.
#[derive(Component)]
pub struct BoardSprite;

pub fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2dView, Camera2d, Msaa::Off, Tonemapping::None));
}

fn sprite(image: &Handle<Image>, color: Color, side: f32, at: Vec3) -> (Sprite, Transform) {
    let sprite =
        Sprite { image: image.clone(), color, custom_size: Some(Vec2::splat(side)), ..default() };
    (sprite, Transform::from_translation(at))
}

pub fn follow_projection(
    projection: Res<BoardProjection>,
    textures: Res<Textures>,
    style: Res<BoardStyle>,
    camera: Single<(&mut Camera, &mut Projection, &mut Transform), With<Camera2dView>>,
    old_parts: Query<Entity, With<BoardSprite>>,
    mut commands: Commands,
) {
    let (mut camera, mut camera_projection, mut transform) = camera.into_inner();
    camera.is_active = projection.shows(View::TwoD);
    if !camera.is_active {
        return;
    }
    let scaling_mode = ScalingMode::Fixed {
        width: projection.flat_extent().x,
        height: projection.flat_extent().y,
    };
    *camera_projection = Projection::Orthographic(OrthographicProjection {
        scaling_mode,
        ..OrthographicProjection::default_2d()
    });
    camera.viewport = Some(projection.viewport());
    *transform = projection.camera;

    // The lines are a whole number of pixels wide, so the board is laid again for each new size.
    for part in old_parts.iter() {
        commands.entity(part).despawn();
    }
    camera.clear_color = to_bevy(style.colors.backdrop).into();
    let mut parts = table_and_wood(&projection, &textures, &style);
    let ink = to_bevy(Grain::of(style.wood).ink);
    parts.extend(
        projection
            .stars()
            .into_iter()
            .map(|star| sprite(&textures.disc, ink, 0.21, star.extend(-2.0))),
    );
    let half = projection.half_grid();
    let thin = projection.line_pixels / projection.cell_pixels;
    for offset in (0..projection.size().lines()).map(|line| line as f32 - half) {
        // An outer line is twice as wide, and grows outwards.
        let growth = if offset.abs() == half { thin } else { 0.0 };
        let length = 2.0 * (half + growth) + thin;
        let size = Vec2::new(thin + growth, length);
        let at = Vec2::X * (offset + offset.signum() * growth / 2.0);
        for (size, at) in [(size, at), (size.yx(), at.yx())] {
            parts.push((
                Sprite::from_color(ink, size),
                Transform::from_translation(at.extend(-3.0)),
            ));
        }
    }
    commands.spawn_batch(parts.into_iter().map(|part| (BoardSprite, part)));
}

fn table_and_wood(
    projection: &BoardProjection,
    textures: &Textures,
    style: &BoardStyle,
) -> Vec<(Sprite, Transform)> {
    let side = 2.0 * projection.half_side;
    let shadow = to_bevy(style.colors.shadow);
    let mut parts = vec![
        sprite(&textures.board_shadow, shadow, side / SHADOW_CORE, Vec3::new(0.0, -0.15, -5.0)),
        sprite(&style.texture, Color::WHITE, side, Vec3::Z * -4.0),
    ];
    // Left, bottom, right and top, under a light from the upper left.
    for (quarter, shade) in (0_u8..).zip([0.25, 0.7, 0.55, 0.2]) {
        let turn = Quat::from_rotation_z(FRAC_PI_2 * f32::from(quarter));
        let at = turn * Vec3::new(BEVEL / 2.0 - projection.half_side, 0.0, -3.5);
        let (edge, place) = sprite(&textures.bevel, Color::WHITE.with_alpha(shade), side, at);
        parts.push((
            Sprite { custom_size: Some(Vec2::new(BEVEL, side)), ..edge },
            place.with_rotation(turn),
        ));
    }
    if style.quality != Quality::Low {
        let panned = projection.camera.translation.xy().abs();
        let extent = projection.flat_extent() + 1.0 + 2.0 * panned;
        let (cloth, place) =
            sprite(&textures.cloth, to_bevy(style.colors.backdrop), 0.0, Vec3::Z * -6.0);
        // The texture repeats beyond its own edges.
        let rect = Rect::from_corners(Vec2::ZERO, extent / CLOTH_TILE * CLOTH_PIXELS as f32);
        parts.push((Sprite { custom_size: Some(extent), rect: Some(rect), ..cloth }, place));
    }
    parts
}

pub fn attach_visuals(
    stones: Query<(Entity, &StoneColor, &StonePoint, Has<Ghost>), Without<Children>>,
    textures: Res<Textures>,
    mut commands: Commands,
) {
    for (stone, color, point, is_ghost) in &stones {
        let shell = (point.column() + 2 * point.row()) as usize % 3;
        let (face, layer) = match **color {
            tengen_rules::Color::Black => (&textures.slate, 0),
            tengen_rules::Color::White => (&textures.shells[shell], shell + 1),
        };
        // Sprites are sorted by height, so a height for each texture makes one draw of all its stones.
        let height = Vec3::Z * 0.01 * layer as f32;
        let tint = Color::WHITE.with_alpha(if is_ghost { 0.6 } else { 1.0 });
        commands.spawn((ChildOf(stone), sprite(face, tint, 2.0 * STONE_RADIUS / 0.985, height)));
        if !is_ghost {
            let shade = Color::srgba(0.16, 0.07, 0.0, 0.78);
            commands.spawn((
                ChildOf(stone),
                sprite(&textures.stone_shadow, shade, 1.2, Vec3::new(0.05, -0.07, -1.0)),
            ));
        }
    }
}
