use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tengen_coach::{AnalysisMode, AnalysisResult, Analyst, InvalidPosition, chance, searchable};
use tengen_engine::Attack;
use tengen_rules::{Board, Color, Point, Position, Rule, Rules};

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
