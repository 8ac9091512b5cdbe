//! Principal-variation alpha-beta search, deepened step by step.

use crate::{
    budget::Budget,
    cell::{CELLS, Cell},
    level::Sight,
    rating::Threat,
    state::{State, Urgency},
    table::{Bound, Entry, Table},
};

/// A five made `n` plies from the root scores `WIN - n`.
pub const WIN: i32 = 30_000;
pub const MAX_PLY: usize = 128;
/// Scores beyond this are proven wins or losses.
pub const PROVEN: i32 = WIN - 1000;
/// How far above beta, for each ply of depth left, a quiet position may be taken as good enough.
const SAFE_MARGIN: i32 = 60;

#[derive(Clone, Default)]
pub struct Finding {
    pub line: Vec<Cell>,
    pub score: i32,
    pub depth: i32,
}

/// The bounds of a node's search, and how deep it looks.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
    depth: i32,
}

impl Window {
    fn for_reply(self, depth: i32) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha, depth }
    }

    fn is_wide(self) -> bool {
        self.beta - self.alpha > 1
    }
}

pub struct Search<'a> {
    pub state: State,
    pub table: &'a Table,
    pub budget: Budget<'a>,
    pub sight: Sight,
    /// The best line found from each ply.
    pub lines: Vec<Vec<Cell>>,
    /// The moves of every node on the present path, each with its rank.
    pub pending: Vec<(i32, Cell)>,
    history: Box<[[i32; CELLS]; 2]>,
    seed: u64,
    found: Finding,
}

impl<'a> Search<'a> {
    pub fn new(
        state: State,
        table: &'a Table,
        budget: Budget<'a>,
        sight: Sight,
        seed: u64,
    ) -> Self {
        Search {
            state,
            table,
            budget,
            sight,
            lines: (0..MAX_PLY + 3).map(|_| Vec::with_capacity(MAX_PLY)).collect(),
            pending: Vec::with_capacity(4096),
            history: Box::new([[0; CELLS]; 2]),
            seed,
            found: Finding::default(),
        }
    }

    /// Searches until the budget ends or the result is proven. The line is empty if it learned nothing.
    pub fn deepen(&mut self, first_depth: i32) -> Finding {
        let forced = self.state.urgency() != Urgency::Free;
        for depth in first_depth..=self.sight.depth {
            let score = self.search(Window { alpha: -WIN, beta: WIN, depth }, 0);
            if self.budget.is_spent() {
                break;
            }
            self.found = Finding { line: self.lines[0].clone(), score, depth };
            if score.abs() > PROVEN || (forced && depth >= 4) || self.budget.is_mostly_spent() {
                break;
            }
        }
        self.found.clone()
    }

    fn search(&mut self, window: Window, ply: usize) -> i32 {
        self.lines[ply].clear();
        self.budget.count_node();
        let mover = self.state.to_move();
        match self.state.urgency() {
            Urgency::Win(five) => {
                self.lines[ply].push(five);
                WIN - ply as i32 - 1
            }
            Urgency::Drawn => 0,
            Urgency::Lost => ply as i32 + 2 - WIN,
            _ if ply >= MAX_PLY || self.budget.is_spent() => self.evaluate(),
            Urgency::Block(block) => self.only_move(block, window, ply),
            Urgency::Free => {
                let open_fours = self.state.threats(mover, Threat::OpenFour);
                let open_four = open_fours.iter().find(|&cell| self.state.allows(cell));
                match open_four {
                    Some(cell) => self.only_move(cell, window, ply),
                    None => self.free_move(window, ply),
                }
            }
        }
    }

    /// A move that needs no choosing costs no depth.
    fn only_move(&mut self, cell: Cell, window: Window, ply: usize) -> i32 {
        self.state.place(cell);
        let score = -self.search(window.for_reply(window.depth), ply + 1);
        self.state.lift(cell);
        self.extend_line(ply, cell);
        score
    }

    fn free_move(&mut self, window: Window, ply: usize) -> i32 {
        let entry = self.table.get(self.state.hash());
        if let Some(score) = entry.and_then(|entry| settled_by(entry, window, ply)) {
            return score;
        }
        let defences = self.state.defences();
        let guess = self.evaluate();
        // A live three must be answered before the position can be judged.
        if window.depth <= if defences.is_some() { -2 } else { 0 } {
            return if guess >= window.beta {
                guess
            } else {
                self.quick_fours(ply).unwrap_or(guess)
            };
        }
        let is_calm = defences.is_none() && !window.is_wide() && window.beta.abs() < PROVEN;
        if is_calm && guess - SAFE_MARGIN * window.depth >= window.beta {
            return guess;
        }

        let first =
            if ply == 0 { self.found.line.first().copied() } else { entry.and_then(|e| e.best) };
        let mover = self.state.to_move() as usize;
        let base = self.pending.len();
        let candidates = defences.as_ref().unwrap_or(self.state.vacant());
        self.pending.extend(candidates.iter().map(|cell| {
            let rank = self.state.promise(cell) * 8 + self.history[mover][cell.index()];
            // A shallow search overrates open space, and would start a game of its own far away.
            let rank = if ply == 0 && self.state.is_remote(cell) { rank / 8 } else { rank };
            (if Some(cell) == first { i32::MAX } else { rank }, cell)
        }));
        let (score, best) = self.try_moves(base, window, ply);
        self.pending.truncate(base);
        if !self.budget.is_spent() {
            self.remember(score, best, window, ply);
        }
        score
    }

