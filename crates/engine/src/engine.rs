//! The engine's entry point: a position and limits in, a move out.

use std::{
    cmp::Reverse,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
};

use fastrand::Rng;
use tengen_rules::{Move, Point, Position, Rules};
use web_time::Instant;

use crate::{
    Limits, SearchResult, Variation,
    budget::Budget,
    cell::Cell,
    config::EngineConfig,
    level::{LevelParams, Style},
    nnue::Nnue,
    one_ply::one_ply_move,
    pattern::Threat,
    search::{
        RootMove, RootResult, Search, ThreadData, TranspositionTable, WIN, chosen_moves, mate,
        root_moves,
    },
    state::State,
    tactics::ThreatStatus,
    time_manager::TimeManager,
};

/// A forced move needs only enough of a search to give it a score.
const DEPTH_FOR_ONLY_MOVE: i32 = 4;

/// Searches positions and plays openings. It keeps its hash table from one move to the next.
pub struct Engine {
    pub(crate) config: EngineConfig,
    table: TranspositionTable,
    threads: Vec<ThreadData>,
    /// What the table's entries are true of: these rules, and the network or the patterns.
    rules: Option<Rules>,
    by_net: bool,
}

impl Engine {
    /// Each thread takes about 2 MB beside the hash table, which is made smaller if the
    /// system refuses the memory.
    pub fn new(hash_bytes: usize) -> Engine {
        Engine::with_config(hash_bytes, EngineConfig::default())
    }

    /// An engine that evaluates by this network instead of the built-in one.
    pub fn with_nnue(hash_bytes: usize, net: Nnue) -> Engine {
        Engine::with_config(hash_bytes, EngineConfig { net: Some(net), ..EngineConfig::default() })
    }

    #[doc(hidden)]
    pub fn with_config(hash_bytes: usize, config: EngineConfig) -> Engine {
        Engine {
            config,
            table: TranspositionTable::new(hash_bytes),
            threads: Vec::new(),
            rules: None,
            by_net: false,
        }
    }

    /// Forgets all that earlier searches left in the hash table and the move histories.
    pub fn clear(&mut self) {
        if self.rules.take().is_some() {
            self.table.clear();
            self.threads.clear();
        }
    }

    /// Does the work that the first search under these rules would otherwise start with.
    pub fn prepare(&mut self, rules: Rules) {
        if self.rules.is_some_and(|known| (known.rule, known.size) != (rules.rule, rules.size)) {
            self.clear();
        }
        self.config.evaluation.model(rules.rule);
        if let Some(net) = &self.config.net {
            net.packed_weights(rules.rule);
        }
    }

    pub(crate) fn state(&self, position: &Position) -> State {
        self.config.evaluation.state(position)
    }

