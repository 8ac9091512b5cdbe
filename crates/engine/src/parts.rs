//! What an engine is made of. The lab swaps the parts to compare them.

use tengen_rules::{Rule, Rules};

use crate::{
    eval::Evaluation,
    judge::Judge,
    net::{Net, Path, Reader},
    search::Tuning,
};

#[derive(Clone)]
pub struct Parts {
    pub evaluation: &'static Evaluation,
    pub net: Option<Net>,
    pub path: Path,
    pub net_tuning: Tuning,
    pub pattern_tuning: Tuning,
}

impl Default for Parts {
    fn default() -> Parts {
        Parts {
            evaluation: Evaluation::built_in(),
            net: Some(Net::built_in()),
            path: Path::fastest(),
            net_tuning: Tuning::FOR_NET,
            pattern_tuning: Tuning::FOR_PATTERNS,
        }
    }
}

impl Parts {
    /// The numbers that its strongest level searches by.
    pub fn tuning(&mut self) -> &mut Tuning {
        if self.net.is_some() { &mut self.net_tuning } else { &mut self.pattern_tuning }
    }

    /// The net has not learned Caro, where the patterns measure stronger.
    pub(crate) fn has_net_for(&self, rule: Rule) -> bool {
        self.net.is_some() && !rule.caps_spoil_five()
    }

    pub(crate) fn judge(&self, rules: Rules, by_net: bool) -> Judge {
        let net = self.net.as_ref().filter(|_| by_net);
        net.map_or(Judge::Patterns, |net| Judge::by(Reader::new(net, rules, self.path)))
    }
}
