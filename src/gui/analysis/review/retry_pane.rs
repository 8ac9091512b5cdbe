//! The review's pane during a retry: the task, what became of the last try, and the ways on.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Ui, vec2},
};
use egui_phosphor::regular as icon;
use tengen_coach::Trial;
use tengen_text::{Phrase, phrase};

use super::{
    ReviewCommand,
    retry::{Attempt, Retry, Stage},
    state::ReviewState,
};
use crate::gui::{
    records::{OpenRecord, Pane, PaneCanvas, RecordCommand},
    ui::{
        Screen, ScreenAppExt, UiContext, move_list, sidebar, theme,
        widgets::{self, ButtonStyle},
    },
};

/// What the pane says at a stage.
struct Feedback {
    title: Phrase,
    text: Phrase,
    color: Option<Color32>,
}

pub fn plugin(app: &mut App) {
    for pane in [Pane::Engine, Pane::Tree] {
        app.configure_sets(EguiPrimaryContextPass, pane.run_if(|it: Res<Retry>| !it.is_active()));
    }
    app.add_screen(Screen::Record, cover_engine.after(Pane::Engine).before(Pane::Review));
    app.add_screen(Screen::Record, cover_tree.after(Pane::Tree));
}

/// Takes the place of the engine's pane, and leaves nearly all of its room to the retry.
fn cover_engine(mut canvas: PaneCanvas, retry: Res<Retry>) {
    if retry.is_active() {
        canvas.scrolling(Pane::Engine, |ui, cx| {
            widgets::caption(ui, cx.say(phrase!("retry-engine-hidden")));
        });
    }
}

/// The game's next moves, a variation or a comment may each name the answer.
fn cover_tree(mut canvas: PaneCanvas, retry: Res<Retry>) {
    if retry.is_active() {
        canvas.scrolling(Pane::Tree, |ui, cx| {
            ui.add_space(theme::GAP);
            widgets::caption(ui, cx.say(phrase!("retry-tree-hidden")));
        });
    }
}

pub fn show(
    ui: &mut Ui,
    cx: &mut UiContext,
    open: &OpenRecord,
    state: &ReviewState,
    attempt: &Attempt,
    is_online: bool,
) {
    let Feedback { title, text, color } = feedback(cx, open, attempt);
    let title = widgets::strong(cx.say(title), theme::BODY).color(color.unwrap_or(cx.colors.text));
    let back = cx.say(phrase!("retry-end"));
    let mut goes_back = false;
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    let heading = |ui: &mut Ui| {
        widgets::stone(ui, attempt.mistake.color(), 16.0);
        widgets::announce(&widgets::line(ui, title));
    };
    widgets::row(ui, 0.0, heading, |ui| goes_back = widgets::icon_button(ui, icon::X, back));
    cx.send_if(goes_back, ReviewCommand::EndRetry);
    sidebar::paragraph(ui, cx.say(text));
    ui.add_space(2.0);

    let next = state.next_mistake(attempt.index + 1);
    let style = if attempt.stage.is_over() { ButtonStyle::Primary } else { ButtonStyle::Plain };
    let onward = match next {
        Some(next) => (cx.button(style, phrase!("retry-next")), ReviewCommand::Retry(next)),
        None => (cx.button(style, phrase!("retry-finish")), ReviewCommand::EndRetry),
    };
    let answer = cx.button(ButtonStyle::Plain, phrase!("retry-show"));
    let is_known = matches!(attempt.stage, Stage::Shown | Stage::Tried(_, Trial::Best));
    cx.show_row(ui, [(answer.enabled(!is_known), ReviewCommand::ShowAnswer), onward]);
    let play_on = cx.button(ButtonStyle::Plain, phrase!("play-on")).icon(icon::SWORD);
    cx.show(ui, play_on.enabled(!is_online), RecordCommand::PlayOn);
}

fn feedback(cx: &UiContext, open: &OpenRecord, attempt: &Attempt) -> Feedback {
    let mistake = &attempt.mistake;
    let plain = |title: Phrase, text: Phrase| Feedback { title, text, color: None };
    let played = move_list::name(cx, open.shown_move(mistake.played));
    let task = phrase!("retry-task", number = attempt.index + 1, played = played);
    let reason = || mistake.sentence(open.symmetry);
    match attempt.stage {
        Stage::Asking if mistake.misses.is_some() => plain(phrase!("retry-find-win"), task),
        Stage::Asking => plain(phrase!("retry-find"), task),
        Stage::Checking(_) => plain(phrase!("exercise-checking"), task),
        Stage::Shown => plain(phrase!("retry-answer"), reason()),
        Stage::Tried(point, trial) => {
            let text = trial.sentence(open.shown(point));
            let (title, color) = if trial.is_found() {
                (phrase!("retry-found"), cx.colors.good)
            } else {
                (phrase!("exercise-wrong"), cx.colors.danger)
            };
            Feedback { title, text, color: Some(color) }
        }
    }
}
