//! How a bot comes by its games: it challenges, accepts, or enters a tournament.

use std::time::Duration;

use bevy::prelude::World;

use super::{Bot, Plan, Role};
use crate::{
    bot::Tally,
    protocol::{Challenge, ClientMessage, Opponent, name_key},
};

impl Bot {
    pub(super) fn follow_tournament(&mut self, tally: &mut Tally, now: Duration) {
        if let Role::Enters(entry) = &mut self.role
            && self.is_in_reach
            && let Some(message) = entry.advance(&self.session, tally, now)
        {
            self.connection.queue(&message);
        }
    }

    /// A challenge that comes while the bot is busy waits for it.
    pub(super) fn look_for_game(&mut self, world: &World, tally: &mut Tally, now: Duration) {
        if !self.is_in_reach
            || self.is_engaged
            || self.session.current_game.is_some()
            || now < self.next_try
        {
            return;
        }
        let mut book = || {
            self.has_booking = self.has_booking || tally.book_game();
            self.has_booking
        };
        let theirs =
            self.session.challenges.iter().position(|open| !self.session.is_me(&open.from));
        let message = match (theirs.map(|index| self.session.challenges.remove(index)), &self.role)
        {
            (Some(Challenge { id, from, .. }), Role::Answers(partner))
                if name_key(&from) == name_key(partner) =>
            {
                ClientMessage::Accept(id)
            }
            (Some(open), Role::PlaysAnybody) if book() => ClientMessage::Accept(open.id),
            (Some(open), _) => ClientMessage::Decline(open.id),
            (None, Role::Challenges(partner)) if book() => ClientMessage::Challenge {
                to: Opponent::Named(partner.clone()),
                terms: world.resource::<Plan>().terms,
            },
            (None, _) => return,
        };
        self.is_engaged = !matches!(message, ClientMessage::Decline(_));
        self.connection.queue(&message);
    }
}
