//! Saved games: kept, resumed, and never made worse.

use std::{fs, path::Path};

use bevy::prelude::*;
use rusqlite::Connection;
use serde::{Serialize, de::DeserializeOwned};
use tengen::{
    disk::StorageError,
    host::Database,
    hosting::Admin,
    link::{HostCommand, HostEvent, Unreadable},
    profile::Profile,
    protocol::*,
};
use tengen_rules::{Rule, Seat};

use crate::{
    sample,
    test_host::{OWNER, TestHost, two_at_one_screen},
};

const FILE: &str = "games.sqlite";

fn host_in(folder: &Path) -> TestHost {
    TestHost::new(Some(Database::open(&folder.join(FILE)).unwrap()))
}

fn sql(folder: &Path, statements: &str) {
    Connection::open(folder.join(FILE)).unwrap().execute_batch(statements).unwrap();
}

/// A sample's game in play would otherwise expire a week after the sample was made.
pub fn copy_as_played_today(name: &str, to: &Path) {
    fs::copy(sample(name), to).unwrap();
    let renew = "UPDATE games SET played_at = unixepoch() WHERE NOT finished";
    Connection::open(to).unwrap().execute(renew, []).unwrap();
}

/// Until the trigger `fail` is dropped.
fn fill_disk(folder: &Path) {
    sql(folder, "CREATE TRIGGER fail BEFORE INSERT ON facts BEGIN SELECT RAISE(FAIL, 'full'); END");
}

/// A database whose game 1 has this log.
pub fn database_with(folder: &Path, log: &[Fact]) -> Database {
    Database::open(&folder.join(FILE)).unwrap();
    sql(folder, "INSERT INTO games VALUES (1, 0, 0, 0)");
    for (index, fact) in log.iter().enumerate() {
        let json = serde_json::to_string(fact).unwrap();
        sql(folder, &format!("INSERT INTO facts VALUES (1, {index}, 1, '{json}')"));
    }
    Database::open(&folder.join(FILE)).unwrap()
}

fn suspend(host: &mut TestHost, moves: &str) {
    host.command(two_at_one_screen(default()));
    host.play([OWNER; 2], moves);
    host.leave(OWNER);
}

fn listed(host: &TestHost) -> Vec<(u64, Result<usize, Unreadable>)> {
    host.saves.iter().map(|(id, save)| (id.0, save.clone().map(|save| save.moves))).collect()
}

#[test]
fn nobody_hears_of_a_move_until_it_is_on_disk() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = host_in(folder.path());
    host.command(two_at_one_screen(default()));
    let slow_disk = Connection::open(folder.path().join(FILE)).unwrap();
    slow_disk.execute_batch("BEGIN IMMEDIATE").unwrap();
    host.send(OWNER, host.request(OWNER, crate::test_host::place("h8")));
    for _ in 0..50 {
        assert_eq!(host.step(), None);
    }
    assert_eq!(
        (host.count_on_host::<tengen::game::StonePoint>(), host.moves(OWNER).as_str()),
        (1, "")
    );
    drop(slow_disk);
    host.settle();
    assert_eq!(host.moves(OWNER), "h8");
}

#[test]
fn a_game_resumes_though_its_host_never_closed() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = host_in(folder.path());
    first.command(two_at_one_screen(default()));
    first.play([OWNER; 2], "h8 i9 j9");
    first.act(OWNER, Action::Undo);

    let mut second = host_in(folder.path());
    second.command(HostCommand::Resume(GameId(1)));
    second.settle();
    second.play([OWNER; 2], "a1");
    assert_eq!(second.moves(OWNER), "h8 i9 a1");
}

#[test]
fn only_unfinished_games_with_moves_are_listed_and_they_can_be_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = host_in(folder.path());
    suspend(&mut host, "h8");
    suspend(&mut host, "a1 b1 a2 b2 a3 b3 a4 b4 a5");
    suspend(&mut host, "h8 h9");
    host.command(two_at_one_screen(default()));
    let players = [host.join("Ann"), host.join("Bo")];
    host.pair(players[0], players[1], default());
    host.play(players, "h8");
    assert_eq!(listed(&host), [(3, Ok(2)), (1, Ok(1))]);
    host.command(HostCommand::Delete(GameId(3)));
    assert_eq!(listed(&host), [(1, Ok(1))]);
}

#[test]
fn the_sample_of_version_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(sample("games-v1.sqlite"), folder.path().join(FILE)).unwrap();
    let mut host = host_in(folder.path());
    let (id, save) = host.saves[0].clone();
    assert_eq!((host.saves.len(), save.unwrap().setup.rules.rule), (1, Rule::Renju));
    let expected = include_str!("../samples/games-v1.txt").lines().zip(1..);
    for (moves, game) in expected {
        // The first two were played over the network, so they are opened from the lobby.
        let reader = if game <= 2 {
            host.open(|_| ());
            let spectator = host.join(&format!("Spectator {game}"));
            host.say(spectator, ClientMessage::Sit(GameId(game)));
            spectator
        } else {
            host.command(HostCommand::Resume(GameId(game)));
            OWNER
        };
        host.settle();
        assert_eq!(
            (host.moves(reader).as_str(), host.outcome(reader).is_none()),
            (moves, game == id.0)
        );
    }
}

