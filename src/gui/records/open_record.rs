//! The open record, and where the player stands in it.

use bevy::prelude::*;
use tengen_coach::{InvalidPosition, searchable};
use tengen_library::{Document, Edit};
use tengen_records::{Mark, NodeId, Record, Snapshot, Tree};
use tengen_rules::{Board, Color, Move, Point, Position, Rules, Symmetry};
use tengen_text::Phrase;

/// The line on show reaches this far each way, so that no depth of tree slows a frame.
const MAX_LINE_MOVES: usize = 1000;

/// What a click on the board does.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Move,
    Stone(Color),
    Mark(Mark),
    Letter,
}

pub struct OpenRecord {
    /// Tells this document from those that were open before.
    pub id: u64,
    pub document: Document,
    pub node: NodeId,
    /// From the record's points to those on screen.
    pub symmetry: Symmetry,
    /// The nodes that lead here, and on.
    pub line: Vec<NodeId>,
    pub snapshot: Snapshot,
    /// New whenever the board on show may be.
    pub revision: u64,
}

impl OpenRecord {
    pub fn new(document: Document) -> OpenRecord {
        let tree = &document.record().tree;
        let start =
            tree.walk(tree.root()).find(|it| tree.notes(it.0).is_some_and(|notes| notes.start));
        let node = start.map_or(tree.root(), |it| it.0);
        let snapshot = document.record().board_at(tree.root());
        let mut open = OpenRecord {
            id: fastrand::u64(..),
            document,
            node,
            symmetry: default(),
            line: Vec::new(),
            snapshot,
            revision: 0,
        };
        open.go(node);
        open
    }

    pub fn record(&self) -> &Record {
        self.document.record()
    }

    pub fn tree(&self) -> &Tree {
        &self.record().tree
    }

    pub fn rules(&self) -> Rules {
        Rules {
            rule: self.record().rule.unwrap_or_default(),
            size: self.record().size,
            ..default()
        }
    }

    pub fn shown(&self, point: Point) -> Point {
        self.symmetry.apply(point, self.record().size)
    }

    /// As it lies on screen.
    pub fn position(&self) -> Result<Position, InvalidPosition> {
        let mut board = Board::new(self.record().size);
        for it in self.snapshot.stones.iter() {
            board.place(self.shown(it.point), it.color);
        }
        searchable(self.rules(), board, self.snapshot.to_move)
    }

    pub fn shown_move(&self, played: Move) -> Move {
        played.point().map_or(played, |point| self.shown(point).into())
    }

    pub fn place_in_line(&self) -> usize {
        self.line.iter().position(|&node| node == self.node).unwrap_or_default()
    }

    /// Stepping back keeps the line, so that stepping on again returns the same way.
    pub fn go(&mut self, node: NodeId) {
        let tree = self.tree();
        let tip = self.line.last().copied().filter(|_| self.line.contains(&node)).unwrap_or(node);
        let mut line = tree.path(if tree.contains(tip) { tip } else { node });
        let onward =
            std::iter::successors(line.last().copied(), |&last| tree.children(last).next());
        line.extend(onward.skip(1).take(MAX_LINE_MOVES).collect::<Vec<NodeId>>());
        let here = line.iter().position(|&it| it == node).unwrap_or_default();
        line.truncate(here + MAX_LINE_MOVES);
        line.drain(..here.saturating_sub(MAX_LINE_MOVES));
        self.snapshot = self.record().board_at(node);
        self.line = line;
        self.node = node;
        self.revision = fastrand::u64(..);
    }

    pub fn go_afresh(&mut self, node: NodeId) {
        self.line.clear();
        self.go(node);
    }

    /// So many moves along the line on show.
    pub fn step(&mut self, moves: isize) {
        let place = self.place_in_line().saturating_add_signed(moves).min(self.line.len() - 1);
        self.go(self.line[place]);
    }

    /// To the variation so many places further down, if there is one.
    pub fn switch_variation(&mut self, down: isize) {
        let Some(parent) = self.tree().parent(self.node) else { return };
        let here = self.tree().children(parent).position(|node| node == self.node);
        let place = here.and_then(|here| here.checked_add_signed(down));
        if let Some(sibling) = place.and_then(|place| self.tree().children(parent).nth(place)) {
            self.go(sibling);
        }
    }

    pub fn edit(&mut self, edit: Edit) -> Result<(), Phrase> {
        let node = self.document.edit(self.node, edit)?;
        self.go(node);
        Ok(())
    }

    /// Uses a tool on a point, as it lies on screen.
    pub fn click(&mut self, shown: Point, tool: Tool) -> Result<(), Phrase> {
        let point = self.symmetry.inverse().apply(shown, self.record().size);
        if tool == Tool::Move && self.snapshot.board().get(point).is_some() {
            return Err(tengen_rules::IllegalMove::Occupied(shown).into());
        }
        self.edit(self.edit_for_click(point, tool))
    }

    /// Adds these moves, as they lie on screen, and goes to the first.
    pub fn add_line(&mut self, line: Vec<Point>) -> Result<(), Phrase> {
        let start = self.node;
        let mut tip = start;
        for shown in line {
            let point = self.symmetry.inverse().apply(shown, self.record().size);
            tip = self.document.edit(tip, Edit::Play(point.into()))?;
        }
        self.go_afresh(tip);
        self.go(start);
        self.step(1);
        Ok(())
    }

    fn edit_for_click(&self, point: Point, tool: Tool) -> Edit {
        let marks = self.tree().notes(self.node).map_or(&[][..], |notes| &notes.marks);
        match tool {
            Tool::Move => Edit::Play(point.into()),
            Tool::Stone(color) => Edit::SetUp(
                point,
                Some(color).filter(|_| self.snapshot.board().get(point) != Some(color)),
            ),
            Tool::Mark(mark) => Edit::ToggleMark(point, mark),
            Tool::Letter => {
                let present =
                    marks.iter().find(|it| it.0 == point && matches!(it.1, Mark::Label(_)));
                let mut letters = ('A'..='Z').map(|letter| Mark::Label(letter.to_string()));
                let unused = letters.find(|label| marks.iter().all(|it| it.1 != *label));
                Edit::ToggleMark(
                    point,
                    present.map(|it| it.1.clone()).or(unused).unwrap_or(Mark::Circle),
                )
            }
        }
    }
}
