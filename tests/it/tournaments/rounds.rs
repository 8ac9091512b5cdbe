//! Whole events, and the players who come and go in them.

use std::collections::BTreeSet;

use bevy::prelude::default;
use tengen::protocol::*;
use tengen_rules::{Color, Opening, Seat, Step};
use tengen_tournament::{
    Actor, Attendance, EndReason, GameResult, Notice, Phase, Refusal as TournamentRefusal, System,
};

use super::{Club, FIVE, HOST, ID, NAMES, TOP, board, friday, refused, swiss};

#[test]
fn a_round_starts_after_its_countdown_and_takes_each_player_to_their_board() {
    let mut club = Club::entered(friday(System::RoundRobin), 4);
    club.organise(TournamentAct::Start { rounds: None }).unwrap();
    let summary = club.summary("Di");
    assert_eq!((summary.phase, summary.starts_in_ms), (Phase::Due, Some(10_000)));
    club.host.pass_seconds(9);
    assert!(club.host.session(club.id("Di")).current_game.is_none());
    club.host.pass_seconds(1);
    for (number, players) in [(1, ["Ann", "Di"]), (2, ["Bo", "Cy"])] {
        let board = board(1, number);
        let game = club.game_at(board);
        let place =
            TournamentGame { tournament: ID, title: "Friday".into(), board, is_real_board: false };
        for (name, seat) in players.into_iter().zip(Seat::BOTH) {
            let current = club.host.session(club.id(name)).current_game.clone().unwrap();
            assert_eq!((current.id, current.seats), (game, vec![seat]));
            assert_eq!(club.log(name).tournament(), Some(&place));
            assert_eq!(club.own(name).assignment, Assignment::Game(board, game));
        }
    }
    let summary = club.summary(HOST);
    assert_eq!((summary.phase, summary.in_play, summary.starts_in_ms), (Phase::Playing, 2, None));
}

#[test]
fn a_swiss_of_seven_runs_to_its_end_by_itself_with_no_pair_twice_and_no_second_bye() {
    let mut club = Club::entered(friday(swiss(4)), 7);
    club.organise(TournamentAct::Start { rounds: None }).unwrap();
    club.forget_events();
    let mut pairs: BTreeSet<[String; 2]> = BTreeSet::new();
    let mut byes: BTreeSet<&str> = BTreeSet::new();
    for _ in 0..4 {
        club.await_round();
        for mut pair in club.in_play() {
            pair.sort();
            pairs.insert(pair);
        }
        for &name in &NAMES[..7] {
            if club.own(name).assignment == Assignment::Bye {
                byes.insert(name);
            }
        }
        club.play_round();
    }
    assert_eq!((pairs.len(), byes.len()), (12, 4));
    let standings = club.event().standings();
    assert_eq!(standings.iter().map(|line| line.points.to_f64()).sum::<f64>(), 16.0);
    assert!(club.scores().contains("Ann 4"), "{}", club.scores());
    for name in &NAMES[..7] {
        assert_eq!(club.summary(name).phase, Phase::Over(EndReason::Completed));
        assert_eq!(club.notices(name), [(Actor::Host, Notice::Ended(EndReason::Completed))]);
    }
}

#[test]
fn in_a_round_robin_everybody_meets_everybody_once_or_twice() {
    for (system, rounds, scores) in [
        (System::RoundRobin, 3, "Ann 3, Bo 2, Cy 1, Di 0"),
        (System::DoubleRoundRobin, 6, "Ann 6, Bo 4, Cy 2, Di 0"),
    ] {
        let mut club = Club::entered(friday(system), 4);
        club.organise(TournamentAct::Start { rounds: None }).unwrap();
        let mut games: BTreeSet<[String; 2]> = BTreeSet::new();
        for _ in 0..rounds {
            club.await_round();
            games.extend(club.in_play());
            club.play_round();
        }
        assert_eq!((games.len(), club.scores().as_str()), (2 * rounds, scores));
        assert_eq!(club.event().phase(), Phase::Over(EndReason::Completed));
    }
}

