//! What a move's four shapes amount to: the threat that it makes, and its worth.

use std::sync::OnceLock;

use crate::shape::Shape;

/// A cell's four shapes, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shapes(u16);

impl Shapes {
    #[inline]
    pub fn with(self, direction: usize, shape: Shape) -> Shapes {
        Shapes(self.0 & !(0xF << (4 * direction)) | (shape as u16) << (4 * direction))
    }

    #[inline]
    pub fn along(self, direction: usize) -> Shape {
        let code = usize::from(self.0 >> (4 * direction) & 0xF);
        Shape::ALL.get(code).copied().unwrap_or(Shape::Nothing)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    Quiet,
    Foul,
    Three,
    Four,
    FourThree,
    /// An open four or two fours: it cannot be blocked.
    OpenFour,
    Five,
}

pub const THREATS: usize = Threat::Five as usize + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rating {
    pub worth: i16,
    pub threat: Threat,
    /// Two threes for a colour with fouls: only the referee can say whether both are real.
    pub suspect: bool,
}

/// The most that a four can be worth when its other lines add next to nothing.
pub const BARE_FOUR: i16 = 20;

pub struct RatingTable(Box<[Rating]>);

impl RatingTable {
    pub fn shared(has_fouls: bool) -> &'static RatingTable {
        static TABLES: [OnceLock<RatingTable>; 2] = [const { OnceLock::new() }; 2];
        TABLES[usize::from(has_fouls)].get_or_init(|| {
            let shapes = |code: u16| [0, 1, 2, 3].map(|direction| Shapes(code).along(direction));
            RatingTable((0..=u16::MAX).map(|code| rate(shapes(code), has_fouls)).collect())
        })
    }

    #[inline]
    pub fn get(&self, shapes: Shapes) -> Rating {
        self.0[usize::from(shapes.0)]
    }
}

/// A shape's worth alone, and its force. Forces multiply where lines cross, as games are won there.
fn weights(shape: Shape) -> (i16, i16) {
    match shape {
        Shape::Nothing | Shape::Foul => (0, 0),
        Shape::ClosedTwo => (1, 0),
        Shape::BrokenTwo => (3, 1),
        Shape::OpenTwo => (4, 2),
        Shape::ClosedThree => (5, 2),
        Shape::BrokenThree => (14, 6),
        Shape::OpenThree => (18, 7),
        Shape::Four => (16, 8),
        Shape::OpenFour => (70, 8),
        Shape::Five => (200, 0),
    }
}

fn rate(shapes: [Shape; 4], has_fouls: bool) -> Rating {
    let count = |wanted: Shape| shapes.iter().filter(|&&shape| shape == wanted).count();
    let fours = count(Shape::Four) + count(Shape::OpenFour);
    let threes = count(Shape::BrokenThree) + count(Shape::OpenThree);
    let threat = match (fours, threes) {
        _ if count(Shape::Five) > 0 => Threat::Five,
        _ if has_fouls && (fours >= 2 || count(Shape::Foul) > 0) => Threat::Foul,
        _ if fours >= 2 || count(Shape::OpenFour) > 0 => Threat::OpenFour,
        (1, 1..) => Threat::FourThree,
        (1, 0) => Threat::Four,
        (_, 1..) => Threat::Three,
        _ => Threat::Quiet,
    };
    let suspect = has_fouls && threes >= 2 && threat != Threat::Five;
    let (mut worth, mut force_so_far) = (0_i16, 0_i16);
    for (alone, force) in shapes.map(weights) {
        worth += alone + force * force_so_far;
        force_so_far += force;
    }
    // A point that is probably forbidden is one where its owner cannot even defend.
    let worth = if threat == Threat::Foul || suspect { -4 } else { worth };
    Rating { worth, threat, suspect }
}
