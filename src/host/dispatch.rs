//! Takes each arrival, departure and message to the lobby or to its game.

use bevy::prelude::*;
use tengen_text::Language;

use super::{
    Shutdown,
    access::{AccessControl, AdmittedUser, check_join_request},
    accounts::Accounts,
    admin,
    challenges::Pairing,
    lobby::{Lobby, in_lobby},
    outbox::Outbox,
    referee::RequestQueue,
    store::Job,
    tables::{self, Table, Tables},
    timers::CutOff,
};
use crate::{
    game::{Log, Outcome},
    protocol::{
        Browsing, ChatLine, ClientMessage, ConnectionId, Disconnect, FromNet, GameId, HostEvent,
        HostMessage, MAX_NAME_LENGTH, Participant, Refusal, Rejection, Room, Secret, ToNet,
        VERSIONS, clean_name, name_key,
    },
};

const MAX_ADJOURNED_GAMES: usize = 10;

pub fn receive_from_net(world: &mut World) {
    let events: Vec<FromNet> = world.resource_mut::<Messages<FromNet>>().drain().collect();
    for event in events {
        let mut lobby = world.resource_mut::<Lobby>();
        match event {
            FromNet::Opened(result) => {
                world.resource_mut::<Outbox>().report(HostEvent::Listening(result))
            }
            FromNet::Router(result) => {
                match &result {
                    Ok(ip) => info!("the router forwards the ports from {ip}"),
                    Err(why) => warn!("{}", Language::English.say(why.clone())),
                }
                world.resource_mut::<Outbox>().report(HostEvent::Router(result));
            }
            FromNet::JoinRequest(player, from, hello) => {
                let judged =
                    world.run_system_cached_with(check_join_request, (player, from, hello));
                judged.unwrap_or_else(|error| error!("a knock was not answered: {error}"));
            }
            FromNet::Connected(player) => {
                match world.resource_mut::<AccessControl>().arrive(player) {
                    Some(user) => welcome(world, player, user),
                    None => world.resource_mut::<Outbox>().send_to_net(ToNet::Dismiss(player)),
                }
            }
            FromNet::Lag(player, lag) => {
                lobby.members.get_mut(&player).into_iter().for_each(|it| it.lag = lag)
            }
            FromNet::Silent(player, is_so) => {
                lobby.members.get_mut(&player).into_iter().for_each(|it| it.is_silent = is_so)
            }
            FromNet::Message(player, message) if lobby.members.contains_key(&player) => {
                handle_message(world, player, message)
            }
            FromNet::Message(..) => {}
            FromNet::Undecodable(player) => {
                world.resource_mut::<Outbox>().refuse(player, Refusal::NotUnderstood)
            }
            FromNet::Left(player) => depart(world, player),
            FromNet::CutOff(is_so) => world.resource_mut::<CutOff>().0 = is_so,
            FromNet::Closed => {
                world.resource_mut::<CutOff>().0 = false;
                world.resource_mut::<Shutdown>().port_closed();
            }
        }
    }
}

pub fn admit_owner(world: &mut World, typed: &str) {
    let name = clean_name(typed).map_err(Rejection::Name).and_then(|name| {
        world.resource_scope(|world, mut accounts: Mut<Accounts>| {
            accounts.claim(name, Secret::UNMATCHABLE, &mut world.resource_mut())
        })
    });
    match name {
        Ok(name) => {
            depart(world, ConnectionId::OWNER);
            world.resource_mut::<Outbox>().is_owner_online = true;
            welcome(
                world,
                ConnectionId::OWNER,
                AdmittedUser { key: name_key(&name), name, address_group: None },
            );
            admin::report_bans(world);
        }
        Err(why) => world
            .resource_mut::<Outbox>()
            .report(HostEvent::Disconnected(Disconnect::Rejected(why))),
    }
}

