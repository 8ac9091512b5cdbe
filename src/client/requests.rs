//! What a player asks of the host about the game that they sit at.

use bevy::prelude::*;
use tengen_rules::Color;

use super::Session;
use crate::{
    game::{Log, Turn},
    protocol::{Action, ClientMessage, Opponent, Participant, Request, Terms},
};

impl Session {
    /// Removes our copy of the game, and returns the message that tells the host.
    pub fn leave_game(&mut self, world: &mut World) -> Option<ClientMessage> {
        let current = self.current_game.take()?;
        world.despawn(current.game);
        Some(ClientMessage::Leave(current.id))
    }

    /// With both seats ours, White claims a foul and the player to move does all else.
    pub fn request(&self, world: &World, action: Action) -> Option<ClientMessage> {
        self.request_at(world.get::<Turn>(self.current_game.as_ref()?.game)?, action)
    }

    /// The same, for a caller who has the current game's `Turn`.
    pub fn request_at(&self, turn: &Turn, action: Action) -> Option<ClientMessage> {
        let current = self.current_game.as_ref()?;
        let white = turn.seat_of(Color::White);
        let seat = match action {
            Action::ClaimFoul if current.seats.contains(&white) => white,
            _ if current.is_to_act(turn) => turn.seat,
            _ => *current.seats.first()?,
        };
        Some(ClientMessage::Play(Request {
            game: current.id,
            seat,
            revision: turn.revision,
            action,
        }))
    }

    /// A rematch is a challenge to the last opponent, on the same terms with the seats swapped.
    pub fn rematch(&self, log: &Log) -> Option<(Opponent, Terms)> {
        let setup = log.setup();
        let theirs = self.current_game.as_ref()?.seats.first()?.other();
        let opponent = match &setup.players[theirs as usize] {
            Participant::Named(name) => Opponent::Named(name.clone()),
            Participant::Ai(ai) => Opponent::Ai(ai.level),
            Participant::Local | Participant::Engine(_) => return None,
        };
        Some((
            opponent,
            Terms {
                rules: setup.rules,
                color: Some(Color::BOTH[theirs as usize]),
                clock: setup.clock,
                rated: setup.rated,
            },
        ))
    }
}
