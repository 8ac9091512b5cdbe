//! The records of a document, with the steps that can be undone and redone.

use std::{ops::Range, sync::Arc};

use tengen_records::{Cursor, NodeId, Record};
use tengen_rules::Rule;

use super::edit::{Change, Edit};
use crate::Error;

#[derive(Debug)]
pub struct History {
    /// Never empty. Background work may share them, and then an edit copies the one that it changes.
    pub records: Arc<Vec<Arc<Record>>>,
    current: usize,
    /// In the current record.
    cursor: Cursor,
    pub revision: u64,
    pub tree_revision: u64,
    steps: Vec<UndoEntry>,
    /// How many of the steps are in force.
    done: usize,
    /// What `done` was when the records were saved, if undo or redo can bring that back.
    saved: Option<usize>,
    /// Whether more typing may join the last step.
    typing: bool,
}

#[derive(Debug)]
struct UndoEntry {
    record: usize,
    /// Where the player stood before and after.
    nodes: Range<NodeId>,
    change: Change,
    reshapes: bool,
}

impl History {
    pub fn new(mut records: Vec<Record>, modified: bool) -> History {
        if records.is_empty() {
            records.push(Record::default());
        }
        History {
            records: Arc::new(records.into_iter().map(Arc::new).collect()),
            current: 0,
            cursor: Cursor::default(),
            revision: 0,
            tree_revision: 0,
            steps: Vec::new(),
            done: 0,
            saved: (!modified).then_some(0),
            typing: false,
        }
    }

    pub fn current(&self) -> usize {
        self.current
    }

    /// An index past the end selects the last record.
    pub fn select(&mut self, index: usize) {
        let index = index.min(self.records.len() - 1);
        if index != self.current {
            self.current = index;
            self.cursor = Cursor::default();
        }
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// Moves the cursor, and returns whether the node is in the current record.
    pub fn seek(&mut self, node: NodeId) -> bool {
        self.cursor.seek(&self.records[self.current].tree, node)
    }

    /// [`Edit::plan`], in the current record.
    pub fn plan(&mut self, edit: &Edit, node: NodeId) -> Result<(NodeId, Option<Change>), Error> {
        edit.plan(unshared(&mut self.records, self.current), &mut self.cursor, node)
    }

    pub fn done(&self) -> usize {
        self.done
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    pub fn is_modified(&self) -> bool {
        self.saved != Some(self.done)
    }

    pub fn mark_saved(&mut self) {
        self.saved = Some(self.done);
        self.typing = false;
    }

    /// Gives the rule to the records that have none, and returns whether there were any.
    pub fn assume_rule(&mut self, rule: Rule) -> bool {
        let any = self.records.iter().any(|record| record.rule.is_none());
        if any {
            for record in Arc::make_mut(&mut self.records) {
                if record.rule.is_none() {
                    Arc::make_mut(record).rule = Some(rule);
                }
            }
        }
        self.touch(any);
        any
    }

    /// Makes the change that `edit` planned for the current record.
    pub fn commit(&mut self, edit: &Edit, nodes: Range<NodeId>, mut change: Change) {
        change.swap(unshared(&mut self.records, self.current), &mut self.cursor);
        let typing = matches!(edit, Edit::Comment(_) | Edit::CommentPart(..) | Edit::Info(_));
        let reshapes =
            !matches!(edit, Edit::Comment(_) | Edit::CommentPart(..) | Edit::ToggleMark(..));
        let last =
            self.steps.last().filter(|last| self.typing && typing && last.record == self.current);
        let joins = last.is_some_and(|last| match (&last.change, &change) {
            (Change::Notes(one, _), Change::Notes(other, _)) => one == other,
            (Change::Info(_), Change::Info(_)) => true,
            _ => false,
        });
        if !joins {
            self.saved = self.saved.filter(|&saved| saved <= self.done);
            self.steps.truncate(self.done);
            self.steps.push(UndoEntry { record: self.current, nodes, change, reshapes });
            self.done += 1;
        }
        self.typing = typing;
        self.touch(reshapes);
    }

    pub fn undo(&mut self) -> Option<NodeId> {
        self.done = self.done.checked_sub(1)?;
        Some(self.swap(self.done).start)
    }

    pub fn redo(&mut self) -> Option<NodeId> {
        (self.done < self.steps.len()).then(|| {
            self.done += 1;
            self.swap(self.done - 1).end
        })
    }

    fn swap(&mut self, index: usize) -> Range<NodeId> {
        self.select(self.steps[index].record);
        let step = &mut self.steps[index];
        step.change.swap(unshared(&mut self.records, step.record), &mut self.cursor);
        self.typing = false;
        let nodes = step.nodes.clone();
        let reshapes = step.reshapes;
        self.touch(reshapes);
        nodes
    }

    fn touch(&mut self, reshapes: bool) {
        self.revision += 1;
        self.tree_revision += u64::from(reshapes);
    }
}

fn unshared(records: &mut Arc<Vec<Arc<Record>>>, index: usize) -> &mut Record {
    Arc::make_mut(&mut Arc::make_mut(records)[index])
}
