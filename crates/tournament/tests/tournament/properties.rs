//! Seeded events against the rules of pairing, read afresh from their rounds.

use std::collections::BTreeSet;

use fastrand::Rng;
use tengen_rules::Seat;
use tengen_tournament::{Attendance, EndReason, Phase, System, Tournament};

use crate::{FIRST_WINS, events::play, pair, score, swiss};

/// All that the rules need, by player.
struct Past {
    met: BTreeSet<[usize; 2]>,
    balance: Vec<i32>,
    byes: Vec<u32>,
    halves: Vec<i64>,
}

impl Past {
    fn of(event: &Tournament) -> Past {
        let count = event.entrants().len();
        let mut past = Past {
            met: BTreeSet::new(),
            balance: vec![0; count],
            byes: vec![0; count],
            halves: vec![0; count],
        };
        for round in event.rounds() {
            for board in &round.boards {
                let [a, b] = board.players.map(|player| player.index());
                assert!(past.met.insert([a.min(b), a.max(b)]), "a pair has met twice");
                past.balance[a] += 1;
                past.balance[b] -= 1;
                for (player, seat) in [(a, Seat::First), (b, Seat::Second)] {
                    let points = board.result.map_or(0.0, |it| it.points(seat).to_f64());
                    past.halves[player] += (2.0 * points) as i64;
                }
            }
            if let Some(player) = round.bye {
                past.byes[player.index()] += 1;
                past.halves[player.index()] += 2;
            }
        }
        past
    }

    fn may_meet(&self, a: usize, b: usize) -> bool {
        !self.met.contains(&[a.min(b), a.max(b)]) && (self.balance[a] + self.balance[b]).abs() < 4
    }

    fn gap(&self, a: usize, b: usize) -> i64 {
        (self.halves[a] - self.halves[b]).pow(2)
    }

    /// The least sum of squared gaps of all the legal ways to pair an even number, if there is one.
    fn best(&self, players: &[usize]) -> Option<i64> {
        let Some((&a, rest)) = players.split_first() else { return Some(0) };
        let legal = rest.iter().filter(|&&b| self.may_meet(a, b));
        legal.filter_map(|&b| Some(self.gap(a, b) + self.best(&without(rest, b))?)).min()
    }

    fn can_pair(&self, players: &[usize]) -> bool {
        if players.len() % 2 == 1 {
            return players
                .iter()
                .any(|&a| self.byes[a] == 0 && self.can_pair(&without(players, a)));
        }
        let Some((&a, rest)) = players.split_first() else { return true };
        rest.iter().any(|&b| self.may_meet(a, b) && self.can_pair(&without(rest, b)))
    }
}

fn without(players: &[usize], player: usize) -> Vec<usize> {
    players.iter().copied().filter(|&other| other != player).collect()
}

fn playing(event: &Tournament) -> Vec<usize> {
    let playing = event.players().filter(|(_, it)| it.attendance == Attendance::Playing);
    playing.map(|(player, _)| player.index()).collect()
}

fn check_swiss_round(before: &Tournament, after: &Tournament) {
    let players = playing(before);
    match after.phase() {
        Phase::Over(EndReason::NoLegalPairing) => assert!(!Past::of(before).can_pair(&players)),
        Phase::Over(_) => assert!(players.len() < 2),
        _ => {
            let round = after.rounds().last().unwrap();
            let named = round.boards.iter().flat_map(|board| board.players).chain(round.bye);
            let mut named: Vec<usize> = named.map(|player| player.index()).collect();
            named.sort();
            assert_eq!(named, players);
            let past = Past::of(after);
            assert!(past.balance.iter().all(|balance| balance.abs() <= 2));
            assert!(past.byes.iter().all(|&byes| byes <= 1));
        }
    }
}

