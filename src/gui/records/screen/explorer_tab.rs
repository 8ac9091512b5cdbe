//! The moves that were played from here, each with its results.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, FontId, Ui, vec2};
use tengen_library::{Branch, Edit, NextMove, Tally};
use tengen_text::phrase;

use super::panes::{Pane, PaneAppExt, PaneCanvas};
use crate::gui::{
    records::{
        commands::{RecordCommand, Records},
        explorer::Explorer,
        library::list,
        open_record::OpenRecord,
    },
    ui::{UiContext, move_list, theme, widgets},
};

const ROW_HEIGHT: f32 = 26.0;
const BAR_START: f32 = 122.0;

pub fn plugin(app: &mut App) {
    app.add_pane(Pane::Explorer, draw);
}

fn draw(mut canvas: PaneCanvas, records: Res<Records>, mut explorer: ResMut<Explorer>) {
    let Some(open) = &records.open else { return };
    canvas.scrolling(Pane::Explorer, |ui, cx| show(ui, cx, open, &mut explorer));
}

fn show(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord, explorer: &mut Explorer) {
    let sources = [(false, cx.say(phrase!("library"))), (true, cx.say(phrase!("explorer-record")))];
    widgets::choice(ui, &mut explorer.looks_in_record, &sources);

    match (&explorer.library, &explorer.branches) {
        (Some(Err(why)), _) => widgets::caption(ui, cx.say(why.clone())),
        (Some(Ok(found)), _) => {
            widgets::caption(ui, cx.say(phrase!("explorer-games", count = found.tally.total)));
            let moves = found
                .moves
                .iter()
                .map(|next| (next, "", RecordCommand::Edit(Edit::Play(next.played))));
            rows(ui, cx, open, moves);
            for game in found.examples.iter() {
                list::entry(ui, cx, game);
            }
        }
        (None, Some(branches)) => {
            let lines: u32 = branches.iter().map(|it| it.next.tally.total).sum();
            widgets::caption(ui, cx.say(phrase!("explorer-lines", count = lines)));
            let jump = |it: &Branch| RecordCommand::Jump(it.record, it.node, it.turn);
            rows(ui, cx, open, branches.iter().map(|it| (&it.next, it.label.as_str(), jump(it))));
        }
        (None, None) => {}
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
            let name = move_list::name(cx, open.shown_move(next.played));
            has_unknown |= next.tally.unknown() > 0;
            let spoken = cx.say(phrase!(
                "explorer-row",
                name = name.as_str(),
                black = next.tally.black_wins,
                draws = next.tally.draws,
                white = next.tally.white_wins,
                unknown = next.tally.unknown()
            ));
            let response = widgets::list_row(ui, ROW_HEIGHT, &spoken, false);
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
            let bar = rect.with_min_x(rect.left() + BAR_START).shrink(4.0);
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
