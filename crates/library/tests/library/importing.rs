//! What an import assumes, and how another corrects it.

use std::{fs, path::Path};

use tengen_library::{GameScore, ImportOptions, ImportPreview, Library, Query, Summary};
use tengen_records::{Encoding, Format, Notes, UTF_8, save};
use tengen_rules::{Board, Color, Rule, Size};

use crate::games::*;

/// Black ends with six in a row, which wins in freestyle and loses in Renju.
const OVERLINE: &str = "h8 h9 i8 a1 j8 c1 l8 e1 m8 g1 k8";

fn import_under(library: &mut Library, path: &Path, rule: Rule) -> [usize; 3] {
    let imported = library.import(path, rule, |_, _| (), &false.into()).unwrap();
    [imported.added, imported.corrected, imported.duplicates]
}

fn only_game(library: &Library) -> Summary {
    let mut games = library.search(&Query::default()).unwrap().games;
    assert_eq!(games.len(), 1);
    games.remove(0)
}

#[test]
fn importing_again_corrects_the_rule_the_winner_the_opening_and_the_explorer_and_keeps_the_notes() {
    let (mut library, folder) = library();
    let path = folder.path().join("game.psq");
    save(&path, Format::Psq, &[record(OVERLINE)], UTF_8).unwrap();
    assert_eq!(import_under(&mut library, &path, Rule::Renju), [1, 0, 0]);
    let game = only_game(&library);
    assert_eq!((game.score, game.opening.is_some()), (GameScore::WhiteWins, true));
    let mut noted = library.get(game.id).unwrap();
    noted.tree.set_notes(noted.tree.root(), Notes { comment: "mine".into(), ..Notes::default() });
    library.update(game.id, &noted).unwrap();

    assert_eq!(import_under(&mut library, &path, Rule::Freestyle), [0, 1, 0]);
    let game = only_game(&library);
    assert_eq!(
        (game.rule, game.score, game.opening),
        (Rule::Freestyle, GameScore::BlackWins, None)
    );
    assert_eq!(library.get(game.id).unwrap().tree, noted.tree);
    let tally =
        |rule| library.explore(rule, &Board::new(Size::default()), Color::Black).unwrap().tally;
    assert_eq!((tally(Rule::Renju).total, tally(Rule::Freestyle).black_wins), (0, 1));
}

#[test]
fn a_rule_that_a_file_states_or_the_player_chose_is_not_corrected() {
    let (mut library, folder) = library();
    let path = folder.path().join("games.sgf");
    fs::write(&path, "(;GM[4];B[hh])").unwrap();
    import_under(&mut library, &path, Rule::Renju);
    let id = only_game(&library).id;
    library.update(id, &record("(;GM[4]RU[Caro];B[hh])")).unwrap();
    assert_eq!(import_under(&mut library, &path, Rule::Standard), [0, 0, 1]);
    assert_eq!(only_game(&library).rule, Rule::Caro);

    fs::write(&path, "(;GM[4];B[aa])(;GM[4]RU[Caro];B[aa])(;GM[4]RU[Standard];B[aa])").unwrap();
    assert_eq!(import_under(&mut library, &path, Rule::Renju), [2, 1, 0]);
    assert_eq!(import_under(&mut library, &path, Rule::Freestyle), [0, 0, 3]);
    let explored = library.explore(Rule::Renju, &Board::new(Size::default()), Color::Black);
    assert_eq!(explored.unwrap().tally.total, 0);
}

#[test]
fn a_lib_can_be_imported_under_another_rule_than_renju() {
    let (mut library, folder) = library();
    let path = folder.path().join("book.lib");
    save(&path, Format::Lib, &[record("h8 h9")], UTF_8).unwrap();
    assert!(ImportPreview::of(&path, ImportOptions::default()).unwrap().is_renju_by_custom);
    let options =
        ImportOptions { rule: Rule::Standard, overrides_rule: true, ..Default::default() };
    library.import_with(&path, options, |_, _| (), &false.into()).unwrap();
    assert_eq!(only_game(&library).rule, Rule::Standard);
}

#[test]
fn the_encoding_that_the_player_names_is_previewed_and_imported() {
    let (mut library, folder) = library();
    let path = folder.path().join("game.sgf");
    let encoding = Encoding::for_label(b"koi8-r");
    fs::write(&path, encoding.unwrap().encode("(;GM[4]PB[Ян]PW[Ия];B[hh])").0).unwrap();
    let options = ImportOptions { encoding, ..ImportOptions::default() };
    assert_eq!(ImportPreview::of(&path, options).unwrap().sample, "Ян Ия");
    library.import_with(&path, options, |_, _| (), &false.into()).unwrap();
    assert_eq!(only_game(&library).black, "Ян");
}

#[test]
fn importing_again_gives_a_psq_the_result_that_was_passed_over_and_keeps_the_notes() {
    let (mut library, folder) = library();
    let path = folder.path().join("game.psq");
    let without_result = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n10,6,90\nann\nbo\n-1\n";
    fs::write(&path, without_result).unwrap();
    import_under(&mut library, &path, Rule::Freestyle);
    let id = only_game(&library).id;
    let mut noted = library.get(id).unwrap();
    noted.tree.set_notes(noted.tree.root(), Notes { comment: "mine".into(), ..Notes::default() });
    library.update(id, &noted).unwrap();

    fs::write(&path, format!("{without_result}1,Cup\n")).unwrap();
    assert_eq!(import_under(&mut library, &path, Rule::Freestyle), [0, 1, 0]);
    assert_eq!(import_under(&mut library, &path, Rule::Freestyle), [0, 0, 1]);
    assert_eq!(only_game(&library).score, GameScore::BlackWins);
    let corrected = library.get(id).unwrap();
    assert_eq!(corrected.info.event, "Cup");
    assert_eq!(corrected.tree, noted.tree);
    let explored = library.explore(Rule::Freestyle, &Board::new(Size::default()), Color::Black);
    let tally = explored.unwrap().tally;
    assert_eq!((tally.total, tally.black_wins), (1, 1));
}

#[test]
fn importing_again_corrects_a_playok_game_whose_players_were_swapped() {
    let (mut library, folder) = library();
    let path = folder.path().join("game");
    let text = "[Black \"ann\"]\n[White \"bo\"]\n\n\
                1. h8 a1 2. h9 white 3. -- a3 4. h10 a5 5. -- h11 6. a7 h12 1-0\n";
    let swapped = text.replace("Black \"ann", "Black \"bo").replace("White \"bo", "White \"ann");
    fs::write(&path, swapped).unwrap();
    let options = ImportOptions { overrides_rule: true, ..ImportOptions::default() };
    library.import_with(&path, options, |_, _| (), &false.into()).unwrap();

    fs::write(&path, text).unwrap();
    assert_eq!(import_under(&mut library, &path, Rule::Freestyle), [0, 1, 0]);
    let game = only_game(&library);
    assert_eq!(game.black, "ann");
    assert_eq!((game.rule, game.score), (Rule::Standard, GameScore::BlackWins));
}
