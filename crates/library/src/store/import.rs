//! Adding many games to the library, a batch at a time.

use std::{
    collections::BTreeMap,
    mem,
    ops::ControlFlow,
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
};

use rusqlite::{Connection, params};
use tengen_records::{
    Assumed, Encoding, ReadError, ReadProgress, ReadWarning, Record, load, read_each,
};
use tengen_rules::{Rule, Size};
use tengen_text::Language;

use super::{
    Library, LibraryId,
    misread::Misread,
    positions::{self, Additions, GAMES_PER_SHARD},
    row::{Arrival, Row, RuleSource},
    search::rule_name,
};
use crate::Error;

const BATCH_BYTES: usize = 16 << 20;
const ERRORS_KEPT: usize = 10;
const GAMES_PER_REPORT: usize = 256;

/// What an import takes where the file says nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportOptions {
    /// For the games that state none.
    pub rule: Rule,
    /// Gives `rule` to every game. It is for `.lib` and `.pos`, which are otherwise read as Renju.
    pub overrides_rule: bool,
    /// `rule` is a mere default, so it corrects no game that is in the library already.
    pub keeps_rules: bool,
    /// The size of the board, for move strings.
    pub size: Size,
    /// With `None` it is detected.
    pub encoding: Option<&'static Encoding>,
    /// The player's, as a hint for the detection.
    pub language: Option<Language>,
}

impl ImportOptions {
    /// The rule is left out, so that a stated one can be told from an assumed one.
    pub(super) fn assumed(self) -> Assumed {
        Assumed { size: self.size, rule: None, encoding: self.encoding, language: self.language }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    pub added: usize,
    /// Already in the library under another assumed rule, or with details that an earlier release
    /// misread, which this import has replaced.
    pub corrected: usize,
    /// Already in the library, with the same moves, details and notes.
    pub duplicates: usize,
    pub bad: usize,
    /// The errors of the first ten bad games, and whatever ended the reading early.
    pub errors: Vec<ReadError>,
    pub warnings: Vec<ReadWarning>,
    pub stopped: bool,
}

#[derive(Default)]
struct Batch {
    rows: Vec<(Row, RuleSource, Option<Box<Misread>>)>,
    bytes: usize,
}

impl Library {
    /// [`Library::import_with`], with `rule` for the records that state none.
    pub fn import(
        &mut self,
        path: &Path,
        rule: Rule,
        progress: impl FnMut(usize, ReadProgress),
        stop: &AtomicBool,
    ) -> Result<Imported, Error> {
        self.import_with(path, ImportOptions { rule, ..ImportOptions::default() }, progress, stop)
    }

