//! Every branch of every opening, and what each refuses.

use tengen_rules::{
    Color, Game, IllegalMove, Move, Opening, Position, RequiredAction, Rule, Rules, Seat, Size,
    Step, Zone,
};

use crate::point;

fn start(opening: Opening) -> Game {
    Game::new(Rules { rule: Rule::Renju, opening, ..Rules::default() })
}

/// A point is placed, offered or picked as the action requires, and a number is named.
fn after(opening: Opening, words: &str) -> Game {
    let mut game = start(opening);
    for word in words.split_whitespace() {
        let step = match (word, game.to_act().action) {
            ("black", _) => Step::Choose(Color::Black),
            ("white", _) => Step::Choose(Color::White),
            ("defer", _) => Step::Defer,
            (_, RequiredAction::Name { .. }) => Step::Name(word.parse().unwrap()),
            (_, RequiredAction::Offer { .. }) => Step::Offer(point(word)),
            (_, RequiredAction::Pick) => Step::Pick(point(word)),
            _ => word.parse::<Move>().unwrap().into(),
        };
        game.take(step).unwrap();
    }
    game
}

/// Who took each step, and then who is to move: A opens.
fn actors(game: &Game) -> String {
    let name = |seat: Seat| if seat == Seat::First { 'A' } else { 'B' };
    let past: String = game.steps().iter().map(|&(seat, _)| name(seat)).collect();
    format!("{past} {}", name(game.to_act().seat))
}

#[test]
fn each_step_falls_to_the_player_that_the_rule_book_names() {
    use Opening::*;
    let ten = "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10";
    for (opening, words, expected) in [
        (Free, "", " A"),
        (Centre, "h8", "A B"),
        (Pro, "h8 a1 k8", "ABA B"),
        (LongPro, "h8 h9 l8", "ABA B"),
        (Swap1, "a1 white", "AB B"),
        (Swap1, "a1 black", "AB A"),
        (Swap, "a1 b2 c5 white", "AAAB B"),
        (Swap, "a1 b2 c5 black", "AAAB A"),
        (Swap2, "a1 b2 c5 white", "AAAB B"),
        (Swap2, "a1 b2 c5 black", "AAAB A"),
        (Swap2, "a1 b2 c5 defer d1 e1 white", "AAABBBA A"),
        (Swap2, "a1 b2 c5 defer d1 e1 black", "AAABBBA B"),
        (Rif, "h8 h9 j10 white a1 b1 c1 c1", "AAABBAAB B"),
        (Rif, "h8 h9 j10 black a1 b1 c1 b1", "AAABABBA A"),
        (Yamaguchi, "h8 h9 j10 3 white a1 b1 c1 d1 d1", "AAAABBAAAB B"),
        (Yamaguchi, "h8 h9 j10 1 black a1 b1 b1", "AAAABABA A"),
        (Soosyrv8, "h8 h9 j10 white a1 2 black b1 c1 b1", "AAABBBAAAB B"),
        (Soosyrv8, "h8 h9 j10 black a1 2 white b1 c1 b1", "AAABAABAAB B"),
        (Taraguchi10, "h8 white h9 black j10 white k5 black l4 white", "ABBAABBAAB B"),
        (Taraguchi10, "h8 black h9 white j10 black k5 white l4 black", "ABABABABAB A"),
        (
            Taraguchi10,
            &format!("h8 white h9 black j10 black k5 defer {ten} a7"),
            "ABBAABABBBBBBBBBBBA A",
        ),
    ] {
        let game = after(opening, words);
        assert_eq!(actors(&game), expected, "{opening:?}: {words}");
        assert!(!game.is_in_opening() && game.offers().is_empty(), "{opening:?}: {words}");
    }
}

/// Counts the ways through the opening. Of the points for a step, it tries one.
fn walk(game: &mut Game) -> usize {
    if !game.is_in_opening() {
        let position = game.position();
        let to_act = game.to_act();
        assert_eq!(game.color_of(to_act.seat), position.to_move());
        assert_eq!(
            to_act.action,
            RequiredAction::Place { color: position.to_move(), zone: Zone::Anywhere }
        );
        return 1;
    }
    let legal = |step: &Step| game.check(*step).is_ok();
    let at_points = [Step::Place, Step::Offer, Step::Pick]
        .map(|kind| Size::default().points().map(kind).find(legal));
    let others = [Step::Pass, Step::Defer].into_iter().chain(Color::BOTH.map(Step::Choose));
    let steps = others.chain((0..=u8::MAX).map(Step::Name)).chain(at_points.into_iter().flatten());
    let steps: Vec<Step> = steps.filter(legal).collect();
    let before: Game = game.clone();
    assert!(!steps.is_empty() && !steps.contains(&Step::Pass), "{game:?}");
    let follow = |step: Step| {
        game.take(step).unwrap();
        let ways = walk(game);
        assert_eq!(game.undo(), Some((before.to_act().seat, step)));
        assert_eq!(*game, before);
        ways
    };
    steps.into_iter().map(follow).sum()
}

