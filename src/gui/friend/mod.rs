//! Playing a friend by a link: making one, waiting for the friend, accepting one, and returning to a game.

mod accept;
mod invitation_screen;
mod invite;
mod link_screen;
mod returning;

pub use accept::{InvitationCommand, ShownInvitation};
#[cfg(test)]
pub use invite::CreateLink;
pub use link_screen::LinkScreenCommand;
pub use returning::{ReturnCommand, return_entry};

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        invite::plugin,
        link_screen::plugin,
        accept::plugin,
        invitation_screen::plugin,
    ));
}
