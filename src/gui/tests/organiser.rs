//! The organiser's desk: the way from the form to the first round, its dialogs, and its limits.

use bevy::prelude::*;
use bevy_egui::egui::{self, accesskit::Role};
use egui_kittest::{Harness, kittest::Queryable};
use tengen_rules::Seat;
use tengen_tournament::{
    Actor, BoardId, Fact, GameResult, Moderation, PlayerId, Settings, System, Tournament,
};

use super::scene::{DESKTOP, PHONE, Scene, click, open, press, sent};
use crate::{
    client::{ClientEvent, Followed, TournamentEvent},
    gui::{
        online::PlayerCommand,
        organiser::{DeskCommand, Export},
        session::{Client, FromHost},
        tournament::ShownTournament,
        ui::{ChooseAnswer, Navigation, Screen},
    },
    protocol::{
        HostMessage, LobbyPage, Organised, OrganiserAct, PlayerInfo, RealBoardGame, Refusal, Terms,
        TournamentAct, TournamentId,
    },
};

const ID: TournamentId = TournamentId(1);
const BOARD: BoardId = BoardId { round: 1, number: 1 };

/// Runs the commands that have been sent.
fn obey(harness: &mut Harness<Scene>) {
    harness.run_steps(3);
    harness.state_mut().run_pending();
    harness.run_steps(4);
}

fn answer(harness: &mut Harness<Scene>, answer: Result<Organised, Refusal>) {
    let world = harness.state_mut().app.world_mut();
    world.trigger(FromHost(ClientEvent::Tournament(TournamentEvent::Organised(answer))));
    world.flush();
    harness.run_steps(4);
}

/// A four-round Swiss that waits for the organiser's word, with players named P1, P2 and so on.
fn entered(players: u16) -> Tournament {
    let settings = Settings::new("Friday", System::Swiss { rounds: Some(4) });
    let settings = Settings { is_automatic: false, ..settings };
    let mut tournament = Tournament::create(0, Actor::Owner, settings).unwrap();
    for number in 1..=players {
        let fact = Fact::Entered { name: format!("P{number}"), rating: None };
        tournament.record(0, Actor::Player, fact).unwrap();
    }
    tournament
}

/// In its one round, P1 opens against P2.
fn playing(on_real_board: bool) -> Tournament {
    let mut tournament = entered(2);
    if on_real_board {
        let fact = Fact::UsesRealBoard { player: PlayerId(0), is_on: true };
        tournament.record(0, Actor::Owner, fact).unwrap();
    }
    tournament.record(0, Actor::Owner, Fact::Started { rounds: 1 }).unwrap();
    let paired = tournament.next_round().unwrap().into_fact(|| 7);
    tournament.record(0, Actor::Host, paired).unwrap();
    tournament
}

fn desk(tournament: Tournament) -> Scene {
    let mut scene = Scene::online(Screen::Desk);
    scene.get_mut::<ShownTournament>().0 = Some(ID);
    let tournaments = &mut scene.get_mut::<Client>().tournaments;
    tournaments.is_organiser = true;
    tournaments.followed =
        Some(Followed { id: ID, terms: Terms::default(), tournament, is_loaded: true });
    scene
}

fn at_board(tournament: Tournament) -> Harness<'static, Scene> {
    let mut harness = open(desk(tournament), DESKTOP);
    harness.get_by_label_contains("1, P1, ").click();
    obey(&mut harness);
    harness
}

fn act(act: TournamentAct) -> [DeskCommand; 1] {
    [DeskCommand::act(ID, act)]
}

fn has_dialog(harness: &Harness<Scene>) -> bool {
    harness.state().get::<Navigation>().has_dialog()
}

#[test]
fn the_form_as_it_opens_creates_a_four_round_swiss_and_gives_way_to_its_desk() {
    let mut harness = open(Scene::online(Screen::NewTournament), PHONE);
    let button = harness.get_by_role_and_label(Role::Button, "Create the tournament").rect();
    assert!(button.right() <= PHONE.x && button.bottom() <= PHONE.y, "{button:?}");
    let commands = click::<DeskCommand>(&mut harness, "Create the tournament");
    let [DeskCommand::Act(OrganiserAct::Create(setup))] = &commands[..] else {
        panic!("{commands:?}")
    };
    assert_eq!(setup.settings, Settings::new("Club night", System::Swiss { rounds: Some(4) }));
    assert_eq!(setup.check(), Ok(()));

    answer(&mut harness, Ok(Organised::Created(ID)));
    let navigation = harness.state().get::<Navigation>();
    assert_eq!(navigation.screen(), Screen::Desk);
    assert!(!navigation.contains(Screen::NewTournament));
    assert_eq!(harness.state().get::<ShownTournament>().0, Some(ID));
}

#[test]
fn the_desk_starts_as_many_rounds_as_the_players_can_play() {
    for (players, label, rounds) in [(8, "Start 4 rounds", 4), (4, "Start 3 rounds", 3)] {
        let mut harness = open(desk(entered(players)), PHONE);
        let start = TournamentAct::Start { rounds: Some(rounds) };
        assert_eq!(click::<DeskCommand>(&mut harness, label), act(start));
        let says_why = harness.query_by_label_contains("without meeting twice").is_some();
        assert_eq!(says_why, rounds < 4);
    }
}

