//! The screens, driven through egui alone.

use bevy::prelude::{App, default};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};
use tengen_rules::{Color, FoulPolicy, Opening, Rule, Rules};

use super::*;
use crate::{
    game,
    gui::{desk::Network, theme},
    profile::{Quality, Theme, Wood},
    protocol::{
        Absence, Action, Challenge, ChallengeId, Fact, GameId, HostMessage, LobbyPage, Offer,
        Opponent, Participant, PlayerInfo, Seat, Setup, Status, Terms, TimeControl,
    },
};

#[derive(Default)]
struct Scene {
    screen: Screen,
    app: App,
    desk: Desk,
    session: Session,
    study: Study,
    coach: Coach,
    settings: Settings,
    drafts: Drafts,
    intents: Vec<Intent>,
    is_dressed: bool,
}

impl Scene {
    /// We are Ann, in a lobby with Bo, and with Cy who is playing.
    fn online(screen: Screen) -> Scene {
        let mut scene = Scene { screen, ..default() };
        scene.desk.network = Network::Joined;
        scene.app.add_plugins(game::plugin);
        let playing = Some((GameId(9), Participant::Named("Di".into())));
        let players = [("Ann", None), ("Bo", None), ("Cy", playing)];
        let players = players.map(|(name, playing)| PlayerInfo {
            name: name.into(),
            ratings: vec![],
            playing,
        });
        let welcome = HostMessage::Welcome {
            version: 1,
            you: "Ann".into(),
            title: "Club".into(),
            has_game: false,
        };
        scene
            .hear(welcome)
            .hear(HostMessage::Lobby(LobbyPage { players: players.into(), ..default() }))
    }

    fn hear(mut self, message: HostMessage) -> Scene {
        self.session.handle_message(self.app.world_mut(), message);
        self
    }

    fn open(self) -> Harness<'static, Scene> {
        Harness::builder()
            .with_size([300.0, 900.0])
            .with_step_dt(0.02)
            .build_ui_state(Scene::show, self)
    }

    fn show(ui: &mut egui::Ui, scene: &mut Scene) {
        // Fonts take effect in the frame after they are set.
        if !std::mem::replace(&mut scene.is_dressed, true) {
            return theme::apply(ui.ctx());
        }
        let entity = scene
            .session
            .current_game
            .as_ref()
            .map(|current| scene.app.world().entity(current.game));
        let parts = entity.map(|game| game.components::<GameParts<'static>>());
        let mut page = Page {
            language: Language::English,
            colors: Palette::of(scene.settings.theme),
            scale: 100,
            position: None,
            desk: &scene.desk,
            session: &scene.session,
            study: &scene.study,
            coach: &scene.coach,
            notices: &[],
            game: parts.map(Game::from),
            settings: &mut scene.settings,
            drafts: &mut scene.drafts,
            next_change: None,
            intents: Vec::new(),
        };
        page.show(ui, scene.screen);
        scene.intents.extend(page.intents);
    }
}

fn click(harness: &mut Harness<Scene>, label: &str) -> Vec<Intent> {
    // Panels find their heights a frame late.
    harness.run_steps(3);
    let is_group =
        |node: &egui_kittest::Node| node.accesskit_node().role() == egui::accesskit::Role::Group;
    let named: Vec<_> = harness.get_all_by_label(label).filter(|node| !is_group(node)).collect();
    assert_eq!(named.len(), 1, "{label}");
    named[0].click();
    harness.run();
    std::mem::take(&mut harness.state_mut().intents)
}

#[test]
fn choosing_renju_opens_at_the_centre_where_the_board_has_one() {
    let mut harness = Scene { screen: Screen::NewGame, ..default() }.open();
    for (label, opening) in [
        ("Renju", Opening::Centre),
        ("Larger board", Opening::Free),
        ("Larger board", Opening::Centre),
        ("Swap2", Opening::Swap2),
        ("Larger board", Opening::Swap2),
        ("Renju tournament", Opening::Taraguchi10),
        ("Smaller board", Opening::Free),
    ] {
        click(&mut harness, label);
        assert_eq!(harness.state().settings.rules.opening, opening, "after {label}");
    }
    assert_eq!(click(&mut harness, "Start"), [Intent::Play]);
}

