//! One bot's part in a tournament: entering it, and knowing when that part is over.

use std::time::Duration;

use bevy::prelude::World;
use tengen_text::Phrase;
use tengen_tournament::{Attendance, Phase, Refusal as TournamentRefusal};
use web_time::Instant;

use super::Tally;
use crate::{
    client::{ClientEvent, Session, TournamentEvent},
    game::Log,
    protocol::{Assignment, ClientMessage, Refusal, TournamentId, TournamentSummary},
};

/// How soon an entry that the host could not take just then is sent again.
const RETRY: Duration = Duration::from_secs(1);
/// A host that has not listed the tournament so long after a reconnection is asked for it.
const TIME_TO_BE_LISTED: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Entry {
    /// Once it has, it leaves its attendance to the organisers.
    has_entered: bool,
    /// Whether this connection has asked to enter.
    has_asked: bool,
    next_try: Duration,
    is_over: bool,
}

impl Entry {
    pub fn react(
        &mut self,
        event: &ClientEvent,
        session: &Session,
        world: &World,
        tally: &mut Tally,
        now: Duration,
    ) {
        match *event {
            ClientEvent::Welcomed { .. } => {
                self.has_asked = false;
                self.next_try = if self.has_entered { now + TIME_TO_BE_LISTED } else { now };
                tally.rounds.forget_countdown();
            }
            ClientEvent::Tournament(TournamentEvent::Listed(_)) => self.read_list(session, tally),
            ClientEvent::Seated { is_same_game: false, .. } => {
                let log = session.current_game.as_ref().and_then(|it| world.get::<Log>(it.game));
                if let Some(board) = log.and_then(|log| tally.board_of(log)) {
                    tally.rounds.note_seated(board.round, Instant::now());
                }
            }
            ClientEvent::Refused(refusal) if self.has_asked => {
                self.handle_refusal(refusal, tally, now);
            }
            _ => {}
        }
    }

    fn read_list(&mut self, session: &Session, tally: &mut Tally) {
        tally.tournament = tally.tournament.or_else(|| choose(&session.tournaments.list));
        let Some(summary) = listed(session, tally) else { return };
        self.has_entered |= is_entered(summary);
        match (summary.phase, summary.starts_in_ms) {
            (Phase::Due, Some(ms)) => {
                let ends_at = Instant::now() + Duration::from_millis(ms.into());
                tally.rounds.note_countdown(summary.round.saturating_add(1), ends_at);
            }
            (Phase::Waiting, _) => tally.rounds.forget_countdown(),
            _ => {}
        }
    }

    fn handle_refusal(&mut self, refusal: Refusal, tally: &mut Tally, now: Duration) {
        match refusal {
            Refusal::TournamentGone => tally.fail(refusal.into()),
            _ if self.has_entered => {}
            // The list that says so is on its way.
            Refusal::Tournament(
                TournamentRefusal::Unchanged | TournamentRefusal::AlreadyEntered,
            ) => {}
            Refusal::Tournament(_) | Refusal::InAnotherTournament => self.quit(refusal, tally),
            Refusal::Paused | Refusal::TooFast => {
                self.has_asked = false;
                self.next_try = now + RETRY;
            }
            _ => {}
        }
    }

    /// Returns what to send, if anything. Call it in each update while the host is in reach.
    pub fn advance(
        &mut self,
        session: &Session,
        tally: &mut Tally,
        now: Duration,
    ) -> Option<ClientMessage> {
        let id = tally.tournament.filter(|_| !self.is_over)?;
        match listed(session, tally).filter(|_| self.has_entered) {
            Some(summary) if has_no_game_left(summary) && session.current_game.is_none() => {
                self.is_over = true;
                tally.count_finished_entry();
            }
            None if !self.has_asked && now >= self.next_try => {
                self.has_asked = true;
                return Some(ClientMessage::Attend(id, Attendance::Playing));
            }
            _ => {}
        }
        None
    }

    /// This bot is out. The others play on, as each would otherwise forfeit all its games.
    pub fn quit(&mut self, why: impl Into<Phrase>, tally: &mut Tally) {
        if !std::mem::replace(&mut self.is_over, true) {
            tally.count_lost_entry(why.into());
        }
    }
}

fn listed<'a>(session: &'a Session, tally: &Tally) -> Option<&'a TournamentSummary> {
    session.tournaments.summary(tally.tournament?)
}

fn is_entered(summary: &TournamentSummary) -> bool {
    summary.own.is_some_and(|own| own.attendance.is_in())
}

/// An organiser may end a tournament while its games are in play, and those still count.
fn has_no_game_left(summary: &TournamentSummary) -> bool {
    matches!(summary.phase, Phase::Over(_))
        && summary.own.is_none_or(|own| !matches!(own.assignment, Assignment::Game(..)))
}

/// With no id given: the tournament that the bot is in, or else the newest that takes entries.
fn choose(list: &[TournamentSummary]) -> Option<TournamentId> {
    let open = list.iter().filter(|summary| !matches!(summary.phase, Phase::Over(_)));
    open.filter(|summary| is_entered(summary) || summary.takes_entries)
        .max_by_key(|summary| (is_entered(summary), summary.id))
        .map(|summary| summary.id)
}
