//! Checks each request against the rules, and makes it a fact or refuses it.

use bevy::prelude::*;
use tengen_rules::{Color, IllegalMove, Reason, Seat};

use super::{
    outbox::Outbox,
    record::{MAX_LOG_FOR_OFFERS, record},
    request_queue::{QueuedRequest, RequestQueue},
    schedule::HostSystems,
    timers::{Game, GameItem},
};
use crate::{
    ai::AiRequest,
    game::GameSystems,
    protocol::{Action, Fact, Offer, Refusal, Request},
    runtime::NextWakeup,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, receive_from_ai.in_set(HostSystems::ReceiveFromAi));
    app.add_systems(Update, handle_requests.in_set(GameSystems::Referee));
}

fn receive_from_ai(mut requests: MessageReader<AiRequest>, mut queues: Query<&mut RequestQueue>) {
    for &AiRequest { game, request } in requests.read() {
        if let Ok(mut queue) = queues.get_mut(game) {
            queue.push_back(QueuedRequest::Request(None, request));
        }
    }
}

fn handle_requests(
    mut games: Query<(Game, &mut RequestQueue)>,
    mut outbox: ResMut<Outbox>,
    mut wakeup: ResMut<NextWakeup>,
    mut commands: Commands,
) {
    for (mut game, mut queue) in &mut games {
        // A request that was queued before the disk failed waits until it works again.
        if queue.is_empty() || (game.table.is_online && outbox.fault().is_some()) {
            continue;
        }
        let (asker, decision) = match queue.pop_front() {
            Some(QueuedRequest::Request(asker, request)) => (asker, game.handle_request(request)),
            Some(QueuedRequest::Deserted(seat)) => (None, game.desertion(seat)),
            Some(QueuedRequest::CalledAway) => (None, game.interruption()),
            None => continue,
        };
        match (decision, asker) {
            (Ok(facts), _) => record(&mut commands, game.entity, facts),
            (Err(refusal), Some(asker)) => outbox.refuse(asker, refusal),
            (Err(_), None) => {}
        }
        if !queue.is_empty() {
            wakeup.at_once();
        }
    }
}

type Decision = Result<Vec<Fact>, Refusal>;

impl GameItem<'_, '_> {
    fn handle_request(&mut self, Request { seat, revision, action, .. }: Request) -> Decision {
        let is_current = revision == self.turn.revision;
        if action == Action::Undo {
            // The AI's answer may have crossed the request, which is then for the move before it.
            let has_crossed =
                revision.wrapping_add(1) == self.turn.revision && self.ai_has_just_moved(seat);
            return if is_current || has_crossed { self.undo(seat) } else { Err(Refusal::Stale) };
        }
        self.still_in_play()?;
        match action {
            Action::Abort
            | Action::ClaimWin
            | Action::Offer(Offer::TakeBack | Offer::Adjourn | Offer::Hints)
                if self.is_in_tournament() =>
            {
                Err(Refusal::NotInTournamentGame)
            }
            Action::Resign => Ok(self.lost_by(seat, Reason::Resigned)),
            Action::Abort if self.may_abort() => Ok(self.abort()),
            Action::Abort if self.table.is_online => Err(Refusal::TooLateToAbort),
            Action::Abort => Err(Refusal::NotUnderstood),
            _ if self.is_paused() => Err(Refusal::Paused),
            Action::ClaimFoul => {
                let claim = self.board.claim().filter(|_| self.turn.color_of(seat) == Color::White);
                Ok(self.clocked(Fact::Ended(claim.ok_or(Refusal::FalseClaim)?)))
            }
            Action::ClaimWin if self.has_given_up(seat.other()) => {
                Ok(self.forfeit(seat.other(), Reason::Left))
            }
            Action::ClaimWin => Err(Refusal::SeatIsHeld),
            Action::Offer(offer) => self.offer(seat, offer),
            Action::Accept(offer) if self.timers.offer == Some((seat.other(), offer)) => {
                self.grant(seat.other(), offer)
            }
            Action::Accept(_) => Err(Refusal::OfferGone),
            Action::DeclareAid if !self.is_ai(seat.other()) => Err(Refusal::NotUnderstood),
            Action::DeclareAid if self.log.contains(&Fact::Aided) => Ok(Vec::new()),
            Action::DeclareAid => Ok(vec![Fact::Aided]),
            Action::Decline => {
                self.timers.offer.take_if(|&mut (from, _)| from != seat);
                Ok(Vec::new())
            }
            Action::Take(step) if is_current => {
                if !self.turn.is_to_act(seat) {
                    return Err(Refusal::NotYourTurn);
                }
                self.board.game().check(step).map_err(Refusal::Illegal)?;
                self.timers
                    .offer
                    .take_if(|&mut (from, offer)| from != seat || offer == Offer::TakeBack);
                self.timers.has_offered = [false; 2];
                Ok(self.clocked(Fact::of(step)))
            }
            Action::Take(_) | Action::Undo => Err(Refusal::Stale),
        }
    }

