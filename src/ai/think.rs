//! Has the engine think of the AI's turns, and turns its answers into requests.

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::prelude::*;
use tengen_engine::{Clock, Limits};
use tengen_gomocup::{EngineError, Fault};
use tengen_rules::Game;
use tengen_work::{TurnPlan, TurnRequest};

use super::memory::Memory;
use crate::{
    game::{Board, LiveStatus, Log, Outcome, SeatId, SeatOf, Turn},
    protocol::{Action, AiSettings, GameId, Request, TimeControl},
    runtime::{BackgroundTask, NextWakeup, Waker, Workers},
};

const MAX_SEARCHES_PER_TASK: usize = 16;

/// On a seat.
#[derive(Component, Clone, Copy)]
pub struct AiPlayer {
    pub settings: AiSettings,
    /// The least time from the start of its turn to its move.
    pub pace: Duration,
}

#[derive(Message)]
pub struct AiRequest {
    pub game: Entity,
    pub request: Request,
}

/// On an AI's seat from the start of its turn to the end. Dropping it stops the search.
#[derive(Component)]
pub struct Thinking {
    revision: u32,
    due: Duration,
    state: SearchState,
    search: Arc<Search>,
    /// Our own engine's work, until it is over.
    task: Option<BackgroundTask<TurnPlan>>,
}

#[derive(PartialEq)]
enum SearchState {
    Queued,
    Started,
    Answered,
}

#[derive(Default)]
pub(super) struct Search {
    pub stop: AtomicBool,
    /// In an opening, a turn may hold several steps, which are thought of together.
    pub answer: OnceLock<Vec<Action>>,
    /// Set in place of the answer: by another engine, or when no Web Worker can run ours.
    pub failure: OnceLock<EngineError>,
}

impl Thinking {
    /// Why the seat's engine will not answer in this turn.
    pub fn failure(&self) -> Option<&EngineError> {
        self.search.failure.get()
    }

    /// Hands the search to whoever will run it, unless it has been started.
    pub(super) fn claim(&mut self) -> Option<Arc<Search>> {
        if self.state != SearchState::Queued {
            return None;
        }
        self.state = SearchState::Started;
        Some(Arc::clone(&self.search))
    }

    /// Takes our own engine's answer, if it has come.
    fn poll(&mut self) {
        if self.task.is_none() {
            return;
        }
        if let Some(plan) = BackgroundTask::poll(&mut self.task) {
            self.search.answer.get_or_init(|| actions(plan));
        } else if self.task.is_none() && self.search.answer.get().is_none() {
            let error = EngineError { name: "Tengen".to_owned(), fault: Fault::Unavailable };
            self.search.failure.get_or_init(|| error);
        }
    }

    /// What is left of its answer, if the first step of that is all that has happened since.
    fn rest(&self, game: &Game, revision: u32) -> Option<Vec<Action>> {
        let (&first, rest) = self.search.answer.get()?.split_first()?;
        let &(_, last_step) = game.steps().last()?;
        let was_taken =
            first == Action::Take(last_step) && revision == self.revision.wrapping_add(1);
        (was_taken && !rest.is_empty()).then(|| rest.to_vec())
    }
}

impl Drop for Thinking {
    fn drop(&mut self) {
        self.search.stop.store(true, Relaxed);
    }
}

pub(super) fn follow_turns(
    seats: Query<(Entity, &SeatId, &SeatOf, &AiPlayer, Option<&Thinking>)>,
    live_games: Query<(&Turn, &LiveStatus, &Board), Without<Outcome>>,
    time: Res<Time<Real>>,
    mut wakeup: ResMut<NextWakeup>,
    mut commands: Commands,
) {
    for (entity, &SeatId(seat), game, player, thinking) in &seats {
        let to_play = live_games
            .get(game.0)
            .ok()
            .filter(|(turn, live, _)| turn.is_to_act(seat) && !live.status.is_adjourned);
        let Some((turn, live, board)) = to_play else {
            if thinking.is_some() {
                commands.entity(entity).remove::<Thinking>();
            }
            continue;
        };
        let revision = turn.revision;
        if thinking.is_some_and(|thinking| thinking.revision == revision) {
            continue;
        }
        let pace =
            live.time_left(seat, seat).map_or(player.pace, |left| player.pace.min(left / 20));
        let search = Arc::new(Search::default());
        let mut state = SearchState::Queued;
        if let Some(rest) = thinking.and_then(|last| last.rest(board.game(), revision)) {
            search.answer.get_or_init(|| rest);
            state = SearchState::Started;
            wakeup.within(pace);
        }
        commands.entity(entity).insert(Thinking {
            revision,
            due: time.elapsed() + pace,
            state,
            search,
            task: None,
        });
    }
}

