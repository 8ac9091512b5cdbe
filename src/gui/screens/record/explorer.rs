//! The moves that were played from here, each with its results.

use bevy_egui::egui::{Align2, Color32, FontId, Ui, vec2};
use tengen_library::{Branch, Edit, NextMove, Tally};
use tengen_text::phrase;

use super::{Open, Page, library, moves};
use crate::gui::{desk::Intent, study::Wish, theme, widgets};

const ROW_HEIGHT: f32 = 26.0;
const BAR_START: f32 = 122.0;

pub fn show(ui: &mut Ui, page: &mut Page, open: &Open) {
    let sources =
        [(false, page.say(phrase!("library"))), (true, page.say(phrase!("explorer-record")))];
    widgets::choice(ui, &mut page.drafts.explores_record, &sources);
    let explorer = &page.study.explorer;
    match (&explorer.library, &explorer.branches) {
        (Some(Err(why)), _) => widgets::caption(ui, page.say(why.clone())),
        (Some(Ok(found)), _) => {
            widgets::caption(ui, page.say(phrase!("explorer-games", count = found.tally.total)));
            let moves =
                found.moves.iter().map(|next| (next, "", Wish::Edit(Edit::Play(next.played))));
            rows(ui, page, open, moves);
            found.examples.iter().for_each(|game| library::entry(ui, page, game));
        }
        (None, Some(branches)) => {
            let lines: u32 = branches.iter().map(|it| it.next.tally.total).sum();
            widgets::caption(ui, page.say(phrase!("explorer-lines", count = lines)));
            let jump = |it: &Branch| Wish::Jump(it.record, it.node, it.turn);
            rows(ui, page, open, branches.iter().map(|it| (&it.next, it.label.as_str(), jump(it))));
        }
        (None, None) => {}
    }
}

fn rows<'a>(
    ui: &mut Ui,
    page: &mut Page,
    open: &Open,
    moves: impl Iterator<Item = (&'a NextMove, &'a str, Wish)>,
) {
    let mut has_unknown = false;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (next, label, wish) in moves {
            let name = moves::name(page, open.shown_move(next.played));
            has_unknown |= next.tally.unknown() > 0;
            let spoken = page.say(phrase!(
                "explorer-row",
                name = name.as_str(),
                black = next.tally.black_wins,
                draws = next.tally.draws,
                white = next.tally.white_wins,
                unknown = next.tally.unknown()
            ));
            let response = widgets::list_row(ui, ROW_HEIGHT, &spoken, false);
            let (rect, painter, colors) =
                (response.rect, ui.painter_at(response.rect), page.colors);
            let (at, small) =
                (|x: f32| rect.left_center() + vec2(x, 0.0), FontId::proportional(theme::SMALL));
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
            page.want_if(response.clicked(), Intent::Study(wish));
        }
    });
    if has_unknown {
        widgets::caption(ui, page.say(phrase!("explorer-unknown")));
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
