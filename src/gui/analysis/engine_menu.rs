//! The engine's menu: the question, the number of lines, and which engine answers.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use tengen_coach::AnalysisMode;
use tengen_engine::{Attack, MAX_LINES};
use tengen_rules::Color;
use tengen_text::{Phrase, phrase};

use super::{commands::AnalysisCommand, engine_lines::Analysis};
use crate::{
    gui::{
        app::DrawSystems,
        records::Records,
        ui::{
            Canvas, Navigate, Navigation, UiContext, show_dialog,
            widgets::{self, ButtonStyle},
        },
    },
    platform,
};

const USUAL_LINE_COUNTS: [u8; 6] = [1, 2, 4, 8, 16, 32];

/// The dialog.
pub struct EngineMenu;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(DrawSystems::Dialogs));
}

fn draw(
    mut canvas: Canvas,
    navigation: Res<Navigation>,
    records: Res<Records>,
    analysis: Res<Analysis>,
) {
    let (Some(EngineMenu), Some(open)) = (navigation.dialog::<EngineMenu>(), &records.open) else {
        return;
    };
    canvas.window(|context, cx| {
        show_dialog(context, cx, phrase!("analysis"), |ui, cx| {
            questions(ui, cx, &analysis, open.snapshot.to_move, false);
            line_count(ui, cx);
            if platform::CAN_RUN_ENGINES {
                analysers(ui, cx);
            }
            widgets::switch(ui, &mut cx.settings.patterns, cx.language.say(phrase!("patterns")));
            let done = cx.button(ButtonStyle::Primary, phrase!("analysis-done"));
            cx.show(ui, done, Navigate::CloseDialog);
        });
    });
}

/// What a question is called.
pub fn question_name(mode: AnalysisMode) -> Phrase {
    match mode {
        AnalysisMode::Defences => phrase!("ask-defences"),
        AnalysisMode::Balance => phrase!("ask-balance"),
        AnalysisMode::Proof(Attack::Vcf, _) => phrase!("ask-fours"),
        AnalysisMode::Proof(Attack::Vct, _) => phrase!("ask-threats"),
        AnalysisMode::FifthMoves(_) => phrase!("ask-fifth-moves"),
        _ => phrase!("ask-best-lines"),
    }
}

/// The choice of question. One row has only the short names of the proofs, and no fifth moves.
pub fn questions(
    ui: &mut Ui,
    cx: &mut UiContext,
    analysis: &Analysis,
    to_move: Color,
    is_one_row: bool,
) {
    let asked = analysis.question(cx.settings);
    let proof = |attack: Attack| match asked {
        AnalysisMode::Proof(under_way, _) if under_way == attack => asked,
        _ => AnalysisMode::Proof(attack, to_move),
    };
    let mut modes = vec![AnalysisMode::BestLines, AnalysisMode::Defences];
    modes.extend([proof(Attack::Vcf), proof(Attack::Vct), AnalysisMode::Balance]);
    if analysis.offers_fifth_moves() && !is_one_row {
        modes.push(AnalysisMode::FifthMoves(cx.settings.fifth_move_count()));
    }
    let name = |mode: AnalysisMode| match mode {
        AnalysisMode::Proof(Attack::Vcf, _) if is_one_row => "VCF".to_owned(),
        AnalysisMode::Proof(Attack::Vct, _) if is_one_row => "VCT".to_owned(),
        _ => cx.say(question_name(mode)),
    };
    let options: Vec<(AnalysisMode, String)> =
        modes.into_iter().map(|mode| (mode, name(mode))).collect();
    let mut chosen = asked;
    if widgets::grid(ui, &mut chosen, &options, if is_one_row { options.len() } else { 2 }) {
        // A second click on a proof starts it again for whoever is to move now.
        if let AnalysisMode::Proof(_, attacker) = &mut chosen {
            *attacker = to_move;
        }
        cx.send(AnalysisCommand::SetMode(chosen));
    }
}

/// A number between a minus and a plus. Returns it as the player leaves it, from 1 to `max`.
pub fn count_stepper(ui: &mut Ui, cx: &UiContext, name: Phrase, count: u8, max: u8) -> u8 {
    let steps = [cx.say(phrase!("analysis-fewer")), cx.say(phrase!("analysis-more"))];
    let step = widgets::stepper(ui, cx.say(name), count.to_string(), steps);
    count.saturating_add_signed(step as i8).clamp(1, max)
}

fn line_count(ui: &mut Ui, cx: &mut UiContext) {
    let count = cx.settings.analysis_line_count();
    let mut count = count_stepper(ui, cx, phrase!("analysis-line-count"), count, MAX_LINES as u8);
    widgets::choice(ui, &mut count, &USUAL_LINE_COUNTS.map(|count| (count, count.to_string())));
    cx.settings.analysis_lines = count;
}

fn analysers(ui: &mut Ui, cx: &mut UiContext) {
    widgets::legend(ui, cx.say(phrase!("analysis-engine")));
    let engines = &cx.settings.engines;
    let mut options: Vec<(Option<usize>, String)> = vec![(None, "Tengen".to_owned())];
    for (index, program) in engines.iter().enumerate() {
        options.push((Some(index), program.name.clone()));
    }
    let mut chosen = engines.iter().position(|program| program.name == cx.settings.analyser);
    let note = if engines.is_empty() {
        phrase!("analysis-engines-none")
    } else {
        phrase!("analysis-engines-explained")
    };
    if widgets::grid(ui, &mut chosen, &options, 2) {
        cx.settings.analyser = chosen.map(|index| engines[index].name.clone()).unwrap_or_default();
        cx.send(AnalysisCommand::Switch(true));
    }
    widgets::caption(ui, cx.say(note));
}
