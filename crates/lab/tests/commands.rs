//! Runs the real program on miniature jobs.

#![allow(clippy::unwrap_used)]

use std::{fs, path::Path, process::Command};

/// Standard output, or standard error if it failed. The line is split at spaces.
fn lab(folder: &Path, line: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tengen-lab"));
    let output = command.current_dir(folder).args(line.split(' ')).output().unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok(out) } else { Err(error) }
}

fn score(report: &str) -> f64 {
    report.split('%').next().unwrap().rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn a_match_plays_each_opening_with_both_colours_and_saves_the_games() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("book"), "\u{feff}B2 c3, e9\r\n\r\nh8a1a2\r\n").unwrap();
    let report = lab(
        folder.path(),
        "match name=big level=1,name=small --games 4 --openings book --save games --jobs 1",
    );
    assert!(report.unwrap().starts_with("big against small: +4 =0 -0"));
    let saved = fs::read_to_string(folder.path().join("games")).unwrap();
    let games = saved.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let starts: Vec<String> =
        games.map(|game| format!("{} {}", game["black"], game["moves"][0])).collect();
    assert_eq!(starts, [r#""big" "b2""#, r#""small" "b2""#, r#""big" "h8""#, r#""small" "h8""#]);
}

#[test]
fn a_game_that_lasts_too_long_is_drawn() {
    let report = lab(Path::new("."), "match level=3 level=3 --games 4 --draw-after 8").unwrap();
    assert!(report.contains("+0 =4 -0"), "{report}");
}

#[test]
fn sprt_stops_early_either_way() {
    let here = Path::new(".");
    let run = |players| {
        lab(here, &format!("match {players} --games 100000 --nodes 500 --sprt 0,100")).unwrap()
    };
    assert!(run("level=8 level=2").contains("SPRT: accepted"));
    assert!(run("level=2 level=8").contains("SPRT: rejected"));
}

#[test]
fn bad_input_is_refused_with_its_place() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("book"), "h8\nh8h8\n").unwrap();
    let refusal = |line| lab(folder.path(), line).unwrap_err();
    assert!(
        refusal("match level=1 level=2 --openings book")
            .contains("book, line 2: Move 2: h8 is already taken")
    );
    assert!(refusal("match level=1 cmd=./missing").contains("cannot start ./missing"));
    assert!(refusal("match level=1 colour=red").contains("colour=red: there is no such setting"));
    assert!(refusal("match level=1 weights=book").contains("no pattern weights"));
    assert!(refusal("match level=1 net=book").contains("cannot use book: it is not a Tengen net"));
    assert!(refusal("tune --steps colour=3").contains("colour=3: there is no such number"));
    assert!(refusal("match level=1 level=2 --mix --openings book").contains("leave out --mix"));
    assert!(refusal("train . --out net").contains(". holds no .games files"));
    assert!(refusal("train . --out missing/net").contains("cannot write missing/net"));
    assert!(refusal("fit . --out missing/weights").contains("cannot write missing/weights"));
    assert!(refusal("train . --out net --rate nan").contains("--rate is a number"));
    assert!(refusal("train . --out net --hindsight 7").contains("--hindsight is a share"));
    fs::write(folder.path().join("cut.games"), "tengen-games 2\n\0\x0f\x09").unwrap();
    assert!(refusal("train . --out net").contains("cut.games is damaged"));
}

#[cfg(unix)]
#[test]
fn another_engine_is_spoken_to_in_its_coordinates_and_forfeits_by_an_illegal_move() {
    let folder = tempfile::tempdir().unwrap();
    let engine = "while read word rest; do case $word in
        START) echo OK;; ABOUT) echo name=x;; DONE|TURN) echo MESSAGE hm; echo 0,0;; END) exit;; esac; done";
    fs::write(folder.path().join("engine"), engine).unwrap();
    fs::write(folder.path().join("book"), "h8").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tengen-lab"));
    command.current_dir(folder.path()).args([
        "match",
        "level=3",
        "cmd=sh engine",
        "--games",
        "2",
        "--openings",
        "book",
    ]);
    let output = command.output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("2 forfeits"));
    assert!(String::from_utf8(output.stderr).unwrap().contains("a15 is already taken"));
}

