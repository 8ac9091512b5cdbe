//! Looks for a hint off the frame loop, and drops it when the board changes.

use std::{sync::atomic::AtomicBool, time::Duration};

use bevy::prelude::*;
use tengen_engine::{Engine, Hint, Level, Limits};
use tengen_rules::Position;

use super::{
    desk::{Client, Desk, Network, Tip},
    frames::Frames,
    job::Job,
};
use crate::{
    game::{Board, LiveStatus, Outcome, Turn},
    runtime::Waker,
};

const TIME_TO_THINK: Duration = Duration::from_millis(700);
const HASH_BYTES: usize = 8 << 20;

/// Removing it stops the search.
#[derive(Resource)]
struct Asked {
    game: Entity,
    revision: u32,
    search: Option<Job<Option<Tip>>>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow.run_if(resource_exists::<Asked>));
}

/// Only on the player's own turn, and in a networked game only where the host allows it.
pub fn ask(world: &mut World) -> Option<()> {
    let current = world.resource::<Client>().current_game.as_ref()?;
    let game = world.get_entity(current.game).ok().filter(|game| !game.contains::<Outcome>())?;
    let turn = game.get::<Turn>().filter(|turn| current.seats.contains(&turn.seat))?;
    let desk = world.resource::<Desk>();
    let is_allowed =
        desk.network == Network::Offline || game.get::<LiveStatus>()?.status.allows_hints;
    if !is_allowed || desk.tip.is_some() || game.get::<Board>()?.game().is_in_opening() {
        return None;
    }
    let position = Position::clone(game.get::<Board>()?);
    let search =
        Job::start(world.resource::<Waker>(), move |stop, tell| tell(find(&position, stop)));
    let asked = Asked { game: current.game, revision: turn.revision, search: Some(search) };
    world.insert_resource(asked);
    let mut desk = world.resource_mut::<Desk>();
    (desk.tip, desk.cursor) = (Some(Tip::Coming), None);
    Some(())
}

fn find(position: &Position, stop: &AtomicBool) -> Option<Tip> {
    let limits = Limits::of(Level::HARD).with_time(TIME_TO_THINK);
    let choice = Engine::new(HASH_BYTES).think(position, &limits, stop);
    let wins = choice.mate().is_some_and(|plies| plies > 1);
    Some(Tip::Found { hint: Hint::about(position, choice.point()?)?, wins })
}

fn follow(
    mut asked: ResMut<Asked>,
    live_games: Query<&Turn, Without<Outcome>>,
    (mut desk, mut frames): (ResMut<Desk>, ResMut<Frames>),
    mut commands: Commands,
) {
    if !live_games.get(asked.game).is_ok_and(|turn| turn.revision == asked.revision) {
        desk.tip = None;
        commands.remove_resource::<Asked>();
    } else if let (Some(Tip::Coming), Some(answer)) = (&desk.tip, Job::poll(&mut asked.search)) {
        desk.tip = answer;
        frames.settle();
    }
}
