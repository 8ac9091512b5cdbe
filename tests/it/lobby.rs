//! Joining, and challenges.

use std::time::Duration;

use bevy::prelude::*;
use tengen::{
    client::News,
    game::{Board, Players, Turn},
    protocol::*,
};
use tengen_rules::{Color, Opening, Reason, Rule, Rules, RulesError, Size};
use tengen_text::phrase;

use crate::bed::{Bed, OWNER, as_black};

fn ended(was_ours: bool, other: &str, why: ChallengeEnd) -> News {
    News::ChallengeEnded { was_ours, other: other.into(), why }
}

fn seat(bed: &Bed, player: PlayerId) -> Seat {
    bed.session(player).sitting.as_ref().unwrap().seats[0]
}

fn three() -> (Bed, [PlayerId; 3]) {
    let mut bed = Bed::new(None);
    let players = ["Ann", "Bo", "Cy"].map(|name| bed.join(name));
    (bed, players)
}

#[test]
fn a_bad_name_or_version_is_turned_away_with_its_cause() {
    let (mut bed, [ann, ..]) = three();
    let future = Versions { oldest: 900, newest: 901 };
    for (versions, name, rejection) in [
        (VERSIONS, " ".into(), Rejection::Name(NameError::Empty)),
        (VERSIONS, "n".repeat(25), Rejection::Name(NameError::TooLong)),
        (VERSIONS, " ANN ".into(), Rejection::NameTaken),
        (future, "Di".into(), Rejection::Version(VERSIONS)),
    ] {
        let guest = bed.connect();
        assert_eq!(
            bed.say(guest, ClientMessage::Hello { versions, name }),
            [News::Over(rejection.into())]
        );
        assert_eq!(bed.dismissed.last(), Some(&guest));
    }
    assert_eq!(bed.session(ann).players.len(), 3);
}

#[test]
fn a_later_client_is_welcome_and_its_new_messages_are_only_refused() {
    let mut bed = Bed::new(None);
    let guest = bed.connect();
    let versions = Versions { oldest: 1, newest: 900 };
    bed.say(guest, ClientMessage::Hello { versions, name: "Di".into() });
    bed.happen(FromNet::Garbled(guest));
    assert_eq!(bed.take_news(guest), [News::Welcomed, News::Refused(Refusal::NotUnderstood)]);
    assert_eq!(bed.dismissed, []);
}

#[test]
fn a_connection_that_never_says_hello_is_dismissed() {
    let (mut bed, _) = three();
    let silent = bed.connect();
    bed.pass_time(Duration::from_secs(11));
    assert_eq!(bed.dismissed, [silent]);
}

#[test]
fn a_challenge_shows_its_terms_and_can_be_declined_withdrawn_or_left_to_expire() {
    let (mut bed, [ann, bo, cy]) = three();
    let terms = as_black(Rules { rule: Rule::Renju, size: Size::MAX, ..default() });
    let challenge = bed.challenge(ann, bo, terms);
    assert_eq!((challenge.from, challenge.terms), (ann, terms));
    for outsider in [ann, cy] {
        assert_eq!(
            bed.say(outsider, ClientMessage::Accept(challenge.id)),
            [News::Refused(Refusal::ChallengeGone)]
        );
    }
    bed.say(bo, ClientMessage::Decline(challenge.id));
    assert_eq!(bed.take_news(ann).last(), Some(&ended(true, "Bo", ChallengeEnd::Declined)));

    let challenge = bed.challenge(ann, bo, terms);
    bed.say(ann, ClientMessage::Decline(challenge.id));
    assert_eq!(bed.take_news(bo).last(), Some(&ended(false, "Ann", ChallengeEnd::Withdrawn)));

    let challenge = bed.challenge(ann, bo, terms);
    bed.pass_time(Duration::from_secs(59));
    assert_eq!(bed.session(bo).challenges, [challenge]);
    bed.pass_time(Duration::from_secs(2));
    assert_eq!(bed.take_news(ann).last(), Some(&ended(true, "Bo", ChallengeEnd::Expired)));
    assert_eq!(
        bed.say(bo, ClientMessage::Accept(challenge.id)),
        [News::Refused(Refusal::ChallengeGone)]
    );
}

