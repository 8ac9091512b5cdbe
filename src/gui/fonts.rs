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

/// The weights of ordinary and of strong text.
const WEIGHTS: [u16; 2] = [400, 600];

/// A system font in each weight.
pub type Fallback = [FontData; 2];

/// The embedded fonts, then `fallback` for whatever they lack.
pub fn definitions(fallback: Option<Fallback>) -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let last_resort = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    let inter = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
    let icon_font = FontData::from_static(egui_phosphor::Variant::Regular.font_bytes());
    for (family, first, weight) in
        [(FontFamily::Proportional, &inter, 0), (bold(), &inter, 1), (icons(), &icon_font, 0)]
    {
        let mut names: Vec<String> = Vec::new();
        for mut font in
            [first].into_iter().chain(fallback.as_ref().map(|both| &both[weight])).cloned()
        {
            font.tweak.coords = VariationCoords::new([(b"wght", f32::from(WEIGHTS[weight]))]);
            let name = format!("{family} {}", names.len());
            fonts.font_data.insert(name.clone(), Arc::new(font));
            names.push(name);
        }
        fonts.families.insert(family, [names, last_resort.clone()].concat());
    }
    fonts
}

/// The system's fonts that suit the interface best, of those that really hold Chinese glyphs.
pub fn find_chinese() -> Option<Fallback> {
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    let [ordinary, strong] = WEIGHTS.map(|weight| load_chinese(&mut system, weight));
    Some([ordinary?, strong?])
}

fn load_chinese(system: &mut fontdb::Database, weight: u16) -> Option<FontData> {
    let mut faces: Vec<&fontdb::FaceInfo> = system.faces().collect();
    faces.sort_by_cached_key(|face| {
        let is_named = |words: &[&str]| {
            face.families.iter().any(|name| words.iter().any(|word| name.0.contains(word)))
        };
        let is_simplified = is_named(&[" SC", " GB", " CN", "YaHei"]);
        let is_sans = is_named(&["Sans", "Hei", "PingFang"]);
        let is_odd = face.monospaced || is_named(&["Mono"]) || face.style != fontdb::Style::Normal;
        (!is_simplified, !is_sans, is_odd, face.weight.0.abs_diff(weight))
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
