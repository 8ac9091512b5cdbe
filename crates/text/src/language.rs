//! The languages, and putting a phrase into one.

use std::{borrow::Cow, collections::HashMap, fmt, str::FromStr};

use fluent_templates::{
    LanguageIdentifier, Loader,
    fluent_bundle::{FluentArgs, FluentValue},
    langid,
};
use serde::{Deserialize, Serialize};

use crate::{Argument, Phrase};

fluent_templates::static_loader! {
    static MESSAGES = {
        locales: "../../assets/locales",
        fallback_language: "en",
        customise: |bundle| {
            // The marks that isolate arguments show as boxes, and no language here runs right to left.
            bundle.set_use_isolating(false);
            bundle.add_function("WITH_ARTICLE", with_article).expect("the name is not taken");
        },
    };
}

/// Puts "a" or "an" before an English name: `WITH_ARTICLE($pattern)` gives "an open two".
fn with_article<'a>(arguments: &[FluentValue<'a>], _named: &FluentArgs) -> FluentValue<'a> {
    let Some(FluentValue::String(name)) = arguments.first() else {
        return FluentValue::Error;
    };
    let article = if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
    FluentValue::from(format!("{article} {name}"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-CN")]
    SimplifiedChinese,
    #[serde(rename = "zh-TW")]
    TraditionalChinese,
    #[serde(rename = "ja")]
    Japanese,
    #[serde(rename = "ko")]
    Korean,
    #[serde(rename = "ru")]
    Russian,
    #[serde(rename = "vi")]
    Vietnamese,
}

impl Language {
    pub fn all() -> impl Iterator<Item = Language> + Clone {
        use Language::*;
        [English, SimplifiedChinese, TraditionalChinese, Japanese, Korean, Russian, Vietnamese]
            .into_iter()
    }

    /// The first of the user's preferred languages that we have, or English.
    pub fn of_system() -> Language {
        sys_locale::get_locales().find_map(|tag| tag.parse().ok()).unwrap_or(Language::English)
    }

    pub fn say(self, phrase: impl Into<Phrase>) -> String {
        let Phrase { id, arguments } = phrase.into();
        let value = |argument: Argument| match argument {
            Argument::Text(text) => FluentValue::from(text),
            Argument::Number(number) => FluentValue::from(number),
            Argument::Phrase(phrase) => FluentValue::from(self.say(phrase)),
        };
        let arguments: HashMap<Cow<'static, str>, FluentValue> =
            arguments.into_iter().map(|(name, argument)| (name.into(), value(argument))).collect();
        MESSAGES
            .try_lookup_with_args(&self.identifier(), id, &arguments)
            .unwrap_or_else(|| id.to_owned())
    }

    /// For when its own script cannot be drawn.
    pub fn english_name(self) -> &'static str {
        match self {
            Language::English => "English",
            Language::SimplifiedChinese => "Simplified Chinese",
            Language::TraditionalChinese => "Traditional Chinese",
            Language::Japanese => "Japanese",
            Language::Korean => "Korean",
            Language::Russian => "Russian",
            Language::Vietnamese => "Vietnamese",
        }
    }

    /// Also the name of the language's folder.
    pub fn tag(self) -> String {
        self.identifier().to_string()
    }

    fn identifier(self) -> LanguageIdentifier {
        match self {
            Language::English => langid!("en"),
            Language::SimplifiedChinese => langid!("zh-CN"),
            Language::TraditionalChinese => langid!("zh-TW"),
            Language::Japanese => langid!("ja"),
            Language::Korean => langid!("ko"),
            Language::Russian => langid!("ru"),
            Language::Vietnamese => langid!("vi"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownLanguage;

impl fmt::Display for UnknownLanguage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tags: Vec<String> = Language::all().map(Language::tag).collect();
        write!(f, "the languages are {}", tags.join(", "))
    }
}

impl std::error::Error for UnknownLanguage {}

impl FromStr for Language {
    type Err = UnknownLanguage;

    /// Takes tags and POSIX locales alike: `zh`, `zh-Hans`, `zh_CN.UTF-8`.
    fn from_str(tag: &str) -> Result<Language, UnknownLanguage> {
        let tag = tag.to_ascii_lowercase();
        let parts: Vec<&str> = tag.split(['-', '_', '.', '@']).collect();
        match parts[..] {
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => Ok(Language::TraditionalChinese),
            _ => Language::all()
                .find(|known| known.identifier().language == parts[0])
                .ok_or(UnknownLanguage),
        }
    }
}
