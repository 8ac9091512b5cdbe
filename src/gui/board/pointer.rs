//! The mouse and fingers on the board. Clicks on the sidebar belong to egui.

use bevy::{
    ecs::system::SystemParam,
    input::{ButtonState, mouse::MouseScrollUnit, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};
use tengen_rules::Point;

use super::{
    displayed::DisplayedBoard,
    move_input::{BoardCommand, InputDevice},
    orbit::Orbit,
    projection::BoardProjection,
};
use crate::{
    gui::{
        app::GuiSystems,
        ui::{Layout, Navigation, PendingCommands, is_commanding},
    },
    profile::View,
};

/// A press that strays further than this, in logical pixels, is a drag.
const CLICK_SLACK: f32 = 6.0;
const TAP_SLACK: f32 = 16.0;
/// A browser reports one notch of a wheel as about 100 logical pixels.
const PIXELS_IN_A_WHEEL_STEP: f32 = if cfg!(web) { 100.0 } else { 50.0 };

#[derive(Resource, Default)]
pub struct Pointer {
    position: Option<Vec2>,
    press: Option<Press>,
    /// Those on the board, by id.
    fingers: Vec<(u64, Vec2)>,
}

struct Press {
    at: Vec2,
    button: MouseButton,
    is_drag: bool,
}

#[derive(Debug, PartialEq)]
enum Gesture {
    Tap(Point),
    Drag(Vec2),
    /// The middle of two fingers has moved, and their distance has grown by this factor.
    Pinch {
        from: Vec2,
        to: Vec2,
        factor: f32,
    },
}

impl Pointer {
    /// The point that a click would take.
    pub fn point(&self, projection: &BoardProjection) -> Option<Point> {
        let is_orbiting = projection.view() == View::ThreeD && self.is_dragging();
        projection.pick(self.position.filter(|_| !is_orbiting)?)
    }

    fn is_over_board(&self, layout: &Layout) -> bool {
        self.position.is_some_and(|at| layout.is_on_board(at))
    }

    pub fn is_dragging(&self) -> bool {
        self.press.as_ref().is_some_and(|press| press.is_drag)
    }

    /// Returns how far the pointer was dragged.
    fn move_to(&mut self, position: Vec2) -> Option<Vec2> {
        let from = self.position.replace(position)?;
        let press = self.press.as_mut()?;
        let slack = if self.fingers.is_empty() { CLICK_SLACK } else { TAP_SLACK };
        press.is_drag |= position.distance(press.at) > slack;
        press.is_drag.then_some(position - from)
    }

    fn press(&mut self, button: MouseButton, layout: &Layout) {
        let on_board = self.position.filter(|&position| layout.is_on_board(position));
        self.press = on_board.map(|at| Press { at, button, is_drag: false });
    }

    /// A click starts and ends on one point, so sliding off it cancels a slip of the finger.
    fn release(&mut self, projection: &BoardProjection) -> Option<Point> {
        let point = self.point(projection);
        let press = self.press.take().filter(|press| press.button == MouseButton::Left)?;
        projection.pick(press.at).filter(|&pressed| !press.is_drag || Some(pressed) == point)
    }

    /// One finger taps or drags, and two pinch. Once it has dragged or pinched, it taps nothing.
    fn touch(
        &mut self,
        touch: &TouchInput,
        projection: &BoardProjection,
        layout: &Layout,
    ) -> Option<Gesture> {
        let finger = self.fingers.iter().position(|finger| finger.0 == touch.id);
        match (touch.phase, finger) {
            (TouchPhase::Started, _) if layout.is_on_board(touch.position) => {
                self.fingers.retain(|finger| finger.0 != touch.id);
                self.fingers.push((touch.id, touch.position));
                self.position = (self.fingers.len() == 1).then_some(touch.position);
                self.press(MouseButton::Left, layout);
                None
            }
            (TouchPhase::Moved, Some(finger)) => {
                let from = std::mem::replace(&mut self.fingers[finger].1, touch.position);
                let Some(&(_, other)) = self.fingers.iter().find(|other| other.0 != touch.id)
                else {
                    return self.move_to(touch.position).map(Gesture::Drag);
                };
                let ends = [from, touch.position];
                let [before, after] = ends.map(|at| at.distance(other).max(TAP_SLACK));
                let [from, to] = ends.map(|at| at.midpoint(other));
                Some(Gesture::Pinch { from, to, factor: after / before })
            }
            (phase @ (TouchPhase::Ended | TouchPhase::Canceled), Some(finger)) => {
                self.move_to(touch.position);
                self.fingers.remove(finger);
                let is_tap = phase == TouchPhase::Ended && !self.is_dragging();
                let point = self.release(projection).filter(|_| is_tap);
                self.position = None;
                point.map(Gesture::Tap)
            }
            _ => None,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>();
    app.add_systems(PreUpdate, read_pointer.in_set(GuiSystems::Input));
}

/// What decides the meaning of a gesture.
#[derive(SystemParam)]
struct GestureContext<'w> {
    projection: Res<'w, BoardProjection>,
    layout: Res<'w, Layout>,
    navigation: Res<'w, Navigation>,
    displayed: Res<'w, DisplayedBoard>,
    held: Res<'w, ButtonInput<KeyCode>>,
}

/// Events are taken in their order, because a slow frame can hold a whole click and a move after it.
fn read_pointer(
    mut events: MessageReader<WindowEvent>,
    mut pointer: ResMut<Pointer>,
    context: GestureContext,
    mut orbit: ResMut<Orbit>,
    mut pending: ResMut<PendingCommands>,
    mut wheeled: Local<f32>,
) {
    let GestureContext { projection, layout, navigation, displayed, held } = context;
    let is_free = !navigation.has_dialog();
    let can_orbit = projection.view() == View::ThreeD && is_free;
    let wheel_walks = displayed.mode.wheel_steps && !is_commanding(&held);
    let pinch = |orbit: &mut Orbit, from: Vec2, to: Vec2, factor: f32| {
        orbit.pinch(projection.view(), projection.offset(from), projection.offset(to), factor);
    };
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                if let Some(drag) = pointer.move_to(moved.position).filter(|_| can_orbit) {
                    orbit.turn(drag / layout.board.height().max(1.0));
                }
            }
            WindowEvent::CursorLeft(_) => pointer.position = None,
            WindowEvent::MouseButtonInput(_) if !is_free => pointer.press = None,
            WindowEvent::MouseButtonInput(input) if input.state == ButtonState::Pressed => {
                pointer.press(input.button, &layout);
            }
            WindowEvent::MouseButtonInput(_) => {
                if let Some(point) = pointer.release(&projection) {
                    pending.send(BoardCommand::Choose(point, InputDevice::Mouse));
                }
            }
            WindowEvent::MouseWheel(wheel) if is_free && pointer.is_over_board(&layout) => {
                let steps = match wheel.unit {
                    MouseScrollUnit::Line => wheel.y,
                    MouseScrollUnit::Pixel => {
                        wheel.y / PIXELS_IN_A_WHEEL_STEP / layout.wheel_scale()
                    }
                };
                if wheel_walks {
                    *wheeled -= steps;
                } else if can_orbit {
                    orbit.zoom(steps);
                }
            }
            WindowEvent::TouchInput(touch) => match pointer.touch(touch, &projection, &layout) {
                Some(Gesture::Tap(point)) if is_free => {
                    pending.send(BoardCommand::Choose(point, InputDevice::Touch));
                }
                Some(Gesture::Drag(drag)) if can_orbit => {
                    orbit.turn(drag / layout.board.height().max(1.0))
                }
                Some(Gesture::Drag(drag)) if is_free => {
                    pinch(&mut orbit, touch.position - drag, touch.position, 1.0);
                }
                Some(Gesture::Pinch { from, to, factor }) if is_free => {
                    pinch(&mut orbit, from, to, factor);
                }
                _ => {}
            },
            _ => {}
        }
    }
    if wheeled.abs() >= 1.0 {
        pending.send(BoardCommand::Wheel(*wheeled as isize));
        *wheeled = wheeled.fract();
    }
}

