//! Writes a review into the record, as comments and variations.

use tengen_coach::MoveVerdict;
use tengen_library::Edit;
use tengen_records::NodeId;
use tengen_rules::Symmetry;
use tengen_text::{Language, Phrase, phrase};

use super::state::ReviewState;
use crate::gui::records::OpenRecord;

/// A search's line is a guess past this many moves. A proof is saved whole.
const MAX_VARIATION_MOVES: usize = 7;

/// Each mistake gets its sentence after the player's own comment, and the better line as a
/// variation. Returns how many were annotated.
pub fn annotate(state: &ReviewState, open: &mut OpenRecord, language: Language) -> usize {
    let Some(review) = &state.review else { return 0 };
    let remark = |verdict: MoveVerdict, reason: Phrase| {
        language.say(phrase!("review-comment", verdict = phrase!(verdict), reason = reason))
    };
    let mut count: usize = 0;
    for decision in &review.decisions {
        let node = state.nodes().get(decision.index);
        if let (Some(verdict), Some(&node)) = (decision.bad_verdict(), node) {
            let remark = remark(verdict, decision.sentence(|point| point));
            count += usize::from(add_comment(open, node, &remark));
        }
    }
    for (&node, reviewed) in state.nodes().iter().zip(&review.moves) {
        let before = open.tree().parent(node).filter(|_| open.tree().contains(node));
        let (Some(verdict), Some(before)) = (reviewed.bad_verdict(), before) else { continue };
        let length = if reviewed.misses.is_some() { usize::MAX } else { MAX_VARIATION_MOVES };
        let better = reviewed.better.iter().copied().take(length).collect();
        let added = open.document.edit(before, Edit::PlayLine(better));
        let remark = remark(verdict, reviewed.sentence(Symmetry::IDENTITY));
        count += usize::from(add_comment(open, node, &remark) && added.is_ok());
    }
    count
}

/// Returns whether the node's comment now holds the remark.
fn add_comment(open: &mut OpenRecord, node: NodeId, remark: &str) -> bool {
    let old = open.tree().notes(node).map_or("", |notes| &notes.comment);
    if old.contains(remark) {
        return true;
    }
    let comment = format!("{old}\n\n{remark}").trim_start().to_owned();
    open.document.edit(node, Edit::Comment(comment)).is_ok()
}
