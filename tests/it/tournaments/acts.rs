//! An organiser's acts: what each does, who is told of it, and why it may be refused.

use tengen::protocol::*;
use tengen_rules::{Color, Outcome, Reason, Seat};
use tengen_tournament::{
    Attendance, EndReason, GameResult, Notice, Phase, Refusal as TournamentRefusal, ResultSource,
    System,
};

use super::{Club, FIVE, HOST, ID, TOP, board, by_host, friday, refused, swiss};

const FIRST_WINS: GameResult = GameResult::Won(Seat::First);
const SECOND_WINS: GameResult = GameResult::Won(Seat::Second);

fn round_robin_of_four() -> Club {
    Club::playing(friday(System::RoundRobin), 4)
}

fn enter(name: &str, uses_real_board: bool) -> TournamentAct {
    TournamentAct::Enter { name: name.into(), uses_real_board }
}

fn scoresheet(result: GameResult, black: Seat, moves: &str) -> TournamentAct {
    let moves = moves.split_whitespace().map(|name| name.parse().unwrap()).collect();
    TournamentAct::EnterGame(RealBoardGame { board: TOP, result, black, moves })
}

/// That of the first board of a round robin of four.
fn scored(result: GameResult, is_real_board: bool) -> Notice {
    Notice::Scored { round: 1, players: ["Ann", "Di"].map(String::from), result, is_real_board }
}

/// The act is logged under the host's name, and these players are told of it and no others.
#[track_caller]
fn assert_tells(club: &mut Club, act: TournamentAct, told: &[&str], notice: Notice) {
    club.forget_events();
    club.organise(act).unwrap();
    let event = club.event();
    let last_act = event.log().iter().rfind(|logged| logged.by == by_host()).unwrap();
    assert_eq!(event.notice(last_act).as_ref(), Some(&notice));
    let names: Vec<String> = club.connections.keys().cloned().collect();
    for name in names {
        let expected = told.contains(&name.as_str()).then(|| (by_host(), notice.clone()));
        assert_eq!(club.notices(&name), Vec::from_iter(expected), "{name}");
    }
}

#[test]
fn a_tournament_that_could_not_be_played_is_not_created() {
    let mut club = Club::new();
    let mut create = |change: fn(&mut TournamentSetup)| {
        let mut setup = friday(swiss(4));
        change(&mut setup);
        club.ask(HOST, OrganiserAct::Create(setup))
    };
    assert_eq!(create(|it| it.terms.clock = None), Err(Refusal::NeedsClock));
    let no_time = create(|it| it.terms.clock = Some(TimeControl::PerMove { seconds: 0 }));
    assert_eq!(no_time, Err(Refusal::BadClock));
    assert_eq!(create(|it| it.settings.title = " ".into()), refused(TournamentRefusal::BadTitle));
    assert_eq!(create(|it| it.settings.system = swiss(0)), refused(TournamentRefusal::BadRounds));
    for id in 1..=MAX_OPEN_TOURNAMENTS as u64 {
        let created = create(|it| it.settings.title = " Go\u{202E}\n night ".into());
        assert_eq!(created, Ok(Organised::Created(TournamentId(id))));
    }
    assert_eq!(create(|_| ()), Err(Refusal::TooManyTournaments));
    assert_eq!(club.summary(HOST).setup.settings.title, "Go night");
}

#[test]
fn a_start_needs_enough_players_for_its_rounds_and_may_ask_for_fewer() {
    let mut club = Club::entered(friday(swiss(5)), 1);
    let start = |rounds: Option<u16>| TournamentAct::Start { rounds };
    assert_eq!(club.organise(start(None)), refused(TournamentRefusal::TooFewPlayers));
    for name in ["Bo", "Cy", "Di"] {
        club.enter(name);
    }
    let too_many = TournamentRefusal::TooManyRounds { players: 4, max: 3 };
    assert_eq!(club.organise(start(None)), refused(too_many));
    assert_tells(&mut club, start(Some(3)), &["Ann", "Bo", "Cy", "Di"], Notice::Started(3));
    assert_eq!(club.organise(start(Some(3))), refused(TournamentRefusal::AlreadyStarted));
    let elsewhere = OrganiserAct::In(TournamentId(9), start(None));
    assert_eq!(club.ask(HOST, elsewhere), Err(Refusal::TournamentGone));
}

