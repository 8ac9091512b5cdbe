//! The library, the open record and their questions, driven through egui alone.

use std::{any::Any, fs, path::Path};

use bevy::prelude::*;
use bevy_egui::egui::{self, Event, Key, accesskit::Role};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};
use tengen_library::{Document, Edit, ImportOptions, ImportPreview, Library, Origin, Query};
use tengen_records::{Record, read_text};
use tengen_rules::Rule;
use tengen_text::Language;

use super::scene::{Scene, downcast, sent};
use crate::gui::{
    records::{
        FileCommand, FilePicked, FileRequest, ImportCommand, ImportPlan, OpenRecord, Pane,
        RecordCommand, RecordSource, Records, delete_dialog, unsaved_edits_dialog,
    },
    ui::{ChooseAnswer, Locale, Navigation, Screen},
};

impl Scene {
    fn with_file(text: &str) -> Scene {
        let path = Some(Path::new("club.sgf"));
        let document = Document::of_collection(read_text(text).unwrap(), path, None);
        let mut scene = Scene::on(Screen::Record);
        scene.get_mut::<Records>().open = Some(OpenRecord::new(document));
        scene
    }

    fn asking(mut self, dialog: impl Any + Send + Sync) -> Scene {
        self.get_mut::<Navigation>().open_dialog(dialog);
        self
    }
}

/// The bytes of all the text that was laid out and painted.
fn painted_bytes(harness: &Harness<Scene>) -> usize {
    let bytes = |clipped: &egui::epaint::ClippedShape| match &clipped.shape {
        egui::Shape::Text(text) => text.galley.text().len(),
        _ => 0,
    };
    harness.output().shapes.iter().map(bytes).sum()
}

#[test]
fn unsaved_edits_are_named_and_enter_saves_them() {
    let scene = Scene::with_file("(;GM[4]PB[Ann];B[hh])");
    let dialog = |scene: &Scene| {
        unsaved_edits_dialog(
            scene.get::<Records>().open.as_ref().unwrap(),
            RecordSource::EmptyBoard,
        )
    };
    let answers = |harness: &mut Harness<Scene>| -> Vec<FileCommand> {
        let chosen = sent::<ChooseAnswer>(harness).into_iter();
        chosen
            .map(|answer| downcast(dialog(harness.state()).into_command(answer.0).unwrap()))
            .collect()
    };
    let question = dialog(&scene);
    let mut harness = scene.asking(question).open();
    harness.get_by_label("Save your edits to club.sgf?");
    harness.key_press(Key::Enter);
    assert_eq!(answers(&mut harness), [FileCommand::SaveAndOpen(RecordSource::EmptyBoard)]);
    harness.get_by_label("Discard").click();
    assert_eq!(answers(&mut harness), [FileCommand::DiscardAndOpen(RecordSource::EmptyBoard)]);
}

#[test]
fn a_gomoku_game_is_named_by_its_rule_and_no_opening_before_it_is_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let mut library = Library::open(&folder.path().join("library.sqlite")).unwrap();
    let game =
        read_text("(;GM[4]PB[Ann]PW[Bo]DT[2024];B[hh];W[hg];B[ig])").unwrap().records.remove(0);
    library.keep(&Record { rule: Some(Rule::Standard), ..game }, None).unwrap();
    let game = library.search(&Query::default()).unwrap().games.remove(0);
    let harness = Scene::on(Screen::Library).asking(delete_dialog(&game, Language::English)).open();
    harness.get_by_label(&format!("Ann – Bo · 2024 · {}", Language::English.say(Rule::Standard)));
}

#[test]
fn an_import_shows_its_rule_and_lets_the_player_change_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.txt");
    fs::write(&path, "h8 h9").unwrap();
    let options = ImportOptions { rule: Rule::Renju, ..ImportOptions::default() };
    let preview = Some(Ok(ImportPreview::of(&path, options).unwrap()));
    let plan = ImportPlan { path, options, preview };
    let mut harness = Scene::on(Screen::Library).asking(plan).open();
    let toggled = harness.get_by_label("Renju").accesskit_node().toggled();
    assert_eq!(toggled, Some(egui::accesskit::Toggled::True));
    harness.get_by_label(&Language::English.say(Rule::Standard)).click();
    let changed = ImportOptions { rule: Rule::Standard, ..options };
    assert_eq!(sent::<ImportCommand>(&mut harness), [ImportCommand::Revise(changed)]);
}

#[test]
fn the_windows_own_file_dialog_speaks_the_players_language_and_gives_a_path() {
    let folder = tempfile::tempdir().unwrap();
    let start = folder.path().canonicalize().unwrap();
    let mut request = FileRequest::to_write(&Origin::New, "sgf", FilePicked);
    request.folder = Some(start);
    let mut scene = Scene::on(Screen::Library);
    scene.get_mut::<Locale>().flag = Some(Language::Russian);
    let mut harness = scene.asking(request).open();
    harness.get_by_label("Сохранить").click();
    assert!(matches!(&sent(&mut harness)[..], [FilePicked(path)] if path.ends_with("game.sgf")));
}

#[test]
fn the_encoding_is_named_to_read_a_file_again() {
    let mut scene = Scene::with_file("(;GM[4];B[hh])");
    scene.get_mut::<Records>().tab = Pane::File;
    let mut harness = scene.open();
    harness.get_by_role(Role::ComboBox).click();
    harness.run_steps(3);
    harness.get_by_label("GBK").click();
    let commands = sent(&mut harness);
    assert!(
        matches!(&commands[..], [FileCommand::Open(RecordSource::Reread(_, named))] if named.name() == "GBK")
    );
}

#[test]
fn little_of_a_huge_comment_or_name_is_laid_out_and_none_of_it_is_changed() {
    let huge = "word ".repeat(700_000);
    for tab in [Pane::Tree, Pane::Edit] {
        let mut scene = Scene::with_file(&format!("(;GM[4]PB[{huge}]N[{huge}]C[{huge}];B[hh])"));
        scene.get_mut::<Records>().tab = tab;
        let mut harness = scene.open();
        assert_eq!(sent::<RecordCommand>(&mut harness), []);
        assert!((1_000..20_000).contains(&painted_bytes(&harness)));
    }
}

#[test]
fn a_huge_paste_lands_in_the_part_on_show_without_being_laid_out() {
    let mut harness = Scene::with_file(&format!("(;GM[4]C[{}];B[hh])", "x".repeat(20_000))).open();
    harness.get_by_label("Next page").click();
    harness.run_steps(3);
    harness.get_by_role(Role::MultilineTextInput).focus();
    harness.run_steps(3);
    harness.event(Event::Text("y".repeat(1_000_000)));
    harness.step();
    assert!(painted_bytes(&harness) < 20_000);
    let commands = sent(&mut harness);
    let [RecordCommand::Edit(Edit::CommentPart(range, typed))] = &commands[..] else {
        panic!("no edit")
    };
    assert_eq!((range.clone(), typed.len()), (4_000..8_000, 1_004_000));
}
