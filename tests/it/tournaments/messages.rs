//! Every message about tournaments, whose bytes `wire` pins.

use tengen::protocol::*;
use tengen_rules::{Color, Move, Outcome, Position, Reason, Seat};
use tengen_tournament::{
    Actor, Attendance, EndReason, GameResult, Moderation, Notice, Phase, PlayerId,
    Refusal as TournamentRefusal, System,
};

use super::{ID, TOP, board, by_host, friday, swiss};

const GAME: GameId = GameId(300);
const ATTENDANCES: [Attendance; 4] =
    [Attendance::Playing, Attendance::SittingOut, Attendance::Withdrawn, Attendance::Removed];
const END_REASONS: [EndReason; 4] =
    [EndReason::Completed, EndReason::NoLegalPairing, EndReason::TooFewPlayers, EndReason::Stopped];
/// It has every kind of fact.
const LOG: &str = include_str!("../../../crates/tournament/tests/samples/tournament-v1.jsonl");

/// Every kind of act.
pub fn acts() -> Vec<OrganiserAct> {
    let moves = vec!["h8".parse().unwrap(), Move::Pass];
    let result = GameResult::Won(Seat::First);
    let in_tournament = [
        TournamentAct::Start { rounds: Some(3) },
        TournamentAct::CallRound(2),
        TournamentAct::SetPace { is_automatic: false },
        TournamentAct::Enter { name: "小林".into(), uses_real_board: true },
        TournamentAct::SetAttendance("Bo".into(), Attendance::SittingOut),
        TournamentAct::SetRealBoard("Bo".into(), true),
        TournamentAct::SetResult(TOP, GameResult::Drawn),
        TournamentAct::SetResult(TOP, GameResult::WonByForfeit(Seat::Second)),
        TournamentAct::SetResult(TOP, GameResult::DoubleForfeit),
        TournamentAct::AddTime { board: board(1, 2), seat: Some(Seat::Second), seconds: 60 },
        TournamentAct::EnterGame(RealBoardGame { board: TOP, result, black: Seat::Second, moves }),
        TournamentAct::End,
    ];
    let systems = [swiss(4), System::RoundRobin, System::DoubleRoundRobin];
    let moderations = [Moderation::Kick, Moderation::Ban, Moderation::Release];
    let mut acts = Vec::from(systems.map(|system| OrganiserAct::Create(friday(system))));
    acts.extend(in_tournament.map(|act| OrganiserAct::In(ID, act)));
    acts.extend(moderations.map(|action| OrganiserAct::Moderate("Bo".into(), action)));
    acts
}

pub fn from_client() -> Vec<ClientMessage> {
    let mut messages = vec![
        ClientMessage::FollowTournament(Some(ID)),
        ClientMessage::WatchBoards(vec![GameId(1), GAME]),
        ClientMessage::AskTournamentGames(ID, board(2, 3)),
    ];
    messages.extend(ATTENDANCES.map(|attendance| ClientMessage::Attend(ID, attendance)));
    messages.extend(acts().into_iter().map(ClientMessage::Organise));
    messages
}

pub fn from_host() -> Vec<HostMessage> {
    let terms = friday(System::RoundRobin).terms;
    let players = ["Ann", "Bo"].map(|name| Participant::Named(name.into()));
    let log = vec![
        Fact::Started(Setup::new(terms.rules, players.clone())),
        Fact::Paired(TournamentGame {
            tournament: ID,
            title: "Friday".into(),
            board: TOP,
            is_real_board: true,
        }),
        Fact::TimeAdded { seat: Seat::Second, seconds: 60 },
        Fact::Ended(Outcome::win(Color::White, Reason::Adjudicated)),
    ];
    let board = Snapshot::of(&Position::parse(terms.rules, "h8").unwrap());
    let live = LiveBoard {
        game: LiveGame { game: GAME, terms, players, ratings: [None; 2], board },
        left_ms: [1, 2],
        running: Some(Color::White),
        outcome: Some(Outcome::draw(Reason::DoubleForfeit)),
    };
    let facts = LOG.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let games = GamesPage { tournament: ID, games: vec![(TOP, log)], next: Some(TOP) };
    let mut messages = vec![
        HostMessage::Tournaments(summaries()),
        HostMessage::TournamentLog(LogPage {
            tournament: ID,
            terms,
            from: 0,
            facts,
            is_last: true,
        }),
        HostMessage::TournamentGames(games),
        HostMessage::Organiser(true),
        HostMessage::Organised(Ok(Organised::Created(ID))),
        HostMessage::Organised(Ok(Organised::Done)),
        HostMessage::Organised(Err(Refusal::Paused)),
        HostMessage::Boards(vec![live]),
    ];
    messages.extend(notices().map(HostMessage::TournamentNotice));
    messages.extend(refusals().map(HostMessage::Refused));
    messages
}

