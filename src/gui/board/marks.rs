//! The board's own marks: coordinates, numbers, the last move, fouls, the opening's zones and offers,
//! and the winning line.

use std::f32::consts::SQRT_2;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Color32};
use tengen_rules::{Color, FoulPolicy, Point, Reason, RequiredAction, Zone};

use super::{
    painter::{BoardCanvas, BoardPainter},
    pattern_labels::PatternLabels,
    projection::STONE_HEIGHT,
};
use crate::{
    game::{Board, MoveNumber, Outcome, StoneColor, StonePoint, Stones},
    gui::{
        app::{DrawSystems, Redraw},
        ui::{Locale, theme},
    },
    profile::{Settings, Wood},
};

const LINE_SECONDS: f32 = 0.35;
/// How far outside the grid the coordinates stand.
const LABEL_OFFSET: f32 = 0.8;

type StoneParts = (&'static StoneColor, &'static MoveNumber, &'static Transform);

pub fn plugin(app: &mut App) {
    let systems =
        (draw_marks.in_set(DrawSystems::BoardMarks), draw_labels.in_set(DrawSystems::BoardLabels));
    app.add_systems(EguiPrimaryContextPass, systems);
}

fn draw_marks(
    mut canvas: BoardCanvas,
    games: Query<(&Board, Option<&Stones>, Option<&Outcome>)>,
    stones: Query<StoneParts, With<StonePoint>>,
    mut redraw: ResMut<Redraw>,
) {
    let Some((board, played, outcome)) =
        canvas.displayed.game.and_then(|game| games.get(game).ok())
    else {
        return;
    };
    let moves = canvas.displayed.moves;
    let mode = canvas.displayed.mode;
    let Settings { coordinates, move_numbers, board: wood, .. } = *canvas.settings;
    let outcome = match outcome {
        _ if mode.is_past => None,
        Some(outcome) => Some(**outcome),
        None => board.outcome().filter(|_| canvas.displayed.is_static()),
    };
    let painter = canvas.painter();
    if coordinates {
        painter.coordinates();
    }
    let reason = outcome.map(|outcome| outcome.reason);
    match reason {
        Some(Reason::Five(from, to)) => {
            let seconds = mode.ended_at.map_or(LINE_SECONDS, |at| at.elapsed().as_secs_f32());
            let progress = (seconds / LINE_SECONDS).min(1.0);
            if progress < 1.0 {
                redraw.request_one();
            }
            painter.winning_line(from, to, 1.0 - (1.0 - progress).powi(2), move_numbers);
        }
        Some(Reason::Foul(point, _)) => {
            painter.cross(painter.projection.locate(point).with_z(STONE_HEIGHT), 0.26)
        }
        _ => {}
    }
    let is_decided = matches!(reason, Some(Reason::Five(..) | Reason::Foul(..)));
    for (color, number, transform) in
        stones.iter_many(played.into_iter().flat_map(|all| all.iter()))
    {
        if **number > moves {
            continue;
        }
        if wood == Wood::Plain && **color == Color::White {
            painter.ring(
                transform.translation + Vec3::Z * STONE_HEIGHT / 2.0,
                0.45,
                0.05,
                painter.ink,
            );
        }
        if **number > 0 {
            let shown_number = move_numbers.then_some(**number);
            painter.stone_marks(
                transform.translation,
                **color,
                shown_number,
                **number == moves && !is_decided,
            );
        }
    }
    if outcome.is_none() && !mode.is_past {
        painter.guides(board);
        if shows_fouls(board) && !mode.hides_fouls {
            for (point, _) in board.board().forbidden_points() {
                painter.cross(painter.projection.locate(point), 0.19);
            }
        }
    }
}

/// The ring round a move that is half made, and the names of patterns and fouls.
fn draw_labels(mut canvas: BoardCanvas, locale: Res<Locale>, boards: Query<&Board>) {
    let Some(board) = canvas.displayed.game.and_then(|game| boards.get(game).ok()) else { return };
    let mode = canvas.displayed.mode;
    let may_explain =
        mode.is_interactive && !mode.is_past && !mode.hides_fouls && !canvas.displayed.has_preview;
    let names_patterns = canvas.settings.patterns && !mode.hides_patterns;
    let language = locale.language(&canvas.settings);
    let pending = canvas.input.pending();
    let pointed = canvas.pointed();
    let painter = canvas.painter();
    if let Some(point) = pending.filter(|&point| painter.projection.size().contains(point)) {
        painter.ring(
            painter.projection.locate(point).with_z(STONE_HEIGHT / 2.0),
            0.52,
            0.05,
            theme::VERMILION,
        );
    }
    if may_explain {
        let labels = PatternLabels { painter: &painter, language, position: board };
        labels.explain(pointed, names_patterns, shows_fouls(board));
    }
}

/// Tournament fouls are for the players to see.
pub fn shows_fouls(board: &Board) -> bool {
    board.rules().rule.has_fouls(Color::Black) && board.rules().fouls != FoulPolicy::Claim
}

impl BoardPainter<'_> {
    /// A stone's number, and the ring of the last move.
    fn stone_marks(&self, place: Vec3, color: Color, number: Option<usize>, is_last: bool) {
        let top = place + Vec3::Z * STONE_HEIGHT * 0.85;
        let contrast = if color == Color::Black { theme::ON_SLATE } else { theme::ON_HONEY };
        if let Some(number) = number {
            self.label(top, &number.to_string(), if number < 100 { 0.42 } else { 0.33 }, contrast);
        }
        if is_last && number.is_some() {
            self.ring(top.with_z(top.z * 0.6), 0.44, 0.06, theme::VERMILION);
        } else if is_last {
            self.ring(top, 0.22, 0.06, contrast);
        }
    }

    /// Where the next stone must go, and the fifth moves on offer.
    fn guides(&self, board: &Board) {
        match board.game().to_act().action {
            RequiredAction::Place { zone: Zone::Within(0), .. } => {
                self.ring(Vec3::ZERO, 0.3, 0.05, self.ink)
            }
            RequiredAction::Place { zone: Zone::Within(reach), .. } => {
                self.zone(reach, theme::JADE)
            }
            RequiredAction::Place { zone: Zone::Outside(reach), .. } => {
                self.zone(reach, theme::VERMILION);
                let centre = self.projection.size().centre();
                let barred =
                    board.board().empty_points().filter(|point| point.distance(centre) <= reach);
                for point in barred {
                    self.cross(self.projection.locate(point), 0.1);
                }
            }
            _ => {}
        }
        for (letter, &offer) in ('A'..='Z').zip(board.game().offers()) {
            let place = self.projection.locate(offer).with_z(STONE_HEIGHT / 2.0);
            self.disc(place, 0.4, Color32::from_black_alpha(165));
            self.label(place, &letter.to_string(), 0.4, theme::ON_SLATE);
        }
    }

    fn zone(&self, reach: u8, color: Color32) {
        self.polygon(Vec3::ZERO, (f32::from(reach) + 0.5) * SQRT_2, 4, 0.07, color);
    }

    fn coordinates(&self) {
        let half = self.projection.half_grid();
        for line in 0..self.projection.size().lines() as u8 {
            let along = f32::from(line) - half;
            for outside in [-half - LABEL_OFFSET, half + LABEL_OFFSET] {
                self.label(
                    Vec3::new(along, outside, 0.0),
                    &char::from(b'a' + line).to_string(),
                    0.33,
                    self.ink,
                );
                self.label(Vec3::new(outside, along, 0.0), &(line + 1).to_string(), 0.33, self.ink);
            }
        }
    }

    /// With move numbers it is drawn only between them, so that they can still be read.
    fn winning_line(&self, from: Point, to: Point, progress: f32, has_numbers: bool) {
        let steps = f32::from(from.distance(to));
        let [start, end] =
            [from, to].map(|end| self.projection.locate(end).with_z(STONE_HEIGHT * 0.85));
        let part = |near: f32, far: f32| {
            let [near, far] =
                [near, far].map(|along| start.lerp(end, (along / steps).min(progress)));
            self.stroke(near, far, 0.15, theme::VERMILION);
        };
        if has_numbers {
            let gaps = (0..from.distance(to))
                .map(f32::from)
                .filter(|stone| stone + 0.36 < progress * steps);
            for stone in gaps {
                part(stone + 0.36, stone + 0.64);
            }
        } else {
            part(0.0, steps);
        }
    }
}