/// A player who is back gets their seat at once, unless their game has been adjourned.
fn welcome(world: &mut World, player: ConnectionId, user: AdmittedUser) {
    if let Some(earlier) = world.resource::<Lobby>().find(&user.key) {
        kick_guest(world, earlier, Rejection::Replaced);
    }
    let game =
        tables::games_of(world, &user.key).into_iter().find(|(_, is_adjourned)| !is_adjourned);
    let title = world
        .resource::<AccessControl>()
        .hosting
        .as_ref()
        .map(|it| it.title.clone())
        .unwrap_or_default();
    let welcome = HostMessage::Welcome {
        version: VERSIONS.newest,
        you: user.name.clone(),
        title,
        has_game: game.is_some(),
    };
    in_lobby(world, |lobby, outbox| {
        lobby.add(player, user);
        outbox.tell(player, welcome);
        outbox
            .fault()
            .cloned()
            .into_iter()
            .for_each(|fault| outbox.tell_at_once(player, HostMessage::Storage(Some(fault))));
    });
    game.into_iter().for_each(|(game, _)| tables::sit(world, player, game));
}

pub fn kick_guest(world: &mut World, guest: ConnectionId, why: Rejection) {
    let mut outbox = world.resource_mut::<Outbox>();
    outbox.tell_at_once(guest, HostMessage::Rejected(why));
    outbox.send_to_net(ToNet::Dismiss(guest));
    depart(world, guest);
}

/// Their seat is held for them.
pub fn depart(world: &mut World, player: ConnectionId) {
    tables::vacate(world, player);
    in_lobby(world, |lobby, outbox| {
        lobby.remove(player, outbox);
        outbox.is_owner_online &= player != ConnectionId::OWNER;
    });
}

pub fn handle_message(world: &mut World, player: ConnectionId, message: ClientMessage) {
    if let Err(refusal) = serve(world, player, message) {
        world.resource_mut::<Outbox>().refuse(player, refusal);
    }
}

fn serve(world: &mut World, player: ConnectionId, message: ClientMessage) -> Result<(), Refusal> {
    let now = world.resource::<Time<Real>>().elapsed();
    let place = world.resource::<Tables>().place_of(player);
    let table_of = |game: GameId| {
        place.filter(|place| place.0 == game).map(|place| place.1).ok_or(Refusal::NotYourGame)
    };
    let is_online = world.resource::<Lobby>().members.contains_key(&player);
    if is_online
        && world.resource::<Outbox>().fault().is_some()
        && !matches!(message, ClientMessage::Leave(_))
    {
        return Err(Refusal::Paused);
    }
    if matches!(
        message,
        ClientMessage::Sit(_) | ClientMessage::AskLeaders(_) | ClientMessage::AskHistory(_)
    ) {
        world.resource_mut::<Lobby>().allow_query(player, now)?;
    }
    match message {
        ClientMessage::Challenge { to, terms } => {
            pair(world, player, |lobby, accounts, outbox| {
                lobby.challenge((player, to, terms), accounts, now, outbox)
            })?
        }
        ClientMessage::Accept(id) => pair(world, player, |lobby, accounts, outbox| {
            lobby.accept(player, id, accounts, outbox).map(Some)
        })?,
        ClientMessage::Decline(id) => {
            in_lobby(world, |lobby, outbox| lobby.decline(player, id, outbox))
        }
        ClientMessage::Play(request) => {
            let game = table_of(request.game)?;
            let is_seated = world
                .get::<Table>(game)
                .is_some_and(|it| it.seats_of(player).contains(&request.seat));
            let queue = world.get_mut::<RequestQueue>(game).filter(|_| is_seated);
            queue.ok_or(Refusal::NotYourGame)?.push(player, request)?;
        }
        // A new game may have seated the player while this was on its way.
        ClientMessage::Leave(game) if table_of(game).is_ok() => tables::leave_game(world, player),
        ClientMessage::Leave(_) => {}
        ClientMessage::AskLog(game) => {
            let log = world.get::<Log>(table_of(game)?).ok_or(Refusal::NotYourGame)?.to_vec();
            world.resource_mut::<Outbox>().tell(player, HostMessage::Log(game, log));
        }
        ClientMessage::Sit(id) => match world.resource::<Tables>().find(id) {
            Some(game) => visit(world, player, game)?,
            None => world.resource_mut::<Outbox>().ask_store(Job::Load(id, player)),
        },
        ClientMessage::Browse(Browsing { search, page }) => {
            let mut lobby = world.resource_mut::<Lobby>();
            let search = name_key(&search.trim().chars().take(MAX_NAME_LENGTH).collect::<String>());
            lobby.members.get_mut(&player).ok_or(Refusal::PlayerGone)?.browsing =
                Some((Browsing { search, page }, None));
            lobby.is_stale = true;
        }
        ClientMessage::Chat(room, text) => {
            let limits = world.resource::<AccessControl>().limits();
            let line =
                world.resource_mut::<Lobby>().chat_line(player, (room, &text), limits, now)?;
            line.into_iter().for_each(|line| broadcast_chat(world, player, line));
        }
        ClientMessage::AskLeaders(rule) => {
            let leaders = world.resource_mut::<Accounts>().leaders(rule);
            world.resource_mut::<Outbox>().tell(player, HostMessage::Leaders(rule, leaders));
        }
        ClientMessage::AskHistory(name) => {
            let name = clean_name(&name).map_err(|_| Refusal::PlayerGone)?;
            world.resource_mut::<Outbox>().ask_store(Job::History(name, player));
        }
    }
    Ok(())
}

