//! The card that says how the tournament stands and what to do next, with the button that does it.

use bevy_egui::egui::{Label, Ui};
use egui_phosphor::regular as icon;
use tengen_text::phrase;
use tengen_tournament::{Board, Phase};

use super::{commands::DeskCommand, view::DeskView};
use crate::{
    gui::ui::{
        UiContext, clock, sidebar, theme,
        widgets::{self, ButtonStyle},
    },
    protocol::{TournamentAct, describe_end, describe_phase},
};

/// `rounds` is the number that the organiser has chosen at the desk, if any.
pub fn show(ui: &mut Ui, cx: &mut UiContext, view: DeskView, rounds: Option<u16>) {
    let tournament = view.tournament;
    let phase = tournament.phase();
    let is_waited_for =
        matches!(phase, Phase::Entries | Phase::Waiting) || awaited_results(view) > 0;
    let headline = cx.say(describe_phase(phase, tournament.round(), tournament.total_rounds()));
    widgets::card(ui, is_waited_for.then_some(cx.colors.accent), |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        widgets::announce(&ui.add(Label::new(widgets::strong(headline, theme::HEADING)).wrap()));
        match phase {
            Phase::Entries => start(ui, cx, view, rounds),
            Phase::Due => countdown(ui, cx, view),
            Phase::Playing | Phase::Finishing => progress(ui, cx, view),
            Phase::Waiting => {
                let round = tournament.round() + 1;
                sidebar::paragraph(ui, cx.say(phrase!("desk-next-call")));
                let call = cx.button(ButtonStyle::Primary, phrase!("desk-call", round = round));
                let command = DeskCommand::act(view.id, TournamentAct::CallRound(round));
                cx.show(ui, call.icon(icon::PLAY), command);
            }
            Phase::Over(reason) => {
                sidebar::paragraph(ui, cx.say(describe_end(reason)));
                match tournament.in_play() {
                    0 => sidebar::paragraph(ui, cx.say(phrase!("desk-next-export"))),
                    _ => progress(ui, cx, view),
                }
            }
        }
    });
}

/// With too few players for its rounds, it offers as many as they can play.
fn start(ui: &mut Ui, cx: &mut UiContext, view: DeskView, chosen: Option<u16>) {
    let players = view.tournament.players_in();
    let system = view.tournament.settings().system;
    let wanted = chosen.unwrap_or(view.tournament.total_rounds());
    let max = system.max_rounds(players);
    let (advice, style, rounds) = if players < 2 {
        (phrase!("desk-next-entries"), ButtonStyle::Primary, wanted)
    } else if wanted > max {
        let advice = phrase!("tournament-too-many-rounds", players = players, limit = max);
        (advice, ButtonStyle::Plain, max)
    } else {
        (phrase!("desk-next-start", count = players), ButtonStyle::Primary, wanted)
    };
    sidebar::paragraph(ui, cx.say(advice));
    let name = if players < 2 { phrase!("start") } else { phrase!("desk-start", count = rounds) };
    let act = TournamentAct::Start { rounds: system.is_swiss().then_some(rounds) };
    let button = cx.button(style, name).icon(icon::PLAY).enabled(players >= 2);
    cx.show(ui, button, DeskCommand::act(view.id, act));
}

fn countdown(ui: &mut Ui, cx: &mut UiContext, view: DeskView) {
    let is_running = view.session.fault.is_none();
    let left = view.session.tournaments.countdown(view.id).unwrap_or_default();
    let time = clock::face(cx.seconds(left, is_running));
    let time = widgets::strong(time, theme::HEADING + 4.0).color(cx.colors.accent);
    let hold = cx.button(ButtonStyle::Small, phrase!("desk-hold")).icon(icon::PAUSE);
    let command = DeskCommand::act(view.id, TournamentAct::SetPace { is_automatic: false });
    // Above the words, so that it is not where a double click on Start would land.
    widgets::row(ui, 30.0, |ui| ui.label(time), |ui| cx.show(ui, hold, command));
    sidebar::paragraph(ui, cx.say(phrase!("desk-next-countdown")));
}

fn progress(ui: &mut Ui, cx: &UiContext, view: DeskView) {
    let total = boards(view).len();
    let done = total - usize::from(view.tournament.in_play());
    widgets::progress(ui, done as f32 / total.max(1) as f32);
    widgets::caption(ui, cx.say(phrase!("desk-results-in", done = done, total = total)));
    let advice = match awaited_results(view) {
        0 if !view.has_rounds_left() => phrase!("desk-next-last"),
        0 if view.tournament.settings().is_automatic => phrase!("desk-next-automatic"),
        0 => phrase!("desk-next-held"),
        count => phrase!("desk-next-real-boards", count = count),
    };
    sidebar::paragraph(ui, cx.say(advice));
}

/// Those of the present round.
fn boards(view: DeskView<'_>) -> &[Board] {
    view.tournament.rounds().last().map(|round| round.boards.as_slice()).unwrap_or_default()
}

/// How many results only an organiser can give, as their games are on real boards.
fn awaited_results(view: DeskView) -> usize {
    boards(view).iter().filter(|board| board.result.is_none() && board.game.is_none()).count()
}
