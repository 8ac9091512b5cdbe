//! The review: the course of the game, the move on show in words, and the moments that mattered.

use bevy_egui::egui::{Align2, Color32, FontId, Pos2, Sense, Ui, vec2};
use egui_phosphor::regular as icon;
use tengen_coach::{MoveList, MoveVerdict, Review, ReviewedMove};
use tengen_rules::{Color, Point};
use tengen_text::phrase;

use super::{Open, Page, frame, moves};
use crate::gui::{
    coach::{Plea, Reviewing, Supply},
    desk::Intent,
    fonts,
    study::Wish,
    theme,
    widgets::{self, Chart, Look},
};

const CHART_HEIGHT: f32 = 76.0;
const ROW_HEIGHT: f32 = 28.0;

pub fn show(ui: &mut Ui, page: &mut Page, open: &Open) {
    let Some(reviewing) = &page.coach.reviewing else { return };
    match (&reviewing.score, &reviewing.review) {
        (Err(why), _) => widgets::card(ui, None, |ui| frame::paragraph(ui, page.say(why.clone()))),
        (Ok(score), None) => under_way(ui, page, reviewing, score),
        (Ok(score), Some(review)) => {
            chart(ui, page, open, reviewing, review);
            accuracy(ui, page, review);
            match reviewing.at(open.node) {
                Some((index, judged)) => comment(ui, page, open, index, judged),
                None if open.snapshot.moves == 0 => {}
                None => page.plead(
                    ui,
                    page.button(Look::Plain, phrase!("review-this-line")),
                    Plea::Review,
                ),
            }
            if reviewing.new_puzzles > 0 && !page.desk.is_online() {
                let text = phrase!("review-new-puzzles", count = reviewing.new_puzzles);
                page.plead(
                    ui,
                    page.button(Look::Entry, text).icon(icon::PUZZLE_PIECE),
                    Plea::Puzzle(Supply::Due),
                );
            }
            moments(ui, page, open, reviewing, review);
            score.shortfall().into_iter().for_each(|note| widgets::caption(ui, page.say(note)));
        }
    }
}

fn under_way(ui: &mut Ui, page: &mut Page, reviewing: &Reviewing, score: &MoveList) {
    if !reviewing.is_running() {
        return page.plead(
            ui,
            page.button(Look::Primary, phrase!("review-this-line")),
            Plea::Review,
        );
    }
    let (done, total) = (reviewing.done, score.moves().len());
    let text = widgets::muted(page.say(phrase!("review-progress", done = done, total = total)));
    widgets::card(ui, None, |ui| {
        let cancel = |ui: &mut Ui| {
            page.plead(ui, page.button(Look::Small, phrase!("cancel")), Plea::CancelReview)
        };
        widgets::row(ui, 30.0, |ui| _ = widgets::line(ui, text), cancel);
        widgets::progress(ui, done as f32 / total as f32);
    });
}

/// Each with its index and its verdict.
fn slips(review: &Review) -> impl Iterator<Item = (usize, &ReviewedMove, MoveVerdict)> {
    review.moves.iter().enumerate().filter_map(|(index, it)| Some((index, it, it.bad_verdict()?)))
}

/// Black's share of the chances fills it from below. It begins where the opening rule ends.
fn chart(ui: &mut Ui, page: &mut Page, open: &Open, reviewing: &Reviewing, review: &Review) {
    let values: Vec<f32> = review.moves.iter().filter_map(ReviewedMove::black_chance).collect();
    // One figure makes no curve, and a bare chart would read as a win for White.
    if values.len() < 2 {
        return;
    }
    let first = review.moves.len() - values.len();
    let radius = |verdict: MoveVerdict| match verdict {
        MoveVerdict::Good | MoveVerdict::Inaccuracy => 2.0,
        MoveVerdict::Mistake => 3.25,
        MoveVerdict::Blunder | MoveVerdict::MissedWin => 4.5,
    };
    let dots: Vec<(usize, Color32, f32)> = slips(review)
        .map(|(index, _, verdict)| (index - first, theme::badge(verdict).0, radius(verdict)))
        .collect();
    let name = page.say(phrase!("review-chances"));
    let cursor = reviewing.at(open.node).and_then(|(index, _)| index.checked_sub(first));
    let chart = Chart {
        name,
        values: &values,
        fills: [theme::SIDES[2], theme::SIDES[0]],
        dots: &dots,
        cursor,
    };
    let clicked = chart.show(ui, CHART_HEIGHT).filter(|&index| Some(index) != cursor);
    page.intents.extend(
        clicked
            .and_then(|index| reviewing.nodes().get(first + index))
            .map(|&node| Intent::Study(Wish::Go(node))),
    );
}

