//! A position as a picture. It is laid out once, as shapes, for SVG and PNG alike.

#[cfg(feature = "diagram")]
mod png;
mod svg;

use tengen_rules::{Color, Point, Symmetry};

#[cfg(feature = "diagram")]
pub use self::png::Font;
use crate::{Mark, NodeId, Record, Snapshot, Stone};

/// A picture of a position, to be rendered as SVG or PNG.
///
/// ```
/// use tengen_records::{Diagram, read_text};
///
/// let records = read_text("h8 j9 c2").unwrap().records;
/// let diagram = Diagram::of(&records[0], records[0].tree.main_end());
/// assert_eq!(diagram.position.stones.len(), 3);
/// assert!(diagram.svg().contains("<svg"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    /// The stones to draw.
    pub position: Snapshot,
    /// The marks and labels to draw on them or on empty points.
    pub marks: Vec<(Point, Mark)>,
    /// Whether stones show their move numbers.
    pub numbers: bool,
    /// Whether the columns and rows are labelled.
    pub coordinates: bool,
    /// Turns the stones and marks; the coordinates stay as they are.
    pub symmetry: Symmetry,
}

type Rgb = [u8; 3];
type Spot = (f32, f32);

/// From one line to the next, in the picture's units.
const STEP: f32 = 40.0;
const STONE: f32 = 0.47 * STEP;
const WOOD: Rgb = [0xEB, 0xC9, 0x88];
const GRID: Rgb = [0x5C, 0x45, 0x22];
const DARK: Rgb = [0x1B, 0x1C, 0x20];
const LIGHT: Rgb = [0xFB, 0xFA, 0xF6];
const LABEL: Rgb = [0x14, 0x3C, 0x8C];
/// The last move, on a black stone and on a white one.
const ACCENT: [Rgb; 2] = [[0xFF, 0x9A, 0x76], [0xC6, 0x28, 0x1C]];

enum Shape {
    Disc {
        centre: Spot,
        radius: f32,
        fill: Rgb,
    },
    Ring {
        centre: Spot,
        radius: f32,
        stroke: Rgb,
        width: f32,
    },
    /// Closed if it has more than two corners.
    Path {
        corners: Vec<Spot>,
        stroke: Rgb,
        width: f32,
    },
    /// Centred on `centre`.
    Text {
        centre: Spot,
        text: String,
        size: f32,
        fill: Rgb,
    },
}

/// How far below a text's centre its baseline lies, for a size of 1.
const BASELINE: f32 = 0.36;

impl Diagram {
    /// The position at a node, with coordinates, move numbers, and the marks and labels that show
    /// there.
    pub fn of(record: &Record, node: NodeId) -> Diagram {
        let position = record.board_at(node);
        let marks = record.tree.marks_at(node);
        Diagram { position, marks, numbers: true, coordinates: true, symmetry: Symmetry::IDENTITY }
    }

    fn margin(&self) -> f32 {
        if self.coordinates { 1.25 * STEP } else { 0.75 * STEP }
    }

    fn side(&self) -> f32 {
        self.along(self.position.size.lines() - 1) + self.margin()
    }

    fn along(&self, line: i32) -> f32 {
        self.margin() + line as f32 * STEP
    }

    fn spot(&self, point: Point) -> Spot {
        let size = self.position.size;
        let point = self.symmetry.apply(point, size);
        (self.along(point.column()), self.along(size.lines() - 1 - point.row()))
    }

    /// From the bottom up, on a square of [`WOOD`].
    fn shapes(&self) -> Vec<Shape> {
        let mut shapes = self.grid();
        for stone in &self.position.stones {
            self.add_stone(stone, &mut shapes);
        }
        let on_board = self.marks.iter().filter(|mark| self.position.size.contains(mark.0));
        for (point, mark) in on_board {
            self.add_mark(*point, mark, &mut shapes);
        }
        shapes
    }

