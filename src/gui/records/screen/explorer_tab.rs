//! The moves that were played from here, each with its results.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, FontId, Rect, Ui, vec2};
use tengen_library::{Branch, Edit, NextMove, Tally};
use tengen_rules::Move;
use tengen_text::phrase;

use super::panes::{Pane, PaneAppExt, PaneCanvas};
use crate::gui::{
    records::{
        commands::{RecordCommand, Records},
        explorer::Explorer,
        library::list,
        open_record::OpenRecord,
    },
    ui::{UiContext, move_list, sidebar, theme, widgets},
};

/// The room for the total, beside the choice of a source.
const TOTAL_WIDTH: f32 = 56.0;
const BAR_START: f32 = 122.0;

pub fn plugin(app: &mut App) {
    app.add_pane(Pane::Explorer, draw);
}

fn draw(mut canvas: PaneCanvas, records: Res<Records>, mut explorer: ResMut<Explorer>) {
    let Some(open) = &records.open else { return };
    let mut height = 0.0;
    canvas.fixed(Pane::Explorer, |ui, cx| {
        height = sidebar::scroll(ui, "pane", |ui| show(ui, cx, open, &mut explorer));
    });
    // While an answer is on its way the pane keeps its size, or it would flinch at every move.
    if explorer.library.is_some() || explorer.branches.is_some() {
        canvas.wish(Pane::Explorer, height);
    }
}

/// The moves come right below one low row, so that a small pane shows several. Words come last.
fn show(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord, explorer: &mut Explorer) {
    let total: Option<u32> = match (&explorer.library, &explorer.branches) {
        (Some(Ok(found)), _) => Some(found.tally.total),
        (None, Some(branches)) => Some(branches.iter().map(|it| it.next.tally.total).sum()),
        _ => None,
    };
    ui.spacing_mut().item_spacing.y = 4.0;
    choose_source(ui, cx, &mut explorer.looks_in_record, total);
    let count = total.unwrap_or(0);
    match (&explorer.library, &explorer.branches) {
        (Some(Err(why)), _) => widgets::caption(ui, cx.say(why.clone())),
        (Some(Ok(found)), _) => {
            let play = |played: Move| match played.point() {
                Some(point) => RecordCommand::Click(open.shown(point)),
                None => RecordCommand::Edit(Edit::Play(played)),
            };
            rows(ui, cx, open, found.moves.iter().map(|next| (next, "", play(next.played))));
            widgets::caption(ui, cx.say(phrase!("explorer-games", count = count)));
            for game in found.examples.iter() {
                list::entry(ui, cx, game);
            }
        }
        (None, Some(branches)) => {
            let jump = |it: &Branch| RecordCommand::Jump(it.record, it.node, it.turn);
            rows(ui, cx, open, branches.iter().map(|it| (&it.next, it.label.as_str(), jump(it))));
            widgets::caption(ui, cx.say(phrase!("explorer-lines", count = count)));
        }
        (None, None) => {}
    }
}

fn choose_source(ui: &mut Ui, cx: &UiContext, looks_in_record: &mut bool, total: Option<u32>) {
    let sources = [(false, cx.say(phrase!("library"))), (true, cx.say(phrase!("explorer-record")))];
    let right = ui.max_rect().right();
    let row = ui.scope(|ui| {
        ui.set_max_width((ui.available_width() - TOTAL_WIDTH).max(TOTAL_WIDTH));
        widgets::choice(ui, looks_in_record, &sources);
    });
    if let Some(total @ 1..) = total {
        let at = row.response.rect.with_max_x(right - 4.0).right_center();
        let font = FontId::proportional(theme::SMALL);
        ui.painter().text(at, Align2::RIGHT_CENTER, total, font, cx.colors.muted);
    }
}

fn rows<'a>(
    ui: &mut Ui,
    cx: &mut UiContext,
    open: &OpenRecord,
    moves: impl Iterator<Item = (&'a NextMove, &'a str, RecordCommand)>,
) {
    let mut has_unknown = false;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (next, label, command) in moves {
            has_unknown |= next.tally.unknown() > 0;
            let size = vec2(ui.available_width(), theme::target(ui));
            if !ui.is_rect_visible(Rect::from_min_size(ui.cursor().min, size)) {
                ui.allocate_space(size);
                continue;
            }
            let name = move_list::name(cx, open.shown_move(next.played));
            let spoken = cx.say(phrase!(
                "explorer-row",
                name = name.as_str(),
                black = next.tally.black_wins,
                draws = next.tally.draws,
                white = next.tally.white_wins,
                unknown = next.tally.unknown()
            ));
            let response = widgets::list_row(ui, size.y, &spoken, false);
            let rect = response.rect;
            let painter = ui.painter_at(response.rect);
            let colors = cx.colors;
            let at = |x: f32| rect.left_center() + vec2(x, 0.0);
            let small = FontId::proportional(theme::SMALL);
            painter.text(
                at(6.0),
                Align2::LEFT_CENTER,
                name,
                FontId::monospace(theme::BODY),
                colors.text,
            );
            painter.text(
                at(40.0),
                Align2::LEFT_CENTER,
                label.chars().take(3).collect::<String>(),
                small.clone(),
                colors.accent,
            );
            painter.text(
                at(BAR_START - 8.0),
                Align2::RIGHT_CENTER,
                next.tally.total,
                small,
                colors.muted,
            );
            let bar =
                rect.with_min_x(rect.left() + BAR_START).shrink2(vec2(4.0, size.y / 2.0 - 9.0));
            widgets::shares(ui, bar, &results(next.tally));
            cx.send_if(response.clicked(), command);
        }
    });
    if has_unknown {
        widgets::caption(ui, cx.say(phrase!("explorer-unknown")));
    }
}

/// Black's wins, the draws, White's wins and the games with no known result: all that were played.
fn results(tally: Tally) -> [(f32, Color32); 4] {
    let [black, draws, white] = theme::SIDES;
    [
        (tally.black_wins as f32, black),
        (tally.draws as f32, draws),
        (tally.white_wins as f32, white),
        (tally.unknown() as f32, theme::INDIGO),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_with_no_result_have_their_share_of_the_bar() {
        let tally = Tally { total: 18, black_wins: 1, ..Tally::default() };
        assert_eq!(results(tally).map(|part| part.0), [1.0, 0.0, 0.0, 17.0]);
    }
}
