//! The player's progress, written whenever it changes.

use std::time::SystemTime;

use bevy::prelude::*;
use tengen_coach::Progress;
use tengen_rules::Outcome;

use super::{Coach, Stake, aid::stake};
use crate::{
    disk::JsonFile,
    game::{Log, Turn},
    gui::{desk::Client, notices::Notices},
    profile::Profile,
    protocol::{Fact, Participant},
};

#[derive(Default)]
pub struct Ledger {
    pub progress: Progress,
    file: Option<JsonFile<Progress>>,
}

pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs())
}

pub(super) fn open(profile: Res<Profile>, mut coach: ResMut<Coach>, mut notices: ResMut<Notices>) {
    let (file, progress, trouble) = profile.progress();
    coach.ledger = Ledger { progress, file: Some(file) };
    trouble.into_iter().for_each(|trouble| notices.storage_trouble(trouble));
}

pub(super) fn write<T>(world: &mut World, change: impl FnOnce(&mut Progress) -> T) -> T {
    let Ledger { progress, file } = &mut world.resource_mut::<Coach>().into_inner().ledger;
    let result = change(progress);
    if let Some(Err(trouble)) = file.as_mut().map(|file| file.write(progress)) {
        world.resource_mut::<Notices>().storage_trouble(trouble);
    }
    result
}

/// A whole game against the AI counts once, by its first ending, unless the player had help.
pub fn count_game(world: &mut World, outcome: Outcome) -> Option<()> {
    let current = world.resource::<Client>().current_game.as_ref()?;
    let (log, turn) =
        world.get_entity(current.game).ok()?.get_components::<(&Log, &Turn)>().ok()?;
    let &[seat] = &current.seats[..] else { return None };
    let Participant::Ai(ai) = log.setup().players[seat.other() as usize] else { return None };
    let endings = log.iter().filter(|fact| matches!(fact, Fact::Ended(_))).count();
    let won = outcome.winner.map(|color| turn.seat_of(color) == seat);
    (endings == 1 && stake(world) == Some(Stake::Counted))
        .then(|| write(world, |progress| progress.finish_game(ai.level, won)))
}
