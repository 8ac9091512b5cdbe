//! Unattended work, and what the keeper tells of a tree.

use std::sync::{atomic::AtomicBool, mpsc};

use tengen_analysis::{Job, Keeper, Plan, Progress, Scope, SharedStore, Trail, Value};
use tengen_records::{NodeId, Record, Tree};
use tengen_rules::{Color, Move, Rule};

use crate::{OPEN_THREE, points, proved_move, trail};

const DEPTH: i32 = 4;

fn record(moves: &str) -> Record {
    Record {
        tree: Tree::from_moves(points(moves).into_iter().map(Move::from)),
        ..Record::default()
    }
}

fn run(store: &SharedStore, record: &Record, scope: Scope, is_stopped: bool) -> Progress {
    let plan = Plan { record: record.clone(), rule: Rule::Freestyle, scope };
    let job = Job { plan, depth: DEPTH, hash_bytes: 1 << 20, threads: 1 };
    let mut last = Progress::default();
    job.run(store, &AtomicBool::new(is_stopped), &mut |progress| last = progress);
    last
}

fn value(store: &SharedStore, moves: &str) -> Option<Value> {
    store.with(|store| store.value(trail(moves).position())).unwrap()
}

#[test]
fn a_subtree_is_searched_once_with_its_mirror_images_and_nothing_outside_it() {
    let mut record = record("h8 i9 a1");
    let line: Vec<NodeId> = record.tree.main_line().collect();
    for name in ["g9", "h9"] {
        record.tree.add(line[1], Some((Color::White, name.parse().unwrap())));
    }
    let store = SharedStore::new(None);
    let first = run(&store, &record, Scope::Subtree(line[1]), false);
    assert_eq!(first, Progress { done: 5, searched: 4, total: 5 });
    assert!(matches!(value(&store, "h8 h9"), Some(Value::Scored { depth: DEPTH, .. })));
    assert_eq!(value(&store, ""), None);
    assert_eq!(run(&store, &record, Scope::Subtree(line[1]), false).searched, 0);
}

#[test]
fn deepening_a_line_proves_its_wins_from_the_end_back() {
    let record = record(&format!("{OPEN_THREE} g8 f8 k8"));
    let line: Vec<NodeId> = record.tree.main_line().skip(6).collect();
    let store = SharedStore::new(None);
    let progress = run(&store, &record, Scope::Line(line), false);
    // The five at the end decides all before it, so that nothing is left to search.
    assert_eq!(progress, Progress { done: 4, searched: 0, total: 4 });
    assert_eq!(value(&store, OPEN_THREE).and_then(Value::winner), Some(Color::Black));
}

#[test]
fn a_win_that_the_record_does_not_show_is_proved() {
    let record = record(OPEN_THREE);
    let store = SharedStore::new(None);
    run(&store, &record, Scope::Subtree(record.tree.main_end()), false);
    assert_eq!(value(&store, OPEN_THREE).and_then(Value::winner), Some(Color::Black));
}

#[test]
fn a_stopped_job_writes_nothing_more() {
    let record = record("h8 i9 j8");
    let store = SharedStore::new(None);
    assert_eq!(run(&store, &record, Scope::Subtree(record.tree.root()), true).done, 0);
    assert_eq!(value(&store, "h8 i9 j8"), None);
}

#[test]
fn a_proof_from_another_order_of_moves_is_carried_up_the_watched_tree() {
    let record = record("j8 a5 i8 a3 h8 a1 g8");
    let nodes: Vec<NodeId> = record.tree.main_line().collect();
    let (wake, woken) = mpsc::channel();
    let keeper = Keeper::start(None, move || _ = wake.send(())).unwrap();
    let set_up = trail("black:g8,h8,i8,j8 white:a1,a3,a5 turn:white");
    keeper.keep(set_up, vec![proved_move(Color::Black, "f8"), proved_move(Color::Black, "k8")]);
    let boards = nodes.iter().map(|&it| (it, Trail::at(&record, Rule::Freestyle, it).unwrap()));
    keeper.watch(7, nodes.iter().copied().collect(), boards.collect());
    let winners = loop {
        woken.recv().unwrap();
        if let Some((7, winners)) = keeper.take_answers().winners {
            break winners;
        }
    };
    let won: Vec<usize> = (0..nodes.len()).filter(|&it| winners.contains_key(&nodes[it])).collect();
    assert_eq!(won, [6, 7]);
}
