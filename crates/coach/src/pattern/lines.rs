//! Finds formations line by line. A window is five points that could still become a winning five;
//! stones are open if two neighbouring windows hold just them, for then they can become an open four.

use std::{cmp::Reverse, iter::successors};

use tengen_rules::{Board, Color, Foul, Point, Rule};

use super::{Formation, Pattern};

pub const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
const WINDOW: u32 = 0b11111;

pub fn formations(board: &Board, rule: Rule, color: Color) -> Vec<Formation> {
    let mut found: Vec<Formation> = Vec::new();
    for line in lines(board, rule, color).filter(|line| line.own.count_ones() > 1) {
        found.extend(line.formations());
    }
    found.sort_by_key(|formation| Reverse(formation.pattern));
    found
}

fn lines(board: &Board, rule: Rule, color: Color) -> impl Iterator<Item = Line<'_>> {
    let step = move |point: Point, by: (i32, i32)| {
        point.shifted(by).filter(|&next| board.size().contains(next))
    };
    DIRECTIONS.into_iter().flat_map(move |(right, up)| {
        let starts =
            board.size().points().filter(move |&point| step(point, (-right, -up)).is_none());
        starts.map(move |start| {
            let points: Vec<Point> =
                successors(Some(start), |&point| step(point, (right, up))).collect();
            let [own, enemy] = [color, color.opponent()].map(|wanted| {
                (0_u32..)
                    .zip(&points)
                    .map(|(index, &at)| u32::from(board.get(at) == Some(wanted)) << index)
                    .sum()
            });
            Line { board, rule, color, points, own, enemy }
        })
    })
}

/// The unbroken rows of bits.
fn runs(mut left: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let run = left & !(left + (left & left.wrapping_neg()));
        left &= !run;
        (run != 0).then_some(run)
    })
}

/// Sets of its points are words of bits.
struct Line<'a> {
    board: &'a Board,
    rule: Rule,
    color: Color,
    points: Vec<Point>,
    own: u32,
    enemy: u32,
}

impl Line<'_> {
    fn formations(&self) -> Vec<Formation> {
        let windows: Vec<u32> = self.windows().collect();
        let mut groups: Vec<u32> = windows
            .iter()
            .map(|window| window & self.own)
            .chain(runs(self.own))
            .chain(self.enclosed())
            .collect();
        groups.sort_unstable();
        groups.dedup();
        let is_whole =
            |&group: &u32| groups.iter().all(|&other| other == group || other & group != group);
        let whole = groups.iter().copied().filter(|group| group.count_ones() > 1).filter(is_whole);
        whole.map(|group| self.name(group, &windows)).collect()
    }

    fn windows(&self) -> impl Iterator<Item = u32> {
        (0..self.points.len().saturating_sub(4)).map(|start| WINDOW << start).filter(|&window| {
            let flanks = (window << 1 | window >> 1) & !window;
            let is_too_long = flanks & self.own != 0 && !self.rule.overline_wins(self.color);
            let is_capped = self.rule.caps_spoil_five() && (flanks & self.enemy).count_ones() == 2;
            window & self.enemy == 0 && !is_too_long && !is_capped
        })
    }

    /// The stones of each stretch that is too short for a five.
    fn enclosed(&self) -> impl Iterator<Item = u32> {
        let stretches = runs(!self.enemy & ((1 << self.points.len()) - 1));
        stretches.filter(|stretch| stretch.count_ones() < 5).map(|stretch| stretch & self.own)
    }

    fn name(&self, group: u32, windows: &[u32]) -> Formation {
        let holding: Vec<u32> =
            windows.iter().copied().filter(|window| window & self.own == group).collect();
        // In Caro's `.XXXX.O`, the stone that takes one way to five caps the other.
        let is_near_cap =
            |span: u32| self.rule.caps_spoil_five() && (span << 1 | span >> 1) & self.enemy != 0;
        let open = holding
            .windows(2)
            .filter(|pair| pair[1] == pair[0] << 1 && !is_near_cap(pair[0] | pair[1]));
        let openers = open.fold(0, |all, pair| all | pair[0] & pair[1]);
        let count = group.count_ones();
        let is_open = openers != 0;
        let is_unbroken = (group >> group.trailing_zeros()).trailing_ones() == count;
        let mut pattern = match count {
            6.. if self.rule.overline_wins(self.color) => Pattern::Five,
            6.. => Pattern::Overline,
            _ if holding.is_empty() => {
                [Pattern::DeadTwo, Pattern::DeadThree, Pattern::DeadFour, Pattern::CappedFive]
                    [count as usize - 2]
            }
            5 => Pattern::Five,
            4 if is_open => Pattern::OpenFour,
            4 if is_unbroken => Pattern::ClosedFour,
            4 => Pattern::BrokenFour,
            3 if is_open && is_unbroken => Pattern::OpenThree,
            3 if is_open => Pattern::BrokenThree,
            3 => Pattern::ClosedThree,
            _ if is_open => Pattern::OpenTwo,
            _ => Pattern::ClosedTwo,
        };
        let barred = (pattern.is_live_three() && self.rule.has_fouls(self.color))
            .then(|| self.bars(openers & !group))
            .flatten();
        if barred.is_some() {
            pattern = Pattern::FalseThree;
        }
        let room = self.points_of(holding.iter().fold(0, |all, window| all | window) & !group);
        Formation {
            color: self.color,
            pattern,
            stones: self.points_of(group),
            room,
            barred: barred.unwrap_or_default(),
        }
    }

    /// Why each of these points is closed to Black; `None` if one of them is not.
    fn bars(&self, openers: u32) -> Option<Vec<(Point, Option<Foul>)>> {
        let bar = |point: Point| {
            let foul = self.board.foul_at(point);
            (foul.is_some() || self.makes_five(point)).then_some((point, foul))
        };
        self.points_of(openers).into_iter().map(bar).collect()
    }

    fn makes_five(&self, point: Point) -> bool {
        let reach = |by: (i32, i32)| {
            let onward = successors(point.shifted(by), |next| next.shifted(by));
            onward.take_while(|&next| self.board.get(next) == Some(self.color)).count()
        };
        DIRECTIONS.into_iter().any(|(right, up)| reach((right, up)) + reach((-right, -up)) == 4)
    }

    fn points_of(&self, set: u32) -> Vec<Point> {
        (0_u32..)
            .zip(&self.points)
            .filter(|(index, _)| set >> index & 1 == 1)
            .map(|(_, &point)| point)
            .collect()
    }
}
