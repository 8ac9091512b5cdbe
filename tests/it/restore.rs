//! What outlives a host: the identities of games through a restore, and ratings through the years.

use std::{fs, path::Path};

use bevy::prelude::default;
use rusqlite::Connection;
use tengen::{
    game::Log,
    host::{Database, Keeper},
    protocol::*,
};

use crate::{
    bed::{Bed, as_black},
    sample,
};

fn bed_on(path: &Path) -> Bed {
    Bed::new(Some(Database::open(path).unwrap()))
}

fn identity(bed: &Bed, player: PlayerId) -> Option<GameIdentity> {
    bed.game(player).get::<Log>().unwrap().identity()
}

/// That of a stored game, as a watcher hears it.
fn stored_identity(path: &Path, game: GameId) -> Option<GameIdentity> {
    let mut bed = bed_on(path);
    let watcher = bed.join("Cy");
    bed.say(watcher, ClientMessage::Sit(game));
    bed.settle();
    identity(&bed, watcher)
}

#[test]
fn games_played_before_and_after_a_restore_never_share_an_identity_and_keep_theirs() {
    let folder = tempfile::tempdir().unwrap();
    let mut identities = Vec::new();
    for copy in ["first", "restored"] {
        let path = folder.path().join(copy);
        fs::copy(sample("games-v2.sqlite"), &path).unwrap();
        let mut bed = bed_on(&path);
        let [ann, bo] = ["Ann", "Bo"].map(|name| bed.join(name));
        // The game that was in play at the backup, and then a new one.
        bed.act(ann, Action::Resign);
        identities.push(identity(&bed, ann).unwrap());
        bed.pair(ann, bo, default());
        bed.play([ann, bo], "h8 h9");
        bed.act(ann, Action::Resign);
        identities.push(identity(&bed, bo).unwrap());
        assert_eq!(bed.game_id(ann), GameId(3));
        drop(bed);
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
        let (mut bed, black, white) = Bed::match_of(default());
        bed.play([black, white], "h8");
        bed.game(black).get::<Log>().unwrap().to_vec()
    });
    let mut bed = Bed::new(None);
    let client = bed.clients.get_mut(&PlayerId::OWNER).unwrap();
    let are_same = [0, 0, 1].map(|index: usize| {
        let log = logs[index].clone();
        let seated = HostMessage::Seated { game: GameId(1), seats: vec![], log };
        let news = client.session.hear(client.app.world_mut(), seated);
        matches!(news, Some(tengen::client::News::Seated { is_same_game: true, .. }))
    });
    assert_eq!(are_same, [false, true, false]);
}

#[test]
fn the_sample_of_version_3_opens_with_its_identities_and_ratings() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games");
    fs::copy(sample("games-v3.sqlite"), &path).unwrap();
    let stored = stored_identity(&path, GameId(2)).unwrap();
    assert_eq!(stored.to_string(), "0f3a5c7e9b1d2f4060718293a4b5c6d7");
    let mut bed = bed_on(&path);
    let ann = bed.join("Ann");
    assert_eq!(bed.lobby(ann).players[0].ranks[0].1.rating, 1662);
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
    assert_eq!(Keeper::open(&path).unwrap().back_up(&folder.path().join("copy")), Ok(()));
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
        let mut bed = bed_on(&path);
        let [ann, bo] = ["Ann", "Bo"].map(|name| bed.join(name));
        let is_provisional = bed.lobby(ann).players[0].ranks[0].1.is_provisional;
        let challenge = bed.challenge(ann, bo, Terms { rated: true, ..as_black(default()) });
        bed.say(bo, ClientMessage::Accept(challenge.id));
        bed.play([ann, bo], "h8 h9");
        bed.act(ann, Action::Resign);
        (is_provisional, bed.lobby(ann).players[0].ranks[0].1.rating)
    };
    let (recent, old) = (after(1), after(365));
    assert_eq!((recent.0, old.0), (false, true));
    assert!(old.1 + 20 < recent.1, "{old:?} {recent:?}");
}
