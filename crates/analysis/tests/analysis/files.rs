//! The file: its sample, damage, newer versions, its bound, and clearing it.

use std::{fs, path::Path};

use tengen_analysis::{Error, Finding, Keeper, SharedStore, Store, Value};
use tengen_rules::{Color, Rule};

use crate::{OPEN_THREE, line, points, proved_move, scored, search, trail, under, value, winner};

const SAMPLE: &[u8] = include_bytes!("../samples/analysis-v1.sqlite");
/// Where SQLite's header has the low byte of `user_version`.
const VERSION_BYTE: usize = 63;

fn keep_and_count(path: &Path) -> (SharedStore, u64) {
    let shared = SharedStore::new(Some(path.to_owned()));
    shared.with(|store| store.keep(&trail(""), &[search("h8", 0, 5)])).unwrap();
    let positions = shared.with(|store| store.usage()).unwrap().positions;
    (shared, positions)
}

#[test]
fn the_sample_of_version_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("analysis.sqlite");
    fs::write(&path, SAMPLE).unwrap();
    let mut store = Store::open(&path).unwrap();
    assert_eq!(store.usage().unwrap().positions, 3);

    let known = store.look(&under(Rule::Renju, "h8 i9 j8")).unwrap();
    assert_eq!(known.value, scored(-40, 18));
    let lines: Vec<_> = known.moves.into_iter().map(|it| it.line).collect();
    assert_eq!(lines, [points("i8 i7"), points("g8 i7")]);
    let won = Value::Proved { winner: Color::Black, plies: Some(3) };
    assert_eq!(value(&store, OPEN_THREE), Some(won));
    assert_eq!(winner(&store, "h8 a1 i8 a3 j8 o15"), Some(Color::Black));
    assert_eq!(winner(&store, "h8 a1 i8 a3 j8 k8"), None);
}

#[test]
fn what_the_keeper_was_given_is_there_after_it_has_quit() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("analysis.sqlite");
    let keeper = Keeper::start(Some(path.clone()), || ()).unwrap();
    let opening = trail("h8 i9 j8");
    keeper.keep(opening.clone(), vec![search("i8", 90, 7)]);
    keeper.keep(opening.clone(), vec![search("i8", 40, 8)]);
    keeper.keep(opening.clone(), vec![Finding::RestrictedSearch(vec![line("g8", 10, 9)])]);
    drop(keeper);

    let known = Store::open(&path).unwrap().look(&opening).unwrap();
    assert_eq!(known.value, scored(40, 8));
    assert_eq!(known.moves.len(), 2);
}

#[test]
fn a_damaged_file_is_set_aside_and_a_new_one_started() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("analysis.sqlite");
    let damaged = "not a database ".repeat(100);
    fs::write(&path, &damaged).unwrap();
    let (shared, positions) = keep_and_count(&path);
    assert_eq!(positions, 1);
    assert!(shared.with(|store| store.usage()).unwrap().is_on_disk);
    let errors = shared.take_errors();
    let [Error::SetAside { kept, .. }] = &errors[..] else { panic!("{errors:?}") };
    assert_eq!(fs::read_to_string(kept).unwrap(), damaged);
}

#[test]
fn a_newer_file_is_left_alone_even_by_clearing_and_memory_serves() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("analysis.sqlite");
    let mut newer = SAMPLE.to_vec();
    newer[VERSION_BYTE] += 1;
    fs::write(&path, &newer).unwrap();
    let (shared, positions) = keep_and_count(&path);
    assert_eq!(positions, 1);
    shared.with(Store::clear).unwrap();
    assert!(matches!(shared.take_errors()[..], [Error::Newer(_)]));
    drop(shared);
    assert_eq!(fs::read(&path).unwrap(), newer);
}

#[test]
fn a_full_store_drops_shallow_scores_first_and_proofs_last() {
    let mut store = Store::in_memory().unwrap().with_limit(2_000);
    let set_up = |white: &str| format!("black:h8,c4 white:{white} turn:white");
    store.keep(&trail(&set_up("a1")), &[proved_move(Color::White, "o15")]).unwrap();
    store.keep(&trail(&set_up("a2")), &[search("o15", 5, 30)]).unwrap();
    for column in 'd'..='n' {
        for row in 9..=15 {
            store.keep(&trail(&set_up(&format!("{column}{row}"))), &[search("a1", 5, 4)]).unwrap();
        }
    }
    assert!((30..70).contains(&store.usage().unwrap().positions));
    assert_eq!(winner(&store, &set_up("a1")), Some(Color::White));
    assert_eq!(value(&store, &set_up("a2")), scored(5, 30));
}

#[test]
fn clearing_lasts() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("analysis.sqlite");
    fs::write(&path, SAMPLE).unwrap();
    let mut store = Store::open(&path).unwrap();
    store.clear().unwrap();
    assert_eq!(store.usage().unwrap().positions, 0);
    drop(store);
    assert_eq!(winner(&Store::open(&path).unwrap(), OPEN_THREE), None);
}
