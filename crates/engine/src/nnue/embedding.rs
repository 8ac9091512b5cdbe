//! Numbers the patterns that a line can show from an empty point. Mirror images share a number.

use std::sync::OnceLock;

use arrayvec::ArrayVec;
use tengen_rules::{Color, Rule};

use super::layout::{BYTE_UNIT, MAX_EMBEDDING, NetRole, part};
use crate::{
    cell::Cell,
    pattern::{HALVES, Lines, REACH, ShapeTable, Stretch, WALL, Window, mirror},
};

/// The points on each side that a five through a point can hold.
const NEAR: i32 = REACH - 1;
/// What those points can show, once all that no such five could hold is left out.
pub const NEAR_SIDES: usize = 57;
/// What one side can show in Caro, which tells most apart.
pub const MAX_SIDES: usize = 172;
/// The first embeddings are for a black stone and a white one.
const STONES: usize = 2;

/// The parts whose sum is one view of an embedding.
pub type Parts = ArrayVec<u16, 11>;

/// What a rule needs to see along a line. Each step makes about three times as many embeddings.
#[derive(Clone, Copy, PartialEq)]
enum Sight {
    /// Four points each way.
    Fives,
    /// Also a stone on the fifth point that would make an overline.
    Overlines,
    /// Five points, and an enemy stone apart from the edge.
    Caps,
}

/// Maps a line pattern to the number of its embedding.
pub struct EmbeddingIndex {
    sight: Sight,
    behind: [u8; HALVES],
    ahead: [u8; HALVES],
    /// The cells of each side, nearest first.
    sides: Vec<usize>,
    /// The embeddings below this see no stone within four points.
    first_live: u16,
}

impl EmbeddingIndex {
    /// No rule has more embeddings.
    pub const MAX_COUNT: usize = STONES + triangle(MAX_SIDES, 0);

    /// The index of a rule, which is built on first use.
    pub fn shared(rule: Rule) -> &'static EmbeddingIndex {
        static INDEXES: [OnceLock<EmbeddingIndex>; 3] = [const { OnceLock::new() }; 3];
        let sight = match rule {
            Rule::Freestyle => Sight::Fives,
            Rule::Standard | Rule::Renju => Sight::Overlines,
            Rule::Caro | Rule::CaroOverline => Sight::Caps,
        };
        INDEXES[sight as usize].get_or_init(|| EmbeddingIndex::new(sight))
    }

    fn new(sight: Sight) -> EmbeddingIndex {
        let is_live = |cells: usize| stone_bits(canonical_side(cells, Sight::Fives)) != 0;
        let mut sides: Vec<usize> = (0..HALVES).map(|cells| canonical_side(cells, sight)).collect();
        sides.sort_unstable_by_key(|&cells| (is_live(cells), cells));
        sides.dedup();
        let ahead: [u8; HALVES] = std::array::from_fn(|cells| {
            let wanted = canonical_side(cells, sight);
            sides.iter().position(|&side| side == wanted).expect("every side is listed") as u8
        });
        let bare_sides = sides.partition_point(|&cells| !is_live(cells));
        EmbeddingIndex {
            sight,
            behind: std::array::from_fn(|cells| ahead[mirror(cells)]),
            ahead,
            sides,
            first_live: (STONES + triangle(bare_sides, 0)) as u16,
        }
    }

    /// The embedding of a stone.
    pub fn of_stone(color: Color) -> u16 {
        color as u16
    }

    /// The least and the most of an embedding's channels, in `BYTE_UNIT`s. A stone's enter a segment
    /// as they are, and may cancel all the rest of it.
    pub fn bounds(embedding: usize) -> [i8; 2] {
        if embedding < STONES { [i8::MIN, BYTE_UNIT] } else { [-MAX_EMBEDDING, MAX_EMBEDDING] }
    }

    /// A point that sees no stone counts for nothing, so the size of the board does not shift the score.
    #[inline(always)]
    pub fn are_bare(&self, [a, b, c, d]: [u16; 4]) -> bool {
        a.max(b).max(c.max(d)) < self.first_live
    }

    /// A bit for each slot of a line from which its middle is in sight.
    pub(super) fn slots_in_sight(&self) -> u64 {
        let reach = if self.sight == Sight::Fives { NEAR } else { REACH };
        ((2 << (2 * reach)) - 1) << (REACH - reach)
    }

    /// The embeddings of the four lines through an empty cell.
    #[inline(always)]
    pub fn around(&self, lines: &Lines, cell: Cell) -> [u16; 4] {
        let row = |direction: usize| self.at(lines.around(cell, direction), REACH as usize);
        [row(0), row(1), row(2), row(3)]
    }

    #[inline(always)]
    pub(super) fn at(&self, stretch: Stretch, slot: usize) -> u16 {
        let (behind, ahead) = stretch.halves(slot);
        (STONES + triangle(self.behind[behind].into(), self.ahead[ahead].into())) as u16
    }

    /// For each embedding of a rule, the parts whose sum it is in one colour's view.
    pub fn parts(rule: Rule, view: Color) -> impl Iterator<Item = Parts> {
        let sides = &EmbeddingIndex::shared(rule).sides;
        let stones = Color::BOTH.map(|color| part::STONES.start + usize::from(color != view));
        let pairs = (0..sides.len()).flat_map(|high| (0..=high).map(move |low| [high, low]));
        let patterns = pairs.map(move |pair| pattern_parts(rule, view, pair.map(|at| sides[at])));
        stones.into_iter().map(|part| Parts::from_iter([part as u16])).chain(patterns)
    }
}

