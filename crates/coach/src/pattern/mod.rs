//! What stands on the board and what a move would make, by the names that players use.

mod lines;

pub(crate) use lines::DIRECTIONS;

use std::{cmp::Reverse, collections::BTreeSet};

use serde::{Deserialize, Serialize};
use tengen_rules::{Color, Foul, Point, Position};
use tengen_text::{Phrase, phrase};

/// Weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Pattern {
    DeadTwo,
    DeadThree,
    DeadFour,
    /// In Caro, five with an enemy stone at each end.
    CappedFive,
    /// Six or more, where that does not win.
    Overline,
    #[serde(rename = "sleeping-two")]
    ClosedTwo,
    OpenTwo,
    #[serde(rename = "sleeping-three")]
    ClosedThree,
    /// In Renju, a black three that looks open but has no lawful way to an open four.
    FalseThree,
    BrokenThree,
    OpenThree,
    CounterThree,
    BrokenFour,
    ClosedFour,
    CounterFour,
    DoubleThree,
    FourThree,
    DoubleFour,
    OpenFour,
    Five,
}

impl Pattern {
    /// One move from an open four.
    pub fn is_live_three(self) -> bool {
        matches!(self, Pattern::BrokenThree | Pattern::OpenThree)
    }

    /// One move from five.
    pub fn is_four(self) -> bool {
        matches!(self, Pattern::BrokenFour | Pattern::ClosedFour | Pattern::OpenFour)
    }
}

/// Stones of one colour that work together along one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Formation {
    pub color: Color,
    pub pattern: Pattern,
    /// At least two, in their order along the line.
    pub stones: Vec<Point>,
    /// The empty points that could share a five with them.
    pub room: Vec<Point>,
    /// For a false three, the points that would make it an open four, each with the foul that it
    /// is. With none, the point makes five on another line.
    pub barred: Vec<(Point, Option<Foul>)>,
}

impl Formation {
    /// All of one colour, strongest first.
    pub fn all(position: &Position, color: Color) -> Vec<Formation> {
        lines::formations(position.board(), position.rules().rule, color)
    }

    /// One step along its line.
    pub(crate) fn direction(&self) -> (i32, i32) {
        let (right, up) = self.stones[1].offset_from(self.stones[0]);
        (right.signum(), up.signum())
    }

    /// Its name, with the reason if it is a false three.
    pub fn describe(&self) -> Phrase {
        match self.barred.first() {
            None => self.pattern.into(),
            Some(&(point, None)) => phrase!("false-three-five", point = point),
            Some(&(point, Some(foul))) => {
                phrase!("false-three-foul", point = point, foul = phrase!(foul))
            }
        }
    }
}

/// What a stone on an empty point would do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MovePatterns {
    /// Those that it would be part of, strongest first.
    pub formations: Vec<Formation>,
    /// Their patterns and what they add up to, strongest first.
    pub names: Vec<Pattern>,
    /// The opponent's strongest four or live three that it would weaken.
    pub blocks: Option<Formation>,
    pub foul: Option<Foul>,
}

impl MovePatterns {
    pub fn by(position: &Position, color: Color, point: Point) -> MovePatterns {
        let rule = position.rules().rule;
        let mut board = position.board().clone();
        let foul = board.foul_at(point).filter(|_| rule.has_fouls(color));
        if !board.place(point, color) {
            return MovePatterns::default();
        }
        let mut formations = lines::formations(&board, rule, color);
        formations.retain(|made| made.stones.contains(&point));
        let left = lines::formations(&board, rule, color.opponent());
        let blocks = Formation::all(position, color.opponent()).into_iter().find(|theirs| {
            let stands =
                |now: &Formation| now.stones == theirs.stones && now.pattern == theirs.pattern;
            (theirs.pattern.is_four() || theirs.pattern.is_live_three()) && !left.iter().any(stands)
        });
        let mut names: Vec<Pattern> = formations.iter().map(|made| made.pattern).collect();
        let fours = names.iter().filter(|name| name.is_four()).count();
        // Where overlines win, `XXXX.X` holds two fours, and one block stops both.
        let all_fours = formations.iter().filter(|made| made.pattern.is_four());
        let five_points: BTreeSet<&Point> = all_fours.flat_map(|four| &four.room).collect();
        let threes = count_lines(formations.iter().filter(|made| made.pattern.is_live_three()));
        let sums = [
            (Pattern::DoubleFour, fours > 1 && five_points.len() > 1),
            (Pattern::FourThree, fours > 0 && threes > 0),
            (Pattern::DoubleThree, threes > 1),
            (Pattern::CounterFour, fours > 0 && blocks.is_some()),
            (Pattern::CounterThree, threes > 0 && blocks.is_some()),
        ];
        for (name, is_made) in sums {
            if is_made {
                names.push(name);
            }
        }
        names.sort_by_key(|&name| Reverse(name));
        names.dedup();
        MovePatterns { formations, names, blocks, foul }
    }

    /// The lines that make it a foul.
    pub fn offenders(&self) -> impl Iterator<Item = &Formation> {
        self.formations.iter().filter(|made| match self.foul {
            Some(Foul::DoubleThree) => made.pattern.is_live_three(),
            Some(Foul::DoubleFour) => made.pattern.is_four(),
            Some(Foul::Overline) => made.pattern == Pattern::Overline,
            None => false,
        })
    }
}

/// Two threes on one line, as in `X.XX.X`, are no double three.
fn count_lines<'a>(formations: impl Iterator<Item = &'a Formation>) -> usize {
    let mut directions: Vec<(i32, i32)> = formations.map(Formation::direction).collect();
    directions.sort_unstable();
    directions.dedup();
    directions.len()
}

impl From<Pattern> for Phrase {
    fn from(pattern: Pattern) -> Phrase {
        match pattern {
            Pattern::DeadTwo => phrase!("pattern-dead-two"),
            Pattern::DeadThree => phrase!("pattern-dead-three"),
            Pattern::DeadFour => phrase!("pattern-dead-four"),
            Pattern::CappedFive => phrase!("pattern-capped-five"),
            Pattern::Overline => phrase!("pattern-overline"),
            Pattern::ClosedTwo => phrase!("pattern-sleeping-two"),
            Pattern::OpenTwo => phrase!("pattern-open-two"),
            Pattern::ClosedThree => phrase!("pattern-sleeping-three"),
            Pattern::FalseThree => phrase!("pattern-false-three"),
            Pattern::BrokenThree => phrase!("pattern-broken-three"),
            Pattern::OpenThree => phrase!("pattern-open-three"),
            Pattern::CounterThree => phrase!("pattern-counter-three"),
            Pattern::BrokenFour => phrase!("pattern-broken-four"),
            Pattern::ClosedFour => phrase!("pattern-closed-four"),
            Pattern::CounterFour => phrase!("pattern-counter-four"),
            Pattern::DoubleThree => phrase!("pattern-double-three"),
            Pattern::FourThree => phrase!("pattern-four-three"),
            Pattern::DoubleFour => phrase!("pattern-double-four"),
            Pattern::OpenFour => phrase!("pattern-open-four"),
            Pattern::Five => phrase!("pattern-five"),
        }
    }
}
