//! Wins, draws and refused moves.

use tengen_rules::{
    Color, IllegalMove, Move, Opening, Outcome, Point, Position, Reason, Rule, Rules, Size,
};

use crate::{point, rules};

fn outcome(rule: Rule, text: &str) -> Option<Outcome> {
    Position::parse(rules(rule), text).unwrap().outcome()
}

fn five(winner: Color, from: &str, to: &str) -> Option<Outcome> {
    Some(Outcome::win(winner, Reason::Five(point(from), point(to))))
}

#[test]
fn five_wins_under_every_rule_and_reaches_the_corner() {
    for rule in Rule::ALL {
        let moves = "k5 a1 l4 a3 n2 a5 o1 a7 m3";
        assert_eq!(outcome(rule, moves), five(Color::Black, "k5", "o1"));
    }
}

#[test]
fn an_overline_wins_in_freestyle_and_for_white_in_renju() {
    let black_six = "e8 a1 f8 a3 g8 a5 i8 a7 j8 a9 h8";
    assert_eq!(outcome(Rule::Freestyle, black_six), five(Color::Black, "e8", "j8"));
    assert_eq!(outcome(Rule::Standard, black_six), None);
    let white_six = format!("o15 {black_six}");
    assert_eq!(outcome(Rule::Renju, &white_six), five(Color::White, "e8", "j8"));
    assert_eq!(outcome(Rule::Standard, &white_six), None);
}

fn drawn_pattern(color: Color) -> Vec<Point> {
    let is_black = |p: &Point| (p.column() / 2 + p.row()) % 2 == 0;
    Size::default().points().filter(|p| is_black(p) == (color == Color::Black)).collect()
}

#[test]
fn a_full_board_is_a_draw() {
    let mut position = Position::new(Rules::default());
    let mut stones = Color::BOTH.map(drawn_pattern);
    while let Some(next) = stones[position.to_move() as usize].pop() {
        position.play(next).unwrap();
    }
    assert_eq!(position.outcome(), Some(Outcome::draw(Reason::Full)));
}

#[test]
fn black_with_only_forbidden_points_left_draws() {
    let mut lists = Color::BOTH.map(drawn_pattern);
    for list in &mut lists {
        list.retain(|p| p.row() > 0 || p.column() > 6);
    }
    let [black, white] = lists.map(|list| list.iter().map(|p| format!("{p},")).collect::<String>());
    let stones = format!("black:{black}a1,b1,c1,e1,f1 white:{white}g1");
    let stuck = outcome(Rule::Renju, &format!("{stones} turn:black"));
    assert_eq!(stuck, Some(Outcome::draw(Reason::NoLegalMove)));
    assert_eq!(outcome(Rule::Renju, &format!("{stones} turn:white")), None);
}

#[test]
fn each_illegal_move_names_its_cause() {
    let mut position = Position::new(Rules { opening: Opening::Centre, ..Rules::default() });
    assert_eq!(position.play(point("a1")), Err(IllegalMove::MustOpenAt(point("h8"))));
    position.play(point("h8")).unwrap();
    assert_eq!(position.play(point("h8")), Err(IllegalMove::Occupied(point("h8"))));
    for name in ["p1", "a16", "z99"] {
        assert_eq!(position.play(point(name)), Err(IllegalMove::OffBoard(point(name))));
    }
}

#[test]
fn the_centre_opening_needs_an_odd_board_of_fifteen_or_more() {
    let fitting = (9..=22).filter(|&lines| Opening::Centre.fits(Size::try_from(lines).unwrap()));
    assert_eq!(fitting.collect::<Vec<_>>(), [15, 17, 19, 21]);
}

#[test]
fn in_caro_a_five_between_two_enemy_stones_is_no_win() {
    let row =
        |white: &str| outcome(Rule::Caro, &format!("black:b1c1d1e1f1 white:{white} turn:white"));
    assert_eq!(row("a1,g1"), None);
    assert_eq!(row("a1,h1"), five(Color::Black, "b1", "f1"));
    assert_eq!(outcome(Rule::Caro, "a1 f1 b1 a3 c1 a5 d1 a7 e1"), five(Color::Black, "a1", "e1"));
    assert_eq!(outcome(Rule::Caro, "e8 a1 f8 a3 g8 a5 i8 a7 j8 a9 h8"), None);
    let crossed = "b1 a1 c1 g1 d1 o1 e1 o3 f2 o5 f3 o7 f4 o9 f5 o11 f1";
    assert_eq!(outcome(Rule::Caro, crossed), five(Color::Black, "f1", "f5"));
}

#[test]
fn in_renju_two_passes_in_succession_draw() {
    assert_eq!(outcome(Rule::Renju, "h8h9h10pass a1 PASS"), None);
    let mut position = Position::parse(rules(Rule::Renju), "h8h9h10passpass").unwrap();
    assert_eq!(position.outcome(), Some(Outcome::draw(Reason::Passes)));
    assert_eq!(position.undo(), Some(Move::Pass));
    assert!(position.may_pass() && position.to_move() == Color::Black);
    let mut early = Position::parse(rules(Rule::Renju), "h8 h9").unwrap();
    assert_eq!(early.make(Move::Pass), Err(IllegalMove::EarlyPass));
}

#[test]
fn listed_stones_must_fit_the_board() {
    let set_up = |black: &str, white: &str| {
        Position::from_stones(Rules::default(), &[point(black)], &[point(white)], Color::White)
    };
    assert_eq!(
        set_up("h8", "a1"),
        Position::parse(Rules::default(), "black:h8 white:a1 turn:white").ok()
    );
    assert_eq!((set_up("h8", "h8"), set_up("p1", "a1")), (None, None));
}

#[test]
fn black_with_only_forbidden_points_left_must_pass_while_white_has_room_for_five() {
    // Only d1 is empty: an overline for Black, and a five for White.
    let stones = "black:a1,a5,a7,a8,a9,b1,b5,b7,b9,c1,c4,c6,c7,c8,c9,d6,d9,e1,e2,e3,e4,e6,e7,f1,\
        f3,f5,f6,f8,f9,g2,g3,g5,g9,h2,h5,h6,h9,i2,i5,i7 white:a2,a3,a4,a6,b2,b3,b4,b6,b8,c2,c3,c5,\
        d2,d3,d4,d5,d7,d8,e5,e8,e9,f2,f4,f7,g1,g4,g6,g7,g8,h1,h3,h4,h7,h8,i1,i3,i4,i6,i8,i9 turn:black";
    let small = Rules { size: Size::MIN, ..rules(Rule::Renju) };
    let mut position = Position::parse(small, stones).unwrap();
    assert!(position.outcome().is_none() && position.must_pass());
    position.make(Move::Pass).unwrap();
    position.play(point("d1")).unwrap();
    assert_eq!(position.outcome(), five(Color::White, "d1", "d5"));
}

#[test]
fn in_caro_with_overlines_six_win_even_between_two_enemy_stones() {
    let row = |stones: &str| outcome(Rule::CaroOverline, &format!("{stones} turn:white"));
    assert_eq!(row("black:b1c1d1e1f1 white:a1,g1"), None);
    assert_eq!(row("black:b1c1d1e1f1 white:a1,h1"), five(Color::Black, "b1", "f1"));
    assert_eq!(row("black:b1c1d1e1f1g1 white:a1,h1"), five(Color::Black, "b1", "g1"));
}
