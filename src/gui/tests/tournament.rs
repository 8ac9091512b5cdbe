//! A tournament as its players see it: the lobby's list, its page, and its games at the table.

use bevy::prelude::*;
use egui_kittest::{Harness, kittest::Queryable};
use tengen_rules::{Outcome, Reason, Rules, Seat};
use tengen_tournament::{
    Actor, Attendance, BoardId, EndReason, Fact as TournamentFact, GameResult, Notice, Pairing,
    PlayerId, Settings, System as PairingSystem, Tournament,
};

use super::scene::{DESKTOP, PHONE, Scene, click, obey, open, press, sent};
use crate::{
    client::{ClientEvent, TournamentEvent},
    gui::{
        session::{Client, FromHost, WentOffline},
        tournament::{TournamentCommand, update_crosstable},
        ui::{ChooseAnswer, Navigate, Navigation, NoticeKind, Notices, Screen},
    },
    protocol::{
        Absence, ClientMessage, Fact, GameId, HostMessage, OwnEntry, Participant, SeatRating,
        Setup, Status, Terms, TimeControl, TournamentGame, TournamentId, TournamentNotice,
        TournamentSummary,
    },
};

const ID: TournamentId = TournamentId(1);
const OWN_BOARD: BoardId = BoardId { round: 1, number: 1 };
const OWN_GAME: GameId = GameId(11);
const FIVE: [&str; 5] = ["Ann", "Bo", "Cy", "Di", "Ed"];

fn terms() -> Terms {
    Terms { clock: Some(TimeControl::SuddenDeath { seconds: 300 }), ..default() }
}

fn entered(names: impl IntoIterator<Item = impl Into<String>>) -> Tournament {
    let settings = Settings::new("Friday", PairingSystem::Swiss { rounds: Some(3) });
    let mut event = Tournament::create(0, Actor::Owner, settings).unwrap();
    for name in names {
        let entry = TournamentFact::Entered { name: name.into(), rating: None };
        event.record(0, Actor::Player, entry).unwrap();
    }
    event
}

fn started() -> Tournament {
    let mut event = entered(FIVE);
    event.record(0, Actor::Owner, event.start_fact(None)).unwrap();
    event
}

/// Ann is playing Bo, Cy has beaten Di, and Ed has the bye.
fn in_play() -> Tournament {
    let mut event = started();
    let pair =
        |players: [u16; 2], game: u64| Pairing { players: players.map(PlayerId), game: Some(game) };
    let boards = vec![pair([0, 1], OWN_GAME.0), pair([2, 3], 12)];
    let board = BoardId { round: 1, number: 2 };
    for fact in [
        TournamentFact::Paired { boards, bye: Some(PlayerId(4)) },
        TournamentFact::Scored { board, result: GameResult::Won(Seat::First) },
    ] {
        event.record(0, Actor::Host, fact).unwrap();
    }
    event
}

/// The list as the host sends it to Ann.
fn list(event: &Tournament, starts_in_ms: Option<u32>) -> HostMessage {
    let ann = event.players().find(|(_, entrant)| entrant.name == "Ann");
    let own = ann.and_then(|(player, _)| OwnEntry::of(event, player));
    let summary = TournamentSummary::of(ID, terms(), event, starts_in_ms);
    HostMessage::Tournaments(vec![TournamentSummary { own, ..summary }])
}

fn page(event: &Tournament) -> Scene {
    let mut scene = Scene::online(Screen::Lobby).hear(list(event, None));
    scene.run(TournamentCommand::Open(ID));
    scene = scene.hear_log(ID, terms(), event);
    scene.app.world_mut().run_system_cached(update_crosstable).unwrap();
    scene
}

/// Ann sits at her game, with the tournament's page beneath it.
fn table(later: &[Fact]) -> Scene {
    let players = ["Ann", "Bo"].map(|name| Participant::Named(name.into()));
    let place = TournamentGame {
        tournament: ID,
        title: "Friday".into(),
        board: OWN_BOARD,
        is_real_board: false,
    };
    let mut log = vec![Fact::Started(Setup::new(Rules::default(), players)), Fact::Paired(place)];
    log.extend_from_slice(later);
    let mut scene = page(&in_play());
    scene.get_mut::<Navigation>().open(Screen::Game);
    scene.app.insert_resource(State::new(Screen::Game));
    scene.hear(HostMessage::Seated { game: OWN_GAME, seats: vec![Seat::First], log })
}

