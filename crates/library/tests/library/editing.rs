//! Edits, undo and redo.

use std::sync::Arc;

use fastrand::Rng;
use tengen_library::{Document, Edit, Error};
use tengen_records::{Mark, Record, read_text};
use tengen_rules::{Color, IllegalMove, Rule, Size};

use crate::games::*;

#[test]
fn undo_and_redo_pass_through_the_same_states() {
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let mut document = Document::of_collection(read_text(&RICH.repeat(2)).unwrap(), None, None);
        let mut states: Vec<Vec<Arc<Record>>> = vec![document.records().to_vec()];
        let mut done = 0;
        for _ in 0..80 {
            let revision = document.revision();
            let shown = match rng.u8(..6) {
                0 => document.undo().inspect(|_| done -= 1),
                1 => document.redo().inspect(|_| done += 1),
                _ => {
                    document.select(rng.usize(..2));
                    let node = any_node(document.record(), &mut rng);
                    let reached = document.edit(node, any_edit(Size::default(), &mut rng));
                    if document.records() != states[done] {
                        done += 1;
                        states.splice(done.., [document.records().to_vec()]);
                        assert!(document.revision() > revision);
                        // This ends a run of typing.
                        assert_eq!(
                            (document.undo(), document.redo()),
                            (Some(node), reached.clone().ok())
                        );
                    }
                    reached.ok()
                }
            };
            assert!(shown.is_none_or(|node| document.record().tree.contains(node)));
            assert_eq!(document.records(), states[done], "seed {seed}");
            assert_eq!((document.can_undo(), document.is_modified()), (done > 0, done > 0));
            assert_eq!(document.can_redo(), done + 1 < states.len());
        }
    }
}

#[test]
fn a_move_follows_its_child_or_starts_a_variation_which_can_be_promoted_and_deleted() {
    let mut document = Document::new(record("h8 h9 h10"), None);
    let root = document.record().tree.root();
    let first = play(&mut document, root, "h8");
    assert!(!document.is_modified());
    let second = play(&mut document, first, "i9");
    play(&mut document, second, "a1");
    let third = play(&mut document, second, "b1");
    document.edit(third, Edit::Promote).unwrap();
    assert_eq!(
        document.record().tree,
        record("(;B[hh](;W[ig](;B[bo])(;B[ao]))(;W[hg];B[hf]))").tree
    );

    assert_eq!(document.edit(second, Edit::Delete), Ok(first));
    assert_eq!(document.edit(root, Edit::Delete), Ok(root));
    assert_eq!(document.record(), &record("h8 h9 h10"));
    assert_eq!(document.edit(third, Edit::Promote), Err(Error::NoSuchNode));
    let mut refusal =
        |name: &str| document.edit(first, Edit::Play(point(name).into())).unwrap_err();
    assert_eq!(refusal("h8"), Error::Illegal(IllegalMove::Occupied(point("h8"))));
    assert_eq!(refusal("p1"), Error::Illegal(IllegalMove::OffBoard(point("p1"))));
}

#[test]
fn a_line_follows_the_moves_that_are_there_and_is_one_step_even_after_a_crash() {
    let line = |names: &str| Edit::PlayLine(names.split(' ').map(point).collect());
    let folder = tempfile::tempdir().unwrap();
    let mut document = Document::new(record("h8 h9"), Some(folder.path()));
    let root = document.record().tree.root();
    for (names, taken) in [("h8 i9 h8", "h8"), ("a1 b1 a1", "a1")] {
        let refusal = Error::Illegal(IllegalMove::Occupied(point(taken)));
        assert_eq!(document.edit(root, line(names)), Err(refusal));
    }
    assert_eq!(document.edit(root, line("h8 h9")), Ok(document.record().tree.main_end()));
    assert!(!document.is_modified());

    document.edit(root, line("h8 i9 a1 b1")).unwrap();
    drop(document);
    let mut document = Document::recover(folder.path()).unwrap().unwrap();
    assert_eq!(document.record().tree, record("(;B[hh](;W[hg])(;W[ig];B[ao];W[bo]))").tree);
    assert_eq!((document.undo(), document.undo()), (Some(root), None));
    assert_eq!(document.record().tree, record("h8 h9").tree);
}

#[test]
fn typing_at_one_node_is_one_step_and_leaves_the_index_alone() {
    let mut document = Document::new(record("h8"), None);
    let root = document.record().tree.root();
    let first = play(&mut document, root, "h8");
    for (node, text) in [(root, "a"), (root, "ab"), (first, "c"), (first, "cd")] {
        document.edit(node, Edit::Comment(text.into())).unwrap();
    }
    assert_eq!((document.undo(), document.tree_revision()), (Some(first), 0));
    assert_eq!(document.record().tree, record("(;C[ab];B[hh])").tree);
    assert_eq!((document.undo(), document.undo()), (Some(root), None));
}

#[test]
fn marks_toggle_and_a_set_up_after_a_move_gets_its_own_node() {
    let mut document = Document::new(record("h8"), None);
    let first = document.record().tree.main_line().last().unwrap();
    let edits = [
        Edit::ToggleMark(point("a1"), Mark::Circle),
        Edit::ToggleMark(point("a1"), Mark::Triangle),
        Edit::ToggleMark(point("b1"), Mark::Cross),
        Edit::ToggleMark(point("b1"), Mark::Cross),
        Edit::SetUp(point("c1"), Some(Color::White)),
        Edit::SetUp(point("h8"), None),
        Edit::SetUp(point("c1"), None),
        Edit::ToMove(Color::Black),
        Edit::Play(point("h8").into()),
    ];
    edits.into_iter().fold(first, |node, edit| document.edit(node, edit).unwrap());
    assert_eq!(document.record().tree, record("(;B[hh]TR[ao];AE[hh]PL[B];B[hh])").tree);
}

#[test]
fn an_assumed_rule_modifies_nothing_and_overrides_nothing() {
    let collection = read_text("(;GM[4]RU[Renju];B[hh])(;GM[4];B[hh])").unwrap();
    let mut document = Document::of_collection(collection, None, None);
    document.assume_rule(Rule::Caro);
    let rules: Vec<Option<Rule>> = document.records().iter().map(|record| record.rule).collect();
    assert_eq!((rules, document.is_modified()), (vec![Some(Rule::Renju), Some(Rule::Caro)], false));
}

#[test]
fn an_edit_copies_only_its_own_game_of_those_that_background_work_holds() {
    let mut document = Document::of_collection(read_text(&RICH.repeat(3)).unwrap(), None, None);
    let held = document.shared_records();
    document.select(1);
    let root = document.record().tree.root();
    play(&mut document, root, "a1");
    let pairs = held.iter().zip(document.records());
    let shared: Vec<bool> = pairs.map(|(before, now)| Arc::ptr_eq(before, now)).collect();
    assert_eq!(shared, [true, false, true]);
    assert_eq!(*held[1], record(RICH));
}
