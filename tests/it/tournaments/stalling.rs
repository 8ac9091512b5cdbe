//! Nobody can stall a round, and nobody loses by the host's fault.

use tengen::{link::HostCommand, net::FromNet, protocol::*};
use tengen_rules::{Color, Outcome, Reason, Seat};
use tengen_tournament::{GameResult, Phase, System};

use super::{Club, HOST, TOP, friday};
use crate::test_host::place;

/// Ann opens against Bo in the first round of two.
fn match_of_two() -> Club {
    Club::playing(friday(System::DoubleRoundRobin), 2)
}

/// The host watches the first board, and these two are gone before the round begins.
fn without(absent: &[&str]) -> Club {
    let mut setup = friday(System::DoubleRoundRobin);
    setup.terms.rated = true;
    let mut club = Club::entered(setup, 2);
    for name in absent {
        club.disconnect(name);
    }
    club.start();
    club.sit(HOST, club.game_at(TOP));
    club
}

#[test]
fn the_openers_clock_starts_with_the_round_and_the_game_never_aborts_itself() {
    let mut club = match_of_two();
    let status = club.status("Bo");
    assert_eq!((status.is_running, status.may_abort, status.aborts_in_ms), (true, false, None));
    club.host.pass_seconds(45);
    club.play(["Ann", "Bo"], "h8");
    assert_eq!(club.status("Bo").left_ms, Some([15_000, 60_000]));
    club.host.pass_seconds(60);
    assert_eq!(club.outcome("Ann"), Some(Outcome::win(Color::Black, Reason::Time)));
    assert_eq!(club.result(TOP), Some(GameResult::Won(Seat::First)), "Bo had come");
}

#[test]
fn a_game_is_not_aborted_adjourned_taken_back_claimed_or_helped() {
    let mut club = match_of_two();
    assert_eq!(club.act("Ann", Action::Abort), Err(Refusal::NotInTournamentGame));
    club.play(["Ann", "Bo"], "h8 h9");
    let offers = [Offer::TakeBack, Offer::Adjourn, Offer::Hints];
    for action in offers.map(Action::Offer).into_iter().chain([Action::Abort, Action::ClaimWin]) {
        for name in ["Ann", "Bo"] {
            assert_eq!(club.act(name, action), Err(Refusal::NotInTournamentGame), "{action:?}");
        }
    }
    assert!(club.act("Bo", Action::Undo).is_err());
    let status = club.status("Ann");
    assert_eq!((status.offer, status.allows_hints, status.is_running), (None, false, true));
    assert_eq!(club.host.moves(club.id("Ann")), "h8 h9");
}

#[test]
fn a_no_show_loses_on_time_in_either_seat_and_no_rating_changes() {
    for (absent, winner, color) in
        [("Ann", Seat::Second, Color::White), ("Bo", Seat::First, Color::Black)]
    {
        let mut club = without(&[absent]);
        if absent == "Bo" {
            club.act("Ann", place("h8")).unwrap();
        }
        club.host.pass_seconds(59);
        assert_eq!(club.result(TOP), None);
        club.host.pass_seconds(1);
        assert_eq!(club.outcome(HOST), Some(Outcome::win(color, Reason::Time)));
        assert_eq!(club.result(TOP), Some(GameResult::WonByForfeit(winner)));
        let back = club.join(absent);
        assert!(club.host.lobby(back).players.iter().all(|player| player.ratings.is_empty()));
    }
}

#[test]
fn a_player_whose_phone_locks_while_waiting_for_a_no_show_still_wins() {
    let mut club = without(&["Ann"]);
    club.host.pass_seconds(20);
    club.disconnect("Bo");
    club.host.pass_seconds(40);
    assert_eq!(club.result(TOP), Some(GameResult::WonByForfeit(Seat::Second)));
}

#[test]
fn two_no_shows_score_nothing_and_the_next_round_follows() {
    let mut club = without(&["Ann", "Bo"]);
    club.host.pass_seconds(60);
    assert_eq!(club.outcome(HOST), Some(Outcome::draw(Reason::DoubleForfeit)));
    assert_eq!(club.result(TOP), Some(GameResult::DoubleForfeit));
    assert_eq!(club.scores(), "Ann 0, Bo 0");
    club.await_round();
}

#[test]
fn a_flag_falls_though_nobody_at_all_is_at_the_table() {
    let mut club = match_of_two();
    club.play(["Ann", "Bo"], "h8 h9");
    club.disconnect("Ann");
    club.disconnect("Bo");
    club.host.pass_seconds(60);
    assert_eq!(club.result(TOP), Some(GameResult::Won(Seat::Second)));
}

#[test]
fn a_latecomer_is_seated_on_joining_with_the_time_that_is_left() {
    let mut club = without(&["Ann"]);
    club.host.pass_seconds(20);
    club.join("Ann");
    club.play(["Ann", "Bo"], "h8 h9");
    assert_eq!(club.status("Ann").left_ms, Some([40_000, 60_000]));
}

#[test]
fn leaving_the_table_stops_no_clock_and_allows_no_other_game() {
    let mut club = match_of_two();
    let [ann, cy] = [club.id("Ann"), club.join("Cy")];
    club.host.leave(ann);
    club.host.pass_seconds(15);
    let challenge = |to: Opponent| ClientMessage::Challenge { to, terms: Terms::default() };
    assert_eq!(club.say("Ann", challenge(club.host.opponent(cy))), Err(Refusal::YouAreBusy));
    assert_eq!(club.say("Cy", challenge(club.host.opponent(ann))), Err(Refusal::PlayerBusy));
    club.sit("Ann", club.game_at(TOP));
    club.play(["Ann", "Bo"], "h8");
    assert_eq!(club.status("Bo").left_ms, Some([45_000, 60_000]));
}

#[test]
fn a_host_that_loses_its_network_charges_no_time_and_goes_on_when_it_is_back() {
    let mut club = match_of_two();
    club.play(["Ann", "Bo"], "h8");
    let set_cut_off = |club: &mut Club, is_cut_off: bool| {
        club.host.inject(FromNet::CutOff(is_cut_off));
        for name in ["Ann", "Bo"] {
            club.host.inject(FromNet::Silent(club.id(name), is_cut_off));
        }
    };
    set_cut_off(&mut club, true);
    club.host.pass_seconds(300);
    set_cut_off(&mut club, false);
    club.play(["Bo", "Ann"], "h9");
    assert_eq!(club.status("Ann").left_ms, Some([60_000; 2]));
}

#[test]
fn while_the_lobby_is_closed_no_flag_falls_and_no_round_begins() {
    let mut club = match_of_two();
    let close_for_a_while = |club: &mut Club| {
        club.host.command(HostCommand::StopListening);
        club.host.pass_seconds(300);
        club.open_lobby();
        club.join("Ann");
        club.join("Bo");
    };
    close_for_a_while(&mut club);
    club.play_round();
    assert_eq!(club.scores(), "Ann 1, Bo 0");
    close_for_a_while(&mut club);
    assert_eq!(club.event().phase(), Phase::Due);
    club.await_round();
    assert_eq!(club.status("Bo").left_ms, Some([60_000; 2]));
}