    /// Reads any format. `progress` gets the count of games read so far. Setting `stop` keeps
    /// those games, and so does an error for all but the last batch. Importing again adds the rest,
    /// and corrects the rule of the games for which it was assumed.
    pub fn import_with(
        &mut self,
        path: &Path,
        options: ImportOptions,
        mut progress: impl FnMut(usize, ReadProgress),
        stop: &AtomicBool,
    ) -> Result<Imported, Error> {
        let bytes = load(path).map_err(Error::Read)?;
        let mut imported = Imported::default();
        let mut batch = Batch::default();
        let mut stored: Result<(), Error> = Ok(());
        let mut games: usize = 0;
        let mut last: Option<ReadProgress> = None;
        let read = read_each(&bytes, options.assumed(), |game, so_far| {
            imported.stopped = stop.load(Ordering::Relaxed);
            if imported.stopped {
                return ControlFlow::Break(());
            }
            match game {
                Ok(record) => batch.push(record, options),
                Err(error) => {
                    imported.bad += 1;
                    if imported.bad <= ERRORS_KEPT {
                        imported.errors.push(error);
                    }
                }
            }
            if batch.is_full() {
                stored = self.store(mem::take(&mut batch), options, &mut imported);
            }
            games += 1;
            last = Some(so_far);
            if games.is_multiple_of(GAMES_PER_REPORT) {
                progress(games, so_far);
            }
            if stored.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        stored?;
        self.store(batch, options, &mut imported)?;
        match read {
            Err(error) if games == 0 => return Err(Error::Read(error)),
            Err(error) => imported.errors.push(error),
            Ok(source) => imported.warnings = source.warnings,
        }
        if let Some(so_far) = last {
            progress(games, so_far);
        }
        Ok(imported)
    }

    /// As [`Library::import_with`], for games that are in memory.
    pub fn import_records(
        &mut self,
        records: impl IntoIterator<Item = Record>,
        options: ImportOptions,
        mut progress: impl FnMut(usize),
        stop: &AtomicBool,
    ) -> Result<Imported, Error> {
        let mut imported = Imported::default();
        let mut batch = Batch::default();
        for (index, record) in records.into_iter().enumerate() {
            imported.stopped = stop.load(Ordering::Relaxed);
            if imported.stopped {
                break;
            }
            batch.push(record, options);
            if batch.is_full() {
                self.store(mem::take(&mut batch), options, &mut imported)?;
            }
            progress(index + 1);
        }
        self.store(batch, options, &mut imported)?;
        Ok(imported)
    }

    fn store(
        &mut self,
        batch: Batch,
        options: ImportOptions,
        imported: &mut Imported,
    ) -> Result<(), Error> {
        self.write(|connection| {
            let mut additions = Additions::default();
            let mut corrected: BTreeMap<LibraryId, Rule> = BTreeMap::new();
            for (row, source, misread) in &batch.rows {
                let duplicates = row.duplicates(connection)?;
                if let Some(duplicate) = duplicates.iter().find(|duplicate| duplicate.has_same_rule)
                {
                    if duplicate.is_assumed && *source == RuleSource::Stated {
                        note_rule(connection, duplicate.id, row.rule(), *source)?;
                    }
                    imported.duplicates += 1;
                } else if (*source == RuleSource::Stated || !options.keeps_rules)
                    && let Some(duplicate) =
                        duplicates.iter().find(|duplicate| duplicate.is_assumed)
                {
                    note_rule(connection, duplicate.id, row.rule(), *source)?;
                    corrected.insert(duplicate.id, row.rule());
                    imported.corrected += 1;
                } else if duplicates
                    .iter()
                    .any(|duplicate| duplicate.is_chosen || *source == RuleSource::Assumed)
                {
                    imported.duplicates += 1;
                } else if let Some(misread) = misread
                    && let Some(id) = misread.correct(connection, row)?
                {
                    note_rule(connection, id, row.rule(), *source)?;
                    corrected.insert(id, row.rule());
                    imported.corrected += 1;
                } else {
                    row.write(connection, None, Arrival::Imported(*source), &mut additions)?;
                    imported.added += 1;
                }
            }
            additions.write(connection)?;
            correct_rules(connection, &corrected)
        })
    }
}

fn note_rule(
    connection: &Connection,
    id: LibraryId,
    rule: Rule,
    source: RuleSource,
) -> rusqlite::Result<()> {
    let mut update =
        connection.prepare_cached("UPDATE games SET rule = ?2, rule_source = ?3 WHERE id = ?1")?;
    update.execute(params![id.0, rule_name(rule), source as u8]).map(drop)
}

/// Gives stored games another rule, and with it their winners, openings and positions. They keep
/// what the player has added to them.
fn correct_rules(
    connection: &Connection,
    rules: &BTreeMap<LibraryId, Rule>,
) -> rusqlite::Result<()> {
    positions::remove(connection, &rules.keys().copied().collect::<Vec<LibraryId>>())?;
    let mut additions = Additions::default();
    for (&id, &rule) in rules {
        // A damaged game is reported when it is opened.
        let Ok(record) = super::load(connection, id)? else { continue };
        let row = Row::new(&Record { rule: Some(rule), ..record });
        row.write(connection, Some(id), Arrival::Imported(RuleSource::Assumed), &mut additions)?;
    }
    additions.write(connection)
}

impl Batch {
    fn is_full(&self) -> bool {
        self.rows.len() >= GAMES_PER_SHARD || self.bytes >= BATCH_BYTES
    }

    fn push(&mut self, mut record: Record, options: ImportOptions) {
        let misread = Misread::of(&mut record);
        let mut source = RuleSource::Stated;
        if record.rule.is_none() || options.overrides_rule {
            record.rule = Some(options.rule);
            source = RuleSource::Assumed;
        }
        let row = Row::new(&record);
        self.bytes += row.weight();
        self.rows.push((row, source, misread));
    }
}
