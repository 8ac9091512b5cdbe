//! Where stone entities stand, in both views: the stones of the game on show, and the ghost.

use std::time::Instant;

use bevy::prelude::*;
use tengen_rules::{Game, Point, RequiredAction, Step};

use super::{Lens, shown::Shown};
use crate::{
    game::{Board, MoveNumber, StoneColor, StoneOf, StonePoint},
    gui::{desk::Desk, frames::Frames, input::Pointer},
    profile::View,
};

const DROP_SECONDS: f32 = 0.15;

/// On a stone that has just been played.
#[derive(Component)]
pub struct Dropping(pub Instant);

/// The half-transparent stone under the pointer.
#[derive(Component)]
pub struct Ghost;

/// What a click on a point means just now.
pub fn step_at(game: &Game, point: Point) -> Step {
    match game.to_act().action {
        RequiredAction::Offer { .. } => Step::Offer(point),
        RequiredAction::Pick => Step::Pick(point),
        _ => Step::Place(point),
    }
}

pub fn move_ghost(
    (shown, pointer, lens, desk): (Res<Shown>, Res<Pointer>, Res<Lens>, Res<Desk>),
    boards: Query<&Board>,
    mut ghosts: Query<(Entity, &StoneColor, &mut StonePoint), With<Ghost>>,
    mut frames: ResMut<Frames>,
    mut commands: Commands,
) {
    let board = shown
        .game
        .and_then(|game| boards.get(game).ok())
        .filter(|_| shown.is_playable && desk.question.is_none());
    let wanted = board.and_then(|board| {
        let point = desk
            .pending()
            .or(pointer.point(&lens))
            .filter(|&point| board.game().check(step_at(board.game(), point)).is_ok())?;
        Some((point, board.to_move()))
    });
    match (ghosts.single_mut().ok(), wanted) {
        (Some((_, color, mut point)), Some(wanted)) if **color == wanted.1 => point.0 = wanted.0,
        (old, wanted) => {
            old.into_iter().for_each(|(old, ..)| commands.entity(old).despawn());
            if let Some((point, color)) = wanted {
                commands.spawn((Ghost, StonePoint(point), StoneColor(color)));
                frames.one_more();
            }
        }
    }
}

pub fn place_stones(
    stones: Query<(
        Entity,
        &StonePoint,
        Option<(&StoneOf, &MoveNumber)>,
        Option<&Dropping>,
        Option<(&Transform, &Visibility)>,
    )>,
    (shown, lens): (Res<Shown>, Res<Lens>),
    mut frames: ResMut<Frames>,
    mut commands: Commands,
) {
    for (stone, point, played, dropping, present) in &stones {
        let is_on_show = played
            .is_none_or(|(game, number)| Some(game.0) == shown.game && **number <= shown.moves);
        let visibility = if is_on_show { Visibility::Inherited } else { Visibility::Hidden };
        let progress = dropping.map_or(1.0, |since| since.0.elapsed().as_secs_f32() / DROP_SECONDS);
        let lift = 1.0 - progress.min(1.0).powi(2);
        if lift > 0.0 {
            frames.one_more();
        }
        // The flat view sees only the change of size, and the solid one mostly that of height.
        let transform = Transform::from_translation(lens.locate(**point) + Vec3::Z * lift * 0.8)
            .with_scale(Vec3::splat(1.0 + 0.14 * lift));
        if present != Some((&transform, &visibility)) {
            commands.entity(stone).insert((transform, visibility));
        }
    }
}

/// A stone wears only the parts of the view on show, because Bevy works on unseen ones too.
pub fn undress(
    stones: Query<Entity, (With<StoneColor>, With<Children>)>,
    lens: Res<Lens>,
    mut dressed_for: Local<Option<View>>,
    mut commands: Commands,
) {
    if dressed_for.replace(lens.view()) != Some(lens.view()) {
        stones.iter().for_each(|stone| _ = commands.entity(stone).despawn_children());
    }
}
