//! Keeping, importing and finding games.

use std::{
    fs,
    sync::atomic::{AtomicBool, Ordering},
};

use tengen_library::{Document, Error, GameScore, Library, Query, SearchPage, TreeIndex};
use tengen_records::Place;
use tengen_rules::{Board, Color, Rule, Size};

use crate::games::*;

const GAMES: &str = "
    (;GM[4]PB[Zoë Straße]PW[林海]RE[B+R]DT[2024-05-17];B[hh];W[hg];B[ig])
    (;GM[4]PB[ИВАН]PW[100%]RE[W+R]DT[17.11.2023];B[hh];W[gh];B[gi];W[aa])
    (;GM[4]PB[Ｏｄｙｓ]PW[ΟΔΥΣΣΕΥΣ]RE[0]DT[2024]RU[Standard];B[hh];W[ig];B[jf])
    (;GM[4]PB[Nobody];B[aa])";

fn numbered(count: usize) -> String {
    (0..count).map(|n| format!("(;GM[4]PB[{n}];B[hh];W[hg])\n")).collect()
}

fn total(library: &Library) -> u32 {
    library.search(&Query::default()).unwrap().total
}

// The window hands all of these to worker threads.
const _: () = {
    const fn sent<T: Send>() {}
    const fn shared<T: Send + Sync>() {}
    sent::<(Library, Document)>();
    shared::<(TreeIndex, Error)>();
};

#[test]
fn a_game_is_kept_once_under_its_key_and_another_never_replaces_it() {
    let (mut library, _folder) = library();
    let first = library.keep(&record("h8 h9"), Some("game 1")).unwrap();
    let mut next_day = record("h8 h9");
    next_day.info.date = "2025-01-02".into();
    assert_eq!(library.keep(&next_day, Some("game 1")), Ok(first));
    library.update(first, &record(RICH)).unwrap();
    assert_eq!(library.keep(&record("h8 h9"), Some("game 1")), Ok(first));

    for moves in ["h8 h9 i9", "h8", "a1"] {
        let id = library.keep(&record(moves), Some("game 1")).unwrap();
        assert_eq!(library.kept("game 1"), Ok(Some((id, record(moves)))));
    }
    assert_eq!((library.get(first), total(&library)), (Ok(record(RICH)), 4));

    let other = library.keep(&record("h8 h9"), None).unwrap();
    library.delete(other).unwrap();
    assert_eq!(library.get(other), Err(Error::NoSuchGame));
    assert_eq!(library.update(other, &record("a1")), Err(Error::NoSuchGame));
    assert!(library.keep(&record("a1"), None).unwrap() > other);
}

#[test]
fn games_are_found_by_player_opening_result_and_date() {
    let (mut library, folder) = library();
    import(&mut library, folder.path(), GAMES);
    library.keep(&record("(;GM[4]PB[Me]DT[2025-01-02];B[hh])"), None).unwrap();
    let found = |query: Query| {
        let page = library.search(&query).unwrap();
        assert_eq!(page.total as usize, page.games.len());
        page.games.iter().filter_map(|game| game.black.chars().next()).collect::<String>()
    };
    let all = Query::default;
    assert_eq!(found(all()), "MZＯИN");
    let players = [
        ("zoe  STRASSE", "Z"),
        ("海", "Z"),
        ("иван", "И"),
        ("%", "И"),
        (" odys", "Ｏ"),
        ("δυς", "Ｏ"),
        ("'", ""),
    ];
    for (player, games) in players {
        assert_eq!(found(Query { player: player.into(), ..all() }), games, "{player}");
    }
    assert_eq!(found(Query { opening: "D4".parse().ok(), ..all() }), "ZИ");
    assert_eq!(found(Query { score: Some(GameScore::Draw), ..all() }), "Ｏ");
    assert_eq!(found(Query { own: true, ..all() }), "M");
    let dates = [
        ("2024", "2024", "ZＯ"),
        ("2024-05-17", "", "MZ"),
        ("", "2023-11", "И"),
        ("", "2023-11-16", ""),
    ];
    for (from, to, games) in dates {
        assert_eq!(
            found(Query { from: from.into(), to: to.into(), ..all() }),
            games,
            "{from} {to}"
        );
    }
    for typed in ["24", "2024-13", "2024-1-32", "May", "2024-1-1-1", "-"] {
        let refusal = library.search(&Query { to: typed.into(), ..all() });
        assert_eq!(refusal, Err(Error::NotADate(typed.into())));
    }
    let listed = library.search(&all()).unwrap().games;
    assert_eq!((listed[1].rule, listed[2].rule, listed[3].moves), (Rule::Renju, Rule::Standard, 4));
}

#[test]
fn a_search_lists_every_game_once_and_tells_of_the_first() {
    let (mut library, folder) = library();
    import(&mut library, folder.path(), &numbered(SearchPage::LENGTH as usize + 7));
    let found = library.search(&Query::default()).unwrap();
    let games = library.summaries(&found.ids).unwrap();
    assert_eq!(found.games, games[..SearchPage::LENGTH as usize]);
    let names = games.into_iter().map(|game| game.black);
    assert!(names.eq((0..SearchPage::LENGTH + 7).rev().map(|n| n.to_string())));
}

#[test]
fn importing_again_adds_no_game_even_under_another_rule_or_after_an_edit() {
    let (mut library, folder) = library();
    assert_eq!(import(&mut library, folder.path(), GAMES).added, 4);
    let id = library.search(&Query::default()).unwrap().games[0].id;
    library.update(id, &record(RICH)).unwrap();
    let path = folder.path().join("collection");
    let again = library.import(&path, Rule::Caro, |_, _| (), &AtomicBool::new(false)).unwrap();
    assert_eq!((again.added, again.corrected, again.duplicates, total(&library)), (0, 3, 1, 4));
    assert_eq!(library.search(&Query { own: true, ..Query::default() }).unwrap().total, 0);
}

#[test]
fn bad_games_are_counted_and_placed_and_the_rest_are_kept() {
    let (mut library, folder) = library();
    let text = format!("{}{}(;GM[4];B[aa])", numbered(2), "(;GM[4];B[zz])\n".repeat(12));
    let imported = import(&mut library, folder.path(), &text);
    assert_eq!((imported.added, imported.bad, imported.errors.len()), (3, 12, 10));
    assert!(matches!(imported.errors[0].place, Some(Place::Text { line: 3, .. })));

    let missing =
        library.import(&folder.path().join("none"), Rule::Renju, |_, _| (), &false.into());
    assert!(matches!(missing, Err(Error::Read(_))));
}

#[test]
fn another_handle_works_during_an_import_and_stopping_keeps_what_was_read() {
    let (mut library, folder) = library();
    let mut other = library.try_clone().unwrap();
    let path = folder.path().join("many.sgf");
    fs::write(&path, numbered(10_000)).unwrap();
    let stop = AtomicBool::new(false);
    let watch = |games: usize, _| {
        if games > 9_000 && !stop.swap(true, Ordering::Relaxed) {
            let seen = other.explore(Rule::Renju, &Board::new(Size::default()), Color::Black);
            assert_eq!((seen.unwrap().tally.total, total(&other)), (8_192, 8_192));
            other.keep(&record("a1"), None).unwrap();
        }
    };
    let first = library.import(&path, Rule::Renju, watch, &stop).unwrap();
    assert!(first.stopped && (9_000..10_000).contains(&first.added));
    let rest = import(&mut library, folder.path(), &numbered(10_000));
    assert_eq!((rest.duplicates, rest.stopped, total(&library)), (first.added, false, 10_001));
}
