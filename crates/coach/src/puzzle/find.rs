//! Finds the puzzle in a position, and estimates how hard it is.

use std::sync::atomic::AtomicBool;

use tengen_engine::{Attack, Engine, Level, Limits, Proof, SolverLimits};
use tengen_rules::{Point, Position};

use super::{Puzzle, PuzzleTheme};
use crate::{BestDefences, MovePatterns, Pattern, Prover, position::searchable};

/// What needs more than this to prove is too hard for a person.
const SOLVER_LIMITS: SolverLimits = SolverLimits { time: None, nodes: Some(60_000) };
const MAX_LINE_MOVES: usize = 15;

impl Puzzle {
    /// The puzzle that a position holds, if it is of a wanted theme.
    pub fn find(
        position: &Position,
        wanted: &[PuzzleTheme],
        prover: &mut Prover,
    ) -> Option<Puzzle> {
        let never = AtomicBool::new(false);
        let attack = if wanted.contains(&PuzzleTheme::Threats) { Attack::Vct } else { Attack::Vcf };
        let (theme, key, plies) = match prover.win(position, attack, SOLVER_LIMITS, &never) {
            Ok(win) => (PuzzleTheme::of(win.kind), win.line[0], win.line.len()),
            Err(_) if wanted.contains(&PuzzleTheme::Defence) => {
                let (key, plies) = only_defence(position, prover)?;
                (PuzzleTheme::Defence, key, plies)
            }
            Err(_) => return None,
        };
        let fits = wanted.contains(&theme) && (3..=MAX_LINE_MOVES).contains(&plies);
        (fits && (theme == PuzzleTheme::Defence || is_urgent(position, prover))).then(|| Puzzle {
            rating: Some(grade(position, theme, key, plies)),
            ..Puzzle::at(position, theme, key)
        })
    }
}

/// Whether an idle move lets the win slip. Where anything wins, there is nothing to find.
fn is_urgent(position: &Position, prover: &mut Prover) -> bool {
    let never = AtomicBool::new(false);
    let opponent = position.to_move().opponent();
    searchable(position.rules(), position.board().clone(), opponent).is_ok_and(|idled| {
        prover.win(&idled, Attack::Vcf, SOLVER_LIMITS, &never).is_ok()
            || matches!(
                prover.best_defences(&idled, Attack::Vct, SOLVER_LIMITS, &never),
                BestDefences::Holds(_)
            )
    })
}

/// The one move that stops the opponent, with the length of the win by fours that it stops.
fn only_defence(position: &Position, prover: &mut Prover) -> Option<(Point, usize)> {
    let never = AtomicBool::new(false);
    let by_fours = prover.solver.defences(position, Attack::Vcf, SOLVER_LIMITS, &never);
    let Proof::Win(threat) = by_fours.threat else { return None };
    // Where only one move stops the fours themselves, there is nothing to weigh.
    if by_fours.stop.len() <= 1 {
        return None;
    }
    let found = prover.solver.defences(position, Attack::Vct, SOLVER_LIMITS, &never);
    let (&[key], []) = (&found.stop[..], &found.unsettled[..]) else { return None };
    Some((key, threat.len()))
}

/// An estimate: longer lines, more forcing moves to choose among, and a key that level 3 misses are harder.
fn grade(position: &Position, theme: PuzzleTheme, key: Point, plies: usize) -> u16 {
    let is_forcing = |&point: &Point| {
        MovePatterns::by(position, position.to_move(), point).names.first()
            >= Some(&Pattern::BrokenThree)
    };
    let choices = position.board().empty_points().filter(is_forcing).count().min(16);
    let one_ply = Limits::of(Level::all().nth(2).unwrap_or(Level::EASY));
    let is_hidden = Engine::new(1 << 16).think(position, &one_ply, &AtomicBool::new(false)).point()
        != Some(key);
    let base: usize = match theme {
        PuzzleTheme::Fours => 450,
        PuzzleTheme::Foul => 700,
        PuzzleTheme::Threats => 750,
        PuzzleTheme::Defence => 900,
    };
    (base + 130 * (plies / 2) + 20 * choices + 200 * usize::from(is_hidden)) as u16
}
