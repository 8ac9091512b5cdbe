//! A tournament outlives its host, a full disk and an upgrade.

use std::fs;

use tengen::{host::AdminDbError, hosting::Admin, link::HostCommand, protocol::*};
use tengen_rules::Seat;
use tengen_tournament::{
    Actor, Attendance, EndReason, Fact as TournamentFact, GameResult, Phase, System,
};

use super::{
    Club, FILE, FIVE, HOST, ID, NAMES, TOP, board, following::follow_and_compare, friday, swiss,
};
use crate::{sample, storage::copy_as_played_today, test_host::place};

/// The log of an eventful Swiss, without its times. `between` comes after every step.
fn eventful_swiss(between: fn(Club) -> Club) -> Vec<(Actor, TournamentFact)> {
    let mut club = between(Club::entered(friday(swiss(3)), 0));
    for name in &NAMES[..5] {
        club.enter(name);
        club = between(club);
    }
    club.organise(TournamentAct::Start { rounds: None }).unwrap();
    for round in 1..=3 {
        club = between(club);
        club.await_round();
        for [first, second] in club.in_play() {
            club = between(club);
            club.play([&first, &second], "h8 h9");
            club = between(club);
            club.act(&first.max(second), Action::Resign).unwrap();
        }
        club = between(club);
        match round {
            1 => club.enter("Flo"),
            2 => club.attend("Bo", Attendance::SittingOut).unwrap(),
            _ => {}
        }
        club = between(club);
        club.organise(TournamentAct::SetResult(board(round, 1), GameResult::Drawn)).unwrap();
    }
    let event = between(club).event();
    assert_eq!(event.phase(), Phase::Over(EndReason::Completed));
    event.log().iter().map(|logged| (logged.by.clone(), logged.fact.clone())).collect()
}

/// Until the trigger `fail` is dropped.
fn fail_to_write(club: &Club, table: &str) {
    let raise = "BEGIN SELECT RAISE(FAIL, 'full'); END";
    club.sql(&format!("CREATE TRIGGER fail BEFORE INSERT ON {table} {raise}"));
}

/// The host dies with whatever the disk has not taken.
fn crash_and_mend_disk(club: Club) -> Club {
    let folder = club.crash();
    let connection = rusqlite::Connection::open(folder.path().join(FILE)).unwrap();
    connection.execute_batch("DROP TRIGGER fail").unwrap();
    let mut club = Club::in_folder(folder);
    for name in &NAMES[..4] {
        club.join(name);
    }
    club
}

#[test]
fn a_restart_after_every_step_gives_the_same_pairings_and_results() {
    assert_eq!(eventful_swiss(Club::restart_with_everybody), eventful_swiss(|club| club));
}

#[test]
fn a_round_is_stored_with_its_games_or_not_at_all_and_nobody_hears_of_half() {
    let expected = Club::playing(friday(swiss(3)), 4).in_play();
    for table in ["facts", "tournament_facts"] {
        let mut club = Club::entered(friday(swiss(3)), 4);
        club.organise(TournamentAct::Start { rounds: None }).unwrap();
        fail_to_write(&club, table);
        club.host.pass_seconds(10);
        assert!(club.host.session(club.id("Ann")).current_game.is_none());
        assert_eq!(club.summary("Ann").round, 0);

        let mut club = crash_and_mend_disk(club);
        assert!(club.host.session(club.id("Ann")).current_game.is_none());
        club.await_round();
        assert_eq!(club.in_play(), expected);
        club.play_round();
    }
}

#[test]
fn a_games_end_is_stored_with_its_result_or_not_at_all() {
    for table in ["facts", "tournament_facts"] {
        let mut club = Club::playing(friday(System::RoundRobin), 4);
        fail_to_write(&club, table);
        club.act("Ann", Action::Resign).unwrap();
        assert_eq!(club.outcome("Di"), None);

        let mut club = crash_and_mend_disk(club);
        club.play(["Ann", "Di"], FIVE);
        assert_eq!(club.result(TOP), Some(GameResult::Won(Seat::First)));
    }
}

#[test]
fn a_full_disk_stops_the_clocks_and_loses_nothing_once_it_has_room() {
    let mut club = Club::playing(friday(System::RoundRobin), 4);
    fail_to_write(&club, "facts");
    club.act("Ann", place("h8")).unwrap();
    club.host.pass_seconds(200);
    assert_eq!(club.attend("Bo", Attendance::Withdrawn), Err(Refusal::Paused));
    club.sql("DROP TRIGGER fail");
    club.host.settle();
    club.host.settle();
    club.play(["Di", "Ann"], "h9");
    assert_eq!((club.status("Ann").left_ms, club.in_play().len()), (Some([60_000; 2]), 2));
}

#[test]
fn a_game_goes_on_with_its_moves_and_its_added_time_once_both_are_back() {
    let mut club = Club::playing(friday(System::RoundRobin), 2);
    club.host.pass_seconds(7);
    club.play(["Ann", "Bo"], "h8");
    let add = TournamentAct::AddTime { board: TOP, seat: Some(Seat::Second), seconds: 30 };
    club.organise(add).unwrap();
    let mut club = club.restart();
    club.join("Bo");
    club.host.pass_seconds(40);
    assert_eq!(club.act("Bo", place("h9")), Err(Refusal::Paused));
    club.join("Ann");
    club.play(["Bo", "Ann"], "h9");
    assert_eq!(club.status("Ann").left_ms, Some([53_000, 90_000]));
}