#[cfg(unix)]
#[test]
fn speed_adds_up_the_nodes_that_another_engine_reports() {
    let folder = tempfile::tempdir().unwrap();
    let speed = |remark: &str| {
        let engine = format!(
            "while read word rest; do case $word in
            START) echo OK;; ABOUT) echo name=x;; DONE) echo >>asked; echo MESSAGE {remark}; echo 0,0;; END) exit;; esac; done"
        );
        fs::write(folder.path().join("engine"), engine).unwrap();
        lab(folder.path(), "speed --positions 8 --nodes 500 --beside cmd=sh\tengine,name=other")
    };
    let report = speed("Node 3K").unwrap();
    // A position whose game is over is left out.
    let asked = fs::read_to_string(folder.path().join("asked")).unwrap().lines().count();
    assert!(asked > 1 && report.contains(&format!("other: {} nodes", 3000 * asked)), "{report}");
    assert!(report.contains("net, portable"), "{report}");
    assert!(speed("hm").unwrap_err().contains("other reported no nodes"));
}

#[test]
fn weights_fitted_to_a_little_self_play_beat_the_classic_table() {
    let folder = tempfile::tempdir().unwrap();
    lab(folder.path(), "selfplay games --games 1500 --player net=none,nodes=400").unwrap();
    lab(folder.path(), "fit games --out weights --passes 16").unwrap();
    let report = lab(
        folder.path(),
        "match net=none,weights=weights net=none,weights=classic --games 100 --nodes 400",
    )
    .unwrap();
    assert!(score(&report) > 55.0, "{report}");
}

#[test]
fn a_miniature_round_makes_a_net_that_passes_the_gate_and_a_killed_run_redoes_only_what_is_missing()
{
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join("run").join(name);
    let improve = || {
        let player = "net=none,weights=classic,nodes=300";
        let settings = format!("--games 500 --player {player} --passes 6 --sprt 0,150 --jobs 1");
        lab(folder.path(), &format!("improve run {settings}")).unwrap()
    };
    let report = improve();
    assert!(report.contains("held out") && report.contains("round 1: accepted"), "{report}");
    let [net, shard] =
        ["best.net", "round-1/1-1-renju15.games"].map(|name| fs::read(at(name)).unwrap());
    assert_eq!(improve(), format!("{}\n", report.lines().last().unwrap()));

    let kept = || fs::metadata(at("round-1/1-0-freestyle15.games")).unwrap().modified().unwrap();
    let before = kept();
    for name in ["best.net", "round-1/trained.net", "round-1/1-1-renju15.games"] {
        fs::remove_file(at(name)).unwrap();
    }
    assert_eq!(improve(), report);
    assert_eq!(kept(), before);
    assert!(
        ["best.net", "round-1/1-1-renju15.games"].map(|name| fs::read(at(name)).unwrap())
            == [net, shard]
    );
}

#[test]
fn tuning_records_games_that_do_not_fill_a_shard() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("book"), "h8i9").unwrap();
    lab(folder.path(), "tune nodes=100 --games 2 --openings book --record games").unwrap();
    assert!(folder.path().join("games/0-tuning-0-freestyle15.games").exists());
}

#[test]
fn tuning_shows_which_step_matters_and_leaves_the_numbers_alone_at_a_rate_of_zero() {
    let line =
        "tune nodes=300,count_slope=0 --steps count_base=0,count_slope=40 --rate 0 --games 200";
    let report = lab(Path::new("."), line).unwrap();
    let slope = report.lines().find(|line| line.contains(" count_slope 0 ±40")).unwrap();
    assert!(slope.split_whitespace().next().unwrap().parse::<i32>().unwrap() > 60, "{report}");
    assert!(!report.contains(" count_base ") && report.contains(",count_slope=0,"), "{report}");
}

#[test]
fn a_mixed_match_records_games_to_train_on_and_a_second_one_adds_to_them() {
    let folder = tempfile::tempdir().unwrap();
    let record = |flags| {
        lab(folder.path(), &format!("match name=a name=b --nodes 100 --record games {flags}"))
            .unwrap()
    };
    record("--games 10 --mix");
    record("--games 50");
    for name in ["0-caro15", "0-freestyle20", "0-freestyle15", "1-freestyle15"] {
        assert!(folder.path().join(format!("games/0-match-{name}.games")).exists(), "{name}");
    }
    assert!(lab(folder.path(), "train games --out net --passes 1").unwrap().contains("held out"));
}

