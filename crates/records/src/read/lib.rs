//! RenLib's `.lib`: nodes depth first, with texts in an encoding that it does not name.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    sync::Arc,
};

use encoding_rs::Encoding;
use tengen_rules::{Color, Move, Point, Size};

use super::{Assumed, Fault, MAX_NODES, Source, encoding::choose, text::with_line_feeds, weight};
use crate::{Cause, Format, Mark, NodeId, Notes, Record, Tree, coordinates::point_at, renlib::*};

/// The point byte of h8.
const CENTRE: u8 = 0x78;
/// How many texts the encoding is guessed from.
const TEXTS_SAMPLED: usize = 64;

/// A node's notes as they lie in the file.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct RawNotes<'a> {
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

impl RawNotes<'_> {
    fn is_empty(self) -> bool {
        self.flags == 0 && self.comment.is_empty() && self.label.is_empty()
    }
}

struct RawNode<'a> {
    at: usize,
    point: Option<Point>,
    flags: u8,
    notes: RawNotes<'a>,
}

/// The nodes in file order, up to the end of the tree or the first fault.
#[derive(Clone)]
struct Nodes<'a> {
    bytes: &'a [u8],
    at: usize,
    /// How many nodes have been promised and not yet read.
    owed: usize,
}

impl<'a> Nodes<'a> {
    fn new(bytes: &'a [u8], at: usize) -> Nodes<'a> {
        Nodes { bytes, at, owed: usize::from(bytes.len() != at) }
    }

    fn node(&mut self) -> Result<RawNode<'a>, Fault> {
        let at = self.at;
        let [byte, flags] = self.pair()?;
        let size = Size::default();
        let off_board = || Fault(at, Cause::OffBoard(format!("0x{byte:02X}"), size));
        let point = |index: u8| point_at(size, i32::from(index % 16), i32::from(index / 16));
        let point = byte.checked_sub(1).map(|index| point(index).ok_or_else(off_board));
        let point = point.transpose()?;
        let has_label = flags & EXTENDED != 0 && self.pair()?[1] & BOARD_TEXT != 0;
        // Not `&[]`, whose pointer dangles. Each node's notes are compared with earlier ones, and
        // an AVX-512 `memcmp` is very slow on such a pointer, even for no bytes.
        let none = &self.bytes[..0];
        let mut notes = RawNotes { flags: flags & (MARKED | START), comment: none, label: none };
        if flags & COMMENT != 0 {
            notes.comment = self.text()?;
        } else if flags & OLD_COMMENT != 0 {
            notes.comment = self.through(|byte| byte >= 0x80)?;
            notes.flags |= OLD_COMMENT;
        }
        if has_label {
            notes.label = self.text()?;
        }
        self.owed += usize::from(flags & HAS_SIBLING != 0) + usize::from(flags & HAS_NO_CHILD == 0);
        Ok(RawNode { at, point, flags, notes })
    }

    fn pair(&mut self) -> Result<[u8; 2], Fault> {
        let pair = *self.rest().first_chunk().ok_or_else(|| self.cut_short())?;
        self.at += 2;
        Ok(pair)
    }

    fn text(&mut self) -> Result<&'a [u8], Fault> {
        self.through(|byte| byte == 0).map(|text| &text[..text.len() - 1])
    }

    /// The bytes up to and including the last of a text, whose padding is then skipped.
    fn through(&mut self, is_last: fn(u8) -> bool) -> Result<&'a [u8], Fault> {
        let rest = self.rest();
        let last = rest.iter().position(|&byte| is_last(byte)).ok_or_else(|| self.cut_short())?;
        self.at += (last + 1).next_multiple_of(2);
        Ok(&rest[..=last])
    }

    fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.at..).unwrap_or_default()
    }

    fn cut_short(&self) -> Fault {
        Fault(self.bytes.len(), Cause::CutShort)
    }
}

impl<'a> Iterator for Nodes<'a> {
    type Item = Result<RawNode<'a>, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        self.owed = self.owed.checked_sub(1)?;
        Some(self.node().inspect_err(|_| self.owed = 0))
    }
}

/// The oldest files have no signature, so all of one must be a tree.
pub fn is_headerless(bytes: &[u8]) -> bool {
    let mut nodes = Nodes::new(bytes, 0);
    bytes.first() == Some(&CENTRE) && nodes.all(|node| node.is_ok()) && nodes.rest().is_empty()
}

