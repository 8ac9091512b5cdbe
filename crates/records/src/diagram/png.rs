//! A diagram as PNG, drawn with the rasteriser and the font reader that the window has already.

use skrifa::{
    FontRef, MetadataProvider,
    instance::{Location, Size},
    outline::{DrawSettings, OutlinePen},
};
use tiny_skia::{Color, FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::{BASELINE, Diagram, Rgb, Shape, Spot, WOOD};

/// Pixels to one unit of the picture.
const SCALE: f32 = 2.0;

/// A font file, and which of its faces to use.
#[derive(Clone, Copy)]
pub struct Font<'a> {
    /// The contents of a TrueType or OpenType file.
    pub bytes: &'a [u8],
    /// The face in a font collection, or 0 for a single font.
    pub index: u32,
}

impl Diagram {
    /// Renders a PNG file.
    /// 1,320 pixels square for 15 lines. Text is in Inter; `fallback` draws what Inter lacks, such
    /// as Chinese labels, which otherwise show as boxes.
    pub fn png(&self, fallback: Option<Font<'_>>) -> Vec<u8> {
        let inter = Font { bytes: damascene_fonts_inter::INTER_VARIABLE, index: 0 };
        let faces: Vec<Face<'_>> =
            [inter].into_iter().chain(fallback).filter_map(Face::new).collect();
        let side = (self.side() * SCALE) as u32;
        let mut pixmap = Pixmap::new(side, side).expect("a board has an area");
        pixmap.fill(color(WOOD));
        for shape in self.shapes() {
            draw(shape, &faces, &mut pixmap);
        }
        let mut bytes: Vec<u8> = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, side, side);
        encoder.set_color(png::ColorType::Rgba);
        let written =
            encoder.write_header().and_then(|mut file| file.write_image_data(pixmap.data()));
        written.expect("the pixels match the header, and go to memory");
        bytes
    }
}

fn color([red, green, blue]: Rgb) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn draw(shape: Shape, faces: &[Face<'_>], pixmap: &mut Pixmap) {
    let circle = |(x, y): Spot, radius: f32| PathBuilder::from_circle(x, y, radius);
    let (path, ink, width) = match shape {
        Shape::Disc { centre, radius, fill } => (circle(centre, radius), fill, None),
        Shape::Ring { centre, radius, stroke, width } => {
            (circle(centre, radius), stroke, Some(width))
        }
        Shape::Path { corners, stroke, width } => (polygon(&corners), stroke, Some(width)),
        Shape::Text { centre, text, size, fill } => {
            (outline(&text, centre, size, faces), fill, None)
        }
    };
    let mut paint = Paint::default();
    let scale = Transform::from_scale(SCALE, SCALE);
    paint.set_color(color(ink));
    match (path, width) {
        (Some(path), Some(width)) => {
            let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
            pixmap.stroke_path(&path, &paint, &stroke, scale, None);
        }
        (Some(path), None) => pixmap.fill_path(&path, &paint, FillRule::Winding, scale, None),
        (None, _) => {}
    }
}

fn polygon(corners: &[Spot]) -> Option<Path> {
    let (&(x, y), rest) = corners.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    for &(x, y) in rest {
        path.line_to(x, y);
    }
    if rest.len() > 1 {
        path.close();
    }
    path.finish()
}

struct Face<'a> {
    font: FontRef<'a>,
    weight: Location,
}

impl<'a> Face<'a> {
    fn new(Font { bytes, index }: Font<'a>) -> Option<Face<'a>> {
        let font = FontRef::from_index(bytes, index).ok()?;
        Some(Face { weight: font.axes().location([("wght", 500.0)]), font })
    }
}

/// Labels are a few characters, so they are set one after another, unshaped.
fn outline(text: &str, (x, y): Spot, size: f32, faces: &[Face<'_>]) -> Option<Path> {
    let mut pen = GlyphOutline { path: PathBuilder::new(), left: 0.0 };
    for c in text.chars() {
        let found = faces.iter().find_map(|face| Some((face, face.font.charmap().map(c)?)));
        let (face, glyph) = found.unwrap_or((faces.first()?, skrifa::GlyphId::NOTDEF));
        let settings = DrawSettings::unhinted(Size::new(size), &face.weight);
        face.font.outline_glyphs().get(glyph)?.draw(settings, &mut pen).ok()?;
        pen.left += face.font.glyph_metrics(Size::new(size), &face.weight).advance_width(glyph)?;
    }
    // A font's y axis points up.
    let place = Transform::from_row(1.0, 0.0, 0.0, -1.0, x - pen.left / 2.0, y + BASELINE * size);
    pen.path.finish()?.transform(place)
}

struct GlyphOutline {
    path: PathBuilder,
    left: f32,
}

impl OutlinePen for GlyphOutline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, y1, self.left + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x1, y1, self.left + x2, y2, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
