//! Whom a link lets in, and how limits and bans treat those who come through a relay.

use std::time::Duration;

use bevy::prelude::default;
use tengen::{
    hosting::{Admin, Invitation},
    link::{HostCommand, HostEvent},
    net::{ConnectionId, FromNet, InvitationStatus, Origin, PeerKey, RelayState},
    protocol::*,
};

use crate::test_host::{TestHost, database};

pub const LINK: LinkSecret = LinkSecret::from_bytes([7; 16]);
pub const NEW_LINK: LinkSecret = LinkSecret::from_bytes([8; 16]);
const LAN: &str = "192.168.1.9";

pub fn invitation(secret: LinkSecret, terms: Option<Terms>) -> Option<Invitation> {
    Some(Invitation { secret, terms, relay: None })
}

impl TestHost {
    /// Through the relay, with a key that is 32 times this byte.
    pub fn follow_link(
        &mut self,
        name: &str,
        key: u8,
        link: LinkSecret,
    ) -> Result<ConnectionId, Rejection> {
        self.request_join_with(name, "", Origin::Relayed(PeerKey([key; 32])), Some(link))
    }
}

fn club() -> TestHost {
    let mut host = TestHost::new(None);
    host.open(|hosting| hosting.invitation = invitation(LINK, None));
    host
}

#[test]
fn a_friend_link_admits_only_its_holders_and_its_withdrawal_lets_nobody_else_in() {
    let mut host = TestHost::new(None);
    host.open(|hosting| hosting.invitation = invitation(LINK, Some(default())));
    for from in [LAN, "127.0.0.1"] {
        assert_eq!(host.request_join("Cy", "", from), Err(Rejection::NeedsLink));
    }
    assert_eq!(host.follow_link("Cy", 3, NEW_LINK), Err(Rejection::LinkWithdrawn));
    let lan = Origin::Address(LAN.parse().unwrap());
    assert!(host.request_join_with("Bo", "", lan, Some(LINK)).is_ok());

    host.command(HostCommand::Invite(None));
    assert_eq!(host.invitations, [None]);
    assert_eq!(host.follow_link("Cy", 3, LINK), Err(Rejection::LinkWithdrawn));
    assert_eq!(host.request_join("Cy", "", LAN), Err(Rejection::NeedsLink));

    host.command(HostCommand::StopListening);
    host.open(|_| ());
    assert!(host.request_join("Cy", "", LAN).is_ok());
}

#[test]
fn a_lobby_with_a_link_still_admits_whom_it_did_but_no_relayed_stranger() {
    let mut host = club();
    assert!(host.request_join("Ann", "", LAN).is_ok() && host.follow_link("Bo", 2, LINK).is_ok());
    let stranger = Origin::Relayed(PeerKey([3; 32]));
    assert_eq!(host.request_join_with("Cy", "", stranger, None), Err(Rejection::NeedsLink));
}

#[test]
fn a_withdrawn_link_lets_a_player_back_only_while_their_game_is_in_play() {
    let mut host = club();
    let black = host.follow_link("Ann", 1, LINK).unwrap();
    let white = host.follow_link("Bo", 2, LINK).unwrap();
    host.pair(black, white, default());
    host.command(HostCommand::Invite(invitation(NEW_LINK, None)));
    host.play([black, white], "h8 h9");
    host.inject(FromNet::Left(black));

    let own = std::mem::replace(&mut host.identity, Secret::generate());
    assert_eq!(host.follow_link("Ann", 9, LINK), Err(Rejection::LinkWithdrawn), "an impostor");
    host.identity = own;
    let black = host.follow_link("Ann", 1, LINK).unwrap();
    host.play([black, white], "i8");

    host.act(black, Action::Resign);
    host.inject(FromNet::Left(black));
    assert_eq!(host.follow_link("Ann", 1, LINK), Err(Rejection::LinkWithdrawn));
    assert!(host.follow_link("Ann", 1, NEW_LINK).is_ok() && host.dismissed.is_empty());
}

