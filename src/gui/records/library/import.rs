//! Importing a file: showing what will be assumed, and then adding its games in the background.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
};

use bevy::prelude::*;
use tengen_library::{ImportOptions, ImportPreview, Imported};
use tengen_records::{ReadProgress, ReadWarning};
use tengen_rules::Rule;
use tengen_text::{Phrase, phrase};

use super::LibraryState;
use crate::gui::{
    records::files::FileRequest,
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

/// How far an import has come, and the flag that stops it.
#[derive(Default)]
pub struct ImportProgress {
    pub games: AtomicUsize,
    pub percent: AtomicUsize,
    stop: AtomicBool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ImportCommand {
    ChooseFile,
    Propose(PathBuf),
    /// Changes what the dialog assumes.
    Revise(ImportOptions),
    Start,
    Stop,
}

impl GuiCommand for ImportCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

struct ImportOutcome {
    imported: Result<Imported, Phrase>,
    /// Those that the dialog has shown already.
    seen_warnings: Vec<ReadWarning>,
}

fn handle(In(command): In<ImportCommand>, mut gui: Gui, mut library: ResMut<LibraryState>) {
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
        ImportCommand::Start => match gui.navigation.close::<ImportPlan>() {
            Some(_) if library.import.is_some() => gui.fail(phrase!("import-busy")),
            Some(plan) => start(&mut gui, &mut library, plan),
            None => {}
        },
        ImportCommand::Stop => {
            if let Some(import) = &library.import {
                import.stop.store(true, Relaxed);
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
    let progress = Arc::clone(library.import.insert(default()));
    let handle = library.handle.clone();
    let import = move || {
        let report = |games: usize, ReadProgress { done, total, .. }: ReadProgress| {
            progress.games.store(games, Relaxed);
            progress.percent.store((100 * done as u64 / total.max(1) as u64) as usize, Relaxed);
        };
        Ok(handle.with(|it| it.try_clone())?.import_with(&path, options, report, &progress.stop)?)
    };
    gui.spawn_blocking(move || ImportOutcome { imported: import(), seen_warnings }, finish);
}

fn finish(In(outcome): In<ImportOutcome>, mut gui: Gui, mut library: ResMut<LibraryState>) {
    library.import = None;
    library.revision += 1;
    let imported = match outcome.imported {
        Ok(imported) => imported,
        Err(why) => return gui.fail(why),
    };
    let known = imported.duplicates + imported.corrected;
    gui.inform(phrase!("import-done", added = imported.added, known = known));
    if imported.corrected > 0 {
        gui.inform(phrase!("import-mended", count = imported.corrected));
    }
    for warning in &imported.warnings {
        if !outcome.seen_warnings.contains(warning) {
            gui.warn(warning);
        }
    }
    if let Some(first) = imported.errors.into_iter().next() {
        gui.warn(phrase!("games-unread", count = imported.bad.max(1), first = phrase!(first)));
    }
}
