//! Branch sizes, mirror images and transpositions, and what keeps a huge tree quick.

use fastrand::Rng;
use tempfile::tempdir;
use tengen_library::{Document, Edit, Survey};
use tengen_records::{NodeId, Record, Tree};
use tengen_rules::{Board, Move, Size, Symmetry};

use crate::games::*;

fn turned(board: &Board, turn: Symmetry) -> Board {
    let mut image = Board::new(board.size());
    for (point, color) in board.stones() {
        image.place(turn.apply(point, board.size()), color);
    }
    image
}

/// A document with these lines, and the node at the end of each.
fn with_lines(lines: &[&str]) -> (Document, Vec<NodeId>) {
    let mut document = Document::new(Record::default(), None);
    let mut ends: Vec<NodeId> = Vec::new();
    for line in lines {
        let root = Tree::default().root();
        ends.push(line.split(' ').fold(root, |node, name| play(&mut document, node, name)));
    }
    (document, ends)
}

#[test]
fn a_position_is_found_in_another_order_and_orientation_until_it_is_deleted() {
    let (mut document, ends) = with_lines(&["h8 h9 j10 k7", "h8 e7 f10"]);
    let survey = Survey::new(document.record());
    let from = document.visit(ends[1]).unwrap();
    let twins = survey.twins(&document.record().tree, &from);
    let [twin] = twins[..] else { panic!("{twins:?}") };
    assert_eq!((twin.point, twin.node, twin.turn), (point("h9"), ends[0], Symmetry::MIRROR));

    document.edit(ends[0], Edit::Delete).unwrap();
    assert_eq!(survey.twins(&document.record().tree, &from), []);
}

#[test]
fn sizes_twins_and_visited_boards_agree_with_a_slow_count_after_any_edits() {
    for seed in 0..30 {
        let mut rng = Rng::with_seed(seed);
        let mut document = Document::new(record(RICH), None);
        for _ in 0..60 {
            let node = any_node(document.record(), &mut rng);
            match rng.u8(..10) {
                0 => _ = document.undo(),
                1 => _ = document.edit(node, Edit::MoveUp),
                2 => _ = document.edit(node, Edit::MoveDown),
                _ => _ = document.edit(node, any_edit(Size::default(), &mut rng)),
            }
            let node = any_node(document.record(), &mut rng);
            assert_eq!(document.visit(node), Some(document.record().board_at(node)));
        }
        let record = document.record();
        let tree = &record.tree;
        let survey = Survey::new(record);
        for (node, _) in tree.walk(tree.root()) {
            let moves = tree.walk(node).filter(|below| tree.play(below.0).is_some()).count();
            assert_eq!(survey.size(node).unwrap_or(0) as usize, moves);
            let from = record.board_at(node);
            for twin in survey.twins(tree, &from) {
                let mut after = from.board();
                after.place(twin.point, from.to_move);
                assert!(turned(&record.board_at(twin.node).board(), twin.turn) == after);
            }
        }
    }
}

#[test]
fn a_variation_moves_up_and_down_from_any_of_its_moves_as_far_as_the_ends() {
    let (mut document, ends) = with_lines(&["a1", "b1", "c1 c2 c3"]);
    let mut order_after = |edit: Edit| {
        assert_eq!(document.edit(ends[2], edit), Ok(ends[2]));
        let tree = &document.record().tree;
        let firsts = tree.children(tree.root()).map(|it| tree.play(it).unwrap().1.to_string());
        firsts.collect::<String>()
    };
    assert_eq!(order_after(Edit::MoveDown), "a1b1c1");
    assert_eq!(order_after(Edit::MoveUp), "a1c1b1");
    assert_eq!(order_after(Edit::MoveUp), "c1a1b1");
    assert_eq!(order_after(Edit::MoveUp), "c1a1b1");
    assert_eq!(order_after(Edit::MoveDown), "a1c1b1");
}

#[test]
fn a_large_document_whose_journal_starts_again_in_the_background_loses_no_edit() {
    let folder = tempdir().unwrap();
    let files = tempdir().unwrap();
    let tree = Tree::from_moves(std::iter::repeat_n(Move::Pass, 30_000));
    let root = tree.root();
    let mut document = Document::new(Record { tree, ..Record::default() }, Some(folder.path()));
    for name in ["a1", "b1", "c1"] {
        play(&mut document, root, name);
    }
    document.save_as(&files.path().join("a.sgf"), tengen_records::Format::Sgf).unwrap();
    assert!(names_in(folder.path()).is_empty());
    // Each of these goes back past the start of a journal.
    document.undo().unwrap();
    document.undo().unwrap();
    let added = play(&mut document, root, "d1");
    document.edit(added, Edit::MoveUp).unwrap();
    let before = document.shared_records();
    assert_eq!(document.journal_error(), None);
    drop(document);

    assert_eq!(names_in(folder.path()).len(), 1);
    let recovered = Document::recover(folder.path()).unwrap().unwrap();
    assert!(recovered.records() == &before[..]);
}
