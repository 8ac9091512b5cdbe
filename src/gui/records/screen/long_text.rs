//! A record's text may be of any length, and egui lays out all that it is given. So it gets a part.

use std::{mem, ops::Range};

use bevy::prelude::*;
use bevy_egui::egui::{Event, Id, Ui};
use tengen_text::phrase;

use crate::gui::ui::{UiContext, widgets};

const PART_BYTES: usize = 4_000;
/// A part ends after a line or a word, if one ends so near.
const MAX_SHORTFALL: usize = 200;
/// What is on show may grow to this before it is cut again, which interrupts the typing.
const MAX_SHOWN_BYTES: usize = 8 * PART_BYTES;
/// Stands in for a long paste while egui has the text. Unicode keeps these out of all writing.
const PLACEHOLDER: &str = "\u{FDD0}\u{FDD1}\u{FDD2}";

/// The start of a text, with an ellipsis if there is more.
pub fn excerpt(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Whether a [`LongTextField`] shows this text a part at a time, with a row of buttons below.
pub fn has_parts(text: &str) -> bool {
    Part::count(text) > 1
}

/// Counted from both ends of the text, so that typing in it does not move it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Part {
    index: usize,
    bytes_before: usize,
    bytes_after: usize,
}

impl Part {
    fn count(text: &str) -> usize {
        if text.len() <= 2 * PART_BYTES { 1 } else { text.len().div_ceil(PART_BYTES) }
    }

    /// An index past the end gives the last part.
    fn of(text: &str, index: usize) -> Part {
        let last = Part::count(text) - 1;
        let index = index.min(last);
        let bytes_after = if index == last { 0 } else { text.len() - start_of(text, index + 1) };
        Part { index, bytes_before: start_of(text, index), bytes_after }
    }

    /// `None` if the text has changed so much that it must be cut again.
    fn range(self, text: &str) -> Option<Range<usize>> {
        let range = self.bytes_before..text.len().checked_sub(self.bytes_after)?;
        (text.get(range.clone())?.len() <= MAX_SHOWN_BYTES).then_some(range)
    }
}

fn start_of(text: &str, index: usize) -> usize {
    let latest = text.floor_char_boundary(index * PART_BYTES);
    let earliest = text.floor_char_boundary(latest.saturating_sub(MAX_SHORTFALL));
    let near = &text[earliest..latest];
    near.rfind('\n').or_else(|| near.rfind(' ')).map_or(latest, |at| earliest + at + 1)
}

/// Several lines to type in, with a way from part to part if the text is long.
pub struct LongTextField {
    /// Tells it from the other fields.
    pub name: &'static str,
    /// Whose text it holds. Another owner's starts at the first part.
    pub owner: Id,
    pub hint: String,
    pub height: f32,
}

impl LongTextField {
    /// Returns the bytes of `text` that the player has replaced, and what with.
    pub fn show(self, ui: &mut Ui, cx: &UiContext, text: &str) -> Option<(Range<usize>, String)> {
        let LongTextField { name, owner, hint, height } = self;
        let slot = Id::new(("long text", name));
        let mut part = match ui.data(|data| data.get_temp::<(Id, Part)>(slot)) {
            Some((last, part)) if last == owner && part.range(text).is_some() => part,
            Some((last, part)) if last == owner => Part::of(text, part.index),
            _ => Part::of(text, 0),
        };
        let range = part.range(text)?;
        let mut typed = text[range.clone()].to_owned();
        let paste = take_long_paste(ui);
        // egui keeps a text's undo history by its id.
        ui.push_id((name, owner, part), |ui| widgets::text_area(ui, &mut typed, hint, height));
        if let Some(paste) = paste {
            typed = typed.replacen(PLACEHOLDER, &paste, 1);
            put_back(ui, paste);
        }

        if part.bytes_before + part.bytes_after > 0 {
            let count = Part::count(text).max(part.index + 1);
            let step = widgets::stepper(
                ui,
                cx.say(phrase!("text-parts", count = count)),
                (part.index + 1).to_string(),
                [phrase!("page-previous"), phrase!("page-next")].map(|name| cx.say(name)),
            );
            if step != 0 {
                part = Part::of(text, part.index.saturating_add_signed(step as isize));
            }
        }
        ui.data_mut(|data| data.insert_temp(slot, (owner, part)));
        (typed != text[range.clone()]).then_some((range, typed))
    }
}

fn take_long_paste(ui: &Ui) -> Option<String> {
    ui.input_mut(|input| {
        input.events.iter_mut().find_map(|event| match event {
            Event::Paste(text) | Event::Text(text) if text.len() > MAX_SHOWN_BYTES => {
                Some(mem::replace(text, PLACEHOLDER.to_owned()))
            }
            _ => None,
        })
    })
}

/// The paste may be meant for a field further down.
fn put_back(ui: &Ui, paste: String) {
    ui.input_mut(|input| {
        for event in &mut input.events {
            if let Event::Paste(text) | Event::Text(text) = event
                && text.as_str() == PLACEHOLDER
            {
                *text = paste;
                return;
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_of_a_text_are_short_and_make_up_the_whole() {
        for piece in ["黑棋必胜", "a line\n", "two words ", "🙂"] {
            for repeats in [0, 1, 800, 2_000, 9_001] {
                let text = piece.repeat(repeats);
                let parts: Vec<&str> = (0..Part::count(&text))
                    .map(|index| &text[Part::of(&text, index).range(&text).unwrap()])
                    .collect();
                assert!(parts.concat() == text);
                assert!(parts.iter().all(|part| part.len() <= 2 * PART_BYTES));
            }
        }
    }
}
