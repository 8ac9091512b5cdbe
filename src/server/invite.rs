//! Tells a server's administrator its link, and when its relay is down.

use bevy::prelude::*;
use tengen_text::phrase;

use crate::{
    host::InvitationChanged,
    hosting::Relay,
    net::{InviteLink, RelayState},
    options::{CommonOptions, print_line},
};

#[derive(Resource)]
struct Announcer {
    options: CommonOptions,
    relay: Relay,
    printed: Option<InviteLink>,
    is_down: bool,
}

pub fn announce_link(world: &mut World, relay: Relay, options: CommonOptions) {
    world.insert_resource(Announcer { options, relay, printed: None, is_down: false });
    world.add_observer(announce);
}

/// Each link is printed once, when it first works, and each outage is told once.
fn announce(changed: On<InvitationChanged>, mut announcer: ResMut<Announcer>) {
    let status = &changed.event().0;
    match status.relay {
        RelayState::Connected => {
            if std::mem::take(&mut announcer.is_down) {
                info!("the relay answers again");
            }
            if let Some(link) = &status.link
                && announcer.printed.as_ref() != Some(link)
            {
                // The players are served whether or not this can be written.
                let _ = print_line(&format!("invite: {link}"));
                announcer.printed = Some(link.clone());
            }
        }
        RelayState::Unreachable if !announcer.is_down => {
            announcer.is_down = true;
            announcer.options.warn(match &announcer.relay {
                Relay::Own(address) => phrase!("admin-relay-down", relay = address.to_string()),
                Relay::Public => phrase!("admin-public-relays-down"),
            });
        }
        RelayState::Unreachable | RelayState::Connecting | RelayState::NotUsed => {}
    }
}
