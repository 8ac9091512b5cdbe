//! What the properties of an SGF node mean.

use std::{borrow::Cow, iter};

use tengen_rules::{Color, Move, Point, Size};

use super::{Fault, MAX_NODES, text::with_line_feeds, weight};
use crate::{
    Cause, GameResult, Mark, NodeId, Notes, Property, Record, TimeControl,
    coordinates::point_at,
    error::quote,
    renlib::TITLE_END,
    terms::{parse_result, parse_rules, rules_text},
};

/// One value of a property, as it stands in the file.
pub struct Value<'a> {
    pub name: &'a str,
    pub raw: &'a str,
    pub at: usize,
}

impl Value<'_> {
    pub fn belongs_to_root(&self) -> bool {
        matches!(&*self.name(), "GM" | "FF" | "SZ")
    }

    /// Old files pad names with lower-case letters (`GaMe`); some editors leave nothing else.
    fn name(&self) -> Cow<'_, str> {
        match (self.name.contains(char::is_lowercase), self.name.contains(char::is_uppercase)) {
            (false, _) => self.name.into(),
            (true, true) => self.name.replace(char::is_lowercase, "").into(),
            (true, false) => self.name.to_uppercase().into(),
        }
    }

    fn text(&self) -> String {
        let raw = with_line_feeds(self.raw);
        let mut text = String::with_capacity(raw.len());
        let mut chars = raw.chars();
        while let Some(c) = chars.next() {
            match c {
                '\\' => text.extend(chars.next().filter(|&escaped| escaped != '\n')),
                TITLE_END => text.push('\n'),
                _ => text.push(c),
            }
        }
        text
    }

    fn point(&self, letters: &str, size: Size) -> Result<Point, Fault> {
        let index = |letter: u8| i32::from(letter.to_ascii_lowercase() - b'a');
        match *letters.trim().as_bytes() {
            [x, y] if x.is_ascii_alphabetic() && y.is_ascii_alphabetic() => {
                point_at(size, index(x), index(y))
                    .ok_or_else(|| Fault(self.at, Cause::OffBoard(quote(letters), size)))
            }
            _ => Err(Fault(self.at, Cause::NotAMove(quote(self.raw)))),
        }
    }

    /// One point, none, or the rectangle between two.
    fn points(&self, size: Size) -> Result<Vec<Point>, Fault> {
        if self.raw.trim().is_empty() {
            return Ok(Vec::new());
        }
        let Some((from, to)) = self.raw.split_once(':') else {
            return Ok(vec![self.point(self.raw, size)?]);
        };
        let from = self.point(from, size)?;
        let to = self.point(to, size)?;
        let between = |axis: fn(Point) -> i32, point: Point| {
            (axis(point) - axis(from)) * (axis(point) - axis(to)) <= 0
        };
        Ok(size.points().filter(|&p| between(Point::column, p) && between(Point::row, p)).collect())
    }

    fn played(&self, size: Size) -> Result<Move, Fault> {
        let letters = self.raw.trim();
        if letters.is_empty() || (size.lines() < 20 && letters.eq_ignore_ascii_case("tt")) {
            Ok(Move::Pass)
        } else {
            self.point(letters, size).map(Move::Stone)
        }
    }

    /// Gomoku Quest lists the first three stones in `QPR`, and the fourth with the choice of colour.
    fn holds_opening_stones(&self) -> bool {
        matches!(&*self.name(), "QPR" | "QSLB" | "QSLW") && !self.raw.trim().is_empty()
    }

    fn seconds(&self) -> Option<f64> {
        self.raw.trim().parse().ok().filter(|seconds| (0.0..4e6).contains(seconds))
    }

    fn keep(&self, other: &mut Vec<Property>) {
        let name = self.name();
        // Looking back only so far keeps a node of very many properties cheap.
        match other.iter_mut().rev().take(32).find(|known| known.name == name) {
            Some(known) => known.values.push(self.text()),
            None => other.push(Property { name: name.into_owned(), values: vec![self.text()] }),
        }
    }
}

