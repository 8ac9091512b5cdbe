//! Reviews as the library keeps them.

use tengen_coach::{MoveList, Review, Reviewer};
use tengen_rules::Symmetry;

use crate::{EFFORT, NEVER, english, openings::moves_of};

const SAMPLE: &str = include_str!("../samples/review-v1.json");

fn sample_game() -> MoveList {
    moves_of(
        "(;GM[4]RU[Renju, RIF];B[hh];W[hg];B[if]TAKE[W];W[gi]TR[ih][jg];B[jg];W[ao];B[kh];W[an];B[oa])",
    )
}

#[test]
fn the_sample_of_version_1_keeps_its_key_and_is_put_into_words() {
    let game = sample_game();
    assert_eq!(
        game.key(),
        r#"["renju",15,"rif","black: white: turn:black",["h8","h9","i10","g7","j9","a1","k8","a2","o15"],[3,"white"],["i8","j9"]]"#
    );
    let review = Review::from_stored(SAMPLE, &game).unwrap();
    assert_eq!(review.to_stored(), SAMPLE.trim());
    assert_eq!(
        english(review.moves[5].sentence(Symmetry::IDENTITY)),
        "a1 allows k8, which makes an open three. The winning chances fall from 25% to 5%; \
         better was k8, which takes that point first."
    );
    assert_eq!(
        english(review.decisions[2].sentence(|it| it)),
        "Keeping j9 gives White only 25%; i8 was Black's weakest offer, and would have given 40%."
    );
}

#[test]
fn a_review_comes_back_as_it_was_made() {
    let game = sample_game();
    let review = Reviewer::new(EFFORT).review(&game, &NEVER, &mut drop).unwrap();
    assert_eq!(Review::from_stored(&review.to_stored(), &game), Some(review));
}

#[test]
fn a_newer_or_damaged_review_is_not_used() {
    let game = sample_game();
    for (right, wrong) in [
        (r#""version":1"#, r#""version":2"#),
        (r#""index":4"#, r#""index":9"#),
        (r#""better":["k8"]"#, r#""better":["h8"]"#),
        (r#""best":"i8""#, r#""best":"t20""#),
        (r#""point":"k8""#, r#""point":"t20""#),
        ("[0.05,0.0]", "[0.05,-3.0]"),
        (r#"{"verdict":null,"chances":[0.25,0.25]},"#, ""),
        ("]}", ""),
    ] {
        assert_eq!(Review::from_stored(&SAMPLE.replace(right, wrong), &game), None, "{wrong}");
    }
}

#[test]
fn names_and_comments_are_no_part_of_the_key_but_the_rule_is() {
    let key = |sgf: &str| moves_of(sgf).key();
    let plain = key("(;GM[4]RU[Freestyle];B[hh];W[hg])");
    assert_eq!(key("(;GM[4]RU[Freestyle]PB[Ann];B[hh]C[Hm.](;W[hg])(;W[ig]))"), plain);
    assert_ne!(key("(;GM[4]RU[Renju];B[hh];W[hg])"), plain);
}
