//! The crate's tests, as one program.

#![allow(clippy::unwrap_used)]

mod events;
mod exports;
mod logs;
mod properties;
mod requests;
mod rounds;

use tengen_rules::Seat;
use tengen_tournament::{
    Actor, Attendance, BoardId, Fact, GameResult, PlayerId, Refusal, Settings, System, Tournament,
};

const FIRST_WINS: GameResult = GameResult::Won(Seat::First);
const SECOND_WINS: GameResult = GameResult::Won(Seat::Second);

fn swiss(rounds: u16) -> System {
    System::Swiss { rounds: Some(rounds) }
}

fn entry(name: &str) -> Fact {
    Fact::Entered { name: name.into(), rating: None }
}

/// With the players A, B, C and so on, seeded in that order.
fn entered(system: System, players: usize) -> Tournament {
    let mut event = Tournament::create(0, Actor::Owner, Settings::new("Club", system)).unwrap();
    for name in ('A'..='Z').take(players) {
        event.record(0, Actor::Player, entry(&name.to_string())).unwrap();
    }
    event
}

fn started(system: System, players: usize) -> Tournament {
    let mut event = entered(system, players);
    event.record(0, Actor::Owner, event.start_fact(None)).unwrap();
    event
}

fn attend(event: &mut Tournament, player: u16, attendance: Attendance) -> Result<(), Refusal> {
    event.record(0, Actor::Player, Fact::Attends { player: PlayerId(player), attendance })
}

/// Records what follows, and returns the present round as `AB CD E`, where E has the bye.
fn pair(event: &mut Tournament) -> String {
    let mut game = 1000 * u64::from(event.round());
    let fact = event.next_round().unwrap().into_fact(|| {
        game += 1;
        game
    });
    event.record(0, Actor::Host, fact).unwrap();
    let Some(round) = event.rounds().last() else { return String::new() };
    let boards = round.boards.iter().map(|it| it.players.map(|id| event.name(id)).concat());
    boards.chain(round.bye.map(|id| event.name(id).into())).collect::<Vec<String>>().join(" ")
}

/// Ends the games in play, from the first.
fn score(event: &mut Tournament, mut result: impl FnMut(usize) -> GameResult) {
    for (index, board) in event.rounds().last().unwrap().boards.clone().iter().enumerate() {
        if board.result.is_none() {
            let board = BoardId { round: event.round(), number: index as u16 + 1 };
            event.record(0, Actor::Host, Fact::Scored { board, result: result(index) }).unwrap();
        }
    }
}
