use tengen_engine::internals::{
    Accumulator, EmbeddingIndex, Evaluation, POLICY_UNIT, SCORE_UNIT, SimdBackend, layout::head,
};
use tengen_rules::{Position, Rules};

use super::*;
use crate::examples::Example;

const GAMES: [(Rule, &str); 4] = [
    (Rule::Freestyle, "e10e9d14e11e15b15f12g11d11f10h12g12g9"),
    (Rule::Standard, "i12m11h11j11n15j10k11j9"),
    (Rule::Renju, "g12f13f12h12e12g11f10e10f11f9g8h9d13c14g9d12f6e8"),
    (Rule::Renju, "c4b1d3b5d2e4b4"),
];

fn prepared(rule: Rule, moves: &str) -> (Position, Sample, Tables) {
    let position = Position::parse(Rules { rule, ..Rules::default() }, moves).unwrap();
    let state = Evaluation::built_in().state(&position);
    let moves = state.candidates().iter().collect();
    let example = Example {
        position: &position,
        state: &state,
        chance: 0.3,
        moves,
        parrying: false,
        chosen: Some(0),
    };
    let sample = Sample::of(&example);
    let mut tables = Tables::zero();
    tables::build(&Factorization::new(rule), &Weights::of(&Nnue::built_in()).rounded, &mut tables);
    (position, sample, tables)
}

#[test]
fn the_engines_integers_agree_with_the_trainers_floats() {
    for (rule, moves) in GAMES {
        let (position, sample, tables) = prepared(rule, moves);
        let mut pass = Pass::new();
        pass::run(&mut pass, &tables, &sample, None);
        let state = Evaluation::built_in().state(&position);
        let mut accumulator =
            Accumulator::new(&Nnue::built_in(), position.rules(), SimdBackend::fastest());
        let mut logits = vec![accumulator.score(&state) as f32 / SCORE_UNIT as f32];
        accumulator.policy_scores(&state, &state.candidates(), false, |_, policy_score| {
            logits.push(policy_score as f32 / POLICY_UNIT as f32)
        });
        assert_eq!(logits.len(), pass.logits.len());
        assert!((logits[0] - pass.logits[0]).abs() < 0.03, "{} {}", logits[0], pass.logits[0]);
        assert!(logits.iter().zip(&pass.logits).all(|(one, other)| (one - other).abs() < 0.12));
    }
}

/// Moves each kind of weight a little along its gradient, and compares the change in the loss.
#[test]
fn the_gradients_are_those_of_the_loss() {
    const STEP: f32 = 0.002;
    for (rule, moves) in GAMES {
        let (_, sample, mut net) = prepared(rule, moves);
        let mut pass = Pass::new();
        let mut gradients = Tables::zero();
        // Off the rows' grid, so that no sum sits on a kink.
        let mut random = Rng::with_seed(1);
        for row in &mut net.rows {
            for it in row.point.0.iter_mut().chain(&mut row.segment.0) {
                *it += 0.01 * random.f32();
            }
        }
        pass::run(&mut pass, &net, &sample, Some(&mut gradients));
        let mover = sample.mover() as usize;
        let patterns = 0..EmbeddingIndex::COUNT - 2;
        let heads = [head::FIRST, head::STANCES, head::SECOND, head::SECOND_BIAS, head::SCORE];
        let heads = heads.into_iter().chain([head::POLICY, head::POLICY_BIAS, head::MOVES]);
        let kinds = [
            (0, patterns.clone()),
            (1, patterns.clone()),
            (1, patterns.end..EmbeddingIndex::COUNT),
        ];
        for (kind, range) in kinds.into_iter().chain(heads.map(|range| (2, range))) {
            let pick = |tables: &mut Tables, change: &mut dyn FnMut(&mut f32)| match kind {
                0 => tables.rows[range.clone()]
                    .iter_mut()
                    .flat_map(|row| &mut row.point.0)
                    .for_each(change),
                1 => tables.rows[range.clone()]
                    .iter_mut()
                    .flat_map(|row| &mut row.segment.0)
                    .for_each(change),
                _ => tables.heads[mover][range.clone()].iter_mut().for_each(change),
            };
            let mut direction = Vec::new();
            pick(&mut gradients, &mut |gradient| direction.push(*gradient));
            let steepness =
                direction.iter().map(|gradient| gradient * gradient).sum::<f32>().sqrt();
            let [above, below, _] = [STEP, -2.0 * STEP, STEP].map(|step| {
                let mut direction = direction.iter();
                pick(&mut net, &mut |weight| {
                    *weight += step * direction.next().unwrap() / steepness
                });
                let loss = pass::run(&mut pass, &net, &sample, None);
                loss.score + pass::EMPHASIS * loss.policy
            });
            let ratio = (above - below) / (2.0 * STEP) / steepness;
            assert!((0.9..1.1).contains(&ratio), "{moves}, {kind}, {range:?}: {ratio}");
        }
    }
}

#[test]
fn gradients_go_back_to_just_the_weights_that_made_the_tables() {
    let factorization = Factorization::new(Rule::Renju);
    let mut random = Rng::with_seed(2);
    let mut whole = |_| random.i8(-2..=2).into();
    let weights: Vec<f32> = (0..WEIGHTS).map(&mut whole).collect();
    let mut by_weights = vec![0.0; WEIGHTS];
    let mut built = Tables::zero();
    let mut gradients = Tables::zero();
    tables::build(&factorization, &weights, &mut built);
    fn numbers(Tables { rows, heads }: &mut Tables) -> impl Iterator<Item = &mut f32> {
        let rows = rows.iter_mut().flat_map(|row| row.point.0.iter_mut().chain(&mut row.segment.0));
        rows.chain(heads.iter_mut().flatten())
    }
    for gradient in numbers(&mut gradients) {
        *gradient = whole(0);
    }
    let by_tables: f32 =
        numbers(&mut built).zip(numbers(&mut gradients)).map(|(a, b)| *a * *b).sum();
    tables::drain(&factorization, &mut gradients, &mut by_weights);
    assert_eq!(weights.iter().zip(&by_weights).map(|(a, b)| a * b).sum::<f32>(), by_tables);
    assert!(by_tables != 0.0 && numbers(&mut gradients).all(|gradient| *gradient == 0.0));
}
