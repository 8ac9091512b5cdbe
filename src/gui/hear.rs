//! Applies what the links deliver, and tells the player what it means.

use std::{sync::mpsc::TryRecvError, time::Instant};

use bevy::prelude::*;
use tengen_text::{Phrase, phrase};

use super::{
    Phase,
    board::Dropping,
    desk::{Client, Desk, Network, Question, Screen, show, with_session},
    frames::Frames,
    hosts::{Hosts, go_offline},
    notices::{Kind, Notices},
    sound::Sound,
};
use crate::{
    client::News,
    game::{Players, Stones, Turn},
    net,
    profile::Settings,
    protocol::{
        ChallengeEnd, ClientMessage, Disconnect, Downstream, Fact, HostMessage, Participant,
        Refusal, Report, VERSIONS,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, hear.in_set(Phase::Hear));
}

fn hear(world: &mut World) {
    while let Some(delivery) = next_delivery(world.resource::<Hosts>()) {
        world.resource_mut::<Frames>().settle();
        match delivery {
            Downstream::Report(report) => take_report(world, report),
            Downstream::Hear(message) if is_outdated(world, &message) => {}
            Downstream::Hear(message) => {
                if let Some(news) =
                    with_session(world, |session, world| session.hear(world, message))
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
    from_home.find(|delivery| matches!(delivery, Downstream::Report(_))).or_else(|| {
        match remote.receive() {
            Ok(delivery) => Some(delivery),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => {
                Some(Downstream::Report(Report::Disconnected(Disconnect::Lost)))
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
        other => matches!(other, HostMessage::Fact(..) | HostMessage::Refused(_)),
    };
    world.resource::<Desk>().network == Network::Offline && !is_of_an_offline_game
}

fn post(world: &mut World, kind: Kind, text: impl Into<Phrase>) {
    world.resource_mut::<Notices>().post(kind, text);
}

fn take_report(world: &mut World, report: Report) {
    let mut desk = world.resource_mut::<Desk>();
    match report {
        Report::Saves(saves) => desk.saves = saves,
        Report::CannotResume(why) => post(world, Kind::Failure, why),
        Report::Storage(trouble) => world.resource_mut::<Notices>().storage_trouble(trouble),
        Report::StorageRecovered => {
            world.resource_mut::<Notices>().clear(Kind::Warning);
            post(world, Kind::News, phrase!("storage-recovered"));
        }
        Report::Listening(_) if desk.network != Network::Opening => {}
        Report::Listening(Ok(bound)) => {
            desk.network = Network::Hosting(net::shareable_addresses(bound));
            let name = world.resource::<Settings>().name.clone();
            world.resource::<Hosts>().say(ClientMessage::Hello { versions: VERSIONS, name });
        }
        Report::Listening(Err(why)) => end_session(world, why.into()),
        Report::Silence(true) => post(world, Kind::Failure, phrase!("connection-silent")),
        Report::Silence(false) => world.resource_mut::<Notices>().clear(Kind::Failure),
        Report::Disconnected(why) => end_session(world, why.into()),
    }
}

fn take_news(world: &mut World, news: News) {
    let mut desk = world.resource_mut::<Desk>();
    match news {
        News::Welcomed => {
            if desk.network == Network::Joining {
                desk.network = Network::Joined;
            }
            show(world, Screen::Lobby);
        }
        News::Seated => {
            let mut notices = world.resource_mut::<Notices>();
            [Kind::News, Kind::Refusal, Kind::Failure]
                .into_iter()
                .for_each(|kind| notices.clear(kind));
            show(world, Screen::Game);
        }
        News::Happened(fact) => take_fact(world, &fact),
        News::Challenged(_) => _ = world.write_message(Sound::Challenge),
        News::ChallengeEnded { was_ours, other, why } => {
            challenge_notice(was_ours, other, why)
                .into_iter()
                .for_each(|text| post(world, Kind::News, text));
        }
        News::PlayerLeft(name) => {
            if is_of_interest(world, &name) {
                post(world, Kind::News, phrase!("player-left", name = name));
            }
        }
        // The second click of a double click.
        News::Refused(Refusal::Stale) | News::Log(..) => {}
        News::Refused(refusal) => {
            world.write_message(Sound::Refusal);
            post(world, Kind::Refusal, refusal);
        }
        News::Over(why) => end_session(world, why),
    }
}

/// In the lobby anybody's leaving is news; at the board, only the opponent's.
fn is_of_interest(world: &World, name: &str) -> bool {
    let sitting = world.resource::<Client>().sitting.as_ref();
    let players = sitting.and_then(|sitting| world.get::<Players>(sitting.game));
    players.is_none_or(|players| players.contains(&Participant::Named(name.to_owned())))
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
    let Some(sitting) = world.resource::<Client>().sitting.clone() else { return };
    world.resource_mut::<Notices>().clear(Kind::Refusal);
    let mut desk = world.resource_mut::<Desk>();
    desk.unconfirmed = None;
    match fact {
        Fact::Started(_) => {}
        Fact::TakenBack(_) => desk.cursor = None,
        Fact::Placed(_) => {
            if let Some(&stone) = world.get::<Stones>(sitting.game).and_then(|stones| stones.last())
            {
                world.entity_mut(stone).insert(Dropping(Instant::now()));
            }
            world.write_message(Sound::Stone);
        }
        Fact::Ended(outcome) => {
            (desk.cursor, desk.ended_at) = (None, Some(Instant::now()));
            desk.question.take_if(|question| *question == Question::Resign);
            let winner = world
                .get::<Turn>(sitting.game)
                .zip(outcome.winner)
                .map(|(turn, color)| turn.seat_of(color));
            let is_ours = winner.is_some_and(|seat| sitting.seats.contains(&seat));
            world.write_message(if is_ours { Sound::Win } else { Sound::GameOver });
        }
    }
}

/// A game stays on show; otherwise the player is back where they can try again.
fn end_session(world: &mut World, why: Phrase) {
    let was_guest = matches!(world.resource::<Desk>().network, Network::Joining | Network::Joined);
    go_offline(world);
    if world.resource::<Client>().sitting.is_some() {
        let mut desk = world.resource_mut::<Desk>();
        (desk.network, desk.question) = (Network::CutOff, None);
    } else {
        show(world, if was_guest { Screen::Join } else { Screen::Host });
    }
    world.resource_mut::<Notices>().clear(Kind::Failure);
    post(world, Kind::Failure, why);
}
