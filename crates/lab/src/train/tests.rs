use tengen_engine::internals::{
    Accumulator, Cell, EmbeddingIndex, Evaluation, POLICY_UNIT, SCORE_UNIT, SimdBackend, State,
    layout::{WEIGHTS, head, output},
};
use tengen_rules::{Position, Rules, Size};

use super::{
    board::{Board, LivePoint},
    tables::Tables,
    *,
};
use crate::{
    examples::{Example, sigmoid},
    game::stones,
};

const GAMES: [(Rule, u8, &str); 6] = [
    (Rule::Freestyle, 15, "e10e9d14e11e15b15f12g11d11f10h12g12g9"),
    (Rule::Standard, 15, "i12m11h11j11n15j10k11j9"),
    (Rule::Renju, 15, "g12f13f12h12e12g11f10e10f11f9g8h9d13c14g9d12f6e8"),
    (Rule::Renju, 15, "c4b1d3b5d2e4b4"),
    (Rule::Caro, 17, "c4c3d5b3e5f6d4e4d6d7a1"),
    (Rule::Freestyle, 20, "p17q16p15r17o16p16n15"),
];

struct Case {
    state: State,
    sample: Sample,
    board: Board,
    live: Vec<LivePoint>,
    net: Tables,
}

impl Case {
    fn new((rule, lines, moves): (Rule, u8, &str)) -> Case {
        let size = Size::try_from(lines).unwrap();
        let position = Position::parse(Rules { rule, size, ..Rules::default() }, moves).unwrap();
        let state = Evaluation::built_in().state(&position);
        let sample = Sample::of(&Example {
            state: &state,
            stones: &stones(&position).into_iter().map(Cell::of).collect::<Vec<_>>(),
            chance: 0.3,
            is_drawn: true,
            moves: state.candidates().iter().collect(),
            parrying: false,
            targets: vec![0.7, 0.3],
        });
        let board = Board::new(size);
        let live = board.live_points(&sample);
        let mut net = Tables::zero();
        let used = worker::used_embeddings(std::slice::from_ref(&live));
        let weights = Weights::of(&Nnue::built_in()).rounded;
        tables::build(&Factorization::new(rule), &weights, &used, &mut net);
        Case { state, sample, board, live, net }
    }

    fn loss(&mut self, gradients: Option<&mut Tables>) -> f64 {
        pass::run(&mut self.board, &self.net, &self.sample, &self.live, gradients).total()
    }
}

#[test]
fn the_engines_integers_agree_with_the_trainers_floats() {
    for game in GAMES {
        let Case { state, sample, mut board, live, net } = Case::new(game);
        let (head, moves) = pass::forward(&mut board, &net, &sample, &live);
        let outputs = head.outputs.0;
        let mut accumulator =
            Accumulator::new(&Nnue::built_in(), state.rules(), SimdBackend::fastest());
        let score = accumulator.score(&state) as f32 / SCORE_UNIT as f32;
        assert!((score - outputs[output::SCORE]).abs() < 0.04, "{game:?}: {score}, {outputs:?}");
        let [win, draw, _] = accumulator.win_draw_loss(&state);
        assert!((win + draw / 2.0 - sigmoid(outputs[output::SCORE])).abs() < 0.01);
        assert!(draw > 0.0 && draw < sigmoid(outputs[output::DRAW]) + 0.01);
        let mut logits = Vec::new();
        accumulator.policy_scores(&state, &state.candidates(), false, |_, policy_score| {
            logits.push(policy_score as f32 / POLICY_UNIT as f32)
        });
        assert_eq!(logits.len(), moves.len());
        assert!(
            logits.iter().zip(&moves).all(|(one, other)| (one - other).abs() < 0.12),
            "{game:?}"
        );
    }
}

#[derive(Debug)]
enum Kind {
    Points,
    Crossings,
    Stones,
    Head(std::ops::Range<usize>),
}

