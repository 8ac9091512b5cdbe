//! The 2D view: sprites, seen from straight above.

use std::f32::consts::FRAC_PI_2;

use bevy::{camera::ScalingMode, core_pipeline::tonemapping::Tonemapping, prelude::*};

use super::{
    Grain, Lens,
    decor::Decor,
    lens::STONE_RADIUS,
    stones::Ghost,
    textures::{CLOTH_PIXELS, CLOTH_TILE, SHADOW_CORE, Textures},
};
use crate::{
    game::{StoneColor, StonePoint},
    gui::theme::to_bevy,
    profile::{Quality, View},
};

const BEVEL: f32 = 0.16;

#[derive(Component)]
pub struct FlatCamera;

/// A part of the board itself.
#[derive(Component)]
pub struct FlatBoard;

pub fn spawn_camera(mut commands: Commands) {
    commands.spawn((FlatCamera, Camera2d, Msaa::Off, Tonemapping::None));
}

fn sprite(image: &Handle<Image>, color: Color, side: f32, at: Vec3) -> (Sprite, Transform) {
    let sprite =
        Sprite { image: image.clone(), color, custom_size: Some(Vec2::splat(side)), ..default() };
    (sprite, Transform::from_translation(at))
}

pub fn follow_lens(
    (lens, textures, decor): (Res<Lens>, Res<Textures>, Res<Decor>),
    camera: Single<(&mut Camera, &mut Projection, &mut Transform), With<FlatCamera>>,
    old_parts: Query<Entity, With<FlatBoard>>,
    mut commands: Commands,
) {
    let (mut camera, mut projection, mut transform) = camera.into_inner();
    camera.is_active = lens.view() == View::TwoD;
    if !camera.is_active {
        return;
    }
    let scaling_mode =
        ScalingMode::Fixed { width: lens.flat_extent().x, height: lens.flat_extent().y };
    *projection = Projection::Orthographic(OrthographicProjection {
        scaling_mode,
        ..OrthographicProjection::default_2d()
    });
    (camera.viewport, *transform) = (Some(lens.viewport()), lens.camera);

    // The lines are a whole number of pixels wide, so the board is laid again for each new size.
    old_parts.iter().for_each(|part| commands.entity(part).despawn());
    camera.clear_color = to_bevy(decor.colors.backdrop).into();
    let (mut parts, ink) =
        (table_and_wood(&lens, &textures, &decor), to_bevy(Grain::of(decor.timber).ink));
    parts.extend(
        lens.stars().into_iter().map(|star| sprite(&textures.disc, ink, 0.21, star.extend(-2.0))),
    );
    let (half, thin) = (lens.half_grid(), lens.line_pixels / lens.cell_pixels);
    for offset in (0..lens.size().lines()).map(|line| line as f32 - half) {
        // An outer line is twice as wide, and grows outwards.
        let growth = if offset.abs() == half { thin } else { 0.0 };
        let length = 2.0 * (half + growth) + thin;
        let (size, at) =
            (Vec2::new(thin + growth, length), Vec2::X * (offset + offset.signum() * growth / 2.0));
        for (size, at) in [(size, at), (size.yx(), at.yx())] {
            parts.push((
                Sprite::from_color(ink, size),
                Transform::from_translation(at.extend(-3.0)),
            ));
        }
    }
    commands.spawn_batch(parts.into_iter().map(|part| (FlatBoard, part)));
}

fn table_and_wood(lens: &Lens, textures: &Textures, decor: &Decor) -> Vec<(Sprite, Transform)> {
    let (side, shadow) = (2.0 * lens.half_side, to_bevy(decor.colors.shadow));
    let mut parts = vec![
        sprite(&textures.board_shadow, shadow, side / SHADOW_CORE, Vec3::new(0.0, -0.15, -5.0)),
        sprite(&decor.wood, Color::WHITE, side, Vec3::Z * -4.0),
    ];
    // Left, bottom, right and top, under a light from the upper left.
    for (quarter, shade) in (0_u8..).zip([0.25, 0.7, 0.55, 0.2]) {
        let turn = Quat::from_rotation_z(FRAC_PI_2 * f32::from(quarter));
        let at = turn * Vec3::new(BEVEL / 2.0 - lens.half_side, 0.0, -3.5);
        let (edge, place) = sprite(&textures.bevel, Color::WHITE.with_alpha(shade), side, at);
        parts.push((
            Sprite { custom_size: Some(Vec2::new(BEVEL, side)), ..edge },
            place.with_rotation(turn),
        ));
    }
    if decor.quality != Quality::Low {
        let extent = lens.flat_extent() + 1.0;
        let (cloth, place) =
            sprite(&textures.cloth, to_bevy(decor.colors.backdrop), 0.0, Vec3::Z * -6.0);
        // The texture repeats beyond its own edges.
        let rect = Rect::from_corners(Vec2::ZERO, extent / CLOTH_TILE * CLOTH_PIXELS as f32);
        parts.push((Sprite { custom_size: Some(extent), rect: Some(rect), ..cloth }, place));
    }
    parts
}

pub fn dress_stones(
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
