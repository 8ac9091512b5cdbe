//! The layout of the sources: which modules may import which, and the window's limits.

use std::collections::BTreeSet;

use crate::import_graph::{ImportGraph, ROOT, SourceFile, read_sources, tokenize};

/// The window's features are built on these folders.
const GUI_FOUNDATIONS: [&str; 4] = ["app", "ui", "board", "session"];
const MAX_LOOSE_GUI_FILES: usize = 3;
const MAX_GUI_MUT_WORLDS: usize = 15;

/// `gui/mod.rs` is left out: it lists every plugin, and every plugin may use its system sets.
fn gui_graph() -> ImportGraph {
    ImportGraph::new("gui", &read_sources("gui")).without(ROOT)
}

#[track_caller]
fn assert_no_circle(graph: &ImportGraph) {
    if let Some(circle) = graph.find_circle() {
        panic!("these modules import each other in a circle:\n{}", graph.describe(&circle));
    }
}

#[test]
fn no_modules_of_the_host_import_each_other_in_a_circle() {
    let graph = ImportGraph::new("host", &read_sources("host"));
    assert!(graph.imports_of("referee").contains(&"outbox"), "the sources were not understood");
    assert_no_circle(&graph);
}

#[test]
fn no_folders_of_the_window_import_each_other_in_a_circle() {
    assert_no_circle(&gui_graph());
}

#[test]
fn the_foundations_of_the_window_import_no_feature() {
    let files = read_sources("gui");
    let folders: BTreeSet<&str> = files.iter().filter_map(SourceFile::folder).collect();
    let graph = gui_graph();
    for foundation in GUI_FOUNDATIONS {
        assert!(folders.contains(foundation), "src/gui/{foundation} is missing");
        for imported in graph.imports_of(foundation) {
            let is_allowed = GUI_FOUNDATIONS.contains(&imported) || !folders.contains(imported);
            assert!(is_allowed, "{}", graph.describe(&[foundation, imported]));
        }
    }
}

#[test]
fn the_window_has_few_files_outside_its_folders() {
    let files = read_sources("gui");
    let loose: Vec<&str> = files
        .iter()
        .filter(|file| file.folder().is_none())
        .map(|file| file.path.as_str())
        .collect();
    assert!(loose.len() <= MAX_LOOSE_GUI_FILES, "{loose:?}");
}

#[test]
fn the_window_seldom_takes_the_whole_world() {
    let mut uses: Vec<String> = Vec::new();
    for file in read_sources("gui") {
        for tokens in tokenize(&file.text).windows(3) {
            if tokens == ["&", "mut", "World"] {
                uses.push(file.path.clone());
            }
        }
    }
    assert!(uses.len() <= MAX_GUI_MUT_WORLDS, "{} uses of `&mut World`: {uses:#?}", uses.len());
}

/// A made-up tree in which `a` imports `b` and `b` imports `c`, with this as `c/inner.rs`.
fn made_up_graph(inner: &str) -> ImportGraph {
    let files = [
        ("mod.rs", "mod a; mod b; mod c; pub use a::Thing as Exported; fn shared() { a::run() }"),
        ("a/mod.rs", "use super::b::Other;"),
        ("b.rs", "use crate::{game::a, gui::{c::{self, inner}}};"),
        ("c/mod.rs", "pub mod inner; #[cfg(test)] mod checks;"),
        ("c/checks.rs", "use crate::gui::a;"),
        ("c/tests.rs", "use crate::gui::a;"),
        ("c/tests/more.rs", "use crate::gui::a;"),
        ("c/inner.rs", inner),
    ];
    let files = files.map(|(path, text)| SourceFile { path: path.into(), text: text.into() });
    ImportGraph::new("gui", &files)
}

#[test]
fn a_circle_is_found_however_its_last_import_is_written() {
    for inner in [
        "use crate::gui::a;",
        "use crate::{game::Board, gui::{c::X as Y, a::{self, Thing}}};",
        "use super::super::a::*;",
        "use super::{super::a::Thing, Sibling};",
        "use super::super::*;",
        "use crate::gui::Exported;",
        "use crate::gui; fn f() { gui::a::run() }",
        "fn f<'x>() { let quote = '\"'; for _ in crate::gui::a::all::<u8>() {} }",
        "mod deeper { use super::super::super::a; }",
        "#[cfg(test)] mod tests { fn f() {} } use super::super::a;",
    ] {
        assert_eq!(made_up_graph(inner).find_circle(), Some(vec!["a", "b", "c", "a"]), "{inner}");
    }
    let through_root = made_up_graph("use crate::gui::shared;");
    assert_eq!(through_root.find_circle(), Some(vec!["a", "b", "c", ROOT, "a"]));
}

#[test]
fn tests_comments_and_strings_make_no_circle() {
    for inner in [
        "use super::a;",
        "mod deeper { use super::super::a; }",
        "#[cfg(test)] mod tests { fn f() {} use crate::gui::a; }",
        "#[cfg(all(test, unix))] pub mod helpers { use crate::gui::a; }",
        "// crate::gui::a\n/* crate::gui::a */",
        r##"const TEXTS: [&str; 2] = ["\" crate::gui::a", r#"" crate::gui::a"#];"##,
        "pub(in crate::gui) fn f() {}",
    ] {
        assert_eq!(made_up_graph(inner).find_circle(), None, "{inner}");
    }
}
