//! Other engines: their list, a game's set-up, and the card that follows a failure.

use egui_kittest::kittest::Queryable;
use tengen_gomocup::{EngineError, Fault, Program};
use tengen_rules::{Rules, Seat};

use super::scene::{Scene, click};
use crate::{
    gui::{
        engines::EngineCommand,
        session::{FromLink, SessionView},
        training::Stake,
        ui::{ChooseAnswer, Screen},
    },
    link::{EngineFailure, HostEvent, Recovery},
    profile::{OpponentKind, Settings},
    protocol::{Fact, GameId, HostMessage, Participant, Setup},
};

fn with_rapfi() -> Settings {
    let rapfi = Program { name: "Rapfi".into(), path: "/opt/rapfi".into(), arguments: Vec::new() };
    Settings { engines: vec![rapfi], opponent: OpponentKind::Engine, ..Settings::default() }
}

/// Rapfi is to answer the player's first stone.
fn game() -> Scene {
    let setup = Setup::new(Rules::default(), with_rapfi().setup().players);
    let log = vec![Fact::Started(setup), Fact::Placed("h8".parse().unwrap())];
    let seated = HostMessage::Seated { game: GameId(1), seats: vec![Seat::First], log };
    Scene::on(Screen::Game).hear(seated)
}

#[test]
fn new_game_leads_to_the_list_while_there_is_no_engine() {
    let mut scene = Scene::on(Screen::NewGame);
    scene.get_mut::<Settings>().opponent = OpponentKind::Engine;
    let sent = click::<EngineCommand>(&mut scene.open(), "Add an engine");
    assert_eq!(sent, [EngineCommand::OpenPanel]);
}

#[test]
fn an_engine_is_removed_after_a_question() {
    let mut scene = Scene::on(Screen::NewGame);
    *scene.get_mut::<Settings>() = with_rapfi();
    scene.run(EngineCommand::OpenPanel);
    let mut harness = scene.open();
    let command = click::<EngineCommand>(&mut harness, "Remove Rapfi").remove(0);
    let scene = harness.state_mut();
    scene.run(command);
    assert_eq!(scene.get::<Settings>().engines.len(), 1);
    scene.run(ChooseAnswer(0));
    assert!(scene.get::<Settings>().engines.is_empty());
}

#[test]
fn a_game_holds_only_the_engines_name_and_has_no_rating_at_stake() {
    let setup = with_rapfi().setup();
    assert!(matches!(&setup.players[1], Participant::Engine(engine) if engine.name == "Rapfi"));
    assert!(!serde_json::to_string(&setup).unwrap().contains("opt"));
    let stake = |session: SessionView| session.game().map(Stake::of);
    assert_eq!(game().app.world_mut().run_system_cached(stake).unwrap(), Some(None));
}

#[test]
fn a_failure_offers_ways_to_go_on_only_in_the_turn_that_it_happened() {
    for is_current in [true, false] {
        let mut scene = game();
        let now = |session: SessionView| session.game().unwrap().turn.revision;
        let world = scene.app.world_mut();
        let revision = world.run_system_cached(now).unwrap() + u32::from(!is_current);
        let error = EngineError { name: "Rapfi".into(), fault: Fault::Exited };
        let failure = EngineFailure { game: GameId(1), revision, error };
        world.trigger(FromLink(HostEvent::EngineFailed(failure)));
        let mut harness = scene.open();
        assert_eq!(harness.query_by_label("Try again").is_some(), is_current);
        if is_current {
            assert_eq!(click::<Recovery>(&mut harness, "Let Tengen play"), [Recovery::UseOwnAi]);
        }
    }
}
