use std::{sync::atomic::AtomicBool, time::Duration};

use tengen_engine::{Clock, Engine, Level, Limits};
use tengen_rules::{Color, Move, Opening, Position, Rule, Rules, Size};

use crate::{NEVER, after, choose, limits, point, position};

/// Plays to the end. The referee refuses fouls, so any illegal move fails the test.
fn finish(position: &mut Position, levels: [u8; 2], nodes: u64, seed: u64) -> Option<Color> {
    while position.outcome().is_none() {
        let seed = seed * 1000 + position.moves().len() as u64;
        let result = choose(position, levels[position.to_move() as usize], nodes, seed);
        position.make(result.point().map_or(Move::Pass, Move::Stone)).unwrap();
    }
    position.outcome().unwrap().winner
}

#[test]
fn every_level_blocks_a_four_with_no_time_to_think() {
    let four = position(Rule::Freestyle, "h8 g8 i8 a1 k8 a3 l8");
    for level in 1..=10 {
        let none = limits(level, 0).with_time(Duration::ZERO);
        assert_eq!(Engine::new(0).think(&four, &none, &AtomicBool::new(true)).point(), point("j8"));
    }
}

#[test]
fn in_caro_every_level_takes_the_end_of_a_four_that_caps_the_other() {
    let four = position(Rule::Caro, "black:e8,f8,g8,h8 white:j8,j9 turn:white");
    for seed in 0..40 {
        assert_eq!(choose(&four, 1 + seed as u8 % 10, 100, seed).point(), point("d8"));
    }
}

#[test]
fn it_never_loses_on_the_next_move_when_it_can_avoid_it() {
    let start = position(Rule::Freestyle, "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10");
    for nodes in [1, 50, 5000] {
        let mut after = start.clone();
        after.play(choose(&start, 10, nodes, 0).point().unwrap()).unwrap();
        assert_ne!(choose(&after, 10, 1000, 0).mate(), Some(1));
    }
}

#[test]
fn black_plays_on_legally_when_its_only_block_is_forbidden() {
    let trapped = position(Rule::Renju, "h8g6f6g5f7g4h7g3g2a1");
    for level in 1..=10 {
        assert_eq!(trapped.check(choose(&trapped, level, 1000, 0).point().unwrap()), Ok(()));
    }
    assert_eq!(choose(&trapped, 10, 1000, 0).mate(), Some(-2));
}

#[test]
fn white_wins_by_forcing_black_onto_a_foul() {
    let stones = "black:h8,f6,f7,h7,g2 white:g5,g4,g3 turn:white";
    let result = choose(&position(Rule::Renju, stones), 10, 5000, 0);
    assert_eq!((result.point(), result.mate()), (point("g6"), Some(3)));
}

#[test]
fn it_finds_a_win_by_consecutive_fours() {
    // Three closed threes in a chain, while White has an open three that punishes any quiet move.
    let stones = "black:c3,d3,e3,f4,f5,g7,h8,i9,h5,i4 white:b3,j10,m12,m13,m11,j3 turn:black";
    let start = position(Rule::Standard, stones);
    let result = choose(&start, 10, 5000, 0);
    let mut played = start.clone();
    assert_eq!(finish(&mut played, [10, 10], 5000, 0), Some(Color::Black));
    assert_eq!(result.mate(), Some(played.moves().len() as i32));
    assert!(played.moves().len() >= 5);
}

#[test]
fn a_forced_move_is_played_after_a_shallow_search_but_analysed_as_deeply_as_any() {
    let forced = position(Rule::Freestyle, "black:h8,i8,j8,k8 white:g8,h9,i10 turn:white");
    assert_eq!(choose(&forced, 10, 1_000_000, 0).depth, 4);
    let mut open_ended = limits(10, 0);
    open_ended.nodes = None;
    open_ended.depth = Some(8);
    assert_eq!(Engine::new(1 << 20).think(&forced, &open_ended, &NEVER).depth, 8);
}

