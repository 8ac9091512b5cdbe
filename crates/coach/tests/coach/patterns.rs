use tengen_coach::{Formation, MovePatterns, Pattern, Pattern::*};
use tengen_rules::{Board, Color, Foul, Point, Position, Rule, Rules, Size};

use crate::{english, point, position};

/// Black's patterns in a row that starts at the left edge.
fn in_row(rule: Rule, row: &str) -> Vec<Pattern> {
    let stones = |sign: char| -> Vec<Point> {
        row.char_indices()
            .filter(|it| it.1 == sign)
            .map(|it| Point::new(it.0 as i32, 7).unwrap())
            .collect()
    };
    let at = Position::from_stones(
        Rules { rule, ..Rules::default() },
        &stones('X'),
        &stones('O'),
        Color::Black,
    );
    Formation::all(&at.unwrap(), Color::Black).iter().map(|it| it.pattern).collect()
}

#[test]
fn each_row_has_its_name() {
    for (row, name) in [
        ("..XX..", OpenTwo),
        (".X..X.", OpenTwo),
        ("OXX...", ClosedTwo),
        (".X...X.", ClosedTwo),
        ("O.XX.O", DeadTwo),
        ("..XXX.O", OpenThree),
        (".X.XX.", BrokenThree),
        ("XXX..", ClosedThree),
        (".X.X.X.", ClosedThree),
        ("O.XXX.O", ClosedThree),
        ("OXXX.O", DeadThree),
        ("OX.XXO", DeadThree),
        (".XXXX.", OpenFour),
        ("OXXXX.", ClosedFour),
        (".XX.XX.", BrokenFour),
        ("OXXXXO", DeadFour),
        ("OXXXXXO", Five),
        (".XXXXXX.", Five),
    ] {
        assert_eq!(in_row(Rule::Freestyle, row), [name], "{row}");
    }
}

#[test]
fn the_rule_changes_the_name() {
    assert_eq!(in_row(Rule::Standard, ".XXXXXX."), [Overline]);
    assert_eq!(in_row(Rule::Standard, ".XXXX.X.")[0], ClosedFour);
    assert_eq!(in_row(Rule::Freestyle, ".XXXX.X.")[0], OpenFour);
    assert_eq!(in_row(Rule::Caro, "OXXXXXO"), [CappedFive]);
    assert_eq!(in_row(Rule::Caro, "OXXXX.O"), [DeadFour]);
}

#[test]
fn in_caro_nothing_is_open_that_one_stone_would_cap() {
    for rule in [Rule::Caro, Rule::CaroOverline] {
        for (row, name) in [
            (".XXXX.O", ClosedFour),
            ("O.XXXX.", ClosedFour),
            (".XXXX..O", OpenFour),
            (".XXX..O", ClosedThree),
            ("..XXX..O", OpenThree),
        ] {
            assert_eq!(in_row(rule, row), [name], "{row}");
        }
    }
    assert_eq!(in_row(Rule::Standard, ".XXXX.O"), [OpenFour]);
}

#[test]
fn a_move_is_named_by_all_that_it_makes_and_blocks() {
    for (stones, name) in [
        ("black:f8,g8,h6,h7 white:a1", DoubleThree),
        ("black:e8,f8,g8,h6,h7 white:d8", FourThree),
        ("black:e8,f8,g8,h5,h6,h7 white:d8,h4", DoubleFour),
        ("black:e8,g8,i8,k8 white:a1", DoubleFour),
        ("black:h6,h7 white:e8,f8,g8", CounterThree),
        ("black:h5,h6,h7,d8 white:e8,f8,g8,i8,h4", CounterFour),
    ] {
        let at = position(Rule::Freestyle, &format!("{stones} turn:black"));
        assert_eq!(MovePatterns::by(&at, Color::Black, point("h8")).names[0], name, "{stones}");
    }
}

#[test]
fn a_false_three_says_which_foul_spoils_it() {
    // After h8 the row's one way to an open four is g8, where the column would be six long.
    let at = position(Rule::Renju, "black:f8,i8,h6,h7,g5,g6,g7,g9,g10 white:a1 turn:black");
    let made = MovePatterns::by(&at, Color::Black, point("h8"));
    let false_three = made.formations.iter().find(|it| it.pattern == FalseThree).unwrap();
    assert_eq!(
        (made.foul, &false_three.barred[..]),
        (None, &[(point("g8"), Some(Foul::Overline))][..])
    );
    assert!(english(false_three.describe()).contains("needs g8"));
}

#[test]
fn on_crowded_boards_the_names_agree_with_the_referee_on_every_foul() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut fouls = 0;
    let mut false_threes = 0;
    let size = Size::try_from(9).unwrap();
    for _ in 0..400 {
        let mut board = Board::new(size);
        for at in size.points() {
            let colors = [Color::Black, Color::Black, Color::Black, Color::White];
            if let Some(&color) = colors.get(random.usize(..12)) {
                board.place(at, color);
            }
        }
        let rules = Rules { rule: Rule::Renju, size, ..Rules::default() };
        let Ok(at) = tengen_coach::searchable(rules, board, Color::Black) else { continue };
        for empty in at.board().empty_points() {
            let made = MovePatterns::by(&at, Color::Black, empty);
            let named = [
                (Overline, Foul::Overline),
                (DoubleFour, Foul::DoubleFour),
                (DoubleThree, Foul::DoubleThree),
            ];
            let foul =
                named.into_iter().find(|it| made.names.contains(&it.0) && made.names[0] != Five);
            assert_eq!(foul.map(|it| it.1), made.foul, "{empty} {:?}", at.board());
            assert_eq!(made.offenders().count() > 0, made.foul.is_some());
            fouls += usize::from(made.foul.is_some());
            false_threes += usize::from(made.names.contains(&FalseThree));
        }
    }
    assert!(fouls > 300 && false_threes > 30, "{fouls} {false_threes}");
}

#[test]
fn two_fours_that_one_block_stops_are_no_double_four() {
    let stones = "black:e8,f8,g8,j8 white:d8 turn:black";
    let at = tengen_rules::Position::parse(Rules::default(), stones).unwrap();
    let names = MovePatterns::by(&at, Color::Black, "h8".parse().unwrap()).names;
    assert!(names.contains(&ClosedFour) && !names.contains(&DoubleFour), "{names:?}");
}