#[test]
fn the_net_beats_the_patterns_at_equal_nodes() {
    for rule in ["freestyle", "caro"] {
        let line = format!("match name=net net=none --games 60 --nodes 500 --rule {rule}");
        let report = lab(Path::new("."), &line).unwrap();
        assert!(score(&report) > 65.0, "{report}");
    }
}

#[test]
fn fresh_openings_differ_and_level_1_loses_most_of_them_to_the_longest_line() {
    let folder = tempfile::tempdir().unwrap();
    let book = lab(folder.path(), "openings --count 5 --rule renju").unwrap();
    assert_eq!(book.lines().collect::<std::collections::HashSet<_>>().len(), 5);
    fs::write(folder.path().join("book"), book).unwrap();
    let report =
        lab(folder.path(), "ladder --top 1 --games 200 --rule renju --openings book").unwrap();
    assert!(score(&report) < 50.0, "level 1 loses most games to the longest line: {report}");
}

#[test]
fn scripts_that_won_once_fail_afterwards() {
    let report = lab(Path::new("."), "learning --scripts 2").unwrap();
    assert!(report.starts_with("scripts that win: 2 of 2 before learning, 0 after"), "{report}");
    assert!(report.lines().all(|line| line.ends_with(" 0 after")), "{report}");
}

#[test]
fn the_comparison_gives_up_on_minimax_long_before_the_engine() {
    let table =
        lab(Path::new("."), "compare --positions 1 --depths 1,4 --most-nodes 50000").unwrap();
    let gives_up = |name| table.lines().find(|line| line.contains(name)).unwrap().contains('–');
    assert!(gives_up("Minimax") && !gives_up("+ pruning"), "{table}");
}

#[test]
#[ignore = "reads the corpus"]
fn every_win_by_fours_in_the_corpus_is_found_and_replayed() {
    let corpus = std::env::var("TENGEN_CORPUS").expect("TENGEN_CORPUS names the corpus folder");
    let report = lab(Path::new(&corpus), "puzzles puzzles/vcf.jsonl --time-ms 600000").unwrap();
    assert!(report.contains(", 0 with no win, 0 out of time"), "{report}");
}

#[test]
fn the_book_gets_even_positions_to_lay_under_swap2_and_taraguchi() {
    for (opening, start, stones) in
        [("swap2", "Renju/Swap2", 3), ("taraguchi10", "Renju/Taraguchi10", 5)]
    {
        let line = format!("book --rule renju --opening {opening} --positions 3 --nodes 9000");
        let book = lab(Path::new("."), &line).unwrap();
        assert_eq!(book.lines().count(), 3, "{book}");
        for words in book.lines().map(|line| line.split([' ', '=']).collect::<Vec<_>>()) {
            assert_eq!((words[0], words[1].matches(char::is_alphabetic).count()), (start, stones));
            assert!(words[3].parse::<i32>().unwrap().abs() <= 40, "{book}");
        }
    }
    assert!(lab(Path::new("."), "book --opening rif").unwrap_err().contains("no stones to lay"));
}

#[test]
fn seats_counts_every_game_and_every_choice() {
    let report =
        lab(Path::new("."), "seats --opening swap --rule caro --games 6 --nodes 200").unwrap();
    let counts = report.lines().filter_map(|line| line.strip_prefix("after stone 3, takes "));
    let count = |line: &str| line.rsplit(' ').next().unwrap().parse::<u32>().unwrap();
    assert_eq!(counts.map(count).sum::<u32>(), 6, "{report}");
    assert!(report.starts_with("the seat that opens: +"));
    assert!(
        lab(Path::new("."), "seats --opening rif --size 20").unwrap_err().contains("odd board")
    );
}

#[test]
fn level_one_loses_most_games_to_the_player_who_only_extends_a_line() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("centre.txt"), "h8").unwrap();
    let command = "match level=1 longest-line --games 200 --openings centre.txt";
    let report = lab(folder.path(), command).unwrap();
    let losses = report.split_whitespace().find_map(|word| word.strip_prefix('-')).unwrap();
    assert!(losses.trim_end_matches(',').parse::<u32>().unwrap() > 110, "{report}");
}
