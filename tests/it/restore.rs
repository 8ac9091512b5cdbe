//! What outlives a host: the identities of games through a restore, and ratings through the years.

use std::{fs, path::Path};

use bevy::prelude::default;
use rusqlite::Connection;
use tengen::{
    game::Log,
    host::{AdminDb, Database},
    net::ConnectionId,
    protocol::*,
};

use crate::{
    sample,
    storage::copy_as_played_today,
    test_host::{TestHost, as_black},
};

fn host_on(path: &Path) -> TestHost {
    TestHost::new(Some(Database::open(path).unwrap()))
}

fn identity(host: &TestHost, player: ConnectionId) -> Option<GameIdentity> {
    host.game(player).get::<Log>().unwrap().identity()
}

/// That of a stored game, as a spectator hears it.
fn stored_identity(path: &Path, game: GameId) -> Option<GameIdentity> {
    let mut host = host_on(path);
    let spectator = host.join("Cy");
    host.say(spectator, ClientMessage::Sit(game));
    host.settle();
    identity(&host, spectator)
}

#[test]
fn games_played_before_and_after_a_restore_never_share_an_identity_and_keep_theirs() {
    let folder = tempfile::tempdir().unwrap();
    let mut identities = Vec::new();
    for copy in ["first", "restored"] {
        let path = folder.path().join(copy);
        copy_as_played_today("games-v2.sqlite", &path);
        let mut host = host_on(&path);
        let [ann, bo] = ["Ann", "Bo"].map(|name| host.join(name));
        // The game that was in play at the backup, and then a new one.
        host.act(ann, Action::Resign);
        identities.push(identity(&host, ann).unwrap());
        host.pair(ann, bo, default());
        host.play([ann, bo], "h8 h9");
        host.act(ann, Action::Resign);
        identities.push(identity(&host, bo).unwrap());
        assert_eq!(host.game_id(ann), GameId(3));
        drop(host);
        assert_eq!(stored_identity(&path, GameId(3)), identities.last().copied());
    }
    let distinct: std::collections::HashSet<_> = identities.iter().collect();
    assert_eq!(distinct.len(), 4);
}

/// Its copies in players' libraries are known by its host and its number.
#[test]
fn a_game_that_ended_with_no_identity_is_given_none() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games");
    fs::copy(sample("games-v2.sqlite"), &path).unwrap();
    assert_eq!(stored_identity(&path, GameId(1)), None);
}

#[test]
fn a_client_tells_its_game_from_another_with_the_same_number() {
    let logs = [(); 2].map(|()| {
        let (mut host, black, white) = TestHost::match_of(default());
        host.play([black, white], "h8");
        host.game(black).get::<Log>().unwrap().to_vec()
    });
    let mut host = TestHost::new(None);
    let client = host.clients.get_mut(&ConnectionId::OWNER).unwrap();
    let are_same = [0, 0, 1].map(|index: usize| {
        let log = logs[index].clone();
        let seated = HostMessage::Seated { game: GameId(1), seats: vec![], log };
        let events = client.session.handle_message(client.app.world_mut(), seated);
        matches!(events, Some(tengen::client::ClientEvent::Seated { is_same_game: true, .. }))
    });
    assert_eq!(are_same, [false, true, false]);
}

#[test]
fn the_sample_of_version_3_opens_with_its_identities_and_ratings() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games");
    copy_as_played_today("games-v3.sqlite", &path);
    let stored = stored_identity(&path, GameId(2)).unwrap();
    assert_eq!(stored.to_string(), "0f3a5c7e9b1d2f4060718293a4b5c6d7");
    let mut host = host_on(&path);
    let ann = host.join("Ann");
    assert_eq!(host.lobby(ann).players[0].ratings[0].1.rating, 1662);
    for line in fs::read_to_string(sample("facts-v3.jsonl")).unwrap().lines() {
        let fact: Fact = serde_json::from_str(line).unwrap();
        assert_eq!(serde_json::to_string(&fact).unwrap(), line);
    }
}

#[test]
fn a_database_of_version_2_can_be_backed_up_before_it_is_migrated() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games");
    fs::copy(sample("games-v2.sqlite"), &path).unwrap();
    assert_eq!(AdminDb::open(&path).unwrap().back_up(&folder.path().join("copy")), Ok(()));
}

#[test]
fn a_rating_from_version_2_grows_uncertain_from_its_last_game_and_then_moves_further() {
    let after = |days: u32| {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games");
        fs::copy(sample("games-v2.sqlite"), &path).unwrap();
        let settle_and_age = format!(
            "UPDATE players SET account = json_set(account, '$.ratings.freestyle.deviation', 60.0);
             DELETE FROM facts WHERE game = 2;
             DELETE FROM games WHERE id = 2;
             DELETE FROM seats WHERE game = 2;
             UPDATE games SET played_at = CAST(strftime('%s', 'now') AS INTEGER) - {days} * 86400;"
        );
        Connection::open(&path).unwrap().execute_batch(&settle_and_age).unwrap();
        let mut host = host_on(&path);
        let [ann, bo] = ["Ann", "Bo"].map(|name| host.join(name));
        let is_provisional = host.lobby(ann).players[0].ratings[0].1.is_provisional;
        let challenge = host.challenge(ann, bo, Terms { rated: true, ..as_black(default()) });
        host.say(bo, ClientMessage::Accept(challenge.id));
        host.play([ann, bo], "h8 h9");
        host.act(ann, Action::Resign);
        (is_provisional, host.lobby(ann).players[0].ratings[0].1.rating)
    };
    let recent = after(1);
    let old = after(365);
    assert_eq!((recent.0, old.0), (false, true));
    assert!(old.1 + 20 < recent.1, "{old:?} {recent:?}");
}