#[test]
fn thousands_of_swiss_events_break_no_rule_and_end_early_only_when_they_must() {
    let mut stuck = 0;
    for seed in 0..3000 {
        let mut random = Rng::with_seed(seed);
        // Every size is played. The small ones, where the rules bite, are played most and longest.
        let players = if seed < 199 { seed as u16 + 2 } else { random.u16(2..=16) };
        let max = swiss(1).max_rounds(players).min(if players > 16 { 11 } else { 15 });
        let rounds = if random.bool() { max } else { random.u16(1..=max) };
        let event = play(swiss(rounds), players, &mut random, check_swiss_round);
        stuck += u32::from(event.phase() == Phase::Over(EndReason::NoLegalPairing));
        assert_eq!(Tournament::replay(event.log().to_vec()).as_ref(), Ok(&event), "{seed}");
    }
    assert!(stuck > 100, "only {stuck} events ran out of pairings");
}

#[test]
fn the_bye_goes_to_the_lowest_score_and_no_legal_round_has_nearer_scores() {
    for seed in 0..500 {
        let mut random = Rng::with_seed(seed);
        let players = random.u16(4..=10);
        play(swiss(players - 1), players, &mut random, |before, after| {
            let (past, players) = (Past::of(before), playing(before));
            if after.round() == before.round() || players.len() > 11 {
                return;
            }
            let round = after.rounds().last().unwrap();
            let pairs = round.boards.iter().map(|board| board.players.map(|it| it.index()));
            let gaps: i64 = pairs.clone().map(|[a, b]| past.gap(a, b)).sum();
            assert_eq!(past.best(&pairs.flatten().collect::<Vec<usize>>()), Some(gaps), "{seed}");

            let Some(bye) = round.bye else { return };
            let eligible = players.iter().copied().filter(|&it| past.byes[it] == 0);
            let lowest = eligible.clone().map(|it| past.halves[it]).min().unwrap();
            let mut due = eligible.filter(|&it| past.halves[it] == lowest);
            if due.any(|it| past.can_pair(&without(&players, it))) {
                assert_eq!(past.halves[bye.index()], lowest, "{seed}");
            }
        });
    }
}

#[test]
fn a_thousand_players_meet_near_scores_and_the_same_log_gives_the_same_round() {
    play(swiss(9), 1000, &mut Rng::with_seed(1), |before, after| {
        check_swiss_round(before, after);
        let past = Past::of(before);
        let boards = &after.rounds().last().unwrap().boards;
        let gaps = boards.iter().map(|it| past.gap(it.players[0].index(), it.players[1].index()));
        // At best one floats out of each score group.
        assert!(gaps.filter(|&gap| gap > 0).count() <= 2 * usize::from(after.round()));
        if after.round() == 5 {
            let mut again = Tournament::replay(before.log().to_vec()).unwrap();
            pair(&mut again);
            assert_eq!(&again, after);
        }
    });
}

#[test]
fn in_a_round_robin_all_meet_once_whoever_comes_and_goes() {
    for players in (2..=40).chain([199, 200]) {
        let mut random = Rng::with_seed(players.into());
        let event = play(System::RoundRobin, players, &mut random, |_, _| {});
        let past = Past::of(&event);
        assert!(past.byes.iter().all(|&byes| byes <= 1));
        if event.phase() == Phase::Over(EndReason::Completed) {
            assert_eq!(past.met.len(), usize::from(players) * usize::from(players - 1) / 2);
            assert!(past.balance.iter().all(|balance| balance.abs() <= 1));
        } else {
            assert_eq!(event.phase(), Phase::Over(EndReason::TooFewPlayers));
        }
    }
}

#[test]
fn in_a_double_round_robin_each_opens_once_against_each_and_stays_in_balance() {
    for players in 2..=20 {
        let mut event = crate::started(System::DoubleRoundRobin, players);
        let mut met: BTreeSet<[usize; 2]> = BTreeSet::new();
        let mut balance = vec![0_i32; players];
        while event.phase() == Phase::Due {
            pair(&mut event);
            score(&mut event, |_| FIRST_WINS);
            for board in &event.rounds().last().unwrap().boards {
                let [a, b] = board.players.map(|player| player.index());
                assert!(met.insert([a, b]));
                balance[a] += 1;
                balance[b] -= 1;
            }
            assert!(balance.iter().all(|balance| balance.abs() <= 2), "{players}");
        }
        assert_eq!(met.len(), players * (players - 1));
    }
}
