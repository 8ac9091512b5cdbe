//! Small events, worked out by hand.

use tengen_rules::Seat;
use tengen_tournament::{
    Actor, Attendance, BoardId, Cell, EndReason, Fact, GameResult, Phase, PlayerId, System,
    Tournament,
};

use crate::{FIRST_WINS, SECOND_WINS, attend, entered, entry, pair, score, started, swiss};

fn table(event: &Tournament) -> Vec<String> {
    let lines = event.standings().into_iter().map(|it| {
        let name = event.name(it.player);
        format!("{} {name} {} {} {}", it.rank, it.points, it.buchholz, it.sonneborn_berger)
    });
    lines.collect()
}

#[test]
fn the_top_half_meets_the_bottom_half_and_then_winners_meet_in_the_other_seat() {
    let mut event = started(swiss(3), 9);
    assert_eq!(pair(&mut event), "AE FB CG HD I");
    let mut event = started(swiss(3), 8);
    assert_eq!(pair(&mut event), "AE FB CG HD");
    score(&mut event, |board| [FIRST_WINS, SECOND_WINS][board % 2]);
    assert_eq!(pair(&mut event), "DA BC EH GF");
}

#[test]
fn a_rating_seeds_a_player_above_those_who_entered_earlier() {
    let mut event = entered(swiss(1), 3);
    event.record(0, Actor::Player, Fact::Entered { name: "Z".into(), rating: Some(900) }).unwrap();
    event.record(0, Actor::Owner, event.start_fact(None)).unwrap();
    assert_eq!(pair(&mut event), "ZB CA");
}

#[test]
fn a_bye_scores_one_and_a_missed_round_nothing_and_neither_adds_to_a_tie_break() {
    let mut event = started(swiss(3), 4);
    attend(&mut event, 3, Attendance::SittingOut).unwrap();
    assert_eq!(pair(&mut event), "AB C");
    score(&mut event, |_| GameResult::Drawn);
    event.record(0, Actor::Player, entry("E")).unwrap();
    assert_eq!(
        table(&event),
        ["1 C 1 0 0", "2 A 0.5 0.5 0.25", "2 B 0.5 0.5 0.25", "4 D 0 0 0", "4 E 0 0 0"]
    );
    assert_eq!(pair(&mut event), "CA BD E");

    let rows = event.crosstable();
    let cells =
        |name| &rows.iter().find(|it| event.name(it.standing.player) == name).unwrap().cells;
    assert_eq!(cells("E")[..], [Cell::Absent, Cell::Bye]);
    let in_play = Cell::Paired {
        board: BoardId { round: 2, number: 2 },
        seat: Seat::Second,
        opponent: PlayerId(1),
        opponent_row: 4,
        result: None,
        game: Some(1002),
    };
    assert_eq!(cells("D")[..], [Cell::Absent, in_play]);
}

#[test]
fn who_leaves_a_round_robin_forfeits_and_a_correction_counts_after_the_end() {
    let mut event = started(System::RoundRobin, 4);
    assert_eq!(pair(&mut event), "AD BC");
    score(&mut event, |board| [SECOND_WINS, GameResult::Drawn][board]);
    attend(&mut event, 3, Attendance::Withdrawn).unwrap();
    assert_eq!(pair(&mut event), "DC AB");
    let forfeit = event.rounds()[1].boards[0];
    assert_eq!(
        (forfeit.game, forfeit.result),
        (None, Some(GameResult::WonByForfeit(Seat::Second)))
    );
    score(&mut event, |_| FIRST_WINS);
    assert_eq!(pair(&mut event), "BD CA");
    score(&mut event, |_| GameResult::DoubleForfeit);
    pair(&mut event);
    assert_eq!(event.phase(), Phase::Over(EndReason::Completed));
    assert_eq!(table(&event), ["1 B 1.5 3.5 1.75", "1 C 1.5 3.5 1.75", "3 A 1 4 1.5", "4 D 1 4 1"]);

    let board = BoardId { round: 3, number: 2 };
    event.record(0, Actor::Owner, Fact::Scored { board, result: SECOND_WINS }).unwrap();
    assert_eq!(table(&event)[0], "1 A 2 4 3");
}

#[test]
fn an_event_that_cannot_go_on_ends_and_says_why() {
    for (leavers, reason) in [(2, EndReason::NoLegalPairing), (3, EndReason::TooFewPlayers)] {
        let mut event = started(swiss(3), 4);
        assert_eq!(pair(&mut event), "AC DB");
        score(&mut event, |_| FIRST_WINS);
        for player in [1, 3, 0].into_iter().take(leavers) {
            attend(&mut event, player, Attendance::Withdrawn).unwrap();
        }
        pair(&mut event);
        assert_eq!((event.phase(), event.round()), (Phase::Over(reason), 1));
    }
}
