//! What the views draw. In each frame, the feature on show says so in `UpdateSystems::ChooseBoard`.

use std::sync::LazyLock;

use bevy::prelude::*;
use tengen_rules::{Color, Point, Position, Rules, Size};
use web_time::Instant;

use crate::{
    game::{self, Board, Log},
    profile::Settings,
    protocol::{Fact, GameId, Participant, Setup},
};

/// The start of a game of the engine against itself.
static SHOWCASE: LazyLock<Position> = LazyLock::new(|| {
    let moves = "h8h9j10i9j9j11i11k10i12k8g8k9k7i6i8f8k12e9f9j7h5h6g7l9m10";
    Position::parse(Rules::default(), moves).expect("the moves are legal")
});

/// How the board behaves. The default is a backdrop.
#[derive(Clone, Copy, Default)]
pub struct BoardMode {
    /// Moves can be typed, patterns are named, and a screen reader is told of it.
    pub is_interactive: bool,
    /// A stone under the pointer shows that a click would place one.
    pub shows_ghost: bool,
    /// An earlier position of the game is on show, to which its fouls and its result do not apply.
    pub is_past: bool,
    pub hides_fouls: bool,
    pub hides_patterns: bool,
    /// The wheel sends `WheelStepped`, and zooms only with Ctrl.
    pub wheel_steps: bool,
    /// When the winning line began to draw itself.
    pub ended_at: Option<Instant>,
}

/// Stones with no game behind them. They need not obey the rules.
pub struct StaticBoard {
    pub position: Position,
    /// Each with its number, or 0 if it has none.
    pub stones: Vec<(Point, Color, usize)>,
}

#[derive(Default)]
enum Wanted {
    #[default]
    Showcase,
    Backdrop(Vec<Fact>),
    Entity(Entity),
    Static {
        revision: u64,
        board: Box<StaticBoard>,
    },
}

#[derive(Clone, Copy)]
struct Spawned {
    revision: u64,
    entity: Entity,
}

#[derive(Resource, Default)]
pub struct DisplayedBoard {
    /// The entity whose `Board` and stones are drawn.
    pub game: Option<Entity>,
    /// How many of its moves are on the board.
    pub moves: usize,
    pub mode: BoardMode,
    /// A line of play lies over the board, so nothing is named.
    pub(super) has_preview: bool,
    wanted: Wanted,
    backdrop: Option<Entity>,
    static_board: Option<Spawned>,
}

impl DisplayedBoard {
    /// An empty board, for a game that has yet to begin.
    pub fn show_empty(&mut self, size: Size) {
        self.show_log(vec![start(Rules { size, ..default() })]);
    }

    /// A game, as it stood after so many moves.
    pub fn show_game(&mut self, game: Entity, moves: usize, mode: BoardMode) {
        self.wanted = Wanted::Entity(game);
        self.moves = moves;
        self.mode = mode;
    }

    /// A position whose last move has this number. It is made only when `revision` is new.
    pub fn show_position(
        &mut self,
        revision: u64,
        moves: usize,
        mode: BoardMode,
        make: impl FnOnce() -> StaticBoard,
    ) {
        self.wanted = match self.static_board {
            Some(spawned) if spawned.revision == revision => Wanted::Entity(spawned.entity),
            _ => Wanted::Static { revision, board: Box::new(make()) },
        };
        self.moves = moves;
        self.mode = mode;
    }

    /// A stored game, as a backdrop.
    pub fn show_log(&mut self, log: Vec<Fact>) {
        self.wanted = Wanted::Backdrop(log);
    }

    /// Whether the stones on show are a `StaticBoard`, which has no referee to end it.
    pub(super) fn is_static(&self) -> bool {
        self.static_board.is_some_and(|spawned| Some(spawned.entity) == self.game)
    }
}

/// For a screen on which the size of the next game is chosen.
pub fn show_empty_board(settings: Res<Settings>, mut displayed: ResMut<DisplayedBoard>) {
    displayed.show_empty(settings.rules.size);
}

fn start(rules: Rules) -> Fact {
    Fact::Started(Setup::new(rules, [Participant::Local, Participant::Local]))
}

pub fn plugin(app: &mut App) {
    app.init_resource::<DisplayedBoard>();
}

/// It needs the whole world, because a game is spawned by triggering its facts.
pub fn spawn_wanted(world: &mut World) {
    world.resource_scope(|world, mut displayed: Mut<DisplayedBoard>| {
        displayed.has_preview = false;
        let log = match std::mem::take(&mut displayed.wanted) {
            Wanted::Entity(game) => {
                displayed.game = Some(game);
                return;
            }
            Wanted::Static { revision, board } => {
                let entity = game::spawn_static_board(world, board.position, board.stones);
                if let Some(old) = displayed.static_board.replace(Spawned { revision, entity }) {
                    world.despawn(old.entity);
                }
                displayed.game = Some(entity);
                return;
            }
            Wanted::Backdrop(log) => log,
            Wanted::Showcase => {
                let stones = SHOWCASE.moves().iter().filter_map(|played| played.point());
                [start(Rules::default())].into_iter().chain(stones.map(Fact::Placed)).collect()
            }
        };
        let old_log = displayed.backdrop.and_then(|old| world.get::<Log>(old));
        if old_log.is_none_or(|old| **old != log) {
            if let Some(old) = displayed.backdrop {
                world.despawn(old);
            }
            displayed.backdrop = game::spawn(world, GameId(0), &log).ok();
        }
        let board = displayed.backdrop.and_then(|game| world.get::<Board>(game));
        displayed.game = displayed.backdrop;
        displayed.moves = board.map_or(0, |board| board.moves().len());
        displayed.mode = BoardMode::default();
    });
}
