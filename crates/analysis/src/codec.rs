//! An entry as big-endian 16-bit words. `docs/development/formats.md` lists them.

use tengen_rules::{Color, Point};

use crate::{
    ScoredLine,
    entry::{Entry, Verdict},
};

/// More than the widest board has.
const COLUMNS: i32 = 32;

const BLACK_WINS: i32 = 1;
const WHITE_WINS: i32 = 2;
const LINE_IS_WHOLE: i32 = 4;
const HAS_DEFENCES: i32 = 8;
const HAS_ASKED_SOLVER: i32 = 16;

pub fn point_word(point: Point) -> i16 {
    (COLUMNS * point.row() + point.column()) as i16
}

pub fn encode(entry: &Entry) -> Vec<u8> {
    let verdict = entry.verdict.as_ref();
    let flags = [
        (BLACK_WINS, verdict.is_some_and(|it| it.winner == Color::Black)),
        (WHITE_WINS, verdict.is_some_and(|it| it.winner == Color::White)),
        (LINE_IS_WHOLE, verdict.is_some_and(|it| it.is_whole)),
        (HAS_DEFENCES, entry.defences.is_some()),
        (HAS_ASKED_SOLVER, entry.has_asked_solver),
    ];
    let mut writer = Writer(Vec::new());
    writer.word(flags.into_iter().filter_map(|(flag, is_set)| is_set.then_some(flag)).sum());
    writer.points(verdict.map(|it| it.line.as_slice()).unwrap_or_default());
    writer.points(&entry.lost);
    writer.points(entry.defences.as_deref().unwrap_or_default());
    writer.word(entry.depth);
    writer.word(entry.ceiling);
    writer.word(entry.lines.len() as i32);
    for line in &entry.lines {
        writer.word(line.depth);
        writer.word(line.score);
        writer.word(line.mate.unwrap_or(0));
        writer.points(&line.moves);
    }
    writer.0
}

/// `None` if the bytes are not an entry.
pub fn decode(bytes: &[u8]) -> Option<Entry> {
    let mut reader = Reader(bytes);
    let flags = reader.word()?;
    let line = reader.points()?;
    let is_whole = flags & LINE_IS_WHOLE != 0;
    let verdict = match flags & (BLACK_WINS | WHITE_WINS) {
        0 => None,
        BLACK_WINS => Some(Verdict { winner: Color::Black, line, is_whole }),
        WHITE_WINS => Some(Verdict { winner: Color::White, line, is_whole }),
        _ => return None,
    };
    let lost = reader.points()?;
    let defences = reader.points()?;
    let mut entry = Entry {
        verdict,
        lost,
        defences: (flags & HAS_DEFENCES != 0).then_some(defences),
        has_asked_solver: flags & HAS_ASKED_SOLVER != 0,
        depth: reader.word()?,
        ceiling: reader.word()?,
        lines: Vec::new(),
    };
    for _ in 0..reader.word()? {
        let depth = reader.word()?;
        let score = reader.word()?;
        let mate = Some(reader.word()?).filter(|&plies| plies != 0);
        let moves = reader.points().filter(|moves| !moves.is_empty())?;
        entry.lines.push(ScoredLine { moves, score, mate, depth });
    }
    reader.0.is_empty().then_some(entry)
}

struct Writer(Vec<u8>);

impl Writer {
    fn word(&mut self, value: i32) {
        let word = value.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        self.0.extend(word.to_be_bytes());
    }

    fn points(&mut self, points: &[Point]) {
        self.word(points.len() as i32);
        for &point in points {
            self.word(point_word(point).into());
        }
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn word(&mut self) -> Option<i32> {
        let (word, rest) = self.0.split_first_chunk::<2>()?;
        self.0 = rest;
        Some(i16::from_be_bytes(*word).into())
    }

    fn points(&mut self) -> Option<Vec<Point>> {
        let mut points = Vec::new();
        for _ in 0..self.word()? {
            let word = self.word()?;
            points.push(Point::new(word % COLUMNS, word / COLUMNS)?);
        }
        Some(points)
    }
}
