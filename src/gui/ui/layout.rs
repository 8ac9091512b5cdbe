//! The window's size and zoom, and the board's place in it for the screen on show.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::egui;

use super::{
    areas::{Areas, Arrangement, Shape},
    navigation::Navigation,
};
use crate::{
    gui::app::{GuiSystems, Redraw},
    profile::{SCALES, Settings},
};

/// Above this size everything is scaled up, so that a 4K window looks like a smaller one.
const UNSCALED: Vec2 = Vec2::new(1280.0, 960.0);
const UNSCALED_UPRIGHT: Vec2 = Vec2::new(720.0, 1100.0);
/// The player's own scale leaves the interface at least this much room.
const LEAST_ROOM: Vec2 = Vec2::new(800.0, 600.0);
const LEAST_ROOM_UPRIGHT: Vec2 = Vec2::new(360.0, 640.0);

/// How the window is laid out just now.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The board's part of the window, in logical pixels. It is empty on a screen with no board.
    pub board: Rect,
    /// Logical pixels to one of egui's points.
    pub zoom: f32,
    /// As much of the size that the player asked for as fits.
    pub percent: u16,
    /// Physical pixels to a logical one.
    pub scale: f32,
    /// In egui's points.
    window: egui::Vec2,
}

impl Layout {
    /// For a game in a window of this logical size and scale factor, with the interface at 100%.
    pub fn of(window: Vec2, scale: f32) -> Layout {
        Layout::enlarged(window, scale, 100)
    }

    fn enlarged(window: Vec2, scale: f32, percent: u16) -> Layout {
        let (unscaled, least) = if window.y > window.x {
            (UNSCALED_UPRIGHT, LEAST_ROOM_UPRIGHT)
        } else {
            (UNSCALED, LEAST_ROOM)
        };
        let usual = ((window / unscaled).min_element().max(1.0) * 8.0).floor() / 8.0;
        let room = (window / least).min_element() / usual;
        let [min, .., max] = SCALES;
        let percent = percent.clamp(min, max).min(((100.0 * room) as u16).max(100));
        let zoom = usual * f32::from(percent) / 100.0;
        let window = (window / zoom).to_array().into();
        Layout { board: Rect::default(), zoom, percent, scale, window }.arranged(Arrangement::Play)
    }

    /// The same window, with the board where this arrangement has it.
    pub fn arranged(self, arrangement: Arrangement) -> Layout {
        let in_pixels = |at: egui::Pos2| Vec2::new(at.x, at.y) * self.zoom;
        let window = Rect::from_corners(Vec2::ZERO, in_pixels(self.window.to_pos2()));
        let board = self.areas(arrangement).board.map_or(Rect::default(), |board| {
            // A window manager may ignore the least size that was asked of it.
            Rect { min: in_pixels(board.min), max: in_pixels(board.max) }.intersect(window)
        });
        Layout { board, ..self }
    }

    pub fn shape(&self) -> Shape {
        Shape::of(self.window)
    }

    /// The parts of the window in any arrangement, in egui's points.
    pub fn areas(&self, arrangement: Arrangement) -> Areas {
        Areas::of(self.window, arrangement)
    }

    pub fn has_board(&self) -> bool {
        self.board.size().min_element() >= 2.0
    }

    /// Whether a position, in logical pixels, is in the board's part of the window.
    pub fn is_on_board(&self, position: Vec2) -> bool {
        self.has_board() && self.board.contains(position)
    }

    /// What a wheel's pixels are divided by. A browser's come multiplied by the scale factor.
    pub fn wheel_scale(&self) -> f32 {
        if cfg!(web) { self.scale } else { 1.0 }
    }

    /// The side of the 2D board, which gives up its border before it gives up its size.
    pub fn board_side(&self) -> f32 {
        let area = self.board.size();
        let is_small = area.y < 500.0 * self.zoom;
        (area.y * if is_small { 0.985 } else { 0.94 }).min(area.x * 0.985)
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Layout::of(UNSCALED, 1.0))
        .add_systems(PreUpdate, measure.in_set(GuiSystems::Measure));
}

fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    navigation: Res<Navigation>,
    mut layout: ResMut<Layout>,
    mut redraw: ResMut<Redraw>,
) {
    let measured = Layout::enlarged(window.size(), window.scale_factor(), settings.scale);
    if layout.set_if_neq(measured.arranged(navigation.arrangement())) {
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
        assert_eq!(zoom(360.0, 640.0, 200), 1.0);
    }

    #[test]
    fn the_board_takes_most_of_the_height_or_else_the_width() {
        for (width, height) in [(800.0, 600.0), (1024.0, 768.0), (1366.0, 768.0), (3840.0, 2160.0)]
        {
            let layout = Layout::of(Vec2::new(width, height), 1.0);
            assert!(layout.board_side() >= 0.85 * height, "{layout:?}");
        }
        for (width, height) in [(360.0, 640.0), (412.0, 915.0), (1080.0, 1920.0)] {
            let layout = Layout::of(Vec2::new(width, height), 1.0);
            assert!(layout.board_side() >= 0.93 * width, "{layout:?}");
        }
    }
}
