//! The screens, driven through egui alone.

use bevy::prelude::*;
use bevy_egui::egui;
use egui_kittest::kittest::{NodeT, Queryable};
use tengen_rules::{Color, FoulPolicy, Opening, Rule, Rules, Seat};

use super::scene::{Scene, click, press};
use crate::{
    gui::{
        online::ChatState,
        play::{Aid, FoundHint, HintState, PlayCommand},
        session::{Connection, Network},
        ui::{Navigate, Screen},
    },
    profile::{Quality, Settings, Theme, Wood},
    protocol::{
        Absence, Action, Challenge, ChallengeId, ClientMessage, Fact, GameId, HostMessage,
        LobbyPage, Offer, Opponent, Participant, Setup, Status, Terms, TimeControl,
    },
};

#[test]
fn choosing_renju_opens_at_the_centre_where_the_board_has_one() {
    let mut harness = Scene::on(Screen::NewGame).open();
    press(&mut harness, "Two players");
    press(&mut harness, "More options");
    for (label, opening) in [
        ("Renju", Opening::Centre),
        ("Larger board", Opening::Free),
        ("Larger board", Opening::Centre),
        ("Swap2", Opening::Swap2),
        ("Larger board", Opening::Swap2),
        ("Renju tournament", Opening::Taraguchi10),
        ("Smaller board", Opening::Free),
    ] {
        press(&mut harness, label);
        assert_eq!(harness.state().get::<Settings>().rules.opening, opening, "after {label}");
    }
    assert_eq!(click::<PlayCommand>(&mut harness, "Start"), [PlayCommand::Start]);
}

#[test]
fn a_challenge_shows_all_its_terms_from_the_readers_side() {
    let rules =
        Rules { rule: Rule::Renju, opening: Opening::Centre, fouls: FoulPolicy::Lose, ..default() };
    let challenge = Challenge {
        id: ChallengeId(7),
        from: "Bo".into(),
        rating: None,
        to: Opponent::Named("Ann".into()),
        terms: Terms {
            rules,
            color: Some(Color::Black),
            clock: "5+3".parse::<TimeControl>().ok(),
            rated: true,
        },
    };
    let mut harness = Scene::online(Screen::Lobby).hear(HostMessage::Challenge(challenge)).open();
    assert_eq!(
        click::<ClientMessage>(&mut harness, "Accept"),
        [ClientMessage::Accept(ChallengeId(7))]
    );
    for words in [
        "Bo challenges you",
        "Renju · 15×15 · You play White",
        "5:00 + 3 s · Rated",
        "lose at once",
        "on the centre",
    ] {
        assert!(harness.query_by_label_contains(words).is_some(), "{words}");
    }
}

#[test]
fn white_can_always_claim_under_tournament_fouls_and_black_never() {
    let seated = |seat: Seat| {
        let rules = Rules { rule: Rule::Renju, fouls: FoulPolicy::Claim, ..default() };
        let players = ["Ann", "Bo"].map(|name| Participant::Named(name.into()));
        let log = vec![Fact::Started(Setup::new(rules, players))];
        Scene::online(Screen::Game)
            .hear(HostMessage::Seated { game: GameId(1), seats: vec![seat], log })
            .open()
    };
    assert_eq!(
        click::<PlayCommand>(&mut seated(Seat::Second), "Claim a foul"),
        [PlayCommand::Request(Action::ClaimFoul)]
    );
    let mut black = seated(Seat::First);
    assert_eq!(click::<PlayCommand>(&mut black, "Resign"), [PlayCommand::AskToResign]);
    assert!(black.query_by_label("Claim a foul").is_none());
}

#[test]
fn a_hint_is_offered_offline_and_told_in_words() {
    let players = [Participant::Local, Participant::Local];
    let moves = "h8 g7 i8 g6 j8".split(' ').map(|name| Fact::Placed(name.parse().unwrap()));
    let log = [Fact::Started(Setup::new(default(), players))].into_iter().chain(moves).collect();
    let seated = HostMessage::Seated { game: GameId(1), seats: Seat::BOTH.into(), log };
    let mut harness = Scene::online(Screen::Game).hear(seated).open();
    harness.run();
    assert!(harness.query_by_label("Hint").is_none());
    harness.state_mut().get_mut::<Connection>().network = Network::Offline;
    assert_eq!(click::<PlayCommand>(&mut harness, "Hint"), [PlayCommand::AskForAid(Aid::Hint)]);
    let position = tengen_rules::Position::parse(default(), "h8 g7 i8 g6 j8").unwrap();
    let hint = tengen_coach::Hint::about(&position, "g8".parse().unwrap()).unwrap();
    harness.state_mut().get_mut::<HintState>().found = Some(FoundHint { hint, wins: false });
    harness.run();
    for words in ["Try g8", "It answers an open three and makes an open three."] {
        assert!(harness.query_by_label(words).is_some(), "{words}");
    }
}

