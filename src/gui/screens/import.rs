//! What an import will assume, for the player to check before it starts.

use bevy_egui::egui::Ui;
use tengen_library::ImportOptions;
use tengen_records::{Loss, ReadWarning};
use tengen_rules::Rule;
use tengen_text::phrase;

use super::{Page, record};
use crate::gui::{
    desk::Intent,
    study::{ImportPlan, Wish},
    widgets::{self, Look},
};

pub fn show(ui: &mut Ui, page: &mut Page, plan: &ImportPlan) {
    let mut options: ImportOptions = plan.options;
    widgets::legend(ui, page.say(phrase!("record-rule")));
    widgets::grid(ui, &mut options.rule, &Rule::ALL.map(|rule| (rule, page.say(rule))), 3);

    let preview = plan.preview.as_ref().and_then(|preview| preview.as_ref().ok());
    let in_use = options.encoding.or(preview.map(|preview| preview.encoding));
    options.encoding = record::choose_encoding(ui, page, in_use).or(options.encoding);
    match &plan.preview {
        None => widgets::caption(ui, page.say(phrase!("record-reading"))),
        Some(Err(why)) => widgets::caption(ui, page.say(why.clone())),
        Some(Ok(preview)) => {
            if !preview.sample.is_empty() {
                let sample = phrase!("import-sample", text = preview.sample.as_str());
                widgets::caption(ui, page.say(sample));
            }
            for warning in &preview.warnings {
                widgets::caption(ui, page.say(warning));
            }
            if preview.warnings.iter().any(ReadWarning::is_about_encoding) {
                widgets::caption(ui, page.say(Loss::DoubtfulText));
            }
        }
    }
    page.want_if(options != plan.options, Intent::Study(Wish::PlanImport(options)));

    let start = page.button(Look::Primary, phrase!("import-start")).enabled(preview.is_some());
    let cancel = page.button(Look::Plain, phrase!("cancel"));
    page.wishes(ui, [(cancel, Wish::Answer(false)), (start, Wish::Answer(true))]);
}
