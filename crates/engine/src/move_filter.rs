//! Analysis of chosen moves: without mirror twins, without some points, or of some points alone.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use tengen_rules::{Board, Point, Position, Size, Symmetries, Symmetry};

use crate::{Engine, Level, Limits, SearchResult, engine::Root};

/// The most lines that an analysis shows.
pub const MAX_LINES: usize = 32;

/// Tells which moves of a position are the same move by symmetry.
#[derive(Clone, Debug)]
pub struct Twins(TwinTest);

#[derive(Clone, Debug)]
enum TwinTest {
    Board(Size, Vec<Symmetry>),
    Stones(Symmetries),
}

impl Twins {
    /// By the turns and mirrors of the whole board that leave its stones as they are.
    /// Such twins are worth exactly the same.
    pub fn of_board(board: &Board) -> Twins {
        let size = board.size();
        let keeps = |symmetry: &Symmetry| {
            board.stones().all(|(at, color)| board.get(symmetry.apply(at, size)) == Some(color))
        };
        Twins(TwinTest::Board(size, Symmetry::all().filter(keeps).collect()))
    }

    /// As the opening rules judge fifth moves on offer: by the stones, wherever the edges are.
    pub fn of_offers(board: &Board) -> Twins {
        Twins(TwinTest::Stones(Symmetries::of(board)))
    }

    /// Whether these are one point, or twins.
    pub fn are_same(&self, one: Point, other: Point) -> bool {
        match &self.0 {
            TwinTest::Board(size, kept) => kept.iter().any(|it| it.apply(one, *size) == other),
            TwinTest::Stones(symmetries) => symmetries.images(one).any(|image| image == other),
        }
    }
}

/// Narrows the moves that an analysis considers. The default lets all through.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveFilter {
    /// These are left out, and so are their twins.
    pub excluded: Vec<Point>,
    /// Unless it is empty, all others are left out.
    pub only: Vec<Point>,
}

impl MoveFilter {
    /// Whether it names no point.
    pub fn is_empty(&self) -> bool {
        self.excluded.is_empty() && self.only.is_empty()
    }

    /// Whether it lets this move through.
    pub fn allows(&self, point: Point, twins: &Twins) -> bool {
        (self.only.is_empty() || self.only.contains(&point))
            && !self.excluded.iter().any(|&excluded| twins.are_same(excluded, point))
    }

    /// The legal moves that it lets through, without fouls. Of twins, the one nearest to the centre
    /// stands for all.
    pub fn moves(&self, position: &Position, twins: &Twins) -> Vec<Point> {
        let is_legal =
            |point: &Point| position.check(*point).is_ok() && position.foul_at(*point).is_none();
        let mut points: Vec<Point> = position.board().empty_points().filter(is_legal).collect();
        let centre = position.rules().size.centre();
        points.sort_by_key(|&point| {
            let (columns, rows) = point.offset_from(centre);
            (columns * columns + rows * rows, -columns, -rows)
        });
        let mut distinct: Vec<Point> = Vec::new();
        for point in points {
            if self.allows(point, twins) && !distinct.iter().any(|&it| twins.are_same(it, point)) {
                distinct.push(point);
            }
        }
        distinct
    }
}

impl Engine {
    /// Like [`Engine::analyse`], but ranks exactly these moves, however far from the stones or
    /// however bad they are. There is no line if none of them can be played.
    ///
    /// ```
    /// use std::sync::atomic::AtomicBool;
    /// use tengen_engine::{Engine, Level, Limits, MoveFilter, Twins};
    /// use tengen_rules::{Position, Rules};
    ///
    /// let position = Position::parse(Rules::default(), "h8 h9").unwrap();
    /// let filter = MoveFilter { only: vec!["a1".parse().unwrap()], excluded: Vec::new() };
    /// let moves = filter.moves(&position, &Twins::of_board(position.board()));
    /// let limits = Limits::of(Level::HARD).with_nodes(1000);
    /// let stop = AtomicBool::new(false);
    /// let result = Engine::new(1 << 20).analyse_among(&position, &limits, &moves, &stop, None);
    /// assert_eq!(result.point(), "a1".parse().ok());
    /// ```
    pub fn analyse_among(
        &mut self,
        position: &Position,
        limits: &Limits,
        moves: &[Point],
        stop: &AtomicBool,
        mut report: Option<&mut dyn FnMut(&SearchResult)>,
    ) -> SearchResult {
        let limits = Limits { level: limits.level.max(Level::FIRST_TO_SEARCH), ..*limits };
        let mut finished: Option<SearchResult> = None;
        let mut note = |result: &SearchResult| {
            finished = Some(result.clone());
            if let Some(report) = &mut report {
                report(result);
            }
        };
        let last = self.analyse_root(position, &limits, Root::Among(moves), stop, Some(&mut note));
        match finished {
            // A depth that was cut short leaves lines whose scores do not compare.
            Some(whole) if whole.lines.len() > 1 => SearchResult { nodes: last.nodes, ..whole },
            _ => last,
        }
    }
}
