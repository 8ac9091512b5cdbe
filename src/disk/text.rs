//! Files that people edit are UTF-8, or UTF-16 with a byte-order mark.
//!
//! No other encoding is guessed at: a name or a password is too short to tell it by.

/// A file's text, with line feeds alone.
#[derive(Default)]
pub struct Decoded {
    pub text: String,
    had_errors: bool,
}

impl Decoded {
    pub fn new(bytes: &[u8]) -> Decoded {
        let (text, _, had_errors) = encoding_rs::UTF_8.decode(bytes);
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        Decoded { text, had_errors }
    }

    /// Whether a part of it shows a code page, or the zero bytes of an unmarked wide encoding.
    pub fn is_garbled(&self, part: &str) -> bool {
        part.contains('\0') || (self.had_errors && part.contains(char::REPLACEMENT_CHARACTER))
    }
}
