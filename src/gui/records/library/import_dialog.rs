//! What an import will assume, for the player to check before it starts.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Context, Ui},
};
use tengen_library::ImportOptions;
use tengen_records::{Loss, ReadWarning};
use tengen_rules::Rule;
use tengen_text::phrase;

use super::import::{ImportCommand, ImportPlan};
use crate::gui::{
    app::DrawSystems,
    records::{files::file_name, screen::choose_encoding},
    ui::{
        Canvas, Navigation, UiContext, show_beside_cancel, show_dialog, theme,
        widgets::{self, ButtonStyle},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(DrawSystems::Dialogs));
}

fn draw(mut canvas: Canvas, navigation: Res<Navigation>) {
    if let Some(state) = navigation.dialog::<ImportPlan>() {
        canvas.window(|context, cx| show(context, cx, state));
    }
}

fn show(context: &Context, cx: &mut UiContext, plan: &ImportPlan) {
    let title = phrase!("ask-import", name = file_name(&plan.path));
    show_dialog(context, cx, title, |ui, cx| {
        ui.add_space(theme::GAP);
        options(ui, cx, plan);
    });
}

fn options(ui: &mut Ui, cx: &mut UiContext, plan: &ImportPlan) {
    let mut options: ImportOptions = plan.options;
    widgets::legend(ui, cx.say(phrase!("record-rule")));
    widgets::grid(ui, &mut options.rule, &Rule::ALL.map(|rule| (rule, cx.say(rule))), 3);

    let preview = plan.preview.as_ref().and_then(|preview| preview.as_ref().ok());
    let in_use = options.encoding.or(preview.map(|preview| preview.encoding));
    options.encoding = choose_encoding(ui, cx, in_use).or(options.encoding);
    match &plan.preview {
        None => widgets::caption(ui, cx.say(phrase!("record-reading"))),
        Some(Err(why)) => widgets::caption(ui, cx.say(why.clone())),
        Some(Ok(preview)) => {
            if !preview.sample.is_empty() {
                let sample = phrase!("import-sample", text = preview.sample.as_str());
                widgets::caption(ui, cx.say(sample));
            }
            for warning in &preview.warnings {
                widgets::caption(ui, cx.say(warning));
            }
            if preview.warnings.iter().any(ReadWarning::is_about_encoding) {
                widgets::caption(ui, cx.say(Loss::DoubtfulText));
            }
        }
    }
    cx.send_if(options != plan.options, ImportCommand::Revise(options));

    let start = cx.button(ButtonStyle::Primary, phrase!("import-start")).enabled(preview.is_some());
    show_beside_cancel(ui, cx, start, ImportCommand::Start);
}
