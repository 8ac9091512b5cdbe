//! Saving the open record: to its file, to another, or to the library.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use tengen_library::{Document, Origin};
use tengen_records::{Format, Loss};
use tengen_text::{Phrase, phrase};

use super::{FileCommand, Files, choose::FileRequest, file_name, open::RecordSource};
use crate::{
    gui::{
        records::{commands::Records, open_record::OpenRecord},
        ui::ConfirmDialog,
    },
    platform::HAS_FILE_SYSTEM,
};

#[derive(Clone, Debug, PartialEq)]
pub enum SaveTarget {
    File(PathBuf, Format),
    Library,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavePlan {
    /// The `OpenRecord::id` that is meant. Another may have been opened while a dialog waited.
    record: u64,
    target: SaveTarget,
    /// What to open once it is saved.
    next: Option<RecordSource>,
}

impl Files<'_, '_> {
    /// Saves the open record, and opens `next` if that succeeds.
    pub(super) fn save_before(&mut self, next: RecordSource) -> Result<(), Phrase> {
        match next {
            // Saving over the file would destroy the very bytes that are to be read again.
            RecordSource::Reread(..) => self.save_as(Format::Sgf, Some(next)),
            _ => self.save(Some(next)),
        }
    }

    pub(super) fn save(&mut self, next: Option<RecordSource>) -> Result<(), Phrase> {
        let Some(OpenRecord { document, .. }) = &self.records.open else {
            return self.open_next(next);
        };
        match document.origin().clone() {
            Origin::File { .. } | Origin::Library(_) if !document.is_modified() => {
                self.open_next(next)
            }
            Origin::File { path, format, .. } if format.writable() => {
                self.save_to(SaveTarget::File(path, format), next)
            }
            Origin::File { .. } => self.save_as(Format::Sgf, next),
            _ if document.records().len() > 1 => self.save_as(Format::Sgf, next),
            _ => self.save_to(SaveTarget::Library, next),
        }
    }

    pub(super) fn save_as(
        &mut self,
        format: Format,
        next: Option<RecordSource>,
    ) -> Result<(), Phrase> {
        let Some(open) = &self.records.open else { return Ok(()) };
        // A format that cannot hold the record at all is refused before the dialog.
        open.document.losses(format)?;
        let record = open.id;
        let request =
            FileRequest::to_write(open.document.origin(), format.extensions()[0], move |path| {
                let typed =
                    Format::of_extension(&path.extension().unwrap_or_default().to_string_lossy());
                let format = typed.filter(|typed| typed.writable()).unwrap_or(format);
                FileCommand::SaveTo(SavePlan {
                    record,
                    target: SaveTarget::File(path, format),
                    next,
                })
            });
        self.gui.send(request);
        Ok(())
    }

    pub(super) fn save_to(
        &mut self,
        target: SaveTarget,
        next: Option<RecordSource>,
    ) -> Result<(), Phrase> {
        let Some(open) = &self.records.open else { return Ok(()) };
        self.write_or_ask(SavePlan { record: open.id, target, next })
    }

    pub(super) fn write_or_ask(&mut self, plan: SavePlan) -> Result<(), Phrase> {
        let document = meant_document(&mut self.records, &plan)?;
        document.set_language(self.gui.locale.chosen(&self.gui.settings));
        let losses = match &plan.target {
            SaveTarget::File(_, format) => document.losses(*format)?.phrases(),
            SaveTarget::Library if document.has_doubtful_text() => {
                vec![phrase!(Loss::DoubtfulText)]
            }
            SaveTarget::Library => Vec::new(),
        };
        if losses.is_empty() {
            return self.write(plan);
        }
        let title = match &plan.target {
            SaveTarget::File(path, _) => phrase!("ask-losses", name = file_name(path)),
            SaveTarget::Library => phrase!("ask-library-losses"),
        };
        let dialog = ConfirmDialog::new(title).lines(losses);
        self.gui.ask(dialog.confirm(phrase!("save-anyway"), FileCommand::SaveAnyway(plan)));
        Ok(())
    }

    pub(super) fn write(&mut self, plan: SavePlan) -> Result<(), Phrase> {
        let document = meant_document(&mut self.records, &plan)?;
        let text = match plan.target {
            SaveTarget::File(path, format) => saved_notice(&path, document.save_as(&path, format)?),
            SaveTarget::Library => {
                self.library.handle.with(|library| document.save_to_library(library))?;
                self.library.revision += 1;
                phrase!("saved-to-library")
            }
        };
        self.gui.inform(text);
        self.open_next(plan.next)
    }

    /// Opening asks again if what was saved is only a copy that lacks the edits.
    fn open_next(&mut self, next: Option<RecordSource>) -> Result<(), Phrase> {
        next.map_or(Ok(()), |source| self.open(source))
    }
}

fn meant_document<'a>(
    records: &'a mut Records,
    plan: &SavePlan,
) -> Result<&'a mut Document, Phrase> {
    let open = records.open.as_mut().filter(|open| open.id == plan.record);
    open.map(|open| &mut open.document).ok_or(phrase!("save-overtaken"))
}

pub fn saved_notice(path: &Path, backup: Option<PathBuf>) -> Phrase {
    match backup {
        Some(backup) => {
            phrase!("saved-with-backup", name = file_name(path), backup = file_name(&backup))
        }
        None if HAS_FILE_SYSTEM => phrase!("saved", name = file_name(path)),
        None => phrase!("saved-by-download", name = file_name(path)),
    }
}
