//! Fonts: Inter and the icons are embedded, and Chinese comes from the system.

use std::sync::Arc;

use bevy_egui::egui::{FontData, FontDefinitions, FontFamily, epaint::text::VariationCoords};
use skrifa::{FontRef, MetadataProvider};

pub fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn icons() -> FontFamily {
    FontFamily::Name("icons".into())
}

/// The embedded fonts, then `fallback` for whatever they lack.
pub fn definitions(fallback: Option<FontData>) -> FontDefinitions {
    let inter = |weight: f32| {
        let mut font = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
        font.tweak.coords = VariationCoords::new([(b"wght", weight)]);
        font
    };
    let mut fonts = FontDefinitions::default();
    let mut rest: Vec<String> = fallback.iter().map(|_| "system".to_owned()).collect();
    rest.extend(fonts.families.remove(&FontFamily::Proportional).unwrap_or_default());
    fonts.font_data.extend(fallback.map(|font| ("system".to_owned(), Arc::new(font))));
    let icon_font = FontData::from_static(egui_phosphor::Variant::Regular.font_bytes());
    for (family, name, font) in [
        (FontFamily::Proportional, "inter", inter(400.0)),
        (bold(), "inter-bold", inter(600.0)),
        (icons(), "icons", icon_font),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(font));
        fonts.families.insert(family, [name.to_owned()].into_iter().chain(rest.clone()).collect());
    }
    fonts
}

/// The system's font that suits the interface best, of those that really hold Chinese glyphs.
pub fn find_chinese() -> Option<FontData> {
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    let mut faces: Vec<&fontdb::FaceInfo> = system.faces().collect();
    faces.sort_by_cached_key(|face| {
        let is_named = |words: &[&str]| {
            face.families.iter().any(|name| words.iter().any(|word| name.0.contains(word)))
        };
        let is_simplified = is_named(&[" SC", " GB", " CN", "YaHei"]);
        let is_sans = is_named(&["Sans", "Hei", "PingFang"]);
        (
            !is_simplified,
            !is_sans,
            face.monospaced || is_named(&["Mono"]),
            face.style != fontdb::Style::Normal,
            face.weight.0.abs_diff(400),
        )
    });
    let is_chinese = |id: &fontdb::ID| system.with_face_data(*id, draws_chinese) == Some(true);
    let id = faces.into_iter().map(|face| face.id).find(is_chinese)?;
    // SAFETY: the file is mapped, which is sound unless something rewrites it in place; installers
    // replace fonts instead. Reading it would keep 20 MB in memory for the few glyphs that are used.
    #[allow(unsafe_code)]
    let (mapping, index) = unsafe { system.make_shared_face_data(id) }?;
    let mapping = &**Box::leak(Box::new(mapping));
    Some(FontData { index, ..FontData::from_static(mapping.as_ref()) })
}

/// egui reads fonts with this same parser, and panics on one that it cannot read.
fn draws_chinese(bytes: &[u8], index: u32) -> bool {
    FontRef::from_index(bytes, index).is_ok_and(|font| {
        let outline = |c: char| font.outline_glyphs().get(font.charmap().map(c)?);
        "连珠棋设语".chars().all(|c| outline(c).is_some())
    })
}
