//! The engine's pane: one row of controls over the lines.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Frame, Margin, Ui};
use egui_phosphor::regular as icon;
use tengen_coach::AnalysisMode;
use tengen_engine::MoveFilter;
use tengen_rules::{Color, Opening, Point};
use tengen_text::{Phrase, phrase};

use super::{
    commands::AnalysisCommand,
    engine_lines::{Analysis, Restriction},
    engine_menu::{count_stepper, question_name, questions},
    kept::{self, Kept},
    line_list::{self, percent},
};
use crate::{
    gui::{
        records::{Pane, PaneAppExt, PaneCanvas, Records},
        ui::{
            Shape, UiContext, sidebar, theme,
            widgets::{self, ButtonStyle},
        },
    },
    profile::MAX_FIFTH_MOVES,
};

const HEADER_HEIGHT: f32 = 38.0;
const ROW_GAP: f32 = 4.0;
/// A proof's sentence and its line need the room of so many lines.
const MIN_LINES_OF_ROOM: u8 = 2;

/// The most room that the lines have needed since the player's choices last changed. While the engine
/// is on the pane never shrinks by itself, so the tabs below it stay put as lines come and go.
#[derive(Default)]
struct RoomNeeded {
    /// What those choices would usually need.
    usual: f32,
    most: f32,
}

impl RoomNeeded {
    fn update(&mut self, usual: f32, now: f32, is_engine_on: bool) -> f32 {
        // With the engine off, no lines would come to fill the room that another position took.
        if self.usual != usual || !is_engine_on {
            *self = RoomNeeded { usual, most: usual };
        }
        self.most = self.most.max(now);
        self.most
    }
}

pub fn plugin(app: &mut App) {
    app.add_pane(Pane::Engine, draw);
}

fn draw(
    mut canvas: PaneCanvas,
    records: Res<Records>,
    mut analysis: ResMut<Analysis>,
    kept: Res<Kept>,
    mut room: Local<RoomNeeded>,
) {
    let Some(open) = &records.open else { return };
    let to_move = open.snapshot.to_move;
    // On a phone the lines need all the room that is in view.
    let is_low = canvas.canvas.areas().second.is_none();
    let mut wish = 0.0;
    let mut preview = None;
    canvas.fixed(Pane::Engine, |ui, cx| {
        let frame = Frame::new().inner_margin(Margin::symmetric(theme::MARGIN, 0));
        ui.spacing_mut().item_spacing.y = ROW_GAP;
        frame.show(ui, |ui| {
            header(ui, cx, &analysis, to_move);
            if cx.shape == Shape::Wide {
                questions(ui, cx, &analysis, to_move, true);
            }
            if !is_low {
                kept::controls(ui, cx, &kept);
            }
            filter_row(ui, cx, &analysis);
            wish = ui.min_rect().height() + ROW_GAP;
        });
        let width = ui.available_width() - 2.0 * f32::from(theme::MARGIN);
        let usual = usual_room(ui, cx, &analysis, width);
        let needed = sidebar::scroll(ui, "lines", |ui| {
            preview = body(ui, cx, &analysis);
            if is_low {
                kept::controls(ui, cx, &kept);
            }
        });
        wish += room.update(usual, needed, analysis.is_on);
    });
    canvas.wish(Pane::Engine, wish);
    analysis.preview = preview;
}

/// For as many lines of the usual length as the player has asked for.
fn usual_room(ui: &Ui, cx: &UiContext, analysis: &Analysis, width: f32) -> f32 {
    let wanted = if analysis.wants_fifth_moves() {
        cx.settings.fifth_move_count() + 1
    } else {
        cx.settings.analysis_line_count()
    };
    let has_content = analysis.is_on || analysis.failure.is_some();
    let lines = if has_content { wanted.max(MIN_LINES_OF_ROOM) } else { 0 };
    f32::from(lines) * line_list::usual_height(ui, width) + 3.0 * ROW_GAP
}

/// The switch, the mover's chances, the question with its depth, and two buttons.
fn header(ui: &mut Ui, cx: &mut UiContext, analysis: &Analysis, to_move: Color) {
    let question = analysis.question(cx.settings);
    let title =
        analysis.other_engine().map_or_else(|| cx.say(question_name(question)), str::to_owned);
    let status = status(cx, analysis);
    let status = cx.say(status);
    let chance =
        analysis.black_chance.map(|it| if to_move == Color::Black { it } else { 1.0 - it });
    let mut is_on = analysis.is_on;
    let mut opens_menu = false;
    let mut chooses_points = false;
    let left = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        widgets::bare_switch(ui, &mut is_on, cx.say(phrase!("analysis-switch")));
        if let Some(chance) = chance {
            widgets::stone(ui, to_move, 13.0);
            ui.label(widgets::strong(format!("{}%", percent(chance)), theme::BODY + 1.5));
        }
        widgets::two_lines(ui, widgets::strong(title, theme::SMALL), widgets::muted(status));
    };
    widgets::row(ui, HEADER_HEIGHT, left, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let menu = cx.say(phrase!("analysis-menu"));
        opens_menu = widgets::icon_button(ui, icon::SLIDERS_HORIZONTAL, menu);
        chooses_points = analysis.invalid.is_none()
            && question.ranks_moves()
            && widgets::icon_button(ui, icon::FUNNEL, cx.say(phrase!("analysis-choose-points")));
    });
    cx.send_if(is_on != analysis.is_on, AnalysisCommand::Switch(is_on));
    cx.send_if(opens_menu, AnalysisCommand::OpenMenu);
    let has_only = !analysis.filter.only.is_empty();
    let first = if has_only { Restriction::Only } else { Restriction::Exclude };
    let choosing = analysis.choosing.is_none().then_some(first);
    cx.send_if(chooses_points, AnalysisCommand::ChoosePoints(choosing));
}

