//! Help in a game against the AI. A hint, an undo or the coach's warning makes the game unrated.

use bevy::prelude::*;
use tengen_text::phrase;

use super::{
    commands::{Play, PlayCommand},
    hint::may_have_hint,
};
use crate::{
    gui::{
        session::Network,
        training::Stake,
        ui::{ConfirmDialog, NoticeKind},
    },
    protocol::{Action, Offer},
};

/// The help that a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aid {
    Hint,
    Undo,
}

impl Play<'_, '_> {
    pub fn ask_for_aid(&mut self, aid: Aid) {
        let Some(game) = self.session.game() else { return };
        if aid == Aid::Hint && game.board.must_pass() {
            self.gui.notices.post(NoticeKind::Refusal, phrase!("only-fouls-left"));
            return;
        }
        // A key can ask for help while its button is off, and that is not worth a question.
        let can_be_had = match aid {
            Aid::Hint => may_have_hint(&self.session) && self.host_listens(),
            Aid::Undo => game.has_moved(),
        };
        if !(self.is_rated() && can_be_had) {
            return self.give_aid(aid);
        }
        let title = match aid {
            Aid::Hint => phrase!("ask-aid-hint"),
            Aid::Undo => phrase!("ask-aid-undo"),
        };
        let dialog = ConfirmDialog::new(title).line(phrase!("ask-aid-explained"));
        self.gui.ask(dialog.confirm(phrase!("aid-play-unrated"), PlayCommand::GiveAid(aid)));
    }

    pub fn give_aid(&mut self, aid: Aid) {
        match aid {
            // Help that the host cannot note would leave the game rated.
            Aid::Hint if self.is_rated() && !self.host_listens() => {}
            Aid::Hint => {
                if self.hint.ask(&self.session, &self.gui.waker) {
                    self.table.cursor = None;
                    self.table.shows_moves = false;
                    self.declare_aid();
                }
            }
            Aid::Undo if self.session.is_online() => self.request(Action::Offer(Offer::TakeBack)),
            Aid::Undo => self.request(Action::Undo),
        }
    }

    /// Has the host log that the player had help, unless the game is unrated or counted already.
    pub fn declare_aid(&mut self) {
        if self.is_rated() {
            self.request(Action::DeclareAid);
        }
    }

    fn is_rated(&self) -> bool {
        self.session.game().and_then(Stake::of) == Some(Stake::Open)
    }

    fn host_listens(&self) -> bool {
        let connection = &self.session.connection;
        let is_paused = self.session.client.fault.is_some()
            || self.session.game().is_some_and(|game| game.live.status.is_adjourned);
        connection.network == Network::Offline
            || (connection.is_online() && connection.is_reachable() && !is_paused)
    }
}
