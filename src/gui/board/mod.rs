//! The board on screen. Both views share one space: a cell is a unit, the centre point is the
//! origin, x runs right, y towards the far side and z up from the wood.

mod advice;
mod decor;
mod flat;
mod lens;
mod marks;
mod materials;
mod notes;
mod patterns;
mod pen;
mod shapes;
mod shown;
mod solid;
mod stones;
mod table;
mod textures;
mod wood;

pub use advice::draw_advice;
pub use lens::{Lens, Orbit};
pub use marks::{draw_marks, shows_fouls};
pub use shown::Shown;
pub use stones::{Dropping, step_at};
pub use wood::Grain;

use std::time::Instant;

use bevy::prelude::*;

use super::{Layout, frames::Frames};
use crate::{
    game::Board,
    profile::{Quality, Settings, View},
};
use decor::Decor;

const TILT_SECONDS: f32 = 0.6;

/// Where the game on show is chosen.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Choosing;

pub fn plugin(app: &mut App) {
    let lens = Lens::new(default(), default(), app.world().resource::<Layout>(), &default());
    app.add_plugins(materials::plugin)
        .insert_resource(lens)
        .init_resource::<Orbit>()
        .init_resource::<Shown>();
    app.init_resource::<textures::Textures>()
        .init_resource::<Decor>()
        .init_resource::<solid::Kit>();
    app.add_systems(Startup, (flat::spawn_camera, solid::spawn_camera));
    let follow_lens = (flat::follow_lens, table::lay)
        .run_if(resource_changed::<Lens>.or_eager(resource_changed::<Decor>));
    let in_view = |view: View| move |lens: Res<Lens>| lens.view() == view;
    let stones = (
        stones::move_ghost,
        stones::place_stones,
        stones::undress,
        flat::dress_stones.run_if(in_view(View::TwoD)),
        solid::dress_stones.run_if(in_view(View::ThreeD)),
    )
        .chain();
    app.add_systems(
        Update,
        (
            shown::choose.in_set(Choosing),
            decor::follow_settings,
            focus,
            follow_lens,
            solid::aim_camera,
            stones,
        )
            .chain(),
    );
}

/// How far the camera has come from the flat view to the solid one.
struct Tilt {
    towards: View,
    from: f32,
    since: Instant,
}

impl Tilt {
    fn at_rest(view: View) -> Tilt {
        Tilt { towards: view, from: f32::from(view == View::ThreeD), since: Instant::now() }
    }

    fn now(&self) -> f32 {
        let way = if self.towards == View::ThreeD { 1.0 } else { -1.0 };
        (self.from + way * self.since.elapsed().as_secs_f32() / TILT_SECONDS).clamp(0.0, 1.0)
    }
}

fn focus(
    (shown, layout, settings): (Res<Shown>, Res<Layout>, Res<Settings>),
    (orbit, decor): (Res<Orbit>, Res<Decor>),
    boards: Query<&Board>,
    (mut lens, mut frames): (ResMut<Lens>, ResMut<Frames>),
    mut tilt: Local<Option<Tilt>>,
) {
    let size = shown
        .game
        .and_then(|game| boards.get(game).ok())
        .map_or(lens.size(), |board| board.rules().size);
    let goal = Tilt::at_rest(settings.view);
    let (end, tilt) = (goal.from, tilt.get_or_insert(Tilt { ..goal }));
    if tilt.towards != goal.towards {
        let jumps = decor.quality == Quality::Low || settings.reduced_motion;
        *tilt = Tilt { from: if jumps { end } else { tilt.now() }, ..goal };
    }
    let now = tilt.now();
    let focused = Lens::tilted(textures::fade(0.0, 1.0, now), size, &layout, &orbit);
    if (size, focused.view()) != (lens.size(), lens.view()) || now != end {
        frames.settle();
    }
    lens.set_if_neq(focused);
}
