//! Games whose details an earlier release read wrongly, so that importing again corrects them.

use std::mem;

use rusqlite::{Connection, OptionalExtension, Result, params};
use tengen_records::{GameResult, Info, Record};
use tengen_rules::{Color, Opening, Rule};

use super::{
    LibraryId,
    row::{Row, RuleSource, digest_of},
};

/// How a game may stand in the library.
pub struct Misread {
    digest: i64,
    wrong: Info,
    right: Info,
}

impl Misread {
    /// `record` is as it was read, with no rule assumed. It is left as it is.
    pub fn of(record: &mut Record) -> Option<Box<Misread>> {
        let info = &record.info;
        let is_psq = record.rule.is_none()
            && info.date.is_empty()
            && info.result.is_some()
            && !info.event.is_empty();
        let is_playok = record.rule == Some(Rule::Standard) && info.opening == Some(Opening::Swap2);
        if !(is_psq || is_playok) || !info.other.is_empty() {
            return None;
        }
        let right = info.clone();
        record.info.result = None;
        if is_psq {
            // Its last line was passed over.
            record.info.event.clear();
        } else {
            // An empty turn in mid-game swapped the players, and a result that no five decided.
            let swap = |it: GameResult| GameResult { winner: it.winner.map(Color::opponent), ..it };
            record.info.result = record.result().or(right.result.map(swap));
            mem::swap(&mut record.info.black, &mut record.info.white);
        }
        let digest = digest_of(record);
        let wrong = mem::replace(&mut record.info, right.clone());
        Some(Box::new(Misread { digest, wrong, right }))
    }

    /// Corrects the record of an imported game that arrived misread, but for the details that the
    /// player has edited. The caller must write the game's row and positions anew.
    pub fn correct(&self, connection: &Connection, row: &Row) -> Result<Option<LibraryId>> {
        let mut select = connection
            .prepare_cached("SELECT id FROM games WHERE digest = ?1 AND rule_source = ?2")?;
        let terms = params![self.digest, RuleSource::Assumed as u8];
        let Some(id) = select.query_row(terms, |found| found.get(0).map(LibraryId)).optional()?
        else {
            return Ok(None);
        };
        let Ok(mut record) = super::load(connection, id)? else { return Ok(None) };
        let info = &mut record.info;
        if info.black == self.wrong.black && info.white == self.wrong.white {
            info.black.clone_from(&self.right.black);
            info.white.clone_from(&self.right.white);
        }
        if info.result == self.wrong.result {
            info.result = self.right.result;
        }
        if info.event == self.wrong.event {
            info.event.clone_from(&self.right.event);
        }
        row.adopt(connection, id, &record)?;
        Ok(Some(id))
    }
}
