//! Playing a friend by a link. These tests have the machine's own network, so none listens or joins.

use std::{thread, time::Duration};

use bevy::prelude::*;
use bevy_egui::egui::{self, accesskit::Role};
use egui_kittest::{Harness, kittest::Queryable};
use tengen_library::Query as LibraryQuery;
use tengen_rules::{Color, Outcome, Reason, Rule, Rules, Seat};
use tengen_text::Language;

use super::{
    aid::solo,
    scene::{DESKTOP, Scene, click, open, press, sent},
};
use crate::{
    client::ClientEvent,
    gui::{
        friend::{CreateLink, InvitationCommand, ReturnCommand},
        online::{JoinCommand, PlayerCommand},
        play::PlayCommand,
        records::LibraryState,
        session::{Client, Connection, FromHost, LinkCommand, Network},
        ui::{ChooseAnswer, Navigate, Navigation, Screen},
    },
    hosting::{Bind, HostConfig, HostKey, Invitation, ListenConfig, Opened, Relay},
    net::{Destination, InvitationStatus, InviteLink, LinkError, PathInfo, PathKind, RelayState},
    profile::{Profile, Settings},
    protocol::{Fact, GameId, HostMessage, LinkSecret, LobbyPage, Participant, Setup, Terms},
};

/// A host called Bo, who wants Black at Renju.
fn bos_host() -> ListenConfig {
    let rules = Rules { rule: Rule::Renju, ..default() };
    let terms = Some(Terms { rules, color: Some(Color::Black), ..default() });
    let invitation = Some(Invitation { secret: LinkSecret::generate(), terms, relay: None });
    let hosting = HostConfig { invitation, ..HostConfig::at(Bind { ip: None, port: 9 }, "Bo") };
    ListenConfig { hosting, key: HostKey::generate().unwrap() }
}

fn link_to(host: &ListenConfig, relay: Option<&str>) -> InviteLink {
    let invitation = host.hosting.invitation.as_ref().unwrap();
    let relay = relay.map(|url| url.parse().unwrap());
    InviteLink::new(host, invitation, relay, &["127.0.0.1:9".parse().unwrap()])
}

/// The window believes that it is Bo's host. Its real host stays closed.
fn waiting() -> Scene {
    let host = bos_host();
    let opened = Opened {
        address: "127.0.0.1:9".parse().unwrap(),
        fingerprint: host.key.fingerprint(),
        web: None,
    };
    let status = InvitationStatus { link: Some(link_to(&host, None)), relay: RelayState::NotUsed };
    let mut scene = Scene::on(Screen::FriendLink);
    *scene.get_mut::<Connection>() = Connection {
        network: Network::Hosting(opened, Vec::new()),
        hosted: Some(host.hosting),
        link_status: Some(status),
        ..default()
    };
    scene
}

fn ann_and_bo(later: &[Fact]) -> Vec<Fact> {
    let players = ["Ann", "Bo"].map(|name| Participant::Named(name.into()));
    let mut log = vec![Fact::Started(Setup::new(default(), players))];
    log.extend(["h8", "h9"].map(|name| Fact::Placed(name.parse().unwrap())));
    log.extend_from_slice(later);
    log
}

/// We are Ann, and play Bo by his link. Cy is there too.
fn at_bos_table() -> Scene {
    let seated =
        HostMessage::Seated { game: GameId(1), seats: vec![Seat::First], log: ann_and_bo(&[]) };
    let mut scene = Scene::online(Screen::Game).hear(seated);
    scene.get_mut::<Navigation>().forget(Screen::Lobby);
    scene.get_mut::<Connection>().destination = Some(Destination::Link(link_to(&bos_host(), None)));
    scene
        .app
        .world_mut()
        .trigger(FromHost(ClientEvent::Seated { is_same_game: false, has_lost_facts: false }));
    scene.app.world_mut().flush();
    scene
}

fn says(harness: &Harness<Scene>, words: &str) -> bool {
    harness.query_all_by_label_contains(words).next().is_some()
}

fn screen(scene: &Scene) -> Screen {
    scene.get::<Navigation>().screen()
}

#[test]
fn the_terms_for_a_friend_leave_those_of_solo_play_alone() {
    let mut harness = Scene::on(Screen::Friend).open();
    assert!(says(&harness, "Your name"));
    press(&mut harness, "Renju tournament");
    let settings = harness.state().get::<Settings>();
    assert_eq!((settings.friend_terms.rules.rule, settings.rules), (Rule::Renju, Rules::default()));
    assert_eq!(click::<CreateLink>(&mut harness, "Create the link"), [CreateLink]);
}

