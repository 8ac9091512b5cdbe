//! Times the pairing of each round of a Swiss, and what a client does with its log.

use std::{hint::black_box, time::Instant};

use tengen_rules::Seat;
use tengen_tournament::{
    Actor, BoardId, Fact, GameResult, MAX_SWISS_ROUNDS, Phase, Refusal, Settings, System,
    Tournament,
};

fn milliseconds<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = black_box(work());
    (result, start.elapsed().as_secs_f64() * 1e3)
}

/// One game in ten is drawn, and the opener wins five of the rest.
fn random_result(random: &mut fastrand::Rng) -> GameResult {
    match random.u8(..10) {
        0 => GameResult::Drawn,
        1..=5 => GameResult::Won(Seat::First),
        _ => GameResult::Won(Seat::Second),
    }
}

fn run(players: u16) -> Result<(), Refusal> {
    let mut random = fastrand::Rng::with_seed(20);
    let settings = Settings::new("Bench", System::Swiss { rounds: Some(MAX_SWISS_ROUNDS) });
    let mut event = Tournament::create(0, Actor::Owner, settings)?;
    for number in 0..players {
        let rating = Some(random.u16(1000..2400));
        event.record(0, Actor::Player, Fact::Entered { name: format!("P{number}"), rating })?;
    }
    event.record(0, Actor::Owner, event.start_fact(None))?;

    let mut games = 0_u64;
    let mut times: Vec<f64> = Vec::new();
    while event.phase() == Phase::Due {
        let (next, time) = milliseconds(|| event.next_round());
        times.push(time);
        let paired = next?.into_fact(|| {
            games += 1;
            games
        });
        event.record(0, Actor::Host, paired)?;
        for number in 1..=event.in_play() {
            let board = BoardId { round: event.round(), number };
            let result = random_result(&mut random);
            event.record(0, Actor::Host, Fact::Scored { board, result })?;
        }
    }
    times.sort_by(f64::total_cmp);
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    let (_, fold) = milliseconds(|| Tournament::replay(event.log().to_vec()));
    let (_, crosstable) = milliseconds(|| event.crosstable());
    println!("{players} players, {} rounds:", event.round());
    println!("  pairing a round: median {median:.1} ms, slowest {slowest:.1} ms");
    println!("  folding {} facts: {fold:.1} ms; crosstable: {crosstable:.1} ms", event.log().len());
    Ok(())
}

fn main() -> Result<(), Refusal> {
    run(100)?;
    run(1000)
}
