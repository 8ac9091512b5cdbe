use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tengen_coach::{AnalysisMode, AnalysisResult, Analyst, InvalidPosition, chance, searchable};
use tengen_engine::{Attack, MoveFilter};
use tengen_rules::{Board, Color, Point, Position, Rule, Rules, Symmetries, Symmetry};

use crate::{NEVER, english, point, position};

const DOUBLE_THREE_AT_HAND: &str = "black:f8,g8,h6,h7 white:a1,a15,o1,o15 turn:black";

fn ask(at: &Position, mode: AnalysisMode) -> AnalysisResult {
    let mut last = None;
    Analyst::new(0, 1).answer(at, mode, &NEVER, &mut |found| last = Some(found));
    last.unwrap()
}

fn winner(at: &Position, line: &[Point]) -> Option<Color> {
    let mut at = at.clone();
    for &point in line {
        at.play(point).unwrap();
    }
    at.outcome()?.winner
}

#[test]
fn a_win_by_threats_is_proved_and_every_defence_has_its_answer() {
    let mut at = position(Rule::Freestyle, DOUBLE_THREE_AT_HAND);
    assert_eq!(ask(&at, AnalysisMode::Proof(Attack::Vcf, Color::Black)).lines, []);
    let mode = AnalysisMode::Proof(Attack::Vct, Color::Black);
    assert_eq!(winner(&at, &ask(&at, mode).lines[0].moves), Some(Color::Black));
    at.play(point("h8")).unwrap();
    let answers = ask(&at, mode);
    assert!(english(answers.summary).contains("every move loses for White"));
    assert!(answers.lines.iter().all(|line| winner(&at, &line.moves) == Some(Color::Black)));
}

#[test]
fn the_defences_to_an_open_three_are_its_two_ends() {
    let at = position(Rule::Freestyle, "black:g8,h8,i8 white:a1,o15 turn:white");
    let firsts: Vec<Point> =
        ask(&at, AnalysisMode::Defences).lines.iter().map(|line| line.moves[0]).collect();
    assert_eq!(firsts, [point("f8"), point("j8")]);
}

#[test]
fn best_lines_come_in_order_until_they_are_stopped() {
    let stop = AtomicBool::new(false);
    let mut reports = Vec::new();
    Analyst::new(0, 2).answer(
        &position(Rule::Renju, "h8 i9 j6"),
        AnalysisMode::BestLines,
        &stop,
        &mut |found| {
            reports.push(found);
            stop.store(reports.len() > 3, Relaxed);
        },
    );
    let lines = &reports[3].lines;
    assert!(lines.len() == 4 && lines.is_sorted_by(|a, b| a.chance >= b.chance), "{lines:?}");
}

#[test]
fn impossible_and_finished_positions_are_explained() {
    let mut board = Board::new(Rules::default().size);
    let mut lay = |row: i32, color: Color| {
        for column in 0..5 {
            board.place(Point::new(column, row).unwrap(), color);
        }
        searchable(Rules::default(), board.clone(), Color::White).unwrap_err()
    };
    assert!(english(lay(0, Color::Black)).contains("Five in a row, from a1 to e1"));
    assert_eq!(lay(2, Color::White), InvalidPosition::TwoFives);
}

#[test]
fn a_four_that_only_puts_the_win_off_is_not_counted_as_a_defence() {
    let at = position(Rule::Freestyle, "black:g8,h8,i8,a2 white:b2,c2,d2 turn:white");
    let found = ask(&at, AnalysisMode::Defences);
    let firsts: Vec<Point> = found.lines.iter().map(|line| line.moves[0]).collect();
    assert_eq!(firsts, [point("f8"), point("j8")]);
    assert!(english(found.summary).contains("e2 f2"));
}

