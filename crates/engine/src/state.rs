//! The board inside a search: what each colour would make on each empty cell, kept up move by move.

use tengen_rules::{Board, Color, Position};

use crate::{
    cell::{CELLS, Cell, CellSet, STEPS},
    rating::{Rating, RatingTable, Shapes, THREATS, Threat},
    shape::{BLOCKED, OWN, PLACE_VALUES, Shape, ShapeTable, shape_table},
};

/// What the side to move has no choice about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    Win(Cell),
    /// No legal move is left.
    Drawn,
    /// The opponent makes five next, whatever is played.
    Lost,
    Block(Cell),
    Free,
}

/// One colour's view of the board.
#[derive(Clone)]
struct Side {
    shape_table: &'static ShapeTable,
    rating_table: &'static RatingTable,
    windows: Box<[[u16; 4]; CELLS]>,
    /// Nothing for a cell that is not vacant.
    shapes: Box<[Shapes; CELLS]>,
    /// The vacant cells for each threat from `Four` up; nothing asks for the lesser ones.
    threats: [CellSet; THREATS],
    worth: i32,
}

impl Side {
    #[inline]
    fn set_shapes(&mut self, cell: Cell, shapes: Shapes) {
        let before = std::mem::replace(&mut self.shapes[cell.index()], shapes);
        if before == shapes {
            return;
        }
        let (old, new) = (self.rating_table.get(before), self.rating_table.get(shapes));
        self.worth += i32::from(new.worth - old.worth);
        if old.threat != new.threat {
            self.threats[old.threat as usize].remove(cell);
            if new.threat >= Threat::Four {
                self.threats[new.threat as usize].insert(cell);
            }
        }
    }

    fn read_shapes(&mut self, cell: Cell) {
        let windows = self.windows[cell.index()].into_iter().enumerate();
        let shapes = windows.fold(Shapes::default(), |shapes, (direction, window)| {
            shapes.with(direction, self.shape_table[usize::from(window)])
        });
        self.set_shapes(cell, shapes);
    }

    /// Adds a digit to this cell's place in each window that holds it; a negated digit lifts it.
    #[inline]
    fn spread(&mut self, cell: Cell, digit: u16, vacant: &CellSet) {
        for direction in 0..4 {
            for (steps, value) in STEPS.into_iter().zip(PLACE_VALUES) {
                let other = cell.step(direction, -steps);
                let window = &mut self.windows[other.index()][direction];
                *window = window.wrapping_add(digit.wrapping_mul(value));
                if vacant.contains(other) {
                    let shape = self.shape_table[usize::from(*window)];
                    self.set_shapes(other, self.shapes[other.index()].with(direction, shape));
                }
            }
        }
    }
}

#[derive(Clone)]
pub struct State {
    board: Board,
    sides: [Side; 2],
    vacant: CellSet,
    to_move: Color,
    hash: u64,
}

impl State {
    pub fn new(position: &Position) -> State {
        let (rule, board) = (position.rules().rule, position.board().clone());
        let vacant: CellSet = board.empty_points().map(Cell::of).collect();
        let sides = Color::BOTH.map(|color| {
            let own: CellSet =
                board.stones().filter(|stone| stone.1 == color).map(|s| Cell::of(s.0)).collect();
            let mut side = Side {
                shape_table: shape_table(rule, color),
                rating_table: RatingTable::shared(rule.has_fouls(color)),
                windows: Box::new([[0; 4]; CELLS]),
                shapes: Box::new([Shapes::default(); CELLS]),
                threats: [CellSet::default(); THREATS],
                worth: 0,
            };
            for cell in board.size().points().map(Cell::of) {
                side.windows[cell.index()] =
                    [0, 1, 2, 3].map(|direction| read_window(cell, direction, &own, &vacant));
            }
            vacant.iter().for_each(|cell| side.read_shapes(cell));
            side
        });
        let hash =
            board.stones().fold(0, |hash, (point, color)| hash ^ key(Cell::of(point), color));
        State { board, sides, vacant, to_move: position.to_move(), hash }
    }

    pub fn place(&mut self, cell: Cell) {
        let color = self.to_move;
        self.board.place(cell.point(), color);
        self.vacant.remove(cell);
        for (side, viewer) in self.sides.iter_mut().zip(Color::BOTH) {
            side.set_shapes(cell, Shapes::default());
            side.spread(cell, if viewer == color { OWN } else { BLOCKED }, &self.vacant);
        }
        self.hash ^= key(cell, color);
        self.to_move = color.opponent();
    }

