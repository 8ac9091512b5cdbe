//! The search and what is shown of it, and Yixin-Board's searches for balance and for defences.

use std::sync::atomic::AtomicBool;

use tengen_engine::{Attack, Limits, Proof, SearchResult, Solver, SolverLimits};
use tengen_rules::{Point, Position};

use super::Brain;
use crate::gomocup::{listener::Request, problem::Problem, say, stones::Stones};

/// Yixin-Board copies each message into a buffer of 1,024 bytes.
const MAX_POINTS_IN_MESSAGE: usize = 100;
/// What the solver may spend on defences. The search still has to rank them.
const MAX_PROOF_NODES: u64 = 2_000_000;
/// The solver tries every move, so a limit on nodes counts so many times.
const PROOF_NODE_FACTOR: u64 = 10;
/// The solver takes at most this fraction of the game clock.
const PROOF_CLOCK_DIVISOR: u32 = 20;

impl Brain {
    /// Avoids the `barred` moves, and those of `yxblock`.
    pub(super) fn think(
        &mut self,
        position: &Position,
        limits: &Limits,
        barred: &[Point],
        stop: &AtomicBool,
    ) -> Result<SearchResult, Problem> {
        let barred = [self.blocked_points()?.as_slice(), barred].concat();
        let stones = self.stones.as_ref().ok_or(Problem::NotStarted)?;
        let is_yixin = self.settings.is_yixin;
        let shows_detail = self.settings.shows_detail;
        let mut show_best = |result: &SearchResult| {
            if shows_detail && let Some(point) = result.point() {
                let line = spell(stones, &result.lines[0].moves, is_yixin);
                say(format_args!("MESSAGE REALTIME BEST {}", stones.pair(point)));
                say(format_args!("MESSAGE REALTIME VAL {}", result.score()));
                say(format_args!("MESSAGE REALTIME PV {line}"));
            }
        };
        // Yixin-Board is for analysis, and wants the search's own lines.
        let result = match tengen_engine::book_move(position, limits) {
            Some(result) if !is_yixin => result,
            _ => self.engine.analyse(position, limits, &barred, stop, Some(&mut show_best)),
        };
        if (is_yixin || shows_detail) && result.point().is_some() {
            for (rank, line) in (1_usize..).zip(&result.lines) {
                let score = line
                    .mate
                    .map_or(format!("score {}", line.score), |plies| format!("mate {plies}"));
                let depth = result.depth;
                let nodes = result.nodes;
                say(format_args!(
                    "MESSAGE ({rank}) depth {depth}, {score}, {nodes} nodes: {}",
                    spell(stones, &line.moves, is_yixin)
                ));
            }
        }
        Ok(result)
    }

    /// Plays one stone or two, which leave the side to move nearest to `score`. Each gets a line
    /// of its own, because Yixin-Board reads one move from a line.
    pub(super) fn balance(
        &mut self,
        count: u32,
        mut score: i32,
        request: &Request,
    ) -> Result<(), Problem> {
        for left in (1..=count).rev() {
            let position = self.get_ready()?;
            let limits = self.limits(left, request);
            let blocked = self.blocked_points()?;
            let point = self.engine.balance_at(&position, score, &blocked, &limits, &request.stop);
            if point.is_none() {
                // Every move ends the game, or Black must pass.
                return self.play(1, &[], request);
            }
            let pair = self.commit(point)?;
            if left == 1 {
                self.reply(pair, request);
            } else {
                say(pair);
            }
            score = score.saturating_neg();
        }
        Ok(())
    }

    /// Marks the moves that are proved to lose to the opponent's threats, then ranks the rest.
    pub(super) fn defend(&mut self, request: &Request) -> Result<(), Problem> {
        let position = self.get_ready()?;
        let limits = self.limits(2, request);
        let of_clock = limits.clock.map(|clock| clock.left / PROOF_CLOCK_DIVISOR);
        let nodes = limits.nodes.unwrap_or(u64::MAX).saturating_mul(PROOF_NODE_FACTOR);
        let solver_limits = SolverLimits {
            time: limits.time.into_iter().chain(of_clock).min(),
            nodes: Some(nodes.min(MAX_PROOF_NODES)),
        };
        let found =
            Solver::default().defences(&position, Attack::Vct, solver_limits, &request.stop);
        if !matches!(found.threat, Proof::Win(_)) {
            say("MESSAGE No forced win was found for the opponent");
            return self.play(position.rules().size.area(), &[], request);
        }
        let allowed =
            position.board().empty_points().filter(|&point| position.foul_at(point).is_none());
        let (holding, losing): (Vec<Point>, Vec<Point>) = allowed
            .partition(|point| found.stop.contains(point) || found.unsettled.contains(point));
        let stones = self.stones()?;
        for &point in &losing {
            say(format_args!("MESSAGE REALTIME LOSE {}", stones.pair(point)));
        }
        // The marks go when the move is played, so the log keeps the rest.
        for points in holding.chunks(MAX_POINTS_IN_MESSAGE) {
            say(format_args!("MESSAGE Not proved to lose: {}", spell(stones, points, true)));
        }
        self.play(holding.len().max(1), &losing, request)
    }

    fn blocked_points(&self) -> Result<Vec<Point>, Problem> {
        let stones = self.stones.as_ref().ok_or(Problem::NotStarted)?;
        Ok(self.blocked.iter().filter_map(|&pair| stones.point(pair).ok()).collect())
    }
}

/// The points as the manager names them.
fn spell(stones: &Stones, points: &[Point], is_yixin: bool) -> String {
    let shown = points.iter().take(MAX_POINTS_IN_MESSAGE);
    let names: Vec<String> = shown.map(|&point| stones.name(point, is_yixin).to_string()).collect();
    names.join(" ")
}
