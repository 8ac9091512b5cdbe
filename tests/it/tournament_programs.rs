//! Tournaments run by the real server's commands, and played by the real bot.

use std::{
    collections::BTreeSet,
    net::Ipv4Addr,
    path::Path,
    process::{Output, Stdio},
    thread,
    time::Duration,
};

use serde_json::{Value, json};
use tempfile::TempDir;
use tengen::{
    hosting::{Bind, HostConfig},
    link::{Downstream, HostCommand, HostEvent, Link, Upstream},
    protocol::{
        ClientMessage, HostMessage, OrganiserAct, Terms, TournamentAct, TournamentSetup,
        TournamentSummary,
    },
};
use tengen_records::{Record, read_text};
use tengen_rules::{Color, Rules, Size};
use tengen_tournament::{Settings, System};

use crate::{
    programs::{Running, assert_fails_with, bot_in, count, server},
    test_host::start_window_host,
    until,
};

const MOVES: &str = "SELECT count(*) FROM facts WHERE fact LIKE '%placed%'";

/// A server on loopback, and its commands.
struct Club {
    running: Option<Running>,
    address: String,
    folder: TempDir,
}

impl Club {
    fn open() -> Club {
        let folder = tempfile::tempdir().unwrap();
        let mut club = Club { running: None, address: "127.0.0.1:0".into(), folder };
        club.start();
        club
    }

    fn path(&self) -> &Path {
        self.folder.path()
    }

    /// On the port that it had before.
    fn start(&mut self) {
        let port = self.address.rsplit(':').next().unwrap();
        let (running, line) = Running::until_it_speaks(&mut server(self.path(), port));
        self.address = line.strip_prefix("listening on ").unwrap().to_owned();
        self.running = Some(running);
    }

    /// As `kill -9` does.
    fn kill(&mut self) {
        drop(self.running.take());
    }

    fn run(&self, line: &str) -> Output {
        server(self.path(), "0").current_dir(self.path()).args(line.split(' ')).output().unwrap()
    }