#[test]
fn a_game_waits_a_minute_for_its_players_and_then_runs_whoever_is_there() {
    let mut club = Club::playing(friday(System::RoundRobin), 4).restart();
    club.join("Di");
    club.host.pass_seconds(115);
    assert_eq!(club.in_play().len(), 2);
    club.host.pass_seconds(10);
    assert_eq!(club.result(TOP), Some(GameResult::WonByForfeit(Seat::Second)));
    assert_eq!(club.result(board(1, 2)), Some(GameResult::DoubleForfeit));
}

#[test]
fn a_countdown_starts_afresh_and_leaves_time_to_come_back() {
    let mut club = Club::entered(friday(swiss(1)), 2);
    club.organise(TournamentAct::Start { rounds: None }).unwrap();
    club.host.pass_seconds(9);
    let mut club = club.restart_with_everybody();
    club.host.pass_seconds(29);
    assert_eq!(club.event().round(), 0);
    club.await_round();
}

#[test]
fn a_damaged_or_newer_log_is_left_as_it_is_and_its_games_go_on() {
    for damage in ["fact = '{\"at'", "version = 99"] {
        let mut club = Club::playing(friday(System::RoundRobin), 2);
        club.sql(&format!("UPDATE tournament_facts SET {damage} WHERE position = 1"));
        club = club.restart_with_everybody();
        assert!(club.host.session(club.id("Ann")).tournaments.list.is_empty());
        club.play(["Ann", "Bo"], FIVE);
        let created = club.ask(HOST, OrganiserAct::Create(friday(swiss(1))));
        assert_eq!(created, Ok(Organised::Created(TournamentId(2))));
        assert!(club.admin_db().tournament(ID).is_err());
    }
}

#[test]
fn a_board_whose_game_is_damaged_waits_for_the_organiser() {
    let club = Club::playing(friday(System::RoundRobin), 2);
    club.sql("UPDATE facts SET fact = '{' WHERE position = 0");
    let mut club = club.restart_with_everybody();
    club.host.pass_seconds(200);
    assert_eq!(club.result(TOP), None);
    club.organise(TournamentAct::SetResult(TOP, GameResult::Drawn)).unwrap();
    assert_eq!(club.event().phase(), Phase::Over(EndReason::Completed));
}

#[test]
fn a_tournament_that_is_no_longer_listed_can_still_be_followed() {
    let mut club = Club::new();
    for id in 1..=MAX_LISTED_TOURNAMENTS as u64 + 1 {
        club.ask(HOST, OrganiserAct::Create(friday(swiss(1)))).unwrap();
        club.ask(HOST, OrganiserAct::In(TournamentId(id), TournamentAct::End)).unwrap();
        club.host.pass_seconds(1);
    }
    let mut club = club.restart();
    let known = &club.host.session(club.id(HOST)).tournaments;
    assert_eq!((known.list.len(), known.summary(ID)), (MAX_LISTED_TOURNAMENTS, None));
    follow_and_compare(&mut club, HOST);
}

#[test]
fn every_older_database_takes_a_tournament_and_keeps_its_games() {
    for name in ["games-v1.sqlite", "games-v2.sqlite", "games-v3.sqlite"] {
        let folder = tempfile::tempdir().unwrap();
        copy_as_played_today(name, &folder.path().join(FILE));
        let mut club = Club::in_folder(folder);
        assert_eq!(club.admin_db().tournament(ID).err(), Some(AdminDbError::UnknownTournament(ID)));
        let old_games = club.admin_db().finished_games().unwrap();
        club.ask(HOST, OrganiserAct::Create(friday(System::RoundRobin))).unwrap();
        club.enter("Gus");
        club.enter("Hal");
        club.start();
        let mut club = club.restart_with_everybody();
        club.play(["Gus", "Hal"], FIVE);
        assert_eq!(club.scores(), "Gus 1, Hal 0", "{name}");
        let games = club.admin_db().finished_games().unwrap();
        assert_eq!(games, [old_games, vec![club.game_at(TOP)]].concat(), "{name}");
    }
}

/// In its second round, with a corrected result, added time and Bo as an organiser.
fn write_sample_of_version_4() {
    let mut club = Club::playing(friday(System::RoundRobin), 4);
    club.host.command(HostCommand::Admin(Admin::SetOrganiser("Bo".into(), true)));
    club.play_round();
    club.organise(TournamentAct::SetResult(board(1, 2), GameResult::Drawn)).unwrap();
    club.await_round();
    club.play(["Ann", "Bo"], "h8");
    club.organise(TournamentAct::AddTime { board: board(2, 2), seat: None, seconds: 30 }).unwrap();
    let _ = fs::remove_file(sample("games-v4.sqlite"));
    club.admin_db().back_up(&sample("games-v4.sqlite")).unwrap();
}

#[test]
fn the_sample_of_version_4_opens_in_mid_round_and_plays_to_its_end() {
    // Only for a version that has not been released.
    if std::env::var_os("TENGEN_REWRITE_SAMPLE").is_some() {
        write_sample_of_version_4();
    }
    let folder = tempfile::tempdir().unwrap();
    fs::copy(sample("games-v4.sqlite"), folder.path().join(FILE)).unwrap();
    let mut club = Club::in_folder(folder);
    let [_, bo, ..] = ["Ann", "Bo", "Cy", "Di"].map(|name| club.join(name));
    assert!(club.host.session(bo).tournaments.is_organiser);
    assert_eq!(
        (club.host.moves(bo).as_str(), club.status("Bo").left_ms),
        ("h8", Some([90_000; 2]))
    );
    club.act("Bo", Action::Resign).unwrap();
    club.play_round();
    club.await_round();
    club.play_round();
    assert_eq!(club.scores(), "Ann 3, Bo 1.5, Cy 1.5, Di 0");
}
