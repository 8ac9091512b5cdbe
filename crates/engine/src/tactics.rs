//! What the threats on the board settle without a search, and which moves they leave.
//! Everything here is exact or errs on the side of claiming less, because proofs rest on it.

use std::{
    iter::{Chain, Once, once},
    option,
};

use tengen_rules::Color;

use crate::{
    cell::{Cell, CellSet, bits},
    pattern::{REACH, Shape, Threat},
    state::State,
};

/// With no more empty points than this, a game may be drawn in the middle of a won sequence,
/// because the board fills or Black runs out of legal moves.
const CROWDED: usize = 24;

/// What the threats on the board settle for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreatStatus {
    /// The side to move makes five within so many plies, starting on this cell.
    Win(Cell, i32),
    /// The opponent makes five next, whatever is played.
    Lost,
    /// No legal move is left, and nobody can make five.
    Drawn,
    /// The opponent threatens five, and it can be stopped.
    Block(Blocks),
    /// Nothing is forced.
    Open,
}

/// The moves that stop the opponent's five. Only Caro has a second, which caps its far end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocks {
    /// A move that stops it.
    pub first: Cell,
    /// Another move that does.
    pub second: Option<Cell>,
}

impl IntoIterator for Blocks {
    type Item = Cell;
    type IntoIter = Chain<Once<Cell>, option::IntoIter<Cell>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        once(self.first).chain(self.second)
    }
}

/// The cells that a mask of `Keys` stands for.
#[inline]
pub fn keyed(cell: Cell, direction: usize, mask: u16) -> impl Iterator<Item = Cell> {
    bits(mask.into()).map(move |slot| cell.step(direction, slot as i32 - REACH))
}

impl State {
    /// Looks at fives alone.
    #[inline]
    pub fn urgency(&self) -> ThreatStatus {
        let (own, other) = (self.to_move(), self.to_move().opponent());
        if let Some(five) = self.first_making(own, Threat::Five) {
            return ThreatStatus::Win(five, 1);
        }
        if self.vacancies() <= CROWDED && self.is_deadlocked() {
            return ThreatStatus::Drawn;
        }
        match self.first_making(other, Threat::Five) {
            None => ThreatStatus::Open,
            Some(five) if self.rules().rule.caps_spoil_five() => {
                self.blocks_or_caps(five).map_or(ThreatStatus::Lost, ThreatStatus::Block)
            }
            Some(block) if self.tally(other).count(Threat::Five) == 1 && self.allows(block) => {
                ThreatStatus::Block(Blocks { first: block, second: None })
            }
            Some(_) => ThreatStatus::Lost,
        }
    }

    /// With only fouls left Black must pass, and that draws only if White has no room for five.
    fn is_deadlocked(&self) -> bool {
        self.legal_moves().next().is_none()
            && self.referee().is_none_or(|board| !board.white_has_room_for_five())
    }

    /// The moves that take or cap every one of the opponent's fives, of which this is one.
    #[inline(never)]
    fn blocks_or_caps(&self, five: Cell) -> Option<Blocks> {
        let other = self.to_move().opponent();
        let cap = |five: Cell| {
            let mut lines = (0..4).filter(|&line| self.shape(other, five, line) == Shape::Five);
            let line = lines.next().filter(|_| lines.next().is_none())?;
            keyed(five, line, self.keys(other, five, line).spoilers).next()
        };
        let mut blocks = once(five).chain(cap(five)).filter(|&block| {
            self.making(other, Threat::Five).all(|five| five == block || cap(five) == Some(block))
        });
        Some(Blocks { first: blocks.next()?, second: blocks.next() })
    }

    /// Also sees the wins that one move sets up beyond any defence.
    #[inline]
    pub fn threat_status(&self) -> ThreatStatus {
        let urgency = self.urgency();
        let tally = self.tally(self.to_move());
        let may_win = [Threat::OpenFour, Threat::FourThree, Threat::DoubleThree]
            .into_iter()
            .any(|threat| tally.count(threat) > 0);
        if urgency == ThreatStatus::Open && may_win && self.vacancies() > CROWDED {
            return self.quick_win().unwrap_or(urgency);
        }
        urgency
    }

