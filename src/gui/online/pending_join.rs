//! What a join still needs from the player: a name, or the password that its host has asked for.

use bevy::prelude::*;
use tengen_text::Phrase;

use super::join::JoinForm;
use crate::{
    gui::ui::Field,
    link::Disconnect,
    net::{ConnectParams, Destination, Invite},
    profile::{Profile, Settings},
    protocol::{Rejection, clean_name},
};

/// A password is typed only here, beside the one host that it may go to.
#[derive(Clone, PartialEq)]
pub struct PendingJoin {
    pub host: Invite,
    /// `None` until this host has asked for one.
    pub password: Option<String>,
}

impl JoinForm {
    /// What to tell this host, or `None` if the player is first asked for a name.
    pub fn connect_params(
        &mut self,
        invite: Invite,
        settings: &Settings,
        profile: &Profile,
    ) -> Result<Option<ConnectParams>, Phrase> {
        let pending = self.take_pending(&invite);
        if !settings.has_name() {
            self.pending = Some(pending);
            return Ok(None);
        }
        let password = pending.password.clone().unwrap_or_default();
        let name = clean_name(&settings.name);
        // It stays on show while it holds something that the player may have to correct.
        if pending.password.is_some() || name.is_err() {
            self.pending = Some(pending);
        }
        Ok(Some(ConnectParams {
            destination: Destination::Address(invite),
            name: name?,
            password,
            identity: profile.identity.secret(),
        }))
    }

    /// After a join has failed, shows the field that would put it right, and returns which that is.
    pub fn ask_again(&mut self, invite: &Invite, why: &Disconnect) -> Option<Field> {
        let field = match why {
            Disconnect::Rejected(Rejection::NeedsPassword | Rejection::WrongPassword) => {
                Field::Password
            }
            Disconnect::Rejected(
                Rejection::NameTaken | Rejection::Name(_) | Rejection::NameOverLimit(_),
            ) => Field::Name,
            Disconnect::Changed(key) => {
                self.pending = None;
                self.changed_host_key = Some(Invite { fingerprint: Some(*key), ..invite.clone() });
                return None;
            }
            _ => return None,
        };
        let mut pending = self.take_pending(invite);
        if field == Field::Password {
            pending.password = Some(String::new());
        }
        self.pending = Some(pending);
        Some(field)
    }

    /// What was typed for another address, or for another key at this one, is forgotten.
    fn take_pending(&mut self, host: &Invite) -> PendingJoin {
        let pending = self.pending.take().filter(|pending| pending.host == *host);
        pending.unwrap_or_else(|| PendingJoin { host: host.clone(), password: None })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::Fingerprint;

    #[test]
    fn a_password_goes_to_no_other_address_and_to_no_other_key() {
        let folder = tempfile::tempdir().unwrap();
        let profile = Profile::open(folder.path().into()).0;
        let settings = Settings { name: "Ann".into(), ..Settings::default() };
        let at =
            |address: &str, key: &[u8]| Invite::to(address.parse().unwrap(), Fingerprint::of(key));
        let club = at("127.0.0.1:1", b"club");
        for (host, sent) in [
            (club.clone(), "sesame"),
            (at("127.0.0.1:2", b"club"), ""),
            (at("127.0.0.1:1", b"stranger"), ""),
        ] {
            let typed = PendingJoin { host: club.clone(), password: Some("sesame".into()) };
            let mut form = JoinForm { pending: Some(typed), changed_host_key: None };
            assert_eq!(
                form.connect_params(host, &settings, &profile).unwrap().unwrap().password,
                sent
            );
        }
    }
}