#[test]
fn an_announced_win_is_a_playable_line_and_holds_against_the_best_defence() {
    let mut announced = 0;
    let mut seen_again = 0;
    let mut whole = 0;
    for seed in 0..48 {
        let size = Size::try_from(9 + seed as u8 % 14).unwrap();
        let mut game = Position::new(Rules { rule: Rule::ALL[seed % 5], size, ..Rules::default() });
        while game.outcome().is_none() {
            let result = choose(&game, 6 + seed as u8 / 5 % 5, 3000, seed as u64);
            if let Some(plies @ 1..) = result.mate() {
                let winner = game.to_move();
                let line = &result.lines[0].moves;
                let foreseen = after(&game, line);
                assert!(line.len() <= plies as usize, "{line:?} in {game:?}");
                assert!(foreseen.outcome().is_none_or(|end| end.winner == Some(winner)));
                let unhurried = choose(&game, 10, 300_000, 0);
                let end = after(&game, &unhurried.lines[0].moves).outcome();
                whole += usize::from(end.is_some_and(|end| end.winner == Some(winner)));
                // A forced move is played after a shallow search, which may not see the win.
                seen_again += usize::from(unhurried.mate().is_some());
                game.play(result.point().unwrap()).unwrap();
                assert_eq!(finish(&mut game, [10, 10], 100_000, 0), Some(winner), "{game:?}");
                announced += 1;
            } else {
                game.play(result.point().unwrap()).unwrap();
            }
        }
    }
    assert!(seen_again >= 24, "{seen_again} of {announced}");
    assert!(whole * 10 >= seen_again * 9, "{whole} of {seen_again}");
}

#[test]
fn hard_beats_medium_and_medium_beats_easy() {
    for (stronger, weaker) in [(10, 5), (5, 1)] {
        let wins = (0..12).filter(|&seed| {
            let color = Color::BOTH[seed % 2];
            let levels = Color::BOTH.map(|seat| if seat == color { stronger } else { weaker });
            let mut game = position(Rule::ALL[seed / 2 % 5], "");
            finish(&mut game, levels, 20_000, seed as u64) == Some(color)
        });
        assert!(wins.count() >= 9, "level {stronger} against {weaker}");
    }
}

#[test]
fn a_seed_repeats_a_search_and_other_seeds_vary_the_play() {
    let start = position(Rule::Freestyle, "h8");
    for level in [1, 5, 10] {
        assert_eq!(choose(&start, level, 5000, 7), choose(&start, level, 5000, 7));
        let replies: Vec<_> =
            (0..12).map(|seed| choose(&start, level, 5000, seed).point()).collect();
        assert!(replies.iter().any(|reply| *reply != replies[0]), "level {level}");
    }
}

#[test]
fn a_stopped_search_with_no_other_limit_still_answers() {
    let start = position(Rule::Renju, "h8 h9 h6");
    let mut limits = Limits::of(Level::HARD);
    limits.threads = 3;
    let result = Engine::new(1 << 20).think(&start, &limits, &AtomicBool::new(true));
    assert_eq!(start.check(result.point().unwrap()), Ok(()));
}

#[test]
fn it_opens_at_the_centre_and_has_no_move_after_the_end() {
    let empty = Position::new(Rules { opening: Opening::Centre, ..Rules::default() });
    assert_eq!(choose(&empty, 1, 1, 0).point(), point("h8"));
    assert_eq!(choose(&position(Rule::Freestyle, "a1b1a2b2a3b3a4b4a5"), 10, 1, 0).point(), None);
}

#[test]
fn black_sees_a_foul_trap_coming() {
    let start = position(Rule::Renju, "black:h8,f6,f7,h7,g2 white:g5,g4,g3 turn:black");
    assert_eq!(choose(&after(&start, &[point("o15").unwrap()]), 10, 5000, 0).mate(), Some(3));
    let defended = after(&start, &[choose(&start, 10, 5000, 0).point().unwrap()]);
    assert!(choose(&defended, 10, 20_000, 0).mate().is_none_or(|plies| plies < 0));
}

