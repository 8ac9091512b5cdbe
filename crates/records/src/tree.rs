//! A game tree in one flat arena, so that no depth can overflow the stack.

use std::{iter, num::NonZeroU32, sync::Arc};

use serde::{Deserialize, Serialize};
use tengen_rules::{Color, Move, Point};

use crate::{Mark, Notes, arena::Arena};

/// A node of one tree and of its clones. It outlasts every edit, being detached included.
/// A tree panics at an id that it did not give out: check a stored one with [`Tree::contains`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    const ROOT: NodeId = NodeId(NonZeroU32::MIN);

    /// Nodes are numbered from 0 in the order in which they were made; see [`Tree::id_count`].
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone, Debug, Default)]
struct Node {
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    play: Option<(Color, Move)>,
    /// Shared, because a library repeats a few labels on most of its nodes.
    notes: Option<Arc<Notes>>,
}

/// Moves with their variations and notes. The root holds no move, and the first child of each node
/// continues the main line. A clone shares nearly all its memory, so even a huge tree is quickly
/// handed to another thread.
///
/// ```
/// use tengen_records::Tree;
/// use tengen_rules::{Color, Move};
///
/// let [h8, i9, h9]: [Move; 3] = ["h8", "i9", "h9"].map(|name| name.parse().unwrap());
/// let mut tree = Tree::from_moves([h8, i9]);
/// let first = tree.child_with(tree.root(), h8).unwrap();
/// let variation = tree.add(first, Some((Color::White, h9)));
/// assert_eq!(tree.main_moves().last(), Some((Color::White, i9)));
///
/// // Make the variation the main line.
/// tree.detach(variation);
/// tree.attach(variation, first, 0);
/// assert_eq!(tree.main_end(), variation);
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Arena<Node>,
    /// Whether some node has been attached below a younger one.
    has_grafts: bool,
}

impl Default for Tree {
    fn default() -> Tree {
        Tree { nodes: Arena::of(Node::default()), has_grafts: false }
    }
}

impl Tree {
    /// One line, whose colours alternate from Black.
    pub fn from_moves(moves: impl IntoIterator<Item = Move>) -> Tree {
        let moves = moves.into_iter();
        let mut tree = Tree::with_capacity(moves.size_hint().0);
        let plays = Color::BOTH.into_iter().cycle().zip(moves);
        plays.fold(NodeId::ROOT, |parent, play| tree.add(parent, Some(play)));
        tree
    }

    pub(crate) fn with_capacity(nodes: usize) -> Tree {
        let mut tree = Tree::default();
        tree.nodes.reserve(nodes);
        tree
    }

    /// The node that stands for the position before the first move.
    pub fn root(&self) -> NodeId {
        NodeId::ROOT
    }

    /// How many ids have been given out, detached nodes included.
    pub fn id_count(&self) -> usize {
        self.nodes.len()
    }

    /// Whether the id is this tree's, and the node hangs from the root.
    pub fn contains(&self, node: NodeId) -> bool {
        node.index() < self.nodes.len() && self.ancestry(node).last() == Some(NodeId::ROOT)
    }

