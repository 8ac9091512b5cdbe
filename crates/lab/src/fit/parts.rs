//! Each weight is trained as a sum of parts that it shares with similar weights, so that a rare code
//! starts from what its shapes are worth elsewhere.

use std::collections::HashMap;

use tengen_engine::internals::{
    CODES, Code, MOVE_FEATURES, PARRYING, STANCES, Shape, VALUE_FEATURES,
};

const ROLES: usize = 3;

#[derive(PartialEq, Eq, Hash)]
enum Factor {
    Shape(u8),
    Pair(u8, u8),
    BestTwo(u8, u8),
    Bits(usize, usize),
    Itself(usize),
}

#[derive(Default)]
struct Part {
    value: f32,
    /// How strongly it is drawn to zero.
    weight_decay: f32,
    momentum: f32,
    variance: f32,
}

pub struct FactoredWeights {
    parts: Vec<Part>,
    /// For each weight.
    members: Vec<Vec<u32>>,
    steps: i32,
}

impl FactoredWeights {
    pub fn of_value() -> FactoredWeights {
        let shapes = shapes_by_code();
        FactoredWeights::new(VALUE_FEATURES, 60.0, |feature| match feature.checked_sub(STANCES) {
            None => factors_of_code(feature, &shapes),
            Some(stance) => {
                let held: Vec<usize> = (0..10).filter(|bit| stance >> bit & 1 == 1).collect();
                let pairs = held.iter().flat_map(|&a| {
                    held.iter().filter(move |&&b| b >= a).map(move |&b| Factor::Bits(a, b))
                });
                pairs
                    .chain([Factor::Bits(10, 10), Factor::Itself(feature)])
                    .map(|t| (STANCES, t))
                    .collect()
            }
        })
    }

    pub fn of_policy() -> FactoredWeights {
        let shapes = shapes_by_code();
        FactoredWeights::new(MOVE_FEATURES, 3.0, |feature| {
            let context = feature / PARRYING;
            let within = feature % PARRYING;
            if within >= 2 * CODES {
                return vec![(0, Factor::Itself(feature))];
            }
            let factors = factors_of_code(within, &shapes).into_iter();
            factors.map(|(table, each)| (table + 2 * context, each)).collect()
        })
    }

    /// A factor comes with the table that it belongs to. It has a part for all roles and one for each.
    fn new(
        features: usize,
        weight_decay: f32,
        factors: impl Fn(usize) -> Vec<(usize, Factor)>,
    ) -> FactoredWeights {
        let mut parts: Vec<Part> = Vec::new();
        let mut known: HashMap<(Option<usize>, usize, Factor), u32> = HashMap::new();
        let mut members_of = |role: usize, feature: usize| -> Vec<u32> {
            let owners = [(None, 1.0), (Some(role), 3.0)];
            let keys = owners
                .into_iter()
                .flat_map(|owner| factors(feature).into_iter().map(move |t| (owner, t)));
            keys.map(|((owner, factor), (table, each))| {
                *known.entry((owner, table, each)).or_insert_with(|| {
                    parts.push(Part { weight_decay: weight_decay * factor, ..Part::default() });
                    parts.len() as u32 - 1
                })
            })
            .collect()
        };
        let members =
            (0..ROLES * features).map(|at| members_of(at / features, at % features)).collect();
        FactoredWeights { parts, members, steps: 0 }
    }

    pub fn weights(&self) -> Vec<f32> {
        let sum =
            |members: &Vec<u32>| members.iter().map(|&part| self.parts[part as usize].value).sum();
        self.members.iter().map(sum).collect()
    }

    /// One step of Adam, from the gradients summed over this `share` of all the samples.
    pub fn step(&mut self, gradients: &[f32], share: f32, rate: f32) {
        let mut by_part: Vec<f32> =
            self.parts.iter().map(|part| part.value * part.weight_decay * share).collect();
        for (members, &gradient) in
            self.members.iter().zip(gradients).filter(|weight| *weight.1 != 0.0)
        {
            for &part in members {
                by_part[part as usize] += gradient;
            }
        }
        self.steps += 1;
        let bias_correction =
            (1.0 - 0.99_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
        for (part, gradient) in self.parts.iter_mut().zip(by_part) {
            part.momentum += 0.1 * (gradient - part.momentum);
            part.variance += 0.01 * (gradient * gradient - part.variance);
            part.value -= rate * bias_correction * part.momentum / (part.variance.sqrt() + 0.01);
        }
    }
}

fn shapes_by_code() -> Vec<[Shape; 4]> {
    Code::all().map(|code| code.1).collect()
}

/// The feature lies in one of two tables of codes.
fn factors_of_code(feature: usize, shapes: &[[Shape; 4]]) -> Vec<(usize, Factor)> {
    let Some(shapes) = shapes.get(feature % CODES) else { return Vec::new() };
    let [a, b, c, d] = shapes.map(|shape| shape as u8);
    let pairs = [(a, b), (a, c), (a, d), (b, c)].map(|(one, other)| Factor::Pair(one, other));
    let factors = [a, b, c, d].map(Factor::Shape).into_iter().chain(pairs);
    factors
        .chain([Factor::BestTwo(a, b), Factor::Itself(feature)])
        .map(|each| (feature / CODES, each))
        .collect()
}