    #[track_caller]
    fn say(&self, line: &str) -> String {
        let output = self.run(line);
        assert!(output.status.success(), "{line}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.say(line)).unwrap()
    }

    fn standings(&self) -> Value {
        self.json("tournament standings 1 --json")
    }

    #[track_caller]
    fn standings_once(&self, what: &str, is_reached: impl Fn(&Value) -> bool) -> Value {
        until(what, || {
            thread::sleep(Duration::from_millis(50));
            Some(self.standings()).filter(&is_reached)
        })
    }

    fn export(&self, line: &str) -> Vec<Record> {
        self.say(format!("export games.sgf {line}").trim_end());
        read_text(&std::fs::read_to_string(self.path().join("games.sgf")).unwrap()).unwrap().records
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

fn name(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn start_bots(folder: &Path, line: &str) -> Running {
    let line = format!("{line} --level 3 --json");
    Running(bot_in(folder, &line).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap())
}

/// Waits for the bots to end by themselves, and returns their exit status and their summary.
fn summary_of(mut bots: Running) -> (Option<i32>, Value) {
    let status = until("the bots end", || bots.0.try_wait().unwrap());
    (status.code(), serde_json::from_reader(bots.0.stdout.take().unwrap()).unwrap())
}

fn players_of(round: &Value) -> Vec<[&Value; 2]> {
    items(round).iter().map(|board| [&board["first"], &board["second"]]).collect()
}

#[test]
fn a_swiss_goes_on_with_the_same_pairings_after_kill_9_in_mid_round() {
    let mut club = Club::open();
    let terms = "--clock 5+3 --size 9 --rated --countdown 0 --title Friday";
    assert_eq!(club.say(&format!("tournament create --system swiss --rounds 3 {terms}")), "1\n");
    let line = format!("--join {} --tournament 1 --clients 7 --move-ms 200", club.address);
    let bots = start_bots(club.path(), &line);
    club.standings_once("all have entered", |now| items(&now["standings"]).len() == 7);
    club.say("tournament start 1");

    club.standings_once("round 2 begins", |now| items(&now["rounds"]).len() == 2);
    let enough = count(club.path(), MOVES) + 3;
    until("its games are under way", || (count(club.path(), MOVES) >= enough).then_some(()));
    club.kill();
    let before = club.standings();
    assert!(items(&before["rounds"][1]).iter().any(|board| board["score"].is_null()), "{before}");
    assert_eq!(before["finished"], false);

    club.start();
    let (status, summary) = summary_of(bots);
    assert_eq!(status, Some(0), "{summary}");
    assert_eq!([&summary["games"], &summary["mismatches"]], [9, 0], "{summary}");
    assert!(summary["disconnects"].as_u64().unwrap() >= 6, "{summary}");
    let after = club.standings();
    assert_eq!(after["finished"], true);
    assert_eq!(after["rounds"][0], before["rounds"][0]);
    assert_eq!(players_of(&after["rounds"][1]), players_of(&before["rounds"][1]));
    let boards: Vec<&Value> = items(&after["rounds"]).iter().flat_map(items).collect();
    let meetings: BTreeSet<BTreeSet<Option<&str>>> = boards
        .iter()
        .map(|board| BTreeSet::from([board["first"].as_str(), board["second"].as_str()]))
        .collect();
    assert_eq!((boards.len(), meetings.len()), (12, 12), "no pair and no bye comes twice");
    let points = items(&after["standings"]).iter().map(|line| line["points"].as_f64().unwrap());
    assert_eq!(points.sum::<f64>(), 12.0);

    club.kill();
    let games = club.export("--tournament 1");
    assert_eq!(games.len(), 9);
    let played = boards.iter().filter(|board| !board["second"].is_null());
    for (index, (game, board)) in games.iter().zip(played).enumerate() {
        let info = &game.info;
        assert_eq!(
            (info.event.as_str(), info.round.parse::<usize>()),
            ("Friday", Ok(index / 3 + 1))
        );
        assert_eq!([&info.black, &info.white], [name(&board["first"]), name(&board["second"])]);
        let score = match info.result.unwrap().winner {
            Some(Color::Black) => json!(1),
            Some(Color::White) => json!(0),
            None => json!(0.5),
        };
        assert_eq!(board["score"], score);
        assert!(game.tree.move_count() >= 5, "the kill cost nobody a game");
    }
}

#[test]
fn an_owner_runs_an_event_on_real_boards_and_takes_it_home_from_a_stopped_server() {
    let mut club = Club::open();
    club.say("tournament create --system swiss --rounds 5 --clock 10 --countdown 0 --hold");
    for player in ["=Ann", "<b>Bo", "Cy"] {
        club.say(&format!("tournament enter 1 {player} --real-board"));
    }
    assert_fails_with(&club.run("tournament start 1"), "at most 3 rounds");
    club.say("tournament start 1 --rounds 2");
    let paired = club.standings_once("round 1 begins", |now| items(&now["rounds"]).len() == 1);
    let (first, second) = (&paired["rounds"][0][0]["first"], &paired["rounds"][0][0]["second"]);
    assert_fails_with(&club.run("tournament next 1"), "no result");
    assert_fails_with(&club.run("tournament result 1 1 2 draw"), "no such round or board");
    assert_fails_with(&club.run("tournament enter-game 1 1 1 1-0 --moves h8h8"), "h8");
    club.say("tournament enter-game 1 1 1 1-0 --moves h8i9j10 --black second");
    club.say("tournament result 1 1 1 0-1");
    let status = club.json("status --json");
    assert_eq!(status["tournaments"][0]["phase"], "waiting");
    club.say("tournament end 1");

    club.kill();
    assert_fails_with(&club.run("status"), "No server is running");
    assert_fails_with(&club.run("tournament result 1 1 1 draw"), "No server is running");
    assert_fails_with(&club.run("tournament standings 2"), "no tournament 2");
    let standings = club.standings();
    let board = json!({ "first": first, "second": second, "score": 0, "second_score": 1 });
    assert_eq!((&standings["finished"], &standings["rounds"][0][0]), (&json!(true), &board));
    assert!(club.say("tournament standings 1 --csv").contains(",'=Ann,"));
    assert!(club.say("tournament standings 1 --html").contains("&lt;b&gt;Bo"));
    assert!(club.say("tournament standings 1").contains("ended by an organiser"));
    assert!(club.say("tournament pairings 1").contains("0 : 1"));
    assert!(club.say("tournament log 1").contains("entered from a real board"));
    assert_eq!(club.json("tournament list --json")["tournaments"][0]["phase"], "over");

    assert_fails_with(&club.run("export server.sqlite"), "already exists");
    let games = club.export("");
    let [Record { info, tree, .. }] = &games[..] else { panic!("{games:?}") };
    assert_eq!([&info.black, &info.white], [name(second), name(first)]);
    assert_eq!((info.result.unwrap().winner, tree.move_count()), (Some(Color::Black), 3));
}

#[test]
fn a_bot_says_why_it_cannot_enter_and_the_others_play_on_when_one_is_banned() {
    let club = Club::open();
    let join = format!("--join {} --tournament 1", club.address);
    let refused = || bot_in(club.path(), &join).output().unwrap();
    assert_fails_with(&refused(), "no such tournament");
    assert_fails_with(
        &club.run("tournament create --system round-robin --rounds 2 --clock 5"),
        "only for a Swiss",
    );
    club.say("tournament create --system round-robin --clock 5 --size 9 --countdown 1");
    let bots = start_bots(club.path(), &format!("{join} --clients 3 --move-ms 0"));
    club.standings_once("all have entered", |now| items(&now["standings"]).len() == 3);
    club.say("organiser add bot-1");
    let status = club.json("status --json");
    assert_eq!(items(&status["organisers"]).len(), 1);
    assert!(items(&status["online"]).contains(&json!("Bot-3")), "{status}");
    assert_eq!(club.say("ban Bot-3"), "Done.\n");
    club.say("tournament start 1");

    let (status, summary) = summary_of(bots);
    assert_eq!((status, &summary["games"]), (Some(1), &json!(1)), "{summary}");
    assert_eq!(summary["rounds"][0]["seated"], 2);
    assert_fails_with(&refused(), "is over");
}

/// Reads what a window's own host sends until it lists a tournament with so many players.
fn listed_with(window: &Link, players: u16) -> TournamentSummary {
    until("the tournament is listed", || match window.receive() {
        Ok(Downstream::Message(HostMessage::Tournaments(list))) => {
            list.into_iter().find(|summary| summary.players == players)
        }
        _ => None,
    })
}

#[test]
fn the_bots_of_one_process_find_and_play_a_tournament_that_a_window_hosts() {
    let window = start_window_host();
    let bind = Bind { ip: Some(Ipv4Addr::LOCALHOST.into()), port: 0 };
    window.send(Upstream::Command(HostCommand::Listen(HostConfig::at(bind, "Club"))));
    let address = until("the window listens", || match window.receive() {
        Ok(Downstream::Event(HostEvent::Listening(opened))) => Some(opened.unwrap().address),
        _ => None,
    });
    window.send(Upstream::Command(HostCommand::Enter("Host".into())));
    let folder = tempfile::tempdir().unwrap();
    let line = format!("--join {address} --tournament --clients 6 --move-ms 0");
    let bots = start_bots(folder.path(), &line);

    let organise = |act: OrganiserAct| window.send(Upstream::Message(ClientMessage::Organise(act)));
    let system = System::Swiss { rounds: Some(2) };
    let settings = Settings { countdown_seconds: 1, ..Settings::new("Friday", system) };
    let rules = Rules { size: Size::try_from(9_u8).unwrap(), ..Rules::default() };
    let terms = Terms { rules, clock: "5+3".parse().ok(), ..Terms::default() };
    organise(OrganiserAct::Create(TournamentSetup { settings, terms }));
    let id = listed_with(&window, 6).id;
    organise(OrganiserAct::In(id, TournamentAct::Start { rounds: None }));

    let (status, summary) = summary_of(bots);
    assert_eq!(status, Some(0), "{summary}");
    assert_eq!([&summary["games"], &summary["mismatches"]], [6, 0], "{summary}");
    let seated: Vec<&Value> = items(&summary["rounds"]).iter().map(|it| &it["seated"]).collect();
    assert_eq!(seated, [6, 6]);
}
