//! What stands still in the 3D view: the cloth, the board and the two bowls.

use bevy::{ecs::system::SystemParam, prelude::*};
use tengen_rules::Size;

use super::{
    Grain, Lens,
    decor::Decor,
    lens::{BOWL_RADIUS, STONE_HEIGHT, THICKNESS},
    materials::{Stain, Surface},
    shapes::{self, BOWL_FLOOR},
    solid::Kit,
    textures::{CLOTH_TILE, SHADOW_CORE, Textures},
};
use crate::{
    gui::theme::to_bevy,
    profile::{Quality, View},
};

/// Wide enough to fill the view from the lowest and furthest camera.
const CLOTH_SIDE: f32 = 600.0;
/// The stones in each layer of a bowl, from the bottom, and how far out they reach.
const HEAP: [(u8, f32); 3] = [(16, 1.6), (11, 1.45), (4, 0.8)];
const GOLDEN_ANGLE: f32 = 2.4;

#[derive(Component)]
pub struct Furniture;

#[derive(SystemParam)]
pub struct Joiner<'w, 's> {
    textures: Res<'w, Textures>,
    kit: Res<'w, Kit>,
    decor: Res<'w, Decor>,
    meshes: ResMut<'w, Assets<Mesh>>,
    surfaces: ResMut<'w, Assets<Surface>>,
    stains: ResMut<'w, Assets<Stain>>,
    commands: Commands<'w, 's>,
}

#[derive(PartialEq)]
pub struct Plan(Size, [Vec3; 2], Decor);

pub fn lay(
    lens: Res<Lens>,
    old: Query<Entity, With<Furniture>>,
    mut joiner: Joiner,
    mut laid: Local<Option<Plan>>,
) {
    let plan = Plan(lens.size(), lens.bowls(), joiner.decor.clone());
    if lens.view() == View::ThreeD && laid.as_ref() != Some(&plan) {
        *laid = Some(plan);
        old.iter().for_each(|part| joiner.commands.entity(part).despawn());
        joiner.cloth(lens.half_side);
        joiner.board(&lens);
        (0..).zip(lens.bowls()).for_each(|(color, foot)| joiner.bowl(color, foot));
    }
}

impl Joiner<'_, '_> {
    fn add(&mut self, mesh: Mesh, surface: Surface, place: Transform) {
        let parts = (Mesh3d(self.meshes.add(mesh)), MeshMaterial3d(self.surfaces.add(surface)));
        self.commands.spawn((Furniture, parts, place));
    }

    fn shadow(&mut self, mask: Handle<Image>, at: Vec2, side: f32) {
        let stain = self.stains.add(Stain::new(&mask, to_bevy(self.decor.colors.shadow)));
        let place =
            Transform::from_translation(at.extend(0.02 - THICKNESS)).with_scale(Vec3::splat(side));
        self.commands.spawn((
            Furniture,
            Mesh3d(self.kit.square.clone()),
            MeshMaterial3d(stain),
            place,
        ));
    }

    fn cloth(&mut self, half_side: f32) {
        if self.decor.quality != Quality::Low {
            let linen =
                Surface::new(&self.textures.cloth, to_bevy(self.decor.colors.backdrop), 0.0, 1.0);
            let place =
                Transform::from_xyz(0.0, 0.0, -THICKNESS).with_scale(Vec3::splat(CLOTH_SIDE));
            let pool = (3.0 * half_side).powi(-2);
            self.add(shapes::square(CLOTH_SIDE / CLOTH_TILE), Surface { pool, ..linen }, place);
        }
    }

    fn board(&mut self, lens: &Lens) {
        let stars = lens.stars();
        let grid = Vec4::new(
            lens.half_grid(),
            stars[0].x.abs(),
            f32::from(!stars.contains(&Vec2::ZERO)),
            0.0,
        );
        let ink = to_bevy(Grain::of(self.decor.timber).ink).into();
        let wood = Surface { ink, grid, ..Surface::new(&self.decor.wood, Color::WHITE, 0.3, 18.0) };
        self.add(shapes::block(lens.half_side), wood, Transform::IDENTITY);
        // Where it touches the cloth, and what the lamp casts.
        for (at, spread) in [(Vec2::ZERO, 2.0), (Vec2::new(0.45, -0.15), 2.06)] {
            self.shadow(
                self.textures.board_shadow.clone(),
                at,
                spread * lens.half_side / SHADOW_CORE,
            );
        }
    }

    fn bowl(&mut self, color: usize, foot: Vec3) {
        let shaded = Surface::new(&self.decor.wood, Color::srgb(0.2, 0.13, 0.12), 0.0, 1.0);
        let lacquered = Surface::new(&self.decor.wood, Color::srgb(0.5, 0.35, 0.36), 0.9, 22.0);
        for (part, surface) in shapes::bowl().into_iter().zip([shaded, lacquered]) {
            self.add(part, surface, Transform::from_translation(foot));
        }
        self.shadow(self.textures.cast_shadow.clone(), foot.xy(), 3.6 * BOWL_RADIUS);
        let mut random = fastrand::Rng::with_seed(color as u64);
        for (layer, (count, reach)) in (0_u8..).zip(HEAP) {
            let face = &self.kit.faces[color][if layer == 0 { 2 } else { 0 }];
            for index in (0..count).map(f32::from) {
                let way = Vec2::from_angle(GOLDEN_ANGLE * index + f32::from(layer));
                let out = way * reach * ((index + 0.4) / (f32::from(count) - 0.6)).sqrt();
                let up = BOWL_FLOOR.y
                    + STONE_HEIGHT * (0.5 + 0.85 * f32::from(layer) + 0.3 * random.f32());
                let lean = Quat::from_rotation_z(7.0 * random.f32())
                    * Quat::from_rotation_x(0.35 * random.f32());
                let place = Transform::from_translation(foot + out.extend(up)).with_rotation(lean);
                self.commands.spawn((
                    Furniture,
                    Mesh3d(self.kit.stone.clone()),
                    MeshMaterial3d(face.clone()),
                    place,
                ));
            }
        }
    }
}
