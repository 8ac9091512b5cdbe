//! Saving the open record, and taking its position elsewhere.

use bevy_egui::egui::{ComboBox, Ui};
use egui_phosphor::regular as icon;
use tengen_library::Origin;
use tengen_records::{ENCODINGS, Encoding, Format};
use tengen_text::phrase;

use super::{Open, Page};
use crate::gui::{
    desk::Intent,
    study::{Export, Source, Wish},
    widgets::{self, Button, Look},
};

pub fn show(ui: &mut Ui, page: &mut Page, open: &Open) {
    let origin = open.document.origin();
    let can_save = open.document.is_modified() || matches!(origin, Origin::New);
    page.wish(
        ui,
        page.button(Look::Primary, phrase!("save")).icon(icon::FLOPPY_DISK).enabled(can_save),
        Wish::Save,
    );
    let place = match origin {
        Origin::File { path, format, .. } if format.writable() => {
            phrase!("save-to-file", path = path.as_path())
        }
        Origin::File { format, .. } => phrase!("save-read-only", format = format.name()),
        _ if open.document.records().len() > 1 => phrase!("save-collection"),
        _ => phrase!("save-to-library"),
    };
    widgets::caption(ui, page.say(place));
    if matches!(origin, Origin::File { .. }) {
        page.wish(
            ui,
            page.button(Look::Plain, phrase!("library-add")).icon(icon::BOOKS),
            Wish::SaveToLibrary,
        );
    }

    // A `.pos` file holds no text.
    if let Origin::File { path, format, encoding } = origin
        && *format != Format::Pos
    {
        if let Some(named) = choose_encoding(ui, page, Some(*encoding)) {
            page.intents.push(Intent::Study(Wish::Open(Source::Reread(path.clone(), named))));
        }
        widgets::caption(ui, page.say(phrase!("encoding-explained")));
    }

    widgets::legend(ui, page.say(phrase!("save-as")));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = [3.0, 3.0].into();
        for &format in Format::ALL.iter().filter(|format| format.writable()) {
            page.wish(
                ui,
                Button::new(Look::Small, format!(".{}", format.extensions()[0])),
                Wish::SaveAs(format),
            );
        }
    });
    widgets::legend(ui, page.say(phrase!("this-position")));
    page.wish(ui, page.button(Look::Plain, phrase!("position-copy")).icon(icon::COPY), Wish::Copy);
    let diagram = |name: &str, kind: Export| {
        (Button::new(Look::Plain, name.to_owned()).icon(icon::IMAGE), Wish::Export(kind))
    };
    page.wishes(ui, [diagram("PNG", Export::Png), diagram("SVG", Export::Svg)]);
}

/// Shows the encoding in use, and returns the one that the player has just named.
pub fn choose_encoding(
    ui: &mut Ui,
    page: &Page,
    in_use: Option<&'static Encoding>,
) -> Option<&'static Encoding> {
    let legend = widgets::legend(ui, page.say(phrase!("encoding")));
    let mut named = None;
    let menu = ComboBox::from_id_salt("encoding")
        .selected_text(in_use.map_or("", Encoding::name))
        .width(ui.available_width())
        .show_ui(ui, |ui| {
            for &encoding in ENCODINGS {
                if ui.selectable_label(in_use == Some(encoding), encoding.name()).clicked() {
                    named = Some(encoding);
                }
            }
        });
    menu.response.labelled_by(legend.id);
    named
}
