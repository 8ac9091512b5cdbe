//! Which language the window speaks.

use bevy::prelude::*;
use tengen_text::Language;

use crate::{page, profile::Settings};

#[derive(Resource)]
pub struct Locale {
    /// From `--lang`, which is for this run only.
    pub flag: Option<Language>,
    system: Language,
    /// The languages for which the system has no font.
    pub missing_fonts: Vec<Language>,
    /// The languages whose font a browser has yet to fetch. They can be chosen.
    pub unfetched_fonts: Vec<Language>,
}

impl Locale {
    pub fn new(flag: Option<Language>) -> Locale {
        let system = page::preferred_language().unwrap_or_else(Language::of_system);
        Locale { flag, system, missing_fonts: Vec::new(), unfetched_fonts: Vec::new() }
    }

    /// English where the chosen language could not be drawn.
    pub fn language(&self, settings: &Settings) -> Language {
        let chosen = self.chosen(settings);
        let lacks_font =
            self.missing_fonts.contains(&chosen) || self.unfetched_fonts.contains(&chosen);
        if lacks_font { Language::English } else { chosen }
    }

    /// The player's language, whether or not there is a font for it.
    pub fn chosen(&self, settings: &Settings) -> Language {
        self.flag.or(settings.language).unwrap_or(self.system)
    }
}
