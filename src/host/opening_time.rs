//! Since when players have been able to come in. Tournaments stand still while they cannot.

use std::time::Duration;

use bevy::prelude::*;

use super::{access::AccessControl, lobby::Lobby, schedule::HostSystems};

/// By the host's own clock. `None` while the lobby is closed, as it is for solo play or a friend link.
#[derive(Resource, Default)]
pub struct OpenSince(pub Option<Duration>);

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenSince>();
    app.add_systems(Update, note_opening.in_set(HostSystems::NoteOpening));
}

fn note_opening(
    mut open_since: ResMut<OpenSince>,
    access: Res<AccessControl>,
    lobby: Res<Lobby>,
    time: Res<Time<Real>>,
) {
    let is_reachable = access.hosting.is_some() || !lobby.members.is_empty();
    let since = open_since.0.unwrap_or(time.elapsed());
    open_since.0 = (is_reachable && !access.is_for_friend()).then_some(since);
}
