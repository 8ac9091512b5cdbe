//! The settings file.

use std::fs;

use tengen::{
    disk::StorageError,
    profile::{Profile, Settings, View},
    protocol::Participant,
};
use tengen_engine::Level;
use tengen_rules::Rules;

use crate::sample;

/// Opens a folder that holds these settings, changes one and saves. Returns the files left there too.
fn open_and_change(file: &[u8]) -> (Settings, Vec<StorageError>, Vec<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.json"), file).unwrap();
    let (mut profile, settings, warnings) = Profile::open(folder.path().into());
    profile.save(&Settings { port: 1, ..settings.clone() }).unwrap();
    let files = fs::read_dir(folder.path())
        .unwrap()
        .filter_map(|entry| fs::read(entry.unwrap().path()).ok());
    let is_settings =
        |bytes: &Vec<u8>| !bytes.is_empty() && !String::from_utf8_lossy(bytes).contains("secret");
    (settings, warnings, files.filter(is_settings).collect())
}

#[test]
fn the_first_game_is_freestyle_as_black_against_the_easy_ai() {
    let setup = Settings::default().setup();
    assert_eq!(setup.rules, Rules::default());
    assert!(
        matches!(setup.players, [Participant::Local, Participant::Ai(ai)] if ai.level == Level::EASY)
    );
}

#[test]
fn the_sample_of_version_1_opens_whole_however_an_editor_saved_it() {
    let clean = fs::read_to_string(sample("settings-v1.json")).unwrap();
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [clean.as_bytes(), windows.as_bytes(), &utf16] {
        let (settings, warnings, _) = open_and_change(file);
        assert_eq!(
            (settings.name.as_str(), settings.view, warnings),
            ("小林", View::ThreeD, vec![])
        );
        let stored: serde_json::Value = serde_json::from_str(&clean).unwrap();
        let mut read = serde_json::to_value(settings).unwrap();
        read["version"] = 1.into();
        assert!(stored.as_object().unwrap().iter().all(|(key, value)| read[key] == *value));
    }
}

#[test]
fn the_sample_of_version_2_opens_whole() {
    let file = fs::read(sample("settings-v2.json")).unwrap();
    let (settings, warnings, _) = open_and_change(&file);
    assert_eq!(warnings, []);
    let stored: serde_json::Value = serde_json::from_slice(&file).unwrap();
    let mut read = serde_json::to_value(settings).unwrap();
    read["version"] = 2.into();
    assert!(stored.as_object().unwrap().iter().all(|(key, value)| read[key] == *value));
}

#[test]
fn damaged_settings_are_set_aside() {
    for damaged in [&br#"{"version": 1, "na"#[..], br#"{"version": 1, "level": 11}"#] {
        let (settings, warnings, files) = open_and_change(damaged);
        assert_eq!(settings, Settings::default());
        assert!(matches!(warnings[..], [StorageError::SetAside { .. }]));
        assert!(files.len() == 2 && files.contains(&damaged.to_vec()));
    }
}

#[test]
fn settings_in_a_code_page_are_set_aside_with_the_cause_and_not_misread() {
    let saved = b"{\"version\": 1,\r\n\"name\": \"Jos\xE9\"}";
    let (settings, warnings, files) = open_and_change(saved);
    assert_eq!(settings, Settings::default());
    let told = tengen_text::Language::English.say(warnings[0].clone());
    assert!(told.contains("line 2 is not UTF-8"), "{told}");
    assert!(files.contains(&saved.to_vec()));
}

#[test]
fn a_newer_versions_settings_are_left_as_they_are() {
    let newer = br#"{"version": 3, "view": "holographic"}"#;
    let (_, warnings, files) = open_and_change(newer);
    assert!(matches!(warnings[..], [StorageError::Newer(_)]));
    assert_eq!(files, [newer]);
}

#[test]
fn an_identity_lasts_and_expects_the_host_that_it_last_met_at_an_address() {
    let folder = tempfile::tempdir().unwrap();
    let secret = || Profile::open(folder.path().into()).0.identity.secret();
    assert_eq!(secret(), secret());
    fs::copy(sample("identity-v1.json"), folder.path().join("identity.json")).unwrap();
    assert_eq!(String::from(secret()), "5".repeat(64));
    let (profile, ..) = Profile::open(folder.path().into());
    let expected = |typed: &str| profile.identity.expectation(typed.parse().unwrap()).to_string();
    assert_eq!(expected("Club.example:4000"), "club.example:4000/aaaabbbbccccddddeeea");
    assert_eq!(expected("club.example"), "club.example");
}
