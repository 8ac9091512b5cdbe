//! Takes each arrival, departure and message to the lobby or to its game.

use bevy::prelude::*;
use tengen_text::Language;

use super::{
    Shutdown,
    accounts::Accounts,
    admin,
    challenges::Pairing,
    gate::{Gate, Pass, judge_knock},
    lobby::{Lobby, in_lobby},
    outbox::Outbox,
    referee::Docket,
    store::Job,
    tables::{self, Table, Tables},
    tempo::CutOff,
};
use crate::{
    game::{Log, Outcome},
    protocol::{
        Browsing, ChatLine, ClientMessage, Disconnect, FromNet, GameId, HostMessage, LONGEST_NAME,
        Participant, PlayerId, Refusal, Rejection, Report, Room, Secret, ToNet, VERSIONS,
        clean_name, name_key,
    },
};

const MOST_ADJOURNED_GAMES: usize = 10;

pub fn hear_peers(world: &mut World) {
    let events: Vec<FromNet> = world.resource_mut::<Messages<FromNet>>().drain().collect();
    for event in events {
        let mut lobby = world.resource_mut::<Lobby>();
        match event {
            FromNet::Opened(result) => {
                world.resource_mut::<Outbox>().report(Report::Listening(result))
            }
            FromNet::Router(result) => {
                match &result {
                    Ok(ip) => info!("the router forwards the ports from {ip}"),
                    Err(why) => warn!("{}", Language::English.say(why.clone())),
                }
                world.resource_mut::<Outbox>().report(Report::Router(result));
            }
            FromNet::Knock(player, from, hello) => {
                let judged = world.run_system_cached_with(judge_knock, (player, from, hello));
                judged.unwrap_or_else(|error| error!("a knock was not answered: {error}"));
            }
            FromNet::Connected(player) => match world.resource_mut::<Gate>().arrive(player) {
                Some(pass) => welcome(world, player, pass),
                None => world.resource_mut::<Outbox>().order_net(ToNet::Dismiss(player)),
            },
            FromNet::Lag(player, lag) => {
                lobby.members.get_mut(&player).into_iter().for_each(|it| it.lag = lag)
            }
            FromNet::Silent(player, is_so) => {
                lobby.members.get_mut(&player).into_iter().for_each(|it| it.is_silent = is_so)
            }
            FromNet::Said(player, message) if lobby.members.contains_key(&player) => {
                hear(world, player, message)
            }
            FromNet::Said(..) => {}
            FromNet::Garbled(player) => {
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
            depart(world, PlayerId::OWNER);
            world.resource_mut::<Outbox>().is_owner_online = true;
            welcome(world, PlayerId::OWNER, Pass { key: name_key(&name), name, site: None });
            admin::report_bans(world);
        }
        Err(why) => {
            world.resource_mut::<Outbox>().report(Report::Disconnected(Disconnect::Rejected(why)))
        }
    }
}

/// A player who is back gets their seat at once, unless their game has been put by.
fn welcome(world: &mut World, player: PlayerId, pass: Pass) {
    if let Some(earlier) = world.resource::<Lobby>().find(&pass.key) {
        turn_out(world, earlier, Rejection::Replaced);
    }
    let game = tables::games_of(world, &pass.key).into_iter().find(|(_, is_put_by)| !is_put_by);
    let title =
        world.resource::<Gate>().hosting.as_ref().map(|it| it.title.clone()).unwrap_or_default();
    let welcome = HostMessage::Welcome {
        version: VERSIONS.newest,
        you: pass.name.clone(),
        title,
        has_game: game.is_some(),
    };
    in_lobby(world, |lobby, outbox| {
        lobby.add(player, pass);
        outbox.tell(player, welcome);
        outbox
            .fault()
            .cloned()
            .into_iter()
            .for_each(|fault| outbox.tell_at_once(player, HostMessage::Storage(Some(fault))));
    });
    game.into_iter().for_each(|(game, _)| tables::sit(world, player, game));
}

pub fn turn_out(world: &mut World, guest: PlayerId, why: Rejection) {
    let mut outbox = world.resource_mut::<Outbox>();
    outbox.tell_at_once(guest, HostMessage::Rejected(why));
    outbox.order_net(ToNet::Dismiss(guest));
    depart(world, guest);
}

/// Their seat is held for them.
pub fn depart(world: &mut World, player: PlayerId) {
    tables::vacate(world, player);
    in_lobby(world, |lobby, outbox| {
        lobby.remove(player, outbox);
        outbox.is_owner_online &= player != PlayerId::OWNER;
    });
}

pub fn hear(world: &mut World, player: PlayerId, message: ClientMessage) {
    if let Err(refusal) = serve(world, player, message) {
        world.resource_mut::<Outbox>().refuse(player, refusal);
    }
}

fn serve(world: &mut World, player: PlayerId, message: ClientMessage) -> Result<(), Refusal> {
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
        world.resource_mut::<Lobby>().allow_errand(player, now)?;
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
            let docket = world.get_mut::<Docket>(game).filter(|_| is_seated);
            docket.ok_or(Refusal::NotYourGame)?.file(player, request)?;
        }
        // A new game may have seated the player while this was on its way.
        ClientMessage::Leave(game) if table_of(game).is_ok() => tables::get_up(world, player),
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
            let search = name_key(&search.trim().chars().take(LONGEST_NAME).collect::<String>());
            lobby.members.get_mut(&player).ok_or(Refusal::PlayerGone)?.browsing =
                Some((Browsing { search, page }, None));
            lobby.is_stale = true;
        }
        ClientMessage::Chat(room, text) => {
            let limits = world.resource::<Gate>().limits();
            let line =
                world.resource_mut::<Lobby>().chat_line(player, (room, &text), limits, now)?;
            line.into_iter().for_each(|line| spread(world, player, line));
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
pub fn visit(world: &mut World, player: PlayerId, game: Entity) -> Result<(), Refusal> {
    let lobby = world.resource::<Lobby>();
    let is_member = lobby.members.contains_key(&player);
    if !world.get::<Table>(game).is_some_and(|table| {
        table.is_online == is_member && (is_member || player == PlayerId::OWNER)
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

fn would_resume_against_ai(world: &World, player: PlayerId, game: Entity) -> bool {
    let is_ai = |it: &Participant| matches!(it, Participant::Ai(_));
    let (member, game) = (world.resource::<Lobby>().members.get(&player), world.entity(game));
    member
        .zip(game.get::<Table>())
        .is_some_and(|(member, table)| table.is_kept_for(&member.pass.key))
        && !game.contains::<Outcome>()
        && game.get::<Log>().is_some_and(|log| log.setup().players.iter().any(is_ai))
}

fn pair(
    world: &mut World,
    player: PlayerId,
    agree: impl FnOnce(&mut Lobby, &Accounts, &mut Outbox) -> Result<Option<Pairing>, Refusal>,
) -> Result<(), Refusal> {
    let key =
        world.resource::<Lobby>().members.get(&player).ok_or(Refusal::PlayerGone)?.pass.key.clone();
    if tables::games_of(world, &key).len() >= MOST_ADJOURNED_GAMES {
        return Err(Refusal::TooManyAdjourned);
    }
    let agreed = world.resource_scope(|world, accounts: Mut<Accounts>| {
        in_lobby(world, |lobby, outbox| agree(lobby, &accounts, outbox))
    })?;
    agreed.into_iter().for_each(|Pairing { setup, people }| tables::start(world, setup, &people));
    Ok(())
}

fn spread(world: &mut World, speaker: PlayerId, line: ChatLine) {
    let game = world.resource::<Tables>().place_of(speaker).map(|place| world.entity(place.1));
    let hearers: Vec<PlayerId> = match (line.room, game.and_then(|game| game.get::<Table>())) {
        (Room::Lobby, _) => world.resource::<Lobby>().browsers().collect(),
        (Room::Table, Some(table)) => {
            let could_help = table.seats_of(speaker).is_empty()
                && game.is_some_and(|game| !game.contains::<Outcome>());
            table
                .audience
                .iter()
                .filter(|it| !could_help || it.seats.is_empty())
                .map(|it| it.player)
                .collect()
        }
        (Room::Table, None) => Vec::new(),
    };
    let mut outbox = world.resource_mut::<Outbox>();
    hearers.into_iter().for_each(|hearer| outbox.tell(hearer, HostMessage::Chat(line.clone())));
}
