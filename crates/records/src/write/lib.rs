//! Writes RenLib's `.lib`.

use std::collections::BTreeMap;

use encoding_rs::Encoding;
use tengen_rules::{Color, Move, Point, Size};

use super::encode;
use crate::{Mark, NodeId, Notes, Record, Tree, coordinates::x_and_y, renlib::*};

/// The minor version of a file that holds board text.
const WITH_BOARD_TEXT: u8 = 4;

pub fn write(record: &Record, encoding: &'static Encoding) -> Vec<u8> {
    let tree = with_labels_as_nodes(alternating(&record.tree));
    let mut bytes = [SIGNATURE, &[MAJOR_VERSION, 0]].concat();
    bytes.resize(HEADER_LENGTH, 0xFF);
    let root = tree.root();
    let no_notes = Notes::default();
    // A pass that came first would be taken for the root.
    let starts_with_stone = tree.main_moves().next().is_some_and(|play| play.1 != Move::Pass);
    let skips_root = starts_with_stone && tree.notes(root).is_none();
    for (node, _) in tree.walk(root).skip(usize::from(skips_root)) {
        let notes = tree.notes(node).unwrap_or(&no_notes);
        let (point, label, is_a_move) = match (tree.play(node), &notes.marks[..]) {
            (None, [(point, Mark::Label(text))]) if node != root => (Some(*point), text, false),
            (play, _) => (play.and_then(|play| play.1.point()), &notes.label, true),
        };
        let title = notes.title.replace(['\n', '\r', TITLE_END], " ");
        let comment = match &*notes.comment {
            "" => title,
            body => format!("{title}{TITLE_END}{}", body.replace('\n', "\r\n")),
        };
        let flags = [
            (tree.next_sibling(node).is_some(), HAS_SIBLING),
            (tree.children(node).next().is_none(), HAS_NO_CHILD),
            (notes.marked, MARKED),
            (!comment.is_empty(), COMMENT),
            (notes.start, START),
            (!is_a_move, NOT_A_MOVE),
            (!label.is_empty(), EXTENDED),
        ];
        let byte = point.map(|point| x_and_y(Size::default(), point)).map(|(x, y)| 16 * y + x + 1);
        bytes.push(byte.unwrap_or(NO_POINT));
        bytes.push(flags.iter().filter(|flag| flag.0).map(|flag| flag.1).sum());
        if !label.is_empty() {
            bytes.extend([0, BOARD_TEXT]);
            bytes[SIGNATURE.len() + 1] = WITH_BOARD_TEXT;
        }
        for text in [&comment, label].into_iter().filter(|text| !text.is_empty()) {
            bytes.extend_from_slice(&encode(text, encoding));
            bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
        }
    }
    bytes
}

/// The tree without its nodes that hold no move, and with a pass wherever a colour skips a turn.
fn alternating(source: &Tree) -> Tree {
    let mut tree = Tree::with_capacity(source.id_count());
    tree.share_notes(tree.root(), source.shared_notes(source.root()));
    // For each depth of the source, the node that stands for it and the colour due after it.
    let mut above: Vec<(NodeId, Color)> = vec![(tree.root(), Color::Black)];
    for (node, depth) in source.walk(source.root()).skip(1) {
        above.truncate(depth);
        let (mut parent, due) = above[depth - 1];
        above.push(match source.play(node) {
            None => (parent, due),
            Some((color, played)) => {
                if color != due {
                    parent = tree.add(parent, Some((due, Move::Pass)));
                }
                let added = tree.add(parent, Some((color, played)));
                tree.share_notes(added, source.shared_notes(node));
                (added, color.opponent())
            }
        });
    }
    tree
}

/// Moves each label to the child on its point, or to a new child that is no move.
fn with_labels_as_nodes(mut tree: Tree) -> Tree {
    let has_marks = |&node: &NodeId| tree.notes(node).is_some_and(|notes| !notes.marks.is_empty());
    let marked: Vec<NodeId> = tree.walk(tree.root()).map(|step| step.0).filter(has_marks).collect();
    for node in marked {
        let mut notes = tree.set_notes(node, Notes::default());
        let labels: BTreeMap<Point, String> = (std::mem::take(&mut notes.marks).into_iter())
            .filter_map(|(point, mark)| match mark {
                Mark::Label(text) if !text.is_empty() => Some((point, text)),
                _ => None,
            })
            .collect();
        tree.set_notes(node, notes);
        for (point, label) in labels {
            if let Some(child) = tree.child_with(node, Move::Stone(point)) {
                let notes = tree.set_notes(child, Notes::default());
                tree.set_notes(child, Notes { label, ..notes });
            } else {
                let child = tree.add(node, None);
                let marks = vec![(point, Mark::Label(label))];
                tree.set_notes(child, Notes { marks, ..Notes::default() });
            }
        }
    }
    tree
}
