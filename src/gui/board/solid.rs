//! The 3D view: a thick board on a table, under a warm light.

use std::f32::consts::FRAC_PI_2;

use bevy::{
    core_pipeline::tonemapping::Tonemapping,
    light::{
        CascadeShadowConfigBuilder, DirectionalLightShadowMap, NotShadowCaster,
        PointLightShadowMap,
        cluster::{ClusterConfig, GlobalClusterSettings},
    },
    math::Affine2,
    prelude::*,
    render::view::NoIndirectDrawing,
};
use tengen_rules::Size;

use super::{
    Lens,
    lens::{FIELD_OF_VIEW, STONE_HEIGHT, STONE_RADIUS, THICKNESS},
    stain::Stain,
    stones::Ghost,
    textures::{LINE_WIDTH, SHADOW_CORE, Textures},
};
use crate::{
    game::StoneColor,
    gui::theme::{self, to_bevy},
    profile::View,
};

/// Strengthens lines that are thinner than a pixel, which would otherwise fade into the wood.
/// It counts for each line, as a larger board has thinner ones.
const GRID_CONTRAST: f32 = 0.12;

#[derive(Component)]
pub struct SolidCamera;

/// A part of the board or the table.
#[derive(Component)]
pub struct SolidBoard;

#[derive(Resource)]
pub struct Materials {
    stone: Handle<Mesh>,
    square: Handle<Mesh>,
    /// By colour, then solid and ghostly.
    faces: [[Handle<StandardMaterial>; 2]; 2],
    contact_shadow: Handle<Stain>,
}

impl FromWorld for Materials {
    fn from_world(world: &mut World) -> Materials {
        let shadow = Stain::new(
            &world.resource::<Textures>().stone_shadow,
            Color::srgba(0.14, 0.06, 0.0, 0.8),
            3,
        );
        let contact_shadow = world.resource_mut::<Assets<Stain>>().add(shadow);
        let mut meshes = world.resource_mut::<Assets<Mesh>>();
        let flattening = Vec3::new(STONE_RADIUS, STONE_RADIUS, STONE_HEIGHT / 2.0);
        let stone = meshes.add(Sphere::new(1.0).mesh().uv(36, 16).scaled_by(flattening));
        let square = meshes.add(Rectangle::from_length(1.0));
        let mut materials = world.resource_mut::<Assets<StandardMaterial>>();
        let slate_and_shell =
            [(Color::srgb(0.04, 0.043, 0.055), 0.4), (Color::srgb(0.94, 0.95, 0.96), 0.33)];
        let faces = slate_and_shell.map(|(color, perceptual_roughness)| {
            [1.0, 0.6].map(|alpha| {
                materials.add(StandardMaterial {
                    perceptual_roughness,
                    ..color.with_alpha(alpha).into()
                })
            })
        });
        Materials { stone, square, faces, contact_shadow }
    }
}

pub fn spawn_camera_and_light(mut clusters: ResMut<GlobalClusterSettings>, mut commands: Commands) {
    // There is one distant light, so whatever Bevy keeps ready for many near ones is cut down.
    clusters.gpu_clustering = None;
    commands.insert_resource(PointLightShadowMap { size: 16 });
    commands.insert_resource(DirectionalLightShadowMap { size: 1024 });
    commands.spawn((
        SolidCamera,
        Camera3d::default(),
        Camera { is_active: false, clear_color: to_bevy(theme::BACKDROP).into(), ..default() },
        Projection::Perspective(PerspectiveProjection {
            fov: FIELD_OF_VIEW,
            near: 1.0,
            ..default()
        }),
        // Bevy's film-like default would turn the honey wood beige.
        Tonemapping::None,
        AmbientLight { color: Color::srgb(1.0, 0.97, 0.94), brightness: 540.0, ..default() },
        ClusterConfig::Single,
        // Culling on the GPU pays only for many thousand meshes.
        NoIndirectDrawing,
    ));
    let color = Color::srgb(1.0, 0.97, 0.91);
    commands.spawn((
        DirectionalLight { color, illuminance: 2350.0, shadow_maps_enabled: true, ..default() },
        Transform::from_xyz(-0.6, 0.22, 1.0).looking_at(Vec3::ZERO, Vec3::Z),
    ));
}

