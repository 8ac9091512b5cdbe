//! What is refused, and what an organiser can do.

use tengen_rules::Seat;
use tengen_tournament::{
    Actor, Attendance, BoardId, EndReason, Fact, Moderation, Notice, Phase, PlayerId, Refusal,
    ResultSource, Settings, System, Tournament,
};

use crate::{FIRST_WINS, SECOND_WINS, attend, entered, entry, pair, score, started, swiss};

const TOP: BoardId = BoardId { round: 1, number: 1 };

fn organise(event: &mut Tournament, fact: Fact) -> Result<(), Refusal> {
    event.record(0, Actor::Organiser("Olga".into()), fact)
}

#[test]
fn settings_that_cannot_work_are_refused() {
    let good = Settings::new("Club", swiss(4));
    for (settings, refusal) in [
        (Settings::new(" ", swiss(4)), Refusal::BadTitle),
        (Settings::new("a\u{202E}b", swiss(4)), Refusal::BadTitle),
        (Settings::new("棋".repeat(61), swiss(4)), Refusal::BadTitle),
        (Settings::new("Club", swiss(0)), Refusal::BadRounds),
        (Settings::new("Club", swiss(31)), Refusal::BadRounds),
        (Settings { countdown_seconds: 3601, ..good.clone() }, Refusal::BadCountdown),
    ] {
        assert_eq!(Tournament::create(0, Actor::Owner, settings), Err(refusal));
    }
    assert_eq!(Tournament::create(0, Actor::Player, good), Err(Refusal::NotOrganiser));
}

#[test]
fn a_start_needs_players_enough_for_its_rounds() {
    let start = |system: System, players: usize, rounds: Option<u16>| {
        let mut event = entered(system, players);
        event.record(0, Actor::Owner, event.start_fact(rounds)).map(|()| event.total_rounds())
    };
    assert_eq!(start(swiss(4), 1, None), Err(Refusal::TooFewPlayers));
    assert_eq!(start(swiss(4), 4, None), Err(Refusal::TooManyRounds { players: 4, max: 3 }));
    assert_eq!(start(swiss(4), 4, Some(3)), Ok(3));
    assert_eq!(start(swiss(5), 5, None), Ok(5));
    assert_eq!(start(System::RoundRobin, 5, Some(3)), Err(Refusal::RoundsAreFixed(5)));
    let by_default = |players| start(System::Swiss { rounds: None }, players, None).unwrap();
    assert_eq!([2, 3, 8, 9].map(by_default), [1, 3, 4, 5]);
}

#[test]
fn entries_close_as_the_system_and_the_settings_say() {
    let settings = Settings { allows_late_entry: false, ..Settings::new("Club", swiss(1)) };
    let mut event = Tournament::create(0, Actor::Owner, settings).unwrap();
    for name in ["A", "B"] {
        event.record(0, Actor::Player, entry(name)).unwrap();
    }
    assert_eq!(event.record(0, Actor::Player, entry("A")), Err(Refusal::AlreadyEntered));
    event.record(0, Actor::Owner, event.start_fact(None)).unwrap();
    assert_eq!(event.check_entry(), Err(Refusal::EntriesClosed));
    assert_eq!(organise(&mut event, entry("C")), Ok(()));
    pair(&mut event);
    assert_eq!(organise(&mut event, entry("D")), Err(Refusal::NoRoundsLeft));

    let mut event = entered(System::RoundRobin, 3);
    attend(&mut event, 2, Attendance::Withdrawn).unwrap();
    event.record(0, Actor::Owner, event.start_fact(None)).unwrap();
    assert_eq!(organise(&mut event, entry("D")), Err(Refusal::EntriesClosed));
    assert_eq!(attend(&mut event, 2, Attendance::Playing), Err(Refusal::EntriesClosed));

    let mut event = entered(System::RoundRobin, 0);
    let refused = (0..).find_map(|n| event.record(0, Actor::Player, entry(&format!("P{n}"))).err());
    assert_eq!((refused, event.entrants().len()), (Some(Refusal::Full(200)), 200));
}

