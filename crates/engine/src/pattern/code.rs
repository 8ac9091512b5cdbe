//! A cell's four shapes taken together.

use std::sync::OnceLock;

use super::Shape;

/// There are 3,876 codes; a power of two saves a bounds check.
pub const CODES: usize = 4096;

/// The shape in each direction, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shapes(u16);

impl Shapes {
    #[inline]
    pub fn along(self, direction: usize) -> Shape {
        Shape::ALL[usize::from(self.0 >> (4 * direction) & 15)]
    }

    #[inline]
    pub fn with(self, direction: usize, shape: Shape) -> Shapes {
        Shapes(self.0 & !(15 << (4 * direction)) | (shape as u16) << (4 * direction))
    }
}

/// Four shapes in no order. Codes are numbered by their best shape, then their second best, and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Code(u16);

impl Code {
    /// The shapes come best first.
    const fn of([a, b, c, d]: [usize; 4]) -> Code {
        let rank = a * (a + 1) * (a + 2) * (a + 3) / 24 + b * (b + 1) * (b + 2) / 6;
        Code((rank + c * (c + 1) / 2 + d) as u16)
    }

    /// Every code, with its shapes best first.
    pub fn all() -> impl Iterator<Item = (Code, [Shape; 4])> {
        let pairs = (0..Shape::ALL.len()).flat_map(|a| (0..=a).map(move |b| (a, b)));
        let triples = pairs.flat_map(|(a, b)| (0..=b).map(move |c| (a, b, c)));
        let sorted = triples.flat_map(|(a, b, c)| (0..=c).map(move |d| [a, b, c, d]));
        sorted.map(|shapes| (Code::of(shapes), shapes.map(|shape| Shape::ALL[shape])))
    }

    /// Its place in a table with an element for each code.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % CODES
    }

    /// Whether some line has this shape or a better one.
    #[inline]
    pub fn reaches(self, shape: Shape) -> bool {
        self >= Code::of([shape as usize, 0, 0, 0])
    }
}

pub struct CodeTable([Code; 1 << 16]);

impl CodeTable {
    pub fn shared() -> &'static CodeTable {
        static TABLE: OnceLock<CodeTable> = OnceLock::new();
        TABLE.get_or_init(|| {
            CodeTable(std::array::from_fn(|shapes| {
                let mut sorted = [0, 4, 8, 12].map(|shift| shapes >> shift & 15);
                sorted.sort_unstable_by(|a, b| b.cmp(a));
                Code::of(sorted)
            }))
        })
    }

    #[inline]
    pub fn code(&self, shapes: Shapes) -> Code {
        self.0[usize::from(shapes.0)]
    }
}

/// What a stone would make along all four lines, weakest first. "Plus" means that a second line
/// grows as well.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// Certainly forbidden to the colour.
    Foul,
    /// Less than an open two.
    #[default]
    Nothing,
    /// An open two.
    Two,
    /// Two open twos.
    DoubleTwo,
    /// A closed three.
    ClosedThree,
    /// A closed three, and an open two or another closed three.
    ClosedThreePlus,
    /// An open or broken three.
    Three,
    /// An open or broken three, and an open two or a closed three.
    ThreePlus,
    /// Two open or broken threes.
    DoubleThree,
    /// A four with one way to five.
    Four,
    /// A four and a two.
    FourPlus,
    /// A four and a closed three, which gives another four.
    FourChain,
    /// A four, and an open or broken three.
    FourThree,
    /// Two ways to five: an open or a double four.
    OpenFour,
    /// A winning five.
    Five,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rating {
    pub threat: Threat,
    /// A seeming double three for a colour that may not make one. Only the referee can tell.
    pub suspect: bool,
}

impl Rating {
    /// The shapes come best first.
    pub fn of([best, second, third, _]: [Shape; 4], has_fouls: bool) -> Rating {
        let two_fours = second >= Shape::Four;
        let builds = second >= Shape::NarrowTwo;
        let threat = match best {
            Shape::Five => Threat::Five,
            _ if has_fouls && (best == Shape::Foul || two_fours) => Threat::Foul,
            _ if best == Shape::OpenFour || two_fours => Threat::OpenFour,
            Shape::Four if second.is_live_three() => Threat::FourThree,
            Shape::Four if second.is_closed_three() => Threat::FourChain,
            Shape::Four if second >= Shape::ClosedTwo => Threat::FourPlus,
            Shape::Four => Threat::Four,
            _ if second.is_live_three() => Threat::DoubleThree,
            _ if best.is_live_three() && builds => Threat::ThreePlus,
            _ if best.is_live_three() => Threat::Three,
            _ if best.is_closed_three() && builds => Threat::ClosedThreePlus,
            _ if best.is_closed_three() => Threat::ClosedThree,
            _ if builds => Threat::DoubleTwo,
            _ if best.is_open_two() => Threat::Two,
            _ => Threat::Nothing,
        };
        let threes = [best, second, third].iter().filter(|shape| shape.is_live_three()).count();
        Rating { threat, suspect: has_fouls && threes >= 2 && threat != Threat::Five }
    }
}