pub fn follow_lens(
    (lens, textures, shared): (Res<Lens>, Res<Textures>, Res<Materials>),
    camera: Single<(&mut Camera, &mut Transform), With<SolidCamera>>,
    light: Single<Entity, With<DirectionalLight>>,
    old_parts: Query<Entity, With<SolidBoard>>,
    (mut woods, mut stains): (ResMut<Assets<StandardMaterial>>, ResMut<Assets<Stain>>),
    mut built_for: Local<Option<Size>>,
    mut commands: Commands,
) {
    let (mut camera, mut transform) = camera.into_inner();
    camera.is_active = lens.view() == View::Solid;
    if !camera.is_active {
        return;
    }
    (camera.viewport, *transform) = (Some(lens.viewport()), lens.camera);
    // One shadow map, spent on just the depths at which the board lies.
    let (distance, reach) = (lens.camera.translation.length(), 1.6 * lens.half_side);
    let (minimum_distance, maximum_distance) = ((distance - reach).max(1.0), distance + reach);
    let shadows = CascadeShadowConfigBuilder {
        num_cascades: 1,
        minimum_distance,
        maximum_distance,
        ..default()
    };
    commands.entity(*light).insert(shadows.build());

    if built_for.replace(lens.size()) != Some(lens.size()) {
        old_parts.iter().for_each(|part| commands.entity(part).despawn());
        let square = || (SolidBoard, Mesh3d(shared.square.clone()), NotShadowCaster);
        for (wood, transform) in block(&lens, &textures) {
            commands.spawn((square(), MeshMaterial3d(woods.add(wood)), transform));
        }
        for (stain, transform) in markings(&lens, &textures) {
            commands.spawn((square(), MeshMaterial3d(stains.add(stain)), transform));
        }
    }
}

/// Places the unit square level, at a size.
fn level(at: Vec3, side: f32) -> Transform {
    Transform::from_translation(at).with_scale(Vec3::new(side, side, 1.0))
}

/// The top of the board and its four sides.
fn block(lens: &Lens, textures: &Textures) -> Vec<(StandardMaterial, Transform)> {
    let side = 2.0 * lens.half_side;
    let wood = |base_color: Color, uv_transform: Affine2| StandardMaterial {
        base_color,
        base_color_texture: Some(textures.wood.clone()),
        uv_transform,
        perceptual_roughness: 0.6,
        reflectance: 0.25,
        ..default()
    };
    let mut faces = vec![(wood(Color::WHITE, Affine2::IDENTITY), level(Vec3::ZERO, side))];
    for quarter in 0..4 {
        let rotation =
            Quat::from_rotation_z(quarter as f32 * FRAC_PI_2) * Quat::from_rotation_x(FRAC_PI_2);
        let translation = rotation * Vec3::new(0.0, -THICKNESS / 2.0, lens.half_side);
        // The grain shows its ends at the near and far sides, and runs along the other two.
        let strip = Affine2::from_scale(Vec2::new(1.0, THICKNESS / side));
        let grain = if quarter % 2 == 0 { strip } else { Affine2::from_angle(FRAC_PI_2) * strip };
        let face = Transform { translation, rotation, scale: Vec3::new(side, THICKNESS, 1.0) };
        faces.push((wood(Color::srgb(1.15, 1.1, 1.0), grain), face));
    }
    faces
}

/// The grid and the stars; and the table, which is a pool of light and a shadow on the backdrop.
fn markings(lens: &Lens, textures: &Textures) -> Vec<(Stain, Transform)> {
    let (side, lines, ink) =
        (2.0 * lens.half_side, lens.size().lines() as f32, to_bevy(theme::INK));
    let glow = Stain::new(&textures.stone_shadow, Color::srgba(0.3, 0.23, 0.17, 0.8), 0);
    let shadow = Stain::new(&textures.board_shadow, Color::BLACK.with_alpha(0.92), 1);
    let grid = Stain::new(&textures.crossing, ink.with_alpha(GRID_CONTRAST * lines), 2);
    let grid_side = lines - 1.0 + LINE_WIDTH;
    let mut markings = vec![
        (glow, level(Vec3::Z * -THICKNESS, 2.3 * side)),
        (shadow, level(Vec3::new(0.5, -0.35, -THICKNESS), 1.04 * side / SHADOW_CORE)),
        (grid.tiled(grid_side, 0.5 - LINE_WIDTH / 2.0), level(Vec3::Z * 0.004, grid_side)),
    ];
    let star = |at: Vec2| (Stain::new(&textures.disc, ink, 2), level(at.extend(0.006), 0.22));
    markings.extend(lens.stars().into_iter().map(star));
    markings
}

pub fn dress_stones(
    stones: Query<(Entity, &StoneColor, Has<Ghost>), Added<StoneColor>>,
    shared: Res<Materials>,
    mut commands: Commands,
) {
    for (stone, color, is_ghost) in &stones {
        let face = MeshMaterial3d(shared.faces[**color as usize][usize::from(is_ghost)].clone());
        let resting = Transform::from_xyz(0.0, 0.0, STONE_HEIGHT / 2.0);
        let mut body =
            commands.spawn((ChildOf(stone), Mesh3d(shared.stone.clone()), face, resting));
        if is_ghost {
            body.insert(NotShadowCaster);
        } else {
            let shadow =
                (Mesh3d(shared.square.clone()), MeshMaterial3d(shared.contact_shadow.clone()));
            let beneath = Transform::from_xyz(0.03, -0.02, 0.01).with_scale(Vec3::splat(1.16));
            commands.spawn((ChildOf(stone), shadow, beneath, NotShadowCaster));
        }
    }
}