#[test]
fn a_nearly_full_board_is_played_out_to_a_draw_with_no_win_announced() {
    let mut board = tengen_rules::Board::new(Size::default());
    for at in Size::default().points().filter(|at| at.distance(point("b2").unwrap()) > 1) {
        board.place(at, Color::BOTH[((at.column() / 2 + at.row()) % 2) as usize]);
    }
    let mut game = Position::set_up(Rules::default(), board, Color::Black).unwrap();
    while game.outcome().is_none() {
        let result = choose(&game, 10, 5000, 0);
        assert_eq!(result.mate(), None);
        game.play(result.point().unwrap()).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner, None);
}

#[test]
fn several_lines_are_different_moves_in_order_and_a_barred_move_is_not_among_them() {
    let start = position(Rule::Standard, "e5 i6 i9 g9");
    let mut limits = limits(10, u64::MAX);
    limits.lines = 4;
    limits.depth = Some(6);
    let mut depths = Vec::new();
    let barred = [Engine::new(1 << 20).think(&start, &limits, &NEVER).point().unwrap()];
    let result = Engine::new(1 << 20).analyse(
        &start,
        &limits,
        &barred,
        &NEVER,
        Some(&mut |so_far| depths.push(so_far.depth)),
    );
    let firsts: std::collections::HashSet<_> =
        result.lines.iter().map(|line| line.moves[0]).collect();
    assert!(firsts.len() == 4 && !firsts.contains(&barred[0]));
    assert!(result.lines.is_sorted_by_key(|line| -line.score));
    assert_eq!(depths, [1, 2, 3, 4, 5, 6]);
}

#[test]
fn a_longer_search_allocates_no_more() {
    let start = position(Rule::Renju, "j11 k10 k11 i7 g8");
    let mut engine = Engine::new(1 << 20);
    let mut allocations = |nodes| {
        allocation_counter::measure(|| {
            assert!(engine.think(&start, &limits(10, nodes), &NEVER).nodes >= nodes)
        })
        .count_total
    };
    allocations(100);
    assert_eq!(allocations(2000), allocations(200_000));
}

#[test]
fn a_game_clock_alone_ends_a_search() {
    let start = position(Rule::Freestyle, "e5 i6 i9 g9");
    let mut limits = Limits::of(Level::HARD);
    for left in [Duration::ZERO, Duration::from_millis(300)] {
        limits.clock = Some(Clock { left, increment: Duration::MAX });
        assert_eq!(
            start.check(Engine::new(1 << 20).think(&start, &limits, &NEVER).point().unwrap()),
            Ok(())
        );
    }
}

#[test]
fn an_open_four_is_preferred_to_a_slower_win_and_heads_the_lines() {
    let start = position(Rule::Freestyle, "f10j7f7g9h9i10h10h12h7f9");
    for lines in [1, 3] {
        let mut limits = limits(10, 50_000);
        limits.lines = lines;
        let result = Engine::new(1 << 20).think(&start, &limits, &NEVER);
        assert_eq!((result.point(), result.mate()), (point("h8"), Some(3)));
    }
}

#[test]
fn a_search_cut_short_still_gives_its_whole_line() {
    let start = position(Rule::Renju, "h8i9i7h7");
    for nodes in (10..=200).step_by(10) {
        let result = Engine::new(16 << 20).think(&start, &limits(10, nodes * 1000), &NEVER);
        assert!(result.lines[0].moves.len() >= 4, "{result:?}");
    }
}

#[test]
fn beginners_seldom_fill_the_board() {
    for level in [1, 2] {
        let is_drawn = |&seed: &u64| {
            let mut game = position(Rule::ALL[seed as usize % 5], "");
            finish(&mut game, [level; 2], 1, seed).is_none()
        };
        assert!((0..200).filter(is_drawn).count() < 20, "level {level}");
    }
}
