//! The net's sizes, and where each weight lies in its one list. The trainer shares both.

use std::ops::Range;

use tengen_rules::Color;

use crate::eval::{MOVE_CUES, Role, STANCE_CUES};

/// The channels that are summed at a point, in one view. The board is read once as each colour
/// sees it, with the same weights.
pub const POINT_CHANNELS: usize = 8;
/// The channels that are summed along a segment, in one view.
pub const SEGMENT_CHANNELS: usize = 8;
/// All the channels of one view.
pub const VIEW: usize = POINT_CHANNELS + SEGMENT_CHANNELS;
/// The point channels of an embedding: Black's, then White's.
pub const AT_POINTS: usize = 2 * POINT_CHANNELS;
/// The segment channels of an embedding, which follow them: Black's, then White's.
pub const IN_SEGMENTS: usize = 2 * SEGMENT_CHANNELS;
/// All the channels of an embedding.
pub const WIDTH: usize = 2 * VIEW;
/// The size of each hidden layer.
pub const HIDDEN: usize = 32;

/// The number that stands for 1 in a stored weight.
pub const WEIGHT_UNIT: i32 = 4096;
/// The number that stands for 1 in an embedding.
pub const ROW_UNIT: i16 = 128;
/// The number that stands for 1 in a dense layer.
pub const DENSE_UNIT: i32 = 1024;
/// The dense layers see a total of `t` as `t / 32 + min(t, KNEE) / 8`, so that rare features count.
pub const KNEE: i16 = 4;
/// Where the activations of the hidden layers are clipped.
pub const MAX_HIDDEN: i32 = 16;
/// A point lies in up to twenty segments, so their sum is divided by this before it judges a move.
pub const SEGMENT_DAMPING: i32 = 4;

const fn after(last: Range<usize>, length: usize) -> Range<usize> {
    last.end..last.end + length
}

/// An embedding is a sum of parts, so that a rare pattern learns from similar ones. These count in `VIEW`s.
pub mod part {
    use super::{Range, after};
    use crate::nnue::embedding::SIDES;

    /// An own stone, then the opponent's.
    pub const STONES: Range<usize> = 0..2;
    /// Each colour's shape.
    pub const SHAPES: Range<usize> = after(STONES, 2 * 16);
    /// The cells on one side of the point.
    pub const ONE_SIDE: Range<usize> = after(SHAPES, SIDES);
    /// Each colour's shape, for each role.
    pub const SHAPES_BY_ROLE: Range<usize> = after(ONE_SIDE, 3 * 2 * 16);
    /// Both colours' shapes together.
    pub const SHAPE_PAIRS: Range<usize> = after(SHAPES_BY_ROLE, 16 * 16);
    /// Each colour's whole window.
    pub const WINDOWS: Range<usize> = after(SHAPE_PAIRS, 32 * 33);
}

/// A head's weights. A matrix is a run of outputs for each input, and the mover's view comes first.
pub mod head {
    use super::{HIDDEN, MOVE_CUES, Range, STANCE_CUES, WIDTH, after};

    /// The first layer's matrix.
    pub const FIRST: Range<usize> = 0..WIDTH * HIDDEN;
    /// The first layer's bias depends on which threats each side holds.
    pub const STANCES: Range<usize> = after(FIRST, STANCE_CUES * HIDDEN);
    /// The second layer's matrix.
    pub const SECOND: Range<usize> = after(STANCES, HIDDEN * HIDDEN);
    /// The second layer's bias.
    pub const SECOND_BIAS: Range<usize> = after(SECOND, HIDDEN);
    /// From the second layer to the score.
    pub const SCORE: Range<usize> = after(SECOND_BIAS, HIDDEN);
    /// From the first layer to the weights that score each move.
    pub const POLICY: Range<usize> = after(SCORE, HIDDEN * WIDTH);
    /// The bias of those weights.
    pub const POLICY_BIAS: Range<usize> = after(POLICY, WIDTH);
    /// What each move cue adds to a policy score.
    pub const MOVES: Range<usize> = after(POLICY_BIAS, MOVE_CUES);
    /// The number of weights in a head.
    pub const LENGTH: usize = MOVES.end;
}

/// The parts of all the embeddings.
pub const PARTS: Range<usize> = 0..part::WINDOWS.end * VIEW;
/// The head of a role is the sum of the shared one and its own.
pub const SHARED_HEAD: Range<usize> = after(PARTS, head::LENGTH);
/// The number of weights in a network.
pub const WEIGHTS: usize = SHARED_HEAD.end + 3 * head::LENGTH;

/// Where a role's own head lies.
pub fn own_head(role: Role) -> Range<usize> {
    let start = SHARED_HEAD.end + role as usize * head::LENGTH;
    start..start + head::LENGTH
}

/// Where a view's point channels and its segment channels lie in a row.
#[inline]
pub fn channels(view: Color) -> [Range<usize>; 2] {
    let (points, segments) =
        (view as usize * POINT_CHANNELS, AT_POINTS + view as usize * SEGMENT_CHANNELS);
    [points..points + POINT_CHANNELS, segments..segments + SEGMENT_CHANNELS]
}

/// The channel of a row that each of a head's inputs reads.
pub fn inputs(mover: Color) -> [usize; WIDTH] {
    let mut order = [mover, mover.opponent()].into_iter().flat_map(channels).flatten();
    std::array::from_fn(|_| order.next().expect("two views fill a row"))
}
