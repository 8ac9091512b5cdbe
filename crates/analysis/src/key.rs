//! A position's key. It spells out every stone, so two positions never share one.

use tengen_rules::{Color, Point, Position, Rule, Size, Symmetry};

use crate::codec::point_word;

/// The same for all eight images of a position. What is stored under it is turned as it is.
pub struct Key {
    pub bytes: Vec<u8>,
    size: Size,
    /// Those that turn the position into the stored image: several, if it is symmetrical.
    symmetries: Vec<Symmetry>,
}

impl Key {
    pub fn of(position: &Position) -> Key {
        let size = position.rules().size;
        let stones: Vec<(Point, Color)> = position.board().stones().collect();
        let mut lowest: Vec<i16> = Vec::new();
        let mut symmetries: Vec<Symmetry> = Vec::new();
        for symmetry in Symmetry::all() {
            let word = |&(point, color): &(Point, Color)| {
                2 * point_word(symmetry.apply(point, size)) + i16::from(color == Color::White)
            };
            let mut words: Vec<i16> = stones.iter().map(word).collect();
            words.sort_unstable();
            if symmetries.is_empty() || words < lowest {
                lowest = words;
                symmetries = vec![symmetry];
            } else if words == lowest {
                symmetries.push(symmetry);
            }
        }
        let turn = u8::from(position.to_move() == Color::White);
        let mut bytes = vec![rule_byte(position.rules().rule), size.lines() as u8, turn];
        bytes.extend(lowest.iter().flat_map(|word| word.to_be_bytes()));
        Key { bytes, size, symmetries }
    }

    /// A move as it is stored, which is the same for its mirror twins.
    pub fn stored_point(&self, point: Point) -> Point {
        self.symmetries.iter().map(|it| it.apply(point, self.size)).min().unwrap_or(point)
    }

    /// A line as it is stored. It starts with the `stored_point` of its first move.
    pub fn stored_line(&self, line: &[Point]) -> Vec<Point> {
        self.symmetries.iter().map(|&it| self.turned(line, it)).min().unwrap_or_default()
    }

    /// A stored line as it lies in the position. Of its twins, it is one that starts at `first`, if any does.
    pub fn restored_line(&self, stored: &[Point], first: Option<Point>) -> Vec<Point> {
        let fits = |it: &&Symmetry| {
            first.map(|point| it.apply(point, self.size)).as_ref() == stored.first()
        };
        let symmetry = self.symmetries.iter().find(fits).or(self.symmetries.first());
        self.turned(stored, symmetry.copied().unwrap_or_default().inverse())
    }

    fn turned(&self, line: &[Point], symmetry: Symmetry) -> Vec<Point> {
        let on_board = line.iter().take_while(|&&point| self.size.contains(point));
        on_board.map(|&point| symmetry.apply(point, self.size)).collect()
    }
}

/// These are stored, so they never change.
fn rule_byte(rule: Rule) -> u8 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 2,
        Rule::Caro => 3,
        Rule::CaroOverline => 4,
    }
}
