//! A game between two players: it follows the opening's script, and then they alternate.

use crate::{
    Color, IllegalMove, Point, Position, RequiredAction, Rules, Seat, Step, Symmetries, ToAct,
    opening::OpeningStage,
};

/// A position with its two players, who follow the opening rule and then alternate.
///
/// ```
/// use tengen_rules::{Color, Game, Opening, Rules, Seat, Step};
///
/// let mut game = Game::new(Rules { opening: Opening::Swap1, ..Rules::default() });
/// game.take(Step::Place("c3".parse().unwrap())).unwrap();
/// game.take(Step::Choose(Color::Black)).unwrap();
/// assert_eq!((game.to_act().seat, game.color_of(Seat::First)), (Seat::First, Color::White));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    opening: OpeningProgress,
    steps: Vec<(Seat, Step)>,
    /// What `opening` was before each step.
    past: Vec<OpeningProgress>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct OpeningProgress {
    /// The stages that are left.
    script: &'static [OpeningStage],
    black: Seat,
    named: Option<u8>,
    offers: Vec<Point>,
}

impl Game {
    /// A game on an empty board, at the start of its opening.
    pub fn new(rules: Rules) -> Game {
        let mut game = Game::from_position(Position::new(rules));
        game.opening.script = rules.opening.script();
        game
    }

    /// Plays on with no swaps or offers, and `First` as Black. Undoing stops at this position.
    pub fn from_position(position: Position) -> Game {
        let opening =
            OpeningProgress { script: &[], black: Seat::First, named: None, offers: Vec::new() };
        Game { position, opening, steps: Vec::new(), past: Vec::new() }
    }

    /// The stones and moves so far. Fifth moves that are only on offer are not in it.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The colour that a seat holds at present. A swap changes it.
    pub fn color_of(&self, seat: Seat) -> Color {
        if seat == self.opening.black { Color::Black } else { Color::White }
    }

    /// The seat that holds a colour at present.
    pub fn seat_of(&self, color: Color) -> Seat {
        if color == Color::Black { self.opening.black } else { self.opening.black.other() }
    }

    /// Every step so far, with the seat that took it.
    pub fn steps(&self) -> &[(Seat, Step)] {
        &self.steps
    }

    /// The fifth moves that are on the board now.
    pub fn offers(&self) -> &[Point] {
        &self.opening.offers
    }

    /// True until the colours are settled and play alternates freely.
    pub fn is_in_opening(&self) -> bool {
        !self.opening.script.is_empty()
    }

    /// Who must act next, and what they must do.
    /// Once the game is over, this is whose move it would have been.
    pub fn to_act(&self) -> ToAct {
        let turn = OpeningStage::Lay(self.position.to_move());
        self.to_act_at(self.opening.script.first().copied().unwrap_or(turn))
    }

    /// How many stones of the opening the seat to act has yet to lay in a row.
    pub fn stones_to_lay(&self) -> usize {
        let ToAct { seat, .. } = self.to_act();
        let lays = |stage: &&OpeningStage| {
            let to_act = self.to_act_at(**stage);
            to_act.seat == seat && matches!(to_act.action, RequiredAction::Place { .. })
        };
        self.opening.script.iter().take_while(lays).count()
    }

    /// The choosing, naming, offering or picking that is due once those stones are laid.
    pub fn to_act_after_stones(&self) -> Option<ToAct> {
        let to_act = self.to_act_at(*self.opening.script.get(self.stones_to_lay())?);
        (!matches!(to_act.action, RequiredAction::Place { .. })).then_some(to_act)
    }

    /// How many fifth moves Black must offer, from when that is settled until they are all made.
    pub fn fifth_moves(&self) -> Option<u8> {
        self.opening.script.iter().find_map(|stage| match stage {
            OpeningStage::Offer(fixed) => fixed.or(self.opening.named),
            _ => None,
        })
    }

    /// Whether the seat to act may take this step.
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

    /// Takes a step for the seat to act.
    pub fn take(&mut self, step: Step) -> Result<(), IllegalMove> {
        self.check(step)?;
        let ToAct { seat, action } = self.to_act();
        if let Some(played) = step.played() {
            self.position.make(played)?;
        }
        self.steps.push((seat, step));
        self.past.push(self.opening.clone());
        let opening = &mut self.opening;
        match step {
            Step::Choose(Color::Black) => opening.black = seat,
            Step::Choose(Color::White) => opening.black = seat.other(),
            Step::Name(count) => opening.named = Some(count),
            Step::Offer(point) => opening.offers.push(point),
            Step::Pick(_) => opening.offers.clear(),
            Step::Place(_) | Step::Pass | Step::Defer => {}
        }
        opening.script = match (opening.script, action) {
            ([OpeningStage::Fork(_, branch), ..], _) if step == Step::Defer => branch,
            (script, RequiredAction::Offer { made, total }) if made + 1 < total => script,
            ([_, rest @ ..] | rest @ [], _) => rest,
        };
        Ok(())
    }

    /// Takes the last step back and returns it, with the seat that took it.
    pub fn undo(&mut self) -> Option<(Seat, Step)> {
        self.opening = self.past.pop()?;
        let (seat, step) = self.steps.pop()?;
        if step.played().is_some() {
            self.position.undo();
        }
        Some((seat, step))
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
                let made = self.offers().len() as u8;
                let total = self.fifth_moves().unwrap_or(1);
                (Color::Black, RequiredAction::Offer { made, total })
            }
            OpeningStage::Pick => (Color::White, RequiredAction::Pick),
        };
        ToAct { seat: self.seat_of(holder), action }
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
