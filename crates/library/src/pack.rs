//! A record as it is stored in the library and the journal. `docs/development/formats.md` describes it.

use std::{borrow::Cow, fmt::Write, ptr};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use tengen_records::{Info, NodeId, Notes, Record, Tree};
use tengen_rules::{Color, Move, Point, Rule, Size};

#[derive(Serialize, Deserialize)]
pub struct Packed<'a> {
    size: Size,
    rule: Option<Rule>,
    info: Cow<'a, Info>,
    tree: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<Cow<'a, Notes>>,
}

impl<'a> Packed<'a> {
    pub fn new(record: &'a Record) -> Packed<'a> {
        let tree = &record.tree;
        let mut text = String::with_capacity(3 * tree.id_count());
        let mut notes: Vec<Cow<Notes>> = Vec::new();
        // Nodes that share their notes share an entry.
        let mut numbers: FxHashMap<*const Notes, usize> = FxHashMap::default();
        let mut next_depth = 0;
        for (node, depth) in tree.walk(tree.root()) {
            if depth < next_depth {
                text.push(')');
            }
            next_depth = depth + 1;
            if tree.next_sibling(node).is_some() {
                text.push('(');
            }
            push_play(&mut text, tree.play(node));
            if let Some(carried) = tree.notes(node) {
                let number = numbers.entry(ptr::from_ref(carried)).or_insert_with(|| {
                    notes.push(Cow::Borrowed(carried));
                    notes.len() - 1
                });
                let _ = write!(text, "#{number}");
            }
        }
        let info = Cow::Borrowed(&record.info);
        Packed { size: record.size, rule: record.rule, info, tree: text, notes }
    }

    /// `None` if the tree's text is damaged.
    pub fn unpack(self) -> Option<Record> {
        let mut tree = Tree::default();
        let mut node = tree.root();
        let mut forks: Vec<NodeId> = Vec::new();
        let mut rest = self.tree.strip_prefix('.')?;
        while let Some((sign, after)) = rest.split_at_checked(1) {
            let digits = after.bytes().take_while(u8::is_ascii_digit).count();
            let number = after[..digits].parse::<usize>().ok();
            rest = &after[digits..];
            match sign.as_bytes()[0] {
                b'(' => forks.push(node),
                b')' => node = forks.pop()?,
                b'#' => {
                    tree.set_notes(node, Notes::clone(self.notes.get(number?)?));
                }
                b'.' => node = tree.add(node, None),
                sign => node = tree.add(node, Some(play(sign, number, self.size)?)),
            }
        }
        let whole = rest.is_empty() && forks.is_empty();
        whole.then(|| Record {
            info: self.info.into_owned(),
            size: self.size,
            rule: self.rule,
            tree,
        })
    }
}

fn push_play(text: &mut String, play: Option<(Color, Move)>) {
    match play {
        None => text.push('.'),
        Some((Color::Black, Move::Pass)) => text.push('-'),
        Some((Color::White, Move::Pass)) => text.push('='),
        Some((color, Move::Stone(point))) => {
            let first = if color == Color::Black { b'a' } else { b'A' };
            let _ = write!(text, "{}{}", char::from(first + point.column() as u8), point.row() + 1);
        }
    }
}

fn play(sign: u8, row: Option<usize>, size: Size) -> Option<(Color, Move)> {
    let stone = |color: Color, first: u8| {
        let point = Point::new(i32::from(sign - first), i32::try_from(row?).ok()? - 1)?;
        size.contains(point).then_some((color, Move::Stone(point)))
    };
    match sign {
        b'-' => Some((Color::Black, Move::Pass)),
        b'=' => Some((Color::White, Move::Pass)),
        b'a'..=b'z' => stone(Color::Black, b'a'),
        b'A'..=b'Z' => stone(Color::White, b'A'),
        _ => None,
    }
}