#[test]
fn password_tries_count_for_the_link_whatever_the_key_and_strangers_use_none() {
    let mut host = TestHost::new(None);
    host.open(|hosting| {
        hosting.invitation = invitation(LINK, None);
        hosting.password = "sesame".into();
        hosting.limits.wrong_passwords_a_minute_per_address = 2;
    });
    let attempt = |host: &mut TestHost, name: &str, password: &str, key: u8, link: LinkSecret| {
        let origin = Origin::Relayed(PeerKey([key; 32]));
        host.request_join_with(name, password, origin, Some(link)).err()
    };
    for key in 10..15 {
        assert_eq!(attempt(&mut host, "Eve", "a", key, NEW_LINK), Some(Rejection::LinkWithdrawn));
    }
    assert_eq!(attempt(&mut host, "Ann", "", 1, LINK), Some(Rejection::NeedsPassword));
    assert_eq!(attempt(&mut host, "Ann", "sesame", 1, LINK), None);
    for key in [20, 21] {
        assert_eq!(attempt(&mut host, "Eve", "a", key, LINK), Some(Rejection::WrongPassword));
    }
    assert_eq!(attempt(&mut host, "Eve", "sesame", 22, LINK), Some(Rejection::TooManyTries));
    assert_eq!(attempt(&mut host, "Ann", "sesame", 1, LINK), None, "she is only reconnecting");
    assert!(host.request_join("Bo", "sesame", LAN).is_ok());

    host.command(HostCommand::Invite(invitation(NEW_LINK, None)));
    assert_eq!(attempt(&mut host, "Cy", "sesame", 3, NEW_LINK), None);
}

#[test]
fn relayed_guests_are_neither_loopback_nor_one_guest_and_new_names_count_for_the_link() {
    let mut host = TestHost::new(None);
    host.open(|hosting| {
        hosting.invitation = invitation(LINK, None);
        hosting.limits.clients_per_address = 1;
        hosting.limits.joins_a_minute_per_address = 2;
    });
    assert!(host.follow_link("Ann", 1, LINK).is_ok());
    assert_eq!(host.follow_link("Bo", 1, LINK), Err(Rejection::TooManyFromAddress));
    assert!(host.follow_link("Bo", 2, LINK).is_ok());
    assert_eq!(host.follow_link("Cy", 3, LINK), Err(Rejection::TooManyFromAddress));
    assert!(host.follow_link("Ann", 1, LINK).is_ok());
    host.pass_time(Duration::from_secs(61));
    assert!(host.follow_link("Cy", 3, LINK).is_ok());
}

#[test]
fn a_ban_covers_the_name_and_the_key_of_a_guest_who_has_gone_and_outlasts_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let open = || {
        let mut host = TestHost::new(database(folder.path()));
        host.open(|hosting| hosting.invitation = invitation(LINK, None));
        host
    };
    let mut host = open();
    let vandal = host.follow_link("Vandal", 1, LINK).unwrap();
    let twin = host.follow_link("Twin", 1, LINK).unwrap();
    host.inject(FromNet::Left(vandal));
    host.command(HostCommand::Admin(Admin::Ban { target: "Vandal".into(), with_address: false }));
    assert_eq!(host.dismissed, [twin]);
    drop(host);

    let mut host = open();
    assert_eq!(host.follow_link("Vandal", 2, LINK), Err(Rejection::Banned));
    assert_eq!(host.follow_link("Angel", 1, LINK), Err(Rejection::Banned));
    assert!(host.follow_link("Bo", 2, LINK).is_ok());
    host.command(HostCommand::Admin(Admin::Unban("Vandal".into())));
    assert!(host.follow_link("Angel", 1, LINK).is_ok());
}

#[test]
fn the_owner_hears_what_becomes_of_the_link() {
    let mut host = club();
    let status = InvitationStatus { link: None, relay: RelayState::Unreachable };
    host.inject(FromNet::Invitation(status.clone()));
    assert_eq!(host.host_events, [HostEvent::Invitation(status)]);
}
