//! What an engine is made of. The lab varies it to compare engines.

use tengen_rules::Rules;

use crate::{
    eval::Evaluation,
    evaluator::Evaluator,
    nnue::{Accumulator, CacheTables, EvalCache, Nnue},
    search::Tuning,
    simd::SimdBackend,
};

/// The weights and search parameters of an engine.
#[derive(Clone)]
pub struct EngineConfig {
    /// The pattern weights.
    pub evaluation: &'static Evaluation,
    /// The network. Without one, every level evaluates by the pattern weights.
    pub net: Option<Nnue>,
    /// The instructions that the network runs on.
    pub backend: SimdBackend,
    /// The search parameters that go with the network.
    pub net_tuning: Tuning,
    /// The search parameters that go with the pattern weights.
    pub pattern_tuning: Tuning,
    /// Whether it lays the book's even positions under an opening rule, or always seeks its own.
    pub lays_from_book: bool,
}

impl Default for EngineConfig {
    fn default() -> EngineConfig {
        EngineConfig {
            evaluation: Evaluation::built_in(),
            net: Some(Nnue::built_in()),
            backend: SimdBackend::fastest(),
            net_tuning: Tuning::FOR_NET,
            pattern_tuning: Tuning::FOR_PATTERNS,
            lays_from_book: true,
        }
    }
}

impl EngineConfig {
    /// The search parameters of its strongest level.
    pub fn tuning(&mut self) -> &mut Tuning {
        if self.net.is_some() { &mut self.net_tuning } else { &mut self.pattern_tuning }
    }

    /// One for each thread of a search.
    pub(crate) fn evaluators(&self, rules: Rules, by_net: bool, threads: usize) -> Vec<Evaluator> {
        let Some(net) = self.net.as_ref().filter(|_| by_net) else {
            return (0..threads).map(|_| Evaluator::Patterns).collect();
        };
        let tables = CacheTables::new(threads);
        let cache = || EvalCache::new(Accumulator::new(net, rules, self.backend), tables.clone());
        (0..threads).map(|_| Evaluator::Nnue(Box::new(cache()))).collect()
    }
}
