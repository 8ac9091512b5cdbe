//! Draws, take-backs and hints by agreement.

use bevy::prelude::default;
use tengen::{client::ClientEvent, protocol::*};
use tengen_rules::{Outcome, Reason, Seat};

use crate::test_host::{TestHost, as_black};

#[test]
fn a_draw_offer_stands_through_its_makers_move_and_lapses_with_the_opponents() {
    let (mut host, black, white) = TestHost::match_of(default());
    host.act(black, Action::Offer(Offer::Draw));
    assert_eq!(
        host.act(black, Action::Accept(Offer::Draw)),
        [ClientEvent::Refused(Refusal::OfferGone)]
    );
    host.play([black, white], "h8");
    assert_eq!(host.status(white).offer, Some((Seat::First, Offer::Draw)));
    host.play([white, black], "h9");
    assert_eq!(
        host.act(white, Action::Accept(Offer::Draw)),
        [ClientEvent::Refused(Refusal::OfferGone)]
    );
    host.act(white, Action::Offer(Offer::Draw));
    host.act(black, Action::Accept(Offer::Draw));
    assert_eq!(host.outcome(white), Some(Outcome::draw(Reason::Agreed)));
}

#[test]
fn a_take_back_returns_to_the_askers_turn_and_a_refusal_holds_for_the_move() {
    let (mut host, black, white) = TestHost::match_of(default());
    host.play([black, white], "h8 h9 i8");
    host.act(black, Action::Offer(Offer::TakeBack));
    host.act(white, Action::Decline);
    assert_eq!(
        host.act(black, Action::Offer(Offer::TakeBack)),
        [ClientEvent::Refused(Refusal::AlreadyOffered)]
    );
    host.play([white, black], "i9");
    host.act(black, Action::Offer(Offer::TakeBack));
    host.act(white, Action::Accept(Offer::TakeBack));
    assert_eq!(host.moves(white), "h8 h9");
}

#[test]
fn hints_need_both_players_and_an_unrated_game() {
    for rated in [false, true] {
        let (mut host, black, white) =
            TestHost::match_on(None, Terms { rated, ..as_black(default()) });
        host.act(black, Action::Offer(Offer::Hints));
        assert!(!host.status(black).allows_hints);
        host.act(white, Action::Accept(Offer::Hints));
        assert_eq!(host.status(black).allows_hints, !rated);
    }
}
