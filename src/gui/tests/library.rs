//! The library's page and the games of a collection, driven through egui alone.

use std::sync::atomic::AtomicBool;

use bevy_egui::egui::{Event, Modifiers, accesskit::Role};
use egui_kittest::{Harness, kittest::Queryable};
use tengen_library::{Document, ImportOptions};
use tengen_records::{Collection, read_text};

use super::scene::{PHONE, Scene, click, downcast, sent};
use crate::gui::{
    records::{
        BulkCommand, FileCommand, ImportCommand, LibraryState, OpenRecord, Pane, RecordCommand,
        RecordSource, Records,
    },
    ui::{ConfirmDialog, Layout, Navigation, Screen},
};

/// Black's players are P0, P1 and so on.
fn collection(games: usize) -> Collection {
    let text: String = (0..games).map(|n| format!("(;GM[4]PB[P{n}]PW[Bo];B[hh])\n")).collect();
    read_text(&text).unwrap()
}

fn library_of(games: usize) -> Scene {
    let scene = Scene::on(Screen::Library);
    let records = collection(games).records;
    let handle = &scene.get::<LibraryState>().handle;
    let stop = AtomicBool::new(false);
    handle.with(|it| it.import_records(records, ImportOptions::default(), drop, &stop)).unwrap();
    scene
}

/// Lets the database answer whatever the page has asked.
fn settle(harness: &mut Harness<Scene>) {
    harness.run_steps(3);
    harness.state_mut().get_mut::<LibraryState>().fetch_now();
    harness.run_steps(3);
}

fn open(scene: Scene) -> Harness<'static, Scene> {
    let mut harness = scene.open();
    settle(&mut harness);
    harness
}

/// Runs the commands that were sent.
fn obey(harness: &mut Harness<Scene>) {
    harness.run_steps(3);
    harness.state_mut().run_pending();
    settle(harness);
}

#[test]
fn an_empty_library_offers_an_import() {
    let mut harness = open(Scene::on(Screen::Library));
    let commands = click::<ImportCommand>(&mut harness, "Import a collection…");
    assert_eq!(commands, [ImportCommand::ChooseFile]);
}

#[test]
fn the_preview_starts_at_the_newest_game_and_follows_the_pointer_and_the_order() {
    let mut harness = open(library_of(5));
    harness.get_by_label("P4 – Bo");
    harness.get_by_label_contains("P2, Bo").hover();
    settle(&mut harness);
    harness.get_by_label("P2 – Bo");
    harness.get_by_label("Black").click();
    settle(&mut harness);
    harness.get_by_label("P0 – Bo");
    harness.get_by_label_contains("P1, Bo").click();
    assert!(matches!(&sent(&mut harness)[..], [FileCommand::Open(RecordSource::Library(_))]));
}

#[test]
fn a_range_is_selected_with_shift_and_the_question_counts_it() {
    let mut harness = open(library_of(6));
    harness.get_all_by_label("Select this game").nth(1).unwrap().click();
    settle(&mut harness);
    harness.get_by_label_contains("P1, Bo").click_modifiers(Modifiers::SHIFT);
    settle(&mut harness);
    harness.get_by_label("4 of 6 selected");
    harness.state_mut().run(BulkCommand::AskToDeleteSelected);
    settle(&mut harness);
    harness.get_by_label("Delete 4 games?");
    let dialog = harness.state_mut().get_mut::<Navigation>().close::<ConfirmDialog>().unwrap();
    let answer: BulkCommand = downcast(dialog.into_command(0).unwrap());
    assert!(matches!(answer, BulkCommand::Delete(games) if games.len() == 4));
}

#[test]
fn all_that_match_are_selected_and_a_narrower_search_unticks_the_rest() {
    let mut harness = open(library_of(300));
    harness.get_by_label("Select all that match").click();
    obey(&mut harness);
    harness.get_by_label("300 of 300 selected");
    harness.get_all_by_role(Role::TextInput).next().unwrap().focus();
    harness.run_steps(3);
    harness.event(Event::Text("p29".into()));
    settle(&mut harness);
    harness.get_by_label("11 of 11 selected");
}

#[test]
fn on_a_phone_a_tap_brings_up_the_preview() {
    let mut scene = library_of(3);
    scene.app.insert_resource(Layout::of(PHONE, 1.0));
    let mut harness = open(scene);
    assert!(harness.query_by_label("P2 – Bo").is_none());
    harness.get_by_label_contains("P1, Bo").click();
    obey(&mut harness);
    harness.get_by_label("P1 – Bo");
    harness.get_by_label("Export…");
}

#[test]
fn a_collection_lists_only_the_games_in_view_and_offers_to_add_them_all() {
    let mut scene = Scene::on(Screen::Record);
    let records = scene.get_mut::<Records>();
    records.open = Some(OpenRecord::new(Document::of_collection(collection(5000), None, None)));
    records.tab = Pane::Games;
    let mut harness = scene.open();
    assert!(harness.get_all_by_label_contains(", Bo, ").count() < 40);
    harness.get_by_label_contains("2, P1, Bo").click();
    assert_eq!(sent::<RecordCommand>(&mut harness), [RecordCommand::Select(1)]);
    assert_eq!(click::<ImportCommand>(&mut harness, "Add them all"), [ImportCommand::AddOpenGames]);
}
