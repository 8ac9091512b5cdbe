//! Who may organise, what they may do to a name, and a server's owner at the command line.

use tengen::{
    client::{ClientEvent, TournamentEvent},
    hosting::{Admin, AdminAnswer, AdminReply},
    link::HostCommand,
    protocol::*,
};
use tengen_rules::Seat;
use tengen_tournament::{
    Actor, Attendance, Fact as TournamentFact, GameResult, Moderation, Notice,
    Refusal as TournamentRefusal, System,
};

use super::{Club, HOST, ID, TOP, answers, by_host, friday, messages, refused, swiss};
use crate::until;

fn set_role(club: &mut Club, name: &str, is_organiser: bool) {
    club.host.command(HostCommand::Admin(Admin::SetOrganiser(name.into(), is_organiser)));
}

fn has_role(club: &Club, name: &str) -> bool {
    club.host.session(club.id(name)).tournaments.is_organiser
}

fn moderate(name: &str, action: Moderation) -> OrganiserAct {
    OrganiserAct::Moderate(name.into(), action)
}

/// As a server's command does it.
fn order(club: &mut Club, command: Admin) -> AdminAnswer {
    let admin_db = club.admin_db();
    let order = admin_db.enqueue(&command).unwrap();
    let answer = until("the server has answered", || {
        club.host.step();
        admin_db.take_answer(order).unwrap()
    });
    club.host.settle();
    answer
}

#[test]
fn nobody_but_an_organiser_can_do_any_act() {
    let mut club = Club::playing(friday(swiss(3)), 4);
    club.join("Ed");
    let before = club.event();
    for name in ["Ann", "Ed"] {
        for act in messages::acts() {
            let answer = club.ask(name, act.clone());
            assert_eq!(answer, refused(TournamentRefusal::NotOrganiser), "{act:?}");
            club.host.pass_seconds(1);
        }
    }
    assert_eq!(club.attend("Ann", Attendance::Removed), refused(TournamentRefusal::NotOrganiser));
    assert_eq!(club.event(), before);
    assert!(club.host.dismissed.is_empty() && has_role(&club, HOST) && !has_role(&club, "Ann"));
}

#[test]
fn the_role_is_given_outlasts_a_restart_and_is_taken_away() {
    let mut club = Club::playing(friday(System::RoundRobin), 4);
    set_role(&mut club, "bo", true);
    assert!(has_role(&club, "Bo"));
    let mut club = club.restart_with_everybody();
    assert!(has_role(&club, "Bo"));
    let set = |result| OrganiserAct::In(ID, TournamentAct::SetResult(TOP, result));
    assert_eq!(club.ask("Bo", set(GameResult::Drawn)), Ok(Organised::Done));
    assert_eq!(club.notices("Di")[0].0, Actor::Organiser("Bo".into()));

    set_role(&mut club, "Bo", false);
    assert!(!has_role(&club, "Bo"));
    let answer = club.ask("Bo", set(GameResult::Won(Seat::First)));
    assert_eq!(answer, refused(TournamentRefusal::NotOrganiser));
}

#[test]
fn whoever_takes_a_released_name_gets_its_entry_and_not_its_role() {
    let mut club = Club::entered(friday(swiss(1)), 2);
    set_role(&mut club, "Bo", true);
    club.ask(HOST, moderate("Bo", Moderation::Release)).unwrap();
    let mut club = club.restart();
    club.host.identity = "2".repeat(64).try_into().unwrap();
    club.join("Bo");
    assert_eq!((has_role(&club, "Bo"), club.own("Bo").attendance), (false, Attendance::Playing));
}

#[test]
fn a_player_hears_who_has_kicked_them_before_they_go_and_may_come_back_to_their_game() {
    let mut club = Club::playing(friday(System::RoundRobin), 2);
    let bo = club.id("Bo");
    club.forget_events();
    club.ask(HOST, moderate("BO", Moderation::Kick)).unwrap();
    let heard = club.host.take_events(bo);
    let told = heard.iter().take_while(|it| !matches!(it, ClientEvent::SessionEnded(_)));
    let notice = ClientEvent::Tournament(TournamentEvent::Notice(TournamentNotice {
        tournament: ID,
        title: "Friday".into(),
        by: by_host(),
        notice: Notice::Moderated("Bo".into(), Moderation::Kick),
    }));
    assert_eq!(told.filter(|&event| *event == notice).count(), 1, "{heard:?}");
    assert_eq!(club.host.dismissed, [bo]);
    club.join("Bo");
    club.play(["Ann", "Bo"], "h8 h9");
}