#[test]
fn a_round_can_wait_for_the_word_and_a_countdown_can_be_stopped() {
    let mut club = Club::playing(friday(System::DoubleRoundRobin), 2);
    let call = || TournamentAct::CallRound(2);
    assert_eq!(club.organise(call()), refused(TournamentRefusal::RoundInPlay(1)));
    club.play_round();
    club.host.pass_seconds(9);
    let hold = TournamentAct::SetPace { is_automatic: false };
    assert_tells(&mut club, hold, &["Ann", "Bo"], Notice::Paced(false));
    club.host.pass_seconds(100);
    let summary = club.summary("Ann");
    assert_eq!((summary.phase, summary.starts_in_ms), (Phase::Waiting, None));

    assert_tells(&mut club, call(), &["Ann", "Bo"], Notice::RoundCalled(2));
    assert_eq!(club.summary("Ann").starts_in_ms, Some(10_000));
    assert_eq!(club.organise(call()), refused(TournamentRefusal::AlreadyCalled));
    club.await_round();
    assert_eq!(club.in_play(), [["Bo", "Ann"]]);
}

#[test]
fn an_organiser_enters_a_name_once_however_it_is_spelled() {
    let mut club = Club::entered(friday(swiss(1)), 1);
    club.join("Bo");
    assert_tells(&mut club, enter(" BO ", false), &["Bo"], Notice::Entered("Bo".into()));
    assert_eq!(club.organise(enter("ann", false)), refused(TournamentRefusal::AlreadyEntered));
    assert_eq!(club.organise(enter(" ", false)), Err(Refusal::BadName(NameError::Empty)));

    club.organise(enter("cy", false)).unwrap();
    club.join("Cy");
    assert_eq!(club.own("Cy").attendance, Attendance::Playing);
}

#[test]
fn only_an_organiser_brings_back_a_player_whom_one_has_removed() {
    let mut club = Club::entered(friday(swiss(1)), 2);
    let set = |name: &str, attendance| TournamentAct::SetAttendance(name.into(), attendance);
    let notice = |attendance| Notice::Attends("Bo".into(), attendance);
    assert_tells(&mut club, set("bo", Attendance::Removed), &["Bo"], notice(Attendance::Removed));
    assert_eq!(club.attend("Bo", Attendance::Playing), refused(TournamentRefusal::Removed));
    assert_tells(&mut club, set("Bo", Attendance::Playing), &["Bo"], notice(Attendance::Playing));
    let stranger = set("Cy", Attendance::Withdrawn);
    assert_eq!(club.organise(stranger), refused(TournamentRefusal::NotEntered));
}

#[test]
fn a_result_ends_the_game_in_play_unrated() {
    for (result, outcome) in [
        (SECOND_WINS, Outcome::win(Color::White, Reason::Adjudicated)),
        (GameResult::Drawn, Outcome::draw(Reason::Adjudicated)),
        (GameResult::DoubleForfeit, Outcome::draw(Reason::DoubleForfeit)),
    ] {
        let mut setup = friday(System::RoundRobin);
        setup.terms.rated = true;
        let mut club = Club::playing(setup, 4);
        club.play(["Ann", "Di"], "h8 h9");
        let set = TournamentAct::SetResult(TOP, result);
        assert_tells(&mut club, set, &["Ann", "Di"], scored(result, false));
        assert_eq!((club.outcome("Di"), club.result(TOP)), (Some(outcome), Some(result)));
        assert_eq!(club.outcome("Bo"), None);
        let lobby = club.host.lobby(club.id("Ann"));
        assert!(lobby.players.iter().all(|player| player.ratings.is_empty()));
    }
}

#[test]
fn a_correction_changes_the_standings_and_no_pairing_even_after_the_end() {
    let mut club = round_robin_of_four();
    club.play_round();
    club.await_round();
    let second_round = club.in_play();
    let correct = |result| TournamentAct::SetResult(TOP, result);
    assert_tells(&mut club, correct(SECOND_WINS), &["Ann", "Di"], scored(SECOND_WINS, false));
    assert_eq!(club.scores(), "Bo 1, Di 1, Ann 0, Cy 0");
    assert_eq!((club.in_play(), club.outcome("Ann")), (second_round, None));
    assert_eq!(club.organise(correct(SECOND_WINS)), refused(TournamentRefusal::Unchanged));
    let nowhere = TournamentAct::SetResult(board(3, 1), FIRST_WINS);
    assert_eq!(club.organise(nowhere), refused(TournamentRefusal::NoSuchBoard));

    club.play_round();
    club.await_round();
    club.play_round();
    club.organise(correct(FIRST_WINS)).unwrap();
    assert_eq!(club.scores(), "Ann 3, Bo 2, Cy 1, Di 0");
}