    /// Chooses a legal move that is not a foul, however small the limits. Raising `stop` ends it early.
    /// The result has no point if the game is over, or if Black has only fouls left and must pass.
    pub fn think(
        &mut self,
        position: &Position,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> SearchResult {
        self.analyse(position, limits, &[], stop, None)
    }

    /// Like [`Engine::think`], but avoids the `barred` moves unless there are no others, and
    /// reports each depth.
    pub fn analyse(
        &mut self,
        position: &Position,
        limits: &Limits,
        barred: &[Point],
        stop: &AtomicBool,
        report: Option<&mut dyn FnMut(&SearchResult)>,
    ) -> SearchResult {
        self.analyse_root(position, limits, Root::Avoiding(barred), stop, report)
    }

    pub(crate) fn analyse_root(
        &mut self,
        position: &Position,
        limits: &Limits,
        root: Root,
        stop: &AtomicBool,
        mut report: Option<&mut dyn FnMut(&SearchResult)>,
    ) -> SearchResult {
        let is_chosen = matches!(root, Root::Among(_));
        let start = Instant::now();
        if position.outcome().is_some() {
            return SearchResult::default();
        }
        if position.board().stone_count() == 0 && !is_chosen {
            return SearchResult::unsearched(position.rules().size.centre(), 0);
        }
        if position.must_pass() {
            return self.forced_pass(position, limits, stop);
        }
        self.prepare(position.rules());
        let mut state = self.state(position);
        let mut random = Rng::with_seed(limits.seed.unwrap_or(0));
        let has_net = self.config.net.is_some() && limits.level.wants_net(position.rules().rule);
        let params = match limits.level.style(has_net) {
            Style::Search(params) => LevelParams {
                depth: limits.depth.map_or(params.depth, |depth| depth.clamp(1, params.depth)),
                noise: if limits.seed.is_some() { params.noise } else { 0 },
                nodes: limits.nodes.map_or(params.nodes, |nodes| nodes.min(params.nodes)),
                ..params
            },
            Style::OnePly(mistake_rates) => {
                let to_result =
                    |cell: Cell| SearchResult::unsearched(cell.point(), state.evaluate());
                return one_ply_move(&state, position.zone(), mistake_rates, &mut random)
                    .map(to_result)
                    .unwrap_or_default();
            }
        };
        if std::mem::replace(&mut self.by_net, params.has_net) != params.has_net {
            self.clear();
        }
        self.rules = Some(position.rules());
        let threads = limits.threads.max(1);
        if self.threads.len() != threads {
            self.threads.clear();
            let evaluators = self.config.evaluators(position.rules(), params.has_net, threads);
            self.threads.extend(evaluators.into_iter().map(ThreadData::new));
        }
        let evaluator = &mut self.threads[0].evaluator;
        let moves = match root {
            Root::Avoiding(barred) => {
                let random = limits.seed.map(|_| &mut random);
                root_moves(&mut state, evaluator, position.zone(), barred, limits.lines, random)
            }
            Root::Among(points) => {
                chosen_moves(&mut state, evaluator, position, points, limits.lines)
            }
        };
        if moves.is_empty() {
            return SearchResult::default();
        }
        let five = match state.urgency() {
            ThreatStatus::Win(five, _) if !is_chosen => Some(five),
            ThreatStatus::Win(..) => (state.making(state.to_move(), Threat::Five))
                .find(|&five| moves.iter().any(|it| it.cell == five)),
            _ => None,
        };
        if let Some(five) = five {
            let mut moves = vec![RootMove::new(five, 0)];
            moves[0].score = WIN - 1;
            return describe(&RootResult { moves, depth: 1, nodes: 1 }, 1, &mut state);
        }
        let salt = random.u64(..);
        let request = SearchRequest { position, limits, params, salt, start, stop, is_chosen };
        let result = self.search(request, moves, &mut |result| {
            if let Some(report) = &mut report {
                report(&describe(result, limits.lines, &mut state));
            }
        });
        describe(&result, limits.lines, &mut state)
    }

    /// A line with no move in it, scored by what White makes of the pass.
    fn forced_pass(
        &mut self,
        position: &Position,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> SearchResult {
        let mut after = position.clone();
        let reply = match after.make(Move::Pass) {
            Ok(()) => self.think(&after, limits, stop),
            Err(_) => SearchResult::default(),
        };
        // White need not lose, as a second pass draws.
        let score = if reply.score() > 0 { -reply.score() } else { 0 };
        let score = if mate(score).is_some() { score + 1 } else { score };
        SearchResult {
            lines: vec![Variation { moves: Vec::new(), score, mate: mate(score) }],
            ..reply
        }
    }

    /// Lazy SMP: further threads search the same root, and help through the shared table.
    fn search(
        &mut self,
        request: SearchRequest,
        moves: Vec<RootMove>,
        report: &mut dyn FnMut(&RootResult),
    ) -> RootResult {
        let SearchRequest { position, limits, params, salt, start, stop, is_chosen } = request;
        self.table.start_search();
        let Engine {
            config: EngineConfig { evaluation, net_tuning, pattern_tuning, .. },
            ref table,
            ..
        } = *self;
        let tuning = if params.has_net { net_tuning } else { pattern_tuning };
        let (main, others) = self.threads.split_first_mut().expect("there is a main thread");
        let state = evaluation.state(position);
        let mut time_manager = limits.clock.map(|clock| TimeManager::new(clock, state.vacancies()));
        let maximum = time_manager
            .as_ref()
            .zip(limits.clock)
            .map(|(time_manager, clock)| time_manager.maximum(clock));
        let deadline =
            limits.time.into_iter().chain(maximum).min().and_then(|time| start.checked_add(time));
        let has_limit = deadline.is_some() || params.nodes < u64::MAX;
        let done = AtomicBool::new(false);
        thread::scope(|scope| {
            let helpers = others.iter_mut().zip(1_i32..).filter_map(|(thread_data, index)| {
                let moves = moves.clone();
                let budget = Budget::new(deadline, None, &done);
                let work = move || {
                    let search = Search::new(
                        evaluation.state(position),
                        thread_data,
                        table,
                        budget,
                        tuning,
                        params,
                        salt,
                    );
                    // Each skips other depths, so that they do not all do the same work.
                    let depths = (1..).filter(|depth| (depth + index / 2) % (2 + index % 3) != 0);
                    search.iterative_deepening(moves, limits.lines, depths, |_| true)
                };
                thread::Builder::new().spawn_scoped(scope, work).ok()
            });
            let helpers: Vec<_> = helpers.collect();
            let budget = Budget::new(deadline, Some(params.nodes), stop);
            let search = Search::new(state, main, table, budget, tuning, params, salt);
            let result = search.iterative_deepening(moves, limits.lines, 1.., |result| {
                report(result);
                let is_forced = result.moves.len() == 1 && result.depth >= DEPTH_FOR_ONLY_MOVE;
                (is_chosen || !is_forced || !has_limit)
                    && time_manager.as_mut().is_none_or(|time_manager| {
                        time_manager.should_continue(result, start.elapsed())
                    })
            });
            done.store(true, Relaxed);
            helpers.into_iter().filter_map(|helper| helper.join().ok()).fold(result, better)
        })
    }
}

#[derive(Clone, Copy)]
struct SearchRequest<'a> {
    position: &'a Position,
    limits: &'a Limits,
    params: LevelParams,
    salt: u64,
    start: Instant,
    stop: &'a AtomicBool,
    /// The caller chose the moves, and so wants the score even of a single one.
    is_chosen: bool,
}

/// Which moves a search starts with.
#[derive(Clone, Copy)]
pub(crate) enum Root<'a> {
    /// Those worth playing, but these only if there is no other.
    Avoiding(&'a [Point]),
    Among(&'a [Point]),
}

/// A forced win beats all else, and then the deeper search is believed.
fn better(one: RootResult, other: RootResult) -> RootResult {
    let nodes = one.nodes + other.nodes;
    let rank = |result: &RootResult| {
        let score = result.moves[0].score;
        (mate(score).filter(|&plies| plies > 0).map(Reverse), result.depth)
    };
    RootResult { nodes, ..if rank(&other) > rank(&one) { other } else { one } }
}

fn describe(result: &RootResult, lines: usize, state: &mut State) -> SearchResult {
    let scored = result.moves.iter().enumerate().take(lines.max(1));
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
    SearchResult { lines: lines.collect(), depth: result.depth, nodes: result.nodes }
}
