//! What a bot does at its table besides moving: it answers offers, and checks the finished game.

use bevy::prelude::*;

use super::{Bot, Role};
use crate::{
    ai::Thinking,
    bot::Tally,
    client::CurrentGame,
    game::{Board, LiveStatus, Log, Outcome, Seats, replay},
    protocol::{Action, ClientMessage, Fact, Offer},
};

impl Bot {
    /// A finished game is checked against the host's log. One that was aborted, or that the bot
    /// only watched, does not count.
    pub(super) fn close_if_over(
        &mut self,
        world: &mut World,
        tally: &mut Tally,
        current: &CurrentGame,
    ) {
        let Some(&outcome) = world.get::<Outcome>(current.game) else { return };
        if outcome.is_aborted() || current.seats.is_empty() {
            self.leave_game(world);
            return;
        }
        if let Some(log) = world.get::<Log>(current.game) {
            tally.count_tournament_game(log);
        }
        self.connection.queue(&ClientMessage::AskLog(current.id));
    }

    pub(super) fn leave_game(&mut self, world: &mut World) {
        if let Some(leave) = self.session.leave_game(world) {
            self.connection.queue(&leave);
        }
    }

    pub(super) fn finish_game(&mut self, world: &mut World, tally: &mut Tally, matches: bool) {
        if let Some(ClientMessage::Leave(game)) = self.session.leave_game(world) {
            self.connection.queue(&ClientMessage::Leave(game));
            match self.role {
                Role::Enters(_) if matches => {}
                Role::Enters(_) => tally.count_mismatch(),
                Role::PlaysAnybody => tally.count_check(game, matches, false),
                Role::Challenges(_) | Role::Answers(_) => tally.count_check(game, matches, true),
            }
            self.has_booking = false;
        }
    }

    /// It grants take-backs and hints, refuses the rest, and claims a game whose player stays away.
    pub(super) fn answer_opponent(&mut self, world: &World, current: &CurrentGame) {
        let Some(status) = world.get::<LiveStatus>(current.game).map(|live| live.status) else {
            return;
        };
        // In a tournament, only the clock decides against a player who is away.
        let may_claim = world.get::<Log>(current.game).and_then(Log::tournament).is_none();
        let action = match (
            status.offer.filter(|(from, _)| !current.seats.contains(from)),
            status.absence.filter(|_| may_claim),
        ) {
            (Some((_, offer @ (Offer::TakeBack | Offer::Hints))), _) => Action::Accept(offer),
            (Some(_), _) => Action::Decline,
            (None, Some(absence))
                if absence.held_ms == 0 && !current.seats.contains(&absence.seat) =>
            {
                Action::ClaimWin
            }
            _ => return,
        };
        if let Some(request) = self.session.request(world, action) {
            self.connection.queue(&request);
        }
    }

    pub(super) fn retry_refused_move(&mut self, world: &mut World) {
        let Some(current) = self
            .session
            .current_game
            .as_ref()
            .filter(|_| self.owes_move && self.session.fault.is_none())
        else {
            return;
        };
        self.owes_move = false;
        for seat in world.get::<Seats>(current.game).map(|seats| seats.to_vec()).unwrap_or_default()
        {
            world.entity_mut(seat).remove::<Thinking>();
        }
    }
}

/// Whether our copy of a game has the moves and the result of the host's log.
pub(super) fn agrees(game: EntityRef, host_log: &[Fact]) -> bool {
    let our_end = game.get::<Outcome>().map(|outcome| Fact::Ended(**outcome));
    let host_game = replay(host_log).ok().map(|(_, game)| game);
    host_game.as_ref() == game.get::<Board>().map(Board::game)
        && host_log.last() == our_end.as_ref()
}

#[cfg(test)]
mod tests {
    use tengen_rules::{Color, Reason, Rules};

    use super::*;
    use crate::{
        game,
        protocol::{GameId, Participant, Setup},
    };

    fn log(point: &str, winner: Color) -> [Fact; 3] {
        let setup = Setup::new(Rules::default(), [Participant::Local, Participant::Local]);
        let end = tengen_rules::Outcome::win(winner, Reason::Resigned);
        [Fact::Started(setup), Fact::Placed(point.parse().unwrap()), Fact::Ended(end)]
    }

    #[test]
    fn another_move_or_another_result_is_a_mismatch() {
        let mut app = App::new();
        let world = app.add_plugins(game::plugin).world_mut();
        let ours = game::spawn(world, GameId(1), &log("h8", Color::Black)).unwrap();
        assert!(agrees(world.entity(ours), &log("h8", Color::Black)));
        assert!(!agrees(world.entity(ours), &log("h9", Color::Black)));
        assert!(!agrees(world.entity(ours), &log("h8", Color::White)));
    }
}