#[test]
fn what_a_relay_sees_is_said_until_it_has_been_used() {
    let mut harness = Scene::on(Screen::Friend).open();
    assert!(says(&harness, "makers of iroh") && says(&harness, "can see"));
    harness.state_mut().get_mut::<Settings>().note_relay_explained(&Relay::Public);
    harness.run_steps(3);
    assert!(says(&harness, "makers of iroh") && !says(&harness, "can see"));
    harness.state_mut().get_mut::<Settings>().relay = "http://club.example".into();
    harness.run_steps(3);
    assert!(says(&harness, "club.example") && says(&harness, "can see"));
    press(&mut harness, "This network only");
    assert!(says(&harness, "No relay is contacted") && !says(&harness, "club.example"));
}

#[test]
fn a_link_says_who_invites_to_what_and_through_whom_before_anything_connects() {
    let link = link_to(&bos_host(), Some("http://club.example"));
    let mut scene = Scene::on(Screen::Join);
    scene.get_mut::<Settings>().address = format!("Fancy a game? {link} See you.");
    scene.run(JoinCommand::Typed);
    assert_eq!(screen(&scene), Screen::Invitation);
    assert_eq!(scene.get::<Connection>().network, Network::Offline);
    assert_eq!(scene.get::<Settings>().address, "");
    let mut harness = scene.open();
    for words in ["Bo invites you", "Renju · 15×15", "You play White", "club.example", "can see"]
    {
        assert!(says(&harness, words), "{words}");
    }
    assert_eq!(click::<InvitationCommand>(&mut harness, "Accept"), [InvitationCommand::Accept]);
}

#[test]
fn a_link_that_is_pasted_into_the_join_screen_needs_no_enter() {
    let mut harness = Scene::on(Screen::Join).open();
    harness.get_all_by_role(Role::TextInput).nth(1).unwrap().focus();
    harness.run();
    let message = format!("{} {}", "Hello! ".repeat(60), link_to(&bos_host(), None));
    harness.event(egui::Event::Paste(message.clone()));
    assert_eq!(sent::<JoinCommand>(&mut harness), [JoinCommand::Typed]);
    assert_eq!(harness.state().get::<Settings>().address, message);
}

#[test]
fn a_cut_link_gets_its_sentence_and_cannot_be_accepted() {
    let text = link_to(&bos_host(), None).to_string();
    let mut scene = Scene::on(Screen::Menu);
    scene.run(InvitationCommand::Show(text[..text.len() - 9].into()));
    let mut harness = scene.open();
    assert!(says(&harness, &Language::English.say(LinkError::CutOff)));
    assert!(harness.query_by_label("Accept").is_none());
    let commands = click::<InvitationCommand>(&mut harness, "Paste a link");
    assert_eq!(commands, [InvitationCommand::Paste]);
}

#[test]
fn a_link_waits_for_the_end_of_a_game_in_play() {
    let text = link_to(&bos_host(), None).to_string();
    let mut scene = solo(&[]);
    scene.run(InvitationCommand::Show(text.clone()));
    assert_eq!(screen(&scene), Screen::Game);
    let ended = Fact::Ended(Outcome::win(Color::Black, Reason::Resigned));
    let mut harness = scene.hear(HostMessage::Fact(GameId(1), ended)).open();
    assert_eq!(click::<InvitationCommand>(&mut harness, "View"), [InvitationCommand::Show(text)]);
}

#[test]
fn the_waiting_screen_has_the_link_and_its_code_and_asks_before_it_closes() {
    let mut harness = waiting().open();
    let link = harness.state().get::<Connection>().own_link().unwrap().to_string();
    assert!(says(&harness, &link) && says(&harness, "QR code"));
    assert_eq!(
        click::<LinkCommand>(&mut harness, "Withdraw the link"),
        [LinkCommand::AskToWithdraw]
    );

    let scene = harness.state_mut();
    scene.run(Navigate::Back);
    assert!(scene.get::<Connection>().is_hosting());
    scene.run(ChooseAnswer(0));
    assert_eq!(screen(scene), Screen::Menu);
    assert_eq!(scene.get::<Connection>().network, Network::Offline);
}

#[test]
fn each_button_that_copies_in_a_hosts_lobby_is_named_for_what_it_copies() {
    let mut connection = std::mem::take(waiting().get_mut::<Connection>());
    let Network::Hosting(opened, addresses) = &mut connection.network else { panic!() };
    opened.web = Some(Ok(opened.address));
    addresses.push("192.0.2.1:9".parse().unwrap());
    let mut scene = Scene::online(Screen::Lobby);
    *scene.get_mut::<Connection>() = connection;
    let harness = open(scene, DESKTOP);
    for name in ["Copy the browser game's address", "Copy the invite", "Copy your link"] {
        assert_eq!(harness.query_all_by_role_and_label(Role::Button, name).count(), 1, "{name}");
    }
}