#[cfg(test)]
mod tests {
    use tengen_rules::Size;

    use super::*;

    /// Presses at the first position, moves through the rest and lets go. Offsets are from h8.
    fn gesture(view: View, path: &[Vec2]) -> Option<Point> {
        let layout = Layout::of(Vec2::new(1200.0, 800.0), 1.0);
        let projection = BoardProjection::new(view, Size::default(), &layout, &Orbit::default());
        let mut pointer = Pointer::default();
        for (step, offset) in path.iter().enumerate() {
            pointer.move_to(projection.project(Vec3::ZERO) + *offset);
            if step == 0 {
                pointer.press(MouseButton::Left, &layout);
            }
        }
        pointer.release(&projection)
    }

    #[test]
    fn a_click_takes_the_nearest_point() {
        for view in [View::TwoD, View::ThreeD] {
            assert_eq!(gesture(view, &[Vec2::splat(9.0), Vec2::splat(11.0)]), "h8".parse().ok());
        }
    }

    #[test]
    fn a_drag_or_a_click_from_the_column_places_no_stone() {
        assert_eq!(gesture(View::ThreeD, &[Vec2::ZERO, Vec2::splat(40.0), Vec2::ZERO]), None);
        assert_eq!(gesture(View::TwoD, &[Vec2::ZERO, Vec2::splat(60.0)]), None);
        assert_eq!(gesture(View::TwoD, &[Vec2::new(600.0, 0.0), Vec2::ZERO]), None);
    }

