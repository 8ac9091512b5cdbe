//! Names on the board: of what stands there, of what a move would make, and of what makes a foul.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, FontId, Rect};
use tengen_coach::{Formation, MovePatterns, Pattern};
use tengen_rules::{Color, Point, Position};
use tengen_text::{Language, Phrase, phrase};

use super::{painter::BoardPainter, projection::STONE_HEIGHT};
use crate::gui::ui::{fonts, theme};

const PADDING: egui::Vec2 = egui::vec2(6.0, 2.5);
const NOTE_WIDTH: f32 = 400.0;

pub struct PatternLabels<'a> {
    pub painter: &'a BoardPainter<'a>,
    pub language: Language,
    pub position: &'a Position,
}

impl PatternLabels<'_> {
    pub fn explain(&self, pointed: Option<Point>, names_patterns: bool, shows_fouls: bool) {
        let is_explained = pointed.is_some_and(|point| {
            (shows_fouls && self.foul(point)) || (names_patterns && self.under_pointer(point))
        });
        if names_patterns && !is_explained {
            self.standing();
        }
    }

    /// The twos that are not open, and the dead lines, are named only when pointed at.
    fn standing(&self) {
        let mut formations = Color::BOTH.map(|color| Formation::all(self.position, color)).concat();
        formations.retain(|it| it.pattern >= Pattern::OpenTwo && it.pattern != Pattern::Five);
        formations.sort_by_key(|it| std::cmp::Reverse(it.pattern));
        for it in formations.iter().rev() {
            self.trace(it, tint(it.pattern));
        }
        let mut taken: Vec<Rect> = Vec::new();
        for it in formations.iter() {
            self.tag(it, &mut taken);
        }
    }

    /// Returns whether there was anything to say.
    fn foul(&self, point: Point) -> bool {
        let made = MovePatterns::by(self.position, Color::Black, point);
        let false_threes = made.formations.iter().filter(|it| it.pattern == Pattern::FalseThree);
        let mut lines: Vec<Phrase> = Vec::from_iter(
            made.foul.map(|foul| phrase!("foul-pointed", point = point, foul = phrase!(foul))),
        );
        for it in made.offenders() {
            self.trace(it, theme::VERMILION);
        }
        for three in false_threes {
            self.trace(three, theme::INDIGO);
            for bar in three.barred.iter() {
                self.painter.cross(self.painter.projection.locate(bar.0), 0.19);
            }
            lines.push(three.describe());
        }
        self.note(point, lines)
    }

    fn under_pointer(&self, point: Point) -> bool {
        let (to_move, mut lines): (Color, Vec<Phrase>) = (self.position.to_move(), Vec::new());
        if let Some(color) = self.position.board().get(point) {
            for formation in
                Formation::all(self.position, color).iter().filter(|it| it.stones.contains(&point))
            {
                self.trace(formation, tint(formation.pattern));
                lines.push(formation.describe());
            }
            return self.note(point, lines);
        }
        for color in [to_move, to_move.opponent()] {
            let made = MovePatterns::by(self.position, color, point);
            for it in made.formations.iter().filter(|_| color == to_move) {
                self.trace(it, tint(it.pattern));
            }
            let names = made.names.iter().map(|&name| phrase!(name));
            let names =
                names.reduce(|first, second| phrase!("pair", first = first, second = second));
            lines.extend(
                names.map(|names| phrase!("pattern-made", color = phrase!(color), names = names)),
            );
        }
        self.note(point, lines)
    }

    fn place(&self, point: Point) -> Vec3 {
        self.painter.projection.locate(point).with_z(STONE_HEIGHT * 0.85)
    }

    fn trace(&self, formation: &Formation, color: Color32) {
        for pair in formation.stones.windows(2) {
            self.painter.stroke(self.place(pair[0]), self.place(pair[1]), 0.075, color);
        }
        for &stone in formation.stones.iter() {
            self.painter.disc(self.place(stone), 0.11, color);
        }
    }

    /// Beyond one end, where it covers no stone and no other name if that can be.
    fn tag(&self, formation: &Formation, taken: &mut Vec<Rect>) {
        let [first, .., last] = formation.stones[..] else { return };
        let font = FontId::new(11.0, fonts::bold());
        let text = self.painter.egui.layout_no_wrap(
            self.language.say(formation.pattern),
            font,
            Color32::WHITE,
        );
        let beyond = |(end, other, cells): (Point, Point, f32)| {
            let size = text.size() + 2.0 * PADDING;
            let at = self.painter.at(self.place(end));
            let way = (at - self.painter.at(self.place(other))).normalized();
            Rect::from_center_size(
                at + way * cells * self.painter.cell(self.place(end)) + way * size / 2.0,
                size,
            )
        };
        let covered = |rect: &Rect| {
            let near = rect.expand(0.35 * self.painter.cell(self.place(first)));
            self.position
                .board()
                .stones()
                .filter(|stone| near.contains(self.painter.at(self.place(stone.0))))
                .count()
        };
        let spots = [0.5, 1.5, 2.5]
            .into_iter()
            .flat_map(|cells| [(last, first, cells), (first, last, cells)]);
        let free = spots.map(|spot| (spot.0, beyond(spot))).filter(|(_, rect)| {
            self.painter.egui.clip_rect().contains_rect(*rect)
                && !taken.iter().any(|other| other.intersects(*rect))
        });
        let Some((end, rect)) = free.min_by_key(|spot| covered(&spot.1)) else { return };
        let color = tint(formation.pattern);
        self.painter
            .egui
            .line_segment([self.painter.at(self.place(end)), rect.center()], (1.0, color));
        self.painter.egui.rect_filled(rect, 9, color);
        self.painter.egui.galley(rect.min + PADDING, text, Color32::WHITE);
        taken.push(rect);
    }

    /// At the top of the board, or at the bottom if the pointer is near, so that it hides none of the lines.
    fn note(&self, point: Point, lines: Vec<Phrase>) -> bool {
        let text: Vec<String> = lines.into_iter().map(|line| self.language.say(line)).collect();
        if text.is_empty() {
            return false;
        }
        let painter = &self.painter.egui;
        let font = FontId::proportional(theme::SMALL + 0.5);
        let text = painter.layout(text.join("\n"), font, theme::ON_SLATE, NOTE_WIDTH);
        let area = painter.clip_rect().shrink(14.0);
        let is_high = self.painter.at(self.place(point)).y < area.lerp_inside([0.0, 0.35]).y;
        let rect = if is_high { Align2::CENTER_BOTTOM } else { Align2::CENTER_TOP }
            .align_size_within_rect(text.size(), area);
        painter.rect_filled(rect.expand2(egui::vec2(11.0, 7.0)), theme::RADIUS, theme::ON_HONEY);
        painter.galley(rect.min, text, theme::ON_SLATE);
        true
    }
}

/// By how soon it must be answered.
fn tint(pattern: Pattern) -> Color32 {
    match pattern {
        _ if pattern >= Pattern::BrokenFour => theme::VERMILION,
        _ if pattern.is_live_three() => theme::AMBER,
        Pattern::OpenTwo => theme::JADE,
        _ => theme::INDIGO,
    }
}
