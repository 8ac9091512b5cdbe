//! What a stone would make along one line. The tables are derived from the meaning of a five:
//! a four is one stone short of a five, an open three one short of an open four, and so on down.

use std::sync::OnceLock;

use tengen_rules::{Color, Rule};

use super::REACH;

const WINDOWS: usize = 4 << Window::EDGES;

/// One colour's view along a line from a cell: two halves of six bits. A half has a bit for each
/// own stone, nearest first, then a set bit where an enemy stone, the edge or `REACH` ends the view.
/// Above the halves, each has a bit that is set if it was the edge.
#[derive(Clone, Copy)]
pub struct Window(pub u16);

impl Window {
    /// Where the two bits for the edge start.
    pub(super) const EDGES: u32 = 12;

    fn edge_bit(steps: i32) -> u16 {
        1 << (Window::EDGES + u32::from(steps < 0))
    }

    #[inline]
    fn index(self) -> usize {
        usize::from(self.0) % WINDOWS
    }

    /// Where the half that holds a step starts, and the step's bit within that half.
    fn locate(steps: i32) -> (u32, u32) {
        (if steps < 0 { 6 } else { 0 }, steps.unsigned_abs() - 1)
    }

    /// Whether the cell holds an own stone; `None` if it is out of view.
    fn holds(self, steps: i32) -> Option<bool> {
        let (start, bit) = Window::locate(steps);
        let rest = (self.0 >> start & 63) >> bit;
        (rest > 1).then_some(rest & 1 == 1)
    }

    fn with_own(self, steps: i32) -> Window {
        let (start, bit) = Window::locate(steps);
        Window(self.0 | 1 << (start + bit))
    }

    fn with_enemy(self, steps: i32) -> Window {
        let (start, bit) = Window::locate(steps);
        Window(self.0 & !((63 << bit & 63) << start) & !Window::edge_bit(steps)).with_own(steps)
    }

    /// The empty cells that could share a five with the centre.
    fn gaps(self) -> impl Iterator<Item = i32> {
        (1 - REACH..REACH).filter(move |&steps| steps != 0 && self.holds(steps) == Some(false))
    }

    /// The gaps, and the empty cells that could cap such a five.
    fn empties(self) -> impl Iterator<Item = i32> {
        (-REACH..=REACH).filter(move |&steps| steps != 0 && self.holds(steps) == Some(false))
    }

    /// The steps to the first cell beyond each end of the run through the centre.
    fn flanks(self) -> [i32; 2] {
        let side = |sign: i32| (1..=REACH).take_while(move |n| self.holds(sign * n) == Some(true));
        [-1, 1].map(|sign| sign * (1 + side(sign).count() as i32))
    }

    fn run(self) -> i32 {
        let [behind, ahead] = self.flanks();
        ahead - behind - 1
    }

    /// Whether enemy stones touch both ends of a run of five.
    fn is_capped(self) -> bool {
        let is_enemy =
            |steps: i32| self.holds(steps).is_none() && self.0 & Window::edge_bit(steps) == 0;
        self.flanks().into_iter().all(is_enemy)
    }
}

/// What a stone would make along one line. "Wide" grades have more ways to grow than the plain ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No room for five.
    Dead,
    /// One move from a closed two.
    ClosedOne,
    /// One move from an open two.
    OpenOne,
    /// Five or more ways to an open two.
    WideOne,
    /// One move from a closed three.
    ClosedTwo,
    /// One or two ways to an open or broken three.
    NarrowTwo,
    /// Three ways to an open or broken three.
    OpenTwo,
    /// Four or more ways to an open or broken three.
    WideTwo,
    /// One or two ways to a four, and none to an open four.
    ClosedThree,
    /// Three or more ways to a four, and none to an open four.
    WideClosedThree,
    /// One way to an open four.
    BrokenThree,
    /// Two ways to an open four.
    OpenThree,
    /// One way to five: a closed or a broken four.
    Four,
    /// Two ways to five, which no one stone stops.
    OpenFour,
    /// An overline or two fours on one line, for a colour that may not make them.
    Foul,
    /// A winning five.
    Five,
}

impl Shape {
    /// Every shape, in order.
    pub const ALL: [Shape; 16] = {
        use Shape::*;
        [
            Dead,
            ClosedOne,
            OpenOne,
            WideOne,
            ClosedTwo,
            NarrowTwo,
            OpenTwo,
            WideTwo,
            ClosedThree,
            WideClosedThree,
            BrokenThree,
            OpenThree,
            Four,
            OpenFour,
            Foul,
            Five,
        ]
    };

    /// One move from an open or broken three.
    #[inline]
    pub fn is_open_two(self) -> bool {
        (Shape::NarrowTwo..=Shape::WideTwo).contains(&self)
    }

    /// One move from a four, but not from an open one.
    #[inline]
    pub fn is_closed_three(self) -> bool {
        matches!(self, Shape::ClosedThree | Shape::WideClosedThree)
    }

    /// One move from an open four.
    #[inline]
    pub fn is_live_three(self) -> bool {
        matches!(self, Shape::BrokenThree | Shape::OpenThree)
    }
}

