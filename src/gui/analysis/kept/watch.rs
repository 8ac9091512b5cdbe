//! Asks who wins at the nodes that the tree has in view.

use std::collections::HashSet;

use tengen_analysis::{Keeper, Trail};
use tengen_records::NodeId;
use tengen_rules::Rule;

use crate::gui::records::{OpenRecord, TreeResults};

/// A board is made for each node that comes into view. The rest wait for the next frame.
const BOARDS_A_FRAME: usize = 40;

/// While this stays the same, so does the position at each node.
#[derive(Clone, Copy, PartialEq)]
struct Subject {
    document: u64,
    record: usize,
    tree_revision: u64,
    rule: Rule,
}

impl Subject {
    fn of(open: &OpenRecord) -> Subject {
        Subject {
            document: open.id,
            record: open.document.current(),
            tree_revision: open.document.tree_revision(),
            rule: open.rules().rule,
        }
    }
}

/// The nodes that the keeper has been asked about.
#[derive(Default)]
pub struct Watch {
    subject: Option<Subject>,
    /// Counts the subjects.
    tag: u64,
    asked: HashSet<NodeId>,
}

impl Watch {
    /// Returns whether every node in view has been asked about.
    pub fn follow(
        &mut self,
        open: &OpenRecord,
        results: &mut TreeResults,
        keeper: &Keeper,
    ) -> bool {
        let subject = Subject::of(open);
        if self.subject.replace(subject) != Some(subject) {
            self.tag += 1;
            self.asked.clear();
            results.winners.clear();
        }
        let unasked = results.in_view.iter().copied().filter(|node| !self.asked.contains(node));
        let new: Vec<NodeId> = unasked.take(BOARDS_A_FRAME).collect();
        if new.is_empty() {
            return true;
        }
        let in_view: HashSet<NodeId> = results.in_view.iter().copied().collect();
        self.asked.retain(|node| in_view.contains(node));
        self.asked.extend(&new);
        let board = |node: NodeId| Some((node, Trail::at(open.record(), subject.rule, node)?));
        keeper.watch(self.tag, self.asked.clone(), new.into_iter().filter_map(board).collect());
        self.asked.len() == in_view.len()
    }

    /// Takes the results out of the tree, until it is followed again.
    pub fn forget(&mut self, results: &mut TreeResults) {
        self.subject = None;
        results.winners.clear();
    }

    /// Whether an answer with this tag is true of the record as it is now.
    pub fn is_of(&self, tag: u64, open: &OpenRecord) -> bool {
        tag == self.tag && self.subject == Some(Subject::of(open))
    }
}
