//! Tells the owner how their opponent is reached. Nobody else's path is worth waking the window for.

use bevy::prelude::*;

use super::{
    lobby::Lobby,
    outbox::Outbox,
    schedule::HostSystems,
    tables::{Table, Tables},
};
use crate::{
    link::HostEvent,
    net::{ConnectionId, PathInfo},
    protocol::GameId,
};

#[derive(Clone, Copy, PartialEq)]
struct Report {
    game: GameId,
    opponent: ConnectionId,
    path: PathInfo,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, report_path.in_set(HostSystems::ReportPath));
}

fn report_path(
    tables: Res<Tables>,
    games: Query<&Table>,
    lobby: Res<Lobby>,
    mut outbox: ResMut<Outbox>,
    mut last: Local<Option<Report>>,
) {
    let report = tables.place_of(ConnectionId::OWNER).and_then(|place| {
        let table = games.get(place.game).ok()?;
        let opponent = table.holder(table.seats_of(ConnectionId::OWNER).first()?.other())?;
        Some(Report { game: place.id, opponent, path: lobby.members.get(&opponent)?.path? })
    });
    if std::mem::replace(&mut *last, report) != report
        && let Some(Report { opponent, path, .. }) = report
        && let Some(member) = lobby.members.get(&opponent)
    {
        outbox.notify_owner(HostEvent::Path { guest: Some(member.user.name.clone()), path });
    }
}
