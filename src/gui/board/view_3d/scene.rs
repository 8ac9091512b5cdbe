//! What stands still in the 3D view: the cloth, the board and the two bowls.

use bevy::{ecs::system::SystemParam, prelude::*};
use tengen_rules::Size;

use super::{
    StoneAssets,
    materials::{DecalMaterial, SurfaceMaterial},
    shapes::{self, BOWL_FLOOR},
};
use crate::{
    gui::{
        board::{
            projection::{BOWL_RADIUS, BoardProjection, STONE_HEIGHT, THICKNESS},
            style::BoardStyle,
            textures::{CLOTH_TILE, SHADOW_CORE, Textures},
            wood::Grain,
        },
        ui::theme::to_bevy,
    },
    profile::{Quality, View},
};

/// Wide enough to fill the view from the lowest and furthest camera.
const CLOTH_SIDE: f32 = 600.0;
/// The stones in each layer of a bowl, from the bottom, and how far out they reach.
const HEAP: [(u8, f32); 3] = [(16, 1.6), (11, 1.45), (4, 0.8)];
const GOLDEN_ANGLE: f32 = 2.4;

#[derive(Component)]
pub struct SceneProp;

#[derive(SystemParam)]
pub struct SceneBuilder<'w, 's> {
    textures: Res<'w, Textures>,
    stone_assets: Res<'w, StoneAssets>,
    style: Res<'w, BoardStyle>,
    meshes: ResMut<'w, Assets<Mesh>>,
    surfaces: ResMut<'w, Assets<SurfaceMaterial>>,
    decals: ResMut<'w, Assets<DecalMaterial>>,
    commands: Commands<'w, 's>,
}

#[derive(PartialEq)]
pub struct Plan(Size, [Vec3; 2], BoardStyle);

pub fn build_scene(
    projection: Res<BoardProjection>,
    old: Query<Entity, With<SceneProp>>,
    mut builder: SceneBuilder,
    mut laid: Local<Option<Plan>>,
) {
    let plan = Plan(projection.size(), projection.bowls(), builder.style.clone());
    if projection.view() == View::ThreeD && laid.as_ref() != Some(&plan) {
        *laid = Some(plan);
        for part in old.iter() {
            builder.commands.entity(part).despawn();
        }
        builder.cloth(projection.half_side);
        builder.board(&projection);
        for (color, foot) in (0..).zip(projection.bowls()) {
            builder.bowl(color, foot);
        }
    }
}

impl SceneBuilder<'_, '_> {
    fn add(&mut self, mesh: Mesh, surface: SurfaceMaterial, place: Transform) {
        let parts = (Mesh3d(self.meshes.add(mesh)), MeshMaterial3d(self.surfaces.add(surface)));
        self.commands.spawn((SceneProp, parts, place));
    }

    fn shadow(&mut self, mask: Handle<Image>, at: Vec2, side: f32) {
        let shadow_decal =
            self.decals.add(DecalMaterial::new(&mask, to_bevy(self.style.colors.shadow)));
        let place =
            Transform::from_translation(at.extend(0.02 - THICKNESS)).with_scale(Vec3::splat(side));
        self.commands.spawn((
            SceneProp,
            Mesh3d(self.stone_assets.square.clone()),
            MeshMaterial3d(shadow_decal),
            place,
        ));
    }

    fn cloth(&mut self, half_side: f32) {
        if self.style.quality != Quality::Low {
            let linen = SurfaceMaterial::new(
                &self.textures.cloth,
                to_bevy(self.style.colors.backdrop),
                0.0,
                1.0,
            );
            let place =
                Transform::from_xyz(0.0, 0.0, -THICKNESS).with_scale(Vec3::splat(CLOTH_SIDE));
            let pool = (3.0 * half_side).powi(-2);
            self.add(
                shapes::square(CLOTH_SIDE / CLOTH_TILE),
                SurfaceMaterial { pool, ..linen },
                place,
            );
        }
    }

    fn board(&mut self, projection: &BoardProjection) {
        let stars = projection.stars();
        let grid = Vec4::new(
            projection.half_grid(),
            stars[0].x.abs(),
            f32::from(!stars.contains(&Vec2::ZERO)),
            0.0,
        );
        let ink = to_bevy(Grain::of(self.style.wood).ink).into();
        let wood = SurfaceMaterial {
            ink,
            grid,
            ..SurfaceMaterial::new(&self.style.texture, Color::WHITE, 0.3, 18.0)
        };
        self.add(shapes::block(projection.half_side), wood, Transform::IDENTITY);
        // Where it touches the cloth, and what the lamp casts.
        for (at, spread) in [(Vec2::ZERO, 2.0), (Vec2::new(0.45, -0.15), 2.06)] {
            self.shadow(
                self.textures.board_shadow.clone(),
                at,
                spread * projection.half_side / SHADOW_CORE,
            );
        }
    }

    fn bowl(&mut self, color: usize, foot: Vec3) {
        let shaded =
            SurfaceMaterial::new(&self.style.texture, Color::srgb(0.2, 0.13, 0.12), 0.0, 1.0);
        let lacquered =
            SurfaceMaterial::new(&self.style.texture, Color::srgb(0.5, 0.35, 0.36), 0.9, 22.0);
        for (part, surface) in shapes::bowl().into_iter().zip([shaded, lacquered]) {
            self.add(part, surface, Transform::from_translation(foot));
        }
        self.shadow(self.textures.cast_shadow.clone(), foot.xy(), 3.6 * BOWL_RADIUS);
        let mut random = fastrand::Rng::with_seed(color as u64);
        for (layer, (count, reach)) in (0_u8..).zip(HEAP) {
            let face = &self.stone_assets.faces[color][if layer == 0 { 2 } else { 0 }];
            for index in (0..count).map(f32::from) {
                let way = Vec2::from_angle(GOLDEN_ANGLE * index + f32::from(layer));
                let out = way * reach * ((index + 0.4) / (f32::from(count) - 0.6)).sqrt();
                let up = BOWL_FLOOR.y
                    + STONE_HEIGHT * (0.5 + 0.85 * f32::from(layer) + 0.3 * random.f32());
                let lean = Quat::from_rotation_z(7.0 * random.f32())
                    * Quat::from_rotation_x(0.35 * random.f32());
                let place = Transform::from_translation(foot + out.extend(up)).with_rotation(lean);
                self.commands.spawn((
                    SceneProp,
                    Mesh3d(self.stone_assets.stone.clone()),
                    MeshMaterial3d(face.clone()),
                    place,
                ));
            }
        }
    }
}
