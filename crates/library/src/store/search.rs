//! Finding games by player, opening, result and date.

use rusqlite::{Connection, Result, Row, ToSql, types::FromSqlError};
use tengen_rules::{NamedOpening, Rule, Size};
use unicode_normalization::UnicodeNormalization;

use super::{Library, LibraryId};
use crate::{Error, GameScore};

/// Empty text and `None` match every game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    /// Part of either player's name, in any case or width, with or without its accents.
    pub player: String,
    pub opening: Option<NamedOpening>,
    pub score: Option<GameScore>,
    /// `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. Both ends are included; games with no date are not.
    pub from: String,
    pub to: String,
    /// Only the games that came through [`Library::keep`].
    pub own: bool,
    /// Counted from 0.
    pub page: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchPage {
    /// The matches on all pages.
    pub total: u32,
    /// The latest date first, and on one date the last added.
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

/// Every column here is in `games_by_day`, so a search reads that index alone.
const MATCHES: &str = "FROM games INDEXED BY games_by_day
    WHERE day BETWEEN ?1 AND ?2 AND own >= ?3 AND (?4 IS NULL OR score = ?4)
      AND (?5 IS NULL OR opening = ?5) AND (?6 = '' OR instr(names, ?6))";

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
        let terms: [&dyn ToSql; 6] = [&from, &to, &query.own, &score, &opening, &player];
        let length = SearchPage::LENGTH;
        let skipped = u64::from(query.page) * u64::from(SearchPage::LENGTH);
        let page = format!("ORDER BY day DESC, id DESC LIMIT {length} OFFSET {skipped}");
        self.read(|connection| {
            let count = format!("SELECT count(*) {MATCHES}");
            let total = connection.query_row(&count, terms, |row| row.get(0))?;
            let mut select = connection.prepare(&format!("SELECT id {MATCHES} {page}"))?;
            let games =
                select.query_map(terms, |row| summary(connection, LibraryId(row.get(0)?)))?;
            Ok(SearchPage { total, games: games.collect::<Result<_>>()? })
        })
    }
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