#[test]
fn chances_rise_with_the_score_and_the_two_sides_share_one_point() {
    for rule in [Rule::Freestyle, Rule::Renju] {
        let chances: Vec<f32> = (-600..=600).step_by(50).map(|score| chance(score, rule)).collect();
        assert!(chances.is_sorted_by(|a, b| a < b), "{chances:?}");
        assert!(chances.iter().zip(chances.iter().rev()).all(|(a, b)| (a + b - 1.0).abs() < 1e-5));
        assert!(chance(9000, rule) < 1.0, "only a proof is certain");
    }
}

/// The report of this depth, or the last if the search ends sooner.
fn at_depth(
    analyst: &mut Analyst,
    at: &Position,
    mode: AnalysisMode,
    depth: i32,
) -> AnalysisResult {
    let stop = AtomicBool::new(false);
    let mut last = None;
    analyst.answer(at, mode, &stop, &mut |found| {
        stop.store(found.depth >= depth, Relaxed);
        last = Some(found);
    });
    last.unwrap()
}

#[test]
fn ten_fifth_moves_may_all_be_offered_together_and_an_excluded_one_makes_room_for_the_next() {
    // Their axis is row 7, which is not the board's.
    let at = position(Rule::Renju, "h8 h9 h6 h5");
    let symmetries = Symmetries::of(at.board());
    let mut analyst = Analyst::new(0, 1);
    let found = at_depth(&mut analyst, &at, AnalysisMode::FifthMoves(10), 3);
    let fifths: Vec<Point> = found.lines.iter().map(|line| line.moves[0]).collect();
    assert_eq!((fifths.len(), found.is_restricted), (10, false));
    for (index, &fifth) in fifths.iter().enumerate() {
        assert!(symmetries.images(fifth).all(|it| !fifths[..index].contains(&it)), "{fifths:?}");
    }
    analyst.set_scope(4, MoveFilter { excluded: vec![fifths[0]], only: Vec::new() });
    let found = at_depth(&mut analyst, &at, AnalysisMode::FifthMoves(10), 3);
    assert_eq!((found.lines.len(), found.is_restricted), (10, true));
    for line in found.lines {
        assert!(symmetries.images(fifths[0]).all(|image| image != line.moves[0]));
    }
}

#[test]
fn the_solver_proves_the_wins_and_losses_that_the_search_sees() {
    let at = position(Rule::Freestyle, DOUBLE_THREE_AT_HAND);
    let mut analyst = Analyst::new(0, 1);
    analyst.set_scope(2, MoveFilter { only: vec![point("h8")], excluded: Vec::new() });
    let won = at_depth(&mut analyst, &at, AnalysisMode::BestLines, 60).lines.remove(0);
    assert!(won.is_proved && won.mate > Some(0), "{won:?}");

    let at = position(Rule::Freestyle, "black:g8,h8,i8 white:a1,o15 turn:white");
    analyst.set_scope(2, MoveFilter { only: vec![point("c12")], excluded: Vec::new() });
    let lost = at_depth(&mut analyst, &at, AnalysisMode::BestLines, 60).lines.remove(0);
    assert!(lost.is_proved && lost.mate == Some(-4), "{lost:?}");
    let found = at_depth(&mut analyst, &at, AnalysisMode::BestLines, 60);
    assert!(found.chance() > Some(0.0), "one lost move does not lose the game");

    let open = position(Rule::Renju, "h8 i9");
    let found = at_depth(&mut Analyst::new(0, 1), &open, AnalysisMode::BestLines, 2);
    assert!(found.lines.iter().all(|line| !line.is_proved && line.score.is_some()));
}

#[test]
fn a_turned_answer_names_the_turned_points() {
    let at = position(Rule::Freestyle, "black:g8,h8,i8,a2 white:b2,c2,d2 turn:white");
    let found = ask(&at, AnalysisMode::Defences).turned(Symmetry::MIRROR, at.rules().size);
    assert_eq!(found.lines[0].moves, [point("j8")]);
    assert_eq!(found.defences, Some(["j8", "f8", "k2", "j2"].map(point).to_vec()));
    assert!(english(found.summary).contains("k2 j2"));
}