    fn try_moves(&mut self, base: usize, mut window: Window, ply: usize) -> (i32, Option<Cell>) {
        let (mut best_score, mut best) = (ply as i32 + 4 - WIN, None);
        let quota = 5 + window.depth.max(0).pow(2) * if window.is_wide() { 2 } else { 1 };
        let quota = if ply == 0 { quota + 3 } else { quota };
        let mut tried: i32 = 0;
        while let Some(cell) = self.next_move(base) {
            // Late moves are dropped only with a move in hand that does not lose, so losses are proofs.
            if tried >= quota && best_score > -PROVEN {
                break;
            }
            let score = self.try_move(cell, tried, window, ply);
            tried += 1;
            if self.budget.is_spent() {
                break;
            }
            if score > best_score || best.is_none() {
                (best_score, best) = (score, Some(cell));
            }
            if score > window.alpha {
                window.alpha = score;
                self.extend_line(ply, cell);
                if ply == 0 && score > -PROVEN {
                    self.found =
                        Finding { line: self.lines[0].clone(), score, depth: self.found.depth };
                }
                if score >= window.beta {
                    break;
                }
            }
        }
        (best_score, best)
    }

    /// Takes the best legal move off this node's part of the list.
    fn next_move(&mut self, base: usize) -> Option<Cell> {
        loop {
            let index = (base..self.pending.len()).max_by_key(|&index| self.pending[index].0)?;
            let (_, cell) = self.pending.swap_remove(index);
            if self.state.allows(cell) {
                return Some(cell);
            }
        }
    }

    fn try_move(&mut self, cell: Cell, tried: i32, window: Window, ply: usize) -> i32 {
        let depth = window.depth - 1;
        let is_quiet = self.state.rating(self.state.to_move(), cell).threat == Threat::Quiet;
        self.state.place(cell);
        let mut score = window.alpha + 1;
        if tried > 0 {
            // Later moves are expected to fail: show it cheaply, and look again only if they do not.
            let narrow = Window { beta: window.alpha + 1, ..window };
            let lateness = (tried.ilog2() * depth.max(1).ilog2()) as i32;
            let reduction = if is_quiet { (lateness + 1) / 2 } else { lateness / 3 };
            score = -self.search(narrow.for_reply(depth - reduction.min(depth.max(0))), ply + 1);
            if score > window.alpha && reduction > 0 {
                score = -self.search(narrow.for_reply(depth), ply + 1);
            }
        }
        if tried == 0 || (score > window.alpha && window.is_wide()) {
            score = -self.search(window.for_reply(depth), ply + 1);
        }
        self.state.lift(cell);
        score
    }

    fn remember(&mut self, score: i32, best: Option<Cell>, window: Window, ply: usize) {
        let bound = match score {
            _ if score >= window.beta => Bound::AtLeast,
            _ if score <= window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        if let (Bound::AtLeast, Some(cell)) = (bound, best) {
            let merit = &mut self.history[self.state.to_move() as usize][cell.index()];
            *merit += (256 - *merit) * window.depth.clamp(0, 16) / 64;
        }
        let score = rebase(score, ply as i32) as i16;
        self.table.put(self.state.hash(), Entry { best, score, depth: window.depth as i8, bound });
    }

    pub fn extend_line(&mut self, ply: usize, cell: Cell) {
        let (here, deeper) = self.lines.split_at_mut(ply + 1);
        here[ply].clear();
        here[ply].push(cell);
        here[ply].extend_from_slice(&deeper[0]);
    }

    /// The noise follows from the position, so that it is misjudged alike on every path to it.
    fn evaluate(&self) -> i32 {
        let mut random = fastrand::Rng::with_seed(self.state.hash() ^ self.seed);
        let most = 2 + self.state.tension() * self.sight.noise / 1000;
        self.state.evaluate() + random.i32(-most..=most)
    }
}

/// The table counts a proven result from its own position, and the search from the root.
fn rebase(score: i32, plies: i32) -> i32 {
    if score.abs() > PROVEN { score + score.signum() * plies } else { score }
}

fn settled_by(entry: Entry, window: Window, ply: usize) -> Option<i32> {
    let score = rebase(entry.score.into(), -(ply as i32));
    let decides = match entry.bound {
        Bound::Exact => true,
        Bound::AtLeast => score >= window.beta,
        Bound::AtMost => score <= window.alpha,
    };
    (decides && !window.is_wide() && i32::from(entry.depth) >= window.depth).then_some(score)
}
