//! `.pos`: a count, and a byte for each move.

use tengen_rules::{Move, Size};

use crate::{Record, Tree, coordinates::point_at};

pub fn fits(bytes: &[u8]) -> bool {
    let on_board = |&byte: &u8| usize::from(byte) < Size::default().area();
    matches!(bytes, [count, moves @ ..] if moves.len() == usize::from(*count) && moves.iter().all(on_board))
}

pub fn repeats(bytes: &[u8]) -> bool {
    (1..bytes.len()).any(|index| bytes[1..index].contains(&bytes[index]))
}

/// Rows come first, as in RenLib; Yixin-Board's files show mirrored.
pub fn read(bytes: &[u8]) -> Record {
    let size = Size::default();
    let point = |&byte: &u8| point_at(size, i32::from(byte % 15), i32::from(byte / 15));
    let tree = Tree::from_moves(bytes.iter().skip(1).filter_map(point).map(Move::Stone));
    Record { tree, ..Record::default() }
}
