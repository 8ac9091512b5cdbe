//! The link that our own host hands out: adding, replacing and withdrawing it, and keeping it for a restart.

use bevy::prelude::*;
use tengen_text::phrase;

use super::connection::{Connection, Network, SessionControl};
use crate::{
    gui::ui::{Clipboard, ConfirmDialog, Gui, GuiCommand, NoticeKind, Notices},
    hosting::Invitation,
    link::HostCommand,
    net::{InvitationStatus, InviteLink},
    profile::{FriendLink, Profile},
    protocol::LinkSecret,
};

/// The player has pasted or opened this text, which is meant for a link. It is only ever offered.
#[derive(Event)]
pub struct LinkReceived(pub String);

/// Offers the link that is on the clipboard.
#[derive(Debug, PartialEq)]
pub struct PasteLink;

impl GuiCommand for PasteLink {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached(paste_link);
    }
}

/// What a host may do to its link while it listens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkCommand {
    /// Gives the lobby a link through the relay.
    AddToLobby,
    /// The same offer with another secret, so that the old link stops working.
    Replace,
    AskToWithdraw,
    Withdraw,
}

impl GuiCommand for LinkCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        match *self {
            LinkCommand::AddToLobby => commands.run_system_cached(add_to_lobby),
            LinkCommand::Replace => commands.run_system_cached(replace),
            LinkCommand::AskToWithdraw => commands.run_system_cached(ask_to_withdraw),
            LinkCommand::Withdraw => commands.run_system_cached(withdraw),
        }
    }
}

impl Connection {
    /// What our link is made from, unless it has been withdrawn.
    pub fn invitation(&self) -> Option<&Invitation> {
        self.hosted.as_ref()?.invitation.as_ref().filter(|_| !self.is_link_withdrawn)
    }

    /// Our link, once it is ready to hand out.
    pub fn own_link(&self) -> Option<&InviteLink> {
        self.link_status.as_ref()?.link.as_ref().filter(|_| self.is_hosting())
    }

    /// The offer of our link with a new secret, if we are listening and have a link.
    fn renewed_invitation(&self) -> Option<Invitation> {
        let old = self.invitation().filter(|_| self.is_hosting())?;
        Some(Invitation { secret: LinkSecret::generate(), ..old.clone() })
    }

    pub(super) fn follow_invitation(&mut self, status: InvitationStatus) {
        let Some(invitation) = self.hosted.as_mut().and_then(|it| it.invitation.as_mut()) else {
            return;
        };
        let is_outdated = status.link.as_ref().is_some_and(|it| it.secret() != invitation.secret);
        if is_outdated || self.is_link_withdrawn {
            return;
        }
        if let Some(relay) = status.relay_to_save() {
            invitation.relay = Some(relay);
        }
        self.link_status = Some(status);
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, store_link.run_if(resource_changed::<Connection>));
}

fn paste_link(mut clipboard: Clipboard, mut commands: Commands) {
    if let Some(text) = clipboard.paste(PasteLink) {
        commands.trigger(LinkReceived(text));
    }
}

fn add_to_lobby(mut gui: Gui, mut session: SessionControl, profile: Res<Profile>) {
    let connection = &session.connection;
    if !connection.is_hosting() || connection.is_friend_game() || connection.invitation().is_some()
    {
        return;
    }
    let relay = match gui.settings.chosen_relay() {
        Ok(relay) => relay,
        Err(why) => return gui.fail(why),
    };
    gui.settings.note_relay_explained(&relay);
    gui.settings.skips_lobby_link = false;
    // A link that was left closed this time still works until it is withdrawn.
    let stored = profile.returns().lobby_link.as_ref();
    let same = stored.filter(|it| {
        it.relay.as_ref().is_some_and(|old| *old == relay || (old.is_public() && relay.is_public()))
    });
    let invitation = same.cloned().unwrap_or_else(|| Invitation {
        secret: LinkSecret::generate(),
        terms: None,
        relay: Some(relay),
    });
    invite(&mut session, Some(invitation));
}

