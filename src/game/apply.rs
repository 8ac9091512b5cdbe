//! The one place where a fact changes a game, on the host and on every client alike.

use bevy::prelude::*;
use tengen_rules::{Color, Game, Move, Point, Position};

use super::replay::{advance, begin, replay};
use super::{
    Board, Clocks, LiveStatus, MoveNumber, Outcome, Players, StoneColor, StoneOf, StonePoint,
    Stones, Turn,
};
use crate::protocol::{Fact, GameId, GameIdentity, Setup, TournamentGame};

/// Everything that has happened in a game. It only grows.
#[derive(Component, Deref, Debug)]
pub struct Log(Vec<Fact>);

impl Log {
    pub fn setup(&self) -> &Setup {
        match self.first() {
            Some(Fact::Started(setup)) => setup,
            _ => unreachable!("`spawn` makes no game without its set-up"),
        }
    }

    /// The game's place in a tournament, if it has one.
    pub fn tournament(&self) -> Option<&TournamentGame> {
        TournamentGame::of(self)
    }

    /// How many facts the game began with: its set-up, and any place in a tournament.
    pub fn header_length(&self) -> usize {
        1 + usize::from(self.tournament().is_some())
    }

    /// `None` before anything has happened, and in a game that ended before games had identities.
    pub fn identity(&self) -> Option<GameIdentity> {
        identities(self).next_back()
    }

    /// Whether another log under the same number is of this game, and not of one played after a restore.
    pub fn is_same_game(&self, other: &[Fact]) -> bool {
        identities(self).next().is_none_or(|first| identities(other).next() == Some(first))
    }
}

fn identities(log: &[Fact]) -> impl DoubleEndedIterator<Item = GameIdentity> {
    log.iter().filter_map(|fact| match *fact {
        Fact::Identified(identity) => Some(identity),
        _ => None,
    })
}

/// A fact that cannot follow the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvalidLog;

#[derive(EntityEvent)]
pub(super) struct FactEvent {
    entity: Entity,
    fact: Fact,
    is_applied: bool,
}

/// Makes a game by replaying its log. A log that does not fit leaves nothing behind.
pub fn spawn(world: &mut World, id: GameId, log: &[Fact]) -> Result<Entity, InvalidLog> {
    let (setup, _) = replay(log)?;
    let start = begin(setup)?;
    let turn = Turn::of(&start, 0);
    let game =
        spawn_static_board(world, start.position().clone(), numbered_stones(start.position()));
    world.entity_mut(game).insert((
        id,
        Board(start),
        Players(setup.players.clone()),
        Clocks::new(setup.clock),
        LiveStatus::default(),
        turn,
        Log(log[..1].to_vec()),
    ));
    for fact in &log[1..] {
        apply_fact(world, game, fact.clone())?;
    }
    Ok(game)
}

/// Set-up stones have the number 0.
pub fn numbered_stones(position: &Position) -> Vec<(Point, Color, usize)> {
    let number = |point: Point| position.moves().iter().position(|&it| it == Move::Stone(point));
    position
        .board()
        .stones()
        .map(|(point, color)| (point, color, number(point).map_or(0, |index| index + 1)))
        .collect()
}

/// A board that can only be looked at, with its stones and their move numbers.
pub fn spawn_static_board(
    world: &mut World,
    position: Position,
    mut stones: Vec<(Point, Color, usize)>,
) -> Entity {
    let game = world.spawn(Board(Game::from_position(position))).id();
    stones.sort_by_key(|&(_, _, number)| number);
    for (point, color, number) in stones {
        world.spawn((StoneOf(game), StonePoint(point), StoneColor(color), MoveNumber(number)));
    }
    game
}

pub fn apply_fact(world: &mut World, game: Entity, fact: Fact) -> Result<(), InvalidLog> {
    let mut event = FactEvent { entity: game, fact, is_applied: false };
    world.trigger_ref(&mut event);
    world.flush();
    if event.is_applied { Ok(()) } else { Err(InvalidLog) }
}

pub(super) fn on_fact(
    mut event: On<FactEvent>,
    mut games: Query<(&mut Board, &mut Turn, &mut Log, &mut Clocks, Option<&Stones>, Has<Outcome>)>,
    numbers: Query<(Entity, &MoveNumber)>,
    mut commands: Commands,
) {
    let game = event.entity;
    let Ok((mut board, mut turn, mut log, mut clocks, stones, has_ended)) = games.get_mut(game)
    else {
        return;
    };
    let moves_before = board.moves().len();
    let color = board.to_move();
    if advance(&mut board.0, has_ended, &event.fact).is_err() {
        return;
    }
    let moves = board.moves().len();
    clocks.follow(&event.fact, board.game().steps().len());
    match event.fact {
        Fact::Started(_)
        | Fact::Aided
        | Fact::Paired(_)
        | Fact::TimeAdded { .. }
        | Fact::Clocked(_)
        | Fact::Adjourned
        | Fact::Resumed
        | Fact::Identified(_) => {}
        Fact::Placed(_) | Fact::Took(_) => {
            if let Some(&Move::Stone(point)) = board.moves().get(moves_before) {
                commands.spawn((
                    StoneOf(game),
                    StonePoint(point),
                    StoneColor(color),
                    MoveNumber(moves),
                ));
            }
            *turn = Turn::of(board.game(), turn.revision.wrapping_add(1));
        }
        Fact::TakenBack(_) => {
            if let Some(stones) = stones {
                for (stone, number) in numbers.iter_many(stones.iter()) {
                    if number.0 > moves {
                        commands.entity(stone).despawn();
                    }
                }
            }
            commands.entity(game).remove::<Outcome>();
            *turn = Turn::of(board.game(), turn.revision.wrapping_add(1));
        }
        Fact::Ended(outcome) => {
            commands.entity(game).insert(Outcome(outcome));
        }
    }
    log.0.push(event.fact.clone());
    event.is_applied = true;
}
