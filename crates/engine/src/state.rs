//! The board inside a search: what each colour would make on each empty cell, kept up move by move.

use tengen_rules::{Board, Color, Position, Rules};

use crate::{
    cell::{CELLS, Cell, CellSet, MAX_POINTS, bits},
    eval::{Model, Tally},
    pattern::{Code, Keys, Lines, REACH, Rating, Shape, Shapes, Stretch, Threat, watcher},
};

/// What each colour would make on a cell; nothing, if it is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct CellPatterns {
    shapes: [Shapes; 2],
    codes: [Code; 2],
}

/// All that taking a move back restores by copying.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Summary {
    tallies: [Tally; 2],
    /// Where each colour would make a four or better.
    fours: [CellSet; 2],
    hash: u64,
    /// The last move and the one before it.
    recent: [Cell; 2],
    trail_length: usize,
}

/// A position under search, with its patterns and static score.
pub struct State {
    model: &'static Model,
    rules: Rules,
    lines: Lines,
    patterns_by_cell: Box<[CellPatterns; CELLS]>,
    stones: CellSet,
    vacant: CellSet,
    vacancies: usize,
    /// Kept only under a rule with fouls, to settle seeming double threes.
    referee: Option<Board>,
    to_move: Color,
    now: Summary,
    past: Vec<Summary>,
    /// The patterns that moves have overwritten.
    trail: Vec<(CellPatterns, Cell)>,
    nodes: u64,
}

const TURN_KEY: u64 = 0x6A09_E667_F3BC_C908;

impl State {
    /// Reserves all the memory that any later move needs.
    pub fn new(position: &Position, model: &'static Model) -> State {
        let rules = position.rules();
        let board = position.board();
        let mut moves = position.moves().iter().rev().map(|played| played.point().map(Cell::of));
        let mut state = State {
            model,
            rules,
            lines: Lines::new(rules.size),
            patterns_by_cell: Box::new([CellPatterns::default(); CELLS]),
            stones: board.stones().map(|stone| Cell::of(stone.0)).collect(),
            vacant: board.empty_points().map(Cell::of).collect(),
            vacancies: rules.size.area() - board.stone_count(),
            referee: rules.rule.has_fouls(Color::Black).then(|| board.clone()),
            to_move: position.to_move(),
            now: Summary {
                tallies: Default::default(),
                fours: Default::default(),
                hash: if position.to_move() == Color::White { TURN_KEY } else { 0 },
                recent: [(); 2].map(|()| moves.next().flatten().unwrap_or(Cell::NOWHERE)),
                trail_length: 0,
            },
            past: Vec::with_capacity(2 * MAX_POINTS),
            trail: Vec::with_capacity(MAX_POINTS * (8 * REACH as usize + 1)),
            nodes: 0,
        };
        for (point, color) in board.stones() {
            state.lines.toggle(Cell::of(point), color);
            state.now.hash ^= key(Cell::of(point), color);
        }
        for cell in board.empty_points().map(Cell::of) {
            let patterns = (0..4).fold(CellPatterns::default(), |patterns, direction| {
                reread(
                    model,
                    patterns,
                    state.lines.around(cell, direction),
                    direction,
                    REACH as usize,
                )
            });
            let mut tallies = state.now.tallies;
            state.set_patterns(cell, patterns, &mut tallies);
            state.now.tallies = tallies;
        }
        state.trail.clear();
        state
    }

    /// Plays a stone for the side to move on a vacant cell.
    pub fn place(&mut self, cell: Cell) {
        let color = self.to_move;
        let model = self.model;
        self.start_turn(cell);
        self.nodes += 1;
        self.now.hash ^= key(cell, color);
        self.vacancies -= 1;
        self.vacant.remove(cell);
        self.stones.insert(cell);
        self.lines.toggle(cell, color);
        if let Some(board) = &mut self.referee {
            board.place(cell.point(), color);
        }
        // A local copy stays in registers for the whole loop.
        let mut tallies = self.now.tallies;
        self.set_patterns(cell, CellPatterns::default(), &mut tallies);
        let stretches = [0, 1, 2, 3].map(|direction| self.lines.around(cell, direction));
        // One loop for all four lines, whose end is then the only branch that is hard to predict.
        let watchers = (0..4).fold(0, |all, line| all | stretches[line].watchers() << (16 * line));
        for bit in bits(watchers & model.slots_in_reach()) {
            let (direction, slot) = (bit / 16 % 4, bit % 16);
            let other = watcher(cell, bit);
            let patterns = reread(
                model,
                self.patterns_by_cell[other.index()],
                stretches[direction],
                direction,
                slot,
            );
            self.set_patterns(other, patterns, &mut tallies);
        }
        self.now.tallies = tallies;
    }

