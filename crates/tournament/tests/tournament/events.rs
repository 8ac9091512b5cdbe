//! Random events, in which players come late, sit out, withdraw and return.

use fastrand::Rng;
use tengen_rules::Seat;
use tengen_tournament::{
    Actor, Attendance, BoardId, Fact, GameResult, Phase, PlayerId, Settings, System, Tournament,
};

use crate::{FIRST_WINS, SECOND_WINS, pair, score};

pub fn random_result(random: &mut Rng) -> GameResult {
    match random.u8(..20) {
        0..9 => FIRST_WINS,
        9..15 => SECOND_WINS,
        15..18 => GameResult::Drawn,
        18 => GameResult::WonByForfeit(Seat::BOTH[random.usize(..2)]),
        _ => GameResult::DoubleForfeit,
    }
}

fn newcomer(event: &Tournament, random: &mut Rng) -> Fact {
    let rating = random.bool().then(|| random.u16(1000..2400));
    Fact::Entered { name: format!("P{}", event.entrants().len()), rating }
}

/// Some of these are refused, as they would be on the night.
fn come_and_go(event: &mut Tournament, random: &mut Rng, changes: usize) {
    for _ in 0..changes {
        let player = PlayerId(random.u16(..event.entrants().len() as u16));
        let fact = match random.u8(..6) {
            0 => newcomer(event, random),
            1 | 2 => Fact::Attends { player, attendance: Attendance::SittingOut },
            3 => Fact::Attends { player, attendance: Attendance::Withdrawn },
            _ => Fact::Attends { player, attendance: Attendance::Playing },
        };
        let _ = event.record(0, Actor::Player, fact);
    }
}

/// Plays an event to its end. `check` sees it before and after each attempt to pair a round.
pub fn play(
    system: System,
    players: u16,
    random: &mut Rng,
    mut check: impl FnMut(&Tournament, &Tournament),
) -> Tournament {
    let mut event = Tournament::create(0, Actor::Owner, Settings::new("Club", system)).unwrap();
    for _ in 0..players {
        event.record(0, Actor::Player, newcomer(&event, random)).unwrap();
    }
    event.record(0, Actor::Owner, event.start_fact(None)).unwrap();
    let unrest = random.usize(..=usize::from(players) / 2);
    while event.phase() == Phase::Due {
        let changes = random.usize(..=unrest);
        come_and_go(&mut event, random, changes);
        let before = event.clone();
        pair(&mut event);
        check(&before, &event);
        if event.round() > before.round() {
            score(&mut event, |_| random_result(random));
            let board = BoardId { round: random.u16(1..=event.round()), number: 1 };
            let correction = Fact::Scored { board, result: random_result(random) };
            let _ = event.record(0, Actor::Owner, correction);
        }
    }
    if event.phase() == Phase::Finishing {
        pair(&mut event);
    }
    event
}
