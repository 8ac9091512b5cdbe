//! Who may ask to join at all, by their link and by where they come from.

use crate::{
    hosting::Invitation,
    protocol::{LinkSecret, Rejection},
};

/// How many withdrawn links are remembered.
const FORMER_LINKS: usize = 8;

/// From how far a guest comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// One of this machine's own networks or VPNs.
    Local,
    Internet,
    Relayed,
}

#[derive(Default)]
pub struct Gate {
    invitation: Option<Invitation>,
    /// Newest first. Their holders may ask, as the host lets those back who are only reconnecting.
    former: Vec<Invitation>,
    is_for_a_friend: bool,
}

impl Gate {
    pub fn invitation(&self) -> Option<&Invitation> {
        self.invitation.as_ref()
    }

    pub fn former_secrets(&self) -> Vec<LinkSecret> {
        self.former.iter().map(|invitation| invitation.secret).collect()
    }

    /// Withdrawing a friend's link does not turn the game into an open lobby.
    pub fn set(&mut self, invitation: Option<Invitation>) {
        if let Some(invitation) = &invitation {
            self.is_for_a_friend = invitation.terms.is_some();
        }
        if let Some(old) = std::mem::replace(&mut self.invitation, invitation) {
            self.former.retain(|former| former.secret != old.secret);
            self.former.insert(0, old);
            self.former.truncate(FORMER_LINKS);
        }
    }

    /// `is_public` is whether the lobby admits the internet without a link.
    pub fn check(
        &self,
        link: Option<LinkSecret>,
        reach: Reach,
        is_public: bool,
    ) -> Result<(), Rejection> {
        let held = self.invitation.iter().chain(&self.former).find(|it| Some(it.secret) == link);
        match (held, reach) {
            (None, _) if link.is_some() => Err(Rejection::LinkWithdrawn),
            (None, _) if self.is_for_a_friend => Err(Rejection::NeedsLink),
            (None, Reach::Relayed) => Err(Rejection::NeedsLink),
            (Some(Invitation { relay: Some(_), .. }), _) | (_, Reach::Local) => Ok(()),
            (_, Reach::Internet) if is_public && !self.is_for_a_friend => Ok(()),
            _ => Err(Rejection::LocalOnly),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        hosting::Relay,
        protocol::{Rejection::*, Terms},
    };

    const SECRET: LinkSecret = LinkSecret::from_bytes([1; 16]);
    const IN: Option<Rejection> = None;

    fn gate(terms: Option<Terms>, relay: Option<Relay>) -> Gate {
        let mut gate = Gate::default();
        gate.set(Some(Invitation { secret: SECRET, terms, relay }));
        gate
    }

    /// For a local guest, one from the internet, and one through iroh.
    fn answers(gate: &Gate, link: Option<LinkSecret>, is_public: bool) -> [Option<Rejection>; 3] {
        [Reach::Local, Reach::Internet, Reach::Relayed]
            .map(|reach| gate.check(link, reach, is_public).err())
    }

    #[test]
    fn a_friends_link_admits_only_its_holders_and_from_afar_only_if_it_names_a_relay() {
        let anywhere = gate(Some(Terms::default()), Some(Relay::Public));
        assert_eq!(answers(&anywhere, Some(SECRET), false), [IN; 3]);
        assert_eq!(answers(&anywhere, None, true), [Some(NeedsLink); 3]);
        let near = gate(Some(Terms::default()), None);
        assert_eq!(answers(&near, Some(SECRET), true), [IN, Some(LocalOnly), Some(LocalOnly)]);
    }

    #[test]
    fn a_lobby_with_a_link_also_admits_whom_it_would_without() {
        let lobby = gate(None, Some(Relay::Public));
        assert_eq!(answers(&lobby, Some(SECRET), false), [IN; 3]);
        assert_eq!(answers(&lobby, None, false), [IN, Some(LocalOnly), Some(NeedsLink)]);
        assert_eq!(answers(&lobby, None, true), [IN, IN, Some(NeedsLink)]);
    }

    #[test]
    fn an_unknown_link_is_called_withdrawn_and_a_former_one_is_left_to_the_host() {
        let mut gate = gate(Some(Terms::default()), Some(Relay::Public));
        assert_eq!(answers(&gate, Some(LinkSecret::generate()), true), [Some(LinkWithdrawn); 3]);
        gate.set(None);
        assert_eq!(answers(&gate, Some(SECRET), true), [IN; 3]);
        assert_eq!(answers(&gate, None, true), [Some(NeedsLink); 3]);
    }
}
