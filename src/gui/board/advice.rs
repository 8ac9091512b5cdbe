//! What the coach adds to the board: candidates, lines in preview, verdicts, hints and patterns.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui::Color32};
use tengen_coach::{AnalysisResult, ReviewedMove};
use tengen_rules::{Color, Point};

use super::{
    Lens, lens::STONE_HEIGHT, marks::shows_fouls, patterns::Namer, pen::Pen, shown::Shown,
};
use crate::{
    game::{Board, LiveStatus, Outcome},
    gui::{
        Layout,
        coach::{Coach, Danger, Drill, Stage},
        desk::{Desk, Drafts, Screen},
        input::Pointer,
        study::{Open, Study, StudyTab, is_asking},
        theme,
    },
    profile::Settings,
};

const MAX_PREVIEW_MOVES: usize = 31;

pub fn draw_advice(
    mut contexts: EguiContexts,
    (shown, lens, layout, pointer): (Res<Shown>, Res<Lens>, Res<Layout>, Res<Pointer>),
    (settings, desk, drafts, screen): (Res<Settings>, Res<Desk>, Res<Drafts>, Res<State<Screen>>),
    (study, coach): (Res<Study>, Res<Coach>),
    games: Query<(&Board, Option<&LiveStatus>, Has<Outcome>)>,
) -> Result {
    let Some((board, standing, is_over)) = shown.game.and_then(|game| games.get(game).ok()) else {
        return Ok(());
    };
    let pen = Pen::new(contexts.ctx_mut()?, &lens, &layout, settings.board);
    let is_on_board = |point: &Point| point.column().max(point.row()) < lens.size().lines();
    let typed = desk.typed.parse().ok().filter(is_on_board);
    let pointed = typed.or(pointer.point(&lens)).filter(|_| !is_asking(&desk, &study));
    if let Some((color, line)) = &drafts.preview {
        pen.preview(*color, line);
        return Ok(());
    }
    let mut may_explain = desk.cursor.is_none();
    let mut is_unaided =
        desk.is_online() && !is_over && standing.is_some_and(|it| !it.status.allows_hints);
    match (screen.get(), &study.open, &coach.drill) {
        (Screen::Study, Some(open), _) => {
            if let Some(findings) = &coach.analysis.findings {
                match findings
                    .lines
                    .iter()
                    .find(|line| Some(line.moves[0]) == pointed && line.moves.len() > 1)
                {
                    Some(line) => {
                        pen.preview(board.to_move(), &line.moves);
                        return Ok(());
                    }
                    None => pen.candidates(findings),
                }
            }
            let reviewing =
                coach.reviewing.as_ref().filter(|_| drafts.study_tab == StudyTab::Review);
            reviewing
                .and_then(|it| it.at(open.node))
                .into_iter()
                .for_each(|(_, judged)| pen.verdict(open, judged));
        }
        (Screen::Drill, _, Some(drill)) => {
            pen.drill(drill);
            may_explain = !drill.hides_fouls();
            is_unaided = drill.is_open_puzzle();
        }
        (Screen::Game, ..) => {
            if let Some((point, Danger::Win(win))) =
                desk.unconfirmed.and_then(|point| Some((point, coach.guard.danger(point)?)))
            {
                pen.preview(board.to_move(), &[&[point], &win.line[..]].concat());
            }
        }
        _ => may_explain = false,
    }
    if may_explain {
        let namer = Namer { pen: &pen, language: desk.language(&settings), position: board };
        namer.explain(pointed, settings.patterns && !is_unaided, shows_fouls(board));
    }
    Ok(())
}

impl Pen<'_> {
    /// Numbered stones, the first of this colour.
    fn preview(&self, first: Color, line: &[Point]) {
        for (index, &point) in line.iter().take(MAX_PREVIEW_MOVES).enumerate() {
            let place = self.lens.locate(point).with_z(STONE_HEIGHT / 2.0);
            let (fill, ink) = match (first == Color::Black) == (index % 2 == 0) {
                true => (Color32::from_gray(26), theme::ON_SLATE),
                false => (Color32::from_gray(246), theme::ON_HONEY),
            };
            self.disc(place, 0.39, fill.gamma_multiply(0.94));
            self.ring(place, 0.4, if index == 0 { 0.1 } else { 0.045 }, theme::JADE);
            self.label(place, &(index + 1).to_string(), 0.4, ink);
        }
    }

    fn candidates(&self, findings: &AnalysisResult) {
        for (rank, line) in findings.lines.iter().enumerate() {
            let Some(chance) = line.chance else {
                self.target(line.moves[0]);
                continue;
            };
            let place = self.lens.locate(line.moves[0]);
            self.disc(place, 0.42, if rank == 0 { theme::JADE } else { theme::INDIGO });
            if rank == 0 {
                self.ring(place, 0.44, 0.06, Color32::WHITE);
            }
            self.label(
                place,
                &format!("{:.0}", (100.0 * chance).clamp(1.0, 99.0)),
                0.38,
                Color32::WHITE,
            );
        }
    }

    fn verdict(&self, open: &Open, judged: &ReviewedMove) {
        judged.better.first().into_iter().for_each(|&better| self.target(open.shown(better)));
        let (Some(played), Some(verdict)) = (judged.played.point(), judged.bad_verdict()) else {
            return;
        };
        let (color, sign) = theme::badge(verdict);
        let corner = self.lens.locate(open.shown(played)) + Vec3::new(0.36, 0.36, STONE_HEIGHT);
        self.disc(corner, 0.27, color);
        self.label(corner, sign, 0.32, Color32::WHITE);
    }

    fn drill(&self, drill: &Drill) {
        match &drill.stage {
            Stage::Wrong(slip) => self.preview(drill.shown.to_move(), &slip.line),
            _ if drill.hints > 1 && drill.takes_clicks() => self.target(drill.exercise.key),
            _ => {}
        }
    }
}
