//! What the player who must act is told.

#![allow(clippy::unwrap_used)]

use tengen_rules::{Color, Game, NamedOpening, Opening, Rules, Step};
use tengen_text::{Language, describe_action};

#[test]
fn each_action_of_an_opening_says_what_to_do_and_what_follows() {
    let mut game = Game::new(Rules { opening: Opening::Yamaguchi, ..Rules::default() });
    let [h8, h9, j10, g7, a1] = ["h8", "h9", "j10", "g7", "a1"].map(|name| name.parse().unwrap());
    for (step, start, end) in [
        (Step::Place(h8), "Place stone 1 of 3, a black one, on the centre.", "must offer."),
        (Step::Place(h9), "Place stone 2 of 3, a white one, inside the central 3×3.", "offer."),
        (Step::Place(j10), "Place stone 3 of 3, a black one,", "must offer."),
        (Step::Name(1), "Name how many", "Your opponent then chooses a colour."),
        (Step::Choose(Color::White), "Choose the colour", "one fifth move, and White keeps one."),
        (Step::Place(g7), "Place stone 4, a white one, anywhere.", "White keeps one."),
        (Step::Offer(a1), "Offer one fifth move", "White must keep it."),
        (Step::Pick(a1), "Pick the offer", "as White."),
    ] {
        let sentence = Language::English.say(describe_action(&game));
        assert!(sentence.starts_with(start) && sentence.ends_with(end), "{sentence}");
        game.take(step).unwrap();
    }
    assert_eq!(Language::English.say(describe_action(&game)), "Place a white stone anywhere.");
}

#[test]
fn the_26_openings_have_26_names_in_each_language() {
    for language in Language::all() {
        let names: std::collections::HashSet<String> =
            NamedOpening::all().map(|opening| language.say(opening)).collect();
        assert_eq!(names.len(), 26);
    }
    assert_eq!(Language::English.say("D4".parse::<NamedOpening>().unwrap()), "Kagetsu");
}
