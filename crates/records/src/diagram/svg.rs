//! A diagram as SVG.

use quick_xml::escape::escape;

use super::{BASELINE, Diagram, Rgb, Shape, WOOD};

impl Diagram {
    /// Renders an SVG file. Labels stay text, so the viewer's fonts draw them.
    pub fn svg(&self) -> String {
        let side = self.side();
        let head = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" viewBox="0 0 {side} {side}" font-family="Inter, Helvetica, Arial, sans-serif" font-weight="500" text-anchor="middle" stroke-linejoin="round" fill="none">"#
        );
        let wood = format!(r#"<rect width="{side}" height="{side}" fill="{}"/>"#, hex(WOOD));
        let shapes = self.shapes().into_iter().map(element);
        let lines = [head, wood].into_iter().chain(shapes).chain(["</svg>\n".to_owned()]);
        lines.collect::<Vec<String>>().join("\n")
    }
}

fn element(shape: Shape) -> String {
    let pen =
        |stroke: Rgb, width: f32| format!(r#"stroke="{}" stroke-width="{width}""#, hex(stroke));
    match shape {
        Shape::Disc { centre: (x, y), radius, fill } => {
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius:.1}" fill="{}"/>"#, hex(fill))
        }
        Shape::Ring { centre: (x, y), radius, stroke, width } => {
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius:.1}" {}/>"#, pen(stroke, width))
        }
        Shape::Path { corners, stroke, width } => {
            let end = if corners.len() > 2 { "Z" } else { "" };
            let corners: Vec<String> = corners.iter().map(|(x, y)| format!("{x} {y}")).collect();
            format!(r#"<path d="M{}{end}" {}/>"#, corners.join("L"), pen(stroke, width))
        }
        Shape::Text { centre: (x, y), text, size, fill } => {
            let y = y + BASELINE * size;
            let fill = hex(fill);
            let text = escape(text);
            format!(
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{fill}">{text}</text>"#
            )
        }
    }
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
