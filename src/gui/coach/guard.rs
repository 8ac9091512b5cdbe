//! The coach in solo play: it holds a losing move back until the player clicks again.

use bevy::prelude::*;
use tengen_coach::{Reviewer, Win};
use tengen_engine::SolverLimits;
use tengen_rules::{Foul, Point, Position, Step};
use tengen_text::phrase;

use super::{Coach, aid::declare_aid};
use crate::{
    game::{Board, Outcome, Turn},
    gui::{
        act,
        desk::{Client, Desk, Network},
        frames::Frames,
        job::Job,
        notices::{Kind, Notices},
        sound::Sound,
    },
    profile::Settings,
    protocol::Action,
};

const EFFORT: SolverLimits = SolverLimits { time: None, nodes: Some(600_000) };

pub enum Danger {
    /// The opponent's.
    Win(Win),
    Foul(Foul),
}

#[derive(Default)]
pub struct Guard {
    /// The move that is being weighed, or was warned of, with its game and that game's revision.
    held: Option<(Point, (Entity, u32))>,
    danger: Option<Danger>,
    job: Option<Job<Option<Danger>>>,
}

impl Guard {
    /// Why that move was warned of, if it was.
    pub fn danger(&self, point: Point) -> Option<&Danger> {
        self.danger.as_ref().filter(|_| self.held.is_some_and(|held| held.0 == point))
    }
}

/// The live solo game in which it is the player's turn to place freely.
fn own_turn(world: &World) -> Option<((Entity, u32), &Position)> {
    let current = world.resource::<Client>().current_game.as_ref()?;
    let game = world.get_entity(current.game).ok().filter(|game| !game.contains::<Outcome>())?;
    let (board, turn) = game.get_components::<(&Board, &Turn)>().ok()?;
    let is_solo =
        world.resource::<Desk>().network == Network::Offline && current.seats == [turn.seat];
    (is_solo && !board.game().is_in_opening()).then_some(((current.game, turn.revision), board))
}

/// Whether the coach takes this legal move over. It plays it, unless it loses.
pub fn holds_back(world: &mut World, point: Point) -> bool {
    let is_warned = world.resource::<Coach>().guard.danger(point).is_some();
    let Some((moment, position)) =
        own_turn(world).filter(|_| world.resource::<Settings>().coach && !is_warned)
    else {
        return false;
    };
    let position = position.clone();
    if position.must_pass() {
        world.resource_mut::<Notices>().post(Kind::Refusal, phrase!("only-fouls-left"));
    }
    let job = Job::start(world.resource(), move |stop, report| {
        let win = || Reviewer::new(EFFORT).warning(&position, point, stop).map(Danger::Win);
        report(position.foul_at(point).map(Danger::Foul).or_else(win))
    });
    world.resource_mut::<Coach>().guard =
        Guard { held: Some((point, moment)), danger: None, job: Some(job) };
    true
}

pub fn follow(world: &mut World) {
    let now = own_turn(world).map(|turn| turn.0);
    let guard = &mut world.resource_mut::<Coach>().into_inner().guard;
    let Some((point, _)) = guard.held.filter(|held| Some(held.1) == now) else {
        return *guard = Guard::default();
    };
    match Job::poll(&mut guard.job) {
        None => {}
        Some(None) => act::request(world, Action::Take(Step::Place(point))),
        Some(danger) => {
            guard.danger = danger;
            declare_aid(world);
            world.resource_mut::<Desk>().unconfirmed = Some(point);
            world.write_message(Sound::Refusal);
            world.resource_mut::<Frames>().settle();
        }
    }
}
