//! Turning the board, and naming an opening however it is turned.

use std::collections::HashSet;

use tengen_rules::{NamedOpening, Point, Size, Symmetry};

use crate::point;

#[test]
fn symmetries_compose_and_undo_on_odd_and_even_boards() {
    assert_eq!(Symmetry::QUARTER_TURN.apply(point("b15"), Size::default()), point("o14"));
    assert_eq!(Symmetry::MIRROR.apply(point("b15"), Size::default()), point("n15"));
    for size in [Size::MIN, Size::MAX] {
        for (one, other) in Symmetry::all().flat_map(|one| Symmetry::all().map(move |it| (one, it)))
        {
            let stepwise = other.apply(one.apply(point("b3"), size), size);
            assert_eq!(one.then(other).apply(point("b3"), size), stepwise);
            assert_eq!(one.then(one.inverse()), Symmetry::IDENTITY);
        }
    }
}

#[test]
fn every_start_in_the_central_squares_is_one_of_the_26_in_any_orientation() {
    let size = Size::default();
    let centre = point("h8");
    let within =
        |reach: u8| size.points().filter(move |at| (1..=reach).contains(&at.distance(centre)));
    let mut seen: HashSet<NamedOpening> = HashSet::new();
    for second in within(1) {
        for third in within(2).filter(|&third| third != second) {
            let stones: [Point; 3] = [centre, second, third];
            let named = NamedOpening::of(size, stones).unwrap();
            let turned =
                |way: Symmetry| NamedOpening::of(size, stones.map(|at| way.apply(at, size)));
            assert!(Symmetry::all().all(|way| turned(way) == Some(named)));
            assert_eq!(named.code().to_lowercase().parse(), Ok(named));
            seen.insert(named);
        }
    }
    assert_eq!(seen.len(), 26);
}

#[test]
fn openings_have_their_usual_numbers() {
    let code =
        |names: [&str; 3]| NamedOpening::of(Size::default(), names.map(point)).map(|it| it.code());
    assert_eq!(code(["h8", "h9", "i9"]), Some("D4"));
    assert_eq!(code(["h8", "g8", "j8"]), Some("D11"));
    assert_eq!(code(["h8", "i9", "i7"]), Some("I7"));
    assert_eq!(code(["h8", "i9", "k8"]), None);
    assert_eq!(code(["g7", "g8", "h8"]), None);
}
