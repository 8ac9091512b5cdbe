//! Swap2, as Gomocup's `SWAP2BOARD` and Yixin-Board's three steps ask for it.

use tengen_gomocup::Pair;
use tengen_rules::{Color, Game, Opening, Position, Rules, Step};

use super::{Brain, points_of, yes_or_no};
use crate::gomocup::{
    command::Swap2Step, listener::Request, problem::Problem, say, stones::Stones,
};

enum Decision {
    Take(Color),
    /// The first three stones, or the fourth and fifth. The opponent chooses a colour.
    Lay(Vec<Pair>),
}

impl Brain {
    pub(super) fn swap2_board(&mut self, pairs: &[Pair], request: &Request) -> Result<(), Problem> {
        let wrong = Problem::Opening("SWAP2BOARD takes 0, 3 or 5 stones");
        self.stones = Some(Stones::played(self.stones()?.size, pairs)?);
        let position = self.get_ready()?;
        let game = game_so_far(&position, &[0, 3, 5]).ok_or(wrong)?;
        match self.decide(game, request)? {
            Decision::Take(Color::Black) => self.reply("SWAP", request),
            Decision::Take(Color::White) => self.play(1, &[], request)?,
            Decision::Lay(pairs) => {
                let words: Vec<String> = pairs.iter().map(Pair::to_string).collect();
                self.reply(words.join(" "), request);
            }
        }
        Ok(())
    }

    /// After a `NO`, Yixin-Board asks for White's move by itself.
    pub(super) fn yixin_swap2(
        &mut self,
        step: Swap2Step,
        request: &Request,
    ) -> Result<(), Problem> {
        let (laid, usage) = match step {
            Swap2Step::Open => (0, "yxswap2step1 takes no stones"),
            Swap2Step::AfterThree => (3, "yxswap2step2 needs a yxboard of 3 stones"),
            Swap2Step::AfterFive => (5, "yxswap2step3 needs a yxboard of 5 stones"),
        };
        if step == Swap2Step::Open {
            // No START comes first, so the last game may still be on the board.
            self.stones = Some(Stones::new(self.stones()?.size));
        }
        let position = self.get_ready()?;
        let game = game_so_far(&position, &[laid]).ok_or(Problem::Opening(usage))?;
        match self.decide(game, request)? {
            Decision::Take(color) => {
                let swap = if step == Swap2Step::AfterThree { "SWAP1" } else { "SWAP2" };
                let answer = yes_or_no(color == Color::Black);
                self.reply(format_args!("MESSAGE SWAP2 {swap} {answer}"), request);
            }
            Decision::Lay(pairs) => {
                let last = laid + pairs.len();
                for (number, Pair(row, column)) in (laid + 1..).zip(pairs) {
                    let line = format!("MESSAGE SWAP2 MOVE{number} {row} {column}");
                    if number == last {
                        self.reply(line, request);
                    } else {
                        say(line);
                    }
                }
            }
        }
        Ok(())
    }

    /// Takes the colour that stands better, or lays even stones and keeps them on its board.
    fn decide(&mut self, mut game: Game, request: &Request) -> Result<Decision, Problem> {
        if !game.position().moves().is_empty() {
            // Half of the time is kept for the stones that may follow from the choice.
            for step in self.opening_steps(&game, 2, request) {
                if let Step::Choose(color) = step {
                    return Ok(Decision::Take(color));
                }
                game.take(step).expect("the engine's steps are legal");
            }
        }
        let mut pairs = Vec::new();
        for point in points_of(&self.opening_steps(&game, 1, request)) {
            pairs.push(self.commit(Some(point))?);
        }
        Ok(Decision::Lay(pairs))
    }
}

/// `None` unless the stones alternate from Black's, and number one of the `counts`.
fn game_so_far(position: &Position, counts: &[usize]) -> Option<Game> {
    let mut game = Game::new(Rules { opening: Opening::Swap2, ..position.rules() });
    for (index, &played) in position.moves().iter().enumerate() {
        if index == 3 {
            game.take(Step::Defer).ok()?;
        }
        game.take(Step::Place(played.point()?)).ok()?;
    }
    let laid = position.moves().len();
    (laid == position.board().stone_count() && counts.contains(&laid)).then_some(game)
}