    /// Undoes the last `place`.
    pub fn lift(&mut self, cell: Cell) {
        let color = self.to_move.opponent();
        self.board.lift(cell.point());
        self.vacant.insert(cell);
        for (side, viewer) in self.sides.iter_mut().zip(Color::BOTH) {
            let digit = if viewer == color { OWN } else { BLOCKED };
            side.spread(cell, digit.wrapping_neg(), &self.vacant);
            side.read_shapes(cell);
        }
        self.hash ^= key(cell, color);
        self.to_move = color;
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    pub fn hash(&self) -> u64 {
        self.hash
    }

    pub fn vacant(&self) -> &CellSet {
        &self.vacant
    }

    #[inline]
    pub fn rating(&self, color: Color, cell: Cell) -> Rating {
        let side = &self.sides[color as usize];
        side.rating_table.get(side.shapes[cell.index()])
    }

    #[inline]
    pub fn shape(&self, color: Color, cell: Cell, direction: usize) -> Shape {
        self.sides[color as usize].shapes[cell.index()].along(direction)
    }

    /// The cells where a colour would make this threat, a four or better. Some may be forbidden to it.
    #[inline]
    pub fn threats(&self, color: Color, threat: Threat) -> &CellSet {
        &self.sides[color as usize].threats[threat as usize]
    }

    /// Whether the side to move may play this vacant cell.
    #[inline]
    pub fn allows(&self, cell: Cell) -> bool {
        let rating = self.rating(self.to_move, cell);
        rating.threat != Threat::Foul
            && !(rating.suspect && self.board.foul_at(cell.point()).is_some())
    }

    /// Whether every stone is more than two points away.
    pub fn is_remote(&self, cell: Cell) -> bool {
        self.board.stones().all(|(stone, _)| stone.distance(cell.point()) > 2)
    }

    pub fn urgency(&self) -> Urgency {
        if let Some(five) = self.threats(self.to_move, Threat::Five).iter().next() {
            return Urgency::Win(five);
        }
        let mut fives = self.threats(self.to_move.opponent(), Threat::Five).iter();
        match (fives.next(), fives.next()) {
            (Some(block), None) if self.allows(block) => Urgency::Block(block),
            _ if !self.vacant.iter().any(|cell| self.allows(cell)) => Urgency::Drawn,
            (Some(_), _) => Urgency::Lost,
            (None, _) => Urgency::Free,
        }
    }

    /// How much both sides have in prospect.
    pub fn tension(&self) -> i32 {
        (self.sides[0].worth + self.sides[1].worth).clamp(0, 9000)
    }

    /// The static score for the side to move, whose prospects count for more as it uses them first.
    pub fn evaluate(&self) -> i32 {
        let worth = |color: Color| self.sides[color as usize].worth;
        (worth(self.to_move) * 5 / 4 - worth(self.to_move.opponent())).clamp(-9000, 9000)
    }
}

fn read_window(cell: Cell, direction: usize, own: &CellSet, vacant: &CellSet) -> u16 {
    let digit = |other: Cell| match (own.contains(other), vacant.contains(other)) {
        (true, _) => OWN,
        (false, true) => 0,
        (false, false) => BLOCKED,
    };
    let slots = STEPS.into_iter().zip(PLACE_VALUES);
    slots.map(|(steps, value)| digit(cell.step(direction, steps)) * value).sum()
}

#[inline]
fn key(cell: Cell, color: Color) -> u64 {
    fastrand::Rng::with_seed(u64::from(cell.0) << 33 | (color as u64) << 32).u64(..)
}

#[cfg(test)]
mod tests {
    use tengen_rules::{Rule, Rules, Size};

    use super::*;

    fn assert_same(kept: &State, fresh: &State) {
        assert_eq!(
            (kept.hash, kept.to_move, kept.vacant),
            (fresh.hash, fresh.to_move, fresh.vacant)
        );
        for (kept, fresh) in kept.sides.iter().zip(&fresh.sides) {
            assert_eq!((kept.worth, kept.threats), (fresh.worth, fresh.threats));
            assert_eq!(kept.shapes, fresh.shapes);
        }
    }

    #[test]
    fn the_incremental_state_equals_a_fresh_one_and_agrees_with_the_referee() {
        let mut random = fastrand::Rng::with_seed(4);
        for game in 0..90 {
            let size = Size::try_from(9 + game % 14).unwrap();
            let rule = Rule::ALL[usize::from(game % 3)];
            let mut position = Position::new(Rules { rule, size, ..Rules::default() });
            let mut state = State::new(&position);
            while position.outcome().is_none() {
                let (legal, forbidden): (Vec<_>, Vec<_>) =
                    state.vacant.iter().partition(|&cell| state.allows(cell));
                assert!(legal.iter().all(|cell| position.check(cell.point()).is_ok()));
                assert!(forbidden.iter().all(|cell| position.check(cell.point()).is_err()));
                let cell = random.choice(legal).unwrap();
                let is_five = state.rating(state.to_move, cell).threat == Threat::Five;
                position.play(cell.point()).unwrap();
                assert_eq!(is_five, position.outcome().is_some_and(|end| end.winner.is_some()));
                state.place(cell);
                assert_same(&state, &State::new(&position));
            }
            while let Some(point) = position.undo() {
                state.lift(Cell::of(point));
            }
            assert_same(&state, &State::new(&position));
        }
    }
}
