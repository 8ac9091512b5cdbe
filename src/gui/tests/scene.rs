//! The whole game, set up by hand. Its screens are drawn by egui's test harness.

use std::any::Any;

use bevy::{ecs::component::Mutable, prelude::*};
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{Ui, accesskit::Role, vec2},
};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};
use tempfile::TempDir;
use tengen_tournament::Tournament;

use crate::{
    gui::{
        headless_app,
        session::{Client, Connection, Network},
        tournament::follow_shown,
        ui::{BoxedCommand, GuiCommand, Layout, Navigation, PendingCommands, Screen, theme},
    },
    protocol::{
        GameId, HostMessage, LobbyPage, LogPage, Participant, PlayerInfo, Terms, TournamentId,
    },
};

pub const DESKTOP: Vec2 = Vec2::new(1440.0, 900.0);
pub const PHONE: Vec2 = Vec2::new(360.0, 640.0);
const SIZE: Vec2 = Vec2::new(1100.0, 900.0);

pub struct Scene {
    pub app: App,
    has_fonts: bool,
    _folder: TempDir,
}

impl Scene {
    pub fn on(screen: Screen) -> Scene {
        let folder = tempfile::tempdir().unwrap();
        let mut app = headless_app(&[
            "tengen",
            "--lang",
            "en",
            "--data-dir",
            folder.path().to_str().unwrap(),
        ])
        .unwrap();
        app.world_mut().spawn(EguiContext::default());
        app.insert_resource(Layout::of(SIZE, 1.0));
        app.insert_resource(State::new(screen));
        let mut scene = Scene { app, has_fonts: false, _folder: folder };
        if screen != Screen::Menu {
            scene.get_mut::<Navigation>().open(screen);
        }
        scene
    }

    /// We are Ann, in a lobby with Bo, and with Cy who is playing.
    pub fn online(screen: Screen) -> Scene {
        let mut scene = Scene::on(Screen::Lobby);
        scene.get_mut::<Navigation>().open(screen);
        scene.app.insert_resource(State::new(screen));
        scene.get_mut::<Connection>().network = Network::Joined;
        let playing = Some((GameId(9), Participant::Named("Di".into())));
        let players = [("Ann", None), ("Bo", None), ("Cy", playing)];
        let players = players.map(|(name, playing)| PlayerInfo {
            name: name.into(),
            ratings: vec![],
            playing,
        });
        let welcome = HostMessage::Welcome {
            version: 1,
            you: "Ann".into(),
            title: "Club".into(),
            has_game: false,
        };
        scene
            .hear(welcome)
            .hear(HostMessage::Lobby(LobbyPage { players: players.into(), ..default() }))
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn get_mut<R: Resource<Mutability = Mutable>>(&mut self) -> &mut R {
        self.app.world_mut().resource_mut::<R>().into_inner()
    }

    /// Changes the picture of the host, and tells no feature.
    pub fn hear(mut self, message: HostMessage) -> Scene {
        let world = self.app.world_mut();
        world
            .resource_scope(|world, mut client: Mut<Client>| client.handle_message(world, message));
        self
    }

    /// Follows the tournament on show, and hears its whole log, a page at a time.
    pub fn hear_log(mut self, id: TournamentId, terms: Terms, tournament: &Tournament) -> Scene {
        self.app.world_mut().run_system_cached(follow_shown).unwrap();
        let mut from = 0;
        while from < tournament.log().len() {
            let page = LogPage::of(id, terms, tournament, from);
            from += page.facts.len();
            self = self.hear(HostMessage::TournamentLog(page));
        }
        self
    }

    pub fn run(&mut self, command: impl GuiCommand) {
        self.run_boxed(Box::new(command));
    }

    pub fn run_boxed(&mut self, command: BoxedCommand) {
        command.queue(&mut self.app.world_mut().commands());
        self.app.world_mut().flush();
    }

    /// Runs the commands that the screens have sent.
    pub fn run_pending(&mut self) {
        for command in std::mem::take(&mut self.get_mut::<PendingCommands>().0) {
            self.run_boxed(command);
        }
    }

    pub fn open(self) -> Harness<'static, Scene> {
        let builder = Harness::builder().with_size(SIZE.to_array()).with_step_dt(0.02);
        let mut harness = builder.build_ui_state(Scene::draw, self);
        harness.run_steps(4);
        harness
    }

    fn draw(ui: &mut Ui, scene: &mut Scene) {
        // Fonts take effect in the frame after they are set.
        if !std::mem::replace(&mut scene.has_fonts, true) {
            return theme::apply(ui.ctx());
        }
        let world = scene.app.world_mut();
        *world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut() = ui.ctx().clone();
        world.run_schedule(EguiPrimaryContextPass);
    }
}

/// Opens the scene in a window of this size.
pub fn open(mut scene: Scene, size: Vec2) -> Harness<'static, Scene> {
    scene.app.insert_resource(Layout::of(size, 1.0));
    let mut harness = scene.open();
    harness.set_size(vec2(size.x, size.y));
    harness.run_steps(4);
    harness
}

pub fn downcast<C: GuiCommand>(command: BoxedCommand) -> C {
    let command: Box<dyn Any> = command;
    *command.downcast().expect("a command of another type was sent")
}

/// The commands since the last call, which must all be of one type.
pub fn sent<C: GuiCommand>(harness: &mut Harness<Scene>) -> Vec<C> {
    harness.run_steps(3);
    harness.state_mut().get_mut::<PendingCommands>().0.drain(..).map(downcast).collect()
}

pub fn press(harness: &mut Harness<Scene>, label: &str) {
    // Panels find their heights a frame late.
    harness.run_steps(3);
    let is_group = |node: &egui_kittest::Node| node.accesskit_node().role() == Role::Group;
    let named: Vec<_> = harness.get_all_by_label(label).filter(|node| !is_group(node)).collect();
    assert_eq!(named.len(), 1, "{label}");
    named[0].scroll_to_me();
    harness.run_steps(3);
    harness.get_all_by_label(label).find(|node| !is_group(node)).unwrap().click();
    harness.run();
}

/// Presses a control, and runs the commands that it sends.
pub fn obey(harness: &mut Harness<Scene>, label: &str) {
    press(harness, label);
    harness.state_mut().run_pending();
    harness.run_steps(3);
}

pub fn click<C: GuiCommand>(harness: &mut Harness<Scene>, label: &str) -> Vec<C> {
    press(harness, label);
    sent(harness)
}
