//! How files number the points of the board.

use tengen_rules::{Point, Size};

/// Files count columns from the left and rows from the top, both from 0.
pub fn point_at(size: Size, x: i32, y: i32) -> Option<Point> {
    Point::new(x, (size.lines() - 1).checked_sub(y)?).filter(|&point| size.contains(point))
}

/// The inverse of [`point_at`], for a point on the board.
pub fn x_and_y(size: Size, point: Point) -> (u8, u8) {
    (point.column() as u8, (size.lines() - 1 - point.row()) as u8)
}