#[test]
fn a_double_click_challenges_a_free_player_and_watches_a_busy_one() {
    let mut harness = Scene::online(Screen::Lobby).open();
    let challenge = Intent::Challenge(Opponent::Named("Bo".into()));
    assert_eq!(click(&mut harness, "Challenge"), std::slice::from_ref(&challenge));
    harness.get_by_role_and_label(egui::accesskit::Role::Group, "Bo").get_by_label("Challenge");
    let watch = Intent::Say(ClientMessage::Sit(GameId(9)));
    for (name, expected) in [("Bo", vec![challenge]), ("Cy", vec![watch]), ("Ann", vec![])] {
        harness.run_steps(60);
        assert_eq!(click(&mut harness, name), []);
        assert_eq!(click(&mut harness, name), expected);
    }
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
    assert_eq!(click(&mut harness, "Accept"), [Intent::Say(ClientMessage::Accept(ChallengeId(7)))]);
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
        click(&mut seated(Seat::Second), "Claim a foul"),
        [Intent::Request(Action::ClaimFoul)]
    );
    let mut black = seated(Seat::First);
    assert_eq!(click(&mut black, "Resign"), [Intent::Ask(crate::gui::desk::Question::Resign)]);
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
    harness.state_mut().desk.network = Network::Offline;
    assert_eq!(click(&mut harness, "Hint"), [Intent::Hint]);
    let position = tengen_rules::Position::parse(default(), "h8 g7 i8 g6 j8").unwrap();
    let hint = tengen_engine::Hint::about(&position, "g8".parse().unwrap()).unwrap();
    harness.state_mut().desk.tip = Some(crate::gui::desk::Tip::Found { hint, wins: false });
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
    assert_eq!(click(&mut with(away(0)), "Claim the win"), [Intent::Request(Action::ClaimWin)]);
    let mut offered = with(Status { offer: Some((Seat::Second, Offer::Draw)), ..default() });
    assert_eq!(click(&mut offered, "Accept"), [Intent::Request(Action::Accept(Offer::Draw))]);
}

#[test]
fn the_look_and_the_volume_are_set_by_click_by_key_and_by_a_reader() {
    let mut harness = Scene { desk: Desk::new(None), ..default() }.open();
    harness.state_mut().desk.shows_settings = true;
    for label in ["Light", "Cherry", "Low"] {
        click(&mut harness, label);
    }
    harness.get_by_role(egui::accesskit::Role::Slider).click();
    harness.run();
    let settings = &harness.state().settings;
    assert_eq!(
        (settings.theme, settings.board, settings.graphics, settings.volume),
        (Theme::Light, Wood::Cherry, Some(Quality::Low), 50)
    );
    harness.get_by_role(egui::accesskit::Role::Slider).focus();
    harness.run();
    harness.key_press(egui::Key::ArrowLeft);
    harness.run();
    assert_eq!(harness.state().settings.volume, 40);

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
        assert_eq!(harness.state().settings.volume, volume);
    }
}

#[test]
fn opening_the_chat_gives_its_field_the_keyboard_in_a_lobby_and_at_a_table() {
    let with_chat = |screen: Screen| {
        Scene::online(screen).hear(HostMessage::Lobby(LobbyPage { has_chat: true, ..default() }))
    };
    let players = ["Ann", "Bo"].map(|name| Participant::Named(name.into()));
    let log = vec![Fact::Started(Setup::new(default(), players))];
    let seated = HostMessage::Seated { game: GameId(1), seats: vec![Seat::First], log };
    for scene in [with_chat(Screen::Lobby), with_chat(Screen::Game).hear(seated)] {
        let mut harness = scene.open();
        // The second click is on a tab that is open already.
        for words in ["good", " luck"] {
            click(&mut harness, "Chat");
            harness.event(egui::Event::Text(words.into()));
            harness.run();
        }
        assert_eq!(harness.state().drafts.chat, "good luck");
    }
}

#[test]
fn the_name_is_edited_in_the_settings() {
    let mut harness = Scene { desk: Desk::new(None), ..default() }.open();
    harness.state_mut().desk.shows_settings = true;
    harness.run_steps(3);
    harness.get_by_role(egui::accesskit::Role::TextInput).focus();
    harness.run();
    harness.event(egui::Event::Text("Ann".into()));
    harness.run();
    assert_eq!(harness.state().settings.name, "Ann");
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
    assert_eq!(click(&mut harness, "Abort the game"), [Intent::Request(Action::Abort)]);
    assert!(harness.query_by_label_contains("The game is aborted in").is_some());
    assert!(harness.query_by_label("Resign").is_none());
}
