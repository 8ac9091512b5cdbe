//! The ways in for a record: files, the library, the clipboard and the table.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use tengen_library::{Document, Library, LibraryId, Origin};
use tengen_records::{Assumed, Collection, Encoding, Record, load, read_assuming, read_text};
use tengen_rules::Rule;
use tengen_text::{Phrase, phrase};

use super::{
    Doubt, Explorer, Open, Study, errands, fail, shelf, tell, text_language,
    transcript::transcript, warn,
};
use crate::{
    gui::{
        act,
        desk::{Desk, Drafts, Screen},
        notices::Notices,
    },
    profile::{Profile, Settings},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    File(PathBuf),
    /// A file again, in the encoding that the player has named.
    Reread(PathBuf, &'static Encoding),
    Text(String),
    Library(LibraryId),
    /// The game that the player sits at.
    Table,
    EmptyBoard,
}

pub(super) fn document(world: &mut World) -> Option<&mut Document> {
    world.resource_mut::<Study>().into_inner().open.as_mut().map(|open| &mut open.document)
}

/// The revision of the open record, if it has edits to lose.
fn unsaved(world: &mut World) -> Option<u64> {
    document(world).filter(|open| open.is_modified()).map(|open| open.revision())
}

pub(super) fn open(world: &mut World, source: Source) -> Result<(), Phrase> {
    if world.resource::<Desk>().is_online() && source != Source::Table {
        return Err(phrase!("open-online"));
    }
    match unsaved(world).is_some() {
        true => world.resource_mut::<Study>().query = Some(Doubt::Discard(source)),
        false => read(world, source),
    }
    Ok(())
}

/// The open record and its edits are given up only once the new one has been read.
pub(super) fn read(world: &mut World, source: Source) {
    let (journals, library) =
        (world.resource::<Profile>().journals(), world.resource::<Study>().shelf.library.clone());
    let rules = world.resource::<Settings>().rules;
    let at_table = transcript(world).filter(|_| source == Source::Table);
    let is_over = at_table.as_ref().is_some_and(|record| record.info.result.is_some());
    let key = shelf::key(world).filter(|_| is_over);
    let (given_up, wanted) = (unsaved(world), source.clone());
    let language = Some(text_language(world));
    let work = move || {
        let journals = Some(journals.as_path());
        let of_file = |path: &Path, encoding: Option<&'static Encoding>| {
            let assumed = Assumed { encoding, language, ..Assumed::default() };
            match load(path).and_then(|bytes| read_assuming(&bytes, assumed)) {
                Ok(collection) => Ok(with_warnings(collection, Some(path), journals)),
                Err(why) => Err(phrase!("open-failed", name = file_name(path), why = phrase!(why))),
            }
        };
        let empty = Record { size: rules.size, rule: Some(rules.rule), ..default() };
        Ok(match source {
            Source::File(path) => of_file(&path, None)?,
            Source::Reread(path, encoding) => of_file(&path, Some(encoding))?,
            Source::Text(text) => with_warnings(read_text(&text)?, None, journals),
            Source::Library(id) => {
                (Document::of_library(id, library.with(|it| it.get(id))?, journals), Vec::new())
            }
            Source::Table | Source::EmptyBoard => {
                // The copy that is kept, so that saving makes no second.
                let record = at_table.unwrap_or(empty);
                let find = |library: &mut Library| {
                    let id = library.keep(&record, key.as_deref())?;
                    library.get(id).map(|kept| Document::of_library(id, kept, journals))
                };
                let kept = if key.is_some() { library.with(find).ok() } else { None };
                (kept.unwrap_or_else(|| Document::new(record, journals)), Vec::new())
            }
        })
    };
    world.resource_mut::<Study>().is_reading = true;
    errands::send(world, work, move |world, result: Result<(Document, Vec<Phrase>), Phrase>| {
        world.resource_mut::<Study>().is_reading = false;
        match result {
            // Edits were made, or recovered from a crash, while it was read.
            Ok(_) if unsaved(world).is_some_and(|now| Some(now) != given_up) => {
                world.resource_mut::<Study>().query = Some(Doubt::Discard(wanted))
            }
            Ok((mut document, warnings)) => {
                if let (Source::Reread(..), Some(open)) = (&wanted, &world.resource::<Study>().open)
                {
                    document.select(open.document.current());
                }
                put_on_show(world, document, warnings);
                if !matches!(wanted, Source::Table | Source::EmptyBoard | Source::Reread(..)) {
                    world.resource_mut::<Drafts>().study_tab = default();
                }
                // The player may have joined a lobby while a large file was read.
                if !world.resource::<Desk>().is_online()
                    || (wanted == Source::Table && !act::plays_online(world))
                {
                    act::open(world, Screen::Study);
                }
            }
            Err(why) => fail(world, why),
        }
    });
}

