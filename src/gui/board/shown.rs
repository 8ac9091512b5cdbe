//! Which game the views draw: the one being played, the open record, a drill, or a backdrop behind the menus.

use std::sync::LazyLock;

use bevy::prelude::*;
use tengen_rules::{Color, FoulPolicy, Point, Position, Rules};

use crate::{
    game,
    gui::{
        coach::{Coach, Drill},
        desk::{Client, Desk, Drafts, Network, Screen},
        study::{Study, StudyTab, Tool},
    },
    profile::Settings,
    protocol::{Fact, GameId, Participant, Setup},
};

/// The start of a game of the engine against itself.
static SHOWCASE: LazyLock<Position> = LazyLock::new(|| {
    let moves = "h8h9j10i9j9j11i11k10i12k8g8k9k7i6i8f8k12e9f9j7h5h6g7l9m10";
    Position::parse(Rules::default(), moves).expect("the moves are legal")
});

#[derive(Resource, Default)]
pub struct Shown {
    pub game: Option<Entity>,
    /// How many of its moves are on the board.
    pub moves: usize,
    /// Whether the player can move in the position on show.
    pub is_playable: bool,
    backdrop: Option<Entity>,
    /// The board of the open record or of a drill, with its stamp.
    picture: Option<(u64, Entity)>,
}

impl Shown {
    fn picture_of(&self, stamp: u64) -> Option<Entity> {
        self.picture.filter(|picture| picture.0 == stamp).map(|picture| picture.1)
    }
}

pub fn choose(world: &mut World) {
    if let Some((game, moves)) = record(world).or_else(|| drill(world)) {
        let drafts = world.resource::<Drafts>();
        let is_playable =
            match (world.resource::<State<Screen>>().get(), &world.resource::<Coach>().drill) {
                (Screen::Drill, Some(drill)) => drill.takes_clicks() && !drill.wants_pointing(),
                _ => drafts.study_tab != StudyTab::Edit || drafts.tool == Tool::Move,
            };
        let mut shown = world.resource_mut::<Shown>();
        (shown.game, shown.moves, shown.is_playable) = (Some(game), moves, is_playable);
        return;
    }
    let current = world.resource::<Client>().current_game.clone();
    let game = current.as_ref().map(|current| current.game).or_else(|| backdrop(world));
    let played =
        game.and_then(|game| world.get::<game::Board>(game)).map_or(0, |board| board.moves().len());
    let desk = world.resource::<Desk>();
    let is_our_turn = current.is_some_and(|current| {
        let turn = world.get::<game::Turn>(current.game);
        world.get::<game::Outcome>(current.game).is_none()
            && world.get::<game::LiveStatus>(current.game).is_some_and(|it| !it.status.is_adjourned)
            && turn.is_some_and(|turn| current.seats.contains(&turn.seat))
    });
    let is_playable = is_our_turn
        && desk.cursor.is_none()
        && desk.network != Network::CutOff
        && !desk.is_reconnecting;
    let moves = desk.cursor.map_or(played, |cursor| cursor.min(played));
    let mut shown = world.resource_mut::<Shown>();
    (shown.game, shown.moves, shown.is_playable) = (game, moves, is_playable);
}

/// The open record as it is turned, and the number of its last move. Records need not obey the rules.
fn record(world: &mut World) -> Option<(Entity, usize)> {
    let is_studying = *world.resource::<State<Screen>>().get() == Screen::Study;
    let open = world.resource::<Study>().open.as_ref().filter(|_| is_studying)?;
    let (stamp, moves) = (open.stamp, open.snapshot.moves as usize);
    if let Some(picture) = world.resource::<Shown>().picture_of(stamp) {
        return Some((picture, moves));
    }
    let stones = open
        .snapshot
        .stones
        .iter()
        .map(|it| (open.shown(it.point), it.color, it.number.unwrap_or(0) as usize));
    let stones: Vec<(Point, Color, usize)> = stones.collect();
    let [black, white]: [Vec<Point>; 2] =
        Color::BOTH.map(|color| stones.iter().filter(|it| it.1 == color).map(|it| it.0).collect());
    let rules = Rules { fouls: FoulPolicy::Lose, ..open.rules() };
    let position = Position::from_stones(rules, &black, &white, open.snapshot.to_move)
        .unwrap_or_else(|| Position::new(rules));
    Some((hang(world, stamp, position, stones), moves))
}

fn drill(world: &mut World) -> Option<(Entity, usize)> {
    let is_drilling = *world.resource::<State<Screen>>().get() == Screen::Drill;
    let Drill { shown, stamp, .. } =
        world.resource::<Coach>().drill.as_ref().filter(|_| is_drilling)?;
    let moves = shown.moves().len();
    if let Some(picture) = world.resource::<Shown>().picture_of(*stamp) {
        return Some((picture, moves));
    }
    let (stamp, position, stones) = (*stamp, shown.clone(), game::numbered_stones(shown));
    Some((hang(world, stamp, position, stones), moves))
}

/// Puts a new picture in place of the last.
fn hang(
    world: &mut World,
    stamp: u64,
    position: Position,
    stones: Vec<(Point, Color, usize)>,
) -> Entity {
    let picture = game::spawn_picture(world, position, stones);
    let old = world.resource_mut::<Shown>().picture.replace((stamp, picture));
    old.into_iter().for_each(|(_, old)| _ = world.despawn(old));
    picture
}

/// The saved game being pointed at, an empty board of the size being chosen, or a few stones.
fn backdrop(world: &mut World) -> Option<Entity> {
    let start =
        |rules: Rules| Fact::Started(Setup::new(rules, [Participant::Local, Participant::Local]));
    let log: Vec<Fact> = match (
        world.resource::<State<Screen>>().get(),
        world.resource::<Desk>().previewed_save(),
    ) {
        (Screen::Saves, Some((_, save))) => save.log.clone(),
        (Screen::Saves | Screen::NewGame | Screen::Lobby, _) => {
            vec![start(Rules { size: world.resource::<Settings>().rules.size, ..default() })]
        }
        _ => {
            let stones =
                SHOWCASE.moves().iter().filter_map(|played| played.point()).map(Fact::Placed);
            [start(Rules::default())].into_iter().chain(stones).collect()
        }
    };
    if let Some(old) = world.resource::<Shown>().backdrop {
        if world.get::<game::Log>(old).is_some_and(|shown| **shown == log) {
            return Some(old);
        }
        world.despawn(old);
    }
    let game = game::spawn(world, GameId(0), &log).ok();
    world.resource_mut::<Shown>().backdrop = game;
    game
}