fn shows(harness: &Harness<Scene>, label: &str) -> bool {
    harness.query_all_by_label(label).next().is_some()
}

fn screen(scene: &Scene) -> Screen {
    scene.get::<Navigation>().screen()
}

fn attend(attendance: Attendance) -> [ClientMessage; 1] {
    [ClientMessage::Attend(ID, attendance)]
}

#[test]
fn the_lobby_leads_to_an_open_tournament_and_only_an_organiser_to_a_new_one() {
    for (size, is_organiser) in [(DESKTOP, false), (PHONE, true)] {
        let scene = Scene::online(Screen::Lobby).hear(list(&entered(["Bo"]), None));
        let mut harness = open(scene.hear(HostMessage::Organiser(is_organiser)), size);
        assert_eq!(
            click::<TournamentCommand>(&mut harness, "Friday"),
            [TournamentCommand::Open(ID)]
        );
        assert_eq!(shows(&harness, "New tournament"), is_organiser);
    }
}

#[test]
fn a_player_enters_sits_out_and_is_asked_before_withdrawing_in_mid_event() {
    let mut harness = open(page(&entered(["Bo"])), PHONE);
    let entry = click::<ClientMessage>(&mut harness, "Enter the tournament");
    assert_eq!(entry, attend(Attendance::Playing));

    let mut harness = open(page(&started()), PHONE);
    let absence = click::<ClientMessage>(&mut harness, "Sit a round out");
    assert_eq!(absence, attend(Attendance::SittingOut));
    obey(&mut harness, "Withdraw");
    assert!(shows(&harness, "Withdraw from the tournament?"));
}

#[test]
fn the_standings_have_both_tie_breaks_and_a_pairing_opens_its_game() {
    let mut harness = open(page(&in_play()), DESKTOP);
    let top = |label: &str| harness.get_by_label(label).rect().top();
    assert!(top("1, Cy, –, 1, 0, 0") < top("3, Di, –, 0, 1, 0"));
    press(&mut harness, "Pairings");
    assert!(shows(&harness, "1, Ann, in play, Bo") && shows(&harness, "Ed, bye"));
    let opened = click::<TournamentCommand>(&mut harness, "2, Cy, 1 : 0, Di");
    assert_eq!(opened, [TournamentCommand::Sit(GameId(12))]);
}

#[test]
fn a_cell_of_the_crosstable_opens_its_game_on_a_desktop_and_on_a_phone() {
    let mut event = in_play();
    let drawn = TournamentFact::Scored { board: OWN_BOARD, result: GameResult::Drawn };
    event.record(0, Actor::Host, drawn).unwrap();
    for size in [DESKTOP, PHONE] {
        let mut harness = open(page(&event), size);
        press(&mut harness, "Crosstable");
        let cell = "Cy, round 1: against Di, 1";
        assert!(harness.get_by_label(cell).rect().right() <= size.x);
        assert!(shows(&harness, "Ed, round 1: bye"));
        let opened = click::<TournamentCommand>(&mut harness, cell);
        assert_eq!(opened, [TournamentCommand::Sit(GameId(12))]);
    }
}

#[test]
fn of_a_thousand_players_only_those_in_view_are_drawn() {
    let event = entered((0..1000).map(|number| format!("Guest {number}")));
    let harness = open(page(&event), DESKTOP);
    let drawn = harness.query_all_by_label_contains(", Guest ").count();
    assert!((10..40).contains(&drawn), "{drawn}");
}

#[test]
fn the_page_of_a_finished_tournament_says_why_it_ended_and_offers_no_entry() {
    let mut event = entered(["Bo"]);
    event.record(0, Actor::Owner, TournamentFact::Ended(EndReason::Stopped)).unwrap();
    let harness = open(page(&event), DESKTOP);
    assert!(shows(&harness, "The tournament was ended by an organiser."));
    assert!(shows(&harness, "Export") && !shows(&harness, "Enter the tournament"));
}

