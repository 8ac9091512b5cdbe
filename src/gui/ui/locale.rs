//! Which language the window speaks.

use bevy::prelude::*;
use tengen_text::Language;

use crate::profile::Settings;

#[derive(Resource)]
pub struct Locale {
    /// From `--lang`, which is for this run only.
    pub flag: Option<Language>,
    system: Language,
    /// The languages for which the system has no font.
    pub missing_fonts: Vec<Language>,
}

impl Locale {
    pub fn new(flag: Option<Language>) -> Locale {
        Locale { flag, system: Language::of_system(), missing_fonts: Vec::new() }
    }

    /// English where the chosen language could not be drawn.
    pub fn language(&self, settings: &Settings) -> Language {
        let chosen = self.chosen(settings);
        if self.missing_fonts.contains(&chosen) { Language::English } else { chosen }
    }

    /// The player's language, whether or not there is a font for it.
    pub fn chosen(&self, settings: &Settings) -> Language {
        self.flag.or(settings.language).unwrap_or(self.system)
    }
}
