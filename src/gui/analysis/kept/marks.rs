//! The known results on the board's points.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Color32};
use tengen_analysis::{KnownMove, Value};
use tengen_rules::{Color, Point, Position};
use tengen_text::{Language, phrase};

use super::{Kept, convert::chance_of};
use crate::{
    gui::{
        analysis::{engine_lines::Analysis, line_list::percent, review::Retry},
        app::DrawSystems,
        board::{BoardCanvas, BoardPainter},
        records::{Pane, Records},
        ui::{Locale, Screen, theme},
    },
    profile::Settings,
};

/// Quieter than the colours of the running search.
const SCORE_FILL: Color32 = Color32::from_rgb(0x6B, 0x5B, 0x47);
const RADIUS: f32 = 0.35;
/// Beside a record's own mark, which stays readable.
const CORNER_RADIUS: f32 = 0.23;
const CORNER: Vec3 = Vec3::new(0.3, -0.3, 0.0);

pub fn plugin(app: &mut App) {
    let is_allowed = |retry: Res<Retry>| !retry.is_active();
    let between = draw.after(DrawSystems::BoardNotes).before(DrawSystems::BoardAdvice);
    app.add_systems(
        EguiPrimaryContextPass,
        between.run_if(in_state(Screen::Record)).run_if(is_allowed),
    );
}

fn draw(
    mut canvas: BoardCanvas,
    kept: Res<Kept>,
    analysis: Res<Analysis>,
    records: Res<Records>,
    locale: Res<Locale>,
    settings: Res<Settings>,
) {
    let (Some(open), Some(trail)) = (&records.open, &kept.trail) else { return };
    // A review asks the player to find the move, and an edit is of the record's own marks.
    if kept.hides_marks || matches!(records.tab, Pane::Review | Pane::Edit) {
        return;
    }
    if kept.known.moves.is_empty() && kept.known.defences.is_empty() {
        return;
    }
    let tree = open.tree();
    let marked: Vec<Point> = tree.marks_at(open.node).iter().map(|it| open.shown(it.0)).collect();
    let played = tree.children(open.node).filter_map(|child| tree.play(child)?.1.point());
    let played: Vec<Point> = played.map(|point| open.shown(point)).collect();
    let painter = canvas.painter();
    let position = trail.position();
    let language = locale.language(&settings);

    for &point in kept.known.defences.iter().filter(|&&point| !analysis.is_marking(point)) {
        painter.ring(painter.projection.locate(point), 0.43, 0.06, theme::JADE);
    }
    for known in kept.known.moves.iter().filter(|it| !analysis.is_marking(it.point)) {
        let centre = painter.projection.locate(known.point);
        if marked.contains(&known.point) {
            badge(&painter, centre + CORNER, CORNER_RADIUS, known, position, language);
            continue;
        }
        badge(&painter, centre, RADIUS, known, position, language);
        // The badge covers the dot of a move that the record has, so a rim says the same.
        if played.contains(&known.point) {
            let is_black = position.to_move() == Color::Black;
            let rim = if is_black { theme::ON_HONEY } else { Color32::WHITE };
            painter.ring(centre, RADIUS, 0.07, rim);
        }
    }
}

fn badge(
    painter: &BoardPainter,
    place: Vec3,
    radius: f32,
    known: &KnownMove,
    position: &Position,
    language: Language,
) {
    let (fill, text) = match known.value {
        Value::Proved { winner, .. } if winner == position.to_move() => {
            (theme::JADE, language.say(phrase!("kept-mark-win")))
        }
        Value::Proved { .. } => (theme::VERMILION, language.say(phrase!("kept-mark-loss"))),
        Value::Scored { .. } => (SCORE_FILL, percent(chance_of(known.value, position)).to_string()),
    };
    painter.disc(place, radius, fill);
    painter.label(place, &text, radius.max(0.27), Color32::WHITE);
}