    /// The node above, or `None` for the root and for a detached node.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).parent
    }

    /// The nodes directly below, starting with the main line's.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        iter::successors(self.node(node).first_child, |&child| self.next_sibling(child))
    }

    /// The next variation of the same parent.
    pub fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).next_sibling
    }

    /// Whether more than one variation goes on from the node.
    pub fn is_fork(&self, node: NodeId) -> bool {
        self.node(node).first_child != self.node(node).last_child
    }

    /// The move at a node, with its colour.
    /// `None` for the root, and for a node that only sets up stones or carries notes.
    pub fn play(&self, node: NodeId) -> Option<(Color, Move)> {
        self.node(node).play
    }

    /// The first child that makes this move, in either colour.
    pub fn child_with(&self, node: NodeId, played: Move) -> Option<NodeId> {
        self.children(node).find(|&child| self.play(child).is_some_and(|play| play.1 == played))
    }

    /// The notes at a node, or `None` if it has none.
    pub fn notes(&self, node: NodeId) -> Option<&Notes> {
        self.node(node).notes.as_deref()
    }

    /// Replaces a node's notes, and returns the old ones.
    pub fn set_notes(&mut self, node: NodeId, notes: Notes) -> Notes {
        let kept = (!notes.is_empty()).then(|| Arc::new(notes));
        self.share_notes(node, kept).map(Arc::unwrap_or_clone).unwrap_or_default()
    }

    pub(crate) fn shared_notes(&self, node: NodeId) -> Option<Arc<Notes>> {
        self.node(node).notes.clone()
    }

    pub(crate) fn share_notes(
        &mut self,
        node: NodeId,
        notes: Option<Arc<Notes>>,
    ) -> Option<Arc<Notes>> {
        std::mem::replace(&mut self.node_mut(node).notes, notes)
    }

    /// What to draw at this node: its own marks, and its children's labels on their points.
    /// A point gets at most one label.
    pub fn marks_at(&self, node: NodeId) -> Vec<(Point, Mark)> {
        let mut marks = self.notes(node).map(|notes| notes.marks.clone()).unwrap_or_default();
        for child in self.children(node) {
            if let (Some((_, Move::Stone(point))), Some(notes)) =
                (self.play(child), self.notes(child))
                && !notes.label.is_empty()
                && !marks.iter().any(|(at, mark)| *at == point && matches!(mark, Mark::Label(_)))
            {
                marks.push((point, Mark::Label(notes.label.clone())));
            }
        }
        marks
    }

    /// Adds a node after the other children of `parent`, and returns it.
    pub fn add(&mut self, parent: NodeId, play: Option<(Color, Move)>) -> NodeId {
        let count = u32::try_from(self.nodes.len()).expect("memory ends before the ids do");
        let node = NodeId(NonZeroU32::MIN.saturating_add(count));
        self.nodes.push(Node { play, ..Node::default() });
        self.link(node, parent, self.node(parent).last_child);
        node
    }

    /// Takes a node out with all below it, and returns its parent and its index there, with which
    /// [`Tree::attach`] puts it back. `None` for the root and for a node that is already out.
    pub fn detach(&mut self, node: NodeId) -> Option<(NodeId, usize)> {
        let parent = self.parent(node)?;
        let before = self.children(parent).take_while(|&child| child != node).enumerate().last();
        let previous = before.map(|(_, sibling)| sibling);
        let next = self.node_mut(node).next_sibling.take();
        *self.link_after(parent, previous) = next;
        if next.is_none() {
            self.node_mut(parent).last_child = previous;
        }
        self.node_mut(node).parent = None;
        Some((parent, before.map_or(0, |(index, _)| index + 1)))
    }

    /// Makes a detached node the child at `index`, or the last if there are fewer. Returns false,
    /// and changes nothing, if the node is not detached or `parent` lies below it.
    pub fn attach(&mut self, node: NodeId, parent: NodeId, index: usize) -> bool {
        let loose = node != NodeId::ROOT && self.parent(node).is_none();
        // With no grafts, all that lies below a node is younger, and no climb is needed.
        let is_above = parent < node && !self.has_grafts;
        let fits = loose && (is_above || self.ancestry(parent).all(|above| above != node));
        if fits {
            self.has_grafts |= parent > node;
            self.link(node, parent, self.children(parent).take(index).last());
        }
        fits
    }

    /// From the root to this node, both included.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = self.ancestry(node).collect();
        path.reverse();
        path
    }

    /// The root, its first child, and so on.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> + Clone {
        iter::successors(Some(NodeId::ROOT), |&node| self.node(node).first_child)
    }

    /// The last node of the main line: the root, if it has no children.
    pub fn main_end(&self) -> NodeId {
        self.main_line().last().unwrap_or(NodeId::ROOT)
    }

    /// The moves of the main line.
    pub fn main_moves(&self) -> impl Iterator<Item = (Color, Move)> + Clone {
        self.main_line().filter_map(|node| self.play(node))
    }

    /// A node and all below it, depth first, each with its depth below `top`.
    pub fn walk(&self, top: NodeId) -> impl Iterator<Item = (NodeId, usize)> + Clone {
        iter::successors(Some((top, 0)), move |&(node, depth)| {
            if let Some(child) = self.node(node).first_child {
                return Some((child, depth + 1));
            }
            let mut climb = self.ancestry(node).take_while(|&above| above != top).enumerate();
            climb.find_map(|(up, above)| Some((self.next_sibling(above)?, depth - up)))
        })
    }

    /// The moves in all variations. It walks the whole tree.
    pub fn move_count(&self) -> usize {
        self.walk(NodeId::ROOT).filter(|&(node, _)| self.play(node).is_some()).count()
    }

    fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(node), |&below| self.parent(below))
    }

    fn link(&mut self, node: NodeId, parent: NodeId, previous: Option<NodeId>) {
        let next = self.link_after(parent, previous).replace(node);
        if next.is_none() {
            self.node_mut(parent).last_child = Some(node);
        }
        let linked = self.node_mut(node);
        linked.parent = Some(parent);
        linked.next_sibling = next;
    }

    fn link_after(&mut self, parent: NodeId, previous: Option<NodeId>) -> &mut Option<NodeId> {
        match previous {
            Some(sibling) => &mut self.node_mut(sibling).next_sibling,
            None => &mut self.node_mut(parent).first_child,
        }
    }

    fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node.index()]
    }

    fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.index()]
    }
}

/// Compares shape, moves and notes; ids and detached nodes do not count.
impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        let ours = self.walk(NodeId::ROOT).map(|(n, depth)| (depth, self.play(n), self.notes(n)));
        ours.eq(other.walk(NodeId::ROOT).map(|(n, depth)| (depth, other.play(n), other.notes(n))))
    }
}

impl Eq for Tree {}
