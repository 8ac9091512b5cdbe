//! The `library` commands, which work on the same games as the window, even while it is open.

use std::{
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use serde::Serialize;
use tengen_library::{Error, ImportOptions, ImportPreview, Imported, Library, Query};
use tengen_records::{Assumed, Encoding, ReadWarning};
use tengen_storage::{make_folder, usual_data_folder};
use tengen_text::{Phrase, phrase};

use crate::{
    positions::{Answer, Run},
    record_file::{encoding_named, in_file},
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add the games of these files, but for those that are there already
    Import {
        /// Records in any format that `show` reads
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Read the files in this encoding, such as gbk, big5, shift_jis or windows-1251 [default: a guess]
        #[arg(long, value_name = "NAME", value_parser = encoding_named)]
        from_encoding: Option<&'static Encoding>,
    },
    /// Write the games to one SGF file, and keep a file that it replaces
    Export {
        /// Ends in .sgf
        file: PathBuf,
        /// Only the games in which a player's name holds this, whatever its case and accents
        #[arg(long, value_name = "NAME")]
        player: Option<String>,
    },
}

#[derive(Default, Serialize)]
struct ImportTally {
    games: usize,
    duplicates: usize,
    corrected: usize,
    unread: usize,
}

impl Answer for ImportTally {
    fn describe(&self) -> Vec<Phrase> {
        let known = self.duplicates + self.corrected;
        let mut sentences = vec![phrase!("import-done", added = self.games, known = known)];
        if self.corrected > 0 {
            sentences.push(phrase!("import-mended", count = self.corrected));
        }
        sentences
    }
}

#[derive(Serialize)]
struct ExportTally {
    games: usize,
}

impl Answer for ExportTally {
    fn describe(&self) -> Vec<Phrase> {
        vec![phrase!("library-exported", count = self.games)]
    }
}

pub fn library(
    run: &Run,
    command: Command,
    data_dir: Option<PathBuf>,
    assumed: Assumed,
) -> Result<(), Phrase> {
    let folder = data_dir.or_else(usual_data_folder).ok_or(phrase!("no-data-folder"))?;
    match command {
        Command::Import { files, from_encoding } => {
            import(run, &folder, &files, Assumed { encoding: from_encoding, ..assumed })
        }
        Command::Export { file, player } => {
            let player = player.unwrap_or_default();
            export(run, &folder, &file, &Query { player, ..Query::default() })
        }
    }
}

/// A bad file or game fails the command only once the good ones have been added.
fn import(run: &Run, folder: &Path, files: &[PathBuf], assumed: Assumed) -> Result<(), Phrase> {
    make_folder(folder)
        .map_err(|error| Error::Disk { path: folder.to_owned(), cause: error.to_string() })?;
    let mut library = crate::with_spinner(|| Library::open(&folder.join(Library::FILE_NAME)))?;
    let mut tally = ImportTally::default();
    let mut failures: Vec<Phrase> = Vec::new();
    for path in files {
        let imported = match crate::with_spinner(|| import_file(&mut library, path, assumed)) {
            Ok(imported) => imported,
            Err(Error::Read(error)) => {
                failures.push(in_file(path, phrase!(error)));
                continue;
            }
            Err(error) => {
                failures.push(error.into());
                break;
            }
        };
        tally.games += imported.added;
        tally.duplicates += imported.duplicates;
        tally.corrected += imported.corrected;
        tally.unread += imported.bad;
        for warning in &imported.warnings {
            crate::warn(run.language, in_file(path, phrase!(warning)));
        }
        if imported.warnings.iter().any(ReadWarning::is_about_encoding) {
            crate::warn(run.language, phrase!("show-name-encoding"));
        }
        if let Some(first) = imported.errors.first().cloned() {
            let why = phrase!("games-unread", count = imported.bad.max(1), first = phrase!(first));
            failures.push(in_file(path, why));
        }
    }
    run.tell(&tally)?;
    let last = failures.pop();
    for failure in failures {
        crate::warn(run.language, failure);
    }
    last.map_or(Ok(()), Err)
}

fn import_file(library: &mut Library, path: &Path, assumed: Assumed) -> Result<Imported, Error> {
    let Assumed { size, rule, encoding, language } = assumed;
    let mut options = ImportOptions {
        rule: rule.unwrap_or_default(),
        overrides_rule: false,
        keeps_rules: rule.is_none(),
        size,
        encoding,
        language,
    };
    // As in `show`, the flag also counts for the formats that are Renju only by custom. A pipe can
    // be read only once.
    options.overrides_rule = rule.is_some()
        && path.is_file()
        && ImportPreview::of(path, options).is_ok_and(|preview| preview.is_renju_by_custom);
    library.import_with(path, options, |_, _| {}, &AtomicBool::new(false))
}

fn export(run: &Run, folder: &Path, file: &Path, query: &Query) -> Result<(), Phrase> {
    let path = folder.join(Library::FILE_NAME);
    if !path.exists() {
        return Err(phrase!("library-missing", path = folder));
    }
    let exported = crate::with_spinner(|| {
        let library = Library::open(&path)?;
        let mut games = library.search(query)?.ids;
        // As they were added, so that importing the file gives the same library.
        games.sort_unstable();
        library.export(&games, file, drop, &AtomicBool::new(false))
    })?;
    if let Some(backup) = &exported.backup {
        crate::warn(run.language, phrase!("convert-backup", backup = backup.as_path()));
    }
    run.tell(&ExportTally { games: exported.games })?;
    if exported.damaged > 0 {
        return Err(phrase!("library-export-damaged", count = exported.damaged));
    }
    Ok(())
}