#[test]
fn a_player_can_do_no_organisers_act_and_each_act_has_a_notice() {
    let mut event = started(swiss(3), 4);
    pair(&mut event);
    for (act, concerned) in [
        (Fact::TimeAdded { board: TOP, seat: Seat::Second, seconds: 60 }, 2),
        (Fact::Scored { board: TOP, result: FIRST_WINS }, 2),
        (Fact::PlayedOnRealBoard { board: TOP, result: SECOND_WINS, game: Some(9) }, 2),
        (Fact::UsesRealBoard { player: PlayerId(0), is_on: true }, 1),
        (Fact::Moderated { name: "B".into(), action: Moderation::Ban }, 1),
        (Fact::Attends { player: PlayerId(1), attendance: Attendance::Removed }, 1),
        (Fact::Paced { is_automatic: false }, 3),
        (Fact::Ended(EndReason::Stopped), 3),
    ] {
        assert_eq!(event.record(0, Actor::Player, act.clone()), Err(Refusal::NotOrganiser));
        assert_eq!(organise(&mut event, act.clone()), Ok(()));
        assert!(event.notice(event.log().last().unwrap()).is_some_and(|it| it.is_valid()));
        assert_eq!(event.concerned_by(&act).len(), concerned, "{act:?}");
    }
    let notices: Vec<Notice> = event.log().iter().filter_map(|it| event.notice(it)).collect();
    assert_eq!(
        notices[..3],
        [Notice::Created, Notice::Started(3), Notice::TimeAdded("C".into(), 60)]
    );

    // The game that was in play at the end still counts.
    score(&mut event, |_| FIRST_WINS);
    assert_eq!(event.in_play(), 0);
}

#[test]
fn a_ruling_stands_when_the_game_ends_after_it() {
    let mut event = started(swiss(1), 2);
    pair(&mut event);
    organise(&mut event, Fact::Scored { board: TOP, result: FIRST_WINS }).unwrap();
    let late = Fact::Scored { board: TOP, result: SECOND_WINS };
    assert_eq!(event.record(0, Actor::Host, late), Err(Refusal::NotInPlay));
    let time = Fact::TimeAdded { board: TOP, seat: Seat::First, seconds: 5 };
    assert_eq!(organise(&mut event, time), Err(Refusal::NotInPlay));
}

#[test]
fn a_pairing_on_a_real_board_has_no_game_and_waits_for_the_organiser() {
    let mut event = started(swiss(1), 2);
    organise(&mut event, Fact::UsesRealBoard { player: PlayerId(1), is_on: true }).unwrap();
    pair(&mut event);
    assert_eq!((event.board(TOP).unwrap().game, event.phase()), (None, Phase::Playing));
    let game = Fact::PlayedOnRealBoard { board: TOP, result: FIRST_WINS, game: Some(5) };
    organise(&mut event, game).unwrap();
    assert_eq!(event.board(TOP).unwrap().source, ResultSource::RealBoard);
    assert_eq!((event.board_of_game(5), event.phase()), (Some(TOP), Phase::Finishing));
}

#[test]
fn a_round_waits_for_the_word_and_a_countdown_can_be_stopped() {
    let mut event = started(swiss(3), 4);
    pair(&mut event);
    organise(&mut event, Fact::Paced { is_automatic: false }).unwrap();
    assert_eq!(organise(&mut event, Fact::RoundCalled(2)), Err(Refusal::RoundInPlay(2)));
    score(&mut event, |_| FIRST_WINS);
    assert_eq!(event.phase(), Phase::Waiting);
    organise(&mut event, Fact::RoundCalled(2)).unwrap();
    assert_eq!(organise(&mut event, Fact::RoundCalled(2)), Err(Refusal::AlreadyCalled));
    let next = event.next_round().unwrap();
    assert!(next.is_current(&event));
    organise(&mut event, Fact::Paced { is_automatic: false }).unwrap();
    assert_eq!((event.phase(), next.is_current(&event)), (Phase::Waiting, false));
}

#[test]
fn a_removed_player_cannot_return_and_a_fickle_one_can_only_withdraw() {
    let mut event = started(swiss(3), 4);
    let removal = Fact::Attends { player: PlayerId(0), attendance: Attendance::Removed };
    organise(&mut event, removal).unwrap();
    assert_eq!(attend(&mut event, 0, Attendance::Withdrawn), Err(Refusal::Removed));
    let mut whims = [Attendance::SittingOut, Attendance::Playing].into_iter().cycle();
    let refused = whims.find_map(|whim| attend(&mut event, 1, whim).err());
    assert_eq!(refused, Some(Refusal::TooManyChanges));
    assert_eq!(attend(&mut event, 1, Attendance::Withdrawn), Ok(()));
}
