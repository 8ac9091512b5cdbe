//! Who is let in.

use std::time::Duration;

use tengen::{
    client::ClientEvent,
    hosting::Admin,
    link::{Disconnect, HostCommand, HostEvent},
    net::FromNet,
    protocol::*,
};

use crate::test_host::{TestHost, database};

const SCHOOL: &str = "203.0.113.7";

#[test]
fn a_name_is_its_first_users_until_the_host_releases_it_and_a_restart_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let open = || TestHost::new(database(folder.path()));
    let mut host = open();
    let key = host.open(|_| ());
    let owners = host.identity;
    host.join("Ann");
    let mut host = open();
    assert_eq!(host.open(|_| ()), key);
    host.identity = Secret::generate();
    assert_eq!(host.request_join(" ＡＮＮ ", "", SCHOOL), Err(Rejection::NameTaken));
    host.command(HostCommand::Enter("Ann".into()));
    assert_eq!(
        host.host_events.last(),
        Some(&HostEvent::Disconnected(Disconnect::Rejected(Rejection::NameTaken)))
    );
    host.command(HostCommand::Admin(Admin::Release("ann".into())));
    host.join("Ann");
    host.identity = owners;
    assert_eq!(host.request_join("Ann", "", SCHOOL), Err(Rejection::NameTaken));
}

#[test]
fn joining_again_replaces_the_earlier_connection() {
    let mut host = TestHost::new(None);
    let old = host.join("Ann");
    let new = host.join("ann");
    assert_eq!(
        host.take_events(old).last(),
        Some(&ClientEvent::SessionEnded(Rejection::Replaced.into()))
    );
    assert_eq!((host.dismissed.clone(), host.lobby(new).online), (vec![old], 1));
}

#[test]
fn a_bad_name_is_turned_away_with_its_cause() {
    let mut host = TestHost::new(None);
    host.open(|hosting| hosting.limits.name_length = 5);
    for (name, why) in [
        (" ", Rejection::Name(NameError::Empty)),
        ("Ann\u{1b}[2K", Rejection::Name(NameError::HiddenCharacter)),
        ("\u{202E}nnA", Rejection::Name(NameError::HiddenCharacter)),
        ("1::1", Rejection::NameTaken),
        ("Annabel", Rejection::NameOverLimit(5)),
    ] {
        assert_eq!(host.request_join(name, "", SCHOOL), Err(why));
    }
}

#[test]
fn guessing_the_password_locks_one_address_out_for_a_minute() {
    let mut host = TestHost::new(None);
    host.open(|hosting| {
        hosting.password = "sesame".into();
        hosting.limits.wrong_passwords_a_minute_per_address = 2;
    });
    let tries = ["", "a", "b", "sesame"]
        .map(|password| host.request_join("Ann", password, SCHOOL).unwrap_err());
    assert_eq!(
        tries,
        [
            Rejection::NeedsPassword,
            Rejection::WrongPassword,
            Rejection::WrongPassword,
            Rejection::TooManyTries
        ]
    );
    assert!(host.request_join("Bo", "sesame", "203.0.113.8").is_ok());
    host.pass_time(Duration::from_secs(61));
    assert!(host.request_join("Ann", "sesame", SCHOOL).is_ok());
}

#[test]
fn the_limits_on_numbers_spare_loopback_and_those_who_come_back() {
    let mut host = TestHost::new(None);
    host.open(|hosting| {
        hosting.limits.clients = 3;
        hosting.limits.clients_per_address = 1;
    });
    assert!(host.request_join("Ann", "", "2001:db8::1").is_ok());
    assert_eq!(host.request_join("Bo", "", "2001:db8::2"), Err(Rejection::TooManyFromAddress));
    assert!(
        ["Bo", "Cy", "Ann"]
            .iter()
            .all(|name| host.request_join(name, "", "::ffff:127.0.0.1").is_ok())
    );
    assert_eq!(host.request_join("Di", "", "127.0.0.1"), Err(Rejection::Full));
}

#[test]
fn a_kicked_player_may_return_and_a_banned_one_may_not_under_any_name() {
    let mut host = TestHost::new(None);
    let kicked = host.request_join("Vandal", "", SCHOOL).unwrap();
    host.command(HostCommand::Admin(Admin::Kick("vandal".into())));
    assert_eq!(
        host.take_events(kicked).last(),
        Some(&ClientEvent::SessionEnded(Rejection::Kicked.into()))
    );
    let banned = host.request_join("Vandal", "", SCHOOL).unwrap();
    host.command(HostCommand::Admin(Admin::Ban { target: "Vandal".into(), with_address: true }));
    assert_eq!(host.dismissed, [kicked, banned]);
    assert_eq!(
        [host.request_join("Vandal", "", "203.0.113.8"), host.request_join("Angel", "", SCHOOL)],
        [Err(Rejection::Banned); 2]
    );
    host.command(HostCommand::Admin(Admin::Unban("VANDAL".into())));
    assert!(host.request_join("Vandal", "", SCHOOL).is_ok());
}

#[test]
fn banning_a_name_again_keeps_its_address_out() {
    let mut host = TestHost::new(None);
    host.request_join("Vandal", "", SCHOOL).unwrap();
    for with_address in [true, true, false] {
        host.command(HostCommand::Admin(Admin::Ban { target: "Vandal".into(), with_address }));
        assert_eq!(host.request_join("Angel", "", SCHOOL), Err(Rejection::Banned));
    }
}

#[test]
fn a_later_clients_new_messages_are_only_refused() {
    let mut host = TestHost::new(None);
    let guest = host.join("Di");
    host.inject(FromNet::Undecodable(guest));
    assert_eq!(host.take_events(guest).last(), Some(&ClientEvent::Refused(Refusal::NotUnderstood)));
    assert_eq!(host.dismissed, []);
}
