//! Applies what the links deliver, and then tells the features.

use std::sync::mpsc::TryRecvError;

use bevy::prelude::*;
use tengen_text::{Phrase, phrase};

use super::{
    connection::{Connection, Network, SessionControl},
    failure,
    hosts::Hosts,
    view::Client,
};
use crate::{
    client::ClientEvent,
    game::{Log, Outcome},
    gui::{
        app::{GuiSystems, Redraw},
        ui::{ConfirmDialog, Gui, Navigation, NoticeKind, Screen, Sound},
    },
    link::{Disconnect, Downstream, HostCommand, HostEvent},
    net::{self, Destination},
    profile::{KnownHost, Profile},
    protocol::{ClientMessage, Fact, HostMessage, MAX_NAME_LENGTH, Participant, Refusal},
};

/// What a host's message meant. The session has taken it in by the time that features hear it.
#[derive(Event, Deref)]
pub struct FromHost(pub ClientEvent);

/// An event from our own host, or from the thread that reaches another.
#[derive(Event, Deref)]
pub struct FromLink(pub HostEvent);

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, receive.in_set(GuiSystems::HostEvents));
}

/// It needs the whole world, because a message spawns a game or triggers a fact.
fn receive(world: &mut World) {
    while let Some(delivery) = next_delivery(world.resource::<Hosts>()) {
        world.resource_mut::<Redraw>().request();
        match delivery {
            Downstream::Event(event) => {
                if let HostEvent::Reconnecting(is_stalled) = event {
                    world.resource_scope(|world, client: Mut<Client>| {
                        client.set_stalled(world, is_stalled)
                    });
                }
                world.commands().run_system_cached_with(follow_link, event.clone());
                world.commands().trigger(FromLink(event));
            }
            Downstream::Message(message) if is_outdated(world.resource(), &message) => {}
            Downstream::Message(message) => {
                let event = world.resource_scope(|world, mut client: Mut<Client>| {
                    client.handle_message(world, message)
                });
                if let Some(event) = event {
                    world.commands().run_system_cached_with(follow_host, event.clone());
                    world.commands().trigger(FromHost(event));
                }
            }
        }
        world.flush();
    }
}

fn next_delivery(hosts: &Hosts) -> Option<Downstream> {
    let mut from_home = std::iter::from_fn(|| hosts.home.receive().ok());
    let Some(remote) = &hosts.remote else { return from_home.next() };
    from_home.find(|delivery| matches!(delivery, Downstream::Event(_))).or_else(|| {
        match remote.receive() {
            Ok(delivery) => Some(delivery),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => {
                Some(Downstream::Event(HostEvent::Disconnected(Disconnect::Lost)))
            }
        }
    })
}

/// Our own host's last words about a lobby that we have already closed.
fn is_outdated(connection: &Connection, message: &HostMessage) -> bool {
    let is_of_an_offline_game = match message {
        HostMessage::Seated { log, .. } => {
            matches!(log.first(), Some(Fact::Started(setup)) if setup.players.contains(&Participant::Local))
        }
        other => matches!(
            other,
            HostMessage::Fact(..) | HostMessage::Status(..) | HostMessage::Refused(_)
        ),
    };
    connection.network == Network::Offline && !is_of_an_offline_game
}

fn follow_link(In(event): In<HostEvent>, mut gui: Gui, mut session: SessionControl) {
    match event {
        HostEvent::Storage(error) => gui.notices.storage_error(error),
        HostEvent::StorageRecovered => {
            gui.notices.clear(NoticeKind::Warning);
            gui.inform(phrase!("storage-recovered"));
        }
        HostEvent::Listening(_) if session.connection.network != Network::Opening => {}
        HostEvent::Listening(Ok(opened)) => {
            let addresses = net::shareable_addresses(opened.address);
            session.connection.network = Network::Hosting(opened, addresses);
            if let Some(hosted) = &session.connection.hosted {
                session.hosts.command(HostCommand::Enter(hosted.title.clone()));
            }
        }
        HostEvent::Listening(Err(why)) => {
            if !session.tries_another_port(&why) {
                end_session(&mut gui, &mut session, why.into());
            }
        }
        HostEvent::Invitation(status) => session.connection.follow_invitation(status),
        HostEvent::Path { guest: None, path } => session.connection.path = Some(path),
        HostEvent::Path { guest: Some(name), path } => {
            session.connection.guest_paths.insert(name, path);
        }
        HostEvent::Admitted(host) => {
            if let Some(Destination::Address(invite)) = &mut session.connection.destination {
                invite.fingerprint = Some(host);
            }
        }
        HostEvent::Reconnecting(is_so) => session.connection.is_reconnecting = is_so,
        HostEvent::Disconnected(why) => {
            let why = failure::explain(why, session.connection.destination.as_ref());
            end_session(&mut gui, &mut session, why);
        }
        HostEvent::Saves(_)
        | HostEvent::CannotResume(_)
        | HostEvent::EngineFailed(_)
        | HostEvent::Router(_)
        | HostEvent::Bans(_)
        | HostEvent::Organisers(_) => {}
    }
}

