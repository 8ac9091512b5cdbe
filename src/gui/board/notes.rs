//! What the open record adds to the board: its next moves, its marks and its labels.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use tengen_records::Mark;
use tengen_rules::{Color, Point};

use super::{lens::STONE_HEIGHT, pen::Pen};
use crate::gui::{study::Open, theme};

const MAX_LABEL_LENGTH: usize = 4;

impl Pen<'_> {
    /// `explored` are further next moves, each with its share of the games.
    pub fn notes(&self, open: &Open, explored: &[(Point, f32)]) {
        let (tree, board, marks) =
            (open.tree(), open.snapshot.board(), open.tree().marks_at(open.node));
        let locate = |point: Point| self.lens.locate(open.shown(point));
        for &(point, share) in explored {
            self.disc(locate(point), 0.16 + 0.28 * share.sqrt(), theme::JADE.gamma_multiply(0.7));
        }
        for (rank, (color, played)) in
            tree.children(open.node).filter_map(|child| tree.play(child)).enumerate()
        {
            let Some(point) =
                played.point().filter(|&point| marks.iter().all(|mark| mark.0 != point))
            else {
                continue;
            };
            let radius = if rank == 0 { 0.19 } else { 0.14 };
            self.disc(
                locate(point),
                radius,
                if color == Color::Black { theme::ON_HONEY } else { Color32::WHITE },
            );
            self.ring(locate(point), radius, 0.025, self.ink);
        }
        for (point, mark) in marks {
            let (place, color) = match board.get(point) {
                Some(Color::Black) => (locate(point).with_z(STONE_HEIGHT * 0.85), theme::ON_SLATE),
                Some(Color::White) => (locate(point).with_z(STONE_HEIGHT * 0.85), theme::ON_HONEY),
                None => {
                    // It hides the lines, which would cross the mark.
                    self.disc(locate(point), 0.38, theme::UNDER_MARK);
                    (locate(point), theme::ON_HONEY)
                }
            };
            self.mark(place, &mark, color);
        }
    }

    fn mark(&self, place: Vec3, mark: &Mark, color: Color32) {
        match mark {
            Mark::Triangle => self.polygon(place, 0.27, 3, 0.055, color),
            Mark::Square => self.polygon(place, 0.27, 4, 0.055, color),
            Mark::Circle => self.ring(place, 0.23, 0.055, color),
            Mark::Cross => [0.18, -0.18]
                .map(|lean| Vec3::new(0.18, lean, 0.0))
                .into_iter()
                .for_each(|arm| self.stroke(place - arm, place + arm, 0.06, color)),
            Mark::Label(text) => {
                let text: String = text.chars().take(MAX_LABEL_LENGTH).collect();
                let width: f32 = text.chars().map(|c| if c.is_ascii() { 0.62 } else { 1.0 }).sum();
                self.label(place, &text, (0.74 / width).min(0.44), color);
            }
        }
    }
}
