//! Which part of the tree is in view: it follows the current node, and can be panned.

use bevy::prelude::Resource;
use bevy_egui::egui::{Rect, Vec2, vec2};

use super::layout::TreeLayout;
use crate::gui::records::open_record::OpenRecord;

/// The current node is kept between these shares of the view, so that more is seen of what follows.
const FOLLOW_FROM: f32 = 0.25;
const FOLLOW_TO: f32 = 0.55;

/// The way in which the moves run.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Direction {
    #[default]
    Down,
    Right,
}

impl Direction {
    /// The room of one stone, with its captions. It is never less than a finger needs.
    pub fn cell(self) -> Vec2 {
        match self {
            Direction::Down => vec2(46.0, 44.0),
            Direction::Right => vec2(54.0, 40.0),
        }
    }

    /// On screen, so far along the line and so far across it.
    pub fn vector(self, along: f32, across: f32) -> Vec2 {
        match self {
            Direction::Down => vec2(across, along),
            Direction::Right => vec2(along, across),
        }
    }

    /// From the current node to another place.
    pub fn offset(self, row: i32, lane: i32) -> Vec2 {
        self.vector(row as f32, lane as f32) * self.cell()
    }
}

#[derive(Resource, Default)]
pub struct Viewport {
    pub layout: TreeLayout,
    pub direction: Direction,
    /// Where the current node is, from the view's top left corner.
    pub anchor: Vec2,
    /// When the finger that is on the tree came down, by egui's clock.
    pub touched_at: Option<f64>,
    /// The revisions of the board and of the tree that were laid out.
    revisions: Option<(u64, u64)>,
    size: Vec2,
    /// The first row and lane, and the last, as `Direction::offset` takes them.
    corners: [(i32, i32); 2],
}

impl Viewport {
    /// Lays the tree out again if the record has changed, and then brings the current node into view.
    pub fn update(&mut self, open: &OpenRecord, direction: Direction, size: Vec2) {
        let revisions = Some((open.revision, open.document.tree_revision()));
        let has_changed = self.revisions != revisions;
        if has_changed {
            // A stone that was clicked stays where it was, as far as following allows.
            if let Some(spot) = self.layout.spots.iter().find(|spot| spot.node == open.node) {
                self.anchor += direction.offset(spot.row, spot.lane);
            }
            let here = open.place_in_line();
            self.layout = TreeLayout::of(open.tree(), &open.line, here, open.snapshot.moves);
            let (rows, lanes) = (self.layout.rows(), self.layout.lanes());
            self.corners = [(*rows.start(), *lanes.start()), (*rows.end(), *lanes.end())];
            self.revisions = revisions;
        }
        if has_changed || self.direction != direction || self.size != size {
            self.direction = direction;
            self.size = size;
            self.follow();
        }
    }

    /// Moves the view as little as brings the current node near its middle.
    pub fn follow(&mut self) {
        self.anchor = self.anchor.max(FOLLOW_FROM * self.size).min(FOLLOW_TO * self.size);
        self.pan(Vec2::ZERO);
    }

    /// Stops at the tree's edges. A tree that fits the view stays in its top left corner.
    pub fn pan(&mut self, by: Vec2) {
        let content = self.content();
        let least = self.size - content.max.to_vec2();
        self.anchor = (self.anchor + by).max(least).min(-content.min.to_vec2());
    }

    /// A plain wheel moves the tree sideways if it cannot move up or down.
    pub fn scroll(&mut self, by: Vec2) {
        let fits = self.content().height() <= self.size.y;
        self.pan(if fits { vec2(by.x + by.y, 0.0) } else { by });
    }

    /// Whether the current node has been panned out of sight.
    pub fn is_astray(&self) -> bool {
        self.anchor.min_elem() < 0.0 || (self.size - self.anchor).min_elem() < 0.0
    }

    /// All that is laid out, from the current node.
    fn content(&self) -> Rect {
        let [min, max] = self.corners.map(|(row, lane)| self.direction.offset(row, lane).to_pos2());
        let cell = self.direction.cell();
        Rect::from_min_max(min - 0.55 * cell, max + 0.8 * cell)
    }
}
