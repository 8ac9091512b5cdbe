//! The whole game with nothing drawn, used through its input and seen as a screen reader sees it.

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};
use bevy_egui::{
    EguiOutput,
    egui::accesskit::{self, Node, NodeId},
};
use tempfile::TempDir;
use tengen::gui::{self, BoardProjection, Screen};

use crate::{namespace::cut_off, until};

pub struct HeadlessGame {
    pub app: App,
    pub window: Entity,
    pub folder: TempDir,
}

impl HeadlessGame {
    pub fn start(flags: &str) -> HeadlessGame {
        HeadlessGame::start_nameless(&format!("--name Ann {flags}"))
    }

    /// As a new player does.
    pub fn start_nameless(flags: &str) -> HeadlessGame {
        HeadlessGame::start_in(tempfile::tempdir().unwrap(), flags)
    }

    /// Ends the game unasked, and starts it on the same data folder.
    pub fn restart(self, flags: &str) -> HeadlessGame {
        drop(self.app);
        HeadlessGame::start_in(self.folder, flags)
    }

    fn start_in(folder: TempDir, flags: &str) -> HeadlessGame {
        let fixed =
            ["tengen", "--window", "800x600", "--data-dir", folder.path().to_str().unwrap()];
        let mut app =
            gui::headless_app(&fixed.into_iter().chain(flags.split(' ')).collect::<Vec<_>>())
                .unwrap();
        app.world().resource::<AccessibilityRequested>().set(true);
        let window = app
            .world_mut()
            .query_filtered::<Entity, With<PrimaryWindow>>()
            .single(app.world())
            .unwrap();
        let mut game = HeadlessGame { app, window, folder };
        game.step(5);
        game
    }

    pub fn step(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.app.update());
    }

    pub fn screen(&self) -> Screen {
        *self.app.world().resource::<State<Screen>>().get()
    }

    pub fn nodes(&mut self) -> Vec<(NodeId, Node)> {
        let world = self.app.world_mut();
        let output = world.query::<&EguiOutput>().single(world).unwrap();
        let mut nodes = output.platform_output.accesskit_update.as_ref().unwrap().nodes.clone();
        nodes.sort_by_key(|(_, node)| node.bounds().map(|it| (it.y0 as i32, it.x0 as i32)));
        nodes
    }

    /// As winit does, both alone and among the window's events.
    pub fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.app.world_mut().write_message(message.clone());
        self.app.world_mut().write_message::<WindowEvent>(message.into());
    }

    pub fn click(&mut self, position: Vec2) {
        let window = self.window;
        self.send(CursorMoved { window, position, delta: None });
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { button: MouseButton::Left, state, window });
        }
        self.step(2);
    }

    pub fn tap(&mut self, position: Vec2) {
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            self.send(TouchInput { phase, position, window: self.window, force: None, id: 1 });
        }
        self.step(2);
    }

    /// All are pressed in turn, and then let go.
    pub fn chord(&mut self, keys: &[Key]) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            for key in keys {
                let key_code = match key {
                    Key::Shift => KeyCode::ShiftLeft,
                    Key::Control => KeyCode::ControlLeft,
                    _ => KeyCode::Unidentified(NativeKeyCode::Unidentified),
                };
                let (logical_key, window) = (key.clone(), self.window);
                self.send(KeyboardInput {
                    key_code,
                    logical_key,
                    state,
                    text: None,
                    repeat: false,
                    window,
                });
            }
            self.step(1);
        }
    }

    pub fn write(&mut self, text: &str) {
        text.chars().for_each(|c| self.chord(&[Key::Character(c.to_string().into())]));
    }

    /// Types into the field that has the keyboard, and presses Enter.
    pub fn enter(&mut self, text: &str) {
        self.step(3);
        for letter in text.chars().map(String::from) {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                self.send(KeyboardInput {
                    key_code: KeyCode::Unidentified(NativeKeyCode::Unidentified),
                    logical_key: Key::Character(letter.as_str().into()),
                    state,
                    text: Some(letter.as_str().into()),
                    repeat: false,
                    window: self.window,
                });
            }
            self.step(1);
        }
        self.chord(&[Key::Enter]);
    }

    #[track_caller]
    pub fn wait_for(&mut self, screen: Screen) {
        until(&format!("{screen:?} shows"), || {
            self.step(1);
            (self.screen() == screen).then_some(())
        });
    }

    /// Waits for a node whose name or value holds these words.
    #[track_caller]
    pub fn find(&mut self, words: &str) -> (NodeId, Node) {
        until(words, || {
            self.step(1);
            let says =
                |node: &Node| node.label().or(node.value()).is_some_and(|it| it.contains(words));
            // A sentence may mention a button, so a name that is just these words comes first.
            let found = self.nodes().into_iter().filter(|it| says(&it.1));
            found.min_by_key(|it| it.1.label() != Some(words))
        })
    }

    /// As a screen reader does.
    #[track_caller]
    pub fn ask(&mut self, action: accesskit::Action, name: &str) {
        let (target_node, target_tree) = (self.find(name).0, accesskit::TreeId::ROOT);
        self.app.world_mut().write_message(ActionRequest(accesskit::ActionRequest {
            action,
            target_tree,
            target_node,
            data: None,
        }));
        self.step(3);
    }
}

#[test]
#[ignore = "needs a network namespace"]
fn in_a_namespace_a_game_is_played_by_keys_and_by_taps_and_told_to_a_screen_reader() {
    cut_off("true", || {
        let mut game = HeadlessGame::start("--lang en --local --rule renju");
        game.find("Black: no stones");
        game.write("h8");
        game.find("h8 · Press Enter to play it.");
        game.chord(&[Key::Enter]);
        assert_eq!(game.find("Move 1: Black, h8").1.live(), Some(accesskit::Live::Polite));

        let projection = game.app.world().resource::<BoardProjection>();
        let [slip, meant] =
            ["c3", "i9"].map(|name| projection.project(projection.locate(name.parse().unwrap())));
        game.tap(slip);
        game.tap(meant);
        game.find("Tap i9 again");
        game.tap(meant);
        game.find("Black: h8. White: i9.");

        game.ask(accesskit::Action::Click, "Undo");
        game.find("Black: h8. White: no stones.");
        game.ask(accesskit::Action::Focus, "Resign");
        game.chord(&[Key::Enter]);
        game.find("Resign?");
        [Key::Tab, Key::Tab, Key::Enter].into_iter().for_each(|key| game.chord(&[key]));
        game.find("Black wins");
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn in_a_namespace_the_focus_scrolls_into_view_and_an_input_method_types_into_a_field() {
    cut_off("true", || {
        let mut game = HeadlessGame::start("--lang en");
        game.ask(accesskit::Action::Click, "Settings");
        let top = |game: &mut HeadlessGame| game.find("Keyboard shortcuts").1.bounds().unwrap().y0;
        assert!(top(&mut game) > 600.0);
        game.ask(accesskit::Action::Focus, "Keyboard shortcuts");
        assert!(top(&mut game) < 560.0);
        game.chord(&[Key::Escape]);

        game.ask(accesskit::Action::Click, "Join a game");
        game.ask(accesskit::Action::Focus, "Ann");
        let window = game.window;
        game.send(Ime::Preedit { window, value: "れん".into(), cursor: Some((6, 6)) });
        game.find("れん");
        game.send(Ime::Commit { window, value: "連".into() });
        assert_eq!(game.find("連").1.value().unwrap().replace("Ann", ""), "連");
    });
}
