//! The engine in each role of each opening.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use fastrand::Rng;
use tengen_engine::{Clock, Engine, Level, Limits};
use tengen_rules::{Color, Game, NamedOpening, Opening, Position, Rule, Rules, Size, Step};

use crate::{NEVER, choose, limits, point};

/// Each word is the legal step that it can be: a point, a number, or a colour to take.
fn game(rule: Rule, opening: Opening, words: &str) -> Game {
    let mut game = Game::new(Rules { rule, opening, ..Rules::default() });
    for word in words.split_whitespace() {
        let step = match (word, word.parse()) {
            ("black", _) => Step::Choose(Color::Black),
            ("white", _) => Step::Choose(Color::White),
            (_, Ok(at)) if game.check(Step::Place(at)).is_ok() => Step::Place(at),
            (_, Ok(at)) => Step::Offer(at),
            _ => Step::Name(word.parse().unwrap()),
        };
        game.take(step).unwrap();
    }
    game
}

fn play_opening(game: &Game, limits: Limits) -> Vec<Step> {
    Engine::new(1 << 20).play_opening(game, &limits, &NEVER)
}

fn any_step(game: &Game, random: &mut Rng) -> Step {
    let points = game.position().rules().size.points();
    let steps = (points.flat_map(|at| [Step::Place(at), Step::Offer(at), Step::Pick(at)]))
        .chain(Color::BOTH.map(Step::Choose))
        .chain((1..=20).map(Step::Name))
        .chain([Step::Defer]);
    random.choice(steps.filter(|&step| game.check(step).is_ok()).collect::<Vec<Step>>()).unwrap()
}

#[test]
fn it_takes_over_legally_at_any_step_of_any_opening_with_any_limits() {
    let mut random = Rng::with_seed(6);
    let mut engine = Engine::new(1 << 16);
    for round in 0..12 * Opening::ALL.len() {
        let opening = Opening::ALL[round % 11];
        let rule = Rule::ALL[round % 4];
        let size = Some(Size::try_from(random.u8(9..=22)).unwrap()).filter(|&it| opening.fits(it));
        let size = size.unwrap_or_default();
        let mut game = Game::new(Rules { rule, opening, size, ..Rules::default() });
        while game.is_in_opening() {
            let mut limits = limits(random.u8(1..=10), [0, 300][random.usize(..2)]);
            limits.time =
                [None, None, Some(Duration::ZERO), Some(Duration::MAX)][random.usize(..4)];
            let steps = engine.play_opening(&game, &limits, &AtomicBool::new(random.u8(..5) == 0));
            assert!(!steps.is_empty(), "{game:?}");
            let mut taken = game.clone();
            for step in steps {
                assert_eq!((taken.to_act().seat, taken.take(step)), (game.to_act().seat, Ok(())));
            }
            game.take(any_step(&game, &mut random)).unwrap();
        }
    }
}

#[test]
fn even_the_weakest_level_lays_varied_openings_that_a_deeper_search_finds_even() {
    let start = game(Rule::Standard, Opening::Swap2, "");
    let laid: Vec<Vec<Step>> =
        (0..6).map(|seed| play_opening(&start, Limits::of(Level::EASY).with_seed(seed))).collect();
    assert!(laid.windows(2).all(|pair| pair[0] != pair[1]));
    for steps in laid {
        let mut game = start.clone();
        for &step in steps.iter() {
            game.take(step).unwrap();
        }
        let score = choose(game.position(), 10, 200_000, 0).score();
        assert!(steps.len() == 3 && score.abs() < 150, "{steps:?}: {score}");
    }
}

#[test]
fn under_the_rif_rule_it_lays_no_opening_that_is_known_to_be_decided() {
    for seed in 0..20 {
        let steps =
            play_opening(&game(Rule::Renju, Opening::Rif, ""), limits(1, 0).with_seed(seed));
        let stones = [0, 1, 2].map(|index| steps[index].played().unwrap().point().unwrap());
        let code = NamedOpening::of(Size::default(), stones).unwrap().code();
        assert!(["D3", "D8", "D9", "D11", "I1", "I5", "I11"].contains(&code), "{code}");
    }
}

