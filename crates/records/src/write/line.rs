//! The formats that hold one line of play: PSQ, `.pos` and move strings.

use tengen_rules::{Board, Color, Move, Point, Size, Symmetry};

use crate::{
    Info, NodeId, Record,
    coordinates::x_and_y,
    read::{is_list, numbers, result_line},
};

/// Whether a name fits a line, and would not be read back as something else.
pub fn is_psq_name(name: &str) -> bool {
    let first_field = name.split(',').next().unwrap_or(name);
    let is_header = name.to_ascii_lowercase().starts_with("piskvorky");
    !name.contains(|c: char| c.is_control() || matches!(c, '\u{FEFF}' | '\u{200B}'))
        && !matches!(name.trim(), "" | "?")
        && numbers(first_field).is_none()
        && numbers(name).is_none()
        && !is_header
}

/// Whether the event would be read back. It stands on the line of the result.
pub fn holds_psq_event(info: &Info) -> bool {
    let line = format!("0,{}", info.event);
    info.result.is_some()
        && !line.contains(|c: char| c.is_control() || matches!(c, '\u{FEFF}' | '\u{200B}'))
        && result_line(&line).is_some_and(|(_, event)| event == info.event)
}

pub fn psq(Record { info, size, tree, .. }: &Record) -> String {
    let mut text = format!("Piskvorky {0}x{0}, 11:11, 0\r\n", size.lines());
    for node in tree.main_line() {
        if let Some((_, Move::Stone(point))) = tree.play(node) {
            let (x, y) = x_and_y(*size, point);
            let spent = tree.notes(node).and_then(|notes| notes.spent_ms).unwrap_or(0);
            text += &format!("{},{},{spent}\r\n", x + 1, y + 1);
        }
    }
    let names = [&info.black, &info.white].map(|name| if is_psq_name(name) { name } else { "?" });
    if names != ["?"; 2] {
        text += &format!("{}\r\n{}\r\n", names[0], names[1]);
    }
    text += "-1\r\n";
    if let Some(result) = info.result {
        let number = match result.winner {
            None => 0,
            Some(Color::Black) => 1,
            Some(Color::White) => 2,
        };
        let event = if holds_psq_event(info) { info.event.as_str() } else { "" };
        text += &format!("{number},{event}\r\n");
    }
    text
}

pub fn pos(Record { size, tree, .. }: &Record) -> Vec<u8> {
    let points = tree.main_moves().filter_map(|play| play.1.point());
    let moves: Vec<u8> =
        points.map(|point| x_and_y(*size, point)).map(|(x, y)| 15 * y + x).collect();
    [&[moves.len() as u8], &moves[..]].concat()
}

pub fn strings(records: &[&Record]) -> String {
    let lines: Vec<String> =
        records.iter().map(|record| record.position_text(record.tree.main_end())).collect();
    let plain = lines.join("\n") + "\n";
    // Games that share no points would read back as one, unless each is seen to end.
    if lines.len() == 1 || is_list(&plain) { plain } else { lines.join(" *\n") + " *\n" }
}

/// The moves up to a node, if they alternate from Black on free points and tell all.
pub fn plain_moves(record: &Record, node: NodeId) -> Option<Vec<Move>> {
    let tree = &record.tree;
    let mut board = Board::new(record.size);
    let mut moves: Vec<Move> = Vec::new();
    for step in tree.path(node) {
        if let Some((color, played)) = tree.play(step) {
            let is_free = played.point().is_none_or(|point| board.place(point, color));
            if !is_free || color != Color::BOTH[moves.len() % 2] {
                return None;
            }
            moves.push(played);
        }
        if tree.notes(step).is_some_and(|notes| !notes.set_up.is_empty()) {
            return None;
        }
    }
    let is_due = record.board_at(node).to_move == Color::BOTH[moves.len() % 2];
    (is_due && !moves.is_empty() && moves.len() <= 2 * record.size.area()).then_some(moves)
}

impl Record {
    /// The position at a node, as [`read_text`](crate::read_text) reads it: moves where they tell
    /// all, and otherwise a set-up. `size:20` leads it unless the board is 15×15.
    pub fn position_text(&self, node: NodeId) -> String {
        self.turned_position_text(node, Symmetry::IDENTITY)
    }

    /// The [`Record::position_text`] of the position as it lies once the board is turned.
    pub fn turned_position_text(&self, node: NodeId, turn: Symmetry) -> String {
        let turned = |point: Point| turn.apply(point, self.size);
        let name =
            |played: &Move| played.point().map_or(*played, |it| turned(it).into()).to_string();
        let size = (self.size != Size::default()).then(|| format!("size:{} ", self.size.lines()));
        let position: String = match plain_moves(self, node) {
            Some(moves) if moves.contains(&Move::Pass) => {
                moves.iter().map(name).collect::<Vec<String>>().join(" ")
            }
            Some(moves) => moves.iter().map(name).collect(),
            None => {
                let snapshot = self.board_at(node);
                let [black, white] = Color::BOTH.map(|color| {
                    let stones = snapshot.stones.iter().filter(|stone| stone.color == color);
                    stones
                        .map(|stone| turned(stone.point).to_string())
                        .collect::<Vec<String>>()
                        .join(",")
                });
                let turn = ["black", "white"][snapshot.to_move as usize];
                format!("black:{black} white:{white} turn:{turn}")
            }
        };
        size.unwrap_or_default() + &position
    }
}
