//! Which moves are worth searching, and in what order.

use crate::{
    cell::{Cell, CellSet, STEPS},
    rating::Threat,
    shape::Shape,
    state::State,
};

impl State {
    /// The cells where the side to move would make a four, strongest first.
    pub fn fours(&self) -> impl Iterator<Item = Cell> {
        [Threat::OpenFour, Threat::FourThree, Threat::Four]
            .into_iter()
            .flat_map(|threat| self.threats(self.to_move(), threat).iter())
    }

    /// If the opponent is about to make an open four: every move that may stop it, and own fours.
    pub fn defences(&self) -> Option<CellSet> {
        let attacker = self.to_move().opponent();
        let points = self.threats(attacker, Threat::OpenFour);
        // A stone anywhere can turn a suspect point into a foul, so those narrow nothing down.
        let mut certain = points.iter().filter(|&cell| !self.rating(attacker, cell).suspect);
        let mut common: CellSet = self.spoilers(certain.next()?).collect();
        for point in certain {
            common = self.spoilers(point).filter(|&cell| common.contains(cell)).collect();
        }
        self.fours().for_each(|cell| common.insert(cell));
        Some(common)
    }

    /// The point of an open four and the points that would complete it, with perhaps a few more.
    fn spoilers(&self, point: Cell) -> impl Iterator<Item = Cell> {
        let attacker = self.to_move().opponent();
        let is_four =
            move |cell: Cell, line: usize| self.shape(attacker, cell, line) >= Shape::Four;
        let along = move |line: usize| {
            let cells = STEPS.into_iter().map(move |steps| point.step(line, steps));
            cells.filter(move |&cell| is_four(cell, line))
        };
        (0..4).filter(move |&line| is_four(point, line)).flat_map(along).chain([point])
    }

    /// How much a move builds and how much it spoils; zero far from every stone.
    #[inline]
    pub fn promise(&self, cell: Cell) -> i32 {
        let worth = |color| i32::from(self.rating(color, cell).worth.abs());
        3 * worth(self.to_move()) + 2 * worth(self.to_move().opponent())
    }
}
