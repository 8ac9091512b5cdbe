//! A listening host's link: keeps it honoured, at its relay too, and says when it has changed.

use std::net::SocketAddr;

use super::{
    InvitationStatus, InviteLink, RelayState,
    gate::Gate,
    listener::Acceptor,
    relay::{RelayListener, Whereabouts},
    shareable_addresses,
};
use crate::hosting::{Invitation, ListenConfig};

pub struct Inviter {
    host: ListenConfig,
    bound: SocketAddr,
    acceptor: Acceptor,
    gate: Gate,
    relay: Option<RelayListener>,
    told: Option<Whereabouts>,
}

impl Inviter {
    pub fn new(host: &ListenConfig, bound: SocketAddr, acceptor: Acceptor) -> Inviter {
        let gate = Gate::default();
        let mut inviter =
            Inviter { host: host.clone(), bound, acceptor, gate, relay: None, told: None };
        inviter.set(host.hosting.invitation.clone());
        inviter
    }

    pub fn gate(&self) -> &Gate {
        &self.gate
    }

    /// After a withdrawal the host stays at its relay, to tell the link's holders of it.
    pub fn set(&mut self, invitation: Option<Invitation>) {
        if let Some(Invitation { relay: wanted, .. }) = &invitation {
            let is_wanted =
                |relay: &RelayListener| wanted.as_ref().is_some_and(|it| relay.is_at(it));
            if let Some(old) = self.relay.take_if(|relay| !is_wanted(relay)) {
                old.set_secrets(None, Vec::new());
            }
            if self.relay.is_none()
                && let Some(wanted) = wanted
            {
                let acceptor = self.acceptor.clone();
                self.relay = Some(RelayListener::start(wanted.clone(), &self.host, acceptor));
            }
        }
        let secret = invitation.as_ref().map(|invitation| invitation.secret);
        self.gate.set(invitation);
        if let Some(relay) = &self.relay {
            relay.set_secrets(secret, self.gate.former_secrets());
        }
        self.told = None;
    }

    /// The status, once after each change.
    pub fn changed_status(&mut self) -> Option<InvitationStatus> {
        let invitation = self.gate.invitation()?;
        let whereabouts = match &self.relay {
            Some(relay) => relay.whereabouts(),
            None => Whereabouts { relay: None, state: RelayState::NotUsed },
        };
        if self.told.as_ref() == Some(&whereabouts) {
            return None;
        }
        self.told = Some(whereabouts.clone());
        let Whereabouts { relay, state } = whereabouts;
        let is_known = relay.is_some() || state == RelayState::NotUsed;
        let link = is_known.then(|| {
            InviteLink::new(&self.host, invitation, relay, &shareable_addresses(self.bound))
        });
        Some(InvitationStatus { link, relay: state })
    }
}
