//! The Analysis tab: the choice of what to search for, and the lines that were found.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{
    FontId, Ui,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use tengen_coach::{AnalysisMode, Line};
use tengen_engine::Attack;
use tengen_rules::{Color, Point};
use tengen_text::phrase;

use super::{AnalysisCommand, engine_lines::Analysis};
use crate::gui::{
    records::{OpenRecord, Pane, PaneAppExt, PaneCanvas, RecordCommand, Records},
    ui::{
        UiContext, sidebar, theme,
        widgets::{self, ButtonStyle},
    },
};

const ROW_HEIGHT: f32 = 28.0;
const MOVES_START: f32 = 76.0;

pub fn plugin(app: &mut App) {
    app.add_pane(Pane::Engine, draw);
}

fn draw(mut canvas: PaneCanvas, records: Res<Records>, mut analysis: ResMut<Analysis>) {
    let Some(open) = &records.open else { return };
    canvas.scrolling(Pane::Engine, |ui, cx| show(ui, cx, open, &mut analysis));
}

fn show(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord, analysis: &mut Analysis) {
    let to_move = open.snapshot.to_move;
    let mut preview = None;
    modes(ui, cx, analysis, to_move);
    if let Some(invalid) = analysis.invalid {
        widgets::card(ui, None, |ui| sidebar::paragraph(ui, cx.say(invalid)));
    } else {
        let lines: &[Line] = analysis.result.as_ref().map_or(&[], |found| &found.lines);
        status(ui, cx, analysis, to_move);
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
            for line in lines {
                if row(ui, cx, line) {
                    preview = Some(line.moves.clone());
                }
            }
        });
        if lines.iter().any(|line| line.moves.len() > 1) {
            widgets::caption(ui, cx.say(phrase!("analysis-explained")));
        }
    }
    analysis.preview = preview;
    widgets::switch(ui, &mut cx.settings.patterns, cx.language.say(phrase!("patterns")));
}

fn modes(ui: &mut Ui, cx: &mut UiContext, analysis: &Analysis, to_move: Color) {
    let asked = analysis.mode;
    let proof = |attack: Attack| match asked {
        AnalysisMode::Proof(under_way, _) if under_way == attack => asked,
        _ => AnalysisMode::Proof(attack, to_move),
    };
    let modes = [
        (AnalysisMode::BestLines, phrase!("ask-best-lines")),
        (AnalysisMode::Defences, phrase!("ask-defences")),
        (AnalysisMode::Balance, phrase!("ask-balance")),
        (proof(Attack::Vcf), phrase!("ask-fours")),
        (proof(Attack::Vct), phrase!("ask-threats")),
    ];
    let mut chosen = asked;
    if widgets::grid(ui, &mut chosen, &modes.map(|(mode, name)| (mode, cx.say(name))), 3) {
        // A second click on a proof starts it again for whoever is to move now.
        let chosen = if let AnalysisMode::Proof(attack, _) = chosen {
            AnalysisMode::Proof(attack, to_move)
        } else {
            chosen
        };
        cx.send(AnalysisCommand::SetMode(chosen));
    }
}

fn status(ui: &mut Ui, cx: &mut UiContext, analysis: &Analysis, to_move: Color) {
    let summary = analysis.result.as_ref().map(|found| cx.say(found.summary.clone()));
    // With no line to show, the summary is a sentence that says why.
    let is_figure = analysis.mode == AnalysisMode::BestLines
        && analysis.result.as_ref().is_none_or(|found| !found.lines.is_empty());
    let (text, button) = match analysis.running_since().map(|since| since.elapsed()) {
        Some(spent) => {
            cx.redraw_in(Duration::from_millis(u64::from(1005 - spent.subsec_millis())));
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
    if let Some(text) = summary.clone().filter(|_| is_figure).or(text.map(|text| cx.say(text))) {
        let left = |ui: &mut Ui| {
            widgets::stone(ui, to_move, 16.0);
            widgets::line(ui, widgets::muted(text));
        };
        widgets::row(ui, 30.0, left, |ui| {
            if let Some((name, pauses)) = button {
                cx.show(ui, cx.button(ButtonStyle::Small, name), AnalysisCommand::Pause(pauses));
            }
        });
    }
    if let Some(summary) = summary.filter(|_| !is_figure) {
        widgets::card(ui, None, |ui| sidebar::paragraph(ui, summary));
    }
}

/// Returns whether the pointer or the focus rests on it.
fn row(ui: &mut Ui, cx: &mut UiContext, line: &Line) -> bool {
    let moves = line.moves.iter().map(Point::to_string).collect::<Vec<String>>().join(" ");
    let figure = match (line.mate, line.chance) {
        (Some(plies @ 1..), _) => cx.say(phrase!("analysis-wins-in", moves = (plies + 1) / 2)),
        (Some(plies), _) => cx.say(phrase!("analysis-loses-in", moves = -plies / 2)),
        (None, Some(chance)) => format!("{:.0}%", 100.0 * chance),
        (None, None) => String::new(),
    };
    let response = widgets::list_row(ui, ROW_HEIGHT, &format!("{figure} {moves}"), false);
    let rect = response.rect;
    let start = if figure.is_empty() { 6.0 } else { MOVES_START };
    let figure = widgets::fitted(
        ui,
        widgets::strong(figure, theme::SMALL).color(cx.colors.accent),
        MOVES_START - 8.0,
    );
    ui.painter().galley(
        rect.left_center() + vec2(6.0, -figure.size().y / 2.0),
        figure,
        cx.colors.accent,
    );
    let mut job =
        LayoutJob::simple_singleline(moves, FontId::monospace(theme::SMALL + 0.5), cx.colors.text);
    job.wrap = TextWrapping::truncate_at_width(rect.width() - start - 4.0);
    let text = ui.painter().layout_job(job);
    ui.painter().galley(
        rect.left_center() + vec2(start, -text.size().y / 2.0),
        text,
        cx.colors.text,
    );
    cx.send_if(response.clicked(), RecordCommand::AddLine(line.moves.clone()));
    response.hovered() || response.has_focus()
}