#[test]
fn a_countdown_can_be_held_and_a_held_round_called() {
    let mut tournament = entered(8);
    tournament.record(0, Actor::Owner, Fact::Started { rounds: 4 }).unwrap();
    let mut harness = open(desk(tournament.clone()), DESKTOP);
    let hold = TournamentAct::SetPace { is_automatic: false };
    assert_eq!(click::<DeskCommand>(&mut harness, "Hold the round"), act(hold));

    tournament.record(0, Actor::Owner, Fact::Paced { is_automatic: false }).unwrap();
    let mut harness = open(desk(tournament), DESKTOP);
    let call = TournamentAct::CallRound(1);
    assert_eq!(click::<DeskCommand>(&mut harness, "Start round 1"), act(call));
    press(&mut harness, "Log");
    assert!(harness.query_by_label_contains("Rounds now wait for the organiser").is_some());
}

#[test]
fn an_absent_player_forfeits_and_time_goes_to_the_chosen_clock() {
    let mut harness = at_board(playing(false));
    press(&mut harness, "P1 is absent");
    let forfeit = TournamentAct::SetResult(BOARD, GameResult::WonByForfeit(Seat::Second));
    assert_eq!(click::<DeskCommand>(&mut harness, "Save"), act(forfeit));
    press(&mut harness, "Clock");
    press(&mut harness, "P2");
    let time = TournamentAct::AddTime { board: BOARD, seat: Some(Seat::Second), seconds: 60 };
    assert_eq!(click::<DeskCommand>(&mut harness, "Add the time"), act(time));
}

#[test]
fn a_game_from_a_real_board_is_kept_in_its_dialog_until_the_host_takes_it() {
    let mut harness = at_board(playing(true));
    press(&mut harness, "P2 wins");
    harness.get_by_role(Role::TextInput).focus();
    harness.run_steps(2);
    harness.event(egui::Event::Text("h8 i9".into()));
    let moves = ["h8", "i9"].map(|text| text.parse().unwrap()).to_vec();
    let result = GameResult::Won(Seat::Second);
    let game = RealBoardGame { board: BOARD, result, black: Seat::First, moves };
    let entry = act(TournamentAct::EnterGame(game));
    assert_eq!(click::<DeskCommand>(&mut harness, "Save"), entry);

    harness.state_mut().run(entry[0].clone());
    answer(&mut harness, Err(Refusal::TournamentGone));
    assert!(harness.query_by_label("The host has no such tournament.").is_some());
    assert_eq!(click::<DeskCommand>(&mut harness, "Save"), entry);
    harness.state_mut().run(entry[0].clone());
    answer(&mut harness, Ok(Organised::Done));
    assert!(!has_dialog(&harness));
}

#[test]
fn a_player_is_marked_as_offline_only_if_they_are_needed_and_the_whole_lobby_is_known() {
    let lobby = |names: &[&str], online: u32| {
        let player =
            |name: &&str| PlayerInfo { name: (*name).into(), ratings: vec![], playing: None };
        let players = names.iter().map(player).collect();
        HostMessage::Lobby(LobbyPage { online, players, ..default() })
    };
    for (tournament, page, marked) in [
        (entered(2), lobby(&["Ann", "p1"], 2), 1),
        (playing(false), lobby(&["Ann", "p1"], 2), 1),
        (playing(false), lobby(&["Ann", "P1", "P2"], 3), 0),
        (playing(true), lobby(&["Ann"], 1), 0),
        (entered(2), lobby(&["Ann", "P1"], 50), 0),
        (entered(2), lobby(&[], 0), 0),
    ] {
        let harness = open(desk(tournament).hear(page), DESKTOP);
        for words in ["offline", "P2 · offline"] {
            assert_eq!(harness.query_all_by_label_contains(words).count(), marked, "{words}");
        }
    }
}

#[test]
fn the_end_is_asked_for_first() {
    let mut harness = open(desk(playing(false)), DESKTOP);
    press(&mut harness, "End the tournament");
    obey(&mut harness);
    assert!(has_dialog(&harness));
    assert_eq!(click::<ChooseAnswer>(&mut harness, "End it"), [ChooseAnswer(0)]);
}

#[test]
fn a_player_who_is_no_organiser_has_only_the_exports() {
    let mut scene = desk(entered(8));
    scene.get_mut::<Client>().tournaments.is_organiser = false;
    let mut harness = open(scene, PHONE);
    for label in ["Start 4 rounds", "End the tournament", "Players"] {
        assert!(harness.query_by_label(label).is_none(), "{label}");
    }
    assert_eq!(click::<Export>(&mut harness, "Standings as CSV"), [Export::Csv]);
}

#[test]
fn an_organiser_on_anothers_host_can_kick_but_not_give_the_role() {
    let mut scene = Scene::online(Screen::Lobby);
    scene.run(PlayerCommand::Show("Bo".into()));
    let mut harness = open(scene, DESKTOP);
    assert!(harness.query_by_label("Kick").is_none());
    harness.state_mut().get_mut::<Client>().tournaments.is_organiser = true;
    press(&mut harness, "Kick");
    let kick = PlayerCommand::Moderate("Bo".into(), Moderation::Kick);
    assert_eq!(sent::<PlayerCommand>(&mut harness), [kick]);
    assert!(harness.query_by_label("Organiser").is_none());
}