/// The cells that matter to an open two or better. Bit `REACH + n` is the cell `n` steps away.
#[derive(Clone, Copy, Default)]
pub struct Keys {
    /// An enemy stone here takes the threat out of it.
    pub spoilers: u16,
    /// An own stone here turns a three into a four, or a four into five.
    pub promoters: u16,
    /// An own stone here turns a three into an open four.
    pub openers: u16,
    /// The own stones that it could not do without.
    pub stones: u16,
    /// In Caro, the empty ends of a four's fives. An enemy stone here gives it another defence.
    pub flanks: u16,
}

/// What an overline means to a colour.
#[derive(Clone, Copy, PartialEq)]
enum Overline {
    Wins,
    Idle,
    Fouls,
}

pub struct ShapeTable {
    shapes: [Shape; WINDOWS],
    keys: [Keys; WINDOWS],
    /// Only Caro tells the edge from an enemy stone. The other rules keep to a quarter of the table.
    mask: u16,
}

impl ShapeTable {
    pub fn shared(rule: Rule, color: Color) -> &'static ShapeTable {
        static TABLES: [OnceLock<Box<ShapeTable>>; 6] = [const { OnceLock::new() }; 6];
        let overline = match (rule.overline_wins(color), rule.has_fouls(color)) {
            (true, _) => Overline::Wins,
            (false, false) => Overline::Idle,
            (false, true) => Overline::Fouls,
        };
        let caps = rule.caps_spoil_five();
        TABLES[3 * usize::from(caps) + overline as usize].get_or_init(|| {
            let shapes = [Shape::Dead; WINDOWS];
            let keys = [Keys::default(); WINDOWS];
            let mask = if caps { WINDOWS as u16 - 1 } else { (1 << Window::EDGES) - 1 };
            let mut table = Box::new(ShapeTable { shapes, keys, mask });
            // Adding a stone raises the number, so going down finds every successor already known.
            for window in (0..=mask).rev().map(Window) {
                table.shapes[window.index()] = table.derive_shape(window, overline, caps);
            }
            for window in (0..=mask).map(Window) {
                table.keys[window.index()] = table.derive_keys(window, caps);
            }
            table
        })
    }

    #[inline]
    pub fn shape(&self, window: Window) -> Shape {
        self.shapes[Window(window.0 & self.mask).index()]
    }

    #[inline]
    pub fn keys(&self, window: Window) -> Keys {
        self.keys[Window(window.0 & self.mask).index()]
    }

    fn derive_shape(&self, window: Window, overline: Overline, caps: bool) -> Shape {
        use Shape::*;
        let run = window.run();
        match (run, overline) {
            (5, _) if caps && window.is_capped() => return Dead,
            (5, _) | (6.., Overline::Wins) => return Five,
            (6.., Overline::Fouls) => return Foul,
            (6.., Overline::Idle) => return Dead,
            _ => {}
        }
        let mut ways = [0_u8; Shape::ALL.len()];
        for gap in window.gaps() {
            ways[self.shape(window.with_own(gap)) as usize] += 1;
        }
        let ways_to = |from: Shape, to: Shape| ways[from as usize..=to as usize].iter().sum::<u8>();
        let to_five = ways_to(Five, Five);
        let to_open_four = ways_to(OpenFour, OpenFour);
        let to_four = ways_to(Four, Four);
        let to_three = ways_to(BrokenThree, OpenThree);
        let to_two = ways_to(NarrowTwo, WideTwo);
        // In `.XXXX.O`, the stone that takes one way to five caps the other.
        let is_stopped_by = |enemy: i32| {
            let rest = window.with_enemy(enemy);
            rest.gaps().map(|gap| rest.with_own(gap)).all(|then| match then.run() {
                5 => then.is_capped(),
                6.. => overline != Overline::Wins,
                _ => true,
            })
        };
        let grades = [
            (to_five >= 2 && overline == Overline::Fouls && run < 4, Foul),
            (to_five >= 2 && !(caps && window.empties().any(is_stopped_by)), OpenFour),
            (to_five >= 1, Four),
            (to_open_four >= 2, OpenThree),
            (to_open_four >= 1, BrokenThree),
            (to_four >= 3, WideClosedThree),
            (to_four >= 1, ClosedThree),
            (to_three >= 4, WideTwo),
            (to_three >= 3, OpenTwo),
            (to_three >= 1, NarrowTwo),
            (ways_to(ClosedThree, WideClosedThree) >= 1, ClosedTwo),
            (to_two >= 5, WideOne),
            (to_two >= 1, OpenOne),
            (ways_to(ClosedTwo, ClosedTwo) >= 1, ClosedOne),
        ];
        grades.into_iter().find(|&(applies, _)| applies).map_or(Dead, |(_, shape)| shape)
    }

    fn derive_keys(&self, window: Window, caps: bool) -> Keys {
        let shape = self.shape(window);
        if shape < Shape::NarrowTwo {
            return Keys::default();
        }
        let floor = if shape.is_live_three() { Shape::BrokenThree } else { shape };
        let next = if shape < Shape::Four { Shape::Four } else { Shape::Five };
        let bit = |steps: i32| 1_u16 << (REACH + steps);
        let gaps_where =
            |test: &dyn Fn(i32) -> bool| window.gaps().filter(|&g| test(g)).map(bit).sum();
        let own =
            (1 - REACH..REACH).filter(|&steps| steps != 0 && window.holds(steps) == Some(true));
        let is_needed =
            |&steps: &i32| self.shape(Window(window.0 ^ Window(0).with_own(steps).0)) < shape;
        let spoils = |&steps: &i32| self.shape(window.with_enemy(steps)) < floor;
        let flanks_five = |&steps: &i32| {
            let mut next = window.gaps().map(|gap| window.with_own(gap));
            caps && next
                .any(|then| self.shape(then) == Shape::Five && then.flanks().contains(&steps))
        };
        Keys {
            spoilers: window.empties().filter(spoils).map(bit).sum(),
            flanks: window.empties().filter(flanks_five).map(bit).sum(),
            promoters: gaps_where(&|gap| self.shape(window.with_own(gap)) >= next),
            openers: gaps_where(&|gap| self.shape(window.with_own(gap)) == Shape::OpenFour),
            stones: own.filter(is_needed).map(bit).sum(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Eleven points, with the move at `*` and the edge at `|`.
    fn window(diagram: &str) -> Window {
        let outwards = (1..=REACH).rev().flat_map(|steps| [steps, -steps]);
        outwards.fold(Window(32 << 6 | 32), |window, steps| {
            match diagram.as_bytes()[(REACH + steps) as usize] {
                b'X' => window.with_own(steps),
                b'O' => window.with_enemy(steps),
                b'|' => Window(window.with_enemy(steps).0 | Window::edge_bit(steps)),
                _ => window,
            }
        })
    }

    fn shape(rule: Rule, diagram: &str) -> Shape {
        ShapeTable::shared(rule, Color::Black).shape(window(diagram))
    }

    #[test]
    fn shapes_have_their_usual_names() {
        for (diagram, expected) in [
            (".....*.....", Shape::WideOne),
            (".....*X....", Shape::WideTwo),
            (".....*..X..", Shape::NarrowTwo),
            ("....O*X....", Shape::ClosedTwo),
            ("....X*X....", Shape::OpenThree),
            ("...X.*X....", Shape::BrokenThree),
            ("..O.X*X.O..", Shape::ClosedThree),
            ("...OX*X.O..", Shape::Dead),
            ("..OXX*X....", Shape::Four),
            ("..XX.*X....", Shape::Four),
            ("...XX*X....", Shape::OpenFour),
            ("..OXX*XXO..", Shape::Five),
        ] {
            assert_eq!(shape(Rule::Freestyle, diagram), expected, "{diagram}");
        }
    }

    #[test]
    fn overlines_and_split_fours_depend_on_the_rule() {
        let by_rule = |diagram| {
            [Rule::Freestyle, Rule::Standard, Rule::Renju].map(|rule| shape(rule, diagram))
        };
        assert_eq!(by_rule("..XXX*XX..."), [Shape::Five, Shape::Dead, Shape::Foul]);
        assert_eq!(by_rule("..X.X*X.X.."), [Shape::OpenFour, Shape::OpenFour, Shape::Foul]);
        assert_eq!(by_rule(".X.XX*X...."), [Shape::OpenFour, Shape::Four, Shape::Four]);
    }

    #[test]
    fn in_caro_enemy_stones_cap_a_five_and_the_edge_does_not() {
        for (diagram, expected) in [
            ("..OXX*XXO..", Shape::Dead),
            ("..OXX*XX|||", Shape::Five),
            ("..OXX*XX.O.", Shape::Five),
            ("OXXXX*O....", Shape::Dead),
            ("...XX*X.O..", Shape::Four),
            ("...XX*X.|||", Shape::OpenFour),
            ("...XX*X..O.", Shape::OpenFour),
        ] {
            assert_eq!(shape(Rule::Caro, diagram), expected, "{diagram}");
        }
        let table = ShapeTable::shared(Rule::Caro, Color::Black);
        assert_eq!(table.keys(window("....O*XXX..")).spoilers, 0b110_0000_0000);
    }

    #[test]
    fn in_caro_with_overlines_six_win_between_enemy_stones() {
        for (diagram, expected) in [
            ("..OXX*XXO..", Shape::Dead),
            (".OXXX*XXO..", Shape::Five),
            ("..OXX*X.XO.", Shape::Four),
        ] {
            assert_eq!(shape(Rule::CaroOverline, diagram), expected, "{diagram}");
        }
    }

    #[test]
    fn a_three_beside_an_enemy_stone_has_a_third_defence() {
        let table = ShapeTable::shared(Rule::Freestyle, Color::Black);
        assert_eq!(table.keys(window("....X*X....")).spoilers, 0b000_1000_1000);
        assert_eq!(table.keys(window("..O.X*X....")).spoilers, 0b001_1000_1000);
    }
}
