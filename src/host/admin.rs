//! Carries out the administrator's commands, and answers them.

use bevy::prelude::*;
use tengen_tournament::{Actor, Moderation};

use super::{
    accounts::Accounts,
    ban_target::{ban_key, target_address},
    lobby::Lobby,
    moderation::{self, moderate},
    organiser::{self, Asker},
    outbox::Outbox,
    roles::{self, Organisers},
    tables::Table,
    timers::GameTimers,
    tournaments::Tournaments,
};
use crate::{
    game::{Board, Log, Outcome},
    hosting::{Admin, AdminAnswer, AdminReply, GameInPlay, HostStatus},
    net::ConnectionId,
    protocol::{GameId, Refusal, name_key},
};

/// For a window, or a server's own settings. Only a refusal is answered, to the window.
pub fn apply_admin(world: &mut World, command: Admin) {
    if let Err(refusal) = obey(world, command) {
        world.resource_mut::<Outbox>().refuse(ConnectionId::OWNER, refusal);
    }
}

pub fn obey(world: &mut World, command: Admin) -> AdminAnswer {
    let description = describe(&command);
    let mut lobby = world.resource_mut::<Lobby>();
    lobby.is_stale = true;
    let owner = lobby.members.get(&ConnectionId::OWNER);
    let by = owner.map_or(Actor::Owner, |owner| Actor::Organiser(owner.user.name.clone()));
    match command {
        Admin::Chat(is_on) => lobby.is_chat_off = !is_on,
        Admin::SeatAi(level, true) => {
            lobby.ai_levels.insert(level);
        }
        Admin::SeatAi(level, false) => {
            lobby.ai_levels.remove(&level);
        }
        Admin::Kick(name) => moderate(world, &by, &name, Moderation::Kick),
        Admin::Release(name) => moderate(world, &by, &name, Moderation::Release),
        Admin::Ban { target, with_address } => ban(world, &by, &target, with_address),
        Admin::Unban(target) => moderation::unban(world, ban_key(&target)),
        Admin::SetOrganiser(name, is_organiser) => {
            let key = name_key(&name);
            if !world.resource::<Accounts>().is_known(&key) {
                return Err(Refusal::UnknownName);
            }
            roles::set_organiser(world, &key, is_organiser);
        }
        Admin::Organise(act) => {
            let asker = Asker { actor: by, is_owner: true };
            return organiser::organise(world, &asker, act).map(AdminReply::Organised);
        }
        Admin::Status => return Ok(AdminReply::Status(status(world))),
    }
    if let Some(description) = description {
        info!("{description}");
    }
    Ok(AdminReply::Done)
}

/// The log's line for a command that was carried out. An organiser's acts have lines of their own.
fn describe(command: &Admin) -> Option<String> {
    Some(match command {
        Admin::Chat(true) => "chat is on".to_owned(),
        Admin::Chat(false) => "chat is off".to_owned(),
        Admin::SeatAi(level, is_seated) => {
            let change = if *is_seated { "joins" } else { "leaves" };
            format!("the AI of level {} {change} the lobby", u8::from(*level))
        }
        Admin::Kick(name) => format!("{name:?} is kicked"),
        Admin::Release(name) => format!("the name {name:?} is released"),
        Admin::Ban { target, with_address: true } if target_address(target).is_none() => {
            format!("{target:?} is banned, with their address if they are connected")
        }
        Admin::Ban { target, .. } => format!("{target:?} is banned"),
        Admin::Unban(target) => format!("{target:?} is unbanned"),
        Admin::SetOrganiser(name, true) => format!("{name:?} is now an organiser"),
        Admin::SetOrganiser(name, false) => format!("{name:?} is no longer an organiser"),
        Admin::Organise(_) | Admin::Status => return None,
    })
}

fn ban(world: &mut World, by: &Actor, target: &str, with_address: bool) {
    let key = ban_key(target);
    let lobby = world.resource::<Lobby>();
    let member = lobby.find(&key).and_then(|id| lobby.members.get(&id));
    let connected_from = member.and_then(|member| member.user.source.address());
    let typed_address = target_address(target);
    if typed_address.is_none() {
        moderate(world, by, target.trim(), Moderation::Ban);
    }
    if let Some(address) = typed_address.or(connected_from.filter(|_| with_address)) {
        moderation::ban(world, key, Some(address));
    }
}

fn status(world: &mut World) -> HostStatus {
    let games = games_in_play(world);
    let mut members: Vec<_> = world.resource::<Lobby>().members.values().collect();
    members.sort_by_key(|&member| member.user.key.as_str());
    let accounts = world.resource::<Accounts>();
    let organisers = world.resource::<Organisers>().0.iter().filter_map(|key| accounts.name(key));
    let now = world.resource::<Time<Real>>().elapsed();
    let open = world.resource::<Tournaments>().open();
    HostStatus {
        online: members.into_iter().map(|member| member.user.name.clone()).collect(),
        organisers: organisers.map(str::to_owned).collect(),
        games,
        tournaments: open.map(|(id, hosted)| hosted.summary(id, now)).collect(),
    }
}

fn games_in_play(world: &mut World) -> Vec<GameInPlay> {
    let mut unfinished =
        world.query_filtered::<(&GameId, &Log, &Board, &Table, &GameTimers), Without<Outcome>>();
    let mut games: Vec<GameInPlay> = Vec::new();
    for (&game, log, board, table, timers) in unfinished.iter(world) {
        // A tournament game that waits for its players will go on without them.
        if table.is_online && (!timers.is_adjourned || log.tournament().is_some()) {
            games.push(GameInPlay {
                game,
                players: log.setup().players.clone(),
                terms: log.setup().terms(),
                moves: board.moves().len() as u16,
                tournament: log.tournament().cloned(),
            });
        }
    }
    games.sort_by_key(|it| it.game);
    games
}

#[cfg(test)]
mod tests {
    use tengen_engine::Level;

    use super::*;

    #[test]
    fn a_command_is_logged_as_one_line_of_plain_words() {
        let ban_of = |target: &str| Admin::Ban { target: target.into(), with_address: true };
        for (command, line) in [
            (Admin::SeatAi(Level::EASY, true), "the AI of level 1 joins the lobby"),
            (ban_of("Bo"), r#""Bo" is banned, with their address if they are connected"#),
            (ban_of("192.0.2.1"), r#""192.0.2.1" is banned"#),
            (Admin::Kick("Bo\nCy".into()), r#""Bo\nCy" is kicked"#),
        ] {
            assert_eq!(describe(&command).as_deref(), Some(line));
        }
        assert_eq!(describe(&Admin::Status), None);
    }
}
