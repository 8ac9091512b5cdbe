//! Coordinates, numbers, the last move, fouls, the opening's zones and offers, hints and the winning line.

use std::f32::consts::SQRT_2;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui::Color32};
use tengen_engine::Hint;
use tengen_rules::{Color, FoulPolicy, Point, Reason, RequiredAction, Zone};

use super::{Lens, lens::STONE_HEIGHT, pen::Pen, shown::Shown};
use crate::{
    game::{Board, MoveNumber, Outcome, StoneColor, StonePoint, Stones},
    gui::{
        Layout,
        coach::Coach,
        desk::{Desk, Screen, Tip},
        frames::Frames,
        study::Study,
        theme,
    },
    profile::{Settings, Wood},
};

const LINE_SECONDS: f32 = 0.35;
/// How far outside the grid the coordinates stand.
const LABEL_OFFSET: f32 = 0.8;

pub fn draw_marks(
    mut contexts: EguiContexts,
    (shown, lens, layout, settings, desk): (
        Res<Shown>,
        Res<Lens>,
        Res<Layout>,
        Res<Settings>,
        Res<Desk>,
    ),
    (study, coach, screen): (Res<Study>, Res<Coach>, Res<State<Screen>>),
    games: Query<(&Board, Option<&Stones>, Option<&Outcome>)>,
    stones: Query<(&StoneColor, &MoveNumber, &Transform), With<StonePoint>>,
    mut frames: ResMut<Frames>,
) -> Result {
    let Some((board, played, outcome)) = shown.game.and_then(|game| games.get(game).ok()) else {
        return Ok(());
    };
    let pen = Pen::new(contexts.ctx_mut()?, &lens, &layout, settings.board);
    if settings.coordinates {
        pen.coordinates();
    }

    let open = study.open.as_ref().filter(|_| *screen.get() == Screen::Study);
    let drill = coach.drill.as_ref().filter(|_| *screen.get() == Screen::Drill);
    // A picture has no referee to end it.
    let outcome = outcome
        .map(|outcome| **outcome)
        .or(board.outcome().filter(|_| open.is_some() || drill.is_some()))
        .filter(|_| desk.cursor.is_none());
    match outcome.map(|outcome| outcome.reason) {
        Some(Reason::Five(from, to)) => {
            let progress =
                desk.ended_at.map_or(1.0, |at| at.elapsed().as_secs_f32() / LINE_SECONDS).min(1.0);
            if progress < 1.0 {
                frames.one_more();
            }
            pen.winning_line(from, to, 1.0 - (1.0 - progress).powi(2), settings.move_numbers);
        }
        Some(Reason::Foul(point, _)) => pen.cross(lens.locate(point).with_z(STONE_HEIGHT), 0.26),
        _ => {}
    }
    let is_decided = outcome
        .is_some_and(|outcome| matches!(outcome.reason, Reason::Five(..) | Reason::Foul(..)));
    for (color, number, transform) in stones
        .iter_many(played.into_iter().flat_map(|all| all.iter()))
        .filter(|stone| **stone.1 <= shown.moves)
    {
        if settings.board == Wood::Plain && **color == Color::White {
            pen.ring(transform.translation + Vec3::Z * STONE_HEIGHT / 2.0, 0.45, 0.05, pen.ink);
        }
        if **number == 0 {
            continue;
        }
        let top = transform.translation + Vec3::Z * STONE_HEIGHT * 0.85;
        let contrast = if **color == Color::Black { theme::ON_SLATE } else { theme::ON_HONEY };
        let is_last = **number == shown.moves && !is_decided;
        if settings.move_numbers {
            pen.label(top, &number.to_string(), if **number < 100 { 0.42 } else { 0.33 }, contrast);
        }
        match (is_last, settings.move_numbers) {
            (true, true) => pen.ring(top.with_z(top.z * 0.6), 0.44, 0.06, theme::VERMILION),
            (true, false) => pen.ring(top, 0.22, 0.06, contrast),
            (false, _) => {}
        }
    }
    if outcome.is_none() && desk.cursor.is_none() {
        pen.guides(board);
        if shows_fouls(board) && !drill.is_some_and(|drill| drill.hides_fouls()) {
            board
                .board()
                .forbidden_points()
                .for_each(|(point, _)| pen.cross(lens.locate(point), 0.19));
        }
        if let Some(Tip::Found { hint, .. }) = &desk.tip {
            pen.hint(hint);
        }
    }
    open.into_iter().for_each(|open| pen.notes(open, &study.explorer.shares()));
    if let Some(point) = desk.pending().filter(|&point| lens.size().contains(point)) {
        pen.ring(lens.locate(point).with_z(STONE_HEIGHT / 2.0), 0.52, 0.05, theme::VERMILION);
    }
    Ok(())
}

/// Tournament fouls are for the players to see.
pub fn shows_fouls(board: &Board) -> bool {
    board.rules().rule.has_fouls(Color::Black) && board.rules().fouls != FoulPolicy::Claim
}

impl Pen<'_> {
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
                let centre = self.lens.size().centre();
                let barred =
                    board.board().empty_points().filter(|point| point.distance(centre) <= reach);
                barred.for_each(|point| self.cross(self.lens.locate(point), 0.1));
            }
            _ => {}
        }
        for (letter, &offer) in ('A'..='Z').zip(board.game().offers()) {
            let place = self.lens.locate(offer).with_z(STONE_HEIGHT / 2.0);
            self.disc(place, 0.4, Color32::from_black_alpha(165));
            self.label(place, &letter.to_string(), 0.4, theme::ON_SLATE);
        }
    }

    fn zone(&self, reach: u8, color: Color32) {
        self.polygon(Vec3::ZERO, (f32::from(reach) + 0.5) * SQRT_2, 4, 0.07, color);
    }

    /// A move to make.
    pub fn target(&self, point: Point) {
        self.disc(self.lens.locate(point), 0.2, theme::JADE);
        self.ring(self.lens.locate(point), 0.38, 0.08, theme::JADE);
    }

    /// The move, and a ring round each stone of the threats that it makes or answers.
    fn hint(&self, hint: &Hint) {
        self.target(hint.point);
        for &stone in &hint.stones {
            self.ring(self.lens.locate(stone).with_z(STONE_HEIGHT / 2.0), 0.46, 0.08, theme::JADE);
        }
    }

    fn coordinates(&self) {
        let half = self.lens.half_grid();
        for line in 0..self.lens.size().lines() as u8 {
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
        let [start, end] = [from, to].map(|end| self.lens.locate(end).with_z(STONE_HEIGHT * 0.85));
        let part = |near: f32, far: f32| {
            let [near, far] =
                [near, far].map(|along| start.lerp(end, (along / steps).min(progress)));
            self.stroke(near, far, 0.15, theme::VERMILION);
        };
        if has_numbers {
            let gaps = (0..from.distance(to))
                .map(f32::from)
                .filter(|stone| stone + 0.36 < progress * steps);
            gaps.for_each(|stone| part(stone + 0.36, stone + 0.64));
        } else {
            part(0.0, steps);
        }
    }
}
