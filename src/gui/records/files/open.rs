//! Opening a record. The open one and its edits are given up only once the new one has been read.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use tengen_library::{Document, Library, LibraryId, Origin};
use tengen_records::{
    Assumed, Collection, Encoding, ReadWarning, Record, read_assuming, read_text,
};
use tengen_rules::Rule;
use tengen_text::{Language, Phrase, phrase};

use super::{FileCommand, Files, file_name, system::load};
use crate::{
    gui::{
        records::{
            commands::RecordCommand, library::LibraryHandle, open_record::OpenRecord, screen,
            screen::Pane, to_record::to_record,
        },
        ui::{ConfirmDialog, Gui, Screen},
    },
    profile::Profile,
};

#[derive(Clone, Debug, PartialEq)]
pub enum RecordSource {
    File(PathBuf),
    /// A file again, in the encoding that the player has named.
    Reread(PathBuf, &'static Encoding),
    Text(String),
    Library(LibraryId),
    /// One that was made in memory, as from a puzzle. It opens at the node whose notes have `start`,
    /// or else at its root, and leaves the choice of pane as it is.
    Record(Box<Record>),
    /// The game that the player sits at.
    Table,
    EmptyBoard,
}

#[derive(Resource, Default)]
pub struct Reading {
    pub is_under_way: bool,
    /// What was said about reading the open record, to be taken down with it.
    warnings: Vec<Phrase>,
}

/// All that a background task needs to read a record.
struct Reader {
    journals: PathBuf,
    library: LibraryHandle,
    language: Language,
    /// For `Table` and `EmptyBoard`.
    record: Record,
    /// The key of a finished game, whose kept copy is opened, so that saving makes no second.
    library_key: Option<String>,
}

struct Loaded {
    document: Document,
    /// All that the player should know about how it was read.
    warnings: Vec<Phrase>,
}

struct ReadOutcome {
    source: RecordSource,
    /// The revision of the edits that the player agreed to lose.
    given_up: Option<u64>,
    loaded: Result<Loaded, Phrase>,
}

impl Files<'_, '_> {
    pub(super) fn open(&mut self, source: RecordSource) -> Result<(), Phrase> {
        if self.session.is_online() && source != RecordSource::Table {
            return Err(phrase!("open-online"));
        }
        if self.unsaved().is_some() {
            self.ask_about_edits(source);
        } else {
            self.read(source);
        }
        Ok(())
    }

    /// The revision of the open record, if it has edits to lose.
    fn unsaved(&self) -> Option<u64> {
        let document = &self.records.open.as_ref()?.document;
        document.is_modified().then(|| document.revision())
    }

    fn ask_about_edits(&mut self, next: RecordSource) {
        if let Some(open) = &self.records.open {
            self.gui.ask(unsaved_edits_dialog(open, next));
        }
    }

    pub(super) fn read(&mut self, source: RecordSource) {
        let settings = &self.gui.settings;
        let game = self.session.game().filter(|_| source == RecordSource::Table);
        let record = match game {
            Some(game) => to_record(game, settings, self.gui.language()),
            None => {
                Record { size: settings.rules.size, rule: Some(settings.rules.rule), ..default() }
            }
        };
        let reader = Reader {
            journals: self.profile.journals(),
            library: self.library.handle.clone(),
            language: self.gui.locale.chosen(settings),
            library_key: self.library.key(&self.session).filter(|_| record.info.result.is_some()),
            record,
        };
        let given_up = self.unsaved();
        self.reading.is_under_way = true;
        let work = move || ReadOutcome { loaded: reader.read(&source), source, given_up };
        self.gui.spawn_blocking(work, finish_reading);
    }

