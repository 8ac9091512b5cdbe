//! A place in a tree with the stones that stand there, kept from one node to the next.

use std::collections::BTreeMap;

use tengen_rules::{Color, Move, Point};

use crate::{NodeId, Tree};

/// A stone in a [`Snapshot`](crate::Snapshot).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stone {
    /// Where it stands.
    pub point: Point,
    /// Its colour.
    pub color: Color,
    /// Its move number, from 1. A set-up stone has none.
    pub number: Option<u32>,
}

/// Where the way from the root leaves the first child.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The depth of the parent.
    pub depth: usize,
    /// The index of the child, from 1.
    pub index: usize,
    /// The child.
    pub node: NodeId,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    node: NodeId,
    /// How much of `replaced` came before it.
    earlier: usize,
    moves: u32,
    to_move: Option<Color>,
    /// Whether the ids rise all the way here, as they do unless a node was given another parent.
    is_ordered: bool,
}

/// The way from the root of one tree to a node. Moving it takes as long as the two nodes are far
/// apart, however deep they lie. Before a node's notes or children change, it must
/// [leave](Cursor::leave) that node.
#[derive(Clone, Debug, Default)]
pub struct Cursor {
    steps: Vec<Step>,
    turns: Vec<Turn>,
    standing: BTreeMap<Point, Stone>,
    /// What each change to `standing` found there.
    replaced: Vec<(Point, Option<Stone>)>,
}

impl Cursor {
    /// Goes to a node. Returns false, and stays, unless the tree [contains](Tree::contains) it.
    pub fn seek(&mut self, tree: &Tree, node: NodeId) -> bool {
        if node.index() >= tree.id_count() {
            return false;
        }
        let mut below: Vec<NodeId> = Vec::new();
        let mut top = node;
        let kept = loop {
            if let Some(depth) = self.depth_of(top) {
                break depth + 1;
            }
            below.push(top);
            match tree.parent(top) {
                Some(parent) => top = parent,
                None if top == tree.root() => break 0,
                None => return false,
            }
        };
        self.truncate(kept);
        for step in below.into_iter().rev() {
            self.push(tree, step);
        }
        true
    }

    /// Steps back to above this node, if the way leads through it.
    pub fn leave(&mut self, node: NodeId) {
        if let Some(depth) = self.depth_of(node) {
            self.truncate(depth);
        }
    }

    /// How many steps it is from the root.
    pub fn depth(&self) -> usize {
        self.steps.len().saturating_sub(1)
    }

    /// From the root down. There are none on the main line.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// What stands on a point.
    pub fn stone(&self, point: Point) -> Option<Color> {
        self.standing.get(&point).map(|stone| stone.color)
    }

    pub(crate) fn node(&self) -> Option<NodeId> {
        self.steps.last().map(|step| step.node)
    }

    pub(crate) fn stones(&self) -> Vec<Stone> {
        self.standing.values().copied().collect()
    }

    pub(crate) fn moves(&self) -> u32 {
        self.steps.last().map_or(0, |step| step.moves)
    }

    /// `None` if neither a move nor a note on the way tells.
    pub(crate) fn next_color(&self) -> Option<Color> {
        self.steps.last()?.to_move
    }

    /// Goes down to a child.
    pub(crate) fn push(&mut self, tree: &Tree, node: NodeId) {
        if let Some(parent) = self.node() {
            let index = tree.children(parent).take_while(|&child| child != node).count();
            if index > 0 {
                self.turns.push(Turn { depth: self.depth(), index, node });
            }
        }
        let mut step = Step {
            node,
            earlier: self.replaced.len(),
            moves: self.moves(),
            to_move: self.next_color(),
            is_ordered: self.steps.last().is_none_or(|above| above.is_ordered && above.node < node),
        };
        let notes = tree.notes(node);
        for &(point, color) in notes.iter().flat_map(|notes| &notes.set_up) {
            self.put(point, color.map(|color| Stone { point, color, number: None }));
        }
        if let Some((color, played)) = tree.play(node) {
            step.moves += 1;
            step.to_move = Some(color.opponent());
            if let Move::Stone(point) = played {
                self.put(point, Some(Stone { point, color, number: Some(step.moves) }));
            }
        }
        step.to_move = notes.and_then(|notes| notes.to_move).or(step.to_move);
        self.steps.push(step);
    }

    fn put(&mut self, point: Point, stone: Option<Stone>) {
        let found = exchange(&mut self.standing, point, stone);
        self.replaced.push((point, found));
    }

    fn truncate(&mut self, steps: usize) {
        let Some(&first_gone) = self.steps.get(steps) else { return };
        for (point, stone) in self.replaced.drain(first_gone.earlier..).rev() {
            exchange(&mut self.standing, point, stone);
        }
        self.steps.truncate(steps);
        let turns = self.turns.partition_point(|turn| turn.depth + 1 < steps);
        self.turns.truncate(turns);
    }

    fn depth_of(&self, node: NodeId) -> Option<usize> {
        if self.steps.last()?.is_ordered {
            self.steps.binary_search_by_key(&node, |step| step.node).ok()
        } else {
            self.steps.iter().rposition(|step| step.node == node)
        }
    }
}

fn exchange(
    standing: &mut BTreeMap<Point, Stone>,
    point: Point,
    stone: Option<Stone>,
) -> Option<Stone> {
    match stone {
        Some(stone) => standing.insert(point, stone),
        None => standing.remove(&point),
    }
}
