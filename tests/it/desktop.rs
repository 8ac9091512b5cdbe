//! A desktop under Xvfb: it takes real clicks, and shows its pixels.

use std::{
    collections::BTreeSet,
    fs,
    process::Command,
    sync::atomic::{AtomicU32, Ordering},
    thread,
    time::Duration,
};

use bevy::math::{Vec2, Vec3};
use rusqlite::{Connection, OpenFlags};
use tempfile::TempDir;
use tengen::{
    game::replay,
    gui::{Arrangement, BoardProjection, Layout, Orbit},
    profile::View,
    protocol::Fact,
};
use tengen_rules::{Game, Point, RequiredAction, Seat, Size, Step};

use crate::{programs::Running, until};

pub const WIDTH: usize = 800;
pub const HEIGHT: usize = 600;
/// The colour of the main button on a screen.
const ACCENT: [u8; 3] = [0xF2, 0xA9, 0x3B];

pub struct Desktop {
    _server: Running,
    display: String,
    pub folder: TempDir,
}

pub struct Picture(Vec<u8>);

impl Picture {
    /// The pixels end Xvfb's file, four bytes each and blue first.
    pub fn at(&self, place: Vec2) -> [u8; 3] {
        let index = self.0.len() - 4 * (WIDTH * (HEIGHT - place.y as usize) - place.x as usize);
        [self.0[index + 2], self.0[index + 1], self.0[index]]
    }

    fn is_accent(&self, place: Vec2) -> bool {
        self.at(place).iter().zip(ACCENT).all(|(&seen, part)| seen.abs_diff(part) <= 2)
    }

    /// A spot near the bottom of the first main button in the sidebar.
    pub fn main_button(&self) -> Option<Vec2> {
        let column = |y: usize| Vec2::new(WIDTH as f32 - 24.0, y as f32);
        let is_accent = |y: usize| self.is_accent(column(y));
        let top = (0..HEIGHT - 20).find(|&y| (y..y + 20).all(is_accent))?;
        Some(column((top..HEIGHT).take_while(|&y| is_accent(y)).last()?))
    }

    /// A spot on the lowest main button, be it in a card, a row or a dialog.
    pub fn lowest_main_button(&self) -> Option<Vec2> {
        // Two stripes above its words and two below. A switch is narrower, and an outline thinner.
        let is_button = |middle: &Vec2| {
            [-16.0, -14.0, 14.0, 16.0].into_iter().all(|down| {
                (-30..30).all(|right| self.is_accent(*middle + Vec2::new(right as f32, down)))
            })
        };
        let row =
            |y: usize| (30..WIDTH - 30).step_by(10).map(move |x| Vec2::new(x as f32, y as f32));
        (16..HEIGHT - 16).rev().flat_map(row).find(is_button)
    }

    /// Whether the sidebar is a game's, which starts with a black stone's card and a white one's.
    pub fn shows_players(&self) -> bool {
        let blues = |y: f32| {
            [Vec2::ZERO, Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y]
                .map(|step| self.at(Vec2::new(562.0, y) + 7.0 * step)[2])
        };
        blues(82.0).iter().all(|&blue| blue < 128) && blues(146.0).iter().all(|&blue| blue > 128)
    }

    /// The points of the black stones and of the white ones. Stones are grey, where wood is not.
    pub fn stones(&self, projection: &BoardProjection) -> [BTreeSet<Point>; 2] {
        let is_covered = |point: Point, by_white: bool| {
            let spots = (0..9).map(|index| {
                Vec3::new((index % 3 - 1) as f32 * 0.1, (index / 3 - 1) as f32 * 0.1, 0.35)
            });
            let colors =
                spots.map(|spot| self.at(projection.project(projection.locate(point) + spot)));
            colors
                .filter(|[red, _, blue]| red.abs_diff(*blue) < 25 && (*blue > 128) == by_white)
                .count()
                >= 5
        };
        [false, true].map(|by_white| {
            Size::default().points().filter(|&point| is_covered(point, by_white)).collect()
        })
    }
}

pub fn projection(view: View) -> BoardProjection {
    projection_in(Arrangement::Play, view)
}

pub fn projection_in(arrangement: Arrangement, view: View) -> BoardProjection {
    let layout = Layout::of(Vec2::new(WIDTH as f32, HEIGHT as f32), 1.0).arranged(arrangement);
    BoardProjection::new(view, Size::default(), &layout, &Orbit::default())
}

