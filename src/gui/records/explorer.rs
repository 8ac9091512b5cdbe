//! What was played from the position on show, in the library and in the open record.

use bevy::prelude::*;
use tengen_library::{Branch, Explored, NextMove, TreeIndex};
use tengen_rules::Point;
use tengen_text::Phrase;

use super::{
    commands::Records,
    library::LibraryState,
    screen::{Pane, Panes},
};
use crate::gui::{
    app::UpdateSystems,
    ui::{Gui, Screen},
};

#[derive(Resource, Default)]
pub struct Explorer {
    /// Whether it looks in the open record, and not in the library.
    pub looks_in_record: bool,
    /// Each is `None` until it is known for the position on show.
    pub library: Option<Result<Explored, Phrase>>,
    pub branches: Option<Vec<Branch>>,
    subject: Subject,
    is_asking_library: bool,
    index: Option<RecordIndex>,
}

/// What an answer is for.
#[derive(Clone, Copy, Default, PartialEq)]
struct Subject {
    board_revision: u64,
    library_revision: u64,
    /// Only while it looks in the record.
    tree_revision: Option<u64>,
}

struct LibraryAnswer {
    subject: Subject,
    explored: Result<Explored, Phrase>,
}

struct RecordIndex {
    /// The `OpenRecord::id`, and the revision of its trees.
    record: u64,
    tree_revision: u64,
    /// `None` while it is being built.
    index: Option<TreeIndex>,
}

impl Explorer {
    /// The moves that are listed, each with its share of the games or lines.
    pub fn shares(&self) -> Vec<(Point, f32)> {
        let of_library = self.library.iter().flatten().flat_map(|found| &found.moves);
        let moves: Vec<&NextMove> =
            of_library.chain(self.branches.iter().flatten().map(|it| &it.next)).collect();
        let all: f32 = moves.iter().map(|it| it.tally.total as f32).sum();
        moves
            .iter()
            .filter_map(|it| Some((it.played.point()?, it.tally.total as f32 / all.max(1.0))))
            .collect()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Explorer>();
    app.add_systems(
        Update,
        follow_board.in_set(UpdateSystems::Tasks).run_if(in_state(Screen::Record)),
    );
}

fn follow_board(
    mut explorer: ResMut<Explorer>,
    mut gui: Gui,
    records: Res<Records>,
    library: Res<LibraryState>,
    panes: Res<Panes>,
) {
    let Some(open) = &records.open else { return };
    let subject = Subject {
        board_revision: open.revision,
        library_revision: library.revision,
        tree_revision: explorer.looks_in_record.then(|| open.document.tree_revision()),
    };
    let is_current = std::mem::replace(&mut explorer.subject, subject) == subject;
    let wants_library = panes.is_shown(Pane::Explorer) && !explorer.looks_in_record;
    let wants_record = panes.is_shown(Pane::Explorer) && explorer.looks_in_record;
    if !is_current || !wants_library {
        explorer.library = None;
    }
    if !is_current || !wants_record {
        explorer.branches = None;
    }
    explorer.index.take_if(|index| index.record != open.id);

    let to_move = open.snapshot.to_move;
    if wants_library && explorer.library.is_none() && !explorer.is_asking_library {
        explorer.is_asking_library = true;
        let handle = library.handle.clone();
        let rule = open.rules().rule;
        let board = open.snapshot.board();
        let work = move || LibraryAnswer {
            subject,
            explored: handle.with(|it| it.explore(rule, &board, to_move)),
        };
        gui.spawn_blocking(work, take_library_answer);
    }
    if wants_record && explorer.branches.is_none() {
        let record = open.id;
        let tree_revision = open.document.tree_revision();
        match &explorer.index {
            Some(RecordIndex { index: None, .. }) => {}
            Some(RecordIndex { index: Some(index), tree_revision: built, .. })
                if *built == tree_revision =>
            {
                explorer.branches = Some(index.explore(&open.snapshot.board(), to_move));
                gui.redraw.request();
            }
            _ => {
                let awaited = RecordIndex { record, tree_revision, index: None };
                let outdated = explorer.index.replace(awaited);
                let records = open.document.shared_records();
                let work = move || {
                    // Even freeing a large one takes too long for a frame.
                    drop(outdated);
                    RecordIndex { record, tree_revision, index: Some(TreeIndex::new(&records)) }
                };
                gui.spawn_blocking(work, take_index);
            }
        }
    }
}

fn take_library_answer(In(answer): In<LibraryAnswer>, mut explorer: ResMut<Explorer>) {
    explorer.is_asking_library = false;
    explorer.library = (explorer.subject == answer.subject).then_some(answer.explored);
}

fn take_index(In(built): In<RecordIndex>, mut explorer: ResMut<Explorer>) {
    if explorer.index.as_ref().is_some_and(|awaited| awaited.record == built.record) {
        explorer.index = Some(built);
    }
}
