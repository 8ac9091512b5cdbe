//! The weights and pattern tables of one rule, laid out for the search.

use std::sync::OnceLock;

use tengen_rules::{Color, Position, Rule};

use super::{MOVE_FEATURES, Role, VALUE_FEATURES, Weights};
use crate::{
    pattern::{CODES, Code, CodeTable, Rating, Shape, ShapeTable, Shapes, Threat},
    state::State,
};

/// What a colour's empty cells add up to: their worth with and without the move, and how many
/// make each threat. Eight lanes, so that one vector instruction keeps it all up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(16))]
pub struct Tally([i16; 8]);

impl Tally {
    const fn lane(threat: Threat) -> Option<usize> {
        match threat {
            Threat::DoubleThree => Some(2),
            Threat::FourPlus => Some(3),
            Threat::FourChain => Some(4),
            Threat::FourThree => Some(5),
            Threat::OpenFour => Some(6),
            Threat::Five => Some(7),
            _ => None,
        }
    }

    #[inline]
    pub fn count(&self, threat: Threat) -> i16 {
        self.0[Tally::lane(threat).expect("this threat is counted")]
    }

    #[inline]
    pub fn worth_to_move(&self) -> i32 {
        self.0[0].into()
    }

    #[inline]
    pub fn worth_waiting(&self) -> i32 {
        self.0[1].into()
    }

    #[inline(always)]
    pub fn trade(&mut self, old: &Tally, new: &Tally) {
        self.0 = std::array::from_fn(|i| self.0[i].wrapping_add(new.0[i]).wrapping_sub(old.0[i]));
    }
}

struct Side {
    shapes: &'static ShapeTable,
    tallies: [Tally; CODES],
    ratings: [Rating; CODES],
    value: [i16; VALUE_FEATURES],
    policy: [i16; MOVE_FEATURES],
}

pub struct Model {
    sides: Box<[Side; 2]>,
    codes: &'static CodeTable,
    slots_in_reach: u64,
}

impl Model {
    fn new(weights: &Weights, rule: Rule) -> Model {
        let sides = Color::BOTH.into_iter().map(|color| {
            let [own, other] = [color, color.opponent()]
                .map(|color| &weights.roles[Role::of(rule, color) as usize]);
            let mut side = Side {
                shapes: ShapeTable::shared(rule, color),
                tallies: [Tally::default(); CODES],
                ratings: [Rating::default(); CODES],
                value: std::array::from_fn(|index| own.value[index]),
                policy: std::array::from_fn(|index| own.policy[index]),
            };
            for (code, shapes) in Code::all().filter(|(code, _)| code.reaches(Shape::ClosedTwo)) {
                let index = code.index();
                let rating = Rating::of(shapes, rule.has_fouls(color));
                side.ratings[index] = rating;
                let lanes = &mut side.tallies[index].0;
                lanes[0] = own.value[index];
                lanes[1] = other.value[CODES + index];
                if let Some(lane) = Tally::lane(rating.threat) {
                    lanes[lane] = 1;
                }
            }
            side
        });
        let sides = sides.collect::<Box<[Side]>>().try_into().ok().expect("there are two colours");
        // The fifth cell on each side can only make an overline, or cap a five.
        let overlines_win = Color::BOTH.into_iter().all(|color| rule.overline_wins(color));
        let slots_in_reach =
            if overlines_win && !rule.caps_spoil_five() { 0x03FE_03FE_03FE_03FE } else { u64::MAX };
        Model { sides, codes: CodeTable::shared(), slots_in_reach }
    }

    /// Sixteen bits for each direction: the slots whose shapes a move can change.
    #[inline]
    pub fn slots_in_reach(&self) -> u64 {
        self.slots_in_reach
    }

    #[inline]
    pub fn shapes(&self, color: Color) -> &ShapeTable {
        self.sides[color as usize].shapes
    }

    #[inline]
    pub fn code(&self, shapes: Shapes) -> Code {
        self.codes.code(shapes)
    }

    #[inline]
    pub fn tally(&self, color: Color, code: Code) -> &Tally {
        &self.sides[color as usize].tallies[code.index()]
    }

    #[inline]
    pub fn rating(&self, color: Color, code: Code) -> Rating {
        self.sides[color as usize].ratings[code.index()]
    }

    #[inline]
    pub fn value(&self, to_move: Color) -> &[i16; VALUE_FEATURES] {
        &self.sides[to_move as usize].value
    }

    #[inline]
    pub fn policy(&self, to_move: Color) -> &[i16; MOVE_FEATURES] {
        &self.sides[to_move as usize].policy
    }
}

/// One set of weights, with a model for each rule made when it is first used.
pub struct Evaluation {
    weights: Weights,
    models: [OnceLock<Model>; Rule::ALL.len()],
}

impl Evaluation {
    /// The weights that ship with the engine.
    pub fn built_in() -> &'static Evaluation {
        static BUILT_IN: OnceLock<&Evaluation> = OnceLock::new();
        BUILT_IN.get_or_init(|| {
            let bytes = include_bytes!("../../../../assets/engine/patterns.bin");
            Evaluation::keep(Weights::from_bytes(bytes).expect("the built-in weights are whole"))
        })
    }

    /// Leaks the weights, so that they live until the program ends.
    pub fn keep(weights: Weights) -> &'static Evaluation {
        Box::leak(Box::new(Evaluation { weights, models: Default::default() }))
    }

    /// The weights that it was made from.
    pub fn weights(&self) -> &Weights {
        &self.weights
    }

    /// The tables for one rule.
    pub fn model(&self, rule: Rule) -> &Model {
        self.models[rule as usize].get_or_init(|| Model::new(&self.weights, rule))
    }

    /// A search state for this position.
    pub fn state(&'static self, position: &Position) -> State {
        State::new(position, self.model(position.rules().rule))
    }
}