#[test]
fn a_ban_can_replace_the_link_and_a_withdrawn_one_leaves_the_host_shut() {
    let mut scene = waiting();
    let invitation =
        |scene: &Scene| scene.get::<Connection>().hosted.clone().unwrap().invitation.unwrap();
    let first = invitation(&scene);
    scene.run(PlayerCommand::AskToBan("Cy".into()));
    scene.run(ChooseAnswer(0));
    let second = invitation(&scene);
    assert!(second.secret != first.secret && second.terms == first.terms);

    scene.run(LinkCommand::AskToWithdraw);
    assert!(invitation(&scene).secret == second.secret);
    scene.run(ChooseAnswer(0));
    assert!(invitation(&scene).secret != second.secret);
    assert!(scene.get::<Connection>().invitation().is_none());
}

#[test]
fn the_table_shows_the_path_and_how_many_watch() {
    let scene = at_bos_table();
    let lobby = LobbyPage { online: 3, ..scene.get::<Client>().lobby.clone() };
    let mut scene = scene.hear(HostMessage::Lobby(lobby));
    let round_trip = Duration::from_millis(84);
    scene.get_mut::<Connection>().path = Some(PathInfo { round_trip, kind: PathKind::Relayed });
    assert!(says(&scene.open(), "Relayed, 84 ms · 1 watching"));
}

#[test]
fn leaving_a_friends_table_keeps_the_seat_and_the_menu_offers_the_way_back() {
    let mut scene = at_bos_table();
    scene.run(PlayCommand::Back);
    scene.run(ChooseAnswer(0));
    assert_eq!(screen(&scene), Screen::Menu);
    assert_eq!(scene.get::<Connection>().network, Network::Offline);
    let mut harness = scene.open();
    let commands = click::<ReturnCommand>(&mut harness, "Return to your game");
    assert_eq!(commands, [ReturnCommand::Return]);
}

#[test]
fn a_game_that_has_ended_is_no_longer_offered() {
    let ended = Fact::Ended(Outcome::win(Color::Black, Reason::Resigned));
    let scene = at_bos_table();
    assert!(scene.get::<Profile>().returns().game.is_some());
    let mut scene = scene.hear(HostMessage::Fact(GameId(1), ended.clone()));
    scene.app.world_mut().trigger(FromHost(ClientEvent::Fact(ended)));
    assert!(scene.get::<Profile>().returns().game.is_none());
}

#[test]
fn a_missed_game_reaches_the_library_with_a_notice() {
    let mut scene = Scene::online(Screen::Lobby);
    let log = ann_and_bo(&[Fact::Ended(Outcome::win(Color::White, Reason::Left))]);
    let missed = ClientEvent::MissedGame { seat: Seat::First, log, played_at: 1_000_000_000 };
    scene.app.world_mut().trigger(FromHost(missed));
    scene.app.world_mut().flush();
    let library = scene.get::<LibraryState>().handle.clone();
    let kept = (0..6000).find_map(|_| {
        thread::sleep(Duration::from_millis(10));
        library.with(|it| it.search(&LibraryQuery::default())).unwrap().games.into_iter().next()
    });
    assert_eq!(kept.unwrap().white, "Bo");
    assert!(says(&scene.open(), "Lost to Bo"));
}

#[test]
fn a_link_after_join_asks_for_a_missing_name_first() {
    let mut scene = Scene::on(Screen::Menu);
    scene.get_mut::<Settings>().name.clear();
    scene.run(InvitationCommand::Follow(link_to(&bos_host(), None).to_string()));
    assert_eq!(screen(&scene), Screen::Invitation);
    assert_eq!(scene.get::<Connection>().network, Network::Offline);
    assert!(says(&scene.open(), "Your name"));
}

#[test]
fn a_lobby_gets_a_link_through_the_chosen_relay_and_gets_back_one_that_was_left_closed() {
    let mut scene = waiting();
    scene.get_mut::<Settings>().relay = "http://127.0.0.1:9".into();
    let create = |scene: &mut Scene| {
        scene.get_mut::<Connection>().hosted.as_mut().unwrap().invitation = None;
        scene.run(LinkCommand::AddToLobby);
        scene.get::<Connection>().invitation().cloned().unwrap()
    };
    let first = create(&mut scene);
    let relay = Relay::Own("http://127.0.0.1:9".parse().unwrap());
    assert_eq!((first.terms, &first.relay), (None, &Some(relay)));

    scene.get_mut::<Profile>().change_returns(|it| it.lobby_link = Some(first.clone())).unwrap();
    scene.get_mut::<Settings>().skips_lobby_link = true;
    assert_eq!(create(&mut scene), first);
    assert!(!scene.get::<Settings>().skips_lobby_link);
}

#[test]
fn leaving_the_lobbys_link_closed_is_a_setting_so_that_no_restart_opens_it() {
    let mut scene = Scene::on(Screen::Host);
    let link =
        Invitation { secret: LinkSecret::generate(), terms: None, relay: Some(Relay::Public) };
    scene.get_mut::<Profile>().change_returns(|it| it.lobby_link = Some(link)).unwrap();
    let mut harness = scene.open();
    press(&mut harness, "Open the lobby's link too");
    assert!(harness.state().get::<Settings>().skips_lobby_link);
}
