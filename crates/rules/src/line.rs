//! What one stone makes along one line, read from the eleven points around it.

/// Points on each side of the stone: four can join its five, and the next can make that a six.
pub(crate) const REACH: i32 = 5;
const CENTRE: u32 = 1 << REACH;
const WINDOW: u32 = (1 << (2 * REACH + 1)) - 1;

/// Bit `REACH + n` is the point `n` steps from the stone. The edge counts as an enemy stone.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    own: u32,
    empty: u32,
}

impl Line {
    /// The centre counts as an own stone, whatever stands there.
    #[inline]
    pub(crate) fn new(own: u32, empty: u32) -> Line {
        Line { own: own & WINDOW | CENTRE, empty: empty & WINDOW & !CENTRE }
    }

    /// Whether two more own stones lie close enough to share a five with the centre.
    #[inline]
    pub(crate) fn could_be_three(self) -> bool {
        let near = self.own & 0b011_1101_1110;
        near & near.wrapping_sub(1) != 0
    }

    /// The length of the unbroken run through the centre; any length above five means an overline.
    #[inline]
    pub(crate) fn run(self) -> u32 {
        (self.own >> REACH).trailing_ones() + (self.own << (32 - REACH)).leading_ones()
    }

    /// The number of fours that can become exactly five. A straight four counts once.
    #[inline]
    pub(crate) fn fours(self) -> u32 {
        let mut completions: u32 = 0;
        for start in 1..=REACH {
            let flanks: u32 = 0b100_0001 << (start - 1);
            if self.own & flanks == 0 {
                completions |= self.only_gap(0b11111 << start);
            }
        }
        let straight = completions & (completions >> 5) != 0;
        if straight { 1 } else { completions.count_ones() }
    }

    /// The steps from the centre to each empty point that would make a straight four.
    #[inline]
    pub(crate) fn straight_four_steps(self) -> impl Iterator<Item = i32> + Clone {
        let mut points: u32 = 0;
        for start in 2..=REACH {
            let ends: u32 = 0b10_0001 << (start - 1);
            let flanks: u32 = 0b1000_0001 << (start - 2);
            if self.empty & ends == ends && self.own & flanks == 0 {
                points |= self.only_gap(0b1111 << start);
            }
        }
        std::iter::from_fn(move || {
            let bit = (points != 0).then(|| points.trailing_zeros())?;
            points &= points - 1;
            Some(bit as i32 - REACH)
        })
    }

    /// The one empty point in a span that is otherwise all own stones, or zero.
    #[inline]
    fn only_gap(self, span: u32) -> u32 {
        let missing = span & !self.own;
        if missing & missing.wrapping_sub(1) == 0 { missing & self.empty } else { 0 }
    }
}
