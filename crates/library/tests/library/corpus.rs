//! Real files, from the folder that `TENGEN_CORPUS` names.

use std::{env, fs, path::PathBuf, sync::atomic::AtomicBool};

use tengen_library::TreeIndex;
use tengen_records::read_file;
use tengen_rules::Rule;

use crate::games::library;

#[test]
#[ignore = "needs TENGEN_CORPUS"]
fn every_corpus_record_is_imported_once_kept_whole_and_indexed() {
    let mut pending = vec![PathBuf::from(env::var_os("TENGEN_CORPUS").unwrap()).join("records")];
    let (mut library, _folder) = library();
    let mut files = 0;
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let Ok(collection) = read_file(&path) else { continue };
        let mut import = || library.import(&path, Rule::Renju, |_, _| (), &AtomicBool::new(false));
        let first = import().unwrap();
        let second = import().unwrap();
        let games = collection.records.len();
        assert_eq!((first.added + first.duplicates, second.duplicates), (games, games), "{path:?}");

        let record = &collection.records[0];
        let id = library.keep(record, None).unwrap();
        assert!(library.get(id).unwrap() == *record, "{path:?}");
        let first_move = record.tree.main_line().find(|&node| record.tree.play(node).is_some());
        if let Some(before) = first_move.and_then(|node| record.tree.parent(node)) {
            let at = record.board_at(before);
            let branches = TreeIndex::new(&collection.records).explore(&at.board(), at.to_move);
            assert!(!branches.is_empty(), "{path:?}");
        }
        files += 1;
    }
    assert!(files > 0);
}
