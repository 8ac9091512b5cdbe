//! Seats that a Gomocup engine plays. Each has a thread, which owns the engine's process.

use std::{
    io,
    sync::{
        Arc,
        atomic::Ordering::Relaxed,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use bevy::prelude::*;
use tengen_gomocup::{EngineError, ExternalEngine, Fault, Program};
use tengen_rules::{Game, Position};
use tengen_work::can_claim_foul;

use super::think::{AiPlayer, Search, Thinking};
use crate::{
    game::{Board, LiveStatus, Log, Outcome, SeatOf, Turn},
    protocol::Action,
    runtime::Waker,
};

/// A move may take this share of the clock, and most of what the move earns.
const MOVES_TO_PLAN_FOR: u32 = 15;

/// The only programs that are ever run: those in the player's settings, or on the bot's command
/// line. A server has none.
#[derive(Resource, Default)]
pub struct EnginePrograms(pub Vec<Program>);

/// Beside an `AiPlayer`, which takes the steps that the protocol has no words for. Dropping it ends
/// the engine's process.
#[derive(Component)]
pub struct EngineSeat {
    name: String,
    /// Whether our own engine has taken over.
    pub is_relieved: bool,
    thread: Option<Sender<Question>>,
}

/// One move that is asked of a seat's thread.
struct Question {
    program: Program,
    position: Position,
    turn: Duration,
    left: Option<Duration>,
    search: Arc<Search>,
}

impl EngineSeat {
    /// For the program of this name in `EnginePrograms`.
    pub fn new(name: String) -> EngineSeat {
        EngineSeat { name, is_relieved: false, thread: None }
    }

    fn ask(&mut self, question: Question, waker: &Waker) -> Result<(), Fault> {
        let thread = match self.thread.take() {
            Some(thread) => thread,
            None => start_thread(waker.clone()).map_err(|error| Fault::CannotStart {
                program: self.name.clone(),
                cause: error.to_string(),
            })?,
        };
        thread.send(question).map_err(|_| Fault::Exited)?;
        self.thread = Some(thread);
        Ok(())
    }
}

pub(super) fn ask_engines(
    mut seats: Query<(&SeatOf, &AiPlayer, &mut EngineSeat, Option<&mut Thinking>)>,
    live_games: Query<(&Board, &Log, &Turn, &LiveStatus), Without<Outcome>>,
    programs: Res<EnginePrograms>,
    waker: Res<Waker>,
) {
    for (game, player, mut seat, thinking) in &mut seats {
        let live_game = live_games.get(game.0).ok().filter(|_| !seat.is_relieved);
        let Some((board, log, turn, live)) = live_game else {
            seat.thread = None;
            continue;
        };
        let asked = thinking.filter(|_| is_plain_move(board.game()));
        let Some(search) = asked.and_then(|mut thinking| thinking.claim()) else { continue };
        let left = live.time_left(turn.seat, turn.seat);
        let gain = log.setup().clock.map_or(Duration::ZERO, |clock| clock.gain());
        let think = Duration::from_millis(player.settings.think_ms.into());
        let sent = match programs.0.iter().find(|program| program.name == seat.name) {
            Some(program) => {
                let question = Question {
                    program: program.clone(),
                    position: board.game().position().clone(),
                    turn: left.map_or(think, |left| think.min(share_of_clock(left, gain))),
                    left,
                    search: Arc::clone(&search),
                };
                seat.ask(question, &waker)
            }
            None => Err(Fault::NotAdded),
        };
        if let Err(fault) = sent {
            seat.thread = None;
            search.failure.get_or_init(|| EngineError { name: seat.name.clone(), fault });
        }
    }
}

/// The protocol has no words for an opening rule's steps, a claim, or a pass that is forced.
fn is_plain_move(game: &Game) -> bool {
    !game.is_in_opening() && !can_claim_foul(game) && !game.position().must_pass()
}

/// Engines know no increments, and some heed no clock, so each is told its time for the move.
fn share_of_clock(left: Duration, gain: Duration) -> Duration {
    left / MOVES_TO_PLAN_FOR + gain * 2 / 3
}

fn start_thread(waker: Waker) -> io::Result<Sender<Question>> {
    let (sender, questions) = mpsc::channel();
    thread::Builder::new().name("engine seat".into()).spawn(move || answer(&questions, &waker))?;
    Ok(sender)
}

/// Returns once the seat has gone, and the process with it.
fn answer(questions: &Receiver<Question>, waker: &Waker) {
    let mut running: Option<ExternalEngine> = None;
    for Question { program, position, turn, left, search } in questions {
        if search.stop.load(Relaxed) {
            continue;
        }
        running.take_if(|engine| *engine.program() != program);
        let engine = running.get_or_insert_with(|| ExternalEngine::new(&program));
        match engine.choose(&position, turn, left, &search.stop) {
            Ok(Some(played)) => _ = search.answer.set(vec![Action::Take(played.into())]),
            Ok(None) => {}
            Err(error) => _ = search.failure.set(error),
        }
        waker.wake();
    }
}
