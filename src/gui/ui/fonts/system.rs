//! Finds the system's fonts for the scripts that Inter lacks.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext,
    egui::{FontData, FontDefinitions},
};
use fontdb::{Database, FaceInfo, ID, Style};
use tengen_text::{Language, phrase};

use super::{Fallback, WEIGHTS, definitions, draws};
use crate::{
    gui::ui::{Gui, Locale},
    runtime::{BackgroundTask, Waker},
};

/// These share characters but shape them differently, so each has words that mark its own fonts.
const REGIONS: [(Language, &[&str]); 4] = [
    (Language::SimplifiedChinese, &[" SC", " GB", " CN", "YaHei"]),
    (Language::TraditionalChinese, &[" TC", " TW", "JhengHei"]),
    (Language::Japanese, &[" JP", "Hiragino Sans", "Hiragino Kaku", "Yu Gothic", "Meiryo"]),
    (Language::Korean, &[" KR", "Malgun", "Gothic Neo", "Nanum"]),
];

/// A letter from each further script that a name, a chat or a comment may be in.
const SCRIPTS: &str = "عאաაกກកကཀकকਕકକகకಕകකሀ";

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

/// The search through the system's fonts, which can take seconds on a cold disk.
#[derive(Resource)]
struct FontSearch(Option<BackgroundTask<Typefaces>>);

/// egui's own fonts, which have emoji and the signs of its file dialog.
pub fn last_resort() -> FontDefinitions {
    FontDefinitions::default()
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Typefaces>().add_systems(Startup, start_font_search);
    app.add_systems(
        Update,
        (take_fonts.run_if(resource_exists::<FontSearch>), follow_language).chain(),
    );
}

/// Until it ends, a language that needs the system's fonts gives way to English.
fn start_font_search(waker: Res<Waker>, mut locale: ResMut<Locale>, mut commands: Commands) {
    locale.missing_fonts = Typefaces::default().lacking();
    let search = BackgroundTask::spawn(&waker, |_, report| report(Typefaces::find()));
    commands.insert_resource(FontSearch(Some(search)));
}

fn take_fonts(
    mut search: ResMut<FontSearch>,
    mut locale: ResMut<Locale>,
    mut typefaces: ResMut<Typefaces>,
    mut commands: Commands,
) {
    let Some(found) = BackgroundTask::poll(&mut search.0) else { return };
    locale.missing_fonts = found.lacking();
    *typefaces = found;
    commands.remove_resource::<FontSearch>();
}

fn follow_language(
    typefaces: Res<Typefaces>,
    mut gui: Gui,
    mut context: Single<&mut EguiContext>,
    search: Option<Res<FontSearch>>,
    mut last: Local<Option<Language>>,
) {
    let chosen = gui.locale.chosen(&gui.settings);
    if last.replace(chosen) != Some(chosen) || typefaces.is_changed() {
        context.get_mut().set_fonts(definitions(&typefaces.chain(chosen)));
        if search.is_none() && gui.locale.missing_fonts.contains(&chosen) {
            gui.warn(phrase!("font-missing", language = chosen.english_name()));
        }
        gui.redraw.request();
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use bevy_egui::egui::{FontDefinitions, FontFamily};

    use super::{super::bold, *};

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
