//! A game between two players: it follows the opening's script, and then they alternate.

use crate::{
    Color, IllegalMove, Point, Position, RequiredAction, Rules, Side, Step, Symmetries, ToAct,
    opening::OpeningStage,
};

/// ```
/// use tengen_rules::{Color, Game, Opening, Rules, Side, Step};
///
/// let mut game = Game::new(Rules { opening: Opening::Swap1, ..Rules::default() });
/// game.take(Step::Place("c3".parse().unwrap())).unwrap();
/// game.take(Step::Choose(Color::Black)).unwrap();
/// assert_eq!((game.to_act().side, game.color_of(Side::First)), (Side::First, Color::White));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    now: OpeningProgress,
    steps: Vec<(Side, Step)>,
    /// What `now` was before each step.
    past: Vec<OpeningProgress>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct OpeningProgress {
    /// The stages that are left.
    script: &'static [OpeningStage],
    black: Side,
    named: Option<u8>,
    offers: Vec<Point>,
}

impl Game {
    pub fn new(rules: Rules) -> Game {
        let mut game = Game::from_position(Position::new(rules));
        game.now.script = rules.opening.script();
        game
    }

    /// Plays on with no swaps or offers, and `First` as Black. Undoing stops at this position.
    pub fn from_position(position: Position) -> Game {
        let now =
            OpeningProgress { script: &[], black: Side::First, named: None, offers: Vec::new() };
        Game { position, now, steps: Vec::new(), past: Vec::new() }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn color_of(&self, side: Side) -> Color {
        if side == self.now.black { Color::Black } else { Color::White }
    }

    pub fn side_of(&self, color: Color) -> Side {
        if color == Color::Black { self.now.black } else { self.now.black.other() }
    }

    pub fn steps(&self) -> &[(Side, Step)] {
        &self.steps
    }

    /// The fifth moves that are on the board now.
    pub fn offers(&self) -> &[Point] {
        &self.now.offers
    }

    /// True until the colours are settled and play alternates freely.
    pub fn is_in_opening(&self) -> bool {
        !self.now.script.is_empty()
    }

    /// Once the game is over, this is whose move it would have been.
    pub fn to_act(&self) -> ToAct {
        let turn = OpeningStage::Lay(self.position.to_move());
        self.to_act_at(self.now.script.first().copied().unwrap_or(turn))
    }

    /// How many stones of the opening the side to act has yet to lay in a row.
    pub fn stones_to_lay(&self) -> usize {
        let ToAct { side, .. } = self.to_act();
        let lays = |stage: &&OpeningStage| {
            let to_act = self.to_act_at(**stage);
            to_act.side == side && matches!(to_act.action, RequiredAction::Place { .. })
        };
        self.now.script.iter().take_while(lays).count()
    }

    /// The choosing, naming, offering or picking that is due once those stones are laid.
    pub fn to_act_after_stones(&self) -> Option<ToAct> {
        let to_act = self.to_act_at(*self.now.script.get(self.stones_to_lay())?);
        (!matches!(to_act.action, RequiredAction::Place { .. })).then_some(to_act)
    }

    /// How many fifth moves Black must offer, from when that is settled until they are all made.
    pub fn fifth_moves(&self) -> Option<u8> {
        self.now.script.iter().find_map(|stage| match stage {
            OpeningStage::Offer(fixed) => fixed.or(self.now.named),
            _ => None,
        })
    }

    /// Whether the side to act may take this step.
    pub fn check(&self, step: Step) -> Result<(), IllegalMove> {
        let require = |holds: bool, why: IllegalMove| if holds { Ok(()) } else { Err(why) };
        require(self.position.outcome().is_none(), IllegalMove::GameOver)?;
        match (self.to_act().action, step) {
            (_, Step::Pass) => {
                self.position.check_pass()?;
                require(!self.is_in_opening(), IllegalMove::EarlyPass)
            }
            (RequiredAction::Place { zone, .. }, Step::Place(point)) => {
                self.position.check(point)?;
                zone.check(point, self.position.rules().size)
            }
            (RequiredAction::Choose { .. }, Step::Choose(_)) => Ok(()),
            (RequiredAction::Choose { may_defer: true }, Step::Defer) => Ok(()),
            (RequiredAction::Name { max }, Step::Name(count)) => {
                require((1..=max).contains(&count), IllegalMove::BadCount { max })
            }
            (RequiredAction::Offer { .. }, Step::Offer(point)) => self.check_offer(point),
            (RequiredAction::Pick, Step::Pick(point)) => {
                require(self.offers().contains(&point), IllegalMove::NotOffered(point))
            }
            _ => Err(IllegalMove::WrongStep),
        }
    }

    /// Takes a step for the side to act.
    pub fn take(&mut self, step: Step) -> Result<(), IllegalMove> {
        self.check(step)?;
        let ToAct { side, action } = self.to_act();
        step.played().map_or(Ok(()), |played| self.position.make(played))?;
        self.steps.push((side, step));
        self.past.push(self.now.clone());
        let now = &mut self.now;
        match step {
            Step::Choose(Color::Black) => now.black = side,
            Step::Choose(Color::White) => now.black = side.other(),
            Step::Name(count) => now.named = Some(count),
            Step::Offer(point) => now.offers.push(point),
            Step::Pick(_) => now.offers.clear(),
            Step::Place(_) | Step::Pass | Step::Defer => {}
        }
        now.script = match (now.script, action) {
            ([OpeningStage::Fork(_, branch), ..], _) if step == Step::Defer => branch,
            (script, RequiredAction::Offer { made, total }) if made + 1 < total => script,
            ([_, rest @ ..] | rest @ [], _) => rest,
        };
        Ok(())
    }

    /// Takes the last step back and returns it, with the side that took it.
    pub fn undo(&mut self) -> Option<(Side, Step)> {
        self.now = self.past.pop()?;
        let (side, step) = self.steps.pop()?;
        if step.played().is_some() {
            self.position.undo();
        }
        Some((side, step))
    }

    fn to_act_at(&self, stage: OpeningStage) -> ToAct {
        let color = self.position.to_move();
        let (holder, action) = match stage {
            OpeningStage::Lay(holder) => {
                (holder, RequiredAction::Place { color, zone: self.position.zone() })
            }
            OpeningStage::LayIn(holder, zone) => (holder, RequiredAction::Place { color, zone }),
            OpeningStage::Choose(holder) => (holder, RequiredAction::Choose { may_defer: false }),
            OpeningStage::Fork(holder, _) => (holder, RequiredAction::Choose { may_defer: true }),
            OpeningStage::Name(holder, max) => (holder, RequiredAction::Name { max }),
            OpeningStage::Offer(_) => {
                let (made, total) = (self.offers().len() as u8, self.fifth_moves().unwrap_or(1));
                (Color::Black, RequiredAction::Offer { made, total })
            }
            OpeningStage::Pick => (Color::White, RequiredAction::Pick),
        };
        ToAct { side: self.side_of(holder), action }
    }

    /// No offer can be a foul: that takes five black stones, and this is the third.
    fn check_offer(&self, point: Point) -> Result<(), IllegalMove> {
        self.position.check(point)?;
        let symmetries = Symmetries::of(self.position.board());
        match symmetries.images(point).find(|image| self.offers().contains(image)) {
            None => Ok(()),
            Some(offer) if offer == point => Err(IllegalMove::AlreadyOffered(point)),
            Some(offer) => Err(IllegalMove::SymmetricOffer(point, offer)),
        }
    }
}
