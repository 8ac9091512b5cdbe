//! Fonts: Inter and the icons are embedded, and other scripts come from the system.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily, epaint::text::VariationCoords};
use fontdb::{Database, FaceInfo, ID, Style};
use skrifa::{FontRef, MetadataProvider};
use tengen_text::{Language, phrase};

pub fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn icons() -> FontFamily {
    FontFamily::Name("icons".into())
}

/// The weights of ordinary and of strong text.
const WEIGHTS: [u16; 2] = [400, 600];

/// These share characters but shape them differently, so each has words that mark its own fonts.
const REGIONS: [(Language, &[&str]); 4] = [
    (Language::SimplifiedChinese, &[" SC", " GB", " CN", "YaHei"]),
    (Language::TraditionalChinese, &[" TC", " TW", "JhengHei"]),
    (Language::Japanese, &[" JP", "Hiragino Sans", "Hiragino Kaku", "Yu Gothic", "Meiryo"]),
    (Language::Korean, &[" KR", "Malgun", "Gothic Neo", "Nanum"]),
];

/// A letter from each further script that a name, a chat or a comment may be in.
const SCRIPTS: &str = "عאաაกກកကཀकকਕકକகకಕകකሀ";

/// A system font in each weight.
pub type Fallback = [FontData; 2];

/// The system's fonts that suit the interface best.
#[derive(Resource, Clone, Default)]
pub struct Typefaces {
    regional: Vec<(Language, Fallback)>,
    others: Vec<Fallback>,
}

impl Typefaces {
    /// Can take seconds on a cold disk.
    pub fn find() -> Typefaces {
        let mut system = Database::new();
        system.load_system_fonts();
        let samples = REGIONS.iter().map(|region| sample(region.0));
        let samples: Vec<String> = samples.chain(SCRIPTS.chars().map(String::from)).collect();
        let cover =
            |bytes: &[u8], index: u32| samples.iter().map(|it| draws(bytes, index, it)).collect();
        let faces: Vec<(FaceInfo, Vec<bool>)> = (system.faces())
            .filter(|face| face.style == Style::Normal)
            .filter_map(|face| Some((face.clone(), system.with_face_data(face.id, cover)?)))
            .collect();
        let mut best = |sample: usize, marks: &[&str]| {
            let [ordinary, strong] = WEIGHTS.map(|weight| {
                let able = faces.iter().filter(|face| face.1[sample]).map(|face| &face.0);
                load(&mut system, able.min_by_key(|face| faults(face, marks, weight))?.id)
            });
            Some([ordinary?, strong?])
        };
        let regional = REGIONS.iter().enumerate();
        Typefaces {
            regional: regional.filter_map(|(at, it)| Some((it.0, best(at, it.1)?))).collect(),
            others: (REGIONS.len()..samples.len()).filter_map(|at| best(at, &[])).collect(),
        }
    }

    /// The languages that cannot be drawn.
    pub fn lacking(&self) -> Vec<Language> {
        let is_lacking = |language: &Language| self.regional.iter().all(|it| it.0 != *language);
        REGIONS.iter().map(|region| region.0).filter(is_lacking).collect()
    }

    /// The language's own first.
    pub fn chain(&self, language: Language) -> Vec<&Fallback> {
        let mut regional: Vec<&(Language, Fallback)> = self.regional.iter().collect();
        regional.sort_by_key(|it| it.0 != language);
        let mut chain: Vec<&Fallback> = Vec::new();
        for font in regional.into_iter().map(|it| &it.1).chain(&self.others) {
            // One file often holds every region, each with all the characters.
            let is_new = chain.iter().all(|known| known[0].font.as_ptr() != font[0].font.as_ptr());
            chain.extend(is_new.then_some(font));
        }
        chain
    }
}

fn sample(language: Language) -> String {
    let phrases = [phrase!("language-name"), phrase!("tagline"), phrase!("saves-none")];
    phrases.map(|it| language.say(it)).concat().replace(|c: char| !c.is_alphabetic(), "")
}

/// The less, the better it suits.
fn faults(face: &FaceInfo, marks: &[&str], weight: u16) -> impl Ord + use<> {
    let is_named = |words: &[&str]| {
        face.families.iter().any(|name| words.iter().any(|word| name.0.contains(word)))
    };
    let is_sans = is_named(&["Sans", "Hei", "PingFang", "Gothic", "Meiryo", " UI"]);
    let is_odd = face.monospaced || is_named(&["Mono"]) || face.stretch != fontdb::Stretch::Normal;
    (!is_named(marks), !is_sans, is_odd, !is_named(&["Noto"]), face.weight.0.abs_diff(weight))
}

fn load(system: &mut Database, id: ID) -> Option<FontData> {
    // SAFETY: the file is mapped, which is sound unless something rewrites it in place; installers
    // replace fonts instead. Reading it would keep 20 MB in memory for the few glyphs that are used.
    #[allow(unsafe_code)]
    let (mapping, index) = unsafe { system.make_shared_face_data(id) }?;
    let mapping = &**Box::leak(Box::new(mapping));
    Some(FontData { index, ..FontData::from_static(mapping.as_ref()) })
}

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
    let mut fonts = FontDefinitions::default();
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

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use super::*;

    fn missing(fonts: &FontDefinitions, text: &str) -> BTreeSet<char> {
        let lacks = |family: &FontFamily, c: char| {
            let mut chain = fonts.families[family].iter().map(|name| &fonts.font_data[name]);
            !chain.any(|font| draws(&font.font, font.index, &c.to_string()))
        };
        let letters: BTreeSet<char> = text.chars().filter(|c| !c.is_control()).collect();
        let families = [FontFamily::Proportional, bold(), FontFamily::Monospace];
        letters.into_iter().filter(|&c| families.iter().any(|family| lacks(family, c))).collect()
    }

    fn messages(language: Language) -> String {
        let folder = format!("{}/assets/locales/{}", env!("CARGO_MANIFEST_DIR"), language.tag());
        let files = fs::read_dir(Path::new(&folder)).unwrap();
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
    }

    #[test]
    fn with_no_system_fonts_just_the_languages_said_to_be_lacking_have_missing_glyphs() {
        for language in Language::all() {
            let missing = missing(&definitions(&[]), &messages(language));
            let is_lacking = Typefaces::default().lacking().contains(&language);
            assert_eq!(!missing.is_empty(), is_lacking, "{language:?}: {missing:?}");
        }
    }

    #[test]
    #[ignore = "needs the Noto fonts"]
    fn every_language_and_script_has_its_glyphs_whichever_language_is_chosen() {
        let found = Typefaces::find();
        let all = Language::all().map(messages).collect::<String>();
        assert_eq!(found.lacking(), []);
        for language in Language::all() {
            let fonts = definitions(&found.chain(language));
            assert_eq!(missing(&fonts, &format!("{all}{SCRIPTS}")), [].into(), "{language:?}");
        }
        let faces = REGIONS.map(|region| found.chain(region.0)[0][0].index);
        assert_eq!(BTreeSet::from(faces).len(), 4, "each region has its own shapes");
    }
}
