//! Importing a file: showing what will be assumed, and then adding its games in the background.

use std::path::PathBuf;

use bevy::prelude::*;
use tengen_library::{ImportOptions, ImportPreview, Imported, Library, Origin};
use tengen_records::{ReadProgress, ReadWarning, Record};
use tengen_rules::Rule;
use tengen_text::{Phrase, phrase};

use super::{
    LibraryState,
    job::{Job, JobKind},
};
use crate::gui::{
    records::{commands::Records, files::FileRequest, open_record::OpenRecord},
    ui::{Gui, GuiCommand, Navigation, NoticeKind},
};

/// The state of the dialog that shows what an import will assume.
#[derive(Clone, Debug, PartialEq)]
pub struct ImportPlan {
    pub path: PathBuf,
    pub options: ImportOptions,
    /// `None` while the file is being read.
    pub preview: Option<Result<ImportPreview, Phrase>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ImportCommand {
    ChooseFile,
    Propose(PathBuf),
    /// Changes what the dialog assumes.
    Revise(ImportOptions),
    Start,
    /// Adds every game of the open collection.
    AddOpenGames,
}

impl GuiCommand for ImportCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

fn handle(
    In(command): In<ImportCommand>,
    mut gui: Gui,
    mut library: ResMut<LibraryState>,
    records: Res<Records>,
) {
    gui.notices.clear(NoticeKind::Failure);
    match command {
        ImportCommand::ChooseFile => gui.send(FileRequest::to_read(ImportCommand::Propose)),
        ImportCommand::Propose(path) => {
            let rule = gui.settings.record_rule.unwrap_or(gui.settings.rules.rule);
            let language = Some(gui.locale.chosen(&gui.settings));
            let plan = ImportPlan {
                path,
                options: ImportOptions { rule, language, ..default() },
                preview: None,
            };
            gui.navigation.open_dialog(plan.clone());
            start_preview(&mut gui, plan);
        }
        ImportCommand::Revise(options) => {
            let Some(plan) = gui.navigation.dialog_mut::<ImportPlan>() else { return };
            if std::mem::replace(&mut plan.options, options).encoding != options.encoding {
                plan.preview = None;
                let plan = plan.clone();
                start_preview(&mut gui, plan);
            }
        }
        ImportCommand::Start => {
            if let Some(plan) = gui.navigation.close::<ImportPlan>() {
                start(&mut gui, &mut library, plan);
            }
        }
        ImportCommand::AddOpenGames => {
            if let Some(open) = &records.open {
                add_open_games(&mut gui, &mut library, open);
            }
        }
    }
}

fn start_preview(gui: &mut Gui, plan: ImportPlan) {
    let work = move || {
        let preview = ImportPreview::of(&plan.path, plan.options).map_err(Phrase::from);
        ImportPlan { preview: Some(preview), ..plan }
    };
    gui.spawn_blocking(work, finish_preview);
}

fn finish_preview(In(previewed): In<ImportPlan>, mut navigation: ResMut<Navigation>) {
    // The player may have cancelled, or named another encoding.
    if let Some(plan) = navigation.dialog_mut::<ImportPlan>()
        && plan.path == previewed.path
        && plan.options.encoding == previewed.options.encoding
    {
        let is_renju =
            matches!(&previewed.preview, Some(Ok(preview)) if preview.is_renju_by_custom);
        if is_renju && !plan.options.overrides_rule {
            plan.options.rule = Rule::Renju;
            plan.options.overrides_rule = true;
        }
        plan.preview = previewed.preview;
    }
}

fn start(gui: &mut Gui, library: &mut LibraryState, plan: ImportPlan) {
    let ImportPlan { path, options, preview } = plan;
    let seen_warnings =
        preview.and_then(Result::ok).map(|preview| preview.warnings).unwrap_or_default();
    let import = move |library: &mut Library, job: &Job| {
        let progress = |games: usize, read: ReadProgress| job.report(games, read.done, read.total);
        let mut imported = library.import_with(&path, options, progress, &job.stop)?;
        imported.warnings.retain(|warning: &ReadWarning| !seen_warnings.contains(warning));
        Ok(imported)
    };
    library.start_job(gui, JobKind::Import, import, report);
}

/// A file with no edits is imported from the disk, if it is still there. That tells the rules that
/// it states from those that were assumed, which a later import can then correct.
fn add_open_games(gui: &mut Gui, library: &mut LibraryState, open: &OpenRecord) {
    let chosen = gui.settings.record_rule;
    let options = ImportOptions {
        rule: chosen.unwrap_or_default(),
        keeps_rules: chosen.is_none(),
        ..default()
    };
    let origin = (!open.document.is_modified()).then(|| open.document.origin().clone());
    let records = open.document.shared_records();
    let import = move |library: &mut Library, job: &Job| {
        if let Some(Origin::File { path, encoding, .. }) = origin
            && path.is_file()
        {
            let options = ImportOptions { encoding: Some(encoding), ..options };
            let progress =
                |games: usize, read: ReadProgress| job.report(games, read.done, read.total);
            return library.import_with(&path, options, progress, &job.stop);
        }
        let copies = records.iter().map(|record| Record::clone(record));
        let progress = |games: usize| job.report(games, games, records.len());
        library.import_records(copies, options, progress, &job.stop)
    };
    library.start_job(gui, JobKind::Import, import, report);
}

fn report(gui: &mut Gui, imported: Imported) {
    let known = imported.duplicates + imported.corrected;
    gui.inform(phrase!("import-done", added = imported.added, known = known));
    if imported.corrected > 0 {
        gui.inform(phrase!("import-mended", count = imported.corrected));
    }
    for warning in &imported.warnings {
        gui.warn(warning);
    }
    if let Some(first) = imported.errors.into_iter().next() {
        gui.warn(phrase!("games-unread", count = imported.bad.max(1), first = phrase!(first)));
    }
}
