//! Each request gives the same answer by way of bytes, as in a Web Worker, as when it is run directly.

#![allow(clippy::unwrap_used)]

use std::{
    fmt::Debug,
    sync::{Arc, atomic::AtomicBool},
};

use serde::{Serialize, de::DeserializeOwned};
use tengen_coach::{AnalysisMode, MoveList, Puzzle, PuzzleTheme, Reply, Trial};
use tengen_engine::{Attack, Experience, Level, Limits, MoveFilter, SolverLimits};
use tengen_rules::{Color, FoulPolicy, Game, Opening, Point, Position, Rule, Rules, Step};
use tengen_work::*;

/// White never answers Black's row.
const LOST_GAME: &str = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
const EFFORT: SolverLimits = SolverLimits { time: None, nodes: Some(20_000) };

fn position(moves: &str) -> Position {
    Position::parse(Rules::default(), moves).unwrap()
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn through_bytes<W: Work>(work: &W) -> Vec<W::Report> {
    let request = encode_request(work);
    prepare_for(&request).unwrap();
    let mut reports = Vec::new();
    let mut receive = |bytes: &[u8]| reports.push(decode_report::<W>(bytes).unwrap());
    answer(&request, &Engines::default(), &mut receive).unwrap();
    reports
}

/// The last report, once both ways are seen to give the same ones.
fn agreed<W: Work<Report: Debug + PartialEq>>(work: W) -> W::Report {
    let sent = through_bytes(&work);
    let mut direct = Vec::new();
    let stop = AtomicBool::new(false);
    work.run(&Engines::default(), &stop, &mut |report: W::Report| direct.push(report));
    assert_eq!(sent, direct);
    direct.pop().unwrap()
}

fn assert_survives<T: Serialize + DeserializeOwned + Debug + PartialEq>(value: &T) {
    let config = bincode::config::standard();
    let bytes = bincode::serde::encode_to_vec(value, config).unwrap();
    let (read, _) = bincode::serde::decode_from_slice::<T, _>(&bytes, config).unwrap();
    assert_eq!(&read, value);
}

fn turn(game: Game, experience: Experience) -> TurnRequest {
    let limits = Limits::of(Level::HARD).with_nodes(2000).with_seed(7);
    TurnRequest { game, limits, experience: Arc::new(experience) }
}

fn fouled() -> Position {
    let rules = Rules { rule: Rule::Renju, fouls: FoulPolicy::Claim, ..Rules::default() };
    let mut position = Position::parse(rules, "black:g8,i8,h7,h9 white:a1 turn:black").unwrap();
    position.play(point("h8")).unwrap();
    position
}

#[test]
fn a_position_keeps_its_set_up_its_moves_its_fouls_and_its_outcome() {
    let renju = Rules { rule: Rule::Renju, ..Rules::default() };
    assert_survives(&Position::new(renju));
    assert_survives(&Position::parse(renju, "h8 h9 i9 pass pass").unwrap());
    assert_survives(&position(LOST_GAME));
    assert_survives(&fouled());
}

#[test]
fn a_game_keeps_its_place_in_the_opening() {
    let mut game = Game::new(Rules { opening: Opening::Swap2, ..Rules::default() });
    let place = |name| Step::Place(point(name));
    let steps = [place("h8"), place("h9"), place("j9"), Step::Defer, place("c3"), place("d5")];
    for step in steps.into_iter().chain([Step::Choose(Color::White), place("k4")]) {
        assert_survives(&game);
        game.take(step).unwrap();
    }
    assert_survives(&game);
    assert_survives(&Game::from_position(game.position().clone()));
}

#[test]
fn the_ai_moves_lays_an_opening_and_claims_a_foul() {
    let plan = |game| agreed(turn(game, Experience::default()));
    let blocks = plan(Game::from_position(position("h8 g8 i8 a2 j8 a4 k8")));
    assert_eq!(blocks, TurnPlan::Take(vec![Step::Place(point("l8"))]));
    assert_eq!(plan(Game::from_position(fouled())), TurnPlan::ClaimFoul);
    let swap = Game::new(Rules { opening: Opening::Swap, ..Rules::default() });
    assert!(matches!(plan(swap), TurnPlan::Take(steps) if !steps.is_empty()));
}

#[test]
fn the_ai_learns_from_a_loss_and_takes_the_lesson_to_its_next_turn() {
    let game = position(LOST_GAME);
    let lesson =
        agreed(PostMortemRequest { game, loser: Color::White, experience: Arc::default() });
    let mut experience = Experience::default();
    experience.add(lesson.unwrap());
    let game = Game::from_position(position("h8 a1 i8 a3 j8"));
    let without = encode_request(&turn(game.clone(), Experience::default()));
    let request = turn(game, experience);
    assert!(encode_request(&request).len() > without.len());
    assert!(matches!(agreed(request), TurnPlan::Take(steps) if steps.len() == 1));
}

#[test]
fn a_hint_finds_the_five() {
    let found = agreed(HintRequest { position: position("h8 g8 i8 a2 j8 a4 k8 a6") });
    assert_eq!(found.unwrap().hint.point, point("l8"));
}

#[test]
fn the_blunder_check_warns_of_a_four_left_open() {
    let check = |name| {
        agreed(BlunderRequest { position: position("h8 g8 i8 a2 j8 a4 k8"), point: point(name) })
    };
    let mut foul = fouled();
    foul.undo();
    let danger = agreed(BlunderRequest { position: foul, point: point("h8") });
    assert!(matches!(danger, Some(Danger::Foul(_))));
    assert!(matches!(check("o15"), Some(Danger::Win(win)) if win.line == [point("l8")]));
    assert_eq!(check("l8"), None);
}

#[test]
fn an_analysis_brings_back_its_lines_and_its_sentence() {
    let request = |mode, filter| AnalysisRequest {
        position: position("black:e8,f8,g8,h9,h10 white:d8 turn:black"),
        mode,
        lines: 1,
        filter,
        bytes: 0,
    };
    let proof = AnalysisMode::Proof(Attack::Vcf, Color::Black);
    let result = agreed(request(proof, MoveFilter::default()));
    assert_eq!(result.summary.id, "proof-wins");
    assert!(result.lines[0].is_proved);
    let filter = MoveFilter { excluded: vec![point("h8")], only: vec![point("h8")] };
    let result = agreed(request(AnalysisMode::BestLines, filter));
    assert_eq!(result.summary.id, "analysis-all-excluded");
}

#[test]
fn a_review_comes_back_whole_and_its_mistake_can_be_tried_again() {
    let line = MoveList::of(position(LOST_GAME));
    let ReviewReport::Finished(review) = agreed(ReviewRequest { line, effort: EFFORT }) else {
        panic!("the review is not finished");
    };
    assert_eq!(review.moves.len(), 9);
    let mistake = review.moves.into_iter().find(|it| !it.better.is_empty()).unwrap();
    let point = mistake.better[0];
    assert_eq!(agreed(RetryRequest { mistake, point, effort: EFFORT }), Some(Trial::Best));
}

#[test]
fn a_puzzle_is_answered_and_solved() {
    let puzzle = Puzzle::shipped().iter().find(|it| it.theme == PuzzleTheme::Fours).unwrap();
    let exercise = puzzle.exercise().unwrap();
    let reply = |point| agreed(ReplyRequest { exercise: exercise.clone(), point });
    assert!(matches!(reply(exercise.key), Reply::GoOn(_) | Reply::Solved(_)));
    let (taken, _) = exercise.position.board().stones().next().unwrap();
    assert!(matches!(reply(taken), Reply::Void(_)));
    assert!(agreed(SolutionRequest { exercise }).outcome().is_some());
}

#[test]
fn a_request_that_is_cut_short_or_too_long_is_refused() {
    let mut request = encode_request(&HintRequest { position: position("h8 h9") });
    let is_refused = |bytes: &[u8]| answer(bytes, &Engines::default(), &mut |_| {}).is_err();
    assert!((0..request.len()).all(|length| is_refused(&request[..length])));
    request.push(0);
    assert!(is_refused(&request));
}
