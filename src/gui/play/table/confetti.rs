//! A brief shower of confetti for a win. It is only paint, and keeps to the sidebar.

use std::{f32::consts::TAU, time::Duration};

use bevy_egui::egui::{Color32, Rect, Stroke, Ui, Vec2, vec2};

use crate::gui::ui::{UiContext, theme};

const LIFETIME: Duration = Duration::from_millis(1800);
const FRAME: Duration = Duration::from_millis(16);
const PIECES: usize = 64;
const COLORS: [Color32; 4] = [theme::HONEY, theme::VERMILION, theme::JADE, theme::UNDER_MARK];
/// The air slows a piece to a third of its speed in about the inverse of this, in seconds.
const DRAG: f32 = 3.5;
/// In points a second squared.
const GRAVITY: f32 = 110.0;

/// One scrap of paper, at one moment.
struct Piece {
    /// From where the burst began.
    offset: Vec2,
    /// From its middle to one of its ends.
    arm: Vec2,
    color: Color32,
}

/// Bursts from near the top of `area`. It asks for frames only while there is something to see.
pub fn show(ui: &Ui, cx: &mut UiContext, area: Rect, age: Duration) {
    let pieces = pieces(age);
    if pieces.is_empty() || cx.settings.reduced_motion {
        return;
    }
    let origin = area.center_top() + vec2(0.0, 40.0);
    for Piece { offset, arm, color } in pieces {
        let middle = origin + offset;
        ui.painter().line_segment([middle - arm, middle + arm], Stroke::new(3.5, color));
    }
    cx.redraw_in(FRAME);
}

fn pieces(age: Duration) -> Vec<Piece> {
    if age >= LIFETIME {
        return Vec::new();
    }
    let seconds = age.as_secs_f32();
    let opacity = (3.0 * (1.0 - age.div_duration_f32(LIFETIME))).min(1.0);
    // The same numbers come in every frame, so each piece keeps to its own path.
    let mut random = fastrand::Rng::with_seed(5);
    let piece = |index: usize| {
        let reach = Vec2::angled(TAU * random.f32()) * (30.0 + 140.0 * random.f32());
        let flown = vec2(reach.x, 0.6 * reach.y - 30.0) * (1.0 - (-DRAG * seconds).exp());
        let turn = TAU * random.f32() + 12.0 * (random.f32() - 0.5) * seconds;
        Piece {
            offset: flown + vec2(0.0, GRAVITY * seconds * seconds / 2.0),
            arm: Vec2::angled(turn) * (2.5 + 2.0 * random.f32()),
            color: COLORS[index % COLORS.len()].gamma_multiply(opacity),
        }
    };
    (0..PIECES).map(piece).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_confetti_fades_and_ends_by_itself() {
        assert!(pieces(LIFETIME / 2).iter().all(|piece| piece.color.is_opaque()));
        let last = pieces(LIFETIME - FRAME);
        assert!(!last.is_empty() && last.iter().all(|piece| piece.color.a() < 16));
        assert!(pieces(LIFETIME).is_empty());
    }
}
