//! Draws on the board through the projection, so that both views have every mark.

use std::{f32::consts::TAU, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext,
    egui::{self, Color32, FontId, Pos2, Shape, Stroke},
};
use tengen_rules::{Color, Point};

use super::{
    displayed::DisplayedBoard,
    move_input::MoveInput,
    pointer::Pointer,
    projection::{BoardProjection, STONE_HEIGHT},
    wood::Grain,
};
use crate::{
    gui::ui::{Layout, Navigation, fonts, theme},
    profile::{Settings, Wood},
};

const MAX_PREVIEW_MOVES: usize = 31;

/// Gives a feature's overlay the means to draw on the board.
#[derive(SystemParam)]
pub struct BoardCanvas<'w, 's> {
    egui: Single<'w, 's, &'static mut EguiContext>,
    projection: Res<'w, BoardProjection>,
    layout: Res<'w, Layout>,
    pointer: Res<'w, Pointer>,
    navigation: Res<'w, Navigation>,
    pub(super) displayed: ResMut<'w, DisplayedBoard>,
    pub(super) settings: Res<'w, Settings>,
    pub input: Res<'w, MoveInput>,
}

impl BoardCanvas<'_, '_> {
    pub fn painter(&mut self) -> BoardPainter<'_> {
        BoardPainter::new(self.egui.get_mut(), &self.projection, &self.layout, self.settings.board)
    }

    /// The point that is typed, or else the one under the pointer.
    pub fn pointed(&self) -> Option<Point> {
        let typed =
            self.input.typed.parse().ok().filter(|&point| self.projection.size().contains(point));
        typed.or(self.pointer.point(&self.projection)).filter(|_| !self.navigation.has_dialog())
    }

    /// Lays a line of play over the board, in place of the names of patterns.
    pub fn preview(&mut self, first: Color, line: &[Point]) {
        self.displayed.has_preview = true;
        self.painter().numbered_stones(first, line);
    }
}

pub struct BoardPainter<'a> {
    pub egui: egui::Painter,
    pub projection: &'a BoardProjection,
    pub zoom: f32,
    /// The grid's.
    pub ink: Color32,
}

impl<'a> BoardPainter<'a> {
    fn new(
        context: &egui::Context,
        projection: &'a BoardProjection,
        layout: &Layout,
        wood: Wood,
    ) -> BoardPainter<'a> {
        let [min, max] =
            [layout.board.min, layout.board.max].map(|at| (at / layout.zoom).to_array().into());
        let area = egui::Rect { min, max };
        let painter = egui::Painter::new(context.clone(), egui::LayerId::background(), area);
        BoardPainter { egui: painter, projection, zoom: layout.zoom, ink: Grain::of(wood).ink }
    }

    pub fn at(&self, place: Vec3) -> Pos2 {
        (self.projection.project(place) / self.zoom).to_array().into()
    }

    /// How long a cell is on the screen at this place.
    pub fn cell(&self, place: Vec3) -> f32 {
        self.at(place).distance(self.at(place + self.projection.camera.right() * 1.0))
    }

    /// Text that faces the viewer's side of the board, and leans as the board does.
    pub fn label(&self, place: Vec3, text: &str, height: f32, color: Color32) {
        let centre = self.at(place);
        let cell = self.cell(place);
        let font = FontId::new((height * cell).round().clamp(8.0, 64.0), fonts::bold());
        let mut galley = self.egui.layout_no_wrap(text.to_owned(), font, color);
        let middle = galley.size() / 2.0;
        let away = Vec3::Z.cross(*self.projection.camera.right());
        let up = (self.at(place + away * 0.1) - centre) / (0.1 * cell);
        // Squeezed any further, small glyphs would lose whole strokes.
        let up = egui::vec2(up.x, up.y.min(-0.8));
        if (up + egui::Vec2::Y).length() > 0.02 {
            let rows = Arc::make_mut(&mut galley).rows.iter_mut();
            for vertex in
                rows.flat_map(|row| &mut Arc::make_mut(&mut row.row).visuals.mesh.vertices)
            {
                vertex.pos = Pos2::new(vertex.pos.x, middle.y) + up * (middle.y - vertex.pos.y);
            }
        }
        self.egui.galley(centre - middle, galley, color);
    }

    fn circle(&self, centre: Vec3, radius: f32) -> Vec<Pos2> {
        let way = |step: u8| Vec2::from_angle(-TAU * f32::from(step) / 40.0).extend(0.0);
        (0..40).map(|step| self.at(centre + way(step) * radius)).collect()
    }

    pub fn ring(&self, centre: Vec3, radius: f32, width: f32, color: Color32) {
        let stroke = Stroke::new(width * self.cell(centre), color);
        self.egui.add(Shape::closed_line(self.circle(centre, radius), stroke));
    }

    pub fn cross(&self, centre: Vec3, reach: f32) {
        for arm in [Vec3::new(reach, reach, 0.0), Vec3::new(reach, -reach, 0.0)] {
            self.stroke(centre - arm, centre + arm, 0.095, theme::VERMILION);
        }
    }

    pub fn stroke(&self, from: Vec3, to: Vec3, width: f32, color: Color32) {
        let width = width * self.cell(from.midpoint(to));
        let ends = [self.at(from), self.at(to)];
        self.egui.line(ends.into(), Stroke::new(width, color));
        for end in ends {
            self.egui.circle_filled(end, width / 2.0, color);
        }
    }

    pub fn disc(&self, centre: Vec3, radius: f32, color: Color32) {
        self.egui.add(Shape::convex_polygon(self.circle(centre, radius), color, Stroke::NONE));
    }

    /// A move to make.
    pub fn target(&self, point: Point) {
        self.disc(self.projection.locate(point), 0.2, theme::JADE);
        self.ring(self.projection.locate(point), 0.38, 0.08, theme::JADE);
    }

    /// Numbered stones, the first of this colour.
    pub fn numbered_stones(&self, first: Color, line: &[Point]) {
        self.ringed_line(first, line, theme::JADE);
    }

    /// A bad move and what punishes it. It is not green, which marks a move to make.
    pub fn refutation(&self, first: Color, line: &[Point]) {
        self.ringed_line(first, line, theme::VERMILION);
    }

    fn ringed_line(&self, first: Color, line: &[Point], ring: Color32) {
        for (index, &point) in line.iter().take(MAX_PREVIEW_MOVES).enumerate() {
            let place = self.projection.locate(point).with_z(STONE_HEIGHT / 2.0);
            let (fill, ink) = match (first == Color::Black) == (index % 2 == 0) {
                true => (Color32::from_gray(26), theme::ON_SLATE),
                false => (Color32::from_gray(246), theme::ON_HONEY),
            };
            self.disc(place, 0.39, fill.gamma_multiply(0.94));
            self.ring(place, 0.4, if index == 0 { 0.1 } else { 0.045 }, ring);
            self.label(place, &(index + 1).to_string(), 0.4, ink);
        }
    }

    /// A regular polygon that stands on one of its sides.
    pub fn polygon(&self, centre: Vec3, radius: f32, sides: u8, width: f32, color: Color32) {
        let corner = |index: u8| {
            Vec2::from_angle(TAU * ((f32::from(index) + 0.5) / f32::from(sides) - 0.25))
        };
        let corners = (0..sides).map(|index| self.at(centre + corner(index).extend(0.0) * radius));
        self.egui.add(Shape::closed_line(
            corners.collect(),
            Stroke::new(width * self.cell(centre), color),
        ));
    }
}
