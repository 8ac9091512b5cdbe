//! What is known of the whole tree: the sizes of its branches, and its lines that a move from the
//! board on show would lead into, mirrored or in another order.

use tengen_library::{Document, Survey, Twin};
use tengen_records::{NodeId, Record, Snapshot, Tree};
use tengen_rules::{Point, Symmetry};

/// A tree with no more nodes than this is surveyed at once, and a larger one in the background.
const FEW_NODES: usize = 500;
/// A branch that the survey lacks is counted on the spot, if it has fewer nodes than this.
const MAX_COUNTED: usize = 50;

#[derive(Default)]
pub struct KnownLines {
    surveyed: Option<Surveyed>,
    /// The moves from here that have no child of their own, yet lead to a position in the tree.
    pub twins: Vec<Twin>,
    /// How the player came here, if it was by one of those.
    pub detour: Option<Detour>,
}

/// A survey, with the state of the document that it was made of.
pub struct Surveyed {
    record: usize,
    tree_revision: u64,
    survey: Survey,
}

/// A move that led into a known line, kept in case the player wants a new line after all.
pub struct Detour {
    pub from: NodeId,
    /// The move and any that were to follow, in the record's orientation at `from`.
    pub points: Vec<Point>,
    /// How the view was turned.
    pub turn: Symmetry,
}

impl Surveyed {
    /// The work of surveying the current record as it is now, for any thread to do.
    pub fn work(document: &Document) -> impl FnOnce() -> Surveyed + Send + use<> {
        let copy = document.record().clone();
        let record = document.current();
        let tree_revision = document.tree_revision();
        move || Surveyed { record, tree_revision, survey: Survey::new(&copy) }
    }
}

impl KnownLines {
    /// Whether the current record has changed since it was surveyed.
    pub fn is_outdated(&self, document: &Document) -> bool {
        self.surveyed.as_ref().is_none_or(|it| {
            it.record != document.current() || it.tree_revision != document.tree_revision()
        })
    }

    /// Returns the survey that it replaces. Call `follow` next.
    pub fn replace(&mut self, surveyed: Surveyed) -> Option<Surveyed> {
        self.surveyed.replace(surveyed)
    }

    /// Finds the twins of the board at a node of the current record.
    pub fn follow(&mut self, document: &Document, node: NodeId, board: &Snapshot) {
        let tree = &document.record().tree;
        self.surveyed.take_if(|it| it.record != document.current());
        if tree.id_count() <= FEW_NODES && self.is_outdated(document) {
            self.surveyed = Some(Surveyed::work(document)());
        }
        self.twins = self.surveyed.as_ref().map_or(Vec::new(), |it| it.survey.twins(tree, board));
        self.twins.retain(|twin| tree.child_with(node, twin.point.into()).is_none());
    }

    /// The twin at a point. The survey may be older than an edit, so the two boards are compared.
    pub fn twin_at(&self, record: &Record, board: &Snapshot, point: Point) -> Option<Twin> {
        let twin = *self.twins.iter().find(|twin| twin.point == point)?;
        let mut ours = board.board();
        ours.place(point, board.to_move);
        let theirs = record.board_at(twin.node).stones;
        let is_same = theirs.len() == ours.stone_count()
            && theirs.iter().all(|stone| {
                ours.get(twin.turn.apply(stone.point, record.size)) == Some(stone.color)
            });
        is_same.then_some(twin)
    }

    /// The moves at a node and below it. After an edit in a large tree, it is a moment out of date.
    pub fn size(&self, tree: &Tree, node: NodeId) -> Option<u32> {
        self.surveyed.as_ref().and_then(|it| it.survey.size(node)).or_else(|| {
            let mut below = tree.walk(node);
            let moves = below.by_ref().take(MAX_COUNTED).filter(|it| tree.play(it.0).is_some());
            let moves = moves.count() as u32;
            below.next().is_none().then_some(moves)
        })
    }
}
