//! The desktop's answers about the page: it has none. `web.rs` says what each item means.

use tengen_text::Language;

use super::ServingHost;

pub fn serving_host() -> Option<ServingHost> {
    None
}

pub fn play_url() -> Option<String> {
    None
}

pub fn take_link() -> Option<String> {
    None
}

pub fn show_version(_protocol: u16, _link: Option<&str>) -> bool {
    false
}

pub fn preferred_language() -> Option<Language> {
    None
}

pub fn set_language(_language: Language) {}

pub fn is_hidden() -> bool {
    false
}

pub fn is_handheld() -> bool {
    false
}
