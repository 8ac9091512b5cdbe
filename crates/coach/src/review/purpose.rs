//! Why a move is good: what it makes, threatens or prevents.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::{Deserialize, Serialize};
use tengen_engine::{Attack, Proof};
use tengen_rules::{Color, Point, Position};
use tengen_text::{Phrase, phrase};

use super::{MistakeKind, ReviewedMove, Reviewer};
use crate::{
    Formation, Hint, MovePatterns, Pattern, WinKind,
    hint::{Threat, answered, made},
    position::after,
    searchable,
};

/// The share of the effort, in percent, for each proof that only explains a move.
const PROOF_SHARE: u32 = 5;

/// The one thing that is most worth saying of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Purpose {
    Makes(Threat),
    Stops(Threat),
    Both {
        stops: Threat,
        makes: Threat,
    },
    /// The mover is proved to win if the opponent ignores it.
    Threatens(WinKind),
    /// The opponent was proved to threaten such a win, and is proved to have none after it.
    Prevents(WinKind),
    TwoOpenTwos,
    /// It takes the point that the opponent wants next.
    KeyPoint,
}

impl Purpose {
    /// Whether it forces the opponent or answers a threat, and does more than improve the shape.
    pub fn is_urgent(self) -> bool {
        match self {
            Purpose::Makes(threat) | Purpose::Stops(threat) => threat.reaches(Threat::OPEN_THREE),
            Purpose::Both { stops, .. } => stops.reaches(Threat::OPEN_THREE),
            Purpose::Threatens(_) | Purpose::Prevents(_) => true,
            Purpose::TwoOpenTwos | Purpose::KeyPoint => false,
        }
    }

    fn is_attack(self) -> bool {
        matches!(
            self,
            Purpose::Makes(_) | Purpose::Both { .. } | Purpose::Threatens(_) | Purpose::TwoOpenTwos
        )
    }
}

/// A clause that says what "it" does.
impl From<Purpose> for Phrase {
    fn from(purpose: Purpose) -> Phrase {
        match purpose {
            Purpose::Makes(ours) => phrase!("purpose-makes", ours = made(ours)),
            Purpose::Stops(theirs) => phrase!("purpose-stops", theirs = answered(theirs)),
            Purpose::Both { stops, makes } => {
                phrase!("purpose-both", theirs = answered(stops), ours = made(makes))
            }
            Purpose::Threatens(WinKind::Threats) => phrase!("purpose-threatens-attack"),
            Purpose::Threatens(kind) => phrase!("purpose-threatens", means = phrase!(kind)),
            Purpose::Prevents(kind) => phrase!("purpose-prevents", means = phrase!(kind)),
            Purpose::TwoOpenTwos => phrase!("purpose-two-open-twos"),
            Purpose::KeyPoint => phrase!("purpose-key-point"),
        }
    }
}

/// The opponent's best reply to a move, and what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Rejoinder {
    pub point: Point,
    pub purpose: Purpose,
}

impl Reviewer {
    /// It runs once all moves are judged, so that its proofs change no verdict.
    pub(super) fn explain(&mut self, moves: &mut [ReviewedMove], stop: &AtomicBool) {
        let mut reply: Option<Rejoinder> = None;
        for reviewed in moves.iter_mut().rev().take_while(|_| !stop.load(Relaxed)) {
            let best = reviewed.best().point().filter(|_| reviewed.verdict.is_some());
            // A proved win explains itself.
            let is_won = reviewed.keeps.is_some() || reviewed.misses.is_some();
            let purpose =
                best.filter(|_| !is_won).and_then(|point| self.purpose(reviewed, point, stop));
            reviewed.purpose = purpose;
            // The reply to a threat is forced, so its sentence names none.
            if reviewed.mistake_kind() == Some(MistakeKind::Slack) && !reviewed.spends_a_threat() {
                reviewed.rejoinder = reply.filter(|reply| reply.purpose.is_attack());
                let is_contested = reviewed.rejoinder.is_some_and(|it| Some(it.point) == best);
                if is_contested && !purpose.is_some_and(Purpose::is_urgent) {
                    reviewed.purpose = Some(Purpose::KeyPoint);
                }
            }
            reply = best.zip(purpose).map(|(point, purpose)| Rejoinder { point, purpose });
        }
    }

    /// `point` is the best move where `reviewed` was played.
    fn purpose(
        &mut self,
        reviewed: &ReviewedMove,
        point: Point,
        stop: &AtomicBool,
    ) -> Option<Purpose> {
        let position = &reviewed.before;
        let color = reviewed.color();
        let next = after(position, point)?;
        let hint = Hint::with_solver(position, point, &mut self.prover.solver)?;
        // A hint guesses at a coming win by fours, and a review claims one only from a proof.
        let forcing =
            hint.makes.filter(|&ours| ours.reaches(Threat::OPEN_THREE) && ours != Threat::Vcf);
        match (hint.stops, forcing) {
            (Some(stops), Some(makes)) => return Some(Purpose::Both { stops, makes }),
            (Some(stops), None) => return Some(Purpose::Stops(stops)),
            (None, Some(makes)) => return Some(Purpose::Makes(makes)),
            (None, None) => {}
        }
        if let Ok(kind) = self.win_if_to_move(position, color.opponent(), stop)
            && ((reviewed.is_defence_proved && reviewed.bad_verdict().is_some())
                || self.win_if_to_move(&next, color.opponent(), stop) == Err(Proof::None))
        {
            return Some(Purpose::Prevents(kind));
        }
        match self.win_if_to_move(&next, color, stop) {
            Ok(kind) => Some(Purpose::Threatens(kind)),
            Err(_) => gain_in_shape(reviewed, point),
        }
    }

    /// How a colour would win on this board if it had the move.
    fn win_if_to_move(
        &mut self,
        position: &Position,
        color: Color,
        stop: &AtomicBool,
    ) -> Result<WinKind, Proof> {
        let turned = searchable(position.rules(), position.board().clone(), color)
            .map_err(|_| Proof::Unknown)?;
        self.prover.win(&turned, Attack::Vct, self.share(PROOF_SHARE), stop).map(|win| win.kind)
    }
}

/// The twos and closed threes that a quiet move makes or spoils.
fn gain_in_shape(reviewed: &ReviewedMove, point: Point) -> Option<Purpose> {
    let is_worth_naming =
        |it: &Formation| matches!(it.pattern, Pattern::OpenTwo | Pattern::ClosedThree);
    let color = reviewed.color();
    let ours = MovePatterns::by(&reviewed.before, color, point).formations;
    let makes = ours.iter().find(|it| is_worth_naming(it)).map(|it| Threat::Pattern(it.pattern));
    let stops = Formation::all(&reviewed.before, color.opponent())
        .into_iter()
        .find(|it| is_worth_naming(it) && it.room.contains(&point) && reviewed.weakens(point, it))
        .map(|it| Threat::Pattern(it.pattern));
    let mut twos =
        ours.iter().filter(|it| it.pattern == Pattern::OpenTwo).map(Formation::direction);
    let has_two_twos = twos.next().is_some_and(|first| twos.any(|other| other != first));
    match (stops, makes) {
        (Some(stops), Some(makes)) => Some(Purpose::Both { stops, makes }),
        _ if has_two_twos => Some(Purpose::TwoOpenTwos),
        _ => stops.map(Purpose::Stops).or(makes.map(Purpose::Makes)),
    }
}