    fn desertion(&mut self, seat: Seat) -> Decision {
        self.still_in_play()?;
        Ok(match (self.timers.is_adjourned, self.log.last()) {
            (false, _) => self.forfeit(seat, Reason::Left),
            (true, Some(Fact::Adjourned)) => Vec::new(),
            (true, _) => self.clocked(Fact::Adjourned),
        })
    }

    /// A game that gives way to a tournament costs nobody anything.
    fn interruption(&mut self) -> Decision {
        self.still_in_play()?;
        if self.may_abort() {
            Ok(self.abort())
        } else if self.log.last() == Some(&Fact::Adjourned) {
            Ok(Vec::new())
        } else {
            self.grant(self.turn.seat, Offer::Adjourn)
        }
    }

    fn has_given_up(&self, seat: Seat) -> bool {
        self.absence().is_some_and(|absence| absence.seat == seat && absence.held_ms == 0)
    }

    /// The AI agrees to all but a draw. Two like offers that cross are an agreement.
    fn offer(&mut self, seat: Seat, offer: Offer) -> Decision {
        if offer == Offer::Hints && self.log.setup().rated {
            return Err(Refusal::NotInRatedGame);
        } else if offer == Offer::TakeBack {
            self.steps_to_take_back(seat)?;
        } else if offer == Offer::Adjourn && !self.table.is_online {
            return Err(Refusal::NotUnderstood);
        }
        let is_mutual =
            self.timers.offer == Some((seat.other(), offer)) && offer != Offer::TakeBack;
        let needs_no_consent = match offer {
            Offer::Draw => false,
            Offer::Adjourn if self.has_given_up(seat.other()) => true,
            _ => self.is_ai(seat.other()),
        };
        if self.log.len() > MAX_LOG_FOR_OFFERS {
            Err(Refusal::AlreadyOffered)
        } else if is_mutual || needs_no_consent {
            self.grant(seat, offer)
        } else if self.is_ai(seat.other())
            || std::mem::replace(&mut self.timers.has_offered[seat as usize], true)
        {
            Err(Refusal::AlreadyOffered)
        } else {
            self.timers.offer = Some((seat, offer));
            Ok(Vec::new())
        }
    }

    fn grant(&mut self, asker: Seat, offer: Offer) -> Decision {
        self.timers.offer = None;
        self.timers.has_offered = [false; 2];
        Ok(match offer {
            Offer::Draw => self.clocked(Fact::Ended(tengen_rules::Outcome::draw(Reason::Agreed))),
            Offer::TakeBack => self.take_back(self.steps_to_take_back(asker)?),
            Offer::Adjourn => {
                let facts = self.clocked(Fact::Adjourned);
                self.timers.is_adjourned = true;
                facts
            }
            Offer::Hints => {
                self.timers.hints_agreed = true;
                Vec::new()
            }
        })
    }

    /// Against the AI it returns to the asker's own turn; between two people it undoes one step.
    fn undo(&mut self, seat: Seat) -> Decision {
        let asker = self.last_to_act().filter(|_| !self.is_ai(seat.other())).unwrap_or(seat);
        if self.table.is_online {
            Err(Refusal::UndoIsOffline)
        } else if self.outcome.is_some_and(|outcome| outcome.reason == Reason::Resigned) {
            Err(Refusal::Illegal(IllegalMove::GameOver))
        } else {
            Ok(self.take_back(self.steps_to_take_back(asker)?))
        }
    }

    /// How many steps must be undone for it to be the asker's turn again.
    fn steps_to_take_back(&self, asker: Seat) -> Result<u16, Refusal> {
        let last = self.board.game().steps().iter().rev().position(|&(seat, _)| seat == asker);
        last.map(|after| after as u16 + 1).ok_or(Refusal::NothingToUndo)
    }

    fn last_to_act(&self) -> Option<Seat> {
        self.board.game().steps().last().map(|&(seat, _)| seat)
    }

    fn take_back(&mut self, steps: u16) -> Vec<Fact> {
        self.timers.start_turn();
        vec![Fact::TakenBack(steps)]
    }

    fn ai_has_just_moved(&self, seat: Seat) -> bool {
        self.is_ai(seat.other())
            && self.last_to_act() == Some(seat.other())
            && !matches!(self.log.last(), Some(Fact::TakenBack(_)))
    }

    fn still_in_play(&self) -> Result<(), Refusal> {
        if self.outcome.is_some() { Err(Refusal::Illegal(IllegalMove::GameOver)) } else { Ok(()) }
    }
}