impl Kind {
    fn of<'a>(&self, tables: &'a mut Tables, mover: usize) -> Vec<&'a mut f32> {
        let (stones, patterns) = tables.embeddings.split_at_mut(2);
        match self {
            Kind::Points => patterns.iter_mut().flat_map(|it| &mut it.point.0).collect(),
            Kind::Crossings => patterns.iter_mut().flat_map(|it| &mut it.line.0).collect(),
            Kind::Stones => stones.iter_mut().flat_map(|it| &mut it.line.0).collect(),
            Kind::Head(range) => tables.heads[mover][range.clone()].iter_mut().collect(),
        }
    }
}

/// Moves each kind of weight a little along its gradient, and compares the change in the loss.
#[test]
fn the_gradients_are_those_of_the_loss() {
    const STEP: f32 = 0.0005;
    for game in GAMES {
        let mut case = Case::new(game);
        let mover = case.sample.mover() as usize;
        // Off the bytes' grid, so that no sum sits on a kink.
        let mut random = Rng::with_seed(1);
        for kind in [Kind::Points, Kind::Crossings, Kind::Stones] {
            for weight in kind.of(&mut case.net, mover) {
                *weight += 0.002 + 0.004 * random.f32();
            }
        }
        let mut gradients = Tables::zero();
        case.loss(Some(&mut gradients));
        let heads = [
            head::REGION,
            head::FROM_TOTALS,
            head::FROM_REGIONS,
            head::CUES,
            head::SECOND,
            head::SECOND_BIAS,
            head::OUTPUT,
            head::OUTPUT_BIAS,
            head::POLICY,
            head::POLICY_BIAS,
            head::MOVES,
        ];
        for kind in
            [Kind::Points, Kind::Crossings, Kind::Stones].into_iter().chain(heads.map(Kind::Head))
        {
            let direction = kind.of(&mut gradients, mover);
            let steepness = direction.iter().map(|gradient| gradient.powi(2)).sum::<f32>().sqrt();
            let [above, below, _] = [STEP, -2.0 * STEP, STEP].map(|step| {
                for (weight, gradient) in kind.of(&mut case.net, mover).into_iter().zip(&direction)
                {
                    *weight += step * **gradient / steepness;
                }
                case.loss(None)
            });
            let ratio = (above - below) as f32 / (2.0 * STEP) / steepness;
            assert!((0.9..1.1).contains(&ratio), "{game:?}, {kind:?}: {ratio}");
        }
    }
}

#[test]
fn gradients_go_back_to_just_the_weights_that_made_the_tables() {
    let factorization = Factorization::new(Rule::Caro);
    let mut random = Rng::with_seed(2);
    let used: Vec<u16> = (0..EmbeddingIndex::MAX_COUNT as u16).step_by(7).collect();
    // Eighths lie on the bytes' grid, and so few that no sum is clipped.
    let weights: Vec<f32> = (0..WEIGHTS).map(|_| f32::from(random.i8(-1..=1)) / 8.0).collect();
    let mut built = Tables::zero();
    tables::build(&factorization, &weights, &used, &mut built);
    fn numbers(Tables { embeddings, heads }: &mut Tables) -> impl Iterator<Item = &mut f32> {
        let embeddings = embeddings.iter_mut().step_by(7);
        let channels = embeddings.flat_map(|it| it.point.0.iter_mut().chain(&mut it.line.0));
        channels.chain(heads.iter_mut().flatten())
    }
    let mut gradients = Tables::zero();
    for gradient in numbers(&mut gradients) {
        *gradient = random.i8(-2..=2).into();
    }
    let by_tables: f32 =
        numbers(&mut built).zip(numbers(&mut gradients)).map(|(a, b)| *a * *b).sum();
    let mut by_weights = vec![0.0; WEIGHTS];
    tables::drain(&factorization, &used, &mut gradients, &mut by_weights);
    assert_eq!(weights.iter().zip(&by_weights).map(|(a, b)| a * b).sum::<f32>(), by_tables);
    assert!(by_tables != 0.0 && numbers(&mut gradients).all(|gradient| *gradient == 0.0));
}