#[test]
fn a_damaged_or_newer_game_is_named_and_the_others_still_open() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = host_in(folder.path());
    for _ in 0..5 {
        suspend(&mut host, "h8 i9 j9");
    }
    sql(
        folder.path(),
        r#"UPDATE facts SET fact = '{"pla' WHERE game = 1 AND position = 1;
           UPDATE facts SET fact = '{"placed":"h8"}' WHERE game = 2 AND position = 3;
           DELETE FROM facts WHERE game = 3 AND position = 1;
           UPDATE facts SET version = 2 WHERE game = 4 AND position = 3;"#,
    );
    for game in 1..=4 {
        host.command(HostCommand::Resume(GameId(game)));
    }
    let causes = [Unreadable::Damaged, Unreadable::Damaged, Unreadable::Damaged, Unreadable::Newer];
    assert_eq!(host.host_events, causes.map(HostEvent::CannotResume));
    let mut saves = listed(&host);
    saves.sort_by_key(|save| save.0);
    assert_eq!(saves, (1..).zip(causes.map(Err)).chain([(5, Ok(3))]).collect::<Vec<_>>());
}

#[test]
fn a_newer_database_is_refused_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(FILE);
    // As a newer version leaves it when it is killed: the last changes are still in the log.
    let newer = Connection::open(&path).unwrap();
    newer
        .set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
        .unwrap();
    newer
        .execute_batch(
            "PRAGMA journal_mode = WAL; CREATE TABLE future (x); PRAGMA user_version = 99",
        )
        .unwrap();
    drop(newer);
    let before = fs::read(&path).unwrap();
    let (database, storage_error) = Database::open_or_replace(&path);
    assert_eq!(
        (database.is_some(), storage_error),
        (false, Some(StorageError::Newer(path.clone())))
    );
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn a_damaged_database_is_set_aside_whole_and_saving_goes_on() {
    let good = fs::read(sample("games-v1.sqlite")).unwrap();
    let scribbled = [&good[..4096], &vec![0x55; good.len() - 4096]].concat();
    for damaged in [&b"not a database, but somebody's notes"[..], &good[..5000], &scribbled] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(FILE), damaged).unwrap();
        let (database, storage_error) = Database::open_or_replace(&folder.path().join(FILE));
        let Some(StorageError::SetAside { kept, .. }) = storage_error else {
            panic!("{storage_error:?}")
        };
        assert_eq!(fs::read(kept).unwrap(), damaged);
        suspend(&mut TestHost::new(database), "h8");
        assert_eq!(listed(&host_in(folder.path())), [(1, Ok(1))]);
    }
}

#[test]
fn a_failing_disk_warns_once_and_loses_nothing_when_it_recovers() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = host_in(folder.path());
    host.command(two_at_one_screen(default()));
    fill_disk(folder.path());
    host.play([OWNER; 2], "h8 i9");
    assert!(matches!(host.host_events[..], [HostEvent::Storage(StorageError::Unwritable { .. })]));
    assert_eq!(listed(&host), [(1, Ok(2))]);
    sql(folder.path(), "DROP TRIGGER fail");
    host.play([OWNER; 2], "j9");
    assert_eq!(host.host_events[1..], [HostEvent::StorageRecovered]);
    assert_eq!(listed(&host_in(folder.path())), [(1, Ok(3))]);
}

#[test]
fn a_profile_that_is_opened_twice_overwrites_nothing_of_the_firsts() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut settings, _) = Profile::open(folder.path().into());
    settings.name = "First".into();
    first.save(&settings).unwrap();
    let mut first_host = TestHost::new(first.games()().0);
    suspend(&mut first_host, "h8");

    let (mut second, mut settings, warnings) = Profile::open(folder.path().into());
    assert_eq!(warnings, [StorageError::InUse(folder.path().into())]);
    settings.name = "Second".into();
    second.save(&settings).unwrap();
    let mut second_host = TestHost::new(second.games()().0);
    suspend(&mut second_host, "a1 a2");
    assert_eq!(listed(&second_host), [(1, Ok(2))]);

    first_host.settle();
    assert_eq!(listed(&first_host), [(1, Ok(1))]);
    assert_eq!(Profile::open(folder.path().into()).1.name, "First");
}

#[test]
fn a_disk_that_was_full_at_the_start_is_written_once_it_has_room() {
    let folder = tempfile::tempdir().unwrap();
    // Windows allows no question mark in a name.
    let missing = folder.path().join(if cfg!(windows) { "五 50% #1" } else { "五 50% #1?" });
    let mut host = TestHost::new(Database::open_or_replace(&missing.join(FILE)).0);
    suspend(&mut host, "h8");
    fs::create_dir(&missing).unwrap();
    suspend(&mut host, "h8 h9");
    assert_eq!(host.host_events, [HostEvent::StorageRecovered]);
    drop(host);
    assert_eq!(
        listed(&TestHost::new(Database::read_only(&missing.join(FILE)))),
        [(2, Ok(2)), (1, Ok(1))]
    );
}

