//! The lines of a journal. `docs/development/formats.md` describes them.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tengen_records::{Cursor, Encoding, Format, NodeId, Tree};
use tengen_rules::Rule;

use super::{Edit, Origin, SourceInfo, history::History};
use crate::LibraryId;

pub const VERSION: u64 = 2;

/// The first line, which says nothing else, so that any version can read it.
#[derive(Serialize, Deserialize)]
pub struct JournalVersion {
    pub version: u64,
}

/// The second line. A line for each record follows, and then the entries.
#[derive(Serialize, Deserialize)]
pub struct JournalHeader {
    pub origin: StoredOrigin,
    #[serde(flatten)]
    pub source: SourceInfo,
    pub modified: bool,
    pub current: usize,
    pub records: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StoredOrigin {
    New,
    Library(LibraryId),
    File { path: StoredPath, format: Format, encoding: String },
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum StoredPath {
    Text(String),
    /// Serde has a form for it only on these systems.
    #[cfg(any(unix, windows))]
    NotUnicode(std::ffi::OsString),
}

impl From<&Path> for StoredPath {
    fn from(path: &Path) -> StoredPath {
        #[cfg(any(unix, windows))]
        if path.to_str().is_none() {
            return StoredPath::NotUnicode(path.into());
        }
        StoredPath::Text(path.to_string_lossy().into_owned())
    }
}

impl From<StoredPath> for PathBuf {
    fn from(path: StoredPath) -> PathBuf {
        match path {
            StoredPath::Text(text) => PathBuf::from(text),
            #[cfg(any(unix, windows))]
            StoredPath::NotUnicode(name) => PathBuf::from(name),
        }
    }
}

impl StoredOrigin {
    pub fn new(origin: &Origin) -> StoredOrigin {
        match origin {
            Origin::New => StoredOrigin::New,
            Origin::Library(id) => StoredOrigin::Library(*id),
            Origin::File { path, format, encoding } => {
                let path = StoredPath::from(path.as_path());
                StoredOrigin::File { path, format: *format, encoding: encoding.name().to_owned() }
            }
        }
    }

    pub fn restore(self) -> Option<Origin> {
        Some(match self {
            StoredOrigin::New => Origin::New,
            StoredOrigin::Library(id) => Origin::Library(id),
            StoredOrigin::File { path, format, encoding } => {
                let path = PathBuf::from(path);
                Origin::File { path, format, encoding: Encoding::for_label(encoding.as_bytes())? }
            }
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Edit { record: usize, at: Address, edit: Edit },
    AssumeRule(Rule),
    Undo,
    Redo,
}

impl Entry {
    /// Applies the entry. Returns false if it does not fit the records, which means damage.
    pub fn replay(self, history: &mut History) -> bool {
        match self {
            Entry::Edit { record: index, at, edit } => {
                let Some(record) = history.records.get(index) else { return false };
                let Some(node) = at.find(&record.tree) else { return false };
                history.select(index);
                let Ok((reached, Some(change))) = history.plan(&edit, node) else { return false };
                history.commit(&edit, node..reached, change);
                true
            }
            Entry::AssumeRule(rule) => {
                history.assume_rule(rule);
                true
            }
            Entry::Undo => history.undo().is_some(),
            Entry::Redo => history.redo().is_some(),
        }
    }
}

/// The way to a node from the root, as ids do not outlast the process.
#[derive(Serialize, Deserialize)]
pub struct Address {
    depth: usize,
    /// Wherever the way leaves the first child: the parent's depth, and the index of the child.
    turns: Vec<(usize, usize)>,
}

impl Address {
    pub fn of(cursor: &Cursor) -> Address {
        let turns = cursor.turns().iter().map(|turn| (turn.depth, turn.index));
        Address { depth: cursor.depth(), turns: turns.collect() }
    }

    fn find(&self, tree: &Tree) -> Option<NodeId> {
        let mut turns = self.turns.iter().peekable();
        (0..self.depth).try_fold(tree.root(), |node, depth| {
            tree.children(node).nth(turns.next_if(|turn| turn.0 == depth).map_or(0, |turn| turn.1))
        })
    }
}
