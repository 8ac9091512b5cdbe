//! The board on screen. Both views share one space: a cell is a unit, the centre point is the
//! origin, x runs right, y towards the far side and z up from the wood.

mod flat;
mod lens;
mod marks;
mod shown;
mod solid;
mod stain;
mod stones;
mod textures;

pub use lens::{Lens, Orbit};
pub use marks::draw_marks;
pub use stones::Dropping;

use bevy::prelude::*;

use super::{Layout, frames::Frames};
use crate::{game::Board, profile::Settings};
use shown::Shown;

pub fn plugin(app: &mut App) {
    let lens = Lens::new(default(), default(), app.world().resource::<Layout>(), &default());
    app.add_plugins(stain::plugin)
        .insert_resource(lens)
        .init_resource::<Orbit>()
        .init_resource::<Shown>();
    app.init_resource::<textures::Textures>().init_resource::<solid::Materials>();
    app.add_systems(Startup, (flat::spawn_camera, solid::spawn_camera_and_light));
    let follow_lens = (flat::follow_lens, solid::follow_lens).run_if(resource_changed::<Lens>);
    let stones =
        (stones::move_ghost, stones::place_stones, flat::dress_stones, solid::dress_stones).chain();
    app.add_systems(Update, (shown::choose, focus, follow_lens, stones).chain());
}

fn focus(
    (shown, layout, settings, orbit): (Res<Shown>, Res<Layout>, Res<Settings>, Res<Orbit>),
    boards: Query<&Board>,
    mut lens: ResMut<Lens>,
    mut frames: ResMut<Frames>,
) {
    let size = shown
        .game
        .and_then(|game| boards.get(game).ok())
        .map_or(lens.size(), |board| board.rules().size);
    let focused = Lens::new(settings.view, size, &layout, &orbit);
    if (size, settings.view) != (lens.size(), lens.view()) {
        frames.settle();
    }
    lens.set_if_neq(focused);
}