#[test]
fn networked_play_pauses_on_a_failing_disk_and_nothing_unstored_is_acknowledged() {
    let folder = tempfile::tempdir().unwrap();
    let terms = Terms { clock: "1".parse().ok(), ..crate::test_host::as_black(default()) };
    let (mut host, black, white) =
        TestHost::match_on(Some(Database::open(&folder.path().join(FILE)).unwrap()), terms);
    fill_disk(folder.path());
    host.act(black, crate::test_host::place("h8"));
    assert!(host.moves(black).is_empty() && host.session(white).fault.is_some());
    assert_eq!(
        host.act(white, Action::Resign),
        [tengen::client::ClientEvent::Refused(Refusal::Paused)]
    );
    assert_eq!(host.request_join("Cy", "", "127.0.0.1"), Err(Rejection::Storage));
    host.pass_seconds(100);
    sql(folder.path(), "DROP TRIGGER fail");
    host.settle();
    host.settle();
    assert_eq!((host.moves(white).as_str(), &host.session(white).fault), ("h8", &None));
    assert_eq!(host.status(white).left_ms, Some([60_000; 2]));
    host.play([white, black], "h9");
}

#[test]
fn the_sample_of_version_2_opens_with_its_key_players_bans_and_game_in_play() {
    let folder = tempfile::tempdir().unwrap();
    copy_as_played_today("games-v2.sqlite", &folder.path().join(FILE));
    let mut host = host_in(folder.path());
    assert_eq!(host.open(|_| ()).to_string(), "wq6tr6oqpzgrxizfyn3q");
    assert_eq!(host.request_join("Vandal", "", "127.0.0.1"), Err(Rejection::Banned));
    let ann = host.join("Ann");
    assert_eq!(
        (host.moves(ann).as_str(), host.status(ann).left_ms),
        ("h8 i9", Some([303_000, 296_000]))
    );
    assert_eq!(host.lobby(ann).players[0].ratings[0].1.rating, 1662);
}

fn assert_lines_read_back<T: Serialize + DeserializeOwned>(name: &str) {
    for line in fs::read_to_string(sample(name)).unwrap().lines() {
        let read: T = serde_json::from_str(line).unwrap_or_else(|error| panic!("{line}: {error}"));
        assert_eq!(serde_json::to_string(&read).unwrap(), line);
    }
}

#[test]
fn every_kind_of_fact_and_command_keeps_its_spelling() {
    assert_lines_read_back::<Fact>("facts-v1.jsonl");
    assert_lines_read_back::<Fact>("facts-v4.jsonl");
    assert_lines_read_back::<Admin>("orders-v2.jsonl");
    assert_lines_read_back::<Admin>("orders-v4.jsonl");
}

#[test]
fn a_log_whose_database_is_emptied_or_gone_is_never_discarded() {
    use tengen::host::{AdminDb, AdminDbError};

    let live = tempfile::tempdir().unwrap();
    let mut host = host_in(live.path());
    suspend(&mut host, "h8 i9");
    let log = fs::read(live.path().join("games.sqlite-wal")).unwrap();
    assert!(!log.is_empty());
    for remains in [Some(&b""[..]), Some(&b"S"[..]), None] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(FILE);
        let log_path = folder.path().join("games.sqlite-wal");
        fs::write(&log_path, &log).unwrap();
        if let Some(bytes) = remains {
            fs::write(&path, bytes).unwrap();
        }
        assert!(matches!(Database::open(&path), Err(StorageError::Damaged { .. })));
        assert!(Database::read_only(&path).is_none());
        assert!(matches!(
            AdminDb::open(&path),
            Err(AdminDbError::Storage(StorageError::Damaged { .. }))
        ));
        assert_eq!(fs::read(&path).ok().as_deref(), remains);
        assert_eq!(fs::read(&log_path).unwrap(), log);

        let (database, storage_error) = Database::open_or_replace(&path);
        assert!(database.is_some() && matches!(storage_error, Some(StorageError::SetAside { .. })));
        assert_eq!(fs::read(folder.path().join("games.sqlite.damaged-1-wal")).unwrap(), log);
    }
}

#[test]
fn help_against_the_ai_is_logged_once_and_is_there_when_the_game_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = host_in(folder.path());
    first.command(crate::solo::solo(default(), tengen_engine::Level::EASY, 10, Seat::Second));
    first.act(OWNER, Action::DeclareAid);
    first.act(OWNER, Action::DeclareAid);
    first.act(OWNER, crate::test_host::place("h8"));

    let mut second = host_in(folder.path());
    second.command(HostCommand::Resume(GameId(1)));
    second.settle();
    let log = second.game(OWNER).get::<tengen::game::Log>().unwrap();
    assert_eq!(log.iter().filter(|fact| **fact == Fact::Aided).count(), 1);
    assert_eq!(serde_json::to_string(&Fact::Aided).unwrap(), r#""aided""#);
}
