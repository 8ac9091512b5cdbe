//! Stored logs still fold, and damaged ones are refused without harm.

use fastrand::Rng;
use serde_json::Value;
use tengen_tournament::{
    Actor, EndReason, Fact, InvalidLog, Logged, Pairing, Phase, PlayerId, Refusal, System,
    Tournament,
};

use crate::{FIRST_WINS, events::play, exports::headings, pair, score, started, swiss};

const SAMPLE: &str = include_str!("../samples/tournament-v1.jsonl");

fn sample() -> Vec<Logged> {
    SAMPLE.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_sample_of_every_fact_folds_and_is_written_as_it_was() {
    let event = Tournament::replay(sample()).unwrap();
    assert_eq!(event.phase(), Phase::Over(EndReason::Stopped));
    let scores: Vec<f64> = event.standings().iter().map(|it| it.points.to_f64()).collect();
    assert_eq!(scores, [2.0, 1.0, 0.0]);
    for (logged, line) in event.log().iter().zip(SAMPLE.lines()) {
        assert_eq!(serde_json::to_string(logged).unwrap(), line);
    }
}

#[test]
fn a_log_that_does_not_fold_names_the_fact_at_fault() {
    let at = |position: usize, refusal: Refusal| Err(InvalidLog { position, refusal });
    assert_eq!(Tournament::replay([]), at(0, Refusal::Inconsistent));
    let mut log = sample();
    log.remove(6);
    assert_eq!(Tournament::replay(log), at(6, Refusal::NoSuchBoard));
}

#[test]
fn a_round_that_breaks_a_rule_is_refused() {
    let mut event = started(swiss(3), 3);
    assert_eq!(pair(&mut event), "AB C");
    score(&mut event, |_| FIRST_WINS);
    let mut record = |players: [u16; 2], game: Option<u64>, bye: Option<u16>| {
        let boards = vec![Pairing { players: players.map(PlayerId), game }];
        event.record(0, Actor::Host, Fact::Paired { boards, bye: bye.map(PlayerId) })
    };
    for (players, game, bye) in [
        ([1, 0], Some(2), Some(2)),
        ([2, 0], Some(2), None),
        ([2, 2], Some(2), Some(1)),
        ([2, 9], Some(2), Some(1)),
        ([2, 0], Some(1), Some(1)),
        ([2, 0], None, Some(1)),
    ] {
        assert_eq!(record(players, game, bye), Err(Refusal::Inconsistent));
    }
    assert_eq!(record([2, 0], Some(2), Some(1)), Ok(()));
}

/// Replaces some of the numbers in a fact.
fn mangle(value: &mut Value, random: &mut Rng) {
    match value {
        Value::Number(_) if random.u8(..3) == 0 => {
            *value = random.choice([0, 1, 2, 3, 30, 1024, u16::MAX]).unwrap().into();
        }
        Value::Array(items) => {
            for item in items {
                mangle(item, random);
            }
        }
        Value::Object(fields) => {
            for field in fields.values_mut() {
                mangle(field, random);
            }
        }
        _ => {}
    }
}

#[test]
fn no_damage_to_a_log_panics_and_a_refused_fact_changes_nothing() {
    let sample = sample();
    for seed in 0..1500 {
        let mut random = Rng::with_seed(seed);
        let systems =
            [System::Swiss { rounds: None }, System::RoundRobin, System::DoubleRoundRobin];
        let system = systems[seed as usize % 3];
        let mut log = play(system, random.u16(2..8), &mut random, |_, _| {}).log().to_vec();
        for _ in 0..random.u8(1..8) {
            let (a, b) = (random.usize(1..log.len()), random.usize(1..log.len()));
            match random.u8(..4) {
                0 => log.swap(a, b),
                1 => log.insert(a, log[b].clone()),
                2 => log.insert(a, random.choice(&sample).unwrap().clone()),
                _ => {
                    let mut value = serde_json::to_value(&log[a]).unwrap();
                    mangle(&mut value, &mut random);
                    log[a] = serde_json::from_value(value).unwrap();
                }
            }
        }
        let mut event = Tournament::replay(log.drain(..1)).unwrap();
        for logged in log {
            let before = event.clone();
            event.notice(&logged);
            event.concerned_by(&logged.fact);
            if event.record(logged.at, logged.by, logged.fact).is_err() {
                assert_eq!(event, before, "{seed}");
            }
        }
        assert_eq!(event.to_csv(&headings()).lines().count(), event.entrants().len() + 1);
        assert!(event.to_html(&headings()).ends_with("</html>\n"));
        if event.next_round().is_ok() {
            event.record(0, Actor::Host, next_fact(&event)).unwrap();
        }
    }
}

fn next_fact(event: &Tournament) -> Fact {
    let mut games = 1_000_000..;
    event.next_round().unwrap().into_fact(|| games.next().unwrap())
}