    fn quick_win(&self) -> Option<ThreatStatus> {
        let (own, other) = (self.to_move(), self.to_move().opponent());
        if let Some(cell) = self.making(own, Threat::OpenFour).find(|&cell| self.allows(cell)) {
            return Some(ThreatStatus::Win(cell, 3));
        }
        let mut four_threes = self.making(own, Threat::FourThree);
        if let Some(cell) = four_threes.find(|&cell| self.sure_four_three(own, cell).is_some()) {
            return Some(ThreatStatus::Win(cell, 5));
        }
        let unanswerable = self.tally(own).count(Threat::DoubleThree) > 0
            && !self.rules().rule.has_fouls(own)
            && self.fours(other).is_empty();
        let is_double_three = |&cell: &Cell| self.threat(own, cell) == Threat::DoubleThree;
        let cell = unanswerable.then(|| self.vacant().iter().find(is_double_three))??;
        Some(ThreatStatus::Win(cell, 5))
    }

    /// Whether a line of so many plies could be cut short by a draw.
    #[inline]
    pub fn is_crowded_within(&self, plies: i32) -> bool {
        self.vacancies() <= CROWDED + plies as usize
    }

    /// Whether a stone here makes a four that no legal move stops.
    pub fn wins_in_three(&mut self, cell: Cell) -> bool {
        if !self.fours(self.to_move()).contains(cell) {
            return false;
        }
        self.place(cell);
        let wins = self.urgency() == ThreatStatus::Lost;
        self.undo();
        wins
    }

    /// Extends a line to the five, if its end is a win at sight for either side. A line of points
    /// cannot hold a pass, so it is left as it is where Black would have to pass.
    pub fn played_out(&mut self, mut line: Vec<Cell>) -> Vec<Cell> {
        let known = line.len();
        let mut placed: usize = 0;
        let ends_in_five = loop {
            let next = line.get(placed).copied().or_else(|| self.obvious_move());
            let Some(cell) = next.filter(|_| placed < known + 6) else { break false };
            if placed >= known {
                line.push(cell);
            }
            if self.threat(self.to_move(), cell) == Threat::Five {
                break true;
            }
            self.place(cell);
            placed += 1;
        };
        for _ in 0..placed {
            self.undo();
        }
        line.truncate(if ends_in_five { placed + 1 } else { known });
        line
    }

    /// The winning move, or else the best defence that makes no counter-threat.
    fn obvious_move(&self) -> Option<Cell> {
        let (own, other) = (self.to_move(), self.to_move().opponent());
        match self.threat_status() {
            ThreatStatus::Win(cell, _) | ThreatStatus::Block(Blocks { first: cell, .. }) => {
                Some(cell)
            }
            _ => self.legal_moves().max_by_key(|&cell| {
                let threat = self.threat(other, cell);
                (threat == Threat::Five, !self.fours(own).contains(cell), threat)
            }),
        }
    }