#[test]
fn it_takes_the_better_colour() {
    for (rule, opening, words, better) in [
        (Rule::Standard, Opening::Swap2, "h8 a1 i8", Color::Black),
        (Rule::Caro, Opening::Swap, "a1 h8 o1", Color::White),
        (Rule::Freestyle, Opening::Swap1, "h8", Color::Black),
        (Rule::Standard, Opening::Rif, "h8 h9 i9", Color::Black),
        (Rule::Renju, Opening::Rif, "h8 h9 j6", Color::White),
        (Rule::Renju, Opening::Soosyrv8, "h8 h9 i9 white a1 2", Color::Black),
        (Rule::Renju, Opening::Soosyrv8, "h8 i9 f6 white i8 8", Color::White),
    ] {
        assert_eq!(
            play_opening(&game(rule, opening, words), limits(10, 10_000)),
            [Step::Choose(better)]
        );
    }
}

#[test]
fn in_taraguchi_it_offers_ten_only_where_all_ten_are_good() {
    let answer =
        |words| play_opening(&game(Rule::Renju, Opening::Taraguchi10, words), limits(10, 10_000));
    assert_eq!(answer("h8 white h9 black i9 white e5"), [Step::Defer]);
    assert_eq!(answer("h8 white i9 black f6 white i8"), [Step::Choose(Color::White)]);
}

#[test]
fn it_names_more_fifth_moves_the_better_black_stands() {
    let named = |words| match play_opening(
        &game(Rule::Renju, Opening::Soosyrv8, words),
        limits(10, 10_000),
    )[..]
    {
        [Step::Name(count)] => count,
        ref other => panic!("{other:?}"),
    };
    assert!(named("h8 h9 i9 white a1") > 4 + named("h8 i9 f6 white i8"));
}

#[test]
fn it_offers_fifth_moves_near_the_stones_and_picks_the_worst() {
    for step in
        play_opening(&game(Rule::Renju, Opening::Rif, "h8 h9 i9 white g7"), limits(10, 5000))
    {
        assert!(matches!(step, Step::Offer(at) if at.distance(point("h8").unwrap()) <= 3));
    }
    let offered = game(Rule::Renju, Opening::Yamaguchi, "h8 h9 i9 3 white g7 i8 a15 j10");
    assert_eq!(play_opening(&offered, limits(1, 5000)), [Step::Pick(point("a15").unwrap())]);
}

#[test]
fn a_clock_or_a_time_alone_ends_its_work() {
    let start = game(Rule::Renju, Opening::Rif, "");
    let time = Duration::from_millis(50);
    let mut on_clock = Limits::of(Level::HARD);
    on_clock.clock = Some(Clock { left: 10 * time, increment: Duration::ZERO });
    for limits in [Limits::of(Level::HARD).with_time(time), on_clock] {
        let began = Instant::now();
        assert_eq!(play_opening(&start, limits).len(), 3);
        // A hundred searches with the whole time each would take five seconds.
        assert!(began.elapsed() < 40 * time);
    }
}

#[test]
fn every_level_keeps_to_the_zone_and_plays_on_after_a_pass() {
    for (opening, moves) in
        [(Opening::LongPro, "h8 h9"), (Opening::Rif, "h8"), (Opening::Free, "h8 h9 i9 pass")]
    {
        let rules = Rules { rule: Rule::Renju, opening, ..Rules::default() };
        let position = Position::parse(rules, moves).unwrap();
        for level in 1..=10 {
            let chosen = choose(&position, level, 2000, level.into()).point().unwrap();
            let is_legal = position.check(chosen).is_ok() && position.foul_at(chosen).is_none();
            assert!(is_legal, "{chosen} at level {level}");
        }
    }
}
