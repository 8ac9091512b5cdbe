//! What takes a walk of a whole tree to learn: how large each branch is, and where each position is.

use std::cmp::Reverse;

use tengen_records::{NodeId, Record, Snapshot, Tree};
use tengen_rules::{Color, Point, Symmetry};

use super::{Key, Stones};

/// No game is so long. Leaving deeper positions out bounds the work of checking a find.
const MAX_DEPTH: usize = 1000;
/// How many nodes with one position are tried, in case the first have been deleted.
const MAX_TRIES: usize = 4;

/// Takes 20 bytes a node. It describes a record as it was, and stays of use after edits: it then
/// lacks the new nodes, and passes over the deleted ones.
///
/// ```
/// use tengen_library::Survey;
/// use tengen_records::read_text;
///
/// let record = read_text("h8 h9 i9").unwrap().records.remove(0);
/// let survey = Survey::new(&record);
/// let first = record.tree.main_line().nth(1).unwrap();
/// assert_eq!(survey.size(first), Some(3));
/// // h9 itself, and its three mirror images.
/// assert_eq!(survey.twins(&record.tree, &record.board_at(first)).len(), 4);
/// ```
#[derive(Default)]
pub struct Survey {
    /// By the index of the node.
    sizes: Vec<u32>,
    /// Sorted by key, and then with the largest branch first.
    positions: Vec<Position>,
}

/// The board after a node's move.
struct Position {
    key: Key,
    node: NodeId,
    /// From the record's orientation to that of the key.
    turn: Symmetry,
}

/// A move to a position that the record has, in some order of moves and some orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Twin {
    /// The move, on the caller's board.
    pub point: Point,
    /// Of the nodes with that position, the one with the most moves below it.
    pub node: NodeId,
    /// Turns the board at `node` into the caller's board after the move.
    pub turn: Symmetry,
}

/// A node on the way from the root to the one being surveyed.
struct Visit {
    node: NodeId,
    /// How many stones had been replaced before it.
    replaced: usize,
    /// How many moves had been counted before it.
    moves: u32,
}

impl Survey {
    /// Walks the whole tree.
    pub fn new(record: &Record) -> Survey {
        let tree = &record.tree;
        let mut sizes = vec![0; tree.id_count()];
        let mut positions: Vec<Position> = Vec::with_capacity(tree.id_count());
        let mut stones = Stones::new(record.size);
        let mut replaced: Vec<(Point, Option<Color>)> = Vec::new();
        let mut path: Vec<Visit> = Vec::new();
        let mut moves: u32 = 0;
        for (node, depth) in tree.walk(tree.root()) {
            for left in path.drain(depth..).rev() {
                sizes[left.node.index()] = moves - left.moves;
                for (point, stone) in replaced.drain(left.replaced..).rev() {
                    stones.put(point, stone);
                }
            }
            path.push(Visit { node, replaced: replaced.len(), moves });
            moves += u32::from(tree.play(node).is_some());
            if depth > MAX_DEPTH {
                continue;
            }
            let notes = tree.notes(node);
            for &(point, stone) in notes.iter().flat_map(|notes| &notes.set_up) {
                replaced.push((point, stones.put(point, stone)));
            }
            if let Some((color, played)) = tree.play(node)
                && let Some(point) = played.point()
            {
                replaced.push((point, stones.put(point, Some(color))));
                let to_move = notes.and_then(|notes| notes.to_move).unwrap_or(color.opponent());
                let turn = stones.turns().next().unwrap_or_default();
                positions.push(Position { key: stones.key(None, to_move), node, turn });
            }
        }
        for left in path {
            sizes[left.node.index()] = moves - left.moves;
        }
        positions.sort_unstable_by(|one, other| {
            let rank = |it: &Position| (Reverse(sizes[it.node.index()]), it.node);
            one.key.cmp(&other.key).then_with(|| rank(one).cmp(&rank(other)))
        });
        Survey { sizes, positions }
    }

    /// The moves at a node and below it. `None` for one that was not in the tree, or has none.
    pub fn size(&self, node: NodeId) -> Option<u32> {
        self.sizes.get(node.index()).copied().filter(|&size| size > 0)
    }

    /// Every move from this board that leads to a position of the surveyed record. `tree` is that
    /// record's tree, as it is now.
    pub fn twins(&self, tree: &Tree, from: &Snapshot) -> Vec<Twin> {
        let board = from.board();
        let mut stones = Stones::of(&board);
        let mut twins: Vec<Twin> = Vec::new();
        for point in board.empty_points() {
            stones.put(point, Some(from.to_move));
            let key = stones.key(None, from.to_move.opponent());
            let later = &self.positions[self.positions.partition_point(|it| it.key < key)..];
            let mut same = later.iter().take(MAX_TRIES).take_while(|it| it.key == key);
            if let Some(found) = same.find(|it| tree.contains(it.node)) {
                // A symmetric board has several ways back. The view is turned only if it must be.
                let ours = stones.turns().min_by_key(|&turn| turn != found.turn);
                let turn = found.turn.then(ours.unwrap_or_default().inverse());
                twins.push(Twin { point, node: found.node, turn });
            }
            stones.put(point, None);
        }
        twins
    }
}