    fn put_on_show(&mut self, Loaded { mut document, warnings }: Loaded) {
        let outdated = std::mem::replace(&mut self.reading.warnings, warnings.clone());
        self.gui.notices.shown.retain(|notice| !outdated.contains(&notice.text));
        for warning in warnings {
            self.gui.warn(warning);
        }
        if let Some(rule) = self.gui.settings.record_rule {
            document.assume_rule(rule);
        }
        if document.records().iter().any(|record| record.rule.is_none()) {
            let mut dialog =
                ConfirmDialog::new(phrase!("ask-rule")).line(phrase!("ask-rule-explained"));
            for rule in Rule::ALL {
                dialog = dialog.choice(rule.into(), RecordCommand::AssumeRule(rule));
            }
            self.gui.ask(dialog);
        }
        if let Some(old) = self.records.open.replace(OpenRecord::new(document))
            && let Err(why) = old.document.discard()
        {
            self.gui.warn(why);
        }
    }
}

/// Asks what is to become of the edits, before `next` is opened.
pub fn unsaved_edits_dialog(open: &OpenRecord, next: RecordSource) -> ConfirmDialog {
    // The edits may be in any game of a file, so that is named, and not the game on show.
    let name = match open.document.origin() {
        Origin::File { path, .. } => phrase!("player-name", name = file_name(path)),
        _ => screen::title(open),
    };
    ConfirmDialog::new(phrase!("ask-save", name = name))
        .line(phrase!("ask-save-explained"))
        .default_answer(phrase!("save"), FileCommand::SaveAndOpen(next.clone()))
        .confirm(phrase!("discard"), FileCommand::DiscardAndOpen(next))
}

fn finish_reading(In(outcome): In<ReadOutcome>, mut files: Files) {
    let ReadOutcome { source, given_up, loaded } = outcome;
    files.reading.is_under_way = false;
    let mut loaded = match loaded {
        Ok(loaded) => loaded,
        Err(why) => return files.gui.fail(why),
    };
    // Edits were made, or recovered from a crash, while it was read.
    if files.unsaved().is_some_and(|now| Some(now) != given_up) {
        return files.ask_about_edits(source);
    }
    match (&source, &files.records.open) {
        (RecordSource::Reread(..), Some(open)) => loaded.document.select(open.document.current()),
        (RecordSource::Table | RecordSource::EmptyBoard | RecordSource::Record(_), _) => {}
        _ if loaded.document.game_count() > 1 => files.records.tab = Pane::Games,
        _ => files.records.tab = Pane::Tree,
    }
    // The player may have joined a lobby while a large file was read.
    if !files.session.is_online()
        || (source == RecordSource::Table && !files.session.plays_online())
    {
        files.gui.open(Screen::Record);
    }
    files.put_on_show(loaded);
}

pub fn recover_edits(mut gui: Gui, profile: Res<Profile>) {
    let journals = profile.journals();
    gui.spawn_blocking(move || Document::recover(&journals).map_err(Phrase::from), finish_recovery);
}

fn finish_recovery(In(recovered): In<Result<Option<Document>, Phrase>>, mut files: Files) {
    match recovered {
        Ok(Some(document)) if files.unsaved().is_none() => {
            // A file from the command line may have been quicker.
            let overtaken = files.records.open.as_ref().map(|open| open.document.origin().clone());
            files.put_on_show(Loaded { document, warnings: Vec::new() });
            if let Some(Origin::File { path, .. }) = overtaken {
                files.ask_about_edits(RecordSource::File(path));
            }
        }
        // It stays in its journal, for the next start.
        Ok(_) => {}
        Err(why) => files.gui.warn(why),
    }
}

impl Reader {
    fn read(self, source: &RecordSource) -> Result<Loaded, Phrase> {
        let journals = Some(self.journals.as_path());
        let document = match source {
            RecordSource::File(path) => return self.read_file(path, None),
            RecordSource::Reread(path, encoding) => return self.read_file(path, Some(encoding)),
            RecordSource::Text(text) => return Ok(self.with_warnings(read_text(text)?, None)),
            &RecordSource::Library(id) => {
                Document::of_library(id, self.library.with(|it| it.get(id))?, journals)
            }
            RecordSource::Record(record) => Document::new(Record::clone(record), journals),
            RecordSource::Table | RecordSource::EmptyBoard => match self.kept_copy() {
                Some(kept) => kept,
                None => Document::new(self.record, journals),
            },
        };
        Ok(Loaded { document, warnings: Vec::new() })
    }

    fn kept_copy(&self) -> Option<Document> {
        let key = self.library_key.as_deref()?;
        let find = |library: &mut Library| {
            let id = library.keep(&self.record, Some(key))?;
            library.get(id).map(|kept| Document::of_library(id, kept, Some(&self.journals)))
        };
        self.library.with(find).ok()
    }

    fn read_file(
        &self,
        path: &Path,
        encoding: Option<&'static Encoding>,
    ) -> Result<Loaded, Phrase> {
        let assumed = Assumed { encoding, language: Some(self.language), ..Assumed::default() };
        match load(path).and_then(|bytes| read_assuming(&bytes, assumed)) {
            Ok(collection) => Ok(self.with_warnings(collection, Some(path))),
            Err(why) => Err(phrase!("open-failed", name = file_name(path), why = phrase!(why))),
        }
    }

    fn with_warnings(&self, collection: Collection, path: Option<&Path>) -> Loaded {
        let mut warnings = notices(&collection.warnings, path.is_some());
        if let Some(first) = collection.errors.first().cloned() {
            let count = collection.errors.len();
            warnings.push(phrase!("games-unread", count = count, first = phrase!(first)));
        }
        let document = Document::of_collection(collection, path, Some(&self.journals));
        Loaded { document, warnings }
    }
}

/// All doubts about the encoding have one remedy, so only the last, which is the gravest, is told.
fn notices(warnings: &[ReadWarning], is_file: bool) -> Vec<Phrase> {
    let doubt = warnings.iter().rfind(|it| it.is_about_encoding()).map(Phrase::from);
    let doubt = doubt.map(|it| if is_file { phrase!("encoding-where", doubt = it) } else { it });
    let others = warnings.iter().filter(|it| !it.is_about_encoding()).map(Phrase::from);
    doubt.into_iter().chain(others).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_doubtful_encoding_is_one_notice_with_its_remedy() {
        let gbk = Encoding::for_label(b"gbk").unwrap();
        let warnings = [ReadWarning::DoubtfulEncoding(gbk), ReadWarning::Undecodable(gbk)];
        assert_eq!(notices(&warnings, true).len(), 1);
        let shown = notices(&warnings[..1], true);
        let text = Language::English.say(shown[0].clone());
        assert!(text.contains("only a guess") && text.ends_with("under File."), "{text}");
    }
}
