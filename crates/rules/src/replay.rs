//! Serialises a position or a game as its start and what followed. Reading plays it through again,
//! so it cannot give one that the rules would not.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Color, Game, Move, Point, Position, Rules, Step};

#[derive(Serialize, Deserialize)]
struct PositionReplay {
    rules: Rules,
    /// The set-up: Black's stones, and White's.
    stones: [Vec<Point>; 2],
    to_move: Color,
    moves: Vec<Move>,
}

#[derive(Serialize, Deserialize)]
struct GameReplay {
    start: Position,
    /// Whether it follows the opening rule's script, from an empty board.
    has_opening: bool,
    steps: Vec<Step>,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut start = self.clone();
        while start.undo().is_some() {}
        let stones = Color::BOTH.map(|color| {
            let own = start.board().stones().filter(|&(_, owner)| owner == color);
            own.map(|(point, _)| point).collect::<Vec<Point>>()
        });
        let moves = self.moves().to_vec();
        PositionReplay { rules: self.rules(), stones, to_move: start.to_move(), moves }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        let PositionReplay { rules, stones: [black, white], to_move, moves } =
            PositionReplay::deserialize(deserializer)?;
        let mut position = Position::from_stones(rules, &black, &white, to_move)
            .ok_or_else(|| D::Error::custom("the set-up is impossible"))?;
        for played in moves {
            position.make(played).map_err(|_| D::Error::custom("a move is illegal"))?;
        }
        Ok(position)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut start = self.clone();
        while start.undo().is_some() {}
        let steps = self.steps().iter().map(|&(_, step)| step).collect();
        GameReplay { start: start.position().clone(), has_opening: start.is_in_opening(), steps }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let GameReplay { start, has_opening, steps } = GameReplay::deserialize(deserializer)?;
        let mut game =
            if has_opening { Game::new(start.rules()) } else { Game::from_position(start) };
        for step in steps {
            game.take(step).map_err(|_| D::Error::custom("a step is illegal"))?;
        }
        Ok(game)
    }
}
