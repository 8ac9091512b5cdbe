//! Renju endings in which Black has only fouls left.

use tengen_coach::{
    AnalysisMode, AnalysisResult, Analyst, MoveList, MoveVerdict, Reviewer, WinKind, to_the_five,
};
use tengen_engine::Attack;
use tengen_rules::{Color, Move, Position, Rule, Rules, Size, Symmetry};

use crate::{EFFORT, NEVER, english, point};

/// Only d1 and d5 are empty. White's d5 makes a four, and its block at d1 is an overline.
const LAST_POINTS: &str = "\
    black:a1,a5,a7,a8,a9,b1,b5,b7,b9,c1,c4,c6,c7,c8,c9,d6,d9,e1,e2,e3,e4,e6,e7,f1,f3,f5,f6,f8,f9,g2,g3,g5,g9,h2,h5,h6,h9,i2,i5,i7 \
    white:a2,a3,a4,a6,b2,b3,b4,b6,b8,c2,c3,c5,d2,d3,d4,d7,d8,e5,e8,e9,f2,f4,f7,g1,g4,g6,g7,g8,h1,h3,h4,h7,h8,i1,i3,i4,i6,i8,i9 \
    turn:white";

fn after(moves: &[&str]) -> Position {
    let rules =
        Rules { rule: Rule::Renju, size: Size::try_from(9_u8).unwrap(), ..Rules::default() };
    let mut position = Position::parse(rules, LAST_POINTS).unwrap();
    for played in moves {
        position.make(played.parse().unwrap()).unwrap();
    }
    position
}

fn ask(at: &Position, mode: AnalysisMode) -> AnalysisResult {
    let mut last = None;
    Analyst::new(0, 1).answer(at, mode, &NEVER, &mut |found| last = Some(found));
    last.unwrap()
}

#[test]
fn a_proof_that_ends_in_a_forced_pass_is_a_win_by_a_foul_in_two_moves() {
    let found = ask(&after(&[]), AnalysisMode::Proof(Attack::Vcf, Color::White));
    assert_eq!(found.lines[0].moves, [point("d5")]);
    let summary = english(found.summary);
    for words in ["by forcing a foul", "main line: 2", "must pass"] {
        assert!(summary.contains(words), "{summary}");
    }
    let whole: [Move; 3] = [point("d5").into(), Move::Pass, point("d1").into()];
    assert_eq!(to_the_five(&after(&[]), &[point("d5")]), whole);
}

#[test]
fn every_question_says_that_black_must_pass() {
    let proof = AnalysisMode::Proof(Attack::Vct, Color::White);
    for mode in [AnalysisMode::BestLines, AnalysisMode::Defences, AnalysisMode::Balance, proof] {
        let found = ask(&after(&["d5"]), mode);
        assert_eq!(found.lines, []);
        assert_eq!(
            english(found.summary),
            "Black has only fouls left, and must pass. White then wins by making five."
        );
    }
}

#[test]
fn a_review_credits_the_four_and_does_not_blame_the_pass() {
    let move_list = MoveList::of(after(&["d5", "pass", "d1"]));
    let moves = Reviewer::new(EFFORT).review(&move_list, &NEVER, &mut drop).unwrap().moves;
    assert_eq!((moves[0].verdict, moves[0].keeps), (Some(MoveVerdict::Good), Some(WinKind::Foul)));
    assert_eq!((moves[1].verdict, moves[1].best()), (None, Move::Pass));
    assert!(english(moves[1].sentence(Symmetry::IDENTITY)).contains("must pass"));
}
