//! The engine's front: a position and limits in, a move out.

use std::{
    cmp::Reverse,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Instant,
};

use fastrand::Rng;
use tengen_rules::{Move, Point, Position, Rules};

use crate::{
    Choice, Limits, Variation,
    budget::Budget,
    cell::Cell,
    clock::Pace,
    glance::glance,
    level::{Sight, Style},
    net::Net,
    parts::Parts,
    search::{Finding, RootMove, Search, Table, WIN, Workspace, mate, root_moves},
    state::State,
    tactics::Verdict,
};

/// A forced move needs only enough of a search to give it a score.
const DEPTH_FOR_ONLY_MOVE: i32 = 4;

/// Keeps its hash table from one move to the next.
pub struct Engine {
    parts: Parts,
    table: Table,
    workspaces: Vec<Workspace>,
    /// What the table's entries are true of, and who judged them.
    rules: Option<Rules>,
    by_net: bool,
}

impl Engine {
    /// Each thread takes about two megabytes beside the hash table, which is made smaller if the
    /// system refuses the memory.
    pub fn new(hash_bytes: usize) -> Engine {
        Engine::experimental(hash_bytes, Parts::default())
    }

    /// An engine that judges by this net instead of the built-in one.
    pub fn with_net(hash_bytes: usize, net: Net) -> Engine {
        Engine::experimental(hash_bytes, Parts { net: Some(net), ..Parts::default() })
    }

    #[doc(hidden)]
    pub fn experimental(hash_bytes: usize, parts: Parts) -> Engine {
        Engine {
            parts,
            table: Table::new(hash_bytes),
            workspaces: Vec::new(),
            rules: None,
            by_net: false,
        }
    }

    /// Makes it as good as new.
    pub fn forget(&mut self) {
        if self.rules.take().is_some() {
            self.table.clear();
            self.workspaces.clear();
        }
    }

    /// Does the work that the first search under these rules would otherwise start with.
    pub fn prepare(&mut self, rules: Rules) {
        if self.rules.is_some_and(|known| (known.rule, known.size) != (rules.rule, rules.size)) {
            self.forget();
        }
        self.parts.evaluation.model(rules.rule);
        let net = self.parts.net.iter().filter(|_| self.parts.has_net_for(rules.rule));
        net.for_each(|net| _ = net.wiring(rules.rule));
    }

    pub(crate) fn state(&self, position: &Position) -> State {
        self.parts.evaluation.state(position)
    }

    /// Chooses a legal move that is not a foul, however small the limits. Raising `stop` ends it early.
    /// The choice has no point if the game is over, or if Black has only fouls left and must pass.
    pub fn think(&mut self, position: &Position, limits: &Limits, stop: &AtomicBool) -> Choice {
        self.analyse(position, limits, &[], stop, None)
    }

    /// Like `think`, but avoids the `barred` moves unless there are no others, and reports each depth.
    pub fn analyse(
        &mut self,
        position: &Position,
        limits: &Limits,
        barred: &[Point],
        stop: &AtomicBool,
        mut report: Option<&mut dyn FnMut(&Choice)>,
    ) -> Choice {
        let start = Instant::now();
        if position.outcome().is_some() {
            return Choice::default();
        }
        if position.board().stone_count() == 0 {
            return Choice::at_sight(position.rules().size.centre(), 0);
        }
        if position.must_pass() {
            return self.forced_pass(position, limits, stop);
        }
        self.prepare(position.rules());
        let mut state = self.state(position);
        let mut random = Rng::with_seed(limits.seed.unwrap_or(0));
        let sight = match limits.level.style(self.parts.has_net_for(position.rules().rule)) {
            Style::Search(sight) => Sight {
                depth: limits.depth.map_or(sight.depth, |depth| depth.clamp(1, sight.depth)),
                noise: if limits.seed.is_some() { sight.noise } else { 0 },
                nodes: limits.nodes.map_or(sight.nodes, |nodes| nodes.min(sight.nodes)),
                ..sight
            },
            Style::Glance(lapses) => {
                let choice = |cell: Cell| Choice::at_sight(cell.point(), state.evaluate());
                return glance(&state, position.zone(), lapses, &mut random)
                    .map(choice)
                    .unwrap_or_default();
            }
        };
        if std::mem::replace(&mut self.by_net, sight.has_net) != sight.has_net {
            self.forget();
        }
        self.rules = Some(position.rules());
        let workspace = || Workspace::new(self.parts.judge(position.rules(), sight.has_net));
        self.workspaces.resize_with(limits.threads.max(1), workspace);
        let mut moves = root_moves(
            &mut state,
            &mut self.workspaces[0].judge,
            position.zone(),
            barred,
            limits.lines,
            limits.seed.map(|_| &mut random),
        );
        if let Verdict::Win(five, _) = state.urgency() {
            moves = vec![RootMove::new(five, 0)];
            moves[0].score = WIN - 1;
            return describe(&Finding { moves, depth: 1, nodes: 1 }, 1, &mut state);
        }
        let job = Job { position, limits, sight, salt: random.u64(..), start, stop };
        let finding = self.search(job, moves, &mut |finding| {
            report
                .iter_mut()
                .for_each(|report| report(&describe(finding, limits.lines, &mut state)));
        });
        describe(&finding, limits.lines, &mut state)
    }

