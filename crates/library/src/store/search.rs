//! Finding games by player, rule, opening, result and date, and sorting them.

use rusqlite::{Connection, OptionalExtension, Result, Row, ToSql, types::FromSqlError};
use tengen_rules::{NamedOpening, Rule, Size};
use unicode_normalization::UnicodeNormalization;

use super::{Library, LibraryId};
use crate::{Error, GameScore};

/// Empty text and `None` match every game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    /// Part of either player's name, in any case or width, with or without its accents.
    pub player: String,
    pub rule: Option<Rule>,
    pub opening: Option<NamedOpening>,
    pub score: Option<GameScore>,
    /// `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. Both ends are included; games with no date are not.
    pub from: String,
    pub to: String,
    /// Only the games that came through [`Library::keep`].
    pub own: bool,
    pub order: Order,
}

impl Query {
    /// Whether it may leave any game out.
    pub fn has_filters(&self) -> bool {
        *self != Query { order: self.order, ..Query::default() }
    }
}

/// What games can be sorted by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SortKey {
    Black,
    White,
    Score,
    Rule,
    Opening,
    Moves,
    Event,
    Date,
}

/// Games that lack the value come last either way. The default is the latest date first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub key: SortKey,
    pub is_descending: bool,
}

impl Default for Order {
    fn default() -> Order {
        Order { key: SortKey::Date, is_descending: true }
    }
}

impl Order {
    /// Equal games stand with the latest date first, and on one date the last added.
    fn sql(self) -> String {
        let value = match self.key {
            // The index is in this order already.
            SortKey::Date if self.is_descending => return "day DESC, id DESC".to_owned(),
            SortKey::Date => return "day = 0, day, id".to_owned(),
            SortKey::Black => "nullif(substr(names, 1, instr(names, char(10)) - 1), '')",
            SortKey::White => "nullif(substr(names, instr(names, char(10)) + 1), '')",
            SortKey::Score => "nullif(score, 0)",
            SortKey::Rule => "rule",
            // As text, D10 would come before D2.
            SortKey::Opening => "unicode(opening) * 100 + CAST(substr(opening, 2) AS INTEGER)",
            SortKey::Moves => "moves",
            SortKey::Event => "nullif(event, '') COLLATE NOCASE",
        };
        let direction = if self.is_descending { "DESC" } else { "ASC" };
        format!("{value} {direction} NULLS LAST, day DESC, id DESC")
    }
}

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchPage {
    /// How many games match.
    pub total: u32,
    /// Every match, in order. [`Library::summaries`] tells more of any of them.
    pub ids: Vec<LibraryId>,
    /// The first [`SearchPage::LENGTH`] matches.
    pub games: Vec<Summary>,
}

impl SearchPage {
    pub const LENGTH: u32 = 50;
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    pub id: LibraryId,
    pub black: String,
    pub white: String,
    pub score: GameScore,
    /// As the record has it.
    pub date: String,
    pub event: String,
    pub rule: Rule,
    pub size: Size,
    pub opening: Option<NamedOpening>,
    /// In the main line.
    pub moves: u32,
    pub own: bool,
}

/// Every column here but `rule` is in `games_by_day`, so most searches read that index alone.
const MATCHES: &str = "day BETWEEN ?1 AND ?2 AND own >= ?3 AND (?4 IS NULL OR score = ?4)
    AND (?5 IS NULL OR opening = ?5) AND (?6 = '' OR instr(names, ?6))
    AND (?7 IS NULL OR rule = ?7)";