#[test]
fn crossed_challenges_make_one_game() {
    let (mut bed, [ann, bo, _]) = three();
    bed.send(ann, ClientMessage::Challenge { to: bo, terms: as_black(default()) });
    bed.say(bo, ClientMessage::Challenge { to: ann, terms: as_black(default()) });
    assert_eq!(
        (bed.count_on_host::<Board>(), seat(&bed, ann), seat(&bed, bo)),
        (1, Seat::First, Seat::Second)
    );
}

#[test]
fn crossed_challenges_on_other_terms_make_one_game_though_both_are_accepted() {
    let (mut bed, [ann, bo, _]) = three();
    let first = bed.challenge(ann, bo, as_black(default()));
    let second = bed.challenge(bo, ann, as_black(Rules { rule: Rule::Renju, ..default() }));
    bed.send(ann, ClientMessage::Accept(second.id));
    bed.say(bo, ClientMessage::Accept(first.id));
    assert_eq!(bed.count_on_host::<Board>(), 1);
    assert_eq!(bed.game(bo).get::<Board>().unwrap().rules().rule, Rule::Renju);
    assert_eq!(bed.session(ann).challenges, []);
}

#[test]
fn a_busy_or_departed_player_gives_a_refusal() {
    let (mut bed, [ann, bo, cy]) = three();
    let terms = as_black(default());
    bed.challenge(cy, bo, terms);
    bed.pair(ann, bo, default());
    assert_eq!(bed.take_news(cy).last(), Some(&ended(true, "Bo", ChallengeEnd::Busy)));

    let di = bed.join("Di");
    bed.challenge(cy, di, terms);
    bed.happen(FromNet::Left(di));
    assert!(bed.take_news(cy).contains(&ended(true, "Di", ChallengeEnd::Left)));

    let off_centre = as_black(Rules { size: Size::MIN, opening: Opening::Centre, ..default() });
    for (from, to, terms, refusal) in [
        (cy, bo, terms, Refusal::PlayerBusy),
        (bo, cy, terms, Refusal::YouAreBusy),
        (cy, di, terms, Refusal::PlayerGone),
        (cy, cy, terms, Refusal::OwnChallenge),
        (cy, bo, off_centre, Refusal::BadRules(RulesError::OpeningNeedsCentre)),
    ] {
        assert_eq!(bed.say(from, ClientMessage::Challenge { to, terms }), [News::Refused(refusal)]);
    }
}

#[test]
fn a_rematch_swaps_the_colours() {
    let (mut bed, black, white) = Bed::match_of(default());
    bed.act(black, Action::Resign);
    for player in [black, white] {
        let (board, turn, players) = bed.game(player).components::<(&Board, &Turn, &Players)>();
        let (to, terms) = bed.session(player).rematch(board, turn, players).unwrap();
        bed.say(player, ClientMessage::Challenge { to, terms });
    }
    assert_eq!((seat(&bed, white), bed.outcome(white)), (Seat::First, None));
    assert_eq!(bed.count_on_host::<Board>(), 1);
}

#[test]
fn a_host_that_closes_loses_its_own_game_and_forfeits_nobody_else() {
    let (mut bed, [ann, bo, cy]) = three();
    bed.say(OWNER, ClientMessage::Hello { versions: VERSIONS, name: "Host".into() });
    bed.pair(OWNER, ann, default());
    bed.pair(bo, cy, default());
    bed.order(Order::StopListening);
    assert_eq!(bed.outcome(ann), Some(tengen_rules::Outcome::win(Color::White, Reason::Left)));
    assert_eq!(bed.outcome(bo), None);
    for guest in [ann, bo, cy] {
        assert_eq!(bed.take_news(guest).last(), Some(&News::Over(phrase!("host-closed"))));
    }
    assert_eq!(bed.count_on_host::<Board>(), 0);
}
