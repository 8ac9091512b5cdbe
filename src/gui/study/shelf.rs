//! The window's hold on the library: keeping finished games, deleting and searching.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError, atomic::Ordering::Relaxed},
};

use bevy::prelude::*;
use tengen_library::{Error, Library, LibraryId, Query, SearchPage};
use tengen_records::Record;
use tengen_rules::{Color, Outcome, Reason};
use tengen_text::Phrase;

use super::{Study, errands, import::Import, transcript::transcript};
use crate::{
    game::{Log, Turn},
    gui::{
        desk::{Client, Desk, Drafts, Network, Screen},
        notices::{Kind, Notices},
    },
    profile::Profile,
};

/// Opened by whichever errand first needs it, and tried again after a failure.
#[derive(Clone, Default)]
pub(super) struct Handle(Arc<(PathBuf, Mutex<Option<Library>>)>);

impl Handle {
    pub(super) fn with<T>(
        &self,
        work: impl FnOnce(&mut Library) -> Result<T, Error>,
    ) -> Result<T, Phrase> {
        let mut slot = self.0.1.lock().unwrap_or_else(PoisonError::into_inner);
        let library = slot.take().map_or_else(|| Library::open(&self.0.0), Ok)?;
        Ok(work(slot.insert(library))?)
    }
}

#[derive(Default)]
pub struct Shelf {
    pub(super) library: Handle,
    /// Grows whenever the library's games change.
    pub(super) revision: u64,
    pub found: Option<Result<SearchPage, Phrase>>,
    pub import: Option<Arc<Import>>,
    asked: Option<(Query, u64)>,
    is_searching: bool,
    /// Tells this run's offline games from those of another, whose numbers may be the same.
    run: u64,
}

impl Shelf {
    pub(super) fn stop_import(&self) {
        self.import.iter().for_each(|import| import.stop.store(true, Relaxed));
    }
}

pub fn open_library(world: &mut World) {
    let library = Handle(Arc::new((world.resource::<Profile>().library(), Mutex::default())));
    world.resource_mut::<Study>().shelf =
        Shelf { library: library.clone(), run: fastrand::u64(..), ..default() };
    let open = move || {
        let mut slot = library.0.1.lock().unwrap_or_else(PoisonError::into_inner);
        match Library::open_or_replace(&library.0.0) {
            Ok((opened, set_aside)) => {
                *slot = Some(opened);
                set_aside
            }
            Err(damage @ Error::LoneLog { .. }) => Some(damage),
            Err(_) => None,
        }
    };
    // Any other failure is told when the library is first wanted.
    errands::send(world, open, |world, damage| {
        if let Some(damage) = damage {
            world.resource_mut::<Notices>().post(Kind::Warning, damage);
        }
    });
}

fn change<T>(
    world: &mut World,
    work: impl FnOnce(&mut Library) -> Result<T, Error> + Send + 'static,
) {
    let library = world.resource::<Study>().shelf.library.clone();
    errands::send(
        world,
        move || library.with(work).map(drop),
        |world, result| {
            world.resource_mut::<Study>().shelf.revision += 1;
            result.unwrap_or_else(|why| world.resource_mut::<Notices>().post(Kind::Warning, why));
        },
    );
}

/// Does nothing unless the player has a seat at a game that is over. Keeping one twice does no harm.
pub fn keep_finished_game(world: &mut World) -> Option<()> {
    keep(world, transcript(world).filter(|record| record.info.result.is_some())?)
}

/// The player who leaves a networked game never hears its end.
pub fn keep_abandoned_game(world: &mut World) -> Option<()> {
    let (current, mut record) =
        (world.resource::<Client>().current_game.as_ref()?, transcript(world)?);
    let turn = world.get::<Turn>(current.game)?;
    let winner =
        Color::BOTH.into_iter().find(|&color| !current.seats.contains(&turn.seat_of(color)))?;
    record.info.result = Some(Outcome::win(winner, Reason::Left).into());
    keep(world, record)
}

fn keep(world: &mut World, record: Record) -> Option<()> {
    let key = key(world)?;
    change(world, move |library| library.keep(&record, Some(&key)));
    Some(())
}

/// That under which the player's present game is kept.
pub(super) fn key(world: &World) -> Option<String> {
    let current =
        world.resource::<Client>().current_game.as_ref().filter(|it| !it.seats.is_empty())?;
    if let Some(identity) = world.get::<Log>(current.game)?.identity() {
        return Some(identity.to_string());
    }
    // A game that ended before games had identities is known by its host and its number.
    let desk = world.resource::<Desk>();
    let host = match &desk.network {
        Network::Hosting(opened, _) => opened.fingerprint.to_string(),
        Network::Joined => desk.invite.as_ref()?.fingerprint?.to_string(),
        _ => world.resource::<Study>().shelf.run.to_string(),
    };
    Some(format!("{host}/{}", current.id.0))
}

pub(super) fn delete(world: &mut World, game: LibraryId) {
    change(world, move |library| library.delete(game));
}

/// One search runs at a time, and the next is for whatever has been typed by then.
pub fn follow_query(world: &mut World) {
    if *world.resource::<State<Screen>>().get() != Screen::Library {
        return;
    }
    let query = world.resource::<Drafts>().query.clone();
    let shelf = &mut world.resource_mut::<Study>().into_inner().shelf;
    let wanted = Some((query.clone(), shelf.revision));
    if !shelf.is_searching && shelf.asked != wanted {
        (shelf.asked, shelf.is_searching) = (wanted, true);
        let library = shelf.library.clone();
        errands::send(
            world,
            move || library.with(|it| it.search(&query)),
            |world, found| {
                let shelf = &mut world.resource_mut::<Study>().into_inner().shelf;
                (shelf.found, shelf.is_searching) = (Some(found), false);
            },
        );
    }
}