    /// The empty cells that are no foul for the side to move.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        self.vacant().iter().filter(|&cell| self.allows(cell))
    }

    /// The cells where a colour would make exactly this threat, which is a four or better.
    #[inline]
    pub fn making(&self, color: Color, threat: Threat) -> impl Iterator<Item = Cell> {
        self.fours(color).iter().filter(move |&cell| self.threat(color, cell) == threat)
    }

    #[inline]
    fn first_making(&self, color: Color, threat: Threat) -> Option<Cell> {
        (self.tally(color).count(threat) > 0).then(|| self.making(color, threat).next())?
    }

    /// The line of the plain four that this cell would make.
    #[inline]
    pub fn line_of_four(&self, color: Color, cell: Cell) -> Option<usize> {
        (0..4).find(|&line| self.shape(color, cell, line) == Shape::Four)
    }

    /// The moves that would take the threat out of what a colour makes here along a line.
    #[inline]
    pub fn spoilers(
        &self,
        color: Color,
        cell: Cell,
        line: usize,
    ) -> impl Iterator<Item = Cell> + use<> {
        keyed(cell, line, self.keys(color, cell, line).spoilers)
    }

    /// The lines of the four and of the three, if no block is a four and no foul can interfere.
    fn sure_four_three(&self, color: Color, cell: Cell) -> Option<(usize, usize)> {
        let four = self.line_of_four(color, cell)?;
        let is_four = |block: Cell| self.fours(color.opponent()).contains(block);
        if self.rating(color, cell).suspect || self.spoilers(color, cell, four).any(is_four) {
            return None;
        }
        let three = (0..4).find(|&line| self.shape(color, cell, line).is_live_three())?;
        let is_clean = |opener: Cell| {
            let across =
                || (0..4).filter(|&line| line != three).map(|l| self.shape(color, opener, l));
            across().all(|shape| shape < Shape::Four)
                && across().filter(|shape| shape.is_live_three()).count() < 2
        };
        let openers = || keyed(cell, three, self.keys(color, cell, three).openers);
        (!self.rules().rule.has_fouls(color) || openers().any(is_clean)).then_some((four, three))
    }

    /// Whether the opponent seems one move from an open four.
    #[inline]
    pub fn faces_three(&self) -> bool {
        self.tally(self.to_move().opponent()).count(Threat::OpenFour) > 0
    }

    /// If the opponent threatens an open four or a four-three: every move that might stop it,
    /// apart from the mover's own fours.
    #[inline]
    pub fn parries(&self) -> Option<CellSet> {
        let other = self.to_move().opponent();
        let threatened = self.faces_three() || self.tally(other).count(Threat::FourThree) > 0;
        if !threatened || self.vacancies() <= CROWDED {
            return None;
        }
        self.common_parries(self.fours(other).iter())
    }

    /// The plies to the opponent's five, when no move parries all its threats.
    pub fn plies_without_parry(&self) -> i32 {
        let open_fours = self.making(self.to_move().opponent(), Threat::OpenFour);
        let blocks = self.common_parries(open_fours);
        if blocks.is_none_or(|blocks| blocks.iter().any(|cell| self.allows(cell))) { 6 } else { 4 }
    }

    #[inline]
    fn common_parries(&self, threats: impl Iterator<Item = Cell>) -> Option<CellSet> {
        threats.filter_map(|cell| self.parries_of(cell)).reduce(|mut common, parries| {
            common &= &parries;
            common
        })
    }

    fn parries_of(&self, cell: Cell) -> Option<CellSet> {
        let (own, other) = (self.to_move(), self.to_move().opponent());
        let rating = self.rating(other, cell);
        let spoilers = |line: usize| self.spoilers(other, cell, line);
        let mut parries = CellSet::default();
        match rating.threat {
            Threat::OpenFour if !rating.suspect => {
                let fours = (0..4).filter(|&line| self.shape(other, cell, line) >= Shape::Four);
                for line in fours {
                    parries.extend(spoilers(line));
                }
            }
            Threat::FourThree => {
                let (four, three) = self.sure_four_three(other, cell)?;
                for block in spoilers(four) {
                    parries.insert(block);
                    self.add_counter_fours(own, block, &mut parries);
                }
                parries.extend(keyed(cell, four, self.keys(other, cell, four).flanks));
                parries.extend(spoilers(three));
                if self.rules().rule.has_fouls(other) {
                    // One end may be a foul, and then taking the other end's room is enough.
                    let keys = self.keys(other, cell, three);
                    parries.extend(keyed(cell, three, keys.promoters));
                }
            }
            _ => return None,
        }
        parries.insert(cell);
        Some(parries)
    }

    /// Adds the moves after which a colour's stone on `block` would be a four, or another one.
    pub fn add_counter_fours(&self, color: Color, block: Cell, cells: &mut CellSet) {
        for line in (0..4).filter(|&line| self.shape(color, block, line) >= Shape::ClosedThree) {
            if self.shape(color, block, line) >= Shape::Four {
                // Where overlines do not win, a further stone can move the five to another cell.
                let near = (-REACH..=REACH).map(|steps| block.step(line, steps));
                cells.extend(near.filter(|&cell| self.vacant().contains(cell)));
            } else {
                cells.extend(keyed(block, line, self.keys(color, block, line).promoters));
            }
        }
    }

    /// The moves worth searching when no five is at hand, and whether a threat narrowed them.
    #[inline]
    pub fn options(&self) -> (CellSet, bool) {
        match self.parries() {
            Some(mut parries) => {
                parries |= self.fours(self.to_move());
                (parries, true)
            }
            None if self.vacancies() <= CROWDED => (*self.vacant(), false),
            None => (self.candidates(), false),
        }
    }
}
