//! Players' text: what a name or a line of chat may hold, and when two names count as the same.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// The most characters in a name. A host may allow fewer.
pub const MAX_NAME_LENGTH: usize = 24;
/// The most characters in a line of chat. A host may allow fewer.
pub const MAX_CHAT_LENGTH: usize = 1000;
/// Letters and symbols that draw nothing: the Hangul fillers and the blank Braille pattern.
const BLANKS: [char; 5] = ['\u{115F}', '\u{1160}', '\u{3164}', '\u{FFA0}', '\u{2800}'];

/// Why a text cannot be a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NameError {
    /// It has nothing but white space or variation selectors.
    Empty,
    /// It has more than [`MAX_NAME_LENGTH`] characters.
    TooLong,
    /// It holds a control character, or one that draws nothing.
    HiddenCharacter,
}

/// Trims a name as it was typed or pasted, and composes its accents.
pub fn clean_name(typed: &str) -> Result<String, NameError> {
    let words: Vec<&str> = typed.split_whitespace().collect();
    let name: String = words.join(" ").nfc().collect();
    let is_hidden = |c: char| {
        BLANKS.contains(&c)
            || matches!(c.general_category(), GeneralCategory::Control | GeneralCategory::Format)
    };
    if name.chars().count() > MAX_NAME_LENGTH {
        Err(NameError::TooLong)
    } else if name.contains(is_hidden) {
        Err(NameError::HiddenCharacter)
    } else if name_key(&name).is_empty() {
        Err(NameError::Empty)
    } else {
        Ok(name)
    }
}

/// One line, with nothing in it that could steer a terminal or turn the text round.
/// The two joiners stay, as emoji and several scripts need them.
pub fn clean_chat(typed: &str) -> String {
    let is_shown = |c: &char| {
        matches!(c, '\u{200C}' | '\u{200D}')
            || !matches!(c.general_category(), GeneralCategory::Control | GeneralCategory::Format)
    };
    typed.split_whitespace().collect::<Vec<&str>>().join(" ").chars().filter(is_shown).collect()
}

/// Names that differ only in case, width or a variation selector have the same key.
pub fn name_key(name: &str) -> String {
    let is_selector =
        |c: &char| matches!(c, '\u{34F}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}');
    name.nfkc().filter(|c| !is_selector(c)).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_tidied_or_refused_with_the_cause() {
        assert_eq!(clean_name("  Zoe\u{308} \t B\n").as_deref(), Ok("Zoë B"));
        assert_eq!(clean_name(&"棋".repeat(24)).map(|name| name.chars().count()), Ok(24));
        assert_eq!(clean_name(&"棋".repeat(25)), Err(NameError::TooLong));
        assert_eq!(clean_name(" \u{3000}"), Err(NameError::Empty));
        for hidden in ["a\u{202E}b", "a\u{1B}[2J", "\u{3164}", "a\u{200B}"] {
            assert_eq!(clean_name(hidden), Err(NameError::HiddenCharacter));
        }
    }

    #[test]
    fn case_and_width_do_not_make_a_new_name() {
        assert_eq!(name_key("ＡＮＮ\u{FE0F}"), name_key("ann"));
        assert_ne!(name_key("Ann"), name_key("Anna"));
    }
}
