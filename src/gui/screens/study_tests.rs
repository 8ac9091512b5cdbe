//! The library, the open record and their questions, driven through egui alone.

use std::{fs, path::Path};

use bevy_egui::egui::{self, Event, Key, accesskit::Role};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};
use tengen_library::{Document, Edit, ImportOptions, ImportPreview, Library, Query};
use tengen_records::{Record, read_text};
use tengen_rules::Rule;
use tengen_text::Language;

use super::Page;
use crate::{
    client::Session,
    gui::{
        coach::Coach,
        desk::{Desk, Drafts, Intent, Screen},
        study::{Doubt, FileRequest, ImportPlan, Open, Source, Study, StudyTab, Wish},
        theme::{self, Palette},
    },
    profile::Settings,
};

#[derive(Default)]
struct Scene {
    study: Study,
    drafts: Drafts,
    language: Option<Language>,
    intents: Vec<Intent>,
    is_dressed: bool,
}

impl Scene {
    fn with_file(text: &str) -> Scene {
        let path = Some(Path::new("club.sgf"));
        let document = Document::of_collection(read_text(text).unwrap(), path, None);
        let mut scene = Scene::default();
        scene.study.open = Some(Open::new(document));
        scene
    }

    fn asking(mut self, doubt: Doubt) -> Scene {
        self.study.query = Some(doubt);
        self
    }

    fn open(self) -> Harness<'static, Scene> {
        let mut harness =
            Harness::builder().with_size([800.0, 900.0]).build_ui_state(Scene::show, self);
        harness.run_steps(4);
        harness
    }

    fn show(ui: &mut egui::Ui, scene: &mut Scene) {
        // Fonts take effect in the frame after they are set.
        if !std::mem::replace(&mut scene.is_dressed, true) {
            return theme::apply(ui.ctx());
        }
        let (desk, session, coach) = (Desk::default(), Session::default(), Coach::default());
        let mut settings = Settings::default();
        let mut page = Page {
            language: scene.language.unwrap_or(Language::English),
            colors: Palette::of(settings.theme),
            scale: 100,
            position: None,
            desk: &desk,
            session: &session,
            study: &scene.study,
            coach: &coach,
            notices: &[],
            game: None,
            settings: &mut settings,
            drafts: &mut scene.drafts,
            next_change: None,
            intents: Vec::new(),
        };
        page.show(ui, Screen::Study);
        scene.intents.extend(page.intents);
    }
}

fn wishes(harness: &mut Harness<Scene>) -> Vec<Wish> {
    harness.run_steps(3);
    let intents = std::mem::take(&mut harness.state_mut().intents);
    let wish = |intent: Intent| if let Intent::Study(wish) = intent { Some(wish) } else { None };
    intents.into_iter().filter_map(wish).collect()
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
    let doubt = Doubt::Discard(Source::EmptyBoard);
    let mut harness = Scene::with_file("(;GM[4]PB[Ann];B[hh])").asking(doubt).open();
    harness.get_by_label("Save your edits to club.sgf?");
    harness.key_press(Key::Enter);
    assert_eq!(wishes(&mut harness), [Wish::SaveFirst]);
    harness.get_by_label("Discard").click();
    assert_eq!(wishes(&mut harness), [Wish::Answer(true)]);
}

#[test]
fn a_gomoku_game_is_named_by_its_rule_and_no_opening_before_it_is_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let mut library = Library::open(&folder.path().join("library.sqlite")).unwrap();
    let game =
        read_text("(;GM[4]PB[Ann]PW[Bo]DT[2024];B[hh];W[hg];B[ig])").unwrap().records.remove(0);
    library.keep(&Record { rule: Some(Rule::Standard), ..game }, None).unwrap();
    let game = library.search(&Query::default()).unwrap().games.remove(0);
    let harness = Scene::default().asking(Doubt::Delete(Box::new(game))).open();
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
    let mut harness = Scene::default().asking(Doubt::Import(Box::new(plan))).open();
    let toggled = harness.get_by_label("Renju").accesskit_node().toggled();
    assert_eq!(toggled, Some(egui::accesskit::Toggled::True));
    harness.get_by_label(&Language::English.say(Rule::Standard)).click();
    let changed = ImportOptions { rule: Rule::Standard, ..options };
    assert_eq!(wishes(&mut harness), [Wish::PlanImport(changed)]);
}

#[test]
fn the_windows_own_file_dialog_speaks_the_players_language_and_gives_a_path() {
    let folder = tempfile::tempdir().unwrap();
    let start = folder.path().canonicalize().unwrap();
    let request = FileRequest { id: 1, folder: Some(start), name: Some("game.sgf".into()) };
    let scene = Scene { language: Some(Language::Russian), ..Scene::default() };
    let mut harness = scene.asking(Doubt::File(request)).open();
    harness.get_by_label("Сохранить").click();
    assert!(matches!(&wishes(&mut harness)[..], [Wish::Pick(path)] if path.ends_with("game.sgf")));
}

#[test]
fn the_encoding_is_named_to_read_a_file_again() {
    let mut scene = Scene::with_file("(;GM[4];B[hh])");
    scene.drafts.study_tab = StudyTab::File;
    let mut harness = scene.open();
    harness.get_by_role(Role::ComboBox).click();
    harness.run_steps(3);
    harness.get_by_label("GBK").click();
    let wished = wishes(&mut harness);
    assert!(matches!(&wished[..], [Wish::Open(Source::Reread(_, named))] if named.name() == "GBK"));
}

#[test]
fn little_of_a_huge_comment_or_name_is_laid_out_and_none_of_it_is_changed() {
    let huge = "word ".repeat(700_000);
    for tab in [StudyTab::Moves, StudyTab::Edit] {
        let mut scene = Scene::with_file(&format!("(;GM[4]PB[{huge}]N[{huge}]C[{huge}];B[hh])"));
        scene.drafts.study_tab = tab;
        let mut harness = scene.open();
        assert_eq!(wishes(&mut harness), []);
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
    let wished = wishes(&mut harness);
    let [Wish::Edit(Edit::CommentPart(range, typed))] = &wished[..] else { panic!("no edit") };
    assert_eq!((range.clone(), typed.len()), (4_000..8_000, 1_004_000));
}
