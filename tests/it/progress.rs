//! The file of the player's progress.

use std::fs;

use serde_json::{Value, json};
use tengen::{disk::StorageError, profile::Profile};
use tengen_coach::Lesson;
use tengen_engine::Level;

use crate::sample;

/// What a sample holds, without its version.
fn stored(name: &str) -> Value {
    let mut stored: Value = serde_json::from_slice(&fs::read(sample(name)).unwrap()).unwrap();
    stored.as_object_mut().unwrap().remove("version");
    stored
}

#[test]
fn the_sample_of_version_2_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(sample("progress-v2.json"), folder.path().join("progress.json")).unwrap();
    let (_, progress, storage_error) = Profile::open(folder.path().into()).0.progress();
    let read = serde_json::to_value(&progress).unwrap();
    assert_eq!((read, storage_error), (stored("progress-v2.json"), None));
}

#[test]
fn the_sample_of_version_1_opens_whole_and_a_change_is_there_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(sample("progress-v1.json"), folder.path().join("progress.json")).unwrap();
    let open = || Profile::open(folder.path().into()).0.progress();
    let (mut file, mut progress, storage_error) = open();
    let mut migrated = stored("progress-v1.json");
    migrated["puzzle_ratings"] = json!([{ "value": 768.0, "time": null }]);
    migrated["play_ratings"] = json!([]);
    migrated["themes"] = json!({});
    assert_eq!((serde_json::to_value(&progress).unwrap(), storage_error), (migrated, None));
    assert!(progress.steps_done(&Lesson::all()[0]) > 0 && !progress.mistake_counts().is_empty());
    assert!(progress.due(u64::MAX)[0].exercise().is_some());

    progress.finish_game(Level::HARD, None, 1_800_000_000);
    file.write(&progress).unwrap();
    assert_eq!(open().1, progress);
}

#[test]
fn a_damaged_file_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let damaged = r#"{"version":1,"results":[[1]]}"#;
    fs::write(folder.path().join("progress.json"), damaged).unwrap();
    let Some(StorageError::SetAside { kept, .. }) =
        Profile::open(folder.path().into()).0.progress().2
    else {
        panic!()
    };
    assert_eq!(fs::read_to_string(kept).unwrap(), damaged);
}
