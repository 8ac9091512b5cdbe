//! The one threat that a hint names for a move, chosen from the move's patterns.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use tengen_engine::{Attack, Proof, Solver, SolverLimits};
use tengen_rules::{Color, Point, Position};

use crate::{Formation, MovePatterns, Pattern, pattern::DIRECTIONS};

const VCF_LIMITS: SolverLimits = SolverLimits { time: None, nodes: Some(20_000) };

/// A pattern, or one of the two threats that the lines through a move do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Threat {
    /// Any live three counts as an `OpenThree`, and any four with one block as a `ClosedFour`.
    Pattern(Pattern),
    /// A win by consecutive fours. As what a move makes, it is the threat of one.
    Vcf,
    /// A white four whose only block is forbidden to Black.
    FoulTrap,
}

impl Threat {
    pub const OPEN_THREE: Threat = Threat::Pattern(Pattern::OpenThree);
    pub const DOUBLE_THREE: Threat = Threat::Pattern(Pattern::DoubleThree);
    pub const FOUR: Threat = Threat::Pattern(Pattern::ClosedFour);
    pub const FOUR_THREE: Threat = Threat::Pattern(Pattern::FourThree);
    pub const OPEN_FOUR: Threat = Threat::Pattern(Pattern::OpenFour);
    pub const FIVE: Threat = Threat::Pattern(Pattern::Five);

    /// Least urgent first. A four comes after a double three, because it must be answered sooner.
    const BY_URGENCY: [Threat; 11] = [
        Threat::Pattern(Pattern::OpenTwo),
        Threat::Pattern(Pattern::ClosedThree),
        Threat::OPEN_THREE,
        Threat::Vcf,
        Threat::DOUBLE_THREE,
        Threat::FOUR,
        Threat::FOUR_THREE,
        Threat::FoulTrap,
        Threat::Pattern(Pattern::DoubleFour),
        Threat::OPEN_FOUR,
        Threat::FIVE,
    ];

    fn urgency(self) -> usize {
        Threat::BY_URGENCY.iter().take_while(|&&threat| threat != self).count()
    }

    /// Whether it is as urgent as `other`, or more so.
    pub fn reaches(self, other: Threat) -> bool {
        self.urgency() >= other.urgency()
    }
}

/// A threat, with the stones on the board that it is made of.
pub struct MoveThreat {
    pub threat: Threat,
    pub stones: Vec<Point>,
}

impl MoveThreat {
    /// What the side to move makes on an empty point. `None` for a foul, or for less than an open two.
    pub fn at(position: &Position, point: Point) -> Option<MoveThreat> {
        let made = MovePatterns::by(position, position.to_move(), point);
        if made.foul.is_some() {
            return None;
        }
        let lines = strongest_per_line(made.formations);
        let strongest = lines.iter().map(|line| line.pattern).max()?;
        let fours = lines.iter().filter(|line| line.pattern.is_four()).count();
        let threes = lines.iter().filter(|line| line.pattern.is_live_three()).count();
        let threat = match strongest {
            Pattern::Five | Pattern::OpenFour | Pattern::OpenTwo => Threat::Pattern(strongest),
            _ if fours > 1 => Threat::Pattern(Pattern::DoubleFour),
            _ if lines.iter().any(|line| is_foul_trap(position, point, line)) => Threat::FoulTrap,
            _ if fours > 0 && threes > 0 => Threat::FOUR_THREE,
            _ if fours > 0 => Threat::FOUR,
            _ if threes > 1 => Threat::DOUBLE_THREE,
            _ if threes > 0 => Threat::OPEN_THREE,
            Pattern::ClosedThree | Pattern::FalseThree => Threat::Pattern(Pattern::ClosedThree),
            _ => return None,
        };
        // Twos and closed threes are shown only when the move makes nothing better.
        let weakest_shown = strongest.min(Pattern::FalseThree);
        let shown = lines.into_iter().filter(|line| line.pattern >= weakest_shown);
        let stones = shown.flat_map(|line| line.stones).filter(|&stone| stone != point).collect();
        Some(MoveThreat { threat, stones })
    }

    /// The most urgent winning threat that the side to move can make.
    pub fn best(position: &Position, solver: &mut Solver) -> Option<MoveThreat> {
        let mut points: Vec<Point> = position.board().empty_points().collect();
        // Every winning threat needs three stones beside the move.
        points.retain(|&point| stones_in_line(position, point) >= 3);
        points.sort_by_key(|point| (point.row(), point.column()));
        let best = points
            .into_iter()
            .filter_map(|point| MoveThreat::at(position, point))
            .filter(|made| made.threat.reaches(Threat::DOUBLE_THREE) && made.threat != Threat::FOUR)
            .max_by_key(|made| made.threat.urgency());
        if best.as_ref().is_some_and(|best| best.threat.reaches(Threat::FOUR_THREE)) {
            return best;
        }
        let never = AtomicBool::new(false);
        let Proof::Win(line) = solver.solve(position, Attack::Vcf, VCF_LIMITS, &never) else {
            return best;
        };
        let first_four = MoveThreat::at(position, *line.first()?)?;
        Some(MoveThreat { threat: Threat::Vcf, ..first_four })
    }
}

/// Keeps one formation on each line.
fn strongest_per_line(formations: Vec<Formation>) -> Vec<Formation> {
    let mut lines: Vec<Formation> = Vec::new();
    for mut formation in formations {
        let direction = formation.direction();
        if let Some(line) = lines.iter_mut().find(|line| line.direction() == direction) {
            // Two fours on one line that need different blocks are as good as an open four.
            let are_fours = line.pattern.is_four() && formation.pattern.is_four();
            if are_fours && formation.room.iter().any(|block| !line.room.contains(block)) {
                line.pattern = Pattern::OpenFour;
                formation.stones.retain(|stone| !line.stones.contains(stone));
                line.stones.append(&mut formation.stones);
            }
            continue;
        }
        lines.push(formation);
    }
    lines
}

/// Whether this line of the move at `point` is a four that Black may not block.
fn is_foul_trap(position: &Position, point: Point, line: &Formation) -> bool {
    if !line.pattern.is_four() || !position.rules().rule.has_fouls(line.color.opponent()) {
        return false;
    }
    let mut board = position.board().clone();
    board.place(point, Color::White);
    line.room.iter().all(|&block| board.foul_at(block).is_some())
}

/// Counts the stones of the side to move that lie on a line with this point, four steps away at most.
fn stones_in_line(position: &Position, point: Point) -> usize {
    DIRECTIONS
        .into_iter()
        .flat_map(|(right, up)| (-4..=4).map(move |steps| (right * steps, up * steps)))
        .filter_map(|offset| point.shifted(offset))
        .filter(|&other| position.board().get(other) == Some(position.to_move()))
        .count()
}
