//! A game made ready for the database, and the statements that put it there.

use rusqlite::{Connection, OptionalExtension, Result, params};
use tengen_records::Record;
use tengen_rules::{NamedOpening, Point, Rule};
use twox_hash::XxHash64;

use super::{
    LibraryId,
    positions::{self, Additions, Visit},
    search::{fold, rule_name},
};
use crate::{GameScore, pack::Packed};

/// Where a game's rule came from. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSource {
    Stated = 0,
    /// By an import, so another import may replace it.
    Assumed = 1,
    /// By the player, in editing the game.
    Chosen = 2,
}

/// How a game came into the library. One that is written over keeps its own.
#[derive(Clone, Copy)]
pub enum Arrival<'a> {
    Own { key: Option<&'a str> },
    Imported(RuleSource),
}

/// A stored game that arrived with the same moves, details and notes as a [`Row`].
pub struct Duplicate {
    pub id: LibraryId,
    pub has_same_rule: bool,
    pub is_assumed: bool,
    pub is_chosen: bool,
}

/// A game in the form that is stored. Making it does the slow work before the database is locked.
pub struct Row {
    record: String,
    digest: i64,
    players: [String; 2],
    names: String,
    score: GameScore,
    date: String,
    day: u32,
    event: String,
    rule: Rule,
    size: u8,
    opening: Option<NamedOpening>,
    moves: u32,
    visits: Vec<Visit>,
}

impl Row {
    /// A record that states no rule counts as freestyle.
    pub fn new(record: &Record) -> Row {
        let info = &record.info;
        let rule = record.rule.unwrap_or_default();
        let text = packed_text(record);
        let day = info.sortable_date().and_then(|date| date.replace('-', "").parse().ok());
        Row {
            digest: digest(&text),
            record: text,
            players: [info.black.clone(), info.white.clone()],
            names: format!("{}\n{}", fold(&info.black), fold(&info.white)),
            score: record.result().into(),
            date: info.date.clone(),
            day: day.unwrap_or(0),
            event: info.event.clone(),
            rule,
            size: record.size.into(),
            opening: if rule == Rule::Renju { opening(record) } else { None },
            moves: record.tree.main_moves().count() as u32,
            visits: positions::visits(record, rule),
        }
    }

    /// About how many bytes it takes.
    pub fn weight(&self) -> usize {
        self.record.len() + size_of_val(self.visits.as_slice())
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn duplicates(&self, connection: &Connection) -> Result<Vec<Duplicate>> {
        let mut select = connection
            .prepare_cached("SELECT id, rule = ?2, rule_source FROM games WHERE digest = ?1")?;
        let duplicates = select.query_map(params![self.digest, rule_name(self.rule)], |row| {
            let source: u8 = row.get(2)?;
            Ok(Duplicate {
                id: LibraryId(row.get(0)?),
                has_same_rule: row.get(1)?,
                is_assumed: source == RuleSource::Assumed as u8,
                is_chosen: source == RuleSource::Chosen as u8,
            })
        })?;
        duplicates.collect()
    }

    /// A game that arrived as this record, and still is exactly that.
    pub fn find_copy(&self, connection: &Connection) -> Result<Option<LibraryId>> {
        let find = "SELECT id FROM games JOIN records USING (id) WHERE digest = ?1 AND record = ?2";
        let terms = params![self.digest, self.record];
        connection.query_row(find, terms, |row| row.get(0).map(LibraryId)).optional()
    }

    /// Stores `record` as a game's, and lets that game count as having arrived as this one.
    pub fn adopt(&self, connection: &Connection, id: LibraryId, record: &Record) -> Result<()> {
        let set_digest = "UPDATE games SET digest = ?2 WHERE id = ?1";
        connection.execute(set_digest, params![id.0, self.digest])?;
        let set_record = "UPDATE records SET record = ?2 WHERE id = ?1";
        connection.execute(set_record, params![id.0, packed_text(record)]).map(drop)
    }

    /// With an id, it takes that game's place.
    pub fn write(
        &self,
        connection: &Connection,
        id: Option<LibraryId>,
        arrival: Arrival<'_>,
        additions: &mut Additions,
    ) -> Result<LibraryId> {
        let (own, key, rule_source) = match arrival {
            Arrival::Own { key } => (true, key, RuleSource::Stated),
            Arrival::Imported(source) => (false, None, source),
        };
        // The digest stays, so that a game that was edited is not imported again.
        let mut upsert = connection.prepare_cached(
            "INSERT INTO games
             VALUES (?, ?, ?, ?, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16)
             ON CONFLICT (id) DO UPDATE SET
                 black = ?5, white = ?6, names = ?7, score = ?8, date = ?9, day = ?10,
                 event = ?11, rule = ?12, size = ?13, opening = ?14, moves = ?15",
        )?;
        upsert.execute(params![
            id.map(|id| id.0),
            own,
            key,
            self.digest,
            self.players[0],
            self.players[1],
            self.names,
            self.score as u8,
            self.date,
            self.day,
            self.event,
            rule_name(self.rule),
            self.size,
            self.opening.map(NamedOpening::code),
            self.moves,
            rule_source as u8,
        ])?;
        let id = id.unwrap_or(LibraryId(connection.last_insert_rowid()));
        let mut replace = connection.prepare_cached("REPLACE INTO records VALUES (?1, ?2)")?;
        replace.execute(params![id.0, self.record])?;
        additions.push(id, self.score, &self.visits);
        Ok(id)
    }
}

/// Tells one state of a record from another, its rule aside.
pub fn digest_of(record: &Record) -> i64 {
    digest(&packed_text(record))
}

fn packed_text(record: &Record) -> String {
    serde_json::to_string(&Packed::new(record)).expect("a record is plain data")
}

/// Leaves out the rule, which may be the importer's guess, and differ the next time. Digests are
/// stored, so a new field of a packed record must be left out of its text while it is empty.
fn digest(packed: &str) -> i64 {
    let (size, rest) = packed.split_once("\"rule\"").unwrap_or_default();
    let (_rule, rest) = rest.split_once(',').unwrap_or_default();
    XxHash64::oneshot(XxHash64::oneshot(0, size.as_bytes()), rest.as_bytes()) as i64
}

fn opening(record: &Record) -> Option<NamedOpening> {
    let tree = &record.tree;
    let mut stones: Vec<Point> = Vec::with_capacity(3);
    for node in tree.main_line() {
        if tree.notes(node).is_some_and(|notes| !notes.set_up.is_empty()) {
            return None;
        }
        if let Some((_, played)) = tree.play(node) {
            stones.push(played.point()?);
        }
        if let Ok(three) = stones[..].try_into() {
            return NamedOpening::of(record.size, three);
        }
    }
    None
}
