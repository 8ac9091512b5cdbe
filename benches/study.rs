//! The main thread's work in a frame of the study board, with a huge tree open and the engine
//! running. The whole game runs, up to the triangles that it would hand to the graphics card.

use std::{
    error::Error,
    fs,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use bevy::{
    a11y::AccessibilityRequested,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
    },
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};
use bevy_egui::{EguiOutput, egui::accesskit};
use tengen::gui::{BoardProjection, headless_app};
use tengen_records::{Format, NodeId, Notes, Record, Tree, save};
use tengen_rules::{Color, Move, Point};

const SIZES: [usize; 2] = [200_000, 2_000_000];
const ROUNDS: usize = 30;
const FRAME: Duration = Duration::from_millis(16);
const PATIENCE: Duration = Duration::from_secs(60);
const OPENING: [&str; 4] = ["h8", "i9", "j6", "g9"];

type Failure = Box<dyn Error>;

/// Returns the last of the moves, which alternate from Black.
fn add_opening(tree: &mut Tree) -> Result<NodeId, Failure> {
    let mut node = tree.root();
    for (index, name) in OPENING.into_iter().enumerate() {
        node = tree.add(node, Some((Color::BOTH[index % 2], name.parse()?)));
    }
    Ok(node)
}

/// Like a solved opening: 33 fifth moves, up to four moves at each later turn, a label on every
/// node and a comment on one in twenty. It keeps clear of the edges, where the edits are made.
fn library(nodes: usize) -> Result<Record, Failure> {
    let mut record = Record::default();
    let fourth = add_opening(&mut record.tree)?;
    record.tree.set_notes(fourth, Notes { start: true, ..Notes::default() });
    let centre = record.size.centre();
    let is_free = |point: &Point| !OPENING.contains(&point.to_string().as_str());
    let inner = record.size.points().filter(|point| point.distance(centre) <= 5);
    let mut free: Vec<Point> = inner.filter(is_free).collect();
    let mut grower = Grower { tree: &mut record.tree, random: fastrand::Rng::with_seed(1) };
    grower.grow(fourth, Color::Black, nodes - OPENING.len(), 33, &mut free);
    Ok(record)
}

struct Grower<'a> {
    tree: &'a mut Tree,
    random: fastrand::Rng,
}

impl Grower<'_> {
    /// Shares so many nodes among so many children.
    fn grow(
        &mut self,
        top: NodeId,
        color: Color,
        nodes: usize,
        ways: usize,
        free: &mut Vec<Point>,
    ) {
        let ways = ways.min(nodes);
        self.random.shuffle(free);
        let points: Vec<Point> = free[..ways].to_vec();
        for (index, point) in points.into_iter().enumerate() {
            let child = self.tree.add(top, Some((color, point.into())));
            let label = format!("W{}", self.random.u8(..60));
            let comment = if self.random.u8(..20) == 0 { "Black wins by threats." } else { "" };
            self.tree
                .set_notes(child, Notes { label, comment: comment.into(), ..Notes::default() });
            free.retain(|&other| other != point);
            let further = self.random.usize(1..=4);
            self.grow(child, color.opponent(), (nodes + index) / ways - 1, further, free);
            free.push(point);
        }
    }
}

/// One line, nearly all of passes, which opens at its end.
fn deep_line(nodes: usize) -> Result<Record, Failure> {
    let mut record = Record::default();
    let tree = &mut record.tree;
    let mut node = add_opening(tree)?;
    for index in OPENING.len()..nodes - 2 {
        node = tree.add(node, Some((Color::BOTH[index % 2], Move::Pass)));
    }
    for (color, name) in Color::BOTH.into_iter().zip(["f6", "k10"]) {
        node = tree.add(node, Some((color, name.parse()?)));
    }
    tree.set_notes(node, Notes { start: true, ..Notes::default() });
    Ok(record)
}

/// How long this thread has been ready to run, but kept waiting for a core. Only Linux tells.
fn time_kept_waiting() -> Duration {
    let figures = fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    Duration::from_nanos(figures.split(' ').nth(1).and_then(|it| it.parse().ok()).unwrap_or(0))
}

struct Game {
    app: App,
    window: Entity,
    /// The work in each frame since the last report.
    frames: Vec<Duration>,
}

impl Game {
    fn open(folder: &Path, file: &Path) -> Result<Game, Failure> {
        let [folder, file] = [folder, file].map(Path::to_string_lossy);
        let arguments =
            ["tengen", "--lang", "en", "--window", "1440x900", "--data-dir", &*folder, &*file];
        let mut app = headless_app(&arguments).map_err(|why| format!("{why:?}"))?;
        let mut windows = app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>();
        let window = windows.single(app.world())?;
        Ok(Game { app, window, frames: Vec::new() })
    }

    fn run(&mut self, frames: usize) {
        for _ in 0..frames {
            let started = Instant::now();
            let waited = time_kept_waiting();
            self.app.update();
            let waited = time_kept_waiting().saturating_sub(waited);
            self.frames.push(started.elapsed().saturating_sub(waited));
            thread::sleep(FRAME.saturating_sub(started.elapsed()));
        }
    }

