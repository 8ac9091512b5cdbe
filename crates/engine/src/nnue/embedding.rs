//! Numbers the patterns that a line can show from an empty point. Mirror images share a number.

use std::sync::OnceLock;

use tengen_rules::{Color, Rule};

use super::layout::part;
use crate::{
    cell::Cell,
    eval::Role,
    pattern::{HALVES, Lines, REACH, ShapeTable, Stretch, WALL, Window, mirror},
};

/// The network sees four points each way. The fifth only tells overlines, and would make four
/// times as many embeddings.
pub const SIGHT: i32 = REACH - 1;
/// What one side of a point can show, once all that no five through the point could hold is left out.
pub const SIDES: usize = 57;
/// The first sides hold no stone, only the edge or nothing.
const BARE_SIDES: usize = SIGHT as usize + 1;
const PATTERNS: usize = triangle(SIDES, 0);

/// Maps a line pattern to the number of its embedding.
pub struct EmbeddingIndex {
    behind: [u8; HALVES],
    ahead: [u8; HALVES],
    /// The cells of each side, nearest first.
    sides: Vec<usize>,
}

impl EmbeddingIndex {
    /// The patterns, then an embedding for a black stone and one for a white.
    pub const COUNT: usize = PATTERNS + 2;

    /// The one index, which is built on first use.
    pub fn shared() -> &'static EmbeddingIndex {
        static ROWS: OnceLock<EmbeddingIndex> = OnceLock::new();
        ROWS.get_or_init(|| {
            let mut sides: Vec<usize> = (0..HALVES).map(canonical_side).collect();
            sides.sort_unstable_by_key(|&cells| (stone_bits(cells) != 0, cells));
            sides.dedup();
            let number = |cells: usize| {
                let wanted = canonical_side(cells);
                sides.iter().position(|&side| side == wanted).expect("every side is listed") as u8
            };
            let ahead: [u8; HALVES] = std::array::from_fn(number);
            EmbeddingIndex {
                behind: std::array::from_fn(|cells| ahead[mirror(cells)]),
                ahead,
                sides,
            }
        })
    }

    /// The embedding of a stone.
    pub fn of_stone(color: Color) -> usize {
        PATTERNS + color as usize
    }

    /// A point that sees no stone counts for nothing, so the size of the board does not shift the score.
    #[inline]
    pub fn are_bare(rows: [u16; 4]) -> bool {
        rows.iter().all(|&row| usize::from(row) < triangle(BARE_SIDES, 0))
    }

    /// The embeddings of the four lines through an empty cell.
    #[inline(always)]
    pub fn around(&self, lines: &Lines, cell: Cell) -> [u16; 4] {
        let row = |direction: usize| self.at(lines.around(cell, direction), REACH as usize);
        [row(0), row(1), row(2), row(3)]
    }

    #[inline]
    pub(super) fn at(&self, stretch: Stretch, slot: usize) -> u16 {
        let (behind, ahead) = stretch.halves(slot);
        triangle(self.behind[behind].into(), self.ahead[ahead].into()) as u16
    }

    /// For each embedding, the parts whose sum it is in one colour's view.
    pub fn parts(&self, rule: Rule, view: Color) -> Vec<Vec<usize>> {
        let colors = [view, view.opponent()];
        let role = Role::of(rule, view) as usize;
        let pairs = (0..SIDES).flat_map(|high| (0..=high).map(move |low| [high, low]));
        let patterns = pairs.map(|pair| {
            let sides = pair.map(|side| self.sides[side]);
            let windows = Stretch::between(sides).windows(REACH as usize);
            let shapes = colors.map(|color| {
                ShapeTable::shared(rule, color).shape(windows[color as usize]) as usize
            });
            let mut parts = vec![part::SHAPE_PAIRS.start + 16 * shapes[0] + shapes[1]];
            for (whose, color) in colors.into_iter().enumerate() {
                let shape = 16 * whose + shapes[whose];
                let swap = stone_bits(sides[whose]) * 3 * view as usize;
                parts.extend([
                    part::SHAPES.start + shape,
                    part::SHAPES_BY_ROLE.start + 32 * role + shape,
                    part::WINDOWS.start + 2 * unmirrored(windows[color as usize]) + whose,
                    part::ONE_SIDE.start + usize::from(self.ahead[sides[whose] ^ swap]),
                ]);
            }
            parts
        });
        let stones = Color::BOTH.map(|color| vec![part::STONES.start + usize::from(color != view)]);
        patterns.chain(stones).collect()
    }
}

/// Numbers unordered pairs.
#[inline]
const fn triangle(one: usize, other: usize) -> usize {
    let high = if one > other { one } else { other };
    high * (high + 1) / 2 + one + other - high
}

fn unmirrored(window: Window) -> usize {
    // With the fifth point empty, no half lies between 16 and 31.
    let [one, other] =
        [0, 6].map(|shift| usize::from(window.0 >> shift & 63)).map(|half| half - half / 32 * 16);
    triangle(one, other)
}

/// The low bit of each cell that holds a stone.
fn stone_bits(cells: usize) -> usize {
    (cells ^ cells >> 1) & 0x155
}

/// Turns to wall the edge, the first stone of a second colour, and all that lies behind either.
fn canonical_side(cells: usize) -> usize {
    let mut seen: usize = 0;
    let end = (0..SIGHT).find(|step| {
        seen |= cells >> (2 * step) & WALL;
        seen == WALL
    });
    end.map_or(cells % (1 << (2 * SIGHT)), |step| (cells | usize::MAX << (2 * step)) % HALVES)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stated_counts_are_true_and_every_part_has_its_place() {
        let rows = EmbeddingIndex::shared();
        assert_eq!(rows.sides.len(), SIDES);
        assert_eq!(rows.sides.iter().filter(|&&side| stone_bits(side) == 0).count(), BARE_SIDES);
        let parts = rows.parts(Rule::Renju, Color::White);
        assert_eq!(parts.len(), EmbeddingIndex::COUNT);
        assert!(parts.concat().into_iter().all(|part| part < part::WINDOWS.end));
    }
}