fn replace(mut session: SessionControl) {
    if let Some(renewed) = session.connection.renewed_invitation() {
        invite(&mut session, Some(renewed));
    }
}

fn ask_to_withdraw(mut gui: Gui, connection: Res<Connection>) {
    if connection.is_hosting() && connection.invitation().is_some() {
        let dialog =
            ConfirmDialog::new(phrase!("link-ask-withdraw")).line(phrase!("link-withdraw-cost"));
        gui.ask(dialog.confirm(phrase!("link-withdraw-confirm"), LinkCommand::Withdraw));
    }
}

fn withdraw(
    mut session: SessionControl,
    mut profile: ResMut<Profile>,
    mut notices: ResMut<Notices>,
) {
    let Some(renewed) = session.connection.renewed_invitation() else { return };
    let is_friend_game = session.connection.is_friend_game();
    // A secret that nobody is shown keeps the host shut, where no link would open it as a lobby.
    invite(&mut session, is_friend_game.then_some(renewed));
    session.connection.is_link_withdrawn = true;
    let stored = profile.change_returns(|returns| {
        if is_friend_game {
            returns.friend_link = None;
        } else {
            returns.lobby_link = None;
        }
    });
    if let Err(error) = stored {
        notices.storage_error(error);
    }
}

/// Has our host make its link from this, in place of any other.
fn invite(session: &mut SessionControl, invitation: Option<Invitation>) {
    session.hosts.command(HostCommand::Invite(invitation.clone()));
    let connection = &mut *session.connection;
    if let Some(hosted) = &mut connection.hosted {
        hosted.invitation = invitation;
    }
    connection.link_status = None;
    connection.is_link_withdrawn = false;
}

/// It runs before the frame is drawn, so no link is on show that a crash would lose.
fn store_link(
    connection: Res<Connection>,
    mut profile: ResMut<Profile>,
    mut notices: ResMut<Notices>,
) {
    let (Network::Hosting(opened, _), Some(hosted), Some(invitation)) =
        (&connection.network, &connection.hosted, connection.invitation().cloned())
    else {
        return;
    };
    let stored = profile.change_returns(|returns| {
        if invitation.terms.is_some() {
            let (name, port) = (hosted.title.clone(), opened.address.port());
            let link = FriendLink { invitation, name, port };
            if returns.friend_link.as_ref().is_some_and(|old| has_moved_out_of_reach(old, &link)) {
                notices.post(NoticeKind::Warning, phrase!("link-port-changed"));
            }
            returns.friend_link = Some(link);
            // The menu returns to whatever came last.
            returns.game = None;
        } else {
            returns.lobby_link = Some(invitation);
        }
    });
    if let Err(error) = stored {
        notices.storage_error(error);
    }
}

/// With no relay to find the host by, a link leads only to the port that it names.
fn has_moved_out_of_reach(old: &FriendLink, new: &FriendLink) -> bool {
    old.invitation == new.invitation && new.invitation.relay.is_none() && old.port != new.port
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hosting::Relay;

    #[test]
    fn another_port_spoils_only_the_same_link_and_only_if_it_has_no_relay() {
        let link = |secret: u8, relay: Option<Relay>, port: u16| {
            let secret = LinkSecret::from_bytes([secret; 16]);
            let invitation = Invitation { secret, terms: None, relay };
            FriendLink { invitation, name: "Ann".into(), port }
        };
        assert!(has_moved_out_of_reach(&link(1, None, 1), &link(1, None, 2)));
        assert!(!has_moved_out_of_reach(&link(1, None, 1), &link(1, None, 1)));
        assert!(!has_moved_out_of_reach(&link(1, None, 1), &link(2, None, 2)));
        let relayed = |port: u16| link(1, Some(Relay::Public), port);
        assert!(!has_moved_out_of_reach(&relayed(1), &relayed(2)));
    }
}