/// The document, and all that the player should know about how it was read.
fn with_warnings(
    collection: Collection,
    path: Option<&Path>,
    journals: Option<&Path>,
) -> (Document, Vec<Phrase>) {
    let mut warnings: Vec<Phrase> = collection.warnings.iter().map(Phrase::from).collect();
    if let Some(first) = collection.errors.first().cloned() {
        let count = collection.errors.len();
        warnings.push(phrase!("games-unread", count = count, first = phrase!(first)));
    }
    let document = Document::of_collection(collection, path, journals);
    if document.has_doubtful_text() && path.is_some() {
        warnings.push(phrase!("encoding-where"));
    }
    (document, warnings)
}

fn put_on_show(world: &mut World, mut document: Document, warnings: Vec<Phrase>) {
    let outdated = std::mem::replace(&mut world.resource_mut::<Study>().warnings, warnings.clone());
    world.resource_mut::<Notices>().shown.retain(|notice| !outdated.contains(&notice.text));
    for warning in warnings {
        warn(world, warning);
    }
    let remembered = world.resource::<Settings>().record_rule;
    remembered.into_iter().for_each(|rule| document.assume_rule(rule));
    let mut study = world.resource_mut::<Study>();
    study.query = document.records().iter().any(|it| it.rule.is_none()).then_some(Doubt::Rule);
    study.explorer = Explorer::for_new_document();
    if let Some(Err(why)) =
        study.open.replace(Open::new(document)).map(|old| old.document.discard())
    {
        warn(world, why);
    }
}

pub fn recover(world: &mut World) {
    let journals = world.resource::<Profile>().journals();
    errands::send(
        world,
        move || Document::recover(&journals),
        |world, result| match result {
            Ok(Some(recovered)) if unsaved(world).is_none() => {
                // A file from the command line may have been quicker.
                let overtaken = document(world).map(|open| open.origin().clone());
                put_on_show(world, recovered, Vec::new());
                if let Some(Origin::File { path, .. }) = overtaken {
                    world.resource_mut::<Study>().query = Some(Doubt::Discard(Source::File(path)));
                }
            }
            // It stays in its journal, for the next start.
            Ok(_) => {}
            Err(why) => warn(world, why),
        },
    );
}

pub(super) fn assume(world: &mut World, rule: Rule) {
    world.resource_mut::<Settings>().record_rule = Some(rule);
    let study = world.resource_mut::<Study>().into_inner();
    study.query = None;
    if let Some(open) = &mut study.open {
        open.document.assume_rule(rule);
        open.stamp += 1;
    }
}

/// What the player calls a file.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub(super) fn paste(world: &mut World) -> Result<(), Phrase> {
    let text =
        world.resource_mut::<EguiClipboard>().get_text().filter(|text| !text.trim().is_empty());
    open(world, Source::Text(text.ok_or(phrase!("paste-empty"))?))
}

pub(super) fn copy(world: &mut World) {
    if let Some(text) =
        world.resource::<Study>().open.as_ref().map(|open| open.record().position_text(open.node))
    {
        world.resource_mut::<EguiClipboard>().set_text(&text);
        tell(world, phrase!("position-copied"));
    }
}
