//! The ways out for a record: its file, another file, the library, and diagrams.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use tengen_library::Origin;
use tengen_records::{Diagram, Font, Format, Loss, replace_file};
use tengen_text::{Phrase, phrase};

use super::{
    Doubt, Source, Study, dialog, errands, fail,
    files::{self, document, file_name},
    tell, text_language,
};
use crate::{
    gui::{desk::Desk, fonts::Typefaces},
    profile::Settings,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Export {
    Png,
    Svg,
}

/// Where the open record is saved.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    File(PathBuf, Format),
    Library,
}

/// Saves the open record, and opens `next` if that succeeds.
pub(super) fn save_before(world: &mut World, next: Source) -> Result<(), Phrase> {
    match next {
        // Saving over the file would destroy the very bytes that are to be read again.
        Source::Reread(..) => save_as(world, Format::Sgf, Some(next)),
        _ => save(world, Some(next)),
    }
}

pub(super) fn save(world: &mut World, next: Option<Source>) -> Result<(), Phrase> {
    let Some(open) = document(world) else { return go_on(world, next) };
    match open.origin().clone() {
        Origin::File { .. } | Origin::Library(_) if !open.is_modified() => go_on(world, next),
        Origin::File { path, format, .. } if format.writable() => {
            write_or_ask(world, Target::File(path, format), next)
        }
        Origin::File { .. } => save_as(world, Format::Sgf, next),
        _ if open.records().len() > 1 => save_as(world, Format::Sgf, next),
        _ => write_or_ask(world, Target::Library, next),
    }
}

pub(super) fn save_as(
    world: &mut World,
    format: Format,
    next: Option<Source>,
) -> Result<(), Phrase> {
    document(world).map(|open| open.losses(format)).transpose()?;
    let meant = open_id(world);
    dialog::choose_target(world, format.extensions()[0], move |world, path| {
        if open_id(world) != meant {
            return fail(world, phrase!("save-overtaken"));
        }
        let typed = Format::of_extension(&path.extension().unwrap_or_default().to_string_lossy());
        let format = typed.filter(|typed| typed.writable()).unwrap_or(format);
        if let Err(why) = write_or_ask(world, Target::File(path, format), next) {
            fail(world, why);
        }
    });
    Ok(())
}

fn open_id(world: &World) -> Option<u64> {
    world.resource::<Study>().open.as_ref().map(|open| open.id)
}

pub(super) fn write_or_ask(
    world: &mut World,
    target: Target,
    next: Option<Source>,
) -> Result<(), Phrase> {
    let language = text_language(world);
    let Some(open) = document(world) else { return Ok(()) };
    open.set_language(language);
    let losses = match &target {
        Target::File(_, format) => open.losses(*format)?.phrases(),
        Target::Library if open.has_doubtful_text() => vec![phrase!(Loss::DoubtfulText)],
        Target::Library => Vec::new(),
    };
    if losses.is_empty() {
        return write(world, target, next);
    }
    world.resource_mut::<Study>().query = Some(Doubt::Losses { target, losses, next });
    Ok(())
}

pub(super) fn write(world: &mut World, target: Target, next: Option<Source>) -> Result<(), Phrase> {
    let Study { open: Some(open), shelf, .. } = world.resource_mut::<Study>().into_inner() else {
        return Ok(());
    };
    let news = match target {
        Target::File(path, format) => saved(&path, open.document.save_as(&path, format)?),
        Target::Library => {
            shelf.library.with(|library| open.document.save_to_library(library))?;
            shelf.revision += 1;
            phrase!("saved-to-library")
        }
    };
    tell(world, news);
    go_on(world, next)
}

/// Opening asks again if what was saved is only a copy that lacks the edits.
fn go_on(world: &mut World, next: Option<Source>) -> Result<(), Phrase> {
    next.map_or(Ok(()), |source| files::open(world, source))
}

fn saved(path: &Path, backup: Option<PathBuf>) -> Phrase {
    match backup {
        Some(backup) => {
            phrase!("saved-with-backup", name = file_name(path), backup = file_name(&backup))
        }
        None => phrase!("saved", name = file_name(path)),
    }
}

pub(super) fn export(world: &mut World, kind: Export) {
    let (Some(open), settings) = (&world.resource::<Study>().open, world.resource::<Settings>())
    else {
        return;
    };
    let mut diagram = Diagram::of(open.record(), open.node);
    (diagram.symmetry, diagram.coordinates) = (open.symmetry, settings.coordinates);
    let language = world.resource::<Desk>().language(settings);
    let fallback =
        world.resource::<Typefaces>().chain(language).first().map(|both| both[0].clone());
    let draw = move || match kind {
        Export::Svg => diagram.svg().into_bytes(),
        Export::Png => {
            diagram.png(fallback.as_ref().map(|it| Font { bytes: &it.font, index: it.index }))
        }
    };
    let extension = if kind == Export::Png { "png" } else { "svg" };
    dialog::choose_target(world, extension, |world, path| {
        let work = move || replace_file(&path, &draw()).map(|backup| saved(&path, backup));
        errands::send(world, work, |world, result| match result {
            Ok(news) => tell(world, news),
            Err(why) => fail(world, why),
        });
    });
}