/// Searches queue by deadline, and leave one thread of the pool free for other work. When many wait,
/// a task takes several, because a thread that waited for the next update would mostly be idle.
pub(super) fn start_searches(
    mut seats: Query<(&SeatOf, &AiPlayer, &mut Thinking)>,
    games: Query<(&Board, &Log, &Turn, &LiveStatus)>,
    waker: Res<Waker>,
    memory: Option<Res<Memory>>,
    workers: Local<Workers>,
) {
    let free = workers.free();
    let mut queued: Vec<_> = seats
        .iter_mut()
        .filter(|(_, _, thinking)| free > 0 && thinking.state == SearchState::Queued)
        .collect();
    queued.sort_by_key(|(_, _, thinking)| thinking.due);
    let batch = queued.len().div_ceil(free.max(1)).clamp(1, MAX_SEARCHES_PER_TASK);
    for seats in queued.chunks_mut(batch).take(free) {
        let experience = memory.as_ref().and_then(|memory| memory.experience()).unwrap_or_default();
        let mut requests: Vec<TurnRequest> = Vec::new();
        let mut thinkers: Vec<&mut Thinking> = Vec::new();
        for (game, player, thinking) in seats {
            let Ok((board, log, turn, live)) = games.get(game.0) else { continue };
            let limits =
                limits(player.settings, log.setup().clock, live.time_left(turn.seat, turn.seat));
            let experience = Arc::clone(&experience);
            requests.push(TurnRequest { game: board.game().clone(), limits, experience });
            thinkers.push(thinking);
        }
        for (thinking, task) in thinkers.into_iter().zip(workers.start_batch(&waker, requests)) {
            thinking.state = SearchState::Started;
            thinking.task = Some(task);
        }
    }
}

fn limits(settings: AiSettings, control: Option<TimeControl>, left: Option<Duration>) -> Limits {
    let time = Duration::from_millis(settings.think_ms.into());
    let mut limits = Limits::of(settings.level).with_time(time).with_seed(fastrand::u64(..));
    limits.clock =
        control.zip(left).map(|(control, left)| Clock { left, increment: control.gain() });
    limits
}

fn actions(plan: TurnPlan) -> Vec<Action> {
    match plan {
        TurnPlan::Take(steps) => steps.into_iter().map(Action::Take).collect(),
        TurnPlan::ClaimFoul => vec![Action::ClaimFoul],
        TurnPlan::Resign => vec![Action::Resign],
    }
}

pub(super) fn send_answers(
    mut seats: Query<(&SeatId, &SeatOf, &mut Thinking)>,
    games: Query<&GameId>,
    time: Res<Time<Real>>,
    mut wakeup: ResMut<NextWakeup>,
    mut requests: MessageWriter<AiRequest>,
) {
    for (&SeatId(seat), game, mut thinking) in
        seats.iter_mut().filter(|(_, _, thinking)| thinking.state == SearchState::Started)
    {
        thinking.poll();
        let (Some(&action), Ok(&id)) =
            (thinking.search.answer.get().and_then(|plan| plan.first()), games.get(game.0))
        else {
            continue;
        };
        if time.elapsed() < thinking.due {
            wakeup.within(thinking.due - time.elapsed());
        } else {
            thinking.state = SearchState::Answered;
            let request = Request { game: id, seat, revision: thinking.revision, action };
            requests.write(AiRequest { game: game.0, request });
        }
    }
}
