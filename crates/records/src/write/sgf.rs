//! Writes SGF, version 4, in UTF-8.

use std::collections::BTreeMap;

use tengen_rules::{Color, Point, Size};

use crate::{
    MAX_NESTING, Mark, NodeId, Notes, Property, Record, WriteError,
    coordinates::x_and_y,
    terms::{parse_rules, result_text, rules_text},
};

/// A line is broken before the first node that would start past this column.
const LINE_WIDTH: usize = 72;
/// Names that a kept property may not take, lest it change the game.
const RESERVED: [&str; 10] = ["B", "W", "AB", "AW", "AE", "GM", "FF", "SZ", "CA", "AP"];

pub fn write(records: &[&Record]) -> Result<String, WriteError> {
    let mut writer = Writer { text: String::new(), line_start: 0, size: Size::default() };
    records.iter().try_for_each(|record| writer.record(record))?;
    Ok(writer.text)
}

struct Writer {
    text: String,
    line_start: usize,
    size: Size,
}

impl Writer {
    fn record(&mut self, record: &Record) -> Result<(), WriteError> {
        let tree = &record.tree;
        self.size = record.size;
        self.text += "(;";
        self.info(record);
        self.node(record, tree.root());
        self.break_line();
        // The depths at which variations are open.
        let mut open: Vec<usize> = Vec::new();
        for (node, depth) in tree.walk(tree.root()).skip(1) {
            let mut has_sibling = tree.next_sibling(node).is_some();
            while open.pop_if(|opened| *opened >= depth).is_some() {
                self.text.push(')');
                has_sibling = true;
            }
            if has_sibling || self.text.len() - self.line_start > LINE_WIDTH {
                self.break_line();
            }
            if has_sibling {
                open.push(depth);
                self.text.push('(');
            }
            if open.len() > MAX_NESTING {
                return Err(WriteError::TooDeep);
            }
            self.text.push(';');
            self.node(record, node);
        }
        self.text += &")".repeat(open.len() + 1);
        self.break_line();
        Ok(())
    }

    fn break_line(&mut self) {
        if self.text.len() > self.line_start {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
    }

    fn info(&mut self, Record { info, rule, size, .. }: &Record) {
        self.text += &format!("FF[4]GM[4]CA[UTF-8]SZ[{}]", size.lines());
        // The file's own words for the rules stay as long as they mean the same.
        let kept =
            info.other.iter().find(|other| other.name == "RU").and_then(|ru| ru.values.last());
        let kept = kept.filter(|text| parse_rules(text) == (*rule, info.opening)).cloned();
        let increment = info.time.map(|time| time.increment_seconds).filter(|&seconds| seconds > 0);
        let known = [
            ("PB", Some(info.black.clone())),
            ("PW", Some(info.white.clone())),
            ("RE", info.result.map(result_text)),
            ("DT", Some(info.date.clone())),
            ("EV", Some(info.event.clone())),
            ("RO", Some(info.round.clone())),
            ("RU", kept.or_else(|| Some(rules_text(*rule, info.opening)))),
            ("TM", info.time.map(|time| time.main_seconds.to_string())),
            ("OT", increment.map(|seconds| format!("{seconds} fischer"))),
        ];
        for (name, value) in &known {
            self.property(name, value.iter().filter(|value| !value.is_empty()));
        }
        let is_free = |other: &&Property| !known.iter().any(|k| k.0 == other.name && k.1.is_some());
        for other in info.other.iter().filter(is_free) {
            self.kept(other);
        }
    }

    fn node(&mut self, Record { tree, .. }: &Record, node: NodeId) {
        let size = self.size;
        let play = tree.play(node);
        if let Some((color, played)) = play {
            let point = played.point().map(|point| letters(size, point));
            self.property(letter(color), [point.unwrap_or_default()]);
        }
        if let Some(notes) = tree.notes(node) {
            self.notes(notes, play.map(|play| play.0));
        }
        let mut marks: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for (point, mark) in tree.marks_at(node) {
            let point = letters(size, point);
            let (name, value) = match mark {
                Mark::Triangle => ("TR", point),
                Mark::Square => ("SQ", point),
                Mark::Circle => ("CR", point),
                Mark::Cross => ("MA", point),
                Mark::Label(text) => ("LB", format!("{point}:{text}")),
            };
            marks.entry(name).or_default().push(value);
        }
        for (name, values) in marks {
            self.property(name, values);
        }
    }

    fn notes(&mut self, notes: &Notes, mover: Option<Color>) {
        let size = self.size;
        let set_up: BTreeMap<Point, Option<Color>> = notes.set_up.iter().copied().collect();
        for (name, stone) in [("AE", None), ("AB", Some(Color::Black)), ("AW", Some(Color::White))]
        {
            let points = set_up.iter().filter(|entry| *entry.1 == stone);
            self.property(name, points.map(|entry| letters(size, *entry.0)));
        }
        self.property("PL", notes.to_move.map(letter));
        if let (Some(mover), Some(ms)) = (mover, notes.clock_ms) {
            self.property(["BL", "WL"][mover as usize], [(f64::from(ms) / 1e3).to_string()]);
        }
        self.property("SPENT", notes.spent_ms.map(|ms| ms.to_string()));
        self.property("HO", notes.marked.then_some("1"));
        self.property("START", notes.start.then_some(""));
        for (name, text) in [("N", &notes.title), ("C", &notes.comment)] {
            self.property(name, Some(text).filter(|text| !text.is_empty()));
        }
        for other in &notes.other {
            self.kept(other);
        }
    }

    fn kept(&mut self, Property { name, values }: &Property) {
        let is_name = name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
        if is_name && !name.is_empty() && !RESERVED.contains(&name.as_str()) {
            self.property(name, values);
        }
    }

    /// Writes nothing if there are no values.
    fn property(&mut self, name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        for (index, value) in values.into_iter().enumerate() {
            self.text += if index == 0 { name } else { "" };
            self.text.push('[');
            let value = value.as_ref();
            for (at, c) in value.char_indices() {
                // A label's first colon follows its point, and `(;` would look like the next game.
                let is_special = matches!(c, ']' | '\\')
                    || (c == ':' && name == "LB" && at > 2)
                    || value[at..].starts_with("(;");
                self.text.extend(is_special.then_some('\\').into_iter().chain([c]));
            }
            self.text.push(']');
        }
    }
}

fn letter(color: Color) -> &'static str {
    ["B", "W"][color as usize]
}

fn letters(size: Size, point: Point) -> String {
    let (x, y) = x_and_y(size, point);
    [x, y].iter().map(|index| char::from(b'a' + index)).collect()
}
