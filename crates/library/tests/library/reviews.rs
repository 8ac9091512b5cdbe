//! Reviews last as long as their games, and those of other games are bounded.

use std::fs;

use tengen_library::Library;
use tengen_rules::{Position, Rules};

use crate::games::{library, record, sample};

fn end(moves: &str) -> Position {
    Position::parse(Rules::default(), moves).unwrap()
}

#[test]
fn a_review_is_replaced_by_a_deeper_one_and_goes_with_its_game() {
    let (mut library, _folder) = library();
    let game = library.add(&record("(;GM[4]RU[Freestyle];B[hh];W[hg])")).unwrap();
    let (played, other) = (end("h8 h9"), end("h8 i9"));
    library.keep_review("played", &played, None, "quick").unwrap();
    library.keep_review("played", &played, None, "deep").unwrap();
    library.keep_review("variation", &other, Some(game), "quick").unwrap();
    library.keep_review("other", &other, None, "quick").unwrap();
    assert_eq!(library.review("played", &played, None), Ok(Some("deep".into())));

    library.delete(game).unwrap();
    assert_eq!(library.review("played", &played, None), Ok(None));
    assert_eq!(library.review("variation", &other, None), Ok(None));
    assert_eq!(library.review("other", &other, None), Ok(Some("quick".into())));
}

#[test]
fn only_the_reviews_of_other_games_make_room_and_the_least_used_go_first() {
    let (mut library, _folder) = library();
    let (own, other) = (end("h8 h9"), end("h8 i9"));
    library.keep_review("own", &own, None, "").unwrap();
    library.add(&record("(;GM[4]RU[Freestyle];B[hh];W[hg])")).unwrap();
    library.review("own", &own, None).unwrap();
    for number in 0..=200 {
        library.keep_review(&number.to_string(), &other, None, "").unwrap();
        if number == 100 {
            library.review("0", &other, None).unwrap();
        }
    }
    let is_kept = |key: &str| library.review(key, &other, None).unwrap().is_some();
    assert_eq!(["own", "0", "1", "2", "200"].map(is_kept), [true, true, false, true, true]);
}

#[test]
fn the_sample_holds_a_review() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("library.sqlite");
    fs::write(&path, sample("library-v2.sqlite")).unwrap();
    let key = r#"["renju",15,"rif","black: white: turn:black",["h8","h9","i10","g7","j9","a1","k8","a2","o15"],[3,"white"],["i8","j9"]]"#;
    let review = Library::open(&path).unwrap().review(key, &end("h8"), None).unwrap();
    assert!(review.unwrap().starts_with(r#"{"version":1,"#));
}
