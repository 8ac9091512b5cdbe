//! The bytes that the reader and the writer of RenLib's `.lib` agree on.

pub const SIGNATURE: &[u8] = b"\xFFRenLib\xFF";
pub const HEADER_LENGTH: usize = 20;
pub const MAJOR_VERSION: u8 = 3;
/// The point of a pass, and of an empty root.
pub const NO_POINT: u8 = 0;
/// Separates a comment's title from its body.
pub const TITLE_END: char = '\u{8}';

pub const HAS_SIBLING: u8 = 0x80;
pub const HAS_NO_CHILD: u8 = 0x40;
pub const OLD_COMMENT: u8 = 0x20;
pub const MARKED: u8 = 0x10;
pub const COMMENT: u8 = 0x08;
pub const START: u8 = 0x04;
pub const NOT_A_MOVE: u8 = 0x02;
pub const EXTENDED: u8 = 0x01;
/// In the second byte of the extension.
pub const BOARD_TEXT: u8 = 0x01;