pub fn read(bytes: &[u8], assumed: Assumed) -> Result<(Record, Source), Fault> {
    let nodes = match bytes.strip_prefix(SIGNATURE) {
        Some(&[major, ..]) if major > MAJOR_VERSION => {
            return Err(Fault(SIGNATURE.len(), Cause::NewerLibrary(major)));
        }
        Some(_) => Nodes::new(bytes, HEADER_LENGTH),
        None => Nodes::new(bytes, 0),
    };
    // Counting first refuses a broken or huge file before any memory is spent on it.
    let count = nodes.clone().try_fold(0, |count: usize, node| match node?.at {
        at if count == MAX_NODES => Err(Fault(at, Cause::TooManyNodes)),
        _ => Ok(count + 1),
    })?;
    // The comment of a node that is no move has no place in the tree.
    let mut has_skipped_text = false;
    let mut texts: HashSet<&[u8]> = HashSet::new();
    for RawNode { point, flags, notes, .. } in nodes.clone().flatten() {
        has_skipped_text |= point.is_some() && flags & NOT_A_MOVE != 0 && !notes.comment.is_empty();
        if notes.flags & OLD_COMMENT == 0 && !notes.comment.is_ascii() {
            texts.insert(notes.comment);
        }
        if !notes.label.is_ascii() {
            texts.insert(notes.label);
        }
    }
    // Its texts end at a zero byte, so a library is never in UTF-16.
    let named = assumed.encoding.filter(|encoding| encoding.is_ascii_compatible());
    let choice = choose(&longest(&texts), None, Assumed { encoding: named, ..assumed });
    let encoding = choice.encoding;
    let warnings =
        choice.warnings(texts.iter().any(|text| encoding.decode_without_bom_handling(text).1));
    let tree = build(nodes, count, encoding)?;
    let source = Source { format: Format::Lib, encoding, warnings, has_skipped_text };
    Ok((Record { tree, ..Record::default() }, source))
}

/// The texts that tell most. A library merged from many authors has stray words in other encodings.
fn longest<'a>(texts: &HashSet<&'a [u8]>) -> Vec<&'a [u8]> {
    let mut longest: BTreeSet<(usize, &[u8])> = BTreeSet::new();
    for &text in texts {
        longest.insert((text.len(), text));
        if longest.len() > TEXTS_SAMPLED {
            longest.pop_first();
        }
    }
    longest.into_iter().map(|(_, text)| text).collect()
}

fn build(nodes: Nodes<'_>, count: usize, encoding: &'static Encoding) -> Result<Tree, Fault> {
    let mut tree = Tree::with_capacity(count + 1);
    let mut shared: HashMap<RawNotes<'_>, Arc<Notes>> = HashMap::new();
    let mut total_weight = count;
    let mut parent = tree.root();
    let mut color = Color::Black;
    let mut forks: Vec<(NodeId, Color)> = Vec::new();
    for (index, RawNode { at, point, flags, notes }) in nodes.flatten().enumerate() {
        if flags & HAS_SIBLING != 0 {
            forks.push((parent, color));
        }
        if let Some(point) = point.filter(|_| flags & NOT_A_MOVE != 0) {
            total_weight += add_label(&mut tree, parent, point, decode(notes, encoding));
        } else {
            if point.is_some() || (index > 0 && flags & NOT_A_MOVE == 0) {
                parent = tree.add(parent, Some((color, point.map_or(Move::Pass, Move::Stone))));
                color = color.opponent();
            }
            if !notes.is_empty() {
                let notes = shared.entry(notes).or_insert_with(|| {
                    let notes = decode(notes, encoding);
                    total_weight += weight(&notes);
                    Arc::new(notes)
                });
                tree.share_notes(parent, (!notes.is_empty()).then(|| notes.clone()));
            }
        }
        if total_weight > MAX_NODES {
            return Err(Fault(at, Cause::TooManyNodes));
        }
        if flags & HAS_NO_CHILD != 0
            && let Some(fork) = forks.pop()
        {
            (parent, color) = fork;
        }
    }
    Ok(tree)
}

/// A node that is no move becomes a label in its parent's position. Returns the weight added.
fn add_label(tree: &mut Tree, parent: NodeId, point: Point, carried: Notes) -> usize {
    let mut notes = tree.set_notes(parent, Notes::default());
    let added = if notes.marks.is_empty() { weight(&notes) } else { 1 };
    if !carried.label.is_empty() {
        notes.marks.retain(|mark| mark.0 != point);
        notes.marks.push((point, Mark::Label(carried.label)));
    }
    tree.set_notes(parent, notes);
    added
}

fn decode(raw: RawNotes<'_>, encoding: &'static Encoding) -> Notes {
    let text = |bytes: &[u8]| with_line_feeds(&encoding.decode_without_bom_handling(bytes).0);
    let whole = match raw.flags & OLD_COMMENT {
        0 => text(raw.comment),
        _ => with_line_feeds(&raw.comment.iter().filter_map(swedish).collect::<String>()),
    };
    let (title, comment) = match whole.split_once(TITLE_END).unwrap_or((&whole, "")) {
        (lines, body) if lines.contains('\n') => {
            (String::new(), [lines, body].join("\n").trim_end().to_owned())
        }
        (title, body) => (title.to_owned(), body.to_owned()),
    };
    let marked = raw.flags & MARKED != 0;
    let start = raw.flags & START != 0;
    Notes { title, comment, label: text(raw.label), marked, start, ..Notes::default() }
}

/// Old comments are in 7-bit Swedish.
fn swedish(byte: &u8) -> Option<char> {
    let plain = char::from(byte & 0x7F);
    let letter = "}{|][\\".chars().zip("åäöÅÄÖ".chars()).find(|pair| pair.0 == plain);
    (plain != '\0').then(|| letter.map_or(plain, |pair| pair.1))
}
