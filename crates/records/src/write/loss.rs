//! What a format would leave out of a record, and what it cannot take at all.

use std::{borrow::Borrow, collections::BTreeSet};

use encoding_rs::{Encoding, UTF_8};
use tengen_rules::{Color, Move, Rule, Size};
use tengen_text::{Phrase, phrase};

use super::{can_encode, code_page::fits_code_page, line};
use crate::{Ending, Format, Mark, NodeId, Notes, Record, Tree, WriteError};

/// Something that a written file would lack. They sort with the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Loss {
    /// So many games after the first.
    OtherGames(usize),
    /// Text whose encoding was in doubt is written as it was read.
    DoubtfulText,
    /// The titles and remarks that the reader passed over.
    SkippedText,
    /// Everything but the main line.
    Variations,
    /// Only the last position is written, as a set-up.
    MoveOrder,
    /// Passes are put in where a colour moves twice.
    Turns,
    /// Comments and titles.
    Comments,
    /// Marks on points, and the flags of nodes.
    Marks,
    /// Text on points.
    Labels,
    /// The notes of nodes that hold no move.
    NotesWithoutMoves,
    /// The players' names.
    Players,
    /// The stated result.
    Result,
    /// The winner is kept, but not that it was by resignation, time or forfeit.
    Ending,
    /// The rule, or the opening rule.
    Rule,
    /// The time control, or the times of moves.
    Clocks,
    /// The date, the event, and properties of other programs.
    Details,
    /// Characters that the encoding of this name lacks.
    Characters(&'static str),
    /// No code page holds all of a library's text, and RenLib cannot show UTF-8.
    NotInCodePage,
}

impl From<Loss> for Phrase {
    fn from(loss: Loss) -> Phrase {
        match loss {
            Loss::OtherGames(count) => phrase!("loss-other-games", count = count),
            Loss::DoubtfulText => phrase!("loss-doubtful-text"),
            Loss::SkippedText => phrase!("loss-skipped-text"),
            Loss::Ending => phrase!("loss-ending"),
            Loss::NotInCodePage => phrase!("loss-not-in-code-page"),
            Loss::Variations => phrase!("loss-variations"),
            Loss::MoveOrder => phrase!("loss-move-order"),
            Loss::Turns => phrase!("loss-turns"),
            Loss::Comments => phrase!("loss-comments"),
            Loss::Marks => phrase!("loss-marks"),
            Loss::Labels => phrase!("loss-labels"),
            Loss::NotesWithoutMoves => phrase!("loss-notes-without-moves"),
            Loss::Players => phrase!("loss-players"),
            Loss::Result => phrase!("loss-result"),
            Loss::Rule => phrase!("loss-rule"),
            Loss::Clocks => phrase!("loss-clocks"),
            Loss::Details => phrase!("loss-details"),
            Loss::Characters(encoding) => phrase!("loss-characters", encoding = encoding),
        }
    }
}

/// The records that the format has room for, once each is known to fit it.
pub fn held(format: Format, records: &[impl Borrow<Record>]) -> Result<Vec<&Record>, WriteError> {
    let held = match format {
        _ if !format.writable() => return Err(WriteError::ReadOnly(format)),
        _ if records.is_empty() => return Err(WriteError::NoGame),
        Format::Sgf | Format::Moves => records,
        _ => &records[..1],
    };
    let held: Vec<&Record> = held.iter().map(Borrow::borrow).collect();
    held.iter().try_for_each(|record| check(format, record)).map(|()| held)
}

fn check(format: Format, Record { tree, size, .. }: &Record) -> Result<(), WriteError> {
    if matches!(format, Format::Lib | Format::Pos) && *size != Size::default() {
        return Err(WriteError::Size(format, *size));
    }
    for node in written(format, tree) {
        let notes = tree.notes(node);
        let marked = notes.iter().flat_map(|notes| &notes.marks).map(|mark| mark.0);
        let mut set_up = notes.iter().flat_map(|notes| &notes.set_up).map(|stone| stone.0);
        let played = tree.play(node).and_then(|play| play.1.point());
        if let Some(point) = marked.chain(set_up.clone()).chain(played).find(|&p| !size.contains(p))
        {
            return Err(WriteError::OffBoard(point));
        }
        if set_up.next().is_some() && !matches!(format, Format::Sgf | Format::Moves) {
            return Err(WriteError::SetUp(format));
        }
    }
    let mut turns = tree.main_moves().zip(Color::BOTH.into_iter().cycle());
    let max = usize::from(u8::MAX);
    match format {
        Format::Psq | Format::Pos
            if turns.any(|((color, played), due)| color != due || played == Move::Pass) =>
        {
            Err(WriteError::Turns(format))
        }
        Format::Pos if tree.main_moves().count() > max => Err(WriteError::TooLong(format, max)),
        _ => Ok(()),
    }
}

/// The whole tree, or its main line where the format has no variations.
fn written(format: Format, tree: &Tree) -> Box<dyn Iterator<Item = NodeId> + '_> {
    match format {
        Format::Sgf | Format::Lib => Box::new(tree.walk(tree.root()).map(|(node, _)| node)),
        _ => Box::new(tree.main_line()),
    }
}

