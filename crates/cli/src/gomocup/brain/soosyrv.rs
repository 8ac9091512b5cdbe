//! Soosyrv-8, in the six steps that Yixin-Board asks for. Each lists the stones so far.

use tengen_gomocup::Pair;
use tengen_rules::{Color, Game, Opening, Point, Rules, Step, Symmetries};

use super::{Brain, points_of, yes_or_no};
use crate::gomocup::{
    command::SoosyrvStep, listener::Request, problem::Problem, say, stones::Stones,
};

/// The stones that precede the offers.
const BEFORE_OFFERS: usize = 4;

impl Brain {
    pub(super) fn soosyrv(
        &mut self,
        step: SoosyrvStep,
        pairs: &[Pair],
        request: &Request,
    ) -> Result<(), Problem> {
        let laid = &pairs[..pairs.len().min(BEFORE_OFFERS)];
        self.stones = Some(Stones::played(self.stones()?.size, laid)?);
        let rules = Rules { opening: Opening::Soosyrv8, ..self.get_ready()?.rules() };
        let mut game = game_so_far(rules, step, pairs).ok_or(Problem::Opening(usage(step)))?;
        // The fourth stone leaves half of the time for the number of fifth moves.
        let searches = if step == SoosyrvStep::Fourth { 2 } else { 1 };
        let steps = self.opening_steps(&game, searches, request);
        let chosen: Vec<Pair> = points_of(&steps).into_iter().map(pair_of).collect();
        let mut lines: Vec<String> = Vec::new();
        match step {
            SoosyrvStep::Open => {
                for (number, &pair) in (1_usize..).zip(&chosen) {
                    lines.push(format!("MOVE{number} {}", spaced(pair)));
                }
            }
            SoosyrvStep::FirstSwap => {
                lines.push(format!("SWAP1 {}", yes_or_no(steps == [Step::Choose(Color::Black)])));
            }
            SoosyrvStep::Fourth => {
                for &step in &steps {
                    game.take(step).expect("the engine's steps are legal");
                }
                let named = self.opening_steps(&game, 1, request);
                if let ([pair], [Step::Name(count)]) = (chosen.as_slice(), named.as_slice()) {
                    lines.push(format!("MOVE4 {} {count}", spaced(*pair)));
                }
            }
            SoosyrvStep::SecondSwap(_) => {
                lines.push(format!("SWAP2 {}", yes_or_no(steps == [Step::Choose(Color::White)])));
            }
            SoosyrvStep::Offer(_) => {
                // After REFRESH, Yixin-Board draws the stones as offers.
                lines.push("MOVE5 REFRESH".to_owned());
                lines.extend(chosen.iter().map(|&pair| format!("MOVE5 {}", spaced(pair))));
                lines.push("MOVE5 DONE".to_owned());
            }
            SoosyrvStep::Pick => {
                lines.extend(chosen.iter().map(|&pair| format!("MOVE5C {}", spaced(pair))));
            }
        }
        if !matches!(step, SoosyrvStep::Offer(_)) {
            for pair in chosen {
                self.stones()?.place(pair)?;
            }
        }
        let last = lines.pop().ok_or(Problem::GameOver)?;
        for line in lines {
            say(format_args!("MESSAGE SOOSORV {line}"));
        }
        self.reply(format_args!("MESSAGE SOOSORV {last}"), request);
        Ok(())
    }
}

/// The game in which this step is due, or `None` if the points do not lead to one.
/// Who holds which colour makes no difference to the engine, so nobody swaps.
fn game_so_far(rules: Rules, step: SoosyrvStep, pairs: &[Pair]) -> Option<Game> {
    let points: Vec<Point> = pairs.iter().map(|&pair| point_of(pair)).collect::<Option<_>>()?;
    let mut game = Game::new(rules);
    let (opening, rest) = match step {
        SoosyrvStep::Open => return Some(game),
        _ => points.split_at_checked(3)?,
    };
    for &point in opening {
        game.take(Step::Place(point)).ok()?;
    }
    if step != SoosyrvStep::FirstSwap {
        game.take(Step::Choose(Color::White)).ok()?;
    }
    if let Some(&fourth) = rest.first() {
        game.take(Step::Place(fourth)).ok()?;
    }
    match (step, rest) {
        (SoosyrvStep::FirstSwap | SoosyrvStep::Fourth, []) => {}
        (SoosyrvStep::SecondSwap(count), [_]) => game.take(Step::Name(count)).ok()?,
        (SoosyrvStep::Offer(count), [_]) => {
            game.take(Step::Name(count)).ok()?;
            game.take(Step::Choose(Color::Black)).ok()?;
        }
        (SoosyrvStep::Pick, [_, offers @ ..]) => {
            let offers = distinct(&game, offers);
            game.take(Step::Name(offers.len().try_into().ok()?)).ok()?;
            game.take(Step::Choose(Color::Black)).ok()?;
            for point in offers {
                game.take(Step::Offer(point)).ok()?;
            }
        }
        _ => return None,
    }
    Some(game)
}

/// Yixin-Board lets a player offer moves that are the same by symmetry. The first stands for all.
fn distinct(game: &Game, offers: &[Point]) -> Vec<Point> {
    let symmetries = Symmetries::of(game.position().board());
    let mut kept: Vec<Point> = Vec::new();
    for &point in offers {
        if !symmetries.images(point).any(|image| kept.contains(&image)) {
            kept.push(point);
        }
    }
    kept
}

fn usage(step: SoosyrvStep) -> &'static str {
    match step {
        SoosyrvStep::Open | SoosyrvStep::FirstSwap | SoosyrvStep::Fourth => {
            "this step of Soosyrv takes the 3 stones of one of the 26 openings"
        }
        SoosyrvStep::SecondSwap(_) | SoosyrvStep::Offer(_) => {
            "this step of Soosyrv takes a number from 1 to 8, one of the 26 openings and a fourth stone"
        }
        SoosyrvStep::Pick => {
            "this step of Soosyrv takes one of the 26 openings, a fourth stone and 1 to 8 empty points"
        }
    }
}

/// A mirror image of the manager's board, in which the centre of an even board is ours too.
fn point_of(Pair(first, second): Pair) -> Option<Point> {
    Point::new(first, second)
}

fn pair_of(point: Point) -> Pair {
    Pair(point.column(), point.row())
}

fn spaced(Pair(row, column): Pair) -> String {
    format!("{row} {column}")
}
