//! Saving the position on show as a diagram.

use std::path::PathBuf;

use bevy::prelude::*;
use tengen_records::{Diagram, Font, replace_file};
use tengen_text::Phrase;

use super::{choose::FileRequest, save::saved_notice};
use crate::gui::{
    records::commands::Records,
    ui::{Gui, GuiCommand, fonts::Typefaces},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExportDiagram {
    Png,
    Svg,
}

impl GuiCommand for ExportDiagram {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(choose_target, *self);
    }
}

/// The position is the one that was on show when the dialog opened.
struct WriteDiagram {
    path: PathBuf,
    draw: Box<dyn FnOnce() -> Vec<u8> + Send + Sync>,
}

impl GuiCommand for WriteDiagram {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(write, *self);
    }
}

fn choose_target(
    In(kind): In<ExportDiagram>,
    mut gui: Gui,
    records: Res<Records>,
    typefaces: Res<Typefaces>,
) {
    let Some(open) = &records.open else { return };
    let mut diagram = Diagram::of(open.record(), open.node);
    diagram.symmetry = open.symmetry;
    diagram.coordinates = gui.settings.coordinates;
    let fallback = typefaces.chain(gui.language()).first().map(|both| both[0].clone());
    let draw = Box::new(move || match kind {
        ExportDiagram::Svg => diagram.svg().into_bytes(),
        ExportDiagram::Png => {
            diagram.png(fallback.as_ref().map(|it| Font { bytes: &it.font, index: it.index }))
        }
    });
    let extension = if kind == ExportDiagram::Png { "png" } else { "svg" };
    gui.send(FileRequest::to_write(open.document.origin(), extension, |path| WriteDiagram {
        path,
        draw,
    }));
}

fn write(In(WriteDiagram { path, draw }): In<WriteDiagram>, mut gui: Gui) {
    let work = move || Ok(saved_notice(&path, replace_file(&path, &draw())?));
    gui.spawn_blocking(work, report);
}

fn report(In(result): In<Result<Phrase, Phrase>>, mut gui: Gui) {
    match result {
        Ok(text) => gui.inform(text),
        Err(why) => gui.fail(why),
    }
}