fn pattern_parts(rule: Rule, view: Color, sides: [usize; 2]) -> Parts {
    let colors = [view, view.opponent()];
    let role = NetRole::of(rule, view) as usize;
    let windows = Stretch::between(sides).windows(REACH as usize);
    let near_sides = sides.map(|cells| canonical_side(cells, Sight::Fives));
    let near_windows = Stretch::between(near_sides).windows(REACH as usize);
    let shapes =
        colors.map(|color| ShapeTable::shared(rule, color).shape(windows[color as usize]) as usize);
    let mut parts = Parts::new();
    parts.push((part::SHAPE_PAIRS.start + 16 * shapes[0] + shapes[1]) as u16);
    for (whose, color) in colors.into_iter().enumerate() {
        let shape = 16 * whose + shapes[whose];
        let own_first = sides[whose] ^ (stone_bits(sides[whose]) * 3 * view as usize);
        let side_under = |rule: Rule| usize::from(EmbeddingIndex::shared(rule).ahead[own_first]);
        let more = [
            part::SHAPES.start + shape,
            part::SHAPES_BY_ROLE.start + 32 * role + shape,
            part::WINDOWS.start + 2 * unmirrored(near_windows[color as usize]) + whose,
            part::SIDES.start + side_under(Rule::Freestyle),
            part::SIDES_BY_ROLE.start + MAX_SIDES * role + side_under(rule),
        ];
        parts.extend(more.map(|part| part as u16));
    }
    parts
}

/// Numbers unordered pairs.
#[inline(always)]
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

/// A side ends at the edge or at the first stone of a second colour. All behind that turns to wall.
fn canonical_side(cells: usize, sight: Sight) -> usize {
    let mut seen: usize = 0;
    let end = (0..REACH).find(|step| {
        seen |= cells >> (2 * step) & WALL;
        seen == WALL
    });
    let walled_from = |step: i32| (cells | usize::MAX << (2 * step)) % HALVES;
    match (end, sight) {
        (Some(step), Sight::Caps) => walled_from(step + 1),
        (Some(step), _) if step < NEAR => walled_from(step),
        (Some(_), _) | (None, Sight::Fives) => cells % (1 << (2 * NEAR)),
        (None, _) => cells,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stated_counts_are_true_and_every_part_has_its_place() {
        let sides = |rule| EmbeddingIndex::shared(rule).sides.len();
        assert_eq!((sides(Rule::Freestyle), sides(Rule::Caro)), (NEAR_SIDES, MAX_SIDES));
        for rule in Rule::ALL {
            let parts: Vec<Parts> = EmbeddingIndex::parts(rule, Color::White).collect();
            assert_eq!(parts.len(), STONES + triangle(sides(rule), 0));
            assert!(parts.iter().flatten().all(|&part| usize::from(part) < part::COUNT));
        }
    }

    #[test]
    fn lines_that_share_an_embedding_make_the_same_shapes() {
        for rule in Rule::ALL {
            let index = EmbeddingIndex::shared(rule);
            let shapes = |sides| {
                let windows = Stretch::between(sides).windows(REACH as usize);
                Color::BOTH
                    .map(|color| ShapeTable::shared(rule, color).shape(windows[color as usize]))
            };
            for cells in 0..HALVES {
                let canonical = index.sides[usize::from(index.ahead[cells])];
                for &other in &index.sides {
                    assert_eq!(shapes([cells, other]), shapes([canonical, other]), "{rule:?}");
                }
            }
        }
    }
}
