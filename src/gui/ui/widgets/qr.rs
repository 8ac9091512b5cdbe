//! A QR code, with every module on whole pixels.

use std::sync::Arc;

use bevy_egui::egui::{Color32, Id, Mesh, Rect, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};
use qrcode::{Color, EcLevel, QrCode};

/// The light border that scanners need, in modules.
const QUIET_ZONE: usize = 4;

/// The code of a text, kept from frame to frame.
struct Encoded {
    text: String,
    /// `None` if the text is too long for a code.
    code: Option<(usize, Vec<Color>)>,
}

/// Black on white in every theme, as wide as fits. `name` is what a screen reader calls it.
pub fn qr_code(ui: &mut Ui, text: &str, name: String) {
    let encoded = encode(ui, text);
    let Some((width, modules)) = &encoded.code else { return };
    let scale = ui.ctx().pixels_per_point();
    let whole = (width + 2 * QUIET_ZONE) as f32;
    let room = ui.available_width();
    let module = (room * scale / whole).floor().max(1.0) / scale;
    let side = module * whole;
    let (rect, response) = ui.allocate_exact_size(vec2(room, side), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &name));

    let snap = |points: f32| (points * scale).round() / scale;
    let corner = pos2(snap(rect.center().x - side / 2.0), snap(rect.top()));
    let at = |x: usize, y: usize| corner + vec2(x as f32, y as f32) * module;
    // A mesh, because egui softens the edges of shapes.
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(Rect::from_min_size(corner, vec2(side, side)), Color32::WHITE);
    for (index, _) in modules.iter().enumerate().filter(|(_, color)| **color == Color::Dark) {
        let (x, y) = (QUIET_ZONE + index % width, QUIET_ZONE + index / width);
        mesh.add_colored_rect(Rect::from_min_max(at(x, y), at(x + 1, y + 1)), Color32::BLACK);
    }
    ui.painter().add(mesh);
}

fn encode(ui: &Ui, text: &str) -> Arc<Encoded> {
    let id = Id::new("qr code");
    let kept: Option<Arc<Encoded>> = ui.data(|data| data.get_temp(id));
    if let Some(kept) = kept.filter(|kept| kept.text == text) {
        return kept;
    }
    // A screen has no stains to correct, and less correction makes larger modules.
    let code = QrCode::with_error_correction_level(text, EcLevel::L).ok();
    let code = code.map(|code| (code.width(), code.into_colors()));
    let encoded = Arc::new(Encoded { text: text.to_owned(), code });
    ui.data_mut(|data| {
        data.insert_temp(id, Arc::clone(&encoded));
    });
    encoded
}
