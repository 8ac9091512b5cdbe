//! How a window of each shape is shared between the board and the panels. All is in egui's points.

use bevy_egui::egui::{Pos2, Rect, Vec2};

/// The height of the row with the title and the Back button.
pub const HEADER_HEIGHT: f32 = 50.0;
const EVALUATION_BAR: f32 = 18.0;
/// What a tall window keeps below the board, for the controls.
const MIN_BELOW_BOARD: f32 = 230.0;
const MIN_BELOW_STUDY_BOARD: f32 = 280.0;

/// The shape of the window, which chooses among the layouts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// There is room for a panel on each side of the board.
    Wide,
    /// There is room for one panel beside the board.
    Compact,
    /// The board takes the width, and the rest goes above and below.
    Tall,
}

impl Shape {
    pub(super) fn of(window: Vec2) -> Shape {
        if window.x < 600.0 || window.x < 1.05 * window.y {
            Shape::Tall
        } else if window.x >= 1200.0 && window.x >= 1.45 * window.y {
            Shape::Wide
        } else {
            Shape::Compact
        }
    }
}

/// What a screen needs of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// The board is the screen, with a sidebar.
    Play,
    /// A sidebar, with the board as a backdrop that a tall window does without.
    Form,
    /// The board among the engine's lines, the tree and the tools.
    Study,
    /// Lists and charts take the window, and there is no board.
    Page,
}

/// The parts of the window. Together they cover it, and none overlaps another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Areas {
    pub board: Option<Rect>,
    pub header: Rect,
    /// Below the header. In a tall window the board stands between the two.
    pub sidebar: Rect,
    /// A study's panel for the tree and the comment, where there is room for one.
    pub second: Option<Rect>,
    /// A study's evaluation bar, along one side of the board.
    pub evaluation: Option<Rect>,
}

impl Areas {
    pub(super) fn of(size: Vec2, arrangement: Arrangement) -> Areas {
        let window = Rect::from_min_size(Pos2::ZERO, size);
        match (arrangement, Shape::of(size)) {
            (Arrangement::Page, _) | (Arrangement::Form, Shape::Tall) => Areas::column(window),
            (Arrangement::Play, Shape::Tall) => Areas::stacked(window, MIN_BELOW_BOARD),
            (Arrangement::Play | Arrangement::Form, _) => {
                Areas::beside(window, (size.x - 0.94 * size.y).clamp(280.0, 330.0))
            }
            (Arrangement::Study, Shape::Wide) => Areas::wide_study(window),
            (Arrangement::Study, Shape::Compact) => Areas::compact_study(window),
            (Arrangement::Study, Shape::Tall) => Areas::tall_study(window),
        }
    }

    fn column(rect: Rect) -> Areas {
        let (header, sidebar) = rect.split_top_bottom_at_y(HEADER_HEIGHT);
        Areas { board: None, header, sidebar, second: None, evaluation: None }
    }

    fn beside(window: Rect, sidebar: f32) -> Areas {
        let (board, column) = window.split_left_right_at_x((window.right() - sidebar).round());
        Areas { board: Some(board), ..Areas::column(column) }
    }

    fn stacked(window: Rect, below: f32) -> Areas {
        let column = Areas::column(window);
        let side = window.width().min(column.sidebar.height() - below).max(64.0).round();
        let (board, sidebar) = column.sidebar.split_top_bottom_at_y(HEADER_HEIGHT + side);
        Areas { board: Some(board), sidebar, ..column }
    }

    fn wide_study(window: Rect) -> Areas {
        let spare = window.width() - 0.92 * window.height();
        let areas = Areas::beside(window, (0.54 * spare).clamp(320.0, 480.0));
        let left = window.with_max_x(areas.sidebar.left());
        let (second, rest) = left.split_left_right_at_x((0.46 * spare).clamp(270.0, 440.0).round());
        let (board, evaluation) = rest.split_left_right_at_x(rest.right() - EVALUATION_BAR);
        Areas { board: Some(board), second: Some(second), evaluation: Some(evaluation), ..areas }
    }

    /// The tree lies below the board, unless the window is as low as a phone on its side.
    fn compact_study(window: Rect) -> Areas {
        let areas = Areas::beside(window, (0.36 * window.width()).clamp(300.0, 400.0));
        let left = window.with_max_x(areas.sidebar.left());
        let height = window.height();
        let (upper, second) = if height < 560.0 {
            (left, None)
        } else {
            let strip = (height - left.width()).clamp(0.25 * height, 0.4 * height);
            let (upper, lower) = left.split_top_bottom_at_y((height - strip).round());
            (upper, Some(lower))
        };
        let (board, evaluation) = upper.split_left_right_at_x(upper.right() - EVALUATION_BAR);
        Areas { board: Some(board), second, evaluation: Some(evaluation), ..areas }
    }

    /// A tablet has room for two panels below the board, and a phone for one.
    fn tall_study(window: Rect) -> Areas {
        let areas = Areas::stacked(window, MIN_BELOW_STUDY_BOARD.max(0.42 * window.height()));
        let below = areas.sidebar;
        let (evaluation, rest) = below.split_top_bottom_at_y(below.top() + EVALUATION_BAR);
        let areas = Areas { sidebar: rest, evaluation: Some(evaluation), ..areas };
        if rest.width() < 620.0 || rest.height() < 380.0 {
            return areas;
        }
        let (second, sidebar) = rest.split_left_right_at_x((0.46 * rest.width()).round());
        Areas { sidebar, second: Some(second), ..areas }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::vec2;

    use super::*;

    #[test]
    fn the_areas_cover_any_window_and_do_not_overlap() {
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..500 {
            let size = vec2(random.u32(360..2600) as f32, random.u32(360..1600) as f32);
            for arrangement in
                [Arrangement::Play, Arrangement::Form, Arrangement::Study, Arrangement::Page]
            {
                let it = Areas::of(size, arrangement);
                let parts = [it.board, Some(it.header), Some(it.sidebar), it.second, it.evaluation];
                let parts: Vec<Rect> = parts.into_iter().flatten().collect();
                let covered: f32 = parts.iter().map(Rect::area).sum();
                assert!((covered / (size.x * size.y) - 1.0).abs() < 1e-4, "{size:?} {it:?}");
                for (index, part) in parts.iter().enumerate() {
                    assert!(part.is_positive(), "{size:?} {it:?}");
                    let overlaps = |other: &Rect| part.intersect(*other).is_positive();
                    assert!(!parts[..index].iter().any(overlaps), "{size:?} {it:?}");
                }
            }
        }
    }

    #[test]
    fn a_study_has_its_second_panel_in_all_but_a_phone() {
        let second = |width, height| Areas::of(vec2(width, height), Arrangement::Study).second;
        assert!(second(360.0, 640.0).is_none() && second(640.0, 360.0).is_none());
        for (width, height) in [(800.0, 600.0), (1440.0, 900.0), (768.0, 1024.0)] {
            assert!(second(width, height).is_some(), "{width}x{height}");
        }
    }
}