#[test]
fn a_ban_is_logged_and_takes_the_player_out_whichever_way_it_is_given() {
    for is_from_desk in [true, false] {
        let mut club = Club::entered(friday(swiss(1)), 3);
        if is_from_desk {
            club.ask(HOST, moderate("Cy", Moderation::Ban)).unwrap();
        } else {
            let ban = Admin::Ban { target: "Cy".into(), with_address: false };
            club.host.command(HostCommand::Admin(ban));
        }
        assert_eq!(club.host.request_join("Cy", "", "127.0.0.1"), Err(Rejection::Banned));
        let event = club.event();
        let ban = TournamentFact::Moderated { name: "Cy".into(), action: Moderation::Ban };
        assert!(event.log().iter().any(|logged| logged.fact == ban && logged.by == by_host()));
        assert_eq!(event.entrants()[2].attendance, Attendance::Removed);
    }
}

#[test]
fn an_organiser_cannot_turn_on_the_host_another_organiser_or_an_address() {
    let mut club = Club::entered(friday(swiss(1)), 3);
    set_role(&mut club, "Ann", true);
    set_role(&mut club, "Bo", true);
    for action in [Moderation::Kick, Moderation::Ban, Moderation::Release] {
        for (name, refusal) in [
            (HOST, Refusal::ProtectedName),
            ("Bo", Refusal::ProtectedName),
            ("Nobody", Refusal::UnknownName),
            ("127.0.0.1", Refusal::UnknownName),
        ] {
            assert_eq!(club.ask("Ann", moderate(name, action)), Err(refusal), "{name}");
        }
    }
    assert!(club.host.dismissed.is_empty());
    assert_eq!(club.ask("Ann", moderate("Cy", Moderation::Kick)), Ok(Organised::Done));
}

#[test]
fn acts_that_arrive_together_are_answered_in_their_order() {
    let mut club = Club::entered(friday(swiss(1)), 2);
    let host = club.id(HOST);
    club.forget_events();
    let start = || TournamentAct::Start { rounds: None };
    for act in [start(), start(), TournamentAct::End] {
        club.host.send(host, ClientMessage::Organise(OrganiserAct::In(ID, act)));
    }
    club.host.settle();
    assert_eq!(
        answers(&club.host.take_events(host)),
        [Ok(Organised::Done), refused(TournamentRefusal::AlreadyStarted), Ok(Organised::Done)]
    );
}

#[test]
fn a_servers_commands_are_answered_and_logged_as_the_owners() {
    let mut club = Club::on_server(tempfile::tempdir().unwrap());
    let create = Admin::Organise(OrganiserAct::Create(friday(System::RoundRobin)));
    assert_eq!(order(&mut club, create), Ok(AdminReply::Organised(Organised::Created(ID))));
    let start = || Admin::Organise(OrganiserAct::In(ID, TournamentAct::Start { rounds: None }));
    assert_eq!(order(&mut club, start()), refused(TournamentRefusal::TooFewPlayers));
    club.enter("Ann");
    club.enter("Bo");
    assert_eq!(order(&mut club, start()), Ok(AdminReply::Organised(Organised::Done)));
    assert_eq!(club.notices("Ann"), [(Actor::Owner, Notice::Started(1))]);
    club.await_round();

    let Ok(AdminReply::Status(status)) = order(&mut club, Admin::Status) else { panic!() };
    assert_eq!(status.online, ["Ann", "Bo"]);
    assert_eq!(status.games[0].tournament.as_ref().map(|place| place.board), Some(TOP));
    assert_eq!((status.games.len(), status.tournaments[0].in_play), (1, 1));
}

#[test]
fn a_server_that_starts_drops_an_act_that_nobody_waits_for_and_obeys_a_ban() {
    let club = Club::entered(friday(swiss(1)), 2);
    let admin_db = club.admin_db();
    let folder = club.crash();
    admin_db.enqueue(&Admin::Organise(OrganiserAct::In(ID, TournamentAct::End))).unwrap();
    admin_db.enqueue(&Admin::Ban { target: "Bo".into(), with_address: false }).unwrap();
    let mut club = Club::on_server(folder);
    let Ok(AdminReply::Status(status)) = order(&mut club, Admin::Status) else { panic!() };
    assert_eq!((status.tournaments.len(), club.event().players_in()), (1, 1));
}
