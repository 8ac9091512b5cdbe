//! Between the board and the screen. Cameras, clicks and marks all use this, so they cannot disagree.

use std::f32::consts::PI;

use bevy::{camera::Viewport, prelude::*};
use tengen_rules::{Point, Size};

use super::orbit::Orbit;
use crate::{gui::ui::Layout, profile::View};

/// From the outer lines to the edge of the wood, which leaves room for coordinates beside a stone.
const RIM: f32 = 1.2;
pub const THICKNESS: f32 = 1.9;
pub const BOWL_RADIUS: f32 = 2.6;
pub const BOWL_HEIGHT: f32 = 2.7;
pub const STONE_RADIUS: f32 = 0.467;
pub const STONE_HEIGHT: f32 = 0.42;
pub const FIELD_OF_VIEW: f32 = PI / 6.0;

/// Where Black's bowl and White's stand: beside the board in a wide window, and otherwise behind it.
pub(super) fn bowls(half_side: f32, aspect: f32) -> [Vec3; 2] {
    let out = half_side + BOWL_RADIUS + 0.5;
    let places = match aspect > 1.3 {
        true => [Vec2::new(out, -0.1 * half_side), Vec2::new(-out, 0.55 * half_side)],
        false => {
            [1.0, -1.0].map(|side| Vec2::new(side * (BOWL_RADIUS + 0.15 * half_side), out - 0.2))
        }
    };
    places.map(|place| place.extend(-THICKNESS))
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct BoardProjection {
    view: View,
    size: Size,
    /// The corner and the size of the board's part of the window, in physical pixels.
    origin: Vec2,
    pixels: Vec2,
    is_shown: bool,
    scale: f32,
    /// Halves of the board's side to a physical pixel, when the whole board is in view.
    pixel_span: f32,
    pub(super) camera: Transform,
    /// From the centre to the edge of the wood.
    pub(super) half_side: f32,
    /// In the 2D view, in physical pixels. Both are whole, which keeps the grid sharp and even.
    pub(super) cell_pixels: f32,
    pub(super) line_pixels: f32,
}

impl BoardProjection {
    pub fn new(view: View, size: Size, layout: &Layout, orbit: &Orbit) -> BoardProjection {
        let origin = (layout.board.min * layout.scale).round();
        let pixels = ((layout.board.max * layout.scale).round() - origin).max(Vec2::ONE);
        let half_grid = (size.lines() - 1) as f32 / 2.0;
        let whole_side = (layout.board_side() * layout.scale).max(1.0);
        let side = whole_side / orbit.flat.distance;
        let cell_pixels = (side / (2.0 * (half_grid + RIM) - 0.2)).floor().max(1.0);
        let line_pixels = (cell_pixels / 44.0).round().max(1.0);
        let (camera, half_side) = match view {
            View::ThreeD => (orbit.camera(half_grid + RIM, pixels.x / pixels.y), half_grid + RIM),
            View::TwoD => {
                let first_line_edge = pixels / 2.0 - half_grid * cell_pixels - line_pixels / 2.0;
                let nudge = (first_line_edge - first_line_edge.floor()) * Vec2::new(1.0, -1.0);
                let shift = (orbit.flat.shift * side / 2.0).round();
                (
                    Transform::from_translation(((nudge + shift) / cell_pixels).extend(0.0)),
                    side / cell_pixels / 2.0,
                )
            }
        };
        let pixel_span = match view {
            View::TwoD => 2.0 / whole_side,
            View::ThreeD => {
                let depth = camera.translation.dot(*camera.back()) / orbit.solid.distance;
                depth / focal_length(pixels) / half_side
            }
        };
        BoardProjection {
            view,
            size,
            origin,
            pixels,
            is_shown: layout.has_board(),
            scale: layout.scale,
            pixel_span,
            camera,
            half_side,
            cell_pixels,
            line_pixels,
        }
    }

    /// On the way from the 2D view, at 0, to the 3D one, at 1.
    pub(super) fn tilted(tilt: f32, size: Size, layout: &Layout, orbit: &Orbit) -> BoardProjection {
        let [flat, solid] =
            [View::TwoD, View::ThreeD].map(|view| BoardProjection::new(view, size, layout, orbit));
        if tilt <= 0.0 || tilt >= 1.0 {
            return if tilt <= 0.0 { flat } else { solid };
        }
        let overhead = flat.camera.translation.with_z(flat.focal_length() / flat.cell_pixels);
        let offset =
            overhead.lerp(solid.camera.rotation.inverse() * solid.camera.translation, tilt);
        let rotation = Quat::IDENTITY.slerp(solid.camera.rotation, tilt);
        BoardProjection {
            camera: Transform::from_translation(rotation * offset).with_rotation(rotation),
            ..solid
        }
    }

    pub(super) fn bowls(&self) -> [Vec3; 2] {
        bowls(self.half_side, self.pixels.x / self.pixels.y)
    }

    pub fn view(&self) -> View {
        self.view
    }

    /// Whether this view's camera has anything to draw.
    pub(super) fn shows(&self, view: View) -> bool {
        self.is_shown && self.view == view
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub(super) fn half_grid(&self) -> f32 {
        (self.size.lines() - 1) as f32 / 2.0
    }

    /// The 2D camera's extent, in cells.
    pub(super) fn flat_extent(&self) -> Vec2 {
        self.pixels / self.cell_pixels
    }

    pub(super) fn viewport(&self) -> Viewport {
        Viewport {
            physical_position: self.origin.as_uvec2(),
            physical_size: self.pixels.as_uvec2(),
            ..default()
        }
    }

    pub fn locate(&self, point: Point) -> Vec3 {
        (Vec2::new(point.column() as f32, point.row() as f32) - self.half_grid()).extend(0.0)
    }

    /// The four corner stars and, where the board has one, the centre.
    pub(super) fn stars(&self) -> Vec<Vec2> {
        let out = self.half_grid() - if self.size.lines() < 13 { 2.0 } else { 3.0 };
        let corners = [(-out, -out), (-out, out), (out, -out), (out, out)].map(Vec2::from);
        corners.into_iter().chain((self.size.lines() % 2 == 1).then_some(Vec2::ZERO)).collect()
    }

    /// To logical pixels from the window's top left.
    pub fn project(&self, place: Vec3) -> Vec2 {
        let seen = self.camera.rotation.inverse() * (place - self.camera.translation);
        let magnification = match self.view {
            View::TwoD => self.cell_pixels,
            View::ThreeD => self.focal_length() / (-seen.z).max(0.1),
        };
        (self.origin + self.pixels / 2.0 + Vec2::new(seen.x, -seen.y) * magnification) / self.scale
    }

    /// The nearest point, if the position is on the wood.
    pub fn pick(&self, position: Vec2) -> Option<Point> {
        let offset = self.pixel_offset(position);
        let eye = self.camera.translation;
        let place = match self.view {
            View::TwoD => eye.xy() + offset / self.cell_pixels,
            View::ThreeD => {
                let ray = self.camera.rotation * offset.extend(-self.focal_length());
                (ray.z < 0.0).then(|| (eye - ray * eye.z / ray.z).xy())?
            }
        };
        let is_in_view = self.is_shown && offset.abs().cmplt(self.pixels / 2.0).all();
        let is_on_wood = is_in_view && place.abs().max_element() <= self.half_side;
        let nearest = (place + self.half_grid())
            .round()
            .clamp(Vec2::ZERO, Vec2::splat(2.0 * self.half_grid()));
        Point::new(nearest.x as i32, nearest.y as i32).filter(|_| is_on_wood)
    }

    /// How far right of the view's middle a position is, and how far above it, in halves of the
    /// board's side as it is drawn with no zoom. So it holds while a pinch changes the zoom.
    pub(super) fn offset(&self, position: Vec2) -> Vec2 {
        self.pixel_offset(position) * self.pixel_span
    }

    fn pixel_offset(&self, position: Vec2) -> Vec2 {
        (position * self.scale - self.origin - self.pixels / 2.0) * Vec2::new(1.0, -1.0)
    }

    fn focal_length(&self) -> f32 {
        focal_length(self.pixels)
    }
}

fn focal_length(pixels: Vec2) -> f32 {
    pixels.y / 2.0 / (FIELD_OF_VIEW / 2.0).tan()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::ui::Arrangement;

    #[test]
    fn every_point_is_in_view_and_is_picked_where_it_is_drawn() {
        let mut random = fastrand::Rng::with_seed(6);
        for round in 0..200 {
            let window = Vec2::new(random.u32(360..3840) as f32, random.u32(640..2160) as f32);
            let layout = Layout::of(window, [1.0, 1.25, 2.0][round % 3])
                .arranged([Arrangement::Play, Arrangement::Study][round / 2 % 2]);
            let mut orbit = Orbit::default();
            orbit.turn(Vec2::new(random.f32() * 2.0, random.f32() - 0.5));
            let size = Size::try_from(random.u8(9..=22)).unwrap();
            let projection =
                BoardProjection::new([View::TwoD, View::ThreeD][round % 2], size, &layout, &orbit);
            for point in size.points() {
                let drawn = projection.project(projection.locate(point));
                assert!(layout.is_on_board(drawn), "{projection:?}");
                assert_eq!(projection.pick(drawn), Some(point), "{projection:?}");
            }
            assert_eq!(projection.pick(Vec2::ZERO), None);
        }
    }

    #[test]
    fn the_move_between_the_views_starts_and_ends_without_a_jump() {
        let layout = Layout::of(Vec2::new(1200.0, 800.0), 1.0);
        let mut orbit = Orbit::default();
        orbit.turn(Vec2::new(0.7, 0.1));
        let corner = |tilt: f32| {
            let projection = BoardProjection::tilted(tilt, Size::default(), &layout, &orbit);
            projection.project(projection.locate("a1".parse().unwrap()))
        };
        assert!(
            corner(0.0).distance(corner(1e-4)) < 1.0 && corner(1.0).distance(corner(0.9999)) < 1.0
        );
        assert!(corner(0.0).distance(corner(0.5)) > 100.0);
    }

    #[test]
    fn a1_is_at_the_bottom_left_in_both_views() {
        let layout = Layout::of(Vec2::new(1200.0, 800.0), 1.0);
        for view in [View::TwoD, View::ThreeD] {
            let projection =
                BoardProjection::new(view, Size::default(), &layout, &Orbit::default());
            let corner = projection.project(projection.locate("a1".parse().unwrap()));
            assert!(corner.x < layout.board.center().x && corner.y > layout.board.center().y);
        }
    }
}
