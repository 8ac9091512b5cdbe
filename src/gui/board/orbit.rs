//! Where the player has put the camera: turned in the 3D view, and zoomed and panned in both.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::projection::{BOWL_HEIGHT, BOWL_RADIUS, FIELD_OF_VIEW, THICKNESS, bowls};
use crate::profile::View;

/// Any less zoom than this is a slip of the fingers.
const NEARLY_WHOLE: f32 = 0.98;

/// How near the camera of one view has come, and to which part of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Zoom {
    /// 1 is the distance from which the board just fits.
    pub distance: f32,
    /// To the right and up the screen, in halves of the board's side.
    pub shift: Vec2,
}

impl Zoom {
    pub const WHOLE: Zoom = Zoom { distance: 1.0, shift: Vec2::ZERO };
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    yaw: f32,
    pitch: f32,
    pub(super) flat: Zoom,
    pub(super) solid: Zoom,
}

impl Default for Orbit {
    fn default() -> Orbit {
        Orbit { yaw: 0.0, pitch: 58_f32.to_radians(), flat: Zoom::WHOLE, solid: Zoom::WHOLE }
    }
}

impl Orbit {
    /// By a drag, measured in heights of the window.
    pub fn turn(&mut self, drag: Vec2) {
        self.yaw -= drag.x * PI;
        self.pitch = (self.pitch + drag.y * PI / 2.0).clamp(25_f32.to_radians(), PI / 2.0);
    }

    /// The 3D view, by steps of the wheel.
    pub fn zoom(&mut self, steps: f32) {
        self.pinch(View::ThreeD, Vec2::ZERO, Vec2::ZERO, 0.92_f32.powf(-steps));
    }

    /// Magnifies by `factor`, and brings what was at `from` to `to`, as far as the board reaches.
    /// Both are what `BoardProjection::offset` gives.
    pub(super) fn pinch(&mut self, view: View, from: Vec2, to: Vec2, factor: f32) {
        // In perspective the near corners lie further out.
        let (zoom, nearest, furthest, reach) = match view {
            View::TwoD => (&mut self.flat, 0.3, 1.0, 1.0),
            View::ThreeD => (&mut self.solid, 0.45, 1.6, 1.8),
        };
        let held = zoom.shift + from * zoom.distance;
        zoom.distance = (zoom.distance / factor).clamp(nearest, furthest);
        let limit = Vec2::splat(reach * (1.0 - zoom.distance).max(0.0));
        zoom.shift = (held - to * zoom.distance).clamp(-limit, limit);
    }

    /// Whether a part of the board may be out of this view.
    pub(super) fn is_zoomed(&self, view: View) -> bool {
        let zoom = if view == View::TwoD { self.flat } else { self.solid };
        zoom.distance < NEARLY_WHOLE
    }

    /// Stands back until the block and the bowls are in view, and centres them.
    pub(super) fn camera(&self, half_side: f32, aspect: f32) -> Transform {
        let rotation =
            Quat::from_rotation_z(self.yaw) * Quat::from_rotation_x(PI / 2.0 - self.pitch);
        let slope = Vec2::new(aspect, 1.0) * (FIELD_OF_VIEW / 2.0).tan() * 0.95;
        let mut ahead = Vec2::MIN;
        let mut behind = Vec2::MIN;
        let corners =
            [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].into_iter().flat_map(|(x, y)| {
                [0.0, -THICKNESS].map(|z| (Vec3::new(x * half_side, y * half_side, z), 0.0))
            });
        let bowls =
            bowls(half_side, aspect).map(|foot| (foot + Vec3::Z * BOWL_HEIGHT / 2.0, BOWL_RADIUS));
        for (centre, radius) in corners.chain(bowls) {
            let seen = rotation.inverse() * centre;
            ahead = ahead.max(seen.xy() + radius + slope * seen.z);
            behind = behind.max(-seen.xy() + radius + slope * seen.z);
        }
        let distance = ((ahead + behind) / (2.0 * slope)).max_element() * self.solid.distance;
        let offset = ((ahead - behind) / 2.0 + self.solid.shift * half_side).extend(distance);
        Transform::from_translation(rotation * offset).with_rotation(rotation)
    }
}

#[cfg(test)]
mod tests {
    use tengen_rules::Size;

    use super::*;
    use crate::gui::{board::BoardProjection, ui::Layout};

    fn phone() -> Layout {
        Layout::of(Vec2::new(390.0, 844.0), 3.0)
    }

    fn seen(view: View, orbit: &Orbit) -> BoardProjection {
        BoardProjection::new(view, Size::default(), &phone(), orbit)
    }

    #[test]
    fn a_pinch_keeps_the_point_between_the_fingers() {
        for view in [View::TwoD, View::ThreeD] {
            let mut orbit = Orbit::default();
            let whole = seen(view, &orbit);
            let point = "e8".parse().unwrap();
            let fingers = whole.project(whole.locate(point));
            orbit.pinch(view, whole.offset(fingers), whole.offset(fingers), 2.0);
            let near = seen(view, &orbit);
            assert_eq!(near.pick(fingers), Some(point), "{view:?}");
            let cell = |it: &BoardProjection| it.project(Vec3::X).distance(it.project(Vec3::ZERO));
            assert!((1.8..2.2).contains(&(cell(&near) / cell(&whole))), "{view:?}");
            assert!(orbit.is_zoomed(view) && !orbit.is_zoomed(view.other()));
        }
    }

    #[test]
    fn panning_reaches_each_corner_and_stops_there() {
        for (corner, way) in [("a1", Vec2::ONE), ("o15", Vec2::NEG_ONE)] {
            let mut orbit = Orbit::default();
            orbit.pinch(View::TwoD, Vec2::ZERO, 100.0 * way, 10.0);
            let near = seen(View::TwoD, &orbit);
            let point = corner.parse().unwrap();
            assert_eq!(near.pick(near.project(near.locate(point))), Some(point));
            assert!(near.pick(phone().board.center()).is_some());
        }
    }

    #[test]
    fn pinching_out_brings_back_the_whole_board() {
        let mut orbit = Orbit::default();
        orbit.pinch(View::TwoD, Vec2::ONE, Vec2::ZERO, 3.0);
        orbit.pinch(View::TwoD, Vec2::X, Vec2::Y, 0.1);
        assert_eq!(orbit, Orbit::default());
    }
}