#[test]
fn the_countdown_and_a_game_that_was_left_are_shown_on_other_screens() {
    let due = Scene::online(Screen::Lobby).hear(list(&started(), Some(600_000)));
    let harness = open(due, PHONE);
    assert!(harness.query_by_label_contains("Friday · Round 1 starts in").is_some());

    let mut harness = open(Scene::online(Screen::Lobby).hear(list(&in_play(), None)), PHONE);
    let back = click::<TournamentCommand>(&mut harness, "Go to your board");
    assert_eq!(back, [TournamentCommand::Sit(OWN_GAME)]);
}

#[test]
fn a_tournament_game_offers_nothing_that_would_stall_its_round() {
    let absence = Absence { seat: Seat::Second, held_ms: 0, is_counting: true };
    let status = Status { absence: Some(absence), ..default() };
    let mut harness = open(table(&[]).hear(HostMessage::Status(OWN_GAME, status)), DESKTOP);
    for label in ["Round 1 · Board 1", "Offer a draw", "Resign"] {
        assert!(shows(&harness, label), "{label}");
    }
    for label in ["Ask to take back", "Propose hints for both", "Propose to adjourn", "Adjourn"] {
        assert!(!shows(&harness, label), "{label}");
    }
    assert!(shows(&harness, "Bo is away from the board. Their clock runs on their turn."));
    harness.get_by_label("Tournament").click();
    assert_eq!(sent::<TournamentCommand>(&mut harness), [TournamentCommand::Open(ID)]);
}

#[test]
fn the_result_has_the_rating_that_the_host_now_holds() {
    let ratings = [(1662, 162), (1338, -162)]
        .map(|(rating, change)| Some(SeatRating { rating, change: Some(change) }));
    let scene = table(&[Fact::Ended(Outcome::draw(Reason::DoubleForfeit))]);
    let harness = open(scene.hear(HostMessage::SeatRatings(OWN_GAME, ratings)), DESKTOP);
    assert!(shows(&harness, "Rating 1662 (+162)"));
}

#[test]
fn a_double_forfeit_is_no_draw_and_has_no_rematch() {
    let harness = open(table(&[Fact::Ended(Outcome::draw(Reason::DoubleForfeit))]), DESKTOP);
    assert!(shows(&harness, "Double forfeit"));
    for label in ["Draw", "½", "Rematch"] {
        assert!(!shows(&harness, label), "{label}");
    }
}

#[test]
fn a_game_goes_on_beneath_the_page_and_the_desk_and_leaving_it_asks_first() {
    let mut scene = table(&[]);
    for command in [TournamentCommand::Open(ID), TournamentCommand::OpenDesk(ID)] {
        scene.run(command);
        assert!(screen(&scene) != Screen::Game && scene.get::<Client>().current_game.is_some());
        scene.run(TournamentCommand::Sit(OWN_GAME));
        assert_eq!(screen(&scene), Screen::Game);
    }
    let mut scene = table(&[]);
    scene.run(Navigate::Back);
    assert_eq!(screen(&scene), Screen::Game);
    scene.run(ChooseAnswer(0));
    assert_eq!(screen(&scene), Screen::Tournament);
    assert!(scene.get::<Client>().current_game.is_none());
}

#[test]
fn a_tournaments_screens_close_with_the_connection() {
    let mut scene = table(&[]);
    scene.run(TournamentCommand::OpenDesk(ID));
    scene.app.world_mut().trigger(WentOffline);
    assert_eq!(screen(&scene), Screen::Game);
    assert!(!scene.get::<Navigation>().contains(Screen::Tournament));
}

#[test]
fn a_corrected_result_stays_on_show_and_added_time_passes() {
    let players = ["Ann", "Bo"].map(String::from);
    let scored =
        Notice::Scored { round: 1, players, result: GameResult::Drawn, is_real_board: false };
    let added = Notice::TimeAdded("Ann".into(), 60);
    for (notice, kind) in [(scored, NoticeKind::Warning), (added, NoticeKind::Info)] {
        let mut scene = Scene::online(Screen::Lobby);
        let told =
            TournamentNotice { tournament: ID, title: "Friday".into(), by: Actor::Owner, notice };
        let event = ClientEvent::Tournament(TournamentEvent::Notice(told));
        scene.app.world_mut().trigger(FromHost(event));
        assert_eq!(scene.get::<Notices>().shown.last().map(|it| it.kind), Some(kind));
    }
}
