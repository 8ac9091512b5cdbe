//! What can be done about somebody who is online: challenge them, or watch their game.

use egui_phosphor::regular as icon;
use tengen_text::{Phrase, phrase};

use crate::{
    client::Session,
    gui::{online::challenge::ChallengeCommand, ui::UiContext},
    protocol::{ClientMessage, GameId, Opponent, PlayerInfo},
};

pub enum Approach {
    Challenge(Opponent),
    Watch(GameId),
}

impl Approach {
    /// `None` for ourselves, and for somebody who has yet to answer our challenge.
    pub fn to(player: &PlayerInfo, session: &Session) -> Option<Approach> {
        let opponent = Opponent::Named(player.name.clone());
        match player.playing {
            _ if session.is_me(&player.name) => None,
            Some((game, _)) => Some(Approach::Watch(game)),
            None if session.challenges.iter().any(|open| open.to == opponent) => None,
            None => Some(Approach::Challenge(opponent)),
        }
    }

    pub fn icon(&self) -> &'static str {
        match self {
            Approach::Challenge(_) => icon::SWORD,
            Approach::Watch(_) => icon::EYE,
        }
    }

    pub fn name(&self) -> Phrase {
        match self {
            Approach::Challenge(_) => phrase!("challenge"),
            Approach::Watch(_) => phrase!("watch"),
        }
    }

    pub fn send(self, cx: &mut UiContext) {
        match self {
            Approach::Challenge(opponent) => cx.send(ChallengeCommand::Compose(opponent)),
            Approach::Watch(game) => cx.send(ClientMessage::Sit(game)),
        }
    }
}