#[test]
fn added_time_shows_at_once_and_puts_the_flag_off() {
    let mut club = round_robin_of_four();
    let add = |seat, seconds| TournamentAct::AddTime { board: TOP, seat, seconds };
    club.host.pass_seconds(50);
    let notice = Notice::TimeAdded("Ann".into(), 30);
    assert_tells(&mut club, add(Some(Seat::First), 30), &["Ann", "Di"], notice);
    assert_eq!(club.status("Di").left_ms, Some([40_000, 60_000]));
    club.organise(add(None, 5)).unwrap();
    assert_eq!(club.status("Di").left_ms, Some([45_000, 65_000]));
    assert_eq!(club.organise(add(None, 0)), refused(TournamentRefusal::BadTime));
    club.host.pass_seconds(44);
    assert_eq!(club.result(TOP), None);
    club.host.pass_seconds(1);
    assert_eq!(club.result(TOP), Some(SECOND_WINS));
    assert_eq!(club.organise(add(None, 5)), refused(TournamentRefusal::NotInPlay));
}

#[test]
fn a_real_board_has_no_clock_and_its_scoresheet_becomes_a_game_that_opens() {
    let mut club = Club::entered(friday(System::RoundRobin), 4);
    let notice = Notice::UsesRealBoard("Di".into(), true);
    assert_tells(&mut club, TournamentAct::SetRealBoard("Di".into(), true), &["Di"], notice);
    club.start();
    assert_eq!(club.own("Ann").assignment, Assignment::RealBoard(TOP));
    club.host.pass_seconds(200);
    assert_eq!(club.in_play(), [["Ann", "Di"]]);

    let sheet = scoresheet(SECOND_WINS, Seat::Second, FIVE);
    assert_tells(&mut club, sheet, &["Ann", "Di"], scored(SECOND_WINS, true));
    assert_eq!(club.event().board(TOP).unwrap().source, ResultSource::RealBoard);
    club.sit(HOST, club.game_at(TOP));
    let log = club.log(HOST);
    assert_eq!(log.setup().players, ["Di", "Ann"].map(|name| Participant::Named(name.into())));
    assert!(log.tournament().unwrap().is_real_board);
    assert_eq!(club.host.moves(club.id(HOST)), FIVE);
    assert_eq!(club.outcome(HOST).unwrap().winner, Some(Color::Black));
}

#[test]
fn a_player_with_no_device_is_entered_and_scored_without_moves() {
    let mut club = Club::entered(friday(System::RoundRobin), 1);
    club.organise(enter("Grandpa", true)).unwrap();
    club.start();
    club.organise(scoresheet(GameResult::Drawn, Seat::First, "")).unwrap();
    assert_eq!(club.scores(), "Ann 0.5, Grandpa 0.5");
    assert_eq!(club.event().phase(), Phase::Over(EndReason::Completed));
}

#[test]
fn a_wrong_scoresheet_changes_nothing_and_a_right_one_ends_the_game_on_the_host() {
    let mut club = round_robin_of_four();
    let before = club.event();
    let twice = scoresheet(FIRST_WINS, Seat::First, "h8 h9 h8");
    assert_eq!(club.organise(twice), Err(Refusal::BadMove(3)));
    let wrong_winner = scoresheet(SECOND_WINS, Seat::First, FIVE);
    assert_eq!(club.organise(wrong_winner), Err(Refusal::ResultAgainstMoves));
    assert_eq!((club.event(), club.outcome("Ann")), (before, None));

    let on_host = club.game_at(TOP);
    club.organise(scoresheet(SECOND_WINS, Seat::First, "h8 h9")).unwrap();
    assert_eq!(club.outcome("Ann"), Some(Outcome::win(Color::White, Reason::Adjudicated)));
    assert_ne!(club.game_at(TOP), on_host);
}

#[test]
fn an_early_end_pairs_no_more_rounds_and_the_games_in_play_still_count() {
    let mut club = round_robin_of_four();
    let everybody = ["Ann", "Bo", "Cy", "Di"];
    assert_tells(&mut club, TournamentAct::End, &everybody, Notice::Ended(EndReason::Stopped));
    club.play_round();
    club.host.pass_seconds(30);
    assert_eq!((club.event().round(), club.scores().as_str()), (1, "Ann 1, Bo 1, Cy 0, Di 0"));
    let again = club.ask(HOST, OrganiserAct::In(ID, TournamentAct::End));
    assert_eq!(again, refused(TournamentRefusal::Over));
}