impl Desktop {
    pub fn new() -> Desktop {
        let folder = tempfile::tempdir().unwrap();
        let mut xvfb = Command::new("Xvfb");
        // Xvfb cannot see which numbers are taken outside its own network.
        if std::env::var_os("TENGEN_NAMESPACE").is_some() {
            static STARTED: AtomicU32 = AtomicU32::new(0);
            let index = STARTED.fetch_add(1, Ordering::Relaxed) % 2;
            xvfb.arg(format!(":{}", 1000 + 2 * (std::process::id() % 25_000) + index));
        }
        xvfb.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            &format!("{WIDTH}x{HEIGHT}x24"),
        ]);
        let (_server, number) = Running::until_it_speaks(xvfb.arg("-fbdir").arg(folder.path()));
        Desktop { _server, display: format!(":{number}"), folder }
    }

    pub fn game(&self) -> Command {
        let mut game = Command::new(env!("CARGO_BIN_EXE_tengen"));
        game.args(["--lang", "en", "--window", &format!("{WIDTH}x{HEIGHT}"), "--data-dir"])
            .arg(self.folder.path());
        game.env("DISPLAY", &self.display).env("XDG_RUNTIME_DIR", self.folder.path());
        game.env("WINIT_X11_SCALE_FACTOR", "1").env_remove("WAYLAND_DISPLAY");
        game
    }

    pub fn send(&self, input: &str) {
        assert!(
            Command::new("xdotool")
                .args(input.split(' '))
                .env("DISPLAY", &self.display)
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn click(&self, place: Vec2) {
        self.send(&format!("mousemove {} {} sleep 0.3 click 1", place.x as i32, place.y as i32));
    }

    /// The text that a program has copied, if any has.
    pub fn clipboard(&self) -> Option<String> {
        let mut xclip = Command::new("xclip");
        xclip.args(["-out", "-selection", "clipboard"]).env("DISPLAY", &self.display);
        let output = xclip.output().unwrap();
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
    }

    #[track_caller]
    pub fn wait_until<T>(&self, what: &str, seen: impl Fn(&Picture) -> Option<T>) -> T {
        until(what, || {
            thread::sleep(Duration::from_millis(100));
            seen(&Picture(fs::read(self.folder.path().join("Xvfb_screen0")).unwrap()))
        })
    }

    /// Waits until this many moves are saved, and the board shows just those. Returns them.
    #[track_caller]
    pub fn wait_for_moves(&self, view: View, count: usize) -> Vec<Point> {
        self.wait_until(&format!("{count} saved moves show in {view:?}"), |picture| {
            let moves = self.saved_moves().ok().filter(|moves| moves.len() == count)?;
            let played_by = |side: usize| moves.iter().copied().skip(side).step_by(2).collect();
            (picture.stones(&projection(view)) == [0, 1].map::<_, BTreeSet<Point>>(played_by))
                .then_some(moves)
        })
    }

    fn saved_game(&self) -> Option<Game> {
        let database = Connection::open_with_flags(
            self.folder.path().join("games.sqlite"),
            OpenFlags::SQLITE_OPEN_READ_ONLY,
        )
        .ok()?;
        let mut rows = database.prepare("SELECT fact FROM facts ORDER BY position").ok()?;
        let log = rows
            .query_map([], |row| Ok(serde_json::from_str(&row.get::<_, String>(0)?).unwrap()))
            .ok()?;
        replay(&log.flatten().collect::<Vec<Fact>>()).ok().map(|(_, game)| game)
    }

    /// Takes the player's part until the opening is over. Where it may defer, it does.
    pub fn click_through_opening(&self, view: View, ours: Seat) -> Game {
        loop {
            let game = self.wait_until("it is our turn, and the board shows it", |picture| {
                let game = self.saved_game().filter(|game| game.to_act().seat == ours)?;
                let shown = picture.stones(&projection(view));
                let is_shown = game
                    .position()
                    .board()
                    .stones()
                    .all(|(point, color)| shown[color as usize].contains(&point));
                is_shown.then_some(game)
            });
            if !game.is_in_opening() {
                return game;
            }
            let points = || {
                Size::default()
                    .points()
                    .filter(|point| point.distance(Size::default().centre()) < 5)
            };
            let fits = |&point: &Point| {
                [Step::Place, Step::Offer, Step::Pick]
                    .iter()
                    .any(|step| game.check(step(point)).is_ok())
            };
            self.click(match game.to_act().action {
                RequiredAction::Choose { may_defer } => {
                    self.wait_until("the buttons show", Picture::main_button)
                        + Vec2::Y * 25.0 * f32::from(may_defer)
                }
                _ => {
                    projection(view).project(projection(view).locate(points().find(fits).unwrap()))
                }
            });
            self.send("mousemove 600 3");
            let task = game.to_act().action;
            self.wait_until(
                &format!("a click to {task:?} counts after {:?}", game.steps()),
                |_| self.saved_game().filter(|now| *now != game),
            );
        }
    }

    fn saved_moves(&self) -> rusqlite::Result<Vec<Point>> {
        let path = self.folder.path().join("games.sqlite");
        let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        let query =
            "SELECT fact ->> 'placed' AS point FROM facts WHERE point NOT NULL ORDER BY position";
        let mut rows = database.prepare(query)?;
        rows.query_map([], |row| Ok(row.get::<_, String>(0)?.parse().unwrap()))?.collect()
    }
}