    /// Gives the turn away, to see what the opponent threatens.
    pub fn pass(&mut self) {
        self.start_turn(Cell::NOWHERE);
    }

    /// Undoes the last `place` or `pass`.
    pub fn undo(&mut self) {
        let cell = self.now.recent[0];
        self.to_move = self.to_move.opponent();
        for &(patterns, cell) in &self.trail[self.now.trail_length..] {
            self.patterns_by_cell[cell.index()] = patterns;
        }
        self.trail.truncate(self.now.trail_length);
        self.now = *self.past.last().expect("a move was made");
        self.past.pop();
        if cell != Cell::NOWHERE {
            self.vacancies += 1;
            self.vacant.insert(cell);
            self.stones.remove(cell);
            self.lines.toggle(cell, self.to_move);
            if let Some(board) = &mut self.referee {
                board.lift(cell.point());
            }
        }
    }

    #[inline]
    fn start_turn(&mut self, cell: Cell) {
        self.past.extend_from_slice(std::slice::from_ref(&self.now));
        self.now.recent = [cell, self.now.recent[0]];
        self.now.trail_length = self.trail.len();
        self.now.hash ^= TURN_KEY;
        self.to_move = self.to_move.opponent();
    }

    #[inline(always)]
    fn set_patterns(&mut self, cell: Cell, new: CellPatterns, tallies: &mut [Tally; 2]) {
        let old = std::mem::replace(&mut self.patterns_by_cell[cell.index()], new);
        self.trail.push((old, cell));
        for color in Color::BOTH {
            let (old, new) = (old.codes[color as usize], new.codes[color as usize]);
            tallies[color as usize]
                .trade(self.model.tally(color, old), self.model.tally(color, new));
            if old.reaches(Shape::Four) != new.reaches(Shape::Four) {
                self.now.fours[color as usize].set(cell, new.reaches(Shape::Four));
            }
        }
    }

    /// The weights and pattern tables of its rule.
    #[inline]
    pub fn model(&self) -> &'static Model {
        self.model
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move.
    #[inline]
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// The Zobrist hash of the stones and the side to move.
    #[inline]
    pub fn hash(&self) -> u64 {
        self.now.hash
    }

    /// The hash that a move would lead to.
    #[inline]
    pub fn hash_after(&self, cell: Cell) -> u64 {
        self.now.hash ^ TURN_KEY ^ key(cell, self.to_move)
    }

    /// The stones placed since it was made, which is how a search counts its work.
    #[inline]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The last move and the one before it; `NOWHERE` for a pass or none.
    #[inline]
    pub fn recent(&self) -> [Cell; 2] {
        self.now.recent
    }

    /// The empty cells.
    #[inline]
    pub fn vacant(&self) -> &CellSet {
        &self.vacant
    }

    /// The number of empty cells.
    #[inline]
    pub fn vacancies(&self) -> usize {
        self.vacancies
    }

    /// The vacant cells near a stone.
    #[inline]
    pub fn candidates(&self) -> CellSet {
        let mut cells = self.stones.surroundings();
        cells &= &self.vacant;
        cells
    }

    /// The board by lines.
    #[inline]
    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    /// The board that settles fouls, under a rule that has them.
    pub fn referee(&self) -> Option<&Board> {
        self.referee.as_ref()
    }

    /// The totals over all the empty cells for a colour.
    #[inline]
    pub fn tally(&self, color: Color) -> &Tally {
        &self.now.tallies[color as usize]
    }

    /// Where a colour would make a four or better. Some cells may be forbidden to it.
    #[inline]
    pub fn fours(&self, color: Color) -> &CellSet {
        &self.now.fours[color as usize]
    }