#[test]
fn the_win_can_be_claimed_only_once_the_absent_players_seat_is_no_longer_held() {
    let with = |status: Status| {
        let players = ["Ann", "Bo"].map(|name| Participant::Named(name.into()));
        let log = vec![Fact::Started(Setup::new(default(), players))];
        let seated = HostMessage::Seated { game: GameId(1), seats: vec![Seat::First], log };
        Scene::online(Screen::Game).hear(seated).hear(HostMessage::Status(GameId(1), status)).open()
    };
    let away = |held_ms| Status {
        absence: Some(Absence { seat: Seat::Second, held_ms, is_counting: false }),
        ..default()
    };
    let mut held = with(away(90_000));
    held.run();
    assert!(
        held.query_by_label_contains("1:30").is_some()
            && held.query_by_label("Claim the win").is_none()
    );
    assert_eq!(
        click::<PlayCommand>(&mut with(away(0)), "Claim the win"),
        [PlayCommand::Request(Action::ClaimWin)]
    );
    let mut offered = with(Status { offer: Some((Seat::Second, Offer::Draw)), ..default() });
    assert_eq!(
        click::<PlayCommand>(&mut offered, "Accept"),
        [PlayCommand::Request(Action::Accept(Offer::Draw))]
    );
}

#[test]
fn the_look_and_the_volume_are_set_by_click_by_key_and_by_a_reader() {
    let mut harness = Scene::on(Screen::Menu).open();
    harness.state_mut().run(Navigate::ToggleSettings);
    for label in ["Light", "Cherry", "Low"] {
        press(&mut harness, label);
    }
    harness.get_by_role(egui::accesskit::Role::Slider).click();
    harness.run();
    let settings = harness.state().get::<Settings>();
    assert_eq!(
        (settings.theme, settings.board, settings.graphics, settings.volume),
        (Theme::Light, Wood::Cherry, Some(Quality::Low), 50)
    );
    harness.get_by_role(egui::accesskit::Role::Slider).focus();
    harness.run();
    harness.key_press(egui::Key::ArrowLeft);
    harness.run();
    assert_eq!(harness.state().get::<Settings>().volume, 40);

    use egui::accesskit::{Action as Ask, ActionData, ActionRequest};
    let slider = harness.get_by_role(egui::accesskit::Role::Slider);
    let (target_node, target_tree) = slider.accesskit_node().locate();
    for (action, value, volume) in [
        (Ask::Decrement, None, 30),
        (Ask::SetValue, Some(88.0), 90),
        (Ask::SetValue, Some(1e9), 100),
    ] {
        let data = value.map(ActionData::NumericValue);
        let request = ActionRequest { action, target_node, target_tree, data };
        harness.event(egui::Event::AccessKitActionRequest(request));
        harness.run();
        assert_eq!(harness.state().get::<Settings>().volume, volume);
    }
}

#[test]
fn opening_the_chat_at_a_table_gives_its_field_the_keyboard() {
    let players = ["Ann", "Bo"].map(|name| Participant::Named(name.into()));
    let log = vec![Fact::Started(Setup::new(default(), players))];
    let mut harness = Scene::online(Screen::Game)
        .hear(HostMessage::Lobby(LobbyPage { has_chat: true, ..default() }))
        .hear(HostMessage::Seated { game: GameId(1), seats: vec![Seat::First], log })
        .open();
    // The second click is on a tab that is open already.
    for words in ["good", " luck"] {
        press(&mut harness, "Chat");
        harness.event(egui::Event::Text(words.into()));
        harness.run();
    }
    assert_eq!(harness.state().get::<ChatState>().draft, "good luck");
}

#[test]
fn a_newcomers_menu_is_in_groups_and_leads_to_no_empty_list_of_saves() {
    let harness = Scene::on(Screen::Menu).open();
    let tops = ["New game", "Online", "Play a friend", "Join a game", "Study", "Library"]
        .map(|label| harness.get_by_label(label).rect().top());
    assert!(tops.is_sorted(), "{tops:?}");
    assert!(harness.query_by_label("Saved games").is_none());
}

#[test]
fn the_name_is_edited_in_the_settings() {
    let mut harness = Scene::on(Screen::Menu).open();
    harness.state_mut().run(Navigate::ToggleSettings);
    harness.run_steps(3);
    harness.get_all_by_role(egui::accesskit::Role::TextInput).next().unwrap().focus();
    harness.run();
    harness.event(egui::Event::Text("Ann".into()));
    harness.run();
    assert_eq!(harness.state().get::<Settings>().name, "Ann");
}

#[test]
fn until_both_have_acted_the_countdown_is_on_show_and_abort_replaces_resign() {
    let players = ["Ann", "Bo"].map(|name| Participant::Named(name.into()));
    let log = vec![Fact::Started(Setup::new(default(), players))];
    let seated = HostMessage::Seated { game: GameId(1), seats: vec![Seat::Second], log };
    let status = Status { may_abort: true, aborts_in_ms: Some(30_000), ..default() };
    let mut harness = Scene::online(Screen::Game)
        .hear(seated)
        .hear(HostMessage::Status(GameId(1), status))
        .open();
    assert_eq!(
        click::<PlayCommand>(&mut harness, "Abort the game"),
        [PlayCommand::Request(Action::Abort)]
    );
    assert!(harness.query_by_label_contains("The game is aborted in").is_some());
    assert!(harness.query_by_label("Resign").is_none());
}
