//! An engine that the player has added, as an opponent or an analyser.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use tengen_rules::{IllegalMove, Move, Position, Rules};

use crate::{
    EngineError, Fault, Program, Report,
    conversation::{Allowance, Conversation, Halt, NEVER},
    output::{Naming, SearchOutput},
    request,
};

/// Analysis is a run of searches, each twice as long as the last. Most engines tell what they found
/// only when a search ends, and one whose manager has died must not think for ever.
const FIRST_SEARCH: Duration = Duration::from_millis(250);
const SEARCHES: u32 = 13;

/// A running engine. After a failure its process is gone, and the next question starts another.
/// Dropping it ends the process, which can take 300 ms.
pub struct ExternalEngine {
    program: Program,
    conversation: Option<Conversation>,
    /// Set once it has failed to show Yixin's extensions, so that it is not asked again.
    is_plain: bool,
    naming: Naming,
}

impl ExternalEngine {
    /// An engine that starts with its first question.
    pub fn new(program: &Program) -> ExternalEngine {
        let naming = Naming::default();
        ExternalEngine { program: program.clone(), conversation: None, is_plain: false, naming }
    }

    /// Starts the engine, and checks that it takes these rules. It starts anew for any others.
    pub fn start(program: &Program, rules: Rules) -> Result<ExternalEngine, EngineError> {
        let mut engine = ExternalEngine::new(program);
        let opened = Conversation::open(program, rules, &NEVER);
        engine.conversation = engine.conclude(opened)?;
        Ok(engine)
    }

    /// What it runs.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// Its move, which is legal. It may think for `turn`, and has `left` on its clock if there is
    /// one. Raising `stop` ends its process, and gives `None`.
    pub fn choose(
        &mut self,
        position: &Position,
        turn: Duration,
        left: Option<Duration>,
        stop: &AtomicBool,
    ) -> Result<Option<Move>, EngineError> {
        let chosen = self.ask_for_move(position, Allowance { turn, left }, stop);
        self.conclude(chosen)
    }

    /// Searches ever longer, until `stop` is raised or about half an hour has passed. An engine with
    /// Yixin's extensions reports up to so many `lines`, and any other reports one.
    pub fn analyse(
        &mut self,
        position: &Position,
        lines: usize,
        stop: &AtomicBool,
        report: &mut dyn FnMut(Report),
    ) -> Result<(), EngineError> {
        if position.outcome().is_some() || position.must_pass() {
            return Ok(());
        }
        let lines = lines.max(1);
        let mut depth_shown: Option<i32> = None;
        for turn in (0..SEARCHES).map(|step| FIRST_SEARCH * 2_u32.pow(step)) {
            if stop.load(Relaxed) {
                break;
            }
            // Each search begins shallow, and is not shown until it has caught up with the last.
            let mut show = |found: Report, is_final: bool| {
                if !found.lines.is_empty() && (is_final || found.depth >= depth_shown) {
                    depth_shown = found.depth;
                    report(found);
                }
            };
            let searched = self.search_lines(position, lines, turn, stop, &mut show);
            self.conclude(searched)?;
        }
        Ok(())
    }

    fn conclude<T>(&self, result: Result<T, Halt>) -> Result<Option<T>, EngineError> {
        match result {
            Ok(answer) => Ok(Some(answer)),
            Err(Halt::Stopped) => Ok(None),
            Err(Halt::Failed(fault)) => Err(self.program.error(fault)),
        }
    }

    fn ask_for_move(
        &mut self,
        position: &Position,
        time: Allowance,
        stop: &AtomicBool,
    ) -> Result<Move, Halt> {
        let asked = Instant::now();
        let mut conversation = self.take_conversation(position.rules(), stop)?;
        let request = match request::turn(position, conversation.told.as_ref()) {
            Some(request) => request,
            None => {
                conversation = self.emptied(conversation, stop)?;
                request::board(position)
            }
        };
        // Its clock has run while it was starting.
        let left = time.left.map(|left| left.saturating_sub(asked.elapsed()));
        let turn = left.map_or(time.turn, |left| time.turn.min(left * 3 / 4));
        let played = conversation.search(&request, Allowance { turn, left }, stop, &mut |_| {})?;
        let mut after = position.clone();
        after.make(played).map_err(Fault::Illegal)?;
        conversation.told = played.point().map(|_| after.board().clone());
        self.conversation = Some(conversation);
        Ok(played)
    }

    fn search_lines(
        &mut self,
        position: &Position,
        lines: usize,
        turn: Duration,
        stop: &AtomicBool,
        show: &mut dyn FnMut(Report, bool),
    ) -> Result<(), Halt> {
        let mut conversation = self.take_for_analysis(position.rules(), stop)?;
        let is_extended = conversation.is_extended;
        let request = match request::best_moves(position, lines).filter(|_| is_extended) {
            Some(request) => request,
            None => {
                conversation = self.emptied(conversation, stop)?;
                request::board(position)
            }
        };
        let mut output = SearchOutput::new(position, lines);
        let mut hear = |line: &str| {
            if let Some(found) = output.read(line) {
                show(found, false);
            }
        };
        let time = Allowance { turn, left: None };
        let played = match conversation.search(&request, time, stop, &mut hear) {
            Ok(played) => played,
            Err(halt) => {
                if matches!(halt, Halt::Stopped) && conversation.interrupt() {
                    self.conversation = Some(conversation);
                }
                return Err(halt);
            }
        };
        match position.clone().make(played) {
            // The protocol cannot tell it where an opening rule wants the stone.
            Ok(()) | Err(IllegalMove::OutOfZone(..) | IllegalMove::MustOpenAt(_)) => {}
            Err(why) => return Err(Fault::Illegal(why).into()),
        }
        self.conversation = Some(conversation);
        show(output.finish(played, &mut self.naming, is_extended), true);
        Ok(())
    }

    /// The caller puts it back once all has gone well, so any failure ends the process.
    fn take_conversation(&mut self, rules: Rules, stop: &AtomicBool) -> Result<Conversation, Halt> {
        let fits =
            |open: &Conversation| (open.rules.rule, open.rules.size) == (rules.rule, rules.size);
        match self.conversation.take().filter(fits) {
            Some(conversation) => Ok(conversation),
            None => Conversation::open(&self.program, rules, stop),
        }
    }

    fn take_for_analysis(&mut self, rules: Rules, stop: &AtomicBool) -> Result<Conversation, Halt> {
        let mut conversation = self.take_conversation(rules, stop)?;
        if self.is_plain || conversation.is_extended {
            return Ok(conversation);
        }
        match conversation.extend(stop) {
            Ok(()) => {
                self.is_plain = !conversation.is_extended;
                Ok(conversation)
            }
            Err(Halt::Stopped) => Err(Halt::Stopped),
            // Some engines do not survive a command that they do not know.
            Err(Halt::Failed(_)) => {
                self.is_plain = true;
                drop(conversation);
                Conversation::open(&self.program, rules, stop)
            }
        }
    }

    /// The same engine with an empty board, or else a new process.
    fn emptied(
        &self,
        mut conversation: Conversation,
        stop: &AtomicBool,
    ) -> Result<Conversation, Halt> {
        if conversation.is_fresh || conversation.restart(stop) {
            return Ok(conversation);
        }
        let rules = conversation.rules;
        drop(conversation);
        if stop.load(Relaxed) {
            return Err(Halt::Stopped);
        }
        Conversation::open(&self.program, rules, stop)
    }
}