    /// The four shapes that a colour would make on a cell, in no order.
    #[inline]
    pub fn code(&self, color: Color, cell: Cell) -> Code {
        self.patterns_by_cell[cell.index()].codes[color as usize]
    }

    /// The threat that a colour would make on a cell, and whether it may be a foul.
    #[inline]
    pub fn rating(&self, color: Color, cell: Cell) -> Rating {
        self.model.rating(color, self.code(color, cell))
    }

    /// The threat that a colour would make on a cell.
    #[inline]
    pub fn threat(&self, color: Color, cell: Cell) -> Threat {
        self.rating(color, cell).threat
    }

    /// What a colour would make on a cell along one direction.
    #[inline]
    pub fn shape(&self, color: Color, cell: Cell, direction: usize) -> Shape {
        self.patterns_by_cell[cell.index()].shapes[color as usize].along(direction)
    }

    /// The cells that matter to that shape.
    #[inline]
    pub fn keys(&self, color: Color, cell: Cell, direction: usize) -> Keys {
        let windows = self.lines.around(cell, direction).windows(REACH as usize);
        self.model.shapes(color).keys(windows[color as usize])
    }

    /// Whether the side to move may play this vacant cell.
    #[inline]
    pub fn allows(&self, cell: Cell) -> bool {
        self.referee.as_ref().is_none_or(|board| {
            let Rating { threat, suspect } = self.rating(self.to_move, cell);
            threat != Threat::Foul && !(suspect && board.foul_at(cell.point()).is_some())
        })
    }
}

#[inline(always)]
fn reread(
    model: &Model,
    patterns: CellPatterns,
    stretch: Stretch,
    direction: usize,
    slot: usize,
) -> CellPatterns {
    let windows = stretch.windows(slot);
    let shapes = Color::BOTH.map(|color| {
        let shape = model.shapes(color).shape(windows[color as usize]);
        patterns.shapes[color as usize].with(direction, shape)
    });
    CellPatterns { shapes, codes: shapes.map(|shapes| model.code(shapes)) }
}

#[inline]
fn key(cell: Cell, color: Color) -> u64 {
    fastrand::Rng::with_seed(u64::from(cell.0) << 33 | (color as u64) << 32).u64(..)
}

#[cfg(test)]
mod tests {
    use tengen_rules::{Rule, Size};

    use super::*;
    use crate::eval::Evaluation;

    fn fresh(position: &Position) -> State {
        Evaluation::built_in().state(position)
    }

    fn assert_same(kept: &State, fresh: &State) {
        assert_eq!(Summary { trail_length: 0, ..kept.now }, fresh.now);
        assert_eq!((kept.to_move, kept.vacancies), (fresh.to_move, fresh.vacancies));
        assert_eq!((kept.vacant, kept.stones), (fresh.vacant, fresh.stones));
        assert!(kept.patterns_by_cell == fresh.patterns_by_cell && kept.lines == fresh.lines);
    }

    #[test]
    fn the_incremental_state_equals_a_fresh_one_and_agrees_with_the_referee() {
        let mut random = fastrand::Rng::with_seed(4);
        for game in 0..210 {
            let size = Size::try_from(9 + game % 14).unwrap();
            let rule = Rule::ALL[usize::from(game / 14 % 5)];
            let mut position = Position::new(Rules { rule, size, ..Rules::default() });
            let mut state = fresh(&position);
            while position.outcome().is_none() && !position.must_pass() {
                let (legal, forbidden): (Vec<_>, Vec<_>) =
                    state.vacant.iter().partition(|&cell| state.allows(cell));
                assert!(legal.iter().all(|cell| position.check(cell.point()).is_ok()));
                assert!(forbidden.iter().all(|cell| position.check(cell.point()).is_err()));
                let cell = random.choice(legal).unwrap();
                let is_five = state.threat(state.to_move, cell) == Threat::Five;
                position.play(cell.point()).unwrap();
                assert_eq!(is_five, position.outcome().is_some_and(|end| end.winner.is_some()));
                let foreseen = state.hash_after(cell);
                state.place(cell);
                assert_eq!(state.hash(), foreseen);
                state.pass();
                state.undo();
                assert_same(&state, &fresh(&position));
            }
            while position.undo().is_some() {
                state.undo();
            }
            assert_same(&state, &fresh(&position));
        }
    }
}
