//! The tables of the player's progress: by level, by theme, their own puzzles and their mistakes.

use bevy_egui::egui::{RichText, Ui};
use tengen_coach::{Card, MistakeKind, Progress, Puzzle, PuzzleFilter, PuzzleTheme};
use tengen_engine::Level;
use tengen_text::{Phrase, phrase};

use super::{commands::TrainingCommand, exercise::PuzzleSource, progress::unix_time};
use crate::{
    gui::ui::{
        Navigate, Screen, UiContext, clock, terms,
        widgets::{self, Column, Row, Sort, Table},
    },
    profile::OpponentKind,
};

/// What stands for a figure that has no value yet.
const NONE: &str = "–";

/// The order of each table.
pub struct Sorts {
    levels: Sort,
    themes: Sort,
    puzzles: Sort,
    mistakes: Sort,
}

impl Default for Sorts {
    /// The puzzles that are due soonest, and the commonest mistakes, come first.
    fn default() -> Sorts {
        Sorts {
            levels: Sort::default(),
            themes: Sort::default(),
            puzzles: Sort { column: 4, is_descending: false },
            mistakes: Sort { column: 1, is_descending: true },
        }
    }
}

/// The puzzles that a table's rows stand for.
pub struct Listed<'a> {
    pub first: Option<&'a Puzzle>,
    pub pointed: Option<&'a Puzzle>,
}

/// A table with `N` columns, and a row for each item.
struct SortedTable<'a, T, const N: usize> {
    name: &'a str,
    columns: [Column; N],
    items: Vec<T>,
    sort: &'a mut Sort,
}

/// The items that matter, once a table is shown.
struct Shown<T> {
    first: Option<T>,
    pointed: Option<T>,
    clicked: Option<T>,
}

impl<T: Copy, const N: usize> SortedTable<'_, T, N> {
    /// `keys` says how an item sorts in each column, and `cells` what it shows there.
    fn show(
        mut self,
        ui: &mut Ui,
        keys: impl Fn(T) -> [f64; N],
        cells: impl Fn(T) -> [String; N],
    ) -> Shown<T> {
        let sort = *self.sort;
        self.items.sort_by(|&a, &b| {
            let order = keys(a)[sort.column].total_cmp(&keys(b)[sort.column]);
            if sort.is_descending { order.reverse() } else { order }
        });
        let items = self.items;
        let table = Table {
            name: self.name,
            columns: &self.columns,
            rows: items.len(),
            sort: Some(sort),
            ticks: None,
        };
        let response = table.show(ui, |index| Row {
            cells: cells(items[index]).into_iter().map(RichText::new).collect(),
            ..Row::default()
        });
        *self.sort = response.sorted.unwrap_or(sort);
        Shown {
            first: items.first().copied(),
            pointed: response.pointed.map(|index| items[index]),
            clicked: response.clicked.map(|index| items[index]),
        }
    }
}

fn words(cx: &UiContext, title: Phrase, min_width: f32) -> Column {
    Column::new(cx.say(title), min_width)
}

fn figures(cx: &UiContext, title: Phrase, min_width: f32) -> Column {
    words(cx, title, min_width).numeric()
}

/// A day by the local calendar, from seconds since 1970.
pub fn date(seconds: u64) -> Option<String> {
    let time = clock::local_time(i64::try_from(seconds).ok()?)?;
    time.split(' ').next().map(str::to_owned)
}

/// A share in percent, or -1 of nothing.
fn share(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { 100.0 * part / whole } else { -1.0 }
}

fn percent(share: f64) -> String {
    if share < 0.0 { NONE.to_owned() } else { format!("{share:.0}%") }
}

/// Wins, draws and losses against all levels together.
pub fn total_results(progress: &Progress) -> [u64; 3] {
    std::array::from_fn(|kind| {
        Level::all().map(|level| u64::from(progress.results(level)[kind])).sum()
    })
}

/// A click on a level sets up a game against it.
pub fn levels(ui: &mut Ui, cx: &mut UiContext, progress: &Progress, sorts: &mut Sorts) {
    let columns = [
        words(cx, phrase!("level"), 84.0).grow(0.4),
        figures(cx, phrase!("progress-games"), 72.0).optional(2),
        figures(cx, phrase!("progress-won"), 76.0),
        figures(cx, phrase!("progress-drawn"), 66.0),
        figures(cx, phrase!("progress-lost"), 92.0),
        figures(cx, phrase!("progress-score"), 72.0).optional(1),
    ];
    let keys = |level: Level| {
        let [won, drawn, lost] = progress.results(level).map(f64::from);
        let games = won + drawn + lost;
        [f64::from(u8::from(level)), games, won, drawn, lost, share(won + drawn / 2.0, games)]
    };
    let cells = |level: Level| {
        let [_, counts @ .., score] = keys(level);
        let [games, won, drawn, lost] = counts.map(|count| count.to_string());
        [cx.say(terms::level_name(level)), games, won, drawn, lost, percent(score)]
    };
    let items: Vec<Level> = Level::all().collect();
    let table = SortedTable { name: "levels", columns, items, sort: &mut sorts.levels };
    if let Some(level) = table.show(ui, keys, cells).clicked {
        cx.settings.opponent = OpponentKind::Ai;
        cx.settings.level = level;
        cx.send(Navigate::To(Screen::NewGame));
    }
}

