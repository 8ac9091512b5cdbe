//! The net's sizes and units, and where each weight lies in its one list. The trainer shares them.

use std::ops::Range;

use tengen_rules::{Color, Rule};

use crate::eval::{MOVE_CUES, STANCE_CUES};

/// The channels of each kind in one view. The board is read once as each colour sees it, with the
/// same weights.
pub const CHANNELS: usize = 16;
/// One view of an embedding: its point channels, then its crossing channels.
pub const VIEW: usize = 2 * CHANNELS;
/// What the dense layers read: the mover's point channels, the opponent's, then both their links.
pub const WIDTH: usize = 2 * VIEW;
/// The size of each hidden layer.
pub const HIDDEN: usize = 32;

/// The number that stands for 1 in a stored weight.
pub const WEIGHT_UNIT: i32 = 4096;
/// The number that stands for 1 in a byte. Five crossings of at most 1 must fit in one.
pub const BYTE_UNIT: i8 = 24;
/// The number that stands for 1 in a dense layer.
pub const DENSE_UNIT: i32 = 1024;

/// No channel of an embedding lies further from zero, so that two always add up in a byte.
pub const MAX_EMBEDDING: i8 = 63;
/// Where a point's channels are clipped.
pub const MAX_POINT: i8 = 2 * BYTE_UNIT;
/// Where a segment's channels are clipped, so that five always add up in an unsigned byte.
pub const MAX_SEGMENT: i8 = 2 * BYTE_UNIT;
/// Only so much of a link as exceeds this is pooled. One segment alone cannot.
pub const LINK_THRESHOLD: i8 = MAX_SEGMENT;
/// A link sums up to twenty segments, so a point's own channels are given so much more weight.
pub const POINT_GAIN: i16 = 4;
/// Taken off each of a region's hidden units, in `DENSE_UNIT`s. An empty region thus counts for nothing.
pub const REGION_THRESHOLD: i16 = 256;
/// The first layer sees a total of `t` as `t / 4 + min(t, KNEE)`, so that rare features count.
pub const KNEE: i16 = 384;
/// Where the activations of the hidden layers are clipped.
pub const MAX_HIDDEN: i32 = 16;

/// How many grades of emptiness of the board the first layer tells apart.
pub const ROOM_CUES: usize = 16;

/// The grade of a board with so many empty points, as an index beside the stance cues.
#[inline]
pub fn room_cue(vacancies: usize) -> usize {
    STANCE_CUES + (vacancies / 16).min(ROOM_CUES - 1)
}

/// What the last layer predicts.
pub mod output {
    /// The logit of the mover's expected result, with a draw as half a win.
    pub const SCORE: usize = 0;
    /// The logit of a draw.
    pub const DRAW: usize = 1;
    /// The layer is padded to a whole vector.
    pub const COUNT: usize = 8;
}

/// Whose view it is, as far as the net cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetRole {
    /// Either colour in freestyle.
    Freestyle,
    /// Either colour in standard Gomoku.
    Standard,
    /// The colour that has fouls.
    RenjuBlack,
    /// Its opponent.
    RenjuWhite,
    /// Either colour in either kind of Caro.
    Caro,
}

impl NetRole {
    /// The number of roles.
    pub const COUNT: usize = NetRole::Caro as usize + 1;

    /// The role of a colour under a rule.
    pub fn of(rule: Rule, color: Color) -> NetRole {
        match (rule, color) {
            (Rule::Freestyle, _) => NetRole::Freestyle,
            (Rule::Standard, _) => NetRole::Standard,
            (Rule::Renju, Color::Black) => NetRole::RenjuBlack,
            (Rule::Renju, Color::White) => NetRole::RenjuWhite,
            (Rule::Caro | Rule::CaroOverline, _) => NetRole::Caro,
        }
    }
}

const fn after(last: Range<usize>, length: usize) -> Range<usize> {
    last.end..last.end + length
}

