//! The real window, driven by real clicks and keys and judged by its pixels.

use std::{collections::BTreeSet, fs, process::Command, thread, time::Duration};

use bevy::math::{Vec2, Vec3};
use tengen::{gui::Arrangement, profile::View};
use tengen_rules::{Point, Seat};

use crate::{
    desktop::{Desktop, Picture, projection, projection_in},
    programs::{Running, assert_fails_with},
    until,
};

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn a_solo_game_is_played_in_both_views_and_survives_a_kill() {
    let desktop = Desktop::new();
    let game = Running(desktop.game().spawn().unwrap());
    let [first, second] = ["e5", "l11"].map(|name| name.parse::<Point>().unwrap());
    let click_point = |view: View, point: Point| {
        desktop.click(projection(view).project(projection(view).locate(point)))
    };

    let play = desktop.wait_until("the menu shows", Picture::main_button);
    // The pointer leaves within the click's own frame.
    desktop.send(&format!(
        "mousemove {} {} sleep 0.3 click --delay 0 1 mousemove 600 3",
        play.x, play.y
    ));
    desktop.wait_for_moves(View::TwoD, 0);
    click_point(View::TwoD, first);
    assert_eq!(desktop.wait_for_moves(View::TwoD, 2)[0], first);

    desktop.send("search --name Tengen windowfocus --sync");
    // The pointer leaves the board, so that the other view shows no ghost stone.
    desktop.send("mousemove 600 3 sleep 0.3 key v");
    desktop.wait_for_moves(View::ThreeD, 2);
    // The stones come near their places before the camera has stopped.
    thread::sleep(Duration::from_secs(1));
    click_point(View::ThreeD, second);
    let moves = desktop.wait_for_moves(View::ThreeD, 4);
    assert_eq!(moves[2], second);

    drop(game);
    let _game = Running(desktop.game().spawn().unwrap());
    // Continue comes once the saves are read, and stands closer below Play than the other entries do.
    let play = desktop.wait_until("the menu offers to continue", |picture| {
        let differs =
            |&play: &Vec2| picture.at(play + 4.0 * Vec2::Y) != picture.at(play + 13.0 * Vec2::Y);
        picture.main_button().filter(differs)
    });
    // The window falls asleep under the pointer, and the press is slow.
    desktop.send(&format!(
        "mousemove {} {} sleep 3 mousedown 1 sleep 1 mouseup 1",
        play.x,
        play.y + 30.0
    ));
    assert_eq!(desktop.wait_for_moves(View::ThreeD, 4), moves);

    desktop.send("search --name Tengen windowfocus --sync key Tab n 2 Return");
    assert_eq!(desktop.wait_for_moves(View::ThreeD, 6)[4].to_string(), "n2");
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn swap2_and_taraguchi_are_played_by_clicks_against_the_ai() {
    for (flags, view, ours) in [
        ("--opening swap2 --rule standard --color white --view 3d", View::ThreeD, Seat::Second),
        ("--opening taraguchi10 --rule renju --color black", View::TwoD, Seat::First),
    ] {
        let desktop = Desktop::new();
        let _game = Running(
            desktop.game().args(["--solo", "--level", "5"]).args(flags.split(' ')).spawn().unwrap(),
        );
        let game = desktop.click_through_opening(view, ours);
        assert!(
            game.position().moves().len() >= 5
                && game.steps().iter().filter(|step| step.0 == ours).count() >= 2,
            "{game:?}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn a_record_is_walked_and_edited_and_its_file_changes_only_on_save_after_a_kill() {
    let desktop = Desktop::new();
    let (path, text) = (desktop.folder.path().join("game.sgf"), "(;GM[4]RU[Renju];B[hh];W[ig])");
    fs::write(&path, text).unwrap();
    let flat = projection_in(Arrangement::Study, View::TwoD);
    let shows = |stones: [&[&str]; 2]| {
        let expected = stones.map(|names| {
            names.iter().map(|name| name.parse().unwrap()).collect::<BTreeSet<Point>>()
        });
        desktop.wait_until(&format!("{stones:?} show"), |picture| {
            (picture.stones(&flat) == expected).then_some(())
        });
    };
    let game = Running(desktop.game().arg(&path).spawn().unwrap());
    desktop.wait_until("the next move is marked", |picture| {
        (picture.at(flat.project(Vec3::new(0.1, 0.1, 0.0)))[0] < 60
            && picture.at(flat.project(Vec3::new(1.25, 0.25, 0.0)))[0] > 180)
            .then_some(())
    });
    desktop.send("search --name Tengen windowfocus --sync key End");
    shows([&["h8"], &["i9"]]);
    desktop.click(flat.project(flat.locate("c3".parse().unwrap())));
    shows([&["h8", "c3"], &["i9"]]);
    drop(game);
    assert_eq!(fs::read_to_string(&path).unwrap(), text);

    let _game = Running(desktop.game().spawn().unwrap());
    // The record with unsaved edits stands right below Play.
    desktop.wait_until("the record is offered", |picture| {
        let below = picture.main_button()? + Vec2::Y * 18.0;
        (picture.at(below) != picture.at(below + Vec2::X * 16.0)).then(|| desktop.click(below))
    });
    desktop.wait_until("the record opens", |picture| picture.main_button().is_none().then_some(()));
    desktop.send(
        "search --name Tengen windowfocus --sync keydown ctrl sleep 0.5 key s sleep 0.5 keyup ctrl",
    );
    until("the file is saved", || {
        fs::read_to_string(&path).unwrap().contains("B[cm]").then_some(())
    });
    assert_eq!(fs::read_to_string(path.with_extension("sgf.backup-1")).unwrap(), text);
}

#[test]
#[ignore = "needs Xvfb"]
fn no_display_and_no_graphics_each_get_a_sentence_and_a_desktop_gets_it_in_a_box() {
    let desktop = Desktop::new();
    let (zenity, shown) =
        (desktop.folder.path().join("zenity"), desktop.folder.path().join("shown"));
    fs::write(&zenity, format!("#!/bin/sh\necho \"$@\" > '{}'\n", shown.display())).unwrap();
    assert!(Command::new("chmod").arg("+x").arg(zenity).status().unwrap().success());
    let run = |game: &mut Command| game.env("PATH", desktop.folder.path()).output().unwrap();

    assert_fails_with(&run(desktop.game().env_remove("DISPLAY")), "There is no display");
    assert_fails_with(&run(desktop.game().arg("--name=")), "The name is empty");
    assert!(!shown.exists());
    let none = desktop.folder.path().join("missing.json");
    let output = run(desktop.game().env("VK_ICD_FILENAMES", &none).env("VK_DRIVER_FILES", &none));
    assert_fails_with(&output, "No usable graphics");
    assert!(fs::read_to_string(shown).unwrap().contains("No usable graphics"));
}
