//! Entering a tournament, sitting a round out, withdrawing and returning.

use std::time::Duration;

use bevy::prelude::*;
use tengen_tournament::{
    Actor, Attendance, Fact as TournamentFact, PlayerId, Refusal as TournamentRefusal,
};

use super::state::{Tournaments, record};
use crate::{
    host::{accounts::Accounts, lobby::Lobby},
    net::ConnectionId,
    protocol::{Refusal, TournamentId, clean_name, name_key},
};

/// A player's own request.
pub fn attend(
    world: &mut World,
    player: ConnectionId,
    id: TournamentId,
    attendance: Attendance,
    now: Duration,
) -> Result<(), Refusal> {
    let mut lobby = world.resource_mut::<Lobby>();
    lobby.allow_tournament_request(player, now)?;
    let name = lobby.members.get(&player).ok_or(Refusal::PlayerGone)?.user.name.clone();
    let has_entered = world.resource::<Tournaments>().get(id)?.find(&name_key(&name)).is_some();
    if !has_entered && attendance == Attendance::Playing {
        enter(world, id, Actor::Player, &name)
    } else {
        set_attendance(world, id, Actor::Player, &name, attendance)
    }
}

/// Enters a name as its account spells it, with its rating under the tournament's rule.
pub fn enter(world: &mut World, id: TournamentId, by: Actor, typed: &str) -> Result<(), Refusal> {
    let typed = clean_name(typed).map_err(Refusal::BadName)?;
    let key = name_key(&typed);
    let tournaments = world.resource::<Tournaments>();
    let hosted = tournaments.get(id)?;
    if hosted.find(&key).is_some() {
        return Err(TournamentRefusal::AlreadyEntered.into());
    }
    check_in_no_other(tournaments, id, &key)?;
    let accounts = world.resource::<Accounts>();
    let name = accounts.name(&key).map_or(typed, str::to_owned);
    let rating = accounts.rating(&key, hosted.terms.rules.rule).map(|it| it.rating);
    record(world, id, by, TournamentFact::Entered { name, rating })
}

pub fn set_attendance(
    world: &mut World,
    id: TournamentId,
    by: Actor,
    name: &str,
    attendance: Attendance,
) -> Result<(), Refusal> {
    let player = find_player(world, id, name)?;
    if attendance.is_in() {
        let tournaments = world.resource::<Tournaments>();
        check_in_no_other(tournaments, id, tournaments.get(id)?.key_of(player))?;
    }
    record(world, id, by, TournamentFact::Attends { player, attendance })
}

/// The entry of a name, however it was typed.
pub fn find_player(world: &World, id: TournamentId, typed: &str) -> Result<PlayerId, Refusal> {
    let key = name_key(&clean_name(typed).map_err(Refusal::BadName)?);
    let player = world.resource::<Tournaments>().get(id)?.find(&key);
    player.ok_or(Refusal::Tournament(TournamentRefusal::NotEntered))
}

/// Two tournaments could call one player to two boards at once.
fn check_in_no_other(
    tournaments: &Tournaments,
    id: TournamentId,
    key: &str,
) -> Result<(), Refusal> {
    for (other, hosted) in tournaments.open() {
        let entrant = hosted.find(key).and_then(|player| hosted.tournament.entrant(player));
        if other != id && entrant.is_some_and(|entrant| entrant.attendance.is_in()) {
            return Err(Refusal::InAnotherTournament);
        }
    }
    Ok(())
}
