//! Keeps a note of the networked game in play, so that the player can return to it after a restart.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    connection::{Connection, GaveUpSeat, Network},
    host_events::{FromHost, FromLink},
    view::SessionView,
};
use crate::{
    client::ClientEvent,
    gui::ui::{Notices, Screen},
    link::{Disconnect, HostEvent},
    profile::{GameHost, Profile, UnfinishedGame},
    protocol::{ClientMessage, Fact, GameId, Rejection},
};

/// Whether the player has asked to return to the noted game, and its host has yet to welcome them.
#[derive(Resource, Default)]
pub struct Returning(pub bool);

#[derive(SystemParam)]
struct Note<'w> {
    profile: ResMut<'w, Profile>,
    notices: ResMut<'w, Notices>,
}

impl Note<'_> {
    /// The noted game, if it is on this host.
    fn game_on(&self, host: &GameHost) -> Option<GameId> {
        let noted = self.profile.returns().game.as_ref()?;
        noted.host.is_same(host).then_some(noted.id)
    }

    fn set(&mut self, game: Option<UnfinishedGame>) {
        if let Err(error) = self.profile.change_returns(|returns| returns.game = game) {
            self.notices.storage_error(error);
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Returning>().add_systems(OnEnter(Screen::Menu), stop_returning);
    app.add_observer(follow_game).add_observer(forget_given_up).add_observer(forget_shut_out);
}

fn stop_returning(mut returning: ResMut<Returning>) {
    returning.0 = false;
}

/// `None` offline, and for our own friend's game, to which its link is the way back.
fn present_host(connection: &Connection) -> Option<GameHost> {
    match (&connection.network, &connection.hosted) {
        (Network::Joined, _) => connection.destination.clone().map(GameHost::Joined),
        (Network::Hosting(..), Some(hosted)) if !connection.is_friend_game() => {
            Some(GameHost::OwnLobby { has_password: !hosted.password.is_empty() })
        }
        _ => None,
    }
}

fn follow_game(
    event: On<FromHost>,
    session: SessionView,
    mut note: Note,
    mut returning: ResMut<Returning>,
) {
    let Some(host) = present_host(&session.connection) else { return };
    let noted = note.game_on(&host);
    match (&**event, session.game()) {
        // If the game is still in play, it is noted again when we are seated.
        (ClientEvent::Welcomed { .. }, None) => {
            let is_returning = std::mem::take(&mut returning.0);
            if let Some(game) = noted {
                note.set(None);
                // A friend's host seats us unasked, and a lobby does not if the game is adjourned.
                if is_returning && !session.connection.is_friend_game() {
                    session.hosts.send(ClientMessage::Sit(game));
                }
            }
        }
        (ClientEvent::Seated { .. } | ClientEvent::Fact(Fact::Ended(_)), Some(game)) => {
            let id = game.current.id;
            if let ([seat], None, Some(name)) = (game.seats, game.outcome, &session.client.me) {
                let opponent = game.players[seat.other() as usize].clone();
                note.set(Some(UnfinishedGame { host, id, name: name.clone(), opponent }));
            } else if noted == Some(id) {
                note.set(None);
            }
        }
        _ => {}
    }
}

fn forget_given_up(event: On<GaveUpSeat>, connection: Res<Connection>, mut note: Note) {
    if present_host(&connection).and_then(|host| note.game_on(&host)) == Some(event.0) {
        note.set(None);
    }
}

fn forget_shut_out(event: On<FromLink>, connection: Res<Connection>, mut note: Note) {
    let tried = connection.destination.clone().map(GameHost::Joined);
    let noted = note.profile.returns().game.as_ref().map(|game| &game.host);
    if let HostEvent::Disconnected(Disconnect::Rejected(why)) = &**event
        && matches!(why, Rejection::LinkWithdrawn | Rejection::Banned)
        && noted == tried.as_ref()
    {
        note.set(None);
    }
}
