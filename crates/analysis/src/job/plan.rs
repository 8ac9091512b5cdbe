//! The positions of a line or a subtree, in the order in which they are analysed.

use std::iter;

use tengen_records::{NodeId, Record};
use tengen_rules::Rule;

use crate::Trail;

/// Which nodes of a record are analysed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scope {
    /// These, each a child of the one before.
    Line(Vec<NodeId>),
    /// This one and all below it.
    Subtree(NodeId),
}

/// What a [`Job`](crate::Job) is to analyse.
pub struct Plan {
    /// A clone, which shares its nodes with the original and is not touched by later edits.
    pub record: Record,
    /// The rule, which a record need not state.
    pub rule: Rule,
    /// Nodes of that record.
    pub scope: Scope,
}

impl Plan {
    /// Each node after all those below it. It holds no list of a subtree, however large.
    pub(super) fn leaves_first(&self) -> Box<dyn Iterator<Item = NodeId> + '_> {
        let tree = &self.record.tree;
        let top = match &self.scope {
            Scope::Line(nodes) => return Box::new(nodes.iter().rev().copied()),
            Scope::Subtree(top) => *top,
        };
        let first_leaf = move |node: NodeId| {
            iter::successors(Some(node), |&above| tree.children(above).next()).last()
        };
        Box::new(iter::successors(first_leaf(top), move |&node| match tree.next_sibling(node) {
            _ if node == top => None,
            Some(sibling) => first_leaf(sibling),
            None => tree.parent(node),
        }))
    }

    pub(super) fn trail(&self, node: NodeId) -> Option<Trail> {
        Trail::at(&self.record, self.rule, node)
    }
}
