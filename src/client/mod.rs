//! A player's picture of a host: the lobby as last heard, and the game that they sit at.

use std::collections::BTreeMap;

use bevy::prelude::*;
use tengen_text::{Phrase, phrase};

use crate::{
    game::{self, Board, Misfit, Players, Turn},
    protocol::{
        Action, Challenge, ChallengeEnd, ChallengeId, ClientMessage, Disconnect, Fact, GameId,
        HostMessage, Participant, PlayerId, PlayerInfo, Refusal, Request, Seat, Terms,
    },
};

/// Far more players or challenges than a host admits; it bounds what a faulty one can make us keep.
const LONGEST_LIST: usize = 10_000;

#[derive(Clone, Debug)]
pub struct Sitting {
    pub game: Entity,
    pub id: GameId,
    pub seats: Vec<Seat>,
}

#[derive(Default, Debug)]
pub struct Session {
    /// Set once the host has welcomed us to its lobby.
    pub me: Option<PlayerId>,
    pub players: BTreeMap<PlayerId, PlayerInfo>,
    /// Ours and those to us, oldest first.
    pub challenges: Vec<Challenge>,
    pub sitting: Option<Sitting>,
}

/// What a message meant, for the window or the bot to react to.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Welcomed,
    Challenged(Challenge),
    ChallengeEnded {
        was_ours: bool,
        other: String,
        why: ChallengeEnd,
    },
    PlayerLeft(String),
    Seated,
    Happened(Fact),
    Log(GameId, Vec<Fact>),
    Refused(Refusal),
    /// The session is over, for this reason.
    Over(Phrase),
}

impl Session {
    pub fn hear(&mut self, world: &mut World, message: HostMessage) -> Option<News> {
        self.apply(world, message)
            .unwrap_or_else(|Misfit| Some(News::Over(Disconnect::Nonsense.into())))
    }

    fn apply(&mut self, world: &mut World, message: HostMessage) -> Result<Option<News>, Misfit> {
        if self.players.len().max(self.challenges.len()) > LONGEST_LIST {
            return Err(Misfit);
        }
        Ok(match message {
            HostMessage::Welcome { you, players, .. } => {
                self.me = Some(you);
                self.players = players.into_iter().map(|player| (player.id, player)).collect();
                Some(News::Welcomed)
            }
            HostMessage::Player(player) => {
                self.players.insert(player.id, player);
                None
            }
            HostMessage::PlayerLeft(id) => {
                self.players.remove(&id).map(|gone| News::PlayerLeft(gone.name))
            }
            HostMessage::Challenge(challenge) => {
                self.challenges.push(challenge);
                (Some(challenge.to) == self.me).then_some(News::Challenged(challenge))
            }
            HostMessage::ChallengeEnded(id, why) => self.end_challenge(id, why),
            HostMessage::Seated { game: id, seats, log } => {
                let game = game::spawn(world, id, &log)?;
                self.get_up(world);
                self.sitting = Some(Sitting { game, id, seats });
                Some(News::Seated)
            }
            HostMessage::Fact(id, fact) => {
                match self.sitting.as_ref().filter(|sitting| sitting.id == id) {
                    Some(sitting) => game::happen(world, sitting.game, fact.clone())
                        .map(|()| Some(News::Happened(fact)))?,
                    None => None,
                }
            }
            HostMessage::Log(game, log) => Some(News::Log(game, log)),
            HostMessage::Refused(refusal) => Some(News::Refused(refusal)),
            HostMessage::Rejected(rejection) => Some(News::Over(rejection.into())),
            HostMessage::Closing => Some(News::Over(phrase!("host-closed"))),
        })
    }

    fn end_challenge(&mut self, id: ChallengeId, why: ChallengeEnd) -> Option<News> {
        let ended = self.challenges.remove(self.challenges.iter().position(|open| open.id == id)?);
        let was_ours = Some(ended.from) == self.me;
        let other = self.name_of(if was_ours { ended.to } else { ended.from }).to_owned();
        Some(News::ChallengeEnded { was_ours, other, why })
    }

    pub fn name_of(&self, player: PlayerId) -> &str {
        self.players.get(&player).map_or("", |player| &player.name)
    }

    /// Removes our copy of the game, and returns the message that tells the host.
    pub fn get_up(&mut self, world: &mut World) -> Option<ClientMessage> {
        let sitting = self.sitting.take()?;
        world.despawn(sitting.game);
        Some(ClientMessage::Leave(sitting.id))
    }

    /// With both seats ours, White claims a foul and the player to move does all else.
    pub fn request(&self, world: &World, action: Action) -> Option<ClientMessage> {
        let sitting = self.sitting.as_ref()?;
        let turn = world.get::<Turn>(sitting.game)?;
        let preferred = match action {
            Action::ClaimFoul => turn.seat_of(tengen_rules::Color::White),
            _ => turn.seat,
        };
        let seat =
            if sitting.seats.contains(&preferred) { preferred } else { *sitting.seats.first()? };
        Some(ClientMessage::Play(Request {
            game: sitting.id,
            seat,
            revision: turn.revision,
            action,
        }))
    }

    /// A rematch is a challenge to the last opponent, under the same rules with the colours swapped.
    pub fn rematch(
        &self,
        board: &Board,
        turn: &Turn,
        players: &Players,
    ) -> Option<(PlayerId, Terms)> {
        let theirs = self.sitting.as_ref()?.seats.first()?.other();
        let Participant::Named(name) = &players[theirs as usize] else { return None };
        let opponent = self.players.values().find(|player| player.name == *name)?;
        Some((opponent.id, Terms { rules: board.rules(), color: Some(turn.color_of(theirs)) }))
    }
}