#[test]
fn a_five_and_an_agreed_draw_count_at_once() {
    let mut club = Club::playing(friday(System::RoundRobin), 4);
    club.play(["Ann", "Di"], FIVE);
    assert_eq!(club.scores(), "Ann 1, Di 0, Bo 0, Cy 0");
    club.act("Bo", Action::Offer(Offer::Draw)).unwrap();
    club.act("Cy", Action::Accept(Offer::Draw)).unwrap();
    assert_eq!(club.scores(), "Ann 1, Bo 0.5, Cy 0.5, Di 0");
}

#[test]
fn the_point_goes_to_the_winner_though_colours_were_swapped() {
    let mut setup = friday(System::RoundRobin);
    setup.terms.rules.opening = Opening::Swap2;
    let mut club = Club::playing(setup, 2);
    club.play(["Ann", "Ann"], "h8 h9 i8");
    club.act("Bo", Action::Take(Step::Choose(Color::Black))).unwrap();
    club.act("Ann", Action::Resign).unwrap();
    assert_eq!(club.outcome("Bo").unwrap().winner, Some(Color::Black));
    assert_eq!(club.result(TOP), Some(GameResult::Won(Seat::Second)));
}

#[test]
fn a_rated_game_shows_its_change_at_the_table_and_a_correction_leaves_the_ratings() {
    let mut setup = friday(System::RoundRobin);
    setup.terms.rated = true;
    let mut club = Club::playing(setup, 2);
    club.play(["Ann", "Bo"], FIVE);
    let ann = club.id("Ann");
    let ratings = club.host.session(ann).current_game.as_ref().unwrap().ratings;
    assert_eq!(ratings.map(|rating| rating.unwrap().change), [Some(162), Some(-162)]);
    club.organise(TournamentAct::SetResult(TOP, GameResult::Drawn)).unwrap();

    // The next tournament seeds her by that rating.
    club.ask(HOST, OrganiserAct::Create(friday(swiss(1)))).unwrap();
    club.say("Ann", ClientMessage::Attend(TournamentId(2), Attendance::Playing)).unwrap();
    let (_, next) = club.admin_db().tournament(TournamentId(2)).unwrap();
    assert_eq!(next.entrants()[0].rating, Some(1662));
}

#[test]
fn a_late_entrant_is_paired_from_the_next_round_with_no_points() {
    let mut club = Club::playing(friday(swiss(3)), 5);
    club.enter("Flo");
    assert_eq!(club.own("Flo").assignment, Assignment::Free);
    club.play_round();
    assert!(club.scores().contains("Flo 0"));
    club.await_round();
    assert_eq!(club.log("Flo").tournament().unwrap().board.round, 2);
    assert_eq!(club.in_play().len(), 3);
}

#[test]
fn whoever_enters_during_the_countdown_plays_that_round() {
    let mut club = Club::entered(friday(swiss(3)), 3);
    club.organise(TournamentAct::Start { rounds: None }).unwrap();
    club.host.pass_seconds(9);
    club.enter("Di");
    club.host.pass_seconds(1);
    assert_eq!(club.log("Di").tournament().unwrap().board.round, 1);
}

#[test]
fn a_round_robin_and_a_closed_swiss_refuse_a_late_entry() {
    let mut closed = friday(swiss(3));
    closed.settings.allows_late_entry = false;
    for setup in [friday(System::RoundRobin), closed] {
        let mut club = Club::playing(setup, 4);
        club.join("Ed");
        assert!(!club.summary("Ed").takes_entries);
        let answer = club.attend("Ed", Attendance::Playing);
        assert_eq!(answer, refused(TournamentRefusal::EntriesClosed));
    }
}

#[test]
fn sitting_out_scores_nothing_and_lasts_one_round() {
    let mut club = Club::entered(friday(swiss(3)), 5);
    club.attend("Ann", Attendance::SittingOut).unwrap();
    assert_eq!(club.own("Ann").attendance, Attendance::SittingOut);
    club.start();
    assert!(club.host.session(club.id("Ann")).current_game.is_none());
    assert_eq!(club.own("Ann").attendance, Attendance::Playing);
    club.play_round();
    assert!(club.scores().contains("Ann 0"));
    club.await_round();
    assert_ne!(club.own("Ann").assignment, Assignment::Free);
}

