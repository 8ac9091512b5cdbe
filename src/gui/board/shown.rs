//! Which game the views draw: the one being played, or a backdrop behind the menus.

use bevy::prelude::*;
use tengen_rules::{Position, Rules};

use crate::{
    game,
    gui::desk::{Client, Desk, Screen},
    profile::Settings,
    protocol::{Fact, GameId, Participant, Setup},
};

/// The start of a game of the engine against itself.
const SHOWCASE: &str = "h8h9j10i9j9j11i11k10i12k8g8k9k7i6i8f8k12e9f9j7h5h6g7l9m10";

#[derive(Resource, Default)]
pub struct Shown {
    pub game: Option<Entity>,
    /// How many of its moves are on the board.
    pub moves: usize,
    /// Whether the player can move in the position on show.
    pub is_playable: bool,
    backdrop: Option<(Entity, Rules, &'static str)>,
}

pub fn choose(world: &mut World) {
    let sitting = world.resource::<Client>().sitting.clone();
    let game = sitting.as_ref().map(|sitting| sitting.game).or_else(|| backdrop(world));
    let played =
        game.and_then(|game| world.get::<game::Board>(game)).map_or(0, |board| board.moves().len());
    let desk = world.resource::<Desk>();
    let is_our_turn = sitting.is_some_and(|sitting| {
        let turn = world.get::<game::Turn>(sitting.game);
        world.get::<game::Outcome>(sitting.game).is_none()
            && turn.is_some_and(|turn| sitting.seats.contains(&turn.seat))
    });
    let is_playable =
        is_our_turn && desk.cursor.is_none() && desk.network != crate::gui::desk::Network::CutOff;
    let moves = desk.cursor.map_or(played, |cursor| cursor.min(played));
    let mut shown = world.resource_mut::<Shown>();
    (shown.game, shown.moves, shown.is_playable) = (game, moves, is_playable);
}

/// An empty board of the chosen size while a game is being set up, and otherwise a few stones.
fn backdrop(world: &mut World) -> Option<Entity> {
    let (rules, moves) = match world.resource::<State<Screen>>().get() {
        Screen::NewGame | Screen::Lobby => {
            (Rules { size: world.resource::<Settings>().rules.size, ..default() }, "")
        }
        _ => (Rules::default(), SHOWCASE),
    };
    match world.resource::<Shown>().backdrop {
        Some((game, old_rules, old_moves)) if (old_rules, old_moves) == (rules, moves) => {
            return Some(game);
        }
        Some((outdated, ..)) => _ = world.despawn(outdated),
        None => {}
    }
    let start = Fact::Started(Setup { rules, players: [Participant::Local, Participant::Local] });
    let position = Position::parse(rules, moves).ok()?;
    let log: Vec<Fact> =
        [start].into_iter().chain(position.moves().iter().copied().map(Fact::Placed)).collect();
    let game = game::spawn(world, GameId(0), &log).ok()?;
    world.resource_mut::<Shown>().backdrop = Some((game, rules, moves));
    Some(game)
}