/// A few bytes can mark the whole board. Once a file has this many more marks than bytes, its
/// rectangles are kept as they are written.
const SPARE_MARKS: usize = 100_000;
/// How many nodes without a move may separate the stones of an opening.
const MAX_LOOK_BACK: usize = 16;

#[derive(Default)]
pub struct Builder {
    record: Record,
    has_moves: bool,
    weight: usize,
    /// The marks in the whole file so far.
    marks: usize,
}

impl Builder {
    pub fn after(marks: usize) -> Builder {
        Builder { marks, ..Builder::default() }
    }

    pub fn marks(&self) -> usize {
        self.marks
    }

    pub fn has_moves(&self) -> bool {
        self.has_moves
    }

    pub fn finish(self) -> Record {
        self.record
    }

    /// Adds a node below `parent`, or fills in the root.
    pub fn add(&mut self, parent: Option<NodeId>, values: &[Value<'_>]) -> Result<NodeId, Fault> {
        if !self.has_moves {
            values.iter().try_for_each(|value| self.read_board(value))?;
        }
        let above = parent.unwrap_or(self.record.tree.root());
        let mut node: NodeId = above;
        let mut mover: Option<Color> = None;
        for value in values {
            if value.holds_opening_stones() {
                for letters in value.raw.split(',') {
                    let color = self.due_after(node);
                    let point = value.point(letters, self.record.size)?;
                    node = self.record.tree.add(node, Some((color, Move::Stone(point))));
                    self.check_weight(0, value.at)?;
                    mover = Some(color);
                }
                self.has_moves = true;
                continue;
            }
            let color = match &*value.name() {
                "B" => Color::Black,
                "W" => Color::White,
                _ => continue,
            };
            node = self.record.tree.add(node, Some((color, value.played(self.record.size)?)));
            mover = Some(color);
            self.has_moves = true;
        }
        if mover.is_none() && parent.is_some() {
            node = self.record.tree.add(above, None);
        }
        let mut notes = Notes::default();
        for value in values {
            let is_known = self.read_notes(value, mover, &mut notes)?
                || (parent.is_none() && self.read_info(value));
            if !is_known {
                let info = &mut self.record.info;
                value.keep(if parent.is_none() { &mut info.other } else { &mut notes.other });
            }
            self.check_weight(notes.marks.len() + notes.set_up.len(), value.at)?;
        }
        if !notes.is_empty() {
            self.weight += weight(&notes);
            self.marks += notes.marks.len();
            self.record.tree.set_notes(node, notes);
        }
        self.check_weight(0, values.first().map_or(0, |value| value.at))?;
        Ok(node)
    }

    /// Whose turn it is, going by the last move at or just above a node.
    fn due_after(&self, node: NodeId) -> Color {
        let tree = &self.record.tree;
        let above = iter::successors(Some(node), |&step| tree.parent(step));
        let last = above.take(MAX_LOOK_BACK).find_map(|step| tree.play(step));
        last.map_or(Color::Black, |(color, _)| color.opponent())
    }

    fn check_weight(&self, pending: usize, at: usize) -> Result<(), Fault> {
        let total = self.record.tree.id_count() + self.weight + pending;
        if total > MAX_NODES { Err(Fault(at, Cause::TooManyNodes)) } else { Ok(()) }
    }

    /// The game and the size, which every point depends on.
    fn read_board(&mut self, value: &Value<'_>) -> Result<(), Fault> {
        let raw = value.raw.trim();
        match &*value.name() {
            // Many Gomoku files call themselves Go (1), and those of ZJRenju say 5.
            "GM" if raw.parse::<u32>().is_ok_and(|game| !matches!(game, 1 | 4 | 5)) => {
                return Err(Fault(value.at, Cause::OtherGame(quote(raw))));
            }
            // Points that have been read already rest on the size that was assumed for them.
            "SZ" if !raw.is_empty() && self.weight == 0 => {
                let (width, height) = raw.split_once([':', 'x', 'X']).unwrap_or((raw, raw));
                let size = width.trim().parse().ok().filter(|_| width.trim() == height.trim());
                self.record.size =
                    size.ok_or_else(|| Fault(value.at, Cause::BadSize(quote(raw))))?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Returns whether the value was understood.
    fn read_notes(
        &self,
        value: &Value<'_>,
        mover: Option<Color>,
        notes: &mut Notes,
    ) -> Result<bool, Fault> {
        let size = self.record.size;
        let raw = value.raw.trim();
        let has_room = self.marks + notes.marks.len() < SPARE_MARKS + value.at;
        let mut set_up = |color: Option<Color>| {
            notes.set_up.extend(value.points(size)?.into_iter().map(|point| (point, color)));
            Ok(true)
        };
        let mut mark = |mark: Mark| {
            let marks = |points: Vec<Point>| points.into_iter().map(|point| (point, mark.clone()));
            has_room && value.points(size).map(|points| notes.marks.extend(marks(points))).is_ok()
        };
        Ok(match (&*value.name(), mover) {
            ("B" | "W" | "GM" | "FF" | "SZ" | "CA" | "AP", _) => true,
            _ if value.holds_opening_stones() => true,
            ("AB", _) => set_up(Some(Color::Black))?,
            ("AW", _) => set_up(Some(Color::White))?,
            ("AE", _) => set_up(None)?,
            ("TR", _) => mark(Mark::Triangle),
            ("SQ", _) => mark(Mark::Square),
            ("CR", _) => mark(Mark::Circle),
            ("MA", _) => mark(Mark::Cross),
            ("LB", _) => (value.text().split_once(':'))
                .and_then(|(at, text)| {
                    Some((value.point(at, size).ok()?, Mark::Label(text.into())))
                })
                .map(|label| notes.marks.push(label))
                .is_some(),
            ("C", _) => append(&mut notes.comment, '\n', value),
            ("N", _) => append(&mut notes.title, ' ', value),
            ("PL", _) => store(&mut notes.to_move, color_named(raw)),
            ("BL", Some(Color::Black)) | ("WL", Some(Color::White)) => {
                store(&mut notes.clock_ms, value.seconds().map(|left| (left * 1e3).round() as u32))
            }
            ("SPENT", _) => store(&mut notes.spent_ms, raw.parse().ok()),
            ("HO", _) => raise(&mut notes.marked),
            ("START", _) => raise(&mut notes.start),
            _ => false,
        })
    }

    /// Returns whether all of the value was understood.
    fn read_info(&mut self, value: &Value<'_>) -> bool {
        let Record { info, rule, .. } = &mut self.record;
        let text = value.text().trim().to_owned();
        let no_time = TimeControl { main_seconds: 0, increment_seconds: 0 };
        match &*value.name() {
            "PB" => info.black = text,
            "PW" => info.white = text,
            "DT" => info.date = text,
            "EV" => info.event = text,
            "RO" => info.round = text,
            _ if text.is_empty() => {}
            "RE" if text == "0" => info.result = Some(GameResult::DRAW),
            "RE" => return store(&mut info.result, parse_result(&text.to_lowercase())),
            "RU" => {
                (*rule, info.opening) = parse_rules(&text);
                return text.eq_ignore_ascii_case(&rules_text(*rule, info.opening));
            }
            "TM" => match value.seconds() {
                Some(seconds) => info.time.get_or_insert(no_time).main_seconds = seconds as u32,
                None => return false,
            },
            "OT" => match text.to_lowercase().strip_suffix("fischer").map(|n| n.trim().parse()) {
                Some(Ok(seconds)) => info.time.get_or_insert(no_time).increment_seconds = seconds,
                _ => return false,
            },
            _ => return false,
        }
        true
    }
}

fn color_named(text: &str) -> Option<Color> {
    match text {
        "B" | "b" | "1" => Some(Color::Black),
        "W" | "w" | "2" => Some(Color::White),
        _ => None,
    }
}

fn append(text: &mut String, separator: char, value: &Value<'_>) -> bool {
    text.extend((!text.is_empty()).then_some(separator));
    text.push_str(&value.text());
    true
}

fn store<T>(field: &mut Option<T>, understood: Option<T>) -> bool {
    understood.map(|value| *field = Some(value)).is_some()
}

fn raise(flag: &mut bool) -> bool {
    *flag = true;
    true
}
