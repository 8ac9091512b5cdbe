//! Draws on the board through the lens, so that both views have every mark.

use std::{f32::consts::TAU, sync::Arc};

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, FontId, Pos2, Shape, Stroke};

use super::{Grain, Lens};
use crate::{
    gui::{Layout, fonts, theme},
    profile::Wood,
};

pub struct Pen<'a> {
    pub painter: egui::Painter,
    pub lens: &'a Lens,
    pub zoom: f32,
    /// The grid's.
    pub ink: Color32,
}

impl<'a> Pen<'a> {
    pub fn new(context: &egui::Context, lens: &'a Lens, layout: &Layout, timber: Wood) -> Pen<'a> {
        let area =
            egui::Rect::from_min_size(Pos2::ZERO, (layout.area / layout.zoom).to_array().into());
        let painter = egui::Painter::new(context.clone(), egui::LayerId::background(), area);
        Pen { painter, lens, zoom: layout.zoom, ink: Grain::of(timber).ink }
    }

    pub fn at(&self, place: Vec3) -> Pos2 {
        (self.lens.project(place) / self.zoom).to_array().into()
    }

    /// How long a cell is on the screen at this place.
    pub fn cell(&self, place: Vec3) -> f32 {
        self.at(place).distance(self.at(place + self.lens.camera.right() * 1.0))
    }

    /// Text that faces the viewer's side of the board, and leans as the board does.
    pub fn label(&self, place: Vec3, text: &str, height: f32, color: Color32) {
        let (centre, cell) = (self.at(place), self.cell(place));
        let font = FontId::new((height * cell).round().clamp(8.0, 64.0), fonts::bold());
        let mut galley = self.painter.layout_no_wrap(text.to_owned(), font, color);
        let middle = galley.size() / 2.0;
        let away = Vec3::Z.cross(*self.lens.camera.right());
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
        self.painter.galley(centre - middle, galley, color);
    }

    fn circle(&self, centre: Vec3, radius: f32) -> Vec<Pos2> {
        let way = |step: u8| Vec2::from_angle(-TAU * f32::from(step) / 40.0).extend(0.0);
        (0..40).map(|step| self.at(centre + way(step) * radius)).collect()
    }

    pub fn ring(&self, centre: Vec3, radius: f32, width: f32, color: Color32) {
        let stroke = Stroke::new(width * self.cell(centre), color);
        self.painter.add(Shape::closed_line(self.circle(centre, radius), stroke));
    }

    pub fn cross(&self, centre: Vec3, reach: f32) {
        for arm in [Vec3::new(reach, reach, 0.0), Vec3::new(reach, -reach, 0.0)] {
            self.stroke(centre - arm, centre + arm, 0.095, theme::VERMILION);
        }
    }

    pub fn stroke(&self, from: Vec3, to: Vec3, width: f32, color: Color32) {
        let (width, ends) = (width * self.cell(from.midpoint(to)), [self.at(from), self.at(to)]);
        self.painter.line(ends.into(), Stroke::new(width, color));
        for end in ends {
            self.painter.circle_filled(end, width / 2.0, color);
        }
    }

    pub fn disc(&self, centre: Vec3, radius: f32, color: Color32) {
        self.painter.add(Shape::convex_polygon(self.circle(centre, radius), color, Stroke::NONE));
    }

    /// A regular polygon that stands on one of its sides.
    pub fn polygon(&self, centre: Vec3, radius: f32, sides: u8, width: f32, color: Color32) {
        let corner = |index: u8| {
            Vec2::from_angle(TAU * ((f32::from(index) + 0.5) / f32::from(sides) - 0.25))
        };
        let corners = (0..sides).map(|index| self.at(centre + corner(index).extend(0.0) * radius));
        self.painter.add(Shape::closed_line(
            corners.collect(),
            Stroke::new(width * self.cell(centre), color),
        ));
    }
}