    fn grid(&self) -> Vec<Shape> {
        let last = self.position.size.lines() - 1;
        let near = self.along(0);
        let far = self.along(last);
        let path = |corners: &[Spot], width: f32| Shape::Path {
            corners: corners.into(),
            stroke: GRID,
            width,
        };
        let mut shapes = vec![path(&[(near, near), (far, near), (far, far), (near, far)], 2.0)];
        for at in (1..last).map(|line| self.along(line)) {
            shapes
                .extend([path(&[(at, near), (at, far)], 1.0), path(&[(near, at), (far, at)], 1.0)]);
        }
        let inset = if last < 12 { 2 } else { 3 };
        let corners = [inset, last - inset].map(|x| [(x, inset), (x, last - inset)]);
        let centre = (last % 2 == 0).then_some((last / 2, last / 2));
        for (x, y) in corners.into_iter().flatten().chain(centre) {
            shapes.push(Shape::Disc {
                centre: (self.along(x), self.along(y)),
                radius: 3.5,
                fill: GRID,
            });
        }
        for line in (0..=last).filter(|_| self.coordinates) {
            let at = self.along(line);
            let gap = 0.82 * STEP;
            let names = [
                ((at, far + gap), char::from(b'a' + line as u8).to_string()),
                ((near - gap, at), (last + 1 - line).to_string()),
            ];
            shapes.extend(names.map(|(centre, text)| Shape::Text {
                centre,
                text,
                size: 15.0,
                fill: GRID,
            }));
        }
        shapes
    }

    fn add_stone(&self, &Stone { point, color, number }: &Stone, shapes: &mut Vec<Shape>) {
        let centre = self.spot(point);
        let is_last = self.position.last == Some(point);
        shapes.push(Shape::Disc { centre, radius: STONE, fill: [DARK, LIGHT][color as usize] });
        shapes.push(Shape::Ring { centre, radius: STONE, stroke: DARK, width: 1.0 });
        let fill = if is_last { ACCENT[color as usize] } else { ink_on(color) };
        match number.filter(|_| self.numbers) {
            _ if self.marks.iter().any(|mark| mark.0 == point) => {}
            Some(number) => shapes.push(fitted(centre, &number.to_string(), fill)),
            None if is_last => shapes.push(Shape::Disc { centre, radius: 5.0, fill }),
            None => {}
        }
    }

    fn add_mark(&self, point: Point, mark: &Mark, shapes: &mut Vec<Shape>) {
        let centre = self.spot(point);
        let stone = self.position.stones.iter().find(|stone| stone.point == point);
        let stroke = stone.map_or(LABEL, |stone| ink_on(stone.color));
        let width = 2.2;
        let path = |corners: &[Spot]| {
            let corners = corners.iter().map(|(x, y)| (centre.0 + x, centre.1 + y)).collect();
            Shape::Path { corners, stroke, width }
        };
        match mark {
            Mark::Triangle => shapes.push(path(&[(0.0, -11.0), (9.5, 5.5), (-9.5, 5.5)])),
            Mark::Square => {
                shapes.push(path(&[(-8.0, -8.0), (8.0, -8.0), (8.0, 8.0), (-8.0, 8.0)]))
            }
            Mark::Circle => shapes.push(Shape::Ring { centre, radius: 9.0, stroke, width }),
            Mark::Cross => shapes.extend([8.0, -8.0].map(|y| path(&[(-8.0, -y), (8.0, y)]))),
            Mark::Label(text) => {
                // The grid would strike the text through.
                if stone.is_none() {
                    shapes.push(Shape::Disc { centre, radius: 0.42 * STEP, fill: WOOD });
                }
                shapes.push(fitted(centre, text, stroke));
            }
        }
    }
}

fn ink_on(stone: Color) -> Rgb {
    [LIGHT, DARK][stone as usize]
}

/// The first few characters, small enough to stay on their point.
fn fitted(centre: Spot, text: &str, fill: Rgb) -> Shape {
    let shown = text.chars().filter(|&c| !c.is_control() && !matches!(c, '\u{FFFE}' | '\u{FFFF}'));
    let text: String = shown.take(8).collect();
    let ems: f32 = text.chars().map(|c| if c < '\u{1100}' { 0.64 } else { 1.0 }).sum();
    Shape::Text { centre, text, size: (0.75 * STEP / ems).min(0.46 * STEP), fill }
}
