//! Saving the open record, and taking its position elsewhere.

use bevy::prelude::*;
use bevy_egui::egui::{ComboBox, Ui};
use egui_phosphor::regular as icon;
use tengen_library::Origin;
use tengen_records::{ENCODINGS, Encoding, Format};
use tengen_text::phrase;

use crate::{
    gui::{
        records::{
            files::{ExportDiagram, FileCommand, RecordSource, can_reread, file_name},
            library::ImportCommand,
            open_record::OpenRecord,
        },
        ui::{
            UiContext,
            widgets::{self, Button, ButtonStyle},
        },
    },
    platform::{CAN_IMPORT_COLLECTIONS, HAS_FILE_SYSTEM},
};

pub fn show(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord) {
    let origin = open.document.origin();
    let can_save = open.document.is_modified() || matches!(origin, Origin::New);
    cx.show(
        ui,
        cx.button(ButtonStyle::Primary, phrase!("save")).icon(icon::FLOPPY_DISK).enabled(can_save),
        FileCommand::Save,
    );
    let place = match origin {
        Origin::File { path, format, .. } if format.writable() && HAS_FILE_SYSTEM => {
            phrase!("save-to-file", path = path.as_path())
        }
        Origin::File { path, format, .. } if format.writable() => {
            phrase!("save-to-download", name = file_name(path))
        }
        Origin::File { format, .. } => phrase!("save-read-only", format = format.name()),
        _ if open.document.records().len() > 1 => phrase!("save-collection"),
        _ => phrase!("save-to-library"),
    };
    widgets::caption(ui, cx.say(place));
    if matches!(origin, Origin::File { .. }) {
        cx.show(
            ui,
            cx.button(ButtonStyle::Plain, phrase!("library-add")).icon(icon::BOOKS),
            FileCommand::AddToLibrary,
        );
    }
    if CAN_IMPORT_COLLECTIONS && open.document.records().len() > 1 {
        let add_all = cx.button(ButtonStyle::Plain, phrase!("library-add-all-games"));
        cx.show(ui, add_all.icon(icon::STACK), ImportCommand::AddOpenGames);
    }

    // A `.pos` file holds no text.
    if let Origin::File { path, format, encoding } = origin
        && *format != Format::Pos
        && can_reread(path)
    {
        if let Some(named) = choose_encoding(ui, cx, Some(*encoding)) {
            cx.send(FileCommand::Open(RecordSource::Reread(path.clone(), named)));
        }
        widgets::caption(ui, cx.say(phrase!("encoding-explained")));
    }

    widgets::legend(ui, cx.say(phrase!("save-as")));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = [3.0, 3.0].into();
        for &format in Format::ALL.iter().filter(|format| format.writable()) {
            cx.show(
                ui,
                Button::new(ButtonStyle::Small, format!(".{}", format.extensions()[0])),
                FileCommand::SaveAs(format),
            );
        }
    });
    widgets::legend(ui, cx.say(phrase!("this-position")));
    cx.show(
        ui,
        cx.button(ButtonStyle::Plain, phrase!("position-copy")).icon(icon::COPY),
        FileCommand::Copy,
    );
    let diagram = |name: &str, kind: ExportDiagram| {
        (Button::new(ButtonStyle::Plain, name.to_owned()).icon(icon::IMAGE), kind)
    };
    cx.show_row(ui, [diagram("PNG", ExportDiagram::Png), diagram("SVG", ExportDiagram::Svg)]);
}

/// Shows the encoding in use, and returns the one that the player has just named.
pub fn choose_encoding(
    ui: &mut Ui,
    cx: &UiContext,
    in_use: Option<&'static Encoding>,
) -> Option<&'static Encoding> {
    let legend = widgets::legend(ui, cx.say(phrase!("encoding")));
    let mut named = None;
    // As tall as our own controls.
    ui.spacing_mut().button_padding = [10.0, 8.0].into();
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
