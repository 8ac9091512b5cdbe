//! What a node may carry beside its move.

use serde::{Deserialize, Serialize};
use tengen_rules::{Color, Point};

/// Everything at a node but its move: text, marks, set-up stones and times.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// Free text of any length.
    pub comment: String,
    /// A heading of one line.
    pub title: String,
    /// The marks to draw in this node's position.
    pub marks: Vec<(Point, Mark)>,
    /// RenLib's board text: shown on this node's point, in the parent's position.
    pub label: String,
    /// Stones put down, or cleared with `None`, before the node's move.
    pub set_up: Vec<(Point, Option<Color>)>,
    /// Who moves after this node, where the moves do not tell.
    pub to_move: Option<Color>,
    /// What the mover's clock showed after the move.
    pub clock_ms: Option<u32>,
    /// How long the move took.
    pub spent_ms: Option<u32>,
    /// Flagged as worth a look.
    pub marked: bool,
    /// RenLib opens the file at this node.
    pub start: bool,
    /// SGF properties that mean nothing here, kept for other programs.
    pub other: Vec<Property>,
}

impl Notes {
    /// Whether they hold nothing.
    pub fn is_empty(&self) -> bool {
        // Comparing with the default calls `memcmp` for each empty text, which is slow.
        let Notes {
            comment,
            title,
            marks,
            label,
            set_up,
            to_move,
            clock_ms,
            spent_ms,
            marked,
            start,
            other,
        } = self;
        comment.is_empty()
            && title.is_empty()
            && marks.is_empty()
            && label.is_empty()
            && set_up.is_empty()
            && to_move.is_none()
            && clock_ms.is_none()
            && spent_ms.is_none()
            && !marked
            && !start
            && other.is_empty()
    }
}

/// Something drawn on a point.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// SGF's `TR`.
    Triangle,
    /// SGF's `SQ`.
    Square,
    /// SGF's `CR`.
    Circle,
    /// SGF's `MA`.
    Cross,
    /// A short text: SGF's `LB`.
    Label(String),
}

/// An SGF property, whose name is capital letters and digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Property {
    /// The name, such as `PC`.
    pub name: String,
    /// The values, unescaped.
    pub values: Vec<String>,
}

impl Property {
    /// A property with one value.
    pub fn new(name: &str, value: &str) -> Property {
        Property { name: name.to_owned(), values: vec![value.to_owned()] }
    }
}