    /// Runs until a text on screen holds these words. Those frames are not counted, as describing
    /// the screen is work that only a screen reader asks for.
    fn wait_for(&mut self, words: &str) -> Result<(), Failure> {
        self.app.world().resource::<AccessibilityRequested>().set(true);
        let started = Instant::now();
        while !self.shows(words) {
            if started.elapsed() > PATIENCE {
                return Err(format!("the window never showed {words:?}").into());
            }
            self.run(1);
        }
        self.app.world().resource::<AccessibilityRequested>().set(false);
        self.run(2);
        self.frames.clear();
        Ok(())
    }

    fn shows(&mut self, words: &str) -> bool {
        let says = |node: &accesskit::Node| {
            node.label().or(node.value()).is_some_and(|it| it.contains(words))
        };
        let mut outputs = self.app.world_mut().query::<&EguiOutput>();
        outputs
            .iter(self.app.world())
            .filter_map(|output| output.platform_output.accesskit_update.as_ref())
            .any(|update| update.nodes.iter().any(|(_, node)| says(node)))
    }

    /// As winit does, both alone and among the window's events.
    fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.app.world_mut().write_message(message.clone());
        self.app.world_mut().write_message::<WindowEvent>(message.into());
    }

    /// All are pressed in turn, and then let go.
    fn press(&mut self, keys: &[Key]) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            for key in keys {
                let key_code = match key {
                    Key::Control => KeyCode::ControlLeft,
                    _ => KeyCode::Unidentified(NativeKeyCode::Unidentified),
                };
                self.send(KeyboardInput {
                    key_code,
                    logical_key: key.clone(),
                    state,
                    text: None,
                    repeat: false,
                    window: self.window,
                });
            }
            self.run(2);
        }
    }

    fn click(&mut self, point: Point) {
        let projection = self.app.world().resource::<BoardProjection>();
        let position = projection.project(projection.locate(point));
        let window = self.window;
        self.send(CursorMoved { window, position, delta: None });
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { button: MouseButton::Left, state, window });
        }
        self.run(4);
    }

    fn report(&mut self, name: &str) {
        self.frames.sort();
        let count = self.frames.len();
        let [median, high, worst] = [count / 2, count * 99 / 100, count - 1]
            .map(|place| self.frames[place].as_secs_f64() * 1e3);
        println!(
            "{name:<36} median {median:.2} ms, 99th percentile {high:.2} ms, worst {worst:.2} ms, \
             over {count} frames"
        );
    }
}

fn measure(name: &str, record: Record) -> Result<(), Failure> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("library.lib");
    save(&file, Format::Lib, &[record], encoding_rs::WINDOWS_1252)
        .map_err(|error| format!("{error:?}"))?;
    let mut game = Game::open(&folder.path().join("data"), &file)?;
    game.wait_for("Next fork")?;
    game.press(&[Key::Space]);
    game.wait_for("Depth ")?;

    for _ in 0..ROUNDS {
        for key in [Key::ArrowRight, Key::ArrowDown, Key::ArrowRight, Key::ArrowRight] {
            game.press(&[key]);
        }
        game.press(&[Key::Control, Key::ArrowRight]);
        for key in [Key::ArrowLeft, Key::ArrowLeft, Key::Home] {
            game.press(&[key]);
        }
        // In the tree, this leads back to the 33 fifth moves.
        game.press(&[Key::Control, Key::ArrowRight]);
    }
    game.report(&format!("{name}, stepping"));
    game.wait_for("Depth ")?;

    // The first edit, which starts the journal, is among these.
    for round in 0..ROUNDS as i32 {
        for row in [0, 14] {
            game.click(Point::new(round % 15, row).ok_or("the point is off the board")?);
        }
        game.press(&[Key::Delete]);
        game.press(&[Key::Control, Key::Character("z".into())]);
        game.press(&[Key::ArrowLeft]);
        game.press(&[Key::ArrowLeft]);
    }
    game.report(&format!("{name}, editing"));
    // The figures count only if the edits were made, and the engine is still at work.
    game.wait_for("• ")?;
    game.wait_for("Depth ")
}

/// Each size runs in a process of its own, so that no engine of an earlier one takes a core.
fn main() -> Result<(), Failure> {
    let asked: Vec<String> = std::env::args().skip_while(|it| it != "--measure").skip(1).collect();
    if let [shape, nodes] = &asked[..] {
        let build = if shape == "tree" { library } else { deep_line };
        return measure(&format!("{shape} of {nodes} nodes"), build(nodes.parse()?)?);
    }
    for shape in ["tree", "line"] {
        for nodes in SIZES {
            let mut child = std::process::Command::new(std::env::current_exe()?);
            if !child.args(["--measure", shape, &nodes.to_string()]).status()?.success() {
                return Err(format!("the {shape} of {nodes} nodes could not be measured").into());
            }
        }
    }
    Ok(())
}