/// A click on a theme starts one of its puzzles.
pub fn themes(
    ui: &mut Ui,
    cx: &mut UiContext,
    progress: &Progress,
    sorts: &mut Sorts,
) -> Listed<'static> {
    let columns = [
        words(cx, phrase!("progress-theme"), 200.0),
        figures(cx, phrase!("progress-tried"), 62.0),
        figures(cx, phrase!("progress-first-try"), 62.0),
        figures(cx, phrase!("progress-share"), 72.0).optional(1),
    ];
    let keys = |theme: PuzzleTheme| {
        let tally = progress.tally(theme);
        let (tried, solved) = (f64::from(tally.tried), f64::from(tally.solved));
        [f64::from(theme as u8), tried, solved, share(solved, tried)]
    };
    let cells = |theme: PuzzleTheme| {
        let [_, tried, solved, share] = keys(theme);
        [cx.say(theme), tried.to_string(), solved.to_string(), percent(share)]
    };
    let items = PuzzleTheme::ALL.to_vec();
    let table = SortedTable { name: "themes", columns, items, sort: &mut sorts.themes };
    let shown = table.show(ui, keys, cells);
    let sample = |theme: Option<PuzzleTheme>| {
        PuzzleFilter { theme: Some(theme?), rule: None }.shipped().next()
    };
    if let Some(theme) = shown.clicked {
        let filter = PuzzleFilter { theme: Some(theme), rule: cx.settings.puzzle_rule };
        // Only Renju has fouls, and the click must lead somewhere.
        if filter.shipped().next().is_none() {
            cx.settings.puzzle_rule = None;
        }
        cx.send(TrainingCommand::Puzzle(PuzzleSource::Fresh(Some(theme))));
    }
    Listed { first: sample(shown.first), pointed: sample(shown.pointed) }
}

/// The puzzles to repeat. A click starts one.
pub fn own_puzzles<'a>(
    ui: &mut Ui,
    cx: &mut UiContext,
    progress: &'a Progress,
    sorts: &mut Sorts,
) -> Listed<'a> {
    let columns = [
        words(cx, phrase!("progress-theme"), 210.0),
        words(cx, phrase!("rule"), 90.0).grow(0.4).optional(2),
        words(cx, phrase!("progress-source"), 120.0).grow(0.4).optional(1),
        figures(cx, phrase!("progress-streak"), 90.0).optional(3),
        words(cx, phrase!("progress-due"), 104.0).grow(0.4),
    ];
    let now = unix_time();
    let keys = |card: &'a Card| {
        let Puzzle { theme, rule, rating, .. } = card.puzzle;
        let rating = rating.map_or(-1.0, f64::from);
        [f64::from(theme as u8), f64::from(rule as u8), rating, card.streak as f64, card.due as f64]
    };
    let cells = |card: &'a Card| {
        let source = match card.puzzle.rating {
            Some(rating) => phrase!("progress-source-shipped", rating = rating),
            None => phrase!("progress-source-own"),
        };
        let due = if card.due <= now {
            Some(cx.say(phrase!("progress-due-now")))
        } else if date(card.due) == date(now) {
            Some(cx.say(phrase!("progress-due-today")))
        } else {
            date(card.due)
        };
        [
            cx.say(card.puzzle.theme),
            cx.say(card.puzzle.rule),
            cx.say(source),
            format!("{}/{}", card.streak, Card::SUCCESSES_TO_RETIRE),
            due.unwrap_or_else(|| NONE.to_owned()),
        ]
    };
    let items: Vec<&Card> = progress.cards().iter().collect();
    let table = SortedTable { name: "own puzzles", columns, items, sort: &mut sorts.puzzles };
    let shown = table.show(ui, keys, cells);
    if let Some(card) = shown.clicked {
        cx.send(TrainingCommand::Repeat(card.puzzle.clone()));
    }
    Listed {
        first: shown.first.map(|card| &card.puzzle),
        pointed: shown.pointed.map(|card| &card.puzzle),
    }
}

pub fn mistakes(ui: &mut Ui, cx: &UiContext, progress: &Progress, sorts: &mut Sorts) {
    let items = progress.mistake_counts();
    if items.is_empty() {
        widgets::legend(ui, cx.say(phrase!("progress-lapses")));
        return widgets::caption(ui, cx.say(phrase!("progress-no-lapses")));
    }
    let columns = [
        words(cx, phrase!("progress-lapses"), 270.0),
        figures(cx, phrase!("progress-times"), 54.0),
    ];
    let keys = |(kind, count): (MistakeKind, u32)| [f64::from(kind as u8), f64::from(count)];
    let cells = |(kind, count): (MistakeKind, u32)| [cx.say(kind), count.to_string()];
    SortedTable { name: "mistakes", columns, items, sort: &mut sorts.mistakes }
        .show(ui, keys, cells);
}
