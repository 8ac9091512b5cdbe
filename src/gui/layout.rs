//! How the window is shared between the board and the column on its right.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{Phase, frames::Frames};

/// Above this size everything is scaled up, so that a 4K window looks like a smaller one.
const UNSCALED: Vec2 = Vec2::new(1280.0, 960.0);
const NARROW_COLUMN: f32 = 280.0;
const WIDE_COLUMN: f32 = 330.0;

/// In logical pixels.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The part of the window left of the column.
    pub area: Vec2,
    pub column: f32,
    /// Logical pixels to one of egui's points.
    pub zoom: f32,
    /// Physical pixels to a logical one.
    pub scale: f32,
}

impl Layout {
    pub fn of(window: Vec2, scale: f32) -> Layout {
        let zoom = ((window / UNSCALED).min_element().max(1.0) * 8.0).floor() / 8.0;
        let column =
            (window.x - window.y * 0.94).clamp(NARROW_COLUMN * zoom, WIDE_COLUMN * zoom).round();
        Layout {
            area: Vec2::new(window.x - column, window.y).max(Vec2::splat(64.0)),
            column,
            zoom,
            scale,
        }
    }

    /// The side of the flat board, which gives up its border before it gives up its size.
    pub fn board_side(&self) -> f32 {
        (self.area.y * 0.94).min(self.area.x * 0.985)
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Layout::of(UNSCALED, 1.0))
        .add_systems(PreUpdate, measure.in_set(Phase::Measure));
}

fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    mut layout: ResMut<Layout>,
    mut frames: ResMut<Frames>,
) {
    if layout.set_if_neq(Layout::of(window.size(), window.scale_factor())) {
        frames.settle();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_board_takes_most_of_the_height_from_the_smallest_window_to_4k() {
        for (width, height) in [(800.0, 600.0), (1024.0, 768.0), (1366.0, 768.0), (3840.0, 2160.0)]
        {
            let layout = Layout::of(Vec2::new(width, height), 1.0);
            assert!(layout.board_side() >= 0.85 * height, "{layout:?}");
            assert!(layout.board_side() + layout.column <= width, "{layout:?}");
        }
    }
}
