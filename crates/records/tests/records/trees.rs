//! Editing a tree, and the stones at its nodes.

use fastrand::Rng;
use tengen_records::{Cursor, NodeId};
use tengen_rules::Color;

use crate::{game, moves, random};

#[test]
fn detaching_and_attaching_undo_each_other() {
    for seed in 0..100 {
        let random = &mut Rng::with_seed(seed);
        let original = random::record(random).tree;
        let mut tree = original.clone();
        let mut undo: Vec<(NodeId, NodeId, usize)> = Vec::new();
        let nodes: Vec<NodeId> = tree.walk(tree.root()).map(|step| step.0).collect();
        for _ in 0..10 {
            let node = *random.choice(&nodes).unwrap();
            let target = *random.choice(&nodes).unwrap();
            let Some((parent, index)) = tree.detach(node) else { continue };
            assert!(!tree.contains(node));
            let is_below = !tree.contains(target);
            assert_eq!(tree.attach(node, target, random.usize(..3)), !is_below);
            assert_eq!(tree.attach(node, parent, index), is_below);
            undo.push((node, parent, index));
        }
        assert_eq!(tree.walk(tree.root()).count(), nodes.len());
        for (node, parent, index) in undo.into_iter().rev() {
            tree.detach(node);
            tree.attach(node, parent, index);
        }
        assert!(tree == original);
        for node in nodes {
            let added = tree.add(node, None);
            assert_eq!(tree.children(node).last(), Some(added));
        }
    }
}

#[test]
fn a_promoted_variation_becomes_the_main_line() {
    let mut record = game("(;B[hh](;W[aa])(;W[jg];B[cn]))");
    let first = record.tree.main_line().nth(1).unwrap();
    let variation = record.tree.child_with(first, "j9".parse().unwrap()).unwrap();
    assert_eq!(record.tree.detach(variation), Some((first, 1)));
    assert!(record.tree.attach(variation, first, 0));
    assert_eq!(moves(&record), "h8 j9 c2");
}

#[test]
fn the_board_follows_the_file_where_the_rules_would_not() {
    let record = game("(;AB[aa][bb];B[hh];B[ii];W[hh];AE[aa]PL[W])");
    let snapshot = record.board_at(record.tree.main_line().last().unwrap());
    let stones =
        snapshot.stones.iter().map(|s| format!("{} {:?} {:?}", s.point, s.color, s.number));
    assert!(stones.eq(["b14 Black None", "i7 Black Some(2)", "h8 White Some(3)"]));
    assert_eq!((snapshot.to_move, snapshot.last), (Color::White, "h8".parse().ok()));
}

#[test]
fn a_cursor_that_wanders_through_a_changing_tree_has_the_board_and_the_turns_of_each_node() {
    for seed in 0..100 {
        let random = &mut Rng::with_seed(seed);
        let mut record = random::record(random);
        let nodes: Vec<NodeId> = record.tree.walk(record.tree.root()).map(|step| step.0).collect();
        let mut cursor = Cursor::default();
        for _ in 0..40 {
            let node = *random.choice(&nodes).unwrap();
            if let Some(parent) = record.tree.parent(node).filter(|_| random.u8(..5) == 0) {
                let target = *random.choice(&nodes).unwrap();
                cursor.leave(parent);
                cursor.leave(target);
                record.tree.detach(node);
                record.tree.attach(node, target, 0);
            }
            let tree = &record.tree;
            assert_eq!(cursor.seek(tree, node), tree.contains(node));
            if tree.contains(node) {
                assert_eq!(record.snapshot(&cursor), record.board_at(node));
                let path = tree.path(node);
                let turns = path.windows(2).filter(|it| tree.children(it[0]).next() != Some(it[1]));
                assert!(turns.map(|it| it[1]).eq(cursor.turns().iter().map(|turn| turn.node)));
                assert_eq!(cursor.depth(), path.len() - 1);
            }
        }
    }
}