    /// A line with no move in it, scored by what White makes of the pass.
    fn forced_pass(&mut self, position: &Position, limits: &Limits, stop: &AtomicBool) -> Choice {
        let mut after = position.clone();
        let reply = match after.make(Move::Pass) {
            Ok(()) => self.think(&after, limits, stop),
            Err(_) => Choice::default(),
        };
        // White need not lose, as a second pass draws.
        let score = if reply.score() > 0 { -reply.score() } else { 0 };
        let score = if mate(score).is_some() { score + 1 } else { score };
        Choice { lines: vec![Variation { moves: Vec::new(), score, mate: mate(score) }], ..reply }
    }

    /// Lazy SMP: further threads search the same root, and help through the shared table.
    fn search(
        &mut self,
        job: Job,
        moves: Vec<RootMove>,
        report: &mut dyn FnMut(&Finding),
    ) -> Finding {
        let Job { position, limits, sight, salt, start, stop } = job;
        self.table.start_search();
        let Engine {
            parts: Parts { evaluation, net_tuning, pattern_tuning, .. }, ref table, ..
        } = *self;
        let tuning = if sight.has_net { net_tuning } else { pattern_tuning };
        let (main, others) = self.workspaces.split_first_mut().expect("there is a main thread");
        let state = evaluation.state(position);
        let mut pace = limits.clock.map(|clock| Pace::new(clock, state.vacancies()));
        let longest = pace.as_ref().zip(limits.clock).map(|(pace, clock)| pace.longest(clock));
        let deadline =
            limits.time.into_iter().chain(longest).min().and_then(|time| start.checked_add(time));
        let is_hurried = deadline.is_some() || sight.nodes < u64::MAX;
        let done = AtomicBool::new(false);
        thread::scope(|scope| {
            let helpers = others.iter_mut().zip(1_i32..).filter_map(|(space, index)| {
                let (moves, budget) = (moves.clone(), Budget::new(deadline, None, &done));
                let work = move || {
                    let search = Search::new(
                        evaluation.state(position),
                        space,
                        table,
                        budget,
                        tuning,
                        sight,
                        salt,
                    );
                    // Each skips other depths, so that they do not all do the same work.
                    let depths = (1..).filter(|depth| (depth + index / 2) % (2 + index % 3) != 0);
                    search.deepen(moves, limits.lines, depths, |_| true)
                };
                thread::Builder::new().spawn_scoped(scope, work).ok()
            });
            let helpers: Vec<_> = helpers.collect();
            let budget = Budget::new(deadline, Some(sight.nodes), stop);
            let search = Search::new(state, main, table, budget, tuning, sight, salt);
            let finding = search.deepen(moves, limits.lines, 1.., |finding| {
                report(finding);
                let is_forced = finding.moves.len() == 1 && finding.depth >= DEPTH_FOR_ONLY_MOVE;
                !(is_forced && is_hurried)
                    && pace.as_mut().is_none_or(|pace| pace.allows_more(finding, start.elapsed()))
            });
            done.store(true, Relaxed);
            helpers.into_iter().filter_map(|helper| helper.join().ok()).fold(finding, better)
        })
    }
}

#[derive(Clone, Copy)]
struct Job<'a> {
    position: &'a Position,
    limits: &'a Limits,
    sight: Sight,
    salt: u64,
    start: Instant,
    stop: &'a AtomicBool,
}

/// A forced win beats all else, and then the deeper search is believed.
fn better(one: Finding, other: Finding) -> Finding {
    let nodes = one.nodes + other.nodes;
    let rank = |finding: &Finding| {
        let score = finding.moves[0].score;
        (mate(score).filter(|&plies| plies > 0).map(Reverse), finding.depth)
    };
    Finding { nodes, ..if rank(&other) > rank(&one) { other } else { one } }
}

fn describe(finding: &Finding, lines: usize, state: &mut State) -> Choice {
    let scored = finding.moves.iter().enumerate().take(lines.max(1));
    let lines = scored.filter(|(rank, root)| *rank == 0 || root.is_scored()).map(|(_, root)| {
        let score = if root.is_scored() { root.score } else { state.evaluate() };
        // A search that was cut off may know that a five is forced, but not the whole way there.
        let whole = mate(score).and_then(|plies| {
            Some(state.played_out(root.line.to_vec()))
                .filter(|line| line.len() == plies.unsigned_abs() as usize)
        });
        let line = whole.unwrap_or_else(|| root.line.to_vec());
        Variation { moves: line.into_iter().map(Cell::point).collect(), score, mate: mate(score) }
    });
    Choice { lines: lines.collect(), depth: finding.depth, nodes: finding.nodes }
}
