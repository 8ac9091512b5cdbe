//! How the window is shared between the board and the sidebar on its right.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::{
    gui::app::{GuiSystems, MIN_WINDOW_SIZE, Redraw},
    profile::{SCALES, Settings},
};

/// Above this size everything is scaled up, so that a 4K window looks like a smaller one.
const UNSCALED: Vec2 = Vec2::new(1280.0, 960.0);
const NARROW_SIDEBAR: f32 = 280.0;
const WIDE_SIDEBAR: f32 = 330.0;

/// The sizes of the board's area and the sidebar, in logical pixels.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The part of the window left of the sidebar.
    pub area: Vec2,
    pub sidebar: f32,
    /// Logical pixels to one of egui's points.
    pub zoom: f32,
    /// As much of the size that the player asked for as fits.
    pub percent: u16,
    /// Physical pixels to a logical one.
    pub scale: f32,
}

impl Layout {
    /// For a window of this logical size and scale factor, with the interface at 100%.
    pub fn of(window: Vec2, scale: f32) -> Layout {
        Layout::enlarged(window, scale, 100)
    }

    /// The interface grows only as far as leaves it the room that it has in the smallest window.
    fn enlarged(window: Vec2, scale: f32, percent: u16) -> Layout {
        let usual = ((window / UNSCALED).min_element().max(1.0) * 8.0).floor() / 8.0;
        let room = (window / UVec2::from(MIN_WINDOW_SIZE).as_vec2()).min_element() / usual;
        let [min, .., max] = SCALES;
        let percent = percent.clamp(min, max).min(((100.0 * room) as u16).max(100));
        let zoom = usual * f32::from(percent) / 100.0;
        let sidebar =
            (window.x - window.y * 0.94).clamp(NARROW_SIDEBAR * zoom, WIDE_SIDEBAR * zoom).round();
        Layout {
            area: Vec2::new(window.x - sidebar, window.y).max(Vec2::splat(64.0)),
            sidebar,
            zoom,
            percent,
            scale,
        }
    }

    /// The side of the 2D board, which gives up its border before it gives up its size.
    pub fn board_side(&self) -> f32 {
        (self.area.y * 0.94).min(self.area.x * 0.985)
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Layout::of(UNSCALED, 1.0))
        .add_systems(PreUpdate, measure.in_set(GuiSystems::Measure));
}

fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    mut layout: ResMut<Layout>,
    mut redraw: ResMut<Redraw>,
) {
    if layout.set_if_neq(Layout::enlarged(window.size(), window.scale_factor(), settings.scale)) {
        redraw.request();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interface_grows_as_far_as_the_window_has_room() {
        let zoom =
            |width, height, percent| Layout::enlarged(Vec2::new(width, height), 1.0, percent).zoom;
        assert_eq!(zoom(1920.0, 900.0, 130), 1.3);
        assert_eq!(zoom(1920.0, 900.0, 200), 1.5);
        assert_eq!(zoom(800.0, 600.0, 200), 1.0);
        assert_eq!(zoom(800.0, 600.0, 0), 0.8);
    }

    #[test]
    fn the_board_takes_most_of_the_height_from_the_smallest_window_to_4k() {
        for (width, height) in [(800.0, 600.0), (1024.0, 768.0), (1366.0, 768.0), (3840.0, 2160.0)]
        {
            let layout = Layout::of(Vec2::new(width, height), 1.0);
            assert!(layout.board_side() >= 0.85 * height, "{layout:?}");
            assert!(layout.board_side() + layout.sidebar <= width, "{layout:?}");
        }
    }
}
