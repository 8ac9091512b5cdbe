//! The collection being studied: edits with undo, which outlive a crash until they are saved.

mod edit;
mod entry;
mod history;
mod journal;
mod journal_writer;
mod recover;
mod save;

pub use edit::Edit;
pub use save::Losses;

use std::{
    mem,
    path::{Path, PathBuf},
    sync::Arc,
    thread,
};

use serde::{Deserialize, Serialize};
use tengen_records::{Collection, Encoding, Format, NodeId, ReadWarning, Record, Snapshot};
use tengen_rules::Rule;
use tengen_text::Language;

use crate::{Error, HAS_THREADS, LibraryId, store::digest_of};
use entry::{Address, Entry};
use history::History;
use journal::{Journal, Opening};
use save::Written;

/// Records with more nodes than this take too long for a frame to copy into a journal, or to free.
const MANY_NODES: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// Made or pasted, and not yet saved anywhere.
    New,
    Library(LibraryId),
    File {
        path: PathBuf,
        format: Format,
        encoding: &'static Encoding,
    },
}

/// What is known of the origin as it was last read or saved. Journals hold this, and those of
/// version 1 have `unread` alone.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct SourceInfo {
    /// The games that could not be read.
    unread: usize,
    /// Each record's place among all the games, from 1. It is empty if every game was read.
    numbers: Vec<usize>,
    /// Whether the text may have been read in the wrong encoding.
    doubtful: bool,
    /// Whether the file has titles or remarks that are in no record.
    skipped: bool,
    /// The digest of a library's game. A restored library may have another game under its id.
    digest: Option<i64>,
}

/// The open records, with their undo history. If it is dropped with unsaved edits, it leaves them
/// for [`Document::recover`].
#[derive(Debug)]
pub struct Document {
    history: History,
    origin: Origin,
    /// The node at which its file asks to be opened, with the index of that record.
    start: Option<(usize, NodeId)>,
    /// The format and encoding of the file that it was read from. Saving does not change them.
    read_as: Option<(Format, &'static Encoding)>,
    source: SourceInfo,
    language: Language,
    written: Vec<Written>,
    folder: Option<PathBuf>,
    /// Started by the first edit, so that merely looking writes nothing.
    journal: Option<Journal>,
    journal_error: Option<Error>,
}

impl Document {
    /// Its journal goes in the folder `journals`; with none, a crash loses its edits.
    pub fn new(record: Record, journals: Option<&Path>) -> Document {
        Document::with_history(History::new(vec![record], false), Origin::New, journals)
    }

    pub fn of_library(id: LibraryId, record: Record, journals: Option<&Path>) -> Document {
        let digest = Some(digest_of(&record));
        let history = History::new(vec![record], false);
        let mut document = Document::with_history(history, Origin::Library(id), journals);
        document.source.digest = digest;
        document
    }

    /// What was read from the file at `path`, or pasted if there is none.
    pub fn of_collection(
        collection: Collection,
        path: Option<&Path>,
        journals: Option<&Path>,
    ) -> Document {
        let skipped = collection.has_skipped_text;
        let Collection { records, errors, format, encoding, warnings, numbers, .. } = collection;
        // The next start may have another working folder.
        let path = path.map(|path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned()));
        let origin = path.map_or(Origin::New, |path| Origin::File { path, format, encoding });
        let mut document = Document::with_history(History::new(records, false), origin, journals);
        document.source = SourceInfo {
            unread: errors.len(),
            numbers: if errors.is_empty() { Vec::new() } else { numbers },
            doubtful: warnings.iter().any(ReadWarning::is_about_encoding),
            skipped,
            digest: None,
        };
        document
    }

