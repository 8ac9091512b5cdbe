//! The open record, and where the player stands in it.

use std::iter;

use bevy::prelude::*;
use tengen_coach::{InvalidPosition, searchable};
use tengen_library::{Document, Edit};
use tengen_records::{Mark, NodeId, Record, Snapshot, Tree};
use tengen_rules::{Board, Color, Move, Point, Position, Rules, Symmetry};
use tengen_text::Phrase;

use super::known_lines::{Detour, KnownLines};

/// The line on show reaches this far each way, so that no depth of tree slows a frame.
const MAX_LINE_MOVES: usize = 1000;
/// No more of a node's children are drawn. It is twice the points of the largest board.
pub const MAX_CHILDREN: usize = 968;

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
    pub known: KnownLines,
}

impl OpenRecord {
    pub fn new(document: Document) -> OpenRecord {
        let node = document.start();
        let snapshot = document.record().board_at(document.record().tree.root());
        let mut open = OpenRecord {
            id: fastrand::u64(..),
            document,
            node,
            symmetry: default(),
            line: Vec::new(),
            snapshot,
            revision: 0,
            known: default(),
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

    /// The record's point that lies here on screen.
    fn unshown(&self, shown: Point) -> Point {
        self.symmetry.inverse().apply(shown, self.record().size)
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

    /// Stepping back keeps the line, so that stepping on again returns the same way. A node that is
    /// not in the tree is not gone to.
    pub fn go(&mut self, node: NodeId) {
        let choices = [node, self.node, self.tree().root()];
        let reached = choices.into_iter().find_map(|it| Some((it, self.document.visit(it)?)));
        let Some((node, snapshot)) = reached else { return };
        if node != self.node {
            self.known.detour = None;
        }
        self.line = self.line_through(node);
        self.snapshot = snapshot;
        self.node = node;
        self.revision = fastrand::u64(..);
        self.known.follow(&self.document, node, &self.snapshot);
    }

    fn line_through(&self, node: NodeId) -> Vec<NodeId> {
        let tree = self.tree();
        let above = iter::successors(Some(node), |&below| tree.parent(below));
        let mut line: Vec<NodeId> = above.take(1 + MAX_LINE_MOVES).collect();
        line.reverse();
        let mut followed = self.line.iter().copied().skip_while(|&it| it != node).skip(1);
        let onward = iter::successors(Some(node), |&last| {
            let again = followed.next().filter(|&next| tree.parent(next) == Some(last));
            again.or_else(|| tree.children(last).next())
        });
        line.extend(onward.skip(1).take(MAX_LINE_MOVES));
        line
    }

    pub fn go_afresh(&mut self, node: NodeId) {
        self.line.clear();
        self.known.detour = None;
        self.go(node);
    }

    /// Goes to a node whose board looks like the one on show once it is turned, and turns the view.
    pub fn jump(&mut self, node: NodeId, turn: Symmetry) {
        self.symmetry = turn.then(self.symmetry);
        self.go_afresh(node);
    }

    /// To the next position on the line from which several moves go on, or else to its end.
    pub fn next_fork(&mut self) {
        let later = &self.line[self.place_in_line() + 1..];
        let fork = later.iter().find(|&&node| self.tree().is_fork(node));
        if let Some(&node) = fork.or(later.last()) {
            self.go(node);
        }
    }

    /// To the last such position, or else to the start.
    pub fn previous_fork(&mut self) {
        let earlier = &self.line[..self.place_in_line()];
        let fork = earlier.iter().rfind(|&&node| self.tree().is_fork(node));
        if let Some(&node) = fork.or(earlier.first()) {
            self.go(node);
        }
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

    /// An edit that leaves the board as it was keeps the revision, so the engine goes on.
    pub fn edit(&mut self, edit: Edit) -> Result<(), Phrase> {
        let (rules, snapshot, revision) = (self.rules(), self.snapshot.clone(), self.revision);
        let from = self.node;
        let node = self.document.edit(from, edit)?;
        self.go(node);
        if node == from && self.rules() == rules && self.snapshot == snapshot {
            self.revision = revision;
        }
        Ok(())
    }

    /// Uses a tool on a point, as it lies on screen.
    pub fn click(&mut self, shown: Point, tool: Tool) -> Result<(), Phrase> {
        let point = self.unshown(shown);
        if tool == Tool::Move && self.snapshot.board().get(point).is_some() {
            return Err(tengen_rules::IllegalMove::Occupied(shown).into());
        }
        if tool == Tool::Move && self.known.twins.iter().any(|twin| twin.point == point) {
            return self.add_line(vec![shown]);
        }
        self.edit(self.edit_for_click(point, tool))
    }

    /// Adds these moves, as they lie on screen, and goes to the first. If the record has the
    /// position after that one elsewhere, the rest are added there.
    pub fn add_line(&mut self, line: Vec<Point>) -> Result<(), Phrase> {
        let points: Vec<Point> = line.into_iter().map(|shown| self.unshown(shown)).collect();
        let twin_at = |&first: &Point| self.known.twin_at(self.record(), &self.snapshot, first);
        let Some(twin) = points.first().and_then(twin_at) else {
            self.extend(&points)?;
            self.step(1);
            return Ok(());
        };
        let size = self.record().size;
        let rest: Vec<Point> =
            points[1..].iter().map(|&point| twin.turn.inverse().apply(point, size)).collect();
        let from = self.node;
        self.jump(twin.node, twin.turn);
        self.extend(&rest)?;
        self.known.detour = Some(Detour { from, points, turn: twin.turn });
        Ok(())
    }

    /// Goes back to where a move led into a known line, and adds it there after all.
    pub fn add_as_new_line(&mut self) -> Result<(), Phrase> {
        let Some(detour) = self.known.detour.take() else { return Ok(()) };
        if self.tree().contains(detour.from) {
            self.jump(detour.from, detour.turn.inverse());
            self.extend(&detour.points)?;
            self.step(1);
        }
        Ok(())
    }

    /// Adds the record's points as moves from here, and makes them the line on show.
    fn extend(&mut self, points: &[Point]) -> Result<(), Phrase> {
        let start = self.node;
        let tip = self.document.edit(start, Edit::PlayLine(points.to_vec()))?;
        self.go_afresh(tip);
        self.go(start);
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
