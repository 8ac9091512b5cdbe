//! Takes each message from a player to the lobby or to its game.

use bevy::prelude::*;

use super::{
    access::AccessControl,
    accounts::Accounts,
    lobby::{Lobby, in_lobby},
    matchmaking::Pairing,
    organiser,
    outbox::Outbox,
    request_queue::RequestQueue,
    seating,
    store::StoreRequest,
    tables::{Table, Tables},
    tournaments,
};
use crate::{
    game::{Log, Outcome},
    net::ConnectionId,
    protocol::{
        Browsing, ChatLine, ClientMessage, GameId, HostMessage, MAX_NAME_LENGTH, Participant,
        Refusal, Room, clean_name, name_key,
    },
};

const MAX_ADJOURNED_GAMES: usize = 10;

pub fn handle_message(world: &mut World, player: ConnectionId, message: ClientMessage) {
    if let Err(refusal) = serve(world, player, message) {
        world.resource_mut::<Outbox>().refuse(player, refusal);
    }
}

fn serve(world: &mut World, player: ConnectionId, message: ClientMessage) -> Result<(), Refusal> {
    let now = world.resource::<Time<Real>>().elapsed();
    let place = world.resource::<Tables>().place_of(player);
    let table_of = |game: GameId| {
        place.filter(|place| place.id == game).map(|place| place.game).ok_or(Refusal::NotYourGame)
    };
    let is_online = world.resource::<Lobby>().members.contains_key(&player);
    if is_online && world.resource::<Outbox>().fault().is_some() && waits_for_disk(&message) {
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
                lobby.challenge(player, to, terms, accounts, now, outbox)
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
        ClientMessage::Leave(game) if table_of(game).is_ok() => seating::leave_game(world, player),
        ClientMessage::Leave(_) => {}
        ClientMessage::AskLog(game) => {
            let log = world.get::<Log>(table_of(game)?).ok_or(Refusal::NotYourGame)?.to_vec();
            world.resource_mut::<Outbox>().tell(player, HostMessage::Log(game, log));
        }
        ClientMessage::Sit(id) => match world.resource::<Tables>().find(id) {
            Some(game) => visit(world, player, game)?,
            None => world.resource_mut::<Outbox>().ask_store(StoreRequest::Load(id, player)),
        },
        ClientMessage::Browse(browsing) => {
            let mut lobby = world.resource_mut::<Lobby>();
            let search: String = browsing.search.trim().chars().take(MAX_NAME_LENGTH).collect();
            lobby
                .members
                .get_mut(&player)
                .ok_or(Refusal::PlayerGone)?
                .browse(Browsing { search: name_key(&search), ..browsing });
            lobby.is_stale = true;
        }
        ClientMessage::Chat(room, text) => {
            let limits = world.resource::<AccessControl>().limits();
            let line = world.resource_mut::<Lobby>().chat_line(player, room, &text, limits, now)?;
            if let Some(line) = line {
                broadcast_chat(world, player, line);
            }
        }
        ClientMessage::AskLeaders(rule) => {
            let leaders = world.resource_mut::<Accounts>().leaders(rule);
            world.resource_mut::<Outbox>().tell(player, HostMessage::Leaders(rule, leaders));
        }
        ClientMessage::AskHistory(name) => {
            let name = clean_name(&name).map_err(|_| Refusal::PlayerGone)?;
            let ratings = world.resource::<Accounts>().ratings(&name_key(&name));
            let mut outbox = world.resource_mut::<Outbox>();
            outbox.tell(player, HostMessage::PlayerRatings(name.clone(), ratings));
            outbox.ask_store(StoreRequest::History(name, player));
        }
        ClientMessage::FollowGames(is_following) => {
            world.resource_mut::<Lobby>().set_following(player, is_following)
        }
        ClientMessage::FollowTournament(id) => tournaments::follow(world, player, id, now)?,
        ClientMessage::Attend(id, attendance) => {
            tournaments::attend(world, player, id, attendance, now)?
        }
        ClientMessage::Organise(act) => organiser::answer(world, player, act, now),
        ClientMessage::WatchBoards(games) => {
            tournaments::watch(&mut world.resource_mut::<Lobby>(), player, games, now)?
        }
        ClientMessage::AskTournamentGames(id, from) => {
            tournaments::ask_games(world, player, id, from, now)?
        }
    }
    Ok(())
}

/// Whether it is refused while the disk fails. An organiser's act is too, but by its own answer.
fn waits_for_disk(message: &ClientMessage) -> bool {
    !matches!(
        message,
        ClientMessage::Leave(_)
            | ClientMessage::FollowGames(_)
            | ClientMessage::FollowTournament(_)
            | ClientMessage::WatchBoards(_)
            | ClientMessage::Organise(_)
    )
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
        && world.resource::<Tables>().place_of(player).is_none_or(|place| place.game != game)
    {
        return Err(Refusal::YouAreBusy);
    }
    if let Some(member) = lobby.members.get(&player).filter(|member| member.is_paired)
        && seating::casual_games_of(world, &member.user.key).iter().any(|&(own, _)| own == game)
    {
        return Err(Refusal::YouAreBusy);
    }
    if !lobby.is_playing(player)
        && would_resume_against_ai(world, player, game)
        && lobby.is_ai_busy()
    {
        return Err(Refusal::PlayerBusy);
    }
    seating::sit(world, player, game);
    Ok(())
}

fn would_resume_against_ai(world: &World, player: ConnectionId, game: Entity) -> bool {
    let is_ai = |it: &Participant| matches!(it, Participant::Ai(_));
    let member = world.resource::<Lobby>().members.get(&player);
    let game = world.entity(game);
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
    if seating::casual_games_of(world, &key).len() >= MAX_ADJOURNED_GAMES {
        return Err(Refusal::TooManyAdjourned);
    }
    let agreed = world.resource_scope(|world, accounts: Mut<Accounts>| {
        in_lobby(world, |lobby, outbox| agree(lobby, &accounts, outbox))
    })?;
    if let Some(Pairing { setup, people }) = agreed {
        seating::start(world, setup, &people);
    }
    Ok(())
}

fn broadcast_chat(world: &mut World, speaker: ConnectionId, line: ChatLine) {
    let game = world.resource::<Tables>().place_of(speaker).map(|place| world.entity(place.game));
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
    for recipient in recipients {
        outbox.tell(recipient, HostMessage::Chat(line.clone()));
    }
}