    /// Each touch is so far to the right of h8.
    fn gestures(view: View, touches: &[(u64, TouchPhase, f32)]) -> Vec<Gesture> {
        let layout = Layout::of(Vec2::new(1200.0, 800.0), 1.0);
        let projection = BoardProjection::new(view, Size::default(), &layout, &Orbit::default());
        let mut pointer = Pointer::default();
        let touches = touches.iter().map(|&(id, phase, offset)| {
            let position = projection.project(Vec3::ZERO) + Vec2::X * offset;
            TouchInput { phase, position, window: Entity::PLACEHOLDER, force: None, id }
        });
        touches.filter_map(|touch| pointer.touch(&touch, &projection, &layout)).collect()
    }

    #[test]
    fn one_finger_taps_or_drags_and_two_pinch_and_place_nothing() {
        use TouchPhase::*;
        for view in [View::TwoD, View::ThreeD] {
            assert_eq!(
                gestures(view, &[(1, Started, 0.0), (1, Moved, 9.0), (1, Ended, 9.0)]),
                [Gesture::Tap("h8".parse().unwrap())]
            );
            assert_eq!(gestures(view, &[(1, Started, 0.0), (1, Canceled, 0.0)]), []);
            assert_eq!(gestures(view, &[(1, Started, 0.0), (1, Ended, 64.0)]), []);
            let and_back = [(1, Started, 0.0), (1, Moved, 64.0), (1, Moved, 0.0), (1, Ended, 0.0)];
            assert!(matches!(gestures(view, &and_back)[..], [Gesture::Drag(_), Gesture::Drag(_)]));
            let pinch = [
                (1, Started, 0.0),
                (2, Started, 32.0),
                (2, Moved, 96.0),
                (2, Ended, 96.0),
                (1, Moved, 2.0),
                (1, Ended, 2.0),
            ];
            assert!(matches!(
                gestures(view, &pinch)[..],
                [Gesture::Pinch { factor: 2.9..3.1, .. }]
            ));
        }
    }
}
