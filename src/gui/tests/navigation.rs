//! Where Back leads, and what lasts as long as a screen is in the stack.

use bevy::prelude::*;
use tengen_library::Document;
use tengen_records::read_text;
use tengen_rules::{Color, Outcome, Reason};

use super::{aid::solo, scene::Scene};
use crate::{
    gui::{
        records::{OpenRecord, RecordCommand, Records},
        session::{Client, Connection, Network},
        training::TrainingCommand,
        ui::{Navigate, Navigation, Screen},
    },
    protocol::Fact,
};

fn back(scene: &mut Scene) -> Screen {
    scene.run(Navigate::Back);
    scene.get::<Navigation>().screen()
}

#[test]
fn back_retraces_the_way_through_screens_and_panels() {
    let mut scene = Scene::on(Screen::Library);
    scene.run(Navigate::To(Screen::Record));
    scene.run(TrainingCommand::Lesson(0));
    scene.run(Navigate::ToggleSettings);
    let way: Vec<Screen> = (0..5).map(|_| back(&mut scene)).collect();
    assert_eq!(
        way,
        [Screen::Exercise, Screen::Record, Screen::Library, Screen::Menu, Screen::Menu]
    );
}

#[test]
fn a_finished_game_waits_beneath_its_review_and_a_live_one_is_left() {
    let won = Fact::Ended(Outcome::win(Color::Black, Reason::Resigned));
    for (facts, after_back) in [(vec![won], Screen::Game), (vec![], Screen::Menu)] {
        let mut scene = solo(&facts);
        scene.run(Navigate::To(Screen::Record));
        assert_eq!(scene.get::<Client>().current_game.is_some(), after_back == Screen::Game);
        assert_eq!(back(&mut scene), after_back);
        back(&mut scene);
        assert!(scene.get::<Client>().current_game.is_none());
    }
}

#[test]
fn the_connection_lasts_until_the_lobby_is_left() {
    let mut scene = Scene::online(Screen::Record);
    assert_eq!(back(&mut scene), Screen::Lobby);
    assert!(scene.get::<Connection>().is_online());
    assert_eq!(back(&mut scene), Screen::Menu);
    assert_eq!(scene.get::<Connection>().network, Network::Offline);
}

#[test]
fn playing_on_from_the_review_of_a_cut_off_game_starts_afresh() {
    let mut scene = solo(&[Fact::Ended(Outcome::win(Color::Black, Reason::Resigned))]);
    scene.get_mut::<Connection>().network = Network::CutOff;
    let document = Document::of_collection(read_text("(;GM[4];B[hh])").unwrap(), None, None);
    scene.get_mut::<Records>().open = Some(OpenRecord::new(document));
    scene.run(Navigate::To(Screen::Record));
    assert_eq!(scene.get::<Connection>().network, Network::CutOff);
    scene.run(RecordCommand::PlayOn);
    assert_eq!(scene.get::<Connection>().network, Network::Offline);
    assert!(scene.get::<Client>().current_game.is_none());
}

#[test]
fn a_join_goes_on_beneath_a_panel_and_ends_when_a_record_is_opened() {
    let mut scene = Scene::on(Screen::Join);
    scene.get_mut::<Connection>().network = Network::Joining;
    scene.run(Navigate::To(Screen::Join));
    scene.run(Navigate::ToggleSettings);
    assert_eq!(scene.get::<Connection>().network, Network::Joining);
    scene.run(Navigate::To(Screen::Record));
    assert_eq!(scene.get::<Connection>().network, Network::Offline);
    assert_eq!(back(&mut scene), Screen::Join);
}
