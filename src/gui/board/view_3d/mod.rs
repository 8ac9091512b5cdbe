//! The 3D view: its camera and its stones.

mod materials;
mod scene;
mod shapes;

pub use scene::build_scene;

use bevy::{
    core_pipeline::tonemapping::Tonemapping,
    light::{
        DirectionalLightShadowMap, PointLightShadowMap,
        cluster::{ClusterConfig, GlobalClusterSettings},
    },
    prelude::*,
    render::view::NoIndirectDrawing,
};

use self::materials::{DecalMaterial, SurfaceMaterial};
use super::{
    pointer::Pointer,
    projection::{BoardProjection, FIELD_OF_VIEW, STONE_HEIGHT},
    stones::Ghost,
    style::BoardStyle,
    textures::Textures,
};
use crate::{
    game::{StoneColor, StonePoint},
    gui::{
        app::Redraw,
        ui::{Layout, theme::to_bevy},
    },
    profile::{Quality, View},
};

/// From this many pixels to a logical one, as on most phones, smoothed edges look no better, and
/// smoothing still takes 32 bytes a pixel.
const DENSE_SCREEN: f32 = 2.5;

#[derive(Component)]
pub struct Camera3dView;

/// The meshes and materials that never change.
#[derive(Resource)]
pub struct StoneAssets {
    pub stone: Handle<Mesh>,
    pub square: Handle<Mesh>,
    /// By colour: plain, as the ghost, and in the shade of a bowl.
    pub faces: [[Handle<SurfaceMaterial>; 3]; 2],
    contact_shadow: Handle<DecalMaterial>,
}

impl FromWorld for StoneAssets {
    fn from_world(world: &mut World) -> StoneAssets {
        let textures = world.resource::<Textures>();
        let shadow = DecalMaterial::new(&textures.cast_shadow, Color::srgba(0.12, 0.05, 0.0, 0.9));
        let grain = textures.shell_grain.clone();
        let contact_shadow = world.resource_mut::<Assets<DecalMaterial>>().add(shadow);
        let [stone, square] =
            [shapes::stone(), shapes::square(1.0)].map(|mesh| world.add_asset(mesh));
        let slate_and_shell =
            [(Vec3::new(0.008, 0.009, 0.012), 0.2, 16.0), (Vec3::new(0.83, 0.82, 0.79), 0.3, 22.0)];
        let faces = slate_and_shell.map(|(color, sheen, polish)| {
            [(1.0, 1.0), (1.0, 0.6), (0.55, 1.0)].map(|(light, alpha)| {
                let color = LinearRgba::from_vec4((color * light).extend(alpha));
                world.add_asset(SurfaceMaterial::new(&grain, color.into(), sheen * light, polish))
            })
        });
        StoneAssets { stone, square, faces, contact_shadow }
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(materials::plugin).add_systems(Startup, spawn_camera);
}

fn spawn_camera(clusters: Option<ResMut<GlobalClusterSettings>>, mut commands: Commands) {
    // The lamp is in our shader, so whatever Bevy keeps ready for its own lights is cut down.
    if let Some(mut clusters) = clusters {
        clusters.gpu_clustering = None;
    }
    commands.insert_resource(PointLightShadowMap { size: 16 });
    commands.insert_resource(DirectionalLightShadowMap { size: 16 });
    commands.spawn((
        Camera3dView,
        Camera3d::default(),
        Camera { is_active: false, ..default() },
        Projection::Perspective(PerspectiveProjection {
            fov: FIELD_OF_VIEW,
            near: 1.0,
            ..default()
        }),
        // Bevy's film-like default would turn the honey wood beige.
        Tonemapping::None,
        ClusterConfig::Single,
        // Culling on the GPU pays only for many thousand meshes.
        NoIndirectDrawing,
    ));
}

pub fn aim_camera(
    projection: Res<BoardProjection>,
    style: Res<BoardStyle>,
    pointer: Res<Pointer>,
    camera: Single<(&mut Camera, &mut Transform, &mut Msaa), With<Camera3dView>>,
    layout: Res<Layout>,
    mut redraw: ResMut<Redraw>,
) {
    let (mut camera, mut transform, mut smoothing) = camera.into_inner();
    camera.is_active = projection.shows(View::ThreeD);
    camera.viewport = Some(projection.viewport());
    camera.clear_color = to_bevy(style.colors.backdrop).into();
    let has_moved = transform.set_if_neq(projection.camera);
    let is_smooth = match style.quality {
        Quality::High => true,
        Quality::Medium => layout.scale < DENSE_SCREEN && !has_moved && !pointer.is_dragging(),
        Quality::Low => false,
    };
    smoothing.set_if_neq(if is_smooth { Msaa::Sample4 } else { Msaa::Off });
    if has_moved {
        redraw.request_one();
    }
}

pub fn attach_visuals(
    stones: Query<(Entity, &StoneColor, &StonePoint, Has<Ghost>), Without<Children>>,
    stone_assets: Res<StoneAssets>,
    mut commands: Commands,
) {
    for (stone, color, point, is_ghost) in &stones {
        let face =
            MeshMaterial3d(stone_assets.faces[**color as usize][usize::from(is_ghost)].clone());
        let grain = Quat::from_rotation_z((point.column() + 23 * point.row()) as f32);
        let resting = Transform::from_xyz(0.0, 0.0, STONE_HEIGHT / 2.0).with_rotation(grain);
        commands.spawn((ChildOf(stone), Mesh3d(stone_assets.stone.clone()), face, resting));
        if !is_ghost {
            let shadow = (
                Mesh3d(stone_assets.square.clone()),
                MeshMaterial3d(stone_assets.contact_shadow.clone()),
            );
            let beneath = Transform::from_xyz(0.0, 0.0, 0.01).with_scale(Vec3::splat(1.5));
            commands.spawn((ChildOf(stone), shadow, beneath));
        }
    }
}
