//! Applies what the links deliver, and tells the player what it means.

use std::{sync::mpsc::TryRecvError, time::Instant};

use bevy::prelude::*;
use tengen_rules::{Reason, Step};
use tengen_text::{Phrase, phrase};

use super::{
    Phase,
    board::Dropping,
    coach::count_game,
    desk::{Client, Desk, Drafts, LobbyTab, Network, Question, Router, Screen, show, with_session},
    desktop::Attention,
    frames::Frames,
    hosts::{Hosts, go_offline},
    joining,
    notices::{Kind, Notices},
    sound::Sound,
    study::keep_finished_game,
};
use crate::{
    client::ClientEvent,
    game::{LiveStatus, Log, Outcome, Stones, Turn},
    net::{self, Invite},
    profile::{KnownHost, Profile, Settings},
    protocol::{
        Browsing, ChallengeEnd, ChatLine, ClientMessage, Disconnect, Downstream, Fact, GameId,
        HostCommand, HostEvent, HostMessage, MAX_NAME_LENGTH, Participant, Refusal, Room, Status,
        name_key,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, hear.in_set(Phase::Hear));
}

fn hear(world: &mut World) {
    while let Some(delivery) = next_delivery(world.resource::<Hosts>()) {
        world.resource_mut::<Frames>().settle();
        match delivery {
            Downstream::Event(report) => take_report(world, report),
            Downstream::Message(message) if is_outdated(world, &message) => {}
            Downstream::Message(message) => {
                if let Some(news) =
                    with_session(world, |session, world| session.handle_message(world, message))
                {
                    take_news(world, news);
                }
            }
        }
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
fn is_outdated(world: &World, message: &HostMessage) -> bool {
    let is_of_an_offline_game = match message {
        HostMessage::Seated { log, .. } => {
            matches!(log.first(), Some(Fact::Started(setup)) if setup.players.contains(&Participant::Local))
        }
        other => matches!(
            other,
            HostMessage::Fact(..) | HostMessage::Status(..) | HostMessage::Refused(_)
        ),
    };
    world.resource::<Desk>().network == Network::Offline && !is_of_an_offline_game
}

fn post(world: &mut World, kind: Kind, text: impl Into<Phrase>) {
    world.resource_mut::<Notices>().post(kind, text);
}

fn take_report(world: &mut World, report: HostEvent) {
    let mut desk = world.resource_mut::<Desk>();
    match report {
        HostEvent::Saves(saves) => desk.saves = saves,
        HostEvent::CannotResume(why) => post(world, Kind::Failure, why),
        HostEvent::Storage(trouble) => world.resource_mut::<Notices>().storage_trouble(trouble),
        HostEvent::StorageRecovered => {
            world.resource_mut::<Notices>().clear(Kind::Warning);
            post(world, Kind::News, phrase!("storage-recovered"));
        }
        HostEvent::Listening(_) if desk.network != Network::Opening => {}
        HostEvent::Listening(Ok(opened)) => {
            desk.network = Network::Hosting(opened, net::shareable_addresses(opened.address));
            world
                .resource::<Hosts>()
                .order(HostCommand::Enter(world.resource::<Settings>().name.clone()));
        }
        HostEvent::Listening(Err(why)) => end_session(world, why.into()),
        HostEvent::Router(result) if desk.is_hosting() => desk.router = Router::Answered(result),
        HostEvent::Router(_) => {}
        HostEvent::Bans(bans) => desk.bans = bans,
        HostEvent::Admitted(host) => {
            desk.invite.iter_mut().for_each(|invite| invite.fingerprint = Some(host))
        }
        HostEvent::Reconnecting(is_so) => {
            desk.is_reconnecting = is_so;
            with_session(world, |session, world| session.set_stalled(world, is_so));
        }
        HostEvent::Disconnected(why) => {
            let stranger = match why {
                Disconnect::Changed(host) => {
                    desk.invite.clone().map(|it| Invite { fingerprint: Some(host), ..it })
                }
                _ => None,
            };
            end_session(world, why.clone().into());
            joining::ask_again(world, &why);
            world.resource_mut::<Desk>().stranger = stranger;
        }
    }
}

fn take_news(world: &mut World, news: ClientEvent) {
    match news {
        ClientEvent::Welcomed { left_game } => take_welcome(world, left_game),
        ClientEvent::Seated { is_same_game, .. } => {
            let mut notices = world.resource_mut::<Notices>();
            [Kind::News, Kind::Refusal, Kind::Failure]
                .into_iter()
                .for_each(|kind| notices.clear(kind));
            if !is_same_game {
                let mut drafts = world.resource_mut::<Drafts>();
                (drafts.shows_table_chat, drafts.has_unread[Room::Table as usize]) = (false, false);
                show(world, Screen::Game);
            }
            if world.resource::<Desk>().is_online() && is_playing(world) {
                call(world);
            }
            // It may have ended while the connection was down.
            if is_same_game {
                keep_finished_game(world);
            }
        }
        ClientEvent::Fact(fact) => take_fact(world, &fact),
        ClientEvent::StatusChanged(before) => _ = take_status(world, before),
        ClientEvent::Challenged(_) => call(world),
        ClientEvent::ChallengeEnded { was_ours, other, why } => {
            challenge_notice(was_ours, other, why)
                .into_iter()
                .for_each(|text| post(world, Kind::News, text));
        }
        ClientEvent::Chat(line) => take_chat(world, &line),
        // The second click of a double click.
        ClientEvent::Refused(Refusal::Stale) | ClientEvent::Log(..) => {}
        ClientEvent::Refused(refusal) => {
            world.write_message(Sound::Refusal);
            post(world, Kind::Refusal, refusal);
        }
        // With a game to come back to, the connection goes on trying.
        ClientEvent::Closing if is_playing(world) => {
            post(world, Kind::Failure, phrase!("host-closed-adjourned"))
        }
        ClientEvent::Closing => end_session(world, phrase!("host-closed")),
        ClientEvent::SessionEnded(why) => end_session(world, why),
    }
}

/// A sound, and a flash of the window if it is not in front.
fn call(world: &mut World) {
    world.write_message(Sound::Challenge);
    world.write_message(Attention);
}

fn is_playing(world: &World) -> bool {
    let current = world.resource::<Client>().current_game.as_ref();
    current.is_some_and(|current| {
        !current.seats.is_empty() && world.get::<Outcome>(current.game).is_none()
    })
}

fn take_welcome(world: &mut World, left_game: Option<GameId>) {
    let search = world.resource::<Drafts>().search.clone();
    let browse = ClientMessage::Browse(Browsing { search, page: 0 });
    left_game
        .map(ClientMessage::Sit)
        .into_iter()
        .chain([browse])
        .for_each(|it| world.resource::<Hosts>().say(it));
    world.resource_mut::<Notices>().clear(Kind::Failure);
    let mut desk = world.resource_mut::<Desk>();
    if desk.network == Network::Joined {
        return;
    }
    if let (Network::Joining, Some(invite)) = (&desk.network, desk.invite.clone()) {
        desk.network = Network::Joined;
        let title = world.resource::<Client>().title.chars().take(MAX_NAME_LENGTH).collect();
        if let Err(trouble) =
            world.resource_mut::<Profile>().identity.remember(KnownHost { title, invite })
        {
            world.resource_mut::<Notices>().storage_trouble(trouble);
        }
    }
    show(world, Screen::Lobby);
}

fn take_status(world: &mut World, before: Status) -> Option<()> {
    let current = world
        .resource::<Client>()
        .current_game
        .clone()
        .filter(|current| !current.seats.is_empty())?;
    let (now, turn) =
        (world.get::<LiveStatus>(current.game)?.status, *world.get::<Turn>(current.game)?);
    let is_ours = |status: Status| status.offer.map(|offer| current.seats.contains(&offer.0));
    if is_ours(now) == Some(false) && now.offer != before.offer {
        call(world);
    }
    let was_granted = now.is_adjourned || now.allows_hints != before.allows_hints;
    let has_moved_on =
        matches!(world.get::<Log>(current.game)?.last(), Some(Fact::TakenBack(_) | Fact::Ended(_)));
    if is_ours(before) == Some(true) && now.offer.is_none() && !was_granted && !has_moved_on {
        post(world, Kind::News, phrase!("offer-lapsed"));
    }
    if before.is_adjourned && !now.is_adjourned && current.seats.contains(&turn.seat) {
        call(world);
    }
    Some(())
}

fn take_chat(world: &mut World, line: &ChatLine) {
    let screen = *world.resource::<State<Screen>>().get();
    let is_muted = world.resource::<Settings>().muted.contains(&name_key(&line.from));
    let mut drafts = world.resource_mut::<Drafts>();
    let is_on_show = match line.room {
        Room::Lobby => screen == Screen::Lobby && drafts.lobby_tab == LobbyTab::Chat,
        Room::Table => drafts.shows_table_chat,
    };
    drafts.has_unread[line.room as usize] |= !is_on_show && !is_muted;
}

fn challenge_notice(was_ours: bool, name: String, why: ChallengeEnd) -> Option<Phrase> {
    match (why, was_ours) {
        (ChallengeEnd::Declined, true) => Some(phrase!("challenge-declined", name = name)),
        (ChallengeEnd::Withdrawn, false) => Some(phrase!("challenge-withdrawn", name = name)),
        (ChallengeEnd::Expired, true) => Some(phrase!("challenge-unanswered", name = name)),
        (ChallengeEnd::Expired, false) => Some(phrase!("challenge-expired", name = name)),
        (ChallengeEnd::Busy, _) => Some(phrase!("challenge-busy", name = name)),
        (ChallengeEnd::Left, _) => Some(phrase!("player-left", name = name)),
        _ => None,
    }
}

/// Only live facts come here, so a replay makes no sound and drops no stone.
fn take_fact(world: &mut World, fact: &Fact) {
    // These come with the coach's warning, which must stay on show.
    if matches!(fact, Fact::Aided | Fact::Identified(_)) {
        return;
    }
    let Some(current) = world.resource::<Client>().current_game.clone() else { return };
    world.resource_mut::<Notices>().clear(Kind::Refusal);
    let is_lively = !world.resource::<Settings>().reduced_motion;
    let mut desk = world.resource_mut::<Desk>();
    desk.unconfirmed = None;
    match fact {
        Fact::Started(_)
        | Fact::Aided
        | Fact::Clocked(_)
        | Fact::Adjourned
        | Fact::Resumed
        | Fact::Identified(_) => {}
        Fact::TakenBack(_) => desk.cursor = None,
        Fact::Placed(_) | Fact::Took(_) => {
            let adds_stone = matches!(fact.step(), Some(Step::Place(_) | Step::Pick(_)));
            if let Some(&stone) = world
                .get::<Stones>(current.game)
                .and_then(|stones| stones.last())
                .filter(|_| adds_stone && is_lively)
            {
                world.entity_mut(stone).insert(Dropping(Instant::now()));
            }
            world.write_message(Sound::Stone);
            if world.get::<Turn>(current.game).is_some_and(|turn| current.seats == [turn.seat]) {
                world.write_message(Attention);
            }
        }
        Fact::Ended(outcome) => {
            (desk.cursor, desk.ended_at) = (None, is_lively.then(Instant::now));
            desk.question.take_if(|question| *question == Question::Resign);
            let winner = world
                .get::<Turn>(current.game)
                .zip(outcome.winner)
                .map(|(turn, color)| turn.seat_of(color));
            let is_ours = winner.is_some_and(|seat| current.seats.contains(&seat));
            world.write_message(if is_ours { Sound::Win } else { Sound::GameOver });
            if outcome.reason != Reason::Aborted {
                keep_finished_game(world);
                count_game(world, *outcome);
            }
        }
    }
}

/// A game stays on show; otherwise the player is back where they can try again.
fn end_session(world: &mut World, why: Phrase) {
    let was_guest = matches!(world.resource::<Desk>().network, Network::Joining | Network::Joined);
    with_session(world, |session, world| session.freeze_clocks(world));
    go_offline(world);
    if world.resource::<Client>().current_game.is_some() {
        let mut desk = world.resource_mut::<Desk>();
        (desk.network, desk.question) = (Network::CutOff, None);
    } else {
        show(world, if was_guest { Screen::Join } else { Screen::Host });
    }
    world.resource_mut::<Notices>().clear(Kind::Failure);
    post(world, Kind::Failure, why);
}
