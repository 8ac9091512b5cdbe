//! Keeps the projection up to date: the board's size, the tilt between the views, and the camera's keys.

use bevy::{ecs::system::SystemParam, input::keyboard::Key, prelude::*};
use web_time::Instant;

use super::{
    displayed::DisplayedBoard,
    orbit::{Orbit, Zoom},
    projection::BoardProjection,
    style::BoardStyle,
    textures,
};
use crate::{
    game::Board,
    gui::{
        app::Redraw,
        ui::{
            BoardZoom, BoxedCommand, GuiCommand, KeyPress, KeysAppExt, Layout, Navigated,
            ShowWholeBoard,
        },
    },
    profile::{Quality, Settings, View},
};

/// How far a key turns the camera, in heights of the window, as a drag is measured.
const TURN: f32 = 0.04;
const TILT_SECONDS: f32 = 0.6;

/// How far the camera has come from the 2D view to the 3D one.
#[derive(Clone, Copy)]
pub struct Tilt {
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewCommand {
    SwitchView,
    SwitchNumbers,
    SwitchPatterns,
    Turn(Vec2),
    Zoom(f32),
    ResetCamera,
}

impl GuiCommand for ViewCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    let layout = app.world().resource::<Layout>();
    let projection = BoardProjection::new(default(), default(), layout, &default());
    app.insert_resource(projection).init_resource::<Orbit>().add_keys(None, keys);
    app.add_observer(show_whole_board).add_observer(forget_flat_zoom);
}

fn show_whole_board(_: On<ShowWholeBoard>, mut orbit: ResMut<Orbit>) {
    *orbit = Orbit::default();
}

/// It was for the position on show, and the next may lie elsewhere on the board.
fn forget_flat_zoom(_: On<Navigated>, mut orbit: ResMut<Orbit>) {
    orbit.flat = Zoom::WHOLE;
}

fn handle(In(command): In<ViewCommand>, mut settings: ResMut<Settings>, mut orbit: ResMut<Orbit>) {
    match command {
        ViewCommand::SwitchView => settings.view = settings.view.other(),
        ViewCommand::SwitchNumbers => settings.move_numbers = !settings.move_numbers,
        ViewCommand::SwitchPatterns => settings.patterns = !settings.patterns,
        ViewCommand::Turn(drag) => orbit.turn(drag),
        ViewCommand::Zoom(steps) => orbit.zoom(steps),
        ViewCommand::ResetCamera => *orbit = Orbit::default(),
    }
}

fn keys(In(press): In<KeyPress>) -> Option<BoxedCommand> {
    let turn = |way: Vec2| press.repeating(ViewCommand::Turn(way * TURN));
    match (press.plain_sign(), &press.key) {
        (Some('v'), _) => press.once(ViewCommand::SwitchView),
        (Some('n'), _) => press.once(ViewCommand::SwitchNumbers),
        (Some('p'), _) => press.once(ViewCommand::SwitchPatterns),
        (Some('r'), _) => press.once(ViewCommand::ResetCamera),
        (Some('+' | '='), _) => press.repeating(ViewCommand::Zoom(1.0)),
        (Some('-'), _) => press.repeating(ViewCommand::Zoom(-1.0)),
        _ if !press.is_plain() || !press.is_shifted => None,
        (_, Key::ArrowLeft) => turn(Vec2::NEG_X),
        (_, Key::ArrowRight) => turn(Vec2::X),
        (_, Key::ArrowUp) => turn(Vec2::Y),
        (_, Key::ArrowDown) => turn(Vec2::NEG_Y),
        _ => None,
    }
}

/// What the projection depends on.
#[derive(SystemParam)]
pub struct Framing<'w, 's> {
    displayed: Res<'w, DisplayedBoard>,
    boards: Query<'w, 's, &'static Board>,
    layout: Res<'w, Layout>,
    settings: Res<'w, Settings>,
    orbit: Res<'w, Orbit>,
    style: Res<'w, BoardStyle>,
}

pub fn follow_board(
    framing: Framing,
    mut projection: ResMut<BoardProjection>,
    mut zoom: ResMut<BoardZoom>,
    mut redraw: ResMut<Redraw>,
    mut tilt: Local<Option<Tilt>>,
) {
    let Framing { displayed, boards, layout, settings, orbit, style } = framing;
    let board = displayed.game.and_then(|game| boards.get(game).ok());
    let size = board.map_or(projection.size(), |board| board.rules().size);
    let goal = Tilt::at_rest(settings.view);
    let tilt = tilt.get_or_insert(goal);
    if tilt.towards != goal.towards {
        let jumps = style.quality == Quality::Low || settings.reduced_motion;
        *tilt = Tilt { from: if jumps { goal.from } else { tilt.now() }, ..goal };
    }
    let now = tilt.now();
    let wanted = BoardProjection::tilted(textures::fade(0.0, 1.0, now), size, &layout, &orbit);
    if size != projection.size() || wanted.view() != projection.view() || now != goal.from {
        redraw.request();
    }
    projection.set_if_neq(wanted);
    zoom.is_zoomed = orbit.is_zoomed(settings.view);
}