/// The host's solo games are nobody else's business, and a member sees only networked ones.
pub fn visit(world: &mut World, player: ConnectionId, game: Entity) -> Result<(), Refusal> {
    let lobby = world.resource::<Lobby>();
    let is_member = lobby.members.contains_key(&player);
    if !world.get::<Table>(game).is_some_and(|table| {
        table.is_online == is_member && (is_member || player == ConnectionId::OWNER)
    }) {
        return Err(Refusal::GameGone);
    }
    if lobby.is_playing(player)
        && world.resource::<Tables>().place_of(player).is_none_or(|place| place.1 != game)
    {
        return Err(Refusal::YouAreBusy);
    }
    if !lobby.is_playing(player)
        && would_resume_against_ai(world, player, game)
        && lobby.is_ai_busy()
    {
        return Err(Refusal::PlayerBusy);
    }
    tables::sit(world, player, game);
    Ok(())
}

fn would_resume_against_ai(world: &World, player: ConnectionId, game: Entity) -> bool {
    let is_ai = |it: &Participant| matches!(it, Participant::Ai(_));
    let (member, game) = (world.resource::<Lobby>().members.get(&player), world.entity(game));
    member
        .zip(game.get::<Table>())
        .is_some_and(|(member, table)| table.is_kept_for(&member.user.key))
        && !game.contains::<Outcome>()
        && game.get::<Log>().is_some_and(|log| log.setup().players.iter().any(is_ai))
}

fn pair(
    world: &mut World,
    player: ConnectionId,
    agree: impl FnOnce(&mut Lobby, &Accounts, &mut Outbox) -> Result<Option<Pairing>, Refusal>,
) -> Result<(), Refusal> {
    let key =
        world.resource::<Lobby>().members.get(&player).ok_or(Refusal::PlayerGone)?.user.key.clone();
    if tables::games_of(world, &key).len() >= MAX_ADJOURNED_GAMES {
        return Err(Refusal::TooManyAdjourned);
    }
    let agreed = world.resource_scope(|world, accounts: Mut<Accounts>| {
        in_lobby(world, |lobby, outbox| agree(lobby, &accounts, outbox))
    })?;
    agreed.into_iter().for_each(|Pairing { setup, people }| tables::start(world, setup, &people));
    Ok(())
}

fn broadcast_chat(world: &mut World, speaker: ConnectionId, line: ChatLine) {
    let game = world.resource::<Tables>().place_of(speaker).map(|place| world.entity(place.1));
    let recipients: Vec<ConnectionId> = match (line.room, game.and_then(|game| game.get::<Table>()))
    {
        (Room::Lobby, _) => world.resource::<Lobby>().browsers().collect(),
        (Room::Table, Some(table)) => {
            let could_help = table.seats_of(speaker).is_empty()
                && game.is_some_and(|game| !game.contains::<Outcome>());
            table
                .subscribers
                .iter()
                .filter(|it| !could_help || it.seats.is_empty())
                .map(|it| it.player)
                .collect()
        }
        (Room::Table, None) => Vec::new(),
    };
    let mut outbox = world.resource_mut::<Outbox>();
    recipients
        .into_iter()
        .for_each(|recipient| outbox.tell(recipient, HostMessage::Chat(line.clone())));
}