/// An embedding is a sum of parts, so that a rare pattern learns from similar ones. These count in `VIEW`s.
pub mod part {
    use super::{NetRole, Range, after};
    use crate::nnue::embedding::{MAX_SIDES, NEAR_SIDES};

    /// An own stone, then the opponent's.
    pub const STONES: Range<usize> = 0..2;
    /// Each colour's shape.
    pub const SHAPES: Range<usize> = after(STONES, 2 * 16);
    /// The four cells on one side of the point.
    pub const SIDES: Range<usize> = after(SHAPES, NEAR_SIDES);
    /// Each colour's shape, for each role.
    pub const SHAPES_BY_ROLE: Range<usize> = after(SIDES, NetRole::COUNT * 2 * 16);
    /// Both colours' shapes together.
    pub const SHAPE_PAIRS: Range<usize> = after(SHAPES_BY_ROLE, 16 * 16);
    /// Each colour's window of four cells each way.
    pub const WINDOWS: Range<usize> = after(SHAPE_PAIRS, 32 * 33);
    /// All that a role's rule tells apart on one side of the point.
    pub const SIDES_BY_ROLE: Range<usize> = after(WINDOWS, NetRole::COUNT * MAX_SIDES);
    /// The number of parts.
    pub const COUNT: usize = SIDES_BY_ROLE.end;
}

/// A head's weights. A matrix is a run of outputs for each input.
pub mod head {
    use super::{HIDDEN, MOVE_CUES, ROOM_CUES, Range, STANCE_CUES, WIDTH, after, output};

    /// The matrix that every region goes through.
    pub const REGION: Range<usize> = 0..WIDTH * HIDDEN;
    /// The first layer's matrix, for the board's totals.
    pub const FROM_TOTALS: Range<usize> = after(REGION, WIDTH * HIDDEN);
    /// The rest of that matrix, for the sum of the regions' hidden units.
    pub const FROM_REGIONS: Range<usize> = after(FROM_TOTALS, HIDDEN * HIDDEN);
    /// The first layer's bias depends on which threats each side holds, and on the room left.
    pub const CUES: Range<usize> = after(FROM_REGIONS, (STANCE_CUES + ROOM_CUES) * HIDDEN);
    /// The second layer's matrix.
    pub const SECOND: Range<usize> = after(CUES, HIDDEN * HIDDEN);
    /// The second layer's bias.
    pub const SECOND_BIAS: Range<usize> = after(SECOND, HIDDEN);
    /// From the second layer to the outputs.
    pub const OUTPUT: Range<usize> = after(SECOND_BIAS, HIDDEN * output::COUNT);
    /// The outputs' bias.
    pub const OUTPUT_BIAS: Range<usize> = after(OUTPUT, output::COUNT);
    /// From the first layer to the weights that score each move.
    pub const POLICY: Range<usize> = after(OUTPUT_BIAS, HIDDEN * WIDTH);
    /// The bias of those weights.
    pub const POLICY_BIAS: Range<usize> = after(POLICY, WIDTH);
    /// What each move cue adds to a policy score.
    pub const MOVES: Range<usize> = after(POLICY_BIAS, MOVE_CUES);
    /// The number of weights in a head.
    pub const LENGTH: usize = MOVES.end;
}

/// The parts of all the embeddings.
pub const PARTS: Range<usize> = 0..part::COUNT * VIEW;
/// The head of a role is the sum of the shared one and its own.
pub const SHARED_HEAD: Range<usize> = after(PARTS, head::LENGTH);
/// The number of weights in a network.
pub const WEIGHTS: usize = SHARED_HEAD.end + NetRole::COUNT * head::LENGTH;

/// Where a role's own head lies.
pub fn own_head(role: NetRole) -> Range<usize> {
    let start = SHARED_HEAD.end + role as usize * head::LENGTH;
    start..start + head::LENGTH
}
