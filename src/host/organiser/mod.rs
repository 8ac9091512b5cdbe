//! An organiser's acts, from a window or from a server's commands, and who may do them.

mod real_board;
mod rulings;

use std::time::Duration;

use bevy::prelude::*;
use tengen_text::Language;
use tengen_tournament::{
    Actor, EndReason, Fact as TournamentFact, Notice, Refusal as TournamentRefusal,
};

use super::{
    accounts::Accounts,
    lobby::{Lobby, in_lobby},
    moderation::moderate,
    outbox::Outbox,
    roles::Organisers,
    tournaments::{self, Tournaments},
};
use crate::{
    net::ConnectionId,
    protocol::{
        HostMessage, Organised, OrganiserAct, Refusal, Secret, TournamentAct, TournamentId,
        clean_chat, clean_name, describe_act, name_key,
    },
};

/// Somebody who is known to have the role.
pub struct Asker {
    /// Who the log says that they are.
    pub actor: Actor,
    /// Whether they own the host, by its window or by its commands.
    pub is_owner: bool,
}

/// Each act gets exactly one answer, in order, and only once it is stored.
pub fn answer(world: &mut World, player: ConnectionId, act: OrganiserAct, now: Duration) {
    let answer = check_role(world, player, now).and_then(|asker| organise(world, &asker, act));
    world.resource_mut::<Outbox>().tell(player, HostMessage::Organised(answer));
}

fn check_role(world: &mut World, player: ConnectionId, now: Duration) -> Result<Asker, Refusal> {
    let user = &world.resource::<Lobby>().members.get(&player).ok_or(Refusal::PlayerGone)?.user;
    if !world.resource::<Organisers>().includes(player, &user.key) {
        return Err(TournamentRefusal::NotOrganiser.into());
    }
    let actor = Actor::Organiser(user.name.clone());
    world.resource_mut::<Lobby>().allow_tournament_request(player, now)?;
    Ok(Asker { actor, is_owner: player == ConnectionId::OWNER })
}

pub fn organise(world: &mut World, asker: &Asker, act: OrganiserAct) -> Result<Organised, Refusal> {
    if world.resource::<Outbox>().fault().is_some() {
        return Err(Refusal::Paused);
    }
    let by = asker.actor.clone();
    match act {
        OrganiserAct::Create(mut setup) => {
            setup.settings.title = clean_chat(&setup.settings.title);
            let id = world.resource_scope(|world, mut tournaments: Mut<Tournaments>| {
                in_lobby(world, |lobby, outbox| tournaments.create(by, setup, lobby, outbox))
            })?;
            Ok(Organised::Created(id))
        }
        OrganiserAct::In(id, act) => {
            act_in(world, id, by, act)?;
            Ok(Organised::Done)
        }
        OrganiserAct::Moderate(typed, action) => {
            let name = clean_name(&typed).map_err(Refusal::BadName)?;
            check_target(world, asker, &name_key(&name))?;
            moderate(world, &by, &name, action);
            info!("{}", Language::English.say(describe_act(&by, Notice::Moderated(name, action))));
            Ok(Organised::Done)
        }
    }
}

/// An organiser must not be able to take the host over, or to put another organiser out.
fn check_target(world: &World, asker: &Asker, key: &str) -> Result<(), Refusal> {
    let accounts = world.resource::<Accounts>();
    let is_protected = accounts.is_held_by(key, Secret::UNMATCHABLE)
        || world.resource::<Organisers>().0.contains(key);
    let is_hosting = world.resource::<Lobby>().find(key) == Some(ConnectionId::OWNER);
    if !accounts.is_known(key) {
        Err(Refusal::UnknownName)
    } else if is_hosting || (is_protected && !asker.is_owner) {
        Err(Refusal::ProtectedName)
    } else {
        Ok(())
    }
}

fn act_in(
    world: &mut World,
    id: TournamentId,
    by: Actor,
    act: TournamentAct,
) -> Result<(), Refusal> {
    let fact = match act {
        TournamentAct::Start { rounds } => {
            world.resource::<Tournaments>().get(id)?.tournament.start_fact(rounds)
        }
        TournamentAct::CallRound(round) => TournamentFact::RoundCalled(round),
        TournamentAct::SetPace { is_automatic } => TournamentFact::Paced { is_automatic },
        TournamentAct::End => TournamentFact::Ended(EndReason::Stopped),
        TournamentAct::SetRealBoard(name, is_on) => {
            let player = tournaments::find_player(world, id, &name)?;
            TournamentFact::UsesRealBoard { player, is_on }
        }
        TournamentAct::Enter { name, uses_real_board } => {
            tournaments::enter(world, id, by.clone(), &name)?;
            if !uses_real_board {
                return Ok(());
            }
            let player = tournaments::find_player(world, id, &name)?;
            TournamentFact::UsesRealBoard { player, is_on: true }
        }
        TournamentAct::SetAttendance(name, attendance) => {
            return tournaments::set_attendance(world, id, by, &name, attendance);
        }
        TournamentAct::SetResult(board, result) => {
            return rulings::set_result(world, id, by, board, result);
        }
        TournamentAct::AddTime { board, seat, seconds } => {
            return rulings::add_time(world, id, by, board, seat, seconds);
        }
        TournamentAct::EnterGame(game) => return real_board::enter_game(world, id, by, game),
    };
    tournaments::record(world, id, by, fact)
}
