//! Sorting, adding, exporting and deleting many games.

use std::{fs, sync::atomic::AtomicBool};

use tengen_library::{Error, ImportOptions, Library, LibraryId, Order, Query, SortKey};
use tengen_records::{Record, read_file};
use tengen_rules::{Board, Color, Rule, Size};

use crate::games::*;

/// The openings are D4 and D10, and the third game has none.
const GAMES: &str = "
    (;GM[4]PB[ann]PW[Zoë]RE[W+R]DT[2023]EV[b];B[hh];W[hg];B[ig];W[aa])
    (;GM[4]PB[Bo]PW[Éva]RE[B+R]DT[2024]EV[C];B[hh];W[hg];B[ji])
    (;GM[4]PW[Fay]RU[Standard];B[aa])";

fn ids(library: &Library) -> Vec<LibraryId> {
    library.search(&Query::default()).unwrap().ids
}

#[test]
fn each_column_sorts_both_ways_with_what_is_unknown_last() {
    let (mut library, folder) = library();
    import(&mut library, folder.path(), GAMES);
    let initials = |query: Query| -> String {
        library
            .search(&query)
            .unwrap()
            .games
            .iter()
            .filter_map(|it| it.white.chars().next())
            .collect()
    };
    for (key, up, down) in [
        (SortKey::Black, "ZÉF", "ÉZF"),
        (SortKey::White, "ÉFZ", "ZFÉ"),
        (SortKey::Score, "ÉZF", "ZÉF"),
        (SortKey::Rule, "ÉZF", "FÉZ"),
        (SortKey::Opening, "ZÉF", "ÉZF"),
        (SortKey::Moves, "FÉZ", "ZÉF"),
        (SortKey::Event, "ZÉF", "ÉZF"),
        (SortKey::Date, "ZÉF", "ÉZF"),
    ] {
        for (is_descending, expected) in [(false, up), (true, down)] {
            let order = Order { key, is_descending };
            assert_eq!(initials(Query { order, ..Query::default() }), expected, "{order:?}");
        }
    }
    assert_eq!(initials(Query { rule: Some(Rule::Standard), ..Query::default() }), "F");
}

#[test]
fn deleted_games_leave_the_list_and_the_explorer_unless_it_is_stopped() {
    let (mut library, folder) = library();
    import(&mut library, folder.path(), GAMES);
    let all = ids(&library);
    let doomed = [all[2], all[0]];
    assert_eq!(library.delete_many(&doomed, drop, &AtomicBool::new(true)), Ok(0));
    assert_eq!(ids(&library), all);
    assert_eq!(library.delete_many(&doomed, drop, &AtomicBool::new(false)), Ok(2));
    assert_eq!(ids(&library), [all[1]]);
    assert_eq!(library.summaries(&all).unwrap().len(), 1);
    let explored = library.explore(Rule::Renju, &Board::new(Size::default()), Color::Black);
    assert_eq!(explored.unwrap().tally.total, 1);
}

#[test]
fn an_export_holds_the_games_whole_and_keeps_the_file_that_it_replaces() {
    let (mut library, folder) = library();
    import(&mut library, folder.path(), &format!("{GAMES}{RICH}"));
    let games = ids(&library);
    let path = folder.path().join("out.sgf");
    fs::write(&path, "earlier").unwrap();
    assert!(library.export(&games, &path, drop, &true.into()).unwrap().stopped);
    assert_eq!(library.export(&[], &path, drop, &false.into()), Err(Error::NothingToExport));

    let exported = library.export(&games, &path, drop, &false.into()).unwrap();
    assert_eq!(exported.games, 4);
    assert_eq!(fs::read_to_string(exported.backup.unwrap()).unwrap(), "earlier");
    let stored: Vec<Record> = games.iter().map(|&id| library.get(id).unwrap()).collect();
    let written = read_file(&path).unwrap().records;
    assert_eq!(written, stored);
    let again = library.import_records(written, ImportOptions::default(), drop, &false.into());
    assert_eq!(again.unwrap().duplicates, 4);
}
