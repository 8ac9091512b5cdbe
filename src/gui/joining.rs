//! What a join still needs from the player: a name, or the password that its host has asked for.

use bevy::prelude::*;
use tengen_text::Phrase;

use super::desk::{Desk, Drafts, Field};
use crate::{
    net::{ConnectParams, Invite},
    profile::{Profile, Settings},
    protocol::{Disconnect, Rejection, clean_name},
};

/// A password is typed only here, beside the one host that it may go to.
#[derive(Clone, PartialEq)]
pub struct PendingJoin {
    pub host: Invite,
    /// `None` until this host has asked for one.
    pub password: Option<String>,
}

/// What to tell this host, or `None` if the player is first asked for a name.
pub fn caller(world: &mut World, invite: &Invite) -> Result<Option<ConnectParams>, Phrase> {
    let has_name = world.resource::<Settings>().has_name();
    let mut drafts = world.resource_mut::<Drafts>();
    let pending = take_pending(&mut drafts, invite);
    if !has_name {
        drafts.pending_join = Some(pending);
        drafts.focus = Some(Field::Name);
        return Ok(None);
    }
    let password = pending.password.clone().unwrap_or_default();
    let name = clean_name(&world.resource::<Settings>().name);
    // It stays on show while it holds something that the player may have to mend.
    if pending.password.is_some() || name.is_err() {
        world.resource_mut::<Drafts>().pending_join = Some(pending);
    }
    let identity = world.resource::<Profile>().identity.secret();
    Ok(Some(ConnectParams { invite: invite.clone(), name: name?, password, identity }))
}

/// After a join has failed, asks for whatever would mend it.
pub fn ask_again(world: &mut World, why: &Disconnect) {
    let Some(invite) = world.resource::<Desk>().invite.clone() else { return };
    let mut drafts = world.resource_mut::<Drafts>();
    let field = match why {
        Disconnect::Rejected(Rejection::NeedsPassword | Rejection::WrongPassword) => {
            Field::Password
        }
        Disconnect::Rejected(
            Rejection::NameTaken | Rejection::Name(_) | Rejection::NameOverLimit(_),
        ) => Field::Name,
        Disconnect::Changed(_) => {
            drafts.pending_join = None;
            return;
        }
        _ => return,
    };
    let mut pending = take_pending(&mut drafts, &invite);
    if field == Field::Password {
        pending.password = Some(String::new());
    }
    drafts.pending_join = Some(pending);
    drafts.focus = Some(field);
}

/// What was typed for another address, or for another key at this one, is forgotten.
fn take_pending(drafts: &mut Drafts, host: &Invite) -> PendingJoin {
    let pending = drafts.pending_join.take().filter(|pending| pending.host == *host);
    pending.unwrap_or_else(|| PendingJoin { host: host.clone(), password: None })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::Fingerprint;

    #[test]
    fn a_password_goes_to_no_other_address_and_to_no_other_key() {
        let folder = tempfile::tempdir().unwrap();
        let mut world = World::new();
        world.insert_resource(Profile::open(folder.path().into()).0);
        world.insert_resource(Settings { name: "Ann".into(), ..default() });
        let at =
            |address: &str, key: &[u8]| Invite::to(address.parse().unwrap(), Fingerprint::of(key));
        let club = at("127.0.0.1:1", b"club");
        for (host, sent) in [
            (club.clone(), "sesame"),
            (at("127.0.0.1:2", b"club"), ""),
            (at("127.0.0.1:1", b"stranger"), ""),
        ] {
            let typed = PendingJoin { host: club.clone(), password: Some("sesame".into()) };
            world.insert_resource(Drafts { pending_join: Some(typed), ..default() });
            assert_eq!(caller(&mut world, &host).unwrap().unwrap().password, sent);
        }
    }
}
