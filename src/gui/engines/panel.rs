//! The list of engines with its form for adding one, and the picker that other screens draw.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_gomocup::Program;
use tengen_rules::Opening;
use tengen_text::phrase;

use super::{Draft, EngineCommand, EnginesPanel};
use crate::gui::ui::{
    Canvas, ScreenAppExt, UiContext, sidebar, theme,
    widgets::{self, ButtonStyle, caption, legend},
};

/// The most of a command line that its card shows. The end says more than the start.
const MAX_SHOWN_CHARACTERS: usize = 160;

pub fn plugin(app: &mut App) {
    app.add_panel::<EnginesPanel, _>(draw);
}

/// Chooses the engine to play against, with a way to add one.
pub fn choose(ui: &mut Ui, cx: &mut UiContext) {
    let Some(current) = cx.settings.chosen_engine().map(|program| program.name.clone()) else {
        caption(ui, cx.say(phrase!("engines-explained")));
        let add = cx.button(ButtonStyle::Plain, phrase!("engines-add-one")).icon(icon::PLUS);
        return cx.show(ui, add, EngineCommand::OpenPanel);
    };
    let names: Vec<(usize, String)> =
        cx.settings.engines.iter().map(|program| program.name.clone()).enumerate().collect();
    let mut chosen = names.iter().position(|(_, name)| *name == current).unwrap_or_default();
    widgets::grid(ui, &mut chosen, &names, 2);
    cx.settings.opponent_engine.clone_from(&names[chosen].1);
    if !matches!(cx.settings.rules.opening, Opening::Free | Opening::Centre) {
        caption(ui, cx.say(phrase!("engines-opening-is-ours")));
    }
    manage_button(ui, cx);
}

/// Opens the list of engines.
pub fn manage_button(ui: &mut Ui, cx: &mut UiContext) {
    let button = cx.button(ButtonStyle::Entry, phrase!("engines-manage")).icon(icon::CPU);
    cx.show(ui, button, EngineCommand::OpenPanel);
}

fn draw(mut canvas: Canvas, mut draft: ResMut<Draft>) {
    canvas.sidebar(|ui, cx| {
        sidebar::header(ui, cx, Some(cx.say(phrase!("engines-title"))));
        sidebar::body(ui, cx, "engines", |ui, cx| {
            sidebar::paragraph(ui, cx.say(phrase!("engines-explained")));
            ui.add_enabled_ui(!draft.is_on_trial, |ui| form(ui, cx, &mut draft));
            let remark = if draft.is_on_trial {
                phrase!("engines-trying")
            } else {
                phrase!("engines-trust")
            };
            widgets::announce(&ui.label(widgets::muted(cx.say(remark))));
            let engines = cx.settings.engines.clone();
            if !engines.is_empty() {
                legend(ui, cx.say(phrase!("engines-yours")));
            }
            for program in &engines {
                widgets::card(ui, None, |ui| entry(ui, cx, program));
            }
        });
    });
}

fn form(ui: &mut Ui, cx: &mut UiContext, draft: &mut Draft) {
    let name = cx.say(phrase!("engines-path"));
    let hint = cx.say(phrase!("engines-path-hint"));
    let is_entered = widgets::long_field(ui, &mut draft.typed, name, hint);
    let command = EngineCommand::Add(draft.typed.clone());
    cx.send_if(is_entered, command.clone());
    let browse = cx.button(ButtonStyle::Plain, phrase!("engines-browse")).icon(icon::FOLDER_OPEN);
    let add = cx.button(ButtonStyle::Primary, phrase!("engines-add")).icon(icon::PLUS);
    let add = add.enabled(!draft.typed.trim().is_empty());
    cx.show_row(ui, [(browse, EngineCommand::Browse), (add, command)]);
}

fn entry(ui: &mut Ui, cx: &mut UiContext, program: &Program) {
    let remove = cx.say(phrase!("engines-remove", name = program.name.as_str()));
    let mut is_removed = false;
    widgets::row(
        ui,
        30.0,
        |ui| widgets::line(ui, widgets::strong(program.name.as_str(), theme::BODY)),
        |ui| is_removed = widgets::icon_button(ui, icon::TRASH, remove),
    );
    let line = program.command_line();
    let cut = line.char_indices().rev().nth(MAX_SHOWN_CHARACTERS).map(|(index, _)| index);
    caption(ui, cut.map_or_else(|| line.clone(), |index| format!("…{}", &line[index..])));
    cx.send_if(is_removed, EngineCommand::AskToRemove(program.name.clone()));
}
