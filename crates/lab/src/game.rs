//! One game between two players, under our referee.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use fastrand::Rng;
use serde::Serialize;
use tengen_engine::{Engine, Limits};
use tengen_rules::{Color, Point, Position, Rule, Size};
use tengen_text::{Language, Phrase};

use crate::{
    player::{NEVER, Player},
    shard::Record,
    turn::Turn,
};

/// As in Gomocup's Renju league. A game that is still open by then is all but dead.
pub const MAX_MOVES: usize = 200;

#[derive(Clone, Copy, Default)]
pub struct TimeUsed {
    pub moves: u32,
    pub total: Duration,
    pub longest: Duration,
}

impl TimeUsed {
    pub fn add(&mut self, other: TimeUsed) {
        self.moves += other.moves;
        self.total += other.total;
        self.longest = self.longest.max(other.longest);
    }
}

#[derive(Serialize)]
pub struct Game {
    pub rule: Rule,
    pub size: Size,
    /// How many of the moves were given.
    pub opening: usize,
    pub moves: Vec<Point>,
    pub winner: Option<Color>,
    /// Why the loser failed to move.
    pub forfeit: Option<String>,
    #[serde(skip)]
    pub spent: [TimeUsed; 2],
    #[serde(skip)]
    turns: Vec<Turn>,
}

impl Game {
    /// It is a draw if it is still open after `max_moves`.
    fn play(
        opening: &Position,
        mut players: [&mut dyn Player; 2],
        max_moves: usize,
        random: &mut Rng,
    ) -> Game {
        let mut position = opening.clone();
        let rules = opening.rules();
        let mut spent = [TimeUsed::default(); 2];
        let mut turns: Vec<Turn> = Vec::new();
        let mut play_out = || -> Result<(), (Color, anyhow::Error)> {
            for color in Color::BOTH {
                players[color as usize].start_game(rules).map_err(|why| (color, why))?;
            }
            while position.outcome().is_none() && position.moves().len() < max_moves {
                let color = position.to_move();
                players[color as usize].get_ready();
                let start = Instant::now();
                let point = players[color as usize]
                    .choose(&position, random)
                    .map_err(|why| (color, why))?;
                let time = start.elapsed();
                spent[color as usize].add(TimeUsed { moves: 1, total: time, longest: time });
                turns.extend(players[color as usize].take_turn());
                position.play(point).map_err(|why| (color, in_words(why)))?;
            }
            Ok(())
        };
        let forfeit = play_out().err();
        Game {
            rule: rules.rule,
            size: rules.size,
            opening: opening.moves().len(),
            moves: stones(&position),
            winner: match &forfeit {
                Some((loser, _)) => Some(loser.opponent()),
                None => position.outcome().and_then(|outcome| outcome.winner),
            },
            forfeit: forfeit.map(|(_, why)| format!("{why:#}")),
            spent,
            turns,
        }
    }

    /// The game to train on, if our engine made every move and nobody forfeited.
    pub fn record(&self) -> Option<Record> {
        let is_whole =
            self.forfeit.is_none() && self.opening + self.turns.len() == self.moves.len();
        is_whole.then(|| Record {
            turns: self.turns.clone(),
            is_drawn: self.winner.is_none(),
            ..Record::starting_with(&self.moves[..self.opening], self.size)
        })
    }

    /// The same opening twice: first with `one` as Black, then as White.
    pub fn pair(
        opening: &Position,
        one: &mut dyn Player,
        other: &mut dyn Player,
        max_moves: usize,
        random: &mut Rng,
    ) -> [Game; 2] {
        [
            Game::play(opening, [one, other], max_moves, random),
            Game::play(opening, [other, one], max_moves, random),
        ]
    }

    pub fn half_points(&self, color: Color) -> usize {
        self.winner.map_or(1, |winner| 2 * usize::from(winner == color))
    }
}

/// A game's moves. Nobody passes in the lab.
pub fn stones(position: &Position) -> Vec<Point> {
    position.moves().iter().filter_map(|played| played.point()).collect()
}

pub fn in_words(problem: impl Into<Phrase>) -> anyhow::Error {
    anyhow!(Language::English.say(problem))
}

/// The engine plays both sides, to the end or to so many moves. Returns its score before each move.
pub fn play_on(
    position: &mut Position,
    engine: &mut Engine,
    limits: Limits,
    max: usize,
    random: &mut Rng,
) -> Vec<i32> {
    let mut scores: Vec<i32> = Vec::new();
    while position.moves().len() < max {
        let result = engine.think(position, &limits.with_seed(random.u64(..)), &NEVER);
        if result.point().is_none_or(|point| position.play(point).is_err()) {
            break;
        }
        scores.push(result.score());
    }
    scores
}
