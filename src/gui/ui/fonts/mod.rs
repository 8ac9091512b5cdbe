//! Fonts: Inter and the icons are embedded, and other scripts come from the system or are fetched.

#[cfg(web)]
mod fetched;
#[cfg(not(web))]
mod system;

#[cfg(web)]
pub use fetched::Typefaces;
#[cfg(web)]
use fetched::last_resort;
#[cfg(web)]
pub(super) use fetched::plugin;
#[cfg(not(web))]
pub use system::Typefaces;
#[cfg(not(web))]
use system::last_resort;
#[cfg(not(web))]
pub(super) use system::plugin;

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

/// A further font, in each weight.
pub type Fallback = [FontData; 2];

/// egui reads fonts with this same parser, and panics on one that it cannot read.
fn draws(bytes: &[u8], index: u32, text: &str) -> bool {
    FontRef::from_index(bytes, index).is_ok_and(|font| {
        let map = font.charmap();
        text.chars()
            .all(|c| map.map(c).is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some()))
    })
}

/// The embedded fonts, then the `fallbacks` for whatever they lack.
pub fn definitions(fallbacks: &[&Fallback]) -> FontDefinitions {
    let mut fonts = last_resort();
    let last_resort = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    let inter = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
    let mut add = |mut font: FontData, weight: usize| {
        font.tweak.coords = VariationCoords::new([(b"wght", f32::from(WEIGHTS[weight]))]);
        let name = fonts.font_data.len().to_string();
        fonts.font_data.insert(name.clone(), Arc::new(font));
        name
    };
    let [ordinary, strong]: [Vec<String>; 2] = [0, 1].map(|weight| {
        let all = [&inter].into_iter().chain(fallbacks.iter().map(|both| &both[weight]));
        all.map(|font| add(font.clone(), weight)).chain(last_resort.clone()).collect()
    });
    let icon_font = add(FontData::from_static(egui_phosphor::Variant::Regular.font_bytes()), 0);
    fonts.families.entry(FontFamily::Monospace).or_default().extend(ordinary.clone());
    fonts.families.insert(icons(), [vec![icon_font], last_resort].concat());
    fonts.families.extend([(FontFamily::Proportional, ordinary), (bold(), strong)]);
    fonts
}
