//! egui shapes each Arabic or Hebrew word, but sets the words from left to right. This puts them in order.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiFullOutput, EguiPostUpdateSet,
    egui::{
        Shape,
        epaint::text::{Glyph, Row},
    },
};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        reorder_texts.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
    );
}

fn is_right_to_left(letter: char) -> bool {
    !letter.is_ascii() && matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

/// Only the drawing changes, so wrapping, copying and screen readers keep the order of reading.
fn reorder_texts(mut output: Single<&mut EguiFullOutput>) {
    for clipped in output.0.iter_mut().flat_map(|output| &mut output.shapes) {
        if let Shape::Text(text) = &mut clipped.shape
            && text.galley.text().chars().any(is_right_to_left)
        {
            // A sentence of ours may start with a player's name, and still runs from the left.
            let is_mixed = text.galley.text().chars().any(|it| bidi_class(it) == BidiClass::L);
            let base = if is_mixed { Level::ltr() } else { Level::rtl() };
            for placed in &mut Arc::make_mut(&mut text.galley).rows {
                reorder_row(Arc::make_mut(&mut placed.row), base);
            }
        }
    }
}

fn reorder_row(row: &mut Row, base: Level) {
    let is_joined =
        |glyph: &Glyph| is_right_to_left(glyph.chr) || bidi_class(glyph.chr) == BidiClass::NSM;
    let pieces: Vec<&[Glyph]> = (row.glyphs)
        .chunk_by(|one, next| is_joined(one) && is_joined(next) || next.advance_width == 0.0)
        .collect();
    let letters: String = (pieces.iter())
        .map(|piece| {
            piece.iter().map(|it| it.chr).find(|&it| is_right_to_left(it)).unwrap_or(piece[0].chr)
        })
        .collect();
    let Some(mut left) = row.glyphs.first().map(|first| first.pos.x) else { return };
    let levels =
        ParagraphBidiInfo::new(&letters, Some(base)).reordered_levels_per_char(0..letters.len());
    for index in ParagraphBidiInfo::reorder_visual(&levels) {
        let piece = pieces[index];
        let shift = (left - piece[0].pos.x).round();
        for glyph in piece {
            let corners = if glyph.uv_rect.is_nothing() { 0 } else { 4 };
            let vertices = row.visuals.mesh.vertices.iter_mut().skip(glyph.first_vertex as usize);
            for vertex in vertices.take(corners) {
                vertex.pos.x += shift;
            }
            left += glyph.advance_width;
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Color32, Context, FontId};

    use super::*;

    /// Capitals stand for Hebrew letters, which the built-in fonts lack. Each word is typed as egui shapes it.
    fn drawn(text: &str, base: Level) -> String {
        let mut seen = String::new();
        let mut output = Context::default().run_ui(default(), |ui| {
            let galley =
                ui.painter().layout_no_wrap(text.into(), FontId::default(), Color32::WHITE);
            let mut row = Row::clone(&galley.rows[0].row);
            for it in row.glyphs.iter_mut().filter(|it| it.chr.is_uppercase()) {
                it.chr = 'א';
            }
            reorder_row(&mut row, base);
            let mut inked: Vec<_> =
                row.glyphs.iter().zip(text.chars()).filter(|it| it.1 != ' ').collect();
            inked.sort_by_key(|it| {
                row.visuals.mesh.vertices[it.0.first_vertex as usize].pos.x as i32
            });
            seen = inked.into_iter().map(|it| it.1).collect();
        });
        output.textures_delta.clear();
        seen
    }

    #[test]
    fn words_that_run_from_the_right_change_places_and_no_others() {
        assert_eq!(drawn("AB CD 15 EF!", Level::rtl()), "!EF15CDAB");
        assert_eq!(drawn("AB CD wins at h8.", Level::ltr()), "CDABwinsath8.");
        assert_eq!(drawn("", Level::rtl()), "");
    }
}