#[test]
fn a_player_who_withdraws_finishes_their_game_keeps_their_points_and_may_return() {
    let mut club = Club::playing(friday(swiss(4)), 8);
    club.attend("Ann", Attendance::Withdrawn).unwrap();
    assert_eq!(club.outcome("Ann"), None);
    club.play_round();
    club.await_round();
    assert_eq!(club.own("Ann").assignment, Assignment::Free);
    club.attend("Ann", Attendance::Playing).unwrap();
    club.play_round();
    assert!(club.scores().contains("Ann 1"));
    club.await_round();
    assert_eq!(club.log("Ann").tournament().unwrap().board.round, 3);
}

#[test]
fn a_withdrawal_from_a_round_robin_forfeits_each_game_with_no_wait() {
    let mut club = Club::playing(friday(System::RoundRobin), 4);
    club.play_round();
    club.attend("Ann", Attendance::Withdrawn).unwrap();
    club.await_round();
    assert_eq!(club.result(board(2, 2)), Some(GameResult::WonByForfeit(Seat::Second)));
    assert_eq!(club.in_play(), [["Di", "Cy"]]);
}

#[test]
fn an_event_that_cannot_go_on_ends_and_says_why() {
    for (leavers, reason) in [
        (&["Bo", "Di"][..], EndReason::NoLegalPairing),
        (&["Bo", "Cy", "Di"][..], EndReason::TooFewPlayers),
    ] {
        let mut club = Club::playing(friday(swiss(3)), 4);
        assert_eq!(club.in_play()[0], ["Ann", "Cy"]);
        for name in leavers {
            club.attend(name, Attendance::Withdrawn).unwrap();
        }
        club.play_round();
        club.forget_events();
        club.host.pass_seconds(10);
        assert_eq!(club.summary("Ann").phase, Phase::Over(reason));
        assert_eq!(club.notices("Ann"), [(Actor::Host, Notice::Ended(reason))]);
    }
}

#[test]
fn a_players_request_that_cannot_be_met_is_refused_with_the_reason() {
    let mut club = Club::entered(friday(swiss(1)), 2);
    club.join("Cy");
    let answer = club.attend("Cy", Attendance::SittingOut);
    assert_eq!(answer, refused(TournamentRefusal::NotEntered));
    let enter_second = ClientMessage::Attend(TournamentId(2), Attendance::Playing);
    assert_eq!(club.say("Ann", enter_second.clone()), Err(Refusal::TournamentGone));

    club.ask(HOST, OrganiserAct::Create(friday(swiss(1)))).unwrap();
    assert_eq!(club.say("Ann", enter_second.clone()), Err(Refusal::InAnotherTournament));
    club.attend("Ann", Attendance::Withdrawn).unwrap();
    club.say("Ann", enter_second).unwrap();
    assert_eq!(club.attend("Ann", Attendance::Playing), Err(Refusal::InAnotherTournament));
}

#[test]
fn a_round_adjourns_a_casual_game_or_aborts_it_and_nobody_loses_it() {
    let mut club = Club::entered(friday(System::RoundRobin), 2);
    let [cy, di] = ["Cy", "Di"].map(|name| club.join(name));
    club.host.pair(club.id("Ann"), cy, default());
    club.play(["Ann", "Cy"], "h8 h9");
    club.host.pair(club.id("Bo"), di, default());
    club.start();
    assert_eq!(club.outcome("Di").unwrap().reason, tengen_rules::Reason::Aborted);
    assert_eq!((club.outcome("Cy"), club.host.lobby(cy).adjourned.len()), (None, 1));
    club.play(["Ann", "Bo"], FIVE);
    assert_eq!(club.scores(), "Ann 1, Bo 0");
}

#[test]
fn the_host_plays_in_her_own_tournament_and_organises_from_her_seat() {
    let mut club = Club::entered(friday(System::RoundRobin), 1);
    club.attend(HOST, Attendance::Playing).unwrap();
    club.start();
    club.play(["Ann", HOST], "h8 h9");
    club.organise(TournamentAct::AddTime { board: TOP, seat: None, seconds: 5 }).unwrap();
    club.play(["Ann", HOST], "i8 i9");
    assert_eq!(club.status(HOST).left_ms, Some([65_000; 2]));
}
