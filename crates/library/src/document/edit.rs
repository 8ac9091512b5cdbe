//! What a player can do to a record, and the changes that undo it.

use std::{iter, mem, ops::Range, slice};

use serde::{Deserialize, Serialize};
use tengen_records::{Cursor, Info, Mark, NodeId, Notes, Record, Tree};
use tengen_rules::{Color, IllegalMove, Move, Point, Rule};

use crate::Error;

/// Each is made at a node, and leaves the player at a node: the same one unless it says otherwise.
/// Journals hold these, so none may change its name or its meaning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Edit {
    /// Goes to the child that makes this move, which is added as the last variation if need be.
    /// As in the files, no rule is asked: any empty point will do.
    Play(Move),
    /// Plays these stones one after another, as one step to undo. If one cannot be played, none is.
    PlayLine(Vec<Point>),
    /// Removes the node with all below it, and goes to its parent. The root stays.
    Delete,
    /// Makes the line through the node the main line.
    Promote,
    /// Moves the node's variation one place towards the first, at the nearest fork above it.
    MoveUp,
    /// Moves it one place towards the last.
    MoveDown,
    /// A run of these at one node is undone in one step.
    Comment(String),
    /// Replaces these bytes of the comment, so that typing in a long one journals little. It is
    /// undone as [`Edit::Comment`] is, and does nothing if the comment has no such range.
    CommentPart(Range<usize>, String),
    /// Removes this mark if it is there, and otherwise puts it in place of any other.
    ToggleMark(Point, Mark),
    /// Puts a set-up stone down, or clears the point. At a node that holds a move, it goes to a new
    /// child that holds none, and so does [`Edit::ToMove`].
    SetUp(Point, Option<Color>),
    ToMove(Color),
    Rule(Rule),
    /// The players, the result and the rest. A run of these is undone in one step.
    Info(Box<Info>),
}

type Place = Option<(NodeId, usize)>;

/// A value to exchange with the record's, so that applying it a second time undoes it.
#[derive(Debug)]
pub enum Change {
    /// Nodes from the top down, each with its parent and its index there.
    Places(Vec<(NodeId, Place)>),
    Notes(NodeId, Box<Notes>),
    Rule(Option<Rule>),
    Info(Box<Info>),
}

impl Change {
    /// The record's cursor steps back from whatever changes.
    pub fn swap(&mut self, record: &mut Record, cursor: &mut Cursor) {
        let tree = &mut record.tree;
        match self {
            Change::Places(places) => {
                for &(node, place) in places.iter() {
                    // A node only ever returns to the parent that it had.
                    if let Some(parent) = tree.parent(node).or(place.map(|place| place.0)) {
                        cursor.leave(parent);
                    }
                }
                let left: Vec<Place> = places.iter().map(|place| tree.detach(place.0)).collect();
                // From the bottom up, no attaching climbs past the next loose node.
                for ((node, place), left) in places.iter_mut().zip(left).rev() {
                    if let Some((parent, index)) = mem::replace(place, left) {
                        tree.attach(*node, parent, index);
                    }
                }
            }
            Change::Notes(node, notes) => {
                cursor.leave(*node);
                **notes = tree.set_notes(*node, mem::take(notes));
            }
            Change::Rule(rule) => mem::swap(rule, &mut record.rule),
            Change::Info(info) => mem::swap(&mut **info, &mut record.info),
        }
    }
}

impl Edit {
    /// The node that it leads to, and its change unless there is nothing to do. At most it adds a
    /// detached branch, so the record still reads as before. It leaves the cursor at `node`.
    pub(super) fn plan(
        &self,
        record: &mut Record,
        cursor: &mut Cursor,
        node: NodeId,
    ) -> Result<(NodeId, Option<Change>), Error> {
        if !cursor.seek(&record.tree, node) {
            return Err(Error::NoSuchNode);
        }
        if let Some(&point) = self.points().iter().find(|&&point| !record.size.contains(point)) {
            return Err(Error::Illegal(IllegalMove::OffBoard(point)));
        }
        let tree = &record.tree;
        let change = match self {
            Edit::Play(played) => return play(record, cursor, node, *played),
            Edit::PlayLine(line) => return play_line(record, cursor, node, line),
            Edit::SetUp(point, stone) => {
                return Ok(set_up(&mut record.tree, cursor, node, *point, *stone));
            }
            Edit::ToMove(color) if record.snapshot(cursor).to_move == *color => None,
            Edit::ToMove(color) => {
                return Ok(arrange(&mut record.tree, node, |notes| notes.to_move = Some(*color)));
            }
            Edit::Delete => match tree.parent(node) {
                Some(parent) => return Ok((parent, Some(Change::Places(vec![(node, None)])))),
                None => None,
            },
            Edit::Promote => promote(tree, cursor),
            Edit::MoveUp => reorder(tree, node, -1),
            Edit::MoveDown => reorder(tree, node, 1),
            Edit::Comment(text) => annotate(tree, node, |notes| notes.comment.clone_from(text)),
            Edit::CommentPart(range, text) => annotate(tree, node, |notes| {
                if notes.comment.get(range.clone()).is_some() {
                    notes.comment.replace_range(range.clone(), text);
                }
            }),
            Edit::ToggleMark(point, mark) => annotate(tree, node, |notes| {
                let toggled = (*point, mark.clone());
                let was_there = notes.marks.contains(&toggled);
                notes.marks.retain(|other| other.0 != *point);
                notes.marks.extend((!was_there).then_some(toggled));
            }),
            Edit::Rule(rule) => (record.rule != Some(*rule)).then_some(Change::Rule(Some(*rule))),
            Edit::Info(info) => (record.info != **info).then(|| Change::Info(info.clone())),
        };
        Ok((node, change))
    }

