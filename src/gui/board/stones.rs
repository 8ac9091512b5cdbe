//! Where stone entities stand, in both views: the stones of the game on show, and the ghost.

use bevy::{ecs::system::SystemParam, prelude::*};
use tengen_rules::{Game, Point, RequiredAction, Step};
use web_time::Instant;

use super::{
    displayed::DisplayedBoard, move_input::MoveInput, pointer::Pointer, projection::BoardProjection,
};
use crate::{
    game::{Board, MoveNumber, StoneColor, StoneOf, StonePoint},
    gui::{app::Redraw, ui::Navigation},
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

/// Where the player is about to place a stone.
#[derive(SystemParam)]
pub struct Aim<'w> {
    input: Res<'w, MoveInput>,
    pointer: Res<'w, Pointer>,
    projection: Res<'w, BoardProjection>,
    navigation: Res<'w, Navigation>,
}

impl Aim<'_> {
    fn point(&self) -> Option<Point> {
        let point = self.input.pending().or(self.pointer.point(&self.projection));
        point.filter(|_| !self.navigation.has_dialog())
    }
}

pub fn move_ghost(
    displayed: Res<DisplayedBoard>,
    aim: Aim,
    boards: Query<&Board>,
    mut ghosts: Query<(Entity, &StoneColor, &mut StonePoint), With<Ghost>>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    let board = displayed
        .game
        .and_then(|game| boards.get(game).ok())
        .filter(|_| displayed.mode.shows_ghost);
    let wanted = board.and_then(|board| {
        let point = aim
            .point()
            .filter(|&point| board.game().check(step_at(board.game(), point)).is_ok())?;
        Some((point, board.to_move()))
    });
    match (ghosts.single_mut().ok(), wanted) {
        (Some((_, color, mut point)), Some(wanted)) if **color == wanted.1 => point.0 = wanted.0,
        (old, wanted) => {
            if let Some((old, ..)) = old {
                commands.entity(old).despawn();
            }
            if let Some((point, color)) = wanted {
                commands.spawn((Ghost, StonePoint(point), StoneColor(color)));
                redraw.request_one();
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
    displayed: Res<DisplayedBoard>,
    projection: Res<BoardProjection>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    for (stone, point, played, dropping, present) in &stones {
        let is_on_show = played.is_none_or(|(game, number)| {
            Some(game.0) == displayed.game && **number <= displayed.moves
        });
        let visibility = if is_on_show { Visibility::Inherited } else { Visibility::Hidden };
        let progress = dropping.map_or(1.0, |since| since.0.elapsed().as_secs_f32() / DROP_SECONDS);
        let lift = 1.0 - progress.min(1.0).powi(2);
        if lift > 0.0 {
            redraw.request_one();
        }
        // The 2D view sees only the change of size, and the 3D one mostly that of height.
        let transform =
            Transform::from_translation(projection.locate(**point) + Vec3::Z * lift * 0.8)
                .with_scale(Vec3::splat(1.0 + 0.14 * lift));
        if present != Some((&transform, &visibility)) {
            commands.entity(stone).insert((transform, visibility));
        }
    }
}

/// A stone has only the visuals of the view on show, because Bevy works on unseen ones too.
pub fn detach_visuals(
    stones: Query<Entity, (With<StoneColor>, With<Children>)>,
    projection: Res<BoardProjection>,
    mut attached_for: Local<Option<View>>,
    mut commands: Commands,
) {
    if attached_for.replace(projection.view()) != Some(projection.view()) {
        for stone in stones.iter() {
            commands.entity(stone).despawn_children();
        }
    }
}
