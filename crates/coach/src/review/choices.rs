//! What a record tells of the choices in its opening: the colour taken, and the fifth moves offered.

use serde::{Deserialize, Serialize};
use tengen_records::{Mark, NodeId, Notes, Property, Record};
use tengen_rules::{Color, Move, Opening, Point, Position};
use tengen_text::{Language, phrase};

/// The SGF property that holds a choice of colour, at the stone before it.
const TAKE: &str = "TAKE";
const RIF_OFFERS: usize = 2;
const TARAGUCHI_OFFERS: usize = 10;
/// No opening rule has more.
const MAX_OFFERS: usize = 12;

/// How a record notes that a player took this colour. It goes at the stone before the choice.
pub fn color_choice_property(color: Color) -> Property {
    Property::new(TAKE, if color == Color::Black { "B" } else { "W" })
}

/// The last choice of colour, which no later swap could undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ColorChoice {
    /// The stones on the board when it was made.
    pub stones: usize,
    /// `None` if the record does not say.
    pub taken: Option<Color>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Choices {
    pub opening: Opening,
    pub color: Option<ColorChoice>,
    /// Empty unless they are known. The fifth stone is one of them.
    pub offers: Vec<Point>,
}

impl Choices {
    /// `nodes` are those of the game's moves.
    pub fn read(record: &Record, nodes: &[NodeId]) -> Choices {
        let opening = record.info.opening.unwrap_or_default();
        let stones = first_stones(record, nodes);
        let notes = |count: usize| record.tree.notes(*nodes[..stones.len()].get(count - 1)?);
        let taken = |count: usize| notes(count).and_then(color_taken);
        let mut offers = notes(4).map(triangles).unwrap_or_default();
        if !are_offers(record, opening, &offers, &stones) {
            offers.clear();
        }
        // What a colour is worth depends on the number of offers, so that must be known.
        let stones_at_choice = match opening {
            Opening::Swap1 => Some(1),
            Opening::Swap | Opening::Rif => Some(3),
            Opening::Swap2 => [5, 3].into_iter().find(|&count| taken(count).is_some()),
            Opening::Yamaguchi if !offers.is_empty() => Some(3),
            Opening::Soosyrv8 if !offers.is_empty() => Some(4),
            Opening::Taraguchi10 if offers.is_empty() && taken(5).is_some() => Some(5),
            _ => None,
        };
        let color = stones_at_choice
            .filter(|&count| count <= stones.len())
            .map(|count| ColorChoice { stones: count, taken: taken(count) });
        Choices { opening, color, offers }
    }

    /// The stones of the opening rule that are not yet on the board. Their aim is evenness, and not
    /// advantage.
    pub fn stones_to_lay(&self, position: &Position) -> usize {
        let stones: usize = match self.opening {
            Opening::Free => 0,
            Opening::Centre | Opening::Swap1 => 1,
            Opening::Pro | Opening::LongPro | Opening::Swap => 3,
            Opening::Swap2 => self.color.map_or(5, |choice| choice.stones),
            _ => 5,
        };
        stones.saturating_sub(position.board().stone_count())
    }

    /// How many fifth moves Black had to offer, or 0 if that is not known.
    pub fn offer_count(&self) -> usize {
        if self.opening == Opening::Rif { RIF_OFFERS } else { self.offers.len() }
    }
}

/// Up to five, before any pass. There are none unless Black began on an empty board.
fn first_stones(record: &Record, nodes: &[NodeId]) -> Vec<Point> {
    let is_opener = |&node: &NodeId| {
        matches!(record.tree.play(node), Some((Color::Black, Move::Stone(_))))
            && record.board_at(node).stones.len() == 1
    };
    if !nodes.first().is_some_and(is_opener) {
        return Vec::new();
    }
    nodes.iter().take(5).map_while(|&node| record.tree.play(node)?.1.point()).collect()
}

fn triangles(notes: &Notes) -> Vec<Point> {
    let marked = notes.marks.iter().filter(|(_, mark)| *mark == Mark::Triangle);
    let mut points: Vec<Point> = marked.map(|&(point, _)| point).collect();
    points.sort_unstable();
    points.dedup();
    points
}

/// Anyone may draw triangles, so they count only where they fit the rule.
fn are_offers(record: &Record, opening: Opening, points: &[Point], stones: &[Point]) -> bool {
    let Some((fifth, earlier)) = stones.split_last().filter(|_| stones.len() == 5) else {
        return false;
    };
    let is_right_number = match opening {
        Opening::Rif => points.len() == RIF_OFFERS,
        Opening::Taraguchi10 => points.len() == TARAGUCHI_OFFERS,
        _ => opening.has_offers() && points.len() <= MAX_OFFERS,
    };
    let is_free = |point: &Point| record.size.contains(*point) && !earlier.contains(point);
    is_right_number && points.contains(fifth) && points.iter().all(is_free)
}

fn color_taken(notes: &Notes) -> Option<Color> {
    let by_property = |&color: &Color| notes.other.contains(&color_choice_property(color));
    let by_comment = |&color: &Color| says_taken(&notes.comment, color);
    Color::BOTH.into_iter().find(by_property).or_else(|| Color::BOTH.into_iter().find(by_comment))
}

/// Earlier releases noted a choice only in a comment, in the player's language.
fn says_taken(comment: &str, color: Color) -> bool {
    const ANYONE: &str = "\u{E000}";
    Language::all().any(|language| {
        let sentence = language.say(phrase!("opening-took", who = ANYONE, color = phrase!(color)));
        sentence.split_once(ANYONE).is_some_and(|(start, end)| {
            comment.lines().any(|line| line.starts_with(start) && line.ends_with(end))
        })
    })
}
