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
use tengen_records::ReadProgress;
use tengen_rules::Rule;
use tengen_text::{Phrase, phrase};

use super::{Doubt, Study, errands, fail, tell, text_language, warn};
use crate::profile::Settings;

/// An import that waits for the player's word.
#[derive(Clone, Debug, PartialEq)]
pub struct ImportPlan {
    pub path: PathBuf,
    pub options: ImportOptions,
    /// `None` while the file is being read.
    pub preview: Option<Result<ImportPreview, Phrase>>,
}

/// One that is under way.
#[derive(Default)]
pub struct Import {
    pub games: AtomicUsize,
    pub percent: AtomicUsize,
    pub(super) stop: AtomicBool,
}

pub(super) fn propose(world: &mut World, path: PathBuf) {
    let settings = world.resource::<Settings>();
    let rule = settings.record_rule.unwrap_or(settings.rules.rule);
    let options = ImportOptions { rule, language: Some(text_language(world)), ..default() };
    let plan = ImportPlan { path: path.clone(), options, preview: None };
    world.resource_mut::<Study>().query = Some(Doubt::Import(Box::new(plan)));
    preview(world, path, options);
}

pub(super) fn revise(world: &mut World, options: ImportOptions) {
    let Some(Doubt::Import(plan)) = &mut world.resource_mut::<Study>().into_inner().query else {
        return;
    };
    let before = std::mem::replace(&mut plan.options, options);
    if before.encoding != options.encoding {
        plan.preview = None;
        let path = plan.path.clone();
        preview(world, path, options);
    }
}

fn preview(world: &mut World, path: PathBuf, options: ImportOptions) {
    let file = path.clone();
    let work = move || ImportPreview::of(&file, options).map_err(Phrase::from);
    errands::send(world, work, move |world, preview| {
        // The player may have cancelled, or named another encoding.
        if let Some(Doubt::Import(plan)) = &mut world.resource_mut::<Study>().into_inner().query
            && plan.path == path
            && plan.options.encoding == options.encoding
        {
            if preview.as_ref().is_ok_and(|it| it.is_renju_by_custom)
                && !plan.options.overrides_rule
            {
                plan.options.rule = Rule::Renju;
                plan.options.overrides_rule = true;
            }
            plan.preview = Some(preview);
        }
    });
}

pub(super) fn start(world: &mut World, plan: ImportPlan) -> Result<(), Phrase> {
    let ImportPlan { path, options, preview } = plan;
    let seen = preview.and_then(Result::ok).map(|preview| preview.warnings).unwrap_or_default();
    let shelf = &mut world.resource_mut::<Study>().into_inner().shelf;
    if shelf.import.is_some() {
        return Err(phrase!("import-busy"));
    }
    let import = Arc::clone(shelf.import.insert(default()));
    let library = shelf.library.clone();
    let work = move || {
        let report = |games: usize, ReadProgress { done, total, .. }: ReadProgress| {
            import.games.store(games, Relaxed);
            import.percent.store((100 * done as u64 / total.max(1) as u64) as usize, Relaxed);
        };
        Ok(library.with(|it| it.try_clone())?.import_with(&path, options, report, &import.stop)?)
    };
    errands::send(world, work, move |world, result: Result<Imported, Phrase>| {
        let shelf = &mut world.resource_mut::<Study>().into_inner().shelf;
        shelf.import = None;
        shelf.revision += 1;
        let imported = match result {
            Ok(imported) => imported,
            Err(why) => return fail(world, why),
        };
        let known = imported.duplicates + imported.mended;
        tell(world, phrase!("import-done", added = imported.added, known = known));
        if imported.mended > 0 {
            tell(world, phrase!("import-mended", count = imported.mended));
        }
        for warning in imported.warnings.iter().filter(|warning| !seen.contains(warning)) {
            warn(world, warning);
        }
        if let Some(first) = imported.errors.into_iter().next() {
            warn(
                world,
                phrase!("games-unread", count = imported.bad.max(1), first = phrase!(first)),
            );
        }
    });
    Ok(())
}
