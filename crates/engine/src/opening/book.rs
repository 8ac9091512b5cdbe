//! The first moves of a game, from searches longer than a player would wait for.

use std::{fmt, sync::LazyLock};

use fastrand::Rng;
use tengen_rules::{Point, Position, Rule, Rules, Size, Symmetry};

use crate::{Level, Limits, SearchResult};

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let lines = include_str!("../../../../assets/engine/book.txt").lines();
    lines.map(|line| parse(line).expect("a test has read the book")).collect()
});

/// A line of the book, such as `Renju h8h9 i9=212 i10=198`.
pub struct Entry {
    /// The position, in one of its orientations.
    pub position: Position,
    /// Those that are worth playing, with their scores.
    pub moves: Vec<(Point, i32)>,
}

impl Entry {
    /// The symmetries that map its position onto the other.
    pub fn turns_into(&self, other: &Position) -> Vec<Symmetry> {
        let (ours, theirs) = (self.position.board(), other.board());
        let kind = |it: &Position| {
            (it.rules().rule, it.rules().size, it.to_move(), it.board().stone_count())
        };
        let lands = |turn: &Symmetry| {
            ours.stones()
                .all(|(point, color)| theirs.get(turn.apply(point, ours.size())) == Some(color))
        };
        Symmetry::all().filter(|_| kind(&self.position) == kind(other)).filter(lands).collect()
    }
}

/// A move from the opening book, if the level has one and the position is in it. The seed varies it.
pub fn book_move(position: &Position, limits: &Limits) -> Option<SearchResult> {
    if limits.level < Level::FIRST_WITH_NET || limits.lines > 1 {
        return None;
    }
    let turned = ENTRIES.iter().flat_map(|entry| {
        entry.turns_into(position).into_iter().flat_map(|turn| {
            entry
                .moves
                .iter()
                .map(move |&(point, score)| (turn.apply(point, Size::default()), score))
        })
    });
    let legal: Vec<(Point, i32)> = turned.filter(|it| position.check(it.0).is_ok()).collect();
    let (point, score) = match limits.seed {
        Some(seed) => Rng::with_seed(seed).choice(legal)?,
        None => *legal.first()?,
    };
    Some(SearchResult::unsearched(point, score))
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} ", self.position.rules().rule)?;
        self.position.moves().iter().try_for_each(|played| write!(f, "{played}"))?;
        self.moves.iter().try_for_each(|(point, score)| write!(f, " {point}={score}"))
    }
}

fn parse(line: &str) -> Option<Entry> {
    let mut words = line.split(' ');
    let name = words.next()?;
    let rule = Rule::ALL.into_iter().find(|rule| format!("{rule:?}") == name)?;
    let position = Position::parse(Rules { rule, ..Rules::default() }, words.next()?).ok()?;
    let scored = |word: &str| {
        let (point, score) = word.split_once('=')?;
        Some((point.parse().ok()?, score.parse().ok()?))
    };
    Some(Entry { position, moves: words.map(scored).collect::<Option<_>>()? })
}

#[cfg(test)]
mod tests {
    use tengen_rules::Opening;

    use super::*;

    fn answers(rules: Rules, moves: &str, level: Level) -> Vec<Point> {
        let position = Position::parse(rules, moves).unwrap();
        let seeded =
            (0..200).filter_map(|seed| book_move(&position, &Limits::of(level).with_seed(seed)));
        let mut points: Vec<Point> = seeded.filter_map(|choice| choice.point()).collect();
        points.sort();
        points.dedup();
        points
    }

    #[test]
    fn every_entry_stands_once_and_holds_legal_moves() {
        assert!(ENTRIES.len() > 100);
        for entry in ENTRIES.iter() {
            assert!(!entry.moves.is_empty(), "{entry}");
            assert!(entry.moves.iter().all(|it| entry.position.check(it.0).is_ok()), "{entry}");
            let twins =
                ENTRIES.iter().filter(|other| !other.turns_into(&entry.position).is_empty());
            assert_eq!(twins.count(), 1, "{entry}");
        }
    }

    #[test]
    fn a_turned_position_gets_the_turned_moves() {
        let turn = |point: Point| Symmetry::QUARTER_TURN.apply(point, Size::default());
        let mut turned: Vec<Point> =
            answers(Rules::default(), "h8i9", Level::HARD).into_iter().map(turn).collect();
        turned.sort();
        assert!(!turned.is_empty());
        assert_eq!(answers(Rules::default(), "h8i7", Level::HARD), turned);
    }

    #[test]
    fn weak_levels_other_boards_and_barred_zones_get_no_move() {
        assert_eq!(answers(Rules::default(), "h8i9", Level::MEDIUM), []);
        let larger = Rules { size: Size::try_from(19).unwrap(), ..Rules::default() };
        assert_eq!(answers(larger, "h8i9", Level::HARD), []);
        let pro = Rules { opening: Opening::LongPro, ..Rules::default() };
        assert_eq!(answers(pro, "h8i9", Level::HARD), []);
    }
}
