//! The board on screen. It is told what to display, and reports the point that is chosen.
//!
//! Both views share one space: a cell is a unit, the centre point is the origin, x runs right,
//! y towards the far side and z up from the wood.

mod camera;
mod displayed;
mod marks;
#[cfg(web)]
mod mirror;
mod move_input;
mod orbit;
mod painter;
mod pattern_labels;
mod pointer;
mod projection;
mod speech;
mod stones;
mod style;
mod textures;
mod thumbnail;
mod view_2d;
mod view_3d;
mod wood;

#[cfg(test)]
pub use camera::ViewCommand;
pub use displayed::{BoardMode, DisplayedBoard, StaticBoard, show_empty_board};
#[cfg(test)]
pub use move_input::BoardCommand;
pub use move_input::{InputDevice, MoveInput, PointChosen, WheelStepped};
pub use orbit::Orbit;
pub use painter::{BoardCanvas, BoardPainter};
pub use projection::{BoardProjection, STONE_HEIGHT};
pub use stones::{Dropping, step_at};
pub use thumbnail::Thumbnail;
pub use wood::Grain;

use bevy::prelude::*;

use self::{style::BoardStyle, textures::Textures, view_3d::StoneAssets};
use crate::{gui::app::UpdateSystems, profile::View};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        displayed::plugin,
        move_input::plugin,
        camera::plugin,
        pointer::plugin,
        marks::plugin,
        speech::plugin,
        view_3d::plugin,
    ));
    #[cfg(web)]
    app.add_plugins(mirror::plugin);
    app.init_resource::<Textures>().init_resource::<BoardStyle>().init_resource::<StoneAssets>();
    app.add_systems(Startup, view_2d::spawn_camera);

    let has_changed = resource_changed::<BoardProjection>.or_eager(resource_changed::<BoardStyle>);
    let in_view = |view: View| move |projection: Res<BoardProjection>| projection.view() == view;
    let systems = (
        displayed::spawn_wanted,
        style::follow_settings,
        camera::follow_board,
        (view_2d::follow_projection, view_3d::build_scene).run_if(has_changed),
        view_3d::aim_camera,
        stones::move_ghost,
        stones::place_stones,
        stones::detach_visuals,
        view_2d::attach_visuals.run_if(in_view(View::TwoD)),
        view_3d::attach_visuals.run_if(in_view(View::ThreeD)),
    );
    app.add_systems(Update, systems.chain().in_set(UpdateSystems::ShowBoard));
}