impl Library {
    pub fn search(&self, query: &Query) -> Result<SearchPage, Error> {
        let from = day(&query.from, 0)?;
        let to = day(&query.to, 99)?;
        // Games with no date have day 0, which any limit leaves out.
        let from = from.unwrap_or(u32::from(to.is_some()));
        let to = to.unwrap_or(u32::MAX);
        let score = query.score.map(|score| score as u8);
        let player = fold(&query.player);
        let opening = query.opening.map(NamedOpening::code);
        let rule = query.rule.map(rule_name);
        let terms: [&dyn ToSql; 7] = [&from, &to, &query.own, &score, &opening, &player, &rule];
        // Reading the table from end to end is faster than reaching each of its rows by the index.
        let index = match query.order.key {
            SortKey::Rule | SortKey::Moves | SortKey::Event => "NOT INDEXED",
            _ => "INDEXED BY games_by_day",
        };
        let order = query.order.sql();
        let select = format!("SELECT id FROM games {index} WHERE {MATCHES} ORDER BY {order}");
        self.read(|connection| {
            let mut select = connection.prepare(&select)?;
            let ids = select.query_map(terms, |row| row.get(0).map(LibraryId))?;
            let ids: Vec<LibraryId> = ids.collect::<Result<_>>()?;
            let games = summaries(connection, &ids[..ids.len().min(SearchPage::LENGTH as usize)])?;
            Ok(SearchPage { total: ids.len() as u32, ids, games })
        })
    }

    /// In the order given. Games that have been deleted are left out.
    pub fn summaries(&self, games: &[LibraryId]) -> Result<Vec<Summary>, Error> {
        self.read(|connection| summaries(connection, games))
    }
}

fn summaries(connection: &Connection, games: &[LibraryId]) -> Result<Vec<Summary>> {
    games.iter().filter_map(|&id| summary(connection, id).optional().transpose()).collect()
}

pub fn summary(connection: &Connection, id: LibraryId) -> Result<Summary> {
    let read = |row: &Row| {
        let rule: String = row.get("rule")?;
        let rule = Rule::ALL.into_iter().find(|&known| rule_name(known) == rule);
        let score = GameScore::ALL.get(usize::from(row.get::<_, u8>("score")?));
        let size = Size::try_from(row.get::<_, u8>("size")?).ok();
        Ok(Summary {
            id,
            black: row.get("black")?,
            white: row.get("white")?,
            score: *score.ok_or(FromSqlError::InvalidType)?,
            date: row.get("date")?,
            event: row.get("event")?,
            rule: rule.ok_or(FromSqlError::InvalidType)?,
            size: size.ok_or(FromSqlError::InvalidType)?,
            opening: row.get::<_, Option<String>>("opening")?.and_then(|code| code.parse().ok()),
            moves: row.get("moves")?,
            own: row.get("own")?,
        })
    };
    connection.prepare_cached("SELECT * FROM games WHERE id = ?1")?.query_row([id.0], read)
}

pub fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "freestyle",
        Rule::Standard => "standard",
        Rule::Renju => "renju",
        Rule::Caro => "caro",
        Rule::CaroOverline => "caro-overline",
    }
}

/// Going through capitals makes `ß` meet `ss` and `ς` meet `σ`.
pub fn fold(name: &str) -> String {
    let letters = name.nfkd().flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    let bare: String = letters.filter(|c| !('\u{300}'..='\u{36F}').contains(c)).nfc().collect();
    bare.split_whitespace().collect::<Vec<&str>>().join(" ")
}

/// As the number YYYYMMDD, with `missing` for a month or day that was not typed.
fn day(typed: &str, missing: u32) -> Result<Option<u32>, Error> {
    let text: String = typed.trim().nfkc().collect();
    if text.is_empty() {
        return Ok(None);
    }
    let parts: Vec<&str> = text.trim_end_matches(['-', '.', '/']).split(['-', '.', '/']).collect();
    let part = |index: usize, max: u32| match parts.get(index) {
        Some(digits) => digits.parse().ok().filter(|number| (1..=max).contains(number)),
        None => Some(missing),
    };
    let number = || Some(part(0, 9999)? * 10_000 + part(1, 12)? * 100 + part(2, 31)?);
    let number = number().filter(|_| parts.len() <= 3 && parts[0].len() == 4);
    number.map(Some).ok_or_else(|| Error::NotADate(typed.to_owned()))
}
