//! The player's progress, written whenever it changes, and which games count towards it.

use bevy::prelude::*;
use tengen_coach::Progress;
use tengen_rules::Reason;
use web_time::SystemTime;

use crate::{
    client::ClientEvent,
    disk::JsonFile,
    gui::{
        session::{FromHost, GameMoment, GameView, SessionView},
        ui::Notices,
    },
    profile::Profile,
    protocol::{Fact, Participant},
};

#[derive(Resource, Default)]
pub struct ProgressStore {
    pub progress: Progress,
    file: Option<JsonFile<Progress>>,
    /// The end of the last game that counted, and what it did.
    last_counted: Option<(GameMoment, RatingChange)>,
}

/// What a game did to a rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    /// After the game.
    pub rating: i32,
    pub change: i32,
}

impl ProgressStore {
    /// What the game that ended at this moment did to the rating against the AI, if it counted.
    pub fn change_at(&self, moment: GameMoment) -> Option<RatingChange> {
        self.last_counted.filter(|&(end, _)| end == moment).map(|(_, change)| change)
    }

    pub fn change<T>(
        &mut self,
        notices: &mut Notices,
        change: impl FnOnce(&mut Progress) -> T,
    ) -> T {
        let result = change(&mut self.progress);
        if let Some(file) = &mut self.file
            && let Err(error) = file.write(&self.progress)
        {
            notices.storage_error(error);
        }
        result
    }
}

/// Seconds since 1970.
pub fn unix_time() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs())
}

/// What a whole game against the AI does to the player's rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stake {
    /// It will count when it ends.
    Open,
    /// It has had its first ending, without help.
    Counted,
    /// It does not count, as the player had help before it ended.
    Aided,
}

impl Stake {
    /// `None` for a game that is not against the AI, or that began from a record.
    pub fn of(game: GameView) -> Option<Stake> {
        let &[seat] = game.seats else { return None };
        let setup = game.log.setup();
        if setup.start.is_some()
            || !matches!(setup.players[seat.other() as usize], Participant::Ai(_))
        {
            return None;
        }
        let decisive = game.log.iter().find_map(|fact| match fact {
            Fact::Aided | Fact::TakenBack(_) => Some(Stake::Aided),
            Fact::Ended(_) => Some(Stake::Counted),
            _ => None,
        });
        Some(decisive.unwrap_or(Stake::Open))
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ProgressStore>().add_systems(Startup, open).add_observer(count_game);
}

fn open(profile: Res<Profile>, mut store: ResMut<ProgressStore>, mut notices: ResMut<Notices>) {
    let (file, progress, error) = profile.progress();
    *store = ProgressStore { progress, file: Some(file), last_counted: None };
    if let Some(error) = error {
        notices.storage_error(error);
    }
}

/// A whole game against the AI counts once, by its first ending, unless the player had help.
fn count_game(
    event: On<FromHost>,
    session: SessionView,
    mut store: ResMut<ProgressStore>,
    mut notices: ResMut<Notices>,
) {
    let ClientEvent::Fact(Fact::Ended(outcome)) = &**event else { return };
    let Some(game) = session.game().filter(|_| outcome.reason != Reason::Aborted) else { return };
    let &[seat] = game.seats else { return };
    let Participant::Ai(ai) = game.players[seat.other() as usize] else { return };
    let endings = game.log.iter().filter(|fact| matches!(fact, Fact::Ended(_))).count();
    if endings == 1 && Stake::of(game) == Some(Stake::Counted) {
        let won = outcome.winner.map(|color| game.turn.seat_of(color) == seat);
        let before = store.progress.play_rating().value as i32;
        store.change(&mut notices, |progress| progress.finish_game(ai.level, won, unix_time()));
        let rating = store.progress.play_rating().value as i32;
        let change = RatingChange { rating, change: rating.saturating_sub(before) };
        store.last_counted = Some((game.moment(), change));
    }
}
