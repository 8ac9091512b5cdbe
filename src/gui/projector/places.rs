//! Where the projector's parts stand. All is measured by the screen, so a hall sees the same
//! picture at any resolution.

use bevy_egui::egui::{Rect, Vec2, vec2};

use crate::{
    gui::ui::{Arrangement, Layout, Shape, theme},
    protocol::MAX_WATCHED_BOARDS,
};

/// A card's height over its width: a square board, and a line for each player.
const CARD_SHAPE: f32 = 1.27;
/// The least room, in units, of a screen that lies on its side and of one that stands upright.
const ROOM: Vec2 = vec2(44.0, 36.0);
const ROOM_UPRIGHT: Vec2 = vec2(24.0, 44.0);
/// In units, as are the next two.
const GAP: f32 = 0.7;
const MIN_CARD_WIDTH: f32 = 11.5;
const STANDINGS_WIDTH: f32 = 19.0;
/// In points: what the header's buttons need.
const MIN_HEADER_HEIGHT: f32 = 44.0;

pub struct Places {
    /// The size of ordinary type, in points.
    pub unit: f32,
    pub is_tall: bool,
    pub window: Rect,
    pub header: Rect,
    /// For the boards, the countdown or the podium.
    pub stage: Rect,
    pub standings: Rect,
}

impl Places {
    pub fn of(layout: &Layout) -> Places {
        let areas = layout.areas(Arrangement::Page);
        let window = areas.header.union(areas.sidebar);
        let is_tall = layout.shape() == Shape::Tall;
        let room = if is_tall { ROOM_UPRIGHT } else { ROOM };
        let unit = (window.size() / room).min_elem().max(theme::TINY);
        let gap = GAP * unit;
        let inside = window.shrink2(vec2(gap, 0.0)).with_max_y(window.bottom() - gap);
        let lines = if is_tall { 4.2 } else { 3.0 };
        let (header, body) = inside.split_top_bottom_at_y((lines * unit).max(MIN_HEADER_HEIGHT));
        let (stage, standings) = if is_tall {
            let edge = body.top() + 0.55 * body.height();
            (body.with_max_y(edge - gap), body.with_min_y(edge))
        } else {
            let edge = body.right() - (STANDINGS_WIDTH * unit).min(0.4 * window.width());
            (body.with_max_x(edge - gap), body.with_min_x(edge))
        };
        Places { unit, is_tall, window, header, stage, standings }
    }

    /// How many boards the stage holds at a size that can be followed from afar.
    pub fn capacity(&self) -> usize {
        let gap = GAP * self.unit;
        let least = MIN_CARD_WIDTH * self.unit * vec2(1.0, CARD_SHAPE);
        let fitting = (self.stage.size() + Vec2::splat(gap)) / (least + Vec2::splat(gap));
        ((fitting.x as usize).max(1) * (fitting.y as usize).max(1)).min(MAX_WATCHED_BOARDS)
    }

    /// So many cards, as large as they can be, in rows about the middle of the stage.
    pub fn cards(&self, count: usize) -> Vec<Rect> {
        let gap = GAP * self.unit;
        let share = |whole: f32, parts: usize| (whole + gap) / parts as f32 - gap;
        let mut columns = 1;
        let mut width = 0.0;
        for tried in 1..=count {
            let height = share(self.stage.height(), count.div_ceil(tried));
            let fitting = share(self.stage.width(), tried).min(height / CARD_SHAPE).floor();
            if fitting > width {
                columns = tried;
                width = fitting;
            }
        }
        let size = vec2(width, width * CARD_SHAPE);
        let card = |index: usize| {
            let row = index / columns;
            let grid =
                vec2(columns.min(count - row * columns) as f32, count.div_ceil(columns) as f32);
            let steps =
                vec2((index % columns) as f32, row as f32) - (grid - Vec2::splat(1.0)) / 2.0;
            Rect::from_center_size(self.stage.center() + steps * (size + Vec2::splat(gap)), size)
        };
        (0..count).map(card).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(width: f32, height: f32) -> Layout {
        Layout::of(bevy::math::Vec2::new(width, height), 1.0)
    }

    #[test]
    fn type_and_boards_keep_their_share_of_a_projectors_height() {
        for (width, height, boards) in
            [(1024.0, 768.0, 4), (1280.0, 720.0, 6), (1920.0, 1080.0, 6), (3840.0, 2160.0, 6)]
        {
            let layout = layout(width, height);
            let places = Places::of(&layout);
            assert_eq!(places.capacity(), boards, "{width}x{height}");
            assert!(places.unit * layout.zoom > height / 37.0, "{width}x{height}");
            assert!(places.cards(boards)[0].width() * layout.zoom > height / 3.0);
        }
    }

    #[test]
    fn cards_stay_on_the_stage_and_apart_in_any_window() {
        let mut random = fastrand::Rng::with_seed(5);
        for _ in 0..300 {
            let size = [random.u32(360..3900) as f32, random.u32(360..2200) as f32];
            let places = Places::of(&layout(size[0], size[1]));
            assert!(!places.stage.intersects(places.standings), "{size:?}");
            for count in 0..=places.capacity() {
                let cards = places.cards(count);
                assert_eq!(cards.len(), count);
                for (index, card) in cards.iter().enumerate() {
                    assert!(card.is_positive() && places.stage.expand(0.1).contains_rect(*card));
                    assert!(!cards[..index].iter().any(|it| it.intersects(*card)), "{size:?}");
                }
            }
        }
    }
}