    fn with_history(mut history: History, origin: Origin, journals: Option<&Path>) -> Document {
        let folder = journals.map(Path::to_owned);
        let read_as = match origin {
            Origin::File { format, encoding, .. } => Some((format, encoding)),
            _ => None,
        };
        // Documents are made off the main thread, so this is the place to walk a whole tree.
        let tree = &history.records[history.current()].tree;
        let is_start = |node: &NodeId| tree.notes(*node).is_some_and(|notes| notes.start);
        let start = tree.walk(tree.root()).map(|step| step.0).find(is_start);
        if let Some(start) = start {
            history.seek(start);
        }
        Document {
            start: start.map(|node| (history.current(), node)),
            history,
            origin,
            read_as,
            source: SourceInfo::default(),
            language: Language::English,
            written: Vec::new(),
            folder,
            journal: None,
            journal_error: None,
        }
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Its records, of which there is at least one.
    pub fn records(&self) -> &[Arc<Record>] {
        &self.history.records
    }

    /// Its records as they are now, for another thread. An edit meanwhile copies only its own.
    pub fn shared_records(&self) -> Arc<Vec<Arc<Record>>> {
        Arc::clone(&self.history.records)
    }

    /// Where to open the current record: at RenLib's start mark, or else at the root.
    pub fn start(&self) -> NodeId {
        let marked = self.start.filter(|start| start.0 == self.current());
        marked.map_or(self.record().tree.root(), |start| start.1)
    }

    /// The board at a node of the current record, or `None` if the node is not in its tree. It is
    /// quick near the node that was last visited or edited, however deep that lies.
    pub fn visit(&mut self, node: NodeId) -> Option<Snapshot> {
        self.history.seek(node).then(|| self.record().snapshot(self.history.cursor()))
    }

    /// The index of the record that is shown and edited.
    pub fn current(&self) -> usize {
        self.history.current()
    }

    pub fn record(&self) -> &Record {
        &self.history.records[self.current()]
    }

    /// The place of the current record in its file, from 1. Games that could not be read count.
    pub fn number(&self) -> usize {
        self.number_of(self.current())
    }

    /// The same for the record with this index.
    pub fn number_of(&self, index: usize) -> usize {
        self.source.numbers.get(index).copied().unwrap_or(index + 1)
    }

    /// The games of its file, with those that could not be read.
    pub fn game_count(&self) -> usize {
        self.records().len().saturating_add(self.source.unread)
    }

    /// Whether its text may have been read in the wrong encoding.
    pub fn has_doubtful_text(&self) -> bool {
        self.source.doubtful
    }

    /// The player's language, whose code page is tried first for a format that needs one.
    pub fn set_language(&mut self, language: Language) {
        self.language = language;
    }

    /// An index past the end selects the last record.
    pub fn select(&mut self, index: usize) {
        self.history.select(index);
    }

    pub fn is_modified(&self) -> bool {
        self.history.is_modified()
    }

    /// Grows whenever a record changes, by undo too.
    pub fn revision(&self) -> u64 {
        self.history.revision
    }

    /// Grows when a [`TreeIndex`](crate::TreeIndex) may be out of date: not for comments or marks.
    pub fn tree_revision(&self) -> u64 {
        self.history.tree_revision
    }

    pub fn can_undo(&self) -> bool {
        self.history.done() > 0
    }

    pub fn can_redo(&self) -> bool {
        self.history.done() < self.history.step_count()
    }

    /// Edits the current record at one of its nodes, and returns the node to show next. An edit
    /// that changes nothing leaves no step to undo.
    pub fn edit(&mut self, node: NodeId, edit: Edit) -> Result<NodeId, Error> {
        let record = self.current();
        let (reached, change) = self.history.plan(&edit, node)?;
        let Some(change) = change else { return Ok(reached) };
        let at = Address::of(self.history.cursor());
        if self.journal.is_none() {
            self.restart_journal();
        }
        self.history.commit(&edit, node..reached, change);
        if let Some(journal) = &mut self.journal {
            journal.reach = *journal.reach.start()..=self.history.done();
        }
        self.log(&Entry::Edit { record, at, edit });
        Ok(reached)
    }

    /// Gives a rule to the records that state none. This is no edit, and modifies nothing.
    pub fn assume_rule(&mut self, rule: Rule) {
        if self.history.assume_rule(rule) {
            self.log(&Entry::AssumeRule(rule));
        }
    }

    /// Selects the record of the last edit, undoes it, and returns the node where it was made.
    pub fn undo(&mut self) -> Option<NodeId> {
        self.history.undo().inspect(|_| self.log_move(&Entry::Undo))
    }

    /// Returns the node that the edit leads to, in the record that this selects.
    pub fn redo(&mut self) -> Option<NodeId> {
        self.history.redo().inspect(|_| self.log_move(&Entry::Redo))
    }

    /// Why a crash would now lose edits, or what went wrong in recovery. Each edit tries again.
    /// A large document's journal may fail some time after the edit.
    pub fn journal_error(&self) -> Option<&Error> {
        self.journal_error.as_ref().or_else(|| self.journal.as_ref()?.failure())
    }

    /// Gives up the unsaved edits, and removes their journal.
    pub fn discard(mut self) -> Result<(), Error> {
        self.end_journal();
        // So that dropping it starts no other.
        self.folder = None;
        if HAS_THREADS && self.is_large() {
            let records = mem::take(&mut self.history.records);
            // If no thread can be had, they are freed here.
            let _ = thread::Builder::new().spawn(move || drop(records));
        }
        self.journal_error.take().map_or(Ok(()), Err)
    }

    fn is_large(&self) -> bool {
        let mut nodes: usize = 0;
        self.records().iter().any(|record| {
            nodes += record.tree.id_count();
            nodes > MANY_NODES
        })
    }

    /// A journal cannot undo or redo steps from before its start.
    fn log_move(&mut self, entry: &Entry) {
        match &self.journal {
            Some(journal) if journal.reach.contains(&self.history.done()) => self.log(entry),
            _ if self.is_modified() => self.restart_journal(),
            _ => self.end_journal(),
        }
    }

    fn log(&mut self, entry: &Entry) {
        let Some(journal) = &mut self.journal else { return };
        // Nothing may follow a line that is missing or torn.
        if journal.is_behind || journal.append(entry).is_err() {
            journal.is_behind = true;
            self.restart_journal();
        } else {
            self.journal_error = None;
        }
    }

    /// The old journal stays until the new one is whole.
    fn restart_journal(&mut self) {
        let Some(folder) = &self.folder else { return };
        let opening = Opening::of(self);
        // After a failure the caller waits, so that the player hears how it went.
        let is_sound = self.journal.as_ref().is_none_or(|journal| !journal.is_behind);
        let started = if HAS_THREADS && is_sound && self.is_large() {
            Journal::start_in_background(folder, opening, &mut self.journal)
        } else {
            Journal::start(folder, opening)
        };
        match started {
            Ok(journal) => {
                self.end_journal();
                self.journal = Some(journal);
            }
            Err(error) => {
                self.journal_error = Some(Error::disk(folder, &error));
                if let Some(journal) = &mut self.journal {
                    journal.is_behind = true;
                }
            }
        }
    }

    fn end_journal(&mut self) {
        let failure = self.journal.take().and_then(|journal| journal.remove().err());
        self.journal_error =
            self.folder.as_ref().zip(failure).map(|(folder, why)| Error::disk(folder, &why));
    }
}

impl Drop for Document {
    fn drop(&mut self) {
        if !self.is_modified() {
            self.end_journal();
        } else if !self.journal.as_mut().is_some_and(Journal::finish) {
            // The disk may have room by now, and this is the edits' last chance.
            self.restart_journal();
        }
    }
}