fn follow_host(
    In(event): In<ClientEvent>,
    mut gui: Gui,
    mut session: SessionControl,
    mut profile: ResMut<Profile>,
    outcomes: Query<&Outcome>,
    logs: Query<&Log>,
) {
    let current = session.client.current_game.as_ref();
    let is_playing = current.is_some_and(|it| !it.seats.is_empty() && !outcomes.contains(it.game));
    let log = current.and_then(|it| logs.get(it.game).ok());
    let is_paired = is_playing && log.is_some_and(|log| log.tournament().is_some());
    let awaits_round =
        session.client.is_in_tournament() || gui.navigation.screen() == Screen::Projector;
    match event {
        ClientEvent::Welcomed { left_game } => {
            if let Some(game) = left_game {
                session.hosts.send(ClientMessage::Sit(game));
            }
            gui.notices.clear(NoticeKind::Failure);
            if session.connection.network != Network::Joined {
                arrive(&mut gui, &mut session, &mut profile);
            }
        }
        ClientEvent::Seated { is_same_game, .. } => {
            for kind in [NoticeKind::Info, NoticeKind::Refusal, NoticeKind::Failure] {
                gui.notices.clear(kind);
            }
            let is_friend_game = session.connection.is_friend_game();
            if !is_same_game {
                gui.navigate(|stack| {
                    // The table holds a friend's connection from here on, and Back leads to the menu.
                    if is_friend_game {
                        stack.back_to(Screen::Menu);
                    }
                    open_table(stack, is_playing, is_paired);
                });
            }
        }
        // The second click of a double click.
        ClientEvent::Refused(Refusal::Stale) => {}
        ClientEvent::Refused(refusal) => {
            gui.play(Sound::Refusal);
            gui.notices.post(NoticeKind::Refusal, refusal);
        }
        // With a game to come back to, the connection goes on trying.
        ClientEvent::Closing if is_playing => gui.fail(phrase!("host-closed-adjourned")),
        ClientEvent::Closing if awaits_round => gui.fail(phrase!("tourney-host-closed")),
        ClientEvent::Closing => end_session(&mut gui, &mut session, phrase!("host-closed")),
        ClientEvent::SessionEnded(why) => end_session(&mut gui, &mut session, why),
        _ => {}
    }
}

/// `is_paired` says that the player's game in a tournament has begun. Back then leads to its page.
fn open_table(stack: &mut Navigation, is_playing: bool, is_paired: bool) {
    if is_paired && stack.contains(Screen::Lobby) {
        stack.back_to(Screen::Lobby);
        stack.open(Screen::Tournament);
    }
    // A room is looking at the projector, so it gives way only to a game that must be played.
    if is_playing || stack.screen() != Screen::Projector {
        stack.open(Screen::Game);
    }
}

/// For a friend's game the screen stays as it is until the host seats us.
fn arrive(gui: &mut Gui, session: &mut SessionControl, profile: &mut Profile) {
    if session.connection.network == Network::Joining {
        session.connection.network = Network::Joined;
        if let Some(Destination::Address(invite)) = session.connection.destination.clone() {
            let title = session.client.title.chars().take(MAX_NAME_LENGTH).collect();
            if let Err(error) = profile.identity.remember(KnownHost { title, invite }) {
                gui.notices.storage_error(error);
            }
        }
    }
    if !session.connection.is_friend_game() {
        gui.navigate(|stack| stack.replace(Screen::Lobby));
    }
}

/// A game stays on show; otherwise the player is back where they can try again.
fn end_session(gui: &mut Gui, session: &mut SessionControl, why: Phrase) {
    let form = session.connection.form();
    session.go_offline();
    if session.client.current_game.is_some() {
        session.connection.network = Network::CutOff;
        gui.navigation.forget(Screen::Lobby);
        gui.navigation.close::<ConfirmDialog>();
        gui.notices.clear(NoticeKind::Failure);
        gui.commands.queue(|world: &mut World| {
            world.resource_scope(|world, client: Mut<Client>| {
                client.freeze_clocks(world);
            });
        });
    } else {
        gui.navigate(|stack| {
            stack.back_to(Screen::Menu);
            stack.open(form);
        });
    }
    gui.fail(why);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stack_of(screens: &[Screen]) -> Navigation {
        let mut stack = Navigation::default();
        for &screen in screens {
            stack.open(screen);
        }
        stack
    }

    #[test]
    fn a_round_takes_a_player_from_any_screen_and_back_leads_to_the_tournament() {
        for screen in [Screen::Lobby, Screen::Record, Screen::Desk, Screen::Projector] {
            let mut stack = stack_of(&[Screen::Lobby, screen]);
            open_table(&mut stack, true, true);
            for expected in [Screen::Game, Screen::Tournament, Screen::Lobby] {
                assert_eq!(stack.screen(), expected);
                stack.leave_screen();
            }
        }
    }

    #[test]
    fn a_game_to_watch_does_not_take_the_projector_away() {
        let mut stack = stack_of(&[Screen::Lobby, Screen::Projector]);
        open_table(&mut stack, false, false);
        assert_eq!(stack.screen(), Screen::Projector);
    }
}
