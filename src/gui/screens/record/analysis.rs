//! The questions that can be put about the position on show, and the lines that answer them.

use std::time::Duration;

use bevy_egui::egui::{
    FontId, Ui,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use tengen_coach::{AnalysisMode, Line};
use tengen_engine::Attack;
use tengen_rules::{Color, Point};
use tengen_text::phrase;

use super::{Open, Page, frame};
use crate::gui::{
    coach::Plea,
    desk::Intent,
    study::Wish,
    theme,
    widgets::{self, Look},
};

const ROW_HEIGHT: f32 = 28.0;
const MOVES_START: f32 = 76.0;

pub fn show(ui: &mut Ui, page: &mut Page, open: &Open) {
    let (analysis, to_move) = (&page.coach.analysis, open.snapshot.to_move);
    questions(ui, page, to_move);
    if let Some(unfit) = analysis.unfit {
        widgets::card(ui, None, |ui| frame::paragraph(ui, page.say(unfit)));
    } else {
        let lines: &[Line] = analysis.findings.as_ref().map_or(&[], |found| &found.lines);
        status(ui, page, to_move);
        if let Some(chance) = lines.first().and_then(|line| line.chance) {
            let black =
                if to_move == Color::Black { chance } else { 1.0 - chance }.clamp(0.01, 0.99);
            let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 18.0));
            widgets::shares(
                ui,
                bar.shrink(1.0),
                &[(black, theme::SIDES[0]), (1.0 - black, theme::SIDES[2])],
            );
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            lines.iter().for_each(|line| row(ui, page, line, to_move));
        });
        if lines.iter().any(|line| line.moves.len() > 1) {
            widgets::caption(ui, page.say(phrase!("analysis-explained")));
        }
    }
    widgets::switch(ui, &mut page.settings.patterns, page.language.say(phrase!("patterns")));
}

fn questions(ui: &mut Ui, page: &mut Page, to_move: Color) {
    let asked = page.coach.analysis.question;
    let proof = |attack: Attack| match asked {
        AnalysisMode::Proof(under_way, _) if under_way == attack => asked,
        _ => AnalysisMode::Proof(attack, to_move),
    };
    let questions = [
        (AnalysisMode::BestLines, phrase!("ask-best-lines")),
        (AnalysisMode::Defences, phrase!("ask-defences")),
        (AnalysisMode::Balance, phrase!("ask-balance")),
        (proof(Attack::Vcf), phrase!("ask-fours")),
        (proof(Attack::Vct), phrase!("ask-threats")),
    ];
    let mut chosen = asked;
    if widgets::grid(
        ui,
        &mut chosen,
        &questions.map(|(question, name)| (question, page.say(name))),
        3,
    ) {
        // A second click on a proof asks it for whoever is to move now.
        let chosen = if let AnalysisMode::Proof(attack, _) = chosen {
            AnalysisMode::Proof(attack, to_move)
        } else {
            chosen
        };
        page.intents.push(Intent::Coach(Plea::Ask(chosen)));
    }
}

fn status(ui: &mut Ui, page: &mut Page, to_move: Color) {
    let analysis = &page.coach.analysis;
    let summary = analysis.findings.as_ref().map(|found| page.say(found.summary.clone()));
    // With no line to show, the summary is a sentence that says why.
    let is_figure = analysis.question == AnalysisMode::BestLines
        && analysis.findings.as_ref().is_none_or(|found| !found.lines.is_empty());
    let (text, button) = match analysis.running_since().map(|since| since.elapsed()) {
        Some(spent) => {
            page.next_change = Some(Duration::from_millis(u64::from(1005 - spent.subsec_millis())));
            (
                Some(phrase!("analysis-running", seconds = spent.as_secs())),
                Some((phrase!("import-stop"), true)),
            )
        }
        None if analysis.is_paused => {
            (Some(phrase!("analysis-stopped")), Some((phrase!("analysis-resume"), false)))
        }
        None => (is_figure.then(|| phrase!("turn-color", color = phrase!(to_move))), None),
    };
    if let Some(text) = summary.clone().filter(|_| is_figure).or(text.map(|text| page.say(text))) {
        let left = |ui: &mut Ui| {
            widgets::stone(ui, to_move, 16.0);
            widgets::line(ui, widgets::muted(text));
        };
        widgets::row(ui, 30.0, left, |ui| {
            button.into_iter().for_each(|(name, pauses)| {
                page.plead(ui, page.button(Look::Small, name), Plea::Pause(pauses))
            })
        });
    }
    summary
        .filter(|_| !is_figure)
        .into_iter()
        .for_each(|summary| widgets::card(ui, None, |ui| frame::paragraph(ui, summary)));
}

fn row(ui: &mut Ui, page: &mut Page, line: &Line, to_move: Color) {
    let moves = line.moves.iter().map(Point::to_string).collect::<Vec<String>>().join(" ");
    let figure = match (line.mate, line.chance) {
        (Some(plies @ 1..), _) => page.say(phrase!("analysis-wins-in", moves = (plies + 1) / 2)),
        (Some(plies), _) => page.say(phrase!("analysis-loses-in", moves = -plies / 2)),
        (None, Some(chance)) => format!("{:.0}%", 100.0 * chance),
        (None, None) => String::new(),
    };
    let response = widgets::list_row(ui, ROW_HEIGHT, &format!("{figure} {moves}"), false);
    let (rect, start) = (response.rect, if figure.is_empty() { 6.0 } else { MOVES_START });
    let figure = widgets::fitted(
        ui,
        widgets::strong(figure, theme::SMALL).color(page.colors.accent),
        MOVES_START - 8.0,
    );
    ui.painter().galley(
        rect.left_center() + vec2(6.0, -figure.size().y / 2.0),
        figure,
        page.colors.accent,
    );
    let mut job = LayoutJob::simple_singleline(
        moves,
        FontId::monospace(theme::SMALL + 0.5),
        page.colors.text,
    );
    job.wrap = TextWrapping::truncate_at_width(rect.width() - start - 4.0);
    let text = ui.painter().layout_job(job);
    ui.painter().galley(
        rect.left_center() + vec2(start, -text.size().y / 2.0),
        text,
        page.colors.text,
    );
    if response.hovered() || response.has_focus() {
        page.drafts.preview = Some((to_move, line.moves.clone()));
    }
    page.want_if(response.clicked(), Intent::Study(Wish::AddLine(line.moves.clone())));
}