fn status(cx: &mut UiContext, analysis: &Analysis) -> Phrase {
    let searched = analysis.result.as_ref().filter(|result| result.depth > 0);
    match (searched, analysis.running_since()) {
        _ if !analysis.is_on => phrase!("analysis-stopped"),
        _ if analysis.is_waiting => phrase!("analysis-waiting"),
        (Some(result), Some(_)) if cx.shape == Shape::Wide => result.summary.clone(),
        (Some(result), _) => phrase!("analysis-depth-alone", depth = result.depth),
        (None, Some(since)) => {
            let spent = since.elapsed();
            cx.redraw_in(Duration::from_millis(u64::from(1005 - spent.subsec_millis())));
            phrase!("analysis-running", seconds = spent.as_secs())
        }
        (None, None) => phrase!("analysis-finished"),
    }
}

/// What a click on the board does while points are chosen, and otherwise those that were.
fn filter_row(ui: &mut Ui, cx: &mut UiContext, analysis: &Analysis) {
    let has_filter = !analysis.filter.is_empty();
    if !has_filter && analysis.choosing.is_none() {
        return;
    }
    let mut choosing = analysis.choosing;
    let mut clears = false;
    let mut is_done = false;
    let left = |ui: &mut Ui| {
        if choosing.is_some() {
            let options = [
                (Some(Restriction::Exclude), cx.say(phrase!("analysis-exclude"))),
                (Some(Restriction::Only), cx.say(phrase!("analysis-only"))),
            ];
            widgets::choice(ui, &mut choosing, &options);
        } else {
            let text = cx.say(filter_name(&analysis.filter));
            widgets::line(ui, widgets::strong(text, theme::SMALL).color(cx.colors.accent));
        }
    };
    let height = theme::target(ui) + 4.0;
    widgets::row(ui, height, left, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        is_done = analysis.choosing.is_some()
            && widgets::icon_button(ui, icon::CHECK, cx.say(phrase!("analysis-done")));
        clears = has_filter && widgets::icon_button(ui, icon::X, cx.say(phrase!("analysis-clear")));
    });
    let choosing = choosing.filter(|_| !is_done);
    cx.send_if(choosing != analysis.choosing, AnalysisCommand::ChoosePoints(choosing));
    cx.send_if(clears, AnalysisCommand::ClearFilter);
}

fn filter_name(filter: &MoveFilter) -> Phrase {
    let names =
        |points: &[Point]| points.iter().map(Point::to_string).collect::<Vec<String>>().join(" ");
    if filter.only.is_empty() {
        phrase!("analysis-excluded", points = names(&filter.excluded))
    } else {
        phrase!("analysis-only-these", points = names(&filter.only))
    }
}

/// The part that scrolls. Returns the moves to preview.
fn body(ui: &mut Ui, cx: &mut UiContext, analysis: &Analysis) -> Option<Vec<Point>> {
    if let Some(invalid) = analysis.invalid {
        sidebar::paragraph(ui, cx.say(invalid));
        return None;
    }
    if let Some(failure) = &analysis.failure {
        let sentence = cx.say(failure.clone());
        widgets::card(ui, Some(cx.colors.danger), |ui| sidebar::paragraph(ui, sentence));
    }
    let question = analysis.question(cx.settings);
    if analysis.choosing.is_some() {
        widgets::caption(ui, cx.say(phrase!("analysis-choose-explained")));
    } else if analysis.offers_fifth_moves() {
        fifth_moves(ui, cx, question);
    }
    let Some(result) = &analysis.result else {
        // In a compact window, the tab below has better use for the room.
        if !analysis.is_on && analysis.failure.is_none() && cx.shape != Shape::Compact {
            widgets::caption(ui, cx.say(phrase!("analysis-off-explained")));
        }
        return None;
    };
    let has_sentence = !question.ranks_moves() || result.lines.is_empty();
    if has_sentence && analysis.other_engine().is_none() {
        sidebar::paragraph(ui, cx.say(result.summary.clone()));
    }
    line_list::show(ui, cx, &result.lines, question.ranks_moves())
}

/// The way to ask for fifth moves, or else their number.
fn fifth_moves(ui: &mut Ui, cx: &mut UiContext, question: AnalysisMode) {
    let count = cx.settings.fifth_move_count();
    let mode = AnalysisMode::FifthMoves(count);
    if question == mode {
        let name = phrase!("analysis-offers", rule = phrase!(rule_with_offers(count)));
        cx.settings.fifth_moves = count_stepper(ui, cx, name, count, MAX_FIFTH_MOVES);
    } else {
        let button = cx.button(ButtonStyle::Small, phrase!("analysis-find-fifth-moves"));
        cx.show(ui, button.icon(icon::LIST_NUMBERS), AnalysisCommand::SetMode(mode));
    }
}

/// The opening rule that is best known for so many fifth moves.
fn rule_with_offers(count: u8) -> Opening {
    match count {
        2 => Opening::Rif,
        1 | 3..=8 => Opening::Soosyrv8,
        10 => Opening::Taraguchi10,
        _ => Opening::Yamaguchi,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn room_is_held_for_lines_to_come_only_while_the_engine_is_on() {
        let mut room = RoomNeeded::default();
        assert_eq!(room.update(200.0, 350.0, true), 350.0);
        assert_eq!(room.update(200.0, 0.0, true), 350.0);
        assert_eq!(room.update(12.0, 350.0, false), 350.0);
        assert_eq!(room.update(12.0, 30.0, false), 30.0);
    }
}
