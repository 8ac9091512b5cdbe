//! What stands in place of the boards: the terms before the start, the countdown, and the podium.

use std::time::Duration;

use bevy_egui::egui::{Align, Color32, Rect, vec2};
use tengen_text::phrase;
use tengen_tournament::{CrosstableRow, EndReason, Tournament};

use super::text::Typesetter;
use crate::{
    client::Followed,
    gui::ui::{UiContext, clock, terms, theme},
    protocol::{describe_end, describe_system},
};

/// Gold, silver and bronze.
const MEDALS: [Color32; 3] =
    [theme::HONEY, Color32::from_rgb(198, 200, 206), Color32::from_rgb(205, 138, 88)];

/// The middle of the stage, which is thirty lines high and at least 26 wide.
struct Sheet {
    rect: Rect,
    /// The height of a line, in points.
    em: f32,
}

impl Sheet {
    fn on(stage: Rect) -> Sheet {
        let em = (stage.size() / vec2(26.0, 30.0)).min_elem();
        let size = vec2(stage.width().min(40.0 * em), 30.0 * em);
        Sheet { rect: Rect::from_center_size(stage.center(), size), em }
    }

    fn band(&self, from: f32, to: f32) -> Rect {
        let top = self.rect.top();
        self.rect.with_min_y(top + from * self.em).with_max_y(top + to * self.em)
    }
}

/// What is to be played, and by how many.
pub fn welcome(text: Typesetter, cx: &UiContext, stage: Rect, followed: &Followed) {
    let sheet = Sheet::on(stage);
    let Followed { tournament, terms, .. } = followed;
    let players = cx.say(phrase!("projector-players", count = tournament.players_in()));
    text.label(sheet.band(4.0, 10.0), Align::Center, &players, 4.0 * sheet.em, cx.colors.accent);
    let rules = terms::full_rules_name(terms.rules);
    let lines = [describe_system(tournament.settings().system), rules, terms::stakes(*terms)];
    for (top, line) in [11.5, 14.5, 17.5].into_iter().zip(lines) {
        let room = sheet.band(top, top + 3.0);
        text.label(room, Align::Center, &cx.say(line), 1.8 * sheet.em, cx.colors.text);
    }
    if tournament.check_entry().is_ok() {
        let how = cx.say(phrase!("projector-how-to-enter"));
        text.paragraph(sheet.band(22.0, 27.0), &how, 1.4 * sheet.em, cx.colors.muted);
    }
}

/// The next round, and the time until it starts if that is known.
pub fn countdown(
    text: Typesetter,
    cx: &mut UiContext,
    stage: Rect,
    tournament: &Tournament,
    left: Option<Duration>,
) {
    let sheet = Sheet::on(stage);
    let round = tournament.round().saturating_add(1);
    let next =
        phrase!("tournament-phase-playing", round = round, total = tournament.total_rounds());
    text.label(sheet.band(6.0, 11.0), Align::Center, &cx.say(next), 3.0 * sheet.em, cx.colors.text);
    if let Some(left) = left {
        let face = clock::face(cx.seconds(left, true));
        // Much larger figures would fill egui's atlas of glyphs at 4K.
        text.label(sheet.band(12.0, 22.0), Align::Center, &face, 7.0 * sheet.em, cx.colors.accent);
    }
}

/// The first three, and why the tournament is over. Those who share a rank stand equally high.
pub fn podium(
    text: Typesetter,
    cx: &UiContext,
    stage: Rect,
    tournament: &Tournament,
    rows: &[CrosstableRow],
    reason: EndReason,
) {
    let sheet = Sheet::on(stage);
    let em = sheet.em;
    let why = cx.say(describe_end(reason));
    if tournament.round() == 0 {
        return text.paragraph(sheet.rect, &why, 1.8 * em, cx.colors.text);
    }
    let width = sheet.rect.width() / 3.0;
    for (row, column) in rows.iter().zip([1.0, 0.0, 2.0]) {
        let standing = row.standing;
        let step = usize::from(standing.rank).clamp(1, MEDALS.len()) - 1;
        let top = 8.0 + 3.5 * step as f32;
        let left = sheet.rect.left() + column * width;
        let part = |from: f32, to: f32| {
            sheet.band(from, to).with_min_x(left + 0.2 * em).with_max_x(left + width - 0.2 * em)
        };
        let name = tournament.name(standing.player);
        text.line(part(top - 3.5, top - 0.3), Align::Center, name, 2.2 * em, cx.colors.text);
        text.painter().rect_filled(part(top, 22.5), 0.4 * em, MEDALS[step]);
        let rank = standing.rank.to_string();
        text.line(part(top + 0.3, top + 4.6), Align::Center, &rank, 3.6 * em, theme::ON_HONEY);
        let points = standing.points.to_string();
        let score = cx.say(phrase!("projector-points", points = points.as_str()));
        text.line(part(top + 4.6, top + 6.8), Align::Center, &score, 1.3 * em, theme::ON_HONEY);
        let whole = phrase!("projector-standing", rank = rank, name = name, points = points);
        text.describe(part(top - 3.5, 22.5), &cx.say(whole));
    }
    text.paragraph(sheet.band(23.0, 30.0), &why, 1.1 * em, cx.colors.muted);
}
