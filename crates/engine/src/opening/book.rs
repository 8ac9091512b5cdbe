//! The first moves of a game, from searches longer than a player would wait for.

use std::{fmt, sync::LazyLock};

use fastrand::Rng;
use tengen_rules::{Color, Game, Opening, Point, Position, Rule, Rules, Size, Symmetry};

use crate::{Level, Limits, SearchResult};

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let lines = include_str!("../../../../assets/engine/book.txt").lines();
    lines.map(|line| parse(line).expect("a test has read the book")).collect()
});

/// A line of the book, such as `Renju h8h9 i9=212 i10=198`. One that names an opening rule, as in
/// `Standard/Swap2 b3e4c7 d5=-4`, is an even position to lay under it.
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

    /// The next so many of its stones, in each orientation in which it starts as the other position does.
    fn continuations(&self, other: &Position, count: usize) -> impl Iterator<Item = Vec<Point>> {
        let laid = other.board().stone_count();
        Symmetry::all().filter_map(move |turn| {
            let points = self.position.moves().iter().filter_map(|played| played.point());
            let turned: Vec<Point> =
                points.map(|point| turn.apply(point, Size::default())).collect();
            let next = turned.get(laid..laid + count)?;
            let mut start = turned[..laid].iter().zip(Color::BOTH.into_iter().cycle());
            start
                .all(|(&point, color)| other.board().get(point) == Some(color))
                .then(|| next.to_vec())
        })
    }
}

fn is_in_use(limits: &Limits) -> bool {
    limits.level >= Level::FIRST_WITH_NET && limits.lines <= 1
}

fn pick<T>(options: Vec<T>, limits: &Limits) -> Option<T> {
    match limits.seed {
        Some(seed) => Rng::with_seed(seed).choice(options),
        None => options.into_iter().next(),
    }
}

/// The stones that the seat to act has yet to lay, on the way to an even position of the book.
pub fn prepared_stones(game: &Game, limits: &Limits) -> Option<Vec<Point>> {
    let Rules { rule, size, opening, .. } = game.position().rules();
    let opening = match opening {
        _ if !is_in_use(limits) => return None,
        Opening::Swap | Opening::Swap2 => Opening::Swap2,
        Opening::Taraguchi10 => Opening::Taraguchi10,
        _ => return None,
    };
    let prepared = ENTRIES.iter().filter(|entry| {
        let rules = entry.position.rules();
        (rules.rule, rules.size, rules.opening) == (rule, size, opening)
    });
    let stones = |entry: &Entry| {
        entry.continuations(game.position(), game.stones_to_lay()).collect::<Vec<_>>()
    };
    pick(prepared.flat_map(stones).collect(), limits)
}

/// A move from the opening book, if the level has one and the position is in it. The seed varies it.
pub fn book_move(position: &Position, limits: &Limits) -> Option<SearchResult> {
    if !is_in_use(limits) {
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
    let (point, score) = pick(legal, limits)?;
    Some(SearchResult::unsearched(point, score))
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", name(self.position.rules()))?;
        self.position.moves().iter().try_for_each(|played| write!(f, "{played}"))?;
        self.moves.iter().try_for_each(|(point, score)| write!(f, " {point}={score}"))
    }
}

fn name(Rules { rule, opening, .. }: Rules) -> String {
    if opening == Opening::Free { format!("{rule:?}") } else { format!("{rule:?}/{opening:?}") }
}

fn parse(line: &str) -> Option<Entry> {
    let mut words = line.split(' ');
    let named = words.next()?;
    let (rule, opening) = named.split_once('/').unwrap_or((named, "Free"));
    let rule = Rule::ALL.into_iter().find(|it| format!("{it:?}") == rule)?;
    let opening = Opening::ALL.into_iter().find(|it| format!("{it:?}") == opening)?;
    let rules = Rules { rule, opening, ..Rules::default() };
    let position = Position::parse(rules, words.next()?).ok()?;
    let scored = |word: &str| {
        let (point, score) = word.split_once('=')?;
        Some((point.parse().ok()?, score.parse().ok()?))
    };
    Some(Entry { position, moves: words.map(scored).collect::<Option<_>>()? })
}

#[cfg(test)]
mod tests {
    use tengen_rules::{RequiredAction, Step};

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
            let alike = ENTRIES.iter().filter(|it| it.position.rules() == entry.position.rules());
            let twins = alike.filter(|other| !other.turns_into(&entry.position).is_empty());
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
    fn prepared_stones_are_legal_and_varied_and_end_in_an_even_position_of_the_book() {
        for (rule, opening) in [
            (Rule::Freestyle, Opening::Swap),
            (Rule::Standard, Opening::Swap2),
            (Rule::Renju, Opening::Taraguchi10),
        ] {
            let mut ends = std::collections::HashSet::new();
            for seed in 0..100 {
                let mut game = Game::new(Rules { rule, opening, ..Rules::default() });
                let limits = Limits::of(Level::HARD).with_seed(seed);
                assert_eq!(prepared_stones(&game, &Limits::of(Level::MEDIUM)), None);
                while game.is_in_opening() {
                    let steps = match game.to_act().action {
                        RequiredAction::Choose { .. } => vec![Step::Choose(Color::White)],
                        _ => prepared_stones(&game, &limits)
                            .unwrap()
                            .into_iter()
                            .map(Step::Place)
                            .collect(),
                    };
                    for step in steps {
                        game.take(step).unwrap();
                    }
                }
                assert!(book_move(game.position(), &limits).unwrap().score().abs() <= 40);
                ends.insert(game.position().moves().to_vec());
            }
            assert!(ends.len() > 30, "{opening:?}: {}", ends.len());
        }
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