    fn points(&self) -> &[Point] {
        match self {
            Edit::Play(Move::Stone(point)) | Edit::ToggleMark(point, _) | Edit::SetUp(point, _) => {
                slice::from_ref(point)
            }
            Edit::PlayLine(line) => line,
            _ => &[],
        }
    }
}

fn play(
    record: &mut Record,
    cursor: &Cursor,
    node: NodeId,
    played: Move,
) -> Result<(NodeId, Option<Change>), Error> {
    if let Some(child) = record.tree.child_with(node, played) {
        return Ok((child, None));
    }
    let now = record.snapshot(cursor);
    if let Some(stone) = now.stones.iter().find(|stone| Some(stone.point) == played.point()) {
        return Err(Error::Illegal(IllegalMove::Occupied(stone.point)));
    }
    Ok(grow(&mut record.tree, node, Some((now.to_move, played))))
}

fn play_line(
    record: &mut Record,
    cursor: &mut Cursor,
    node: NodeId,
    mut line: &[Point],
) -> Result<(NodeId, Option<Change>), Error> {
    let mut fork = node;
    while let [point, rest @ ..] = line
        && let Some(child) = record.tree.child_with(fork, Move::Stone(*point))
    {
        fork = child;
        line = rest;
    }
    let [first, rest @ ..] = line else { return Ok((fork, None)) };
    cursor.seek(&record.tree, fork);
    let now = record.snapshot(cursor);
    cursor.seek(&record.tree, node);
    for (index, &point) in line.iter().enumerate() {
        if now.stones.iter().any(|stone| stone.point == point) || line[..index].contains(&point) {
            return Err(Error::Illegal(IllegalMove::Occupied(point)));
        }
    }
    let mut color = now.to_move;
    let (mut tip, change) = grow(&mut record.tree, fork, Some((color, Move::Stone(*first))));
    for &point in rest {
        color = color.opponent();
        tip = record.tree.add(tip, Some((color, Move::Stone(point))));
    }
    Ok((tip, change))
}

fn grow(tree: &mut Tree, node: NodeId, play: Option<(Color, Move)>) -> (NodeId, Option<Change>) {
    let child = tree.add(node, play);
    (child, Some(Change::Places(vec![(child, tree.detach(child))])))
}

fn promote(tree: &Tree, cursor: &Cursor) -> Option<Change> {
    let first = |node: NodeId| (node, tree.parent(node).map(|parent| (parent, 0)));
    let places: Vec<(NodeId, Place)> = cursor.turns().iter().map(|turn| first(turn.node)).collect();
    (!places.is_empty()).then_some(Change::Places(places))
}

fn reorder(tree: &Tree, node: NodeId, down: isize) -> Option<Change> {
    let (head, fork) = iter::successors(Some(node), |&below| tree.parent(below))
        .find_map(|head| Some((head, tree.parent(head).filter(|&above| tree.is_fork(above))?)))?;
    let index = tree.children(fork).position(|child| child == head)?.checked_add_signed(down)?;
    tree.children(fork).nth(index)?;
    Some(Change::Places(vec![(head, Some((fork, index)))]))
}

fn annotate(tree: &Tree, node: NodeId, write: impl FnOnce(&mut Notes)) -> Option<Change> {
    let before = tree.notes(node).cloned().unwrap_or_default();
    let mut notes = before.clone();
    write(&mut notes);
    (notes != before).then(|| Change::Notes(node, Box::new(notes)))
}

fn set_up(
    tree: &mut Tree,
    cursor: &mut Cursor,
    node: NodeId,
    point: Point,
    stone: Option<Color>,
) -> (NodeId, Option<Change>) {
    if cursor.stone(point) == stone {
        return (node, None);
    }
    if tree.play(node).is_none() {
        cursor.leave(node);
    }
    let inherited = cursor.stone(point);
    cursor.seek(tree, node);
    arrange(tree, node, |notes| {
        notes.set_up.retain(|other| other.0 != point);
        notes.set_up.extend((stone != inherited).then_some((point, stone)));
    })
}

/// A node's set-up comes before its move, so what follows a move needs a node of its own.
fn arrange(
    tree: &mut Tree,
    node: NodeId,
    write: impl FnOnce(&mut Notes),
) -> (NodeId, Option<Change>) {
    if tree.play(node).is_none() {
        return (node, annotate(tree, node, write));
    }
    let (child, change) = grow(tree, node, None);
    let mut notes = Notes::default();
    write(&mut notes);
    tree.set_notes(child, notes);
    (child, change)
}
