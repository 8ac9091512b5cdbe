//! The library and the open record: their state, and the wishes that change it. Nothing here draws.

mod dialog;
mod errands;
mod explorer;
mod files;
mod import;
mod saving;
mod shelf;
mod transcript;
mod walk;

pub use dialog::FileRequest;
pub use explorer::Explorer;
pub use files::{Source, file_name};
pub use import::ImportPlan;
pub use saving::{Export, Target};
pub use shelf::{Shelf, keep_abandoned_game, keep_finished_game};
pub use walk::{Open, Tool};

use std::path::PathBuf;

use bevy::prelude::*;
use tengen_library::{Edit, ImportOptions, Summary};
use tengen_records::{Format, NodeId};
use tengen_rules::{Point, Rule, Symmetry};
use tengen_text::{Language, Phrase};

use super::{
    desk::Desk,
    notices::{Kind, Notices},
};
use crate::profile::Settings;

#[derive(Resource, Default)]
pub struct Study {
    pub open: Option<Open>,
    pub shelf: Shelf,
    pub explorer: Explorer,
    /// What is to be done once the player has answered.
    pub query: Option<Doubt>,
    pub is_reading: bool,
    /// What was said about reading the open record, to be taken down with it.
    warnings: Vec<Phrase>,
    dialogs: dialog::Dialogs,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// Whether to save or to give up the unsaved edits, before this is opened.
    Discard(Source),
    /// The rule of the open records that state none.
    Rule,
    Import(Box<ImportPlan>),
    /// Whether to save in spite of these losses. `next` is opened afterwards.
    Losses {
        target: Target,
        losses: Vec<Phrase>,
        next: Option<Source>,
    },
    Delete(Box<Summary>),
    /// Which file, where the system has no dialog to ask that.
    File(FileRequest),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum StudyTab {
    #[default]
    Moves,
    Analysis,
    Review,
    Explorer,
    Edit,
    File,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Wish {
    Open(Source),
    ChooseFile,
    ChooseImport,
    StopImport,
    Paste,
    Ask(Doubt),
    Answer(bool),
    /// Answers `Doubt::Discard`.
    SaveFirst,
    /// Answers `Doubt::File`.
    Pick(PathBuf),
    /// Changes what `Doubt::Import` assumes.
    PlanImport(ImportOptions),
    /// Answers `Doubt::Rule`.
    Assume(Rule),
    /// Which game of a collection.
    Select(usize),
    Go(NodeId),
    /// To a node of some record, turned so that it looks like the board on show.
    Jump(usize, NodeId, Symmetry),
    /// So many moves along the line on show.
    Step(isize),
    /// So many variations down.
    Sidestep(isize),
    Click(Point),
    /// Adds these moves, as they lie on screen, and goes to the first.
    AddLine(Vec<Point>),
    Turn(Symmetry),
    Edit(Edit),
    Undo,
    Redo,
    PlayOn,
    Copy,
    Save,
    SaveAs(Format),
    SaveToLibrary,
    Export(Export),
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Study>().add_plugins(errands::plugin);
    app.add_systems(Startup, (shelf::open_library, files::recover));
    app.add_systems(Update, (shelf::follow_query, explorer::follow_board));
}

pub fn grant(world: &mut World, wish: Wish) {
    world.resource_mut::<Notices>().clear(Kind::Failure);
    if let Err(why) = attempt(world, wish) {
        fail(world, why);
    }
}

fn attempt(world: &mut World, wish: Wish) -> Result<(), Phrase> {
    let mut study = world.resource_mut::<Study>();
    match wish {
        Wish::Open(source) => files::open(world, source)?,
        Wish::ChooseFile => {
            dialog::choose_file(world, |world, path| grant(world, Wish::Open(Source::File(path))))
        }
        Wish::ChooseImport => dialog::choose_file(world, import::propose),
        Wish::StopImport => study.shelf.stop_import(),
        Wish::Paste => files::paste(world)?,
        Wish::Ask(doubt) => study.query = Some(doubt),
        Wish::Answer(agreed) => match study.query.take().filter(|_| agreed) {
            Some(Doubt::Discard(source)) => files::read(world, source),
            Some(Doubt::Losses { target, next, .. }) => saving::write(world, target, next)?,
            Some(Doubt::Import(plan)) => import::start(world, *plan)?,
            Some(Doubt::Delete(game)) => shelf::delete(world, game.id),
            Some(Doubt::Rule | Doubt::File(_)) | None => {}
        },
        Wish::SaveFirst => {
            if let Some(Doubt::Discard(source)) = study.query.take() {
                saving::save_before(world, source)?;
            }
        }
        Wish::Pick(path) => dialog::answer(world, path),
        Wish::PlanImport(options) => import::revise(world, options),
        Wish::Assume(rule) => files::assume(world, rule),
        Wish::PlayOn => walk::play_on(world)?,
        Wish::Copy => files::copy(world),
        Wish::Save => saving::save(world, None)?,
        Wish::SaveAs(format) => saving::save_as(world, format, None)?,
        Wish::SaveToLibrary => saving::write_or_ask(world, Target::Library, None)?,
        Wish::Export(kind) => saving::export(world, kind),
        at_the_board => walk::grant(world, at_the_board)?,
    }
    Ok(())
}

fn tell(world: &mut World, news: Phrase) {
    world.resource_mut::<Notices>().post(Kind::News, news);
}

fn warn(world: &mut World, warning: impl Into<Phrase>) {
    world.resource_mut::<Notices>().post(Kind::Warning, warning);
}

/// The player's language as a hint for encodings, which holds even if there is no font to draw it.
fn text_language(world: &World) -> Language {
    world.resource::<Desk>().chosen_language(world.resource::<Settings>())
}

fn fail(world: &mut World, why: impl Into<Phrase>) {
    world.resource_mut::<Notices>().post(Kind::Failure, why);
}

/// Whether some dialog stands over the window.
pub fn is_asking(desk: &Desk, study: &Study) -> bool {
    desk.question.is_some() || study.query.is_some()
}
