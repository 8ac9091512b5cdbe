//! Each stone is an entity related to its game. The views attach their visuals to it.

use bevy::prelude::*;

#[derive(Component, Deref, Clone, Copy, Debug)]
pub struct StonePoint(pub tengen_rules::Point);

#[derive(Component, Deref, Clone, Copy, Debug)]
pub struct StoneColor(pub tengen_rules::Color);

/// From 1, counting passes; 0 for a stone that was set up.
#[derive(Component, Deref, Clone, Copy, Debug)]
pub struct MoveNumber(pub usize);

#[derive(Component, Debug)]
#[relationship(relationship_target = Stones)]
pub struct StoneOf(pub Entity);

/// In the order of play.
#[derive(Component, Default, Deref, Debug)]
#[relationship_target(relationship = StoneOf, linked_spawn)]
pub struct Stones(Vec<Entity>);