#[test]
fn every_branch_ends_in_free_play_and_can_be_undone_under_every_rule() {
    for rule in Rule::ALL {
        let ways = Opening::ALL
            .map(|opening| walk(&mut Game::new(Rules { rule, opening, ..Rules::default() })));
        assert_eq!(ways, [1, 1, 1, 1, 2, 2, 4, 2, 12 * 2, 2 * 8 * 2, 8 * (4 + 1)]);
    }
}

#[test]
fn a_stone_outside_its_zone_is_refused() {
    for (opening, words, name, zone) in [
        (Opening::Pro, "h8 a1", "j10", Zone::Outside(2)),
        (Opening::LongPro, "h8 a1", "k8", Zone::Outside(3)),
        (Opening::Rif, "h8", "h10", Zone::Within(1)),
        (Opening::Soosyrv8, "h8 h9", "k8", Zone::Within(2)),
        (Opening::Taraguchi10, "h8 white h9 black j10 white", "l8", Zone::Within(3)),
        (Opening::Taraguchi10, "h8 white h9 black j10 white k5 black", "m8", Zone::Within(4)),
    ] {
        let refusal = after(opening, words).check(Step::Place(point(name)));
        assert_eq!(refusal, Err(IllegalMove::OutOfZone(point(name), zone)));
    }
}

#[test]
fn an_offer_that_is_the_same_by_symmetry_is_refused() {
    for (stones, first, second, is_same) in [
        ("h8 h9 h10 white h7", "g9", "i9", true),
        ("h8 h9 h10 white h7", "g9", "g8", false),
        // The axis is row 7, not the board's; and the two mirrors make a half turn.
        ("h8 h9 h6 white h5", "i8", "i6", true),
        ("h8 h9 h6 white h5", "i8", "g6", true),
        // The centre of the turn lies between four points.
        ("h8 h9 i9 white i8", "g7", "j10", true),
        // This turn would exchange the colours.
        ("h8 h9 i9 white i8", "g7", "j7", false),
        ("h8 h9 j10 white h7", "g9", "i9", false),
    ] {
        let game = after(Opening::Rif, &format!("{stones} {first}"));
        let refusal = is_same.then_some(IllegalMove::SymmetricOffer(point(second), point(first)));
        assert_eq!(game.check(Step::Offer(point(second))).err(), refusal, "{stones}: {second}");
    }
}

#[test]
fn each_refused_step_names_its_cause_and_changes_nothing() {
    let a1 = point("a1");
    let h8 = point("h8");
    for (words, step, why) in [
        ("", Step::Choose(Color::White), IllegalMove::WrongStep),
        ("h8 h9 j10", Step::Defer, IllegalMove::WrongStep),
        ("h8 h9 j10", Step::Place(a1), IllegalMove::WrongStep),
        ("h8 h9 j10 white", Step::Pass, IllegalMove::EarlyPass),
        ("h8 h9 j10 white g7", Step::Name(9), IllegalMove::BadCount { max: 8 }),
        ("h8 h9 j10 white g7 2 black", Step::Offer(h8), IllegalMove::Occupied(h8)),
        ("h8 h9 j10 white g7 2 black a1", Step::Offer(a1), IllegalMove::AlreadyOffered(a1)),
        ("h8 h9 j10 white g7 1 black a2", Step::Pick(a1), IllegalMove::NotOffered(a1)),
        ("h8 h9 j10 white g7 1 black a2 a2 pass pass", Step::Place(a1), IllegalMove::GameOver),
    ] {
        let mut game = after(Opening::Soosyrv8, words);
        assert_eq!(game.take(step), Err(why), "{words}");
        assert_eq!(game, after(Opening::Soosyrv8, words));
    }
}

#[test]
fn a_game_from_a_position_has_no_opening_and_undoes_no_further() {
    let rules = start(Opening::Swap2).position().rules();
    let mut game = Game::from_position(Position::parse(rules, "h8").unwrap());
    assert_eq!((game.is_in_opening(), game.to_act().seat), (false, Seat::Second));
    assert_eq!((game.undo(), game.position().moves().len()), (None, 1));
}

#[test]
fn only_openings_that_ignore_the_centre_fit_an_even_board() {
    let fitting = Opening::ALL.into_iter().filter(|it| it.fits(Size::try_from(20).unwrap()));
    assert!(fitting.eq([Opening::Free, Opening::Swap, Opening::Swap1, Opening::Swap2]));
}
