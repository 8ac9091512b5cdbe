//! The AI's memory of its losses, and its file.

use std::{fs, path::Path, time::Duration};

use tengen::{
    ai::{Memory, MemoryEvent},
    disk::StorageError,
    link::HostCommand,
    protocol::*,
    runtime::Waker,
};
use tengen_engine::Level;
use tengen_rules::Seat;

use crate::{
    sample,
    solo::solo,
    storage::database_with,
    test_host::{OWNER, TestHost, place},
};

fn open(folder: &Path) -> (Memory, Option<StorageError>) {
    Memory::open(folder.join("lessons.json"), true, Waker::new(|| ()))
}

/// Resumes a game in which White has let a double three happen, and wins it.
fn beat(level: Level, memory: &Memory) {
    let HostCommand::Start(setup) = solo(Default::default(), level, 10, Seat::Second) else {
        unreachable!()
    };
    let moves = "g8 f9 i8 j7 h7 g10 h9 i10 h8 f8 h6 h5"
        .split(' ')
        .map(|name| Fact::Placed(name.parse().unwrap()));
    let log: Vec<Fact> = [Fact::Started(setup)].into_iter().chain(moves).collect();
    let folder = tempfile::tempdir().unwrap();
    let mut host = TestHost::new(Some(database_with(folder.path(), &log)));
    host.app.insert_resource(memory.clone());
    host.command(HostCommand::Resume(GameId(1)));
    host.act(OWNER, place("h10"));
    assert!(host.outcome(OWNER).is_some());
    memory.finish_learning(Duration::from_secs(60));
}

#[test]
fn a_loss_is_remembered_across_a_restart_until_the_memory_is_cleared() {
    let folder = tempfile::tempdir().unwrap();
    let (memory, _) = open(folder.path());
    beat(Level::MEDIUM, &memory);
    assert_eq!(memory.take_events(), [MemoryEvent::Learned]);
    let (reopened, storage_error) = open(folder.path());
    assert_eq!((reopened.lessons(), storage_error), (1, None));
    reopened.clear();
    assert_eq!(open(folder.path()).0.lessons(), 0);
}

#[test]
fn nothing_is_learned_at_a_low_level_or_with_learning_off() {
    let folder = tempfile::tempdir().unwrap();
    let (memory, _) = open(folder.path());
    beat(Level::try_from(3).unwrap(), &memory);
    memory.switch(false);
    beat(Level::MEDIUM, &memory);
    assert_eq!(memory.lessons(), 0);
}

#[test]
fn the_sample_of_version_1_opens_and_a_damaged_copy_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let whole = fs::read(sample("lessons-v1.json")).unwrap();
    fs::write(folder.path().join("lessons.json"), &whole).unwrap();
    assert_eq!(open(folder.path()).0.lessons(), 1);
    fs::write(folder.path().join("lessons.json"), &whole[..40]).unwrap();
    let (memory, Some(StorageError::SetAside { kept, .. })) = open(folder.path()) else { panic!() };
    assert_eq!((memory.lessons(), fs::read(kept).unwrap()), (0, whole[..40].to_vec()));
}
