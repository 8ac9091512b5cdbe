//! Fetches a font when the language, or a text on show, first needs it. `packaging/web/fonts.py`
//! makes and names the fonts.

use std::{collections::HashSet, mem::swap, sync::Arc};

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiPostUpdateSet,
    egui::{FontData, FontDefinitions, FontFamily, Shape},
};
use skrifa::{FontRef, MetadataProvider};
use tengen_text::{Language, phrase};
use wasm_bindgen::{closure::Closure, prelude::wasm_bindgen};

use super::{Fallback, definitions, draws};
use crate::{
    gui::ui::{Gui, Locale},
    profile::Settings,
    runtime::Waker,
};

/// The languages that Inter cannot draw.
const FETCHED_LANGUAGES: [Language; 4] = [
    Language::SimplifiedChinese,
    Language::TraditionalChinese,
    Language::Japanese,
    Language::Korean,
];

/// Before a language's tag, it names the font of its messages. The tag alone names the font of its
/// common characters.
const MESSAGES: &str = "messages-";

#[wasm_bindgen(raw_module = "./fonts.js")]
extern "C" {
    #[wasm_bindgen(js_name = onFont)]
    fn on_font(callback: &Closure<dyn FnMut()>);
    #[wasm_bindgen(js_name = fetchMessageFont)]
    fn fetch_message_font(name: &str);
    #[wasm_bindgen(js_name = fetchFontsFor)]
    fn fetch_fonts_for(characters: &str, language: &str);
    /// The name of a font that has arrived or failed.
    #[wasm_bindgen(js_name = nextFont)]
    fn next_font() -> Option<String>;
    #[wasm_bindgen(js_name = takeWeight)]
    fn take_weight(name: &str, is_bold: bool) -> Option<Vec<u8>>;
}

/// The fonts that have arrived, by name.
#[derive(Resource, Clone, Default)]
pub struct Typefaces(Vec<(String, Fallback)>);

impl Typefaces {
    /// The language's own first, and of those the fuller, as a diagram takes only one.
    pub fn chain(&self, language: Language) -> Vec<&Fallback> {
        let tag = language.tag();
        let mut fonts: Vec<&(String, Fallback)> = self.0.iter().collect();
        fonts.sort_by_key(|(name, _)| {
            (!name.ends_with(&tag), name.starts_with(MESSAGES) || name == "names")
        });
        fonts.into_iter().map(|(_, font)| font).collect()
    }

    fn add(&mut self, name: String, mut font: Fallback) {
        // Only the messages have a bold weight, which must come before the common characters.
        let language = name.trim_start_matches(MESSAGES);
        if let Some((_, partner)) =
            self.0.iter_mut().find(|(other, _)| other.trim_start_matches(MESSAGES) == language)
        {
            swap(&mut partner[1], &mut font[1]);
        }
        self.0.push((name, font));
    }
}

/// Of egui's own fonts, only that of the emoji is worth its download.
pub fn last_resort() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let emoji = FontData::from_static(epaint_default_fonts::NOTO_EMOJI_REGULAR);
    fonts.font_data.insert("emoji".to_owned(), Arc::new(emoji));
    fonts.families.insert(FontFamily::Proportional, vec!["emoji".to_owned()]);
    fonts
}

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    let wake = Closure::<dyn FnMut()>::new(move || waker.wake());
    on_font(&wake);
    wake.forget();
    app.world_mut().resource_mut::<Locale>().unfetched_fonts = FETCHED_LANGUAGES.into();
    app.init_resource::<Typefaces>();
    app.add_systems(Update, (take_fonts.pipe(report_failure), follow_language).chain());
    app.add_systems(
        PostUpdate,
        seek_glyphs.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
    );
}

/// Gives the language, if any, whose messages' font has failed.
fn take_fonts(mut typefaces: ResMut<Typefaces>, mut locale: ResMut<Locale>) -> Option<Language> {
    let mut failed = None;
    while let Some(name) = next_font() {
        let language: Option<Language> = name.strip_prefix(MESSAGES).and_then(|it| it.parse().ok());
        let [ordinary, strong] =
            [false, true].map(|is_bold| take_weight(&name, is_bold).and_then(checked));
        match ordinary {
            Some(ordinary) => {
                let strong = strong.unwrap_or_else(|| ordinary.clone());
                typefaces.add(name, [ordinary, strong]);
                locale.unfetched_fonts.retain(|&it| Some(it) != language);
            }
            None => failed = language.or(failed),
        }
    }
    failed
}

fn report_failure(In(failed): In<Option<Language>>, mut gui: Gui) {
    if let Some(language) = failed {
        gui.warn(phrase!("font-not-fetched", language = language.english_name()));
        gui.redraw.request();
    }
}

/// A font that egui can read. It lasts as long as the page, so egui need not copy it.
fn checked(bytes: Vec<u8>) -> Option<FontData> {
    let (first, _) = FontRef::from_index(&bytes, 0).ok()?.charmap().mappings().next()?;
    let is_sound = draws(&bytes, 0, &char::from_u32(first)?.to_string());
    is_sound.then(|| FontData::from_static(bytes.leak()))
}

/// Until its font has arrived, a language gives way to English.
fn follow_language(
    typefaces: Res<Typefaces>,
    mut gui: Gui,
    mut context: Single<&mut EguiContext>,
    mut last: Local<Option<Language>>,
) {
    let chosen = gui.locale.chosen(&gui.settings);
    let is_new = last.replace(chosen) != Some(chosen);
    if is_new && gui.locale.unfetched_fonts.contains(&chosen) {
        fetch_message_font(&format!("{MESSAGES}{}", chosen.tag()));
    }
    if is_new || typefaces.is_changed() {
        context.get_mut().set_fonts(definitions(&typefaces.chain(chosen)));
        gui.redraw.request();
    }
}

/// Reads all that is drawn, so that no name, comment or typed text can be overlooked.
fn seek_glyphs(
    output: Single<&EguiFullOutput>,
    typefaces: Res<Typefaces>,
    locale: Res<Locale>,
    settings: Res<Settings>,
    mut seen: Local<HashSet<char>>,
) {
    let mut unseen = String::new();
    for clipped in output.0.iter().flat_map(|output| &output.shapes) {
        gather_unseen(&clipped.shape, &mut seen, &mut unseen);
    }
    if unseen.is_empty() {
        return;
    }
    let language = locale.chosen(&settings);
    let fonts = definitions(&typefaces.chain(language)).font_data;
    unseen.retain(|letter| {
        !fonts.values().any(|font| draws(&font.font, font.index, &letter.to_string()))
    });
    if !unseen.is_empty() {
        fetch_fonts_for(&unseen, &language.tag());
    }
}

fn gather_unseen(shape: &Shape, seen: &mut HashSet<char>, unseen: &mut String) {
    match shape {
        Shape::Text(text) => {
            unseen
                .extend(text.galley.text().chars().filter(|&it| !it.is_ascii() && seen.insert(it)));
        }
        Shape::Vec(shapes) => {
            for shape in shapes {
                gather_unseen(shape, seen, unseen);
            }
        }
        _ => {}
    }
}
