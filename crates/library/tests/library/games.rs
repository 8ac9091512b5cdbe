//! Records and libraries for the other tests.

use std::{fs, path::Path, sync::atomic::AtomicBool};

use fastrand::Rng;
use tempfile::TempDir;
use tengen_library::{Document, Edit, Imported, Library};
use tengen_records::{Ending, GameResult, Info, Mark, NodeId, Record, read_text};
use tengen_rules::{Color, Move, Point, Rule, Size};

/// What the samples hold: every kind of node, in a variation or out of one.
pub const RICH: &str = "(;GM[4]SZ[15]RU[Renju]PB[Zoë]PW[林海]RE[B+R]DT[2024-05-17]EV[Open]C[start]
    ;B[hh](;W[ig]C[main];B[jf]LB[bb:x]TR[aa](;W[];B[];W[ao])(;AE[hh]AB[cc]PL[B];B[dd]))(;W[hg]))";

pub fn record(text: &str) -> Record {
    read_text(text).unwrap().records.remove(0)
}

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

pub fn play(document: &mut Document, node: NodeId, name: &str) -> NodeId {
    document.edit(node, Edit::Play(name.parse().unwrap())).unwrap()
}

pub fn library() -> (Library, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Library::open(&folder.path().join("library.sqlite")).unwrap(), folder)
}

pub fn import(library: &mut Library, folder: &Path, text: &str) -> Imported {
    let path = folder.join("collection");
    fs::write(&path, text).unwrap();
    library.import(&path, Rule::Renju, |_, _| (), &AtomicBool::new(false)).unwrap()
}

pub fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)).unwrap()
}

pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<String> = entries.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

/// Close to the centre, so that games often meet.
pub fn any_point(size: Size, rng: &mut Rng) -> Point {
    size.centre().shifted((rng.i32(-1..=1), rng.i32(-1..=1))).unwrap()
}

pub fn any_move(size: Size, rng: &mut Rng) -> Move {
    if rng.u8(..8) == 0 { Move::Pass } else { any_point(size, rng).into() }
}

pub fn any_result(rng: &mut Rng) -> Option<GameResult> {
    let [black, white] = Color::BOTH.map(|color| Some(GameResult::win(color, Ending::Resigned)));
    [None, black, white, Some(GameResult::DRAW)][rng.usize(..4)]
}

pub fn any_node(record: &Record, rng: &mut Rng) -> NodeId {
    let nodes: Vec<(NodeId, usize)> = record.tree.walk(record.tree.root()).collect();
    nodes[rng.usize(..nodes.len())].0
}

pub fn any_edit(size: Size, rng: &mut Rng) -> Edit {
    let color = Color::BOTH[rng.usize(..2)];
    match rng.u8(..14) {
        0 => Edit::Delete,
        1 | 2 => Edit::Promote,
        3 | 4 => Edit::Comment("棋\n\"".repeat(rng.usize(..3))),
        5 => Edit::ToggleMark(any_point(size, rng), Mark::Label(rng.u8(..2).to_string())),
        6 => Edit::SetUp(any_point(size, rng), rng.bool().then_some(color)),
        7 => [Edit::ToMove(color), Edit::Rule(Rule::ALL[rng.usize(..4)])][rng.usize(..2)].clone(),
        8 => Edit::Info(Box::new(Info { result: any_result(rng), ..Info::default() })),
        _ => Edit::Play(any_move(size, rng)),
    }
}

/// With variations, passes, set-ups and notes.
pub fn any_tree(size: Size, edits: usize, rng: &mut Rng) -> Record {
    let mut document = Document::new(Record { size, ..Record::default() }, None);
    for _ in 0..edits {
        let _ = document.edit(any_node(document.record(), rng), any_edit(size, rng));
    }
    document.record().clone()
}