fn accuracy(ui: &mut Ui, page: &Page, review: &Review) {
    let name = widgets::muted(page.say(phrase!("review-accuracy")));
    widgets::row(
        ui,
        20.0,
        |ui| _ = widgets::line(ui, name),
        |ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            for color in [Color::White, Color::Black] {
                let figure = review
                    .accuracy(color)
                    .map_or("–".to_owned(), |percent| format!("{percent:.0}%"));
                ui.label(widgets::strong(figure, theme::BODY));
                widgets::stone(ui, color, 16.0);
                ui.add_space(theme::GAP);
            }
        },
    );
}

fn badge(ui: &Ui, centre: Pos2, verdict: MoveVerdict) {
    let (color, sign) = theme::badge(verdict);
    ui.painter().circle_filled(centre, 10.0, color);
    ui.painter().text(
        centre,
        Align2::CENTER_CENTER,
        sign,
        FontId::new(11.0, fonts::bold()),
        Color32::WHITE,
    );
}

fn comment(ui: &mut Ui, page: &mut Page, open: &Open, index: usize, judged: &ReviewedMove) {
    widgets::card(ui, judged.bad_verdict().map(|verdict| theme::badge(verdict).0), |ui| {
        if let Some(verdict) = judged.verdict {
            ui.horizontal(|ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(20.0, 20.0), Sense::hover());
                badge(ui, rect.center(), verdict);
                ui.label(widgets::strong(page.say(verdict), theme::BODY));
            });
        }
        frame::paragraph(ui, page.say(judged.sentence(open.symmetry)));
        if judged.bad_verdict().is_none() {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            page.plead(ui, page.button(Look::Small, phrase!("review-retry")), Plea::Retry(index));
            let shown = |line: &[Point]| {
                Wish::AddLine(line.iter().map(|&point| open.shown(point)).collect())
            };
            let (name, wishes) = match (&judged.allows, judged.misses) {
                (Some(win), None) => (phrase!("review-show-loss"), vec![shown(&win.line)]),
                _ if judged.better.is_empty() => return,
                _ => (phrase!("review-show-better"), vec![Wish::Step(-1), shown(&judged.better)]),
            };
            if page.button(Look::Small, name).show(ui) {
                page.intents.extend(wishes.into_iter().map(Intent::Study));
            }
        });
    });
}

fn moments(ui: &mut Ui, page: &mut Page, open: &Open, reviewing: &Reviewing, review: &Review) {
    if review.moves.iter().all(|it| it.verdict.is_none()) {
        return;
    }
    if slips(review).next().is_none() {
        return widgets::caption(ui, page.say(phrase!("review-flawless")));
    }
    let turning_point = review.turning_point();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, slip, verdict) in slips(review) {
            let (node, played) =
                (reviewing.nodes()[index], moves::name(page, open.shown_move(slip.played)));
            let is_turn = Some(index) == turning_point;
            let remark = page.say(if is_turn { phrase!("review-turn") } else { verdict.into() });
            let response = widgets::list_row(
                ui,
                ROW_HEIGHT,
                &format!("{}. {played}, {remark}", index + 1),
                node == open.node,
            );
            let (at, painter, colors) =
                (|x: f32| response.rect.left_center() + vec2(x, 0.0), ui.painter(), page.colors);
            let small = FontId::proportional(theme::SMALL);
            painter.text(at(26.0), Align2::RIGHT_CENTER, index + 1, small, colors.muted);
            widgets::paint_stone(painter, at(39.0), 6.0, slip.color());
            painter.text(
                at(51.0),
                Align2::LEFT_CENTER,
                played,
                FontId::monospace(theme::BODY),
                colors.text,
            );
            badge(ui, at(104.0), verdict);
            let ink = if is_turn { colors.accent } else { colors.muted };
            let remark = widgets::fitted(
                ui,
                widgets::muted(remark).color(ink),
                response.rect.width() - 122.0,
            );
            painter.galley(at(120.0) - vec2(0.0, remark.size().y / 2.0), remark, ink);
            page.want_if(response.clicked(), Intent::Study(Wish::Go(node)));
        }
    });
    page.plead(
        ui,
        page.button(Look::Plain, phrase!("review-annotate")).icon(icon::NOTE_PENCIL),
        Plea::Annotate,
    );
}