/// What [`write`](super::write) would leave out, gravest first; or why it would fail.
///
/// ```
/// use tengen_records::{Format, Loss, UTF_8, losses, read_text};
///
/// let records = read_text("(;GM[4]SZ[15];B[hh]C[The centre])").unwrap().records;
/// assert!(losses(Format::Pos, &records, UTF_8).unwrap().contains(&Loss::Comments));
/// assert!(losses(Format::Sgf, &records, UTF_8).unwrap().is_empty());
/// ```
pub fn losses(
    format: Format,
    records: &[impl Borrow<Record>],
    encoding: &'static Encoding,
) -> Result<Vec<Loss>, WriteError> {
    let held = held(format, records)?;
    let mut audit = Audit { format, encoding, losses: BTreeSet::new() };
    audit.note(held.len() < records.len(), Loss::OtherGames(records.len() - held.len()));
    if format != Format::Sgf {
        for record in held {
            audit.record(record);
        }
    }
    Ok(audit.losses.into_iter().collect())
}

/// Collects the losses of a format other than SGF, which holds everything.
struct Audit {
    format: Format,
    encoding: &'static Encoding,
    losses: BTreeSet<Loss>,
}

impl Audit {
    fn note(&mut self, is_lost: bool, loss: Loss) {
        if is_lost {
            self.losses.insert(loss);
        }
    }

    fn text(&mut self, text: &str) {
        let name = self.encoding.output_encoding().name();
        self.note(!can_encode(text, self.encoding), Loss::Characters(name));
    }

    fn record(&mut self, record: &Record) {
        let Record { info, rule, tree, .. } = record;
        let format = self.format;
        for name in [&info.black, &info.white].into_iter().filter(|name| !name.is_empty()) {
            match format {
                Format::Psq if line::is_psq_name(name) => self.text(name),
                _ => self.note(true, Loss::Players),
            }
        }
        let implied = matches!(format, Format::Lib | Format::Pos).then_some(Rule::Renju);
        self.note((rule.is_some() && *rule != implied) || info.opening.is_some(), Loss::Rule);
        if let Some(result) = info.result {
            self.note(format != Format::Psq, Loss::Result);
            self.note(format == Format::Psq && result.how != Ending::Played, Loss::Ending);
        }
        self.note(info.time.is_some(), Loss::Clocks);
        let keeps_event = format == Format::Psq && line::holds_psq_event(info);
        if keeps_event {
            self.text(&info.event);
        }
        self.note(!keeps_event && !info.event.is_empty(), Loss::Details);
        let has_details = !info.date.is_empty() || !info.round.is_empty();
        self.note(has_details || !info.other.is_empty(), Loss::Details);
        if format == Format::Lib {
            self.note(!alternates(tree), Loss::Turns);
            let is_utf_8 = self.encoding.output_encoding() == UTF_8;
            self.note(is_utf_8 && !fits_code_page(record), Loss::NotInCodePage);
        } else {
            self.note(
                tree.main_line().any(|node| tree.next_sibling(node).is_some()),
                Loss::Variations,
            );
        }
        if format == Format::Moves && tree.main_moves().next().is_some() {
            self.note(line::plain_moves(record, tree.main_end()).is_none(), Loss::MoveOrder);
        }
        for node in written(format, tree) {
            if let Some(notes) = tree.notes(node) {
                let has_no_move = node != tree.root() && tree.play(node).is_none();
                self.note(format == Format::Lib && has_no_move, Loss::NotesWithoutMoves);
                self.notes(notes);
            }
        }
    }

    fn notes(&mut self, notes: &Notes) {
        let is_lib = self.format == Format::Lib;
        for (_, mark) in &notes.marks {
            match mark {
                Mark::Label(text) if is_lib => self.text(text),
                Mark::Label(_) => self.note(true, Loss::Labels),
                _ => self.note(true, Loss::Marks),
            }
        }
        if is_lib {
            for text in [&notes.title, &notes.comment, &notes.label] {
                self.text(text);
            }
        } else {
            self.note(!notes.comment.is_empty() || !notes.title.is_empty(), Loss::Comments);
            self.note(!notes.label.is_empty(), Loss::Labels);
            self.note(notes.marked || notes.start, Loss::Marks);
        }
        let loses_spent = notes.spent_ms.is_some() && self.format != Format::Psq;
        self.note(notes.clock_ms.is_some() || loses_spent, Loss::Clocks);
        let loses_turn = notes.to_move.is_some() && self.format != Format::Moves;
        self.note(!notes.other.is_empty() || loses_turn, Loss::Details);
    }
}

/// Whether the colours take turns from Black in every variation.
fn alternates(tree: &Tree) -> bool {
    let mut due: Vec<Color> = vec![Color::Black];
    tree.walk(tree.root()).all(|(node, depth)| {
        due.truncate(depth + 1);
        let mover = tree.play(node).map(|play| play.0);
        due.push(mover.map_or(due[depth], Color::opponent));
        mover.is_none_or(|mover| mover == due[depth])
    })
}