fn summaries() -> Vec<TournamentSummary> {
    let open = [Phase::Entries, Phase::Due, Phase::Playing, Phase::Waiting, Phase::Finishing];
    let phases = open.into_iter().chain(END_REASONS.map(Phase::Over));
    let assignments = [
        Assignment::Free,
        Assignment::Bye,
        Assignment::Game(TOP, GAME),
        Assignment::RealBoard(TOP),
    ];
    let summary = |(phase, assignment)| TournamentSummary {
        id: ID,
        setup: friday(swiss(4)),
        phase,
        round: 1,
        total_rounds: 4,
        players: 9,
        in_play: 3,
        starts_in_ms: Some(10_000),
        takes_entries: true,
        own: Some(OwnEntry { player: PlayerId(2), attendance: Attendance::Playing, assignment }),
    };
    phases.zip(assignments.into_iter().cycle()).map(summary).collect()
}

fn notices() -> impl Iterator<Item = TournamentNotice> {
    let bo = || "Bo".to_owned();
    let players = ["Ann".into(), bo()];
    let notices = [
        Notice::Created,
        Notice::Entered(bo()),
        Notice::Attends(bo(), Attendance::Removed),
        Notice::UsesRealBoard(bo(), true),
        Notice::Started(4),
        Notice::RoundCalled(2),
        Notice::Paced(true),
        Notice::Scored { round: 2, players, result: GameResult::Drawn, is_real_board: true },
        Notice::TimeAdded(bo(), 60),
        Notice::Moderated(bo(), Moderation::Ban),
        Notice::Ended(EndReason::Stopped),
    ];
    let actors = [Actor::Host, Actor::Player, by_host(), Actor::Owner].into_iter().cycle();
    notices.into_iter().zip(actors).map(|(notice, by)| TournamentNotice {
        tournament: ID,
        title: "Friday".into(),
        by,
        notice,
    })
}

fn refusals() -> impl Iterator<Item = Refusal> {
    use TournamentRefusal::*;
    let by_the_rules = [
        NotOrganiser,
        BadTitle,
        BadName,
        BadCountdown,
        BadRounds,
        BadTime,
        TooManyRounds { players: 4, max: 3 },
        RoundsAreFixed(3),
        TooFewPlayers,
        Full(200),
        AlreadyEntered,
        NotEntered,
        EntriesClosed,
        NoRoundsLeft,
        Removed,
        TooManyChanges,
        NotStarted,
        AlreadyStarted,
        RoundInPlay(2),
        AlreadyCalled,
        Over,
        NoSuchBoard,
        NotInPlay,
        Unchanged,
        LogFull,
        Inconsistent,
    ];
    by_the_rules.map(Refusal::Tournament).into_iter().chain([
        Refusal::TournamentGone,
        Refusal::TooManyTournaments,
        Refusal::NeedsClock,
        Refusal::InAnotherTournament,
        Refusal::NotInTournamentGame,
        Refusal::BadName(NameError::TooLong),
        Refusal::UnknownName,
        Refusal::ProtectedName,
        Refusal::BadMove(7),
        Refusal::ResultAgainstMoves,
    ])
}
