//! Talks to the real engine, as a manager would.

#![allow(clippy::unwrap_used)]

use std::{
    collections::HashSet,
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

struct Brain {
    child: Child,
    output: BufReader<ChildStdout>,
    chatter: Vec<String>,
}

impl Brain {
    fn new() -> Brain {
        let mut program = Command::new(env!("CARGO_BIN_EXE_pbrain-tengen"));
        let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut brain = Brain { child, output, chatter: Vec::new() };
        brain.send("INFO timeout_turn 600000|INFO max_node 3000|INFO max_memory 40000000");
        brain
    }

    fn started() -> Brain {
        let mut brain = Brain::new();
        assert_eq!(brain.ask("START 15"), "OK");
        brain
    }

    /// A `|` separates the lines.
    fn send(&mut self, lines: &str) {
        write!(self.child.stdin.as_mut().unwrap(), "{}\r\n", lines.replace('|', "\r\n")).unwrap();
    }

    fn ask(&mut self, lines: &str) -> String {
        self.send(lines);
        self.answer()
    }

    /// For a command that is answered by messages alone.
    fn messages(&mut self, lines: &str) -> Vec<String> {
        self.chatter.clear();
        let next = self.ask(&format!("{lines}|ABOUT"));
        assert!(next.starts_with("name="), "{next}");
        std::mem::take(&mut self.chatter)
    }

    fn answer(&mut self) -> String {
        loop {
            let line = (&mut self.output).lines().next().unwrap().unwrap();
            match line.strip_prefix("MESSAGE ") {
                Some(message) => self.chatter.push(message.to_owned()),
                None => return line,
            }
        }
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn is_move(answer: &str) -> bool {
    answer.split_once(',').is_some_and(|(x, y)| x.parse::<u8>().is_ok() && y.parse::<u8>().is_ok())
}

/// The opponent's four along row 2, open only at 9,2, in no order of play.
const FOUR: &str = "BOARD|5,2,2|6,2,2|7,2,2|8,2,2|4,2,1|0,9,1|14,9,1|DONE";

#[test]
fn it_plays_takes_back_and_restarts() {
    let mut brain = Brain::new();
    assert!(brain.ask("ABOUT").starts_with("name=\"Tengen\", version="));
    assert_eq!(brain.ask("START 20"), "OK");
    assert_eq!(brain.ask(FOUR), "9,2");
    assert_eq!(brain.ask("TAKEBACK 9,2"), "OK");
    assert_eq!(brain.ask("PLAY 19,19"), "19,19");
    assert_eq!(brain.ask("TURN 9,2"), "ERROR the game is over");
    assert_eq!(brain.ask("RESTART"), "OK");
    assert!(is_move(&brain.ask("turn 9,2")));
    assert_eq!(brain.ask("RECTSTART 15,15"), "OK");
    assert_eq!(brain.ask("BEGIN"), "7,7");
}

#[test]
fn the_rule_decides_whether_six_win() {
    let six =
        "BOARD|1,1,1|2,1,1|3,1,1|5,1,1|6,1,1|5,9,2|6,9,2|7,9,2|8,9,2|4,9,1|14,14,2|0,14,2|DONE";
    let mut brain = Brain::started();
    for (rule, expected) in [(0, "4,1"), (1, "9,9"), (4, "9,9")] {
        assert_eq!(brain.ask(&format!("INFO rule {rule}|{six}")), expected, "rule {rule}");
    }
}

#[test]
fn under_rule_9_a_five_between_two_stones_is_no_win() {
    let capped = "BOARD|1,1,1|2,1,1|3,1,1|4,1,1|0,1,2|6,1,2|0,9,2|1,9,2|2,9,2|3,9,2|DONE";
    let mut brain = Brain::started();
    assert_eq!(brain.ask(&format!("INFO rule 1|{capped}")), "5,1");
    assert_eq!(brain.ask(&format!("INFO rule 9|{capped}")), "4,9");
}

#[test]
fn a_bad_line_gets_one_error_and_the_engine_goes_on() {
    let mut brain = Brain::new();
    assert!(brain.ask("BEGIN").contains("send START"));
    assert_eq!(brain.ask("START 15"), "OK");
    for (lines, start) in [
        ("START 99", "ERROR a board has 9 to 22"),
        ("RECTSTART 15,20", "ERROR the board must be square"),
        ("TURN 15,0", "ERROR 15,0 is off"),
        ("TURN 0,-2147483648", "ERROR 0,-2147483648 is off"),
        ("TURN h8", "ERROR expected a point"),
        ("TAKEBACK 3,3", "ERROR there is no stone"),
        ("BOARD|1,1,1|1,1,2|DONE", "ERROR 1,1 is already taken"),
        ("BOARD|1,1,1|what|2,2,2|DONE", "ERROR expected a stone"),
        ("INFO max_depth deep|INFO mood good|BEGIN", "ERROR expected a number in INFO"),
        ("INFO rule 3|BEGIN|INFO rule 0", "ERROR rule 3"),
        ("DANCE \u{1b}[2J", "UNKNOWN"),
        (&"7".repeat(100_000), "ERROR the line is longer"),
        ("yxblockpath|1,1|2,2|done", "UNKNOWN"),
        ("yxhashdump|/some/START file", "UNKNOWN"),
        ("TURN -1,-1", "ERROR -1,-1 is off"),
        ("yxbalanceone even", "ERROR expected a score"),
        ("yxswap2step2", "ERROR yxswap2step2 needs"),
        ("yxsoosorvstep2|0,0|7,8|9,9|done", "ERROR this step of Soosyrv"),
        ("yxsoosorvstep3|7,7|7,8|done", "ERROR this step of Soosyrv"),
        ("yxsoosorvstep4|7,7|7,8|9,9|6,6|done", "ERROR expected the number"),
        ("yxsoosorvstep5 9|7,7|7,8|9,9|6,6|done", "ERROR this step of Soosyrv"),
        ("yxsoosorvstep6|7,7|7,8|9,9|6,6|done", "ERROR this step of Soosyrv"),
        ("yxsoosorvstep6|7,7|7,8|9,9|6,6|7,7|done", "ERROR this step of Soosyrv"),
    ] {
        let answer = brain.ask(lines);
        assert!(answer.starts_with(start), "{answer}");
        assert_eq!(brain.ask("RESTART"), "OK", "after {answer}");
    }
    assert!(brain.ask("BOARD|1,1,1|RESTART").starts_with("ERROR expected DONE"));
    assert_eq!(brain.answer(), "OK");
    assert_eq!(brain.ask(FOUR), "9,2");
}

#[test]
fn it_answers_with_no_time_or_memory_to_speak_of() {
    let mut brain = Brain::started();
    for info in
        ["timeout_turn 0", "time_left -5", "max_memory 1", "thread_num 99999999999999999999"]
    {
        assert_eq!(brain.ask(&format!("INFO {info}|{FOUR}")), "9,2");
    }
}

#[test]
fn yixin_board_is_told_of_fouls_and_of_several_moves() {
    let mut brain = Brain::new();
    assert_eq!(brain.ask("yxshowinfo|INFO rule 2|START 15 15"), "OK");
    assert_eq!(brain.chatter, ["INFO MAX_THREAD_NUM 64", "INFO MAX_HASH_SIZE 22"]);
    assert_eq!(brain.ask("yxshowforbid"), "FORBID .");
    let stones = "yxboard|6,8,1|0,0,2|6,10,1|0,2,2|5,9,1|0,4,2|7,9,1|14,14,2|done";
    assert_eq!(brain.ask(&format!("{stones}|yxshowforbid")), "FORBID 0609.");
    brain.chatter.clear();
    let best = brain.ask("INFO show_detail 1|yxboard|4,4,1|8,5,2|done|yxnbest 3");
    assert!(is_move(&best) && brain.chatter.iter().any(|line| line.starts_with("REALTIME BEST ")));
    assert_eq!(brain.chatter.iter().filter(|line| line.starts_with('(')).count(), 3);
    let (row, column) = best.split_once(',').unwrap();
    let name = format!(
        ": {}{}",
        char::from(b'a' + column.parse::<u8>().unwrap()),
        15 - row.parse::<u8>().unwrap()
    );
    assert!(brain.chatter.iter().any(|line| line.starts_with("(1)") && line.contains(&name)));
}

/// Each search would take ten minutes.
#[test]
fn yxstop_a_new_command_while_pondering_and_end_all_stop_a_search() {
    let mut brain = Brain::started();
    assert!(is_move(
        &brain.ask("INFO max_node -1|INFO pondering 1|INFO thread_num 2|TURN 0,0|yxstop")
    ));
    assert_eq!(brain.ask("RESTART"), "OK");
    brain.send("TURN 0,0|END");
    assert!(brain.child.wait().unwrap().success());
}

#[test]
fn swap2_lays_three_stones_and_takes_the_better_colour() {
    let mut brain = Brain::started();
    let laid = brain.ask("SWAP2BOARD|DONE");
    assert!(laid.split(' ').filter(|stone| is_move(stone)).count() == 3, "{laid}");
    assert_eq!(brain.ask("SWAP2BOARD|7,7|0,0|8,7|DONE"), "SWAP");
    assert!(is_move(&brain.ask("SWAP2BOARD|0,0|7,7|14,0|8,7|0,14|DONE")));
    assert!(is_move(&brain.ask("SWAP2BOARD|0,0|7,7|14,0|DONE")));
    assert!(brain.ask("SWAP2BOARD|7,7|DONE").starts_with("ERROR"));
}

#[test]
fn under_rule_8_six_win_even_between_two_stones() {
    let six = "BOARD|1,1,1|2,1,1|3,1,1|5,1,1|6,1,1|0,1,2|7,1,2|0,9,2|1,9,2|2,9,2|3,9,2|DONE";
    let capped = "BOARD|1,1,1|2,1,1|3,1,1|4,1,1|0,1,2|6,1,2|0,9,2|1,9,2|2,9,2|3,9,2|DONE";
    let mut brain = Brain::started();
    assert_eq!(brain.ask(&format!("INFO rule 8|{six}")), "4,1");
    assert_eq!(brain.ask(capped), "4,9");
    assert_eq!(brain.ask(&format!("INFO rule 9|{six}")), "4,9");
}

#[test]
fn black_passes_when_only_a_forbidden_point_is_left() {
    #[rustfmt::skip]
    let rows = [
        "XXXXOXXXO",
        "XOXOOXOOO",
        "XXXOXOOOX",
        "OOXXXXOXO",
        "XXOOOXXXX",
        "OOXOXOOOO",
        "OOOOXXXOO",
        "OOOOXOXXX",
        "XXX.XXOOO",
    ];
    let mut board = "INFO rule 4|BOARD".to_owned();
    for (y, row) in rows.iter().enumerate() {
        for (x, stone) in row.chars().enumerate().filter(|&(_, stone)| stone != '.') {
            board += &format!("|{x},{y},{}", if stone == 'X' { 1 } else { 2 });
        }
    }
    let mut brain = Brain::new();
    assert_eq!(brain.ask("START 9"), "OK");
    assert_eq!(brain.ask(&format!("{board}|DONE")), "-1,-1");
    assert_eq!(brain.ask("TAKEBACK -1,-1"), "OK");
}

#[test]
fn in_renju_the_opponent_may_pass() {
    let mut brain = Brain::started();
    let three = "BOARD|5,7,1|0,0,2|6,7,1|0,14,2|7,7,1|-1,-1,2|DONE";
    let four = brain.ask(&format!("INFO rule 4|{three}"));
    assert!(four == "4,7" || four == "8,7", "{four}");
    assert!(is_move(&brain.ask("TURN -1,-1")));
    assert_eq!(brain.ask("TURN 14,14"), "ERROR the game is over");
}

/// The numbers that follow the prefix.
fn numbers(message: &str, prefix: &str) -> Vec<i32> {
    let rest = message.strip_prefix(prefix).unwrap_or_else(|| panic!("{message} lacks {prefix}"));
    rest.split(' ').map(|word| word.parse().unwrap()).collect()
}

/// The first three stones of an opening, each as its row and column.
fn opening(messages: &[String], rule: &str) -> Vec<Vec<i32>> {
    assert_eq!(messages.len(), 3, "{messages:?}");
    (1..).zip(messages).map(|(n, line)| numbers(line, &format!("{rule} MOVE{n} "))).collect()
}

#[test]
fn yixin_board_is_led_through_swap2() {
    let mut brain = Brain::started();
    assert_eq!(brain.ask(FOUR), "9,2");
    for stone in opening(&brain.messages("yxswap2step1"), "SWAP2") {
        assert_eq!(brain.ask(&format!("TAKEBACK {},{}", stone[0], stone[1])), "OK");
    }
    for (stones, step, expected) in [
        ("7,7,2|0,0,1|8,7,2", 2, "SWAP2 SWAP1 YES"),
        ("0,0,2|7,7,1|14,0,2", 2, "SWAP2 SWAP1 NO"),
        ("7,7,2|0,0,1|8,7,2|14,0,1|7,8,2", 3, "SWAP2 SWAP2 YES"),
        ("0,0,2|7,7,1|14,0,2|8,7,1|0,14,2", 3, "SWAP2 SWAP2 NO"),
    ] {
        assert_eq!(brain.messages(&format!("yxboard|{stones}|done|yxswap2step{step}")), [expected]);
    }
    let close = brain.messages("INFO rule 1|yxboard|7,7,2|7,8,1|9,9,2|done|yxswap2step2");
    assert!(close[0].starts_with("SWAP2 SWAP1 ") || close[1].starts_with("SWAP2 MOVE5 "));
}

#[test]
fn yixin_board_is_led_through_soosyrv() {
    let mut brain = Brain::new();
    for (size, centre) in [(20, 10_i32), (15, 7)] {
        assert_eq!(brain.ask(&format!("INFO rule 2|START {size} {size}")), "OK");
        let stones = opening(&brain.messages("yxsoosorvstep1"), "SOOSORV");
        for (reach, stone) in (0..).zip(&stones) {
            assert!(stone.iter().all(|line| (line - centre).abs() <= reach), "{stones:?}");
        }
    }
    let three = "7,7|6,7|6,8";
    let swap = brain.messages(&format!("yxsoosorvstep2|{three}|done"));
    assert!(swap == ["SOOSORV SWAP1 YES"] || swap == ["SOOSORV SWAP1 NO"], "{swap:?}");
    let fourth = brain.messages(&format!("yxsoosorvstep3|{three}|done"));
    assert!((1..=8).contains(&numbers(&fourth[0], "SOOSORV MOVE4 ")[2]));

    // White has thrown its fourth stone away, so the engine stays Black.
    let four = format!("{three}|0,0");
    assert_eq!(brain.messages(&format!("yxsoosorvstep4 1|{four}|done")), ["SOOSORV SWAP2 NO"]);
    let offers = brain.messages(&format!("yxsoosorvstep5 8|{four}|done"));
    assert_eq!(offers.len(), 10);
    assert_eq!([&offers[0], &offers[9]], ["SOOSORV MOVE5 REFRESH", "SOOSORV MOVE5 DONE"]);
    let points: HashSet<Vec<i32>> =
        offers[1..9].iter().map(|line| numbers(line, "SOOSORV MOVE5 ")).collect();
    assert_eq!(points.len(), 8);

    let pick = brain.messages("yxsoosorvstep6|7,7|6,7|6,8|5,7|8,6|14,1|done");
    assert_eq!(pick, ["SOOSORV MOVE5C 14 1"]);
    let twins = brain.messages("yxsoosorvstep6|7,7|6,7|5,7|8,7|7,6|7,8|done");
    assert_eq!(twins, ["SOOSORV MOVE5C 7 6"]);
}

/// The side to move has an open three, which 4,7 and 8,7 make an open four.
const OWN_THREE: &str = "yxboard|5,7,1|0,0,2|6,7,1|0,14,2|7,7,1|14,0,2|done";

#[test]
fn a_balancing_move_aims_at_the_score_that_is_asked_for() {
    let mut brain = Brain::started();
    let wins = |answer: &str| answer == "4,7" || answer == "8,7";
    let high = brain.ask(&format!("INFO max_node 20000|{OWN_THREE}|yxbalanceone 30000"));
    assert!(wins(&high), "{high}");
    let even = brain.ask(&format!("{OWN_THREE}|yxbalanceone 0"));
    assert!(is_move(&even) && !wins(&even), "{even}");
    let first = brain.ask("yxboard|7,7,2|done|yxbalancetwo -2147483648");
    let second = brain.answer();
    assert!(is_move(&first) && is_move(&second) && first != second);
}

#[test]
fn a_search_for_defences_marks_the_moves_that_lose() {
    let mut brain = Brain::started();
    let three = "yxboard|5,7,2|0,0,1|6,7,2|0,14,1|7,7,2|done";
    let best = brain.ask(&format!("INFO max_node 30000|{three}|yxsearchdefend"));
    assert!(best == "4,7" || best == "8,7", "{best}");
    for (pair, loses) in [("14,14", true), ("3,7", true), (best.as_str(), false)] {
        assert_eq!(brain.chatter.contains(&format!("REALTIME LOSE {pair}")), loses, "{pair}");
    }
    assert!(is_move(&brain.ask("yxboard|7,7,2|done|yxsearchdefend")));
}

#[test]
fn a_blocked_move_is_avoided_until_it_is_freed() {
    let mut brain = Brain::started();
    let ask = "yxboard|5,7,2|0,0,1|6,7,2|0,14,1|7,7,2|done|yxnbest 1";
    assert_eq!(brain.ask("yxblock|4,7|done|START 15 15"), "OK");
    assert_eq!(brain.ask(ask), "8,7");
    assert_eq!(brain.ask(&format!("yxblockundo|4,7|done|yxblock|8,7|done|{ask}")), "4,7");
    assert_eq!(brain.ask(&format!("yxblockreset|yxblock|4,7|done|{ask}")), "8,7");
}

#[test]
fn yixin_board_is_told_that_the_database_is_empty() {
    let answer = Brain::started().messages("yxquerydatabaseall|7,7|done");
    assert_eq!(answer, ["DATABASE REFRESH", "DATABASE DONE"]);
}

/// Each search would take ten minutes.
#[test]
fn when_the_input_ends_it_answers_what_was_asked_and_exits() {
    let mut brain = Brain::started();
    brain.send("INFO max_node -1|INFO pondering 1|TURN 0,0|RESTART|TURN 14,0");
    drop(brain.child.stdin.take());
    assert!(is_move(&brain.answer()));
    assert_eq!(brain.answer(), "OK");
    assert!(is_move(&brain.answer()));
    assert!(brain.child.wait().unwrap().success());
}

#[test]
fn the_end_of_the_input_does_not_cut_a_search_that_counts_nodes() {
    let mut brain = Brain::started();
    brain.send("INFO max_node 1500000|INFO show_detail 1|BOARD|3,3,2|4,4,1|11,3,2|DONE");
    drop(brain.child.stdin.take());
    assert!(is_move(&brain.answer()));
    let (before, _) = brain.chatter.last().unwrap().split_once(" nodes").unwrap();
    let nodes: u64 = before.rsplit(' ').next().unwrap().parse().unwrap();
    assert!(nodes >= 1_500_000, "{nodes}");
}
